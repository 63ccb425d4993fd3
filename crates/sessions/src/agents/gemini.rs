//! Gemini CLI: `tmp/<project>/chats/session-*.json`, one document, or `.jsonl`, a log to replay.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use sha2::{Digest, Sha256};
use tack_text::{Cancel, file};

use super::{
    Agent, Depth, Reader, Source, content_text, entries, keep_latest, key, open, stem,
    transcripts_below,
};
use crate::json::{Json, Parser};
use crate::session::{Action, Call, Change, Event, Kind, Outcome, Scope, Session, Stop};
use crate::speech::{inside, number_after, opens_with};
use crate::{Error, lines};

/// Enough for the header of a transcript.
const HEAD_BYTES: u64 = 1024;
const MAX_REGISTRY_BYTES: u64 = 16 << 20;

pub(super) const READER: Reader = Reader {
    id: "gemini",
    name: "Gemini CLI",
    variable: ("GEMINI_CLI_HOME", ".gemini"),
    folder: ".gemini",
    discover,
    describe,
    recognises: |record| record.get("sessionId").exists() && record.get("projectHash").exists(),
    read,
    subagents,
};

fn discover(root: &Path) -> Vec<Source> {
    let registry = registry(root);
    let mut sources = Vec::new();
    for (_, project) in entries(&root.join("tmp")) {
        let cwd = project_directory(&project, &registry);
        let chats = entries(&project.join("chats")).filter(|(name, _)| {
            name.starts_with("session-") && (name.ends_with(".json") || name.ends_with(".jsonl"))
        });
        sources.extend(chats.map(|(_, path)| chat(path, cwd.clone())));
    }
    sources
}

fn describe(path: PathBuf) -> Source {
    let folders = path.ancestors().nth(2).zip(path.ancestors().nth(4));
    let cwd = folders.and_then(|(project, root)| project_directory(project, &registry(root)));
    chat(path, cwd)
}

/// The file's name has only the start of the id.
fn chat(path: PathBuf, cwd: Option<String>) -> Source {
    let head = head(&path);
    let id = head.split_once("\"sessionId\"").and_then(|(_, rest)| rest.split('"').nth(1));
    let name = stem(&path);
    let id = id.or(name.rsplit('-').next()).unwrap_or_default();
    Source { cwd, ..Source::new(Agent::Gemini, id, path) }
}

fn head(path: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = open(path).and_then(|input| input.take(HEAD_BYTES).read_to_end(&mut bytes));
    file::decode(&bytes).into_owned()
}

/// Whether the file is a session written as one indented document, in which no line is a record.
pub fn is_document(path: &Path) -> bool {
    let head = head(path);
    head.contains("\"sessionId\"") && head.contains("\"projectHash\"")
}

/// Each known project's directory, by both names that its folder can have.
fn registry(root: &Path) -> HashMap<String, String> {
    let text = file::read_text(&root.join("projects.json"), MAX_REGISTRY_BYTES).unwrap_or_default();
    let mut parser = Parser::default();
    let projects = parser.parse(text.as_bytes()).unwrap_or_default().get("projects").fields();
    let both = |(path, name): (Json, Json)| {
        [(format!("{:x}", Sha256::digest(path.text())), path.text()), (name.text(), path.text())]
    };
    projects.flat_map(both).collect()
}

fn project_directory(project: &Path, registry: &HashMap<String, String>) -> Option<String> {
    let marked = file::read_text(&project.join(".project_root"), 64 << 10).ok();
    let marked = marked.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
    marked.or_else(|| registry.get(project.file_name()?.to_str()?).cloned())
}

/// They are in a folder named after the session.
fn subagents(transcript: &Path, _: &[&str]) -> Vec<(String, PathBuf)> {
    let id = chat(transcript.to_owned(), None).id;
    let chats = transcript.parent().into_iter().flat_map(entries);
    chats
        .filter(|(name, _)| *name == id)
        .flat_map(|(_, folder)| transcripts_below(&folder, 1))
        .collect()
}

