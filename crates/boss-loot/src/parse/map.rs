//! The map's symbols.

use std::collections::BTreeMap;

use grid_io::scan::{MapBuilder, is_whole_number};
use grid_io::{ErrorKind, ParseError, Place, Pos, Size, Text, Tiles, text};

pub(super) const PATH: u8 = b'.';
pub(super) const WALL: u8 = b'X';
pub(super) const BOSS: u8 = b'B';

pub(super) struct Map {
    pub(super) paths: Tiles,
    /// The boss and the players, by their symbols.
    pub(super) landmarks: BTreeMap<u8, Landmark>,
}

pub(super) struct Landmark {
    pub(super) pos: Pos,
    pub(super) place: Place,
}

impl Map {
    pub(super) fn new(size: Size) -> Self {
        Self { paths: Tiles::new(size), landmarks: BTreeMap::new() }
    }
}

impl MapBuilder for Map {
    fn symbols(&self) -> Text {
        Text::new(
            ". (path), X (wall), B (boss) or a to z (player)",
            ".(길), X(벽), B(보스), a~z(플레이어)",
        )
    }

    fn is_terrain(symbol: u8) -> bool {
        (symbol == PATH) | (symbol == WALL)
    }

    fn push_row(&mut self, row: usize, symbols: &[u8]) {
        self.paths.insert_row(row, symbols, |symbol| symbol != WALL);
    }

    fn is_landmark(symbol: u8) -> bool {
        symbol == BOSS || symbol.is_ascii_lowercase()
    }

    fn landmark(&mut self, symbol: u8, pos: Pos, place: Place) -> Result<(), ParseError> {
        let Some(Landmark { pos: first, .. }) = self.landmarks.get(&symbol) else {
            self.landmarks.insert(symbol, Landmark { pos, place });
            return Ok(());
        };
        let (id, row, col) = (char::from(symbol), first.row + 1, first.col + 1);
        let message = match symbol {
            BOSS => text!(
                "the boss is on the map twice; the first is in row {row}, column {col}",
                "지도에 보스가 두 번 나옵니다. 첫 번째는 {row}행 {col}열에 있습니다"
            ),
            _ => text!(
                "player {id} is on the map twice; the first is in row {row}, column {col}",
                "지도에 {id} 플레이어가 두 번 나옵니다. 첫 번째는 {row}행 {col}열에 있습니다"
            ),
        };
        Err(ParseError::new(ErrorKind::Duplicate, place, message).with_hint(mistaken_for(symbol)))
    }

    fn hint(cell: &str) -> Option<Text> {
        match cell.as_bytes() {
            b"#" => Some(Text::new("walls are capital X", "벽은 대문자 X입니다")),
            [b'A'..=b'Z'] => {
                Some(Text::new("players are lowercase letters", "플레이어는 영어 소문자입니다"))
            }
            _ => None,
        }
    }

    fn resembles(&self, words: &[&str]) -> Option<Text> {
        let [id, dps] = words else { return None };
        let is_player = matches!(id.as_bytes(), [b'a'..=b'z']) && is_whole_number(dps);
        is_player.then_some(Text::new("the list of players", "플레이어 목록"))
    }
}

/// What a player's letter that causes trouble may have been meant as.
pub(super) fn mistaken_for(symbol: u8) -> Option<Text> {
    (symbol == b'x').then_some(Text::new(
        "walls are capital X; a small x is a player",
        "벽은 대문자 X입니다. 소문자 x는 플레이어입니다",
    ))
}
