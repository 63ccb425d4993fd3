//! Comments and strings: the places where a bracket is no bracket.

use memchr::memmem;

use super::{Class, IS_WORD, Lexer};
use crate::Language::*;

/// How one kind of string is written.
#[derive(Clone, Copy)]
struct Quoting<'a> {
    closer: &'a [u8],
    escapes: bool,
    multiline: bool,
    /// What opens code inside the string. Empty if nothing does.
    hole: &'static [u8],
}

impl<'a> Lexer<'a> {
    pub(super) fn line_comment(&mut self, start: usize) {
        self.at = self.line_end(start);
        while self.language.is_c() && self.bytes[self.at - 1] == b'\\' && self.at < self.bytes.len()
        {
            self.at = self.line_end(self.at + 1);
        }
        if self.language == Php
            && let Some(length) = memmem::find(&self.bytes[start..self.at], b"?>")
        {
            self.at = start + length;
        }
        self.lexed.comments.push(start..self.at);
    }

    pub(super) fn block_comment(&mut self, start: usize) {
        let nests = matches!(self.language, Rust | Kotlin | Swift | Scala | Dart);
        let mut depth = 1;
        self.at = start + 2;
        while depth > 0 {
            let Some(length) = memchr::memchr(b'/', &self.bytes[self.at..]) else {
                self.at = self.bytes.len();
                self.unterminated(start);
                break;
            };
            self.at += length + 1;
            if length > 0 && self.bytes[self.at - 2] == b'*' {
                depth -= 1;
            } else if nests && self.peek(0) == b'*' {
                depth += 1;
                self.at += 1;
            }
        }
        self.starts_line = self.starts_line || self.text[start..self.at].contains('\n');
        self.lexed.comments.push(start..self.at);
    }

    /// Whatever starts with a quote.
    pub(super) fn quoted(&mut self, start: usize) {
        let quote = self.bytes[start];
        if quote == b'\'' && matches!(self.language, Rust | Scala) && !self.is_character(start) {
            return self.push(Class::Mark, start);
        }
        if !self.string(start) {
            self.unterminated(start);
        }
        let is_name = match quote {
            b'`' => matches!(self.language, Kotlin | Swift | Scala | Sql),
            _ => quote == b'"' && self.language == Sql,
        };
        self.push(if is_name { Class::Word } else { Class::Literal }, start);
    }

    /// Tells `'a'` from the lifetime `'a`.
    fn is_character(&self, start: usize) -> bool {
        let mut letters = self.text[start + 1..].chars();
        letters.next() == Some('\\') || letters.next() == Some('\'')
    }

    /// Moves past the string that opens at `start`. False if it never closes.
    fn string(&mut self, start: usize) -> bool {
        let prefix = self.prefix(start);
        if self.language.is_c() && matches!(prefix, "R" | "LR" | "uR" | "UR" | "u8R") {
            let tag = self.text[start + 1..].bytes().take(17).position(|byte| byte == b'(');
            if let Some(length) = tag {
                return self.past(&format!("){}\"", &self.text[start + 1..][..length]), start + 1);
            }
        }
        // Oracle's `q'[it's]'`.
        if self.language == Sql
            && matches!(prefix, "q" | "Q" | "nq" | "NQ")
            && let Some(pair) = ["[]", "{}", "()", "<>", "!!", "##", "~~", "||"]
                .iter()
                .find(|pair| self.bytes[start..].starts_with(&[b'\'', pair.as_bytes()[0]]))
        {
            return self.past(&format!("{}'", &pair[1..]), start + 2);
        }
        let quoting = self.quoting(start, prefix);
        self.at = start + quoting.closer.len();
        self.string_body(quoting) && (!quoting.multiline || self.is_credible(start))
    }

    /// Whether to believe in the literal that has just been read from `start`.
    pub(super) fn is_credible(&mut self, start: usize) -> bool {
        if !self.bytes[start..self.at].contains(&b'\n') {
            return true;
        }
        self.has_long_literals = true;
        // A docstring may quote a declaration at its own indentation. A template seldom does.
        let margin = self.indent.saturating_add(self.language.is_script().into());
        !(self.wary && holds_declarations(&self.text[start..self.at], margin))
    }

