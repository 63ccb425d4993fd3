//! The two programs.

use std::path::PathBuf;
use std::{env, io};

use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SetErrorMode};
use windows_sys::Win32::System::SystemInformation::IMAGE_FILE_MACHINE_AMD64;
use windows_sys::Win32::System::Threading::{GetCurrentProcess, IsWow64Process2};

use super::bash::Bash;
use super::{inject, token};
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
    // Where this is needed and fails, bash does not start, and says so.
    let _ = token::grant_user_by_default();
    bash.start_confined(&restriction)?.wait()
}

fn requested() -> Result<Bash, Error> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let (Some(executable), temp, None) = (arguments.next(), arguments.next(), arguments.next())
    else {
        return Err(Error::Usage);
    };
    let text = command::read(io::stdin().lock())?;
    let dll =
        env::current_exe().map_err(Error::doing("finding the DLL"))?.with_file_name(inject::DLL);
    // SAFETY: this only sets a flag, which children inherit. Without it a missing DLL opens a dialog.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS) };
    Ok(Bash::new(&executable, &text, &temp.unwrap_or_else(env::temp_dir), &dll))
}

/// The machine, not this program: ARM64 runs x64 programs too.
fn is_x64() -> bool {
    let (mut emulated, mut machine) = (0, 0);
    // SAFETY: the pseudo-handle is always valid, and the pointers are to locals.
    let known = unsafe { IsWow64Process2(GetCurrentProcess(), &mut emulated, &mut machine) } != 0;
    cfg!(target_arch = "x86_64") && known && machine == IMAGE_FILE_MACHINE_AMD64
}
