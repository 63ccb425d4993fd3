//! Tells `password = "hunter2"` from `password = form.password`.
//!
//! The name says how likely a secret is, and the syntax whether the value is data or code.

use std::ops::Range;

use regex::bytes::Captures;

/// Names are looked at this far back, which keeps a long word from costing its length each time.
const MAX_NAME_BYTES: usize = 64;
const MAX_VALUE_BYTES: usize = 16 << 10;

/// Words that make the `key` after them a secret one.
const SECRET_KEYS: &str = "api secret private access auth signing sign encryption master license \
    account client app service session admin shared subscription deploy role hmac jwt aes write";
/// Words that make the `token` after them something else than a credential.
const OTHER_TOKENS: &str = "max min next prev page continuation cancel cancellation eos bos pad unk \
    sep cls mask start end stop last first current per design";
/// Values that are types, keywords or prose.
const NOT_SECRETS: &str = "string str int bool boolean number any bytes text none null nil undefined \
    true false yes no required optional password secret token value await new self this not the \
    include omit same-origin inherit read write missing invalid expired empty hidden redacted";

#[derive(Clone, Copy, PartialEq)]
enum Name {
    Password,
    /// A token or key: machine-made, so never a plain word.
    Token,
    /// `key`, `auth`: mostly harmless, so the value must look random.
    Vague,
}

/// Where the secret is, given a match of a name's last word whose group is the operator.
pub fn locate(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    let operator = found.get(1)?;
    let before = &bytes[operator.start().saturating_sub(MAX_NAME_BYTES)..operator.start()];
    let is_name_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
    let spelled = str::from_utf8(before.rsplit(|byte| !is_name_part(byte)).next()?).ok()?;
    let lead = &before[..before.len() - spelled.len()];
    let name = classify(spelled, lead)?;
    let (range, quoted) = value_at(bytes, operator.end())?;
    let value = &bytes[range.clone()];
    if is_placeholder(value) || is_path(value) || listed(NOT_SECRETS, value) {
        return None;
    }

    let is_flag = spelled.starts_with('-');
    let is_variable = !spelled.contains(|c: char| c.is_ascii_lowercase());
    let sign = operator.as_bytes().trim_ascii();
    let is_secret = match sign {
        _ if name == Name::Vague => {
            is_random(value)
                && (is_flag
                    || sign.ends_with(b"=")
                        && (is_variable || lead.ends_with(b"?") || lead.ends_with(b"&"))
                    || spelled == "_auth"
                    || spelled == "auth")
        }
        b"" if is_flag => {
            !value.starts_with(b"-")
                && (name == Name::Password && !is_prose(bytes, &range) || !is_word(value))
        }
        b"" | b"is" | b"to" => {
            is_random(value)
                || name == Name::Password && has_digit(value) && !is_code(value) && value.len() >= 6
                || quoted && sign == b"is" && !is_word(value)
        }
        b">" => lead.ends_with(b"<") && bytes[range.end..].starts_with(b"</"),
        [_, b','] => quoted && has_digit(value) && value.len() >= 8 && !value.contains(&b' '),
        _ if quoted => match name {
            Name::Password => !is_label(value),
            _ => {
                value.len() >= 6
                    && !value.contains(&b' ')
                    && (is_variable || value.len() >= 16 || !is_word(value))
            }
        },
        // `NAME=value` is the shell's or a URL's, unless it is an argument in a call.
        b"=" if operator.len() == 1
            && (is_variable || is_flag || !is_argument(bytes, lead, &range)) =>
        {
            !is_code(value) && (name == Name::Password || value.len() >= 6)
        }
        _ if is_code(value) => false,
        _ => {
            has_digit(value) && value.len() >= 6 && !is_type(value)
                || value.len() >= 4
                    && ends_line(bytes, range.end)
                    && !is_identifier(value, spelled)
                    && (name == Name::Password || is_variable || value.len() >= 16)
        }
    };
    is_secret.then_some(range)
}

