//! Finds declarations by name, and shows them with their bodies.

use std::fmt::Write;

use tack_text::{budget, words};

use crate::{Declaration, Error, Kind, Language, Outline, render};

const MAX_SUGGESTIONS: usize = 12;

/// A declaration that was asked for.
#[derive(serde::Serialize)]
pub struct Match {
    pub path: String,
    /// With the names around it: `Stack.push`.
    pub name: String,
    pub start_line: usize,
    pub end_line: usize,
    /// With the comment above it, which `start_line` counts too.
    pub source: String,
}

/// The parts of `a.b`, `a::b`, `a#b`, `(*A).b` or `A.prototype.b`.
pub(crate) fn segments(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    let parts = name.trim().trim_end_matches("()").split(['.', ':', '#', '\\']);
    parts
        .map(|part| part.strip_prefix("(*").map_or(part, |it| it.trim_end_matches(')')))
        .map(|part| part.trim_start_matches('$'))
        .filter(|part| !part.is_empty() && *part != "prototype")
}

/// Calls `visit` with each declaration and the segments of its full name.
fn each_path<'a>(outline: &'a Outline, mut visit: impl FnMut(&'a Declaration, &[&'a str])) {
    let (mut path, mut lengths) = (Vec::new(), vec![0]);
    for declaration in &outline.declarations {
        lengths.truncate(declaration.level + 1);
        for name in further_names(declaration).into_iter().chain([declaration.name.as_str()]) {
            path.truncate(lengths[declaration.level]);
            path.extend(segments(name));
            if path.len() > lengths[declaration.level] {
                visit(declaration, &path);
            }
        }
        lengths.push(path.len());
    }
}

/// The `b` of `a, b int`, `a = 1, b = 2`, `a = b = f` and `const { a, b } = c`.
fn further_names(declaration: &Declaration) -> Vec<&str> {
    let is_value = matches!(declaration.kind, Kind::Variable | Kind::Field | Kind::Variant);
    if !is_value && declaration.kind != Kind::Function {
        return Vec::new();
    }
    let is_pattern = declaration.kind == Kind::Variable && declaration.name.is_empty();
    let is_name = |letter: char| letter.is_alphanumeric() || "_$.".contains(letter);
    let signature = declaration.signature.as_str();
    let (mut names, mut depth, mut in_value) = (Vec::new(), 0, false);
    for (at, mark) in signature.char_indices() {
        let name_after = || {
            signature[at + 1..].trim_start_matches([' ', '*', '&']).split(|it| !is_name(it)).next()
        };
        match mark {
            '"' | '\'' | '`' | '/' if depth == 0 => break,
            '{' | '[' | ',' if is_pattern && !in_value => names.extend(name_after()),
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' => depth = (depth - 1).max(0),
            ',' if is_value && depth == 0 && !in_value => names.extend(name_after()),
            '=' if depth == 0
                && signature[at..].starts_with("= ")
                && signature[..at].ends_with(' ') =>
            {
                let before = signature[..at - 1].rsplit(|it| !is_name(it)).next();
                names.extend(before.filter(|_| in_value));
                in_value = true;
            }
            _ => {}
        }
    }
    names
}

/// Every declaration whose full name ends in `symbol`, overloads included.
pub(crate) fn find(path: &str, text: &str, outline: &Outline, symbol: &str) -> Vec<Match> {
    let wanted: Vec<_> = segments(symbol).collect();
    let ignores_case = outline.language == Language::Sql;
    let is_same = |(a, b): (&&str, &&str)| a == b || ignores_case && a.eq_ignore_ascii_case(b);
    let mut found: Vec<(&Declaration, String)> = Vec::new();
    each_path(outline, |declaration, full| {
        // A constructor is already shown with its class.
        let is_shown = found.last().is_some_and(|(last, _)| {
            last.kind != Kind::Extension && declaration.bytes.start < last.bytes.end
        });
        let is_wanted = (1..=full.len()).contains(&wanted.len())
            && full.iter().rev().zip(wanted.iter().rev()).all(is_same);
        if is_wanted && !is_shown {
            let name = if declaration.kind == Kind::Heading {
                declaration.name.clone()
            } else {
                full[full.len().saturating_sub(8)..].join(".")
            };
            found.push((declaration, name));
        }
    });
    if found.iter().any(|(it, _)| it.kind != Kind::Extension) {
        found.retain(|(it, _)| it.kind != Kind::Extension);
    }
    let matches = found.into_iter().map(|(declaration, name)| {
        let before = text[..declaration.bytes.start].trim_end_matches([' ', '\t']);
        let start = if before.is_empty() || before.ends_with('\n') {
            before.len()
        } else {
            declaration.bytes.start
        };
        let source = text[start..declaration.bytes.end].trim_end_matches('\n');
        let end_line = declaration.end_line;
        let start_line = end_line.saturating_sub(source.matches('\n').count()).max(1);
        Match { path: path.to_owned(), name, start_line, end_line, source: source.to_owned() }
    });
    matches.collect()
}

/// The matches in full while they fit, and then where the rest are.
pub(crate) fn show(matches: &[Match], max_bytes: usize) -> String {
    const NOTE_BYTES: usize = 150;
    let room = max_bytes - NOTE_BYTES;
    let mut text = String::new();
    for (index, it) in matches.iter().enumerate() {
        let gap = if index > 0 { "\n" } else { "" };
        let heading = format!(
            "{gap}{}:{}-{} {}\n",
            render::path(&it.path),
            it.start_line,
            it.end_line,
            it.name
        );
        text += budget::head(&heading, room.saturating_sub(text.len()));
        let kept = budget::head(&it.source, room.saturating_sub(text.len()));
        if kept.len() == it.source.len() {
            let _ = writeln!(text, "{kept}");
            continue;
        }
        let (kept, lines) = kept
            .rsplit_once('\n')
            .map_or((kept, 0), |(whole, _)| (whole, whole.matches('\n').count() + 1));
        let _ = write!(
            text,
            "{kept}\n[Cut to fit. Read lines {}-{} for the rest.",
            it.start_line + lines,
            it.end_line
        );
        if index + 1 < matches.len() {
            let _ = write!(
                text,
                " Not shown: {} of that name.",
                words::count(matches.len() - index - 1, "more declaration")
            );
        }
        return text + "]\n";
    }
    text
}

/// Names what comes close, if anything does.
pub(crate) fn not_found(symbol: &str, outline: Option<&Outline>) -> Error {
    let wanted = segments(symbol).next_back().unwrap_or_default().to_lowercase();
    let mut close = Vec::new();
    if let Some(outline) = outline {
        each_path(outline, |_, full| {
            let name = full[full.len() - 1].to_lowercase();
            if close.len() < MAX_SUGGESTIONS
                && (name.contains(&wanted) || name.len() > 3 && wanted.contains(&name))
            {
                close.push(full[full.len().saturating_sub(2)..].join("."));
            }
        });
    }
    close.dedup();
    let advice = if close.is_empty() {
        "ask without a symbol to see the names".into()
    } else {
        format!("close to it: {}", close.join(", "))
    };
    Error::NoSymbol { symbol: budget::clip(symbol, 200).into_owned(), advice }
}
