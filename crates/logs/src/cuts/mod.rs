//! Which lines of a window are left out. Each module knows one kind of noise, and no tool.

mod announcements;
mod drafts;
mod excerpts;
mod findings;
#[cfg(test)]
mod fixtures;
mod frames;
mod headings;
mod outline;
mod prints;
mod records;
mod repeats;
mod roll_call;
mod same_details;
mod steps;
mod system_headers;
mod template;
mod tests_run;
mod verdict_column;
mod warnings;

use foldhash::HashSet;

use crate::shape::Shape;
use crate::text::Totals;
use crate::window::{Cut, Line};
use crate::{Mode, Options};
use roll_call::Roll;

/// In aggressive mode, unknown lines stay if they are this near to trouble or to the end.
const NEAR_TROUBLE: usize = 6;

const MAX_REMEMBERED: usize = 50_000;

/// What is remembered from one window to the next.
#[derive(Default)]
pub struct Cutter {
    pub has_failures: bool,
    warnings: warnings::Kinds,
    said: Memory,
    traces: Memory,
}

impl Cutter {
    pub fn mark(&mut self, lines: &mut [Line], options: &Options, is_end: bool) {
        self.has_failures |=
            options.failed_elsewhere || lines.iter().any(|line| line.shape.is_failure());
        let prints_asked_for = options.subject.prints_asked_for;
        let keeps_prints = prints_asked_for || options.subject.is_focused;

        drafts::recognise(lines);
        outline::recognise(lines);
        let totals = totals(lines);
        let roll = if prints_asked_for { Roll::default() } else { Roll::recognise(lines, &totals) };

        lines.iter_mut().for_each(|line| line.cut = plain_noise(line.shape));
        let passing_output = tests_run::mark(lines);
        if keeps_prints {
            passing_output.into_iter().flatten().for_each(|index| lines[index].cut = None);
        } else {
            let has_unread_failures = self.has_unread_failures(lines, &totals, options);
            prints::mark(lines, passing_output, options.mode, has_unread_failures);
            prints::mark_logging(lines);
            repeats::mark_series(lines);
            roll.mark(lines);
        }
        warnings::mark(lines, &mut self.warnings, options, self.has_failures);
        if !keeps_prints {
            steps::mark(lines);
        }
        frames::mark(lines, &mut self.traces);
        system_headers::mark(lines);
        excerpts::mark(lines, options.mode);
        findings::mark(lines);
        repeats::mark_said(lines, &mut self.said);
        repeats::mark_cycles(lines, prints_asked_for);
        same_details::mark(lines, &mut self.said);
        announcements::mark(lines);
        headings::mark(lines);
        if !prints_asked_for {
            headings::mark_titles(lines);
        }
        if options.mode == Mode::Aggressive && !prints_asked_for {
            mark_calm_text(lines);
        }
        if is_end {
            keep_last_step(lines);
        }
    }

    /// Whether the totals or the exit status tell of failures that no row found. Any line may then be one.
    fn has_unread_failures(&self, lines: &[Line], totals: &Totals, options: &Options) -> bool {
        let found = lines.iter().filter(|line| line.shape.is_failure()).count();
        let has_failed = options.exit.is_some_and(|status| status != 0);
        found < totals.failures || (has_failed && !self.has_failures)
    }
}

/// The fingerprints of what has been shown, up to a limit.
#[derive(Default)]
struct Memory(HashSet<u64>);

impl Memory {
    fn is_new(&mut self, key: u64) -> bool {
        if self.0.len() < MAX_REMEMBERED { self.0.insert(key) } else { !self.0.contains(&key) }
    }
}

fn plain_noise(shape: Shape) -> Option<Cut> {
    match shape {
        Shape::Pass | Shape::Ok | Shape::Pause => Some(Cut::Tests),
        Shape::Progress | Shape::Filler => Some(Cut::Progress),
        Shape::Binary => Some(Cut::Binary),
        _ => None,
    }
}

/// If the run hung or crashed, this shows how far it got.
fn keep_last_step(lines: &mut [Line]) {
    if let Some(last) = lines.iter_mut().rfind(|line| !line.is_blank())
        && matches!(last.shape, Shape::Pass | Shape::Progress)
    {
        last.cut = None;
    }
}

/// How many of the lines list tests in a way that only the log itself shows. Passes get their shape.
pub fn count_listed_tests(lines: &mut [Line]) -> usize {
    Roll::recognise(lines, &totals(lines)).len()
}

fn totals(lines: &[Line]) -> Totals {
    let said = lines.iter().rev().filter(|line| !line.is_blank() && !line.shape.is_pass());
    let summary = said.clone().find(|line| line.shape == Shape::Summary);
    let closing = said.take(Totals::CLOSING_LINES).filter(|line| !line.shape.is_failure());
    Totals::of(closing.chain(summary).map(Line::body))
}

fn cut(lines: &mut [Line], reason: Cut) {
    lines.iter_mut().for_each(|line| line.cut_as(reason));
}

fn mark_calm_text(lines: &mut [Line]) {
    let is_trouble = |line: &Line| {
        line.cut.is_none() && (line.shape.is_failure() || line.in_failure || line.is_alarming())
    };
    let trouble: Vec<bool> = lines.iter().map(is_trouble).collect();
    for index in 0..lines.len().saturating_sub(NEAR_TROUBLE) {
        let near = &trouble[index.saturating_sub(NEAR_TROUBLE)..=index + NEAR_TROUBLE];
        if lines[index].shape.is_print() && !near.contains(&true) {
            lines[index].cut_as(Cut::Other);
        }
    }
}
