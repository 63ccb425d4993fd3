//! Where each tool keeps its files, and what their headers mean.

use crate::read::rule::Activation;
use crate::settings::entries;
use crate::{Header, Patterns, Settings, Syntax};

pub struct Dialect {
    pub id: &'static str,
    pub title: &'static str,
    pub places: &'static [(At, Holds)],
    /// For an entry of `paths`: how its path ends, and the project folder that it stands for.
    pub homes: &'static [(&'static str, &'static str)],
    pub activation: fn(&Header, &mut Vec<String>) -> Activation,
}

/// Paths from a project's root.
pub enum At {
    Path(&'static str),
    Setting(fn(&Settings) -> &[String]),
}

#[derive(Clone, Copy)]
pub enum Holds {
    /// One file that is always on.
    Instructions,
    /// Rules at any depth, outside the folders in `except`. A file in this place is one rule.
    Rules { endings: &'static [&'static str], except: &'static [&'static str] },
    /// `<name>/SKILL.md`.
    Skills { need_description: bool },
    /// `<name>.prompt.md`.
    Prompts,
}

const SKILLS: Holds = Holds::Skills { need_description: true };

const fn rules(endings: &'static [&'static str]) -> Holds {
    Holds::Rules { endings, except: &[] }
}

/// The first is also the layout of a `paths` entry that no dialect claims.
pub static DIALECTS: [Dialect; 5] = [
    Dialect {
        id: "copilot",
        title: "Copilot",
        places: &[
            (At::Path(".github/copilot-instructions.md"), Holds::Instructions),
            (At::Setting(|settings| &settings.instruction_dirs), rules(&[".instructions.md"])),
            (At::Setting(|settings| &settings.skill_dirs), SKILLS),
            (At::Path(".github/prompts"), Holds::Prompts),
        ],
        homes: &[(".copilot", ".github")],
        activation: copilot,
    },
    Dialect {
        id: "claude",
        title: "Claude Code",
        places: &[
            (At::Path(".claude/CLAUDE.md"), Holds::Instructions),
            (At::Path(".claude/rules"), rules(&[".md"])),
            (At::Path(".claude/skills"), Holds::Skills { need_description: false }),
        ],
        homes: &[(".claude", ".claude")],
        activation: claude,
    },
    Dialect {
        id: "cursor",
        title: "Cursor",
        places: &[
            (At::Path(".cursorrules"), Holds::Instructions),
            (At::Path(".cursor/rules"), rules(&[".mdc"])),
            (At::Path(".cursor/skills"), SKILLS),
        ],
        homes: &[(".cursor", ".cursor")],
        activation: cursor,
    },
    Dialect {
        id: "windsurf",
        title: "Windsurf",
        places: &[
            (At::Path(".windsurfrules"), Holds::Instructions),
            (At::Path(".windsurf/global_rules.md"), Holds::Instructions),
            (At::Path(".windsurf/memories/global_rules.md"), Holds::Instructions),
            (At::Path(".windsurf/rules"), rules(&[".md"])),
            (At::Path(".windsurf/skills"), SKILLS),
            (At::Path(".devin/rules"), rules(&[".md"])),
        ],
        homes: &[
            (".windsurf", ".windsurf"),
            (".codeium/windsurf", ".windsurf"),
            (".codeium/windsurf/memories", ".windsurf"),
            (".devin", ".devin"),
        ],
        activation: windsurf,
    },
    Dialect {
        id: "cline",
        title: "Cline",
        places: &[
            (
                At::Path(".clinerules"),
                Holds::Rules {
                    endings: &[".md", ".txt"],
                    except: &["workflows", "hooks", "skills"],
                },
            ),
            (At::Path(".clinerules/skills"), SKILLS),
            (At::Path(".cline/rules"), rules(&[".md", ".txt"])),
            (At::Path(".cline/skills"), SKILLS),
        ],
        homes: &[
            (".clinerules", ".clinerules"),
            ("cline/rules", ".clinerules"),
            (".cline", ".cline"),
            ("documents/cline", ".cline"),
        ],
        activation: cline,
    },
];

impl At {
    pub fn paths<'a>(&self, settings: &'a Settings) -> Vec<&'a str> {
        match self {
            Self::Path(path) => vec![path],
            Self::Setting(paths) => entries(paths(settings)).collect(),
        }
    }
}

fn copilot(header: &Header, faults: &mut Vec<String>) -> Activation {
    scoped(header, "applyTo", Syntax::VsCode, faults).unwrap_or(Activation::Always)
}

fn claude(header: &Header, faults: &mut Vec<String>) -> Activation {
    scoped(header, "paths", Syntax::Gitignore, faults).unwrap_or(Activation::Always)
}

fn cursor(header: &Header, faults: &mut Vec<String>) -> Activation {
    match header.flag("alwaysApply") {
        Ok(Some(true)) => return Activation::Always,
        Ok(_) => {}
        Err(fault) => faults.push(format!("{fault}, so it counts as false")),
    }
    scoped(header, "globs", Syntax::VsCode, faults).unwrap_or_else(|| {
        if header.text("description").is_some() { Activation::OnDemand } else { Activation::Manual }
    })
}

fn windsurf(header: &Header, faults: &mut Vec<String>) -> Activation {
    // Rules are often moved here from Cursor with their header unchanged.
    let Some(trigger) = header.text("trigger") else { return cursor(header, faults) };
    let fault = match trigger.to_lowercase().replace(['-', ' '], "_").as_str() {
        "always_on" | "always" => return Activation::Always,
        "model_decision" => return Activation::OnDemand,
        "manual" => return Activation::Manual,
        "glob" | "globs" => match scoped(header, "globs", Syntax::VsCode, faults) {
            Some(activation) => return activation,
            None => "the trigger is glob but there are no globs",
        },
        _ => "the trigger is not always_on, glob, model_decision or manual",
    };
    faults.push(format!("{fault}, so the rule is manual"));
    Activation::Manual
}

fn cline(header: &Header, faults: &mut Vec<String>) -> Activation {
    // `paths: []` is Cline's way to switch a rule off.
    let unscoped =
        if header.is_empty_list("paths") { Activation::Manual } else { Activation::Always };
    scoped(header, "paths", Syntax::Rooted, faults).unwrap_or(unscoped)
}

/// What the patterns under `key` ask for, if there are any.
fn scoped(
    header: &Header,
    key: &str,
    syntax: Syntax,
    faults: &mut Vec<String>,
) -> Option<Activation> {
    let patterns = Patterns::new(&header.list(key), syntax, faults)?;
    Some(if patterns.match_everything() { Activation::Always } else { Activation::Files(patterns) })
}
