//! The input format, in both directions.

use std::fmt;
use std::str::FromStr;

use grid_io::scan::{
    Bounds, Field, LARGEST_AMOUNT, LARGEST_SIDE, MapBuilder, Scanner, is_whole_number,
};
use grid_io::{ErrorKind, ParseError, Pos, Size, Tiles};

use crate::Puzzle;

const STREET: u8 = b'0';
const BUILDING: u8 = b'1';

const SIDE: Field = Field { name: "the town's side T", solver: 1..=LARGEST_SIDE, judge: 1..=100 };
const DEADLINE: Field = Field { name: "the hour K", solver: 0..=LARGEST_AMOUNT, judge: 1..=10_000 };

pub(crate) fn scan(scanner: &mut Scanner) -> Result<Puzzle, ParseError> {
    scanner.skip_headings()?;
    let side = scanner.number(&SIDE)?;
    let mut town = Town { streets: Tiles::new(Size::square(side)) };
    scanner.map(Size::square(side), &mut town)?;

    let col = coordinate(scanner, "the lake's column x", side)?;
    let row = coordinate(scanner, "the lake's row y", side)?;
    let lake = Pos { row, col };
    if !town.streets.contains(lake) {
        let (x, y) = (col + 1, row + 1);
        let fact = format!("the lake at column x = {x}, row y = {y} is on a building");
        let hint = "x and y may be swapped";
        if scanner.bounds() == Bounds::Judge {
            let message = format!("{fact}, outside the judge's bounds");
            return Err(scanner
                .error(ErrorKind::OutsideJudgeBounds, message)
                .with_hint(Some(hint)));
        }
        scanner.warn(format!("{fact}; it floods from there, but {hint}"));
    }

    let deadline = scanner.amount(&DEADLINE)?;
    Ok(Puzzle { streets: town.streets, lake, deadline })
}

fn coordinate(scanner: &mut Scanner, name: &str, side: usize) -> Result<usize, ParseError> {
    let on_the_map = 1..=side as u64;
    match scanner.number(&Field { name, solver: on_the_map.clone(), judge: on_the_map }) {
        Ok(number) => Ok(number - 1),
        Err(error) if error.kind() == ErrorKind::OutOfRange => Err(error.with_hint(Some(
            "the lake must be on the map, counted from 1; or has the map a row too many?",
        ))),
        Err(error) => Err(error),
    }
}

struct Town {
    streets: Tiles,
}

impl MapBuilder for Town {
    const SYMBOLS: &str = "0 (street) or 1 (building)";

    fn is_terrain(symbol: u8) -> bool {
        matches!(symbol, STREET | BUILDING)
    }

    fn push_row(&mut self, row: usize, symbols: &[u8]) {
        self.streets.insert_row(row, symbols, |symbol| symbol == STREET);
    }

    fn hint(cell: &str) -> Option<&'static str> {
        (cell == "B").then_some("the table of hours shows a building as B, but the input has 1")
    }

    fn resembles(&self, words: &[&str]) -> Option<&'static str> {
        let is_pair = matches!(words, [x, y] if is_whole_number(x) && is_whole_number(y));
        (is_pair && self.streets.size().cols != 2).then_some("the lake's position")
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        grid_io::parse(text.as_bytes(), Bounds::Solver).puzzle
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let side = self.streets.size().side();
        writeln!(f, "{side}")?;
        for pos in self.streets.size().positions() {
            let symbol = if self.streets.contains(pos) { STREET } else { BUILDING };
            let gap = if pos.col + 1 < side { ' ' } else { '\n' };
            write!(f, "{}{gap}", char::from(symbol))?;
        }
        writeln!(f, "{} {}\n{}", self.lake.col + 1, self.lake.row + 1, self.deadline)
    }
}
