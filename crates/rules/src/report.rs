//! For the user: which rules apply, and why the others do not.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;
use tack_text::{Cancel, Cancelled, Section, Warning, frame, words};

use crate::deliver::choice::{Choice, Repeat};
use crate::deliver::trial::Trial;
use crate::find::roots::absolute;
use crate::read::rule::{Activation, Origin, relative};
use crate::{Catalog, Digest, History, Session};

const MAX_RULES_IN_STATUS: usize = 20;
const MAX_WARNINGS: usize = 100;

#[derive(Debug, Serialize)]
pub struct Report {
    /// The one file that the report is about, if it is not about a session.
    pub path: Option<String>,
    pub rules: Vec<RuleReport>,
    pub skills: Vec<SkillReport>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Serialize)]
pub struct RuleReport {
    pub path: String,
    pub tool: &'static str,
    pub applies: bool,
    pub reason: String,
}

#[derive(Debug, Serialize)]
pub struct SkillReport {
    pub name: String,
    pub description: String,
    pub path: String,
    pub model_invocable: bool,
    pub user_invocable: bool,
}

/// What the model would hold in a new session that then touches some files.
#[derive(Debug, Serialize)]
pub struct Preview {
    pub messages: Vec<String>,
    #[serde(flatten)]
    pub report: Report,
}

/// The one file that a report is about.
struct Subject {
    path: PathBuf,
    /// The rules that are in force whether or not it is touched.
    in_session: HashSet<Digest>,
}

impl Report {
    /// How a session stands at its next step.
    pub fn of_session(
        catalog: &Catalog,
        session: &mut Session,
        history: &History,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut history = history.clone();
        if let Some(injection) = session.next_injection(catalog, &history, cancel)? {
            history.record(&injection);
        }
        Ok(Self::new(catalog, &session.choose(catalog, &history, cancel)?, &history, None))
    }

    /// For `/rules`: about the path in `input`, which may be quoted or an `@` mention, if it has one.
    pub fn of_command(
        catalog: &Catalog,
        session: &mut Session,
        history: &History,
        input: &str,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let input = input.trim();
        let is_mention = !catalog.cwd.join(input.split('/').next().unwrap_or("")).exists();
        let input = input.strip_prefix('@').filter(|_| is_mention).unwrap_or(input);
        match input.trim_matches(['"', '\'', '`']) {
            "" => Self::of_session(catalog, session, history, cancel),
            path => Self::of_path(catalog, session, history, path.as_ref(), cancel),
        }
    }

    /// What applies to one file, which need not exist, and what `session` holds for other files.
    pub fn of_path(
        catalog: &Catalog,
        session: &mut Session,
        history: &History,
        path: &Path,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let path = absolute(&catalog.cwd, path);
        let choices = session.choose(catalog, history, cancel)?;
        let in_session = choices.iter().filter(|it| it.in_force).map(|it| it.rule.id).collect();
        let mut trial = Trial::run(catalog, std::slice::from_ref(&path), cancel)?;
        let choices = trial.session.choose(catalog, &trial.history, cancel)?;
        Ok(Self::new(catalog, &choices, &trial.history, Some(Subject { path, in_session })))
    }

    /// How a new session would start.
    pub fn of_directory(catalog: &Catalog, cancel: &Cancel) -> Result<Self, Cancelled> {
        Ok(Preview::new(catalog, &[], cancel)?.report)
    }

    fn new(
        catalog: &Catalog,
        choices: &[Choice],
        history: &History,
        subject: Option<Subject>,
    ) -> Self {
        let commands: HashMap<&Path, &str> =
            catalog.skills.iter().map(|skill| (skill.path(), &*skill.name)).collect();
        let mut warnings = catalog.warnings.clone();
        let mut rules = Vec::new();
        for choice in choices {
            let (applies, mut reason) = verdict(catalog, choice, subject.as_ref());
            if let Some(name) = commands.get(&*choice.rule.origin.path) {
                reason += &format!("; call it up with /{name}");
            }
            if applies && history.digest_of(choice.rule.id) != Some(choice.digest()) {
                let fate = if history.has_text(choice.rule.id) { "shortened" } else { "left out" };
                reason += &format!(", but {fate}");
                let message = format!("{fate} to fit `maxBytes` ({})", catalog.max_bytes);
                warnings.push(Warning::at(&choice.rule.origin.path, message));
            }
            rules.push(RuleReport::new(&choice.rule.origin, applies, reason));
        }
        let passed_over = catalog.passed_over.iter();
        rules.extend(passed_over.map(|(origin, why)| RuleReport::new(origin, false, why.clone())));
        if warnings.len() > MAX_WARNINGS {
            let more = warnings.drain(MAX_WARNINGS..).len();
            warnings.push(Warning::new(format_args!("and {more} more")));
        }
        for warning in &mut warnings {
            warning.path = warning.path.as_deref().map(|path| shown(catalog, path).into());
        }
        let skills = catalog
            .skills
            .iter()
            .filter(|skill| !catalog.host_skills.project.contains(&skill.name));
        let skills = skills.map(|skill| SkillReport {
            name: skill.name.clone(),
            description: skill.description.clone(),
            path: skill.origin.name.clone(),
            model_invocable: skill.model_invocable,
            user_invocable: skill.user_invocable,
        });
        let path = subject.map(|subject| shown(catalog, &subject.path));
        Self { path, rules, skills: skills.collect(), warnings }
    }

