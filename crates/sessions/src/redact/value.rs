//! What a value looks like: a secret, or something that only stands where one could.

use super::name::{listed, words};

/// Types, keywords and the words that prose puts after "password".
const RESERVED: &str = "string str int bool boolean number any bytes text none null nil undefined \
    true false yes no required optional await new self this include omit same-origin inherit read \
    write missing invalid incorrect expired empty hidden redacted not the a an and or is to for if \
    in it must should can will was use see flag option options argument field";
/// Words that make a value the name of a variable or a type.
const CODE_WORDS: &str = "password passwd pwd secret token key hash hashed str string value input";

const CODE_ROOTS: &str = "self this process os env config settings req ctx args options get \
    base b sha md uuid utf oauth hashlib crypto uint";

/// `$TOKEN`,, `<your key>`, `{{ secret }}`, `****`, or our own mark.
pub fn is_placeholder(value: &[u8]) -> bool {
    match value {
        [b'$', b'{' | b'(', ..] | [b'{', b'{', ..] | [b'#', b'{', ..] | [b'%', b's', ..] => true,
        [b'<', .., b'>'] | [b'{', .., b'}'] | [b'%', .., b'%'] => true,
        [b'<' | b'{', name @ ..] => is_word(name),
        [b'$', name @ ..] => {
            let is_upper = |b: &u8| b.is_ascii_uppercase() || b.is_ascii_digit() || *b == b'_';
            name.iter().all(is_upper) || is_word(name) || name.starts_with(b"env:")
        }
        [b'y' | b'Y', b'o' | b'O', b'u' | b'U', b'r' | b'R', ..] => is_word(value),
        _ => value.starts_with(b"[redacted") || value.iter().all(|byte| b"*xX.".contains(byte)),
    }
}

pub fn is_reserved(value: &[u8]) -> bool {
    listed(RESERVED, value)
}

pub fn is_word(value: &[u8]) -> bool {
    value.iter().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(byte))
}

pub fn has_digit(value: &[u8]) -> bool {
    value.iter().any(u8::is_ascii_digit)
}

/// Long, with letters and digits mixed as no name mixes them.
pub fn is_random(value: &[u8]) -> bool {
    let switches =
        value.windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit());
    let has_letter = value.iter().any(u8::is_ascii_alphabetic);
    value.len() >= 16
        && switches.count() >= 3
        && has_letter
        && !value.contains(&b' ')
        && !is_code(value)
}

/// A path or an address. Base64 can start with a slash too, but is full of capitals.
pub fn is_location(value: &[u8]) -> bool {
    let starts = [&b"./"[..], b"../", b"~/", b"http://", b"https://"];
    starts.iter().any(|start| value.starts_with(start))
        || matches!(value, [_, b':', b'\\', ..])
        || value.starts_with(b"/") && value.iter().filter(|b| b.is_ascii_uppercase()).count() < 4
}

/// A call, an index, a generic type, a reference or a field of something.
pub fn is_code(value: &[u8]) -> bool {
    let start = value.iter().take_while(|byte| b"&!*$".contains(byte)).count();
    let is_name_part = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.?".contains(byte);
    let length = value[start..].iter().take_while(is_name_part).count();
    let (name, rest) = value[start..].split_at(length);
    let is_field = name.contains(&b'.');
    let is_applied = matches!(
        rest,
        [b'(' | b'[' | b'<' | b'{', ..]
            | [b':', b':', ..]
            | [b'-', b'>', ..]
            | [b'!', b'(' | b'[', ..]
    );
    let is_whole = matches!(rest, [] | b"!");
    if !has_digit(name) {
        return is_applied || is_whole && (is_field || matches!(value, [b'&' | b'*', ..]));
    }
    // With digits, `Sup3r.Secret` is a password, and only familiar starts are code.
    let root = name.split(|byte| !byte.is_ascii_alphabetic()).next().unwrap_or_default();
    listed(CODE_ROOTS, root) && (is_applied || is_whole && is_field)
}

/// A variable or a type, such as `hashedPassword`, `SecretStr` or `Uint8Array`.
pub fn is_identifier(value: &[u8]) -> bool {
    let is_type =
        [&b"Array"[..], b"Token", b"Key", b"Credentials"].iter().any(|end| value.ends_with(end));
    is_type
        || is_word(value)
            && !value.contains(&b'-')
            && words(value).iter().any(|word| listed(CODE_WORDS, word.as_bytes()))
}

/// Interface text, such as `"password": "Enter your password"`.
pub fn is_label(value: &[u8]) -> bool {
    let mentions = || words(value).iter().any(|word| word == "password");
    let is_translated = !value.iter().any(u8::is_ascii_alphanumeric) && !value.is_ascii();
    value.trim_ascii().len() < 3
        || is_translated
        || value == b"Password"
        || value.contains(&b' ') && mentions()
}
