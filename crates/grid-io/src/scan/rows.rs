//! Turns text into rows of valid symbols, and hands each to the solver as it is complete.
//!
//! Nearly every line is a *clean row*: plain terrain, evenly spaced or not at all. It is checked
//! by loops without an early exit, which the compiler turns into vector code. Any other line is
//! read one character at a time, where there is room to forgive and to explain.

use std::ops::Range;

use super::line::Line;
use crate::error::wording::{hint, row};
use crate::{ParseError, Place, Pos, Size, Text};

/// Knows one problem's symbols, and stores its map as the rows arrive.
pub trait MapBuilder {
    /// The symbols in the problem's words, such as "0 (street) or 1 (building)".
    fn symbols(&self) -> Text;

    /// Whether `symbol` is an ordinary cell, of which a map may have any number.
    fn is_terrain(symbol: u8) -> bool;

    /// Takes one row of valid symbols. Its landmarks have been reported before.
    fn push_row(&mut self, row: usize, symbols: &[u8]);

    /// Whether `symbol` is something that a map has at most once, such as the start.
    fn is_landmark(_symbol: u8) -> bool {
        false
    }

    /// Takes a landmark, or refuses it.
    fn landmark(&mut self, _symbol: u8, _pos: Pos, _place: Place) -> Result<(), ParseError> {
        Ok(())
    }

    /// What people usually mean by an unknown cell.
    fn hint(_cell: &str) -> Option<Text> {
        None
    }

    /// Names the part of the input after the map that a line with these first words resembles.
    fn resembles(&self, _words: &[&str]) -> Option<Text> {
        None
    }
}

/// A map that is being read.
pub(super) struct Rows<'a, B> {
    pub(super) size: Size,
    pub(super) builder: &'a mut B,
    pub(super) rows_done: usize,
    /// The symbols so far of the row after those.
    row: Vec<u8>,
}

impl<'a, B: MapBuilder> Rows<'a, B> {
    pub(super) fn new(size: Size, builder: &'a mut B) -> Self {
        Self { size, builder, rows_done: 0, row: Vec::with_capacity(size.cols) }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.rows_done == self.size.rows
    }

    pub(super) fn is_symbol(c: char) -> bool {
        c.is_ascii() && (B::is_terrain(c as u8) || B::is_landmark(c as u8))
    }

    /// The fast path. Returns false, having taken nothing, unless `text` is one clean row.
    pub(super) fn take_clean_row(&mut self, text: &[u8]) -> bool {
        if !self.row.is_empty() {
            return false;
        }
        let symbols = if text.len() == self.size.cols {
            text
        } else if let (pairs, &[last]) = text.as_chunks::<2>()
            && pairs.len() + 1 == self.size.cols
            && let gap @ (b' ' | b'\t' | b',' | b';') = text[1]
        {
            // A wrong gap leaves its bits in the high byte, and the cap makes that no symbol.
            let pairs = pairs.iter().map(|&pair| u16::from_le_bytes(pair) ^ u16::from(gap) << 8);
            self.row.extend(pairs.map(|symbol| symbol.min(0xFF) as u8));
            self.row.push(last);
            &self.row
        } else {
            return false;
        };
        let is_clean = symbols.iter().fold(true, |clean, &symbol| clean & B::is_terrain(symbol));
        if is_clean {
            self.builder.push_row(self.rows_done, symbols);
            self.rows_done += 1;
        }
        self.row.clear();
        is_clean
    }

    /// Takes cells from `start` until the line or the map ends, and returns where that is.
    pub(super) fn take_cells(&mut self, line: &Line, start: usize) -> Result<usize, ParseError> {
        let is_one_word = line.words(0).nth(1).is_none();
        for word in line.words(start) {
            if !is_one_word && !self.may_hold_cells(word.len()) {
                return Err(self.unknown_cell(line, word));
            }
            // Every symbol is one byte long.
            for (at, c) in (word.start..).zip(line.text[word].chars()) {
                if !Self::is_symbol(c) {
                    return Err(self.unknown_cell(line, at..at + c.len_utf8()));
                }
                if B::is_landmark(c as u8) {
                    let pos = Pos { row: self.rows_done, col: self.row.len() };
                    self.builder.landmark(c as u8, pos, line.place(at))?;
                }
                self.row.push(c as u8);
                if self.row.len() == self.size.cols {
                    self.builder.push_row(self.rows_done, &self.row);
                    self.rows_done += 1;
                    self.row.clear();
                }
                if self.is_complete() {
                    return Ok(at + 1);
                }
            }
        }
        Ok(line.text.len())
    }

    /// Among spaced digits, `10` is a wrong number rather than two cells, unless it is whole rows.
    fn may_hold_cells(&self, length: usize) -> bool {
        let (cols, rows_left) = (self.size.cols, self.size.rows - self.rows_done);
        let is_whole_rows = || length.is_multiple_of(cols) && length / cols <= rows_left;
        !B::is_terrain(b'0') || length == 1 || (self.row.is_empty() && is_whole_rows())
    }

    fn unknown_cell(&self, line: &Line, cell: Range<usize>) -> ParseError {
        let (place, cell) = (line.place(cell.start), &line.text[cell]);
        let lacks_a_space = cell.chars().all(Self::is_symbol).then_some(hint::NO_SPACE);
        row::unknown_cell(place, self.rows_done + 1, cell, self.builder.symbols())
            .with_hint(B::hint(cell).or(hint::for_word(cell)).or(lacks_a_space))
    }
}
