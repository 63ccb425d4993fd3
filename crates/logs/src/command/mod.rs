//! What a command line asks for. Whatever is in doubt is data.

mod lexer;
mod programs;
#[cfg(test)]
mod tests;

pub use lexer::Shell;
use lexer::Simple;
use programs::*;

use crate::Subject;

const MAX_COMMAND_BYTES: usize = 256 << 10;
/// How deep `bash -c` may nest.
const MAX_DEPTH: usize = 4;

/// From the surest run to the surest data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    #[default]
    Run,
    /// A script or task whose name suggests a run. Its output decides.
    LikelyRun,
    /// Any other script. Its output must be plainly a run's.
    Unknown,
    Data,
}

pub fn read(command: &str, shell: Shell) -> Subject {
    let prints_asked_for = command.contains("RUST_TEST_NOCAPTURE");
    let mut subject = Subject { prints_asked_for, ..Subject::default() };
    subject.purpose = of_line(command, shell, 0, &mut subject).unwrap_or(Purpose::Data);
    subject
}

/// `None` if the line prints nothing of note. Flags that matter to compression are noted in `subject`.
fn of_line(command: &str, shell: Shell, depth: usize, subject: &mut Subject) -> Option<Purpose> {
    let is_readable = command.len() <= MAX_COMMAND_BYTES && depth <= MAX_DEPTH;
    let Some(pipelines) = is_readable.then(|| lexer::pipelines(command, shell)).flatten() else {
        return Some(Purpose::Data);
    };
    let mut purposes = Vec::new();
    for pipeline in &pipelines {
        if pipeline.last().is_some_and(|last| last.writes_to_file) {
            continue;
        }
        let shown = pipeline.iter().rposition(|simple| !is_pipe(simple)).unwrap_or(0);
        let purpose = of_words(unwrapped(&pipeline[shown].words), depth, subject);
        // An unknown program that reads a pipe is a filter.
        let is_filter = shown > 0 && purpose == Some(Purpose::Unknown);
        purposes.extend(if is_filter { Some(Purpose::Data) } else { purpose });
    }
    match (*purposes.iter().min()?, *purposes.iter().max()?) {
        // In `make && ./report`, the build would vouch for output that is not its own.
        (Purpose::Run | Purpose::LikelyRun, Purpose::Unknown) | (_, Purpose::Data) => {
            Some(Purpose::Data)
        }
        (surest, _) => Some(surest),
    }
}

fn is_pipe(simple: &Simple) -> bool {
    let program = name_of(&simple.words[0]);
    has(PIPES, &program) && (program != "cat" || simple.words.len() == 1)
}

fn of_words(words: &[String], depth: usize, subject: &mut Subject) -> Option<Purpose> {
    let (first, arguments) = words.split_first()?;
    let program = name_of(first);
    let program = program.as_str();
    let is_path = first.contains(['/', '\\']);
    let has_argument = |list: &str| arguments.iter().any(|argument| has(list, argument));

    if has(ECHOES, program) {
        let runs_something = arguments.iter().any(|word| word.contains("$(") || word.contains('`'));
        return runs_something.then_some(Purpose::Data);
    }
    if is_quiet(first, program, arguments) {
        return None;
    }
    if has(SHELLS, program)
        && let Some(at) =
            arguments.iter().position(|word| has("-c -lc -ec -command /c", &word.to_lowercase()))
    {
        let shell = if program.ends_with("sh") && program != "pwsh" {
            Shell::Bash
        } else {
            Shell::PowerShell
        };
        return of_line(&arguments[at + 1..].join(" "), shell, depth + 1, subject);
    }
    let is_cmdlet = ["get-", "select-", "where-", "format-", "convertto-"]
        .iter()
        .any(|verb| program.starts_with(verb));
    if has(READERS, program) || is_cmdlet || asks_for_data(program, arguments) {
        return Some(Purpose::Data);
    }
    subject.prints_asked_for |= asks_for_prints(program, arguments);
    subject.is_focused |=
        arguments.iter().any(|word| has(FOCUS_OPTIONS, word.split('=').next().unwrap_or(word)));
    subject.is_lint |= has(LINTERS, program) || has_argument(LINT_SUBCOMMANDS);
    Some(of_program(program, is_path, arguments))
}

fn is_quiet(first: &str, program: &str, arguments: &[String]) -> bool {
    let is_path = first.contains(['/', '\\']);
    let subcommand = arguments.first().map_or("", String::as_str);
    let has_argument = |list: &str| arguments.iter().any(|argument| has(list, argument));
    let tidies = has(FORMATTERS, program)
        || (has("cargo go ruff dotnet deno", program) && has("fmt format clean", subcommand));
    (has(QUIET, program) && !(is_path && program == "test"))
        || (tidies && !has_argument("--check --verify-no-changes --diff -"))
        || (has("prettier gofmt", program) && has_argument("--write -w"))
        || (arguments.len() == 1 && subcommand == "--version")
        || (program == "git" && has(QUIET_GIT, subcommand) && !has_argument("show list"))
        || (program == "sed" && arguments.iter().any(|word| word.starts_with("-i")))
        // PowerShell's assignments and conditions.
        || (first.starts_with('$') && !is_path && (subcommand.is_empty() || has("= -eq -ne", subcommand)))
}

