//! `cargo xtask version`. The crates inherit the workspace's version, and the platform packages
//! take the bundle's.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace;

/// Each file, and what stands before its own version on that line.
const PLACES: [(&str, &str); 2] =
    [("Cargo.toml", "\nversion = "), ("plugin/package.json", "\n  \"version\": ")];

pub fn set(version: &semver::Version) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(workspace::root());
    for (file, lead) in PLACES {
        let text = sh.read_file(file)?;
        let current = format!("{lead}\"{}\"", env!("CARGO_PKG_VERSION"));
        ensure!(text.contains(&current), "{file} does not have the workspace's version");
        sh.write_file(file, text.replacen(&current, &format!("{lead}\"{version}\""), 1))?;
    }
    Ok(cmd!(sh, "cargo update --workspace --quiet").quiet().run()?)
}
