//! Takes secrets out of text that is about to leave for another provider, or for a cache.
//!
//! Call it on a whole text, before any cut: half a secret is no longer recognised.

mod assignment;
mod name;
mod value;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::{Captures, Regex, RegexBuilder};

pub const MARK: &str = "[redacted]";
/// How much of the end of a reply is its question, and how long an answer to it can be.
const QUESTION_BYTES: usize = 200;
const ANSWER_WORDS: usize = 4;
/// How far before a generated string a word can say that it is a secret.
const NEARBY_BYTES: usize = 48;

/// Keys that their own shape gives away.
const KEY_FORMATS: &[&str] = &[
    r"sk-(?:ant|proj|or|svcacct|admin|live|test)-[\w-]{8,}", // Anthropic, OpenAI, OpenRouter
    r"sk-[\w-]{20,}",                                        // DeepSeek and many more
    r"[sr]k_(?:live|test|prod)_\w{10,}|whsec_[\w+/=]{16,}",  // Stripe
    r"gh[pousr]_\w{20,}|github_pat_\w{20,}",
    r"gl(?:pat|ptt|rt|dt|cbt)-[\w.-]{16,}\w|glsa_\w{32,}|glc_[\w+/=]{32,}", // GitLab, Grafana
    r"(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}\b|ABSK[\w+/=]{40,}",              // AWS
    r"AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|1//0[\w-]{30,}",   // Google
    r"xox[a-z]-[\w-]{10,}|xapp-\d-[\w-]{10,}",                              // Slack
    r"(?:npm|hf|gsk|r8|ntn|sbp|nfp|lin_api|shp(?:at|ss|ca|pa)|do[opr]_v1)_[A-Za-z0-9]{30,}",
    r"(?:xai|pplx|tvly|nvapi|pul|pypi|tskey|dckr_pat|sb_secret|sntry[su]|lsv2|figd|PMAK)[-_][\w-]{30,}",
    r"SG\.[\w-]{16,}\.[\w-]{16,}",                          // SendGrid
    r"hv[sb]\.[\w-]{24,}|dp\.(?:pt|st)\.[\w.]{40,}",        // Vault, Doppler
    r"ATATT3[\w=-]{40,}|dapi[0-9a-f]{32}|SK[0-9a-f]{32}\b", // Atlassian, Databricks, Twilio
    r"LTAI[A-Za-z0-9]{12,20}\b|AKID[A-Za-z0-9]{32}\b",      // Alibaba, Tencent
    r"LS0tLS1CRUdJTi[\w+/=]{40,}", // A PEM block in base64, as Kubernetes keeps it
    r"AGE-SECRET-KEY-1[A-Z0-9]{50,}",
    r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*", // JSON Web Tokens
];

/// Programs that take a password after a flag whose name does not say so.
const PASSWORD_FLAGS: &[&str] = &[
    r"\b(?:mysql\w*|mariadb)\b[^\n|;&]*? -p(VALUE)",
    r"\b(?:sshpass|(?:docker|podman|az|registry) login[^\n|;&]*?|mongo(?:sh|dump|restore)? [^\n|;&]*?) -p ?(VALUE)",
    r"\b(?:sqlcmd|bcp)\b[^\n|;&]*? -P ?(VALUE)",
    r"\bhtpasswd -[a-zA-Z]*b[a-zA-Z]* \S+ \S+ (VALUE)",
    r"\bgh secret set [^\n|;&]*?(?:-b|--body)[ =](VALUE)",
    r" -pass(?:in|out|word)? pass:(VALUE)",
    r"\bConvertTo-SecureString (?:-String )?(VALUE) -AsPlainText",
    r"\becho (?:-n )?(VALUE) ?\| ?(?:sudo -S|[^\n|;&]*--password-stdin)",
    r"\bredis-cli\b[^\n|;&]*? -a (VALUE)",
    r#"\bcurl\b(?:[^\n|;]|\\\n)*? (?:-u ?|--user[ =])["']?[^\s:"']*:([^\s"']+)"#,
];
/// A quoted value, whose quotes may be escaped, or a bare word.
const VALUE: &str =
    r#"(?:\\"[^"\n]*\\"|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|`[^`\n]*`|["'`]?[^\s"'`]*[^\s"'`;])"#;

/// Finds the secret in a match, if there is one.
type Locate = fn(&[u8], &Captures) -> Option<Range<usize>>;

