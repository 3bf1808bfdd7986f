//! More room: a longer array, or a larger infinity.

use super::Kind::{Comparison, LargerInfinity, LongerArray, OffByOne};
use super::cells::copied_by;
use super::{Editor, counting_loop_of, is_written};
use crate::source::{COMPARISONS, Form, Node, Splice, Variable};

/// Larger than any distance, and twice it still fits 32 bits.
pub(super) const INFINITY: i64 = 1_000_000_000;

/// A player's letter is the index of an array of this length.
const LETTERS: usize = 26;

impl<'a> Editor<'a> {
    /// The length of an array, or the end of a loop over the players.
    pub(super) fn lengths(&mut self, node: Node<'a>) {
        if is_a_length(node) && !is_the_length_of_a_full_array(node) {
            for length in self.lengths_for(node) {
                self.replace(LongerArray, node, length.to_string());
            }
        }
        if !matches!(node.form(), Form::Name) {
            return;
        }
        if is_a_length(node) {
            self.replace(OffByOne, node, format!("({} + 1)", node.text()));
        }
        if is_a_length(node) || ends_a_count(node) {
            // This fault shows on tiny maps too, where a `LongerArray` is not tried.
            self.replace(Comparison, node, LETTERS.to_string());
        }
    }

    /// A length that only just passes is luck, so these are the lengths that the bounds call for.
    fn lengths_for(&self, old: Node) -> Vec<i64> {
        let side = *self.problem.sides.end() as i64;
        let (text, bytes) = (self.code.text, old.bytes());
        let is_of_a_table =
            text[..bytes.start].ends_with("][") || text[bytes.end..].starts_with("][");
        let mut lengths = vec![side + 2];
        if !(is_a_length(old) && is_of_a_table) {
            lengths.push(side * side + 2);
        }
        lengths.retain(|&length| Some(length) > old.as_integer());
        lengths
    }

    /// A constant that may be a length or an infinity.
    pub(super) fn bound(&mut self, node: Node, value: i64) {
        let side = *self.problem.sides.end() as i64;
        let is_a_length = is_a_length(node);
        for length in self.lengths_for(node) {
            self.add(LongerArray, self.everywhere(node, length));
            self.replace(LongerArray, node, length.to_string());
        }
        // A product with an infinity would pass only by overflowing luckily.
        let is_a_factor = node.parent().is_some_and(|it| it.operands_of(&["*"]).is_some());
        if !is_a_length && !is_a_factor && value < INFINITY / 2 {
            // An infinity that is large already fails only on a large map, as a short array does.
            let kind = if value < side * side { LargerInfinity } else { LongerArray };
            for infinity in self.infinities().into_iter().filter(|&infinity| infinity > value) {
                self.add(kind, self.everywhere(node, infinity));
                self.replace(kind, node, infinity.to_string());
            }
        }
        if value <= side * side {
            let kind = if is_a_length { LongerArray } else { OffByOne };
            self.replace(kind, node, (value + 1).to_string());
            self.replace(kind, node, (value - 1).to_string());
        }
    }

    /// An infinity such as `2 * n`, which follows from too little.
    pub(super) fn worked_out_infinities(&mut self) {
        let bests = self.variables.all().filter(|&variable| self.is_a_best_so_far(variable));
        let firsts: Vec<Node> = bests.flat_map(|best| self.starting_values_of(best)).collect();
        for first in firsts.into_iter().filter(|first| first.as_integer().is_none()) {
            for infinity in self.infinities() {
                self.replace(LargerInfinity, first, infinity.to_string());
            }
        }
    }

    /// What it is given whatever any test says. For a named constant, also what that stands for.
    fn starting_values_of(&self, variable: Variable<'a>) -> Vec<Node<'a>> {
        let assigned = |mention: Node<'a>| {
            let [target, value] = copied_by(mention.parent()?)?;
            let is_tested = mention.ancestors().any(|it| matches!(it.form(), Form::If { .. }));
            (target == mention && !is_tested && !value.mentions(variable.text())).then_some(value)
        };
        let mut values = Vec::from_iter(variable.value);
        values.extend(self.mentions_of(variable).into_iter().filter_map(assigned));
        values.retain(|value| !value.descendants().any(Node::reads_input));
        let constants = values.iter().filter(|&&value| self.is_constant(value));
        let meanings = Vec::from_iter(constants.filter_map(|&it| self.variables.of(it)?.value));
        [meanings, values].concat()
    }

    /// A field that is declared without a value begins as 0, which a search may not replace.
    pub(super) fn never_for_a_field(&mut self, declaration: Node<'a>) {
        let is_of_numbers = declaration.field("type").is_some_and(|it| it.text() == "int");
        let is_shared = declaration.text().contains("static");
        if declaration.kind() != "field_declaration" || !is_of_numbers || is_shared {
            return;
        }
        for field in declaration.fields("declarator") {
            if !field.text().contains(['=', '[', '(']) {
                self.add(Comparison, [field.append(format!(" = {INFINITY}"))]);
            }
        }
    }

    /// Whether it is given a value that it has been compared with, or that of a `min`.
    fn is_a_best_so_far(&self, variable: Variable<'a>) -> bool {
        let mentions = self.mentions_of(variable);
        let is_compared = |mention: &Node| {
            let is_in_a_min =
                mention.ancestors().take(2).filter_map(Node::as_call).any(|it| it.name == "min");
            is_in_a_min || mention.parent().is_some_and(|it| it.operands_of(&COMPARISONS).is_some())
        };
        mentions.iter().any(is_compared)
            && mentions.iter().any(|&mention| mention != variable.name && is_written(mention))
    }

    /// The second is for a best distance that has to stay below the mark for "no way there".
    fn infinities(&self) -> [i64; 2] {
        let side = *self.problem.sides.end() as i64;
        [INFINITY, side * side]
    }

    /// `new` in the place of each number that is written as `old` is.
    fn everywhere(&self, old: Node, new: i64) -> Vec<Splice> {
        let is_the_same = |node: &Node| node.kind() == old.kind() && node.text() == old.text();
        old.code().nodes().filter(is_the_same).map(|node| node.replace(new.to_string())).collect()
    }
}

/// As in `int a[n]`, `new int[n]`, `[0] * n` or `Array(n)`.
pub(super) fn is_a_length(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.form() {
        Form::Binary { left, right, .. } => right == node && left.kind() == "list",
        _ if parent.kind() == "arguments" => parent
            .parent()
            .is_some_and(|call| call.text().trim_start_matches("new ").starts_with("Array(")),
        _ => parent.kind() == "dimensions_expr" || parent.field("size") == Some(node),
    }
}

/// As in `for (…; i < n; …)` or `range(n)`.
pub(super) fn ends_a_count(node: Node) -> bool {
    let is_the_bound =
        |parent: Node| parent.operands_of(&["<"]).is_some_and(|[_, end]| end == node);
    let mut calls = node.ancestors().take(2).filter_map(Node::as_call);
    counting_loop_of(node).is_some() && node.parent().is_some_and(is_the_bound)
        || calls.any(|call| call.name == "range" && call.arguments.last() == Some(&node))
}

pub(super) fn is_the_length_of_a_full_array(node: Node) -> bool {
    let declaration = node.ancestors().find(|outer| outer.kind() != "array_declarator");
    let value = declaration.filter(|_| is_a_length(node)).and_then(|it| it.field("value"));
    value.is_some_and(|items| {
        items.kind() == "initializer_list"
            && node.as_integer() == Some(items.children().len() as i64)
    })
}
