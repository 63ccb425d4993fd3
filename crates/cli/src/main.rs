use std::process::ExitCode;

fn main() -> ExitCode {
    tack_cli::run(std::env::args_os()).into()
}
