//! Another name in the place of one: `n` for `m`, `x` for `y`.

use std::collections::BTreeSet;

use super::Editor;
use super::Kind::{SwappedNames, TwinName};
use crate::syntax::Kind;

/// Parts of names that people take for each other, as a row's and a column's or two cells' are.
const TWINS: &str = "x/y X/Y r/c R/C i/j n/m N/M h/w H/W a/b row/col Row/Col first/second n/";

impl<'a> Editor<'a> {
    pub(super) fn names(&mut self, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        if let (Some(open), Some(close)) = (code.opener(index), code.closer(index + 1))
            && code.has_at(index, "] [")
        {
            self.swap(SwappedNames, open + 1..index, index + 2..close);
        }
        let is_a_field =
            code.is(index, Kind::Word) && code.before(index) == "." && code.at(index + 1) != "(";
        if !code.is_variable(index) && !is_a_field {
            return;
        }
        let statement = code.statement_around(index);
        let brace = usize::from(code.at(statement.end) == "{");
        let next = code.statement_around(statement.end + brace);
        for twin in self.twins_of(name) {
            let is_known = code.variables_in_scope(statement.end).any(|at| code.at(at) == twin);
            self.add(TwinName, (is_known || is_a_field).then(|| code.retype(index, twin)));
            let swapped = |at: usize| match code.at(at) {
                it if it == name => Some(code.retype(at, twin)),
                it => (it == twin).then(|| code.retype(at, name)),
            };
            self.add(SwappedNames, statement.clone().filter_map(swapped));
            // Two loops, or two values that are read one after the other.
            if code.at(next.start + index - statement.start) == twin {
                self.add(SwappedNames, (statement.start..next.end).filter_map(swapped));
            }
        }

        // Two arguments, two values that are read, or the two sides of a difference.
        let end = code.end_of_variable(index);
        let next = end + 1 + usize::from(code.at(end + 1) == "&");
        if !is_a_field && [",", ">>", "-"].contains(&code.at(end)) && code.is_variable(next) {
            self.swap(SwappedNames, index..end, next..code.end_of_variable(next));
        }
    }

    /// The names in this source that differ from `name` by one of the twins.
    fn twins_of(&self, name: &str) -> BTreeSet<&'a str> {
        let pairs = TWINS.split(' ').filter_map(|it| it.split_once('/'));
        let pairs = pairs.flat_map(|(a, b)| [(a, b), (b, a)]);
        let respelt = |(old, new): (&str, &str)| {
            let (front, back) = (name.strip_prefix(old), name.strip_suffix(old));
            [front.map(|rest| format!("{new}{rest}")), back.map(|rest| format!("{rest}{new}"))]
        };
        let words = self.code.tokens.iter().filter(|it| it.kind == Kind::Word).map(|it| it.text);
        let known = |twin: String| words.clone().find(|it| *it == twin);
        pairs.flat_map(respelt).flatten().filter_map(known).collect()
    }
}
