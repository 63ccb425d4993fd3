//! Ends a formatter together with the processes that it started.

use std::process::{Command, Stdio};

/// On Unix, a formatter leads a process group, which Ctrl-C at the terminal does not reach. So a
/// slow one gets a watchdog, which kills the group when this process ends, however that happens.
#[cfg(unix)]
#[derive(Default)]
pub struct Family {
    watchdog: Option<std::process::Child>,
}

#[cfg(unix)]
impl Family {
    pub fn prepare(command: &mut Command) -> &mut Command {
        std::os::unix::process::CommandExt::process_group(command, 0)
    }

    pub fn watch(&mut self, leader: u32) {
        self.watchdog = self.watchdog.take().or_else(|| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", &format!("read _; kill -s KILL -- -{leader}")]);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            Self::prepare(&mut shell).spawn().ok()
        });
    }

    pub fn kill(&mut self, leader: u32) {
        self.watch(leader);
        // Waiting closes its input.
        let _ = self.watchdog.take().map(|mut watchdog| watchdog.wait());
    }
}

#[cfg(unix)]
impl Drop for Family {
    /// A formatter that ended in time may have left a daemon on purpose.
    fn drop(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            let _ = watchdog.kill();
            let _ = watchdog.wait();
        }
    }
}

/// On Windows, Ctrl-C reaches every process of the console, so nothing needs watching.
#[cfg(windows)]
#[derive(Default)]
pub struct Family {}

#[cfg(windows)]
impl Family {
    pub fn prepare(command: &mut Command) -> &mut Command {
        command
    }

    pub fn watch(&mut self, _leader: u32) {}

    pub fn kill(&mut self, leader: u32) {
        let mut taskkill = Command::new("taskkill.exe");
        taskkill.args(["/T", "/F", "/PID", &leader.to_string()]);
        let _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}
