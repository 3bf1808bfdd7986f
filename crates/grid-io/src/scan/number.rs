//! Whole numbers, and the ranges that they must lie in.

use std::ops::RangeInclusive;

use super::{Bounds, Scanner};
use crate::error::wording::hint;
use crate::error::wording::value::Value;
use crate::{ParseError, Text};

/// The longest side of a map that the solvers accept.
pub const LARGEST_SIDE: u64 = 10_000;

/// The largest dps, HP or number of hours that the solvers accept.
pub const LARGEST_AMOUNT: u64 = 1_000_000_000_000;

/// A number in a problem's input.
#[derive(Clone, Debug)]
pub struct Field {
    /// What a message calls it, such as "the boss's HP".
    pub name: Text,
    /// The values that the solver accepts.
    pub solver: RangeInclusive<u64>,
    /// The values that the original judge uses.
    pub judge: RangeInclusive<u64>,
}

/// Whether `word` is digits and nothing else.
pub fn is_whole_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

impl Scanner<'_> {
    /// Reads a size, a count or a coordinate. A comma next to it is only a separator.
    pub fn number(&mut self, field: &Field) -> Result<usize, ParseError> {
        self.word(&field.name)?;
        Ok(self.last_as_number(field)?.try_into().unwrap_or(usize::MAX))
    }

    /// Reads a number that can be large enough for people to write it as `1,500`, and refuses that.
    pub fn amount(&mut self, field: &Field) -> Result<u64, ParseError> {
        self.word(&field.name)?;
        if let Some(word) = self.last_with_thousands() {
            return Err(Value { word, ..self.last_as(&field.name) }.has_thousands());
        }
        self.last_as_number(field)
    }

    fn last_as_number(&self, field: &Field) -> Result<u64, ParseError> {
        let Field { name, solver, judge } = field;
        let word = self.last_word();
        let is_negative = word.strip_prefix(['-', '−']).is_some_and(is_whole_number);
        if !is_negative && !is_whole_number(word) {
            return Err(self.last_as(name).not_a_number());
        }
        let Some(value) = word.parse().ok().filter(|value| solver.contains(value)) else {
            // A leading zero is more likely a row of the map than a huge number.
            let has_a_limit = [LARGEST_SIDE, LARGEST_AMOUNT].contains(solver.end());
            if has_a_limit && !is_negative && !word.starts_with('0') {
                return Err(self.last_as(name).over_the_limit(solver));
            }
            let is_first = self.is_on_header_line() && self.place() == self.line().start();
            let hint = (!is_negative && is_first).then_some(hint::NO_HEADER);
            return Err(self.last_as(name).out_of_range(solver).with_hint(hint));
        };
        if self.bounds == Bounds::Judge && !judge.contains(&value) {
            return Err(self.last_as(name).outside_the_judge(judge));
        }
        Ok(value)
    }

    /// The last word together with its neighbours, if they read as one number such as `1,500`.
    fn last_with_thousands(&self) -> Option<&str> {
        let in_run = |c: char| c.is_ascii_digit() || c == ',';
        let text = &self.line().text;
        let start = text[..self.last.start].trim_end_matches(in_run).len();
        let end = text.len() - text[self.last.start..].trim_start_matches(in_run).len();
        let mut run = text[start..end].trim_end_matches(',');
        // On one line of comma-separated values, `c,1,500` can only be a dps and the HP.
        if !self.is_one_line {
            run = run.trim_start_matches(',');
        }
        let (leading, groups) = run.split_once(',')?;
        let is_grouped =
            (1..=3).contains(&leading.len()) && groups.split(',').all(|group| group.len() == 3);
        is_grouped.then_some(run)
    }
}
