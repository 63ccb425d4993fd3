//! What has been said already: advice, a cycle of lines, or a series that only counts.

use super::{Memory, cut};
use crate::shape::Shape;
use crate::text::{fingerprint, wording_of};
use crate::window::{Cut, Line};

/// The longest cycle that is looked for, such as the frames of a mutual recursion.
const MAX_PERIOD: usize = 6;
const MIN_REPEATS: usize = 3;
/// Among a failure's values, or prints that were asked for, lines may well be equal.
const MIN_REPEATS_OF_VALUES: usize = 20;
const MIN_SERIES: usize = 20;
/// How much of each end of a series stays.
const SERIES_ENDS: usize = 3;

/// Cuts advice and whole errors that are in `said`.
pub fn mark_said(lines: &mut [Line], said: &mut Memory) {
    // The packages of a workspace have files of one name. A heading or a tag tells them apart.
    let mut section = 0;
    for index in 0..lines.len() {
        let line = &lines[index];
        let (key, length) = match line.shape {
            _ if line.cut.is_some() => continue,
            Shape::Advice => (wording_of(line.body()), 1),
            Shape::Section => {
                section = fingerprint(line.body());
                continue;
            }
            Shape::Error => {
                let Some(error) = whole_error(&lines[index..]) else { continue };
                let first = fingerprint((section, line.prefix()));
                (error.iter().fold(first, |key, line| fingerprint((key, line.body()))), error.len())
            }
            _ => continue,
        };
        if !said.is_new(key) {
            cut(&mut lines[index..index + length], Cut::Repeats);
        }
    }
}

/// The error on the first line, if that names its file and only plain text goes with it.
///
/// MSBuild and Maven list those twice.
fn whole_error(lines: &[Line]) -> Option<&[Line]> {
    use Shape::*;

    let (head, below) = lines.split_first()?;
    let names_file = head.body().split(' ').take(2).any(|word| word.contains(['/', '\\']));
    let is_under = |line: &&Line| line.shape == Text && line.indent() > head.indent();
    let length = 1 + below.iter().take_while(is_under).count();
    let ends = |next: &Line| matches!(next.shape, Blank | Filler | Error | Warning | Summary);
    (names_file && !head.in_failure && lines.get(length).is_none_or(ends)).then(|| &lines[..length])
}

pub fn mark_cycles(lines: &mut [Line], prints_asked_for: bool) {
    (1..=MAX_PERIOD).for_each(|period| mark_cycles_of(lines, period, prints_asked_for));
}

fn mark_cycles_of(lines: &mut [Line], period: usize, prints_asked_for: bool) {
    let mut start = period;
    while start < lines.len() {
        // Two failures may read alike, and each of them counts.
        let repeats = |&index: &usize| {
            lines[index].text == lines[index - period].text && !lines[index].shape.is_failure()
        };
        let length = (start..lines.len()).take_while(repeats).count();
        let is_value =
            (prints_asked_for || lines[start].in_failure) && !lines[start].shape.is_frame();
        if length >= period * if is_value { MIN_REPEATS_OF_VALUES } else { MIN_REPEATS } {
            cut(&mut lines[start..start + length - length % period], Cut::Repeats);
        }
        start += length + 1;
    }
}

/// Cuts the middle of a long run of calm lines that differ only in their numbers.
pub fn mark_series(lines: &mut [Line]) {
    let is_calm = |line: &Line| match line.shape {
        Shape::Log => true,
        Shape::Text => {
            !line.in_failure && line.body().starts_with(|c: char| c.is_alphabetic() || c == '[')
        }
        _ => false,
    };
    let alike = |a: &Line, b: &Line| is_calm(a) && is_calm(b) && words(a).eq(words(b));
    let mut follows_failure = false;
    for series in lines.chunk_by_mut(alike) {
        // Straight under a failure, the numbers are its values.
        let is_values = follows_failure && series[0].shape == Shape::Text;
        follows_failure = series[0].shape.is_failure() || (follows_failure && series[0].is_blank());
        if series.len() < MIN_SERIES || is_values || series[0].is_alarming() {
            continue;
        }
        let steps: Vec<u64> =
            series.windows(2).map(|pair| changed_numbers(&pair[0], &pair[1])).collect();
        let often_changed = (0..u64::BITS)
            .map(|position| 1 << position)
            .filter(|bit| steps.iter().filter(|&step| step & bit != 0).count() * 10 > steps.len())
            .sum::<u64>();
        // A number that is nearly always the same, such as a status, matters where it is not.
        for index in SERIES_ENDS..series.len() - SERIES_ENDS {
            if steps[index - 1] & !often_changed == 0 {
                series[index].cut_as(Cut::Repeats);
            }
        }
    }
}

fn words(line: &Line) -> impl Iterator<Item = u8> {
    line.body().bytes().filter(|byte| !byte.is_ascii_digit())
}

/// One bit for each number that differs between two lines of a series.
fn changed_numbers(a: &Line, b: &Line) -> u64 {
    fn numbers(line: &Line) -> impl Iterator<Item = &str> {
        line.body().split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
    }
    let pairs = numbers(a).zip(numbers(b)).zip(0..u64::BITS);
    pairs.map(|((a, b), position)| u64::from(a != b) << position).sum()
}
