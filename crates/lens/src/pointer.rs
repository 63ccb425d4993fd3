//! Puts a pointer in place of each long stretch of lines that the model already has.

use std::fmt::Write;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use tack_shell::Lines;

use crate::Lens;
use crate::exchange::Command;
use crate::listing::{self, Gap, Line, is_telling};
use crate::quote::{Origin, Quote};
use crate::recall::{Sighting, recall};

/// How many lines may be shown at each end of a stretch, in search of a telling one.
const MAX_ANCHOR_LINES: usize = 3;
/// A shorter stretch is not worth the look back. Lower limits gain next to nothing in the replay.
const MIN_LINES: usize = 10;
const MIN_BYTES: usize = 350;

const UNCHANGED: &str = "are unchanged, see above";
const MOVED: &str = "are the same as lines ";
const PRINTED: &str = "are as a command printed them above";
const WRITTEN: &str = "are as you wrote them above";
pub const READ_AGAIN: &str = "; repeat the read to see them";
const RUN_AGAIN: &str = "; repeat this command to see them";
/// How many files of one command are looked for in its output.
pub const MAX_FILES: usize = 16;

/// The pointers for a read of `path`.
pub fn gaps(lens: &Lens, path: &Path, lines: &[Line]) -> Vec<Gap> {
    let texts: Vec<_> = lines.iter().map(|line| line.text).collect();
    let first = lines.first().map(|line| line.number);
    let sightings = lens.sight.recall(path, &texts, first);
    let gap = |(lines, sighting): (Range<usize>, Sighting)| Gap {
        predicate: predicate(&lines, sighting, first),
        lines,
    };
    stretches(&texts, &sightings).into_iter().map(gap).collect()
}

/// The output of a command that prints files, with pointers. `None` if it needs none.
pub fn in_output(lens: &Lens, command: &Command, output: &str) -> Option<String> {
    let mut pointers: Vec<(Range<usize>, String)> = Vec::new();
    for read in command.files.reads.iter().take(MAX_FILES) {
        if lens.sight.is_asked_again(&read.path, &asked(read)) {
            continue;
        }
        let line = |row| without_number(row, read.is_numbered).1;
        let texts: Vec<_> = output.lines().map(line).collect();
        let first = first_line(command);
        let mut sightings = match command.text_written_to(&read.path) {
            Some(text) => recall(&[Quote::written(text, None)], &texts, first),
            None => lens.sight.recall(&read.path, &texts, first),
        };
        pointers.iter().for_each(|(taken, _)| sightings[taken.clone()].fill(None));
        for (lines, sighting) in stretches(&texts, &sightings) {
            let name = lens.name(&read.path);
            let subject = match first {
                Some(first) => format!("lines {}-{}", first + lines.start, first + lines.end - 1),
                None => format!("{} lines", lines.len()),
            };
            let pointer = format!("{subject} of {name} {}", predicate(&lines, sighting, first));
            pointers.push((lines, pointer));
        }
    }
    replace_rows(output, pointers)
}

/// `output` with each pointer in place of its lines, which do not overlap. `None` if there is no pointer.
pub fn replace_rows(output: &str, mut pointers: Vec<(Range<usize>, String)>) -> Option<String> {
    if pointers.is_empty() {
        return None;
    }
    let rows: Vec<_> = output.split_inclusive('\n').collect();
    pointers.sort_by_key(|(lines, _)| lines.start);
    let mut out = String::new();
    let mut done = 0;
    for (index, (lines, pointer)) in pointers.iter().enumerate() {
        out.extend(rows[done..lines.start].iter().copied());
        let _ = writeln!(out, "[{pointer}{}]", if index == 0 { RUN_AGAIN } else { "" });
        done = lines.end;
    }
    out.extend(rows[done..].iter().copied());
    Some(out)
}

/// What a pointer in the history says that the model has.
pub enum Target {
    Listed(RangeInclusive<usize>),
    Printed,
    Written,
}

