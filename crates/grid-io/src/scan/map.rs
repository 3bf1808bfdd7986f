//! Reads a map line by line, and finds the row to blame when lines and rows do not match.

use std::ops::Range;

use super::Scanner;
use super::line::{Line, is_separator};
use super::rows::{MapBuilder, Rows};
use crate::page::counted;
use crate::{ErrorKind, ParseError, Place, Size, Text, text};

impl Scanner<'_> {
    /// Reads a map of this size into `builder`, and returns the place where it begins.
    pub fn map(&mut self, size: Size, builder: &mut impl MapBuilder) -> Result<Place, ParseError> {
        let mut rows = Rows::new(size, builder);
        self.seek_cells(&rows)?;
        let start = self.line().place(self.last.end);
        self.fill(&mut rows).map_err(|error| match self.uneven_row.take() {
            // After an uneven row every cell is out of place, so later faults mean little.
            Some(uneven) if !matches!(error.kind(), ErrorKind::Io | ErrorKind::TooLong) => uneven,
            _ => error,
        })?;
        Ok(start)
    }

    fn fill(&mut self, rows: &mut Rows<impl MapBuilder>) -> Result<(), ParseError> {
        while !rows.is_complete() {
            self.seek_cells(rows)?;
            let text = &self.line().text;
            if self.last.end == 0 && rows.take_clean_row(text.as_bytes().trim_ascii()) {
                self.last = text.len()..text.len();
            } else {
                self.loose_line(rows)?;
            }
        }
        Ok(())
    }

    /// Moves on to the next line if this one is used up.
    fn seek_cells(&mut self, rows: &Rows<impl MapBuilder>) -> Result<(), ParseError> {
        let is_used_up = self.line().text[self.last.end..].chars().all(is_separator);
        if is_used_up && !self.next_line()? {
            let (row, all) = (rows.next_pos().row + 1, rows.size.rows);
            let message = text!(
                "the input ends here; expected row {row} of {all}",
                "전체 {all}행 중 {row}행이 나와야 하는데 입력이 여기서 끝납니다"
            );
            return Err(ParseError::new(ErrorKind::MissingRow, self.line().end(), message));
        }
        Ok(())
    }

    /// Reads the cells of a line that is no clean row, and keeps track of the first uneven one.
    fn loose_line(&mut self, rows: &mut Rows<impl MapBuilder>) -> Result<(), ParseError> {
        let (line, start) = (&self.lines.current, self.last.end);
        let row = rows.next_pos().row;
        let is_header_line = line.number == self.header_line;
        let end = match rows.take_cells(line, start) {
            Ok(end) => end,
            Err(error) if is_header_line => return Err(error.with_hint(Some(ON_HEADER_LINE))),
            Err(error) => return Err(missing_row(line, row, rows).unwrap_or(error)),
        };
        self.last = end..end;

        let ends_mid_line = line.words(end).next().is_some();
        if is_header_line && rows.is_complete() {
            self.is_one_line = ends_mid_line;
            if lies_sideways(line, start..end, rows.size) {
                self.notes.warn(sideways(rows.size));
            }
        } else if self.uneven_row.is_none() {
            self.uneven_row = uneven_row(line, start, row, rows);
            if let Some(slot) = self.early_warning {
                slot.set(self.uneven_row.clone());
            }
        }
        match &self.uneven_row {
            Some(uneven) if ends_mid_line => Err(uneven.clone()),
            _ => Ok(()),
        }
    }
}

const ON_HEADER_LINE: Text = Text::new(
    "the map begins on the header's line; has the header a value too many, or words beside it?",
    "지도가 크기를 적은 줄에서 시작합니다. 그 줄에 값이나 글이 더 들어가지 않았는지 확인하세요",
);

