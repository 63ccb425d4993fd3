//! Failures that are only named as they happen, and that the tool names again when it reports them.

use std::ops::Range;

use foldhash::HashMap;
use memchr::memmem;

use super::cut;
use crate::shape::Shape;
use crate::window::{Cut, Line};

/// Each is searched for in the whole report. With more than this, they all stay.
const MAX_ANNOUNCEMENTS: usize = 200;
const FRAMING: &[&str] = &["fail", "failed", "failure", "error", "f", "e", "test"];

pub fn mark(lines: &mut [Line]) {
    let announced = announced(lines);
    if announced.is_empty() || announced.len() > MAX_ANNOUNCEMENTS {
        return;
    }
    // The words of all other lines that stay, and how far they have got at each announcement.
    let (mut report, mut offsets) = (String::new(), Vec::new());
    let mut next = announced[0].start;
    for range in announced.iter().cloned().chain(std::iter::once(lines.len()..lines.len())) {
        let reported = lines[next..range.start].iter().filter(|line| line.cut.is_none());
        reported
            .flat_map(|line| words(line.body()))
            .for_each(|word| report.extend([" ", word, " "]));
        offsets.push(report.len());
        next = range.end;
    }
    // Two tests may have one title, and each needs a mention of its own.
    let mut claimed: HashMap<String, usize> = HashMap::default();
    for (range, offset) in announced.into_iter().zip(offsets).rev() {
        let title = title(lines[range.start].body());
        let claims = claimed.entry(title.clone()).or_default();
        if !title.is_empty()
            && memmem::find_iter(&report.as_bytes()[offset..], &title).nth(*claims).is_some()
        {
            *claims += 1;
            cut(&mut lines[range], Cut::Tests);
        }
    }
}

/// The failures that have nothing but other verdicts above and below them.
fn announced(lines: &[Line]) -> Vec<Range<usize>> {
    // vitest puts the first line of the message under the name.
    let is_preview = |line: &Line| line.body().starts_with("→ ");
    let is_verdict = |line: &Line| line.shape.is_pass() || line.cut == Some(Cut::Tests);
    let mut announced = Vec::new();
    let mut is_bare = false;
    for (index, line) in lines.iter().enumerate().skip(1).rev() {
        if line.shape == Shape::Fail && !line.in_failure && is_bare {
            let above = &lines[index - 1];
            if is_verdict(above) || above.shape == Shape::Fail || is_preview(above) {
                announced.push(index..index + 1 + usize::from(is_preview(&lines[index + 1])));
            }
        } else if !is_preview(line) {
            is_bare = is_verdict(line);
        }
    }
    announced.reverse();
    announced
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The words between the verdict, counters and timings. Any other word, such as a signal's name, is part of it.
fn title(announcement: &str) -> String {
    let is_framing = |word: &&str| {
        let unnumbered = word.trim_matches(|c: char| c.is_ascii_digit());
        let is_measure =
            word.len() > unnumbered.len() && ["", "s", "ms", "gw"].contains(&unnumbered);
        is_measure || FRAMING.iter().any(|framing| word.eq_ignore_ascii_case(framing))
    };
    let mut words: Vec<&str> = words(announcement).skip_while(is_framing).collect();
    while words.pop_if(|word| is_framing(&&**word) || *word == "ms").is_some() {}
    words.into_iter().flat_map(|word| [" ", word, " "]).collect()
}
