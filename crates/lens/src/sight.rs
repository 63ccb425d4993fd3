//! What the model can see, learnt from the text of its history and from nothing else.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

use crate::exchange::{Command, Exchange, Hit, Kind, Read};
use crate::listing::{self, Line};
use crate::overlap::{self, Outputs};
use crate::pointer::{self, MAX_FILES, Target};
use crate::quote::{Origin, Quote};
use crate::recall::{Sighting, recall};
use crate::{excerpt, repeat, search};

#[derive(Default)]
pub struct Sight {
    files: HashMap<PathBuf, File>,
    /// The last whole output of each command, by its last call.
    outputs: HashMap<String, String>,
    printed: Outputs,
    /// The last step at which each command's output was cut down to what earlier output lacks.
    compared_at: HashMap<String, usize>,
    /// The identifiers that the user has typed or the model has searched for.
    words: HashSet<String>,
    /// How many times the model has called tools.
    step: usize,
}

#[derive(Default)]
struct File {
    /// Oldest first.
    quotes: Vec<Quote>,
    last_read: Option<LastRead>,
    /// The host's own tools have read or changed it.
    was_opened: bool,
    /// Lines with a search's hit, or in source that was added for one or for a failure.
    marks: HashSet<usize>,
}

struct LastRead {
    step: usize,
    lines: RangeInclusive<usize>,
    /// Those that it left out.
    gaps: Vec<RangeInclusive<usize>>,
}

impl Sight {
    /// The model has called tools. What is learnt next belongs to those calls.
    pub fn begin_step(&mut self) {
        self.step += 1;
    }

    pub fn learn_words(&mut self, text: &str) {
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        self.words.extend(words.filter(|word| (4..=80).contains(&word.len())).map(str::to_owned));
    }

    /// Whether a result points to text that is no longer before it. Ask before the result is learnt.
    pub fn is_dangling(&self, exchange: &Exchange) -> bool {
        let lacks_any = |hits: &[Hit]| {
            let named = search::said_to_be_in_sight(exchange.body, hits);
            named.iter().any(|hit| self.quotes(&hit.path).is_empty())
        };
        let targets = || exchange.body.lines().filter_map(Target::of);
        match &exchange.kind {
            Kind::Search { hits, .. } => lacks_any(hits),
            Kind::Read(read) => targets().any(|target| !target.is_among(self.quotes(&read.path))),
            Kind::Command(command) if lacks_any(&command.hits(exchange.body)) => true,
            Kind::Command(_) if self.printed.lacks_target_of(exchange.body) => true,
            Kind::Command(command) if repeat::is_comparison(exchange.body) => {
                self.output_of(command).is_none()
            }
            Kind::Command(command) => {
                !command.files.reads.is_empty()
                    && targets().any(|target| !self.has_target(command, &target))
            }
            _ => false,
        }
    }

    /// Whether `target` is in sight for a file that `command` prints, or is in the command itself.
    fn has_target(&self, command: &Command, target: &Target) -> bool {
        command.files.reads.iter().any(|read| {
            (matches!(target, Target::Written) && command.text_written_to(&read.path).is_some())
                || target.is_among(self.quotes(&read.path))
        })
    }

    /// Takes in a result as the model has it. Paths that the lens has added to it are relative to `folder`.
    pub fn learn(&mut self, exchange: &Exchange, folder: &Path) {
        let (body, excerpts) = match &exchange.kind {
            Kind::Search { .. } | Kind::Command(_) | Kind::FailedEdit { .. } => {
                excerpt::split(exchange.body)
            }
            _ => (exchange.body, Vec::new()),
        };
        match &exchange.kind {
            Kind::Read(read) => self.learn_read(&read.path, body),
            Kind::Search { pattern, hits } => {
                self.learn_words(&pattern.replace("\\b", " "));
                self.mark(hits);
            }
            Kind::Command(command) => self.learn_command(command, body),
            Kind::Write { path, text } => self.learn_written(path, text, Some(1)),
            Kind::Edit { path, old, new } => {
                let replaced = old.replace("\r\n", "\n");
                let file = self.file(path);
                file.last_read = None;
                file.quotes.push(Quote { replaced, ..Quote::written(new, None) });
            }
            Kind::FailedEdit { .. } | Kind::MissingPath(_) | Kind::Other => {}
        }
        if let Kind::Read(Read { path, .. }) | Kind::Write { path, .. } | Kind::Edit { path, .. } =
            &exchange.kind
        {
            self.file(path).was_opened = true;
        }
        for (name, lines) in excerpts {
            let file = self.file(&folder.join(name));
            file.marks.extend(lines.iter().map(|line| line.number));
            file.quotes.push(Quote::listed(&lines));
        }
    }

    /// Takes in a result that the host has since cut down. It proves nothing, and what is left of it may
    /// contradict older results.
    pub fn learn_pruned(&mut self, exchange: &Exchange) {
        match &exchange.kind {
            Kind::Read(read) => {
                *self.file(&read.path) = File { was_opened: true, ..File::default() }
            }
            Kind::Command(command) => {
                self.outputs.remove(&command.files.last_call);
                self.printed.forget(command);
                command.files.reads.iter().for_each(|read| self.file(&read.path).quotes.clear());
            }
            _ => {}
        }
    }

    pub fn was_opened(&self, path: &Path) -> bool {
        self.files.get(path).is_some_and(|file| file.was_opened)
    }

