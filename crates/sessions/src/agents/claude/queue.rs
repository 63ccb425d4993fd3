//! Messages typed while Claude Code was busy.

use std::collections::VecDeque;

use super::input::{Input, classify};
use crate::json::Json;
use crate::session::{Kind, Session};

/// Bounds the search for a message. Nobody types more ahead, but notifications can pile up.
const MAX_WAITING: usize = 256;

#[derive(Default)]
pub struct Queue(VecDeque<Waiting>);

struct Waiting {
    /// None for a notification, which takes its turn in the queue too.
    text: Option<String>,
    /// How many events there were when it was typed.
    since: usize,
}

impl Queue {
    /// Applies a `queue-operation`. Returns a message that this record alone shows was delivered.
    pub fn apply(&mut self, record: Json, events: usize) -> Option<String> {
        let content = record.get("content");
        let text = match classify(content) {
            Input::Prompt(text) | Input::Command(text) => Some(text),
            _ => None,
        };
        match record.get("operation").raw() {
            b"enqueue" => {
                if self.0.len() == MAX_WAITING {
                    self.0.pop_front();
                }
                self.0.push_back(Waiting { text, since: events });
            }
            b"dequeue" | b"remove" => {
                let named = self.0.iter().position(|waiting| waiting.text == text);
                let removed = self.0.remove(if content.exists() { named } else { Some(0) }?)?;
                return removed.text.filter(|_| record.get("reason").is("absorbed_mid_turn"));
            }
            // The user took them back into the editor.
            b"popAll" => self.0.clear(),
            _ => {}
        }
        None
    }

    /// Adds what was still waiting at the end.
    pub fn finish(self, session: &mut Session) {
        for Waiting { text, since } in self.0 {
            let Some(text) = text else { continue };
            let mut later = session.events[since..].iter();
            if !later.any(|event| matches!(&event.kind, Kind::Prompt(sent) if *sent == text)) {
                session.push(Kind::Undelivered(text));
            }
        }
    }
}
