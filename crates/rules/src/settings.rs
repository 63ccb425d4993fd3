use std::env;
use std::path::PathBuf;

use crate::dialect::DIALECTS;

/// The settings of the row `tack-rules`, and the two folders that they are read against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub max_bytes: usize,
    pub scan_subdirectories: usize,
    pub instruction_dirs: Vec<String>,
    pub skill_dirs: Vec<String>,
    pub paths: Vec<String>,
    pub dialects: Vec<String>,
    /// What `~` means.
    pub home: Option<PathBuf>,
    /// Where DSH keeps the user's own `AGENTS.md`.
    pub dsh_home: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            max_bytes: 65_536,
            scan_subdirectories: 1,
            instruction_dirs: vec![".github/instructions".into()],
            skill_dirs: vec![".github/skills".into()],
            paths: vec!["~/.copilot".into()],
            dialects: Self::all_dialects().map(String::from).collect(),
            home: env::home_dir(),
            dsh_home: Some(tack_text::home::dsh()),
        }
    }
}

impl Settings {
    pub fn all_dialects() -> impl Iterator<Item = &'static str> {
        DIALECTS.iter().map(|dialect| dialect.id)
    }
}
