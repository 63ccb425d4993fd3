//! What passing tests printed. Chatter is cut, but a line unlike the rest may be someone's debugging.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::cut;
use crate::Mode;
use crate::shape::Shape;
use crate::text::{format_of, is_logged, test_name};
use crate::window::{Cut, Line};

/// A format that is printed this often is chatter.
const CHATTER: usize = 4;
/// How many unusual prints are kept, of those that no failing test is known to have made.
const UNUSUAL_LINES: usize = 30;

const LAST_LOGGED: usize = 10;

/// `passing` holds the stretches that lie between a test's start and its pass.
pub fn mark(lines: &mut [Line], passing: Vec<Range<usize>>, mode: Mode, has_unread_failures: bool) {
    let (blocks, mut strays) = (console_blocks(lines), strays(lines));
    if has_unread_failures {
        strays.retain(|&index| lines[index].shape == Shape::Log || is_logged(lines[index].body()));
    }
    if passing.is_empty() && blocks.is_empty() && strays.is_empty() {
        return;
    }
    let mut counts: HashMap<u64, usize> = HashMap::default();
    let formats: Vec<_> = lines.iter().map(|line| printed(line).map(format_of)).collect();
    formats.iter().flatten().for_each(|&format| *counts.entry(format).or_default() += 1);
    let logged: Vec<_> = lines.iter().map(|line| printed(line).is_some_and(is_logged)).collect();
    let logs_a_lot = logged.iter().filter(|&&is_logged| is_logged).count() >= CHATTER;
    let is_chatter = |index: usize| {
        (logs_a_lot && logged[index])
            || formats[index].is_some_and(|format| counts[&format] >= CHATTER)
    };

    let mut room = if mode == Mode::Aggressive { 0 } else { UNUSUAL_LINES };
    let mut shown = HashSet::default();
    // One line stands for a format that is printed often, unless a logger wrote it.
    let mut stays = |index: usize| {
        let is_wanted = !is_chatter(index) || (!logged[index] && shown.insert(formats[index]));
        let stays = formats[index].is_some() && is_wanted && room > 0;
        room -= usize::from(stays);
        stays
    };
    for index in passing.into_iter().flatten().filter(|&index| !stays(index)) {
        cut(&mut lines[index..=index], Cut::Prints);
    }
    for block in blocks {
        if !block.clone().find(|&index| formats[index].is_some()).is_some_and(&mut stays) {
            cut(&mut lines[block], Cut::Prints);
        }
    }
    // Nothing says whose these are, so a sample stays: of each format, or of a logger's calm lines.
    let mut sampled = HashSet::default();
    let strays: Vec<_> = strays.into_iter().filter(|&index| lines[index].cut.is_none()).collect();
    for index in strays {
        let is_calm = logged[index] && !lines[index].body().starts_with("ERROR");
        if is_chatter(index) && !sampled.insert(formats[index].filter(|_| !is_calm)) {
            lines[index].cut = Some(Cut::Prints);
        }
    }
}

/// Of a long run of a logger's lines, the warnings stay, and the last: those led to whatever comes next.
pub fn mark_logging(lines: &mut [Line]) {
    let is_log = |line: &Line| line.shape == Shape::Log && !line.in_failure;
    for run in lines.chunk_by_mut(|a, b| is_log(a) && is_log(b)) {
        let early = run.len().saturating_sub(LAST_LOGGED);
        for line in &mut run[..early] {
            if line.cut.is_none() && !line.text.contains("WARN") && !line.is_alarming() {
                line.cut = Some(Cut::Prints);
            }
        }
    }
}

fn printed(line: &Line) -> Option<&str> {
    match line.shape {
        Shape::Message => Some(line.rest()),
        Shape::Text | Shape::Log => Some(line.body()),
        // What the test printed first shares the line with its name.
        Shape::Open => {
            let separators = [" ... ", " = ", " "].into_iter();
            separators
                .filter_map(|separator| line.body().split_once(separator))
                .map(|(_, text)| text)
                .next()
        }
        _ => None,
    }
}

/// Each console heading with its text, unless it names a test that failed.
fn console_blocks(lines: &[Line]) -> Vec<Range<usize>> {
    let failures = lines.iter().filter(|line| line.shape.is_failure());
    let failed: HashSet<_> =
        failures.map(|line| test_name(line.body().trim_end_matches(" FAILED"))).collect();
    let headings = lines.iter().enumerate().filter(|(_, line)| line.shape == Shape::Console);
    headings
        .filter(|(_, line)| {
            let title = line.body().split(" STANDARD_").next().unwrap_or_default();
            !failed.contains(test_name(title))
        })
        .map(|(head, heading)| {
            let below = &lines[head + 1..];
            let is_indented = below.first().is_some_and(|line| line.indent() > heading.indent());
            let belongs = |line: &&Line| match line.shape {
                Shape::Blank => is_indented,
                shape if shape.is_print() || shape.is_frame() || shape == Shape::Filler => {
                    !is_indented || line.indent() > heading.indent()
                }
                _ => false,
            };
            head..head + 1 + below.iter().take_while(belongs).count()
        })
        .collect()
}

/// Lines that a pass follows, and that are neither a failure's details nor alarming.
fn strays(lines: &[Line]) -> Vec<usize> {
    let (mut strays, mut waiting) = (Vec::new(), Vec::new());
    let mut follows_failure = false;
    for (index, line) in lines.iter().enumerate() {
        match line.shape {
            _ if line.in_failure => {}
            Shape::Pass | Shape::Ok | Shape::Marks | Shape::Progress => {
                if line.shape != Shape::Progress || line.body().starts_with('.') {
                    strays.append(&mut waiting);
                }
                follows_failure = false;
            }
            Shape::Log => waiting.push(index),
            Shape::Text if !follows_failure => {
                let body = line.body();
                if body.contains(|c: char| c.is_ascii_digit()) && !line.is_alarming() {
                    waiting.push(index);
                }
            }
            shape if shape.is_failure() || shape == Shape::Summary => {
                waiting.clear();
                follows_failure = true;
            }
            _ => {}
        }
    }
    strays
}
