//! Answers a request: one file, one symbol, or the map of some files and directories.

use std::path::{Path, PathBuf};

use serde::Serialize;
use tack_text::file::{self, ReadError};
use tack_text::{Cancel, budget, words};

use crate::limits::{MAP_BUDGET, MAX_ENTRIES, MAX_FILE_BYTES, MAX_MAPPED_BYTES, MIN_BUDGET};
use crate::symbol::{self, Match};
use crate::walk::{self, Entry, Listing};
use crate::{Docs, Error, Focus, Language, Outline, Source, map, render, threads};

/// A file whose lines are this long on average is minified, and would crowd a map.
const MINIFIED_LINE_BYTES: usize = 1000;

/// What to show, and how much of it.
#[derive(Clone, Debug)]
pub struct View {
    /// Of files that are named outright. In a directory, it picks the files of that language.
    pub language: Option<Language>,
    pub max_depth: usize,
    pub docs: Docs,
    pub symbol: Option<String>,
    /// Without it a directory has [`MAP_BUDGET`], and files have no budget.
    pub max_bytes: Option<usize>,
    pub focus: Focus,
    pub cancel: Cancel,
}

impl Default for View {
    fn default() -> Self {
        Self {
            language: None,
            max_depth: 3,
            docs: Docs::Summary,
            symbol: None,
            max_bytes: None,
            focus: Focus::default(),
            cancel: Cancel::default(),
        }
    }
}

#[derive(Default)]
pub struct Answer {
    pub text: String,
    /// The size of the files whose declarations `text` stands for.
    pub source_bytes: usize,
    /// What `text` was made from, before any budget.
    pub files: Vec<FileOutline>,
    pub matches: Vec<Match>,
    /// The line of `text` that names the files of a directory that were passed over.
    pub passed_over: String,
    /// Why a file that was named outright is missing from it.
    pub failures: Vec<Error>,
}

#[derive(Serialize)]
pub struct FileOutline {
    pub path: String,
    #[serde(flatten)]
    pub outline: Outline,
}

/// What became of one file.
enum Reading {
    Outline(FileOutline, usize),
    Matches(Vec<Match>, usize),
    /// It is in a directory, and this is why it is not in the map.
    Skipped(&'static str),
}

impl View {
    /// One file that has been read already. `path` is where it is, if it may be in focus.
    pub fn source(&self, source: &Source, path: Option<&Path>) -> Result<Answer, Error> {
        self.check()?;
        let is_focused = self.symbol.is_none() && path.is_some_and(|path| self.focus.holds(path));
        if is_focused && source.text.len() as u64 <= MAX_MAPPED_BYTES {
            return Ok(Answer { text: whole(source), ..Answer::default() });
        }
        let mut answer = Answer::default();
        answer.take(self.read(source, true)?);
        let note = if is_focused {
            "[In focus, but too large to return whole. Read it in ranges.]\n"
        } else {
            ""
        };
        self.write(&mut answer, self.max_bytes.unwrap_or(usize::MAX), "", note);
        Ok(answer)
    }

    /// Files and directories on the local disk, each with the name to show for it.
    pub fn paths(&self, paths: &[(PathBuf, String)]) -> Result<Answer, Error> {
        self.check()?;
        let (mut entries, mut notes) = (Vec::new(), Vec::new());
        let mut max_bytes = self.max_bytes.unwrap_or(usize::MAX);
        for (path, name) in paths {
            if path.is_dir() {
                max_bytes = self.max_bytes.unwrap_or(MAP_BUDGET);
                let listing = walk::list(path, name, &self.cancel)?;
                notes.extend(listing_notes(&listing, self.symbol.is_none()));
                let is_wanted = |it: &Entry| {
                    self.language.is_none_or(|wanted| {
                        Language::of_path(&it.name).is_some_and(|it| it.is_kin(wanted))
                    })
                };
                entries.extend(
                    listing.sources.into_iter().filter(is_wanted).map(|entry| (entry, false)),
                );
            } else {
                entries.push((Entry { path: path.clone(), name: name.clone() }, true));
            }
        }
        let focused = self.take_focused(&mut entries, max_bytes / 2, &mut notes);
        let names = || entries.iter().map(|(entry, _)| entry.name.as_str());
        let is_crowded = self.symbol.is_none()
            && entries.iter().all(|(_, is_named)| !is_named)
            && !map::has_room(names(), max_bytes);
        if is_crowded {
            let note = note(&notes, max_bytes);
            let tree =
                map::tree(&names().collect::<Vec<_>>(), max_bytes - focused.len() - note.len());
            return Ok(Answer { text: focused + &tree + &note, ..Answer::default() });
        }

        let readings =
            threads::map(&entries, |(entry, is_named)| self.read_entry(entry, *is_named))?;
        self.cancel.check()?;
        let mut answer = Answer::default();
        for ((entry, _), reading) in entries.iter().zip(readings) {
            match reading {
                Ok(Reading::Skipped(reason)) => notes.push(format!("{} ({reason})", entry.name)),
                Ok(reading) => answer.take(reading),
                Err(error) => answer.failures.push(error.at(&entry.name)),
            }
        }
        if let Some(symbol) = &self.symbol
            && answer.matches.is_empty()
            && answer.failures.is_empty()
        {
            return Err(symbol::not_found(symbol, None));
        }
        if !answer.matches.is_empty() {
            answer.failures.retain(|it| !matches!(it, Error::At { cause, .. } if matches!(**cause, Error::NoSymbol { .. })));
        }
        let empty = if entries.is_empty() && focused.is_empty() {
            "[No source files here that are not hidden or ignored.]\n"
        } else {
            ""
        };
        let passed_over = note(&notes, max_bytes);
        self.write(&mut answer, max_bytes, &(focused + empty), &passed_over);
        answer.passed_over = passed_over;
        Ok(answer)
    }

