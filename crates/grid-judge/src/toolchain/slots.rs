//! The places in a C or C++ source that can hold several versions, of which a run picks one.

use std::ops::Range;

use crate::source::{Code, Form, Node, Syntax};

pub(super) struct Slot {
    pub(super) bytes: Range<usize>,
    pub(super) shape: Shape,
}

/// What may stand in a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// The first value of a number.
    Value,
    /// One statement, as the body of an `if`.
    Statement,
    /// Any number of statements, as in a block.
    Statements,
}

/// The shortest first. C works out a global's value while it compiles, and C++ when it runs.
pub(super) fn all(code: &Code, is_cpp: bool) -> Vec<Slot> {
    let mut slots = Vec::new();
    for node in code.nodes() {
        let is_in_a_function = node.function().is_some();
        if is_in_a_function && can_be_repeated(node) {
            slots.push(slot_of(node));
        }
        if is_in_a_function || is_cpp {
            let values = first_values(node).into_iter();
            slots.extend(values.map(|value| Slot { bytes: value.bytes(), shape: Shape::Value }));
        }
    }
    slots.sort_by_key(|slot| slot.bytes.len());
    slots
}

impl Slot {
    /// What `copy` has in this slot, if all the rest of it is as in `base`.
    pub(super) fn filling_in<'a>(&self, base: &str, copy: &'a str) -> Option<&'a str> {
        let rest = copy.strip_prefix(&base[..self.bytes.start])?;
        let filling = rest.strip_suffix(&base[self.bytes.end..])?;
        self.takes(filling).then_some(filling)
    }

    fn takes(&self, filling: &str) -> bool {
        let semicolon = if self.shape == Shape::Value { ";" } else { "" };
        let text = format!("void f() {{ {filling}\n{semicolon} }}");
        let code = Code::new(&text, Syntax::C);
        let Some(function) = code.functions().next() else { return false };
        if code.root().is_some_and(Node::has_error) || function.node.text() != text {
            return false;
        }
        let statements = function.body.statements();
        match (self.shape, &statements[..]) {
            (Shape::Value, [only]) => only.expression().kind() != "comma_expression",
            (Shape::Statement, [_]) | (Shape::Statements, _) => {
                statements.into_iter().all(can_be_repeated)
            }
            _ => false,
        }
    }
}

/// A declaration would be lost in the braces of a branch, and a label may stand only once.
fn can_be_repeated(node: Node) -> bool {
    let is_a_label = |inner: Node| match inner.kind() {
        "labeled_statement" => true,
        "case_statement" => {
            let switch = inner.ancestors().find(|outer| outer.kind() == "switch_statement");
            !switch.is_some_and(|switch| node.contains(switch))
        }
        _ => false,
    };
    let is_a_statement = node.kind().ends_with("_statement") || node.kind() == "for_range_loop";
    is_a_statement && node.kind() != "init_statement" && !node.descendants().any(is_a_label)
}

/// In a block it reaches up to the next statement, so that it takes in a line that is put between.
fn slot_of(statement: Node) -> Slot {
    let Some(block) = statement.parent().filter(|_| statement.is_in_a_block()) else {
        return Slot { bytes: statement.bytes(), shape: Shape::Statement };
    };
    let end = match statement.next_statement() {
        Some(next) => next.bytes().start,
        None => block.bytes().end - "}".len(),
    };
    let bytes = statement.bytes().start..end.max(statement.bytes().end);
    Slot { bytes, shape: Shape::Statements }
}

/// The value of a declared number, or the items of a table. A constant may be an array's length.
fn first_values(node: Node) -> Vec<Node> {
    let Form::Declare { value: Some(value), .. } = node.form() else { return Vec::new() };
    let Some(declaration) = node.parent() else { return Vec::new() };
    let is_of_numbers = declaration
        .field("type")
        .is_some_and(|written| matches!(written.kind(), "primitive_type" | "sized_type_specifier"));
    let is_constant = declaration.children().iter().any(|part| part.kind() == "type_qualifier");
    match node.field("declarator").map(Node::kind) {
        Some("identifier") if is_of_numbers && !is_constant && is_an_expression(value) => {
            vec![value]
        }
        Some("array_declarator") if is_of_numbers => {
            let is_an_item = |item: &Node| {
                item.as_integer().is_some() && item.parent().is_some_and(|it| !is_an_expression(it))
            };
            value.descendants().filter(is_an_item).collect()
        }
        _ => Vec::new(),
    }
}

fn is_an_expression(value: Node) -> bool {
    !matches!(value.kind(), "initializer_list" | "argument_list")
}

#[cfg(test)]
mod tests {
    use super::*;

    const BASE: &str = "const int N = 9; int d[] = {0, -1};\n\
                        int main() { int a = 1; if (a) b(); else c();\n e(); }";

    #[test]
    fn only_the_smallest_part_that_differs_is_repeated() {
        for (old, new, expected) in [
            ("-1", "1", Some("1")),
            ("a = 1", "a = 1 + N", Some("1 + N")),
            ("b();", "b(2);", Some("b(2);")),
            ("b(); else", "b(); if (a)", Some("if (a) b(); if (a) c();\n ")),
            ("e(); ", "e(); f(); ", Some("e(); f(); ")),
            ("e(); ", "", Some("")),
            ("e();", "int e;", Some("{ int a = 1; if (a) b(); else c();\n int e; }")),
            ("9", "10", None),
        ] {
            let copy = BASE.replace(old, new);
            let slots = all(&Code::new(BASE, Syntax::C), true);
            assert_eq!(slots.iter().find_map(|slot| slot.filling_in(BASE, &copy)), expected);
        }
    }
}
