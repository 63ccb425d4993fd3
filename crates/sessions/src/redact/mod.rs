//! Takes secrets out of text that is about to leave for another provider, or for a cache.
//!
//! Call it on a whole text, before any cut: half a secret is no longer recognised.

mod assignment;
mod name;
mod value;

use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::{Captures, Regex, RegexBuilder};

const MARK: &str = "[redacted]";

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
    r"AGE-SECRET-KEY-1[A-Z0-9]{50,}",
    r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*", // JSON Web Tokens
];

/// Programs that take a password after a flag whose name does not say so.
const PASSWORD_FLAGS: &[&str] = &[
    r"\b(?:mysql\w*|mariadb)\b[^\n|;&]*? -p(VALUE)",
    r"\b(?:sshpass|(?:docker|podman|az|registry) login[^\n|;&]*?|mongo(?:sh|dump|restore)? [^\n|;&]*?) -p ?(VALUE)",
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
    let keys = format!(r"(?:\b|\\[nrt]|%3D|%20)({})", KEY_FORMATS.join("|"));
    let flags = PASSWORD_FLAGS.join("|").replace("VALUE", VALUE);
    let assignments = assignment::pattern();
    let rules: [(&str, Locate); 13] = [
        (&keys, key),
        // With no end line, because the paste was cut, the key is the base64 that follows.
        (
            r#"(-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----(?:(?:[^-]|-[^-])*-----END [A-Z0-9 ]*-----|(?:(?:[\s"',+>]|\\[nr])*(?:[A-Za-z0-9+/=]{16,}|[\w-]+: [^\n]*))*))"#,
            group,
        ),
        (r"((?:[A-Za-z0-9+/=]{4,}(?:\n|\\[nr])+)+)-----END [A-Z0-9 ]*PRIVATE KEY", group),
        // A password can hold a raw `/` or `@`, so it runs to the last `@` unless a clear host comes first.
        (r#"://[^\s/:"'<>]*:(?:([^\s/"'<>]+)@[\w-]+[.:]|([^\s"'<>]+)@[\w\[$\{])"#, url_password),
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
        // "Password", "secret key" and "token", in Chinese.
        (r"(?u:密码|密钥|令牌) ?(?u:是|为|：|:|=)+ ?([!-~]{6,})", group),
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

fn credential(bytes: &[u8], found: &Captures) -> Option<Range<usize>> {
    let follows_a_scheme = found.get(1).is_some();
    group(bytes, found).filter(|range| {
        let value = &bytes[range.clone()];
        value.iter().any(u8::is_ascii_digit)
            || value.ends_with(b"=")
            || follows_a_scheme && value.len() >= 12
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
