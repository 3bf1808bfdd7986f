//! A list that is not sorted, or is sorted by the wrong items.

use std::collections::BTreeSet;

use super::Editor;
use super::Kind::{Insertion, TwinName};
use crate::source::{Call, Form, Node, Splice, Syntax};

/// By which items of a row, a column and a distance; or of a player and an arrival.
#[rustfmt::skip]
const KEYS: [&[usize]; 9] = [
    &[1], &[2], &[0],
    &[2, 0, 1], &[0, 1, 2], &[2, 1, 0], &[0, 2, 1], &[1, 0], &[0, 1],
];

impl<'a> Editor<'a> {
    pub(super) fn orders(&mut self, node: Node<'a>) {
        if let Some(list) = list_taken_in_order_by(node) {
            self.sort_before(node, list);
        }
        if let Some(call) = node.as_call().filter(|it| ["sort", "sorted", "min"].contains(&it.name))
        {
            self.other_keys(&call);
        }
    }

    fn sort_before(&mut self, taker: Node<'a>, list: Node<'a>) {
        let Some(variable) = self.variables.of(list) else { return };
        let name = list.text();
        let is_given = variable.value.is_some_and(|value| value.as_call().is_some());
        let is_a_queue = variable.declared_type().is_some_and(|it| it.text().contains("ueue"));
        let sorts_it = |call: Call| {
            call.name.contains("sort") && call.node.descendants().any(|it| it.text() == name)
        };
        let fields = self.fields_of_items(taker);
        let is_filled = self.push_onto(name).is_some() || is_given || !fields.is_empty();
        if is_a_queue || self.code.calls().any(sorts_it) || !is_filled {
            return;
        }
        let mut sorts = match self.code.syntax {
            Syntax::C => vec![format!("sort({name}.begin(), {name}.end())")],
            Syntax::Java => ["null", "(p, q) -> p[0] - q[0]", "(p, q) -> p[1] - q[1]"]
                .map(|order| format!("{name}.sort({order})"))
                .into(),
            Syntax::JavaScript => vec![format!("{name}.sort({})", comparator(&[0, 1, 2]))],
            _ => vec![format!("{name}.sort()"), format!("{name}.sort({})", key(&[1]))],
        };
        sorts.extend(fields.into_iter().map(|field| self.sort_by_a_field(name, field)));
        for sort in sorts {
            self.add(Insertion, [taker.statement().put_before(&self.code.terminated(&sort))]);
        }
    }

    /// The fields that a loop reads of its items.
    fn fields_of_items(&self, taker: Node<'a>) -> BTreeSet<&'a str> {
        let Form::ForEach { target, body, .. } = taker.form() else { return BTreeSet::new() };
        let field = |node: Node<'a>| match node.form() {
            Form::Field { base, name } if base.text() == target.text() => Some(name.text()),
            _ => None,
        };
        body.descendants().filter_map(field).collect()
    }

    fn sort_by_a_field(&self, list: &str, field: &str) -> String {
        match self.code.syntax {
            Syntax::C => {
                let order = format!("[](auto &p, auto &q) {{ return p.{field} < q.{field}; }}");
                format!("sort({list}.begin(), {list}.end(), {order})")
            }
            Syntax::Java => format!("{list}.sort((p, q) -> p.{field} - q.{field})"),
            Syntax::JavaScript => format!("{list}.sort((p, q) => p.{field} - q.{field})"),
            _ => format!("{list}.sort(key=lambda t: t.{field})"),
        }
    }

    fn other_keys(&mut self, call: &Call<'a>) {
        let lists = usize::from(call.name != "sort");
        for items in KEYS {
            let order = match self.code.syntax {
                Syntax::Python => key(items),
                Syntax::JavaScript if call.name == "sort" => comparator(items),
                _ => return,
            };
            match &call.arguments[..] {
                [.., old] if old.descendants().any(|it| it.as_function().is_some()) => {
                    self.replace(TwinName, *old, order);
                }
                plain if plain.len() == lists => {
                    let comma = if plain.is_empty() { "" } else { ", " };
                    let bracket = call.node.bytes().end - ")".len();
                    self.add(TwinName, [Splice::insert(bracket, format!("{comma}{order}"))]);
                }
                _ => {}
            }
        }
    }
}

/// Python's way to sort by these items.
fn key(items: &[usize]) -> String {
    let parts: Vec<String> = items.iter().map(|item| format!("t[{item}]")).collect();
    match &parts[..] {
        [only] => format!("key=lambda t: {only}"),
        _ => format!("key=lambda t: ({})", parts.join(", ")),
    }
}

/// JavaScript's.
fn comparator(items: &[usize]) -> String {
    let parts: Vec<String> = items.iter().map(|item| format!("a[{item}] - b[{item}]")).collect();
    format!("(a, b) => {}", parts.join(" || "))
}

/// The list of `list[0]`, `list.get(0)`, `list.front()`, `return list` or a loop through it.
fn list_taken_in_order_by(node: Node) -> Option<Node> {
    let is_zero = |items: &[Node]| matches!(items, [only] if only.as_integer() == Some(0));
    match node.form() {
        Form::Index { base, indices } if is_zero(&indices) => Some(base),
        Form::Call(call) if call.name == "front" || is_zero(&call.arguments) => call.receiver,
        Form::Return(value) => value,
        Form::ForEach { items, .. } => measured_in(items).or(Some(items)),
        Form::Loop { test, .. } if node.kind() == "for_statement" => measured_in(test?),
        _ => None,
    }
}

/// The list of `len(list)`, `list.size()` or `list.length`.
fn measured_in(code: Node) -> Option<Node> {
    code.descendants().find_map(|node| match node.form() {
        Form::Call(call) if call.name == "len" => call.arguments.first().copied(),
        Form::Call(call) if call.name == "size" => call.receiver,
        Form::Field { base, name } if name.text() == "length" => Some(base),
        _ => None,
    })
}
