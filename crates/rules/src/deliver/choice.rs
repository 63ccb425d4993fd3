//! Which rules are in force, and which only repeat another.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::PathBuf;

use crate::read::rule::{Activation, Rule};
use crate::{Catalog, Digest, History};

pub struct Choice<'a> {
    pub rule: &'a Rule,
    pub in_force: bool,
    /// The touched file that brought it into force.
    pub matched: Option<PathBuf>,
    pub repeats: Option<Repeat<'a>>,
}

/// The name of another file with the same text.
#[derive(Clone, Copy)]
pub enum Repeat<'a> {
    /// It applies wherever this rule does, so there is nothing to say.
    Covered(&'a str),
    /// It is for other files, so the model is told that its text applies here too.
    Elsewhere(&'a str),
}

impl Choice<'_> {
    /// Of what the model holds once this rule is delivered whole.
    pub fn digest(&self) -> Digest {
        match self.repeats {
            Some(Repeat::Elsewhere(name)) => self.rule.digest().and(name),
            _ => self.rule.digest(),
        }
    }
}

/// Of a rule that was cut or left out. It is not tried again until it or the budget changes:
/// sending the rest at later steps would make the budget mean nothing.
pub fn over_budget(digest: Digest, max_bytes: usize) -> Digest {
    digest.and((max_bytes as u64).to_le_bytes())
}

/// One choice for each rule, in the catalog's order.
pub fn make<'a>(
    catalog: &'a Catalog,
    history: &History,
    mut matched: HashMap<Digest, PathBuf>,
) -> Vec<Choice<'a>> {
    let choose = |rule: &'a Rule| {
        let matched = matched.remove(&rule.id);
        let is_always = matches!(rule.activation, Activation::Always);
        // A resumed session may not recall the file that brought a rule in.
        Choice {
            rule,
            in_force: is_always || matched.is_some() || history.holds(rule),
            matched,
            repeats: None,
        }
    };
    let mut choices: Vec<Choice> = catalog.rules.iter().map(choose).collect();
    mark_repeats(&mut choices, catalog, history);
    choices
}

fn mark_repeats<'a>(choices: &mut [Choice<'a>], catalog: &'a Catalog, history: &History) {
    let mut texts = Texts::with_capacity(choices.len());
    for file in catalog.host_files.iter().filter(|file| history.host_files.contains(&file.name)) {
        let reach = (file.body_digest, file.directory.as_os_str(), Rule::unconditional());
        texts.reaches.insert(reach, &file.name);
        texts.given.entry(file.body_digest).or_insert(&file.name);
    }
    // Of equal texts, the one that the model has stays, and otherwise the broadest goes first.
    let mut ordered: Vec<&mut Choice> = choices.iter_mut().collect();
    ordered.sort_by_cached_key(|it| (!history.holds(it.rule), !it.in_force, it.matched.is_some()));
    for choice in ordered {
        let rule = choice.rule;
        if !history.holds(rule) {
            choice.repeats = texts.repeat_of(rule, choice.in_force);
        }
        if !matches!(choice.repeats, Some(Repeat::Covered(_))) {
            let reach = (rule.body_digest, rule.territory.directory.as_os_str(), rule.condition);
            texts.reaches.insert(reach, &rule.origin.name);
        }
        if choice.in_force {
            texts.given.entry(rule.body_digest).or_insert(&rule.origin.name);
        }
    }
}

struct Texts<'a> {
    /// By body, territory and condition.
    reaches: HashMap<(Digest, &'a OsStr, Digest), &'a str>,
    /// The first file in force with each body.
    given: HashMap<Digest, &'a str>,
}

impl<'a> Texts<'a> {
    fn with_capacity(rules: usize) -> Self {
        Self { reaches: HashMap::with_capacity(rules), given: HashMap::new() }
    }

    fn repeat_of(&self, rule: &'a Rule, in_force: bool) -> Option<Repeat<'a>> {
        let (directory, always) = (&*rule.territory.directory, Rule::unconditional());
        let given = self.given.get(&rule.body_digest);
        let broader =
            directory.ancestors().filter(|_| given.is_some()).map(|above| (above, always));
        let mut covers = broader.chain([(directory, rule.condition)]);
        let cover = covers
            .find_map(|(at, when)| self.reaches.get(&(rule.body_digest, at.as_os_str(), when)));
        match cover {
            Some(name) => Some(Repeat::Covered(name)),
            None => given.filter(|_| in_force).map(|name| Repeat::Elsewhere(name)),
        }
    }
}
