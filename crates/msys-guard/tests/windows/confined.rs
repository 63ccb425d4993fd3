//! What the guard does once it has read the token. The token described here is a fake, so these
//! show what the DLL builds, not that Windows denies anything.

use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::{env, fs, process};

use msys_guard::Error;
use msys_guard::sid::{Restriction, Sid};
use msys_guard::win32::bash::Bash;
use msys_guard::win32::token;
use tack_git_bash::Machine;
use tack_git_bash::programs::{DLL, Programs};
use tempfile::TempDir;

use crate::process::Process;
use crate::{PRINT_ID, dll, git, lines, set_environment};

const LOGON: Sid = Sid::new(5, &[5, 0, 77]);
const TEMP: Sid = Sid::new(4, &[20, 21, 1]);

fn workspace_write() -> Restriction {
    Restriction {
        restricting: vec![LOGON, Sid::EVERYONE, Sid::new(4, &[10, 11]), TEMP],
        granted_by_default: vec![TEMP],
    }
}

fn bash(script: &str, temp: &TempDir, dll: &Path) -> Bash {
    let mut bash = Bash::new(&git().bash(), script, temp.path(), dll);
    set_environment(&mut bash.command);
    bash.command
        .current_dir(temp)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    bash
}

/// Shows `inspect` bash, a fork of it, a program that it execs, and a bash below a native parent.
fn with_each_descendant(dll: &Path, restriction: &Restriction, inspect: impl Fn(&Process)) {
    let temp = TempDir::new().unwrap();
    fs::write(temp.path().join("pause"), format!("{PRINT_ID}; read -r _")).unwrap();
    let bash = bash(". ./pause; (. ./pause); bash pause; cmd.exe //c bash pause", &temp, dll);

    let mut running = bash.start_confined(restriction).unwrap();
    let mut seen = Vec::new();
    for id in lines(&mut running.child) {
        inspect(&Process::open(&id));
        assert!(!seen.contains(&id));
        seen.push(id);
        writeln!(running.child.stdin.as_ref().unwrap()).unwrap();
    }
    assert_eq!((seen.len(), running.wait().unwrap()), (4, 0));
}

/// Whom bash grants its own process to in full access, with `grant` in place of Administrators.
fn granted_with(grant: Sid) -> Vec<Sid> {
    let temp = TempDir::new().unwrap();
    let mut running =
        bash(&format!("{PRINT_ID}; read -r _"), &temp, &dll()).start_unconfined().unwrap();
    let granted = Process::open(&lines(&mut running.child).next().unwrap()).granted();
    assert!(granted.contains(&Sid::ADMINISTRATORS));
    granted.into_iter().map(|sid| if sid == Sid::ADMINISTRATORS { grant } else { sid }).collect()
}

#[test]
fn every_descendant_grants_the_sessions_sid_and_keeps_its_default_dacl() {
    let expected = granted_with(TEMP);
    let default = Process::open(&process::id().to_string()).token().granted_by_default().unwrap();
    with_each_descendant(&dll(), &workspace_write(), |process| {
        assert!(process.has_loaded(DLL));
        assert_eq!(process.granted(), expected);
        assert_eq!(process.token().granted_by_default().unwrap(), default);
    });
}

#[test]
fn read_only_grants_the_logon_sid() {
    let restriction = Restriction {
        restricting: vec![LOGON, Sid::EVERYONE],
        granted_by_default: vec![Sid::EVERYONE],
    };
    let expected = granted_with(LOGON);
    with_each_descendant(&dll(), &restriction, |process| assert_eq!(process.granted(), expected));
}

#[test]
fn the_dll_loads_from_a_path_that_is_not_ascii() {
    let folder = TempDir::with_prefix("张三 é ").unwrap();
    fs::copy(dll(), folder.path().join(DLL)).unwrap();
    let programs = Programs::in_folder(folder.path(), &Machine::current());
    with_each_descendant(programs.dll(), &workspace_write(), |process| {
        assert!(process.granted().contains(&TEMP))
    });
}

#[test]
fn a_path_that_cannot_be_imported_is_refused_with_advice() {
    let started = bash("", &TempDir::new().unwrap(), Path::new(r"C:\没有\hook.dll"))
        .start_confined(&workspace_write());
    assert!(started.err().unwrap().to_string().contains("Set DSH_HOME"));
}

#[test]
fn nothing_runs_confined_without_the_dll() {
    let temp = TempDir::new().unwrap();
    fs::write(temp.path().join(DLL), "not a DLL").unwrap();
    let damaged = Programs::in_folder(temp.path(), &Machine::current());
    for dll in [damaged.dll(), Path::new(r"C:\absent\hook.dll")] {
        let started = bash("echo > ran", &temp, dll).start_confined(&workspace_write());
        assert!(matches!(started, Err(Error::Hook { .. })));
        assert!(!temp.path().join("ran").exists());
    }
}

#[test]
fn a_bash_started_without_the_dll_passes_none_to_its_children() {
    let temp = TempDir::new().unwrap();
    fs::write(temp.path().join("pause"), format!("{PRINT_ID}; read -r _")).unwrap();
    let mut running = bash("bash pause; :", &temp, &dll()).start_without_dll().unwrap();
    let child = Process::open(&lines(&mut running.child).next().unwrap());
    assert!(child.has_loaded("msys-2.0.dll") && !child.has_loaded(DLL));
}

#[test]
fn the_user_is_added_to_the_default_dacl_at_most_once() {
    // In a process of its own, since the other tests compare this one's token.
    const INNER: &str = "MSYS_GUARD_TEST_INNER";
    if env::var_os(INNER).is_none() {
        let mut again = process::Command::new(env::current_exe().unwrap());
        let output = again.arg("the_user_is_added").env(INNER, "1").output().unwrap();
        return assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"), "{output:?}");
    }
    let own = Process::open(&process::id().to_string()).token();
    let mut expected = own.granted_by_default().unwrap();
    expected.extend(Some(own.user().unwrap()).filter(|user| !expected.contains(user)));
    for _ in 0..2 {
        token::grant_user_by_default().unwrap();
        assert_eq!(own.granted_by_default().unwrap(), expected);
    }
}
