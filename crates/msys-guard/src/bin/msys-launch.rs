fn main() {
    msys_guard::exit(env!("CARGO_BIN_NAME"), msys_guard::launch())
}