fn read(input: &mut dyn Read, _: Depth, cancel: &Cancel) -> Result<Session, Error> {
    let mut start = Vec::new();
    input.take(16).read_to_end(&mut start)?;
    let is_indented = start.split(|&byte| byte == b'\n').any(|line| line.trim_ascii() == b"{");
    let mut input = io::Cursor::new(start).chain(input);
    let mut replay = Replay::default();
    replay.session.skipped_lines = if is_indented {
        let document = lines::whole(&mut input)?;
        Parser::default().parse(&document).map(|document| replay.record(document)).map_or(1, |()| 0)
    } else {
        lines::each_record(&mut input, cancel, |record| replay.record(record))?
    };
    Ok(replay.finish())
}

struct Message {
    scope: Scope,
    /// Tells a message that comes back under a new id.
    likeness: u64,
    kinds: Vec<Kind>,
}

#[derive(Default)]
struct Replay {
    session: Session,
    messages: Vec<Message>,
    by_id: HashMap<u64, usize>,
    /// Messages before this one are covered by a summary, and no longer in the agent's history.
    compacted: usize,
}

impl Replay {
    fn record(&mut self, record: Json) {
        let rewind = record.get("$rewindTo");
        if rewind.exists() {
            let first = self.by_id.get(&key(rewind.raw())).copied().unwrap_or(self.messages.len());
            self.messages[first..].iter_mut().for_each(|message| message.scope = Scope::Abandoned);
        } else if record.get("type").exists() {
            self.message(record);
        } else {
            self.header(record.get("$set").or(record));
        }
    }

    fn header(&mut self, header: Json) {
        keep_latest(&mut self.session.id, header.get("sessionId"));
        keep_latest(&mut self.session.name, header.get("summary"));
        self.session.updated.see(header.get("lastUpdated"));
        self.session.is_subagent |= header.get("kind").is("subagent");
        if header.get("messages").exists() {
            self.replace_history(header.get("messages"));
        }
    }

    /// What a summary replaces still happened. What vanishes without one was taken back.
    fn replace_history(&mut self, history: Json) {
        let before = self.messages.len();
        let live =
            self.messages.iter().enumerate().filter(|(_, message)| message.scope == Scope::Main);
        let alike: HashMap<_, _> = live.map(|(index, message)| (message.likeness, index)).collect();
        let mut kept = HashSet::default();
        let mut last_is_summary = false;
        for message in history.items() {
            let id = key(message.get("id").raw());
            match self.by_id.get(&id).or(alike.get(&likeness(message))).copied() {
                Some(index) => {
                    self.by_id.insert(id, index);
                    kept.insert(index);
                }
                // The acknowledgement that Gemini CLI puts after a summary.
                None if last_is_summary && message.get("type").is("gemini") => {}
                None => self.message(message),
            }
            last_is_summary = content_text(message.get("content")).contains("<state_snapshot>");
        }
        let mut added = self.messages[before..].iter().flat_map(|message| &message.kinds);
        if added.any(|kind| matches!(kind, Kind::Summary(_))) {
            self.compacted = before;
        }
        for index in (self.compacted..before).filter(|index| !kept.contains(index)) {
            self.messages[index].scope = Scope::Abandoned;
        }
    }

    /// A repeated id replaces the earlier message.
    fn message(&mut self, record: Json) {
        self.session.updated.see(record.get("timestamp"));
        let message =
            Message { scope: Scope::Main, likeness: likeness(record), kinds: self.kinds(record) };
        let id = key(record.get("id").raw());
        match self.by_id.get(&id).filter(|_| record.get("id").exists()) {
            Some(&index) => self.messages[index] = message,
            None => {
                self.by_id.insert(id, self.messages.len());
                self.messages.push(message);
            }
        }
    }

