//! Whole numbers, and the ranges that they must lie in.

use std::ops::RangeInclusive;

use super::{Bounds, Scanner};
use crate::error::quote;
use crate::{ErrorKind, ParseError, Text, text};

/// The longest side of a map that the solvers accept.
pub const LARGEST_SIDE: u64 = 10_000;

/// The largest dps, HP or number of hours that the solvers accept.
pub const LARGEST_AMOUNT: u64 = 1_000_000_000_000;

/// A [`Field`](super::Field) with its name in both languages.
#[derive(Clone, Debug)]
pub struct Quantity {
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
    /// [`Scanner::number`] in both languages.
    #[doc(hidden)]
    pub fn read_number(&mut self, quantity: &Quantity) -> Result<usize, ParseError> {
        self.read_word(&quantity.name)?;
        Ok(self.last_as_number(quantity)?.try_into().unwrap_or(usize::MAX))
    }

    /// [`Scanner::amount`] in both languages.
    #[doc(hidden)]
    pub fn read_amount(&mut self, quantity: &Quantity) -> Result<u64, ParseError> {
        self.read_word(&quantity.name)?;
        if let Some(found) = self.last_with_thousands().map(quote) {
            let Text { en, ko } = &quantity.name;
            let message = text!(
                "{en} has a thousands separator: {found}",
                "{ko} 값에 천 단위 쉼표가 있습니다: {found}"
            );
            let hint = Text::new(
                "a comma separates two values here; write the number in digits alone",
                "여기서 쉼표는 값과 값을 나누는 기호입니다. 쉼표 없이 숫자만 쓰세요",
            );
            return Err(self.error(ErrorKind::BadValue, message).with_hint(Some(hint)));
        }
        self.last_as_number(quantity)
    }

    fn last_as_number(&self, quantity: &Quantity) -> Result<u64, ParseError> {
        let (Quantity { name: Text { en, ko }, solver, judge }, word) =
            (quantity, self.last_word());
        let is_negative = word.strip_prefix(['-', '−']).is_some_and(is_whole_number);
        if !is_negative && !is_whole_number(word) {
            return Err(self.mismatch(&text!("{en} as a whole number", "{ko}(정수)")));
        }
        let ends = |range: &RangeInclusive<u64>| [*range.start(), *range.end()].map(with_commas);
        let Some(value) = word.parse().ok().filter(|value| solver.contains(value)) else {
            let (found, [least, most]) = (quote(word), ends(solver));
            // A leading zero is more likely a row of the map than a huge number.
            let has_a_limit = [LARGEST_SIDE, LARGEST_AMOUNT].contains(solver.end());
            if has_a_limit && !is_negative && !word.starts_with('0') {
                let message = text!(
                    "{en} is {found}, over the limit: expected {least} to {most}",
                    "{ko} 값이 한도를 넘는 {found}입니다. {least} 이상 {most} 이하여야 합니다"
                );
                return Err(self.error(ErrorKind::OutOfRange, message));
            }
            let message = text!(
                "{en} is {found}, expected {least} to {most}",
                "{ko} 값이 {found}입니다. {least} 이상 {most} 이하여야 합니다"
            );
            let hint = (!is_negative && self.last_opens_the_input()).then_some(Text::new(
                "is the header missing above the map?",
                "지도 위에 크기를 적은 첫 줄이 빠지지 않았는지 확인하세요",
            ));
            return Err(self.error(ErrorKind::OutOfRange, message).with_hint(hint));
        };
        if self.bounds == Bounds::Judge && !judge.contains(&value) {
            let (found, [least, most]) = (quote(word), ends(judge));
            let message = text!(
                "{en} is {found}, outside the judge's bounds of {least} to {most}",
                "{ko} 값이 {found}입니다. 문제의 제한은 {least} 이상 {most} 이하입니다"
            );
            return Err(self.error(ErrorKind::OutsideJudgeBounds, message));
        }
        Ok(value)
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
