use super::Claim;
use crate::choice::{Config, Site};

pub const EXTENSIONS: &[&str] = &[
    "js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "json", "jsonc", "css", "graphql", "gql",
    "html", "vue", "svelte", "astro", "md", "yaml", "yml",
];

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
    let is_enabled = |section: &serde_json::Value| section["formatter"]["enabled"].as_bool();
    let inherits = json["root"] == false || json["extends"] == "//";
    match (is_enabled(&json[language]), is_enabled(&json)) {
        (Some(true), _) => Some(Claim::Plain),
        (Some(false), _) | (None, Some(false)) => Some(Claim::Declines),
        // Biome is run beside the root config, and finds the nested ones itself.
        (None, None) if inherits && json["formatter"].is_null() => None,
        _ => Some(if in_every_release { Claim::Plain } else { Claim::Weak }),
    }
}
