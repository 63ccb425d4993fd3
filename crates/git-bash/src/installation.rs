use std::path::{Path, PathBuf};

/// Git for Windows keeps its native programs in one of these. The name is also its `MSYSTEM`.
const SYSTEMS: [&str; 4] = ["clangarm64", "ucrt64", "mingw64", "mingw32"];

/// One Git for Windows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Installation {
    pub root: PathBuf,
    /// The folder of its native programs, `git.exe` among them.
    pub system: Option<String>,
}

impl Installation {
    /// The installation whose root this is. WSL's `bash.exe` has no MSYS runtime beside it.
    pub(crate) fn at(root: &Path) -> Option<Self> {
        let programs = root.join("usr").join("bin");
        ["bash.exe", "msys-2.0.dll"].iter().all(|file| programs.join(file).is_file()).then(|| {
            let system =
                SYSTEMS.into_iter().find(|system| root.join(system).join("bin/git.exe").exists());
            // Rebuilt from its parts, so that it has one kind of separator and none at its end.
            Self { root: root.components().collect(), system: system.map(str::to_owned) }
        })
    }

    /// The installation that `path` is the root of, or lies in: `usr\bin\bash.exe` at the deepest.
    pub(crate) fn around(path: &Path) -> Option<Self> {
        path.ancestors().take(4).find_map(Self::at)
    }

    /// Bash itself. `bin\bash.exe` only starts it, which would cost each command a process.
    pub fn bash(&self) -> PathBuf {
        self.root.join("usr").join("bin").join("bash.exe")
    }
}
