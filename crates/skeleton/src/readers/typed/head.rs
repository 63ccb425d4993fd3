//! Finds where a declaration ends, and what shape it has.

use super::Reader;
use super::names::{is_attribute, is_macro};
use crate::Language::*;
use crate::lexer::Class;
use crate::readers::tokens::{LOOKAHEAD, Span};

pub(super) enum Shape {
    Namespace {
        name: usize,
    },
    /// `extern "C" {`.
    Linkage,
    Type {
        keyword: usize,
    },
    Function {
        parameters: usize,
    },
    Property,
    Values,
    /// An import, an initializer block, a statement.
    Nothing,
}

pub(super) struct Head {
    pub shape: Shape,
    pub start: usize,
    /// After annotations and template parameters.
    pub first: usize,
    /// Where the signature stops.
    pub stop: usize,
    pub end: usize,
    pub is_broken: bool,
}

/// What has been seen of a declaration so far.
#[derive(Default)]
struct Seen {
    type_keyword: Option<usize>,
    parameters: Option<usize>,
    /// The `:` before base classes or before a constructor's initializers.
    colon: Option<usize>,
    /// The `=` or `=>` before a value.
    value: Option<usize>,
}

impl Reader<'_> {
    pub(super) fn head(&self, rest: Span) -> Head {
        let tokens = self.tokens;
        let first = self.after_preamble(rest.start).min(rest.end);
        let mut seen = Seen::default();
        let mut at = first;
        let mut is_broken = false;
        while at < rest.end && tokens.mark(at) != b';' {
            if at > first && self.starts_another(at, rest.start, &seen) {
                is_broken =
                    !self.language.is_c() || seen.value.is_some() && tokens.before(at).mark != b')';
                break;
            }
            if seen.value.is_some() {
                at = tokens.next(at);
                continue;
            }
            match tokens.mark(at) {
                b'{' if self.opens_body(at, first, &seen) => break,
                b'(' => {
                    self.note_parentheses(at, first, &mut seen);
                    if seen.parameters == Some(at)
                        && let Some(body) = self.old_style_body(at)
                    {
                        at = body;
                        break;
                    }
                }
                // Dart's initializers assign.
                b'=' if seen.colon.is_some() && self.language == Dart => {}
                b'=' => seen.value = Some(at),
                b':' if tokens.is_colon(at) => drop(seen.colon.get_or_insert(at)),
                0 if tokens.word(at) == "operator"
                    && let Some(open) = self.operator_parameters(at) =>
                {
                    seen.parameters = Some(open);
                    seen.type_keyword = None;
                    at = open;
                }
                0 if seen.type_keyword.is_none() && self.is_type_keyword(at, &seen) => {
                    seen.type_keyword = Some(at);
                    seen.parameters = None;
                }
                _ => {}
            }
            at = tokens.next_in_type(at);
        }
        let at = at.min(rest.end);
        let has_body = at < rest.end && tokens.mark(at) == b'{';
        let end =
            if has_body || at < rest.end && tokens.mark(at) == b';' { tokens.next(at) } else { at };
        is_broken |= at == rest.end && at > first && !self.language.is_c();
        let mut head =
            Head { shape: Shape::Nothing, start: rest.start, first, stop: at, end, is_broken };
        self.classify(&mut head, &seen, has_body, rest.end);
        head
    }

    fn classify(&self, head: &mut Head, seen: &Seen, has_body: bool, limit: usize) {
        let (tokens, first) = (self.tokens, head.first);
        let is_arrow = seen.value.is_some_and(|at| tokens.spells(at, "=>"));
        let namespace = tokens.outer(first..head.stop).take(2).find(|&at| match tokens.word(at) {
            "namespace" => matches!(self.language, Cpp | CSharp) && seen.value.is_none(),
            word => word == "package" && self.language == Java && at == first,
        });
        head.shape = if first == head.stop || self.declares_nothing(head, seen) {
            Shape::Nothing
        } else if let Some(keyword) = namespace {
            Shape::Namespace { name: keyword + 1 }
        } else if has_body && tokens.word(first) == "extern" && head.stop == first + 2 {
            Shape::Linkage
        } else if has_body && let Some(keyword) = self.defined_type(head, seen) {
            Shape::Type { keyword }
        } else if self.language.is_c() && seen.value.is_some_and(|at| tokens.mark(at + 1) == b'{') {
            Shape::Values
        } else if let Some(parameters) =
            seen.parameters.filter(|_| has_body || tokens.word(first) != "typedef")
        {
            // `= 0` and `= delete` belong to the signature. Initializers and `=> …` are its body.
            let keeps_colon = self.language == CSharp;
            let colon = seen.colon.filter(|&at| at > parameters && !keeps_colon);
            head.stop = colon.or(seen.value.filter(|_| is_arrow)).unwrap_or(head.stop);
            if has_body {
                head.end = self.after_handlers(head.end, limit);
            }
            Shape::Function { parameters }
        } else if self.language.is_c() && has_body {
            Shape::Nothing
        } else if has_body || is_arrow {
            head.stop = seen.value.unwrap_or(head.stop);
            if has_body && tokens.is_assignment(head.end) {
                head.end = tokens.find(head.end..limit, b';').map_or(limit, |at| at + 1);
            }
            Shape::Property
        } else {
            Shape::Values
        };
    }

    fn after_preamble(&self, mut at: usize) -> usize {
        let tokens = self.tokens;
        loop {
            at = tokens.after_annotations(at);
            if tokens.mark(at) == b'[' {
                at = tokens.next(at);
            } else if tokens.word(at) == "template"
                && let Some(after) = tokens.after_angles(at + 1)
            {
                at = after;
            } else {
                return at;
            }
        }
    }

    fn declares_nothing(&self, head: &Head, seen: &Seen) -> bool {
        let tokens = self.tokens;
        let is_block = tokens.mark(head.stop) == b'{' && head.stop == head.first + 1;
        match (tokens.word(head.first), self.language) {
            ("import", Java | Dart | Cpp) | ("library" | "part", Dart) | ("global", CSharp) => {
                seen.parameters.is_none()
            }
            ("using", CSharp) => true,
            ("using", _) => tokens.word(head.first + 1) == "namespace",
            ("static", Java) => is_block,
            (
                "if" | "else" | "for" | "foreach" | "while" | "do" | "switch" | "try" | "catch"
                | "return" | "await",
                _,
            ) => true,
            ("static_assert" | "_Static_assert", _) => true,
            // A program's own statements.
            (_, CSharp) => {
                let mut path = head.first..head.stop;
                tokens.mark(head.first + 1) == b'.'
                    && path
                        .find(|&at| {
                            tokens.mark(at) != b'.'
                                && !(tokens.is_word(at) && (at - head.first).is_multiple_of(2))
                        })
                        .is_some_and(|at| tokens.mark(at) == b'(')
            }
            _ => false,
        }
    }

    /// Whether the `;` is missing, and the next declaration starts here.
    fn starts_another(&self, at: usize, start: usize, seen: &Seen) -> bool {
        let tokens = self.tokens;
        if !tokens.steps_back(at, start)
            || !tokens.is_word(at) && !matches!(tokens.mark(at), b'@' | b'[')
        {
            return false;
        }
        let is_underway = seen.value.is_some() || seen.parameters.is_some();
        let leads = match tokens.word(at) {
            "public" | "private" | "protected" if self.language.is_c() => tokens.is_colon(at + 1),
            "public" | "private" | "protected" | "internal" => is_underway,
            "namespace" | "typedef" | "template" => {
                self.language.is_c() && tokens.before(at).mark != b':'
            }
            "static" | "void" | "class" | "struct" => seen.value.is_some(),
            _ => false,
        };
        // `TABLE(a) = {…} TABLE_END(a)`.
        let ends_in_macro =
            self.language.is_c() && seen.value.is_some() && tokens.before(at).mark == b')';
        leads
            || ends_in_macro
            || matches!(tokens.word(start), "import" | "package") && !self.language.is_c()
            || tokens.before(at).is_supplied()
            || is_underway && tokens.follows_blank_line(at)
    }

    /// Whether this `{` opens a body, rather than a value as in `int a{1}`.
    fn opens_body(&self, at: usize, first: usize, seen: &Seen) -> bool {
        let tokens = self.tokens;
        let follows_name =
            tokens.before(at).class == Class::Word || matches!(tokens.before(at).mark, b'>' | b']');
        let after = tokens.next(at);
        match self.language {
            Cpp | C if self.opens_requirements(at) => false,
            Cpp | C if seen.parameters.is_some() => {
                let initializes = matches!(tokens.mark(after), b',' | b'{' | b'.');
                !(seen.colon.is_some() && follows_name && initializes)
            }
            Cpp | C => {
                let is_scope =
                    (first..at).take(2).any(|it| matches!(tokens.word(it), "namespace" | "extern"));
                seen.type_keyword.is_some()
                    || is_scope
                    || at == first
                    || !matches!(tokens.mark(after), b';' | b',')
            }
            Java => tokens.word_before(at) != "default",
            Dart if seen.parameters.is_some() && seen.colon.is_some() => {
                !matches!(tokens.before(at).mark, b'=' | b'>' | b'?' | b':')
                    && tokens.word_before(at) != "const"
            }
            _ => true,
        }
    }

    /// The `{` of `requires {…}` or `requires requires(T a) {…}`, but not that of `requires (A) {`.
    fn opens_requirements(&self, at: usize) -> bool {
        let tokens = self.tokens;
        if tokens.before(at).mark != b')' {
            return tokens.word_before(at) == "requires";
        }
        let keyword = tokens.before(at).partner().wrapping_sub(1);
        tokens.word(keyword) == "requires"
            && (tokens.word_before(keyword) == "requires"
                || (1..=2)
                    .all(|back| matches!(tokens.mark(keyword.wrapping_sub(back)), b'&' | b'|'))
                    && matches!(tokens.mark(keyword.wrapping_sub(3)), b'>' | b'}'))
    }

    fn is_type_keyword(&self, at: usize, seen: &Seen) -> bool {
        let tokens = self.tokens;
        let is_keyword = match (tokens.word(at), self.language) {
            ("enum", _)
            | ("struct" | "union", C | Cpp)
            | ("interface", Java | CSharp)
            | ("struct", CSharp) => true,
            ("class", language) => language != C,
            ("record", Java | CSharp) | ("mixin" | "extension", Dart) => {
                tokens.is_word(at + 1) && (self.language == Dart || tokens.mark(at + 2) != b';')
            }
            _ => false,
        };
        // After parameters it is a constraint, unless those were a macro's.
        is_keyword
            && seen.colon.is_none()
            && seen
                .parameters
                .is_none_or(|open| self.language.is_c() && is_macro(tokens.word_before(open)))
    }

    /// The keyword of the type that this defines, unless the type is only what a function returns.
    fn defined_type(&self, head: &Head, seen: &Seen) -> Option<usize> {
        let keyword = seen.type_keyword?;
        let Some(open) = seen.parameters.filter(|_| self.language.is_c()) else {
            return Some(keyword);
        };
        let is_decoration = is_macro(self.tokens.word_before(open))
            && (open == keyword + 2 || self.tokens.next(open) != head.stop);
        (is_decoration || seen.colon.is_some_and(|colon| colon < open)).then_some(keyword)
    }

    /// Decides whether this `(` starts the parameters.
    fn note_parentheses(&self, open: usize, first: usize, seen: &mut Seen) {
        let tokens = self.tokens;
        let word = tokens.word_before(open);
        let is_named =
            open > first && (!word.is_empty() || matches!(tokens.before(open).mark, b'>' | b')'));
        if !is_named || seen.colon.is_some() || is_attribute(word) {
            return;
        }
        if !self.language.is_c() {
            let is_type = matches!(
                word,
                "Function"
                    | "public"
                    | "private"
                    | "protected"
                    | "internal"
                    | "static"
                    | "readonly"
                    | "async"
                    | "override"
                    | "virtual"
                    | "abstract"
                    | "final"
                    | "late"
                    | "required"
                    | "sealed"
                    | "unsafe"
                    | "new"
            ) || tokens.before(open).mark == b'>'
                && self.function_name(first, open) == "Function"
                || tokens.mark(open.wrapping_sub(2)) == b'@';
            if !is_type {
                seen.parameters.get_or_insert(open);
            }
            return;
        }
        if self.is_pointer_declarator(open) {
            // `void (*handler(int))(int)` is a function. `void (*handler)(int)` is not.
            let inner = tokens.outer(tokens.inside(open)).find(|&at| tokens.mark(at) == b'(');
            seen.parameters = inner
                .filter(|&at| tokens.before(at).class == Class::Word)
                .or(seen.parameters.filter(|&it| !is_macro(tokens.word_before(it))));
            return;
        }
        let follows_pointer = tokens.before(open).mark == b')'
            && self.is_pointer_declarator(tokens.before(open).partner());
        let takes_values = matches!(tokens.get(open + 1).class, Class::Number | Class::Literal);
        if follows_pointer
            || takes_values && tokens.mark(tokens.next(open)) == b';' && seen.parameters.is_none()
        {
            return;
        }
        // Of `EXPORT(int) name(…) NONNULL(1)`, the middle one. Of `WRAP(name)(…)`, the second.
        let replaces = seen.parameters.is_none_or(|earlier| {
            tokens.next(earlier) == open
                || is_macro(tokens.word_before(earlier))
                    && (!is_macro(word) || earlier == first + 1)
        });
        if replaces {
            seen.parameters = Some(open);
        }
    }

    /// `(*name)`, `(CALLBACK *name)` or `(Class::*name)`, before parameters or a length.
    pub(super) fn is_pointer_declarator(&self, open: usize) -> bool {
        let tokens = self.tokens;
        matches!(tokens.mark(tokens.next(open)), b'(' | b'[')
            && tokens
                .outer(tokens.inside(open))
                .take(8)
                .any(|at| matches!(tokens.mark(at), b'*' | b'&' | b'^'))
            || tokens.mark(open + 1) == b'*'
    }

    /// The parameters of `operator==(…)`, `operator()(…)` or `operator int(…)`.
    fn operator_parameters(&self, keyword: usize) -> Option<usize> {
        let tokens = self.tokens;
        if matches!(self.language, C | Java) {
            return None;
        }
        let symbol = tokens
            .outer(keyword + 1..keyword + 24)
            .take_while(|&at| !matches!(tokens.mark(at), b';' | b'{' | b')' | b'}'));
        symbol.skip(1).find(|&at| tokens.mark(at) == b'(')
    }

    /// The `{` of `int f(a, b) int a; char *b; {`.
    fn old_style_body(&self, open: usize) -> Option<usize> {
        let tokens = self.tokens;
        let after = tokens.next(open);
        let only_names = || {
            tokens
                .inside(open)
                .step_by(2)
                .all(|at| tokens.is_word(at) && matches!(tokens.mark(at + 1), b',' | b')'))
        };
        if !self.language.is_c() || !tokens.is_word(after) || !only_names() {
            return None;
        }
        let mut ahead = tokens.outer(after..tokens.all().end).take(LOOKAHEAD);
        let body = ahead.find(|&at| matches!(tokens.mark(at), b'{' | b'}' | b'='))?;
        (tokens.mark(body) == b'{' && tokens.before(body).mark == b';').then_some(body)
    }

    /// Past the `catch` blocks of a C++ function whose whole body is a `try`.
    fn after_handlers(&self, mut end: usize, limit: usize) -> usize {
        while end < limit && self.tokens.word(end) == "catch" {
            end = self.tokens.next(self.tokens.next(end + 1)).min(limit);
        }
        end
    }
}
