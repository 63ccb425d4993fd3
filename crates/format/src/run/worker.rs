//! Our side of `prettier-worker.cjs`.

use serde::Deserialize;
use serde_json::json;

use super::failure::{self, Failure};
use super::{Invocation, Lifetime, Runner};
use crate::choice::Config;
use crate::hash;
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
    // The id shows a reply that is for another request, as after a stray line of output.
    let id = hash(&(&file, text)).to_string();
    let request = json!({ "id": id, "file": file, "config": config_path, "text": text });
    let request = format!("{request}\n");
    let mut stderr = String::new();
    // A worker that has died gets a second chance, like one that is stale.
    for lifetime in [Lifetime::Warm, Lifetime::Fresh] {
        let invocation = runner.planned(plan, config, request.clone());
        let exit = runner.run(Invocation { lifetime, ..invocation }).await?;
        let reply = serde_json::from_slice::<(String, Reply)>(&exit.stdout).ok();
        match reply.filter(|(to, _)| *to == id).map(|(_, reply)| reply) {
            Some(Reply::Formatted(text)) => return Ok(text.into()),
            Some(Reply::Rejected(message)) => return Err(Failure::syntax(&message, choice)),
            Some(Reply::Unusable(message)) if tool.declines_with(&message) => {
                return Err(Failure::Declined);
            }
            Some(Reply::Unusable(message)) => {
                return Err(Failure::Config(failure::detail(&message, choice)));
            }
            Some(Reply::Stale) | None => stderr = exit.stderr,
        }
    }
    Err(Failure::Crashed(failure::detail(&stderr, choice)))
}
