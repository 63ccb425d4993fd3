//! Takes out the least code that can hold a syntax error.

use std::ops::Range;

use crate::lexer::{self, Class, Token};

/// Removes the function body, or else the parameters, the statement or the member, around the byte `at`.
/// Gives the bytes that went.
pub(super) fn remove_culprit(
    text: &str,
    tokens: &mut Vec<Token>,
    at: usize,
) -> Option<Range<usize>> {
    let blamed = tokens.partition_point(|token| token.end() <= at && token.start() < at);
    let is_around = |&open: &usize| tokens[open].mark == b'{' && tokens[open].partner() >= blamed;
    let blocks = (0..blamed).filter(is_around).map(|open| open + 1..tokens[open].partner());
    let blocks: Vec<_> = blocks.filter(|block| !block.is_empty()).collect();
    let list = (0..blamed)
        .rfind(|&open| tokens[open].class == Class::Open && tokens[open].partner() >= blamed);
    let list =
        list.filter(|&open| tokens[open].mark == b'(').map(|open| open + 1..tokens[open].partner());
    let parameters = list.filter(|list| !list.is_empty() && !tokens[list.end].is_supplied());
    let culprit = match blocks.iter().find(|block| is_body(tokens, block)).cloned().or(parameters) {
        Some(content) => content,
        None => statement(text, tokens, blocks.last().cloned().unwrap_or(0..tokens.len()), blamed),
    };
    let culprit = heritage(text, tokens, &culprit).unwrap_or(culprit);
    let bytes = tokens.get(culprit.start)?.start()..tokens[culprit.end.checked_sub(1)?].end();
    tokens.drain(culprit);
    lexer::pair(tokens);
    Some(bytes)
}

/// What stands between a class's name and its members. With that gone, the members can stay.
fn heritage(text: &str, tokens: &[Token], statement: &Range<usize>) -> Option<Range<usize>> {
    let is_keyword = |&at: &usize| matches!(&text[tokens[at].bytes()], "class" | "interface");
    let mut leading = statement.clone().take(4).take_while(|&at| tokens[at].class == Class::Word);
    let start = leading.find(is_keyword)? + 2;
    let body = Some(&tokens[statement.end - 1]).filter(|last| last.mark == b'}')?.partner();
    let mut depth = 0;
    let is_whole = tokens.get(start..body)?.iter().all(|token| {
        depth += i32::from(token.class == Class::Open) - i32::from(token.class == Class::Close);
        depth >= 0
    });
    (start < body && is_whole && depth == 0).then_some(start..body)
}

/// Whether a block is a function's body, and not that of a wrapper around a whole module.
fn is_body(tokens: &[Token], block: &Range<usize>) -> bool {
    let mark = |at: usize| tokens.get(at).map_or(0, |token| token.mark);
    let before = block.start.wrapping_sub(2);
    (mark(before) == b')' || mark(before) == b'>' && mark(before.wrapping_sub(1)) == b'=')
        && !matches!(mark(block.end + 1), b')' | b'(' | b'.')
}

/// The statement of `block` that is at fault, as far as lines and semicolons tell.
fn statement(text: &str, tokens: &[Token], block: Range<usize>, blamed: usize) -> Range<usize> {
    let mut starts = vec![block.start];
    let mut at = block.start;
    while at < block.end {
        let token = &tokens[at];
        let indent = tokens[starts[starts.len() - 1]].indent;
        let leads = token.starts_line
            && token.indent <= indent
            && (token.class != Class::Mark && token.mark != b'{'
                || at > 0 && tokens[at - 1].mark == b'}')
            && !matches!(&text[token.bytes()], "else" | "catch" | "finally");
        if at > block.start && (leads || tokens[at - 1].mark == b';') {
            starts.push(at);
        }
        at = if token.class == Class::Open { token.partner() + 1 } else { at + 1 };
    }
    let mut index = starts.partition_point(|&start| start <= blamed).saturating_sub(1);
    // An unfinished statement is noticed at the start of the next one, or at its second word.
    let start = starts[index];
    let is_noticed_late = index > 0
        && tokens[start].class == Class::Word
        && match tokens[start - 1].mark {
            b';' | b'}' => false,
            b',' | b'>' | b')' | b']' | 0 => blamed == start,
            _ => true,
        };
    index -= usize::from(is_noticed_late);
    starts[index]..starts.get(index + 1).copied().unwrap_or(block.end)
}
