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

use grid_io::{Patch, PatchSet, Pos, Tiles};

pub(crate) struct Flood {
    hour: u64,
    /// The streets that the water has not reached.
    dry: Tiles,
    /// The cells first reached at `hour`, with at most one patch in a tile.
    front: Vec<Patch>,
    next: PatchSet,
}

impl Flood {
    /// The flood at hour 0.
    pub(crate) fn new(streets: &Tiles, lake: Pos) -> Self {
        let (mut dry, lake) = (streets.clone(), streets.patch_at(lake));
        dry.take(lake);
        Self { hour: 0, dry, front: vec![lake], next: PatchSet::new(streets) }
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

    /// One hour: all water spreads within its tile, and what stands at an exit also crosses over.
    fn spread(&mut self) {
        let Self { hour, dry, front, next } = self;
        next.start_from(front, |patch| dry.take(patch.neighbours_inside()));
        dry.retain_at_exits(front);
        for &patch in front.iter() {
            for across_the_border in dry.neighbours_outside(patch) {
                next.insert(dry.take(across_the_border));
            }
        }
        next.finish_into(front);
        *hour += 1;
    }

    /// Cheaper hours, for a narrow street: water that cannot leave its one tile needs no lists.
    fn trickle_before(&mut self, last_hour: u64) {
        let [mut patch] = self.front[..] else { return };
        let (exits, mut hour) = (self.dry.exits(patch.tile), self.hour);
        while hour + 1 < last_hour && !patch.is_empty() && !patch.overlaps(exits) {
            patch = self.dry.take(patch.neighbours_inside());
            hour += 1;
        }
        (self.front[0], self.hour) = (patch, hour);
    }
}
