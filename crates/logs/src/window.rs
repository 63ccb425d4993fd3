//! The stretch of a log that is being judged. It is bounded, and a long run of noise takes one entry.

use std::collections::BTreeMap;

use crate::dialects;
use crate::lines::RawLine;
use crate::matcher::{Match, Matcher};
use crate::shape::Shape;
use crate::text::{fingerprint, is_alarming};
use crate::{Mode, Options};

const MAX_LINES: usize = 20_000;
const MAX_BYTES: usize = 3 << 20;
/// This many lines of a run keep their text, as a short run may not be worth cutting.
const SHORT_RUN: usize = 4;
/// A common row is believed once it has matched this often.
const MIN_COMMON_MATCHES: u64 = 3;

/// After this many passes, a report that nothing closed is over: another run has begun.
const MAX_PASSES_IN_A_REPORT: usize = 12;
const MAX_TASKS: usize = 1024;
const MAX_HABIT_INDENT: usize = 40;

/// A common row, and an indentation.
type Habit = ((u8, u8), usize);

/// Why a line is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cut {
    Tests,
    Progress,
    Prints,
    Warnings,
    Frames,
    Source,
    Repeats,
    SameDetails,
    Binary,
    Other,
}

#[derive(Debug)]
pub struct Line {
    /// The number of the last line that this entry stands for.
    pub number: u64,
    /// How many lines it stands for. `text` is the last of them.
    pub count: u64,
    pub text: String,
    pub shape: Shape,
    /// Whether it is among a failure's details.
    pub in_failure: bool,
    pub cut: Option<Cut>,
    found: Match,
}

impl Line {
    /// The text without prefixes or indentation.
    pub fn body(&self) -> &str {
        self.text[self.found.start..].trim_ascii_start()
    }

    pub fn indent(&self) -> usize {
        self.text.len() - self.found.start - self.body().len()
    }

    /// The tags that wrappers put before it.
    pub fn prefix(&self) -> &str {
        &self.text[..self.found.start]
    }

    /// What follows the part that its row matched.
    pub fn rest(&self) -> &str {
        &self.text[self.found.end..]
    }

    /// Whether only a row that tools share, and no dialect, gave it its shape.
    pub fn is_common(&self) -> bool {
        self.found.common_row.is_some()
    }

    fn habit(&self) -> Option<Habit> {
        // A word at the end of a line is weak evidence: it counts only in the column where it is usual.
        let starts_with_word = self.body().starts_with(char::is_alphanumeric);
        let indent = if starts_with_word { self.indent().min(MAX_HABIT_INDENT) } else { 0 };
        self.found.common_row.map(|row| (row, indent))
    }

    /// Whether it may speak of a fault, or its tag does.
    pub fn is_alarming(&self) -> bool {
        is_alarming(&self.text)
    }

    pub fn is_blank(&self) -> bool {
        self.shape == Shape::Blank
    }

    /// Leaves it out. The first reason stands.
    pub fn cut_as(&mut self, reason: Cut) {
        self.cut.get_or_insert(reason);
    }
}

/// Where one program's output has got to.
#[derive(Default)]
struct Task {
    /// The shape that opened the current section.
    section: Option<Shape>,
    /// Lines indented deeper than this are a failure's details.
    failure_indent: Option<usize>,
    passes_since_failure: usize,
}

impl Task {
    fn is_reporting(&self) -> bool {
        matches!(self.section, Some(Shape::Report | Shape::Assertion))
    }
}

pub struct Window {
    matcher: Matcher,
    lines: Vec<Line>,
    bytes: usize,
    next_number: u64,
    prints_asked_for: bool,
    is_raw: bool,
    /// By the name in their tag, as the lines of tasks that run at once are mixed.
    tasks: BTreeMap<u64, Task>,
    follows_partial: bool,
    common_matches: BTreeMap<Habit, u64>,
    /// How many lines in a row have had the last line's shape.
    run: usize,
    /// Whether tests announce their start, so that each verdict is needed by name.
    has_starts: bool,
}

impl Window {
    pub fn new(options: &Options) -> Self {
        Self {
            matcher: Matcher::new(),
            lines: Vec::new(),
            bytes: 0,
            next_number: options.lines_before + 1,
            prints_asked_for: options.subject.prints_asked_for,
            is_raw: options.mode == Mode::Raw,
            tasks: BTreeMap::new(),
            follows_partial: false,
            common_matches: BTreeMap::new(),
            run: 0,
            has_starts: false,
        }
    }

    pub fn is_full(&self) -> bool {
        self.lines.len() >= MAX_LINES || self.bytes >= MAX_BYTES
    }

    #[inline]
    pub fn push(&mut self, raw: RawLine) {
        let number = self.next_number;
        self.next_number += u64::from(!raw.is_partial);
        match self.lines.last_mut() {
            Some(last)
                if last.shape == Shape::Pass
                    && last.count > 1
                    && !self.has_starts
                    && !raw.is_partial
                    && dialects::is_plain_pass(raw.bytes) =>
            {
                // The text is left behind: these tools name a test that hangs or crashes themselves.
                last.text.clear();
                last.found = Match::of(Shape::Pass);
                (last.number, last.count) = (number, last.count + 1);
            }
            _ => self.read(raw, number),
        }
    }

