//! Reads numbers and maps from text as people really paste and save it.
//!
//! A solver's parser asks a [`Scanner`] for each value in turn. The scanner forgives whatever
//! cannot change the meaning, leaves a [`Note`] for what might, and refuses the rest. The
//! sentences that it says are in `error/wording`.

mod clues;
mod ends;
mod english;
mod line;
mod lines;
mod map;
mod number;
mod rows;
mod utf16;
mod wrapping;

use std::cell::Cell;
use std::io::Read;
use std::ops::Range;

pub use crate::error::wording::note::Note;
use crate::error::wording::note::Notes;
use crate::error::wording::value::{self, Value};
use crate::{ErrorKind, ParseError, Parsed, Place, Text};
use clues::Clues;
pub use english::Field;
use line::Line;
use lines::Lines;
#[doc(hidden)]
pub use number::Quantity;
pub use number::{LARGEST_AMOUNT, LARGEST_SIDE, is_whole_number};
pub use rows::MapBuilder;

/// Which puzzles to accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bounds {
    /// Every puzzle within the solvers' own limits.
    Solver,
    /// Only what the original judge could ask.
    Judge,
}

/// A cursor over a streamed input.
pub struct Scanner<'a> {
    lines: Lines<'a>,
    /// The value read last, within the current line. Reading goes on from its end.
    last: Range<usize>,
    bounds: Bounds,
    notes: Notes,
    clues: Clues,
    header_line: usize,
    /// The first uneven row. It is forgiven if all goes well, and blamed if not.
    uneven_row: Option<ParseError>,
    /// Gets a copy of that at once, for a reader that may be kept waiting because of it.
    pub(crate) early_warning: Option<&'a Cell<Option<ParseError>>>,
    /// The map ended inside the header's line, which is only safe if the input ends there too.
    is_one_line: bool,
}

impl<'a> Scanner<'a> {
    /// [`Scanner::word`] in both languages.
    #[doc(hidden)]
    pub fn read_word(&mut self, expected: &Text) -> Result<&str, ParseError> {
        loop {
            if let Some(word) = self.next_word_on_line() {
                self.last = word;
                return Ok(self.last_word());
            }
            let end_of_header_line = self.is_one_line.then(|| self.line().end());
            if !self.next_line()? {
                return Err(self.ended_early(expected));
            }
            if let Some(place) = end_of_header_line {
                return Err(value::not_on_the_one_line(place, expected));
            }
        }
    }

    /// Where the value read last begins.
    pub fn place(&self) -> Place {
        self.line().place(self.last.start)
    }

    /// An error at the value read last.
    pub fn error(&self, kind: ErrorKind, message: impl Into<Text>) -> ParseError {
        ParseError::new(kind, self.place(), message)
    }

    /// [`Scanner::unexpected`] in both languages.
    #[doc(hidden)]
    pub fn mismatch(&self, expected: &Text) -> ParseError {
        self.last_as(expected).unexpected()
    }

    /// Which puzzles the caller wants accepted.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// [`Scanner::warn`] in both languages.
    #[doc(hidden)]
    pub fn caution(&mut self, message: Text) {
        self.notes.warn(message);
    }

    pub(crate) fn new(input: impl Read + 'a, bounds: Bounds) -> Self {
        Self {
            lines: Lines::new(input),
            last: 0..0,
            bounds,
            notes: Notes::default(),
            clues: Clues::default(),
            header_line: 0,
            uneven_row: None,
            early_warning: None,
            is_one_line: false,
        }
    }

    /// Checks what follows the puzzle, settles the case of an uneven row, and names a known cause.
    pub(crate) fn finish<P>(mut self, puzzle: Result<P, ParseError>) -> Parsed<P> {
        use ErrorKind::{BadValue, ExtraInput, UnexpectedEnd};
        let mut puzzle = puzzle.and_then(|puzzle| self.expect_end().map(|()| puzzle));
        if let Some(uneven) = &self.uneven_row
            && let Err(error) = &mut puzzle
            && matches!(error.kind(), UnexpectedEnd | BadValue | ExtraInput)
        {
            // The row took values that were meant for later, or left some over.
            *error = uneven.clone();
            self.uneven_row = None;
        }
        if let Err(error) = &mut puzzle
            && let Some(cause) = self.clues.cause_of(error, &mut self.lines)
        {
            *error = cause.of_kind(error.kind());
        } else if let Some(uneven) = &self.uneven_row {
            self.notes.forgave(uneven);
        }
        Parsed { puzzle, notes: self.notes.english, note_texts: self.notes.texts }
    }

    fn ended_early(&self, expected: &Text) -> ParseError {
        let place = self.line().end();
        match self.header_line {
            0 if self.line().is_blank() => value::empty_input(place, expected),
            0 => value::only_headings(place, expected),
            _ => value::missing(place, expected),
        }
    }

    fn last_as<'b>(&'b self, name: &'b Text) -> Value<'b> {
        Value { name, word: self.last_word(), place: self.place() }
    }

    fn line(&self) -> &Line {
        &self.lines.current
    }

    fn last_word(&self) -> &str {
        &self.line().text[self.last.clone()]
    }

    fn next_word_on_line(&self) -> Option<Range<usize>> {
        self.line().words(self.last.end).next().map(|word| word.start..word.end())
    }

    fn next_line(&mut self) -> Result<bool, ParseError> {
        let found = self.lines.advance()?;
        if found {
            self.last = 0..0;
            self.clues.see(&self.lines.current);
        }
        Ok(found)
    }
}
