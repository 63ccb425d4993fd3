//! Wine 10, with a prefix and a server of this run's own and no network but loopback.

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use xshell::{Shell, cmd};

use super::debian;
use crate::tools::{self, quietly};

/// Debian 12's own Wine 8 crashes Node 24, so Wine comes from Debian 13 with its C library.
const RELEASE: &str = "trixie";
const PACKAGES: [&str; 8] =
    ["libwine", "wine64", "wine", "libc6", "libgcc-s1", "libunwind8", "liblzma5", "libz-mingw-w64"];

const KEEPER: &str = include_str!("wine-keeper.sh");

pub struct Wine {
    keeper: Child,
    /// The command that runs the Windows program named after it.
    pub runner: Vec<OsString>,
    /// `C:\`, as Linux sees it.
    pub drive_c: PathBuf,
    _prefix: TempDir,
}

impl Wine {
    /// Starts the server, and sets Wine's variables in `sh`.
    pub fn start(sh: &Shell) -> Result<Self> {
        debian::ensure_programs(sh, &[("patchelf", "patchelf")])?;
        let programs = tools::once("wine-10", |place| install(sh, place))?.join("usr/lib/wine");
        // Never in the checkout: its drive Z: links to `/`, and tools that scan the tree would follow.
        let home = TempDir::with_prefix("dsh-tack-wine-")?;
        let prefix = home.path().to_owned();
        sh.set_var("WINEPREFIX", &prefix);
        sh.set_var("WINEDEBUG", "-all");
        sh.set_var("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        sh.set_var("LANG", "C.UTF-8");

        let user: &[&str] =
            if debian::is_root(sh) { &[] } else { &["--map-current-user", "--keep-caps"] };
        let isolated = debian::ensure_programs(sh, &[("ip", "iproute2")])
            .and_then(|()| quietly(cmd!(sh, "unshare {user...} --net ip link set lo up")))
            .inspect_err(|error| eprintln!("Wine will share this machine's network: {error}"))
            .is_ok();
        let keeper = if isolated {
            let script = format!("ip link set lo up\n{KEEPER}");
            cmd!(sh, "unshare {user...} --net sh -c {script} wine-keeper {programs}")
        } else {
            cmd!(sh, "sh -c {KEEPER} wine-keeper {programs}")
        };
        let keeper = Command::from(keeper).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;

        let mut runner = Vec::new();
        if isolated {
            runner.extend(["nsenter", "--net", "--target"].map(OsString::from));
            runner.push(keeper.id().to_string().into());
            if !user.is_empty() {
                runner.extend(["--user", "--preserve-credentials"].map(OsString::from));
            }
        }
        runner.push(programs.join("wine64").into());
        let mut wine = Self { keeper, runner, drive_c: prefix.join("drive_c"), _prefix: home };
        let mut said = String::new();
        BufReader::new(wine.keeper.stdout.take().context("no pipe")?).read_line(&mut said)?;
        ensure!(said == "ready\n", "Wine did not start");
        Ok(wine)
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        // `wait` closes the keeper's input first.
        let _ = self.keeper.wait();
    }
}

/// A Linux path as a program under Wine names it.
pub fn windows_path(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

fn install(sh: &Shell, place: &Path) -> Result<()> {
    eprintln!("Installing Wine 10");
    debian::unpack(sh, RELEASE, &PACKAGES, place)?;
    let libraries = place.join("usr/lib/x86_64-linux-gnu");
    let _usr = sh.push_dir(place.join("usr"));
    for program in ["lib/wine/wine64", "lib/wine/wineserver64"] {
        quietly(cmd!(
            sh,
            "patchelf --set-interpreter {libraries}/ld-linux-x86-64.so.2 --force-rpath --set-rpath {libraries} {program}"
        ))?;
    }
    // The packages' install scripts did not run, and their absolute paths do not hold here.
    quietly(cmd!(sh, "ln -sf wineserver64 lib/wine/wineserver"))?;
    quietly(cmd!(sh, "ln -s . share/wine/wine"))?;
    let mut zlib = sh.read_binary_file("x86_64-w64-mingw32/lib/zlib1.dll")?;
    let mark = b"Wine builtin DLL\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";
    zlib[64..][..mark.len()].copy_from_slice(mark);
    Ok(fs::write(libraries.join("wine/x86_64-windows/zlib1.dll"), zlib)?)
}
