//! Functions as people write them: assigned, wrapped in calls, or held in objects.

use std::ops::Range;

use oxc_ast::ast::*;

use super::Walk;
use super::statements::Scope;
use crate::Kind;
use crate::signature::{Cuts, MAX_LIST_BYTES, value_cut};

/// How many calls and objects deep a function is looked for.
const REACH: usize = 8;
/// The other arguments of a call that wraps a function are cut past this.
const MAX_WRAPPING_BYTES: usize = 120;
/// How long the `(b) =>` of `(a) => (b) => …` may be. A longer one counts as the body.
const MAX_CURRIED_BYTES: usize = 80;

/// A name that is given a value.
pub(super) struct Binding<'a> {
    /// Its kind if the value is plain data.
    pub kind: Kind,
    pub name: &'a str,
    pub whole: Range<usize>,
    /// The `export const` that an earlier variable of the statement stands behind.
    pub keywords: Option<Range<usize>>,
    pub cuts: Cuts,
    /// Whether to pass over plain data.
    pub only_code: bool,
    /// The `a` of `a => …`, which is shown in parentheses like any other parameter.
    pub bare_parameter: Option<&'a str>,
}

impl<'a> Binding<'a> {
    pub fn new(kind: Kind, name: &'a str, whole: Range<usize>) -> Self {
        Self {
            kind,
            name,
            whole,
            keywords: None,
            cuts: Cuts::new(),
            only_code: false,
            bare_parameter: None,
        }
    }
}

/// The part of a value that is code.
#[derive(Clone, Copy)]
enum Code<'a, 'ast> {
    Function(&'a Function<'ast>),
    Arrow(&'a ArrowFunctionExpression<'ast>),
    Class(&'a Class<'ast>),
    Object(&'a ObjectExpression<'ast>),
}

fn code_in<'a, 'ast>(value: &'a Expression<'ast>, reach: usize) -> Option<Code<'a, 'ast>> {
    let within = |inner| code_in(inner, reach.checked_sub(1)?);
    let among = |arguments: &'a [Argument<'ast>]| {
        arguments.iter().find_map(|it| within(it.as_expression()?))
    };
    match value.get_inner_expression() {
        Expression::FunctionExpression(function) => Some(Code::Function(function)),
        Expression::ArrowFunctionExpression(arrow) => Some(Code::Arrow(arrow)),
        Expression::ClassExpression(class) => Some(Code::Class(class)),
        Expression::ObjectExpression(object) => {
            let mut properties =
                object.properties.iter().filter_map(ObjectPropertyKind::as_property);
            properties.any(|it| within(&it.value).is_some()).then_some(Code::Object(object))
        }
        // In `list.map((item) => …)` the function is a detail of the computation.
        Expression::CallExpression(call) if computes(call) => None,
        Expression::CallExpression(call) => among(&call.arguments),
        Expression::NewExpression(new) => {
            among(&new.arguments).filter(|it| matches!(it, Code::Object(_)))
        }
        Expression::AssignmentExpression(assignment) => within(&assignment.right),
        Expression::LogicalExpression(either) => within(&either.right),
        _ => None,
    }
}

fn computes(call: &CallExpression) -> bool {
    let method = call.callee.as_member_expression().and_then(|it| it.static_property_name());
    matches!(
        method,
        Some(
            "map"
                | "flatMap"
                | "filter"
                | "reduce"
                | "find"
                | "some"
                | "every"
                | "sort"
                | "forEach"
                | "from"
                | "replace"
                | "then"
                | "catch"
                | "fromEntries"
        )
    )
}

/// The body of the function that a call runs at once, as a module's wrapper is run.
fn wrapped_body<'a, 'ast>(value: &'a Expression<'ast>) -> Option<&'a FunctionBody<'ast>> {
    let Expression::CallExpression(call) = value.get_inner_expression() else { return None };
    let callee = match call.callee.get_inner_expression() {
        Expression::StaticMemberExpression(it)
            if matches!(it.property.name.as_str(), "call" | "apply") =>
        {
            &it.object
        }
        callee => callee,
    };
    let own = body_of(callee);
    // UMD and AMD pass the module in as an argument.
    let passed = call.arguments.iter().filter_map(|it| body_of(it.as_expression()?));
    let is_wrapper = own.is_some() || callee.is_specific_id("define");
    own.into_iter().chain(passed).max_by_key(|body| body.span.size()).filter(|_| is_wrapper)
}

fn body_of<'a, 'ast>(function: &'a Expression<'ast>) -> Option<&'a FunctionBody<'ast>> {
    match function.get_inner_expression() {
        Expression::FunctionExpression(function) => function.body.as_deref(),
        Expression::ArrowFunctionExpression(arrow) => match &arrow.body {
            ArrowFunctionBody::FunctionBody(body) => Some(body),
            _ => None,
        },
        _ => None,
    }
}

