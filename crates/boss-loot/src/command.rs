//! Plugs this problem into the shared command line.

use std::io;

use grid_io::lesson::Lesson;
use grid_io::page::Page;
use grid_io::picture::Picture;
use grid_io::scan::Scanner;
use grid_io::{JsonObject, Lang, ParseError, Problem, Size, Text};

use crate::{Puzzle, explain, lesson, parse, picture};

impl Problem for Puzzle {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const HELP: Text = Text::new(include_str!("help.txt"), include_str!("help.ko.txt"));

    fn scan(scanner: &mut Scanner) -> Result<Self, ParseError> {
        parse::scan(scanner)
    }

    fn size(&self) -> Size {
        self.paths.size()
    }

    fn answer(&self) -> String {
        self.solve().to_string()
    }

    fn explain(&self, page: &mut Page) -> io::Result<()> {
        explain::text(self, page)
    }

    fn json(&self, object: &mut JsonObject) -> io::Result<()> {
        explain::json(self, object)
    }

    fn picture(&self, lang: Lang) -> Picture {
        picture::draw(self, lang)
    }

    fn lesson(&self, lang: Lang) -> Lesson {
        lesson::teach(self, lang)
    }
}
