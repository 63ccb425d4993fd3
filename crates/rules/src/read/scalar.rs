//! One key's value: what YAML would make of it or, where YAML would fail, what was meant.

#[derive(Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    List(Vec<String>),
}

impl Value {
    pub fn items(&self) -> &[String] {
        match self {
            Self::Text(text) => std::slice::from_ref(text),
            Self::List(items) => items,
        }
    }
}

/// `lines` are the rest of the key's line, then each line up to the next key.
pub fn read(lines: &[&str]) -> Value {
    let mut lines: Vec<&str> = lines.iter().map(|line| line.trim()).collect();
    lines[0] = without_anchor(lines[0], lines.len() > 1);
    let Some(start) = lines.iter().position(|line| !uncommented(line).is_empty()) else {
        return Value::Text(String::new());
    };
    let lines = &lines[start..];
    let first = uncommented(lines[0]);
    if first.starts_with(['|', '>']) && first[1..].chars().all(|c| "+-123456789".contains(c)) {
        let separator = if first.starts_with('|') { "\n" } else { " " };
        return Value::Text(lines[1..].join(separator).trim().into());
    }
    if item_of(first).is_some() {
        let items = lines.iter().map(|line| text(item_of(line).unwrap_or(line)));
        return Value::List(items.filter(|item| !item.is_empty()).collect());
    }
    let whole = lines.join("\n");
    inline_list(&whole).unwrap_or_else(|| {
        let text = text(&whole);
        // A list with quotes around it too: `'["*.ts"]'`.
        let is_list = text.starts_with("[\"") || text.starts_with("['");
        is_list.then(|| inline_list(&text)).flatten().unwrap_or(Value::Text(text))
    })
}

/// `&name "value"` is that value, but `&str or String` is prose.
fn without_anchor(line: &str, goes_on: bool) -> &str {
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let has_value = rest.starts_with(['"', '\'', '[']) || (rest.is_empty() && goes_on);
    if word.starts_with('&') && has_value { rest } else { line }
}

fn item_of(line: &str) -> Option<&str> {
    let rest = line.strip_prefix('-')?;
    let is_item = rest.is_empty() || rest.starts_with([' ', '\t', '"', '\'', '*']);
    is_item.then(|| rest.trim_start())
}

fn text(source: &str) -> String {
    if let Some((text, _)) = quoted(source).filter(|(_, rest)| is_only_comments(rest)) {
        return text.trim().into();
    }
    let lines = source.lines().map(uncommented).filter(|line| !line.is_empty());
    let plain = lines.collect::<Vec<_>>().join(" ");
    if ["~", "null", "Null", "NULL"].contains(&plain.as_str()) { String::new() } else { plain }
}

/// The string that `source` opens with, and what follows it.
fn quoted(source: &str) -> Option<(String, &str)> {
    let mut chars = source.chars();
    let quote = chars.next().filter(|c| matches!(c, '"' | '\''))?;
    let (mut text, mut is_yaml) = (String::new(), true);
    loop {
        match chars.next()? {
            '\'' if quote == '\'' && chars.as_str().starts_with('\'') => text.extend(chars.next()),
            c if c == quote => break,
            '\n' => text.push(' '),
            '\\' if quote == '"' => match unescape(chars.as_str()) {
                Some((character, length)) => {
                    text.extend(character);
                    chars = chars.as_str()[length..].chars();
                }
                None => is_yaml = false,
            },
            c => text.push(c),
        }
    }
    let rest = chars.as_str();
    // One unknown escape shows that the others are not meant either, as in "src\tests\*.cs".
    Some((if is_yaml { text } else { source[1..source.len() - rest.len() - 1].into() }, rest))
}

/// What the text after a backslash stands for, and how much of it does.
fn unescape(source: &str) -> Option<(Option<char>, usize)> {
    let coded = |digits: usize| {
        let code = u32::from_str_radix(source.get(1..=digits)?, 16).ok()?;
        Some((char::from_u32(code), 1 + digits))
    };
    match source.chars().next() {
        Some('\n') => Some((None, 1)),
        Some('n') => Some((Some('\n'), 1)),
        Some('r') => Some((Some('\r'), 1)),
        Some('t') => Some((Some('\t'), 1)),
        Some(c @ ('"' | '\\' | '/' | ' ')) => Some((Some(c), 1)),
        Some('x') => coded(2),
        Some('u') => coded(4),
        Some('U') => coded(8),
        _ => None,
    }
}

/// `[a, "b"]`. Not `[ab]*.ts` or `[x] then text`, where more follows the bracket.
fn inline_list(source: &str) -> Option<Value> {
    let mut rest = source.strip_prefix('[')?;
    let mut items = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        if rest.starts_with('#') {
            rest = rest.split_once('\n')?.1;
        } else if rest.is_empty() || rest.starts_with(']') {
            return is_only_comments(rest.get(1..).unwrap_or("")).then_some(Value::List(items));
        } else if rest.starts_with(['"', '\'']) {
            let (item, after) = quoted(rest)?;
            items.push(item);
            rest = after;
        } else {
            let (item, after) = rest.split_at(plain_item_length(rest));
            items.push(item.trim_end().into());
            rest = after;
        }
    }
}

fn plain_item_length(source: &str) -> usize {
    let mut depth = 0usize;
    for (at, c) in source.char_indices() {
        match c {
            '\n' => return at,
            '#' if source[..at].ends_with([' ', '\t']) => return at,
            ',' | ']' if depth == 0 => return at,
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    source.len()
}

fn uncommented(line: &str) -> &str {
    let mut marks = line.match_indices('#').map(|(at, _)| at);
    let comment = marks.find(|&at| at == 0 || line[..at].ends_with([' ', '\t']));
    line[..comment.unwrap_or(line.len())].trim()
}

fn is_only_comments(text: &str) -> bool {
    text.lines().all(|line| uncommented(line).is_empty())
}
