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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    fn patch(tile: usize, cells: u64) -> Patch {
        Patch { tile, cells }
    }

    #[test]
    fn each_tile_is_listed_once_and_none_is_empty() {
        let (mut set, mut list) = (PatchSet::new(&Tiles::new(Size::square(8))), Vec::new());
        let without_first_cell = |old: Patch| patch(old.tile, old.cells & !1);

        set.start_from(&[patch(1, 0b001), patch(2, 0b011), patch(3, 0b100)], without_first_cell);
        for new in [patch(2, 0b110), patch(4, 0), patch(1, 0b010), patch(1, 0b100)] {
            set.insert(new);
        }
        set.finish_into(&mut list);
        assert_eq!(list, [patch(2, 0b110), patch(3, 0b100), patch(1, 0b110)]);

        // Tile 2's slot is stale now: it points at tile 5's patch.
        set.start_from(&[patch(5, 0b010)], without_first_cell);
        set.insert(patch(2, 0b001));
        set.finish_into(&mut list);
        assert_eq!(list, [patch(5, 0b010), patch(2, 0b001)]);
    }
}
