use fancy_regex::Regex;
use serde_json::Value;

use super::{Claim, Plan, Tool};
use crate::choice::{Config, Site, locate};
use crate::run::Failure;

const RUFF_LINT_KEYS: &[&str] =
    &["lint", "select", "ignore", "extend-select", "extend-ignore", "per-file-ignores", "isort"];

/// What Black passes over unless `exclude` is set.
const BLACK_SKIPS: &[&str] = &[
    ".direnv",
    ".eggs",
    ".hg",
    ".ipynb_checkpoints",
    ".mypy_cache",
    ".nox",
    ".pytest_cache",
    ".ruff_cache",
    ".tox",
    ".svn",
    ".venv",
    ".vscode",
    "__pypackages__",
    "_build",
    "buck-out",
    "venv",
];

/// Ruff is often there only to lint, beside Black.
pub fn ruff_claim(config: &Config, _: &Site) -> Option<Claim> {
    let table =
        if config.is_named("pyproject.toml") { table(config, "ruff")? } else { config.toml() };
    let Some(table) = table.as_object().filter(|table| !table.is_empty()) else {
        return Some(Claim::Plain);
    };
    Some(if table.contains_key("format") {
        Claim::Firm
    } else if table.keys().all(|key| RUFF_LINT_KEYS.contains(&key.as_str())) {
        Claim::Weak
    } else {
        Claim::Plain
    })
}

pub fn black_claim(config: &Config, _: &Site) -> Option<Claim> {
    table(config, "black").map(|_| Claim::Firm)
}

/// `[tool.<name>]`, which is `Null` if it is there in a broken file.
fn table(pyproject: &Config, name: &str) -> Option<Value> {
    if !pyproject.text.contains(name) {
        return None;
    }
    match pyproject.toml() {
        Value::Null => pyproject.text.contains(&format!("[tool.{name}")).then_some(Value::Null),
        toml => toml["tool"].get(name).cloned(),
    }
}

/// Black tests its patterns on each directory that it enters, and then on the file.
pub fn black_excludes(config: &Config, site: &Site) -> bool {
    let table = table(config, "black").unwrap_or_default();
    let path = format!("/{}", site.path_from(config.directory()).unwrap_or_default());
    let pattern = |key: &str| table[key].as_str().or(table[key.replace('-', "_")].as_str());
    let directories = || path.match_indices('/').skip(1).map(|(at, _)| &path[..=at]);
    let excluded_by = |key| {
        pattern(key).filter(|pattern| !pattern.is_empty()).is_some_and(|pattern| {
            // A pattern that we cannot read may be the one that excludes the file.
            let Some(regex) = regex(pattern) else { return true };
            directories().chain([&*path]).any(|path| regex.is_match(path).unwrap_or(true))
        })
    };
    let included = pattern("include").and_then(regex).map(|regex| regex.is_match(&*path));
    ["exclude", "extend-exclude", "force-exclude"].into_iter().any(excluded_by)
        || pattern("exclude").is_none() && path.split('/').any(|part| BLACK_SKIPS.contains(&part))
        || matches!(included, Some(Ok(false)))
}

fn regex(pattern: &str) -> Option<Regex> {
    let flags = if pattern.contains('\n') { "(?x)" } else { "" };
    Regex::new(&format!("{flags}{pattern}")).ok()
}

pub fn plan(tool: &Tool, config: &Config, site: &Site) -> Result<Plan, Failure> {
    let program = locate::in_python_environment(tool.program, site);
    let program = program.ok_or_else(|| tool.not_found("in a virtual environment or on PATH"))?;
    Ok(tool.plan_for(program, config, site))
}
