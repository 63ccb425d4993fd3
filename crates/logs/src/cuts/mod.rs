//! Which lines of a window are left out. Each module knows one kind of noise, and no tool.

mod excerpts;
#[cfg(test)]
mod fixtures;
mod frames;
mod headings;
mod outline;
mod prints;
mod repeats;
mod roll_call;
mod tests_run;
mod warnings;

use crate::shape::Shape;
use crate::text::is_alarming;
use crate::window::{Cut, Line};
use crate::{Mode, Options, Subject};

/// In aggressive mode, unknown lines stay if they are this near to trouble or to the end.
const NEAR_TROUBLE: usize = 6;

/// What is remembered from one window to the next.
#[derive(Default)]
pub struct Cutter {
    pub has_failures: bool,
    warnings: warnings::Seen,
    repeats: repeats::Seen,
}

impl Cutter {
    pub fn mark(&mut self, lines: &mut [Line], options: &Options, is_end: bool) {
        self.has_failures |=
            options.failed_elsewhere || lines.iter().any(|line| line.shape.is_failure());
        outline::recognise(lines);
        for line in lines.iter_mut() {
            line.cut = match line.shape {
                Shape::Pass | Shape::Ok | Shape::Pause => Some(Cut::Tests),
                Shape::Progress | Shape::Filler => Some(Cut::Progress),
                Shape::Binary => Some(Cut::Binary),
                _ => None,
            };
        }
        let passing_output = tests_run::mark(lines);
        let Subject { prints_asked_for, is_focused, .. } = options.subject;
        if prints_asked_for || is_focused {
            passing_output.into_iter().flatten().for_each(|index| lines[index].cut = None);
        } else {
            prints::mark(lines, passing_output, options.mode);
            repeats::mark_series(lines);
            roll_call::mark(lines);
        }
        self.warnings.mark(lines, options, self.has_failures);
        frames::mark(lines);
        excerpts::mark(lines, options.mode);
        self.repeats.mark(lines, prints_asked_for);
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

fn cut(lines: &mut [Line], reason: Cut) {
    lines.iter_mut().for_each(|line| line.cut = line.cut.or(Some(reason)));
}

fn mark_calm_text(lines: &mut [Line]) {
    let is_trouble = |line: &Line| {
        line.cut.is_none()
            && (line.shape.is_failure() || line.in_failure || is_alarming(&line.text))
    };
    let trouble: Vec<bool> = lines.iter().map(is_trouble).collect();
    for index in 0..lines.len().saturating_sub(NEAR_TROUBLE) {
        let near = &trouble[index.saturating_sub(NEAR_TROUBLE)..=index + NEAR_TROUBLE];
        if lines[index].shape.is_print() && !near.contains(&true) {
            cut(&mut lines[index..=index], Cut::Other);
        }
    }
}
