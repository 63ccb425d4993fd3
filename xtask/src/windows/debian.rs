//! Debian's packages: a few installed in the system, and Wine unpacked among the tools.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::tools::quietly;
use crate::workspace::program;

/// Makes sure of each `(program, package)`. Only root installs; anyone else is told what to.
pub fn ensure_programs(sh: &Shell, wanted: &[(&str, &str)]) -> Result<()> {
    let missing = wanted.iter().filter(|(name, _)| program(sh, name).is_err());
    let packages: Vec<&str> = missing.map(|(_, package)| *package).collect();
    if packages.is_empty() {
        return Ok(());
    }
    let list = packages.join(" ");
    let advice =
        || format!("install these first: sudo apt-get install --no-install-recommends {list}");
    ensure!(is_root(sh) && program(sh, "apt-get").is_ok(), advice());
    eprintln!("Installing {list}");
    quietly(cmd!(sh, "apt-get update")).with_context(advice)?;
    let install = cmd!(
        sh,
        "apt-get -oDPkg::Lock::Timeout=300 install --yes --no-install-recommends {packages...}"
    );
    quietly(install.env("DEBIAN_FRONTEND", "noninteractive")).with_context(advice)
}

pub fn is_root(sh: &Shell) -> bool {
    cmd!(sh, "id -u").read().is_ok_and(|id| id == "0")
}

/// Unpacks packages of another Debian release into `place`, from the mirror that this machine
/// uses. The system's own apt state is left alone.
pub fn unpack(sh: &Shell, release: &str, packages: &[&str], place: &Path) -> Result<()> {
    let state = place.join("apt");
    sh.create_dir(state.join("lists/partial"))?;
    let sources = state.join("sources.list");
    let keyring = "/usr/share/keyrings/debian-archive-keyring.gpg";
    sh.write_file(&sources, format!("deb [signed-by={keyring}] {} {release} main\n", mirror(sh)?))?;
    let options = &[
        format!("-oDir::Etc::sourcelist={}", sources.display()),
        "-oDir::Etc::sourceparts=/dev/null".to_owned(),
        format!("-oDir::State::lists={}", state.join("lists").display()),
        format!("-oDir::Cache={}", state.join("cache").display()),
    ];
    let downloads = sh.create_dir(state.join("cache"))?;
    let _downloads = sh.push_dir(&downloads);
    let packages = packages.iter().map(|package| format!("{package}/{release}"));
    quietly(cmd!(sh, "apt-get {options...} update"))?;
    quietly(cmd!(sh, "apt-get {options...} download {packages...}"))?;
    for archive in sh.read_dir(&downloads)? {
        if archive.extension().is_some_and(|extension| extension == "deb") {
            quietly(cmd!(sh, "dpkg-deb --extract {archive} {place}"))?;
        }
    }
    Ok(sh.remove_path(state)?)
}

fn mirror(sh: &Shell) -> Result<String> {
    let listed = || {
        let format = "$(REPO_URI)";
        let targets = cmd!(sh, "apt-get indextargets --format {format} 'Label: Debian'").read();
        targets.ok()?.lines().next().map(str::to_owned)
    };
    // A fresh container has no package lists yet.
    listed().or_else(|| quietly(cmd!(sh, "apt-get update")).ok().and_then(|()| listed())).context(
        "apt knows no Debian mirror. Run this on Debian 12 or later, after `apt-get update`",
    )
}
