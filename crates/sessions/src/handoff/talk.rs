//! What was said: the user's words, the summaries and the agent's replies.

use serde::Serialize;
use tack_text::{budget, frame};

use super::ending::subject;
use crate::session::{Call, Kind, Outcome, Session};
use crate::{redact, speech};

/// A message this short may be an answer, which means little without its question.
const SHORT_BYTES: usize = 60;
const QUESTION_BYTES: usize = 300;
/// More replies than a document has room for.
const MAX_REPLIES: usize = 1000;

/// A redacted prompt, and the reply before it as it was written.
type Prompt<'a> = (String, Option<&'a str>);

#[derive(Debug, Default, Serialize)]
pub struct Talk {
    pub goal: Option<String>,
    /// The last request that asks for something, and what the user said after it.
    pub last_task: Option<String>,
    pub follow_ups: Vec<String>,
    /// The messages between the goal and the last task.
    pub earlier_messages: Vec<String>,
    /// Answers to the agent's questions, and rejections of its calls.
    pub decisions: Vec<String>,
    pub undelivered: Vec<String>,
    /// Oldest first.
    pub summaries: Vec<String>,
    pub recap: Option<String>,
    /// The reply to the last task, where a "thanks" or a "continue" drew a later one.
    pub task_reply: Option<String>,
    pub last_reply: Option<String>,
    /// Whether a prompt came after the last reply.
    #[serde(skip)]
    pub reply_is_stale: bool,
    /// Each prompt, and the last reply of each turn, with who said it.
    #[serde(skip)]
    pub conversation: Vec<(&'static str, String)>,
}

impl Talk {
    pub fn new(session: &Session) -> Self {
        let mut talk = Self::default();
        let mut prompts: Vec<Prompt> = Vec::new();
        let (mut reply, mut last_reply) = (None, None);
        for kind in session.main() {
            match kind {
                Kind::Prompt(text) => {
                    prompts.push((redact(text), reply.take()));
                    talk.recap = None;
                }
                Kind::Reply(text) => (reply, last_reply) = (Some(text.as_str()), Some(text)),
                Kind::Undelivered(text) => talk.undelivered.push(redact(text)),
                Kind::Summary(text) => talk.summaries.push(redact(text)),
                Kind::Recap(text) => talk.recap = Some(redact(text)),
                Kind::Call(call) => talk.decisions.extend(decisions(call)),
                _ => {}
            }
        }
        talk.last_reply = last_reply.map(|text| redact(text));
        talk.reply_is_stale = reply.is_none();

        for (index, (prompt, before)) in prompts.iter().enumerate() {
            let before = before.filter(|_| index + MAX_REPLIES >= prompts.len());
            talk.conversation.extend(before.map(|reply| ("Agent", redact(reply))));
            talk.conversation.push(("User", prompt.clone()));
        }

        talk.sort(&prompts);
        talk
    }

    /// Tells the goal and the last task from the messages around them.
    fn sort(&mut self, prompts: &[Prompt]) {
        let is_substantial = |(text, _): &Prompt| speech::is_substantial(text);
        let first = prompts.iter().position(is_substantial).unwrap_or(0);
        let last =
            prompts.iter().rposition(is_substantial).unwrap_or(prompts.len().saturating_sub(1));
        self.goal = prompts.get(first).map(|(text, _)| text.clone());
        self.last_task = prompts.get(last).map(|(text, _)| text.clone());
        let answered = prompts.get(last + 1).and_then(|(_, before)| *before).map(redact);
        self.task_reply = answered.filter(|reply| Some(reply) != self.last_reply.as_ref());
        for (index, (text, before)) in prompts.iter().enumerate().skip(first + 1) {
            let question = before.filter(|_| text.len() <= SHORT_BYTES).and_then(question);
            let answer = question.map(|question| format!("{text} (answering: {question})"));
            if index > last {
                self.follow_ups.push(answer.unwrap_or_else(|| text.clone()));
            } else if index == last {
                self.decisions.extend(answer);
            } else {
                self.earlier_messages
                    .extend(answer.or_else(|| speech::is_substantial(text).then(|| text.clone())));
            }
        }
    }
}

fn decisions(call: &Call) -> Vec<String> {
    let said = call.user_said.iter().map(|words| redact(words));
    if call.outcome != Outcome::Rejected {
        return said.collect();
    }
    let reason: String = said.map(|reason| format!(", saying: {reason}")).collect();
    vec![format!(
        "Rejected {}{}",
        subject(&call.action),
        if reason.is_empty() { "." } else { &reason }
    )]
}

/// Whether a decision is a rejection with no reason, which tells the next agent the least.
pub fn is_bare_rejection(decision: &str) -> bool {
    decision.starts_with("Rejected ") && !decision.contains(", saying: ")
}

/// The end of a reply, if it asks something.
fn question(reply: &str) -> Option<String> {
    if !budget::tail(reply, QUESTION_BYTES).contains(['?', '？']) {
        return None;
    }
    let line = frame::one_line(&redact(reply));
    let end = budget::tail(&line, QUESTION_BYTES);
    Some(format!("\"{}{end}\"", if end.len() < line.len() { "…" } else { "" }))
}
