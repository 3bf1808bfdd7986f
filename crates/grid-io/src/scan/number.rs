//! Whole numbers, and the ranges that they must lie in.

use std::ops::RangeInclusive;

use super::{Bounds, Scanner};
use crate::error::quote;
use crate::{ErrorKind, ParseError};

/// The longest side of a map that the solvers accept.
pub const LARGEST_SIDE: u64 = 10_000;

/// The largest dps, HP or number of hours that the solvers accept.
pub const LARGEST_AMOUNT: u64 = 1_000_000_000_000;

/// A number in a problem's input.
#[derive(Clone, Debug)]
pub struct Field<'a> {
    /// What a message calls it, such as "the boss's HP".
    pub name: &'a str,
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
        self.word(field.name)?;
        Ok(self.last_as_number(field)?.try_into().unwrap_or(usize::MAX))
    }

    /// Reads a number that can be large enough for people to write it as `1,500`, and refuses that.
    pub fn amount(&mut self, field: &Field) -> Result<u64, ParseError> {
        self.word(field.name)?;
        if let Some(grouped) = self.last_with_thousands() {
            let message = format!("{} has a thousands separator: {}", field.name, quote(grouped));
            let hint = "a comma separates two values here; write the number in digits alone";
            return Err(self.error(ErrorKind::BadValue, message).with_hint(Some(hint)));
        }
        self.last_as_number(field)
    }

    fn last_as_number(&self, Field { name, solver, judge }: &Field) -> Result<u64, ParseError> {
        let word = self.last_word();
        let is_negative = word.strip_prefix(['-', '−']).is_some_and(is_whole_number);
        if !is_negative && !is_whole_number(word) {
            return Err(self.unexpected(&format!("{name} as a whole number")));
        }
        let refuse = |kind, whose: &str, range: &RangeInclusive<u64>| {
            let (least, most) = (with_commas(*range.start()), with_commas(*range.end()));
            self.error(kind, format!("{name} is {}, {whose} {least} to {most}", quote(word)))
        };
        // A leading zero is more likely a row of the map than a huge number.
        let has_a_limit = [LARGEST_SIDE, LARGEST_AMOUNT].contains(solver.end());
        match word.parse().ok().filter(|value| solver.contains(value)) {
            None if has_a_limit && !is_negative && !word.starts_with('0') => {
                Err(refuse(ErrorKind::OutOfRange, "over the limit: expected", solver))
            }
            None => {
                let may_be_a_row = !is_negative && self.last_opens_the_input();
                let hint = may_be_a_row.then_some("is the header missing above the map?");
                Err(refuse(ErrorKind::OutOfRange, "expected", solver).with_hint(hint))
            }
            Some(value) if self.bounds == Bounds::Judge && !judge.contains(&value) => {
                Err(refuse(ErrorKind::OutsideJudgeBounds, "outside the judge's bounds of", judge))
            }
            Some(value) => Ok(value),
        }
    }

    fn last_opens_the_input(&self) -> bool {
        let first_word = self.line().words(0).next().map(|word| word.start);
        self.line().number == self.header_line && first_word == Some(self.last.start)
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

fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
