//! The tests that a program's decisions are made of.

use super::site::Placing::Around;
use super::site::{Action, Piece, Site};
use super::survey::{indices, is_passed_on};
use crate::source::{COMPARISONS, Form, Node};

const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

/// These declare a name for the code that they guard, which a probe around them would hide.
const DECLARING: [&str; 2] = ["declaration", "instanceof_expression"];

/// A comparison, or any other single value that is taken for true or false.
pub(super) fn test(node: Node) -> Option<Site> {
    let operands = match node.form() {
        Form::Binary { left, operator, right } if is_a_comparison(operator) => vec![left, right],
        Form::Chain(operands) => operands,
        _ if is_made_of_tests(node) || node.is_literal() || DECLARING.contains(&node.kind()) => {
            return None;
        }
        _ if decides(node) => vec![node],
        _ => return None,
    };
    let mut site = Site::new(Action::Test, node, "").with(Piece::Outcome, Around, [node]);
    for operand in operands.into_iter().filter(|it| !it.is_literal() && is_passed_on(*it)) {
        site = site.with(Piece::Index, Around, indices(operand));
        site = site.with(Piece::Operand, Around, [operand]);
    }
    Some(site)
}

fn is_a_comparison(operator: Node) -> bool {
    COMPARISONS.contains(&operator.text())
}

fn is_made_of_tests(node: Node) -> bool {
    match node.form() {
        Form::Binary { operator, .. } => CONNECTIVES.contains(&operator.text()),
        Form::Unary { operator, .. } => ["!", "not"].contains(&operator),
        Form::Wrapped(_) => matches!(node.kind(), "parenthesized_expression" | "condition_clause"),
        _ => false,
    }
}

/// Whether only its truth matters where it stands.
fn decides(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.form() {
        Form::If { test, .. } | Form::Choice { test, .. } => test == node,
        Form::Loop { test, .. } => test == Some(node),
        Form::Wrapped(inner) => inner == node && is_made_of_tests(parent) && decides(parent),
        _ => is_made_of_tests(parent),
    }
}
