//! Failures whose details are word for word those of the one before, as when one fixture breaks them all.

use crate::shape::Shape;
use crate::window::{Cut, Line};

/// Shorter details are quicker to read again than to look up.
const MIN_BYTES: usize = 120;

pub fn mark(lines: &mut [Line]) {
    let is_head = |line: &Line| matches!(line.shape, Shape::Report | Shape::Failure | Shape::Fail);
    let mut earlier: &[Line] = &[];
    let mut repeated = Vec::new();
    let mut start = 0;
    for failure in lines.chunk_by(|_, next| !is_head(next)) {
        let details = if is_head(&failure[0]) { &failure[1..] } else { &[] };
        if details.iter().all(|line| line.in_failure)
            && said(details).eq(said(earlier))
            && said(details).map(str::len).sum::<usize>() >= MIN_BYTES
        {
            repeated.push(start + 1..start + failure.len());
        }
        (earlier, start) = (details, start + failure.len());
    }
    for details in repeated {
        lines[details].iter_mut().for_each(|line| line.cut = Some(Cut::SameDetails));
    }
}

fn said(details: &[Line]) -> impl Iterator<Item = &str> {
    details.iter().filter(|line| !line.is_blank()).map(Line::body)
}
