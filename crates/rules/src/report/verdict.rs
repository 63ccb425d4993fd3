//! Whether one rule applies, and why.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::shown;
use crate::Digest;
use crate::deliver::choice::{Choice, Repeat};
use crate::read::rule::Activation;

/// The one file that a report is about.
pub struct Subject {
    pub path: PathBuf,
    /// The rules that are in force whether or not it is touched.
    pub in_session: HashSet<Digest>,
}

pub fn of(choice: &Choice, cwd: &Path, subject: Option<&Subject>) -> (bool, String) {
    let rule = choice.rule;
    let is_outside = |subject: &Subject| rule.territory.spellings(&subject.path).is_empty();
    if !rule.territory.label.is_empty() && subject.is_some_and(is_outside) {
        return (false, format!("only for files under {}", rule.territory.label));
    }
    if let Some(Repeat::Covered(other)) = choice.repeats {
        return (false, format!("the same text as {other}"));
    }
    let reason = match rule.activation {
        Activation::Always => match rule.reach() {
            Some(reach) => format!("always on, for {reach}"),
            None => "always on".into(),
        },
        Activation::Files(_) => scoped_reason(choice, cwd, subject),
        Activation::OnDemand => "the model reads it if its description fits".into(),
        Activation::Manual => "manual".into(),
    };
    (choice.in_force, reason)
}

fn scoped_reason(choice: &Choice, cwd: &Path, subject: Option<&Subject>) -> String {
    let rule = choice.rule;
    if let Some(file) = &choice.matched {
        let pattern = rule.pattern_for(&rule.territory.spellings(file)).unwrap_or_default();
        return format!("{} matches {pattern}", shown(cwd, file));
    }
    if choice.in_force {
        return "a matching file was touched earlier".into();
    }
    let reach = rule.reach().unwrap_or_default();
    match subject {
        Some(subject) if subject.in_session.contains(&rule.id) => {
            format!("only for {reach}; the session has it for another file")
        }
        Some(_) => format!("only for {reach}"),
        None => format!("waits for a file that matches {reach}"),
    }
}
