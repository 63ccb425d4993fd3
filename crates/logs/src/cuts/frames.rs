//! Stack frames outside the project. The innermost stays if it is in a dependency: the fault was raised there.

use std::ops::Range;

use super::cut;
use crate::shape::Shape;
use crate::window::{Cut, Line};

/// How many of a dependency's frames stay in a trace that has none of the project's.
const WITHOUT_OWN_FRAMES: usize = 8;

pub fn mark(lines: &mut [Line]) {
    let mut trace: Vec<Range<usize>> = Vec::new();
    let mut index = 0;
    while index <= lines.len() {
        if lines.get(index).is_some_and(|line| line.shape.is_frame()) {
            let end = index + 1 + details(&lines[index], &lines[index + 1..]);
            trace.push(index..end);
            index = end;
        } else {
            mark_trace(lines, std::mem::take(&mut trace));
            index += 1;
        }
    }
}

fn mark_trace(lines: &mut [Line], mut frames: Vec<Range<usize>>) {
    if frames.first().is_some_and(|frame| is_python(&lines[frame.start])) {
        frames.reverse();
    }
    // Without any, what looks like a dependency may be the project itself.
    let has_own = frames.iter().any(|frame| lines[frame.start].shape == Shape::Frame);
    let mut room = if has_own { 0 } else { WITHOUT_OWN_FRAMES };
    for (depth, frame) in frames.into_iter().enumerate() {
        match lines[frame.start].shape {
            Shape::LibraryFrame if depth == 0 || room > 0 => room = room.saturating_sub(1),
            Shape::LibraryFrame | Shape::RuntimeFrame => cut(&mut lines[frame], Cut::Frames),
            _ => {}
        }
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
    let is_numbered = frame.body().starts_with(|c: char| c.is_ascii_digit());
    let is_file = |line: &Line| {
        (is_numbered && line.body().starts_with("at "))
            || line.body().contains(".go:")
            || line.body().contains(".s:")
    };
    usize::from(under.next().is_some_and(is_file))
}
