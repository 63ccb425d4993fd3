//! The sessions on this machine: listing them, searching them, and finding one to import.

mod cache;
mod listing;
mod scan;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use foldhash::HashSet;
use tack_text::{Cancel, Section, Warning, words};

pub use self::listing::{Item, Listing};
pub use self::scan::Progress;
use self::scan::{Found, Scan};
use crate::agents::Source;
use crate::{Agent, Error, Handoff, paths};

pub const DEFAULT_LIMIT: usize = 20;
const MAX_CANDIDATES: usize = 20;

pub struct History {
    /// The folder of each agent that is turned on.
    roots: Vec<(Agent, PathBuf)>,
    cache: Option<PathBuf>,
    /// Where relative paths start.
    cwd: PathBuf,
    cancel: Cancel,
    progress: Box<dyn Fn(Progress) + Send + Sync>,
}

#[derive(Clone, Debug, Default)]
pub struct Query {
    pub agent: Option<Agent>,
    /// Only sessions in or below this directory, or in one of this name.
    pub project: Option<String>,
    /// Sessions in or below this directory come before the others.
    pub project_first: Option<String>,
    /// A phrase that was said, or is in the title or directory, or the start of an id.
    pub search: Option<String>,
    pub offset: usize,
    pub limit: Option<usize>,
}

impl History {
    pub fn new(roots: Vec<(Agent, PathBuf)>, cache: Option<PathBuf>, cwd: PathBuf) -> Self {
        Self { roots, cache, cwd, cancel: Cancel::default(), progress: Box::new(|_| {}) }
    }

