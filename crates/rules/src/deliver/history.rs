//! What the model holds, worked out from the `source` of the messages that it can still see.
//!
//! Nothing else records what was sent, so compaction, resume and forks need no code of their own.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::find::host;
use crate::read::rule::Rule;
use crate::{Digest, Injection};

const OUR_KIND: &str = "tack-rules";
const HOST_KIND: &str = "agent-instructions";

/// One file in a message's `source`, in the shape of DSH's own. Sessions store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub action: Action,
    /// Which rule this is about.
    pub scope: String,
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digest: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Set,
    Replace,
    Remove,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    pub(crate) held: HashMap<Digest, Held>,
    /// The files that DSH has loaded by itself.
    pub(crate) host_files: HashSet<String>,
}

#[derive(Clone, Debug)]
pub struct Held {
    pub name: String,
    pub digest: Option<Digest>,
    /// Whether the model was given text of the rule, and not only its name.
    pub has_text: bool,
}

impl History {
    /// From each message's `source` as JSON, oldest first. What cannot be read is passed over.
    pub fn from_sources(sources: &[String]) -> Self {
        let mut history = Self::default();
        for source in sources.iter().filter_map(|json| serde_json::from_str::<Value>(json).ok()) {
            let read = |key: &str| -> Vec<Change> {
                let items = source[key].as_array().into_iter().flatten();
                items.filter_map(|item| Change::deserialize(item).ok()).collect()
            };
            match source["kind"].as_str() {
                Some(OUR_KIND) => history.apply(&read("changes"), &read("mentions")),
                Some(HOST_KIND) => {
                    read("changes").iter().for_each(|change| history.apply_host(change))
                }
                _ => {}
            }
        }
        history
    }

    pub(crate) fn record(&mut self, injection: &Injection) {
        self.apply(&injection.changes, &injection.mentions);
    }

    pub(crate) fn digest_of(&self, id: Digest) -> Option<Digest> {
        self.held.get(&id)?.digest
    }

    /// Whether the model has the whole rule, as it now is.
    pub(crate) fn holds(&self, rule: &Rule) -> bool {
        self.digest_of(rule.id) == Some(rule.digest())
    }

    pub(crate) fn has_text(&self, id: Digest) -> bool {
        self.held.get(&id).is_some_and(|held| held.has_text)
    }

    fn apply(&mut self, changes: &[Change], mentions: &[Change]) {
        for (list, with_text) in [(changes, true), (mentions, false)] {
            for change in list {
                let Some(id) = Digest::parse(&change.scope) else { continue };
                if change.action == Action::Remove {
                    self.held.remove(&id);
                } else {
                    let digest = change.digest.as_deref().and_then(Digest::parse);
                    let has_text = with_text || self.has_text(id);
                    self.held.insert(id, Held { name: change.path.clone(), digest, has_text });
                }
            }
        }
    }

    fn apply_host(&mut self, change: &Change) {
        let name = match change.path.replace('\\', "/") {
            name if name == "~/.dsh/AGENTS.md" => host::USER_FILE.into(),
            name => name,
        };
        if change.action == Action::Remove {
            self.host_files.remove(&name);
        } else {
            self.host_files.insert(name);
        }
    }
}

impl Injection {
    /// The `source` of the message that carries it.
    pub fn source(&self) -> Value {
        let mut source =
            json!({ "kind": OUR_KIND, "form": "instructions", "changes": self.changes });
        if !self.mentions.is_empty() {
            source["mentions"] = json!(self.mentions);
        }
        source
    }
}
