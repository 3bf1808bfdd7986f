//! A search that marks its cells, and does not look at the marks before it enters one.

use super::Editor;
use super::Kind::Idiom;
use super::cells::copied_by;
use super::conditions::{Position, Requirement, only_skips};
use crate::source::{Form, Node, Syntax};

/// What a table of numbers has for a cell that is not reached.
const BLANKS: [&str; 2] = ["0", "-1"];

/// The methods that put a key into a set or a dictionary.
const KEEPERS: [&str; 4] = ["add", "insert", "put", "set"];

impl<'a> Editor<'a> {
    pub(super) fn look_at_the_marks(&mut self, mark: Node<'a>) {
        let queues = |statement: Node| {
            let call = statement.expression().as_call();
            statement != mark && call.is_some_and(|call| call.is_named_as_a_push())
        };
        let Some(block) = mark.parent().filter(|_| mark.is_statement()) else { return };
        let Some((marks, requirements)) = self.is_unmarked(mark) else { return };
        let guards = guards_of(mark);
        let looks_at_them = |guard: &Node| match guard.form() {
            Form::If { test, .. } => test.mentions(marks),
            _ => false,
        };
        if !block.statements().into_iter().any(queues) || guards.iter().any(looks_at_them) {
            return;
        }
        if let Some(&nearest) = guards.first() {
            for requirement in requirements {
                self.require(Idiom, nearest, requirement, Position::Last);
            }
        }
    }

    /// The container in which this statement marks a cell, and the ways to say that it has not yet.
    fn is_unmarked(&self, mark: Node<'a>) -> Option<(&'a str, Vec<Requirement>)> {
        if let Some(call) = mark.expression().as_call() {
            let set = call.receiver.filter(|_| KEEPERS.contains(&call.name))?;
            let key = call.arguments.first()?;
            return Some((set.text(), vec![self.lacks(set, *key, call.name)]));
        }
        let [cell, value] = copied_by(mark)?;
        let table = cell.as_place().filter(|place| !place.indices.is_empty())?.name;
        let requirements = if let Some((dictionary, key)) = self.entry_of_a_dictionary(cell) {
            vec![self.lacks(dictionary, key, "put")]
        } else if matches!(value.form(), Form::Truth) {
            vec![Requirement { met: self.not(cell.text()), broken: cell.text().to_owned() }]
        } else {
            BLANKS.map(|blank| self.comparison(cell.text(), "==", blank)).into()
        };
        Some((table, requirements))
    }

    /// That a container, which is filled by `method`, does not have this key.
    fn lacks(&self, container: Node, key: Node, method: &str) -> Requirement {
        let (container, key) = (container.text(), key.text());
        let has = match (self.code.syntax, method) {
            (Syntax::Python, _) => return self.comparison(key, "not in", container),
            (Syntax::Java, "put") => "containsKey",
            (Syntax::JavaScript, _) => "has",
            (Syntax::C, _) => "count",
            _ => "contains",
        };
        let broken = format!("{container}.{has}({key})");
        Requirement { met: self.not(&broken), broken }
    }
}

/// The `if`s of its own round that may keep a statement from running, the nearest first.
fn guards_of(statement: Node) -> Vec<Node> {
    let is_in_the_round = |node: &Node| !node.is_a_loop() && node.as_function().is_none();
    let mut guards = Vec::new();
    for outer in [statement].into_iter().chain(statement.ancestors().take_while(is_in_the_round)) {
        if outer.kind() == "if_statement" {
            guards.push(outer);
        }
        let skips = Vec::from_iter(outer.earlier_statements().filter(|&it| only_skips(it)));
        guards.extend(skips.into_iter().rev());
    }
    guards
}