fn classify(spelled: &str, lead: &[u8]) -> Option<Name> {
    let mut words = words(spelled);
    // The pattern allows one word of suffix, as in `SECRET_KEY_BASE` and `TOKEN_PROD`.
    let ends = [
        "pass",
        "password",
        "passwd",
        "passphrase",
        "passcode",
        "pwd",
        "pw",
        "secret",
        "token",
        "key",
        "credential",
        "credentials",
        "auth",
    ];
    if !ends.iter().any(|end| words.last().is_some_and(|last| last.ends_with(end)))
        && words.pop()? == "id"
    {
        return None;
    }
    let last = words.pop()?;
    let spaced =
        || str::from_utf8(lead.trim_ascii_end().rsplit(|b| !b.is_ascii_alphabetic()).next()?).ok();
    let previous = words.last().map(String::as_str).or_else(spaced).unwrap_or_default().as_bytes();
    let is_variable = !spelled.contains(|c: char| c.is_ascii_lowercase());
    Some(match last.as_str() {
        "pass" | "pwd" | "pw"
            if !words.is_empty()
                && (is_variable || listed("db user admin smtp root mail", previous)) =>
        {
            Name::Password
        }
        "pwd" | "pass"
            if spelled.starts_with('-') || lead.ends_with(b";") || lead.ends_with(b"\"") =>
        {
            Name::Password
        }
        "key" if listed(SECRET_KEYS, previous) => Name::Token,
        "key" if listed("public pub cache idempotency partition", previous) => return None,
        "token" if !words.is_empty() && listed(OTHER_TOKENS, previous) => return None,
        "key" | "auth" | "pass" | "pwd" | "pw" => Name::Vague,
        "credential" | "credentials" => Name::Token,
        word if ["password", "passwd", "passphrase", "passcode", "secret"]
            .iter()
            .any(|end| word.ends_with(end)) =>
        {
            Name::Password
        }
        word if word.ends_with("token") => Name::Token,
        word if listed(SECRET_KEYS, word.strip_suffix("key")?.as_bytes()) => Name::Token,
        _ => return None,
    })
}

/// The lower-case words of `snake_case`, `kebab-case` or `camelCase`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in name.chars() {
        if character.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_ascii_alphabetic() {
            character.to_ascii_lowercase()
        } else {
            ' '
        });
        previous = character;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// The value that starts at `at`, and whether it is in quotes.
fn value_at(bytes: &[u8], at: usize) -> Option<(Range<usize>, bool)> {
    let rest = &bytes[at..bytes.len().min(at + MAX_VALUE_BYTES)];
    let quote: &[u8] = match rest {
        [b'\\', b'"', ..] => &rest[..2],
        [b'"' | b'\'' | b'`', ..] => &rest[..1],
        [b'=' | b':' | b'>', ..] | [] => return None,
        _ => &[],
    };
    let (start, rest) = (at + quote.len(), &rest[quote.len()..]);
    if !quote.is_empty() {
        let closes =
            |&at: &usize| rest[at..].starts_with(quote) && (at == 0 || rest[at - 1] != b'\\');
        if let Some(length) = (0..rest.len()).take_while(|&at| rest[at] != b'\n').find(closes) {
            return Some((start..start + length, true));
        }
    }
    let ends = |&at: &usize| match rest[at..] {
        [b'\\', b'n' | b'"', ..] | [b'<', b'/', ..] | [b'"' | b'\'' | b'`' | 0x80.., ..] => true,
        // The next pair of a query or a connection string.
        [b'&' | b';', ..] => {
            rest[at + 1..]
                .iter()
                .take(32)
                .find(|b| !b.is_ascii_alphanumeric() && !b"_- ".contains(b))
                == Some(&b'=')
        }
        _ => rest[at].is_ascii_whitespace(),
    };
    let word = &rest[..(0..rest.len()).find(ends).unwrap_or(rest.len())];
    let length = word.iter().rposition(|byte| !b",;.)}]".contains(byte))? + 1;
    Some((start..start + length, false))
}

/// `$TOKEN`, `<your key>`, `{{ secret }}`, `****`, or our own mark.
pub fn is_placeholder(value: &[u8]) -> bool {
    match value {
        [b'$', b'{' | b'(', ..] | [b'{', b'{', ..] | [b'#', b'{', ..] | b"%s" => true,
        [b'<', .., b'>'] | [b'{', .., b'}'] | [b'%', .., b'%'] => true,
        [b'$', name @ ..] => {
            let is_upper =
                |byte: &u8| byte.is_ascii_uppercase() || byte.is_ascii_digit() || *byte == b'_';
            name.iter().all(is_upper) || is_word(name) || name.starts_with(b"env:")
        }
        _ => {
            value.starts_with(b"[redacted")
                || value.iter().all(|byte| b"*xX.".contains(byte))
                || value.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"your"))
                    && is_word(value)
        }
    }
}

