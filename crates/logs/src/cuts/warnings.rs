//! Warnings. Beside real failures one of each kind is enough; when they alone fail a run, all are named.

use foldhash::HashMap;

use super::cut;
use crate::shape::Shape;
use crate::text::{is_alarming, wording_of};
use crate::window::{Cut, Line};
use crate::{Mode, Options};

/// Bounds the memory of kinds. A warning of any further kind counts as new.
const MAX_KINDS: usize = 10_000;
/// How many warnings of one kind are named when the run passed.
const NAMED_IN_A_PASSING_RUN: usize = 5;

/// After this many kinds a warning is only named or, beside failures, left out.
const FIRST_KINDS: usize = 8;

/// How many warnings of each kind there have been.
#[derive(Default)]
pub struct Kinds(HashMap<u64, usize>);

impl Kinds {
    /// Counts the warning, and returns how many of its kind came before.
    fn count(&mut self, message: &str) -> usize {
        let flag = message.rfind("[-W").map(|at| &message[at..]);
        let kind = wording_of(flag.unwrap_or(message));
        if self.0.len() >= MAX_KINDS && !self.0.contains_key(&kind) {
            return 0;
        }
        let count = self.0.entry(kind).or_default();
        *count += 1;
        *count - 1
    }
}

pub fn mark(lines: &mut [Line], kinds: &mut Kinds, options: &Options, has_failures: bool) {
    let has_failures = has_failures || lines.windows(2).any(is_placed_error);
    // How many of each kind are shown whole, and how many at least by their first line.
    let (whole, named) = match (options.mode, has_failures) {
        (Mode::Aggressive, true) => (0, 0),
        (_, true) => (0, 1),
        (_, false) if options.exit != Some(0) || options.subject.is_lint => (1, usize::MAX),
        (Mode::Aggressive, false) => (0, 1),
        (_, false) => (1, NAMED_IN_A_PASSING_RUN),
    };
    for head in 0..lines.len() {
        if lines[head].shape != Shape::Warning || lines[head].cut.is_some() {
            continue;
        }
        let context = lines[..head].iter().rev().take_while(|line| line.shape == Shape::Context);
        let (start, end) = (head - context.count(), end_of_warning(lines, head));
        let earlier = kinds.count(lines[head].rest());
        let is_late = kinds.0.len() > FIRST_KINDS;
        if earlier >= named || (is_late && has_failures) {
            cut(&mut lines[start..end], Cut::Warnings);
        } else if earlier >= whole || is_late {
            let has_place = head + 1 < end && lines[head + 1].shape == Shape::Place;
            cut(&mut lines[start..head], Cut::Warnings);
            cut(&mut lines[head + 1 + usize::from(has_place)..end], Cut::Warnings);
        } else if start < head {
            cut(&mut lines[start + 1..head], Cut::Warnings);
        }
    }
}

fn is_placed_error(pair: &[Line]) -> bool {
    pair[1].shape == Shape::Place && pair[0].body().starts_with("error")
}

fn end_of_warning(lines: &[Line], head: usize) -> usize {
    let belongs = |&index: &usize| {
        let line = &lines[index];
        let is_pointed_at = lines.get(index + 1).is_some_and(|next| next.shape == Shape::Pointer);
        match line.shape {
            Shape::Note | Shape::Place | Shape::Source | Shape::Pointer | Shape::Filler => true,
            Shape::Progress => line.body() == "...",
            Shape::Text => {
                let is_under = line.indent() > lines[head].indent();
                let follows_pointer = lines[head..index]
                    .iter()
                    .rev()
                    .take(8)
                    .any(|line| line.shape == Shape::Pointer);
                // Python quotes the line that warned.
                let is_quoted = index == head + 1 && lines[head].text.contains("Warning: ");
                is_pointed_at
                    || (is_under && (follows_pointer || is_quoted || !is_alarming(line.body())))
            }
            _ => false,
        }
    };
    head + 1 + (head + 1..lines.len()).take_while(belongs).count()
}
