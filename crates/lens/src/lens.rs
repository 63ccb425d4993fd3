//! Chooses what is done to each kind of result.

use std::path::{Path, PathBuf};

use tack_base::path;
use tack_syntax::{Language, render};

use crate::excerpt::{self, Shown};
use crate::exchange::{Command, Exchange, Kind, Read};
use crate::listing::{self, Gap};
use crate::source::{self, Sources};
use crate::{Sight, failure, fold, pointer, repeat, rescue, search};

const MAX_OUTLINE_BYTES: usize = 4000;

/// Which of the lens's parts are on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Parts {
    /// Text that is in sight becomes a pointer.
    pub pointers: bool,
    /// Searches, failures and reads that were cut short bring source.
    pub excerpts: bool,
    pub rescues: bool,
    /// This read loses its functions' bodies. Only for one that has a [`Exchange::foldable_file`].
    pub folds: bool,
    /// Whole reads and added source number only some lines.
    pub sparse_numbers: bool,
}

pub struct Lens<'a> {
    pub sight: &'a Sight,
    pub parts: Parts,
    /// What the paths that the model is told are relative to.
    pub folder: &'a Path,
}

/// What a result's body is to be instead.
#[derive(Debug, PartialEq, Eq)]
pub struct Revision {
    pub body: String,
    /// The source that was added.
    pub shown: Vec<Shown>,
}

impl Revision {
    pub fn of(body: String) -> Self {
        Self { body, shown: Vec::new() }
    }
}

impl Lens<'_> {
    /// The files that [`Self::revise`] would quote from. They come from the result's text, so trust none.
    pub fn wanted(&self, exchange: &Exchange) -> Vec<PathBuf> {
        let mut paths = match &exchange.kind {
            Kind::FailedEdit { path, .. } if self.parts.rescues => return vec![path.clone()],
            _ if !self.parts.excerpts => Vec::new(),
            Kind::Read(Read { path, cut_at: Some(_), .. }) => vec![path.clone()],
            Kind::Search { hits, .. } => search::wanted(hits),
            Kind::Command(command) if command.files.searches.is_empty() => {
                failure::wanted(self, command)
            }
            Kind::Command(command) => search::wanted(&command.hits(exchange.body)),
            _ => Vec::new(),
        };
        paths.retain(|path| Language::of_path(&path.to_string_lossy()).is_some());
        paths.sort();
        paths.dedup();
        paths
    }

    /// The path that a call failed to find, if it is to be rescued.
    pub fn missing<'e>(&self, exchange: &'e Exchange) -> Option<&'e Path> {
        match &exchange.kind {
            _ if !self.parts.rescues => None,
            Kind::MissingPath(path) => Some(path),
            Kind::Command(command) => rescue::missing_in(command, exchange.body),
            _ => None,
        }
    }

    /// Whether the model asks for what the last step's result left out. It then gets the whole text.
    pub fn is_asked_again(&self, exchange: &Exchange) -> bool {
        match &exchange.kind {
            Kind::Read(read) => {
                let number = |row: Option<&str>| Some(listing::numbered(row?)?.number);
                let mut rows = exchange.body.split('\n');
                let Some(first) = number(rows.next()) else { return false };
                self.sight.is_asked_again(
                    &read.path,
                    &(first..=number(rows.next_back()).unwrap_or(first)),
                )
            }
            Kind::Command(command) => self.is_repeated(command),
            _ => false,
        }
    }

    fn is_repeated(&self, command: &Command) -> bool {
        let reads = &command.files.reads;
        let is_asked_again =
            |read: &tack_shell::Read| self.sight.is_asked_again(&read.path, &pointer::asked(read));
        self.sight.is_run_again(command) || (!reads.is_empty() && reads.iter().all(is_asked_again))
    }

    /// `None` if the result is best left as it is.
    pub fn revise(&self, exchange: &Exchange, sources: &Sources) -> Option<Revision> {
        let body = exchange.body;
        match &exchange.kind {
            Kind::Read(_) if self.is_asked_again(exchange) => None,
            Kind::Read(read) => self.read(read, body, sources),
            Kind::Search { hits, pattern } => search::revise(self, pattern, body, hits, sources),
            Kind::Command(command) => self.command(command, body, sources),
            Kind::FailedEdit { path, old, new } => {
                rescue::edit(self, body, path, sources.get(path)?, [old, new])
            }
            _ => None,
        }
    }

    fn read(&self, read: &Read, body: &str, sources: &Sources) -> Option<Revision> {
        let lines = body.split('\n').map(listing::numbered).collect::<Option<Vec<_>>>()?;
        let mut gaps =
            if self.parts.pointers { pointer::gaps(self, &read.path, &lines) } else { Vec::new() };
        if let Some(first) = gaps.first_mut() {
            first.predicate.push_str(pointer::READ_AGAIN);
        }
        if self.parts.folds {
            let mut folds = fold::gaps(self.sight, &read.path, &lines);
            let overlap =
                |a: &Gap, b: &Gap| a.lines.start < b.lines.end && b.lines.start < a.lines.end;
            folds.retain(|fold| !gaps.iter().any(|pointer| overlap(pointer, fold)));
            if let Some(first) = folds.first_mut() {
                first.predicate.push_str(fold::READ_AGAIN);
            }
            gaps.append(&mut folds);
            gaps.sort_by_key(|gap| gap.lines.start);
        }
        let is_sparse = self.parts.sparse_numbers && !read.is_ranged;
        let mut revised = listing::render(&lines, &gaps, is_sparse);
        if let (Some(first), Some(text)) = (read.cut_at, sources.get(&read.path)) {
            revised.extend(outline_of_rest(&read.path, text, first));
        }
        (revised != body).then(|| Revision::of(revised))
    }

    fn command(&self, command: &Command, output: &str, sources: &Sources) -> Option<Revision> {
        let shorter = self.parts.pointers.then(|| self.without_repeats(command, output)).flatten();
        let (whole, output) = (output, shorter.as_deref().unwrap_or(output));
        if !command.files.searches.is_empty() {
            return search::revise(
                self,
                &command.files.last_call,
                output,
                &command.hits(output),
                sources,
            )
            .or(shorter.map(Revision::of));
        }
        let (added, shown) = failure::excerpts(self, command, whole, sources);
        if added.is_empty() {
            return shorter.map(Revision::of);
        }
        Some(Revision { body: format!("{output}{added}"), shown })
    }

    fn without_repeats(&self, command: &Command, output: &str) -> Option<String> {
        if self.is_repeated(command) {
            return None;
        }
        let closest = if command.files.reads.is_empty() {
            let earlier = self.sight.output_of(command);
            earlier.and_then(|earlier| repeat::compared(command, earlier, output))
        } else {
            pointer::in_output(self, command, output)
        };
        closest.or_else(|| self.sight.printed().shorten(command, output))
    }

    pub(crate) fn name(&self, file: &Path) -> String {
        render::printable(&path::relative(self.folder, file).unwrap_or_else(|| path::text(file)))
    }
}

/// With a line break before it.
fn outline_of_rest(path: &Path, text: &str, first: usize) -> Option<String> {
    let outline = source::outline(path, text)?.within(first..=usize::MAX);
    let (rows, _) = render::fitted(&outline, MAX_OUTLINE_BYTES)?;
    if outline.declarations.is_empty() || excerpt::has_secret(&rows) {
        return None;
    }
    Some(format!("\n[Outline of the rest, lines {first}-{}:]\n{}", outline.lines, rows.trim_end()))
}
