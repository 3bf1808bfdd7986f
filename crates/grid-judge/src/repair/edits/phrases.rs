//! How each language writes the tests that edits put in.

use super::Editor;
use crate::source::{Form, Node, Syntax};

impl Editor<'_> {
    pub(super) fn is_python(&self) -> bool {
        self.code.syntax == Syntax::Python
    }

    pub(super) fn not(&self, test: &str) -> String {
        if self.is_python() { format!("not {test}") } else { format!("!{test}") }
    }

    pub(super) fn equal(&self, one: Node, other: Node) -> String {
        let equals = if self.code.syntax == Syntax::JavaScript { "===" } else { "==" };
        format!("{} {equals} {}", one.text(), other.text())
    }

    /// The test that holds if these two do.
    pub(super) fn both(&self, first: &str, second: &str) -> String {
        let and = if self.is_python() { "and" } else { "&&" };
        format!("{first} {and} {second}")
    }

    pub(super) fn either(&self, first: &str, second: &str) -> String {
        let or = if self.is_python() { "or" } else { "||" };
        format!("{first} {or} {second}")
    }

    /// `test` or `other`, with the brackets that this needs where `test` stands.
    pub(super) fn either_in_place_of(&self, test: Node, other: &str) -> String {
        let either = self.either(test.text(), other);
        let is_a_conjunct =
            test.parent().is_some_and(|it| it.operands_of(&["&&", "and"]).is_some());
        let is_negated = test.parent().is_some_and(|it| matches!(it.form(), Form::Unary { .. }));
        if is_a_conjunct || is_negated { format!("({either})") } else { either }
    }

    pub(super) fn guard(&self, test: &str, statement: &str) -> String {
        if self.is_python() {
            format!("if {test}: {statement}")
        } else {
            self.code.terminated(&format!("if ({test}) {statement}"))
        }
    }

    pub(super) fn has_items(&self, container: Node) -> String {
        let name = container.text();
        match self.code.syntax {
            Syntax::C => format!("!{name}.empty()"),
            Syntax::Java => format!("!{name}.isEmpty()"),
            Syntax::JavaScript => format!("{name}.length > 0"),
            _ => name.to_owned(),
        }
    }

    pub(super) fn is_empty(&self, container: Node) -> String {
        let name = container.text();
        match self.code.syntax {
            Syntax::C => format!("{name}.empty()"),
            Syntax::Java => format!("{name}.isEmpty()"),
            Syntax::JavaScript => format!("{name}.length === 0"),
            _ => format!("not {name}"),
        }
    }
}

/// A test, with the brackets that it needs beside an `and`.
pub(super) fn as_a_conjunct(test: Node) -> String {
    let needs_brackets = test.operands_of(&["||", "or"]).is_some();
    if needs_brackets { format!("({})", test.text()) } else { test.text().to_owned() }
}
