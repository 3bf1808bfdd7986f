//! Goes through a source and finds its sites.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::site::Action::*;
use super::site::Placing::{self, After, Around, Constant, FirstIn};
use super::site::{Piece, Site};
use super::{conditions, input};
use crate::source::{Call, Code, Form, Node, Syntax};

/// Calls that only put their arguments together.
const MAKERS: [&str; 7] = ["asList", "make_pair", "make_tuple", "of", "pair", "pii", "tie"];

/// A probe in one of these would not compile, as they need constants.
const CONSTANT_PLACES: [&str; 6] = [
    "annotation",
    "array_declarator",
    "enumerator",
    "static_assert_declaration",
    "switch_label",
    "template_argument_list",
];

/// All sites, each before those inside it. Indices are looked at only on `crash_line`.
pub(crate) fn sites<'a>(code: &'a Code, crash_line: Option<usize>) -> Vec<Site<'a>> {
    if code.is_too_long() {
        return Vec::new();
    }
    let functions: Vec<&str> = code.functions().filter_map(|function| function.name).collect();
    let mut sites = Vec::new();
    for node in code.nodes().filter(|node| is_well_formed(*node)) {
        sites.extend(declaration(node));
        if !may_be_wrapped(node) {
            continue;
        }
        sites.extend(conditions::test(node));
        sites.extend(input::read(node, &functions));
        for target in input::targets(node) {
            sites.extend(write_after(node, target, None));
        }
        sites.extend(writes(node));
        sites.extend(handover(node, &functions));
        sites.extend(product(node));
        if Some(node.line()) == crash_line {
            sites.extend(access(node));
        }
    }
    sites.retain(|site| !site.parts.is_empty());
    sites
}

/// The numbers in a source that may join a row and a column, as in `row * 100 + col`.
pub(crate) fn strides(code: &Code) -> BTreeSet<i64> {
    const USUAL: RangeInclusive<i64> = 10..=100_000;
    let numbers = code.nodes().filter(|node| matches!(node.form(), Form::Number));
    numbers.flat_map(|node| node.text().parse()).filter(|number| USUAL.contains(number)).collect()
}

/// A loop's body may have an error that does no harm to its head.
fn is_well_formed(node: Node) -> bool {
    let is_sound = !node.has_error() || matches!(node.form(), Form::ForEach { .. });
    is_sound && node.parent().is_some_and(|parent| parent.kind() != "ERROR")
}

fn may_be_wrapped(node: Node) -> bool {
    if node.ancestors().any(|around| CONSTANT_PLACES.contains(&around.kind())) {
        return false;
    }
    if !node.syntax().needs_semicolons() {
        return true;
    }
    let statement = node.statement();
    let is_constant = |declaration: Node, words: &[&str]| {
        declaration.children().iter().any(|child| words.contains(&child.text()))
    };
    node.function().is_some_and(|function| !is_constant(function.node, &["constexpr"]))
        && !is_constant(statement, &["const", "constexpr", "static"])
        && !statement.kind().starts_with("preproc")
}

fn declaration(node: Node) -> Vec<Site> {
    let Form::Declare { target, value: Some(value) } = node.form() else { return Vec::new() };
    let site = |placing, probed| {
        let site = Site { source: Some(value), ..Site::new(Write, node, target.text()) };
        vec![site.with(Piece::Value, placing, [probed])]
    };
    let Some(statement) = node.parent() else { return Vec::new() };
    let is_global = node.function().is_none() && node.syntax().needs_semicolons();
    if is_global || statement.kind() == "field_declaration" {
        value.text().parse().map_or(Vec::new(), |number| site(Constant(number), value))
    } else if statement.parent().is_some_and(|parent| matches!(parent.form(), Form::Block)) {
        let is_an_array = node.child(0).is_some_and(|it| it.kind() == "array_declarator");
        if is_an_array { Vec::new() } else { writes_after(node, target, value) }
    } else if is_passed_on(value) && matches!(target.form(), Form::Name) {
        site(Around, value)
    } else {
        Vec::new()
    }
}

