use std::io;
use std::path::PathBuf;

/// Why bash was not started.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("usage: BASH DLL [TEMP], with the command and a closing NUL on standard input")]
    Usage,
    #[error("Git Bash can be confined on x64 Windows only")]
    Platform,
    #[error("the process token is not restricted, so nothing would confine bash")]
    Unrestricted,
    #[error("the token is restricted in a way that this guard does not know")]
    UnknownRestriction,
    #[error("the command did not arrive whole")]
    CutShort,
    #[error("the command is not UTF-8")]
    NotText,
    #[error("the command is over 4 MB; write it to a file and run that")]
    TooLong,
    #[error("{} did not load into bash ({reason})", dll.display())]
    Hook { dll: PathBuf, reason: String },
    #[error(
        "Windows cannot load {} into bash: the path is too long or not ASCII, and no copy could \
         be made in ProgramData. Set DSH_HOME to a folder such as C:\\dsh and add dsh-tack again",
        .0.display()
    )]
    HookPath(PathBuf),
    #[error("{doing} failed: {source}")]
    System { doing: String, source: io::Error },
}

impl Error {
    /// For `map_err`.
    pub(crate) fn doing(doing: impl Into<String>) -> impl FnOnce(io::Error) -> Self {
        |source| Self::System { doing: doing.into(), source }
    }
}
