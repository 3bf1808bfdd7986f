//! The same problem as BOJ 16236 tells it.

use std::{fmt, io};

use grid_io::lesson::Lesson;
use grid_io::page::Page;
use grid_io::picture::Picture;
use grid_io::scan::Scanner;
use grid_io::{JsonObject, Lang, ParseError, Problem, Size, Text};

use crate::cast::Story;
use crate::{Puzzle, explain, lesson, parse, picture};

/// A puzzle whose explanations and errors speak of a shark and fish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BabyShark(pub Puzzle);

impl fmt::Display for BabyShark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Problem for BabyShark {
    const NAME: &str = "baby-shark";
    const VERSION: &str = Puzzle::VERSION;
    const HELP: Text = Puzzle::HELP;

    fn scan(scanner: &mut Scanner) -> Result<Self, ParseError> {
        parse::scan(scanner, Story::BabyShark).map(Self)
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn answer(&self) -> String {
        self.0.answer()
    }

    fn explain(&self, page: &mut Page) -> io::Result<()> {
        explain::text(&self.0, Story::BabyShark.cast(page.lang()), page)
    }

    fn json(&self, object: &mut JsonObject) -> io::Result<()> {
        explain::json(&self.0, object)
    }

    fn picture(&self, lang: Lang) -> Picture {
        picture::draw(&self.0, Story::BabyShark.cast(lang))
    }

    fn lesson(&self, lang: Lang) -> Lesson {
        lesson::teach(&self.0, Story::BabyShark.cast(lang))
    }
}
