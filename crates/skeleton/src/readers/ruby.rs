//! Ruby.

use super::tokens::{Span, Tokens, nested};
use crate::Kind;
use crate::builder::Builder;
use crate::lexer::Class;
use crate::signature::MAX_ATTRIBUTE_BYTES;

/// Calls that declare members, as `attr_reader` does.
#[rustfmt::skip]
const DECLARING_CALLS: [&str; 27] = [
    "attr", "attr_reader", "attr_writer", "attr_accessor", "include", "extend", "prepend", "alias",
    "alias_method", "define_method", "delegate", "def_delegator", "def_delegators", "private",
    "protected", "public", "module_function", "private_class_method", "class_attribute",
    "attribute", "belongs_to", "has_one", "has_many", "scope", "it", "test", "task",
];

pub(super) fn read(tokens: &Tokens, out: &mut Builder) {
    members(tokens, out, tokens.all());
}

fn statements(tokens: &Tokens, span: Span) -> Vec<Span> {
    tokens.statements(span, |at| {
        let is_operator = tokens.before(at).class == Class::Mark
            && !matches!(tokens.before(at).mark, b'|' | b'!' | b'?');
        let is_symbol =
            tokens.mark(at.wrapping_sub(2)) == b':' || tokens.mark(at.wrapping_sub(3)) == b':';
        is_operator
            && (tokens.before(at).mark == b','
                || !is_symbol && tokens.get(at).class != Class::Open
                || tokens.is_assignment(at - 1) && !tokens.touches_previous(at - 1))
            || matches!(tokens.mark(at), b'.' | b'&')
    })
}

fn members(tokens: &Tokens, out: &mut Builder, span: Span) {
    for whole in statements(tokens, span) {
        let (start, end) = (whole.start, whole.end);
        let word = tokens.spelling(start);
        // `private def name`.
        let definition = (start..end).take(2).find(|&at| tokens.spelling(at) == "def");
        if let Some(keyword) = definition.filter(|&at| at == start || tokens.is_word(start)) {
            method(tokens, out, whole, keyword);
        } else if tokens.get(start).class == Class::Open {
            match word {
                "class" | "module" => container(tokens, out, start),
                "if" | "unless" | "begin" | "case" => members(tokens, out, tokens.inside(start)),
                _ => {}
            }
        } else if end == start + 1
            && matches!(word, "private" | "protected" | "public" | "module_function")
        {
            tokens.declare(out, Kind::Label, "", whole, end, vec![]);
        } else {
            call_or_constant(tokens, out, whole);
        }
    }
}

/// Where the first line of the block that `keyword` opens ends.
fn header_end(tokens: &Tokens, from: usize, limit: usize) -> usize {
    let ends = |&at: &usize| {
        tokens.mark(at) == b';' || tokens.get(at).starts_line && tokens.before(at).mark != b','
    };
    tokens.outer(from.min(limit)..limit).find(ends).unwrap_or(limit)
}

fn container(tokens: &Tokens, out: &mut Builder, keyword: usize) {
    let body = tokens.inside(keyword);
    let stop = header_end(tokens, keyword + 2, body.end);
    let name = keyword + 1..tokens.find(keyword + 1..stop, b'<').unwrap_or(stop);
    // A module mostly wraps a file, as a namespace does.
    let kind = if tokens.spelling(keyword) == "module" || name.is_empty() {
        Kind::Group
    } else {
        Kind::Type
    };
    tokens.declare(out, kind, tokens.source(name), keyword..body.end + 1, stop, vec![]);
    nested(out, |out| members(tokens, out, stop..body.end));
}

fn method(tokens: &Tokens, out: &mut Builder, mut whole: Span, keyword: usize) {
    let mut limit = whole.end;
    if tokens.get(keyword).class == Class::Open {
        (limit, whole.end) = (tokens.get(keyword).partner(), tokens.next(keyword));
    }
    let name = (keyword + if tokens.mark(keyword + 2) == b'.' { 3 } else { 1 }).min(limit);
    let after_name = (name + 1..limit)
        .find(|&at| !tokens.touches_previous(at) || matches!(tokens.mark(at), b'(' | b';'))
        .unwrap_or(limit);
    let stop = match tokens.mark(after_name) {
        b'(' if !tokens.get(after_name).starts_line => tokens.next(after_name),
        b'=' => after_name,
        _ => header_end(tokens, after_name, limit),
    };
    tokens.declare(out, Kind::Function, tokens.source(name..after_name), whole, stop, vec![]);
}

fn call_or_constant(tokens: &Tokens, out: &mut Builder, whole: Span) {
    let (start, end) = (whole.start, whole.end);
    let word = tokens.word(start);
    let block = tokens
        .outer(whole.clone())
        .find(|&at| tokens.spelling(at) == "do" && tokens.get(at).class == Class::Open);
    let is_constant =
        word.starts_with(char::is_uppercase) && start + 2 < end && tokens.is_assignment(start + 1);
    // `Struct.new do`, `describe … do`, `included do`, `Other.class_eval do`.
    let holds_members = |&open: &usize| {
        tokens.outer(tokens.inside(open)).any(|at| {
            tokens.get(at).starts_line
                && matches!(
                    tokens.spelling(at),
                    "def" | "class" | "it" | "describe" | "context" | "task"
                )
        })
    };
    if let Some(open) = block.filter(holds_members) {
        let (kind, name) = if is_constant { (Kind::Type, word) } else { (Kind::Statement, "") };
        tokens.declare(out, kind, name, whole, open, vec![]);
        nested(out, |out| members(tokens, out, tokens.inside(open)));
    } else if is_constant {
        let cuts = tokens.value_cut(start + 2..end).into_iter().collect();
        tokens.declare(out, out.value_kind(), word, whole, end, cuts);
    } else if DECLARING_CALLS.contains(&word)
        && start + 1 < end
        && !matches!(tokens.mark(start + 1), b'=' | b'.')
    {
        let stop = block.unwrap_or(end);
        let is_long = tokens.source(start..stop).len() > MAX_ATTRIBUTE_BYTES * 2;
        let cuts = tokens.value_cut(start + 1..stop).filter(|_| is_long).into_iter().collect();
        tokens.declare(out, Kind::Field, "", whole, stop, cuts);
    }
}
