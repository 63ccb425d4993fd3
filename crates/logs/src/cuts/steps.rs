//! The steps of a build or an install that we do not know: many lines that start alike and report nothing.

use foldhash::HashMap;

use crate::shape::Shape;
use crate::text::fingerprint;
use crate::window::{Cut, Line};

const MIN_STEPS: usize = 12;
/// A failure's details come within this many lines.
const NEAR: usize = 6;
/// An echoed command has at least this many options.
const MIN_OPTIONS: usize = 4;

/// A step stays if anything follows it but noise: that may be what went wrong in it.
pub fn mark(lines: &mut [Line]) {
    let mut kinds: HashMap<u64, Vec<usize>> = HashMap::default();
    for (index, line) in lines.iter().enumerate() {
        if let Some(kind) = kind_of(line) {
            kinds.entry(kind).or_default().push(index);
        }
    }
    let mut is_step = vec![false; lines.len()];
    for steps in kinds.into_values().filter(|steps| steps.len() >= MIN_STEPS) {
        // Under a failure, such lines are a value that it quotes.
        let above = &lines[steps[0].saturating_sub(NEAR)..steps[0]];
        let is_trouble =
            |line: &Line| line.cut.is_none() && (line.shape.is_failure() || line.is_alarming());
        if !above.iter().any(is_trouble) {
            steps.into_iter().for_each(|index| is_step[index] = !lines[index].is_alarming());
        }
    }
    let mut leads_to_noise = false;
    for (line, is_step) in lines.iter_mut().zip(is_step).rev().filter(|(line, _)| !line.is_blank())
    {
        if is_step && leads_to_noise {
            line.cut = Some(Cut::Progress);
        }
        leads_to_noise = is_step || line.cut.is_some();
    }
}

/// Equal for lines with one verb in `-ing`, after any counter, and for commands of one program.
fn kind_of(line: &Line) -> Option<u64> {
    if line.shape != Shape::Text || line.in_failure || line.cut.is_some() {
        return None;
    }
    let text =
        line.body().trim_start_matches(|c: char| c.is_ascii_digit() || "[]()/% ".contains(c));
    let (first, rest) = text.split_once(' ')?;
    let is_verb = first.len() > 5
        && first.ends_with("ing")
        && first.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !first.eq_ignore_ascii_case("warning");
    let is_command = || {
        let options = memchr::memmem::find_iter(rest.as_bytes(), b" -");
        rest.starts_with('-') && options.count() >= MIN_OPTIONS
    };
    (is_verb || is_command()).then(|| fingerprint(first))
}
