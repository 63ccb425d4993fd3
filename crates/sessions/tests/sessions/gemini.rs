use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tack_sessions::Agent;

use crate::support::{self, Home, jsonl};

fn header(id: &str) -> Value {
    json!({"sessionId": id, "projectHash": format!("{:x}", Sha256::digest("/hashed"))})
}

fn said(id: &str, kind: &str, text: &str) -> Value {
    json!({"id": id, "type": kind, "content": [{"text": text}]})
}

fn call(id: &str, name: &str, args: Value, status: &str, output: &str) -> Value {
    let result = json!([{"functionResponse": {"response": {"output": output}}}]);
    json!({"id": id, "type": "gemini", "toolCalls": [{"name": name, "args": args, "status": status, "result": result}]})
}

fn edit(id: &str, path: &str, status: &str) -> Value {
    call(id, "replace", json!({"file_path": path}), status, "")
}

fn facts(records: &[Value]) -> Value {
    support::facts(Agent::Gemini, jsonl(&[header("s")]) + &jsonl(records))
}

#[test]
fn the_log_is_replayed() {
    let facts = facts(&[
        said(
            "0",
            "user",
            "<session_context>\n- **Workspace Directories:**\n  - /p\n</session_context>",
        ),
        said("1", "user", "kept task"),
        edit("2", "a", "executing"),
        edit("2", "a", "success"),
        edit("3", "b", "error"),
        json!({"id": "4", "type": "user", "content": [{"functionResponse": {}}]}),
        said("5", "user", "dropped task"),
        edit("6", "c", "success"),
        json!({"$rewindTo": "5"}),
        json!({"$set": {"summary": "Named"}}),
    ]);
    assert_eq!(
        json!([facts["title"], facts["last_task"], facts["unconfirmed_edits"]]),
        json!(["Named", "kept task", []])
    );
    assert_eq!(
        json!([facts["files_changed"], facts["failed_edits"], facts["abandoned_edits"]]),
        json!([["/p/a"], ["/p/b"], ["/p/c"]])
    );
}

#[test]
fn a_compaction_replaces_the_history_but_not_what_happened() {
    let history = [
        said("s", "user", "<state_snapshot>So far</state_snapshot>"),
        said("k", "gemini", "Got it."),
        said("new", "user", "second task"),
    ];
    let replace = json!({"$set": {"messages": history}});
    let facts = facts(&[
        said("1", "user", "first task"),
        edit("2", "/a", "success"),
        said("3", "user", "second task"),
        replace.clone(),
        replace,
    ]);
    assert_eq!(
        json!([facts["goal"], facts["earlier_messages"], facts["last_task"]]),
        json!(["first task", [], "second task"])
    );
    assert_eq!(
        json!([facts["summaries"], facts["files_changed"], facts["last_reply"]]),
        json!([["So far"], ["/a"], null])
    );
}

#[test]
fn edits_outlive_a_history_that_is_replaced_without_a_summary() {
    let task = said("1", "user", "the task");
    let facts =
        facts(&[task.clone(), edit("2", "/a", "success"), json!({"$set": {"messages": [task]}})]);
    assert_eq!(facts["files_changed"], json!(["/a"]));
}

#[test]
fn todos_commands_and_plans_are_read() {
    let todos = json!({"todos": [{"description": "Open", "status": "pending"}, {"description": "Not", "status": "cancelled"}]});
    let approval = |id, output| {
        call(id, "exit_plan_mode", json!({"plan_path": "plans/p.md"}), "success", output)
    };
    let facts = facts(&[
        said("1", "user", "the task"),
        call("2", "write_todos", todos, "success", ""),
        call(
            "3",
            "run_shell_command",
            json!({"command": "make"}),
            "success",
            "Output: no rule\nExit Code: 2",
        ),
        call(
            "4",
            "write_file",
            json!({"file_path": "/plans/p.md", "content": "Use Redis"}),
            "success",
            "",
        ),
        approval("5", "Plan rejected. User feedback: no servers\n\nThe plan is stored at: p.md"),
        call(
            "6",
            "replace",
            json!({"file_path": "/plans/p.md", "old_string": "Redis", "new_string": "a map"}),
            "success",
            "",
        ),
        approval("7", "Plan approved."),
    ]);
    assert_eq!(
        json!([facts["open_todos"], facts["commands"][0]["outcome"]]),
        json!([["Open"], "failed, exit 2"])
    );
    assert_eq!(
        json!([facts["approved_plan"], facts["decisions"]]),
        json!(["Use a map", ["Rejected a plan, saying: no servers"]])
    );
}

