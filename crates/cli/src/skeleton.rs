//! `dsh-tack skeleton`.

use std::io::Write;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &mut impl Write) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}
