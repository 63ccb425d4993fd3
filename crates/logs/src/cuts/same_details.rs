//! Failures whose details have been given word for word: one fixture broke them all, or the tool lists them twice.

use std::ops::Range;

use super::Memory;
use crate::shape::Shape;
use crate::text::fingerprint;
use crate::window::{Cut, Line};

/// Shorter details are quicker to read again than to look up.
const MIN_BYTES: usize = 120;

/// `said` holds the failures so far.
pub fn mark(lines: &mut [Line], said: &mut Memory) {
    let mut earlier: &[Line] = &[];
    let mut repeated: Vec<(Range<usize>, Cut)> = Vec::new();
    let mut start = 0;
    for failure in lines.chunk_by(|_, next| !is_head(next)) {
        let details = details(failure);
        if text(details).map(str::len).sum::<usize>() >= MIN_BYTES {
            let key = text(&failure[..=details.len()]).fold(0, |key, row| fingerprint((key, row)));
            let range = start + 1..start + 1 + details.len();
            if !said.is_new(key) {
                repeated.push((range, Cut::Repeats));
            } else if text(details).eq(text(earlier)) {
                repeated.push((range, Cut::SameDetails));
            }
        }
        (earlier, start) = (details, start + failure.len());
    }
    for (details, reason) in repeated {
        lines[details].iter_mut().for_each(|line| line.cut = Some(reason));
    }
}

fn is_head(line: &Line) -> bool {
    matches!(line.shape, Shape::Report | Shape::Failure | Shape::Fail)
}

/// What is indented under the failure's first line or, if nothing is, the rest of its report.
fn details(failure: &[Line]) -> &[Line] {
    let Some((head, below)) = failure.split_first().filter(|(head, _)| is_head(head)) else {
        return &[];
    };
    let is_under = |line: &Line| line.indent() > head.indent() && line.prefix() == head.prefix();
    let is_indented = head.shape != Shape::Report
        && below.iter().find(|line| !line.is_blank()).is_some_and(is_under);
    let belongs = |line: &&Line| match is_indented {
        true => line.is_blank() || (is_under(line) && !line.shape.is_pass()),
        false => line.in_failure,
    };
    &below[..below.iter().take_while(belongs).count()]
}

fn text(lines: &[Line]) -> impl Iterator<Item = &str> {
    lines.iter().filter(|line| !line.is_blank()).map(Line::body)
}
