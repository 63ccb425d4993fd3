//! Ruby, Lua and shell, through tree-sitter. Their blocks end in words, which only a grammar can pair.

mod lua;
mod ruby;
mod shell;

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use tack_text::Cancel;
use tree_sitter::{Node, ParseOptions, Parser, Tree};

use crate::builder::Builder;
use crate::limits::MAX_NESTING;
use crate::{Error, Kind, Language, signature};

/// What a node of the tree is to an outline.
enum Role<'tree> {
    Declares(Found<'tree>),
    /// It declares nothing itself, but its children may.
    Holds,
    Nothing,
}

struct Found<'tree> {
    kind: Kind,
    name: Range<usize>,
    /// Where the signature ends.
    stop: usize,
    /// A value that may be too long to show.
    value: Option<Node<'tree>>,
    /// The node whose children are its members.
    members: Option<Node<'tree>>,
}

impl<'tree> Found<'tree> {
    fn new(kind: Kind, name: Node, stop: usize) -> Self {
        Self { kind, name: name.byte_range(), stop, value: None, members: None }
    }

    fn assignment(kind: Kind, name: Node, value: Node<'tree>) -> Self {
        Self { value: Some(value), ..Self::new(kind, name, value.end_byte()) }
    }
}

type Classify = for<'tree> fn(Node<'tree>, &str) -> Role<'tree>;

pub(super) fn read(out: &mut Builder, cancel: &Cancel) -> Result<(), Error> {
    let (grammar, classify): (_, Classify) = match out.language {
        Language::Ruby => (tree_sitter_ruby::LANGUAGE, ruby::role),
        Language::Lua => (tree_sitter_lua::LANGUAGE, lua::role),
        _ => (tree_sitter_bash::LANGUAGE, shell::role),
    };
    check_nesting(out.text)?;
    if out.language == Language::Ruby && !ruby::heredocs_fit(out.text) {
        return Err(Error::TooTangled);
    }
    let tree = parse(out.text, &grammar.into(), cancel)?;
    if let Some(node) = first_error(tree.root_node()) {
        out.syntax_error(node.start_byte());
    }
    Walk { out, classify }.children(tree.root_node(), 0);
    Ok(())
}

/// A rough count, blind to strings. Honest files stay far below it, and others are refused at once.
fn check_nesting(text: &str) -> Result<(), Error> {
    let mut depth = 0_usize;
    for byte in text.bytes() {
        match byte {
            b'(' | b'[' | b'{' if depth == MAX_NESTING => return Err(Error::TooDeep),
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' | b'\n' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn parse(text: &str, grammar: &tree_sitter::Language, cancel: &Cancel) -> Result<Tree, Error> {
    let mut parser = Parser::new();
    parser.set_language(grammar).expect("the grammars are built for this tree-sitter");
    // Recovery from errors can take quadratic time, and reports no measure of its work.
    let deadline =
        Instant::now() + Duration::from_secs(if cfg!(debug_assertions) { 20 } else { 3 });
    let mut progress = |_: &_| match cancel.check() {
        Ok(()) if Instant::now() < deadline => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let mut input = |at: usize, _| text.as_bytes().get(at..).unwrap_or_default();
    let tree = parser.parse_with_options(&mut input, None, Some(options));
    cancel.check()?;
    tree.ok_or(Error::TooTangled)
}

fn first_error(root: Node) -> Option<Node> {
    let deeper =
        |node: &Node<'_>| node.children(&mut node.walk()).position(|child| child.has_error());
    let mut node = root.has_error().then_some(root)?;
    for _ in 0..MAX_NESTING {
        let Some(child) = deeper(&node).and_then(|index| node.child(index as u32)) else { break };
        node = child;
    }
    Some(node)
}

struct Walk<'a, 'text> {
    out: &'a mut Builder<'text>,
    classify: Classify,
}

impl Walk<'_, '_> {
    fn children(&mut self, parent: Node, depth: usize) {
        if depth > MAX_NESTING {
            return;
        }
        for node in parent.named_children(&mut parent.walk()) {
            if node.kind() == "comment" {
                self.note_comment(node);
                continue;
            }
            match (self.classify)(node, self.out.text) {
                Role::Declares(found) => self.declare(node, found, depth),
                Role::Nothing if !node.has_error() => {}
                Role::Holds | Role::Nothing => self.children(node, depth + 1),
            }
        }
    }

    fn note_comment(&mut self, comment: Node) {
        if self.out.comments.last().is_none_or(|last| last.end <= comment.start_byte()) {
            self.out.comments.push(comment.byte_range());
        }
    }

    fn note_comments_within(&mut self, node: Node, stop: usize, depth: usize) {
        for child in node.children(&mut node.walk()).take_while(|child| child.start_byte() < stop) {
            match child.kind() {
                "comment" => self.note_comment(child),
                _ if depth > 0 => self.note_comments_within(child, stop, depth - 1),
                _ => {}
            }
        }
    }

    fn declare(&mut self, node: Node, found: Found, depth: usize) {
        let text = self.out.text;
        let cut = found.value.and_then(|value| signature::value_cut(text, value.byte_range()));
        let mut head = node.start_byte()..found.stop;
        let shown = head.start..cut.as_ref().map_or(head.end, |cut| cut.start);
        if let Some(length) = text[shown.clone()].find('\n') {
            self.note_comments_within(node, shown.end, 3);
            if node.has_error() {
                head.end = head.start + length;
            }
        }
        let kind = if found.kind == Kind::Variable { self.out.value_kind() } else { found.kind };
        let signature = self.out.flatten(head, cut.as_slice());
        self.out.add(kind, &text[found.name], node.byte_range(), signature);
        if let Some(members) = found.members {
            self.out.enter();
            self.children(members, depth + 1);
            self.out.leave();
        } else if node.has_error() {
            self.rescue(node, node.start_position().column, depth);
        }
    }

    /// A function that lacks its end has swallowed those after it, which are indented no further.
    fn rescue(&mut self, parent: Node, column: usize, depth: usize) {
        for node in parent.named_children(&mut parent.walk()).filter(|_| depth < MAX_NESTING) {
            if node.kind() == "comment" {
                self.note_comment(node);
            } else if node.start_position().column <= column
                && let Role::Declares(found) = (self.classify)(node, self.out.text)
            {
                self.declare(node, found, depth + 1);
            } else {
                self.rescue(node, column, depth + 1);
            }
        }
    }
}
