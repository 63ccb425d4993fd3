//! Finds where each value of a record starts and ends. It checks the structure, which is enough to
//! tell a torn line, and does not look inside strings.

use wide::u8x16;

use super::{Json, Token};

/// Bounds the memory that one record's structure can take.
const MAX_TOKENS: usize = 4 << 20;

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