    fn read(&mut self, raw: RawLine, number: u64) {
        if !self.is_raw {
            self.erase(raw.erases());
        }
        let previous = self.lines.last().map(|line| line.shape);
        let (text, found) = if raw.is_binary(previous == Some(Shape::Binary)) {
            (String::new(), Match::of(Shape::Binary))
        } else {
            let text = raw.text().into_owned();
            let found = if self.is_raw {
                Match::of(Shape::Text)
            } else if dialects::is_plain_pass(text.as_bytes()) {
                Match::of(Shape::Pass)
            } else {
                self.matcher.find(&text)
            };
            (text, found)
        };
        let shape = found.shape;
        let cut = (shape == Shape::Binary).then_some(Cut::Binary);
        let mut line = Line { number, count: 1, text, shape, in_failure: false, cut, found };
        if let Some(habit) = line.habit() {
            *self.common_matches.entry(habit).or_default() += 1;
        }
        self.place(&mut line);
        self.has_starts |= matches!(line.shape, Shape::Start | Shape::Open);

        let is_whole =
            !std::mem::replace(&mut self.follows_partial, raw.is_partial) && !raw.is_partial;
        self.run = if is_whole && previous == Some(line.shape) { self.run + 1 } else { 1 };
        if let Some(last) = self.lines.last_mut()
            && self.run > SHORT_RUN
            && matches!(line.shape, Shape::Pass | Shape::Progress | Shape::Binary | Shape::Blank)
            && last.indent() == line.indent()
            && !(line.shape == Shape::Pass && self.has_starts)
        {
            *last = Line { count: last.count + 1, ..line };
            return;
        }
        self.bytes += line.text.len();
        self.lines.push(line);
    }

    /// A live display draws over itself. A wrapped line makes `rows` too many, so trouble is spared.
    fn erase(&mut self, rows: usize) {
        for line in self.lines.iter_mut().rev().take(rows).take_while(|line| line.count == 1) {
            let is_trouble = line.shape.is_failure() || line.is_alarming();
            if line.shape == Shape::Summary
                || !(is_trouble || line.is_blank() || line.shape.is_pass())
            {
                line.shape = Shape::Filler;
            }
        }
    }

    /// Empties the window.
    pub fn take(&mut self) -> Vec<Line> {
        for line in &mut self.lines {
            let is_rare = |habit| self.common_matches[&habit] < MIN_COMMON_MATCHES;
            if matches!(line.shape, Shape::Pass | Shape::Progress)
                && line.count == 1
                && line.habit().is_some_and(is_rare)
            {
                line.shape = Shape::Text;
            }
        }
        (self.bytes, self.has_starts) = (0, false);
        std::mem::take(&mut self.lines)
    }

    /// Corrects the line's shape for where it stands: among a failure's details, noise may be a value.
    fn place(&mut self, line: &mut Line) {
        use Shape::*;

        // Levels, numbers and times name no task.
        let name = line.prefix().bytes().filter(u8::is_ascii_lowercase);
        let name = name.fold(0, |name, byte| fingerprint((name, byte)));
        let has_room = self.tasks.len() < MAX_TASKS || self.tasks.contains_key(&name);
        let task = self.tasks.entry(if has_room { name } else { 0 }).or_default();
        task.passes_since_failure += usize::from(line.shape == Pass);
        if line.shape.is_failure() {
            task.passes_since_failure = 0;
        } else if task.passes_since_failure > MAX_PASSES_IN_A_REPORT {
            task.section.take_if(|section| *section == Report);
        }
        if !line.is_blank() && task.failure_indent.is_some_and(|indent| line.indent() <= indent) {
            task.failure_indent = None;
        }
        let follows_message =
            matches!(line.shape, Start | Open | Pass | Fail | Failure | Advice | RuntimeFrame);
        if follows_message && !line.is_common() {
            task.section.take_if(|section| *section == Assertion);
        }
        match line.shape {
            Assertion => {
                task.section.get_or_insert(Assertion);
                line.shape = Text;
            }
            Report if task.section == Some(Passes) => line.shape = Console,
            Report | Passes | Warnings => task.section = Some(line.shape),
            // A failing test may print totals of its own.
            Summary if line.is_common() && task.is_reporting() => {}
            Section | Summary | OutlineEnd => task.section = None,
            Open | Text if task.section == Some(Warnings) && line.indent() == 0 => {
                line.shape = Context;
            }
            _ => {}
        }
        line.in_failure = task.is_reporting() || task.failure_indent.is_some();
        let may_be_a_print = self.prints_asked_for && line.is_common();
        match line.shape {
            Pass | Ok | Start | Open | Pause | Marks | Progress | Warning | Context | Console
                if line.in_failure =>
            {
                line.shape = Text;
            }
            Pass | Progress | Filler | Warning if may_be_a_print => line.shape = Text,
            Failure | Message if task.failure_indent.is_none() => {
                task.failure_indent = Some(line.indent());
            }
            _ => {}
        }
    }
}
