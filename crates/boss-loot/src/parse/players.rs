//! The list of players, which must match the letters on the map.

use grid_io::page::counted;
use grid_io::scan::{Field, LARGEST_AMOUNT, Scanner, is_whole_number};
use grid_io::{ErrorKind, ParseError, Text, text};

use super::map::{self, Map};
use crate::Player;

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
            let message = text!(
                "player {id} is in the list but not on the map",
                "{id} 플레이어가 목록에는 있는데 지도에는 없습니다"
            );
            return Err(scanner.error(ErrorKind::Missing, message));
        };
        if self.has(symbol) {
            let message =
                text!("player {id} is in the list twice", "{id} 플레이어가 목록에 두 번 나옵니다");
            return Err(scanner.error(ErrorKind::Duplicate, message));
        }
        let name = text!("player {id}'s dps", "{id} 플레이어의 dps");
        let dps = scanner.amount(&Field { name, solver: 1..=LARGEST_AMOUNT, judge: 1..=10_000 })?;
        self.players.push(Player { id, start: landmark.pos, dps });
        Ok(())
    }

    fn scan_letter(&self, scanner: &mut Scanner) -> Result<u8, ParseError> {
        let (number, count) = (self.players.len() + 1, self.count);
        let expected = text!(
            "the letter of player {number} of {count}",
            "{count}명 중 {number}번째 플레이어의 ID"
        );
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
            .with_hint(is_row.then_some(Text::new(
                "has the map a row too many?",
                "지도의 행이 너무 많지 않은지 확인하세요",
            )))
            .with_hint(self.miscount()))
    }

    fn has(&self, symbol: u8) -> bool {
        self.players.iter().any(|player| player.id == char::from(symbol))
    }

    fn first_unlisted(&self) -> Option<ParseError> {
        let (&symbol, landmark) =
            self.map.landmarks.iter().find(|(symbol, _)| !self.has(**symbol))?;
        let id = char::from(symbol);
        let message = text!(
            "player {id} is on the map but not in the list",
            "{id} 플레이어가 지도에는 있는데 목록에는 없습니다"
        );
        let error = ParseError::new(ErrorKind::Missing, landmark.place.clone(), message);
        Some(error.with_hint(self.miscount()).with_hint(map::mistaken_for(symbol)))
    }

    fn miscount(&self) -> Option<Text> {
        let (count, found) = (self.count, self.map.landmarks.len());
        let players = counted(found, "player");
        (found != count).then(|| {
            text!(
                "the header says P = {count}, and the map has {players}",
                "첫 줄에는 P = {count}인데 지도에 있는 플레이어는 {found}명입니다"
            )
        })
    }
}
