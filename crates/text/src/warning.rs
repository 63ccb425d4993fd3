use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

/// A fault that cost one item, and left the rest of the work standing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Warning {
    pub path: Option<PathBuf>,
    pub line: Option<usize>,
    pub message: String,
}

impl Warning {
    pub fn new(message: impl fmt::Display) -> Self {
        Self { path: None, line: None, message: message.to_string() }
    }

    pub fn at(path: impl AsRef<Path>, message: impl fmt::Display) -> Self {
        Self { path: Some(path.as_ref().to_owned()), ..Self::new(message) }
    }

    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(f, "{}:{line}: ", path.display())?,
            (Some(path), None) => write!(f, "{}: ", path.display())?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}
