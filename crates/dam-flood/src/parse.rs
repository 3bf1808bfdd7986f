//! The input format, in both directions.

use std::fmt;
use std::str::FromStr;

use grid_io::scan::{
    Bounds, Field, LARGEST_AMOUNT, LARGEST_SIDE, MapBuilder, Scanner, is_whole_number,
};
use grid_io::{ErrorKind, ParseError, Pos, Size, Text, Tiles, text};

use crate::Puzzle;

const STREET: u8 = b'0';
const BUILDING: u8 = b'1';

const SIDE: Field = Field {
    name: Text::new("the town's side T", "마을의 크기 T"),
    solver: 1..=LARGEST_SIDE,
    judge: 1..=100,
};
const DEADLINE: Field = Field {
    name: Text::new("the hour K", "완공 시간 K"),
    solver: 0..=LARGEST_AMOUNT,
    judge: 1..=10_000,
};

pub(crate) fn scan(scanner: &mut Scanner) -> Result<Puzzle, ParseError> {
    scanner.skip_headings()?;
    let side = scanner.number(&SIDE)?;
    let mut town = Town { streets: Tiles::new(Size::square(side)) };
    scanner.map(Size::square(side), &mut town)?;

    let col = coordinate(scanner, Text::new("the lake's column x", "호수의 열 좌표 x"), side)?;
    let row = coordinate(scanner, Text::new("the lake's row y", "호수의 행 좌표 y"), side)?;
    let lake = Pos { row, col };
    if !town.streets.contains(lake) {
        let (x, y) = (col + 1, row + 1);
        let Text { en, ko } = text!(
            "the lake at column x = {x}, row y = {y} is on a building",
            "호수의 좌표 x = {x}(열), y = {y}(행)에 건물이 있습니다"
        );
        if scanner.bounds() == Bounds::Judge {
            let message =
                text!("{en}, outside the judge's bounds", "{ko}. 문제의 제한을 벗어납니다");
            let hint = Text::new("x and y may be swapped", "x와 y가 바뀌지 않았는지 확인하세요");
            return Err(scanner
                .error(ErrorKind::OutsideJudgeBounds, message)
                .with_hint(Some(hint)));
        }
        scanner.warn(text!(
            "{en}; it floods from there, but x and y may be swapped",
            "{ko}. 그 칸에서 물을 퍼뜨리지만, x와 y가 바뀌지 않았는지 확인하세요"
        ));
    }

    let deadline = scanner.amount(&DEADLINE)?;
    Ok(Puzzle { streets: town.streets, lake, deadline })
}

fn coordinate(scanner: &mut Scanner, name: Text, side: usize) -> Result<usize, ParseError> {
    let on_the_map = 1..=side as u64;
    match scanner.number(&Field { name, solver: on_the_map.clone(), judge: on_the_map }) {
        Ok(number) => Ok(number - 1),
        Err(error) if error.kind() == ErrorKind::OutOfRange => {
            Err(error.with_hint(Some(Text::new(
                "the lake must be on the map, counted from 1; or has the map a row too many?",
                "호수는 지도 안에 있어야 하고 좌표는 1부터 셉니다. \
                 지도의 행이 너무 많지 않은지도 확인하세요",
            ))))
        }
        Err(error) => Err(error),
    }
}

struct Town {
    streets: Tiles,
}

impl MapBuilder for Town {
    fn symbols(&self) -> Text {
        Text::new("0 (street) or 1 (building)", "0(길), 1(건물)")
    }

    fn is_terrain(symbol: u8) -> bool {
        matches!(symbol, STREET | BUILDING)
    }

    fn push_row(&mut self, row: usize, symbols: &[u8]) {
        self.streets.insert_row(row, symbols, |symbol| symbol == STREET);
    }

    fn hint(cell: &str) -> Option<Text> {
        (cell == "B").then_some(Text::new(
            "the table of hours shows a building as B, but the input has 1",
            "시간을 적은 표에서는 건물을 B로 나타내지만, 입력에서는 1입니다",
        ))
    }

    fn resembles(&self, words: &[&str]) -> Option<Text> {
        let is_pair = matches!(words, [x, y] if is_whole_number(x) && is_whole_number(y));
        (is_pair && self.streets.size().cols != 2)
            .then_some(Text::new("the lake's position", "호수의 좌표"))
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
