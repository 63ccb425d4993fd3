//! The agents whose transcripts we read. Each is one module, and one row of [`Agent::reader`].

mod claude;
mod codex;
mod copilot;
mod gemini;
mod patch;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use foldhash::{HashMap, HashSet};
use serde::Serialize;
use tack_text::{Cancel, file};

use crate::json::Json;
use crate::session::{Action, Event, Kind, Scope, Session};
use crate::{Error, lines};

const UUID_LENGTH: usize = 36;
/// Enough for the fields that say whose a transcript is.
const HEAD_BYTES: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Agent {
    Claude,
    Codex,
    Copilot,
    Gemini,
}

/// All that is particular to one agent.
struct Reader {
    id: &'static str,
    name: &'static str,
    /// The variable that moves the agent's folder, and the folder's path below its value.
    variable: (&'static str, &'static str),
    /// The agent's folder, below the home folder.
    folder: &'static str,
    /// The transcripts in the agent's folder.
    discover: fn(&Path) -> Vec<Source>,
    /// A transcript, with what its name and its neighbours say of it.
    describe: fn(PathBuf) -> Source,
    /// Whether this agent wrote the record.
    recognises: fn(Json) -> bool,
    read: fn(&mut dyn Read, Depth, &Cancel) -> Result<Session, Error>,
    /// The files of a transcript's subagents, with their ids, given the ids that it names.
    /// A subagent that never returned has no id there, and is given as an empty one.
    subagents: fn(&Path, &[&str]) -> NamedPaths,
}

type NamedPaths = Vec<(String, PathBuf)>;

/// How much of a transcript is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    /// Enough for a title and counts. Calls, and the text of replies, may be left out.
    Outline,
    Full,
}

/// A transcript on disk.
#[derive(Clone, Debug)]
pub struct Source {
    pub agent: Agent,
    pub id: String,
    pub path: PathBuf,
    /// A title or directory that the agent keeps outside the transcript.
    pub name: Option<String>,
    pub cwd: Option<String>,
}

impl Agent {
    pub const ALL: [Self; 4] = [Self::Claude, Self::Codex, Self::Copilot, Self::Gemini];

    fn reader(self) -> &'static Reader {
        match self {
            Self::Claude => &claude::READER,
            Self::Codex => &codex::READER,
            Self::Copilot => &copilot::READER,
            Self::Gemini => &gemini::READER,
        }
    }

    pub fn id(self) -> &'static str {
        self.reader().id
    }

    pub fn name(self) -> &'static str {
        self.reader().name
    }

    /// Reads a transcript that is in memory.
    pub fn parse(self, transcript: &[u8]) -> Result<Session, Error> {
        self.read(&mut lines::without_mark(transcript)?, Depth::Full, &Cancel::default())
    }

    fn read(self, input: &mut dyn Read, depth: Depth, cancel: &Cancel) -> Result<Session, Error> {
        let mut session = (self.reader().read)(input, depth, cancel)?;
        session.hide_secret_answers();
        Ok(session)
    }

    /// The agent's folder for this user.
    pub(crate) fn root(self) -> Option<PathBuf> {
        let Reader { variable: (variable, below), folder, .. } = self.reader();
        match std::env::var_os(variable).filter(|value| !value.is_empty()) {
            Some(value) => std::path::absolute(Path::new(&value).join(below)).ok(),
            None => Some(std::env::home_dir()?.join(folder)),
        }
    }

    pub(crate) fn discover(self, root: &Path) -> Vec<Source> {
        (self.reader().discover)(root)
    }
}

impl FromStr for Agent {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        let is_named = |agent: &Self| {
            [agent.id(), agent.name()].iter().any(|name| name.eq_ignore_ascii_case(word.trim()))
        };
        let unknown =
            || Error::Choice { what: "agent", choices: Self::ALL.map(Self::id).join(", ") };
        Self::ALL.into_iter().find(is_named).ok_or_else(unknown)
    }
}

impl Source {
    fn new(agent: Agent, id: impl Into<String>, path: PathBuf) -> Self {
        Self { agent, id: id.into(), path, name: None, cwd: None }
    }

