//! The parts of a test: one less, one more, one negated, or one made later.

use std::collections::BTreeSet;

use super::Kind::{self, Bound, Condition, Deletion, EarlyCondition, Operator, Reordering};
use super::cells::Cell;
use super::phrases::as_a_conjunct;
use super::{Editor, is_a_jump};
use crate::source::{COMPARISONS, Form, Node, ORDERINGS, Syntax, Variable};

const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

/// What a cell of numbers is compared with: it is empty, a wall, or not reached.
const CONTENTS: [(&str, &str); 5] =
    [("==", "0"), ("!=", "0"), ("==", "-1"), ("!=", "-1"), ("!=", "1")];

/// What must hold of a cell, and the same the other way round.
pub(super) struct Requirement {
    pub(super) met: String,
    pub(super) broken: String,
}

/// Where in a test a new part goes. The bounds must come before any look at the cell.
#[derive(Clone, Copy)]
pub(super) enum Position {
    First,
    Last,
}

impl<'a> Editor<'a> {
    pub(super) fn conditions(&mut self, node: Node<'a>) {
        match node.form() {
            Form::Binary { left, operator, right } if CONNECTIVES.contains(&operator.text()) => {
                self.replace(Deletion, node, left.text());
                self.replace(Deletion, node, right.text());
                self.negate(left);
                self.negate(right);
                self.test_the_cell_last(node, operator.text());
            }
            Form::Binary { .. } => self.as_on_the_other_axis(node),
            Form::Chain(operands) => self.chain_on_the_other_axis(node, &operands),
            Form::If { test, body } => {
                self.negate(test.bare());
                if let Some(body) = body {
                    self.require_more(node, test.bare(), body);
                }
            }
            Form::Loop { test: Some(test), .. } | Form::Choice { test, .. } => {
                self.negate(test.bare());
            }
            _ => {}
        }
    }

    /// A comparison has an opposite of its own, and a `not` is taken out elsewhere.
    fn negate(&mut self, test: Node) {
        let is_a_value = test.as_place().is_some() || test.as_call().is_some();
        let is_enclosed = matches!(test.form(), Form::Wrapped(_) | Form::Chain(_));
        if is_a_value || is_enclosed {
            self.replace(Operator, test, self.not(test.text()));
        }
    }

    /// A cell must not be looked at before its bounds are.
    fn test_the_cell_last(&mut self, test: Node, connective: &str) {
        let mut parts = Vec::new();
        let mut rest = test;
        while let Some([left, right]) = rest.operands_of(&[connective]) {
            parts.insert(0, right.text());
            rest = left;
        }
        let is_whole = test.parent().is_none_or(|it| it.operands_of(&[connective]).is_none());
        if is_whole && rest.text().contains('[') {
            parts.push(rest.text());
            self.replace(Reordering, test, parts.join(&format!(" {connective} ")));
        }
    }

    /// A bound that the row has and the column lacks goes beside the column's other one.
    fn as_on_the_other_axis(&mut self, bound: Node<'a>) {
        let Some([row, _]) = bound.operands_of(&ORDERINGS) else { return };
        let Some(block) = bound.statement().parent() else { return };
        let (column, twin) = (self.on_the_other_axis(row), self.on_the_other_axis(bound));
        if column == row.text() || block.mentions(&twin) {
            return;
        }
        let is_of_the_column =
            |node: &Node| node.operands_of(&ORDERINGS).is_some_and(|[it, _]| it.text() == column);
        if let Some(other) = block.descendants().find(is_of_the_column) {
            self.replace(Bound, other, self.either_in_place_of(other, &twin));
            self.replace(Bound, other, self.both(other.text(), &twin));
        }
    }

