#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bfs;
mod command;
mod explain;
mod fight;
mod lesson;
mod parse;
mod picture;
mod routes;

use grid_io::Tiles;
pub use grid_io::{ErrorKind, ParseError, Pos};

use fight::Until;

/// A map, a boss and its attackers. `str::parse` reads one, and `Display` writes it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Every cell but the walls.
    paths: Tiles,
    boss: Pos,
    hp: u64,
    /// In the order of the list.
    players: Vec<Player>,
}

/// A player, as the input describes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The letter on the map.
    pub id: char,
    /// Where that letter is.
    pub start: Pos,
    /// The damage of each hit, of which there is one a second.
    pub dps: u64,
}

/// How the fight goes for everyone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Battle {
    /// The second at which the boss falls, unless nobody can reach it.
    pub defeated_at: Option<u64>,
    /// One for each player, by letter.
    pub outcomes: Vec<Outcome>,
}

/// How the fight goes for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who it is.
    pub player: Player,
    /// The second of arrival, even if that is too late; `None` if walls are in the way.
    pub arrival: Option<u64>,
    /// Whether the player lands a hit.
    pub loot: bool,
}

impl Puzzle {
    /// Counts the players who get loot. It searches no further than the boss lives.
    pub fn solve(&self) -> usize {
        fight::run(self, Until::BossFalls).looters()
    }

    /// Tells everyone's outcome, which takes a search as far as the last player.
    pub fn battle(&self) -> Battle {
        fight::run(self, Until::AllArrive)
    }

    /// A shortest route for each player, by letter, from the start to the boss with both ends.
    /// It is empty for a player who is walled off.
    pub fn routes(&self) -> Vec<Vec<Pos>> {
        routes::trace(self)
    }

    fn players_by_letter(&self) -> Vec<Player> {
        let mut players = self.players.clone();
        players.sort_by_key(|player| player.id);
        players
    }
}

impl Battle {
    /// How many players get loot: the judge's answer.
    pub fn looters(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.loot).count()
    }

    /// What is left of `hp` after the hits of `second`.
    fn hp_left(&self, hp: u64, second: u64) -> u64 {
        self.outcomes.iter().fold(hp, |hp, outcome| {
            let hits = outcome.arrival.map_or(0, |arrival| second.saturating_sub(arrival));
            hp.saturating_sub(hits.saturating_mul(outcome.player.dps))
        })
    }
}
