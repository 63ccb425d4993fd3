//! Which lines of a window are left out. Each module knows one kind of noise, and no tool.

mod announcements;
mod drafts;
mod excerpts;
#[cfg(test)]
mod fixtures;
mod frames;
mod headings;
mod outline;
mod prints;
mod repeats;
mod roll_call;
mod steps;
mod tests_run;
mod warnings;

use crate::shape::Shape;
use crate::text::Totals;
use crate::window::{Cut, Line};
use crate::{Mode, Options, Subject};
use roll_call::Roll;

/// In aggressive mode, unknown lines stay if they are this near to trouble or to the end.
const NEAR_TROUBLE: usize = 6;

/// What is remembered from one window to the next.
#[derive(Default)]
pub struct Cutter {
    pub has_failures: bool,
    warnings: warnings::Seen,
    repeats: repeats::Seen,
    traces: frames::Seen,
}

impl Cutter {
    pub fn mark(&mut self, lines: &mut [Line], options: &Options, is_end: bool) {
        self.has_failures |=
            options.failed_elsewhere || lines.iter().any(|line| line.shape.is_failure());
        drafts::recognise(lines);
        outline::recognise(lines);
        let totals = totals(lines);
        let Subject { prints_asked_for, is_focused, .. } = options.subject;
        let roll = (!prints_asked_for).then(|| Roll::recognise(lines, &totals));
        for line in lines.iter_mut() {
            line.cut = match line.shape {
                Shape::Pass | Shape::Ok | Shape::Pause => Some(Cut::Tests),
                Shape::Progress | Shape::Filler => Some(Cut::Progress),
                Shape::Binary => Some(Cut::Binary),
                _ => None,
            };
        }
        let passing_output = tests_run::mark(lines);
        if prints_asked_for || is_focused {
            passing_output.into_iter().flatten().for_each(|index| lines[index].cut = None);
        } else {
            // If the tool counts failures that we did not find, any unknown line may be one.
            let found = lines.iter().filter(|line| line.shape.is_failure()).count();
            let has_failed = options.exit.is_some_and(|status| status != 0);
            let has_unread_failures = found < totals.failures || (has_failed && !self.has_failures);
            prints::mark(lines, passing_output, options.mode, has_unread_failures);
            prints::mark_logging(lines);
            repeats::mark_series(lines);
            roll.iter().for_each(|roll| roll.mark(lines));
        }
        self.warnings.mark(lines, options, self.has_failures);
        if !prints_asked_for && !is_focused {
            steps::mark(lines);
        }
        self.traces.mark(lines);
        excerpts::mark(lines, options.mode);
        self.repeats.mark(lines, prints_asked_for);
        announcements::mark(lines);
        headings::mark(lines);
        if !prints_asked_for {
            headings::mark_titles(lines);
        }
        if options.mode == Mode::Aggressive && !prints_asked_for {
            mark_calm_text(lines);
        }
        // If the run hung or crashed, this is how far it got.
        if is_end
            && let Some(last) = lines.iter_mut().rfind(|line| !line.is_blank())
            && matches!(last.shape, Shape::Pass | Shape::Progress)
        {
            last.cut = None;
        }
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
    lines.iter_mut().for_each(|line| line.cut = line.cut.or(Some(reason)));
}

fn mark_calm_text(lines: &mut [Line]) {
    let is_trouble = |line: &Line| {
        line.cut.is_none() && (line.shape.is_failure() || line.in_failure || line.is_alarming())
    };
    let trouble: Vec<bool> = lines.iter().map(is_trouble).collect();
    for index in 0..lines.len().saturating_sub(NEAR_TROUBLE) {
        let near = &trouble[index.saturating_sub(NEAR_TROUBLE)..=index + NEAR_TROUBLE];
        if lines[index].shape.is_print() && !near.contains(&true) {
            cut(&mut lines[index..=index], Cut::Other);
        }
    }
}
