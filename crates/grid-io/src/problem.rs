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
    const HELP: Text;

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
    fn picture(&self, lang: Lang) -> Picture;

    /// Lists the steps of the search, for `--html`.
    fn lesson(&self, lang: Lang) -> Lesson;
}

/// What came of reading an input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Parsed<P> {
    /// The puzzle, or why there is none.
    pub puzzle: Result<P, ParseError>,
    /// What was skipped or looked odd on the way. A clean input has no notes.
    pub notes: Vec<Note>,
}

/// Reads a whole input, in any of the forms that people bring.
pub fn parse<P: Problem>(input: impl Read, bounds: Bounds) -> Parsed<P> {
    let mut scanner = Scanner::new(input, bounds);
    let puzzle = P::scan(&mut scanner);
    scanner.finish(puzzle)
}
