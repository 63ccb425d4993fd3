//! Our side of `prettier-worker.cjs`.

use serde::Deserialize;
use serde_json::json;

use super::failure::{self, Failure};
use super::{Invocation, Lifetime, Runner};
use crate::choice::Config;
use crate::memory::hash;
use crate::tools::{Plan, Tool};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Reply {
    Formatted(String),
    /// The text is at fault.
    Rejected(String),
    /// The config, a plugin or Prettier itself is.
    Unusable(String),
    /// Code that it has loaded has changed.
    Stale,
}

pub async fn format(
    runner: &Runner<'_>,
    tool: &Tool,
    config: &Config,
    plan: &Plan,
    text: &str,
) -> Result<Vec<u8>, Failure> {
    let choice = runner.choice;
    let (file, config_path) = (choice.file.to_string_lossy(), config.path.to_string_lossy());
    // After a stray line on its output, a worker's replies would be one request behind.
    let id = hash(&(&file, text)).to_string();
    let request = json!({ "id": id, "file": file, "config": config_path, "text": text });
    let request = format!("{request}\n");
    let mut last_words = String::new();
    // A worker that has died gets a second chance, like one that is stale.
    for lifetime in [Lifetime::Warm, Lifetime::Fresh] {
        let invocation = runner.planned(plan, config, request.clone());
        let exit = runner.run(Invocation { lifetime, ..invocation }).await?;
        let reply = serde_json::from_slice::<(String, Reply)>(&exit.stdout).ok();
        match reply.filter(|(to, _)| *to == id).map(|(_, reply)| reply) {
            Some(Reply::Formatted(text)) => return Ok(text.into()),
            Some(Reply::Rejected(message)) => return Err(Failure::syntax(&message, choice)),
            Some(Reply::Unusable(message)) => {
                return Err(match Failure::of_tool(tool, Some(1), &message, choice) {
                    Failure::Syntax { detail, .. } => Failure::Config(detail),
                    other => other,
                });
            }
            Some(Reply::Stale) | None => last_words = exit.stderr,
        }
    }
    Err(Failure::Crashed(failure::detail(&last_words, choice)))
}