impl Target {
    /// `None` if `row` is no pointer.
    pub fn of(row: &str) -> Option<Self> {
        if !row.starts_with('[') || !row.ends_with(']') {
            None
        } else if row.contains(UNCHANGED) {
            listing::gap(row).map(|(lines, _)| Self::Listed(lines))
        } else if let Some((_, rest)) = row.split_once(MOVED) {
            listing::range(rest.split(' ').next()?).map(Self::Listed)
        } else if row.contains(PRINTED) {
            Some(Self::Printed)
        } else {
            row.contains(WRITTEN).then_some(Self::Written)
        }
    }

    /// Whether `quotes` can still hold it. The history is only ever cut from its start, or pruned.
    pub fn is_among(&self, quotes: &[Quote]) -> bool {
        let has = |origin| quotes.iter().any(|quote| quote.origin == origin);
        match self {
            Self::Listed(lines) => [lines.start(), lines.end()].into_iter().all(|number| {
                let mut listed = quotes.iter().filter(|quote| quote.origin == Origin::Listed);
                listed.any(|quote| {
                    quote.lines.binary_search_by_key(number, |line| line.number).is_ok()
                })
            }),
            Self::Printed => has(Origin::Printed) || has(Origin::Mixed),
            Self::Written => has(Origin::Written),
        }
    }
}

/// The lines that a command asks for, or all if that is not certain.
pub fn asked(read: &tack_shell::Read) -> RangeInclusive<usize> {
    match read.lines {
        Lines::Range { first, last } => first..=last.unwrap_or(usize::MAX),
        Lines::Last(_) | Lines::Unknown => 1..=usize::MAX,
    }
}

/// The number of the output's first line, if all of it is one stretch of one file.
pub fn first_line(command: &Command) -> Option<usize> {
    match &*command.files.reads {
        [read] if command.files.only_reads && !command.files.has_echo && !read.is_glob => {
            match read.lines {
                Lines::Range { first, .. } if first <= u32::MAX as usize => Some(first),
                _ => None,
            }
        }
        _ => None,
    }
}

/// A row of `nl` or `cat -n`, taken apart.
pub fn without_number(row: &str, is_numbered: bool) -> (Option<usize>, &str) {
    match row.split_once('\t').map(|(number, text)| (number.trim_start().parse(), text)) {
        Some((Ok(number), text)) if is_numbered => (Some(number), text),
        _ => (None, row),
    }
}

/// The stretches that are worth a pointer.
fn stretches(texts: &[&str], sightings: &[Option<Sighting>]) -> Vec<(Range<usize>, Sighting)> {
    let mut found = Vec::new();
    let mut end = 0;
    for run in sightings.chunk_by(|a, b| a == b) {
        let start = end;
        end += run.len();
        let Some(sighting) = run[0] else { continue };
        found.extend(between_anchors(texts, start..end).map(|inner| (inner, sighting)));
    }
    found
}

/// What is left of `run` when it keeps a line at both ends, by which it can be found above. `None` if too little.
pub fn between_anchors(texts: &[&str], run: Range<usize>) -> Option<Range<usize>> {
    let anchor = |ends: &mut dyn Iterator<Item = &&str>| {
        1 + ends.take(MAX_ANCHOR_LINES).position(|text| is_telling(text)).unwrap_or(0)
    };
    let head = anchor(&mut texts[run.clone()].iter());
    let tail = anchor(&mut texts[run.clone()].iter().rev());
    let inner = run.start + head..run.end.saturating_sub(tail);
    let bytes = || texts[inner.clone()].iter().map(|text| text.len() + 1).sum::<usize>();
    (inner.len() >= MIN_LINES && bytes() >= MIN_BYTES).then_some(inner)
}

fn predicate(lines: &Range<usize>, sighting: Sighting, first: Option<usize>) -> String {
    match sighting.origin {
        Origin::Listed if first == usize::try_from(sighting.offset).ok() => UNCHANGED.to_owned(),
        Origin::Listed => {
            let [from, to] =
                [lines.start, lines.end - 1].map(|index| index as i64 + sighting.offset);
            format!("{MOVED}{from}-{to} above")
        }
        Origin::Printed | Origin::Mixed => PRINTED.to_owned(),
        Origin::Written => WRITTEN.to_owned(),
    }
}
