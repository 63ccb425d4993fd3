//! Flow's types, which read as TypeScript once the marks that only Flow has are gone.
//!
//! Signatures are taken from the source, so they keep those marks.

use crate::lexer::{self, Class, Token};

pub(super) fn is_declared(text: &str) -> bool {
    tack_text::budget::head(text, 2000).contains("@flow")
}

pub(super) fn strip(text: &str, tokens: &mut Vec<Token>) {
    let get = |at: usize| tokens.get(at).unwrap_or(&Token::NONE);
    let mut kept = Vec::with_capacity(tokens.len());
    let mut starts_line = false;
    // Each open bracket, and how many `a ? b` in it still wait for their `:`.
    let mut brackets: Vec<(usize, usize)> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let (last, token, next) = (get(at.wrapping_sub(1)), get(at), get(at + 1));
        let starts_member =
            matches!(last.mark, b'{' | b',' | b';' | b'|') || &text[last.bytes()] == "static";
        let length = match token.mark {
            // `?string`.
            b'?' if b":<=,(|>".contains(&last.mark)
                && !matches!(next.mark, b':' | b'?' | b'.')
                && token.end() == next.start() =>
            {
                1
            }
            // `+name: T`.
            b'+' | b'-'
                if starts_member
                    && (next.mark == b'[' || matches!(get(at + 2).mark, b':' | b'?')) =>
            {
                1
            }
            // `{| … |}`.
            b'|' if last.mark == b'{' || next.mark == b'}' => 1,
            // `...` in an object type. In an object it costs only a line of the outline.
            b'.' if starts_member && text[token.start()..].starts_with("...") => {
                spread_length(tokens, at)
            }
            // `<T: Bound>`.
            b':' if get(at.wrapping_sub(2)).mark == b'<' => bound_length(tokens, at),
            // `(value: Type)`. Parameters lose their types in the same way.
            b':' if let Some(&(open, 0)) = brackets.last() => annotation_length(tokens, open, at),
            _ => match &text[token.bytes()] {
                "typeof" => usize::from(&text[last.bytes()] == "import"),
                word => usize::from(word == "opaque" && &text[next.bytes()] == "type"),
            },
        };
        match (token.class, token.mark, brackets.last_mut()) {
            _ if length > 0 => {}
            (Class::Open, ..) => brackets.push((at, 0)),
            (Class::Close, ..) => drop(brackets.pop()),
            (_, b'?', Some((_, choices))) if last.mark != b'?' && !b":?.".contains(&next.mark) => {
                *choices += 1;
            }
            (_, b':', Some((_, choices))) => *choices = choices.saturating_sub(1),
            _ => {}
        }
        starts_line |= token.starts_line;
        if length == 0 {
            let mut token = *token;
            token.starts_line = std::mem::take(&mut starts_line);
            kept.push(token);
        }
        at += length.max(1);
    }
    lexer::pair(&mut kept);
    *tokens = kept;
}

/// From a colon to the end of the parentheses at `open`, unless it starts a return type.
fn annotation_length(tokens: &[Token], open: usize, colon: usize) -> usize {
    let close = tokens[open].partner();
    if tokens[open].mark != b'(' {
        return 0;
    }
    let next = |&at: &usize| Some(tokens[at].partner().max(at) + 1).filter(|&next| next < close);
    let mut rest = std::iter::successors(Some(colon), next).take(200);
    let starts_body = |at: usize| {
        matches!((tokens[at - 1].mark, tokens[at].mark), (b'=', b'>') | (0 | b'>' | b']', b'{'))
    };
    if tokens[colon - 1].mark == b')' && rest.any(starts_body) { 0 } else { close - colon }
}

fn spread_length(tokens: &[Token], start: usize) -> usize {
    let is_path = |token: &&Token| token.class == Class::Word || token.mark == b'.';
    let mut length = tokens[start..].iter().take(20).take_while(is_path).count();
    if tokens.get(start + length).is_some_and(|token| token.mark == b'<') {
        let mut end = start + length;
        while end < start + 200 && matches!(tokens[end].mark, b'<' | b',') {
            end += 1 + bound_length(tokens, end + 1);
            if end == tokens.len() {
                return 0;
            }
        }
        length = end - start + usize::from(tokens[end].mark == b'>');
    }
    match tokens.get(start + length).map(|token| token.mark) {
        Some(b',' | b';') => length + 1,
        Some(b'}') => length,
        _ => 0,
    }
}

fn bound_length(tokens: &[Token], start: usize) -> usize {
    let (mut at, mut angles) = (start, 0);
    while let Some(token) =
        tokens.get(at).filter(|token| token.class != Class::Close && at < start + 200)
    {
        match token.mark {
            b'<' => angles += 1,
            b'>' if tokens[at - 1].mark == b'=' => {}
            b'>' | b',' if angles == 0 => return at - start,
            b'>' => angles -= 1,
            _ => {}
        }
        at = if token.class == Class::Open { token.partner() + 1 } else { at + 1 };
    }
    0
}
