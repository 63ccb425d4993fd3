//! Paths as text. Nothing here touches the disk.

use std::path::{Component, Path, PathBuf};

/// `path` from `base`, with `.` and `..` worked out.
pub fn absolute(base: &Path, path: impl AsRef<Path>) -> PathBuf {
    let mut whole = PathBuf::new();
    for component in dunce::simplified(&base.join(path)).components() {
        match component {
            Component::ParentDir => drop(whole.pop()),
            other => whole.push(other),
        }
    }
    whole
}

/// The names along a relative path, unless it could leave its root.
pub fn segments(path: &str) -> Option<Vec<&str>> {
    let names: Vec<&str> = path.split(['/', '\\']).filter(|s| !matches!(*s, "" | ".")).collect();
    let leaves = |name: &&str| *name == ".." || (cfg!(windows) && name.contains(':'));
    (!path.starts_with(['/', '\\']) && !names.iter().any(leaves)).then_some(names)
}
