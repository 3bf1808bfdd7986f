//! Reads numbers and maps from text as people really paste and save it.
//!
//! A solver's parser asks a [`Scanner`] for each value in turn. The scanner forgives whatever
//! cannot change the meaning, leaves a [`Note`] for what might, and refuses the rest.

mod line;
mod lines;
mod map;
mod number;
mod rows;
mod utf16;

use std::cell::Cell;
use std::fmt;
use std::io::Read;
use std::ops::Range;

use crate::error::quote;
use crate::{ErrorKind, ParseError, Parsed, Place};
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

/// Something to tell the user about an input that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Text around the puzzle was left out.
    Skipped(String),
    /// The puzzle may not be the one that the user meant.
    Warning(String),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Skipped(message) => write!(f, "note: {message}"),
            Self::Warning(message) => write!(f, "warning: {message}"),
        }
    }
}

/// A cursor over a streamed input.
pub struct Scanner<'a> {
    lines: Lines<'a>,
    /// The value read last, within the current line. Reading goes on from its end.
    last: Range<usize>,
    bounds: Bounds,
    notes: Vec<Note>,
    header_line: usize,
    /// The first uneven row. It is forgiven if all goes well, and blamed if not.
    uneven_row: Option<ParseError>,
    /// Gets a copy of that at once, for a reader that may be kept waiting because of it.
    pub(crate) early_warning: Option<&'a Cell<Option<ParseError>>>,
    /// The map ended inside the header's line, which is only safe if the input ends there too.
    is_one_line: bool,
}

impl<'a> Scanner<'a> {
    /// Moves to the header, past any headings above it.
    pub fn skip_headings(&mut self) -> Result<(), ParseError> {
        self.skip_headings_unless(|_| false)
    }

    /// The same, for a problem whose data has letters: `is_header` sees a line's first three words.
    pub fn skip_headings_unless(
        &mut self,
        is_header: fn(&[&str]) -> bool,
    ) -> Result<(), ParseError> {
        let mut skipped = Vec::new();
        let mut found = self.lines.advance()?;
        while found && self.line().is_heading() && !is_header(&self.line().opening()) {
            skipped.push(self.line().number);
            found = self.lines.skip()?;
        }
        match skipped[..] {
            [] => {}
            [only] => self.note_skipped(format!("line {only} above the header")),
            [first, .., last] => {
                self.note_skipped(format!("lines {first}-{last} above the header"))
            }
        }
        if !found {
            self.last = self.line().text.len()..self.line().text.len();
        }
        self.header_line = if found { self.line().number } else { 0 };
        Ok(())
    }

    /// Reads the next word, on this line or a later one. `expected` names it in an error.
    pub fn word(&mut self, expected: &str) -> Result<&str, ParseError> {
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
                let message = format!("expected {expected} on this line, where the map ends");
                let hint = "give each row a line of its own, or put the whole input on one line";
                let error = ParseError::new(ErrorKind::UnevenRow, place, message);
                return Err(error.with_hint(Some(hint)));
            }
        }
    }

    /// Where the value read last begins.
    pub fn place(&self) -> Place {
        self.line().place(self.last.start)
    }

    /// An error at the value read last.
    pub fn error(&self, kind: ErrorKind, message: impl Into<String>) -> ParseError {
        ParseError::new(kind, self.place(), message)
    }

    /// The error for a last word that is not what was `expected`.
    pub fn unexpected(&self, expected: &str) -> ParseError {
        let word = self.last_word();
        self.error(ErrorKind::BadValue, format!("expected {expected}, found {}", quote(word)))
            .with_hint(line::likely_cause(word))
    }

    /// Which puzzles the caller wants accepted.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Leaves a warning for the user, and goes on.
    pub fn warn(&mut self, message: String) {
        self.notes.push(Note::Warning(message));
    }

    pub(crate) fn new(input: impl Read + 'a, bounds: Bounds) -> Self {
        Self {
            lines: Lines::new(input),
            last: 0..0,
            bounds,
            notes: Vec::new(),
            header_line: 0,
            uneven_row: None,
            early_warning: None,
            is_one_line: false,
        }
    }

    /// Checks what follows the puzzle, and settles the case of an uneven row.
    pub(crate) fn finish<P>(mut self, puzzle: Result<P, ParseError>) -> Parsed<P> {
        let mut puzzle = puzzle.and_then(|puzzle| self.expect_end().map(|()| puzzle));
        if let Some(uneven) = self.uneven_row.take() {
            use ErrorKind::{BadValue, ExtraInput, UnexpectedEnd};
            match puzzle.as_ref().map_err(ParseError::kind) {
                // The row took values that were meant for later, or left some over.
                Err(UnexpectedEnd | BadValue | ExtraInput) => puzzle = Err(uneven),
                _ => {
                    let hint =
                        uneven.hint.as_ref().map_or(String::new(), |hint| format!(" ({hint})"));
                    self.warn(format!(
                        "{uneven}; the cells add up, so they were read in order{hint}"
                    ));
                }
            }
        }
        Parsed { puzzle, notes: self.notes }
    }

    fn expect_end(&mut self) -> Result<(), ParseError> {
        if self.next_word_on_line().is_none() {
            if !self.next_line()? {
                return Ok(());
            }
            if self.line().is_heading() {
                self.note_skipped(format!("line {} and what follows it", self.line().number));
                return Ok(());
            }
        }
        let extra = quote(self.word("the end")?);
        let hint = "does the header give the right size, or was the answer pasted along?";
        let message = format!("expected the end of the input, found {extra}");
        Err(self.error(ErrorKind::ExtraInput, message).with_hint(Some(hint)))
    }

    fn ended_early(&self, expected: &str) -> ParseError {
        let situation = match self.header_line {
            0 if self.line().is_blank() => "the input is empty",
            0 => "the input has only headings",
            _ => "the input ends here",
        };
        let message = format!("{situation}; expected {expected}");
        ParseError::new(ErrorKind::UnexpectedEnd, self.line().end(), message)
    }

    fn note_skipped(&mut self, lines: String) {
        self.notes.push(Note::Skipped(format!("skipped {lines}")));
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
        }
        Ok(found)
    }
}
