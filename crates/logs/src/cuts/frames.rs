//! Stack frames outside the project. The innermost stays if it is in a dependency: the fault was raised there.

use super::{cut, end_of_indented};
use crate::shape::Shape;
use crate::window::{Cut, Line};

pub fn mark(lines: &mut [Line]) {
    let mut index = 0;
    let mut follows_frame = false;
    while index < lines.len() {
        let shape = lines[index].shape;
        if !shape.is_frame() {
            (index, follows_frame) = (index + 1, false);
            continue;
        }
        // Under a frame comes its source line or its file.
        let is_detail = |line: &&Line| !line.shape.is_failure();
        let nearby = &lines[index..lines.len().min(index + 3)];
        let details = nearby[1..end_of_indented(nearby, 0)].iter().take_while(is_detail).count();
        let end = index + 1 + details;
        let innermost_is_last =
            lines[index].body().starts_with("File ") || lines[index].body().contains(": in ");
        let is_innermost = if innermost_is_last {
            lines.get(end).is_none_or(|next| !next.shape.is_frame())
        } else {
            !follows_frame
        };
        if shape == Shape::RuntimeFrame || (shape == Shape::LibraryFrame && !is_innermost) {
            cut(&mut lines[index..end], Cut::Frames);
        }
        (index, follows_frame) = (end, true);
    }
}
