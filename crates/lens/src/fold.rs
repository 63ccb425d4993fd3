//! Leaves the bodies of functions, and their comments after the first line, out of a long read, except those that the session has shown interest in.

use std::ops::Range;
use std::path::Path;

use tack_syntax::{Declaration, Kind};

use crate::listing::{Gap, Line};
use crate::{Sight, excerpt, source};

/// A shorter body or comment is hardly longer than its marker.
const MIN_FOLDED_LINES: usize = 3;

pub const READ_AGAIN: &str = "; read a range, or repeat the read, to see folded lines";

/// `lines` are a file from its start.
pub fn gaps(sight: &Sight, path: &Path, lines: &[Line]) -> Vec<Gap> {
    let text = lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
    let Some(outline) = source::outline(path, &text) else { return Vec::new() };
    let mut gaps = Vec::new();
    let mut done = 0;
    for (index, it) in outline.declarations.iter().enumerate() {
        let has_members =
            outline.declarations.get(index + 1).is_some_and(|next| next.level > it.level);
        let has_body = it.kind == Kind::Function || (it.kind == Kind::Statement && !has_members);
        if !has_body || it.start_line <= done || it.end_line > lines.len() {
            continue;
        }
        let before = lines[done..it.start_line - 1].iter().rev();
        let comment = before.take_while(|line| excerpt::is_comment(line.text)).count();
        done = it.end_line;
        // Whoever reads a file that is mostly one function, such as a component, is after that function.
        let is_the_file = (it.end_line - it.start_line) * 2 > lines.len();
        if is_the_file
            || sight.is_of_interest(path, excerpt::own_name(it), it.start_line..=it.end_line)
        {
            continue;
        }
        let comment = it.start_line - 1 - comment..it.start_line - 1;
        for lines in [after_summary(comment, lines), signature_end(it, lines)..it.end_line] {
            if lines.len() >= MIN_FOLDED_LINES {
                gaps.push(Gap { lines, predicate: "folded".to_owned() });
            }
        }
    }
    gaps
}

/// A comment's lines after the first that has words, since `/**` alone says nothing.
fn after_summary(mut comment: Range<usize>, lines: &[Line]) -> Range<usize> {
    comment.find(|index| lines[*index].text.contains(char::is_alphanumeric));
    comment
}

/// The last line of the signature: the first, from the name on, at which its parentheses are closed. A call
/// such as `test('x', () => {` ends where its block opens.
fn signature_end(declaration: &Declaration, lines: &[Line]) -> usize {
    let name = excerpt::own_name(declaration);
    let all = &lines[declaration.start_line - 1..declaration.end_line];
    let named = all.iter().position(|line| line.text.contains(name)).unwrap_or(0);
    let mut depth = 0;
    let ends = |line: &&Line| {
        depth += line.text.matches('(').count() as i64 - line.text.matches(')').count() as i64;
        depth <= 0 || (declaration.kind == Kind::Statement && line.text.trim_end().ends_with('{'))
    };
    all[named..].iter().find(ends).map_or(declaration.end_line, |line| line.number)
}
