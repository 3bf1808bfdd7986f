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
    let mut unseen = paths.clone();
    let mut wave = vec![unseen.take(paths.patch_at(boss))];
    let mut next = PatchSet::new(paths);
    let mut second = 0;

    while !wave.is_empty() && visitor.wants(second) {
        // In a corridor the wave has one end, or two if it began in the middle.
        if let Ok(ends) = wave.as_mut_slice().try_into() {
            second = run_to_an_exit::<1>(ends, &mut unseen, second, visitor);
        } else if let Ok(ends) = wave.as_mut_slice().try_into() {
            second = run_to_an_exit::<2>(ends, &mut unseen, second, visitor);
        }

        next.start_from(&wave, |patch| {
            visitor.visit(second, patch);
            unseen.take(patch.neighbours_inside())
        });
        unseen.retain_at_exits(&mut wave);
        for &patch in &wave {
            for neighbours in unseen.neighbours_outside(patch) {
                next.insert(unseen.take(neighbours));
            }
        }
        next.finish_into(&mut wave);
        second += 1;
    }
}

/// The cheaper step: until a patch can leave its tile, there are no lists to keep.
/// Returns the second at which that ends.
fn run_to_an_exit<const N: usize>(
    wave: &mut [Patch; N],
    unseen: &mut Tiles,
    mut second: u64,
    visitor: &mut impl Visitor,
) -> u64 {
    let exits = wave.map(|patch| unseen.exits(patch.tile));
    while wave.iter().zip(exits).all(|(patch, exits)| !patch.is_empty() && !patch.overlaps(exits)) {
        *wave = wave.map(|patch| {
            visitor.visit(second, patch);
            unseen.take(patch.neighbours_inside())
        });
        second += 1;
    }
    second
}
