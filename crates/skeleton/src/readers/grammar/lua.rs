use tree_sitter::Node;

use super::{Found, Role};
use crate::Kind;

pub(super) fn role<'tree>(node: Node<'tree>, text: &str) -> Role<'tree> {
    match node.kind() {
        "block" | "do_statement" | "if_statement" | "elseif_statement" | "else_statement" => {
            Role::Holds
        }
        // `return { name = function… }`.
        "return_statement" | "expression_list" | "table_constructor"
            if holds_functions(node, 4) =>
        {
            Role::Holds
        }
        _ => declaration(node, text).map_or(Role::Nothing, Role::Declares),
    }
}

fn declaration<'tree>(node: Node<'tree>, text: &str) -> Option<Found<'tree>> {
    match node.kind() {
        "function_declaration" => function(node.child_by_field_name("name")?, node),
        "variable_declaration" => declaration(node.named_child(0)?, text),
        "assignment_statement" => {
            let values =
                node.named_children(&mut node.walk()).find(|it| it.kind() == "expression_list")?;
            let value =
                if values.named_child_count() == 1 { values.named_child(0)? } else { values };
            binding(node.named_child(0)?, value, text)
        }
        "field" => {
            binding(node.child_by_field_name("name")?, node.child_by_field_name("value")?, text)
        }
        _ => None,
    }
}

fn binding<'tree>(name: Node<'tree>, value: Node<'tree>, text: &str) -> Option<Found<'tree>> {
    match value.kind() {
        "function_definition" => function(name, value),
        "function_call" if text[value.byte_range()].starts_with("require") => None,
        kind => {
            let members =
                (kind == "table_constructor" && holds_functions(value, 4)).then_some(value);
            Some(Found { members, ..Found::assignment(Kind::Variable, name, value) })
        }
    }
}

fn function<'tree>(name: Node, function: Node) -> Option<Found<'tree>> {
    Some(Found::new(Kind::Function, name, function.child_by_field_name("parameters")?.end_byte()))
}

fn holds_functions(node: Node, depth: usize) -> bool {
    node.kind() == "function_definition"
        || depth > 0
            && node.named_children(&mut node.walk()).any(|child| holds_functions(child, depth - 1))
}
