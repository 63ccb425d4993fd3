use serde_json::{Value, json};
use tack_sessions::Agent;

use crate::support::{self, Home, jsonl};

fn event(kind: &str, data: Value) -> Value {
    json!({"type": kind, "data": data})
}

fn call(name: &str, arguments: Value, output: &str) -> Vec<Value> {
    vec![
        event(
            "assistant.message",
            json!({"toolRequests": [{"toolCallId": "c", "name": name, "arguments": arguments}]}),
        ),
        event(
            "tool.execution_start",
            json!({"toolCallId": "c", "toolName": name, "arguments": arguments}),
        ),
        event(
            "tool.execution_complete",
            json!({"toolCallId": "c", "success": true, "result": {"content": output}}),
        ),
    ]
}

fn events(rest: &[Vec<Value>]) -> String {
    let start = event("session.start", json!({"context": {"cwd": "C:\\p", "branch": "dev"}}));
    let prompt =
        event("user.message", json!({"content": "the task", "transformedContent": "wrapped"}));
    jsonl(&[start, prompt]) + &jsonl(&rest.concat())
}

fn facts(rest: &[Vec<Value>]) -> Value {
    support::facts(Agent::Copilot, events(rest))
}

#[test]
fn subagents_and_autopilot_give_no_prompts_but_steering_does() {
    let mut subagent = call("create", json!({"path": "src/a.rs"}), "Created");
    subagent.push(event("user.message", json!({"content": "you are a subagent"})));
    subagent.iter_mut().for_each(|event| event["agentId"] = "sub".into());
    let facts = facts(&[
        vec![event("user.message", json!({"content": "use tabs", "delivery": "steering"}))],
        subagent,
        vec![
            event("user.message", json!({"content": ""})),
            event("session.compaction_complete", json!({"summaryContent": "So far"})),
            event("session.error", json!({"message": "No quota"})),
            event(
                "session.shutdown",
                json!({"codeChanges": {"filesModified": ["c:/p/SRC/a.rs", "C:\\p\\b.rs"]}}),
            ),
        ],
    ]);
    assert_eq!(
        json!([facts["goal"], facts["last_task"], facts["summaries"]]),
        json!(["the task", "use tabs", ["So far"]])
    );
    assert_eq!(facts["files_changed_by_subagents"], json!(["C:\\p\\src\\a.rs"]));
    assert_eq!(facts["files_changed"].as_array().unwrap().len(), 2);
    assert_eq!(facts["ending"], "An error stopped it: No quota");
}

#[test]
fn a_successful_call_can_be_a_failed_command() {
    let facts = facts(&[call(
        "bash",
        json!({"command": "make"}),
        "no rule\n<shellId: 0 completed with exit code 2>",
    )]);
    assert_eq!(
        facts["commands"],
        json!([{"command": "make", "outcome": "failed, exit 2", "output": "no rule"}])
    );
}

#[test]
fn todos_are_replayed_from_sql_or_a_checklist() {
    let sql = |query: &str| call("sql", json!({"query": query}), "ok");
    let table = facts(&[
        sql(
            "INSERT INTO todos (id, title, description) VALUES ('a', 'First', 'x; (y)'), ('b', 'It''s second', NULL),\n\
             ('c', 'Third', ''), ('d', 'Fourth', ''); INSERT INTO todo_deps (todo_id, depends_on) VALUES ('b', 'a')",
        ),
        sql(
            "UPDATE todos SET status = 'done' WHERE id IN ('a', 'c'); -- next\nupdate todos set status='in_progress' where id='b'",
        ),
        sql("DELETE FROM todos WHERE status = 'pending'; SELECT * FROM todos"),
    ]);
    assert_eq!(
        json!([table["open_todos"], table["todos_in_progress"]]),
        json!([["It's second"], ["It's second"]])
    );
    let list =
        facts(&[call("update_todo", json!({"todos": "# Plan\n- [x] Read\n- [ ] Write"}), "ok")]);
    assert_eq!(list["open_todos"], json!(["Write"]));
}