impl<'text> Walk<'_, 'text> {
    /// An expression that stands as a statement.
    pub(super) fn effect(&mut self, expression: &Expression, whole: Range<usize>, scope: Scope) {
        match expression.get_inner_expression() {
            Expression::SequenceExpression(sequence) => {
                sequence.expressions.iter().for_each(|it| self.effect(it, self.bytes(it), scope));
            }
            Expression::UnaryExpression(unary) => self.effect(&unary.argument, whole, scope),
            Expression::AssignmentExpression(assignment) => {
                let target = self.name(&assignment.left);
                let is_export =
                    ["exports.", "module.exports"].iter().any(|it| target.starts_with(it));
                let is_member = assignment.left.is_member_expression()
                    && scope == Scope::Module
                    && self.out.level() == 0;
                // Compilers start a module with `exports.a = exports.b = void 0`.
                let is_placeholder =
                    self.out.text[self.bytes(&assignment.right)].ends_with("void 0");
                let name = ["module.exports.", "exports.", "this."]
                    .iter()
                    .find_map(|it| target.strip_prefix(it));
                let mut binding = Binding::new(Kind::Variable, name.unwrap_or(target), whole);
                binding.only_code = is_placeholder || !is_export && !is_member;
                self.bind(binding, &assignment.right);
            }
            value if let Some(body) = wrapped_body(value) => {
                self.wrapper(Binding::new(Kind::Group, "", whole), body)
            }
            value @ Expression::CallExpression(call) => self.call(call, value, whole),
            _ => {}
        }
    }

    fn wrapper(&mut self, mut binding: Binding, body: &FunctionBody) {
        let head = binding.whole.start..self.bytes(body).start;
        if head.len() > MAX_WRAPPING_BYTES {
            let text = &self.out.text[head.clone()];
            let kept = text.find('{').unwrap_or(0).min(MAX_WRAPPING_BYTES);
            binding.cuts.push(head.start + text.floor_char_boundary(kept + 1)..head.end);
        }
        self.add_binding(&binding, binding.kind, head.end);
        self.nested(|walk| walk.statements(&body.statements, Scope::Module));
    }

    /// A test, a route or a handler: a call that is given code.
    fn call(&mut self, call: &CallExpression, value: &Expression, whole: Range<usize>) {
        let title = call.arguments.first().filter(|it| matches!(it, Argument::StringLiteral(_)));
        let mut binding =
            Binding::new(Kind::Statement, title.map_or("", |it| self.name(it)), whole);
        binding.only_code = true;
        let callee = &self.out.text[self.bytes(&call.callee)];
        let is_suite = ["describe", "suite", "context", "test.describe"]
            .iter()
            .any(|it| callee.starts_with(it));
        let callback = call.arguments.last().and_then(Argument::as_expression);
        match callback
            .and_then(|it| Some((it, body_of(it)?)))
            .filter(|_| title.is_some() || is_suite)
        {
            Some((callback, body)) => {
                binding.cuts.extend(self.wrapper_cuts(value, self.bytes(callback).start));
                binding.cuts.push(self.bytes(callback));
                self.add_binding(&binding, Kind::Statement, binding.whole.end);
                if is_suite {
                    self.nested(|walk| walk.statements(&body.statements, Scope::Block));
                }
            }
            None => self.bind(binding, value),
        }
    }

    pub(super) fn bind(&mut self, mut binding: Binding<'text>, value: &Expression) {
        if let Some(body) = wrapped_body(value).filter(|body| declares_functions(body)) {
            return self.wrapper(binding, body);
        }
        // The objects in a test suite are its fixtures.
        let is_fixture = |code: &Code| {
            binding.only_code
                && self.out.level() > 0
                && self.out.value_kind() == Kind::Field
                && matches!(code, Code::Object(_))
        };
        let Some(code) = code_in(value, REACH).filter(|code| !is_fixture(code)) else {
            if !binding.only_code {
                binding.cuts.extend(self.data_cut(value));
                self.add_binding(&binding, binding.kind, binding.whole.end);
            }
            return;
        };
        let (kind, start, body) = match code {
            Code::Function(function) => {
                let body = function.body.as_ref().map_or(function.span, |body| body.span);
                (Kind::Function, self.bytes(function).start, self.bytes(&body))
            }
            Code::Arrow(mut arrow) => {
                let start = self.bytes(arrow).start;
                while let ArrowFunctionBody::ArrowFunctionExpression(curried) = &arrow.body
                    && self.bytes(&curried.body).start - self.bytes(&**curried).start
                        <= MAX_CURRIED_BYTES
                {
                    arrow = curried;
                }
                (Kind::Function, start, self.bytes(&arrow.body))
            }
            Code::Class(class) => (Kind::Type, self.bytes(class).start, self.bytes(&*class.body)),
            Code::Object(object) => (binding.kind, self.bytes(object).start, self.bytes(object)),
        };
        binding.cuts.extend(self.wrapper_cuts(value, start));
        let value = self.bytes(value);
        match code {
            Code::Function(function) => {
                binding.cuts.extend(self.default_value_cuts(&function.params))
            }
            Code::Arrow(arrow) => {
                binding.cuts.extend(self.default_value_cuts(&arrow.params));
                binding.bare_parameter =
                    Some(self.name(&*arrow.params)).filter(|it| !it.starts_with('('));
            }
            _ => {}
        }
        let tail = body.end..value.end.max(body.end);
        let stop = if tail.is_empty() && !matches!(code, Code::Object(_)) {
            body.start
        } else {
            let is_block = self.out.text[body.clone()].starts_with('{')
                && self.out.text[body.clone()].ends_with('}');
            let is_long =
                tail.len() > MAX_WRAPPING_BYTES || self.out.text[tail.clone()].contains(['{', '=']);
            binding.cuts.push(if is_block { body.start + 1..body.end - 1 } else { body });
            binding.cuts.extend(is_long.then(|| self.tail_cut(tail)));
            value.end
        };
        let kind = if binding.kind == Kind::Statement { binding.kind } else { kind };
        self.add_binding(&binding, kind, stop);
        match code {
            Code::Class(class) => self.class_members(class),
            Code::Object(object) => self.nested(|walk| walk.properties(object)),
            Code::Function(_) | Code::Arrow(_) => {}
        }
    }

    /// What to cut from the calls around the code at `start`, up to there.
    fn wrapper_cuts(&self, mut value: &Expression, start: usize) -> Cuts {
        let mut cuts = Cuts::new();
        loop {
            let (callee, types, arguments) = match value.get_inner_expression() {
                Expression::CallExpression(it) => (&it.callee, &it.type_arguments, &it.arguments),
                Expression::NewExpression(it) => (&it.callee, &it.type_arguments, &it.arguments),
                _ => return cuts,
            };
            cuts.extend(value_cut(self.out.text, self.bytes(callee)));
            cuts.extend(
                types
                    .as_deref()
                    .map(|it| self.content(it))
                    .filter(|it| it.len() > MAX_WRAPPING_BYTES),
            );
            let position = arguments.partition_point(|it| self.bytes(it).end <= start);
            let earlier =
                arguments[..position].iter().filter(|it| !matches!(it, Argument::StringLiteral(_)));
            cuts.extend(earlier.filter_map(|it| value_cut(self.out.text, self.bytes(it))));
            match arguments.get(position).and_then(Argument::as_expression) {
                Some(inner) => value = inner,
                None => return cuts,
            }
        }
    }

    /// The further arguments of a wrapper, up to its last parenthesis.
    fn tail_cut(&self, tail: Range<usize>) -> Range<usize> {
        let text = &self.out.text[tail.clone()];
        tail.start + if text.starts_with(", ") { 2 } else { 0 }
            ..tail.end - usize::from(text.ends_with(')'))
    }

    fn data_cut(&self, value: &Expression) -> Option<Range<usize>> {
        let bytes = self.bytes(value);
        match value {
            Expression::ObjectExpression(object)
                if bytes.len() <= MAX_LIST_BYTES
                    && object
                        .properties
                        .iter()
                        .all(|it| it.as_property().is_some_and(|it| it.shorthand)) =>
            {
                None
            }
            Expression::TSAsExpression(cast) => {
                value_cut(self.out.text, self.bytes(&cast.expression))
            }
            Expression::TSSatisfiesExpression(cast) => {
                value_cut(self.out.text, self.bytes(&cast.expression))
            }
            _ => value_cut(self.out.text, bytes),
        }
    }

    fn properties(&mut self, object: &ObjectExpression) {
        for property in &object.properties {
            let whole = self.bytes(property);
            match property {
                ObjectPropertyKind::ObjectProperty(it) => {
                    self.bind(Binding::new(Kind::Field, self.name(&it.key), whole), &it.value);
                }
                ObjectPropertyKind::SpreadProperty(it) => {
                    self.bind(Binding::new(Kind::Field, "", whole), &it.argument)
                }
            }
        }
    }

    pub(super) fn add_binding(&mut self, binding: &Binding, kind: Kind, stop: usize) {
        let mut signature = self.signature(binding.whole.start..stop, &binding.cuts);
        if let Some(name) = binding.bare_parameter
            && let Some(arrow) = signature.find("=>")
            && let Some(before) = signature[..arrow].trim_end().strip_suffix(name)
        {
            signature = format!("{before}({name}) {}", &signature[arrow..]);
        }
        if let Some(keywords) = binding.keywords.clone().filter(|it| it.len() < MAX_WRAPPING_BYTES)
        {
            signature = format!("{} {signature}", self.out.flatten(keywords, &[]));
        }
        self.out.add(kind, binding.name, binding.whole.clone(), signature);
    }
}

fn declares_functions(body: &FunctionBody) -> bool {
    body.statements
        .iter()
        .any(|it| matches!(it, Statement::FunctionDeclaration(_) | Statement::ClassDeclaration(_)))
}
