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

/// `path` from `base`, joined by `/`, if it is inside.
pub fn relative(base: &Path, path: &Path) -> Option<String> {
    let mut rest = path.components();
    for expected in base.components() {
        let (found, expected) = (rest.next()?.as_os_str(), expected.as_os_str());
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        if found != expected && !(ignores_case && found.eq_ignore_ascii_case(expected)) {
            return None;
        }
    }
    Some(rest.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/"))
}

/// The names along a relative path, unless it could leave its root.
pub fn segments(path: &str) -> Option<Vec<&str>> {
    let names: Vec<&str> = path.split(['/', '\\']).filter(|s| !matches!(*s, "" | ".")).collect();
    let leaves = |name: &&str| *name == ".." || (cfg!(windows) && name.contains(':'));
    (!path.starts_with(['/', '\\']) && !names.iter().any(leaves)).then_some(names)
}
