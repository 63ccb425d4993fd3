//! The files that a rule is for: its list of patterns, and where each tool anchors them.

use std::fmt;

use tack_text::{budget, words};

use super::glob;

const MAX_PATTERN_BYTES: usize = 1 << 10;
/// For all of one rule's patterns, with their braces expanded.
const MAX_EXPANDED_BYTES: usize = 32 << 10;
const MAX_FAULTS: usize = 10;
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// A pattern matches at any depth.
    VsCode,
    /// Only a pattern without a `/` matches at any depth. A folder includes its contents, and `!`
    /// takes files out again.
    Gitignore,
    /// A pattern starts at the root.
    Rooted,
}

#[derive(Debug)]
pub struct Patterns {
    patterns: Vec<Pattern>,
    syntax: Syntax,
}

#[derive(Debug)]
struct Pattern {
    typed: String,
    excludes: bool,
    /// None, if the pattern is faulty.
    globs: Vec<String>,
}

impl Patterns {
    /// `None` if `values` hold no pattern. A faulty one matches nothing, and is added to `faults`.
    pub fn new(values: &[&str], syntax: Syntax, faults: &mut Vec<String>) -> Option<Self> {
        let mut patterns = Vec::new();
        let mut room = MAX_EXPANDED_BYTES;
        for typed in values.iter().flat_map(|value| split(value)) {
            let excluded = typed.strip_prefix('!').filter(|_| syntax == Syntax::Gitignore);
            let globs =
                compile(excluded.unwrap_or(typed), syntax, &mut room).unwrap_or_else(|why| {
                    if faults.len() < MAX_FAULTS {
                        let shown = budget::clip(typed, 80);
                        faults.push(format!("the pattern `{shown}` matches nothing: {why}"));
                    }
                    Vec::new()
                });
            patterns.push(Pattern { typed: typed.into(), excludes: excluded.is_some(), globs });
        }
        (!patterns.is_empty()).then_some(Self { patterns, syntax })
    }

    /// Whether the rule is on at once, with no file involved.
    pub fn match_everything(&self) -> bool {
        let is_all = |pattern: &Pattern| match pattern.typed.as_str() {
            "**" | "**/*" => true,
            "*" => self.syntax != Syntax::Rooted,
            _ => false,
        };
        self.patterns.iter().any(is_all) && !self.patterns.iter().any(|pattern| pattern.excludes)
    }

    /// The pattern that takes in `path`, which is relative to the rule's root and uses `/`.
    pub fn find(&self, path: &str) -> Option<&str> {
        let hits = |pattern: &&Pattern| pattern.globs.iter().any(|glob| glob::matches(glob, path));
        let last = self.patterns.iter().rev().find(hits)?;
        (!last.excludes).then_some(&last.typed)
    }

    /// Whether any file could match.
    pub(crate) fn can_match(&self) -> bool {
        self.patterns.iter().any(|pattern| !pattern.excludes && !pattern.globs.is_empty())
    }
}

impl fmt::Display for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let typed: Vec<&str> = self.patterns.iter().map(|pattern| &*pattern.typed).collect();
        f.write_str(&typed.join(", "))
    }
}

/// Cuts at line ends, at commas outside `{}` and `[]`, and at the space in `*.ts *.js`.
fn split(value: &str) -> impl Iterator<Item = &str> {
    let mut pieces = Vec::new();
    for line in value.lines() {
        let (mut start, mut braces, mut starred) = (0, 0usize, false);
        let mut class_end = 0;
        // A bracket that never closes must not swallow the patterns after it.
        let (last_brace, last_bracket) = (line.rfind('}'), line.rfind(']'));
        for (at, c) in line.char_indices() {
            let rest = &line[at + c.len_utf8()..];
            match c {
                _ if at < class_end => {}
                '[' if Some(at) < last_bracket => class_end = at + 1 + rest.find(']').unwrap_or(0),
                '{' if Some(at) < last_brace => braces += 1,
                '}' => braces = braces.saturating_sub(1),
                '*' => starred = true,
                ' ' if !(starred && rest.starts_with('*')) => {}
                ',' | '，' | ' ' if braces == 0 => {
                    pieces.push(&line[start..at]);
                    (start, starred) = (at + c.len_utf8(), false);
                }
                _ => {}
            }
        }
        pieces.push(&line[start..]);
    }
    let bare = pieces.into_iter().map(|piece| piece.trim().trim_matches(QUOTES).trim());
    bare.filter(|piece| !piece.is_empty())
}

fn compile(typed: &str, syntax: Syntax, room: &mut usize) -> Result<Vec<String>, String> {
    let over = |what, limit| format!("{what} over the limit of {}", words::bytes(limit as u64));
    if typed.len() > MAX_PATTERN_BYTES {
        return Err(over("it is", MAX_PATTERN_BYTES));
    }
    if typed.starts_with('!') {
        return Err("this kind of rule has no `!`".into());
    }
    let pattern = without_backslashes(typed);
    let size = glob::count(&pattern).map_err(|error| error.to_string())? * pattern.len();
    *room =
        room.checked_sub(size).ok_or_else(|| over("the rule's patterns go", MAX_EXPANDED_BYTES))?;
    let globs = glob::expand(&pattern).map_err(|error| error.to_string())?;
    Ok(globs.iter().map(|glob| anchor(glob, syntax)).collect())
}

/// A backslash before a bracket escapes it. Any other is a Windows separator.
fn without_backslashes(typed: &str) -> String {
    let escapes = [("\\[", "[[]"), ("\\]", "]"), ("\\(", "("), ("\\)", ")"), ("\\", "/")];
    escapes.iter().fold(typed.to_owned(), |text, (from, to)| text.replace(from, to))
}

fn anchor(glob: &str, syntax: Syntax) -> String {
    let mut segments: Vec<&str> = glob.split('/').filter(|s| !matches!(*s, "" | ".")).collect();
    let floats = match syntax {
        Syntax::VsCode => true,
        Syntax::Gitignore => segments.len() == 1,
        Syntax::Rooted => false,
    };
    if floats && !glob.starts_with('/') && !glob.starts_with("./") {
        segments.insert(0, "**");
    }
    if glob.ends_with('/') {
        segments.extend(["*", "**"]);
    } else if syntax == Syntax::Gitignore {
        segments.push("**");
    }
    segments.dedup_by(|a, b| *a == "**" && *b == "**");
    segments.join("/")
}
