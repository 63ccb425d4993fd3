//! Copilot CLI keeps its todos in a SQL table. This replays the plain statements that change it.

use std::sync::LazyLock;

use regex::Regex;

use crate::session::{Status, Todo};

/// Bounds the work of one statement.
const MAX_ROWS: usize = 1000;

#[derive(Default)]
pub struct Table(Vec<Row>);

#[derive(Default)]
struct Row {
    id: String,
    title: String,
    status: String,
}

impl Row {
    fn cell(&mut self, column: &Token) -> Option<&mut String> {
        let cells =
            [("id", &mut self.id), ("title", &mut self.title), ("status", &mut self.status)];
        cells.into_iter().find(|(name, _)| column.is(name)).map(|(_, cell)| cell)
    }

    fn set(&mut self, column: &Token, value: &Token) {
        if let Some(cell) = self.cell(column) {
            *cell = value.text();
        }
    }

    /// No condition matches every row, and one with a subquery matches none.
    fn matches(&mut self, condition: &[Token]) -> bool {
        let mut alternatives = condition.split(|token| token.is("or"));
        condition.is_empty()
            || !condition.iter().any(|token| token.is("select"))
                && alternatives
                    .any(|all| all.split(|token| token.is("and")).all(|one| self.passes(one)))
    }

    /// One comparison of a column: `=`, `!=`, `<>`, `IN` or `LIKE`, with or without `NOT`.
    fn passes(&mut self, test: &[Token]) -> bool {
        let mut tokens = test.iter().filter(|token| !token.is("("));
        let Some(cell) = tokens.next().and_then(|column| self.cell(column)) else { return false };
        let has = |word| test.iter().any(|token| token.is(word));
        let is_pattern = has("like");
        let is_met = tokens
            .map(Token::text)
            .any(|value| if is_pattern { is_like(cell, &value) } else { value == *cell });
        is_met != (has("!") || has("<") || has("not"))
    }
}

/// `LIKE`, with a `%` at either end or both.
fn is_like(text: &str, pattern: &str) -> bool {
    let part = pattern.trim_matches('%');
    match (pattern.starts_with('%'), pattern.ends_with('%')) {
        (true, true) => text.contains(part),
        (true, false) => text.ends_with(part),
        (false, true) => text.starts_with(part),
        (false, false) => text == part,
    }
}

impl Table {
    pub fn run(&mut self, sql: &str) {
        for statement in tokens(sql).split(|token| token.is(";")) {
            let Some(table) = statement.iter().take(5).position(|token| token.is("todos")) else {
                continue;
            };
            let (verb, rest) = (&statement[0], &statement[table + 1..]);
            let (changes, condition) = split(rest, "where");
            if verb.is("insert") {
                let keeps_old =
                    statement.iter().any(|token| token.is("ignore") || token.is("nothing"));
                self.insert(rest, keeps_old);
            } else if verb.is("delete") {
                self.0.retain_mut(|row| !row.matches(condition));
            } else if verb.is("update") {
                for row in &mut self.0 {
                    if row.matches(condition) {
                        changes
                            .windows(3)
                            .filter(|part| part[1].is("="))
                            .for_each(|part| row.set(&part[0], &part[2]));
                    }
                }
            }
        }
    }

    fn insert(&mut self, statement: &[Token], keeps_old: bool) {
        let (columns, rows) = split(statement, "values");
        let unnamed = ["id", "title", "description", "status"].map(Token);
        let columns = if columns.is_empty() { &unnamed } else { columns };
        let is_item = |token: &&Token| !["(", ","].iter().any(|mark| token.is(mark));
        for values in rows.split(|token| token.is(")")) {
            let mut row = Row { status: "pending".into(), ..Row::default() };
            columns
                .iter()
                .filter(is_item)
                .zip(values.iter().filter(is_item))
                .for_each(|(column, value)| row.set(column, value));
            let is_ignored = keeps_old && self.0.iter().any(|old| old.id == row.id);
            if !is_ignored && !row.title.is_empty() && self.0.len() < MAX_ROWS {
                self.0.retain(|old| old.id != row.id);
                self.0.push(row);
            }
        }
    }

    pub fn todos(&self) -> Vec<Todo> {
        let todo = |row: &Row| Todo {
            text: row.title.clone(),
            status: Status::named(row.status.as_bytes()).unwrap_or(Status::Pending),
        };
        self.0.iter().map(todo).collect()
    }
}

/// A word, a mark, or a string with its quotes.
struct Token<'a>(&'a str);

impl Token<'_> {
    fn is(&self, word: &str) -> bool {
        self.0.eq_ignore_ascii_case(word)
    }

    fn text(&self) -> String {
        let quoted = self.0.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
        quoted.unwrap_or(self.0).replace("''", "'")
    }
}

fn tokens(sql: &str) -> Vec<Token<'_>> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"--[^\n]*|'(?:[^']|'')*'?|[A-Za-z0-9_]+|[!-~]").expect("the pattern is valid")
    });
    TOKEN
        .find_iter(sql)
        .map(|found| found.as_str())
        .filter(|text| !text.starts_with("--"))
        .map(Token)
        .collect()
}

fn split<'a, 'b>(tokens: &'a [Token<'b>], keyword: &str) -> (&'a [Token<'b>], &'a [Token<'b>]) {
    let at = tokens.iter().position(|token| token.is(keyword));
    at.map_or((tokens, &[]), |at| (&tokens[..at], &tokens[at + 1..]))
}

/// The todos of a Markdown checklist, which older releases used.
pub fn checklist(text: &str) -> Vec<Todo> {
    let todo = |line: &str| {
        let (mark, text) =
            line.trim_start_matches([' ', '-', '*']).strip_prefix('[')?.split_once("] ")?;
        let status = if mark.eq_ignore_ascii_case("x") { Status::Closed } else { Status::Pending };
        Some(Todo { text: text.to_owned(), status })
    };
    text.lines().filter_map(todo).collect()
}
