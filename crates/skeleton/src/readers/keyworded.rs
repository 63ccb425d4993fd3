//! Kotlin, Swift, Scala and PHP, where modifiers and then a keyword start each declaration.

use super::tokens::{Span, Tokens, nested};
use crate::builder::Builder;
use crate::lexer::Class;
use crate::signature::Cuts;
use crate::{Kind, Language};

/// Scala can nest by indentation alone, and each level is scanned again.
const MAX_LEVEL: usize = 64;

struct Dialect {
    modifiers: &'static [&'static str],
    keywords: &'static [(Kind, &'static [&'static str])],
    /// Words that carry a declaration on to a new line.
    continuations: &'static [&'static str],
}

#[rustfmt::skip]
const KOTLIN: Dialect = Dialect {
    modifiers: &[
        "public", "private", "protected", "internal", "open", "final", "abstract", "sealed", "data",
        "enum", "annotation", "inner", "value", "inline", "override", "lateinit", "const",
        "suspend", "operator", "infix", "tailrec", "external", "expect", "actual", "companion",
        "context",
    ],
    keywords: &[
        (Kind::Function, &["fun", "constructor"]),
        (Kind::Variable, &["val", "var"]),
        (Kind::Type, &["class", "interface", "object", "typealias"]),
        (Kind::Group, &["package"]),
    ],
    continuations: &["where", "by", "else", "catch", "finally", "get", "set"],
};

#[rustfmt::skip]
const SWIFT: Dialect = Dialect {
    modifiers: &[
        "public", "private", "fileprivate", "internal", "package", "open", "final", "static",
        "override", "required", "convenience", "mutating", "nonmutating", "lazy", "weak", "unowned",
        "dynamic", "optional", "indirect", "nonisolated", "isolated", "distributed", "prefix",
        "postfix", "infix", "consuming", "borrowing", "__consuming",
    ],
    keywords: &[
        (Kind::Function, &["func", "init", "deinit", "subscript"]),
        (Kind::Variable, &["let", "var"]),
        (Kind::Type, &["class", "struct", "enum", "protocol", "actor", "typealias", "associatedtype"]),
        (Kind::Extension, &["extension"]),
        (Kind::Variant, &["case"]),
        (Kind::Macro, &["macro", "operator"]),
    ],
    continuations: &["where", "throws", "rethrows", "async", "else", "catch"],
};

#[rustfmt::skip]
const SCALA: Dialect = Dialect {
    modifiers: &[
        "private", "protected", "final", "sealed", "abstract", "implicit", "lazy", "override",
        "inline", "transparent", "opaque", "open", "infix",
    ],
    keywords: &[
        (Kind::Function, &["def"]),
        (Kind::Variable, &["val", "var", "given"]),
        (Kind::Type, &["class", "trait", "object", "enum", "type"]),
        (Kind::Extension, &["extension"]),
        (Kind::Variant, &["case"]),
        (Kind::Group, &["package"]),
        (Kind::Export, &["export"]),
    ],
    continuations: &["extends", "with", "derives", "else", "catch", "finally", "yield", "match"],
};

#[rustfmt::skip]
const PHP: Dialect = Dialect {
    modifiers: &["public", "private", "protected", "static", "abstract", "final", "readonly", "var"],
    keywords: &[
        (Kind::Function, &["function"]),
        (Kind::Variable, &["const"]),
        (Kind::Type, &["class", "interface", "trait", "enum"]),
        (Kind::Variant, &["case"]),
        (Kind::Group, &["namespace"]),
    ],
    continuations: &[],
};

pub(super) fn read(tokens: &Tokens, out: &mut Builder) {
    let dialect = match out.language {
        Language::Kotlin => &KOTLIN,
        Language::Swift => &SWIFT,
        Language::Scala => &SCALA,
        _ => &PHP,
    };
    Reader { tokens, dialect, language: out.language }.members(out, tokens.all());
}

struct Reader<'a> {
    tokens: &'a Tokens<'a>,
    dialect: &'static Dialect,
    language: Language,
}