    /// The transcript at `path`, whose first records say which agent wrote it.
    pub fn at(path: PathBuf, cancel: &Cancel) -> Result<Self, Error> {
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(Error::NotATranscript);
        }
        if metadata.len() == 0
            && path.ancestors().nth(2).is_some_and(|folder| folder.ends_with("projects"))
        {
            return Ok((claude::READER.describe)(path));
        }
        let mut agent = None;
        // The first record can be a prompt with several images.
        for bytes in [64 << 10, 64 << 20] {
            lines::each_record(&mut open(&path)?.take(bytes), cancel, |record| {
                agent = agent
                    .or_else(|| Agent::ALL.into_iter().find(|a| (a.reader().recognises)(record)));
            })?;
            agent = agent.or_else(|| gemini::is_document(&path).then_some(Agent::Gemini));
            if let Some(agent) = agent {
                return Ok((agent.reader().describe)(path));
            }
        }
        Err(Error::NotATranscript)
    }

    pub fn read(&self, depth: Depth, cancel: &Cancel) -> Result<Session, Error> {
        let mut session = self.agent.read(&mut open(&self.path)?, depth, cancel)?;
        // A file that was copied out under another name has its id only inside.
        if self.id.len() >= UUID_LENGTH || session.id.is_none() {
            session.id = Some(self.id.clone());
        }
        session.name = self.name.clone().or(session.name);
        session.cwd = self.cwd.clone().or(session.cwd);
        Ok(session)
    }

    /// The whole session, with the edits of the subagents that have files of their own.
    pub fn read_with_subagents(&self, cancel: &Cancel) -> Result<Session, Error> {
        let mut session = self.read(Depth::Full, cancel)?;
        let mut seen = HashSet::from_iter([self.path.clone()]);
        // Each round reads the subagents that those of the round before have started.
        let mut start = 0;
        while start < session.events.len() {
            let delegates = delegates(&session.events[start..]);
            start = session.events.len();
            let ids: Vec<_> = delegates.keys().map(String::as_str).collect();
            let mut files = (self.agent.reader().subagents)(&self.path, &ids);
            files.retain(|(_, path)| seen.insert(path.clone()));
            for (id, path) in files {
                let subagent = match Self::new(self.agent, &id, path).read(Depth::Full, cancel) {
                    Err(Error::Unreadable(_)) => continue,
                    read => read?,
                };
                session.skipped_lines += subagent.skipped_lines;
                let is_abandoned = delegates.get(&id) == Some(&Scope::Abandoned);
                let work = subagent.events.into_iter().filter(|event| match &event.kind {
                    Kind::Call(call) => {
                        matches!(call.action, Action::Edit(_) | Action::Delegate(_))
                    }
                    kind => matches!(kind, Kind::Tally(_)),
                });
                session.events.extend(work.map(|Event { scope, kind }| {
                    let is_live = !is_abandoned && scope != Scope::Abandoned;
                    Event { scope: if is_live { Scope::Subagent } else { Scope::Abandoned }, kind }
                }));
            }
        }
        Ok(session)
    }
}

/// The subagents that these events start, by id, with the scope of the call that started each.
fn delegates(events: &[Event]) -> HashMap<String, Scope> {
    let delegate = |Event { scope, kind }: &Event| {
        let Kind::Call(call) = kind else { return None };
        let Action::Delegate(id) = &call.action else { return None };
        let id = id.clone().unwrap_or_default();
        // An id becomes part of a file name.
        id.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)).then_some((id, *scope))
    };
    events.iter().filter_map(delegate).collect()
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    // Opening a FIFO would block.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let file = File::open(path)?;
    if path.extension().is_some_and(|extension| extension == "zst") {
        return lines::without_mark(zstd::Decoder::new(file)?);
    }
    lines::without_mark(file)
}

fn head(path: &Path) -> String {
    let mut bytes = Vec::new();
    let _ = open(path).and_then(|input| input.take(HEAD_BYTES).read_to_end(&mut bytes));
    file::decode(&bytes).into_owned()
}

/// The name and path of each entry of a folder. None, if it cannot be read.
fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    all.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
}

/// The transcripts in a folder and, down to `depth`, in its folders.
fn transcripts_below(folder: &Path, depth: usize) -> Vec<(String, PathBuf)> {
    let mut found = Vec::new();
    for (name, path) in entries(folder) {
        if name.ends_with(".jsonl") || name.ends_with(".jsonl.zst") {
            found.push((name, path));
        } else if depth > 0 {
            found.extend(transcripts_below(&path, depth - 1));
        }
    }
    found
}

/// A file's name up to its first dot.
fn stem(path: &Path) -> String {
    path.file_prefix().unwrap_or_default().to_string_lossy().into_owned()
}

/// The text of a string, or of a list of content blocks. An image is named, not copied.
fn content_text(content: Json) -> String {
    if content.is_string() {
        return content.text();
    }
    let part = |block: Json| match block.get("type").raw() {
        b"image" | b"input_image" | b"local_image" => Some("[image]".to_owned()),
        b"document" => Some("[document]".to_owned()),
        _ if block.get("inlineData").exists() => Some("[image]".to_owned()),
        _ if block.get("thought").is_true() => None,
        _ => block.get("text").or(block).some_text(),
    };
    content.items().filter_map(part).collect::<Vec<_>>().join("\n")
}

/// A short stand-in for an id, so that pairing records copies no strings.
fn key(id: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&foldhash::quality::FixedState::default(), id)
}

/// Keeps the latest non-empty value of a field that most records repeat.
fn keep_latest(slot: &mut Option<String>, value: Json) {
    if !value.raw().is_empty() && slot.as_deref().map(str::as_bytes) != Some(value.raw()) {
        *slot = Some(value.text());
    }
}
