//! Other constants, one more or less, and wider types.

use super::Editor;
use super::Kind::{
    Comparison, LargerInfinity, LongerArray, NextNumber, OffByOne, TableEntry, WiderType,
};
use crate::code::{Kind, Syntax};

/// Larger than any distance, and twice it still fits 32 bits.
const INFINITY: u64 = 1_000_000_000;

/// A smaller constant is neither an array's length nor an infinity.
const LEAST_BOUND: u64 = 10;

/// A longer array could not be linked.
const MOST_ITEMS: u64 = 5_000_000;

const LETTERS: u64 = 26;

const WIDER: &[(&str, &str)] = &[
    ("short", "int"),
    ("byte", "int"),
    ("bool", "int"),
    ("char", "int"),
    ("int8_t", "int"),
    ("uint8_t", "int"),
    ("int16_t", "int"),
    ("uint16_t", "int"),
    ("Int8Array", "Int32Array"),
    ("Uint8Array", "Int32Array"),
    ("Int16Array", "Int32Array"),
    ("Uint16Array", "Int32Array"),
];

impl Editor<'_> {
    pub(super) fn numbers(&mut self, index: usize) {
        let code = self.code;
        self.formula(index);
        match code.at(index).replace('_', "").parse::<u64>() {
            Ok(value) if code.is(index, Kind::Number) => self.constant(index, value),
            _ if code.is_variable(index) => self.variable(index),
            _ => self.type_name(index),
        }
    }

    fn constant(&mut self, index: usize, value: u64) {
        let code = self.code;
        let is_signed = ["+", "-"].contains(&code.before(index));
        let is_a_term = is_signed
            && (code.is(index.wrapping_sub(2), Kind::Word)
                || [")", "]"].contains(&code.at(index.wrapping_sub(2))));
        if self.is_in_a_table(index) && value <= 1 {
            let start = index - usize::from(is_signed);
            for step in
                ["-1", "0", "1"].into_iter().filter(|&step| step != code.text_of(start..index + 1))
            {
                self.add(TableEntry, [code.replace(start..index + 1, step)]);
            }
            return;
        } else if is_a_term && value == 1 && code.at(index - 2) != "return" {
            self.add(NextNumber, [code.replace(index - 2..index + 1, code.at(index - 2))]);
        } else if value == 1 && code.before(index) == "-" {
            self.add(NextNumber, [code.replace(index - 1..index + 1, "0")]);
        } else {
            let kind = if value == 0 || value >= LEAST_BOUND { OffByOne } else { NextNumber };
            self.retype(kind, index, (i128::from(value) - 1).to_string());
        }
        if value > 1 && code.statement_at(index).is_some_and(|it| it.is_head) {
            for name in self.numbers_in_scope(index) {
                self.retype(Comparison, index, name);
            }
        }
        if value < LEAST_BOUND {
            return self.retype(NextNumber, index, (value + 1).to_string());
        }

        // A length that only just passes is luck, so these are the lengths that the bounds call for.
        let side = *self.problem.sides.end() as u64;
        let lengths =
            [LETTERS, side + 2, side * side + 2, 4 * side * side + 2].map(|it| (LongerArray, it));
        let uses: Vec<usize> = code.find(code.at(index)).collect();
        for (kind, larger) in lengths.into_iter().chain([(LargerInfinity, INFINITY)]) {
            let has_room = |&&at: &&usize| larger.saturating_pow(self.dimensions(at)) <= MOST_ITEMS;
            if larger > value && (larger != LETTERS || value > 20) && has_room(&&index) {
                let all: Vec<usize> = uses.iter().filter(has_room).copied().collect();
                let retype = |&at: &usize| code.retype(at, larger.to_string());
                let is_beside =
                    |at: &&usize| code.statement_at(index).is_some_and(|it| it.tokens.contains(at));
                self.add(kind, all.iter().map(retype));
                self.add(kind, all.iter().filter(is_beside).map(retype));
                self.add(kind, [retype(&index)]);
            }
        }
        self.add(OffByOne, uses.iter().map(|&at| code.retype(at, (value + 1).to_string())));
        self.retype(OffByOne, index, (value + 1).to_string());
    }

    /// In how many dimensions of an array a constant is the length, by itself or under a name.
    fn dimensions(&self, constant: usize) -> u32 {
        let code = self.code;
        let of = |at: usize| match code
            .closer(at.wrapping_sub(1))
            .filter(|_| code.before(at) == "[")
        {
            Some(close)
                if code.at(close + 1) == "["
                    && code.at(close + 2).parse().is_ok_and(|it: u64| it < LEAST_BOUND) =>
            {
                1
            }
            Some(close) => 1 + u32::from(code.at(close + 1) == "[" || code.before(at - 1) == "]"),
            None => 0,
        };
        let name = code.before(constant.wrapping_sub(usize::from(code.before(constant) == "=")));
        let is_named =
            code.before(constant) == "=" || code.at(constant.wrapping_sub(2)) == "define";
        code.find(name).filter(|_| is_named).chain([constant]).map(of).max().unwrap_or(0)
    }

    /// Whether it is one of several bare numbers in a list, as in `dx = [0, 0, 1, -1]`.
    fn is_in_a_table(&self, index: usize) -> bool {
        let code = self.code;
        let is_an_item = |&at: &usize| {
            let before = code.before(at - usize::from(code.before(at) == "-"));
            code.is(at, Kind::Number)
                && (before == "," || code.at(at + 1) == "," && ["(", "[", "{"].contains(&before))
        };
        let tokens = code.statement_at(index).map_or(0..0, |it| it.tokens.clone());
        is_an_item(&index) && tokens.filter(is_an_item).count() >= 4
    }

    fn variable(&mut self, index: usize) {
        let (code, end) = (self.code, self.code.end_of_variable(index));
        let is_a_value = [
            "<", "<=", ">", ">=", "==", "===", "!=", "(", "[", ",", "=", "+=", "<<", "return", "-",
        ]
        .contains(&code.before(index))
            && !["=", "+=", "-=", "++", "--", "(", "*", "+", "-"].contains(&code.at(end));
        if !is_a_value || code.is_declared_at(index) {
            return;
        }
        for change in [" + 1", " - 1"] {
            self.add(OffByOne, [code.append(end - 1, change)]);
            // Row and column mostly go together: `(y, x)`, `[y][x]`.
            let next = [",", "] ["]
                .into_iter()
                .find(|gap| code.has_at(end, gap))
                .map(|gap| end + gap.split(' ').count());
            if let Some(next) = next.filter(|&next| code.is_variable(next)) {
                self.add(
                    OffByOne,
                    [
                        code.append(end - 1, change),
                        code.append(code.end_of_variable(next) - 1, change),
                    ],
                );
            }
        }
        // An array as long as one of the input's numbers, where another decides what is needed.
        if code.has_at(index.wrapping_sub(3), "new _ [")
            && let Some(close) = code.closer(index - 1).filter(|&it| code.at(it + 1) != "[")
        {
            let side = *self.problem.sides.end() as u64;
            for length in [LETTERS, side * side + 2] {
                self.add(LongerArray, [code.replace(index..close, length.to_string())]);
            }
        }
    }

    /// A least distance or a last second that starts at a formula of the sides may be too small.
    fn formula(&mut self, start: usize) {
        let code = self.code;
        let is_a_side = |at: usize| code.is_variable(at) && code.end_of_variable(at) == at + 1;
        let is_a_formula = match code.at(start + 1) {
            "*" => is_a_side(start) || is_a_side(start + 2),
            "+" => is_a_side(start) && is_a_side(start + 2),
            _ => false,
        };
        let is_whole = ["=", "{", "(", ",", "<", "<="].contains(&code.before(start))
            && !["*", "+", "[", "."].contains(&code.at(start + 3));
        if is_a_formula && is_whole {
            let formula = [0, 1, 2].map(|offset| code.at(start + offset)).join(" ");
            let infinity = |at: usize| code.replace(at..at + 3, INFINITY.to_string());
            self.add(LargerInfinity, [infinity(start)]);
            self.add(LargerInfinity, code.find(&formula).map(infinity));
        }
    }

    fn type_name(&mut self, index: usize) {
        let code = self.code;
        let everywhere = |new: &str| {
            code.find(code.at(index)).map(|at| code.retype(at, new)).collect::<Vec<_>>()
        };
        for &(_, wider) in WIDER.iter().filter(|(narrow, _)| *narrow == code.at(index)) {
            self.retype(WiderType, index, wider);
            self.add(WiderType, everywhere(wider));
        }
        if code.syntax != Syntax::Semicolons {
            return;
        }
        let long = if code.contains("# include") { "long long" } else { "long" };
        if code.at(index) == "int"
            && code.is(index + 1, Kind::Word)
            && code.at(index + 2) != "("
            && code.at(index.wrapping_sub(2)) != "for"
        {
            self.retype(WiderType, index, long);
            // The sum and the product that it is made of may both be too narrow.
            for product in code.find("*").filter(|&at| {
                code.statement_at(at).is_some_and(|it| {
                    it.tokens.clone().any(|name| code.at(name) == code.at(index + 1))
                })
            }) {
                self.add(
                    WiderType,
                    [code.retype(index, long), code.append(product, format!(" ({long})"))],
                );
            }
        } else if code.at(index) == "*" {
            self.add(WiderType, [code.append(index, format!(" ({long})"))]);
        }
    }
}
