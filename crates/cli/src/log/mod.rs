//! `dsh-tack log`.

mod original;

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Context;
use tack_logs::{Mode, Options, SAMPLE_BYTES, Subject, compress, heading, is_worthwhile};

use original::Original;

#[derive(clap::Args)]
pub struct Args {
    /// The log. Without it, standard input is read
    file: Option<PathBuf>,
    /// The command that wrote the log. Output that it asked for as data is left as it is
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    command: Option<String>,
    /// That command's exit status
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    exit: Option<i64>,
    /// How much is cut: raw, balanced or aggressive
    #[arg(long, default_value = "balanced")]
    mode: Mode,
    /// Print at most this many lines, even if that leaves out failures
    #[arg(long, value_name = "N")]
    max_lines: Option<NonZeroUsize>,
}

pub fn run(args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    let file = args.file.filter(|path| path.as_os_str() != "-");
    let name = file.as_ref().map_or("standard input".into(), |path| path.display().to_string());
    let unreadable = || format!("cannot read {name}");
    let mut input: Box<dyn Read> = match &file {
        Some(path) => Box::new(File::open(path).with_context(unreadable)?),
        None => Box::new(io::stdin().lock()),
    };
    let mut sample = Vec::with_capacity(SAMPLE_BYTES);
    input.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut sample).with_context(unreadable)?;

    let command = args.command.filter(|command| !command.trim().is_empty());
    let subject = command.as_deref().map(Subject::of_bash).unwrap_or_default();
    let options = Options {
        mode: if subject.is_run(&sample) { args.mode } else { Mode::Raw },
        subject,
        exit: args.exit,
        max_lines: args.max_lines.map(NonZeroUsize::get),
        ..Options::default()
    };
    if options.mode == Mode::Raw && options.max_lines.is_none() {
        return pass_through(&sample, input, out);
    }

    // A log that fits in the sample can be weighed before anything is printed.
    let mut shortened = None;
    if sample.len() < SAMPLE_BYTES {
        let outcome = compress(&sample[..], shortened.insert(Vec::new()), &options)?;
        let lines = sample.split_inclusive(|&byte| byte == b'\n').count();
        let fits = options.max_lines.is_none_or(|most| lines <= most);
        if fits && !is_worthwhile(sample.len() as u64, outcome.bytes_written) {
            return pass_through(&sample, io::empty(), out);
        }
    }
    let mut original = match Original::keep(file, &sample) {
        Ok(original) => original,
        Err(error) => {
            crate::note(format_args!(
                "the log is printed whole, as no copy could be kept: {error}"
            ));
            return pass_through(&sample, input, out);
        }
    };
    out.write_all(heading(original.path().display()).as_bytes())?;
    match shortened {
        Some(text) => out.write_all(&text)?,
        None => drop(compress(sample.chain(original.copying(input)), out, &options)?),
    }
    Ok(())
}

fn pass_through(sample: &[u8], rest: impl Read, out: &mut impl Write) -> anyhow::Result<()> {
    io::copy(&mut sample.chain(rest), out)?;
    Ok(())
}
