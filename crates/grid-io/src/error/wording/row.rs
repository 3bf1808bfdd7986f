//! A row of the map that is missing, uneven or has an unknown cell. `row` counts from 1 here.

use super::hint;
use crate::ErrorKind::{MissingRow, UnevenRow, UnknownCell};
use crate::error::quote;
use crate::page::counted;
use crate::{ParseError, Place, Text, text};

pub(crate) const A_HEADING: Text = Text::new("a heading", "제목이나 설명");

pub(crate) fn missing(place: Place, row: usize, all: usize) -> ParseError {
    let message = text!(
        "the input ends here; expected row {row} of {all}",
        "전체 {all}행 중 {row}행이 나와야 하는데 입력이 여기서 끝납니다"
    );
    ParseError::new(MissingRow, place, message)
}

pub(crate) fn displaced(place: Place, row: usize, all: usize, Text { en, ko }: Text) -> ParseError {
    let message = text!(
        "expected row {row} of {all}, found what looks like {en}",
        "전체 {all}행 중 {row}행이 나와야 하는데, 이 줄은 {ko} 같습니다"
    );
    ParseError::new(MissingRow, place, message).with_hint(Some(hint::ROW_OR_SIZE))
}

pub(crate) fn uneven(place: Place, row: usize, count: usize, cols: usize) -> ParseError {
    let cells = counted(count, "cell");
    let message = text!(
        "row {row} has {cells}, expected {cols}",
        "{row}행은 {cols}칸이어야 하는데 {count}칸입니다"
    );
    ParseError::new(UnevenRow, place, message)
}

pub(crate) fn uneven_on_one_line(place: Place, count: usize, area: usize) -> ParseError {
    let message = text!(
        "this line has {count} cells of the map, expected {area}",
        "지도는 {area}칸이어야 하는데 이 줄에는 {count}칸이 있습니다"
    );
    ParseError::new(UnevenRow, place, message)
}

pub(crate) fn unknown_cell(
    place: Place,
    row: usize,
    cell: &str,
    Text { en, ko }: Text,
) -> ParseError {
    let found = quote(cell);
    let message = text!(
        "unknown cell {found} in row {row}, expected {en}",
        "{row}행에 알 수 없는 칸이 있습니다: {found}. 쓸 수 있는 값은 {ko}입니다"
    );
    ParseError::new(UnknownCell, place, message)
}
