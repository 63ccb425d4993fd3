//! What a line can be, whichever tool wrote it, and the matcher that tells.

use std::sync::LazyLock;

use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson::{self, WhichCaptures};
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input};

use crate::dialects::{COMMON, DIALECTS};

/// A line may sit inside this many wrappers, such as a container's and a task runner's.
const MAX_PREFIXES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Unknown, and so kept.
    Text,
    Blank,
    Binary,
    /// A wrapper's tag. The rest of the line is matched again.
    Prefix,

    /// A test begins or resumes. Its name is the word after the match.
    Start,
    /// A test begins, and a [`Shape::Ok`] or a failure will end the line or follow it.
    Open,
    /// A test steps aside for others. Its name is the word after the match.
    Pause,
    /// A test passed or was skipped.
    Pass,
    /// A pass that names no test.
    Ok,
    /// One character for each test, some of them failures.
    Marks,
    Fail,
    /// A failure whose details are the lines indented under it.
    Failure,
    /// A test's message, which goes on in the lines indented under it.
    Message,

    /// Opens failure details, which last until the next section.
    Report,
    /// Opens the output of passing tests, which lasts until the next section.
    Passes,
    /// Opens a list of warnings, which lasts until the next section.
    Warnings,
    /// Ends any of those three.
    Section,
    /// A tool's own totals. Also ends a section.
    Summary,

    /// A compiler's or linter's error, with its place.
    Error,
    /// A warning. What follows the match tells its kind.
    Warning,
    /// Belongs to the diagnostic below it.
    Context,
    /// Belongs to the diagnostic above it.
    Note,
    /// The place of the diagnostic above it.
    Place,
    /// A numbered line of quoted source.
    Source,
    /// Points into the source line above it.
    Pointer,
    /// The failing statement, after a listing of the function that holds it.
    Statement,

    /// A stack frame in the project.
    Frame,
    /// A stack frame in a dependency.
    LibraryFrame,
    /// A stack frame in the language's runtime or a test framework.
    RuntimeFrame,

    /// Heads something that a test printed.
    Console,
    /// A logger's line.
    Log,
    /// Steps, downloads and echoed commands. Kept inside a failure, where it may be a value.
    Progress,
    /// Says nothing, even inside a failure.
    Filler,
    /// Worth reading once.
    Advice,
}

impl Shape {
    pub fn is_pass(self) -> bool {
        matches!(self, Self::Pass | Self::Ok)
    }

    pub fn is_failure(self) -> bool {
        matches!(self, Self::Fail | Self::Failure | Self::Report | Self::Error)
    }

    pub fn is_frame(self) -> bool {
        matches!(self, Self::Frame | Self::LibraryFrame | Self::RuntimeFrame)
    }

    /// Whether it is something that the code under test may have printed.
    pub fn is_print(self) -> bool {
        matches!(self, Self::Text | Self::Log | Self::Message)
    }
}

/// A shape, and a regular expression for it: over bytes, and anchored at the start of the line.
pub type Row = (Shape, &'static str);

#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub shape: Shape,
    /// The row's index in [`COMMON`], whose rows ordinary prose can match by chance.
    pub common_row: Option<usize>,
    /// Where the line starts, after its prefixes.
    pub start: usize,
    pub end: usize,
}

impl Match {
    pub fn of(shape: Shape) -> Self {
        Self { shape, common_row: None, start: 0, end: 0 }
    }
}

struct Table {
    automaton: DFA,
    shapes: Vec<Shape>,
}

/// All rows in one lazy automaton: a line is read once, and the first row that matches wins.
static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let rows = DIALECTS.iter().copied().flatten().chain(COMMON);
    let (shapes, patterns): (Vec<_>, Vec<_>) = rows.copied().unzip();
    let automaton = DFA::builder()
        .configure(DFA::config().cache_capacity(8 << 20))
        .syntax(syntax::Config::new().unicode(false).utf8(false))
        .thompson(thompson::Config::new().utf8(false).which_captures(WhichCaptures::None))
        .build_many(&patterns)
        .expect("the dialects' patterns are valid");
    Table { automaton, shapes }
});

pub struct Matcher(Cache);

impl Matcher {
    pub fn new() -> Self {
        Self(TABLE.automaton.create_cache())
    }

    pub fn find(&mut self, line: &str) -> Match {
        let Table { automaton, shapes } = &*TABLE;
        let mut start = 0;
        for _ in 0..=MAX_PREFIXES {
            let rest = &line[start..];
            if rest.trim_ascii_start().is_empty() {
                return Match { start, end: start, ..Match::of(Shape::Blank) };
            }
            let input = Input::new(rest).anchored(Anchored::Yes);
            let Ok(Some(found)) = automaton.try_search_fwd(&mut self.0, &input) else { break };
            let (row, end) = (found.pattern().as_usize(), start + found.offset());
            let end = line.ceil_char_boundary(end);
            if shapes[row] != Shape::Prefix {
                let common_row = row.checked_sub(shapes.len() - COMMON.len());
                return Match { shape: shapes[row], common_row, start, end };
            }
            start = end;
        }
        Match { start, end: start, ..Match::of(Shape::Text) }
    }
}
