//! Builds the addon, the CLI and the npm package, and packs the tarball.

use std::env::{self, consts};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::Result;
use xshell::cmd;

use crate::tools;
use crate::windows::cross;
use crate::workspace::{self, Workspace, program};

/// What the Windows package holds besides the addon.
const WINDOWS_FILES: [&str; 3] = ["msys-guard.exe", "msys-launch.exe", "msys_hook.dll"];

#[derive(Clone, Copy)]
pub enum Profile {
    Dev,
    Release,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    Native,
    CrossWindows,
}

impl Platform {
    /// Windows, with a cross compiler set up if this is not it.
    pub fn windows(workspace: &Workspace) -> Result<Self> {
        if cfg!(windows) {
            return Ok(Self::Native);
        }
        cross::prepare(&workspace.sh)?;
        Ok(Self::CrossWindows)
    }

    pub fn cargo(
        self,
        workspace: &Workspace,
        subcommand: &str,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Result<()> {
        let mut all = vec![OsString::from(subcommand)];
        if self == Self::CrossWindows {
            all.extend(cross::cargo_arguments(&workspace.sh).into_iter().map(OsString::from));
        }
        all.extend(arguments.into_iter().map(|argument| argument.as_ref().to_owned()));
        workspace.run("cargo", all)
    }
}

#[derive(Clone, Copy)]
pub struct Build {
    pub profile: Profile,
    pub platform: Platform,
}

impl From<Profile> for Build {
    fn from(profile: Profile) -> Self {
        Self { profile, platform: Platform::Native }
    }
}

impl Build {
    pub fn output(self) -> PathBuf {
        let target = if self.platform == Platform::CrossWindows { cross::TARGET } else { "" };
        workspace::target_directory().join(target).join(match self.profile {
            Profile::Dev => "debug",
            Profile::Release => "release",
        })
    }
}

/// Builds every crate but this one.
pub fn compile(workspace: &Workspace, build: Build) -> Result<()> {
    let profile = match build.profile {
        Profile::Dev => "--profile=dev",
        Profile::Release => "--profile=release",
    };
    build.platform.cargo(workspace, "build", [profile, "--workspace", "--exclude=xtask"])
}

/// Fills `plugin/native` and `plugin/lib`.
pub fn build(workspace: &Workspace, build: impl Into<Build>) -> Result<()> {
    let (sh, build) = (&workspace.sh, build.into());
    compile(workspace, build)?;
    // Removed first: writing over a library crashes any process that has it loaded.
    sh.remove_path("plugin/native")?;
    sh.create_dir("plugin/native")?;
    let mut addon = format!("{}tack_addon{}", consts::DLL_PREFIX, consts::DLL_SUFFIX);
    if cfg!(windows) || build.platform == Platform::CrossWindows {
        addon = "tack_addon.dll".to_owned();
        for file in WINDOWS_FILES {
            sh.copy_file(build.output().join(file), "plugin/native")?;
        }
        sh.copy_file("crates/msys-hook/DETOURS-LICENSE", "plugin/native")?;
    }
    sh.copy_file(build.output().join(addon), "plugin/native/dsh-tack.node")?;
    let _plugin = sh.push_dir("plugin");
    workspace.run("node", ["scripts/addon-types.ts"])?;
    workspace.run("tsdown", ["--log-level", "warn"])
}

/// Builds, and returns the tarball. Only a release build for this platform goes to `dist/`.
pub fn pack(workspace: &Workspace, build: impl Into<Build>) -> Result<PathBuf> {
    let (sh, build) = (&workspace.sh, build.into());
    self::build(workspace, build)?;
    let (destination, gzip_level) = match (build.profile, build.platform) {
        (Profile::Dev, _) => (build.output(), "1"),
        (Profile::Release, Platform::Native) => (workspace::root().join("dist"), "6"),
        (Profile::Release, Platform::CrossWindows) => (build.output(), "6"),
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
    let cli = format!("dsh-tack{}", consts::EXE_SUFFIX);
    sh.set_var("TACK_CLI", Build::from(profile).output().join(cli));
    sh.set_var("TACK_XTASK", env::current_exe()?);
    workspace.run("node", arguments)
}
