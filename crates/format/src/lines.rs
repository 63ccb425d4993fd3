//! Texts as lists of lines, and where two such lists differ.

use std::ops::Range;

use crate::diff;

const WINDOW: usize = 8192;

/// Lines `old` of one text became lines `new` of the other. They count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// Each line with its ending.
pub fn split(text: &str) -> Vec<&str> {
    text.split_inclusive('\n').collect()
}

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub fn changes(old: &[&str], new: &[&str]) -> Vec<Change> {
    let (mut changes, mut next) = (Vec::new(), (0, 0));
    for at in diff::shared(old, new, WINDOW).into_iter().chain([(old.len(), new.len())]) {
        if at != next {
            changes.push(Change { old: next.0..at.0, new: next.1..at.1 });
        }
        next = (at.0 + 1, at.1 + 1);
    }
    changes
}
