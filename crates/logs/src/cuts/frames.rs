//! Stack frames outside the project. The innermost stays if it is in a dependency: the fault was raised there.

use std::ops::Range;

use foldhash::HashSet;

use super::cut;
use crate::shape::Shape;
use crate::text::fingerprint;
use crate::window::{Cut, Line};

/// How many of a dependency's frames stay in a trace that has none of the project's.
const WITHOUT_OWN_FRAMES: usize = 8;

const MAX_REMEMBERED: usize = 50_000;

/// The traces so far.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn mark(&mut self, lines: &mut [Line]) {
        // A function's name may not show whose it is, but the file under it does.
        for index in 1..lines.len() {
            let (function, file) = (&lines[index - 1], &lines[index]);
            if file.shape.is_frame()
                && matches!(function.shape, Shape::Text | Shape::Frame)
                && is_file_of(function, file)
            {
                lines[index - 1].shape = file.shape;
            }
        }
        let mut trace: Vec<Range<usize>> = Vec::new();
        let mut index = 0;
        while index <= lines.len() {
            if lines.get(index).is_some_and(|line| line.shape.is_frame()) {
                let end = index + 1 + details(&lines[index], &lines[index + 1..]);
                trace.push(index..end);
                index = end;
            } else {
                self.mark_trace(lines, std::mem::take(&mut trace));
                index += 1;
            }
        }
    }

    fn mark_trace(&mut self, lines: &mut [Line], mut frames: Vec<Range<usize>>) {
        let (Some(first), Some(last)) = (frames.first(), frames.last()) else { return };
        let whole = first.start..last.end;
        if is_python(&lines[whole.start]) {
            frames.reverse();
        }
        let is_own = |frame: &Range<usize>| lines[frame.start].shape == Shape::Frame;
        let (innermost, outermost) =
            (frames.iter().position(is_own), frames.iter().rposition(is_own));
        let is_repeat = !self.is_new(&lines[whole.clone()]);
        // A dump of threads has many that wait in one place.
        if is_repeat && whole.start > 0 && lines[whole.start - 1].shape == Shape::Thread {
            return cut(&mut lines[whole.start - 1..whole.end], Cut::Repeats);
        }
        // Without any of the project's, what looks like a dependency may be the project itself.
        let mut room = if innermost.is_some() || is_repeat { 0 } else { WITHOUT_OWN_FRAMES };
        for (depth, frame) in frames.into_iter().enumerate() {
            match lines[frame.start].shape {
                Shape::LibraryFrame if depth == 0 || room > 0 => room = room.saturating_sub(1),
                Shape::LibraryFrame | Shape::RuntimeFrame => cut(&mut lines[frame], Cut::Frames),
                _ if is_repeat && ![innermost, outermost].contains(&Some(depth)) => {
                    cut(&mut lines[frame], Cut::Repeats);
                }
                _ => {}
            }
        }
    }

    fn is_new(&mut self, trace: &[Line]) -> bool {
        // Addresses and a thread's number differ from one to the next.
        let key = trace.iter().fold(0, |key, line| {
            let cuts = ["(0x", "({0x", " in goroutine "].map(|mark| line.body().find(mark));
            fingerprint((
                key,
                &line.body()[..cuts.into_iter().flatten().min().unwrap_or(line.body().len())],
            ))
        });
        if self.0.len() < MAX_REMEMBERED { self.0.insert(key) } else { !self.0.contains(&key) }
    }
}

/// Python lists the innermost frame last.
fn is_python(frame: &Line) -> bool {
    frame.body().starts_with("File \"") || frame.body().contains(".py:")
}

/// How many of the lines `below` belong to the frame: Python's source, or the file in Rust and Go.
fn details(frame: &Line, below: &[Line]) -> usize {
    let mut under = below.iter().take_while(|line| line.indent() > frame.indent());
    if is_python(frame) {
        return under.take_while(|line| matches!(line.shape, Shape::Text | Shape::Pointer)).count();
    }
    usize::from(under.next().is_some_and(|line| is_file_of(frame, line)))
}

fn is_file_of(function: &Line, line: &Line) -> bool {
    let (name, file) = (function.body(), line.body());
    let is_rust = name.split_once(": ").is_some_and(|(number, _)| number.parse::<u32>().is_ok())
        && file.starts_with("at ");
    let is_go = (name.ends_with(')') || name.starts_with("created by "))
        && (file.contains(".go:") || file.contains(".s:"));
    line.indent() > function.indent() && (is_go || is_rust)
}
