//! `dsh-tack sessions`.

use std::io::Write;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &mut impl Write) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}

/// This feature's part of `dsh-tack doctor`.
pub fn section() -> tack_text::Section {
    tack_text::Section::default()
}