    /// The same for Python's `0 <= row < n and col < n`.
    fn chain_on_the_other_axis(&mut self, chain: Node<'a>, operands: &[Node<'a>]) {
        let &[_, row, _] = operands else { return };
        let column = self.on_the_other_axis(row);
        for bound in chain.statement().descendants() {
            let Some([first, limit]) = bound.operands_of(&["<", "<="]) else { continue };
            if first.text() == column && !limit.is_literal() {
                let lower = &chain.text()[..row.bytes().start - chain.bytes().start];
                self.replace(Bound, bound, format!("{lower}{}", bound.text()));
            }
        }
    }

    /// Adds to an `if` that is about a cell one of the things that such an `if` may forget.
    fn require_more(&mut self, branch: Node<'a>, test: Node<'a>, body: Node<'a>) {
        let Some(cell) = self.cell_tested_by(branch, test) else { return };
        for bound in self.bounds_of(cell, test) {
            self.require(Bound, branch, bound, Position::First);
        }
        let next = if only_skips(branch) {
            branch.next_statement()
        } else {
            body.statements().first().copied()
        };
        let is_followed = next.is_some_and(|next| matches!(next.form(), Form::If { .. }));
        let is_of_the_bounds = !test.text().contains('[');
        let kind = if is_followed && is_of_the_bounds { EarlyCondition } else { Condition };
        for content in self.contents_of(cell, test) {
            self.require(kind, branch, content, Position::Last);
        }
    }

    /// Makes an `if` let only those cells pass that meet one more requirement.
    pub(super) fn require(
        &mut self,
        kind: Kind,
        branch: Node,
        more: Requirement,
        position: Position,
    ) {
        let Form::If { test, .. } = branch.form() else { return };
        let test = test.bare();
        let skips = only_skips(branch);
        let old = if skips { test.text().to_owned() } else { as_a_conjunct(test) };
        let new = if skips { more.broken } else { more.met };
        let join = if skips { Self::either } else { Self::both };
        let joined = match position {
            Position::First => join(self, &new, &old),
            Position::Last => join(self, &old, &new),
        };
        if !old.contains(&new) {
            self.replace(kind, test, joined);
        }
    }

    /// The first cell in the `if` or after it, whose row or column the test speaks of.
    fn cell_tested_by(&self, branch: Node<'a>, test: Node<'a>) -> Option<Cell<'a>> {
        let is_mentioned = |part: Node| test.mentions(part.text());
        let around = branch.parent()?.descendants();
        let later = around.filter(|node| node.bytes().start >= branch.bytes().start);
        let is_at_hand = |part: Node<'a>| !part.is_literal() && self.is_usable_at(part, test);
        let cells = later.filter_map(Cell::indexed_by);
        let mut cells = cells.filter(|cell| is_at_hand(cell.row) && is_at_hand(cell.column));
        cells.find(|cell| is_mentioned(cell.row) || is_mentioned(cell.column))
    }

    /// Only a test that has some of the bounds is likely to lack another.
    fn bounds_of(&self, cell: Cell<'a>, test: Node<'a>) -> Vec<Requirement> {
        let coordinates = [cell.row.text(), cell.column.text()];
        let limits = compared_with(test, |node| coordinates.contains(&node.text()));
        if limits.is_empty() {
            return Vec::new();
        }
        let names: Vec<Node> =
            limits.into_iter().flat_map(|limit| self.mentions_in(limit)).collect();
        let twins = names.iter().filter_map(|&name| self.alike(name).first().map(Variable::text));
        let sides: BTreeSet<&str> = names.iter().map(|name| name.text()).chain(twins).collect();
        let mut bounds = Vec::new();
        for coordinate in coordinates {
            bounds.push(self.comparison(coordinate, ">=", "0"));
            bounds.push(self.comparison(coordinate, ">=", "1"));
            let has_none = compared_with(test, |node| node.text() == coordinate).is_empty();
            for side in &sides {
                bounds.push(self.comparison(coordinate, "<", side));
                bounds.push(self.comparison(coordinate, "<=", side));
                if has_none {
                    bounds.push(self.range(coordinate, side));
                }
            }
        }
        bounds
    }

    /// That the cell is not marked, is or is not empty, holds no more than something, or has not
    /// just been given the hour.
    fn contents_of(&self, cell: Cell<'a>, test: Node<'a>) -> Vec<Requirement> {
        let mut requirements = Vec::new();
        for table in self.tables_at(test) {
            let content = cell.of(table.text());
            if self.truth_for(table).is_some() {
                requirements.push(Requirement { met: self.not(&content), broken: content });
                continue;
            }
            let is_a_cell = |node: Node| {
                node.as_place().is_some_and(|it| it.name == table.text() && it.indices.len() == 2)
            };
            let others = self.code.root().map(|root| compared_with(root, is_a_cell));
            let others = others.unwrap_or_default();
            if others.iter().any(|other| matches!(other.form(), Form::Quoted)) {
                requirements.push(self.comparison(&content, "!=", "'X'"));
                continue;
            }
            for (operator, value) in CONTENTS {
                requirements.push(self.comparison(&content, operator, value));
            }
            for hour in self.values_put_in(table.text()) {
                let is_fixed = hour.is_literal() || hour.mentions(table.text());
                if !is_fixed && self.is_usable_at(hour, test) {
                    requirements.push(self.comparison(&content, "!=", hour.text()));
                }
            }
            let limits = others.into_iter().filter(|&other| !other.is_literal());
            for limit in limits.filter(|&limit| self.is_usable_at(limit, test)) {
                requirements.push(self.comparison(&content, "<", limit.text()));
                requirements.push(self.comparison(&content, "<=", limit.text()));
            }
        }
        requirements
    }

    /// That it counts from 0, and is less than `end`.
    fn range(&self, coordinate: &str, end: &str) -> Requirement {
        let lower = self.comparison(coordinate, ">=", "0");
        let upper = self.comparison(coordinate, "<", end);
        Requirement {
            met: self.both(&lower.met, &upper.met),
            broken: self.either(&lower.broken, &upper.broken),
        }
    }

    pub(super) fn comparison(&self, left: &str, operator: &str, right: &str) -> Requirement {
        let is_strict = self.code.syntax == Syntax::JavaScript;
        let [met, broken] = match operator {
            "==" if is_strict => ["===", "!=="],
            "!=" if is_strict => ["!==", "==="],
            "==" => ["==", "!="],
            "!=" => ["!=", "=="],
            "<" => ["<", ">="],
            "<=" => ["<=", ">"],
            "not in" => ["not in", "in"],
            _ => [">=", "<"],
        };
        Requirement {
            met: format!("{left} {met} {right}"),
            broken: format!("{left} {broken} {right}"),
        }
    }
}

/// As `if (wall) continue;` does.
pub(super) fn only_skips(branch: Node) -> bool {
    let Form::If { body: Some(body), .. } = branch.form() else { return false };
    matches!(body.statements()[..], [only] if is_a_jump(only))
}

/// The other side of each comparison inside `node` that has a wanted side.
fn compared_with<'a>(node: Node<'a>, is_wanted: impl Fn(Node) -> bool) -> Vec<Node<'a>> {
    let mut others = Vec::new();
    for comparison in node.descendants() {
        let operands = match comparison.form() {
            Form::Chain(operands) => operands,
            _ => comparison.operands_of(&COMPARISONS).map(Vec::from).unwrap_or_default(),
        };
        for pair in operands.windows(2) {
            if is_wanted(pair[0]) {
                others.push(pair[1]);
            } else if is_wanted(pair[1]) {
                others.push(pair[0]);
            }
        }
    }
    others
}
