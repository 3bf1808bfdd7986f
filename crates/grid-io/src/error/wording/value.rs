//! A number or a word that is wrong, missing or one too many.

use std::ops::RangeInclusive;

use super::hint;
use crate::ErrorKind::{
    BadValue, ExtraInput, OutOfRange, OutsideJudgeBounds, UnevenRow, UnexpectedEnd,
};
use crate::error::quote;
use crate::{ParseError, Place, Text, text};

/// A word of the input, and what it was to be.
pub(crate) struct Value<'a> {
    pub(crate) name: &'a Text,
    pub(crate) word: &'a str,
    pub(crate) place: Place,
}

impl Value<'_> {
    pub(crate) fn unexpected(self) -> ParseError {
        let (Text { en, ko }, found) = (self.name, quote(self.word));
        let message =
            text!("expected {en}, found {found}", "{ko} 자리에 올 수 없는 값입니다: {found}");
        ParseError::new(BadValue, self.place, message).with_hint(hint::for_word(self.word))
    }

    pub(crate) fn not_a_number(self) -> ParseError {
        let Text { en, ko } = self.name;
        Value { name: &text!("{en} as a whole number", "{ko}(정수)"), ..self }.unexpected()
    }

    pub(crate) fn has_thousands(self) -> ParseError {
        let (Text { en, ko }, found) = (self.name, quote(self.word));
        let message = text!(
            "{en} has a thousands separator: {found}",
            "{ko} 값에 천 단위 쉼표가 있습니다: {found}"
        );
        ParseError::new(BadValue, self.place, message).with_hint(Some(hint::COMMA_SEPARATES))
    }

    pub(crate) fn out_of_range(self, range: &RangeInclusive<u64>) -> ParseError {
        let (Text { en, ko }, found, [least, most]) = (self.name, quote(self.word), ends(range));
        let message = text!(
            "{en} is {found}, expected {least} to {most}",
            "{ko} 값이 {found}입니다. {least} 이상 {most} 이하여야 합니다"
        );
        ParseError::new(OutOfRange, self.place, message)
    }

    pub(crate) fn over_the_limit(self, range: &RangeInclusive<u64>) -> ParseError {
        let (Text { en, ko }, found, [least, most]) = (self.name, quote(self.word), ends(range));
        let message = text!(
            "{en} is {found}, over the limit: expected {least} to {most}",
            "{ko} 값이 한도를 넘습니다: {found}. {least} 이상 {most} 이하여야 합니다"
        );
        ParseError::new(OutOfRange, self.place, message)
    }

    pub(crate) fn outside_the_judge(self, range: &RangeInclusive<u64>) -> ParseError {
        let (Text { en, ko }, found, [least, most]) = (self.name, quote(self.word), ends(range));
        let message = text!(
            "{en} is {found}, outside the judge's bounds of {least} to {most}",
            "{ko} 값이 {found}입니다. 문제의 제한은 {least} 이상 {most} 이하입니다"
        );
        ParseError::new(OutsideJudgeBounds, self.place, message)
    }
}

pub(crate) fn empty_input(place: Place, Text { en, ko }: &Text) -> ParseError {
    let message = text!(
        "the input is empty; expected {en}",
        "입력이 비어 있습니다. {ko} 값부터 나와야 합니다"
    );
    ParseError::new(UnexpectedEnd, place, message)
}

pub(crate) fn only_headings(place: Place, Text { en, ko }: &Text) -> ParseError {
    let message = text!(
        "the input has only headings; expected {en}",
        "입력에 제목이나 설명만 있습니다. {ko} 값부터 나와야 합니다"
    );
    ParseError::new(UnexpectedEnd, place, message)
}

pub(crate) fn missing(place: Place, Text { en, ko }: &Text) -> ParseError {
    let message = text!(
        "the input ends here; expected {en}",
        "{ko} 값이 나와야 하는데 입력이 여기서 끝납니다"
    );
    ParseError::new(UnexpectedEnd, place, message)
}

pub(crate) fn not_on_the_one_line(place: Place, Text { en, ko }: &Text) -> ParseError {
    let message = text!(
        "expected {en} on this line, where the map ends",
        "지도가 이 줄에서 끝났으므로 {ko} 값도 이 줄에 있어야 합니다"
    );
    ParseError::new(UnevenRow, place, message).with_hint(Some(hint::ONE_LINE_OR_ROWS))
}

pub(crate) fn extra(place: Place, word: &str) -> ParseError {
    let extra = quote(word);
    let message = text!(
        "expected the end of the input, found {extra}",
        "입력이 끝나야 하는데 값이 더 있습니다: {extra}"
    );
    ParseError::new(ExtraInput, place, message).with_hint(Some(hint::SIZE_OR_ANSWER))
}

fn ends(range: &RangeInclusive<u64>) -> [String; 2] {
    [*range.start(), *range.end()].map(with_commas)
}

fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
