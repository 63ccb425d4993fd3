//! What the readers that work on tokens share. Every `usize` here is the index of a token.

use std::ops::Range;

use crate::builder::Builder;
use crate::lexer::{self, Class, Token};
use crate::signature::{self, Cuts, MAX_ATTRIBUTE_BYTES};
use crate::{Error, Kind};

/// A run of tokens.
pub(super) type Span = Range<usize>;

/// How far ahead a reader looks before it gives up a guess. This keeps reading linear.
pub(super) const LOOKAHEAD: usize = 400;

pub(super) fn read(out: &mut Builder, reader: fn(&Tokens, &mut Builder)) -> Result<(), Error> {
    let lexed = lexer::lex(out.text, out.language)?;
    lexed.errors.iter().for_each(|&at| out.syntax_error(at));
    out.comments = lexed.comments;
    reader(&Tokens { text: out.text, list: lexed.tokens, directives: lexed.directives }, out);
    Ok(())
}

pub(super) struct Tokens<'a> {
    pub text: &'a str,
    list: Vec<Token>,
    pub directives: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn all(&self) -> Span {
        0..self.list.len()
    }

    pub fn get(&self, at: usize) -> &Token {
        self.list.get(at).unwrap_or(&Token::NONE)
    }

    pub fn before(&self, at: usize) -> &Token {
        self.get(at.wrapping_sub(1))
    }

    pub fn mark(&self, at: usize) -> u8 {
        self.get(at).mark
    }

    /// The token's text if it is a word, else nothing.
    pub fn word(&self, at: usize) -> &'a str {
        let token = self.get(at);
        if token.class == Class::Word { &self.text[token.bytes()] } else { "" }
    }

    pub fn word_before(&self, at: usize) -> &'a str {
        self.word(at.wrapping_sub(1))
    }

    /// The text of any token, such as a word that opens a block.
    pub fn spelling(&self, at: usize) -> &'a str {
        &self.text[self.get(at).bytes()]
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.get(at).class == Class::Word
    }

    /// Whether the source at this token goes on with `marks`, such as `::`.
    pub fn spells(&self, at: usize, marks: &str) -> bool {
        self.mark(at) != 0 && self.text[self.get(at).start()..].starts_with(marks)
    }

    /// Whether this mark is a single `:`.
    pub fn is_colon(&self, at: usize) -> bool {
        self.mark(at) == b':' && !self.spells(at, "::") && !self.spells(at.wrapping_sub(1), "::")
    }

    /// Whether this mark is `=`, and no part of another operator.
    pub fn is_assignment(&self, at: usize) -> bool {
        self.mark(at) == b'='
            && !self.spells(at, "==")
            && !self.spells(at, "=>")
            && !["==", "!=", "<=", "+=", "-=", "|="]
                .iter()
                .any(|it| self.spells(at.wrapping_sub(1), it))
    }

    /// The token after this one, and after all that it encloses.
    pub fn next(&self, at: usize) -> usize {
        let token = self.get(at);
        if token.class == Class::Open { token.partner() + 1 } else { at + 1 }
    }

    pub fn inside(&self, open: usize) -> Span {
        open + 1..self.get(open).partner()
    }

    /// The tokens of `span` that no bracket in it encloses.
    pub fn outer(&self, span: Span) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span.start), |&at| Some(self.next(at)))
            .take_while(move |&at| at < span.end)
    }

    pub fn find(&self, span: Span, mark: u8) -> Option<usize> {
        self.outer(span).find(|&at| self.mark(at) == mark)
    }

    /// The token after `<…>`, if type arguments start here.
    pub fn after_angles(&self, start: usize) -> Option<usize> {
        let mut depth = 0;
        for at in self.outer(start..self.list.len()).take(LOOKAHEAD) {
            match self.mark(at) {
                b'<' | b'>' if self.is_operator(at, start) && depth > 0 => {}
                b'<' if self.is_operator(at, start) => break,
                b'<' => depth += 1,
                _ if depth == 0 => break,
                b'>' if matches!(self.before(at).mark, b'-' | b'=') => {}
                b'>' if depth == 1 => return Some(at + 1),
                b'>' => depth -= 1,
                b';' | b')' | b']' | b'}' => break,
                _ => {}
            }
        }
        None
    }

    /// Whether this `<` or `>` compares or shifts, within the type arguments that open at `start`.
    fn is_operator(&self, at: usize, start: usize) -> bool {
        if self.mark(at) == b'>' {
            return self.spells(at, ">= ") && !self.touches_previous(at);
        }
        // Rust's `Map<<T as Trait>::Key, u8>`.
        let shifts = |at: usize| {
            self.spells(at, "<<")
                && !(self.touches_previous(at) && (at + 3..at + 16).any(|it| self.word(it) == "as"))
        };
        // Some put spaces around every angle bracket, and then around the first one too.
        let is_spaced = self.spells(at, "< ")
            && !self.spells(start, "< ")
            && !self.touches_previous(at)
            && self.word_before(at) != "template";
        is_spaced
            || self.spells(at, "<=")
            || shifts(at)
            || shifts(at.wrapping_sub(1))
            || self.before(at).class == Class::Number
    }

    /// Like [`next`](Self::next), but type arguments count as brackets too.
    pub fn next_in_type(&self, at: usize) -> usize {
        let angles = if self.mark(at) == b'<' { self.after_angles(at) } else { None };
        angles.unwrap_or_else(|| self.next(at))
    }

    pub fn outer_in_type(&self, span: Span) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span.start), |&at| Some(self.next_in_type(at)))
            .take_while(move |&at| at < span.end)
    }

    /// The parts of `span` between commas that are not in type arguments.
    pub fn split_commas(&self, span: Span) -> Vec<Span> {
        let commas = self.outer_in_type(span.clone()).filter(|&at| self.mark(at) == b',');
        self.split_at(span, commas, b",")
    }

    /// The parts of `span` between any of `marks`.
    pub fn split(&self, span: Span, marks: &[u8]) -> Vec<Span> {
        self.split_at(
            span.clone(),
            self.outer(span).filter(|&at| marks.contains(&self.mark(at))),
            marks,
        )
    }

    /// The parts of `span` between semicolons, and before each line that `continues` none.
    pub fn statements(&self, span: Span, continues: impl Fn(usize) -> bool) -> Vec<Span> {
        let starts = |at: usize| at > span.start && self.get(at).starts_line && !continues(at);
        let places = self.outer(span.clone()).filter(|&at| self.mark(at) == b';' || starts(at));
        self.split_at(span.clone(), places, b";")
    }

    /// Splits before each of `places`, and drops the token there if it is one of `marks`.
    pub fn split_at(
        &self,
        span: Span,
        places: impl Iterator<Item = usize>,
        marks: &[u8],
    ) -> Vec<Span> {
        let mut start = span.start;
        let parts = places.chain([span.end]).map(|end| {
            std::mem::replace(&mut start, end + usize::from(marks.contains(&self.mark(end))))..end
        });
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The token after the annotations that start here: `@a.B(…)` and `#[…]`.
    pub fn after_annotations(&self, mut at: usize) -> usize {
        loop {
            if self.spells(at, "#[") {
                at = self.next(at + 1);
            } else if self.mark(at) == b'@'
                && self.is_word(at + 1)
                && self.word(at + 1) != "interface"
            {
                at += 2;
                while matches!(self.mark(at), b'.' | b':') && self.is_word(at + 1) {
                    at += 2;
                }
                while matches!(self.mark(at), b'(' | b'[' | b'<') && self.touches_previous(at) {
                    at = self.next_in_type(at);
                }
            } else {
                return at;
            }
        }
    }

    pub fn touches_previous(&self, at: usize) -> bool {
        self.before(at).end() == self.get(at).start()
    }

    /// The white space and comments before a token.
    pub fn gap(&self, at: usize) -> Range<usize> {
        self.before(at).end()..self.list.get(at).map_or(self.text.len(), Token::start)
    }

    pub fn follows_blank_line(&self, at: usize) -> bool {
        let lines = self.text[self.gap(at)].split_inclusive('\n');
        self.get(at).starts_line
            && lines.skip(1).any(|line| line.trim_start_matches([' ', '\t']) == "\n")
    }

    /// Whether this token starts a line that is indented no more than that of `first`.
    pub fn steps_back(&self, at: usize, first: usize) -> bool {
        let token = self.get(at);
        token.starts_line && token.indent <= self.get(first).indent
    }

    pub fn bytes(&self, span: Span) -> Range<usize> {
        let start = self.get(span.start).start();
        start..self.before(span.end).end().max(start)
    }

    pub fn source(&self, span: Span) -> &'a str {
        &self.text[self.bytes(span)]
    }

    /// What to cut from a value, if it is too long to show.
    pub fn value_cut(&self, value: Span) -> Option<Range<usize>> {
        signature::value_cut(self.text, self.bytes(value))
    }

    /// What to cut from the annotations in `span`: arguments that run very long.
    pub fn annotation_cuts(&self, span: Span) -> Cuts {
        let brackets = self.outer(span).filter(|&at| self.get(at).class == Class::Open);
        let long = brackets.filter(|&at| self.bytes(self.inside(at)).len() > MAX_ATTRIBUTE_BYTES);
        long.filter_map(|at| match self.mark(at) {
            b'[' => self.value_cut(self.inside(at)),
            _ => Some(self.content(at)),
        })
        .collect()
    }

    /// The bytes between a bracket and its other half.
    pub fn content(&self, open: usize) -> Range<usize> {
        let token = self.get(open);
        token.end()..self.get(token.partner()).start()
    }

    /// Adds the declaration `whole`, whose signature ends before the token `head_end`.
    pub fn declare(
        &self,
        out: &mut Builder,
        kind: Kind,
        name: &str,
        whole: Span,
        head_end: usize,
        mut cuts: Cuts,
    ) {
        let mut head = self.bytes(whole.start..head_end);
        let past_annotations = self.after_annotations(whole.start).min(head_end);
        cuts.extend(self.annotation_cuts(whole.start..past_annotations));
        cuts.sort_by_key(|cut| cut.start);
        // A bracket that never closes has swallowed the body.
        if out.has_error()
            && let Some(close) = (whole.start..head_end).rfind(|&at| self.get(at).is_supplied())
            && let open = self.get(self.get(close).partner()).start()
            && let Some(length) = self.text.get(open..head.end).and_then(|rest| rest.find('\n'))
        {
            head.end = open + length;
        }
        out.add(kind, name, self.bytes(whole.clone()), self.flatten(out, head, &cuts));
        if past_annotations > whole.start {
            let brackets = self.outer(whole.start + 1..past_annotations + 1);
            for at in brackets.filter(|&at| self.get(at).starts_line) {
                out.document_from(self.get(at).start());
            }
        }
    }

    /// A signature, without the preprocessor lines that interrupt it.
    fn flatten(&self, out: &Builder, head: Range<usize>, cuts: &[Range<usize>]) -> String {
        let first = self.directives.partition_point(|line| line.start < head.start);
        let mut signature = String::new();
        let mut start = head.start;
        for line in self.directives[first..].iter().take_while(|line| line.end <= head.end) {
            let next_cut = cuts.get(cuts.partition_point(|cut| cut.end < line.end));
            if next_cut.is_none_or(|cut| cut.start > line.start) {
                signature += &out.flatten(start..line.start, cuts);
                if !signature.ends_with([' ', '(']) {
                    signature.push(' ');
                }
                start = line.end;
            }
        }
        if signature.is_empty() {
            out.flatten(start..head.end, cuts)
        } else {
            signature + &out.flatten(start..head.end, cuts)
        }
    }

    /// Adds the members of an enumeration, which commas part.
    pub fn declare_variants(&self, out: &mut Builder, span: Span) {
        for part in self.split_commas(span) {
            let mut name = self.after_annotations(part.start);
            while self.mark(name) == b'[' {
                name = self.next(name);
            }
            let rest = (name + 1).min(part.end)..part.end;
            let head_end = self.find(rest.clone(), b'{').unwrap_or(part.end);
            let value = rest.start + usize::from(self.mark(rest.start) == b'=')..head_end;
            let cuts = self.value_cut(value).into_iter().collect();
            self.declare(out, Kind::Variant, self.word(name), part, head_end, cuts);
        }
    }
}

/// Reads the members of the latest declaration.
pub(super) fn nested(out: &mut Builder, read: impl FnOnce(&mut Builder)) {
    out.enter();
    read(out);
    out.leave();
}
