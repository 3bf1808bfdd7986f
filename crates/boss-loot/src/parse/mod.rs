//! The input format, in both directions.

mod map;
mod players;

use std::fmt;
use std::str::FromStr;

use grid_io::scan::{Bounds, Field, LARGEST_AMOUNT, LARGEST_SIDE, Scanner, is_whole_number};
use grid_io::{ErrorKind, Grid, ParseError, Size, Text};

use crate::Puzzle;
use map::{BOSS, Map, PATH, WALL};

const ROWS: Field = Field {
    name: Text::new("the number of rows M", "행의 수 M"),
    solver: 1..=LARGEST_SIDE,
    judge: 6..=1000,
};
const COLS: Field = Field {
    name: Text::new("the number of columns N", "열의 수 N"),
    solver: 1..=LARGEST_SIDE,
    judge: 6..=1000,
};
const PLAYERS: Field = Field {
    name: Text::new("the number of players P", "플레이어의 수 P"),
    solver: 1..=26,
    judge: 1..=26,
};
const HP: Field = Field {
    name: Text::new("the boss's HP", "보스의 HP"),
    solver: 1..=LARGEST_AMOUNT,
    judge: 10..=1_000_000,
};

pub(crate) fn scan(scanner: &mut Scanner) -> Result<Puzzle, ParseError> {
    scanner.skip_headings_unless(is_header)?;
    let size = Size { rows: scanner.number(&ROWS)?, cols: scanner.number(&COLS)? };
    let player_count = scanner.number(&PLAYERS)?;

    let mut map = Map::new(size);
    let start_of_map = scanner.map(size, &mut map)?;
    let Some(boss) = map.landmarks.remove(&BOSS) else {
        let hint = map.landmarks.contains_key(&b'b').then_some(Text::new(
            "the boss is a capital B; b is a player",
            "보스는 대문자 B입니다. 소문자 b는 플레이어입니다",
        ));
        let message = Text::new(
            "the map has no boss; expected one B",
            "지도에 보스가 없습니다. B가 하나 있어야 합니다",
        );
        return Err(ParseError::new(ErrorKind::Missing, start_of_map, message).with_hint(hint));
    };
    let players = players::scan(scanner, &map, player_count)?;
    let puzzle = Puzzle { hp: scanner.amount(&HP)?, paths: map.paths, boss: boss.pos, players };

    if scanner.bounds() == Bounds::Judge && puzzle.solve() == 0 {
        let message = Text::new(
            "no player can reach the boss, which is outside the judge's bounds",
            "보스에게 갈 수 있는 플레이어가 없어서 문제의 제한을 벗어납니다",
        );
        return Err(ParseError::new(ErrorKind::OutsideJudgeBounds, boss.place, message));
    }
    Ok(puzzle)
}

/// An input on one line has letters, like a heading, but it starts with `M N P`.
fn is_header(words: &[&str]) -> bool {
    words.len() == 3 && words.iter().all(|word| is_whole_number(word))
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        grid_io::parse(text.as_bytes(), Bounds::Solver).puzzle
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.paths.size();
        let mut map = Grid::from_fn(size, |pos| if self.paths.contains(pos) { PATH } else { WALL });
        map[self.boss] = BOSS;
        self.players.iter().for_each(|player| map[player.start] = player.id as u8);

        writeln!(f, "{} {} {}", size.rows, size.cols, self.players.len())?;
        map.rows().try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))?;
        self.players.iter().try_for_each(|player| writeln!(f, "{} {}", player.id, player.dps))?;
        writeln!(f, "{}", self.hp)
    }
}
