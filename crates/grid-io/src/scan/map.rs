//! Reads a map line by line, and finds the row to blame when lines and rows do not match.

use std::ops::Range;

use super::line::Line;
use super::rows::{MapBuilder, Rows};
use super::{Scanner, is_unreadable};
use crate::error::wording::{hint, row};
use crate::{ParseError, Place, Size};

impl Scanner<'_> {
    /// Reads a map of this size into `builder`, and returns the place where it begins.
    pub fn map(&mut self, size: Size, builder: &mut impl MapBuilder) -> Result<Place, ParseError> {
        let mut rows = Rows::new(size, builder);
        self.seek_cells(&rows)?;
        let start = self.line().place(self.last.end);
        while !rows.is_complete() {
            self.map_line(&mut rows).map_err(|error| match self.uneven_row.get() {
                // After an uneven row every cell is out of place, so later faults mean little.
                Some(uneven) if !is_unreadable(&error) => uneven.clone(),
                _ => error,
            })?;
        }
        Ok(start)
    }

    fn seek_cells(&mut self, rows: &Rows<impl MapBuilder>) -> Result<(), ParseError> {
        if !self.seek_value()? {
            return Err(row::missing(self.line().end(), rows.rows_done + 1, rows.size.rows));
        }
        Ok(())
    }

    /// Reads the cells of one line, and keeps track of the first uneven one.
    fn map_line(&mut self, rows: &mut Rows<impl MapBuilder>) -> Result<(), ParseError> {
        self.seek_cells(rows)?;
        let (line, start, row) = (&self.lines.current, self.last.end, rows.rows_done);
        if start == 0 && rows.take_clean_row(line.text.as_bytes().trim_ascii()) {
            self.last = line.text.len()..line.text.len();
            return Ok(());
        }
        let is_header_line = self.is_on_header_line();
        let end = match rows.take_cells(line, start) {
            Ok(end) => end,
            Err(error) if is_header_line => return Err(error.with_hint(Some(hint::ON_HEADER_LINE))),
            Err(error) => return Err(missing_row(line, row, rows).unwrap_or(error)),
        };
        self.last = end..end;

        let ends_mid_line = !self.is_used_up();
        if is_header_line && rows.is_complete() {
            self.is_one_line = ends_mid_line;
            if lies_sideways(line, start..end, rows.size) {
                self.notes.read_sideways(rows.size);
            }
        } else if let Some(uneven) = uneven_row(line, start, row, rows) {
            self.uneven_row.get_or_init(|| uneven);
        }
        match self.uneven_row.get() {
            Some(uneven) if ends_mid_line => Err(uneven.clone()),
            _ => Ok(()),
        }
    }
}

/// The error for a line that could not be read as a row because it is something else altogether.
fn missing_row<B: MapBuilder>(line: &Line, row: usize, rows: &Rows<B>) -> Option<ParseError> {
    let starts_as_a_row = line.opening().first()?.starts_with(Rows::<B>::is_symbol);
    let is_text = line.is_heading() && !starts_as_a_row && line.cells(0).count() != rows.size.cols;
    let found = rows.builder.resembles(&line.opening()).or(is_text.then_some(row::A_HEADING))?;
    Some(row::displaced(line.start(), row + 1, rows.size.rows, found))
}

/// The complaint about a line that does not hold exactly one row from `start` on.
fn uneven_row<B: MapBuilder>(
    line: &Line,
    start: usize,
    row: usize,
    rows: &Rows<B>,
) -> Option<ParseError> {
    let (count, Size { cols, .. }) = (line.cells(start).count(), rows.size);
    if count == cols {
        return None;
    }
    let follows_header = start > 0;
    if follows_header && count > cols {
        return Some(row::uneven_on_one_line(line.end(), count, rows.size.area()));
    }
    let first_extra = line.cells(start).nth(cols);
    let place = first_extra.map_or_else(|| line.end(), |offset| line.place(offset));
    let has_text_after =
        first_extra.is_some_and(|offset| !line.text[offset..].starts_with(Rows::<B>::is_symbol));
    let hint = match rows.builder.resembles(&line.opening()) {
        _ if follows_header => Some(hint::ON_HEADER_LINE),
        Some(found) if row + 1 == rows.size.rows => Some(hint::row_missing_above(found)),
        _ if has_text_after => Some(hint::TEXT_AFTER_ROW),
        _ if row == 0 && count == rows.size.rows => Some(hint::SWAPPED),
        _ if row == 0 => Some(hint::HEADER_OR_SIZE),
        _ => None,
    };
    Some(row::uneven(place, row + 1, count, cols).with_hint(hint))
}

/// Whether the words of a map on one line are each as long as a column should be.
fn lies_sideways(line: &Line, map: Range<usize>, Size { rows, cols }: Size) -> bool {
    let mut words = line.words(map.start).take_while(|word| word.start < map.end);
    rows != cols && rows.min(cols) > 1 && words.all(|word| word.len() == rows)
}
