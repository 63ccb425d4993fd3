//! Quoted source. The line that failed stays; its neighbours can be read in the file.

use super::cut;
use crate::Mode;
use crate::shape::Shape;
use crate::window::{Cut, Line};

pub fn mark(lines: &mut [Line], mode: Mode) {
    let is_quoted = |line: &Line| matches!(line.shape, Shape::Source | Shape::Pointer);
    for excerpt in lines.chunk_by_mut(|a, b| is_quoted(a) && is_quoted(b)) {
        mark_excerpt(excerpt, mode);
    }
    mark_listings(lines);
}

/// pytest lists a whole function, down to the statement that failed.
fn mark_listings(lines: &mut [Line]) {
    for index in 0..lines.len() {
        if lines[index].shape != Shape::Statement || !lines[index].in_failure {
            continue;
        }
        // A diff may mark a line in the same way, but no error or place follows it.
        let is_source = |line: &&Line| line.is_blank() || line.text.starts_with(' ');
        let next = lines[index + 1..].iter().find(|line| !is_source(line));
        if next.is_some_and(|line| line.text.starts_with("E ") || line.text.contains(".py:")) {
            let is_listing = |line: &&Line| line.is_blank() || line.text.starts_with("    ");
            let start = index - lines[..index].iter().rev().take_while(is_listing).count();
            cut(&mut lines[start..index], Cut::Source);
        }
    }
}

fn mark_excerpt(excerpt: &mut [Line], mode: Mode) {
    let points = |line: &Line| line.shape == Shape::Pointer && line.body() != "|";
    let is_marked = excerpt.iter().any(|line| line.body().starts_with(['>', '❯']));
    // Without a mark or a pointer it may be a table among a failure's values.
    if !is_marked && !excerpt.iter().any(points) {
        return;
    }

    let keeps_carets = mode != Mode::Aggressive && !is_marked;
    for index in 0..excerpt.len() {
        let line = &excerpt[index];
        let is_needed = if line.shape == Shape::Pointer {
            let has_label = line.body().contains(char::is_alphanumeric);
            has_label || (keeps_carets && points(line) && line.body().starts_with('|'))
        } else {
            let after_number =
                line.body().trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
            let is_neighbour =
                after_number.starts_with(['|', '│', '┃']) && !after_number.starts_with("| /");
            !is_neighbour || excerpt.get(index + 1).is_some_and(points)
        };
        if !is_needed {
            excerpt[index].cut_as(Cut::Source);
        }
    }
}
