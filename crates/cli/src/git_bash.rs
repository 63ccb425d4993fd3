//! Git Bash has no subcommand, only a part in `dsh-tack doctor`.

/// This feature's part of `dsh-tack doctor`.
pub fn section() -> tack_text::Section {
    tack_git_bash::report::doctor()
}
