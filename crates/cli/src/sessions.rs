//! `dsh-tack sessions`.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tack_sessions::{Agent, DEFAULT_LIMIT, DEFAULT_MAX_BYTES, Format, History, Progress, Query};
use tack_text::words;

/// A scan that has this much to read, or has taken this long, shows its progress.
const LONG_SCAN_BYTES: u64 = 256 << 20;
const LONG_SCAN: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List sessions, newest first
    List {
        /// Only this agent's: claude, codex, copilot or gemini
        #[arg(long)]
        agent: Option<Agent>,
        /// Only those in or below this directory, or in one of this name
        #[arg(long, value_name = "DIR", allow_hyphen_values = true)]
        project: Option<String>,
        /// Only those in which this was said, or whose title, directory or id has it
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        search: Option<String>,
        /// Show at most this many
        #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
        limit: usize,
        /// Show them all
        #[arg(long, conflicts_with = "limit")]
        all: bool,
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Print what the next agent needs to continue a session
    Import {
        /// An id, the start of one, or a transcript's path [default: the latest session]
        #[arg(value_name = "ID|PATH")]
        session: Option<String>,
        #[arg(long, value_enum, default_value = "seed")]
        format: Output,
        /// The budget of a seed
        #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_BYTES as u32, value_parser = clap::value_parser!(u32).range(1024..))]
        max_bytes: u32,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Output {
    /// An opening block of context
    Seed,
    /// A full document, with the conversation
    Markdown,
    /// The same facts, uncut
    Json,
}

pub fn run(args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    let meter = Arc::new(Meter::new());
    let shown = Arc::clone(&meter);
    let history = history().with_progress(move |progress| shown.show(progress));
    match args.command {
        Command::List { agent, project, search, limit, all, json } => {
            let query = Query {
                agent,
                project,
                search,
                limit: (!all).then_some(limit),
                ..Query::default()
            };
            let listing = history.list(&query);
            meter.clear();
            let listing = listing?;
            listing.warnings.iter().for_each(crate::note);
            if !json {
                return Ok(write!(out, "{listing}")?);
            }
            if listing.more > 0 {
                crate::note(format_args!("{} more: raise --limit, or pass --all", listing.more));
            }
            print_json(out, &listing.items)
        }
        Command::Import { session, format, max_bytes } => {
            let handoff = history.import(&session.unwrap_or_default());
            meter.clear();
            let handoff = handoff?;
            if handoff.skipped_lines > 0 {
                crate::note(format_args!(
                    "skipped {}",
                    words::count(handoff.skipped_lines, "unreadable line")
                ));
            }
            let format = match format {
                Output::Json => return print_json(out, &handoff),
                Output::Seed => Format::Seed,
                Output::Markdown => Format::Markdown,
            };
            Ok(out.write_all(handoff.render(format, max_bytes as usize).as_bytes())?)
        }
    }
}

/// This feature's part of `dsh-tack doctor`.
pub fn section() -> tack_text::Section {
    history().section()
}

fn history() -> History {
    History::of_user(&Agent::ALL, env::current_dir().unwrap_or_default())
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> anyhow::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    Ok(writeln!(out)?)
}

/// Progress on stderr. A terminal gets one line that is redrawn.
struct Meter {
    is_terminal: bool,
    started: Instant,
    /// When the last line was shown, and how wide the line on the terminal is.
    state: Mutex<(Option<Instant>, usize)>,
}

impl Meter {
    fn new() -> Self {
        Self {
            is_terminal: io::stderr().is_terminal(),
            started: Instant::now(),
            state: Mutex::default(),
        }
    }

    fn show(&self, Progress { agent, bytes_read, bytes_to_read }: Progress) {
        let (shown, width) = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let is_long = bytes_to_read >= LONG_SCAN_BYTES || self.started.elapsed() >= LONG_SCAN;
        let pause = Duration::from_millis(if self.is_terminal { 100 } else { 2000 });
        if !is_long || shown.is_some_and(|shown| shown.elapsed() < pause) {
            return;
        }
        *shown = Some(Instant::now());
        let (read, all) = (words::bytes(bytes_read), words::bytes(bytes_to_read));
        let line = format!("indexing {} sessions: {read} of {all}", agent.name());
        if self.is_terminal {
            *width = line.len().max(*width);
            let _ = write!(io::stderr(), "\r{line:width$}");
        } else {
            crate::note(line);
        }
    }

    fn clear(&self) {
        let (_, width) = *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if width > 0 {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}
