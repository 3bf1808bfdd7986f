//! A list that is not sorted, or is sorted by the wrong items.

use std::collections::BTreeSet;

use super::Editor;
use super::Kind::{Insertion, TwinName};
use crate::source::{Call, Form, Node, Splice, Syntax, Variable};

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
        let is_whole =
            |value: Node| value.as_call().is_some() || value.kind() == "list_comprehension";
        let is_given = variable.value.is_some_and(is_whole);
        let is_a_queue = variable.declared_type().is_some_and(|it| it.text().contains("ueue"));
        let sorts_it = |call: Call| call.name.contains("sort") && call.node.mentions(name);
        let fields = self.fields_of_items(taker, name);
        let is_filled = self.push_onto(name).is_some() || is_given || !fields.is_empty();
        if is_a_queue || self.code.calls().any(sorts_it) || !is_filled {
            return;
        }
        let mut sorts = match self.code.syntax {
            Syntax::C => vec![format!("sort({name}.begin(), {name}.end())")],
            Syntax::Java => {
                let orders = ["null".to_owned(), javas_order("[0]"), javas_order("[1]")];
                orders.map(|order| self.javas_sort(variable, &order)).into()
            }
            Syntax::JavaScript => vec![format!("{name}.sort({})", comparator(&[0, 1, 2]))],
            _ => vec![format!("{name}.sort()"), format!("{name}.sort({})", key(&[1]))],
        };
        sorts.extend(fields.into_iter().map(|field| self.sort_by_a_field(variable, field)));
        for sort in sorts {
            self.add(Insertion, [taker.statement().put_before(&self.code.terminated(&sort))]);
        }
    }

    /// The fields that a loop reads of the list's items.
    fn fields_of_items(&self, taker: Node<'a>, list: &str) -> BTreeSet<&'a str> {
        let is_an_item = |owner: Node<'a>| {
            let is_the_loops = matches!(taker.form(), Form::ForEach { target, .. } if target.text() == owner.text());
            let value = self.variables.of(owner).and_then(|variable| variable.value);
            is_the_loops
                || list_of_the_item(value.unwrap_or(owner)).is_some_and(|it| it.text() == list)
        };
        let field = |node: Node<'a>| match node.form() {
            Form::Field { base, name } if is_an_item(base) => Some(name.text()),
            _ => None,
        };
        taker.loop_body().into_iter().flat_map(Node::descendants).filter_map(field).collect()
    }

    fn javas_sort(&self, list: Variable<'a>, order: &str) -> String {
        let name = list.text();
        let is_an_array = list.declared_type().is_some_and(|it| it.text().ends_with(']'));
        if is_an_array {
            format!("Arrays.sort({name}, {order})")
        } else {
            format!("{name}.sort({order})")
        }
    }

    fn sort_by_a_field(&self, variable: Variable<'a>, field: &str) -> String {
        let list = variable.text();
        match self.code.syntax {
            Syntax::C => {
                let order = format!("[](auto &p, auto &q) {{ return p.{field} < q.{field}; }}");
                format!("sort({list}.begin(), {list}.end(), {order})")
            }
            Syntax::Java => self.javas_sort(variable, &javas_order(&format!(".{field}"))),
            Syntax::JavaScript => format!("{list}.sort((p, q) => p.{field} - q.{field})"),
            _ => format!("{list}.sort(key=lambda t: t.{field})"),
        }
    }

    fn other_keys(&mut self, call: &Call<'a>) {
        let lists = usize::from(call.name != "sort");
        let is_the_order = |argument: &&Node| {
            let keyword = argument.field("name").map(Node::text);
            keyword == Some("key") || argument.as_function().is_some()
        };
        for items in KEYS {
            let order = match self.code.syntax {
                Syntax::Python => key(items),
                Syntax::JavaScript if call.name == "sort" => comparator(items),
                _ => return,
            };
            match call.arguments.iter().find(is_the_order) {
                Some(old) => self.replace(TwinName, *old, order),
                None if call.arguments.len() == lists => {
                    let comma = if lists == 0 { "" } else { ", " };
                    let bracket = call.node.bytes().end - ")".len();
                    self.add(TwinName, [Splice::insert(bracket, format!("{comma}{order}"))]);
                }
                None => {}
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

/// Java's, by an item or a field. A lambda's parameter may not share a local's name, as `p` might.
fn javas_order(key: &str) -> String {
    format!("(o1, o2) -> Long.compare(o1{key}, o2{key})")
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
        Form::Loop { test, body } => {
            let owner = |node| {
                if let Form::Field { base, .. } = Node::form(node) { Some(base) } else { None }
            };
            let by_its_items = || body.descendants().filter_map(owner).find_map(list_of_the_item);
            test.and_then(measured_in).or_else(by_its_items)
        }
        _ => None,
    }
}

/// The list of `list[i]` or `list.get(i)`.
fn list_of_the_item(item: Node) -> Option<Node> {
    match item.form() {
        Form::Index { base, .. } => Some(base),
        Form::Call(call) if call.name == "get" => call.receiver,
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
