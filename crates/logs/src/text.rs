//! What can be told of a line without knowing its tool.

use std::hash::{DefaultHasher, Hash, Hasher};

const ALARMING_STARTS: &[&str] = &[
    "abort",
    "actual",
    "assert",
    "cannot",
    "crash",
    "denied",
    "differ",
    "error",
    "exception",
    "expect",
    "fail",
    "fatal",
    "invalid",
    "mismatch",
    "missing",
    "panic",
    "received",
    "segfault",
    "segmentation",
    "timed",
    "timeout",
    "traceback",
    "unable",
    "undefined",
    "unexpected",
    "unhandled",
    "want",
    "wrong",
];
const ALARMING_WORDS: &[&str] = &["bad", "but", "got", "killed", "leak", "not", "race"];
const ALARMING_SIGNS: &[&str] = &["Error", "Exception", "!=", "失败", "错误", "异常"];

/// Whether the line may speak of a fault. A false alarm only costs its bytes.
pub fn is_alarming(text: &str) -> bool {
    let is_alarm = |word: &str| {
        let starts_with = |start: &&str| {
            word.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
        };
        ALARMING_STARTS.iter().any(starts_with)
            || ALARMING_WORDS.iter().any(|alarm| word.eq_ignore_ascii_case(alarm))
    };
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 2).any(is_alarm)
        || ALARMING_SIGNS.iter().any(|sign| text.contains(sign))
        || has_place(text)
}

/// Whether the line holds something like `name.ext:12`.
fn has_place(text: &str) -> bool {
    text.match_indices(':').any(|(at, _)| {
        let stem = text[..at].trim_end_matches(|c: char| c.is_ascii_alphabetic());
        stem.len() < at
            && stem.ends_with('.')
            && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Equal for lines that one format string is likely to have made: same first word, same punctuation.
pub fn format_of(text: &str) -> u64 {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let punctuation: String = text.trim().chars().filter(|c| !c.is_alphanumeric()).collect();
    fingerprint((words.next(), punctuation))
}

/// Equal for messages that differ only in numbers, spacing and quoted names.
pub fn wording_of(text: &str) -> u64 {
    let unquoted = text.split(['\'', '`', '"', '‘', '’']).step_by(2);
    fingerprint(unquoted.flat_map(str::chars).filter(|c| c.is_alphabetic()).collect::<String>())
}

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The test that a line names, spelt alike where it is announced and where it is reported.
pub fn test_name(text: &str) -> &str {
    if let Some(path) = text.split_whitespace().find(|word| word.contains("::")) {
        return path;
    }
    let title = [" › ", " > "].iter().fold(text, |title, separator| {
        title.rsplit_once(separator).map_or(title, |(_, last)| last)
    });
    let title = title.trim_start_matches(|c: char| !c.is_alphanumeric());
    let is_duration = |end: &str| {
        end.starts_with(|c: char| c.is_ascii_digit()) && end.trim_end_matches(')').ends_with("ms")
    };
    let timed = [" (", " "].into_iter().filter_map(|separator| title.rsplit_once(separator));
    timed.into_iter().find(|(_, end)| is_duration(end)).map_or(title, |(name, _)| name)
}
