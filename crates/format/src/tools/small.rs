//! The rules of tools that need only one or two.

use serde_json::Value;

use super::{Claim, strings};
use crate::choice::{Config, Site, matches_gitignore};

const SHFMT_KEYS: &[&str] = &[
    "shell_variant",
    "binary_next_line",
    "switch_case_indent",
    "space_redirects",
    "keep_padding",
    "function_next_line",
    "simplify",
];

/// Go's own tools pass over `testdata`, whose files are often wrong on purpose.
pub fn is_go_test_data(config: &Config, site: &Site) -> bool {
    let path = site.path_from(config.directory()).unwrap_or_default();
    path.split('/').any(|part| part == "testdata")
}

/// Any project may have an `.editorconfig`. It must speak of shell scripts.
pub fn shfmt_claim(config: &Config, _: &Site) -> Option<Claim> {
    let lines = || config.text.lines().map(str::trim);
    let names_shell = |line: &str| {
        let mut words = line.split(|c: char| !c.is_ascii_alphanumeric());
        line.starts_with('[') && words.any(|word| ["sh", "bash", "shell"].contains(&word))
    };
    if lines().any(|line| SHFMT_KEYS.iter().any(|key| line.starts_with(key))) {
        Some(Claim::Firm)
    } else {
        lines().any(names_shell).then_some(Claim::Weak)
    }
}

pub fn taplo_excludes(config: &Config, site: &Site) -> bool {
    is_left_out(&config.toml(), config, site)
}

pub fn deno_claim(config: &Config, _: &Site) -> Option<Claim> {
    Some(if config.json()["fmt"].is_object() { Claim::Firm } else { Claim::Plain })
}

/// A workspace's root config holds for its members too.
pub fn deno_excludes(_: &Config, site: &Site) -> bool {
    site.configs("deno.json").chain(site.configs("deno.jsonc")).any(|config| {
        let json = config.json();
        [&json, &json["fmt"]].iter().any(|section| is_left_out(section, &config, site))
    })
}

/// By `include` and `exclude` lists of paths and globs that start at the config.
fn is_left_out(section: &Value, config: &Config, site: &Site) -> bool {
    let anchored = |pattern: &str| {
        let (sign, path) = pattern.strip_prefix('!').map_or(("", pattern), |path| ("!", path));
        let path = path.trim_start_matches("./").trim_start_matches('/');
        format!("{sign}/{}", if path.is_empty() || path == "." { "**" } else { path })
    };
    let listed =
        |key| matches_gitignore(site, config.directory(), strings(&section[key]).map(anchored));
    listed("exclude") || section["include"].is_array() && !listed("include")
}
