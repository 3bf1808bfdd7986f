//! A rule for ties that is only half there.

use super::Editor;
use super::Kind::{Idiom, Insertion};
use super::is_written;
use super::operators::partner;
use crate::source::{Call, Form, Node, ORDERINGS};

/// What a comparator says for "before" and for "after".
const ANSWERS: [[&str; 2]; 3] = [["true", "false"], ["True", "False"], ["-1", "1"]];

/// A row, a column and a distance.
const ITEMS: [&str; 3] = ["0", "1", "2"];

impl<'a> Editor<'a> {
    pub(super) fn ties(&mut self, node: Node<'a>) {
        match node.form() {
            Form::If { test, body: Some(body) } => {
                self.only_in_a_tie(node, test, body);
                self.one_after_the_other(test.bare());
                self.then_by_the_column(test.bare());
                self.decide_both_ways(node, test.bare(), body);
            }
            Form::Return(Some(value)) if node.next_statement().is_none() => {
                self.go_on_in_a_tie(value)
            }
            Form::Function(function) if !matches!(function.body.form(), Form::Block) => {
                self.go_on_in_a_tie(function.body);
                self.end_the_key_in_the_column(function.body);
            }
            Form::Call(call) if call.name.starts_with("thenComparing") => {
                self.other_key_first(&call)
            }
            _ => {}
        }
    }

    /// Python's `key=lambda f: (f.far, f.row)`.
    fn end_the_key_in_the_column(&mut self, key: Node<'a>) {
        let Form::Group(items) = key.form() else { return };
        let Some(&row) = items.last() else { return };
        let column = self.on_the_other_axis(row);
        if !key.mentions(&column) {
            self.add(Idiom, [row.append(format!(", {column}"))]);
        }
    }

    /// Java's `.thenComparing(f -> f.col).thenComparing(f -> f.row)`.
    fn other_key_first(&mut self, later: &Call<'a>) {
        let key = |call: &Call<'a>| Some(call.arguments.first()?.as_function()?.body);
        let earlier = later.receiver.and_then(Node::as_call);
        if let Some((first, second)) = earlier.as_ref().and_then(key).zip(key(later)) {
            self.swap(Idiom, first, second);
        }
    }

    /// After `row < top`, `col < left` counts only if `row == top`.
    fn only_in_a_tie(&mut self, branch: Node<'a>, test: Node<'a>, body: Node<'a>) {
        let written = body.descendants().filter(|&node| is_written(node));
        let bests: Vec<&str> = written.filter_map(Node::as_place).map(|it| it.name).collect();
        let is_about_a_best = |comparison: &Node<'a>| {
            let is_of_variables = sides_of(*comparison).is_some();
            is_of_variables && comparison.descendants().any(|it| bests.contains(&it.text()))
        };
        // An `else if` lies inside its `if`, and a second `if` beside the first.
        let Some(around) = branch.ancestors().take(3).last() else { return };
        let all: Vec<Node> = around.descendants().filter(is_about_a_best).collect();
        for pair in all.windows(2).filter(|pair| test.contains(pair[1])) {
            let Some([one, other]) = sides_of(pair[0]) else { continue };
            let is_a_tie = self.equal(one, other);
            if test.text().contains(&is_a_tie) {
                continue;
            }
            let both = self.both(&is_a_tie, pair[1].text());
            let is_all_of_it = test.bare() == pair[1];
            self.replace(Idiom, pair[1], if is_all_of_it { both } else { format!("({both})") });
        }
    }

    /// `row <= top && col <= left` asks for both, where the column should only break a tie.
    fn one_after_the_other(&mut self, test: Node<'a>) {
        let Some([first, second]) = test.operands_of(&["&&", "and", "||", "or"]) else { return };
        let (Some([one, other]), Some(_)) = (sides_of(first), sides_of(second)) else { return };
        let Form::Binary { operator, .. } = first.form() else { return };
        let strictly = first.text_with(&[operator.replace(operator.text().trim_end_matches('='))]);
        self.replace(Idiom, test, self.or_in_a_tie(&strictly, [one, other], second.text()));
    }

    /// `row < top` alone leaves a tie within a row to chance.
    fn then_by_the_column(&mut self, test: Node<'a>) {
        let Some([one, other]) = sides_of(test) else { return };
        let is_of_an_axis = |side: Node| self.on_the_other_axis(side) != side.text();
        if is_of_an_axis(one) && is_of_an_axis(other) {
            let columns = self.on_the_other_axis(test);
            self.replace(Idiom, test, self.or_in_a_tie(test.text(), [one, other], &columns));
        }
    }

    /// After `if (a.row < b.row) return true;`, a larger row has to be refused too.
    fn decide_both_ways(&mut self, branch: Node<'a>, test: Node<'a>, body: Node<'a>) {
        let ([only], Some([one, other])) = (&body.statements()[..], sides_of(test)) else { return };
        let Form::Return(Some(answer)) = only.form() else { return };
        let Some(opposite) = partner(&ANSWERS, answer.text()) else { return };
        let turned =
            [one.replace(other.text()), other.replace(one.text()), answer.replace(opposite)];
        if branch.is_in_a_block() && branch.field("alternative").is_none() {
            self.add(Idiom, [branch.put_after(&branch.text_with(&turned))]);
        }
    }

    /// A comparator that ends in `a.row - b.row` goes on to the columns if the rows are equal.
    fn go_on_in_a_tie(&mut self, value: Node<'a>) {
        let value = match value.form() {
            Form::Choice { otherwise, .. } if otherwise.as_call().is_some() => otherwise,
            Form::Choice { otherwise, .. } if sides_of(otherwise).is_some() => otherwise,
            _ => value,
        };
        let Some([one, other]) = sides_of(value) else { return };
        let (Some(first), Some(second)) = (last_word(one), last_word(other)) else { return };
        if first.text() != second.text() {
            return;
        }
        let mut keys = Vec::from_iter(self.fields_beside(first.text()));
        if first.is_literal() {
            keys = ITEMS.into_iter().filter(|&item| item != first.text()).collect();
        }
        for key in keys {
            let (is_a_tie, old) = (self.equal(one, other), value.text());
            let new = value.text_with(&[first.replace(key), second.replace(key)]);
            let choice = if self.is_python() {
                format!("{new} if {is_a_tie} else {old}")
            } else {
                format!("{is_a_tie} ? {new} : {old}")
            };
            self.replace(Insertion, value, choice);
        }
    }

    /// As in `row < top || (row == top && col < left)`.
    fn or_in_a_tie(&self, first: &str, [one, other]: [Node; 2], second: &str) -> String {
        let in_a_tie = self.both(&self.equal(one, other), second);
        self.either(first, &format!("({in_a_tie})"))
    }
}

/// The two variables of `a < b`, `a - b` or `compare(a, b)`.
fn sides_of(node: Node) -> Option<[Node; 2]> {
    let sides = match node.as_call() {
        Some(call) if call.name == "compare" => call.arguments.try_into().ok()?,
        _ => node.operands_of(&ORDERINGS).or(node.operands_of(&["-"]))?,
    };
    sides.iter().all(|side| side.as_place().is_some()).then_some(sides)
}

/// The `row` of `a.row` or of `row` alone, or the `0` of `a[0]`.
fn last_word(place: Node) -> Option<Node> {
    match place.form() {
        Form::Name => Some(place),
        Form::Field { name, .. } => Some(name),
        Form::Index { indices, .. } => indices.last().copied().filter(|index| index.is_literal()),
        _ => None,
    }
}
