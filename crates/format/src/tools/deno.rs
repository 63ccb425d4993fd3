use super::{Claim, is_left_out};
use crate::choice::{Config, Site};

pub const CONFIGS: &[&str] = &["deno.json", "deno.jsonc"];

pub fn claim(config: &Config, _: &Site) -> Option<Claim> {
    Some(if config.json()["fmt"].is_object() { Claim::Firm } else { Claim::Plain })
}

/// A workspace's root config holds for its members too.
pub fn excludes(_: &Config, site: &Site) -> bool {
    site.configs(CONFIGS).any(|config| {
        let json = config.json();
        [&json, &json["fmt"]].iter().any(|section| is_left_out(section, &config, site))
    })
}