impl Reader<'_> {
    fn members(&self, out: &mut Builder, span: Span) {
        let tokens = self.tokens;
        let mut start = span.start;
        while start < span.end && out.level() < MAX_LEVEL {
            if tokens.mark(start) == b';' {
                start += 1;
                continue;
            }
            let keyword = self.after_modifiers(start).min(span.end - 1);
            if let Some(after) = self.after_self_type(start..span.end) {
                start = after;
                continue;
            }
            let end = self.end(keyword, span.end);
            match self.kind(keyword) {
                Some(kind) => self.declare(out, kind, start..end, keyword),
                None if self.language == Language::Php => {
                    self.php_statement(out, start..end, keyword)
                }
                None => {}
            }
            start = end;
        }
    }

    /// Past Scala's `self: Other =>`, which the members that follow are indented under.
    fn after_self_type(&self, rest: Span) -> Option<usize> {
        let (tokens, start) = (self.tokens, rest.start);
        let may_be = self.language == Language::Scala
            && matches!(tokens.before(start).mark, b'{' | b':')
            && matches!(tokens.mark(start + 1), b':' | b'=');
        let mut line = tokens
            .outer(rest)
            .take_while(|&at| may_be && (at == start || !tokens.get(at).starts_line));
        line.find(|&at| tokens.spells(at, "=>")).map(|arrow| arrow + 2)
    }

    fn kind(&self, at: usize) -> Option<Kind> {
        let word = self.tokens.word(at);
        self.dialect.keywords.iter().find(|(_, words)| words.contains(&word)).map(|(kind, _)| *kind)
    }

    fn after_modifiers(&self, mut at: usize) -> usize {
        let tokens = self.tokens;
        loop {
            at = tokens.after_annotations(at);
            let (word, next) = (tokens.word(at), tokens.word(at + 1));
            // `case class`, `fun interface`, `package object`, `class func`.
            let qualifies = match word {
                "case" | "fun" | "package" if matches!(next, "class" | "object" | "interface") => {
                    true
                }
                "class" if self.language == Language::Swift => {
                    matches!(next, "func" | "var" | "let" | "subscript")
                        || self.dialect.modifiers.contains(&next)
                }
                _ => self.dialect.modifiers.contains(&word),
            };
            if !qualifies {
                return at;
            }
            // `private(set)`, `private[util]`.
            at = if matches!(tokens.mark(at + 1), b'(' | b'[') {
                tokens.next(at + 1)
            } else {
                at + 1
            };
        }
    }

    /// The token after the statement that has its keyword, or its first token, at `keyword`.
    fn end(&self, keyword: usize, limit: usize) -> usize {
        let tokens = self.tokens;
        let mut has_value = false;
        for at in tokens.outer(keyword..limit) {
            if at > keyword && tokens.get(at).starts_line && !self.continues(at, keyword) {
                return at;
            }
            has_value |= tokens.mark(at) == b'=';
            let ends_with_block = self.language == Language::Php && !has_value;
            if tokens.mark(at) == b';' || tokens.mark(at) == b'{' && ends_with_block {
                return tokens.next(at);
            }
        }
        limit
    }

    /// Whether the line that starts at `at` still belongs to the statement of `keyword`.
    fn continues(&self, at: usize, keyword: usize) -> bool {
        let tokens = self.tokens;
        let is_indented = !tokens.steps_back(at, keyword);
        if self.language == Language::Scala && is_indented {
            return true;
        }
        let past = self.after_modifiers(at);
        let is_primary_constructor = tokens.word(past) == "constructor"
            && tokens.word(keyword) == "class"
            && tokens.before(at).mark != b'}'
            && is_indented;
        if is_primary_constructor || self.dialect.continuations.contains(&tokens.word(past)) {
            return true;
        }
        let awaits_more =
            matches!(tokens.before(at).mark, b'=' | b',' | b'.' | b':' | b'&' | b'|' | b'+')
                || tokens.spells(at.wrapping_sub(2), "->");
        if self.kind(past).is_some() || past > at && self.language == Language::Php {
            return awaits_more && is_indented;
        }
        self.language == Language::Php
            || is_indented
            || awaits_more
            || matches!(
                tokens.mark(at),
                b'{' | b'>' | b'.' | b'=' | b':' | b'-' | b'?' | b'&' | b'|'
            )
    }

    fn declare(&self, out: &mut Builder, kind: Kind, whole: Span, keyword: usize) {
        let tokens = self.tokens;
        let end = whole.end - usize::from(tokens.before(whole.end).mark == b';');
        let stop = self.signature_end(kind, keyword, end);
        let name = self.name(kind, keyword, stop);
        let has_members =
            tokens.word(keyword) == "given" && stop < end && tokens.mark(stop) != b'=';
        let kind = if has_members { Kind::Type } else { kind };
        let mut cuts = self.parameter_cuts(keyword..stop);
        let is_alias = kind == Kind::Type && tokens.mark(stop) == b'=';
        match kind {
            Kind::Variable | Kind::Variant => {
                let rest = if tokens.mark(stop) == b'{' { stop..end } else { stop + 1..end };
                let shows_value =
                    matches!(tokens.mark(stop), b'{' | b'=') || tokens.word(stop) == "by";
                let computes =
                    tokens.mark(stop) == b'{' && !matches!(tokens.word(stop + 1), "get" | "set");
                cuts.extend(if computes {
                    Some(tokens.content(stop))
                } else {
                    tokens.value_cut(rest).filter(|_| stop < end)
                });
                let kind = if kind == Kind::Variable { out.value_kind() } else { kind };
                tokens.declare(out, kind, &name, whole, if shows_value { end } else { stop }, cuts);
            }
            _ => tokens.declare(out, kind, &name, whole, if is_alias { end } else { stop }, cuts),
        }
        if stop == end || is_alias || !matches!(kind, Kind::Type | Kind::Extension | Kind::Group) {
            return;
        }
        nested(out, |out| {
            let mut body = match tokens.mark(stop) {
                b'{' => tokens.inside(stop),
                _ if tokens.word(stop) == "with" && tokens.mark(stop + 1) == b'{' => {
                    tokens.inside(stop + 1)
                }
                mark => stop + usize::from(mark == b':' || has_members)..end,
            };
            if self.language == Language::Kotlin && tokens.word_before(keyword) == "enum" {
                let variants_end = tokens.find(body.clone(), b';').unwrap_or(body.end);
                tokens.declare_variants(out, body.start..variants_end);
                body.start = variants_end;
            }
            self.members(out, body);
        });
    }

    /// Where the body, the value or the accessors begin.
    fn signature_end(&self, kind: Kind, keyword: usize, end: usize) -> usize {
        let tokens = self.tokens;
        let mut start = keyword + 1;
        // The name of an operator may hold `=` or `<`.
        while kind == Kind::Function
            && start < end
            && tokens.get(start).class == Class::Mark
            && self.language != Language::Kotlin
        {
            start += 1;
        }
        let is_scala = self.language == Language::Scala;
        let stops = |&at: &usize| match tokens.mark(at) {
            b'{' => true,
            b'=' => {
                tokens.is_assignment(at)
                    && !(is_scala
                        && tokens.word(at - 1).ends_with('_')
                        && tokens.touches_previous(at))
            }
            b':' if is_scala && kind != Kind::Function => {
                tokens.get(at + 1).starts_line && kind != Kind::Variable
            }
            b':' => tokens.word(keyword) == "constructor",
            _ if is_scala && kind == Kind::Extension => {
                self.kind(self.after_modifiers(at)).is_some()
            }
            _ if is_scala => tokens.word(keyword) == "given" && tokens.word(at) == "with",
            _ if kind == Kind::Variable && self.language == Language::Kotlin => {
                tokens.word(at) == "by" && at > keyword + 1
                    || matches!(tokens.word(self.after_modifiers(at)), "get" | "set")
                        && at > keyword + 1
                        && tokens.before(at).mark != b'.'
            }
            _ => false,
        };
        tokens.outer_in_type(start..end).find(stops).unwrap_or(end)
    }

    fn name(&self, kind: Kind, keyword: usize, stop: usize) -> String {
        let tokens = self.tokens;
        if matches!(tokens.word(keyword), "init" | "deinit" | "subscript" | "constructor") {
            return tokens.word(keyword).to_owned();
        }
        // A path, as in `fun <T> List<T>.second`, or an operator.
        let mut name = String::new();
        for at in tokens.outer_in_type(keyword + 1..stop) {
            let token = tokens.get(at);
            match token.class {
                Class::Word if name.is_empty() || name.ends_with(['.', '\\']) => {
                    name.push_str(tokens.word(at).trim_matches('`'))
                }
                // PHP's `const int SIZE`.
                Class::Word if kind == Kind::Variable && self.language == Language::Php => {
                    name = tokens.word(at).to_owned()
                }
                Class::Mark if matches!(token.mark, b'.' | b'\\') => {
                    name.push(char::from(token.mark))
                }
                Class::Mark
                    if token.mark == b'?'
                        || tokens.next_in_type(at) > at + 1
                        || token.mark == b'&' && self.language == Language::Php => {}
                Class::Mark if kind == Kind::Function && !name.contains(char::is_alphanumeric) => {
                    name.push(char::from(token.mark))
                }
                _ => break,
            }
        }
        name
    }

    /// A lambda that is a default value has a body too, and so may an argument to a base class.
    fn parameter_cuts(&self, head: Span) -> Cuts {
        let tokens = self.tokens;
        let lists = tokens.outer(head).filter(|&at| tokens.mark(at) == b'(');
        let inner = lists.flat_map(|open| tokens.outer(tokens.inside(open)));
        let bodies = inner
            .filter(|&at| tokens.mark(at) == b'{' && tokens.get(tokens.next(at) - 1).starts_line);
        bodies.map(|at| tokens.content(at)).collect()
    }

    /// A property, a trait's use, a `define`, or an `if (!function_exists(…)) {…}`.
    fn php_statement(&self, out: &mut Builder, whole: Span, first: usize) {
        let tokens = self.tokens;
        let end = whole.end - usize::from(tokens.before(whole.end).mark == b';');
        let stop = tokens
            .outer(first..end)
            .find(|&at| matches!(tokens.mark(at), b'=' | b'{'))
            .unwrap_or(end);
        if out.value_kind() == Kind::Field {
            let variable =
                tokens.outer(first..stop).find_map(|at| tokens.word(at).strip_prefix('$'));
            let value = stop + usize::from(tokens.mark(stop) == b'=')..end;
            let cuts = tokens.value_cut(value).filter(|_| stop < end).into_iter().collect();
            tokens.declare(out, Kind::Field, variable.unwrap_or(""), whole, end, cuts);
        } else if matches!(tokens.word(first), "if" | "else" | "elseif")
            && tokens.mark(stop) == b'{'
        {
            self.members(out, tokens.inside(stop));
        } else if tokens.word(first) == "define"
            && tokens.mark(first + 3) == b','
            && end > first + 5
        {
            let name = tokens.source(first + 2..first + 3).trim_matches(['"', '\'']);
            let cuts = tokens.value_cut(first + 4..end - 1).into_iter().collect();
            tokens.declare(out, Kind::Variable, name, whole, end, cuts);
        }
    }
}
