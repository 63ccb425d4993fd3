//! Real bash under the guard and the launcher. It needs Git Bash, and the DLL from `cargo build`.

#![cfg(windows)]

mod confined;
#[allow(unsafe_code)]
mod process;
mod programs;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use tack_git_bash::programs::DLL;
use tack_git_bash::{Installation, Machine, discover, launch};

const GUARD: &str = env!("CARGO_BIN_EXE_msys-guard");
const LAUNCHER: &str = env!("CARGO_BIN_EXE_msys-launch");

/// Prints the Windows id of the process that runs it.
const PRINT_ID: &str = "read -r id < /proc/self/winpid; echo $id";

fn git() -> Installation {
    discover::find("", &Machine::current()).unwrap().installation
}

fn dll() -> PathBuf {
    let dll = Path::new(GUARD).with_file_name(DLL);
    assert!(dll.exists(), "run `cargo build --package msys-hook` first");
    dll
}

fn set_environment(command: &mut Command) {
    command.envs(launch::environment(&git(), &Machine::current()));
}

fn lines(child: &mut Child) -> impl Iterator<Item = String> + use<> {
    BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap)
}
