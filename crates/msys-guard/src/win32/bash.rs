//! Starts bash suspended, puts it in a job, adds the DLL, and lets it run.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{DuplicateHandle, HANDLE, NTSTATUS, WAIT_OBJECT_0};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, CreateEventW, EVENT_MODIFY_STATE, GetCurrentProcess, WaitForMultipleObjects,
};

use super::inject::{Dll, Orders, TEMP_VARIABLE};
use super::job::Job;
use super::{owned, succeeded};
use crate::sid::{Restriction, Sid};
use crate::{Error, command};

/// A virus scanner may hold a new DLL for some seconds.
const READY_WITHIN_MS: u32 = 60_000;

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    // `Child` does not give out its thread.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// One command, ready to start.
pub struct Bash {
    pub command: Command,
    dll: PathBuf,
    temp: PathBuf,
}

impl Bash {
    pub fn new(executable: &Path, text: &str, temp: &Path, dll: &Path) -> Self {
        let delivery = command::deliver(text);
        let mut command = Command::new(executable);
        command
            .raw_arg(format!(r#"-c -- "{}" bash"#, delivery.argument))
            .envs(delivery.variables)
            .env(TEMP_VARIABLE, temp)
            .stdin(Stdio::null())
            .creation_flags(CREATE_SUSPENDED);
        Self { command, dll: dll.into(), temp: temp.into() }
    }

    /// Starts bash for a token restricted as described, or not at all.
    pub fn start_confined(mut self, restriction: &Restriction) -> Result<Running, Error> {
        let grant = restriction.grant()?;
        self.start_hooked(&restriction.restricting, Some(grant))
    }

    /// Here the DLL only gives bash its own `/tmp`, so bash goes without if it cannot be loaded.
    pub fn start_unconfined(mut self) -> Result<Running, Error> {
        match self.start_hooked(&[], None) {
            Err(Error::Hook { .. } | Error::HookPath(_)) => self.start_without_dll(),
            started => started,
        }
    }

    pub fn start_without_dll(mut self) -> Result<Running, Error> {
        let running = self.create()?;
        running.resume()?;
        Ok(running)
    }

    fn start_hooked(&mut self, restricting: &[Sid], grant: Option<Sid>) -> Result<Running, Error> {
        let dll = Dll::at(&self.dll).ok_or_else(|| Error::HookPath(self.dll.clone()))?;
        let mut namespace = DefaultHasher::new();
        (restricting, &self.temp).hash(&mut namespace);
        let mut running = self.create()?;
        let not_loaded = |reason: String| Error::Hook { dll: self.dll.clone(), reason };

        let (ready, ready_in_bash) =
            shared_event(&running.child).map_err(Error::doing("making an event"))?;
        let orders = Orders { namespace: namespace.finish(), grant, ready: Some(ready_in_bash) };
        dll.add_to(running.child.as_handle(), orders)
            .map_err(|error| not_loaded(error.to_string()))?;
        running.resume()?;

        let awaited = [ready.as_raw_handle(), running.child.as_raw_handle()];
        // SAFETY: both handles are open. If both are signalled, the first is reported.
        match unsafe { WaitForMultipleObjects(2, awaited.as_ptr(), 0, READY_WITHIN_MS) } {
            WAIT_OBJECT_0 => Ok(running),
            // The loader ended it, so the command has not run.
            ended if ended == WAIT_OBJECT_0 + 1 => {
                Err(not_loaded(format!("status {:#x}", running.exit_code()?)))
            }
            _ => Err(Error::doing("waiting for bash to start")(io::ErrorKind::TimedOut.into())),
        }
    }

    fn create(&mut self) -> Result<Running, Error> {
        let doing = format!("starting {}", self.command.get_program().display());
        let mut child = self.command.spawn().map_err(Error::doing(doing))?;
        let job = Job::around(&child).inspect_err(|_| drop(child.kill()));
        Ok(Running { job: job.map_err(Error::doing("putting bash in a job"))?, child })
    }
}

/// A new event, and the value of a handle with which `child` can set it.
fn shared_event(child: &Child) -> io::Result<(OwnedHandle, usize)> {
    let mut in_child = null_mut();
    // SAFETY: the event needs no attributes or name, and both process handles are open.
    unsafe {
        let event = owned(CreateEventW(null(), 1, 0, null()))?;
        succeeded(DuplicateHandle(
            GetCurrentProcess(),
            event.as_raw_handle(),
            child.as_raw_handle(),
            &mut in_child,
            EVENT_MODIFY_STATE,
            0,
            0,
        ))?;
        Ok((event, in_child as usize))
    }
}

/// Bash and all that it starts. Dropping this ends them.
pub struct Running {
    pub child: Child,
    job: Job,
}

impl Running {
    /// Waits for bash. Only a command that succeeds may leave a server or daemon running: to
    /// Windows, one that fails looks the same as one that was cancelled.
    pub fn wait(mut self) -> Result<i32, Error> {
        let code = self.exit_code()?;
        if code == 0 {
            // An error here would be reported as a command that never started.
            let _ = self.job.release();
        }
        Ok(code)
    }

    fn exit_code(&mut self) -> Result<i32, Error> {
        let status = self.child.wait().map_err(Error::doing("waiting for bash"))?;
        Ok(status.code().unwrap_or(1))
    }

    fn resume(&self) -> Result<(), Error> {
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(self.child.as_raw_handle()) } {
            0.. => Ok(()),
            status => {
                Err(Error::doing("resuming bash")(io::Error::other(format!("status {status:#x}"))))
            }
        }
    }
}