fn listed(list: &str, word: &[u8]) -> bool {
    list.split(' ').any(|entry| entry.as_bytes().eq_ignore_ascii_case(word))
}

fn has_digit(value: &[u8]) -> bool {
    value.iter().any(u8::is_ascii_digit)
}

fn is_word(value: &[u8]) -> bool {
    value.iter().all(|byte| byte.is_ascii_alphabetic() || b"_-".contains(byte))
}

fn is_random(value: &[u8]) -> bool {
    let is_digit = u8::is_ascii_digit;
    let switches = value.windows(2).filter(|pair| is_digit(&pair[0]) != is_digit(&pair[1])).count();
    value.len() >= 16 && switches >= 3 && !value.contains(&b' ') && !is_code(value)
}

fn is_path(value: &[u8]) -> bool {
    let starts = [&b"./"[..], b"../", b"~/", b"http://", b"https://"];
    starts.iter().any(|start| value.starts_with(start))
        || matches!(value, [_, b':', b'\\', ..])
        || value.starts_with(b"/") && value.iter().filter(|b| b.is_ascii_uppercase()).count() < 4
}

/// A call, an index, a generic type or a field of something.
fn is_code(value: &[u8]) -> bool {
    let value = value.strip_prefix(b"&").or(value.strip_prefix(b"!")).unwrap_or(value);
    let name = value.iter().take_while(|b| b.is_ascii_alphabetic() || **b == b'_').count();
    match value[name..] {
        [b'(' | b'[' | b'<' | b'{', ..]
        | [b':', b':', ..]
        | [b'-', b'>', ..]
        | [b'!', b'(', ..] => true,
        [b'?', b'.', ..] => true,
        [b'.', ..] => {
            let path = value.split(|byte| b"([".contains(byte)).next().unwrap_or_default();
            let digits = path.iter().filter(|byte| byte.is_ascii_digit()).count();
            digits <= 2 && path.iter().all(|b| b.is_ascii_alphanumeric() || b"_.?!".contains(b))
        }
        _ => [&b"base64."[..], b"b64", b"sha256(", b"md5(", b"uuid4("]
            .iter()
            .any(|start| value.starts_with(start)),
    }
}

/// `Uint8Array`, `OAuth2Token`.
fn is_type(value: &[u8]) -> bool {
    [&b"Array"[..], b"Token", b"Key", b"Credentials"].iter().any(|end| value.ends_with(end))
}

/// A variable or type whose name repeats the one assigned to, as `hashedPassword` or `SecretStr`.
fn is_identifier(value: &[u8], name: &str) -> bool {
    let parts = words(&String::from_utf8_lossy(value));
    let is_related =
        |part: &String| words(name).last() == Some(part) || listed("str string", part.as_bytes());
    is_word(value) && !value.contains(&b'-') && parts.iter().any(is_related)
}

/// Interface text, such as `"password": "Enter your password"`.
fn is_label(value: &[u8]) -> bool {
    value.trim_ascii().len() < 3
        || value.contains(&b' ')
            && words(&String::from_utf8_lossy(value)).iter().any(|word| word == "password")
}

/// `the --password flag`.
fn is_prose(bytes: &[u8], value: &Range<usize>) -> bool {
    listed("flag option argument and or is to for", &bytes[value.clone()])
}

/// `connect(password=secret_value)`.
fn is_argument(bytes: &[u8], lead: &[u8], value: &Range<usize>) -> bool {
    let is_bare_name = is_word(&bytes[value.clone()]);
    is_bare_name && (lead.ends_with(b"(") || matches!(bytes.get(value.end), Some(b',' | b')')))
}

/// As a value in YAML or an INI file does, and one in code does not.
fn ends_line(bytes: &[u8], at: usize) -> bool {
    matches!(
        bytes[at..],
        [] | [b'\n' | b'"' | b'\'' | b'`', ..] | [b' ', b'#', ..] | [b'\\', b'n', ..]
    )
}
