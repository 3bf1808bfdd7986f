//! The input format, in both directions.

use std::fmt;
use std::str::FromStr;

use grid_io::scan::{Bounds, Field, LARGEST_SIDE, MapBuilder, Scanner};
use grid_io::{ErrorKind, Grid, ParseError, Place, Pos, Size};

use crate::{EMPTY, Puzzle};

const SIMBA: u8 = b'9';
const SIDE: Field = Field { name: "the jungle's side N", solver: 1..=LARGEST_SIDE, judge: 2..=25 };

pub(crate) fn scan(scanner: &mut Scanner) -> Result<Puzzle, ParseError> {
    scanner.skip_headings()?;
    let size = Size::square(scanner.number(&SIDE)?);
    let mut jungle = Jungle { rabbits: Grid::filled(size, EMPTY), simba: None };
    let start_of_map = scanner.map(size, &mut jungle)?;
    let Some(start) = jungle.simba else {
        let hint =
            (size.area() == 1).then_some("N was read as 1; is the header missing above the map?");
        let message = "the map has no Simba; expected one 9";
        return Err(ParseError::new(ErrorKind::Missing, start_of_map, message).with_hint(hint));
    };
    Ok(Puzzle { rabbits: jungle.rabbits, start })
}

struct Jungle {
    rabbits: Grid<u8>,
    simba: Option<Pos>,
}

impl MapBuilder for Jungle {
    const SYMBOLS: &str = "0 (empty), 1 to 7 (rabbit) or 9 (Simba)";

    fn is_terrain(symbol: u8) -> bool {
        matches!(symbol, b'0'..=b'7')
    }

    fn push_row(&mut self, row: usize, symbols: &[u8]) {
        for (rabbit, &symbol) in self.rabbits.row_mut(row).iter_mut().zip(symbols) {
            *rabbit = if symbol == SIMBA { EMPTY } else { symbol - b'0' };
        }
    }

    fn is_landmark(symbol: u8) -> bool {
        symbol == SIMBA
    }

    fn landmark(&mut self, _: u8, pos: Pos, place: Place) -> Result<(), ParseError> {
        let Some(first) = self.simba.replace(pos) else { return Ok(()) };
        let (row, col) = (first.row + 1, first.col + 1);
        let message =
            format!("Simba is on the map twice; the first 9 is in row {row}, column {col}");
        Err(ParseError::new(ErrorKind::Duplicate, place, message))
    }

    fn hint(cell: &str) -> Option<&'static str> {
        matches!(cell, "O" | "o").then_some("this is the letter O, not a zero")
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
        let side = self.rabbits.size().side();
        writeln!(f, "{side}")?;
        for pos in self.rabbits.size().positions() {
            let symbol = if pos == self.start { SIMBA } else { b'0' + self.rabbits[pos] };
            let gap = if pos.col + 1 < side { ' ' } else { '\n' };
            write!(f, "{}{gap}", char::from(symbol))?;
        }
        Ok(())
    }
}
