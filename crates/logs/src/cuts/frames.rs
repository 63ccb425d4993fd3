//! Stack frames outside the project. The innermost stays if it is in a dependency: the fault was raised there.

use std::ops::Range;

use super::{Memory, cut};
use crate::shape::Shape;
use crate::text::fingerprint;
use crate::window::{Cut, Line};

/// How many of a dependency's frames stay in a trace that has none of the project's.
const WITHOUT_OWN_FRAMES: usize = 8;

/// `seen` holds the traces so far.
pub fn mark(lines: &mut [Line], seen: &mut Memory) {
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
            mark_trace(lines, std::mem::take(&mut trace), seen);
            index += 1;
        }
    }
}

fn mark_trace(lines: &mut [Line], mut frames: Vec<Range<usize>>, seen: &mut Memory) {
    let (Some(first), Some(last)) = (frames.first(), frames.last()) else { return };
    let whole = first.start..last.end;
    if is_python(&lines[whole.start]) {
        frames.reverse();
    }
    let is_own = |frame: &Range<usize>| lines[frame.start].shape == Shape::Frame;
    let (innermost, outermost) = (frames.iter().position(is_own), frames.iter().rposition(is_own));
    let repeats = repeated_frames(lines, &frames, seen);
    let is_repeat = repeats == frames.len();
    // A dump of threads has many that wait in one place, or for nothing of the project's.
    if let Some(thread) = lines[..whole.start].last().filter(|line| line.shape == Shape::Thread)
        && (is_repeat || (innermost.is_none() && !thread.text.contains("[running")))
    {
        let reason = if is_repeat { Cut::Repeats } else { Cut::Frames };
        return cut(&mut lines[whole.start - 1..whole.end], reason);
    }
    if let Some(depth @ 1..) = outermost
        && is_test_closure(&lines[frames[depth].start], &lines[frames[depth - 1].start])
    {
        cut(&mut lines[frames[depth].clone()], Cut::Frames);
    }
    let has_ends = !is_mid_trace(&lines[..whole.start]);
    // Without any of the project's, what looks like a dependency may be the project itself.
    let mut room = if innermost.is_some() || is_repeat { 0 } else { WITHOUT_OWN_FRAMES };
    for (depth, frame) in frames.into_iter().enumerate() {
        match lines[frame.start].shape {
            Shape::LibraryFrame if has_ends && (depth == 0 || room > 0) => {
                room = room.saturating_sub(1);
            }
            Shape::LibraryFrame | Shape::RuntimeFrame => cut(&mut lines[frame], Cut::Frames),
            _ if depth < repeats && ![innermost, outermost].contains(&Some(depth)) => {
                cut(&mut lines[frame], Cut::Repeats);
            }
            _ => {}
        }
    }
}

/// How many of the `frames`, from the innermost, an earlier trace had too.
fn repeated_frames(lines: &[Line], frames: &[Range<usize>], seen: &mut Memory) -> usize {
    let keys = frames.iter().scan(0, |key, frame| {
        *key =
            lines[frame.clone()].iter().fold(*key, |key, line| fingerprint((key, call_of(line))));
        Some(*key)
    });
    keys.filter(|&key| !seen.is_new(key)).count()
}

/// pytest sets a trace's first and last frames apart by a rule, and lists the others in short between.
fn is_mid_trace(above: &[Line]) -> bool {
    above.last().is_some_and(|line| line.body().starts_with("_ _ _ "))
}

/// Rust's harness calls each test through a closure of the same name.
fn is_test_closure(frame: &Line, called: &Line) -> bool {
    let name = frame.body().strip_suffix("::{{closure}}").and_then(|frame| frame.split_once(": "));
    name.is_some_and(|(_, name)| called.body().ends_with(name))
}

/// The frame without Go's arguments and the number of its thread.
fn call_of(frame: &Line) -> &str {
    let frame = frame.body();
    let marks = ["(0x", "({0x", " in goroutine "].into_iter().filter(|mark| frame.contains(mark));
    &frame[..marks.filter_map(|mark| frame.find(mark)).min().unwrap_or(frame.len())]
}

/// Python lists the innermost frame last.
fn is_python(frame: &Line) -> bool {
    frame.body().trim_start_matches(['|', ' ']).starts_with("File \"")
        || frame.body().contains(".py:")
}

/// How many of the lines `below` belong to the frame: Python's source, or the file in Rust and Go.
fn details(frame: &Line, below: &[Line]) -> usize {
    // An exception group draws a bar down the left.
    if frame.body().starts_with('|') {
        return below.iter().take_while(|line| line.body().starts_with("|     ")).count();
    }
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
