//! Pairs each test's start with its verdict. A start with no verdict stays: that test hung or crashed.

use std::ops::Range;

use foldhash::HashMap;

use crate::shape::Shape;
use crate::text::test_name;
use crate::window::{Cut, Line};

/// Cuts what only announces a test, and returns each stretch in which a passing test printed.
pub fn mark(lines: &mut [Line]) -> Vec<Range<usize>> {
    let mut output = Vec::new();
    for (start, passed) in finished_starts(lines) {
        let mut end = start + 1 + output_of(&lines[start], &lines[start + 1..]);
        let printed = lines[start + 1..end].iter().any(|line| !line.is_blank());
        let ends_in_ok = lines.get(end).is_some_and(|line| line.shape == Shape::Ok);
        if passed && (printed || (ends_in_ok && lines[start].shape == Shape::Open)) {
            end += usize::from(ends_in_ok);
            output.push(start..end);
        } else if !printed {
            lines[start].cut = Some(Cut::Tests);
        }
    }
    for index in repeated_announcements(lines).into_iter().flatten() {
        lines[index].cut = Some(Cut::Tests);
    }
    // Marks are all that is known of the failures until the tool reports them.
    let reported = lines.iter().rposition(|line| line.shape == Shape::Summary).unwrap_or(0);
    for line in lines[..reported].iter_mut().filter(|line| line.shape == Shape::Marks) {
        line.cut = Some(Cut::Tests);
    }
    output
}

/// How many of the lines `below` a start its test wrote.
fn output_of(start: &Line, below: &[Line]) -> usize {
    // ctest tags each line with its test's number.
    let tag = below.iter().find(|line| !line.is_blank()).map(|line| line.prefix().trim_end());
    let tag = tag
        .filter(|tag| start.prefix().is_empty() && tag.starts_with(|c: char| c.is_ascii_digit()));
    let is_output = |line: &&Line| match tag {
        Some(tag) => line.is_blank() || line.prefix().trim_end() == tag,
        None => {
            line.shape.is_print()
                || line.shape.is_frame()
                || matches!(line.shape, Shape::Blank | Shape::Filler)
        }
    };
    below.iter().take_while(is_output).count()
}

/// The index of each start whose test ended or paused, and whether it passed.
fn finished_starts(lines: &[Line]) -> Vec<(usize, bool)> {
    let mut finished = Vec::new();
    let mut running: HashMap<&str, Vec<usize>> = HashMap::default();
    let mut open = None;
    for (index, line) in lines.iter().enumerate() {
        let passed = line.shape.is_pass();
        match line.shape {
            Shape::Start => running.entry(line.rest()).or_default().push(index),
            Shape::Open => {
                open = Some(index);
                // With several workers, the verdict is a line of its own that names the test.
                running.entry(without_started(line.body())).or_default().push(index);
            }
            Shape::Pause if index > 0 && lines[index - 1].shape == Shape::Start => {
                running.remove(lines[index - 1].rest());
                finished.push((index - 1, false));
            }
            Shape::Pass | Shape::Ok | Shape::Fail | Shape::Failure if !running.is_empty() => {
                let named = names_in(line).find_map(|name| running.remove(name));
                let follows = |start: &usize| {
                    line.shape == Shape::Ok || (passed && line.is_common() && start + 1 == index)
                };
                let unnamed = open.take().filter(follows).filter(|_| named.is_none());
                if let Some(start) = unnamed {
                    running.remove(lines[start].body());
                }
                finished.extend(
                    named.into_iter().flatten().chain(unnamed).map(|start| (start, passed)),
                );
            }
            // Another program may use the same names.
            Shape::Summary if !line.is_common() && line.prefix().is_empty() => {
                running.clear();
                open = None;
            }
            _ => {}
        }
    }
    finished.sort_unstable();
    finished
}

fn without_started(text: &str) -> &str {
    text.strip_suffix(" started").or(text.strip_suffix(" STARTED")).unwrap_or(text)
}

/// What a verdict may call its test: a title, or one of its words.
fn names_in(line: &Line) -> impl Iterator<Item = &str> {
    let body = line.body();
    let after_number = body.split_once(" - ").map(|(_, title)| title);
    let words = body.split_ascii_whitespace().map(|word| word.trim_end_matches(','));
    let before_verdict = body.rsplit_once(' ').map(|(title, _)| title);
    after_number
        .into_iter()
        .chain(before_verdict)
        .chain(words)
        .chain(std::iter::once_with(|| test_name(body)))
}

/// Failures that are only named, among other verdicts, and that the tool names again later.
fn repeated_announcements(lines: &[Line]) -> Vec<Range<usize>> {
    // vitest puts the first line of the message under the name.
    let is_preview = |line: &Line| line.body().starts_with("→ ");
    let mut later: HashMap<&str, usize> = HashMap::default();
    let mut repeated = Vec::new();
    for (index, line) in lines.iter().enumerate().rev().filter(|(_, line)| line.shape.is_failure())
    {
        let end = index + 1 + usize::from(lines.get(index + 1).is_some_and(is_preview));
        let is_pass = |line: &Line| line.shape.is_pass();
        let is_among_passes = line.shape == Shape::Fail
            && lines.get(end).is_some_and(is_pass)
            && lines[..index]
                .last()
                .is_some_and(|previous| is_pass(previous) || is_preview(previous));
        let reports = later.entry(test_name(line.body())).or_default();
        if !is_among_passes {
            *reports += 1;
        } else if *reports > 0 {
            *reports -= 1;
            repeated.push(index..end);
        }
    }
    repeated
}
