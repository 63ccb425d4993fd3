use tree_sitter::Node;

use super::{Found, Role};
use crate::Kind;

/// Calls that declare members, as `attr_reader` does.
#[rustfmt::skip]
const DECLARING_CALLS: [&str; 24] = [
    "attr", "attr_reader", "attr_writer", "attr_accessor", "include", "extend", "prepend",
    "alias_method", "define_method", "delegate", "def_delegator", "def_delegators", "private",
    "protected", "module_function", "private_class_method", "class_attribute", "attribute",
    "belongs_to", "has_one", "has_many", "scope", "it", "task",
];
/// Calls whose block holds more declarations.
const GROUPING_CALLS: [&str; 6] =
    ["describe", "context", "namespace", "included", "class_methods", "refine"];

pub(super) fn role<'tree>(node: Node<'tree>, text: &str) -> Role<'tree> {
    match node.kind() {
        "body_statement" | "block_body" | "begin" | "if" | "unless" | "then" | "else" | "elsif"
        | "rescue" | "if_modifier" | "unless_modifier" | "case" | "when" => Role::Holds,
        _ => declaration(node, text).map_or(Role::Nothing, Role::Declares),
    }
}

fn declaration<'tree>(node: Node<'tree>, text: &str) -> Option<Found<'tree>> {
    let field = |name: &str| node.child_by_field_name(name);
    match node.kind() {
        "method" | "singleton_method" => {
            let name = field("name")?;
            Some(Found::new(Kind::Function, name, field("parameters").unwrap_or(name).end_byte()))
        }
        kind @ ("class" | "module") => {
            let name = field("name")?;
            // Modules mostly wrap a file, as namespaces do.
            let kind = if kind == "class" { Kind::Type } else { Kind::Group };
            let stop = field("superclass").unwrap_or(name).end_byte();
            Some(Found { members: Some(node), ..Found::new(kind, name, stop) })
        }
        "singleton_class" => {
            let found = Found::new(Kind::Group, node, field("value")?.end_byte());
            Some(Found { name: 0..0, members: Some(node), ..found })
        }
        "assignment" => {
            let name = field("left")
                .filter(|left| matches!(left.kind(), "constant" | "scope_resolution"))?;
            let value = field("right")?;
            let members =
                value.child_by_field_name("block").filter(|block| block.kind() == "do_block");
            Some(match members {
                Some(block) => {
                    Found { members, ..Found::new(Kind::Type, name, block.start_byte()) }
                }
                None => Found::assignment(Kind::Variable, name, value),
            })
        }
        "alias" => Some(Found::new(Kind::Field, field("name")?, node.end_byte())),
        "identifier"
            if matches!(
                &text[node.byte_range()],
                "private" | "protected" | "public" | "module_function"
            ) =>
        {
            Some(Found { name: 0..0, ..Found::new(Kind::Label, node, node.end_byte()) })
        }
        "call" => call(node, text),
        _ => None,
    }
}

fn call<'tree>(node: Node<'tree>, text: &str) -> Option<Found<'tree>> {
    let method = node.child_by_field_name("method")?;
    let arguments = node.child_by_field_name("arguments");
    // `private def name`.
    if let Some(inner) = arguments.and_then(|list| list.named_child(0))
        && matches!(inner.kind(), "method" | "singleton_method")
    {
        return declaration(inner, text);
    }
    let word = &text[method.byte_range()];
    let found = Found {
        name: 0..0,
        ..Found::new(Kind::Statement, method, arguments.unwrap_or(method).end_byte())
    };
    if GROUPING_CALLS.contains(&word) {
        return Some(Found { members: Some(node.child_by_field_name("block")?), ..found });
    }
    let declares =
        DECLARING_CALLS.contains(&word) && node.child_by_field_name("receiver").is_none();
    let value = arguments.filter(|list| list.byte_range().len() > 300);
    declares.then_some(Found { value, ..found })
}

/// The grammar's scanner keeps the names of open heredocs in a small buffer, and aborts the process
/// if they overflow it.
pub(super) fn heredocs_fit(text: &str) -> bool {
    let mut open: Vec<&str> = Vec::new();
    for line in text.lines() {
        // In lower case it was more likely a shift.
        open.retain(|name| *name != line.trim() && name.starts_with(char::is_uppercase));
        for rest in line.split("<<").skip(1) {
            let rest = rest.trim_start_matches(['~', '-']);
            let name = match rest.chars().next() {
                Some(quote @ ('"' | '\'' | '`')) => rest[1..].split(quote).next(),
                _ => rest.split(|c: char| !c.is_alphanumeric() && c != '_').next(),
            };
            open.extend(name.filter(|name| !name.is_empty()));
            if open.iter().any(|name| name.len() > 200)
                || open.iter().map(|name| name.len() + 4).sum::<usize>() > 800
            {
                return false;
            }
        }
    }
    true
}
