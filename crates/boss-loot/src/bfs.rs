//! Key idea: search once from the boss, not once from each player. A route is as long in both
//! directions, so the wave from the boss meets the players in the order in which they arrive.
//!
//! The map is cut into 8×8 tiles of one `u64` each. The wave is a list of *patches*: a tile, and
//! the cells in it that are exactly `second` moves from the boss. Shifting a patch four ways finds
//! the neighbours of all its cells at once, and an AND keeps those that are open and new.
//!
//! ```text
//!     ┌───────┬───────┐        ┌───────┬───────┐
//!     │ . . # │ . . . │        │ . . . │ # . . │      Every patch moves inside its tile.
//!     │ . # . │ . . . │   →    │ . . # │ . . . │      The few that stand at an exit also
//!     │ # . . │ . . . │        │ . # . │ . . . │      send cells into the next one.
//!     └───────┴───────┘        └───────┴───────┘
//! ```
//!
//! In a corridor the wave is a cell or two for thousands of seconds, and keeping lists would cost
//! more than moving. There the same move is made without them.

use grid_io::{Patch, PatchSet, Pos, Tiles};

/// Follows a search, and says how far it has to go.
pub(crate) trait Visitor {
    /// These cells are `second` moves from the boss. Seconds never go back.
    fn visit(&mut self, second: u64, patch: Patch);

    /// Whether cells this far away still matter.
    fn wants(&self, second: u64) -> bool;
}

/// Shows `visitor` the cells that can reach the boss, nearest first.
pub(crate) fn search(paths: &Tiles, boss: Pos, visitor: &mut impl Visitor) {
    let mut search = Search { unseen: paths.clone(), second: 0, visitor };
    let mut wave = vec![search.unseen.take(paths.patch_at(boss))];
    let mut next = PatchSet::new(paths);

    while !wave.is_empty() && search.visitor.wants(search.second) {
        match &mut wave[..] {
            [end] => *end = search.follow_corridor(*end),
            [one, other] => [*one, *other] = search.run_to_an_exit([*one, *other]),
            _ => {}
        }
        search.step(&mut wave, &mut next);
    }
}

struct Search<'a, V> {
    /// The open cells that the wave has not reached.
    unseen: Tiles,
    second: u64,
    visitor: &'a mut V,
}

impl<V: Visitor> Search<'_, V> {
    /// Moves any wave on by one second.
    fn step(&mut self, wave: &mut Vec<Patch>, next: &mut PatchSet) {
        next.start_from(wave, |patch| self.move_inside(patch));
        self.unseen.retain_at_exits(wave);
        for &patch in wave.iter() {
            for neighbours in self.unseen.neighbours_outside(patch) {
                next.insert(self.unseen.take(neighbours));
            }
        }
        next.finish_into(wave);
        self.second += 1;
    }

    /// Moves a wave of one patch from tile to tile, until it splits or ends.
    fn follow_corridor(&mut self, mut end: Patch) -> Patch {
        loop {
            [end] = self.run_to_an_exit([end]);
            let [up, left, right, down] = self.unseen.neighbours_outside(end);
            let ways = [end.neighbours_inside(), up, left, right, down];
            let mut open = ways.into_iter().filter(|&way| !self.unseen.intersect(way).is_empty());
            match (open.next(), open.next()) {
                (Some(only), None) if self.visitor.wants(self.second) => {
                    self.visitor.visit(self.second, end);
                    end = self.unseen.take(only);
                    self.second += 1;
                }
                _ => return end,
            }
        }
    }

    /// Moves a small wave until one of its patches can leave its tile, or ends.
    fn run_to_an_exit<const N: usize>(&mut self, mut wave: [Patch; N]) -> [Patch; N] {
        let exits = wave.map(|patch| self.unseen.exits(patch.tile));
        while wave
            .iter()
            .zip(exits)
            .all(|(patch, exits)| !patch.is_empty() && !patch.overlaps(exits))
        {
            wave = wave.map(|patch| self.move_inside(patch));
            self.second += 1;
        }
        wave
    }

    fn move_inside(&mut self, patch: Patch) -> Patch {
        self.visitor.visit(self.second, patch);
        self.unseen.take(patch.neighbours_inside())
    }
}
