//! Hosts, formatters and peers, installed from their registries into the ignored `.tools/`.

use std::env;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell, cmd};

use crate::workspace::{self, program};

#[derive(Clone, Copy, Hash, clap::ValueEnum)]
pub enum Registry {
    /// A virtual environment, with the programs in `bin/`.
    Pypi,
    /// A project, with the programs in `node_modules/.bin/`.
    Npm,
    /// A conda-forge prefix, with the programs in `bin/`.
    Conda,
    /// The project in this folder of the checkout, installed from its lock file by pnpm. What
    /// follows the folder is for pnpm.
    Pnpm,
}

/// `TACK_TOOLS` lets several checkouts share one folder.
pub fn directory() -> PathBuf {
    env::var_os("TACK_TOOLS").map(PathBuf::from).unwrap_or_else(|| match env::home_dir() {
        // DSH's sandbox hides /tmp, and commands inside it run these tools.
        Some(home) if workspace::root().starts_with("/tmp") => home.join(".cache/dsh-tack-tools"),
        _ => workspace::root().join(".tools"),
    })
}

/// Installs `packages` together, unless that was done before, and returns where they are.
pub fn install(sh: &Shell, registry: Registry, packages: &[String]) -> Result<PathBuf> {
    let first = packages.first().context("no package was named")?;
    let mut hasher = DefaultHasher::new();
    (registry, packages).hash(&mut hasher);
    if let Registry::Pnpm = registry {
        fs::read(workspace::root().join(first).join("pnpm-lock.yaml"))?.hash(&mut hasher);
    }
    let label = first.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    let name = format!("{}-{:08x}", label.trim_matches('-'), hasher.finish() as u32);
    once(&name, |place| {
        eprintln!("Installing {}", packages.join(" "));
        fetch(sh, registry, packages, place)
    })
}

/// The folder `name` among the tools, which `fill` makes the first time. Safe to race.
pub fn once(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    fs::create_dir_all(directory())?;
    let place = directory().join(name);
    let lock = File::create(directory().join(format!("{name}.lock")))?;
    lock.lock()?;
    let complete = place.join(".complete");
    if !complete.exists() {
        if place.exists() {
            fs::remove_dir_all(&place)?;
        }
        fill(&place)?;
        File::create(complete)?;
    }
    Ok(place)
}

fn fetch(sh: &Shell, registry: Registry, packages: &[String], place: &Path) -> Result<()> {
    match registry {
        Registry::Pypi => {
            let python = program(sh, "python3").or_else(|_| program(sh, "python"))?;
            quietly(cmd!(sh, "{python} -m venv {place}"))?;
            let python = place.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
            quietly(cmd!(sh, "{python} -m pip install --disable-pip-version-check {packages...}"))
        }
        Registry::Npm => {
            let npm = program(sh, "npm")?;
            sh.write_file(place.join("package.json"), r#"{ "private": true }"#)?;
            quietly(cmd!(sh, "{npm} install --prefix {place} --ignore-scripts {packages...}"))
        }
        Registry::Conda => conda(sh, place, &[], packages).map(drop),
        Registry::Pnpm => {
            sh.create_dir(place)?;
            for file in ["package.json", "pnpm-workspace.yaml", "pnpm-lock.yaml"] {
                sh.copy_file(workspace::root().join(&packages[0]).join(file), place)?;
            }
            let pnpm = program(sh, "pnpm")?;
            let install =
                cmd!(sh, "{pnpm} --dir {place} install --frozen-lockfile --ignore-scripts");
            quietly(install.args(&packages[1..]))
        }
    }
}

/// Makes `place` a conda-forge prefix that holds `packages`, and returns it.
pub fn conda(
    sh: &Shell,
    place: &Path,
    options: &[&str],
    packages: &[impl AsRef<OsStr>],
) -> Result<PathBuf> {
    let micromamba =
        program(sh, "micromamba").context("install micromamba (https://mamba.readthedocs.io)")?;
    let channel = ["--override-channels", "--channel", "conda-forge"];
    quietly(cmd!(
        sh,
        "{micromamba} create --yes --prefix {place} {channel...} {options...} {packages...}"
    ))?;
    Ok(place.to_owned())
}

/// Runs a command, and shows its output only if it fails.
pub fn quietly(command: Cmd<'_>) -> Result<()> {
    let command = command.ignore_status();
    let output = command.output()?;
    if !output.status.success() {
        let said = [output.stdout, output.stderr].concat();
        bail!("`{command}` failed ({})\n{}", output.status, String::from_utf8_lossy(&said));
    }
    Ok(())
}
