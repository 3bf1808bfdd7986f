//! Key idea: search once from the boss, not once from each player. A route is as long in both
//! directions, so the wave from the boss meets the players in the order in which they arrive.
//!
//! The map is cut into 8×8 tiles of one `u64` each. The wave is a list of *patches*: a tile, and
//! the cells in it that are exactly `second` moves from the boss. Shifting a patch four ways finds
//! the neighbours of all its cells at once, and an AND keeps those that are open and new.
//!
//! ```text
//!     ┌───────┬───────┐        ┌───────┬───────┐
//!     │ . . # │ . . . │        │ . . . │ # . . │      one patch becomes two, as
//!     │ . # . │ . . . │   →    │ . . # │ . . . │      some of its neighbours lie
//!     │ # . . │ . . . │        │ . # . │ . . . │      in the next tile
//!     └───────┴───────┘        └───────┴───────┘
//! ```

use std::mem;
use std::ops::ControlFlow;

use grid_io::{Patch, Pos, Tiles};

/// Shows `visit` every cell that can reach the boss, nearest first, with its distance in seconds,
/// until `visit` breaks off.
pub(crate) fn search(
    paths: &Tiles,
    boss: Pos,
    mut visit: impl FnMut(u64, Patch) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut unseen = paths.clone();
    let mut wave = vec![paths.patch_at(boss)];
    let mut next = NextWave { patches: Vec::new(), slots: vec![0; paths.tile_count()] };
    let mut second = 0;
    unseen.remove(wave[0]);

    while !wave.is_empty() {
        // In a corridor the wave is one patch. Until it can leave its tile, it needs no lists.
        if let [patch] = &mut wave[..] {
            let exits = unseen.exits(patch.tile);
            while !patch.is_empty() && !patch.overlaps(exits) {
                visit(second, *patch)?;
                *patch = unseen.intersect(patch.neighbours_inside());
                unseen.remove(*patch);
                second += 1;
            }
        }

        for &patch in &wave {
            visit(second, patch)?;
            let [up, left, right, down] = unseen.neighbours_outside(patch);
            for neighbours in [patch.neighbours_inside(), up, left, right, down] {
                let found = unseen.intersect(neighbours);
                if !found.is_empty() {
                    unseen.remove(found);
                    next.add(found);
                }
            }
        }
        wave.clear();
        mem::swap(&mut wave, &mut next.patches);
        second += 1;
    }
    ControlFlow::Continue(())
}

/// Collects patches, and joins those of one tile so that they go on moving as one.
struct NextWave {
    patches: Vec<Patch>,
    /// Where each tile's patch is in the list. Stale slots are recognised, so none is ever cleared.
    slots: Vec<u32>,
}

impl NextWave {
    fn add(&mut self, patch: Patch) {
        let slot = &mut self.slots[patch.tile];
        match self.patches.get_mut(*slot as usize) {
            Some(listed) if listed.tile == patch.tile => listed.cells |= patch.cells,
            _ => {
                *slot = self.patches.len() as u32;
                self.patches.push(patch);
            }
        }
    }
}
