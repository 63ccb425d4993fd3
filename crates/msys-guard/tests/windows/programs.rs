//! The two programs as they ship.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};

use msys_guard::win32::bash::Bash;
use tack_git_bash::launch::{self, Ending};
use tempfile::TempDir;

use crate::process::Process;
use crate::{GUARD, LAUNCHER, PRINT_ID, dll, git, lines, set_environment};

/// The bash under Wine has no `sleep`.
const BLOCK: &str = "gawk -l time 'BEGIN { sleep(60) }'";

fn input(command: &str) -> String {
    launch::input(command).unwrap()
}

/// Its input stays open until it is waited for.
fn start(program: impl AsRef<Path>, input: &str, temp: &TempDir) -> Child {
    let mut command = Command::new(program.as_ref());
    set_environment(&mut command);
    command.arg(git().bash()).arg(dll()).arg(temp.path()).current_dir(temp);
    let child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

fn run(program: impl AsRef<Path>, command: &str, temp: &TempDir) -> Output {
    start(program, &input(command), temp).wait_with_output().unwrap()
}

fn printed(command: &str, temp: &TempDir) -> String {
    let output = run(LAUNCHER, command, temp);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn start_failure(output: &Output) -> String {
    let stderr = String::from_utf8_lossy(&output.stderr);
    launch::start_failure(output.status.code().unwrap() as u32, &stderr).expect(&stderr).to_owned()
}

#[test]
fn the_guard_refuses_a_token_that_is_not_restricted() {
    let temp = TempDir::new().unwrap();
    let output = run(GUARD, "echo > ran", &temp);
    assert!(start_failure(&output).contains("token is not restricted"));
    assert!(output.stderr.starts_with(launch::GUARD_SIGNATURE.as_bytes()));
    assert!(!temp.path().join("ran").exists());
}

#[test]
fn half_a_command_does_not_run() {
    let temp = TempDir::new().unwrap();
    let output = start(LAUNCHER, "echo > ran", &temp).wait_with_output().unwrap();
    assert_eq!(start_failure(&output), "the command did not arrive whole");
    assert!(!temp.path().join("ran").exists());
}

#[test]
fn a_whole_command_runs_before_the_input_closes() {
    let temp = TempDir::new().unwrap();
    let mut launcher = start(LAUNCHER, &input("echo ran"), &temp);
    assert!(Process::open(&launcher.id().to_string()).ends_within(60_000));
    assert_eq!(lines(&mut launcher).collect::<Vec<_>>(), ["ran"]);
    assert!(launcher.wait().unwrap().success());
}

#[test]
fn a_command_of_100_kb_arrives_intact() {
    let text = "C:\\\\a\\b \\\\\\\" \"q\" $HOME %PATH% ^& *.rs {a,b} 张三 🦀\n".repeat(2000);
    assert!(text.len() > 100_000);
    assert!(printed(&format!("printf %s '{text}'"), &TempDir::new().unwrap()) == text);
}

#[test]
fn a_command_sees_what_bash_c_would_give_it() {
    let command = "echo $0 $# $LINENO; read -r line || echo no input\nshopt -q login_shell || bash -c 'echo ${!__*}.'; x=张三; echo ${#x}";
    assert_eq!(printed(command, &TempDir::new().unwrap()), "bash 0 1\nno input\n.\n2\n");
}

fn printed_with(variable: (&str, &str), command: &str, temp: &TempDir, dll: &Path) -> Vec<String> {
    let mut bash = Bash::new(&git().bash(), command, temp.path(), dll);
    set_environment(&mut bash.command);
    bash.command.env(variable.0, variable.1).stdout(Stdio::piped());
    let mut running = bash.start_unconfined().unwrap();
    lines(&mut running.child).collect()
}

#[test]
fn a_command_arrives_intact_whether_or_not_msys_globs() {
    let temp = TempDir::new().unwrap();
    let plain: String = (' '..='~').filter(|c| !r#""\'"#.contains(*c)).collect();
    for text in [format!("{plain}\t ~ {{a,b}} * @a // .. {}", "x".repeat(1800)), r#"a  "\\"#.into()]
    {
        for options in ["", "noglob"] {
            let command = format!("printf %s '{text}'; echo\necho $0 $# $LINENO");
            assert_eq!(
                printed_with(("MSYS", options), &command, &temp, &dll()),
                [&text, "bash 0 2"]
            );
        }
    }
}

#[test]
fn a_command_may_be_empty_or_look_like_an_option() {
    let temp = TempDir::new().unwrap();
    assert_eq!(printed("", &temp), "");
    assert_eq!(printed("-x || echo $?", &temp), "127\n");
}

#[test]
fn a_plain_command_runs_its_last_program_without_a_fork() {
    let ids = printed("echo $$ && bash -c 'echo $$'", &TempDir::new().unwrap());
    assert!(
        matches!(ids.lines().collect::<Vec<_>>()[..], [outer, inner] if outer == inner),
        "{ids}"
    );
}

#[test]
fn exit_codes_and_signals_come_back() {
    let code =
        |command| run(LAUNCHER, command, &TempDir::new().unwrap()).status.code().unwrap() as u32;
    assert_eq!(code("exit 143"), 143);
    assert_eq!(code("gawk 'BEGIN { exit 3 }'"), 3);
    assert_eq!(code("cmd.exe //c exit 4"), 4);
    for (command, signal) in [("kill -TERM $$", "SIGTERM"), ("bash -c 'kill -USR1 $$'", "SIGUSR1")]
    {
        assert_eq!(launch::ending(code(command), ""), Ending::Killed(signal.into()));
    }
}

#[test]
fn windows_programs_keep_the_users_temp_folder() {
    let (session, users) = (TempDir::with_prefix("张三").unwrap(), TempDir::new().unwrap());
    let users = users.path().to_str().unwrap();
    let command = "echo > /tmp/made; cmd.exe //c echo %TMP%";
    assert_eq!(printed_with(("TMP", users), command, &session, &dll()), [users]);
    assert!(session.path().join("made").exists());
}

#[test]
fn each_session_has_its_own_tmp_while_another_runs() {
    let (first, second) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut other =
        start(LAUNCHER, &input(&format!("echo first > /tmp/a; echo up; {BLOCK}")), &first);
    assert_eq!(lines(&mut other).next().unwrap(), "up");
    printed("echo second > /tmp/a; bash -c 'echo child > /tmp/b'", &second);
    assert_eq!(other.try_wait().unwrap(), None);
    other.kill().unwrap();
    other.wait().unwrap();
    let read = |temp: &TempDir, name| fs::read_to_string(temp.path().join(name)).unwrap();
    assert_eq!(
        [read(&first, "a"), read(&second, "a"), read(&second, "b")],
        ["first\n", "second\n", "child\n"]
    );
}

#[test]
fn full_access_works_without_the_dll() {
    let temp = TempDir::new().unwrap();
    for dll in [r"C:\absent\hook.dll", r"C:\没有\hook.dll"] {
        assert_eq!(printed_with(("WORD", "once"), "echo $WORD", &temp, dll.as_ref()), ["once"]);
    }
}

#[test]
fn killing_the_launcher_or_bash_ends_the_whole_tree() {
    for kills_launcher in [true, false] {
        let temp = TempDir::new().unwrap();
        fs::write(temp.path().join("stay"), format!("{PRINT_ID} >&3; {BLOCK}")).unwrap();
        let command = format!("exec 3>&1; {PRINT_ID}; (bash stay &); bash stay | bash stay");
        let mut launcher = start(LAUNCHER, &input(&command), &temp);
        let tree: Vec<_> = lines(&mut launcher).take(4).map(|id| Process::open(&id)).collect();
        assert!(tree.len() == 4 && tree.iter().all(|process| !process.ends_within(0)));
        if kills_launcher {
            launcher.kill().unwrap()
        } else {
            tree[0].kill()
        }
        assert!(tree.iter().all(|process| process.ends_within(30_000)));
        launcher.wait().unwrap();
    }
}

#[test]
fn a_command_that_succeeds_may_leave_a_server() {
    let temp = TempDir::new().unwrap();
    let mut launcher = start(LAUNCHER, &input(&format!("({PRINT_ID}; {BLOCK}; :) &")), &temp);
    let server = Process::open(&lines(&mut launcher).next().unwrap());
    assert!(launcher.wait().unwrap().success());
    assert!(!server.ends_within(300));
    server.kill();
}
