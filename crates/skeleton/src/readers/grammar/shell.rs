use tree_sitter::Node;

use super::{Found, Role};
use crate::Kind;

pub(super) fn role<'tree>(node: Node<'tree>, _: &str) -> Role<'tree> {
    match node.kind() {
        "if_statement"
        | "elif_clause"
        | "else_clause"
        | "list"
        | "compound_statement"
        | "subshell"
        | "case_statement"
        | "case_item"
        | "redirected_statement" => Role::Holds,
        _ => declaration(node).map_or(Role::Nothing, Role::Declares),
    }
}

fn declaration(node: Node) -> Option<Found> {
    match node.kind() {
        "function_definition" => {
            let stop = node.child_by_field_name("body")?.start_byte();
            Some(Found::new(Kind::Function, node.child_by_field_name("name")?, stop))
        }
        // An indented assignment is a step of the script, rather than one of its settings.
        _ if node.start_position().column > 0 => None,
        "declaration_command" => node
            .named_children(&mut node.walk())
            .filter(|it| it.kind() == "variable_assignment")
            .find_map(assignment),
        "variable_assignment" => assignment(node),
        _ => None,
    }
}

fn assignment(node: Node) -> Option<Found> {
    let name = node.child_by_field_name("name")?;
    Some(match node.child_by_field_name("value") {
        Some(value) => Found::assignment(Kind::Variable, name, value),
        None => Found::new(Kind::Variable, name, node.end_byte()),
    })
}
