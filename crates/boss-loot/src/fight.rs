//! The rules of the fight, applied to the players as the search finds them.
//!
//! The fight is never played second by second. Between two arrivals the damage per second is
//! constant, so one division tells when the boss would fall if nobody else came.

use std::ops::ControlFlow;

use grid_io::Patch;

use crate::{Battle, Outcome, Puzzle, bfs};

const NEVER: u64 = u64::MAX;

/// How far to search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// Far enough for the answer. Players who would come too late are not found.
    BossFalls,
    AllArrive,
}

pub(crate) struct Fight {
    outcomes: Vec<Outcome>,
    /// The boss's HP after the hits of second `now`, when the last looter so far arrived.
    hp: u64,
    now: u64,
    total_dps: u64,
    /// When the boss falls unless more players come.
    falls_at: u64,
}

impl Fight {
    /// Runs the search and the fight together. `record` sees what the search sees.
    pub(crate) fn run(puzzle: &Puzzle, until: Until, mut record: impl FnMut(u64, Patch)) -> Self {
        let Puzzle { paths, boss, hp, players } = puzzle;
        let outcomes = players.iter().map(|&player| Outcome { player, arrival: None, loot: false });
        let mut fight =
            Self { outcomes: outcomes.collect(), hp: *hp, now: 0, total_dps: 0, falls_at: NEVER };

        let starts: Vec<Patch> =
            players.iter().map(|player| paths.patch_at(player.start)).collect();
        let mut has_player = vec![false; paths.tile_count()];
        starts.iter().for_each(|start| has_player[start.tile] = true);

        let mut last_useful_second = NEVER;
        let _ = bfs::search(paths, *boss, |second, patch| {
            if second > last_useful_second {
                return ControlFlow::Break(());
            }
            record(second, patch);
            if has_player[patch.tile] {
                let arrivals = (0..starts.len()).filter(|&index| starts[index].overlaps(patch));
                arrivals.for_each(|index| fight.arrive(index, second));
                last_useful_second = fight.last_useful_second(until);
            }
            ControlFlow::Continue(())
        });
        fight
    }

    pub(crate) fn battle(self) -> Battle {
        Battle {
            defeated_at: (self.falls_at != NEVER).then_some(self.falls_at),
            outcomes: self.outcomes,
        }
    }

    fn arrive(&mut self, index: usize, second: u64) {
        let outcome = &mut self.outcomes[index];
        outcome.arrival = Some(second);
        // The first hit lands a second after the arrival, so the boss must outlive this second.
        outcome.loot = second < self.falls_at;
        if outcome.loot {
            // The boss is still standing, so this product is below its HP and cannot overflow.
            self.hp -= (second - self.now) * self.total_dps;
            self.now = second;
            self.total_dps += outcome.player.dps;
            self.falls_at = second + self.hp.div_ceil(self.total_dps);
        }
    }

    fn last_useful_second(&self, until: Until) -> u64 {
        match until {
            _ if self.outcomes.iter().all(|outcome| outcome.arrival.is_some()) => 0,
            Until::BossFalls => self.falls_at - 1,
            Until::AllArrive => NEVER,
        }
    }
}
