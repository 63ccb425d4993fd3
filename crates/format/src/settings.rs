use std::time::Duration;

use crate::tools::TOOLS;

#[derive(Clone, Debug)]
pub struct Settings {
    /// The ids of the built-in formatters that may run.
    pub formatters: Vec<String>,
    pub custom: Vec<Custom>,
    /// For all the runs that one edit needs.
    pub timeout: Duration,
    pub report_changes: bool,
    pub report_errors: bool,
}

/// A shell command that formats `{file}` in place.
#[derive(Clone, Debug)]
pub struct Custom {
    /// Globs. One without a `/` matches a file's name, any other its path in the workspace.
    pub files: Vec<String>,
    pub command: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            formatters: Self::all_formatters().map(String::from).collect(),
            custom: Vec::new(),
            timeout: Duration::from_secs(20),
            report_changes: true,
            report_errors: true,
        }
    }
}

impl Settings {
    pub fn all_formatters() -> impl Iterator<Item = &'static str> {
        TOOLS.iter().map(|tool| tool.id)
    }
}
