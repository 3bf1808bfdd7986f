//! Another operator in the place of one.

use super::Kind::{Comparison, Edge, Idiom, Inversion, Operator};
use super::{Editor, counting_loop_of};
use crate::source::{Form, Node, ORDERINGS, Splice, Syntax};

/// Each may stand for the other, and differs from it only where both sides are equal.
const EDGES: [[&str; 2]; 2] = [["<", "<="], [">", ">="]];

const OPPOSITES: [[&str; 2]; 10] = [
    ["&&", "||"],
    ["and", "or"],
    ["==", "!="],
    ["===", "!=="],
    ["in", "not in"],
    ["is", "is not"],
    ["<", ">"],
    ["<=", ">="],
    ["+", "-"],
    ["+=", "-="],
];

impl Editor<'_> {
    pub(super) fn operators(&mut self, node: Node) {
        match node.form() {
            Form::Binary { left, operator, right } => self.binary(left, operator, right),
            Form::Chain(_) => {
                for window in node.pieces().windows(3).step_by(2) {
                    self.binary(window[0], window[1], window[2]);
                }
            }
            Form::Unary { operator: "!" | "not" | "-", operand } => {
                self.replace(Operator, node, operand.text());
            }
            Form::Assign { operator, value, .. } if counting_loop_of(node).is_none() => {
                self.assignment(operator, value);
            }
            Form::Step { target, operator } if counting_loop_of(node).is_none() => {
                // Where its value is used, `size++` gives the old one and `++size` the new.
                // Neither may have been meant to change it.
                if node.statement().expression() != node {
                    self.swap(Edge, target, operator);
                    let sign = &operator.text()[..1];
                    self.replace(Operator, node, format!("({} {sign} 1)", target.text()));
                }
                let opposite = if operator.text() == "++" { "--" } else { "++" };
                self.replace(Inversion, operator, opposite);
            }
            _ => {}
        }
    }

    fn binary(&mut self, left: Node, operator: Node, right: Node) {
        let old = operator.text();
        self.open_the_players_cells(operator, right);
        if let Some(new) = partner(&EDGES, old) {
            self.replace(Edge, operator, new);
            self.same_edge_throughout(operator, new);
            self.same_edge_in_the_outer_loop(operator, new);
        }
        let is_arithmetic = ["+", "-", "*", "/", "//", "%"].contains(&old);
        let joins_text = is_arithmetic && (is_text_or_list(left) || is_text_or_list(right));
        if joins_text {
            return;
        }
        if let Some(new) = partner(&OPPOSITES, old) {
            let is_a_counters_bound = counting_loop_of(operator).is_some() && !is_arithmetic;
            let asks_for_the_sign =
                ORDERINGS.contains(&old) && (left.is_literal() || right.is_literal());
            let kind = if is_a_counters_bound {
                Comparison
            } else if asks_for_the_sign {
                Inversion
            } else {
                Operator
            };
            self.replace(kind, operator, new);
        }
        if has_no_order(left) || has_no_order(right) {
            return;
        }
        for new in self.others_like(old) {
            if is_arithmetic || counting_loop_of(operator).is_none() {
                self.replace(Comparison, operator, new);
            }
        }
    }

    /// Not only a `.` can be entered, but whatever is no wall.
    fn open_the_players_cells(&mut self, operator: Node, right: Node) {
        let is_the_floor =
            matches!(right.form(), Form::Quoted) && right.text().trim_matches(['"', '\'']) == ".";
        if let Some(opposite) = partner(&OPPOSITES, operator.text()).filter(|_| is_the_floor) {
            self.add(
                Operator,
                [operator.replace(opposite), right.replace(right.text().replace('.', "X"))],
            );
        }
    }

    /// A test of the bounds is mostly wrong for row and column alike.
    fn same_edge_throughout(&mut self, operator: Node, new: &str) {
        let is_a_part = |node: &Node| {
            matches!(node.form(), Form::Binary { .. } | Form::Chain(_) | Form::Wrapped(_))
        };
        let Some(test) = operator.ancestors().take_while(is_a_part).last() else { return };
        let mut lower_bounds = Vec::new();
        let mut upper_bounds = Vec::new();
        for part in test.descendants().filter(is_a_part) {
            for window in part.pieces().windows(3) {
                let &[left, same, right] = window else { continue };
                if same.text() != operator.text() {
                    continue;
                }
                let is_lower = left.is_literal() || right.is_literal();
                let bounds = if is_lower { &mut lower_bounds } else { &mut upper_bounds };
                bounds.push(same.replace(new));
            }
        }
        self.add(Edge, lower_bounds);
        self.add(Edge, upper_bounds);
    }

    /// So are the two loops that go through a table.
    fn same_edge_in_the_outer_loop(&mut self, operator: Node, new: &str) {
        let outer = counting_loop_of(operator).and_then(|inner| inner.loops().next());
        if let Some(Form::Loop { test: Some(test), .. }) = outer.map(Node::form)
            && let Form::Binary { operator: same, .. } = test.bare().form()
            && same.text() == operator.text()
        {
            self.add(Edge, [same.replace(new), operator.replace(new)]);
        }
    }

    fn others_like(&self, operator: &str) -> Vec<&'static str> {
        let divide = if self.is_python() { "//" } else { "/" };
        let equalities = match self.code.syntax {
            Syntax::JavaScript => ["===", "!=="],
            _ => ["==", "!="],
        };
        match operator {
            "<" | "<=" | ">" | ">=" => [&ORDERINGS[..], &equalities].concat(),
            "==" | "!=" | "===" | "!==" => ORDERINGS.to_vec(),
            "+" | "-" => vec!["*"],
            "*" => vec!["+", divide],
            "/" | "//" => vec![divide, "%", "*"],
            "%" => vec![divide],
            _ => Vec::new(),
        }
    }

    fn assignment(&mut self, operator: Node, value: Node) {
        if let Some(new) = partner(&OPPOSITES, operator.text()) {
            self.replace(Inversion, operator, new);
        }
        if operator.text() != "=" {
            self.replace(if value.is_literal() { Inversion } else { Operator }, operator, "=");
            return;
        }
        // `total =+ hit`
        if let Form::Unary { operator: sign @ ("+" | "-"), operand } = value.form()
            && operator.bytes().end == value.bytes().start
            && !operand.is_literal()
        {
            let bytes = operator.bytes().start..value.bytes().start + sign.len();
            self.add(Idiom, [Splice { bytes, text: format!("{sign}=") }]);
        }
        let may_repeat = operator.is_in_a_loop() || operator.function().is_some();
        let adds_something = value.as_place().is_some()
            || value.as_integer().is_some_and(|number| number != 0)
            || matches!(value.form(), Form::Binary { .. } | Form::Unary { .. } | Form::Call(_))
            || value.kind() == "list";
        if may_repeat && adds_something && self.has_a_value_already(operator) {
            self.replace(Operator, operator, "+=");
            self.replace(Comparison, operator, "-=");
            if self.is_python() && value.as_place().is_some() {
                // For a set.
                self.replace(Comparison, operator, "|=");
            }
        }
    }

    /// Whether the target of this `=` is one place, which is not declared by it.
    fn has_a_value_already(&self, operator: Node) -> bool {
        let Some(Form::Assign { target, .. }) = operator.parent().map(Node::form) else {
            return false;
        };
        let is_new = self.variables.all().any(|variable| variable.name == target);
        target.as_place().is_some() && !is_new
    }
}

/// The other word of the pair that has `word`.
pub(super) fn partner(pairs: &[[&'static str; 2]], word: &str) -> Option<&'static str> {
    pairs.iter().find_map(|&[first, second]| {
        if word == first { Some(second) } else { (word == second).then_some(first) }
    })
}

fn is_text_or_list(node: Node) -> bool {
    let is_a_string = matches!(node.form(), Form::Quoted) && !node.kind().starts_with("char");
    is_a_string || matches!(node.form(), Form::Group(_))
}

fn has_no_order(node: Node) -> bool {
    matches!(node.form(), Form::Truth | Form::Null | Form::Quoted)
}
