//! A command's output as its difference from the last time, when little has changed.
//!
//! ```text
//! [Changes since the last whole output of `cargo test` above:]
//!   test tax::rounds
//! - FAILED
//! + ok
//! [The other 140 lines are the same. Repeat the command to see them.]
//! ```

use std::fmt::Write;

use imara_diff::{Algorithm, Diff, InternedInput};

use crate::Command;

const CHANGED: &str = "[Changes since the last whole output of ";
const SAME: &str = "[No change since the last whole output of ";
const MIN_SAVED_BYTES: usize = 400;
/// A diff takes time in the square of this, at worst.
const MAX_LINES: usize = 3000;
/// Of the lines that are gone at one place, so many are quoted.
const MAX_GONE_LINES: usize = 3;

/// Whether `output` can be matched with other runs. A job's output has no command to name or to repeat.
pub fn is_matchable(command: &Command, output: &str) -> bool {
    !command.files.last_call.is_empty() && is_comparable(output)
}

fn is_comparable(output: &str) -> bool {
    output.len() > MIN_SAVED_BYTES && output.lines().count() <= MAX_LINES
}

pub fn is_comparison(output: &str) -> bool {
    output.starts_with(CHANGED) || output.starts_with(SAME)
}

/// `None` unless the comparison is much shorter than `output`.
pub fn compared(command: &Command, earlier: &str, output: &str) -> Option<String> {
    if !is_comparable(output) {
        return None;
    }
    let (old, new): (Vec<_>, Vec<_>) = (earlier.lines().collect(), output.lines().collect());
    let name = command.name();
    let text = if old == new {
        format!(
            "{SAME}`{name}` above: the same {} lines. Repeat the command to see them.]\n",
            new.len()
        )
    } else {
        format!("{CHANGED}`{name}` above:]\n{}", changes(&old, &new))
    };
    (text.len() + MIN_SAVED_BYTES <= output.len() && text.len() * 2 <= output.len()).then_some(text)
}

fn changes(old: &[&str], new: &[&str]) -> String {
    let mut input = InternedInput::default();
    input.update_before(old.iter().copied());
    input.update_after(new.iter().copied());
    let mut diff = Diff::compute(Algorithm::Myers, &input);
    diff.postprocess_lines(&input);

    let mut out = String::new();
    let (mut done, mut shown) = (0, 0);
    for hunk in diff.hunks() {
        let gone = &old[hunk.before.start as usize..hunk.before.end as usize];
        let added = hunk.after.start as usize..hunk.after.end as usize;
        if added.start > done + 1 && shown > 0 {
            out.push_str("  …\n");
        }
        if added.start > done {
            let _ = writeln!(out, "  {}", new[added.start - 1]);
            shown += 1;
        }
        for line in gone.iter().take(MAX_GONE_LINES) {
            let _ = writeln!(out, "- {line}");
        }
        if gone.len() > MAX_GONE_LINES {
            let _ = writeln!(out, "- [and the {} lines after that]", gone.len() - MAX_GONE_LINES);
        }
        for line in &new[added.clone()] {
            let _ = writeln!(out, "+ {line}");
        }
        shown += added.len();
        done = added.end;
    }
    let _ = writeln!(
        out,
        "[The other {} lines are the same. Repeat the command to see them.]",
        new.len() - shown
    );
    out
}
