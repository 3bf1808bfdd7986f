//! Reads numbers and maps from text as people really paste and save it.
//!
//! A solver's parser asks a [`Scanner`] for each value in turn. The scanner forgives whatever
//! cannot change the meaning, leaves a [`Note`] for what might, and refuses the rest. The
//! sentences that it says are in `error/wording`.

mod clues;
mod ends;
mod line;
mod lines;
mod map;
mod number;
mod rows;
mod utf16;
mod wrapping;

use std::cell::OnceCell;
use std::io::Read;
use std::ops::Range;
use std::rc::Rc;

pub use crate::error::wording::note::Note;
use crate::error::wording::note::Notes;
use crate::error::wording::value::{self, Value};
use crate::{ErrorKind, ParseError, Parsed, Place, Text};
use line::Line;
use lines::Lines;
pub use number::{Field, LARGEST_AMOUNT, LARGEST_SIDE, is_whole_number};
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
    /// The problem's own test of a header.
    is_header: fn(&[&str]) -> bool,
    /// The lines that were skipped above the header.
    headings: Vec<Line>,
    /// The header, and the first few lines after it.
    opening: Vec<Line>,
    /// The first uneven row. It is forgiven if all goes well, and blamed if not. It is shared
    /// with a terminal, which may be kept waiting because of it.
    pub(crate) uneven_row: Rc<OnceCell<ParseError>>,
    /// The map ended inside the header's line, which is only safe if the input ends there too.
    is_one_line: bool,
}

impl<'a> Scanner<'a> {
    /// Reads the next word, on this line or a later one. `expected` names it in an error.
    pub fn word(&mut self, expected: &Text) -> Result<&str, ParseError> {
        let end_of_one_line = (self.is_one_line && self.is_used_up()).then(|| self.line().end());
        if !self.seek_value()? {
            let place = self.line().end();
            return Err(match self.opening[..] {
                [] if self.headings.is_empty() => value::empty_input(place, expected),
                [] => value::only_headings(place, expected),
                _ => value::missing(place, expected),
            });
        }
        if let Some(place) = end_of_one_line {
            return Err(value::not_on_the_one_line(place, expected));
        }
        self.take_word();
        Ok(self.last_word())
    }

    /// Where the value read last begins.
    pub fn place(&self) -> Place {
        self.line().place(self.last.start)
    }

    /// An error at the value read last.
    pub fn error(&self, kind: ErrorKind, message: Text) -> ParseError {
        ParseError::new(kind, self.place(), message)
    }

    /// The error for a last word that is not what was `expected`.
    pub fn unexpected(&self, expected: &Text) -> ParseError {
        self.last_as(expected).unexpected()
    }

    /// Which puzzles the caller wants accepted.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Leaves a warning for the user, and goes on.
    pub fn warn(&mut self, message: Text) {
        self.notes.warn(message);
    }

    pub(crate) fn new(input: impl Read + 'a, bounds: Bounds) -> Self {
        Self {
            lines: Lines::new(input),
            last: 0..0,
            bounds,
            notes: Notes::default(),
            is_header: |_| false,
            headings: Vec::new(),
            opening: Vec::new(),
            uneven_row: Rc::default(),
            is_one_line: false,
        }
    }

    /// Checks what follows the puzzle, settles the case of an uneven row, and names a known cause.
    pub(crate) fn finish<P>(mut self, puzzle: Result<P, ParseError>) -> Parsed<P> {
        use ErrorKind::{BadValue, ExtraInput, UnexpectedEnd};
        let mut puzzle = puzzle.and_then(|puzzle| self.expect_end().map(|()| puzzle));
        let mut forgiven = self.uneven_row.get().cloned();
        if let Err(error) = &mut puzzle {
            // The row took values that were meant for later, or left some over.
            let may_follow = matches!(error.kind(), UnexpectedEnd | BadValue | ExtraInput);
            if let Some(uneven) = forgiven.take_if(|uneven| may_follow || uneven == error) {
                *error = uneven;
            }
            if is_unreadable(error) {
                forgiven = None;
            } else if let Some(cause) = self.cause_of_failure_on(error.place().line()) {
                (*error, forgiven) = (cause.of_kind(error.kind()), None);
            }
        }
        if let Some(uneven) = forgiven {
            self.notes.forgave(&uneven);
        }
        Parsed { puzzle, notes: self.notes.0 }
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

    fn take_word(&mut self) {
        self.last = self.lines.current.words(self.last.end).next().unwrap_or_default();
    }

    fn is_on_header_line(&self) -> bool {
        self.opening.first().is_some_and(|header| header.number == self.line().number)
    }

    fn is_used_up(&self) -> bool {
        self.line().cells(self.last.end).next().is_none()
    }

    /// Moves on to the next line if this one is used up. Returns false at the end of the input.
    fn seek_value(&mut self) -> Result<bool, ParseError> {
        if self.is_used_up() {
            if !self.lines.advance()? {
                return Ok(false);
            }
            self.last = 0..0;
            self.keep_as_clue();
        }
        Ok(true)
    }
}

/// Whether the bytes failed, rather than the values in them.
fn is_unreadable(error: &ParseError) -> bool {
    matches!(error.kind(), ErrorKind::Io | ErrorKind::TooLong)
}