fn writes(node: Node) -> Vec<Site> {
    match node.form() {
        Form::Assign { target, operator, value } if operator.text() == "=" => {
            let is_a_pattern = members(target).is_some();
            if node.syntax() != Syntax::Python && !is_a_pattern {
                Vec::from_iter(write_in_place(node, target, Some(value)))
            } else if stands_alone(node) {
                writes_after(node, target, value)
            } else {
                Vec::new()
            }
        }
        Form::Assign { target, value, .. } => {
            let site = match node.syntax() {
                Syntax::Python => write_after(node, target, Some(value)),
                _ => write_in_place(node, target, Some(value)),
            };
            let amount = Some(value).filter(|value| is_passed_on(*value));
            let update = |site| Site { action: Update, ..site }.with(Piece::Amount, Around, amount);
            Vec::from_iter(site.map(update))
        }
        Form::Step { target, .. } => {
            let site = write_in_place(node, target, None);
            Vec::from_iter(site.map(|site| Site { action: Update, ..site }))
        }
        Form::ForEach { target, items, body } => {
            let names = leaves(target).into_iter().filter(|it| matches!(it.form(), Form::Name));
            let site =
                |name| Site { source: Some(items), ..Site::new(Write, target, Node::text(name)) };
            names.map(|name| site(name).with(Piece::Value, FirstIn(body), [name])).collect()
        }
        _ => Vec::new(),
    }
}

/// Outside Python an assignment is an expression, whose value is what it wrote.
fn write_in_place<'a>(
    node: Node<'a>,
    target: Node<'a>,
    source: Option<Node<'a>>,
) -> Option<Site<'a>> {
    write(node, target, source, Around)
}

fn write_after<'a>(node: Node<'a>, target: Node<'a>, source: Option<Node<'a>>) -> Option<Site<'a>> {
    write(node, target, source, After).filter(|_| target.is_pure())
}

fn write<'a>(
    node: Node<'a>,
    target: Node<'a>,
    source: Option<Node<'a>>,
    placing: Placing<'a>,
) -> Option<Site<'a>> {
    let place = target.as_place()?;
    let probed = if matches!(placing, Around) { node } else { target };
    // In `players[i].dps`, the rest of that player tells whose dps it is.
    let is_an_item = |owner: &Node| matches!(owner.form(), Form::Index { .. } | Form::Call(_));
    let owner =
        place.owner.filter(|owner| is_an_item(owner) && owner.is_pure() && stands_alone(node));
    let site = Site { source, ..Site::new(Write, node, place.name) }
        .with(Piece::Index, Around, indices(target))
        .with(Piece::Value, placing, [probed])
        .with(Piece::Owner, After, owner);
    Some(site)
}

/// One site for each target, as in `r, c = cell` or `size, eaten = size + 1, 0`.
fn writes_after<'a>(node: Node<'a>, target: Node<'a>, value: Node<'a>) -> Vec<Site<'a>> {
    let Some(targets) = members(target) else {
        return Vec::from_iter(write_after(node, target.bare(), Some(value)));
    };
    let values = members(value).filter(|values| values.len() == targets.len());
    let values = values.unwrap_or_else(|| vec![value; targets.len()]);
    let pairs = targets.into_iter().zip(values);
    pairs.flat_map(|(target, value)| writes_after(node, target, value)).collect()
}

/// A push, a call, a return or a print: each hands some values over.
fn handover<'a>(node: Node<'a>, functions: &[&str]) -> Option<Site<'a>> {
    let (site, values) = match (node.form(), node.printed()) {
        (Form::Call(call), _) if call.as_push().is_some() => {
            let push = call.as_push()?;
            (Site::new(Push, node, push.container.as_place()?.name), push.items)
        }
        (Form::Call(call), _) if functions.contains(&call.name) => {
            (Site::new(Call, node, call.name), call.arguments)
        }
        (_, Some(values)) => (Site::new(Print, node, ""), values),
        (Form::Return(Some(value)), _) if returns_a_value(node) => {
            (Site::new(Return, node, node.function()?.name.unwrap_or_default()), vec![value])
        }
        _ => return None,
    };
    let values = values.into_iter().flat_map(leaves).filter(|leaf| is_passed_on(*leaf));
    Some(site.with(Piece::Value, Around, values))
}

