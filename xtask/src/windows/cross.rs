//! Lets stable cargo on Linux build for Windows, with MinGW.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::debian;
use crate::tools::{self, quietly};

pub const TARGET: &str = "x86_64-pc-windows-gnu";

/// Installs what is missing, and sets the variables that cargo needs in `sh`.
pub fn prepare(sh: &Shell) -> Result<()> {
    debian::ensure_programs(
        sh,
        &[
            ("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"),
            ("x86_64-w64-mingw32-g++", "g++-mingw-w64-x86-64-win32"),
        ],
    )?;
    let installed = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?;
    if !Path::new(&installed).exists() {
        let sysroot = sysroot(sh).with_context(|| {
            format!("Rust has no library for Windows. Run `rustup target add {TARGET}`")
        })?;
        // As an array, because a flag in a variable is split at each space of the path.
        let flags = serde_json::json!(["--sysroot", sysroot]);
        let config = sysroot.join("cargo.toml");
        sh.write_file(&config, format!("target.{TARGET}.rustflags = {flags}\n"))?;
        sh.set_var(CONFIG_VARIABLE, config);
    }
    // Detours is C++, and the DLL that holds it can import nothing that Windows lacks.
    sh.set_var(format!("CXXSTDLIB_{}", TARGET.replace('-', "_")), "static:-bundle=stdc++");
    sh.set_var("LIBNODE_PATH", empty_libnode(sh)?);
    Ok(())
}

const CONFIG_VARIABLE: &str = "TACK_CROSS_CONFIG";

/// The arguments that make a cargo command build for Windows, once `prepare` has run.
pub fn cargo_arguments(sh: &Shell) -> Vec<String> {
    let config = sh.var(CONFIG_VARIABLE).map(|path| format!("--config={path}"));
    [format!("--target={TARGET}")].into_iter().chain(config).collect()
}

/// The standard library for Windows, built from the source of this very compiler.
fn sysroot(sh: &Shell) -> Result<PathBuf> {
    let version = cmd!(sh, "rustc --version").read()?;
    let version = version.split(' ').nth(1).context("rustc gave no version")?;
    tools::once(&format!("windows-std-{version}"), |place| {
        eprintln!("Building Rust's standard library for Windows");
        let source = tools::conda(
            sh,
            &place.join("source"),
            &["--no-deps"],
            &[&format!("rust-src={version}")],
        )?
        .join("lib/rustlib/src/rust/library");
        let libraries = sh.create_dir(place.join(format!("lib/rustlib/{TARGET}/lib")))?;
        let _unstable = sh.push_env("RUSTC_BOOTSTRAP", "1");
        for name in ["rsbegin", "rsend"] {
            let object = libraries.join(format!("{name}.o"));
            quietly(cmd!(
                sh,
                "rustc --target {TARGET} --emit=obj -O -o {object} {source}/rtstartup/{name}.rs"
            ))?;
        }
        let flags = format!(
            "-Zforce-unstable-if-unmarked\x1f-Cembed-bitcode=yes\x1f--cap-lints=allow\x1f--sysroot={}",
            place.display()
        );
        let build = place.join("build");
        let cargo =
            cmd!(sh, "cargo build --release --locked --target {TARGET} --target-dir {build}")
                .args(["--features", "panic-unwind backtrace", "--manifest-path"])
                .arg(source.join("sysroot/Cargo.toml"));
        quietly(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags).env("CARGO_INCREMENTAL", "0"))?;
        for file in sh.read_dir(build.join(TARGET).join("release/deps"))? {
            if file.extension().is_some_and(|kind| kind == "rlib" || kind == "rmeta") {
                sh.copy_file(file, &libraries)?;
            }
        }
        sh.remove_path(build)?;
        Ok(sh.remove_path(place.join("source"))?)
    })
}

/// napi's build script asks for libnode on this target. The addon imports nothing from it.
fn empty_libnode(sh: &Shell) -> Result<PathBuf> {
    tools::once("empty-libnode", |place| {
        sh.write_file(place.join("libnode.dll"), "")?;
        Ok(sh.write_file(place.join("libnode.a"), "!<arch>\n")?)
    })
}
