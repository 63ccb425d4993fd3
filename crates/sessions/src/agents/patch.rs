//! The `apply_patch` format, which Codex and Copilot CLI share.

use crate::paths;
use crate::session::{Change, Edit};

const HEADERS: [(&str, Change); 4] = [
    ("*** Add File: ", Change::Created),
    ("*** Update File: ", Change::Modified),
    ("*** Delete File: ", Change::Deleted),
    ("*** Move to: ", Change::Created),
];

/// The files that a patch names, taken from `directory`.
pub fn edits(patch: &str, directory: &str) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for line in patch.lines() {
        for (header, change) in HEADERS {
            let Some(path) = line.strip_prefix(header) else { continue };
            if let ("*** Move to: ", Some(moved)) = (header, edits.last_mut()) {
                moved.change = Change::Deleted;
            }
            edits.push(Edit { path: paths::join(directory, path.trim()), change });
        }
    }
    edits
}