    /// The letters that touch the quote at `start`, as in `rb"…"`.
    fn prefix(&self, start: usize) -> &'a str {
        let is_prefix = |byte: &&u8| IS_WORD[usize::from(**byte)] || matches!(byte, b'$' | b'@');
        let length = self.bytes[..start].iter().rev().take(8).take_while(is_prefix).count();
        &self.text[start - length..start]
    }

    fn quoting(&self, start: usize, prefix: &str) -> Quoting<'a> {
        let quote = self.bytes[start];
        let run = self.bytes[start..].iter().take(16).take_while(|&&byte| byte == quote).count();
        let has_triples = match self.language {
            Python | Dart => true,
            Java | Kotlin | Swift | Scala => quote == b'"',
            CSharp => quote == b'"' && !prefix.contains('@'),
            _ => false,
        };
        let triple = has_triples && run >= 3;
        let length = if !triple {
            1
        } else if self.language == CSharp {
            run
        } else {
            3
        };
        let (escapes, multiline, hole): (bool, bool, &[u8]) = match (self.language, quote) {
            (JavaScript | TypeScript | Tsx, b'`') => (true, true, b"${"),
            (Go, b'`') => (false, true, b""),
            (Rust, b'"') => (!matches!(prefix, "r" | "br" | "cr"), true, b""),
            (Python, _) if is_formatted(prefix) => (true, triple, b"{"),
            (CSharp, b'"') if triple => (false, true, b""),
            (CSharp, b'"') => {
                let verbatim = prefix.contains('@');
                (!verbatim, verbatim, if prefix.contains('$') { b"{" } else { b"" })
            }
            (Kotlin, b'"') => (!triple, triple, if prefix.ends_with('$') { b"" } else { b"${" }),
            (Scala, b'"') => (!triple, triple, if prefix.is_empty() { b"" } else { b"${" }),
            (Swift, b'"') => (true, triple, b"\\("),
            (Dart, _) if prefix == "r" => (false, triple, b""),
            (Dart, _) => (true, triple, b"${"),
            (Php, _) => (true, true, if quote == b'"' { b"{$" } else { b"" }),
            (Sql, b'\'') => (self.is_mysql || prefix.eq_ignore_ascii_case("e"), true, b""),
            (Sql, _) => (self.is_mysql, true, b""),
            _ => (true, triple, b""),
        };
        Quoting { closer: &self.bytes[start..start + length], escapes, multiline, hole }
    }

    fn string_body(&mut self, Quoting { closer, escapes, multiline, hole }: Quoting) -> bool {
        let (quote, hole_start) = (closer[0], hole.first().copied().unwrap_or(b'\\'));
        while let Some(&byte) = self.bytes.get(self.at) {
            if byte != quote && byte != hole_start && byte != b'\\' && byte != b'\n' {
                self.at += 1;
                continue;
            }
            let rest = &self.bytes[self.at..];
            if rest.starts_with(closer) {
                self.at += closer.len();
                let doubles = !escapes && closer == b"\"" && self.language == CSharp;
                if doubles && self.peek(0) == quote {
                    self.at += 1;
                    continue;
                }
                // In `"""a""""` the first of the four quotes is text.
                while closer.len() > 1 && !escapes && self.peek(0) == quote {
                    self.at += 1;
                }
                return true;
            } else if hole == b"{" && rest.starts_with(b"{{")
                || self.language == Scala && !hole.is_empty() && rest.starts_with(b"$$")
            {
                self.at += 2;
            } else if !hole.is_empty() && rest.starts_with(hole) {
                self.at += usize::from(byte != b'{');
                if !self.nested(Self::hole) {
                    return false;
                }
            } else if byte == b'\n' && !multiline {
                return false;
            } else {
                let skips = byte == b'\\' && escapes && !(hole == b"{" && self.peek(1) == b'{');
                self.at = self.bytes.len().min(self.at + 1 + usize::from(skips));
            }
        }
        false
    }

    /// Runs `read` one level deeper, unless that is too deep.
    pub(super) fn nested(&mut self, read: fn(&mut Self) -> bool) -> bool {
        self.nesting += 1;
        self.check_depth();
        let closed = !self.too_deep && read(self);
        self.nesting -= 1;
        closed
    }

    /// Moves past the code in a string, from its opening bracket.
    fn hole(&mut self) -> bool {
        if self.language.is_script() {
            return self.embedded_code();
        }
        let mut depth = 0;
        let mut in_format = false;
        while let Some(&byte) = self.bytes.get(self.at) {
            self.at += 1;
            match byte {
                b'{' => depth += 1,
                b'}' => depth -= 1,
                _ if in_format => {}
                b'(' | b'[' => depth += 1,
                b')' | b']' => depth -= 1,
                b':' => in_format = depth == 1 && matches!(self.language, Python | CSharp),
                b'/' if self.peek(0) == b'/' && self.language != Python => {
                    self.at = self.line_end(self.at);
                }
                b'#' if self.language == Python => self.at = self.line_end(self.at),
                b'"' | b'\'' if !self.string(self.at - 1) => return false,
                _ => {}
            }
            if depth == 0 {
                return true;
            }
        }
        false
    }

    /// Rust's `r#"…"#`, and Swift's `#"…"#` and `#/…/#`. The first `#` is at `fence`.
    pub(super) fn fenced(&mut self, start: usize, fence: usize) -> bool {
        let count = self.bytes[fence..].iter().take(255).take_while(|&&byte| byte == b'#').count();
        let Some(&quote @ (b'"' | b'/')) = self.bytes.get(fence + count) else { return false };
        let closer = format!("{}{}", char::from(quote), &self.text[fence..fence + count]);
        self.literal_until(start, &closer, fence + count + 1)
    }

    /// PostgreSQL's `$tag$…$tag$`. In MySQL, `$$` ends a statement instead.
    pub(super) fn dollar_quoted(&mut self, start: usize) -> bool {
        let is_tag = |byte: &&u8| IS_WORD[usize::from(**byte)];
        let end = self.at + self.bytes[self.at..].iter().take(64).take_while(is_tag).count();
        let follows = self.lexed.tokens.last().map_or("", |token| &self.text[token.bytes()]);
        if follows.eq_ignore_ascii_case("delimiter") {
            self.is_mysql = true;
        }
        !self.is_mysql
            && self.bytes.get(end) == Some(&b'$')
            && self.literal_until(start, &self.text[start..=end], end + 1)
    }

    /// The data after `COPY … FROM stdin;`.
    pub(super) fn skip_copied_rows(&mut self, semicolon: usize) {
        if self.bytes[semicolon.saturating_sub(10)..semicolon].eq_ignore_ascii_case(b"from stdin") {
            self.past("\n\\.", semicolon);
        }
    }

    /// PHP's `<<<TAG`.
    pub(super) fn heredoc(&mut self, start: usize) -> bool {
        let Some(rest) = self.text[start..].strip_prefix("<<<") else { return false };
        let rest = rest.trim_start_matches([' ', '"', '\'']);
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let tag = &rest[..rest.len() - rest.trim_start_matches(is_word).len()];
        if tag.is_empty() {
            return false;
        }
        self.at = self.line_end(start);
        while self.at < self.bytes.len() {
            let line = self.text[self.at + 1..].trim_start_matches([' ', '\t']);
            if let Some(after) = line.strip_prefix(tag).filter(|it| !it.starts_with(is_word)) {
                self.at = self.bytes.len() - after.len();
                self.push(Class::Literal, start);
                return true;
            }
            self.at = self.line_end(self.at + 1);
        }
        self.unterminated(start);
        self.push(Class::Literal, start);
        true
    }

    /// The text around PHP's tags.
    pub(super) fn skip_markup(&mut self) {
        while self.past("<?", self.at) && self.text[self.at..].starts_with("xml") {}
        if self.bytes[self.at..].get(..3).is_some_and(|tag| tag.eq_ignore_ascii_case(b"php")) {
            self.at += 3;
        }
    }

    pub(super) fn literal_until(&mut self, start: usize, closer: &str, from: usize) -> bool {
        if !self.past(closer, from) {
            self.unterminated(start);
        }
        self.push(Class::Literal, start);
        true
    }

    /// Moves past the next `closer`, or to the end if there is none.
    pub(super) fn past(&mut self, closer: &str, from: usize) -> bool {
        let found = memmem::find(&self.bytes[from..], closer.as_bytes());
        self.at = found.map_or(self.bytes.len(), |length| from + length + closer.len());
        found.is_some()
    }

    /// Ends a literal that never closes with its first line, so that the rest is still read.
    pub(super) fn unterminated(&mut self, start: usize) {
        self.lexed.errors.push(start);
        self.patience = self.patience.saturating_sub(self.at - start);
        self.at = if self.patience > 0 { self.line_end(start) } else { self.bytes.len() };
    }
}

fn is_formatted(prefix: &str) -> bool {
    ["f", "t", "rf", "fr", "rt", "tr"].iter().any(|known| known.eq_ignore_ascii_case(prefix))
}

/// Whether a supposed string runs over what looks like the next declaration.
fn holds_declarations(literal: &str, indent: u8) -> bool {
    const STARTS: [&str; 12] = [
        "def ",
        "async ",
        "class ",
        "fn ",
        "pub ",
        "impl ",
        "func ",
        "fun ",
        "function ",
        "export ",
        "public ",
        "private ",
    ];
    literal.lines().skip(1).any(|line| {
        let code = line.trim_start();
        let is_outside = line.len() - code.len() < usize::from(indent.max(1));
        is_outside && STARTS.iter().any(|start| code.starts_with(start))
    })
}
