//! A set of cells, stored as 8×8 tiles of one `u64` each, so that a shift moves 64 cells at once.
//!
//! ```text
//!     bit  0   8  16  …  56        a step down  is  << 1
//!          1   9  17  …  57        a step right is  << 8
//!          ⋮   ⋮   ⋮      ⋮
//!          7  15  23  …  63
//! ```
//!
//! A byte is a column. That way, each character of a text row sets one bit in a byte of its own.
//! A ring of empty tiles surrounds the map, so that every tile on it has four neighbours.

use std::iter;

use super::{Pos, Size};

const SIDE: usize = 8;
const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// A set of cells, one bit each, in 8×8 tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    size: Size,
    tiles_per_row: usize,
    /// Bytes rather than words, so that `insert_row` is a loop that the compiler vectorises.
    tiles: Vec<[u8; SIDE]>,
}

/// Some cells of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// Which tile, below [`Tiles::tile_count`].
    pub tile: usize,
    /// Which of its 64 cells, a bit for each.
    pub cells: u64,
}

impl Patch {
    /// Whether it has no cells.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.cells == 0
    }

    /// Whether the two have a cell in common.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.tile == other.tile && self.cells & other.cells != 0
    }

    /// The cells one move away that lie in the same tile.
    #[inline]
    pub fn neighbours_inside(self) -> Self {
        let Self { tile, cells } = self;
        let vertical = (cells & !TOP_ROW) >> 1 | (cells & !BOTTOM_ROW) << 1;
        Self { tile, cells: vertical | cells >> 8 | cells << 8 }
    }
}

impl Tiles {
    /// The empty set, on a map of this size.
    pub fn new(size: Size) -> Self {
        let with_ring = |cells: usize| cells.div_ceil(SIDE) + 2;
        let tiles_per_row = with_ring(size.cols);
        Self { size, tiles_per_row, tiles: vec![[0; SIDE]; with_ring(size.rows) * tiles_per_row] }
    }

    /// The extent of the map.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many tiles there are: the length of a table with an entry for each.
    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// Adds the cells of one row whose symbols pass the test.
    pub fn insert_row(&mut self, row: usize, symbols: &[u8], belongs: impl Fn(u8) -> bool) {
        let first = self.patch_at(Pos { row, col: 0 }).tile;
        let columns = &mut self.tiles[first..].as_flattened_mut()[..self.size.cols];
        for (column, &symbol) in columns.iter_mut().zip(symbols) {
            *column |= u8::from(belongs(symbol)) << (row % SIDE);
        }
    }

    /// Whether the cell at `pos`, which must be on the map, is in the set.
    pub fn contains(&self, pos: Pos) -> bool {
        !self.intersect(self.patch_at(pos)).is_empty()
    }

    /// The part of `patch` that is in the set.
    #[inline]
    pub fn intersect(&self, patch: Patch) -> Patch {
        Patch { cells: patch.cells & self.cells(patch.tile), ..patch }
    }

    /// Takes the cells of `patch` out of the set, and returns those that were in it.
    #[inline]
    pub fn take(&mut self, patch: Patch) -> Patch {
        let taken = self.intersect(patch);
        self.tiles[patch.tile] = (self.cells(patch.tile) ^ taken.cells).to_le_bytes();
        taken
    }

    /// The cells one move away from `patch` that lie in the tiles above, left, right and below.
    #[inline]
    pub fn neighbours_outside(&self, Patch { tile, cells }: Patch) -> [Patch; 4] {
        [
            Patch { tile: tile - self.tiles_per_row, cells: (cells & TOP_ROW) << 7 },
            Patch { tile: tile - 1, cells: cells << 56 },
            Patch { tile: tile + 1, cells: cells >> 56 },
            Patch { tile: tile + self.tiles_per_row, cells: (cells & BOTTOM_ROW) >> 7 },
        ]
    }

    /// The cells of `tile` from which one move leads to a member of the set in another tile.
    #[inline]
    pub fn exits(&self, tile: usize) -> Patch {
        let cells = (self.cells(tile - self.tiles_per_row) & BOTTOM_ROW) >> 7
            | self.cells(tile - 1) >> 56
            | self.cells(tile + 1) << 56
            | (self.cells(tile + self.tiles_per_row) & TOP_ROW) << 7;
        Patch { tile, cells }
    }

    /// Keeps the patches that have a cell among the [`Tiles::exits`] of their tile.
    #[inline]
    pub fn retain_at_exits(&self, patches: &mut Vec<Patch>) {
        // `Vec::retain` would branch, and on a rough map the processor would often guess wrong.
        let (list, mut kept) = (&mut patches[..], 0);
        for index in 0..list.len() {
            let patch = list[index];
            list[kept] = patch;
            kept += usize::from(patch.overlaps(self.exits(patch.tile)));
        }
        patches.truncate(kept);
    }

