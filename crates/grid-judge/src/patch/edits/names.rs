//! Another name in the place of one: `n` for `m`, `x` for `y`.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Editor;
use super::Kind::{FarName, LongShot, NeighbouringName, SwappedNames};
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

/// How many mentions of variables are looked at, going back from one.
const MOST_OTHERS: usize = 150;

impl<'a> Editor<'a> {
    pub(super) fn names(&mut self, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        if code.has_at(index, "] [") {
            self.swap_subscripts(index);
        }
        let is_a_field =
            code.is(index, Kind::Word) && code.before(index) == "." && code.at(index + 1) != "(";
        if !code.is_variable(index) && !is_a_field {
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
            return self.any_other_field(index, statement);
        }
        self.swap_with_next(index);

        if !code.is_declared_at(index) {
            self.any_other_variable(index);
        }
    }

    /// Each variable in scope that is used in the same way: plainly, with a subscript or a field.
    fn any_other_variable(&mut self, index: usize) {
        let (code, line) = (self.code, self.code.tokens[index].line);
        let usage = |at: usize| ["[", "."].iter().position(|it| *it == code.at(at + 1));
        let is_used_otherwise =
            |name: &str| code.find(name).any(|at| usage(at).is_some() && usage(at) != usage(index));
        let (end, mut known) = (
            code.statement_at(index).map_or(index, |it| it.tokens.end),
            BTreeSet::from([code.at(index)]),
        );
        for other in code.variables_in_scope(end).take(MOST_OTHERS) {
            if usage(other) == usage(index)
                && known.insert(code.at(other))
                && (usage(index).is_some() || !is_used_otherwise(code.at(other)))
            {
                let is_near = line.abs_diff(code.tokens[other].line) <= NEARBY_LINES;
                self.retype(if is_near { LongShot } else { FarName }, index, code.at(other));
            }
        }
    }

    /// Another field of the same object, here or in the whole statement.
    fn any_other_field(&mut self, index: usize, statement: Range<usize>) {
        let code = self.code;
        let is_a_field = |&at: &usize| {
            code.is(at + 1, Kind::Word) && code.at(at + 2) != "(" && code.at(at + 2) != "."
        };
        let fields: BTreeSet<&str> = code
            .find(".")
            .filter(is_a_field)
            .filter(|&at| code.is_variable(at.wrapping_sub(1)))
            .map(|at| code.at(at + 1))
            .collect();
        for field in fields
            .into_iter()
            .filter(|it| *it != code.at(index) && code.find(it).any(|at| code.before(at) != "."))
        {
            let alike = statement.clone().filter(|&at| code.at(at) == code.at(index));
            self.add(LongShot, alike.map(|at| code.retype(at, field)));
            self.retype(LongShot, index, field);
        }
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
        let (code, end) = (self.code, self.code.end_of_variable(index));
        let next = end + 1 + usize::from(self.code.at(end + 1) == "&");
        if [",", ">>", "-"].contains(&self.code.at(end)) && code.is_variable(next) {
            self.swap(SwappedNames, index..end, next..code.end_of_variable(next));
        }
    }
}