/// Each pattern, and how to find the secret in a match of it.
fn rules() -> Vec<(String, Locate)> {
    let keys = format!(r"(?:\b|_|\\[nrt]|%3D|%20)({})", KEY_FORMATS.join("|"));
    let flags = PASSWORD_FLAGS.join("|").replace("VALUE", VALUE);
    let assignments = assignment::pattern();
    let rules: [(&str, Locate); 18] = [
        (&keys, key),
        // With no end line, because the paste was cut, the key is the base64 that follows.
        (
            r#"(-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----(?:(?:[^-]|-{1,4}[^-])*-{5,6}END [A-Z0-9 ]*-----|(?:(?:[\s"',+>#*|-]|\\[nr]|\d+(?:[\t:]|\xE2\x86\x92))*(?:[A-Za-z0-9+/=]{16,}|[\w-]+: [^\n]*))*))"#,
            group,
        ),
        (r"((?:[A-Za-z0-9+/=]{4,}(?:\n|\\[nr])+)+)-----END [A-Z0-9 ]*PRIVATE KEY", group),
        (
            r"Private-Lines: \d+\n((?:[A-Za-z0-9+/=]{16,}\n)*[A-Za-z0-9+/=]{16,}(?:\n[A-Za-z0-9+/]*=+)?)",
            group,
        ),
        // Go's MySQL driver, Oracle, Python's `requests` and `.netrc`.
        (
            r#"\w:([^\s:"']+)@(?:tcp|unix)\(|jdbc:oracle:\w+:\w+/([^\s@]+)@|(?:auth ?= ?|BasicAuth)\(["'][^"'\n]*["'], ?("[^"\n]+"|'[^'\n]+')|\bmachine \S+\s+login \S+\s+password (\S+)"#,
            group,
        ),
        (r"[\w+/-]{20,}=*", named_nearby),
        // A password can hold a raw `/` or `@`, so it runs to the last `@` unless a clear host comes first.
        (
            r#"://[^\s/:"'<>]*:(?:([^\s/"'<>]+)@[\w-]+[.:]|((?:[^\s"'<>]|'\w)+)@[\w\[$\{\x80-\xFF])"#,
            url_password,
        ),
        (r"://([A-Za-z0-9_-]{20,})@\w", key),
        // Webhooks and signed links, whose address is the credential. Then Telegram's bots.
        (
            r"(?:hooks\.slack\.com/(?:services|workflows)/|discord(?:app)?\.com/api/webhooks/|/bot/v2/hook/|[?&](?:sig|[Ss]ignature|X-Amz-Signature)=)([\w/%+=-]{16,})|(?:\b|bot)(\d{8,10}:AA[\w-]{32,})",
            group,
        ),
        (
            r#"(?i)authorization\\?["']?\]?[ \t]*[:=,][ \t]*\\?["'`]?(?:(?:bearer|basic|token|bot|apikey|negotiate)[ \t]+([\w.~+/=:-]{4,})|([\w.~+/=-]{20,}))"#,
            credential,
        ),
        (r"(?i)\bbearer[ \t]+([\w.~+/=-]{16,})", random),
        (r#"(?i)(?:\bcookie\\?["']?:|--cookie)[ \t]*\\?["']?([\w.-]+=[^\n"']{6,})"#, group),
        (&assignments, assignment::locate),
        // "Password", "secret key" and "token", in Chinese. Then "password" in more languages.
        (r"(?u:密码|密碼|口令|密钥|密鑰|令牌) ?(?u:是|为|為|：|:|=)+ ?([!-~]{6,})", group),
        (
            r"(?u:パスワード|비밀번호|[Пп]ароль|[Pp]asswort|[Cc]ontraseña|[Ss]enha|[Mm]ot de passe) ?(?u:は|는|ist|est?|：|:|=) ?([!-~]{6,})",
            typical,
        ),
        // What an input method or a word processor makes of a colon and of quotes.
        (
            r"(?i:password|passwd|secret|token|api[ _]?key)(?:(?u:：| ?是) ?([!-~]{6,})|(?::| ?=| is) ?(?u:“|‘|「)([ -~]{3,}?)(?u:”|’|」))",
            group,
        ),
        (&flags, group),
        (r"(?i)(?:identified by|(?:with|login|encrypted) password) ('[^'\n]+')", group),
    ];
    rules.map(|(pattern, locate)| (pattern.to_owned(), locate)).into()
}

static RULES: LazyLock<Vec<(Regex, Locate)>> = LazyLock::new(|| {
    let compile = |pattern: &str| {
        RegexBuilder::new(pattern).unicode(false).build().expect("the pattern is valid")
    };
    rules().into_iter().map(|(pattern, locate)| (compile(&pattern), locate)).collect()
});

/// `text` with each secret replaced by a mark, and without terminal escapes or control characters.
pub fn redact(text: &str) -> String {
    let text = printable(text);
    let bytes = text.as_bytes();
    let mut secrets: Vec<Range<usize>> = Vec::new();
    for (regex, locate) in RULES.iter().filter(|(regex, _)| regex.is_match(bytes)) {
        let mut from = 0;
        while let Some(found) = regex.captures_at(bytes, from) {
            let secret = locate(bytes, &found).filter(|secret| !secret.is_empty());
            from = found.get_match().end().max(secret.as_ref().map_or(0, |secret| secret.end));
            secrets.extend(secret);
        }
    }
    secrets.sort_by_key(|secret| secret.start);
    let (mut redacted, mut copied) = (String::with_capacity(text.len()), 0);
    for secret in secrets {
        let start = text.floor_char_boundary(secret.start);
        if start >= copied {
            redacted.push_str(&text[copied..start]);
            redacted.push_str(MARK);
        }
        copied = copied.max(text.ceil_char_boundary(secret.end));
    }
    redacted + &text[copied..]
}

/// `answer` without its words that look like a secret, if it is short and `question` asks for one.
pub fn answer<'a>(question: &str, answer: &'a str) -> Cow<'a, str> {
    let is_secret = |word: &str| {
        let word = word.trim_matches([',', '.', '(', ')', '`', '"', '\'']).as_bytes();
        value::is_typical(word) && !value::is_term(word) && !value::is_location(word)
    };
    if answer.split_whitespace().nth(ANSWER_WORDS).is_some()
        || !answer.split_whitespace().any(is_secret)
        || !name::is_asked_for(tack_text::budget::tail(question, QUESTION_BYTES))
    {
        return answer.into();
    }
    let words = answer.split_whitespace().map(|word| if is_secret(word) { MARK } else { word });
    words.collect::<Vec<_>>().join(" ").into()
}

