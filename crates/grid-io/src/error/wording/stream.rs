//! An input that cannot be cut into lines: unreadable, too long, or only partly behind a margin.

use std::io;

use super::hint;
use crate::ErrorKind::{BadValue, Io, TooLong};
use crate::error::quote;
use crate::{ParseError, Place, Text, cause_of, text};

pub(crate) const LONG_LINE: Text = Text::new(
    "this line is longer than the limit of 16 MiB",
    "이 줄이 한 줄의 한도인 16 MiB보다 깁니다",
);
pub(crate) const LONG_INPUT: Text =
    Text::new("the input is longer than the limit of 1 GiB", "입력이 한도인 1 GiB보다 큽니다");
pub(crate) const LONG_GAP: Text = Text::new(
    "more than the limit of 1,000 lines in a row are blank or skipped",
    "비어 있거나 건너뛴 줄이 한도인 1,000줄을 넘게 이어집니다",
);
pub(crate) const HALF_A_CHARACTER: Text = Text::new(
    "the UTF-16 text ends in the middle of a character",
    "UTF-16 파일이 글자 중간에서 끊겼습니다",
);

pub(crate) fn unreadable(place: Place, error: &io::Error) -> ParseError {
    if error.kind() == io::ErrorKind::FileTooLarge {
        return ParseError::new(TooLong, place, cause_of(error));
    }
    let Text { en, ko } = cause_of(error);
    ParseError::new(
        Io,
        place,
        text!("cannot read the input: {en}", "입력을 읽을 수 없습니다: {ko}"),
    )
}

pub(crate) fn lacks_margin(place: Place, margin: &str) -> ParseError {
    let margin = quote(margin);
    let message = text!(
        "expected this line to stand behind {margin}, as the header does",
        "첫 줄처럼 이 줄도 {margin} 표시로 시작해야 합니다"
    );
    ParseError::new(BadValue, place, message).with_hint(Some(hint::MARKED_TITLE))
}
