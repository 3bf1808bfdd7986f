//! The rules of the fight, applied to the players as the search finds them.
//!
//! The fight is never played second by second. Between two arrivals the damage per second is
//! constant, so one division tells when the boss would fall if nobody else came.

use grid_io::Patch;

use crate::bfs::{self, Visitor};
use crate::{Battle, Outcome, Puzzle};

const NEVER: u64 = u64::MAX;

/// How far to search.
#[derive(Clone, Copy)]
pub(crate) enum Until {
    /// Far enough for the answer. Players who would come too late may not be found.
    BossFalls,
    AllArrive,
}

pub(crate) fn run(puzzle: &Puzzle, until: Until) -> Battle {
    let (Puzzle { paths, boss, hp, .. }, players) = (puzzle, puzzle.players_by_letter());
    let starts: Vec<Patch> = players.iter().map(|player| paths.patch_at(player.start)).collect();
    let mut has_player = vec![false; paths.tile_count()];
    starts.iter().for_each(|start| has_player[start.tile] = true);

    let outcomes = players.iter().map(|&player| Outcome { player, arrival: None, loot: false });
    let boss_state = Boss { hp: *hp, now: 0, total_dps: 0, falls_at: NEVER };
    let mut fight = Fight {
        starts,
        has_player,
        outcomes: outcomes.collect(),
        boss: boss_state,
        until,
        settled_at: NEVER,
    };
    bfs::search(paths, *boss, &mut fight);

    let falls_at = fight.boss.falls_at;
    Battle { defeated_at: (falls_at != NEVER).then_some(falls_at), outcomes: fight.outcomes }
}

struct Fight {
    /// Each player's cell, and for each tile whether it holds one of those.
    starts: Vec<Patch>,
    has_player: Vec<bool>,
    outcomes: Vec<Outcome>,
    boss: Boss,
    until: Until,
    /// The second from which the search can tell nothing more that was asked for.
    settled_at: u64,
}

impl Visitor for Fight {
    fn visit(&mut self, second: u64, patch: Patch) {
        if self.has_player[patch.tile] {
            self.meet_players(second, patch);
        }
    }

    fn wants(&self, second: u64) -> bool {
        second < self.settled_at
    }
}

impl Fight {
    #[cold]
    fn meet_players(&mut self, second: u64, patch: Patch) {
        for (outcome, start) in self.outcomes.iter_mut().zip(&self.starts) {
            if start.overlaps(patch) {
                outcome.arrival = Some(second);
                outcome.loot = self.boss.attack_from(second, outcome.player.dps);
            }
        }
        self.settled_at = match self.until {
            _ if self.outcomes.iter().all(|outcome| outcome.arrival.is_some()) => second,
            Until::BossFalls => self.boss.falls_at,
            Until::AllArrive => NEVER,
        };
    }
}

struct Boss {
    /// The HP after the hits of second `now`, when the last attacker so far arrived.
    hp: u64,
    now: u64,
    total_dps: u64,
    /// When the boss falls unless more players come.
    falls_at: u64,
}

impl Boss {
    /// Adds an attacker who arrives at `second`, and returns whether that is in time for a hit.
    fn attack_from(&mut self, second: u64, dps: u64) -> bool {
        if second >= self.falls_at {
            return false;
        }
        // The boss is still standing, so this product is below its HP and cannot overflow.
        self.hp -= (second - self.now) * self.total_dps;
        self.now = second;
        self.total_dps += dps;
        self.falls_at = second + self.hp.div_ceil(self.total_dps);
        true
    }
}
