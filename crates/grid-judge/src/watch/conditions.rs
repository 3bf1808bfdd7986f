//! The simple tests that an `if` is made of. A probe before each shows how far the `if` got.

use std::ops::Range;

use super::writes::pure;
use crate::syntax::{Code, Statement, Syntax};

/// These bind more loosely than `&&`, so a probe before them would change the meaning.
const LOOSE: &str = "= += -= *= /= %= , ; ? : if lambda";

/// With these, a test may have variables of its own, which a probe before it does not know.
const BINDERS: &str = "for lambda => -> ; ? if";

pub(super) fn tests(code: &Code, head: &Statement) -> Vec<Range<usize>> {
    let Range { start, end } = head.tokens;
    match code.syntax {
        _ if !code.is_if(head) || code.at(end) == "=" => Vec::new(),
        Syntax::Python => split(code, start + 1..end - 1),
        _ if code.closer(start + 1) == Some(end - 1) => split(code, start + 2..end - 1),
        _ => Vec::new(),
    }
}

fn split(code: &Code, tokens: Range<usize>) -> Vec<Range<usize>> {
    let is_level = |at: usize| code.opener(at) == code.opener(tokens.start);
    if tokens.is_empty() || tokens.clone().any(|at| is_level(at) && code.is_any(at, LOOSE)) {
        return Vec::new();
    }
    let tests = code.split(tokens, "&& || and or").into_iter();
    let inside = |it: Range<usize>| match code.closer_of(it.start, "(") == Some(it.end - 1) {
        true => split(code, it.start + 1..it.end - 1),
        false => vec![it],
    };
    tests.flat_map(inside).collect()
}

/// The cell that a test is about, as in `map[r][c]`, `inside(r, c)` or `(r, c) in seen`.
pub(super) fn cell(code: &Code, test: Range<usize>) -> Vec<String> {
    let inside = |open: usize| Some(open + 1..code.closer(open)?);
    let pair = |open: usize| {
        let first = inside(open)?;
        let parts = match code.has_at(first.end, "] [") {
            true => vec![first.clone(), inside(first.end + 1)?],
            false => code.split(first, ","),
        };
        let values: Vec<String> = parts.into_iter().flat_map(|it| pure(code, it)).collect();
        (values.len() == 2).then_some(values)
    };
    let has_variables = test.clone().any(|at| code.is_any(at, BINDERS));
    test.filter(|_| !has_variables).find_map(pair).unwrap_or_default()
}