#[test]
fn plans_and_answers_are_kept() {
    let facts = facts(&[
        call("ask_user", json!({"question": "Which?"}), "User selected: SQLite"),
        call("exit_plan_mode", json!({"summary": "Steps"}), "Plan approved! Exited plan mode."),
    ]);
    assert_eq!(
        json!([facts["decisions"], facts["approved_plan"]]),
        json!([["Which? → SQLite"], "Steps"])
    );
}

#[test]
fn both_layouts_are_found_and_a_title_is_optional() {
    let home = Home::new();
    home.write("copilot/session-state/new/events.jsonl", events(&[]));
    home.write("copilot/session-state/flat.jsonl", events(&[]));
    home.write("copilot/session-state/unused/workspace.yaml", "id: unused");
    assert_eq!(home.titles(), ["the task", "the task"]);
    home.write(
        "copilot/session-state/new/workspace.yaml",
        "\u{FEFF}id: new\r\nsummary: 'Fix: it'\r\n",
    );
    assert!(home.titles().contains(&"Fix: it".to_owned()));
    assert_eq!(home.facts("flat")["cwd"], "C:\\p");
}

#[test]
fn a_session_with_many_traps_can_be_carried_on() {
    let said = |text: &str| {
        vec![event("user.message", json!({"content": text, "transformedContent": "INJECTED"}))]
    };
    let sql = |query: &str| call("sql", json!({"query": query}), "ok");
    let refused = |command: &str, code: &str, message: &str| {
        let mut events = call("bash", json!({"command": command}), "");
        events[2]["data"] = json!({"toolCallId": "c", "success": false, "error": {"code": code, "message": message}});
        events
    };
    let log = events(&[
        said("Never edit the migrations folder"),
        support::chores().flat_map(|chore| said(&chore)).collect(),
        vec![event(
            "session.compaction_complete",
            json!({"summaryContent": support::padded("Pending: refunds")}),
        )],
        call("ask_user", json!({"question": "Staging password?"}), "User responded: hunter22"),
        call(
            "exit_plan_mode",
            json!({"summary": "REJECTED PLAN"}),
            "Plan not approved. User feedback: no new services",
        ),
        call(
            "exit_plan_mode",
            json!({"summary": "Keep one table"}),
            "Plan approved! Exited plan mode.",
        ),
        said("Port the refunds"),
        sql(
            "INSERT INTO todos (id, title) VALUES ('db-1', 'CLOSED 1'), ('db-2', 'CLOSED 2'), ('x', 'CLOSED 3'), ('y', 'Port partial refunds')",
        ),
        sql(
            "UPDATE todos SET status = 'done' WHERE id LIKE 'db-%'; UPDATE todos SET status = 'done' WHERE id = 'x' AND status != 'done'",
        ),
        sql("INSERT OR IGNORE INTO todos (id, title) VALUES ('x', 'CLOSED 3')"),
        refused(
            "git push",
            "rejected",
            "The user rejected this tool call. User feedback: open a PR",
        ),
        refused("curl x", "denied", "Permission denied and could not request permission from user"),
        call(
            "bash",
            json!({"command": "cargo test"}),
            "rounding is off\n<exited with exit code 101>",
        ),
        call("edit", json!({"path": "ledger.rs"}), "")[..2].to_vec(),
        vec![event(
            "session.shutdown",
            json!({"codeChanges": {"filesModified": ["C:\\p\\ledger.rs"]}}),
        )],
    ]);
    support::assert_hands_over(
        &support::handoff(Agent::Copilot, log),
        &[
            "the task",
            "Never edit",
            "Port the refunds",
            "partial refunds",
            "open a PR",
            "no new services",
            "Keep one table",
            "Pending: refunds",
            "not seen)\n- ledger.rs",
        ],
        &["rounding is off"],
        &["INJECTED", "REJECTED", "CLOSED", "hunter22", "Rejected the command `curl"],
    );
}
