//! Another name in the place of one: `n` for `m`, `x` for `y`.

use std::collections::BTreeSet;

use super::Editor;
use super::Kind::{LongShot, NeighbouringName, SwappedNames};
use crate::code::Kind;

/// Parts of names that people take for each other.
const TWINS: [(&str, &str); 19] = [
    ("x", "y"),
    ("X", "Y"),
    ("r", "c"),
    ("R", "C"),
    ("i", "j"),
    ("n", "m"),
    ("N", "M"),
    ("h", "w"),
    ("H", "W"),
    ("a", "b"),
    ("u", "v"),
    ("row", "col"),
    ("Row", "Col"),
    ("first", "second"),
    ("height", "width"),
    ("n", "c"),
    ("n", ""),
    ("next", "cur"),
    ("next", "now"),
];

/// Only the first so many stand for a row and a column.
const AXES: usize = 15;

/// Names within so many lines count as nearby.
const NEARBY_LINES: usize = 2;

impl<'a> Editor<'a> {
    pub(super) fn names(&mut self, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        if code.has_at(index, "] [") {
            self.swap_subscripts(index);
        }
        let is_a_field =
            code.is(index, Kind::Word) && code.before(index) == "." && code.at(index + 1) != "(";
        if !self.is_variable(index) && !is_a_field {
            return;
        }
        let statement = code.statement_at(index).map_or(index..index + 1, |it| it.tokens.clone());
        for twin in self.twins_of(name, &TWINS) {
            self.retype(NeighbouringName, index, twin);
            let in_its_statement = statement.clone().filter(|&at| code.at(at) == name);
            self.add(NeighbouringName, in_its_statement.map(|at| code.retype(at, twin)));
        }
        for twin in self.twins_of(name, &TWINS[..AXES]) {
            let swapped = |at: usize| {
                [(name, twin), (twin, name)]
                    .into_iter()
                    .find(|(old, _)| *old == code.at(at))
                    .map(|(_, new)| code.retype(at, new))
            };
            if statement.clone().any(|at| code.at(at) == twin) {
                self.add(SwappedNames, statement.clone().filter_map(swapped));
            } else if let Some(next) =
                code.statement_at(statement.end + usize::from(code.at(statement.end) == "{"))
            {
                // Two loops, or two values that are read one after the other.
                let both = statement.start..next.tokens.end;
                if index - statement.start <= 3
                    && code.at(next.tokens.start + index - statement.start) == twin
                {
                    self.add(SwappedNames, both.filter_map(swapped));
                }
            }
        }
        if is_a_field {
            return;
        }
        self.swap_with_next(index);

        let line = code.tokens[index].line;
        let is_nearby = |&at: &usize| {
            code.tokens[at].line.abs_diff(line) <= NEARBY_LINES && self.is_variable(at)
        };
        let is_alike = |&at: &usize| {
            code.at(at) != name && (code.at(at + 1) == "[") == (code.at(index + 1) == "[")
        };
        let nearby: BTreeSet<&str> = (0..code.tokens.len())
            .filter(is_nearby)
            .filter(is_alike)
            .map(|at| code.at(at))
            .collect();
        nearby.into_iter().for_each(|other| self.retype(LongShot, index, other));
    }

    /// The names in this source that differ from `name` by one of `twins`.
    fn twins_of(&self, name: &str, twins: &[(&str, &str)]) -> BTreeSet<&'a str> {
        let both_ways = twins.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let respelt = |(old, new): (&str, &str)| {
            let (front, back) = (
                name.strip_prefix(old),
                name.strip_suffix(old).filter(|_| !old.is_empty() && !new.is_empty()),
            );
            [front.map(|rest| format!("{new}{rest}")), back.map(|rest| format!("{rest}{new}"))]
        };
        let known = |twin: String| {
            self.code
                .tokens
                .iter()
                .find(|it| it.kind == Kind::Word && it.text == twin)
                .map(|it| it.text)
        };
        both_ways.flat_map(respelt).flatten().filter_map(known).collect()
    }

    fn swap_subscripts(&mut self, between: usize) {
        let (open, close) = (self.code.opener(between), self.code.closer(between + 1));
        if let (Some(open), Some(close)) = (open, close)
            && open + 1 < between
            && between + 2 < close
        {
            self.swap(SwappedNames, open + 1..between, between + 2..close);
        }
    }

    /// Two arguments, two values that are read, or the two sides of a difference.
    fn swap_with_next(&mut self, index: usize) {
        let end = self.end_of_variable(index);
        let next = end + 1 + usize::from(self.code.at(end + 1) == "&");
        if [",", ">>", "-"].contains(&self.code.at(end)) && self.is_variable(next) {
            self.swap(SwappedNames, index..end, next..self.end_of_variable(next));
        }
    }
}
