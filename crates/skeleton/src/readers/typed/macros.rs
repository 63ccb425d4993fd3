//! The macros of C and C++: their definitions, and the calls that stand in for a declaration.

use std::ops::Range;

use super::Reader;
use super::names::{is_attribute, is_macro};
use crate::builder::Builder;
use crate::readers::tokens::Span;
use crate::{Kind, docs, signature};

impl Reader<'_> {
    /// Adds each `#define` in the bytes `gap`.
    pub(super) fn defines(&self, out: &mut Builder, gap: Range<usize>) {
        let directives = &self.tokens.directives;
        let first = directives.partition_point(|line| line.start < gap.start);
        let within = directives[first..].iter().take_while(|line| line.end <= gap.end);
        for line in within.filter(|_| self.language.is_c()) {
            define(out, line.clone());
        }
    }

    /// Reads a macro that has its line to itself and no `;`, such as `G_BEGIN_DECLS`.
    pub(super) fn lone_macro(&self, out: &mut Builder, rest: Span) -> Option<usize> {
        let (tokens, start) = (self.tokens, rest.start);
        let word = tokens.word(start);
        let has_arguments = tokens.mark(start + 1) == b'(';
        let end = if has_arguments { tokens.next(start + 1) } else { start + 1 };
        if !is_macro(word) || is_attribute(word) || !tokens.get(end).starts_line {
            return None;
        }
        // It may be the return type of the function on the next line, or an attribute of it.
        let follows = tokens.word(end);
        let is_type =
            !is_macro(follows) && tokens.mark(end + 1) == b'(' && out.value_kind() != Kind::Field;
        let stands_alone = end == rest.end
            || !follows.is_empty()
                && (!tokens.text[tokens.gap(end)].trim_start_matches([' ', '\t', '\n']).is_empty()
                    && !is_type
                    || tokens.follows_blank_line(end)
                    || matches!(
                        follows,
                        "public" | "protected" | "private" | "namespace" | "typedef" | "using"
                    )
                    || ["BEGIN", "END", "PUSH", "POP", "Q_OBJECT"]
                        .iter()
                        .any(|part| word.contains(part))
                    || has_arguments && !is_type);
        if stands_alone && has_arguments {
            let cuts = tokens.value_cut(start + 1..end).into_iter().collect();
            tokens.declare(out, Kind::Statement, "", start..end, end, cuts);
        }
        stands_alone.then_some(end)
    }
}

fn define(out: &mut Builder, line: Range<usize>) {
    let source = &out.text[line.clone()];
    let Some(rest) = source[1..].trim_start().strip_prefix("define") else { return };
    let rest = rest.trim_start();
    let after_name = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
    let name = &rest[..rest.len() - after_name.len()];
    let parameters = after_name.find(')').filter(|_| after_name.starts_with('('));
    let body = after_name[parameters.map_or(0, |at| at + 1)..].trim_start();
    let comment = ["/*", "//"]
        .iter()
        .filter_map(|opener| body.find(opener))
        .filter(|&at| !body[..at].contains('"'))
        .min();
    let is_trailing = |&at: &usize| {
        body[at..].starts_with("//")
            || body[at..].find("*/").is_none_or(|end| body[at + end + 2..].trim().is_empty())
    };
    let value = body[..comment.filter(is_trailing).unwrap_or(body.len())].trim_end();
    let guards_header = value.is_empty() && out.text[..line.start].trim_end().ends_with(name);
    if name.is_empty() || guards_header {
        return;
    }
    let value = line.end - body.len()..line.end - body.len() + value.len();
    let (kind, cut) = match parameters {
        Some(_) => (Kind::Macro, Some(value.clone()).filter(|value| !value.is_empty())),
        None => (Kind::Variable, signature::value_cut(out.text, value.clone())),
    };
    let signature = out.flatten(line.start..value.end, cut.as_slice());
    let remark = &out.text[value.end..line.end];
    out.add(kind, name, line, signature);
    if !remark.trim().is_empty() {
        out.document(docs::of_comment(remark.trim(), out.docs));
    }
}
