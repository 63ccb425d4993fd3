//! How one command is started, and how its end is read.

use std::env;

use crate::{Installation, Machine};

/// The guard and the launcher end with this code when they did not start bash.
pub const NOT_STARTED: u32 = 125;
/// The start of the line in which the guard says why.
pub const GUARD_SIGNATURE: &str = "msys-guard: ";
/// Each program that stands between DSH and bash, by its exit code and signature when it fails.
const STARTERS: [(u32, &str); 3] =
    [(NOT_STARTED, GUARD_SIGNATURE), (NOT_STARTED, "msys-launch: "), (127, "windows-acl-run: ")];

/// MSYS ends with this code, which is also that of SIGHUP, after a line that holds these words.
const FATAL_ERROR: (u32, &str) = (1 << 8, "*** fatal error");

const UTF8_LOCALE: &str = "C.UTF-8";
/// By number, from 1. MSYS numbers them as BSD does, not as Linux.
const SIGNALS: [&str; 31] = [
    "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "EMT", "FPE", "KILL", "BUS", "SEGV", "SYS",
    "PIPE", "ALRM", "TERM", "URG", "STOP", "TSTP", "CONT", "CHLD", "TTIN", "TTOU", "IO", "XCPU",
    "XFSZ", "VTALRM", "PROF", "WINCH", "PWR", "USR1", "USR2",
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the command holds a NUL character, which bash cannot be given")]
pub struct HoldsNul;

/// What the guard or the launcher reads. The first NUL tells it that the command is whole.
pub fn input(command: &str) -> Result<String, HoldsNul> {
    if command.contains('\0') { Err(HoldsNul) } else { Ok(format!("{command}\0")) }
}

/// What Git's own launcher and a login shell would have set, and what makes programs speak UTF-8.
pub fn environment(installation: &Installation, machine: &Machine) -> Vec<(&'static str, String)> {
    let mut variables = vec![("PATH", search_path(installation, machine))];
    variables.extend(installation.system.as_ref().map(|system| ("MSYSTEM", system.to_uppercase())));
    let is_utf8 = |locale: &str| locale.to_lowercase().replace('-', "").contains(".utf8");
    for name in ["LC_ALL", "LC_CTYPE", "LANG"] {
        if machine.variable(name).map_or(name == "LANG", |locale| !is_utf8(locale)) {
            variables.push((name, UTF8_LOCALE.to_owned()));
        }
    }
    // Not PYTHONUTF8, which would also change how the user's programs read and write their files.
    if machine.variable("PYTHONIOENCODING").is_none() {
        variables.push(("PYTHONIOENCODING", "utf-8".to_owned()));
    }
    variables
}

/// Git's folders come first, or a nested `bash` would be WSL's and `find` and `sort` Windows' own.
fn search_path(Installation { root, system }: &Installation, machine: &Machine) -> String {
    let programs = root.join("usr").join("bin");
    let native = system.as_ref().map(|system| root.join(system).join("bin"));
    let inherited = env::split_paths(machine.variable("PATH").unwrap_or_default());
    let perl = ["vendor_perl", "core_perl"].map(|scripts| programs.join(scripts));
    let all = native.into_iter().chain([programs]).chain(inherited).chain(perl);
    // An empty entry means the current folder to bash, and Windows' PATH often ends in one.
    let joined = env::join_paths(all.filter(|entry| !entry.as_os_str().is_empty()));
    joined.unwrap_or_default().to_string_lossy().into_owned()
}

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    /// The exit code is the command's own.
    Exited,
    /// By this signal.
    Killed(String),
    /// Bash did not start, or its runtime failed. It should be checked again.
    Broken,
}

pub fn ending(exit_code: u32, stderr: &str) -> Ending {
    let is_fatal = exit_code == FATAL_ERROR.0 && stderr.contains(FATAL_ERROR.1);
    if is_fatal || start_failure(exit_code, stderr).is_some() {
        Ending::Broken
    } else {
        signal(exit_code).map_or(Ending::Exited, Ending::Killed)
    }
}

/// The signal that ended bash. MSYS reports it to a native parent in the exit code's second byte.
fn signal(exit_code: u32) -> Option<String> {
    const CORE_DUMPED: u32 = 0x80;
    if exit_code & !0xff00 != 0 {
        return None;
    }
    let number = (exit_code >> 8) & !CORE_DUMPED;
    SIGNALS.get(number.checked_sub(1)? as usize).map(|name| format!("SIG{name}"))
}

/// Why bash was not started, if that is how a run ended.
pub fn start_failure(exit_code: u32, stderr: &str) -> Option<&str> {
    let mut signatures = STARTERS.iter().filter(|(code, _)| *code == exit_code);
    signatures
        .find_map(|(_, signature)| stderr.lines().find_map(|line| line.strip_prefix(signature)))
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use super::*;

    fn git() -> Installation {
        Installation { root: "Git".into(), system: Some("ucrt64".into()) }
    }

    fn set(inherited: &[(&str, &str)], name: &str) -> Option<String> {
        let variables = environment(&git(), &Machine::with_variables(inherited.iter().copied()));
        variables.into_iter().find(|(set, _)| *set == name).map(|(_, value)| value)
    }

    #[test]
    fn gits_folders_lead_the_path_and_the_current_folder_is_not_on_it() {
        let inherited = env::join_paths(["System32", ""]).unwrap().into_string().unwrap();
        let path = set(&[("Path", &inherited)], "PATH").unwrap();
        let expected = [
            "Git/ucrt64/bin",
            "Git/usr/bin",
            "System32",
            "Git/usr/bin/vendor_perl",
            "Git/usr/bin/core_perl",
        ];
        assert_eq!(env::split_paths(&path).collect::<Vec<_>>(), expected.map(PathBuf::from));
        assert_eq!(set(&[("MSYSTEM", "MSYS")], "MSYSTEM").unwrap(), "UCRT64");
    }

    #[test]
    fn a_locale_is_kept_only_if_it_is_utf8() {
        assert_eq!(set(&[], "LANG").unwrap(), UTF8_LOCALE);
        assert_eq!(set(&[], "LC_ALL"), None);
        assert_eq!(set(&[("LANG", "zh_CN.utf8")], "LANG"), None);
        assert_eq!(set(&[("LC_ALL", "zh_CN.GBK")], "LC_ALL").unwrap(), UTF8_LOCALE);
    }

    #[test]
    fn a_signal_is_told_from_an_exit_code() {
        assert_eq!(signal(15 << 8).unwrap(), "SIGTERM");
        assert_eq!(signal(0x8b00).unwrap(), "SIGSEGV");
        assert_eq!(signal(30 << 8).unwrap(), "SIGUSR1");
        for code in [0, 1, 143, 255, 257, 0x8000, 0x7f00, 0xc000_0100] {
            assert_eq!(signal(code), None, "{code}");
        }
    }

    #[test]
    fn a_fatal_error_of_msys_is_no_hang_up() {
        let fatal =
            "0 [main] bash (12) bash.exe: *** fatal error - CreateFileMapping, Win32 error 5";
        assert_eq!(ending(256, fatal), Ending::Broken);
        assert_eq!(ending(256, ""), Ending::Killed("SIGHUP".into()));
        assert_eq!(ending(1, fatal), Ending::Exited);
    }

    #[test]
    fn a_failure_to_start_needs_both_its_code_and_its_line() {
        assert_eq!(start_failure(125, "noise\r\nmsys-guard: no token\r\n"), Some("no token"));
        assert_eq!(start_failure(1, "msys-guard: no token"), None);
        assert_eq!(start_failure(127, "bash: make: command not found"), None);
    }
}
