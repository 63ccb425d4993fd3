use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use napi::bindgen_prelude::PromiseRaw;
use napi::{Env, Result};
use napi_derive::napi;
use tack_status::{Feature, Journal, Report};
use tack_text::{Section, Warning};

use crate::background;

static JOURNAL: LazyLock<Mutex<Journal>> = LazyLock::new(Mutex::default);

pub fn journal() -> MutexGuard<'static, Journal> {
    JOURNAL.lock().unwrap_or_else(PoisonError::into_inner)
}

#[napi(string_enum = "kebab-case")]
#[derive(Clone, Copy)]
pub enum RowId {
    Tack,
    TackRules,
    TackSessions,
    TackFormat,
    TackLens,
    TackGitBash,
}

impl From<RowId> for Feature {
    fn from(row: RowId) -> Self {
        match row {
            RowId::Tack => Self::Status,
            RowId::TackRules => Self::Rules,
            RowId::TackSessions => Self::Sessions,
            RowId::TackFormat => Self::Format,
            RowId::TackLens => Self::Lens,
            RowId::TackGitBash => Self::GitBash,
        }
    }
}

#[napi(object)]
pub struct StatusFact {
    pub label: String,
    pub value: String,
}

/// What one feature has to say in `/tack`.
#[napi(object)]
pub struct StatusSection {
    pub facts: Vec<StatusFact>,
    pub warnings: Vec<String>,
}

impl From<Section> for StatusSection {
    fn from(Section { facts, warnings }: Section) -> Self {
        Self {
            facts: facts
                .into_iter()
                .map(|f| StatusFact { label: f.label, value: f.value })
                .collect(),
            warnings: warnings.iter().map(Warning::to_string).collect(),
        }
    }
}

impl From<StatusSection> for Section {
    fn from(StatusSection { facts, warnings }: StatusSection) -> Self {
        let warnings = warnings.into_iter().map(Warning::new).collect();
        let mut section = Self { warnings, ..Self::default() };
        facts.into_iter().for_each(|fact| section.fact(fact.label, fact.value));
        section
    }
}

#[napi(object)]
pub struct RunningRow {
    pub id: RowId,
    pub sections: Vec<StatusSection>,
}

#[napi(catch_unwind)]
pub fn record_start(row: RowId) {
    journal().started(row.into());
}

#[napi(catch_unwind)]
pub fn record_fault(row: RowId, message: String) {
    journal().fault(row.into(), &message);
}

/// Counts one tool result that reached the model in `after` bytes rather than `before`.
#[napi(catch_unwind)]
pub fn record_saving(before: f64, after: f64) {
    journal().saved(before as u64, after as u64);
}

/// Whether the community plugin that `row` replaces is among the host's `modules`.
#[napi(catch_unwind)]
pub fn has_overlap(row: RowId, modules: Vec<String>) -> bool {
    Feature::from(row).overlap(&modules).is_some()
}

/// The text of `/tack`.
#[napi(catch_unwind)]
pub fn status_text(
    env: &Env,
    rows: Vec<RunningRow>,
    modules: Vec<String>,
) -> Result<PromiseRaw<'_, String>> {
    background::spawn(env, move || Ok(report(rows, &modules).to_string()))
}

fn report(rows: Vec<RunningRow>, modules: &[String]) -> Report {
    let mut running = Vec::new();
    for RunningRow { id, sections } in rows {
        running.push((id.into(), Section::default()));
        running.extend(sections.into_iter().map(|section| (id.into(), section.into())));
    }
    // A copy, so that the event loop never waits for the lock while the ledger is read.
    let journal = journal().clone();
    Report::of_host(running, modules, &journal)
}
