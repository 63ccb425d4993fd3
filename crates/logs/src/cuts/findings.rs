//! What a linter or a compiler quotes and explains under a finding, once it has shown a few of that kind.
//!
//! Every finding keeps its place and its message, and whatever it says that the first ones did not.

use foldhash::HashMap;

use super::Memory;
use crate::shape::Shape;
use crate::text::{fingerprint, has_place, wording_of};
use crate::window::{Cut, Line};

/// How many findings of one kind are shown whole.
const WHOLE: usize = 2;
const MAX_DETAILS: usize = 40;

pub fn mark(lines: &mut [Line]) {
    let heads: Vec<usize> = (0..lines.len()).filter(|&index| is_head(&lines[index..])).collect();
    let ends = heads.iter().skip(1).copied().chain([lines.len()]);
    let mut counts: HashMap<u64, usize> = HashMap::default();
    let mut explained = Memory::default();
    for (&start, end) in heads.iter().zip(ends) {
        let (head, below) = lines[start..end].split_first_mut().expect("it starts with its head");
        let details = details(head, below);
        if !details.iter().any(|line| line.shape == Shape::Pointer) {
            continue;
        }
        let kind = wording_of(after_place(head).unwrap_or(head.body()));
        let count = counts.entry(kind).or_default();
        *count += 1;
        // Going backwards, as a line of source stays if a label under it does.
        let mut is_labelled = false;
        for index in (0..details.len()).rev() {
            let line = &details[index];
            let is_source = is_source(&details[index..]);
            let is_new = explained.is_new(fingerprint((kind, line.body())));
            let stays = match line.shape {
                Shape::Place | Shape::Blank | Shape::Fail => true,
                _ if is_source => is_labelled,
                Shape::Pointer if !line.body().contains(char::is_alphanumeric) => false,
                // Under a compiler's error, a label holds its values.
                _ => is_new || head.shape == Shape::Error,
            };
            is_labelled = line.shape == Shape::Pointer && (stays || is_labelled);
            if !stays && *count > WHOLE {
                details[index].cut_as(Cut::Source);
            }
        }
    }
}

fn is_head(lines: &[Line]) -> bool {
    let line = &lines[0];
    let is_placed_below = lines.get(1).is_some_and(|next| next.shape == Shape::Place);
    let is_head = match line.shape {
        Shape::Error | Shape::Warning => true,
        Shape::Fail => is_placed_below,
        Shape::Text => is_placed_below || (line.indent() == 0 && after_place(line).is_some()),
        _ => false,
    };
    is_head && !line.in_failure
}

fn after_place(line: &Line) -> Option<&str> {
    line.body().split_once(' ').filter(|(first, _)| has_place(first)).map(|(_, rest)| rest)
}

/// The lines `below` a finding that belong to it.
fn details<'a>(head: &Line, below: &'a mut [Line]) -> &'a mut [Line] {
    let belongs = |&index: &usize| match below[index].shape {
        Shape::Source | Shape::Pointer | Shape::Place | Shape::Note => true,
        Shape::Blank | Shape::Filler => true,
        Shape::Text | Shape::Fail => {
            below[index].indent() > head.indent() || is_source(&below[index..])
        }
        _ => false,
    };
    let length = (0..below.len().min(MAX_DETAILS)).take_while(belongs).count();
    &mut below[..length]
}

/// Whether the first line is quoted from a file or a patch: it has a number, or is pointed at.
fn is_source(lines: &[Line]) -> bool {
    let is_pointed_at = lines.get(1).is_some_and(|next| next.shape == Shape::Pointer);
    lines[0].shape == Shape::Source || (lines[0].shape == Shape::Text && is_pointed_at)
}
