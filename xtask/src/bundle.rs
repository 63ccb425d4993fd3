//! Builds the addon, the CLI and the npm package, and packs the tarball.

use std::env::{self, consts};
use std::path::PathBuf;

use anyhow::Result;
use xshell::cmd;

use crate::tools;
use crate::workspace::{self, Workspace, program};

#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Release,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Dev => "dev",
            Self::Release => "release",
        }
    }

    fn output(self) -> PathBuf {
        workspace::target_directory().join(match self {
            Self::Dev => "debug",
            Self::Release => "release",
        })
    }
}

/// Fills `plugin/native` and `plugin/lib`.
pub fn build(workspace: &Workspace, profile: Profile) -> Result<()> {
    let sh = &workspace.sh;
    let members = ["--workspace", "--exclude", "xtask"];
    workspace.run("cargo", ["build", "--profile", profile.name()].iter().chain(&members))?;
    let addon = format!("{}tack_addon{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
    // Removed first: writing over a library crashes any process that has it loaded.
    sh.remove_path("plugin/native")?;
    sh.create_dir("plugin/native")?;
    sh.copy_file(profile.output().join(addon), "plugin/native/dsh-tack.node")?;
    let _plugin = sh.push_dir("plugin");
    workspace.run("node", ["scripts/addon-types.ts"])?;
    workspace.run("tsdown", ["--log-level", "warn"])
}

/// Builds, and returns the tarball. Only a release build goes to `dist/`.
pub fn pack(workspace: &Workspace, profile: Profile) -> Result<PathBuf> {
    build(workspace, profile)?;
    let sh = &workspace.sh;
    let (destination, gzip_level) = match profile {
        Profile::Dev => (profile.output(), "1"),
        Profile::Release => (workspace::root().join("dist"), "6"),
    };
    for file in ["LICENSE", "README.md"] {
        sh.copy_file(file, "plugin")?;
    }
    let pnpm = program(sh, "pnpm")?;
    let _plugin = sh.push_dir("plugin");
    let pack = cmd!(sh, "{pnpm} pack --pack-destination {destination}");
    tools::quietly(pack.env("npm_config_pack_gzip_level", gzip_level))?;
    Ok(destination.join(format!("dsh-tack-{}.tgz", env!("CARGO_PKG_VERSION"))))
}

/// Packs, then runs Node with the variables that `e2e/support/build.ts` reads.
pub fn run_node(
    workspace: &Workspace,
    profile: Profile,
    arguments: impl IntoIterator<Item = String>,
) -> Result<()> {
    let sh = &workspace.sh;
    workspace.ensure_sandbox()?;
    sh.set_var("TACK_TARBALL", pack(workspace, profile)?);
    sh.set_var("TACK_CLI", profile.output().join(format!("dsh-tack{}", consts::EXE_SUFFIX)));
    sh.set_var("TACK_XTASK", env::current_exe()?);
    workspace.run("node", arguments)
}
