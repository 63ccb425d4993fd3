//! Stack frames outside the project. The innermost stays if it is in a dependency: the fault was raised there.

use super::cut;
use crate::shape::Shape;
use crate::window::{Cut, Line};

pub fn mark(lines: &mut [Line]) {
    let mut index = 0;
    let mut follows_frame = false;
    while index < lines.len() {
        let frame = &lines[index];
        if !frame.shape.is_frame() {
            (index, follows_frame) = (index + 1, false);
            continue;
        }
        let end = index + 1 + details(frame, &lines[index + 1..]);
        let is_innermost = if is_python(frame) {
            lines.get(end).is_none_or(|next| !next.shape.is_frame())
        } else {
            !follows_frame
        };
        if frame.shape == Shape::RuntimeFrame
            || (frame.shape == Shape::LibraryFrame && !is_innermost)
        {
            cut(&mut lines[index..end], Cut::Frames);
        }
        (index, follows_frame) = (end, true);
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
