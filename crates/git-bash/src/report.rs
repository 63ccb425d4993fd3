//! This feature's part of `/tack` and `dsh-tack doctor`.

use tack_text::{Section, Warning};

use crate::{APPLIES, Machine, Mode, check, discover};

/// The check's result in one mode.
pub struct Verdict {
    pub mode: Mode,
    pub failure: Option<String>,
}

/// The section where Git Bash has no use.
pub fn elsewhere() -> Section {
    let mut section = Section::default();
    section.fact("Shell", "DSH's own; Git Bash is for Windows");
    section
}

/// The section when there is no Git Bash to use.
pub fn absent(reason: &str) -> Section {
    let mut section = Section::default();
    section.fact("Shell", "PowerShell");
    section.warnings.push(Warning::new(reason));
    section
}

/// The section for a Git Bash that was found and checked. `asking` is the mode of the session that asks.
pub fn checked(
    bash: &str,
    source: &str,
    verdicts: &[Verdict],
    asking: Mode,
    is_in_use: bool,
) -> Section {
    let mut section = Section::default();
    section.fact(
        "Shell",
        format!("{} in {asking}", if is_in_use { "Git Bash" } else { "PowerShell" }),
    );
    section.fact("Bash", bash);
    section.fact("Found through", source);
    for Verdict { mode, failure } in verdicts {
        let result = match failure {
            None => format!("passed: {}", check::proof(*mode)),
            Some(failure) => {
                section.warnings.push(Warning::new(format!(
                    "Sessions in {mode} keep PowerShell, because {failure}"
                )));
                "failed".to_owned()
            }
        };
        section.fact(format!("Check in {mode}"), result);
    }
    section
}

/// What can be known outside DSH, which holds both the setting and the sandbox.
pub fn doctor() -> Section {
    if !APPLIES {
        return elsewhere();
    }
    let found = match discover::find("", &Machine::current()) {
        Ok(found) => found,
        Err(error) => {
            return Section {
                warnings: vec![Warning::new(error.to_string())],
                ..Section::default()
            };
        }
    };
    let mut section = Section::default();
    section.fact("Bash", found.installation.bash().display().to_string());
    section.fact(
        "Found through",
        format!("{}; the setting `executable` would come first", found.source),
    );
    section.fact("Check", "needs DSH's sandbox: run /tack there");
    section
}
