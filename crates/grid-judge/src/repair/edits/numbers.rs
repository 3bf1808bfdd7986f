//! Other constants, and one more or less.

use std::cmp;

use super::Kind::{Comparison, Idiom, LargerInfinity, NextNumber, OffByOne};
use super::cells::{Cell, pairs_in};
use super::room::{INFINITY, is_a_length, is_the_length_of_a_full_array};
use super::{Editor, counting_loop_of, is_written, repeats_a_test};
use crate::source::{COMPARISONS, Form, Node};

/// A constant of one digit is a size, a step or an index, and no infinity.
const LEAST_BOUND: i64 = 10;

/// A map that is padded with no more than this lets a grown hunter out.
const LEAST_WALL: i64 = 7;

/// How the map shows the hunter.
pub(super) const HUNTER: i64 = 9;

const LENGTHS: [&str; 3] = ["len", "length", "size"];

/// The other calls that give a number.
const CONVERSIONS: [&str; 4] = ["int", "nextInt", "Number", "parseInt"];

impl<'a> Editor<'a> {
    pub(super) fn numbers(&mut self, node: Node<'a>) {
        let is_under_a_minus = node.parent().is_some_and(|parent| parent.as_integer().is_some());
        match node.as_integer() {
            Some(_) if is_under_a_minus => {}
            // Items that are written out say how long their array is.
            Some(_) if is_the_length_of_a_full_array(node) => {}
            Some(value) if value < LEAST_BOUND => self.small_constant(node, value),
            Some(value) => self.bound(node, value),
            None => {
                self.drop_a_one(node);
                self.add_a_one(node);
                self.count_from_zero(node);
                self.count_by_one(node);
                self.round_up(node);
            }
        }
    }

    fn small_constant(&mut self, node: Node<'a>, value: i64) {
        let parent = node.parent().map(Node::form);
        let is_an_index = matches!(parent, Some(Form::Index { .. } | Form::Field { .. }));
        let is_added = node.parent().is_some_and(|it| it.operands_of(&["+", "-"]).is_some());
        let measures = |it: Node| it.as_call().is_some_and(|call| LENGTHS.contains(&call.name));
        let is_beside_a_length =
            node.parent().is_some_and(|it| it.children().into_iter().any(measures));
        for new in [value.saturating_sub(1), value + 1] {
            // Nobody writes `n + 0`, and an index or a length of -1 is seldom meant.
            let is_odd = new == 0 && is_added || new < 0 && (is_an_index || is_beside_a_length);
            if !is_odd && !repeats_a_test(node, &new.to_string()) {
                self.replace(NextNumber, node, new.to_string());
            }
        }
        if matches!(parent, Some(Form::Group(_))) {
            self.replace(NextNumber, node, value.saturating_neg().to_string());
        }
        if is_an_index {
            // Any other item of a row, a column and a distance.
            for item in 0..3 {
                self.replace(Comparison, node, item.to_string());
            }
        }
        if value == HUNTER && matches!(parent, Some(Form::Assign { .. })) {
            self.replace(Idiom, node, "0");
        }
        if value == 8 {
            self.replace(NextNumber, node, "4");
        }
        if value <= 0 && self.may_stand_for_never(node) {
            self.replace(Comparison, node, INFINITY.to_string());
        }
        if value >= LEAST_WALL && !is_a_length(node) {
            self.replace(LargerInfinity, node, INFINITY.to_string());
        }
    }

    /// Whether it is the first value of a field or of a list's items, which a search may not replace.
    fn may_stand_for_never(&self, value: Node<'a>) -> bool {
        let Some(parent) = value.parent() else { return false };
        match parent.form() {
            Form::Assign { target, .. } => matches!(target.form(), Form::Field { .. }),
            Form::Group(items) => items.len() == 1 && self.is_python(),
            _ => false,
        }
    }

    /// The lake's two numbers count from 1 as they are read, and are used as if they counted from 0.
    fn count_from_zero(&mut self, node: Node<'a>) {
        if node.is_in_a_loop() {
            return;
        }
        for Cell { row, column } in pairs_in(node) {
            let (Some(one), Some(other)) = (self.only_read_of(row), self.only_read_of(column))
            else {
                continue;
            };
            let later = cmp::max_by_key(one, other, |read| read.bytes().start);
            let shift = format!("{} -= 1; {} -= 1", row.text(), column.text());
            self.insert_after(Idiom, later, &shift);
        }
    }