/// A colour code inside a key would hide it, and any escape could drive the reader's terminal.
fn printable(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\x1b' if characters.next_if_eq(&'[').is_some() => {
                while characters.next_if(|c| (' '..='?').contains(c)).is_some() {}
                characters.next_if(|c| ('@'..='~').contains(c));
            }
            '\r' if characters.peek() != Some(&'\n') => kept.push('\n'),
            '\n' | '\t' => kept.push(character),
            _ if character.is_control() => {}
            _ => kept.push(character),
        }
    }
    kept
}

/// The first group that matched, without its quotes, unless it only stands for a secret.
fn group(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    let mut range = found.iter().skip(1).flatten().next()?.range();
    if let [first @ (b'"' | b'\''), .., last] = bytes[range.clone()]
        && first == last
    {
        range = range.start + 1..range.end - 1;
    }
    (!value::is_placeholder(&bytes[range.clone()])).then_some(range)
}

/// Names such as `sk-learn-pipeline-example` have a key's prefix, but no key's randomness.
fn key(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    group(bytes, found).filter(|range| {
        let is_word = |part: &[u8]| {
            part.len() < 16 && (part.len() < 4 || part.iter().all(u8::is_ascii_lowercase))
        };
        !bytes[range.clone()].split(|byte| b"-_".contains(byte)).all(is_word)
    })
}

/// A string that a machine made, soon after a word such as "token", whatever stands between.
fn named_nearby(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    let range = found.get_match().range();
    let before = &bytes[range.start.saturating_sub(NEARBY_BYTES)..range.start];
    (value::is_generated(&bytes[range.clone()]) && name::is_mentioned(before)).then_some(range)
}

fn typical(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    group(bytes, found).filter(|range| value::is_typical(&bytes[range.clone()]))
}

fn credential(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    let follows_a_scheme = found.get(1).is_some();
    group(bytes, found).filter(|range| {
        let value = &bytes[range.clone()];
        value::has_digit(value)
            || value.ends_with(b"=")
            || follows_a_scheme && value.len() >= 10 && !value::is_identifier(value)
    })
}

fn random(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    group(bytes, found).filter(|range| !value::is_word(&bytes[range.clone()]) || range.len() >= 24)
}

/// In `http://host:8080/a@b` the colon starts a port, and in `docker://app:1@sha256:…` a tag.
fn url_password(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    group(bytes, found).filter(|range| {
        let value = &bytes[range.clone()];
        let digits = value.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let is_port = digits > 0 && matches!(value.get(digits), Some(b'/' | b'?' | b','));
        !is_port && !bytes[range.end..].starts_with(b"@sha256:")
    })
}
