//! The text that the model reads. Every line of the original is either shown or inside a stated range.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Write};

use crate::window::{Cut, Line};

/// A stretch of fewer bytes than this is shown: its marker would save next to nothing.
const MIN_CUT_BYTES: usize = 32;
/// A cut of this many lines also says what most of it was.
const MIN_LABELLED_LINES: u64 = 12;

pub(crate) const HEADING_START: &str = "[shortened; each [… a-b] stands for those lines of ";
pub(crate) const HEADING_END: &str = "]\n";

/// The line above a shortened log. `original` says where the whole of it is.
pub fn heading(original: impl fmt::Display) -> String {
    format!("{HEADING_START}{original}{HEADING_END}")
}

/// Lines `first..=last`, and what is written for them.
struct Row {
    first: u64,
    last: u64,
    text: String,
}

impl Row {
    fn marker(first: u64, last: u64, label: Option<&str>) -> Self {
        let range = if first == last { first.to_string() } else { format!("{first}-{last}") };
        let label = label.map(|label| format!(": {label}")).unwrap_or_default();
        Self { first, last, text: format!("[… {range}{label}]") }
    }
}

/// Cut and blank lines in a row.
#[derive(Default)]
struct Gap {
    range: Option<(u64, u64)>,
    /// The lines themselves, while they are still too few to cut.
    small: Vec<Row>,
    bytes: usize,
    lines_by_reason: [u64; LABELS.len()],
}

/// In the order of [`Cut`].
const LABELS: [&str; 10] = [
    "tests",
    "progress",
    "prints",
    "warnings",
    "library frames",
    "source",
    "repeats",
    "same as for the failure above",
    "binary",
    "other output",
];

pub struct Renderer<W> {
    out: W,
    gap: Gap,
    /// With a limit on lines: how many more are written at once, and how many are held for the end.
    head_room: usize,
    tail_room: usize,
    tail: VecDeque<Row>,
    over_limit: Option<u64>,
    written: u64,
}

impl<W: Write> Renderer<W> {
    pub fn new(out: W, max_lines: Option<usize>) -> Self {
        // The heading takes one line.
        let rows = max_lines.map(|lines| lines.saturating_sub(1).max(1));
        let tail_room = rows.map_or(0, |rows| rows.div_ceil(3));
        let head_room = rows.map_or(usize::MAX, |rows| rows - tail_room);
        let (gap, tail) = Default::default();
        Self { out, gap, head_room, tail_room, tail, over_limit: None, written: 0 }
    }

    pub fn push(&mut self, line: Line) -> io::Result<()> {
        let Line { number, count, cut, .. } = line;
        let first = number + 1 - count;
        let reason = cut.filter(|_| !line.is_blank());
        // An entry for a run holds the text of its last line at most.
        let is_lost = count > 1 && line.text.is_empty();
        if cut.is_some() || line.is_blank() || is_lost {
            let is_whole = count == 1 && cut != Some(Cut::Binary);
            self.gap.add(first, number, reason, is_whole.then_some(line.text));
            return Ok(());
        }
        if count > 1 {
            self.gap.add(first, number - 1, None, None);
        }
        self.close_gap()?;
        self.row(Row { first: number, last: number, text: line.text })
    }

    /// Returns the number of bytes written.
    pub fn finish(mut self) -> io::Result<u64> {
        self.close_gap()?;
        if let Some(first) = self.over_limit
            && let Some(displaced) = self.tail.pop_front()
        {
            self.write(&Row::marker(first, displaced.last, Some("over the line limit")))?;
        }
        while let Some(row) = self.tail.pop_front() {
            self.write(&row)?;
        }
        Ok(self.written)
    }

    fn close_gap(&mut self) -> io::Result<()> {
        let Some((first, last)) = self.gap.range else { return Ok(()) };
        let gap = std::mem::take(&mut self.gap);
        if gap.bytes < MIN_CUT_BYTES {
            return gap.small.into_iter().try_for_each(|row| self.row(row));
        }
        // Whatever else was cut with them, a failure must not seem to have no details.
        if gap.lines_by_reason[Cut::SameDetails as usize] > 0 {
            return self.row(Row::marker(first, last, Some(LABELS[Cut::SameDetails as usize])));
        }
        let (lines, label) = gap.lines_by_reason.into_iter().zip(LABELS).max().unwrap_or_default();
        // Without their label, these would read as ordinary noise.
        let is = |cut: Cut| label == LABELS[cut as usize];
        let is_telling = lines > 1 && (is(Cut::Binary) || is(Cut::Repeats));
        let needs_label = lines >= MIN_LABELLED_LINES || is_telling;
        self.row(Row::marker(first, last, needs_label.then_some(label)))
    }

    fn row(&mut self, row: Row) -> io::Result<()> {
        if self.head_room > 0 {
            self.head_room -= 1;
            return self.write(&row);
        }
        self.tail.push_back(row);
        if self.tail.len() > self.tail_room
            && let Some(displaced) = self.tail.pop_front()
        {
            self.over_limit.get_or_insert(displaced.first);
        }
        Ok(())
    }

    fn write(&mut self, row: &Row) -> io::Result<()> {
        self.written += row.text.len() as u64 + 1;
        writeln!(self.out, "{}", row.text)
    }
}

impl Gap {
    fn add(&mut self, first: u64, last: u64, reason: Option<Cut>, text: Option<String>) {
        self.range = Some((self.range.map_or(first, |(first, _)| first), last));
        if let Some(reason) = reason {
            self.lines_by_reason[reason as usize] += last + 1 - first;
        }
        let bytes = text.as_ref().map_or(MIN_CUT_BYTES, |text| text.len() + 1);
        self.bytes = self.bytes.saturating_add(bytes);
        if let Some(text) = text.filter(|_| self.bytes < MIN_CUT_BYTES) {
            self.small.push(Row { first, last, text });
        }
    }
}
