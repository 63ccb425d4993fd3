//! Finds the command behind assignments, shell keywords and programs that only start another.

use super::programs::{KEYWORDS, LINTERS, RUNNERS, WRAPPERS, has, name_of};

/// Python's own options come before `-m`, within this many words.
const BEFORE_MODULE: usize = 5;

pub fn unwrapped(mut words: &[String]) -> &[String] {
    while let Some(length) = wrapper_length(words) {
        words = &words[length..];
    }
    words
}

/// How many of the first words only lead up to a command.
fn wrapper_length(words: &[String]) -> Option<usize> {
    let first = words.first()?;
    let program = name_of(first);
    let second = words.get(1).map_or("", String::as_str);
    let is_tool_of_package =
        has("pnpm yarn", &program) && (has(RUNNERS, second) || has(LINTERS, second));
    if is_assignment(first) || has(KEYWORDS, &program) || is_tool_of_package {
        return Some(1);
    }
    if has("python python3 py", &program) {
        // The module `test` is not the shell's command.
        let names_module = |pair: &[String]| pair[0] == "-m" && pair[1] != "test";
        return words.windows(2).take(BEFORE_MODULE).position(names_module).map(|at| at + 1);
    }
    let (name, options_with_value) = WRAPPERS.iter().find(|(name, _)| {
        name.split_once(' ').map_or(*name == program, |pair| pair == (&program, second))
    })?;
    let mut length = name.split(' ').count();
    // With no command behind it, it wraps nothing: `env` alone prints data.
    while words.get(length)?.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
        length += 1 + usize::from(has(options_with_value, &words[length]));
    }
    Some(length)
}

fn is_assignment(word: &str) -> bool {
    word.split_once('=').is_some_and(|(name, _)| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_$:".contains(c))
    })
}
