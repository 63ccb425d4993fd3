//! Some of a file's text, as one message of the history shows it.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::quality::FixedState;

use crate::listing::{self, Line};

/// How the model came to see a quote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// With its lines' numbers.
    Listed,
    /// A command printed it, without numbers.
    Printed,
    /// A command printed it among other things, which are part of the quote.
    Mixed,
    /// The model wrote it.
    Written,
}

pub struct Quote {
    pub origin: Origin,
    pub lines: Vec<QuotedLine>,
    /// Whether `number` is the line's number in the file, or only its place in the quote.
    pub is_placed: bool,
    /// What an edit put these lines in place of.
    pub replaced: String,
}

#[derive(Clone, Copy)]
pub struct QuotedLine {
    pub hash: u64,
    pub number: usize,
    /// It is telling, and is in the quote only once.
    pub is_landmark: bool,
}

impl Quote {
    pub fn listed(lines: &[Line]) -> Self {
        let mut counts = HashMap::<u64, usize>::default();
        let quoted = |line: &Line| {
            let hash = hash(line.text);
            *counts.entry(hash).or_default() += 1;
            QuotedLine { hash, number: line.number, is_landmark: listing::is_telling(line.text) }
        };
        let mut lines: Vec<_> = lines.iter().map(quoted).collect();
        lines.iter_mut().for_each(|line| line.is_landmark &= counts[&line.hash] == 1);
        Self { origin: Origin::Listed, lines, is_placed: true, replaced: String::new() }
    }

    pub fn written(text: &str, first: Option<usize>) -> Self {
        Self::unnumbered(Origin::Written, text.lines(), first)
    }

    /// `first` is the number of its first line in the file, if that is known.
    pub fn unnumbered<'a>(
        origin: Origin,
        texts: impl Iterator<Item = &'a str>,
        first: Option<usize>,
    ) -> Self {
        let start = first.unwrap_or(1);
        let line = |(index, text)| Line { number: start.saturating_add(index), text };
        let lines: Vec<_> = texts.enumerate().map(line).collect();
        Self { origin, is_placed: first.is_some(), ..Self::listed(&lines) }
    }
}

pub fn hash(text: &str) -> u64 {
    FixedState::default().hash_one(text)
}
