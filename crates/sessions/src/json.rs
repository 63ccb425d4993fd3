//! A view of one JSON value that copies nothing until it is asked for text.
//!
//! Most of a transcript is file contents and images that nobody reads, so the speed of a first
//! listing is the speed of skipping strings. `serde_json` takes nearly twice as long to ignore
//! every record as a whole listing takes with this, and will not decode the cut emoji and broken
//! UTF-8 that real transcripts hold. This checks the structure, which is enough to tell a torn
//! line, and does not look inside strings.

use wide::u8x16;

/// Bounds the memory that one record's structure can take.
const MAX_TOKENS: usize = 4 << 20;

#[derive(Clone, Copy)]
struct Token {
    /// Where the token's first byte is: a quote, a bracket, or the start of a number or keyword.
    start: u32,
    /// For an array or object, how many tokens it spans. For anything else, its length in bytes.
    extent: u32,
}

/// Reusable room for the structure of one value.
#[derive(Default)]
pub struct Parser {
    tokens: Vec<Token>,
    open: Vec<u32>,
}

impl Parser {
    /// The value in `bytes`, or `None` unless they hold exactly one.
    pub fn parse<'a>(&'a mut self, bytes: &'a [u8]) -> Option<Json<'a>> {
        let end = self.scan::<true>(bytes)?;
        bytes[end..].trim_ascii().is_empty().then_some(Json { bytes, tokens: &self.tokens })
    }

    /// The value that fills the first line of `bytes`, and the value's length. Parsing finds where
    /// the line ends, which saves a pass over it.
    pub fn parse_line<'a>(&'a mut self, bytes: &'a [u8]) -> Option<(Json<'a>, usize)> {
        let end = self.scan::<false>(bytes)?;
        let rest = bytes[end..].iter().find(|&&byte| byte > b' ' || b"\n\r".contains(&byte));
        matches!(rest, None | Some(b'\n' | b'\r'))
            .then_some((Json { bytes, tokens: &self.tokens }, end))
    }

    fn scan<const MULTILINE: bool>(&mut self, bytes: &[u8]) -> Option<usize> {
        u32::try_from(bytes.len()).ok()?;
        self.tokens.clear();
        self.open.clear();
        let next = next::<MULTILINE>;
        let mut at = 0;
        let mut in_object = false;
        loop {
            if self.tokens.len() > MAX_TOKENS {
                return None;
            }
            if in_object {
                (next(bytes, &mut at)? == b'"').then_some(())?;
                at = self.leaf(at, string_end(bytes, at + 1)?);
                (next(bytes, &mut at)? == b':').then_some(())?;
                at += 1;
            }
            match next(bytes, &mut at)? {
                b'"' => at = self.leaf(at, string_end(bytes, at + 1)?),
                bracket @ (b'{' | b'[') => {
                    self.open.push(self.tokens.len() as u32);
                    at = self.leaf(at, at + 1);
                    in_object = bracket == b'{';
                    if !matches!(next(bytes, &mut at)?, b'}' | b']') {
                        continue;
                    }
                }
                b'-' | b'0'..=b'9' | b't' | b'f' | b'n' | b'N' | b'I' => {
                    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
                    at = self.leaf(at, at + bytes[at..].iter().take_while(|b| is_part(b)).count());
                }
                _ => return None,
            }
            // A value has ended: close what ends with it, and go on after the comma.
            loop {
                let Some(&container) = self.open.last() else { return Some(at) };
                let byte = next(bytes, &mut at)?;
                at += 1;
                if byte == b',' {
                    break;
                }
                (byte == if in_object { b'}' } else { b']' }).then_some(())?;
                self.tokens[container as usize].extent = self.tokens.len() as u32 - container;
                self.open.pop();
                let outer = self.open.last().map(|&outer| self.tokens[outer as usize].start);
                in_object = outer.is_some_and(|start| bytes[start as usize] == b'{');
            }
        }
    }

    #[inline(always)]
    fn leaf(&mut self, start: usize, end: usize) -> usize {
        self.tokens.push(Token { start: start as u32, extent: (end - start) as u32 });
        end
    }
}

