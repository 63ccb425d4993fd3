//! The two programs.

use std::path::PathBuf;
use std::{env, io};

use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SetErrorMode};
use windows_sys::Win32::System::SystemInformation::IMAGE_FILE_MACHINE_AMD64;
use windows_sys::Win32::System::Threading::{GetCurrentProcess, IsWow64Process2};

use super::bash::Bash;
use super::token;
use crate::{Error, command};

pub fn launch() -> Result<i32, Error> {
    let bash = requested()?;
    // On ARM64 bash is x64, but `git.exe` and `cmd.exe` are not. Detours would add the DLL to
    // their imports all the same, and they could not start.
    let running = if is_x64() { bash.start_unconfined() } else { bash.start_without_dll() };
    running?.wait()
}

pub fn guard() -> Result<i32, Error> {
    let bash = requested()?;
    if !is_x64() {
        return Err(Error::Platform);
    }
    let restriction = token::restriction().map_err(Error::doing("reading the process token"))?;
    // Not every mode needs this. Where one does and Windows denies it, that mode's check fails.
    let _ = token::grant_user_by_default();
    bash.start_confined(&restriction)?.wait()
}

/// The command that this process was asked to run.
fn requested() -> Result<Bash, Error> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (executable, dll, temp) = match arguments.as_slice() {
        [executable, dll] => (executable, dll, env::temp_dir()),
        [executable, dll, temp] => (executable, dll, temp.clone()),
        _ => return Err(Error::Usage),
    };
    let text = command::read(io::stdin().lock())?;
    // SAFETY: this only sets a flag, which children inherit. Without it a missing DLL opens a dialog.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS) };
    Ok(Bash::new(executable, &text, &temp, dll))
}

/// The machine, not this program: ARM64 runs x64 programs too.
fn is_x64() -> bool {
    let (mut emulated, mut machine) = (0, 0);
    // SAFETY: the pseudo-handle is always valid, and the pointers are to locals.
    let known = unsafe { IsWow64Process2(GetCurrentProcess(), &mut emulated, &mut machine) } != 0;
    cfg!(target_arch = "x86_64") && known && machine == IMAGE_FILE_MACHINE_AMD64
}