/// The error for a line that could not be read as a row because it is something else altogether.
fn missing_row<B: MapBuilder>(line: &Line, row: usize, rows: &Rows<B>) -> Option<ParseError> {
    let first = line.words(0).next()?;
    let is_text = line.is_heading()
        && !first.text.starts_with(Rows::<B>::is_symbol)
        && cell_offsets(line, 0).count() != rows.size.cols;
    let heading = is_text.then_some(Text::new("a heading", "제목이나 설명"));
    let Text { en, ko } = rows.builder.resembles_text(&line.opening()).or(heading)?;
    let (row, all) = (row + 1, rows.size.rows);
    let message = text!(
        "expected row {row} of {all}, found what looks like {en}",
        "전체 {all}행 중 {row}행이 나와야 하는데, 이 줄은 {ko} 같습니다"
    );
    let error = ParseError::new(ErrorKind::MissingRow, line.place(first.start), message);
    Some(error.with_hint(Some(Text::new(
        "is a row missing, or does the header give the wrong size?",
        "빠진 행이 없는지, 첫 줄의 크기가 맞는지 확인하세요",
    ))))
}

/// The complaint about a line that does not hold exactly one row from `start` on.
fn uneven_row<B: MapBuilder>(
    line: &Line,
    start: usize,
    row: usize,
    rows: &Rows<B>,
) -> Option<ParseError> {
    let (count, Size { cols, .. }) = (cell_offsets(line, start).count(), rows.size);
    if count == cols {
        return None;
    }
    let uneven = |place, message| ParseError::new(ErrorKind::UnevenRow, place, message);
    let follows_header = start > 0;
    if follows_header && count > cols {
        let area = rows.size.area();
        let message = text!(
            "this line has {count} cells of the map, expected {area}",
            "지도는 {area}칸이어야 하는데 이 줄에는 {count}칸이 있습니다"
        );
        return Some(uneven(line.end(), message));
    }
    let first_extra = cell_offsets(line, start).nth(cols);
    let place = first_extra.map_or_else(|| line.end(), |offset| line.place(offset));
    let has_text_after =
        first_extra.is_some_and(|offset| !line.text[offset..].starts_with(Rows::<B>::is_symbol));
    let hint = match rows.builder.resembles_text(&line.opening()) {
        _ if follows_header => Some(ON_HEADER_LINE),
        Some(Text { en, ko }) if row + 1 == rows.size.rows => Some(text!(
            "if this line is {en}, a row above it is missing",
            "이 줄이 {ko}에 해당한다면 그 위에 행이 하나 빠졌습니다"
        )),
        _ if has_text_after => Some(Text::new(
            "a row cannot be followed by other text on its line",
            "행 뒤에는 같은 줄에 다른 글을 쓸 수 없습니다",
        )),
        _ if row == 0 && count == rows.size.rows => Some(Text::new(
            "does the header have rows and columns swapped?",
            "첫 줄에서 행의 수와 열의 수가 바뀌지 않았는지 확인하세요",
        )),
        _ if row == 0 => Some(Text::new(
            "is the header there, and does it give the right size?",
            "크기를 적은 첫 줄이 있는지, 그 크기가 맞는지 확인하세요",
        )),
        _ => None,
    };
    let (row, cells) = (row + 1, counted(count, "cell"));
    let message = text!(
        "row {row} has {cells}, expected {cols}",
        "{row}행은 {cols}칸이어야 하는데 {count}칸입니다"
    );
    Some(uneven(place, message).with_hint(hint))
}

/// Whether the words of a map on one line are each as long as a column should be.
fn lies_sideways(line: &Line, map: Range<usize>, Size { rows, cols }: Size) -> bool {
    let mut words = line.words(map.start).take_while(|word| word.start < map.end);
    rows != cols && rows.min(cols) > 1 && words.all(|word| word.text.len() == rows)
}

fn sideways(Size { rows, cols }: Size) -> Text {
    text!(
        "the map is written as {cols} rows of {rows} cells, and was read in order as {rows} \
         rows of {cols} (does the header have rows and columns swapped?)",
        "지도가 {cols}행 {rows}열로 적혀 있지만 순서대로 {rows}행 {cols}열로 읽었습니다 (첫 \
         줄에서 행의 수와 열의 수가 바뀌지 않았는지 확인하세요)"
    )
}

fn cell_offsets(line: &Line, start: usize) -> impl Iterator<Item = usize> {
    let cells = line.text[start..].char_indices().filter(|&(_, c)| !is_separator(c));
    cells.map(move |(offset, _)| start + offset)
}
