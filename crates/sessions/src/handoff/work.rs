//! Work done and left: todos, plans and commands.

use foldhash::HashMap;
use serde::Serialize;

use crate::redact;
use crate::session::{Action, Kind, Outcome, Session, Status, Todo};

const MAX_COMMANDS: usize = 30;

#[derive(Debug, Default, Serialize)]
pub struct Work {
    pub open_todos: Vec<String>,
    /// Those of the open todos that were begun.
    pub todos_in_progress: Vec<String>,
    pub approved_plan: Option<String>,
    /// A later plan that was neither approved nor rejected.
    pub unapproved_plan: Option<String>,
    /// Oldest first.
    pub commands: Vec<Command>,
}

#[derive(Debug, Serialize)]
pub struct Command {
    pub command: String,
    pub outcome: String,
    /// The end of what a failed command printed.
    pub output: Option<String>,
}

impl Work {
    pub fn new(session: &Session) -> Self {
        let mut work = Self::default();
        let (mut list, mut tasks): (&[Todo], Vec<Todo>) = (&[], Vec::new());
        let mut task_ids = HashMap::default();
        let mut commands = Vec::new();
        for kind in session.main() {
            let Kind::Call(call) = kind else { continue };
            match (&call.action, &call.outcome) {
                (Action::SetTodos(todos), Outcome::Done) => list = todos,
                (Action::AddTodo { id, text }, Outcome::Done) => {
                    task_ids.insert(id, tasks.len());
                    tasks.push(Todo { text: text.clone(), status: Status::Pending });
                }
                (Action::UpdateTodo { id, text, status }, Outcome::Done) => {
                    if let Some(task) = task_ids.get(id).map(|&index| &mut tasks[index]) {
                        task.text = text.clone().unwrap_or_else(|| task.text.clone());
                        task.status = status.unwrap_or(task.status);
                    }
                }
                (Action::Plan(plan), outcome) => {
                    let plan = Some(redact(plan.trim())).filter(|plan| !plan.is_empty());
                    work.unapproved_plan = None;
                    match outcome {
                        Outcome::Done => work.approved_plan = plan,
                        Outcome::Unknown => work.unapproved_plan = plan,
                        _ => {}
                    }
                }
                (Action::Shell(command), outcome) => commands.push((command, Some(outcome))),
                (Action::UserShell(command), _) => commands.push((command, None)),
                _ => {}
            }
        }
        for todo in list.iter().chain(&tasks).filter(|todo| todo.status != Status::Closed) {
            work.open_todos.push(redact(&todo.text));
            if todo.status == Status::InProgress {
                work.todos_in_progress.push(redact(&todo.text));
            }
        }
        let last = &commands[commands.len().saturating_sub(MAX_COMMANDS)..];
        work.commands =
            last.iter().map(|(command, outcome)| Command::new(command, *outcome)).collect();
        work
    }
}

impl Command {
    fn new(command: &str, outcome: Option<&Outcome>) -> Self {
        let output = match outcome {
            Some(Outcome::Failed { output, .. }) => Some(redact(output.trim())),
            _ => None,
        };
        let outcome = match outcome {
            None => "run by the user".into(),
            Some(Outcome::Done) => "ok".into(),
            Some(Outcome::Failed { exit_code: Some(code), .. }) => format!("failed, exit {code}"),
            Some(Outcome::Failed { .. }) => "failed".into(),
            Some(Outcome::Running) => "left running".into(),
            Some(Outcome::Rejected) => "rejected by the user".into(),
            Some(Outcome::Interrupted) => "interrupted".into(),
            Some(Outcome::Unknown) => "no result".into(),
        };
        Self {
            command: redact(command.trim()),
            outcome,
            output: output.filter(|text| !text.is_empty()),
        }
    }
}
