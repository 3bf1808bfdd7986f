//! Key idea: the answer is the size of one level of a breadth-first search, so keep only the
//! current level, the *front*, and move it 64 cells at a time.
//!
//! The town is cut into 8×8 tiles of one `u64` each, and the front is a list of *patches*: a tile,
//! and the cells in it that have just got wet. An hour passes in a few shifts and an AND:
//!
//! ```text
//!      front        shifted four ways     and still dry
//!     . . # .           . # . #              . . . #
//!     . # . .    →      # . # .       →      . . # .
//!     # . . .           . # . .              . # . .
//! ```
//!
//! Wet cells leave the set of dry streets, so one AND stops at buildings and at old water alike.

use std::mem;

use grid_io::{Patch, Pos, Tiles};

pub(crate) struct Flood {
    hour: u64,
    /// The streets that the water has not reached.
    dry: Tiles,
    /// The cells first reached at `hour`, with at most one patch in a tile.
    front: Vec<Patch>,
    /// While an hour passes: the cells that get wet in each tile, and the tiles that have any.
    inflow: Vec<u64>,
    tiles_with_inflow: Vec<usize>,
}

impl Flood {
    /// The flood at hour 0.
    pub(crate) fn new(streets: &Tiles, lake: Pos) -> Self {
        let (mut dry, lake) = (streets.clone(), streets.patch_at(lake));
        dry.remove(lake);
        let inflow = vec![0; dry.tile_count()];
        Self { hour: 0, dry, front: vec![lake], inflow, tiles_with_inflow: Vec::new() }
    }

    /// Lets the water spread until `hour`. The front is empty if it stopped before that.
    pub(crate) fn advance_to(&mut self, hour: u64) {
        while self.hour < hour && !self.front.is_empty() {
            self.trickle_before(hour);
            self.spread();
        }
    }

    pub(crate) fn front(&self) -> impl Iterator<Item = Pos> {
        self.front.iter().flat_map(|&patch| self.dry.positions(patch))
    }

    pub(crate) fn front_size(&self) -> usize {
        self.front.iter().map(|patch| patch.cells.count_ones() as usize).sum()
    }

    /// One hour, anywhere.
    fn spread(&mut self) {
        for &patch in &self.front {
            let [up, left, right, down] = self.dry.neighbours_outside(patch);
            for neighbours in [patch.neighbours_inside(), up, left, right, down] {
                let wet = self.dry.intersect(neighbours);
                if !wet.is_empty() {
                    self.dry.remove(wet);
                    if self.inflow[wet.tile] == 0 {
                        self.tiles_with_inflow.push(wet.tile);
                    }
                    self.inflow[wet.tile] |= wet.cells;
                }
            }
        }
        let collect = |tile: usize| Patch { tile, cells: mem::take(&mut self.inflow[tile]) };
        self.front.clear();
        self.front.extend(self.tiles_with_inflow.drain(..).map(collect));
        self.hour += 1;
    }

    /// Cheaper hours, for a narrow street: water that cannot leave its one tile needs no lists.
    fn trickle_before(&mut self, hour: u64) {
        let [patch] = &mut self.front[..] else { return };
        let exits = self.dry.exits(patch.tile);
        while self.hour + 1 < hour && !patch.is_empty() && !patch.overlaps(exits) {
            *patch = self.dry.intersect(patch.neighbours_inside());
            self.dry.remove(*patch);
            self.hour += 1;
        }
    }
}
