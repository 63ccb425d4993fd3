//! What has been said already: advice, a cycle of lines, or a series that only counts.

use std::collections::HashSet;

use super::cut;
use crate::shape::Shape;
use crate::text::{fingerprint, is_alarming, wording_of};
use crate::window::{Cut, Line};

const MAX_REMEMBERED: usize = 50_000;
/// The longest cycle that is looked for, such as the frames of a mutual recursion.
const MAX_PERIOD: usize = 6;
const MIN_REPEATS: usize = 3;
/// Among a failure's values, lines may well be equal.
const MIN_REPEATS_IN_FAILURE: usize = 20;
const MIN_SERIES: usize = 20;
/// How much of each end of a series stays.
const SERIES_ENDS: usize = 3;

#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn mark(&mut self, lines: &mut [Line]) {
        for index in 0..lines.len() {
            let line = &lines[index];
            let stands_alone = || {
                lines.get(index + 1).is_none_or(|next| {
                    next.is_blank() || next.shape == Shape::Error || next.shape == Shape::Summary
                })
            };
            let said = match line.shape {
                _ if line.cut.is_some() => continue,
                Shape::Advice => wording_of(line.body()),
                // MSBuild and Maven list each error twice. An eslint row does not name its file.
                Shape::Error
                    if line.body().contains(['/', '\\'])
                        && !line.body().starts_with(|c: char| c.is_ascii_digit())
                        && !line.in_failure
                        && stands_alone() =>
                {
                    fingerprint(line.body())
                }
                _ => continue,
            };
            if self.0.contains(&said) {
                lines[index].cut = Some(Cut::Repeats);
            } else if self.0.len() < MAX_REMEMBERED {
                self.0.insert(said);
            }
        }
        (1..=MAX_PERIOD).for_each(|period| mark_cycles(lines, period));
    }
}

fn mark_cycles(lines: &mut [Line], period: usize) {
    let mut start = period;
    while start < lines.len() {
        let repeats = |&index: &usize| lines[index].text == lines[index - period].text;
        let length = (start..lines.len()).take_while(repeats).count();
        let is_value = lines[start].in_failure && !lines[start].shape.is_frame();
        if length >= period * if is_value { MIN_REPEATS_IN_FAILURE } else { MIN_REPEATS } {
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
    for series in lines.chunk_by_mut(alike).filter(|series| series.len() >= MIN_SERIES) {
        if is_alarming(series[0].body()) {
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
                cut(&mut series[index..=index], Cut::Repeats);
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
