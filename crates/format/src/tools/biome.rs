use serde_json::Value;

use super::{Claim, strings};
use crate::choice::{Config, Site};

pub const EXTENSIONS: &[&str] = &[
    "js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "json", "jsonc", "css", "graphql", "gql",
    "html", "vue", "svelte", "astro", "md", "yaml", "yml",
];

pub const CONFIGS: &[&str] = &["biome.json", "biome.jsonc", ".biome.json", ".biome.jsonc"];

/// Many projects only lint with Biome, or format only some languages with it.
pub fn claim(config: &Config, site: &Site) -> Option<Claim> {
    let (language, in_every_release) = match &*site.extension {
        "json" | "jsonc" => ("json", true),
        "css" => ("css", true),
        "graphql" | "gql" => ("graphql", true),
        "html" | "vue" | "svelte" | "astro" => ("html", false),
        "md" => ("markdown", false),
        "yaml" | "yml" => ("yaml", false),
        _ => ("javascript", true),
    };
    let json = config.json();
    let is_enabled = |section: &Value| section["formatter"]["enabled"].as_bool();
    if is_nested(&json) && json["formatter"].is_null() && is_enabled(&json[language]).is_none() {
        // Biome is run beside the root config, and finds the nested ones itself.
        return None;
    }
    let mut layers: Vec<Value> =
        strings(&json["extends"]).filter_map(|name| extended(name, config, site)).collect();
    layers.push(json);
    let for_language = layers.iter().rev().find_map(|layer| is_enabled(&layer[language]));
    Some(match (for_language, layers.iter().rev().find_map(is_enabled)) {
        (Some(true), _) => Claim::Plain,
        (Some(false), _) | (None, Some(false)) => Claim::Declines,
        _ if in_every_release => Claim::Plain,
        _ => Claim::Weak,
    })
}

fn is_nested(json: &Value) -> bool {
    json["root"] == false || strings(&json["extends"]).any(|name| name == "//")
}

/// The root config, or one named by its path. A package's is left for Biome to read.
fn extended(name: &str, config: &Config, site: &Site) -> Option<Value> {
    if name != "//" {
        return Some(Config::read(config.directory().join(name))?.json());
    }
    let above = site.configs(CONFIGS).filter(|it| config.directory().starts_with(it.directory()));
    above.map(|it| it.json()).find(|json| !is_nested(json))
}
