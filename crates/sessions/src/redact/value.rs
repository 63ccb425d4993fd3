//! What a value looks like: a secret, or something that only stands where one could.

use super::name::{listed, words};

/// Types, keywords and the words that prose puts after "password".
const RESERVED: &str = "string str int bool boolean number any bytes text none null nil undefined \
    true false yes no required optional await new self this include omit same-origin inherit read \
    write missing invalid incorrect expired empty hidden redacted not the a an and or is to for if \
    in it must should can will was use see flag option options argument field";
/// What follows "the password is" and is not the password.
const VERDICTS: &str = "wrong correct right valid weak strong short long blank set unset fine okay \
    there here same secure plaintext";
/// Words that make a value the name of a variable or a type.
const CODE_WORDS: &str = "password passwd pwd secret token key hash hashed str string value input";

/// How the names of algorithms, encodings and types start. Each can have digits, as a password has.
const TERMS: &str =
    "argon bcrypt scrypt pbkdf sha md aes rsa hs rs es ed base utf oauth varchar nvarchar";
const UNITS: &str = "s ms sec seconds min mins minutes h hours days chars bytes bit bits";
const CODE_ROOTS: &str = "self this process os env config settings req ctx args options get \
    base b sha md uuid utf oauth hashlib crypto uint";

/// `$TOKEN`, `<your key>`, `{{ secret }}`, `****`, or our own mark.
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

pub fn is_verdict(value: &[u8]) -> bool {
    listed(VERDICTS, value) || value.ends_with(b"ed") || value.ends_with(b"ing")
}

pub fn has_code_word(value: &[u8]) -> bool {
    words(value).iter().any(|word| listed(CODE_WORDS, word.as_bytes()))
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
        || value.strip_prefix(b"/").is_some_and(|rest| {
            (rest.contains(&b'/') || !has_digit(rest))
                && rest.iter().filter(|b| b.is_ascii_uppercase()).count() < 4
        })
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
    starts_as_code(name) && (is_applied || is_whole && is_field)
}

pub fn starts_as_code(value: &[u8]) -> bool {
    listed(CODE_ROOTS, root(value))
}

fn root(value: &[u8]) -> &[u8] {
    value.split(|byte| !byte.is_ascii_alphabetic()).next().unwrap_or_default()
}

/// As passwords and tokens mostly are, and words and names are not.
pub fn is_typical(value: &[u8]) -> bool {
    let is_mixed = has_digit(value) || value.iter().any(|byte| b"!@#$%^".contains(byte));
    value.len() >= 6 && is_mixed && !value.contains(&b' ') && !is_code(value)
}

/// What prose has digits in: `argon2id`, `1.2.0`, `90days`, `src/auth2.ts`, `password_v2`.
pub fn is_term(value: &[u8]) -> bool {
    let is_file = value.contains(&b'/') && value.contains(&b'.');
    let is_name = value.contains(&b'_') && listed(CODE_WORDS, root(value));
    let digits = value.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_amount = digits > 0 && listed(UNITS, &value[digits..]);
    is_file
        || is_name
        || is_amount
        || is_version(value)
        || listed(TERMS, root(value)) && !is_random(value)
}

/// What a manifest gives to a package such as `jsonwebtoken`.
pub fn is_version(value: &[u8]) -> bool {
    value.contains(&b'.')
        && value.iter().all(|byte| byte.is_ascii_digit() || b"^~>=.".contains(byte))
}

/// Capitals, small letters and digits, which change places more often than in any name or path.
pub fn is_generated(value: &[u8]) -> bool {
    let is_break = |pair: &&[u8]| {
        pair.iter().all(u8::is_ascii_alphanumeric)
            && (pair[0].is_ascii_digit() != pair[1].is_ascii_digit()
                || pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
    };
    let count = |test: fn(&u8) -> bool| value.iter().filter(|byte| test(byte)).count();
    count(u8::is_ascii_uppercase).min(count(u8::is_ascii_lowercase)) * 6 >= value.len()
        && value.windows(2).filter(is_break).count() * 7 >= value.len() * 2
        && has_digit(value)
        && !listed(TERMS, root(value))
}

/// A variable or a type, such as `hashedPassword`, `SecretStr` or `Uint8Array`.
pub fn is_identifier(value: &[u8]) -> bool {
    let is_type =
        [&b"Array"[..], b"Token", b"Key", b"Credentials"].iter().any(|end| value.ends_with(end));
    is_type || is_word(value) && !value.contains(&b'-') && has_code_word(value)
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