    /// This feature's part of `/tack` and `dsh-tack doctor`.
    pub fn section(self) -> Section {
        let mut section = Section { warnings: self.warnings, ..Section::default() };
        let in_force: Vec<&RuleReport> = self.rules.iter().filter(|rule| rule.applies).collect();
        let (rules, skills) =
            (words::count(self.rules.len(), "rule"), words::count(self.skills.len(), "skill"));
        section.fact("Found", format!("{rules} ({} in force), {skills}", in_force.len()));
        for rule in in_force.iter().take(MAX_RULES_IN_STATUS) {
            section.fact(&rule.path, &rule.reason);
        }
        if in_force.len() > MAX_RULES_IN_STATUS {
            section.fact(
                "Also in force",
                format!("{} more; see /rules", in_force.len() - MAX_RULES_IN_STATUS),
            );
        }
        section
    }

    /// The text of `/rules`.
    pub fn with_warnings(&self) -> String {
        let mut text = self.to_string();
        if !self.warnings.is_empty() {
            text += "\nWarnings:\n";
            text.extend(
                self.warnings.iter().map(|it| format!("- {}\n", frame::one_line(&it.to_string()))),
            );
        }
        text
    }
}

impl RuleReport {
    fn new(origin: &Origin, applies: bool, reason: String) -> Self {
        Self { path: origin.name.clone(), tool: origin.tool, applies, reason }
    }
}

impl Preview {
    pub fn new(catalog: &Catalog, touched: &[PathBuf], cancel: &Cancel) -> Result<Self, Cancelled> {
        let Trial { mut session, history, messages } = Trial::run(catalog, touched, cancel)?;
        Ok(Self { messages, report: Report::of_session(catalog, &mut session, &history, cancel)? })
    }
}

fn verdict(catalog: &Catalog, choice: &Choice, subject: Option<&Subject>) -> (bool, String) {
    let rule = choice.rule;
    let reach = rule.reach();
    let is_outside = |path: &Path| rule.territory.spellings(path).is_empty();
    if !rule.territory.label.is_empty() && subject.is_some_and(|it| is_outside(&it.path)) {
        return (false, format!("only for files under {}", rule.territory.label));
    }
    if let Some(Repeat::Covered(other)) = choice.repeats {
        return (false, format!("the same text as {other}"));
    }
    let reason = match (&rule.activation, &choice.matched, reach) {
        (Activation::Always, _, None) => "always on".into(),
        (Activation::Always, _, Some(reach)) => format!("always on, for {reach}"),
        (Activation::OnDemand, ..) => "the model reads it if its description fits".into(),
        (Activation::Manual, ..) => "manual".into(),
        (_, Some(file), _) => {
            format!(
                "{} matches `{}`",
                shown(catalog, file),
                rule.pattern_for(&rule.territory.spellings(file)).unwrap_or_default()
            )
        }
        _ if choice.in_force => "a matching file was touched earlier".into(),
        (_, None, Some(reach)) if subject.is_some_and(|it| it.in_session.contains(&rule.id)) => {
            format!("only for `{reach}`; the session has it for another file")
        }
        (_, None, Some(reach)) if subject.is_some() => format!("only for `{reach}`"),
        (_, None, reach) => format!("waits for a file in `{}`", reach.unwrap_or_default()),
    };
    (choice.in_force, reason)
}

fn shown(catalog: &Catalog, path: &Path) -> String {
    relative(&catalog.cwd, path)
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| path.display().to_string())
}

/// Without the warnings, which the command line prints elsewhere.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (yes, no) = match self.path.as_deref().map(frame::one_line) {
            Some(path) => (format!("Rules that apply to {path}"), "Rules that do not"),
            None => ("Rules in force".into(), "Rules not in force"),
        };
        let lines = |applies: bool| -> Vec<String> {
            let rules = self.rules.iter().filter(|rule| rule.applies == applies);
            rules.map(|rule| format!("`{}` ({}): {}", rule.path, rule.tool, rule.reason)).collect()
        };
        if !self.rules.iter().any(|rule| rule.applies) {
            writeln!(f, "{yes}: none")?;
        }
        write_list(f, "", &yes, lines(true))?;
        write_list(f, "\n", no, lines(false))?;
        let skills = self.skills.iter().filter(|_| self.path.is_none()).map(|skill| {
            let by = match (skill.model_invocable, skill.user_invocable) {
                (true, true) => "",
                (true, false) => ", for the model only",
                (false, true) => ", for you only",
                (false, false) => ", switched off",
            };
            format!("{}: `{}`{by}", skill.name, skill.path)
        });
        write_list(f, "\n", "Skills", skills.collect())
    }
}

impl fmt::Display for Preview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.messages.is_empty() {
            writeln!(f, "{}", self.messages.join("\n\n"))?;
        }
        let offered = self.report.skills.iter().filter(|skill| skill.model_invocable);
        let lines = offered.map(|skill| format!("`{}`: {}", skill.name, skill.description));
        write_list(f, if self.messages.is_empty() { "" } else { "\n" }, "Skills", lines.collect())
    }
}

fn write_list(
    f: &mut fmt::Formatter<'_>,
    gap: &str,
    title: &str,
    lines: Vec<String>,
) -> fmt::Result {
    if !lines.is_empty() {
        writeln!(f, "{gap}{title}:")?;
    }
    lines.iter().try_for_each(|line| writeln!(f, "- {}", frame::one_line(line)))
}