    /// This user's sessions of these agents, wherever the environment says that they are.
    pub fn of_user(agents: &[Agent], cwd: PathBuf) -> Self {
        let on = Agent::ALL.into_iter().filter(|agent| agents.contains(agent));
        let roots = on.filter_map(|agent| Some((agent, agent.root()?))).collect();
        Self::new(
            roots,
            tack_text::cache::directory().ok().map(|cache| cache.join("sessions")),
            cwd,
        )
    }

    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Calls `progress` after each transcript that had to be read.
    pub fn with_progress(self, progress: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    /// The sessions that hold a conversation, newest first.
    pub fn list(&self, query: &Query) -> Result<Listing, Error> {
        let given = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
        let search = given(&query.search);
        let (found, warnings) = self.scan(query.agent, search.as_deref())?;
        let without_conversation =
            found.iter().filter(|found| !found.outline.has_conversation).count();
        let project = given(&query.project).map(|project| self.project(&project));
        let mut items: Vec<_> = listing::items(&found)
            .into_iter()
            .zip(&found)
            .filter_map(|(item, found)| {
                (found.matches && found.outline.has_conversation).then_some(item)
            })
            .filter(|item| project.as_ref().is_none_or(|holds| holds(item)))
            .collect();
        if let Some(holds) = given(&query.project_first).map(|project| self.project(&project)) {
            items.sort_by_cached_key(|item| !holds(item));
        }
        let total = items.len();
        let items: Vec<_> =
            items.into_iter().skip(query.offset).take(query.limit.unwrap_or(total)).collect();
        let more = total.saturating_sub(query.offset.saturating_add(items.len()));
        Ok(Listing {
            items,
            total,
            more,
            without_conversation,
            looked_in: self.looked_in(),
            warnings,
        })
    }

    /// The hand-off of a session, given its id, the start of its id or its path. The latest, given none.
    pub fn import(&self, reference: &str) -> Result<Handoff, Error> {
        let source = self.find(unquoted(reference))?;
        let session = source.read_with_subagents(&self.cancel)?;
        let mut handoff = Handoff::new(source.agent, &session);
        handoff.path = source.path.to_string_lossy().into_owned();
        Ok(handoff)
    }

    /// The path that [`Self::import`] would read for `reference`, unless it takes that for an id.
    pub fn path_in(&self, reference: &str) -> Option<PathBuf> {
        let reference = unquoted(reference);
        Some(self.path(reference)).filter(|path| reference.contains(['/', '\\']) || path.is_file())
    }

    /// This feature's part of `/tack` and `dsh-tack doctor`. It only counts the transcripts.
    pub fn section(&self) -> Section {
        let mut section = Section::default();
        for (agent, root) in &self.roots {
            let count = agent.discover(root).iter().filter(|source| source.path.is_file()).count();
            section.fact(
                agent.name(),
                format!("{} in {}", words::count(count, "transcript"), root.display()),
            );
            match std::fs::read_dir(root) {
                Err(error) if root.exists() => section.warnings.push(Warning::at(root, error)),
                _ => {}
            }
        }
        section
    }

    fn find(&self, reference: &str) -> Result<Source, Error> {
        if reference.is_empty() {
            let latest =
                self.scan(None, None)?.0.into_iter().find(|found| found.outline.has_conversation);
            return latest
                .map(|found| found.source)
                .ok_or_else(|| Error::NoSessions(self.looked_in()));
        }
        if let Some(path) = self.path_in(reference) {
            let source = Source::at(path, &self.cancel)?;
            self.check_on(source.agent)?;
            return Ok(source);
        }
        let prefix = reference.trim_end_matches(".jsonl").to_lowercase();
        let starts = |source: &Source| source.id.to_lowercase().starts_with(&prefix);
        let all = self.roots.iter().flat_map(|(agent, root)| agent.discover(root));
        let mut named: Vec<_> =
            all.filter(|source| starts(source) && source.path.is_file()).collect();
        if named.len() <= 1 {
            return named.pop().ok_or_else(|| Error::Unknown(self.looked_in()));
        }
        let (mut found, _) = self.scan(None, None)?;
        found.retain(|found| starts(&found.source));
        let is_exact = |found: &Found| found.source.id.eq_ignore_ascii_case(&prefix);
        for narrower in
            [&is_exact as &dyn Fn(&Found) -> bool, &|found| found.outline.has_conversation]
        {
            if found.iter().any(narrower) {
                found.retain(narrower);
            }
        }
        if found.len() <= 1 {
            return found
                .pop()
                .map(|found| found.source)
                .ok_or_else(|| Error::Unknown(self.looked_in()));
        }
        Err(Error::Ambiguous(listing::candidates(&listing::items(&found), MAX_CANDIDATES)))
    }

    /// Every session, newest first, once each.
    fn scan(
        &self,
        only: Option<Agent>,
        search: Option<&str>,
    ) -> Result<(Vec<Found>, Vec<Warning>), Error> {
        only.map_or(Ok(()), |agent| self.check_on(agent))?;
        let scan = Scan::new(self.cache.as_deref(), search, &self.cancel, &*self.progress);
        let (mut found, mut warnings) = (Vec::new(), Vec::new());
        for (agent, root) in
            self.roots.iter().filter(|(agent, _)| only.is_none_or(|only| only == *agent))
        {
            found.extend(scan.run(*agent, root, &mut warnings)?);
        }
        found.retain(|found| !found.outline.is_subagent);
        found.sort_by(|a, b| {
            let order = |found: &Found| {
                (!found.outline.has_conversation, Reverse((found.outline.time, found.stamp.bytes)))
            };
            order(a).cmp(&order(b)).then_with(|| a.source.path.cmp(&b.source.path))
        });
        // A session can be in two files for a while, such as a rollout and its compressed copy.
        let mut seen = HashSet::default();
        found.retain(|found| seen.insert((found.source.agent, found.source.id.clone())));
        Ok((found, warnings))
    }

    fn check_on(&self, agent: Agent) -> Result<(), Error> {
        let is_on = self.roots.iter().any(|(on, _)| *on == agent);
        if is_on { Ok(()) } else { Err(Error::TurnedOff(agent.name())) }
    }

    fn path(&self, typed: &str) -> PathBuf {
        self.cwd.join(tack_text::home::expand(Path::new(typed)))
    }

    /// The test for a session of the project that the user named.
    fn project(&self, typed: &str) -> impl Fn(&Item) -> bool + use<> {
        let resolved = std::fs::canonicalize(self.path(typed)).ok();
        let joined = paths::join(&self.cwd.to_string_lossy(), typed);
        let spellings =
            [Some(self.path(typed)), resolved, Some(joined.into())].into_iter().flatten();
        let directories: Vec<_> =
            spellings.map(|path| paths::comparable(&path.to_string_lossy())).collect();
        let name = typed.to_lowercase();
        move |item| {
            item.cwd.as_deref().is_some_and(|cwd| {
                let place = paths::comparable(cwd);
                directories.iter().any(|directory| paths::is_within(&place, directory))
                    || paths::last_part(cwd).to_lowercase() == name
            })
        }
    }

    fn looked_in(&self) -> String {
        let places: Vec<_> = self
            .roots
            .iter()
            .map(|(agent, root)| format!("{} ({})", root.display(), agent.name()))
            .collect();
        if places.is_empty() {
            return "Every agent is turned off in the `agents` setting.".into();
        }
        format!("Looked in {}.", places.join(", "))
    }
}

fn unquoted(reference: &str) -> &str {
    reference.trim().trim_matches(['"', '\'', '`'])
}
