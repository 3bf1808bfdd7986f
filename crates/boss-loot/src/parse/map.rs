//! The map's symbols.

use std::collections::BTreeMap;

use grid_io::scan::{MapBuilder, is_whole_number};
use grid_io::{ErrorKind, ParseError, Place, Pos, Size, Tiles};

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
    const SYMBOLS: &str = ". (path), X (wall), B (boss) or a to z (player)";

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
        let who = match symbol {
            BOSS => "the boss".to_owned(),
            _ => format!("player {}", char::from(symbol)),
        };
        let (row, col) = (first.row + 1, first.col + 1);
        let message = format!("{who} is on the map twice; the first is in row {row}, column {col}");
        Err(ParseError::new(ErrorKind::Duplicate, place, message).with_hint(mistaken_for(symbol)))
    }

    fn hint(cell: &str) -> Option<&'static str> {
        match cell.as_bytes() {
            b"#" => Some("walls are capital X"),
            [b'A'..=b'Z'] => Some("players are lowercase letters"),
            _ => None,
        }
    }

    fn resembles(&self, words: &[&str]) -> Option<&'static str> {
        let [id, dps] = words else { return None };
        let is_player = matches!(id.as_bytes(), [b'a'..=b'z']) && is_whole_number(dps);
        is_player.then_some("the list of players")
    }
}

/// What a player's letter that causes trouble may have been meant as.
pub(super) fn mistaken_for(symbol: u8) -> Option<&'static str> {
    (symbol == b'x').then_some("walls are capital X; a small x is a player")
}
