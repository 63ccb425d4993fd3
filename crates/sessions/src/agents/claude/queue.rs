//! Messages typed while Claude Code was busy.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::input::{Input, classify};
use crate::agents::fields::key;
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
                let index = if content.exists() { named? } else { 0 };
                let removed = self.0.remove(index)?;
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

/// The ways in which one prompt can be recorded. It may be recorded in all three.
#[derive(Clone, Copy, PartialEq)]
pub enum Via {
    Record,
    Attachment,
    Queue,
}

/// For each text, the event of the latest prompt that has it, and the ways in which that has come.
#[derive(Default)]
pub struct Deliveries(HashMap<u64, (usize, Vec<Via>)>);

impl Deliveries {
    /// Notes a prompt that would be event `next`. False if it only records an earlier one again.
    pub fn is_new(&mut self, text: &str, via: Via, next: usize) -> bool {
        if let Some((event, ways)) = self.0.get_mut(&key(text)) {
            let is_adjacent = *event + 1 == next;
            let both_mid_turn = via != Via::Record && ways[0] != Via::Record;
            if !ways.contains(&via) && (is_adjacent || both_mid_turn) {
                ways.push(via);
                return false;
            }
        }
        self.0.insert(key(text), (next, vec![via]));
        true
    }
}