#[test]
fn a_document_is_read_whole_or_up_to_its_tear() {
    let messages =
        json!({"messages": [said("1", "user", "first task"), said("2", "user", "last task")]});
    let text = format!("{messages:#}");
    assert_eq!(support::facts(Agent::Gemini, &text)["last_task"], "last task");
    let torn = support::facts(Agent::Gemini, &text[..text.find("last task").unwrap()]);
    assert_eq!(json!([torn["last_task"], torn["skipped_lines"]]), json!(["first task", 1]));
}

#[test]
fn the_directory_comes_from_a_marker_the_registry_or_a_path_with_the_right_hash() {
    let home = Home::new();
    for project in ["marked", "registered", "unknown"] {
        let mut document = header(project);
        document["messages"] =
            json!([said("1", "user", "the task"), edit("2", "/hashed/src/a", "success")]);
        home.write(&format!("gemini/tmp/{project}/chats/session-1.json"), format!("{document:#}"));
    }
    home.write("gemini/tmp/marked/.project_root", "/marked\n");
    home.write("gemini/projects.json", r#"{"projects": {"/registered": "registered"}}"#);
    let subagent = [
        json!({"sessionId": "sub", "kind": "subagent"}),
        said("1", "user", "your task"),
        edit("2", "/sub", "success"),
    ];
    home.write("gemini/tmp/marked/chats/session-2.jsonl", jsonl(&subagent));
    home.write("gemini/tmp/marked/chats/marked/sub.jsonl", jsonl(&subagent));
    assert_eq!(
        ["marked", "registered", "unknown"].map(|id| home.facts(id)["cwd"].clone()),
        ["/marked", "/registered", "/hashed"]
    );
    assert_eq!(home.titles().len(), 3);
    assert_eq!(home.facts("marked")["files_changed_by_subagents"], json!(["/sub"]));
}

#[test]
fn a_session_with_many_traps_can_be_carried_on() {
    let shell = |command, output| {
        call(command, "run_shell_command", json!({"command": command}), "success", output)
    };
    let questions = json!({"questions": [{"question": "Store?"}, {"question": "Currency?"}]});
    let snapshot =
        format!("<state_snapshot>{}</state_snapshot>", support::padded("Pending: refunds"));
    let abandoned = said("a", "user", "ABANDONED idea");
    let records = [
        &[
            header("s"),
            said("0", "user", "<session_context>INJECTED</session_context>"),
            said("1", "user", "Move billing to the new ledger"),
            said("2", "user", "Never edit the migrations folder"),
        ][..],
        &support::chores().map(|chore| said(&chore, "user", &chore)).collect::<Vec<_>>(),
        &[
            call("q", "ask_user", questions, "success", r#"{"answers":{"1":"EUR","0":"SQLite"}}"#),
            edit("e", "/p/ledger.rs", "success"),
            abandoned.clone(),
            json!({"$set": {"messages": [said("s", "user", &snapshot), abandoned]}}),
            edit("x", "/p/stray.rs", "success"),
            json!({"$rewindTo": "a"}),
            said("3", "user", "Port the refunds"),
            call(
                "t",
                "write_todos",
                json!({"todos": [{"description": "Port partial refunds", "status": "pending"}]}),
                "success",
                "",
            ),
            shell(
                "npm start",
                "Command was automatically cancelled because it exceeded the timeout",
            ),
            shell("cargo test", "Output: rounding is off\nExit Code: 101\nProcess Group PGID: 7"),
            said("4", "error", "Quota exceeded"),
        ],
    ];
    for line_end in ["\n", "\r\n", "\r"] {
        support::assert_hands_over(
            &support::handoff(Agent::Gemini, jsonl(&records.concat()).replace('\n', line_end)),
            &[
                "Move billing",
                "Never edit",
                "Port the refunds",
                "partial refunds",
                "Quota",
                "Store? → SQLite",
                "Currency? → EUR",
                "ledger.rs",
                "Pending: refunds",
            ],
            &["rounding is off", "`npm start` → failed", "stray.rs"],
            &["INJECTED", "ABANDONED", "unreadable"],
        );
    }
}