/// C++ may return what a `void` function gives, or 0 for a pointer.
fn returns_a_value(node: Node) -> bool {
    let Some(function) = node.function().filter(|_| node.syntax() == Syntax::C) else {
        return true;
    };
    let is_void = function.node.field("type").is_some_and(|it| it.text() == "void");
    let declarator = function.node.field("declarator");
    !is_void && declarator.is_none_or(|it| it.kind() != "pointer_declarator")
}

fn product(node: Node) -> Option<Site> {
    let Form::Binary { left, operator, right } = node.form() else { return None };
    let may_overflow = operator.text() == "*" && node.syntax().needs_semicolons();
    if !may_overflow || left.is_literal() || right.is_literal() {
        return None;
    }
    let site = Site::new(Product, node, "").with(Piece::Outcome, Around, [node]);
    Some(site.with(Piece::Operand, Around, [left, right]))
}

/// Java and the sanitizers tell a stray index by themselves.
fn access(node: Node) -> Option<Site> {
    let Form::Index { base, indices } = node.form() else { return None };
    if node.syntax().needs_semicolons() || indices.len() != 1 || !is_passed_on(indices[0]) {
        return None;
    }
    Some(Site::new(Access, node, "").with(Piece::Owner, Around, [base]).with(
        Piece::Operand,
        Around,
        indices,
    ))
}

/// Those of `a[r][c]`, and of `a[r][c].far` too.
pub(super) fn indices(node: Node) -> Vec<Node> {
    let Some(place) = node.as_place() else { return Vec::new() };
    let mut all = place.owner.map(indices).unwrap_or_default();
    all.extend(place.indices.into_iter().flat_map(leaves).filter(|index| is_passed_on(*index)));
    all
}

/// What a tuple, a list or a new object is made of, if this is one.
fn members(node: Node) -> Option<Vec<Node>> {
    let makes =
        |call: &Call| MAKERS.contains(&call.name) || call.name.starts_with(char::is_uppercase);
    match node.bare().form() {
        Form::Group(members) | Form::New { arguments: members, .. } => Some(members),
        Form::Call(call) if makes(&call) && call.name != "Number" => Some(call.arguments),
        _ => None,
    }
}

fn leaves(node: Node) -> Vec<Node> {
    match members(node) {
        Some(members) => members.into_iter().flat_map(leaves).collect(),
        None if matches!(node.kind(), "cast_expression") => vec![node],
        None => vec![node.bare()],
    }
}

/// Whether a probe around it would leave its meaning alone.
pub(super) fn is_passed_on(node: Node) -> bool {
    const NO_VALUES: [&str; 10] = [
        "argument_list",
        "array_initializer",
        "dictionary_splat",
        "generator_expression",
        "initializer_list",
        "list_splat",
        "method_definition",
        "method_reference",
        "slice",
        "spread_element",
    ];
    let is_a_manipulator = ["endl", "flush"].contains(&node.text().trim_start_matches("std::"));
    !matches!(node.bare().form(), Form::Null | Form::Function(_))
        && !NO_VALUES.contains(&node.kind())
        && !is_a_manipulator
}

/// Whether nothing uses its value, so that probes can follow it.
pub(super) fn stands_alone(node: Node) -> bool {
    let passes_through = |around: &Node| {
        matches!(around.form(), Form::Assign { .. }) || around.kind() == "comma_expression"
    };
    let user = node.ancestors().find(|around| !passes_through(around));
    user.is_some_and(|user| matches!(user.form(), Form::Statement(_)))
}