    fn learn_read(&mut self, path: &Path, body: &str) {
        let lines = listing::parse(body);
        let gaps: Vec<_> = body.lines().filter_map(listing::gap).map(|(lines, _)| lines).collect();
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return };
        let end = gaps.last().map_or(last.number, |gap| last.number.max(*gap.end()));
        let last_read = LastRead { step: self.step, lines: first.number..=end, gaps };
        let file = self.file(path);
        file.last_read = Some(last_read);
        file.quotes.push(Quote::listed(&lines));
    }

    fn learn_command(&mut self, command: &Command, output: &str) {
        let files = &command.files;
        self.mark(&command.hits(output));
        if !files.searches.is_empty() {
            self.learn_words(&files.last_call);
        }
        for edit in &files.edits {
            edit.text.iter().for_each(|text| self.learn_written(&edit.path, text, None));
        }
        self.printed.learn(command, output);
        let has_overlap = output.lines().any(|row| overlap::target(row).is_some());
        if has_overlap || repeat::is_comparison(output) {
            self.compared_at.insert(files.last_call.clone(), self.step);
        } else if files.reads.is_empty() && repeat::is_matchable(command, output) {
            let own = if files.searches.is_empty() {
                output.to_owned()
            } else {
                search::without_names(output)
            };
            self.outputs.insert(files.last_call.clone(), own);
        } else {
            self.outputs.remove(&files.last_call);
        }

        let mut reads: Vec<_> = files.reads.iter().take(MAX_FILES).collect();
        reads.dedup_by_key(|read| &read.path);
        let has_pointer = !reads.is_empty()
            && (has_overlap || output.lines().any(|row| Target::of(row).is_some()));
        let is_one_file = files.only_reads && reads.len() == 1;
        for read in reads {
            let rows = output.lines().map(|row| pointer::without_number(row, read.is_numbered));
            let quote = if is_one_file && read.is_numbered {
                let lines = rows.filter_map(|(number, text)| Some(Line { number: number?, text }));
                Quote::listed(&lines.collect::<Vec<_>>())
            } else if is_one_file && !has_pointer {
                Quote::unnumbered(
                    Origin::Printed,
                    rows.map(|row| row.1),
                    pointer::first_line(command),
                )
            } else {
                Quote::unnumbered(Origin::Mixed, rows.map(|row| row.1), None)
            };
            let lines = pointer::asked(read);
            let gaps = Vec::from_iter(has_pointer.then(|| lines.clone()));
            let last_read = LastRead { step: self.step, lines, gaps };
            let file = self.file(&read.path);
            file.last_read = Some(last_read);
            file.quotes.push(quote);
        }
    }

    fn learn_written(&mut self, path: &Path, text: &str, first: Option<usize>) {
        let quotes = vec![Quote::written(text, first)];
        let file = self.file(path);
        *file = File { quotes, was_opened: file.was_opened, ..File::default() };
    }

    fn mark(&mut self, hits: &[Hit]) {
        for hit in hits {
            self.file(&hit.path).marks.insert(hit.line);
        }
    }

    fn file(&mut self, path: &Path) -> &mut File {
        self.files.entry(path.to_owned()).or_default()
    }

    fn quotes(&self, path: &Path) -> &[Quote] {
        self.files.get(path).map_or(&[], |file| &file.quotes)
    }

    pub(crate) fn recall(
        &self,
        path: &Path,
        lines: &[&str],
        first: Option<usize>,
    ) -> Vec<Option<Sighting>> {
        recall(self.quotes(path), lines, first)
    }

    /// Whether `lines` repeat or narrow the last step's read, and some of them were left out of it.
    pub(crate) fn is_asked_again(&self, path: &Path, lines: &RangeInclusive<usize>) -> bool {
        let Some(last) = self.files.get(path).and_then(|file| file.last_read.as_ref()) else {
            return false;
        };
        let overlaps =
            |gap: &RangeInclusive<usize>| gap.start() <= lines.end() && lines.start() <= gap.end();
        last.step + 1 == self.step
            && last.lines.contains(lines.start())
            && last.lines.contains(lines.end())
            && last.gaps.iter().any(overlaps)
    }

    pub(crate) fn is_run_again(&self, command: &Command) -> bool {
        let compared = self.compared_at.get(&command.files.last_call);
        // After an edit, it is a new question.
        command.files.edits.is_empty() && compared.is_some_and(|step| step + 1 == self.step)
    }

    pub(crate) fn printed(&self) -> &Outputs {
        &self.printed
    }

    pub(crate) fn output_of(&self, command: &Command) -> Option<&str> {
        self.outputs.get(&command.files.last_call).map(String::as_str)
    }

    /// Whether the session has named this declaration, or has had a hit or a failure in it.
    pub(crate) fn is_of_interest(
        &self,
        path: &Path,
        name: &str,
        mut lines: RangeInclusive<usize>,
    ) -> bool {
        self.words.contains(name)
            || self.files.get(path).is_some_and(|file| lines.any(|line| file.marks.contains(&line)))
    }

    /// The files that the history speaks of, and whose paths end in `suffix`.
    pub(crate) fn files_ending_in<'a>(
        &'a self,
        suffix: &'a Path,
    ) -> impl Iterator<Item = &'a PathBuf> {
        self.files.keys().filter(move |path| path.ends_with(suffix))
    }
}
