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
        } else if !printed && !heads_details(&lines[start..], passed) {
            lines[start].cut = Some(Cut::Tests);
        }
    }
    // Marks are all that is known of the failures until the tool reports them.
    let reported = lines.iter().rposition(|line| line.shape == Shape::Summary).unwrap_or(0);
    for line in lines[..reported].iter_mut().filter(|line| line.shape == Shape::Marks) {
        line.cut = Some(Cut::Tests);
    }
    output
}

/// Whether a failure that does not name the test follows its start.
fn heads_details(lines: &[Line], passed: bool) -> bool {
    let [start, next, ..] = lines else { return false };
    // Tests that run at once mix their starts and verdicts.
    let is_anothers = passed && next.shape == Shape::Fail && !next.is_common();
    next.shape.is_failure() && !is_anothers && !next.text.contains(name_of(start))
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
    let mut started = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match line.shape {
            Shape::Start | Shape::Open => {
                running.entry(name_of(line)).or_default().push(index);
                started.push(index);
            }
            Shape::Pause if index > 0 && lines[index - 1].shape == Shape::Start => {
                running.remove(name_of(&lines[index - 1]));
                finished.push((index - 1, false));
            }
            Shape::Pass | Shape::Ok | Shape::Fail | Shape::Failure if !running.is_empty() => {
                while started
                    .pop_if(|start| !running.contains_key(name_of(&lines[*start])))
                    .is_some()
                {}
                let latest =
                    started.last().filter(|&&start| ends(line, &lines[start], start + 1 == index));
                let mut names = names_in(line).chain(latest.map(|&start| name_of(&lines[start])));
                let starts = names.find_map(|name| running.remove(name)).unwrap_or_default();
                // A start that another verdict has passed by cannot claim a nameless one.
                if starts.is_empty() {
                    started.pop_if(|start| lines[*start].shape == Shape::Open);
                }
                finished.extend(starts.into_iter().map(|start| (start, line.shape.is_pass())));
            }
            // Another program may use the same names.
            Shape::Summary if !line.is_common() && line.prefix().is_empty() => running.clear(),
            _ => {}
        }
    }
    finished.sort_unstable();
    finished
}

fn name_of(start: &Line) -> &str {
    if start.shape == Shape::Start {
        return start.rest();
    }
    let body = start.body();
    body.rfind(" started").or(body.rfind(" STARTED")).map_or(body, |end| &body[..end])
}

/// Whether `verdict` is that of the latest test to start, though it does not simply name it.
fn ends(verdict: &Line, start: &Line, is_next: bool) -> bool {
    let name = name_of(start);
    let quotes_name = verdict.body().split_once(name).is_some_and(|(before, after)| {
        !name.is_empty() && (before.is_empty() || before.ends_with(' ')) && after.starts_with(' ')
    });
    // unittest gives the verdict after the first line of a test's documentation.
    let is_nameless = verdict.shape == Shape::Ok
        || (is_next && verdict.shape == Shape::Pass && verdict.is_common());
    quotes_name || (start.shape == Shape::Open && is_nameless)
}

/// What a verdict may call its test: a title, or one of its words.
fn names_in(line: &Line) -> impl Iterator<Item = &str> {
    let body = line.body();
    let after_number = body.split_once(" - ").map(|(_, title)| title);
    let words = body.split_ascii_whitespace().map(|word| word.trim_end_matches(','));
    after_number.into_iter().chain(words).chain(std::iter::once_with(|| test_name(body)))
}
