//! Which formatter a file gets. Reads the project's files, and executes none.

mod config;
pub mod custom;
mod gitignore;
pub mod locate;
mod site;
mod skip;

use std::path::{Path, PathBuf};

use crate::Settings;
use crate::layout::Ending;
use crate::run::Failure;
use crate::tools::{Claim, Plan, TOOLS, Tool};

pub use config::Config;
pub use site::Site;
pub use skip::{Skip, skip_by_content};

/// How the formatters' configs spell "end lines with LF", without case or punctuation.
const ASKS_FOR_LF: &[&str] = &[
    "endoflinelf",
    "lineendinglf",
    "newlinekindlf",
    "newlinestyleunix",
    "lineendingsunix",
    "usecrlffalse",
];

#[derive(Clone)]
pub struct Choice {
    pub(crate) file: PathBuf,
    /// In lower case.
    pub(crate) extension: String,
    /// The file and its config, as the model should see them named.
    pub(crate) shown: String,
    pub(crate) shown_config: String,
    pub(crate) formatter: Formatter,
}

#[derive(Clone)]
pub(crate) enum Formatter {
    BuiltIn { tool: &'static Tool, config: Box<Config>, plan: Result<Plan, Failure> },
    Custom { command: String, workspace: PathBuf },
}

/// The formatter for `file`, which need not exist yet. Its path is absolute and free of links.
pub fn choose(file: &Path, workspace: &Path, settings: &Settings) -> Result<Choice, Skip> {
    let site = Site::new(file, workspace);
    let custom = settings.custom.iter().find(|entry| custom::matches(entry, &site));
    let (formatter, shown_config) = match custom {
        Some(entry) => {
            let workspace = site.workspace.clone();
            let formatter = Formatter::Custom { command: entry.command.clone(), workspace };
            (formatter, "the setting `custom`".to_owned())
        }
        None => {
            let (Candidate { tool, config, .. }, plan) = best(&site, settings)?;
            let shown = site.show(&config.path);
            (Formatter::BuiltIn { tool, config: Box::new(config), plan }, shown)
        }
    };
    if let Some(skip) = skip::skip_by_path(&site) {
        return Err(skip);
    }
    let shown = site.show(&site.file);
    Ok(Choice { file: site.file, extension: site.extension, shown, shown_config, formatter })
}

pub struct Candidate {
    tool: &'static Tool,
    pub config: Config,
    claim: Claim,
}

impl Candidate {
    pub fn is_weak(&self) -> bool {
        self.claim == Claim::Weak
    }

    pub fn plan(&self, site: &Site) -> Result<Plan, Failure> {
        (self.tool.plan)(self.tool, &self.config, site)
    }

    /// The highest wins. The deeper a config is, the nearer it is to the file.
    fn rank(&self) -> (bool, usize, Claim) {
        (!self.is_weak(), self.config.path.components().count(), self.claim)
    }

    fn excludes(&self, site: &Site) -> bool {
        (self.tool.excludes)(&self.config, site)
    }
}

/// The tool's nearest config, if that claims the file.
pub fn nearest(tool: &'static Tool, site: &Site) -> Option<Candidate> {
    if tool.configs.is_empty() {
        let config = Config { path: site.file.clone(), text: String::new() };
        return Some(Candidate { tool, config, claim: Claim::Weak });
    }
    let found = site
        .configs(tool.configs)
        .find_map(|config| Some(Candidate { tool, claim: (tool.claim)(&config, site)?, config }));
    found.filter(|candidate| candidate.claim != Claim::Declines)
}

/// Among equals, the first that is installed. A lesser claim never stands in for a better one:
/// that would format the file in a style that the project does not use.
fn best(site: &Site, settings: &Settings) -> Result<(Candidate, Result<Plan, Failure>), Skip> {
    let tools = TOOLS.iter().filter(|tool| tool.handles(site) && tool.is_enabled(settings));
    let mut candidates: Vec<Candidate> = tools.filter_map(|tool| nearest(tool, site)).collect();
    let top = candidates.iter().map(Candidate::rank).max().ok_or(Skip::NoFormatter)?;
    candidates.retain(|candidate| candidate.rank() == top && !candidate.excludes(site));
    let mut first_unusable = None;
    for candidate in candidates {
        match candidate.plan(site) {
            Ok(plan) => return Ok((candidate, Ok(plan))),
            failed => first_unusable = first_unusable.or(Some((candidate, failed))),
        }
    }
    match first_unusable {
        None => Err(Skip::Excluded),
        Some((candidate, _)) if candidate.is_weak() => Err(Skip::NoFormatter),
        Some(unusable) => Ok(unusable),
    }
}

impl Choice {
    pub(crate) fn name(&self) -> String {
        match &self.formatter {
            Formatter::BuiltIn { tool, .. } => tool.name.to_owned(),
            Formatter::Custom { command, .. } => custom::name(command),
        }
    }

    /// Whether the formatter's switch to `ending` is the project's wish. Many tools write LF
    /// unasked, but none writes CRLF.
    pub(crate) fn asks_for(&self, ending: Ending) -> bool {
        let in_config = || {
            let Formatter::BuiltIn { config, .. } = &self.formatter else { return false };
            let mut text = config.text.to_ascii_lowercase();
            text.retain(|c| c.is_ascii_alphanumeric());
            ASKS_FOR_LF.iter().any(|spelling| text.contains(spelling))
        };
        let in_editorconfig = || {
            let properties = ec4rs::properties_of(&self.file).unwrap_or_default();
            properties.get_raw_for_key("end_of_line").into_str().eq_ignore_ascii_case("lf")
        };
        ending == Ending::CrLf || in_config() || in_editorconfig()
    }
}

#[cfg(test)]
mod tests;