    /// The patch that holds just the cell at `pos`.
    pub fn patch_at(&self, Pos { row, col }: Pos) -> Patch {
        let tile = (row / SIDE + 1) * self.tiles_per_row + col / SIDE + 1;
        Patch { tile, cells: 1 << (col % SIDE * SIDE + row % SIDE) }
    }

    /// Where the cells of `patch` are.
    pub fn positions(&self, Patch { tile, mut cells }: Patch) -> impl Iterator<Item = Pos> {
        iter::from_fn(move || {
            let bit = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
            cells &= cells - 1;
            let row = (tile / self.tiles_per_row - 1) * SIDE + bit % SIDE;
            let col = (tile % self.tiles_per_row - 1) * SIDE + bit / SIDE;
            Some(Pos { row, col })
        })
    }

    #[inline]
    fn cells(&self, tile: usize) -> u64 {
        u64::from_le_bytes(self.tiles[tile])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_agree_with_positions_across_tile_borders() {
        let size = Size { rows: 17, cols: 19 };
        let mut all = Tiles::new(size);
        (0..size.rows).for_each(|row| all.insert_row(row, &[0; 19], |_| true));

        for pos in size.positions() {
            let patch = all.patch_at(pos);
            let outside = all.neighbours_outside(patch).map(|patch| all.intersect(patch));
            let inside = all.intersect(patch.neighbours_inside());
            let mut found: Vec<Pos> =
                outside.into_iter().chain([inside]).flat_map(|p| all.positions(p)).collect();
            found.sort();

            assert_eq!(found, size.neighbours(pos).collect::<Vec<_>>(), "around {pos}");
            let leaves = outside.iter().any(|patch| !patch.is_empty());
            assert_eq!(all.exits(patch.tile).overlaps(patch), leaves, "at {pos}");
        }
    }

    #[test]
    fn a_set_holds_the_cells_put_in_until_they_are_taken() {
        let size = Size { rows: 17, cols: 19 };
        let symbol_at = |Pos { row, col }| b"#.."[(row + 2 * col) % 3];
        let mut set = Tiles::new(size);
        for row in 0..size.rows {
            let symbols: Vec<u8> = (0..size.cols).map(|col| symbol_at(Pos { row, col })).collect();
            set.insert_row(row, &symbols, |symbol| symbol == b'.');
        }
        assert_eq!(set.tile_count(), 5 * 5, "3×3 tiles, and the ring");

        for pos in size.positions() {
            let (patch, belongs) = (set.patch_at(pos), symbol_at(pos) == b'.');
            assert_eq!(set.contains(pos), belongs, "at {pos}");
            assert_eq!(set.take(patch) == patch, belongs, "at {pos}");
            assert!(set.take(patch).is_empty(), "{pos} was taken twice");
        }
        assert_eq!(set, Tiles::new(size));
    }

    #[test]
    fn only_patches_that_face_a_member_in_another_tile_are_retained() {
        let size = Size::square(24);
        let mut set = Tiles::new(size);
        set.insert_row(8, &[0; 24], |_| true);

        let mut patches: Vec<Patch> = size.positions().map(|pos| set.patch_at(pos)).collect();
        set.retain_at_exits(&mut patches);

        let above = (0..24).map(|col| Pos { row: 7, col });
        let beside = [7, 8, 15, 16].map(|col| Pos { row: 8, col });
        let expected: Vec<Patch> = above.chain(beside).map(|pos| set.patch_at(pos)).collect();
        assert_eq!(patches, expected);
    }

    #[test]
    fn a_patch_of_several_cells_moves_as_its_cells_do() {
        let set = Tiles::new(Size::square(8));
        let tile = set.patch_at(Pos { row: 0, col: 0 }).tile;
        let around = |cells| Patch { tile, cells }.neighbours_inside().cells;
        for (a, b) in (0..64).flat_map(|a| (0..a).map(move |b| (1 << a, 1 << b))) {
            assert_eq!(around(a | b), around(a) | around(b));
        }
    }

    #[test]
    fn a_corner_with_two_ways_out_is_an_exit() {
        let size = Size::square(24);
        let mut all = Tiles::new(size);
        (0..size.rows).for_each(|row| all.insert_row(row, &[0; 24], |_| true));
        let exits = all.exits(all.patch_at(Pos { row: 8, col: 8 }).tile);
        assert_eq!(exits.cells.count_ones(), 8 * 8 - 6 * 6, "the rim of the middle tile");
    }
}