    /// The statement that takes a variable from the input, if nothing else writes to it.
    fn only_read_of(&self, mention: Node<'a>) -> Option<Node<'a>> {
        let variable = self.variables.of(mention)?;
        let is_only_declared =
            |it: Node| it == variable.name && !self.is_python() && variable.value.is_none();
        let mut writes = self.mentions_of(variable);
        writes.retain(|&it| is_written(it) && !is_only_declared(it));
        let [write] = writes[..] else { return None };
        let statement = write.statement();
        statement.descendants().any(Node::reads_input).then_some(statement)
    }

    /// `eaten += sea[r][c]` weighs what is only to be counted.
    fn count_by_one(&mut self, node: Node<'a>) {
        if let Form::Assign { target, operator, value } = node.form()
            && operator.text() == "+="
            && matches!(value.form(), Form::Index { .. })
            && self.code.nodes().any(|test| compares_with_a_variable(test, target))
        {
            self.replace(NextNumber, value, "1");
        }
    }

    /// `hp / dps + 1` is a second too many where nothing is left over.
    fn round_up(&mut self, sum: Node) {
        if let Some([quotient, one]) = sum.operands_of(&["+"])
            && let Some([dividend, _]) = quotient.bare().operands_of(&["/", "//"])
            && one.as_integer() == Some(1)
        {
            self.replace(Idiom, dividend, format!("({} - 1)", dividend.text()));
        }
    }

    fn drop_a_one(&mut self, node: Node) {
        let without_its_one = |sum: Node| {
            let [left, right] = sum.operands_of(&["+", "-"])?;
            (right.as_integer() == Some(1)).then(|| sum.replace(left.text()))
        };
        let Some(alone) = without_its_one(node) else { return };
        self.add(NextNumber, [alone.clone()]);
        if let Some(column) = column_after(node).and_then(without_its_one) {
            self.add(NextNumber, [alone, column]);
        }
    }

    fn add_a_one(&mut self, node: Node<'a>) {
        if !self.is_a_number_to_shift(node) {
            return;
        }
        if is_handed_on(node) {
            self.add(NextNumber, [node.append(" + 1")]);
        }
        let column = column_after(node).filter(|&column| self.is_a_number_to_shift(column));
        for change in [" + 1", " - 1"] {
            self.add(OffByOne, [node.append(change)]);
            if let Some(column) = column {
                self.add(OffByOne, [node.append(change), column.append(change)]);
            }
        }
    }

    /// Whether it is a whole value that is read, and may be a number.
    fn is_a_number_to_shift(&self, node: Node<'a>) -> bool {
        let may_be_a_number = match node.form() {
            Form::Name => self.variables.of(node).is_some_and(|it| self.likeness.is_a_number(it)),
            Form::Index { .. } | Form::Field { .. } => true,
            Form::Call(call) => LENGTHS.contains(&call.name) || CONVERSIONS.contains(&call.name),
            Form::Binary { operator, right, .. } => {
                ["+", "-", "*", "/", "//"].contains(&operator.text()) && !right.is_literal()
            }
            _ => false,
        };
        let is_the_counter = counting_loop_of(node).is_some_and(|head| {
            self.variables.of(node).is_some_and(|variable| head.contains(variable.name))
        });
        may_be_a_number && !is_the_counter && !is_written(node) && is_a_whole_value(node)
    }
}

/// As `eaten >= size` does for `eaten`.
fn compares_with_a_variable(test: Node, count: Node) -> bool {
    let Some(sides) = test.operands_of(&COMPARISONS) else { return false };
    sides.iter().any(|side| side.text() == count.text()) && sides.iter().all(|it| !it.is_literal())
}

/// Whether it stands where a search hands a distance on: in `far[a] = far[b]`, or last in a push.
fn is_handed_on(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    if let Form::Assign { target, .. } = parent.form() {
        let both = target.as_place().zip(node.as_place());
        return both.is_some_and(|(to, from)| to.name == from.name && !to.indices.is_empty());
    }
    // JavaScript's `{ row, col, far: far }`.
    let item = if parent.kind() == "pair" { parent } else { node };
    let items = item.parent().map(Node::children).unwrap_or_default();
    let mut calls = node.ancestors().filter_map(Node::as_call);
    items.len() > 2 && items.last() == Some(&item) && calls.any(|call| call.as_push().is_some())
}

/// Whether ` + 1` after it would need no brackets, and make sense.
fn is_a_whole_value(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.form() {
        Form::Binary { operator, .. } if operator.text() == "<<" => true,
        Form::Binary { left, operator, right } => {
            // A constant on the other side can change instead.
            COMPARISONS.contains(&operator.text()) && !left.is_literal() && !right.is_literal()
        }
        Form::Index { base, .. } => base != node,
        Form::Assign { value, .. } => value == node,
        Form::Declare { value, .. } => value == Some(node),
        Form::Choice { test, .. } => test != node,
        Form::Wrapped(value) => value == node && parent.kind() == "pair",
        Form::Chain(_) | Form::Group(_) | Form::Return(_) => true,
        _ => {
            let lists = ["argument_list", "arguments", "subscript_argument_list"];
            let others = ["dimensions_expr", "range_expression", "slice", "template_substitution"];
            lists.contains(&parent.kind()) || others.contains(&parent.kind())
        }
    }
}

/// Row and column mostly go together: the `c` of `(r, c)` or `[r][c]`.
fn column_after(row: Node) -> Option<Node> {
    let cell = row.ancestors().take(3).find_map(|outer| {
        let [first, second] = outer.as_place()?.indices[..] else { return None };
        (first == row).then_some(second)
    });
    cell.or_else(|| {
        let pieces = row.parent()?.pieces();
        let is_the_pair = |window: &&[Node]| window[0] == row && window[1].text() == ",";
        pieces.windows(3).find(is_the_pair).map(|window| window[2])
    })
}
