use std::mem;

use super::{Patch, Tiles};

/// A few cells of a large map, being collected as a list of patches: none empty, one to a tile.
#[derive(Clone, Debug)]
pub struct PatchSet {
    patches: Vec<Patch>,
    /// Where each tile's patch is in the list. A stale slot is recognised, so none is ever cleared.
    slots: Vec<u32>,
}

impl PatchSet {
    /// An empty set for patches of `tiles`.
    pub fn new(tiles: &Tiles) -> Self {
        Self { patches: Vec::new(), slots: vec![0; tiles.tile_count()] }
    }

    /// Starts afresh with what `change` makes of each of `patches`, whose tiles must all differ.
    #[inline]
    pub fn start_from(&mut self, patches: &[Patch], mut change: impl FnMut(Patch) -> Patch) {
        self.patches.resize(patches.len(), Patch { tile: 0, cells: 0 });
        let (list, slots, mut kept) = (&mut self.patches[..], &mut self.slots[..], 0);
        for &patch in patches {
            // An empty patch is written too, and then overwritten: that is cheaper than a branch.
            let patch = change(patch);
            list[kept] = patch;
            slots[patch.tile] = kept as u32;
            kept += usize::from(!patch.is_empty());
        }
        self.patches.truncate(kept);
    }

    /// Adds cells, to the patch of their tile if there is one.
    #[inline]
    pub fn insert(&mut self, patch: Patch) {
        if patch.is_empty() {
            return;
        }
        let slot = &mut self.slots[patch.tile];
        match self.patches.get_mut(*slot as usize) {
            Some(listed) if listed.tile == patch.tile => listed.cells |= patch.cells,
            _ => {
                *slot = self.patches.len() as u32;
                self.patches.push(patch);
            }
        }
    }

    /// Puts the patches in `list`. Call [`PatchSet::start_from`] before using the set again.
    #[inline]
    pub fn finish_into(&mut self, list: &mut Vec<Patch>) {
        mem::swap(&mut self.patches, list);
    }
}
