//! The input format, in both directions.

use std::fmt;
use std::str::FromStr;

use grid_io::scan::{Bounds, Field, LARGEST_SIDE, MapBuilder, Scanner};
use grid_io::{ErrorKind, Grid, ParseError, Place, Pos, Size, Text, say};

use crate::cast::{Cast, Story};
use crate::{EMPTY, Puzzle};

const SIMBA: u8 = b'9';

pub(crate) fn scan(scanner: &mut Scanner, story: Story) -> Result<Puzzle, ParseError> {
    let name = Text::from_fn(|lang| {
        let land = story.cast(lang).land;
        say!(lang, "the {land}'s side N", "{land}의 크기 N")
    });
    let judge = if story == Story::Simba { 2..=25 } else { 2..=20 };

    scanner.skip_headings()?;
    let side = scanner.number(&Field { name, solver: 1..=LARGEST_SIDE, judge })?;
    let size = Size::square(side);
    let mut jungle = Jungle { story, rabbits: Grid::filled(size, EMPTY), simba: None };
    let start_of_map = scanner.map(size, &mut jungle)?;
    let Some(start) = jungle.simba else {
        let message = Text::from_fn(|lang| {
            let hunter = story.cast(lang).hunter.trim_start_matches("the ");
            say!(
                lang,
                "the map has no {hunter}; expected one 9",
                "지도에 {hunter}가 없습니다. 9가 하나 있어야 합니다"
            )
        });
        let hint = (side == 1).then_some(Text::new(
            "N was read as 1; is the header missing above the map?",
            "N을 1로 읽었습니다. 지도 위에 크기를 적은 첫 줄이 빠지지 않았는지 확인하세요",
        ));
        return Err(ParseError::new(ErrorKind::Missing, start_of_map, message).with_hint(hint));
    };
    Ok(Puzzle { rabbits: jungle.rabbits, start })
}

struct Jungle {
    story: Story,
    rabbits: Grid<u8>,
    simba: Option<Pos>,
}

impl MapBuilder for Jungle {
    fn symbols(&self) -> Text {
        Text::from_fn(|lang| {
            let Cast { hunter, prey, .. } = self.story.cast(lang);
            say!(
                lang,
                "0 (empty), 1 to 7 ({prey}) or 9 ({hunter})",
                "0(빈칸), 1~7({prey}), 9({hunter})"
            )
        })
    }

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
        let message = Text::from_fn(|lang| {
            let hunter = self.story.cast(lang).hunter;
            say!(
                lang,
                "{hunter} is on the map twice; the first 9 is in row {row}, column {col}",
                "지도에 {hunter}가 두 번 나옵니다. 첫 번째 9는 {row}행 {col}열에 있습니다"
            )
        });
        Err(ParseError::new(ErrorKind::Duplicate, place, message))
    }

    fn hint(cell: &str) -> Option<Text> {
        matches!(cell, "O" | "o").then_some(Text::new(
            "this is the letter O, not a zero",
            "숫자 0이 아니라 알파벳 O입니다",
        ))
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
