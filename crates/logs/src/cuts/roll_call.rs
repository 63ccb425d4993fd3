//! A tool that we do not know may list its tests with no verdict that we can read. Its own totals give
//! the list away: there are as many lines of one form as it says that it ran tests.

use foldhash::HashMap;

use crate::shape::Shape;
use crate::text::{Totals, is_alarming};
use crate::window::{Cut, Line};

const MIN_TESTS: usize = 20;
/// The totals are among this many of the last lines.
const CLOSING_LINES: usize = 20;

pub fn mark(lines: &mut [Line]) {
    let closing = lines.iter().rev().filter(|line| !line.is_blank()).take(CLOSING_LINES);
    let totals = Totals::of(closing.filter(|line| !line.shape.is_pass()).map(Line::body));
    if totals.tests < MIN_TESTS || totals.failures * 4 > totals.tests {
        return;
    }
    let forms: Vec<_> = lines.iter().map(form_of).collect();
    let mut counts: HashMap<&str, usize> = HashMap::default();
    forms.iter().flatten().for_each(|form| *counts.entry(form).or_default() += 1);
    let Some((count, usual)) = counts.into_iter().map(|(form, count)| (count, form)).max() else {
        return;
    };
    if count.abs_diff(totals.tests) * 5 > totals.tests || is_alarming(usual) {
        return;
    }
    // Next to any other line, a test's name may be what that line is about.
    let listed: Vec<usize> = (0..lines.len()).filter(|&index| !lines[index].is_blank()).collect();
    for three in listed.windows(3) {
        if three.iter().all(|&index| forms[index].as_deref() == Some(usual)) {
            lines[three[1]].cut = Some(Cut::Tests);
        }
    }
}

/// What is left of a line that names a test, without that name, numbers or a progress bar.
fn form_of(line: &Line) -> Option<String> {
    let body = line.body();
    let is_about_a_test = || ["test", "Test", "TEST"].iter().any(|word| body.contains(word));
    if line.shape != Shape::Text || line.in_failure || line.cut.is_some() || !is_about_a_test() {
        return None;
    }
    let name = body.split_ascii_whitespace().max_by_key(|word| word.len())?;
    let (before, after) = body.split_once(name)?;
    let first_word = before.split(['(', '.', ':', ' ']).next()?;
    let is_telling =
        |c: &char| !c.is_ascii_digit() && !c.is_whitespace() && !('▀'..='▟').contains(c);
    Some(first_word.chars().chain([' ']).chain(after.chars().filter(is_telling)).collect())
}
