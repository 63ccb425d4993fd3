//! A view of one JSON value that copies nothing until it is asked for text.
//!
//! Most of a transcript is file contents and images that nobody reads, so the speed of a first
//! listing is the speed of skipping strings. `serde_json` takes nearly twice as long to ignore
//! every record as a whole listing takes with this, and will not decode the cut emoji and broken
//! UTF-8 that real transcripts hold.

mod escapes;
mod parser;

pub use self::escapes::unescape;
pub use self::parser::Parser;

#[derive(Clone, Copy)]
struct Token {
    /// Where the token's first byte is: a quote, a bracket, or the start of a number or keyword.
    start: u32,
    /// For an array or object, how many tokens it spans. For anything else, its length in bytes.
    extent: u32,
}

/// One value, or none: asking for what is not there gives an absent value, never an error.
#[derive(Clone, Copy, Default)]
pub struct Json<'a> {
    bytes: &'a [u8],
    /// This value's token, then all that follow it in the record.
    tokens: &'a [Token],
}

impl<'a> Json<'a> {
    #[inline]
    fn first_byte(self) -> u8 {
        self.tokens.first().map_or(b'n', |token| self.bytes[token.start as usize])
    }

    /// Neither absent nor null.
    pub fn exists(self) -> bool {
        self.first_byte() != b'n'
    }

    pub fn is_true(self) -> bool {
        self.first_byte() == b't'
    }

    pub fn is_false(self) -> bool {
        self.first_byte() == b'f'
    }

    pub fn is_string(self) -> bool {
        self.first_byte() == b'"'
    }

    pub fn is_object(self) -> bool {
        self.first_byte() == b'{'
    }

    pub fn or(self, other: Self) -> Self {
        if self.exists() { self } else { other }
    }

    #[inline]
    fn children(self, bracket: u8) -> impl Iterator<Item = Self> {
        let is_container = self.first_byte() == bracket;
        let mut rest =
            if is_container { &self.tokens[1..self.tokens[0].extent as usize] } else { &[] };
        std::iter::from_fn(move || {
            let token = rest.first()?;
            let nests = matches!(self.bytes[token.start as usize], b'{' | b'[');
            let child = Self { bytes: self.bytes, tokens: rest };
            rest = &rest[if nests { token.extent as usize } else { 1 }..];
            Some(child)
        })
    }

    pub fn items(self) -> impl Iterator<Item = Self> {
        self.children(b'[')
    }

    #[inline]
    pub fn fields(self) -> impl Iterator<Item = (Self, Self)> {
        let mut children = self.children(b'{');
        std::iter::from_fn(move || Some((children.next()?, children.next()?)))
    }

    #[inline]
    pub fn get(self, name: &str) -> Self {
        self.fields().find(|(key, _)| key.is(name)).map(|(_, value)| value).unwrap_or_default()
    }

    /// A string's content with its escapes as written, or a number's digits. Otherwise empty.
    #[inline]
    pub fn raw(self) -> &'a [u8] {
        let Some(token) = self.tokens.first() else { return &[] };
        let (start, end) = (token.start as usize, (token.start + token.extent) as usize);
        match self.bytes[start] {
            b'"' => &self.bytes[start + 1..end - 1],
            b'-' | b'0'..=b'9' => &self.bytes[start..end],
            _ => &[],
        }
    }

    #[inline]
    pub fn is(self, word: &str) -> bool {
        self.raw() == word.as_bytes()
    }

    pub fn integer(self) -> Option<i64> {
        str::from_utf8(self.raw()).ok()?.parse().ok()
    }

    /// A string's text, with U+FFFD for each lone surrogate and invalid byte.
    pub fn text(self) -> String {
        unescape(self.raw())
    }

    /// Whether a string has only spaces and line breaks. It decodes nothing.
    pub fn is_blank(self) -> bool {
        let mut parts = self.raw().split(|&byte| byte == b'\\');
        parts.next().is_none_or(|first| first.trim_ascii().is_empty())
            && parts.all(|part| part.trim_ascii() == b"n")
    }

    /// The text, unless it is blank.
    pub fn some_text(self) -> Option<String> {
        Some(self.text()).filter(|text| !text.trim().is_empty())
    }
}
