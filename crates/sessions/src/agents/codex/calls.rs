//! Pairs each call with its output, and with the events that report on it.

use std::ops::Range;

use foldhash::HashMap;

use super::tools;
use crate::agents::fields::key;
use crate::json::Json;
use crate::session::{Action, Call, Kind, Outcome, Session};

/// A script is one call and several events, so each call has a range of the session's events.
#[derive(Default)]
pub struct Calls {
    by_id: HashMap<u64, Range<usize>>,
    /// By the id of the process that the call left running.
    by_process: HashMap<i64, Range<usize>>,
    latest: Range<usize>,
}

impl Calls {
    pub fn start(&mut self, session: &mut Session, call: Json, cwd: &str) {
        let polled = tools::polled_process(call).and_then(|id| self.by_process.get(&id).cloned());
        self.latest = polled.unwrap_or_else(|| {
            let first = session.events.len();
            for action in tools::actions(call, cwd) {
                session.push(Kind::call(action, Outcome::Unknown));
            }
            first..session.events.len()
        });
        self.by_id.insert(key(call.get("call_id").raw()), self.latest.clone());
    }

    pub fn finish(&mut self, session: &mut Session, result: Json) {
        for event in self.by_id.remove(&key(result.get("call_id").raw())).unwrap_or_default() {
            if let Some(call) = session.call_mut(event).filter(|call| is_open(call))
                && let Some(process) = tools::settle(call, result.get("output"))
            {
                self.by_process.insert(process, event..event + 1);
            }
        }
    }

    /// Codex's own word on a patch, which overrules what its call's output seems to say.
    pub fn patched(&self, session: &mut Session, report: Json) {
        let success = report.get("success");
        let outcome = match report.get("status").raw() {
            _ if success.is_true() => Outcome::Done,
            b"completed" if !success.exists() => Outcome::Done,
            b"declined" => Outcome::Rejected,
            _ => Outcome::failed(None, &report.get("stderr").text()),
        };
        let edits = tools::changes(report.get("changes"));
        match self.reported(session, report, |action| matches!(action, Action::Edit(_))) {
            Some(call) => {
                call.outcome = outcome;
                if !edits.is_empty() {
                    call.action = Action::Edit(edits);
                }
            }
            None => _ = session.push(Kind::call(Action::Edit(edits), outcome)),
        }
    }

    pub fn exited(&self, session: &mut Session, report: Json) {
        let line = tools::command_line(report.get("command"));
        let is_it = |action: &Action| matches!(action, Action::Shell(command) if *command == line);
        let Some(call) = self.reported(session, report, is_it) else { return };
        if report.get("status").is("declined") {
            call.outcome = Outcome::Rejected;
        } else if let Some(code) = report.get("exit_code").integer() {
            call.outcome = Outcome::of_exit(code, &report.get("aggregated_output").text());
        }
    }

    /// The open call that `report` is about. What a script does has an id that no call has.
    fn reported<'a>(
        &self,
        session: &'a mut Session,
        report: Json,
        is_it: impl Fn(&Action) -> bool,
    ) -> Option<&'a mut Call> {
        let id = key(report.get("call_id").or(report.get("id")).raw());
        let events = self.by_id.get(&id).unwrap_or(&self.latest).clone();
        session.events[events].iter_mut().find_map(|event| match &mut event.kind {
            Kind::Call(call) if is_open(call) && is_it(&call.action) => Some(&mut **call),
            _ => None,
        })
    }
}

fn is_open(call: &Call) -> bool {
    matches!(call.outcome, Outcome::Unknown | Outcome::Running)
}
