//! The list of players, which must match the letters on the map.

use grid_io::page::counted;
use grid_io::scan::{Field, LARGEST_AMOUNT, Scanner, is_whole_number};
use grid_io::{ErrorKind, ParseError};

use super::map::{self, Map};
use crate::Player;

const DPS: Field = Field { name: "dps", solver: 1..=LARGEST_AMOUNT, judge: 1..=10_000 };

pub(super) fn scan(
    scanner: &mut Scanner,
    map: &Map,
    count: usize,
) -> Result<Vec<Player>, ParseError> {
    let mut list = List { map, count, players: Vec::new() };
    for _ in 0..count {
        list.scan_player(scanner)?;
    }
    list.first_unlisted().map_or(Ok(list.players), Err)
}

struct List<'a> {
    /// With the boss taken off, so that its landmarks are the players.
    map: &'a Map,
    count: usize,
    players: Vec<Player>,
}

impl List<'_> {
    fn scan_player(&mut self, scanner: &mut Scanner) -> Result<(), ParseError> {
        let symbol = self.scan_letter(scanner)?;
        let id = char::from(symbol);
        let Some(landmark) = self.map.landmarks.get(&symbol) else {
            let message = format!("player {id} is in the list but not on the map");
            return Err(scanner.error(ErrorKind::Missing, message));
        };
        if self.has(symbol) {
            let message = format!("player {id} is in the list twice");
            return Err(scanner.error(ErrorKind::Duplicate, message));
        }
        let dps = scanner.amount(&Field { name: &format!("player {id}'s dps"), ..DPS })?;
        self.players.push(Player { id, start: landmark.pos, dps });
        Ok(())
    }

    fn scan_letter(&self, scanner: &mut Scanner) -> Result<u8, ParseError> {
        let expected = format!("the letter of player {} of {}", self.players.len() + 1, self.count);
        let word = scanner.word(&expected)?;
        if let &[symbol @ b'a'..=b'z'] = word.as_bytes() {
            return Ok(symbol);
        }
        // A number here is the HP, so the list was too short.
        if is_whole_number(word)
            && let Some(error) = self.first_unlisted()
        {
            return Err(error);
        }
        let is_row = word.len() == self.map.paths.size().cols || word.starts_with(['.', 'X']);
        let error = scanner.unexpected(&expected);
        Err(error
            .with_hint(is_row.then_some("has the map a row too many?"))
            .with_hint(self.miscount()))
    }

    fn has(&self, symbol: u8) -> bool {
        self.players.iter().any(|player| player.id == char::from(symbol))
    }

    fn first_unlisted(&self) -> Option<ParseError> {
        let (&symbol, landmark) =
            self.map.landmarks.iter().find(|(symbol, _)| !self.has(**symbol))?;
        let message = format!("player {} is on the map but not in the list", char::from(symbol));
        let error = ParseError::new(ErrorKind::Missing, landmark.place.clone(), message);
        Some(error.with_hint(self.miscount()).with_hint(map::mistaken_for(symbol)))
    }

    fn miscount(&self) -> Option<String> {
        let on_the_map = self.map.landmarks.len();
        let players = counted(on_the_map, "player");
        (on_the_map != self.count)
            .then(|| format!("the header says P = {}, and the map has {players}", self.count))
    }
}
