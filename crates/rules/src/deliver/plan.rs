//! The difference between what the model holds and what it should.

use std::collections::HashSet;

use super::choice::{Choice, Repeat, over_budget};
use crate::read::rule::{Activation, Rule};
use crate::{Digest, History};

#[derive(Default)]
pub struct Plan<'a> {
    /// Each by its id, and the name that the model knows.
    pub removals: Vec<(Digest, &'a str)>,
    pub deliveries: Vec<Delivery<'a>>,
    /// For the index.
    pub listings: Vec<&'a Rule>,
}

pub struct Delivery<'a> {
    pub choice: &'a Choice<'a>,
    pub replaces: bool,
}

pub fn make<'a>(choices: &'a [Choice<'a>], history: &'a History, max_bytes: usize) -> Plan<'a> {
    let mut plan = Plan::default();
    let mut staying = HashSet::new();
    for choice in choices {
        let rule = choice.rule;
        let (held, has_text) = (history.digest_of(rule.id), history.has_text(rule.id));
        let is_covered = matches!(choice.repeats, Some(Repeat::Covered(_)));
        if choice.in_force && !is_covered {
            staying.insert(rule.id);
            let digest = choice.digest();
            if held != Some(digest) && held != Some(over_budget(digest, max_bytes)) {
                plan.deliveries.push(Delivery { choice, replaces: has_text });
            }
        } else if is_listed(rule) || is_covered {
            // A line in the index can stay, but text that no longer applies is withdrawn.
            if !has_text {
                staying.insert(rule.id);
            }
            if !is_covered && held != Some(listing_digest(rule)) {
                plan.listings.push(rule);
            }
        }
    }
    let gone = history.held.iter().filter(|(id, _)| !staying.contains(*id));
    plan.removals = gone.map(|(id, held)| (*id, held.name.as_str())).collect();
    plan.removals.sort_by_key(|(id, name)| (*name, *id));
    plan
}

pub fn listing_digest(rule: &Rule) -> Digest {
    rule.condition.and(&rule.origin.name).and(rule.description.as_deref().unwrap_or(""))
}

fn is_listed(rule: &Rule) -> bool {
    match &rule.activation {
        Activation::Files(patterns) => patterns.can_match(),
        Activation::OnDemand => true,
        Activation::Always | Activation::Manual => false,
    }
}
