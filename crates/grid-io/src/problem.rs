//! What a solver tells this crate about its problem.

use std::fmt::Display;
use std::io::{self, Read};

use crate::lesson::Lesson;
use crate::page::Page;
use crate::picture::Picture;
use crate::scan::{Bounds, Note, Scanner};
use crate::{JsonObject, Lang, ParseError, Size, Text};

/// A valid puzzle that can be answered and explained. `Display` writes it back as clean input.
pub trait Problem: Display + Sized {
    /// The command's name.
    const NAME: &str;
    /// What `--version` prints after the name.
    const VERSION: &str;
    /// The opening of `--help`: the question, the input format and an example.
    const HELP: &str;
    /// The same in Korean.
    #[doc(hidden)]
    const KOREAN_HELP: &str = Self::HELP;

    /// Reads one puzzle, up to its last value.
    fn scan(scanner: &mut Scanner) -> Result<Self, ParseError>;

    /// The size of the map.
    fn size(&self) -> Size;

    /// What the judge wants to see, without the newline.
    fn answer(&self) -> String;

    /// Writes the steps that lead to the answer, and the answer last.
    fn explain(&self, page: &mut Page) -> io::Result<()>;

    /// Writes the same facts for a program to read.
    fn json(&self, object: &mut JsonObject) -> io::Result<()>;

    /// Says what is where, and when.
    fn picture(&self) -> Picture;

    /// The same in any language.
    #[doc(hidden)]
    fn picture_in(&self, _lang: Lang) -> Picture {
        self.picture()
    }

    /// Lists the steps of the search, for `--html`.
    #[doc(hidden)]
    fn lesson_in(&self, _lang: Lang) -> Option<Lesson> {
        None
    }
}

/// What came of reading an input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Parsed<P> {
    /// The puzzle, or why there is none.
    pub puzzle: Result<P, ParseError>,
    /// What was skipped or looked odd on the way. A clean input has no notes.
    pub notes: Vec<Note>,
    /// Each of `notes` as `Display` writes it, in both languages.
    #[doc(hidden)]
    pub note_texts: Vec<Text>,
}

/// Reads a whole input, in any of the forms that people bring.
pub fn parse<P: Problem>(input: impl Read, bounds: Bounds) -> Parsed<P> {
    let mut scanner = Scanner::new(input, bounds);
    let puzzle = P::scan(&mut scanner);
    scanner.finish(puzzle)
}