/// Moves `at` to the next byte that is not white space, and returns that byte.
#[inline(always)]
fn next<const MULTILINE: bool>(bytes: &[u8], at: &mut usize) -> Option<u8> {
    loop {
        let byte = *bytes.get(*at)?;
        if byte > b' ' || byte == b'\n' && !MULTILINE {
            return Some(byte);
        }
        *at += 1;
    }
}

/// Just past the quote that closes the string whose content starts at `from`.
#[inline(always)]
fn string_end(bytes: &[u8], from: usize) -> Option<usize> {
    // Most strings are keys and ids, which end within one short block.
    if let Some(block) = bytes[from..].first_chunk::<48>() {
        let length = positions(block, b'"').trailing_zeros() as usize;
        if length < block.len() && bytes[from + length - 1] != b'\\' {
            return Some(from + length + 1);
        }
    }
    long_string_end(bytes, from)
}

fn long_string_end(bytes: &[u8], from: usize) -> Option<usize> {
    let closes =
        |&quote: &usize| bytes[..quote].iter().rev().take_while(|&&b| b == b'\\').count() % 2 == 0;
    let mut at = from;
    let mut carried = 0;
    while let Some(block) = bytes[at..].first_chunk::<64>() {
        // Source code is full of `\"`. Masking out those quotes spares a branch for each.
        let backslashes = positions(block, b'\\');
        let (one_before, two_before) =
            (backslashes << 1 | carried >> 63, backslashes << 2 | carried >> 62);
        let mut quotes = positions(block, b'"') & (!one_before | two_before);
        while quotes != 0 {
            let quote = at + quotes.trailing_zeros() as usize;
            if closes(&quote) {
                return Some(quote + 1);
            }
            quotes &= quotes - 1;
        }
        carried = backslashes;
        at += block.len();
    }
    (at..bytes.len()).filter(|&at| bytes[at] == b'"').find(closes).map(|quote| quote + 1)
}

/// A bit for each place in `block` that holds `byte`.
#[inline(always)]
fn positions<const LENGTH: usize>(block: &[u8; LENGTH], byte: u8) -> u64 {
    let mut bits = 0;
    for (index, chunk) in block.as_chunks::<16>().0.iter().enumerate() {
        bits |=
            u64::from(u8x16::from(*chunk).simd_eq(u8x16::splat(byte)).to_bitmask()) << (index * 16);
    }
    bits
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

/// The text of a string literal's content.
pub fn unescape(mut raw: &[u8]) -> String {
    let mut text = Vec::with_capacity(raw.len());
    while let Some(at) = memchr::memchr(b'\\', raw) {
        text.extend_from_slice(&raw[..at]);
        let (character, length) = escape(&raw[at..]);
        text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        raw = &raw[at + length..];
    }
    text.extend_from_slice(raw);
    String::from_utf8(text)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

/// The character that the escape at the start of `raw` stands for, and the escape's length.
fn escape(raw: &[u8]) -> (char, usize) {
    let unit = |at: usize| {
        let digits = raw.get(at..at + 6)?.strip_prefix(b"\\u")?;
        u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
    };
    match raw.get(1) {
        Some(b'n') => ('\n', 2),
        Some(b't') => ('\t', 2),
        Some(b'r') => ('\r', 2),
        Some(b'b') => ('\u{8}', 2),
        Some(b'f') => ('\u{c}', 2),
        Some(&byte @ (b'"' | b'\'' | b'`' | b'\\' | b'/')) => (byte.into(), 2),
        _ => match char::decode_utf16([0, 6].into_iter().map_while(unit)).next() {
            Some(Ok(character)) => (character, 6 * character.len_utf16()),
            Some(Err(_)) => (char::REPLACEMENT_CHARACTER, 6),
            None => ('\\', 1),
        },
    }
}
