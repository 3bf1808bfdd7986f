//! Reads numbers and maps from text as people really paste and save it.
//!
//! A solver's parser asks a [`Scanner`] for each value in turn. The scanner forgives whatever
//! cannot change the meaning, leaves a [`Note`] for what might, and refuses the rest.

mod cause;
mod clues;
mod ends;
mod english;
mod line;
mod lines;
mod map;
mod note;
mod number;
mod rows;
mod utf16;
mod wrapping;

use std::cell::Cell;
use std::io::Read;
use std::ops::Range;

use crate::error::quote;
use crate::{ErrorKind, ParseError, Parsed, Place, Text, text};
use clues::Clues;
pub use english::Field;
use line::Line;
use lines::Lines;
pub use note::Note;
use note::Notes;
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
                let Text { en, ko } = expected;
                let message = text!(
                    "expected {en} on this line, where the map ends",
                    "지도가 이 줄에서 끝났으므로 {ko} 값도 이 줄에 있어야 합니다"
                );
                let hint = Text::new(
                    "give each row a line of its own, or put the whole input on one line",
                    "한 줄에 한 행씩 쓰거나, 입력 전체를 한 줄에 쓰세요",
                );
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
    pub fn error(&self, kind: ErrorKind, message: impl Into<Text>) -> ParseError {
        ParseError::new(kind, self.place(), message)
    }

    /// [`Scanner::unexpected`] in both languages.
    #[doc(hidden)]
    pub fn mismatch(&self, Text { en, ko }: &Text) -> ParseError {
        let word = self.last_word();
        let found = quote(word);
        let message =
            text!("expected {en}, found {found}", "{ko} 자리에 올 수 없는 값입니다: {found}");
        self.error(ErrorKind::BadValue, message).with_hint(line::likely_cause(word))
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
            self.notes.warn(forgiven(uneven));
        }
        Parsed { puzzle, notes: self.notes.english, note_texts: self.notes.texts }
    }

    fn ended_early(&self, Text { en, ko }: &Text) -> ParseError {
        let message = match self.header_line {
            0 if self.line().is_blank() => text!(
                "the input is empty; expected {en}",
                "입력이 비어 있습니다. {ko} 값부터 나와야 합니다"
            ),
            0 => text!(
                "the input has only headings; expected {en}",
                "입력에 글만 있습니다. {ko} 값부터 나와야 합니다"
            ),
            _ => text!(
                "the input ends here; expected {en}",
                "{ko} 값이 나와야 하는데 입력이 여기서 끝납니다"
            ),
        };
        ParseError::new(ErrorKind::UnexpectedEnd, self.line().end(), message)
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

/// The warning for an uneven row that did no harm.
fn forgiven(uneven: &ParseError) -> Text {
    Text::from_fn(|lang| {
        let read = lang.pick(
            "; the cells add up, so they were read in order",
            ". 전체 칸 수는 맞으므로 순서대로 읽었습니다",
        );
        let hint = uneven.hint.as_ref().map(|hint| format!(" ({})", hint.get(lang)));
        format!("{}{read}{}", uneven.text().get(lang), hint.unwrap_or_default())
    })
}