fn of_program(program: &str, is_path: bool, arguments: &[String]) -> Purpose {
    let operands = || {
        let is_place = |index: usize| index > 0 && has(PLACE_OPTIONS, &arguments[index - 1]);
        let words = arguments.iter().enumerate();
        words
            .filter(move |(index, word)| !word.starts_with(['-', '+']) && !is_place(*index))
            .map(|(_, word)| word)
    };
    let by_name = |is_likely: bool| {
        let is_likely =
            is_likely || suggests_a_run(program) || operands().any(|word| suggests_a_run(word));
        if is_likely { Purpose::LikelyRun } else { Purpose::Unknown }
    };
    let formats = has(FORMATTERS, program)
        || has("prettier", program)
        || arguments.first().is_some_and(|word| has("fmt format", word));
    let checks_format =
        formats && arguments.iter().any(|word| has("--check --verify-no-changes", word));
    if has(RUNNERS, program) || has(LINTERS, program) || checks_format {
        return Purpose::Run;
    }
    if let Some((_, runs, scripts)) = SUBCOMMANDS.iter().find(|(names, ..)| has(names, program)) {
        // One word may come first: an option's value, or a group such as `mod` or `compose`.
        let mut leading = operands()
            .take(2)
            .take_while(|word| !has(QUERIES, word) && !has("tree search logs", word));
        return match leading.find(|word| has(runs, word) || has(scripts, word) || *word == "run") {
            Some(word) if has(runs, word) => Purpose::Run,
            Some(word) if has(scripts, word) && !operands().any(|word| has(READERS, word)) => {
                by_name(false)
            }
            _ => Purpose::Data,
        };
    }
    if has(TASK_RUNNERS, program) {
        let is_query = operands().take(2).any(|word| has(QUERIES, word));
        let is_default_task = operands().all(|word| {
            word.contains('=') || word.parse::<u32>().is_ok() || word.starts_with("$(")
        });
        let builds = has("cmake ninja", program) || operands().any(|word| has("i add clean", word));
        return if is_query { Purpose::Data } else { by_name(is_default_task || builds) };
    }
    if has(INTERPRETERS, program)
        && arguments.first().is_none_or(|word| has("- -c -e -p -r -ne -pe --eval", word))
    {
        return Purpose::Data;
    }
    let reads_a_log =
        operands().any(|word| [".log", ".txt", ".out"].iter().any(|end| word.ends_with(end)));
    if reads_a_log || (!is_path && operands().take(1).any(|word| has(QUERIES, word))) {
        return Purpose::Data;
    }
    by_name(arguments.iter().any(|word| word == "--test"))
}

/// The command that is left without assignments, keywords and wrappers.
fn unwrapped(mut words: &[String]) -> &[String] {
    loop {
        let Some(first) = words.first() else { return words };
        let program = name_of(first);
        let is_assignment = first.split_once('=').is_some_and(|(name, _)| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_$:".contains(c))
        });
        let second = words.get(1).map_or("", String::as_str);
        let wrapper = WRAPPERS.iter().find(|(name, _)| {
            name.split_once(' ').map_or(*name == program, |pair| pair == (&program, second))
        });
        if is_assignment || has(KEYWORDS, &program) {
            words = &words[1..];
        } else if let Some((name, valued)) = wrapper {
            let mut at = name.split(' ').count();
            while let Some(word) = words
                .get(at)
                .filter(|word| word.starts_with(|c: char| c == '-' || c.is_ascii_digit()))
            {
                at += 1 + usize::from(has(valued, word));
            }
            // With nothing behind it, `env` prints data.
            let Some(rest) = words.get(at..).filter(|rest| !rest.is_empty()) else { return words };
            words = rest;
        } else if has("python python3 py", &program)
            && let Some(at) = words.iter().take(5).position(|word| word == "-m")
        {
            words = &words[at + 1..];
        } else if has("pnpm yarn", &program) && (has(RUNNERS, second) || has(LINTERS, second)) {
            words = &words[1..];
        } else {
            return words;
        }
    }
}

fn name_of(word: &str) -> String {
    let name = word.rsplit(['/', '\\']).next().unwrap_or(word).to_ascii_lowercase();
    let name =
        [".exe", ".cmd", ".bat"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(&name);
    // `python3.12`, `gcc-14` and `jest@29`.
    let unversioned = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    match unversioned.strip_suffix(['-', '@']) {
        Some(stem) => stem,
        None if has("python pip php ruby", unversioned) => unversioned,
        None => name.strip_suffix("@latest").unwrap_or(name),
    }
    .to_owned()
}

fn suggests_a_run(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.split(|c: char| !c.is_ascii_alphanumeric())
        .any(|word| has(RUN_WORDS, word) || has(RUNNERS, word) || word.ends_with("tests"))
}

fn asks_for_data(program: &str, arguments: &[String]) -> bool {
    let own = DATA_OPTIONS_OF
        .iter()
        .find(|(names, _)| has(names, program))
        .map_or("", |(_, options)| options);
    arguments.iter().enumerate().any(|(index, argument)| {
        let next = arguments.get(index + 1).map_or("", String::as_str);
        let (option, value) = argument.split_once('=').unwrap_or((argument, next));
        has(DATA_OPTIONS, &option.to_ascii_lowercase())
            || has(own, option)
            || (has(FORMAT_OPTIONS, option)
                && DATA_FORMATS.iter().any(|format| value.starts_with(format)))
    })
}

fn asks_for_prints(program: &str, arguments: &[String]) -> bool {
    // To most other programs, `-s` means silent.
    let may_be_pytest =
        has("pytest py.test tox nox", program) || arguments.iter().any(|word| word == "pytest");
    arguments.iter().enumerate().any(|(index, argument)| {
        let is_cluster = argument.strip_prefix('-').is_some_and(|letters| {
            letters.contains('s') && letters.chars().all(|letter| "svxql".contains(letter))
        });
        let option = argument.split('=').next().unwrap_or_default();
        has(PRINT_OPTIONS, argument)
            || has(PRINT_OPTIONS, option)
            || (argument == "--capture"
                && arguments.get(index + 1).is_some_and(|value| value == "no"))
            || (is_cluster && (may_be_pytest || arguments[..index].iter().any(|word| word == "--")))
    })
}
