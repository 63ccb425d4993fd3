//! VS Code's globs, matched by character and without regard to case.
//!
//! `globset` matches bytes, so its `?` and `[…]` miss every letter outside ASCII, and it builds a
//! regex for each pattern that ignores case. This builds nothing, and backtracks in bounded time.

const MAX_ALTERNATIVES: usize = 256;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GlobError {
    #[error("a `{0}` is never closed")]
    Unclosed(char),
    #[error("the range `{0}-{1}` runs backwards; for a real bracket, write `[[]`")]
    Backwards(char, char),
    #[error("its braces make more than {MAX_ALTERNATIVES} alternatives")]
    TooMany,
}

/// The brace-free globs that `pattern` stands for.
pub fn expand(pattern: &str) -> Result<Vec<String>, GlobError> {
    let (mut done, mut waiting) = (Vec::new(), vec![pattern.to_owned()]);
    while let Some(glob) = waiting.pop() {
        let Some(marks) = first_braces(&glob)? else {
            done.push(glob);
            continue;
        };
        if done.len() + waiting.len() + marks.len() - 1 > MAX_ALTERNATIVES {
            return Err(GlobError::TooMany);
        }
        let (before, after) = (&glob[..marks[0]], &glob[marks[marks.len() - 1] + 1..]);
        let choices = marks.windows(2).map(|pair| glob[pair[0] + 1..pair[1]].trim());
        waiting.extend(choices.map(|choice| format!("{before}{choice}{after}")));
    }
    Ok(done)
}

/// Where the first `{`, its commas and its `}` are. Checks each class on the way.
fn first_braces(glob: &str) -> Result<Option<Vec<usize>>, GlobError> {
    let (mut marks, mut depth, mut at) = (Vec::new(), 0, 0);
    while let Some(byte) = glob.as_bytes().get(at) {
        match byte {
            b'[' => at = glob.len() - class(&glob[at + 1..], ' ')?.1.len() - 1,
            b'{' => {
                marks.extend((depth == 0).then_some(at));
                depth += 1;
            }
            b',' if depth == 1 => marks.push(at),
            b'}' if depth == 1 => {
                marks.push(at);
                return Ok(Some(marks));
            }
            b'}' if depth > 1 => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    if depth == 0 { Ok(None) } else { Err(GlobError::Unclosed('{')) }
}

/// Whether a glob from [`expand`] matches `path`, whose segments are joined by `/`.
pub fn matches(glob: &str, path: &str) -> bool {
    let (mut globs, mut names) = (glob.split('/'), path.split('/'));
    // Only the latest `**` ever needs to take more.
    let mut retry = None;
    loop {
        match globs.next() {
            Some("**") => retry = Some((globs.clone(), names.clone())),
            segment => match (segment, names.next()) {
                (None, None) => return true,
                (Some(segment), Some(name)) if matches_name(segment, name) => {}
                _ => {
                    let Some((after, taken)) = &mut retry else { return false };
                    if taken.next().is_none() {
                        return false;
                    }
                    (globs, names) = (after.clone(), taken.clone());
                }
            },
        }
    }
}

fn matches_name(mut glob: &str, name: &str) -> bool {
    let mut name = name.chars();
    let mut retry = None;
    loop {
        if let Some(after) = glob.strip_prefix('*') {
            glob = after;
            retry = Some((after, name.clone()));
            continue;
        }
        let Some(c) = name.next() else { return glob.is_empty() };
        if let Some(after) = take(glob, c) {
            glob = after;
        } else if let Some((after, taken)) = &mut retry {
            taken.next();
            (glob, name) = (*after, taken.clone());
        } else {
            return false;
        }
    }
}

/// The rest of `glob`, if its first element matches `c`.
fn take(glob: &str, c: char) -> Option<&str> {
    let mut chars = glob.chars();
    match chars.next()? {
        '?' => Some(chars.as_str()),
        '[' => class(chars.as_str(), c).ok().and_then(|(holds, rest)| holds.then_some(rest)),
        literal => cases(c).contains(&literal).then_some(chars.as_str()),
    }
}

/// Reads a class from after its `[`: whether it holds `c`, and what follows its `]`.
fn class(source: &str, c: char) -> Result<(bool, &str), GlobError> {
    let members = source.strip_prefix(['!', '^']);
    let negated = members.is_some();
    let mut chars = members.unwrap_or(source).chars();
    let mut holds = false;
    loop {
        let low = chars.next().filter(|&c| c != '/').ok_or(GlobError::Unclosed('['))?;
        let mut high = low;
        let mut ahead = chars.clone();
        if let (Some('-'), Some(end)) = (ahead.next(), ahead.next())
            && end != ']'
        {
            (high, chars) = (end, ahead);
        }
        if high < low {
            return Err(GlobError::Backwards(low, high));
        }
        holds |= cases(c).iter().any(|case| (low..=high).contains(case));
        if let Some(rest) = chars.as_str().strip_prefix(']') {
            return Ok((holds != negated, rest));
        }
    }
}

fn cases(c: char) -> [char; 3] {
    if c.is_ascii() {
        return [c, c.to_ascii_lowercase(), c.to_ascii_uppercase()];
    }
    [c, c.to_lowercase().next().unwrap_or(c), c.to_uppercase().next().unwrap_or(c)]
}
