//! Starts MSYS bash on Windows: in a job, with its command intact and a `/tmp` of its own.
//!
//! There are two programs. Each takes `BASH DLL [TEMP]`, and reads the command from its input.
//!
//! - `msys-launch` is for full access.
//! - `msys-guard` runs inside DSH's sandbox, and refuses to run anywhere else. MSYS cannot start
//!   under a write-restricted token, because it grants its own pipes and shared memory to no SID
//!   that restricts the token. The DLL in `msys-hook` mends those grants.
//!
//! Only the token confines bash. No SID is added to it and no file's ACL is changed, so a process
//! that runs without the DLL gains no access: it just cannot start MSYS.

pub mod command;
mod error;
pub mod sid;
#[cfg(windows)]
#[allow(unsafe_code)]
pub mod win32;

pub use error::Error;

/// The exit code when bash was not started. The reason follows the program's name on stderr.
const NOT_STARTED: i32 = 125;

/// Ends this process as bash ended. All 32 bits are kept: MSYS puts a signal in the second byte.
pub fn exit(program: &str, outcome: Result<i32, Error>) -> ! {
    std::process::exit(outcome.unwrap_or_else(|error| {
        eprintln!("{program}: {error}");
        NOT_STARTED
    }))
}

#[cfg(windows)]
pub use win32::program::{guard, launch};

#[cfg(not(windows))]
pub use {unsupported as guard, unsupported as launch};

#[cfg(not(windows))]
pub fn unsupported() -> Result<i32, Error> {
    Err(Error::Platform)
}
