//! Which formatter a file gets. Reads the project's files, and executes none.

pub mod custom;
pub mod locate;
mod site;
mod skip;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::Settings;
use crate::layout::Ending;
use crate::tools::{Claim, Plan, TOOLS, Tool};

pub use site::{Config, Site, matches_gitignore};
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
    /// The plan's error says why the tool was not found.
    BuiltIn {
        tool: &'static Tool,
        config: Box<Config>,
        plan: Result<Plan, String>,
    },
    Custom {
        command: String,
        workspace: PathBuf,
    },
}

/// The formatter for `file`, which need not exist yet. Its path is absolute and free of links.
pub fn choose(file: &Path, workspace: &Path, settings: &Settings) -> Result<Choice, Skip> {
    let site = Site::new(file, workspace);
    let custom = settings.custom.iter().find(|entry| custom::matches(entry, &site));
    let enabled = TOOLS.iter().filter(|tool| custom.is_none() && tool.is_enabled(settings));
    let handling = enabled.filter(|tool| tool.handles(&site));
    let candidates: Vec<Candidate> = handling.filter_map(|tool| nearest(tool, &site)).collect();
    let (formatter, shown_config) = match custom {
        Some(entry) => {
            let workspace = site.workspace.clone();
            let formatter = Formatter::Custom { command: entry.command.clone(), workspace };
            (formatter, "the setting `custom`".to_owned())
        }
        None => {
            let (Candidate { tool, config, .. }, plan) = best(candidates, &site)?;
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
    /// How many directories above the file the config is.
    distance: usize,
}

impl Candidate {
    pub fn is_weak(&self) -> bool {
        self.claim == Claim::Weak
    }

    pub fn plan(&self, site: &Site) -> Result<Plan, String> {
        (self.tool.plan)(self.tool, &self.config, site)
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.is_weak(), self.distance, Reverse(self.claim))
    }

    fn excludes(&self, site: &Site) -> bool {
        (self.tool.excludes)(&self.config, site)
    }
}

/// The tool's nearest config, if that claims the file.
pub fn nearest(tool: &'static Tool, site: &Site) -> Option<Candidate> {
    if tool.configs.is_empty() {
        let config = Config { path: site.file.clone(), text: String::new() };
        return Some(Candidate { tool, config, claim: Claim::Weak, distance: 0 });
    }
    let mut configs = site.directories().enumerate().flat_map(|(distance, directory)| {
        let present = tool.configs.iter().filter_map(|name| Config::read(directory.join(name)));
        present.map(move |config| (distance, config))
    });
    let found = configs.find_map(|(distance, config)| {
        Some(Candidate { tool, claim: (tool.claim)(&config, site)?, config, distance })
    });
    found.filter(|candidate| candidate.claim != Claim::Declines)
}

/// Among equals, the first that is installed. A lesser claim never stands in for a better one:
/// that would format the file in a style that the project does not use.
fn best(
    mut candidates: Vec<Candidate>,
    site: &Site,
) -> Result<(Candidate, Result<Plan, String>), Skip> {
    let top = candidates.iter().map(Candidate::rank).min().ok_or(Skip::NoFormatter)?;
    candidates.retain(|candidate| candidate.rank() == top && !candidate.excludes(site));
    let mut fallback = Err(Skip::Excluded);
    for candidate in candidates.into_iter().rev() {
        let plan = candidate.plan(site);
        if plan.is_ok() || !matches!(fallback, Ok((_, Ok(_)))) {
            fallback = Ok((candidate, plan));
        }
    }
    match fallback {
        Ok((candidate, Err(_))) if candidate.is_weak() => Err(Skip::NoFormatter),
        other => other,
    }
}

impl Choice {
    pub fn name(&self) -> String {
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