    fn kinds(&mut self, message: Json) -> Vec<Kind> {
        // What was typed, before the files that it names were pasted in.
        let text = content_text(message.get("displayContent").or(message.get("content")));
        let text =
            text.split("\n--- Content from referenced files ---").next().unwrap_or_default().trim();
        let summary = inside(text, "state_snapshot").filter(|_| text.contains("</state_snapshot>"));
        let said = match (message.get("type").raw(), summary) {
            _ if text.is_empty() => None,
            (_, Some(summary)) => Some(Kind::Summary(summary.to_owned())),
            (b"user", _) if opens_with(text, &["session_context"]) => {
                let listed = text
                    .split_once("Workspace Directories:**")
                    .and_then(|(_, rest)| rest.lines().nth(1));
                let listed = listed.map(|line| line.trim_start_matches([' ', '-']).to_owned());
                self.session.cwd = self.session.cwd.take().or(listed);
                None
            }
            (b"user", _) if text.starts_with("System: ") => None,
            (b"user", _) if is_housekeeping(text) => Some(Kind::Local),
            (b"user", _) => Some(Kind::Prompt(text.to_owned())),
            (b"gemini", _) => Some(Kind::Reply(text.to_owned())),
            (b"error", _) => Some(Kind::Stop(Stop::Error(text.to_owned()))),
            (b"info", _) if text.starts_with("Request cancelled") => {
                Some(Kind::Stop(Stop::Interrupted))
            }
            _ => None,
        };
        keep_latest(&mut self.session.model, message.get("model"));
        said.into_iter().chain(message.get("toolCalls").items().map(call)).collect()
    }

    fn finish(mut self) -> Session {
        for Message { scope, kinds, .. } in self.messages {
            self.session.events.extend(kinds.into_iter().map(|kind| Event { scope, kind }));
        }
        self.session
    }
}

fn likeness(message: Json) -> u64 {
    key((message.get("type").raw(), content_text(message.get("content"))))
}

fn is_housekeeping(text: &str) -> bool {
    let names = "about auth chat clear compress exit help mcp memory model quit resume rewind settings stats theme tools";
    let name = text.split(' ').next().and_then(|word| word.strip_prefix('/'));
    names.split(' ').any(|known| Some(known) == name)
}

fn call(call: Json) -> Kind {
    let (name, arguments) = (call.get("name"), call.get("args"));
    let path = arguments.get("file_path").or(arguments.get("absolute_path"));
    let response = call
        .get("result")
        .items()
        .next()
        .unwrap_or_default()
        .get("functionResponse")
        .get("response");
    let output = response.get("output");
    let action = match name.raw() {
        b"write_file" if output.raw().starts_with(b"Successfully created") => {
            Action::edit(path, Change::Created)
        }
        b"write_file" | b"replace" => Action::edit(path, Change::Modified),
        b"read_file" => Action::Read(path.text()),
        b"run_shell_command" => Action::Shell(arguments.get("command").text()),
        b"write_todos" => Action::set_todos(arguments.get("todos"), "description"),
        b"ask_user" => Action::ask(arguments.get("questions")),
        _ => Action::Other(name.text()),
    };
    let outcome = match call.get("status").raw() {
        b"success" if matches!(action, Action::Shell(_)) => {
            let output = output.text();
            let (body, status) = output.rsplit_once("Exit Code:").unwrap_or_default();
            Outcome::of_exit(number_after(status, " ").unwrap_or(0), body)
        }
        b"success" => Outcome::Done,
        b"error" => {
            Outcome::failed(None, &response.get("error").or(call.get("resultDisplay")).text())
        }
        b"cancelled" => Outcome::Rejected,
        _ => Outcome::Unknown,
    };
    let user_said = match &action {
        Action::Ask(question) if outcome == Outcome::Done => {
            Some(format!("{question} → {}", output.text()))
        }
        _ => None,
    };
    Kind::Call(Box::new(Call { action, outcome, user_said }))
}
