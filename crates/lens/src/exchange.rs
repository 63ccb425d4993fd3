//! A finished tool call, in the lens's own terms.

use std::path::{Path, PathBuf};

use tack_base::frame;
use tack_shell::Files;

pub struct Exchange<'a> {
    pub kind: Kind<'a>,
    /// The result without the host's framing.
    pub body: &'a str,
}

pub enum Kind<'a> {
    Read(Read),
    Search {
        pattern: &'a str,
        hits: Vec<Hit<'a>>,
    },
    Command(Command),
    Write {
        path: PathBuf,
        text: &'a str,
    },
    Edit {
        path: PathBuf,
        old: &'a str,
        new: &'a str,
    },
    /// An edit that was refused, because `old` is not in the file exactly once.
    FailedEdit {
        path: PathBuf,
        old: &'a str,
        new: &'a str,
    },
    MissingPath(PathBuf),
    Other,
}

/// Its body has a line `12: text` for each line of the file.
pub struct Read {
    pub path: PathBuf,
    /// The model asked for some lines, not for the file.
    pub is_ranged: bool,
    /// The first line that was asked for and is not shown, if the host cut the read short.
    pub cut_at: Option<usize>,
}

pub struct Command {
    pub files: Files,
    /// For each failure in its output, the frames from the innermost out.
    pub failures: Vec<Vec<Frame>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// As it was printed.
    pub path: String,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hit<'a> {
    pub path: PathBuf,
    pub line: usize,
    pub text: &'a str,
    /// Which line of the result it is, from 0.
    pub row: usize,
}

impl Exchange<'_> {
    /// The frames of its first failures that have only a file's name, as Go and Java print them.
    pub fn bare_frames(&mut self) -> Vec<&mut Frame> {
        let Kind::Command(command) = &mut self.kind else { return Vec::new() };
        let frames = command.failures.iter_mut().take(crate::failure::MAX_FAILURES).flatten();
        frames.filter(|frame| !frame.path.contains(['/', '\\'])).collect()
    }

    /// The file, if this is a whole read that is long enough to fold.
    pub fn foldable_file(&self) -> Option<&Path> {
        const MIN_LINES: usize = 150;
        match &self.kind {
            Kind::Read(read) if !read.is_ranged && self.body.lines().count() >= MIN_LINES => {
                Some(&read.path)
            }
            _ => None,
        }
    }
}

impl Command {
    /// What the model is told to know it by.
    pub(crate) fn name(&self) -> String {
        frame::short_line(&self.files.last_call, 60)
    }

    /// The heredoc that it writes to `path`.
    pub(crate) fn text_written_to(&self, path: &Path) -> Option<&str> {
        self.files.edits.iter().find(|edit| edit.path == path)?.text.as_deref()
    }

    /// The lines of `output` that read `path:12:text` or `12:text`, if the command is a search.
    pub(crate) fn hits<'a>(&self, output: &'a str) -> Vec<Hit<'a>> {
        let Some(search) = self.files.searches.first() else { return Vec::new() };
        let hit = |(row, printed): (usize, &'a str)| {
            let (first, rest) = printed.split_once(':')?;
            if let Ok(line) = first.parse() {
                let is_only_search = self.files.searches.len() == 1;
                let path = search.operand.clone().filter(|_| is_only_search)?;
                return Some(Hit { path, line, text: rest, row });
            }
            // The first colon may be a drive's.
            let (at, _) = printed.match_indices(':').find(|&(at, _)| at > 1)?;
            let (line, text) = printed[at + 1..].split_once(':')?;
            let path = search.folder.join(&printed[..at]).components().collect();
            Some(Hit { path, line: line.parse().ok()?, text, row })
        };
        output.lines().enumerate().filter_map(hit).collect()
    }
}
