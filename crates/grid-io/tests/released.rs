//! A fourth problem, written as a program outside this workspace would against version 0.1.0.
//! It knows only English, and must keep compiling and working as it is.

use std::{fmt, io};

use grid_io::page::{Colors, Column, Label, Page};
use grid_io::picture::{FOREVER, Glyph, Picture, Shape, Status};
use grid_io::scan::{Bounds, Field, MapBuilder, Note, Scanner};
use grid_io::{ErrorKind, Grid, Ink, JsonObject, ParseError, Parsed, Place, Pos, Problem, Size};

/// A side, a map of `.` and `*` with at most one `S`, a star's price, and the word `end`.
#[derive(Debug)]
struct Sky {
    stars: Grid<bool>,
    price: u64,
    has_sun: bool,
}

impl MapBuilder for Sky {
    const SYMBOLS: &str = ". or *";

    fn is_terrain(symbol: u8) -> bool {
        matches!(symbol, b'.' | b'*')
    }

    fn push_row(&mut self, row: usize, symbols: &[u8]) {
        self.stars.row_mut(row).iter_mut().zip(symbols).for_each(|(star, &it)| *star = it == b'*');
    }

    fn is_landmark(symbol: u8) -> bool {
        symbol == b'S'
    }

    fn landmark(&mut self, _: u8, pos: Pos, place: Place) -> Result<(), ParseError> {
        if !std::mem::replace(&mut self.has_sun, true) {
            return Ok(());
        }
        let error = ParseError::new(ErrorKind::Duplicate, place, format!("a second sun at {pos}"));
        Err(error.with_hint(Some("one is enough")).with_hint(None::<String>))
    }

    fn hint(cell: &str) -> Option<&'static str> {
        (cell == "+").then_some("a star is *")
    }

    fn resembles(&self, words: &[&str]) -> Option<&'static str> {
        (words == ["7"]).then_some("the price")
    }
}

/// Any `Into<String>` is a message.
fn refuse(scanner: &Scanner, message: impl Into<String>) -> ParseError {
    scanner.error(ErrorKind::OutOfRange, message)
}

impl Problem for Sky {
    const NAME: &str = "sky";
    const VERSION: &str = "1";
    const HELP: &str = "What are the stars worth?";

    fn scan(scanner: &mut Scanner) -> Result<Self, ParseError> {
        const SIDE: Field = Field { name: "the side", solver: 1..=9, judge: 2..=3 };
        scanner.skip_headings()?;
        let size = Size::square(scanner.number(&SIDE)?);
        let mut sky = Self { stars: Grid::filled(size, false), price: 0, has_sun: false };
        scanner.map(size, &mut sky)?;
        sky.price = scanner.amount(&Field { name: &String::from("the price"), ..SIDE })?;
        match sky.price {
            1 => scanner.warn("that is cheap".into()),
            9 => return Err(refuse(scanner, "that is dear")),
            _ => {}
        }
        if scanner.word("the last word")? == "end" {
            Ok(sky)
        } else {
            Err(scanner.unexpected("end"))
        }
    }

    fn size(&self) -> Size {
        self.stars.size()
    }

    fn answer(&self) -> String {
        (self.stars.rows().flatten().filter(|&&star| star).count() as u64 * self.price).to_string()
    }

    fn explain(&self, page: &mut Page) -> io::Result<()> {
        page.table([Column::Right("price")], || [[Label::plain(self.price)]].into_iter())?;
        page.answer(self.answer())
    }

    fn json(&self, object: &mut JsonObject) -> io::Result<()> {
        object.field("price", self.price)
    }

    fn picture(&self) -> Picture {
        let status = |_| Status { text: "night".into(), gauge: None };
        let mut picture = Picture::new("Sky".into(), self.stars.clone(), 0, status);
        picture.mark(Pos { row: 0, col: 0 }, Glyph::new(Shape::Dot, Ink::Orange), 0..FOREVER);
        picture
    }
}

impl fmt::Display for Sky {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

fn parse(input: &str) -> Parsed<Sky> {
    grid_io::parse(input.as_bytes(), Bounds::Solver)
}

#[test]
fn it_is_read_explained_and_drawn_in_english() {
    let _main: fn() -> std::process::ExitCode = grid_io::run::<Sky>;
    let Parsed { puzzle, notes, .. } = parse("Night\n2\n*S\n.*\n1\nend\n");
    let skipped = Note::Skipped("skipped line 1 above the header".into());
    assert_eq!(notes, [skipped, Note::Warning("that is cheap".into())]);

    let (sky, mut text) = (puzzle.unwrap(), Vec::new());
    sky.explain(&mut Page::new(&mut text, Colors::None)).unwrap();
    assert_eq!(String::from_utf8(text).unwrap(), "  price\n      1\n\nAnswer: 2\n");
    assert!(sky.picture().to_string().contains(">column</text>"));
}

#[test]
fn its_own_words_reach_its_errors() {
    for (input, words) in [
        ("0", "the side is `0`"),
        ("1\n+", "expected . or *"),
        ("1\n+", "hint: a star is *"),
        ("2\nSS", "a second sun at (1, 2)"),
        ("2\nSS", "hint: one is enough"),
        ("2\n..\n7", "looks like the price"),
        ("1\n*\n1,000", "the price has a thousands separator"),
        ("1\n*\n9", "that is dear"),
        ("1\n*\n2", "expected the last word"),
        ("1\n*\n2 fin", "expected end, found `fin`"),
    ] {
        let report = parse(input).puzzle.unwrap_err().report("sky.in");
        assert!(report.contains(words), "{report}");
    }
}
