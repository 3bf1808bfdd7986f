//! Other constants, and one more or less.

use super::Editor;
use super::Kind::{LargerInfinity, LongerArray, NextNumber, OffByOne};
use crate::syntax::Kind;

/// Larger than any distance, and twice it still fits 32 bits.
const INFINITY: &str = "1000000000";

/// A constant of one digit is neither an array's length nor an infinity.
const LEAST_BOUND: u64 = 10;

impl Editor<'_> {
    pub(super) fn numbers(&mut self, index: usize) {
        let code = self.code;
        match code.at(index).replace('_', "").parse::<u64>() {
            Ok(value) if value < LEAST_BOUND => self.digit(index, value),
            Ok(value) => self.bound(index, value),
            _ if code.is_variable(index) => self.variable(index),
            _ => {}
        }
    }

    fn digit(&mut self, index: usize, value: u64) {
        let (code, left) = (self.code, index.wrapping_sub(2));
        let is_signed = ["+", "-"].contains(&code.before(index));
        let is_a_name = code.is(left, Kind::Word) && code.at(left) != "return";
        if value == 1 && is_signed && (is_a_name || code.is_any(left, ") ]")) {
            self.add(NextNumber, [code.replace(left..index + 1, code.at(left))]);
        } else if value == 1 && is_signed {
            self.add(NextNumber, [code.replace(index - 1..index + 1, "0")]);
        } else {
            let kind = if value == 0 { OffByOne } else { NextNumber };
            self.retype(kind, index, (value as i64 - 1).to_string());
        }
        self.retype(NextNumber, index, (value + 1).to_string());
    }

    /// A length that only just passes is luck, so these are the lengths that the bounds call for.
    fn bound(&mut self, index: usize, value: u64) {
        let (code, side) = (self.code, *self.problem.sides.end() as u64);
        let everywhere =
            |new: &str| Vec::from_iter(code.find(code.at(index)).map(|at| code.retype(at, new)));
        let is_a_side = code.has_at(index + 1, "] [") || code.has_at(index.wrapping_sub(2), "] [");
        let lengths = [side + 2, if is_a_side { 0 } else { side * side + 2 }];
        for length in lengths.into_iter().filter(|&it| it > value).map(|it| it.to_string()) {
            self.add(LongerArray, everywhere(&length));
            self.retype(LongerArray, index, length);
        }
        if code.before(index) != "[" && value < side * side {
            self.add(LargerInfinity, everywhere(INFINITY));
            self.retype(LargerInfinity, index, INFINITY);
        }
        self.retype(OffByOne, index, value.saturating_add(1).to_string());
    }

    fn variable(&mut self, index: usize) {
        let (code, end) = (self.code, self.code.end_of_variable(index));
        let is_read = code.is_any(index.wrapping_sub(1), "< <= > >= == === != ( [ , = += return")
            && !code.is_any(end, "= += -= ++ -- ( * + -")
            && !code.is_declared_at(index);
        // Row and column mostly go together: `(y, x)`, `[y][x]`.
        let next = end + if code.has_at(end, "] [") { 2 } else { 1 };
        let is_a_pair = [",", "]"].contains(&code.at(end)) && code.is_variable(next);
        for change in [" + 1", " - 1"].into_iter().filter(|_| is_read) {
            let changed = |at: usize| code.append(code.end_of_variable(at) - 1, change);
            self.add(OffByOne, [changed(index)]);
            self.add(OffByOne, [index, next].into_iter().filter(|_| is_a_pair).map(changed));
        }
    }
}