    fn check(&self) -> Result<(), Error> {
        match (self.max_depth, self.max_bytes) {
            (0, _) => Err(Error::NoDepth),
            (_, Some(..MIN_BUDGET)) => Err(Error::TinyBudget),
            _ => Ok(self.cancel.check()?),
        }
    }

    /// Takes the focused files out of `entries` while they fit in `room`, and gives them whole.
    fn take_focused(
        &self,
        entries: &mut Vec<(Entry, bool)>,
        room: usize,
        notes: &mut Vec<String>,
    ) -> String {
        let mut text = String::new();
        let mut too_large = 0;
        entries.retain(|(entry, _)| {
            if self.symbol.is_some() || !self.focus.holds(&entry.path) {
                return true;
            }
            let bytes = file::read(&entry.path, (room - text.len()) as u64).ok();
            let shown = bytes
                .and_then(|bytes| Some(whole(&Source::decode(&entry.name, &bytes).ok()?) + "\n"));
            let shown = shown.filter(|shown| text.len() + shown.len() <= room);
            too_large += usize::from(shown.is_none());
            text.extend(shown.as_deref());
            shown.is_none()
        });
        if too_large > 0 {
            notes.push(format!(
                "the bodies of {} (ask for each alone)",
                words::count(too_large, "focused file")
            ));
        }
        text
    }

    fn read_entry(&self, entry: &Entry, is_named: bool) -> Result<Reading, Error> {
        self.cancel.check()?;
        if is_named {
            return self.read(
                &Source::decode(&entry.name, &file::read(&entry.path, MAX_FILE_BYTES)?)?,
                true,
            );
        }
        let bytes = match file::read(&entry.path, MAX_MAPPED_BYTES) {
            Ok(bytes) => bytes,
            Err(ReadError::TooLarge { .. }) => return Ok(Reading::Skipped("large")),
            Err(_) => return Ok(Reading::Skipped("unreadable")),
        };
        let Ok(source) = Source::decode(&entry.name, &bytes) else {
            return Ok(Reading::Skipped("binary"));
        };
        if bytes.len() > MINIFIED_LINE_BYTES * (source.text.matches('\n').count() + 4) {
            return Ok(Reading::Skipped("minified"));
        }
        let name = self.symbol.as_deref().and_then(|symbol| symbol::segments(symbol).next_back());
        let ignores_case = Language::of_path(&entry.name) == Some(Language::Sql);
        if !ignores_case && name.is_some_and(|name| !source.text.contains(name)) {
            return Ok(Reading::Matches(Vec::new(), 0));
        }
        Ok(self.read(&source, false).unwrap_or(Reading::Skipped("past the limits")))
    }

    fn read(&self, source: &Source, is_named: bool) -> Result<Reading, Error> {
        let outline =
            source.outline(self.language.filter(|_| is_named), self.docs, &self.cancel)?;
        let Some(symbol) = &self.symbol else {
            return Ok(Reading::Outline(
                FileOutline { path: source.name.to_owned(), outline },
                source.text.len(),
            ));
        };
        match symbol::find(source.name, &source.text, &outline, symbol) {
            matches if !matches.is_empty() => Ok(Reading::Matches(matches, source.text.len())),
            _ if is_named => Err(symbol::not_found(symbol, Some(&outline))),
            none => Ok(Reading::Matches(none, 0)),
        }
    }

    fn write(&self, answer: &mut Answer, max_bytes: usize, before: &str, after: &str) {
        let room = max_bytes - before.len() - after.len();
        answer.text = match self.symbol {
            Some(_) => symbol::show(&answer.matches, room),
            None => map::fit(&answer.files, self.max_depth, room),
        };
        answer.text.insert_str(0, before);
        answer.text.push_str(after);
    }
}

impl Answer {
    fn take(&mut self, reading: Reading) {
        match reading {
            Reading::Outline(file, bytes) => {
                self.files.push(file);
                self.source_bytes += bytes;
            }
            Reading::Matches(matches, bytes) => {
                self.matches.extend(matches);
                self.source_bytes += bytes;
            }
            Reading::Skipped(_) => {}
        }
    }
}

fn whole(source: &Source) -> String {
    let lines = words::count(source.text.lines().count(), "line");
    let ending = if source.text.ends_with('\n') { "" } else { "\n" };
    format!("{} ({lines}; in focus, so whole)\n{}{ending}", render::path(source.name), source.text)
}

fn listing_notes(listing: &Listing, with_others: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if listing.is_partial {
        notes.push(format!("all past the first {MAX_ENTRIES} entries (name a smaller directory)"));
    }
    if listing.unreadable > 0 {
        notes.push(format!("{} (unreadable)", words::count(listing.unreadable, "path")));
    }
    let mut others: Vec<_> = listing.others.iter().collect();
    others.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    if with_others && !others.is_empty() {
        let total = words::count(listing.others.values().sum(), "other file");
        let kinds: Vec<_> =
            others.iter().take(6).map(|(extension, _)| extension.as_str()).collect();
        notes.push(format!("{total} such as {}", kinds.join(" ")));
    }
    notes
}

/// Takes at most a quarter of the budget.
fn note(notes: &[String], max_bytes: usize) -> String {
    if notes.is_empty() {
        return String::new();
    }
    let list = render::path(&notes.join("; "));
    format!("[Not outlined: {}]\n", budget::clip(&list, (max_bytes / 4 - 20).min(1000)))
}
