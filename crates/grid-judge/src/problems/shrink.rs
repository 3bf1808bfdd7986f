//! Ways to make a map simpler, shared by all the shrinkers.

use std::fmt::Display;
use std::iter;
use std::ops::Range;
use std::sync::Arc;

use grid_io::{Grid, Pos, Size};

use super::LazyInput;
use super::map::Map;

/// Up to this side, every pair of a row and a column, and every single cell, is tried.
pub(super) const SMALL_SIDE: usize = 8;

/// The most blocks across a map that are tried for clearing.
const MOST_BLOCKS: usize = 32;

/// Collects simpler versions of one input.
pub(super) struct Steps<T> {
    original: Arc<T>,
    pub(super) inputs: Vec<LazyInput>,
}

impl<T: Clone + Display + Send + Sync + 'static> Steps<T> {
    pub(super) fn new(original: &T) -> Self {
        Self { original: Arc::new(original.clone()), inputs: Vec::new() }
    }

    /// Adds the input that `change` makes of the original.
    pub(super) fn add(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        let original = Arc::clone(&self.original);
        self.inputs.push(Box::new(move || {
            let mut changed = T::clone(&original);
            change(&mut changed);
            changed.to_string()
        }));
    }
}

/// Some rows and some columns.
#[derive(Clone)]
pub(super) struct Band {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Band {
    /// Removes these rows and these columns.
    pub(super) fn cut_from(&self, map: &mut Map) {
        let rows = Vec::from_iter((0..map.size().rows).filter(|row| !self.rows.contains(row)));
        let cols = Vec::from_iter((0..map.size().cols).filter(|col| !self.cols.contains(col)));
        let size = Size { rows: rows.len(), cols: cols.len() };
        *map = Grid::from_fn(size, |pos| map[Pos { row: rows[pos.row], col: cols[pos.col] }]);
    }

    /// Writes `empty` over the `clutter` where these rows and these columns cross.
    pub(super) fn clear(&self, map: &mut Map, clutter: &[u8], empty: u8) {
        let cleared = |symbol| if clutter.contains(&symbol) { empty } else { symbol };
        self.cells().for_each(|pos| map[pos] = cleared(map[pos]));
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Pos { row, col }))
    }
}

/// Cuts that leave a square square, the widest first.
pub(super) fn square_cuts(side: usize) -> Vec<Band> {
    let mut cuts = Vec::new();
    for width in halvings(side / 2) {
        let last = side.div_ceil(width) - 1;
        for (i, rows) in runs(side, width).enumerate() {
            let is_tried = |j: usize| side <= SMALL_SIDE || i == j || i + j == last;
            let cols = runs(side, width).enumerate().filter(|&(j, _)| is_tried(j));
            cuts.extend(cols.map(|(_, cols)| Band { rows: rows.clone(), cols }));
        }
    }
    cuts
}

/// Cuts of rows alone or columns alone that leave at least `least` of them, the widest first.
pub(super) fn straight_cuts(size: Size, least: usize) -> Vec<Band> {
    let cuts = |length: usize| {
        let widest = length.saturating_sub(least).min(length / 2);
        halvings(widest).flat_map(move |width| runs(length, width))
    };
    let rows = cuts(size.rows).map(|rows| Band { rows, cols: 0..0 });
    let cols = cuts(size.cols).map(|cols| Band { rows: 0..0, cols });
    let mut cuts: Vec<Band> = rows.chain(cols).collect();
    cuts.sort_by_key(|cut| size.side() - cut.rows.len().max(cut.cols.len()));
    cuts
}

/// Square blocks with some `clutter`, from the whole map down to single cells.
pub(super) fn blocks(map: &Map, clutter: &[u8]) -> Vec<Band> {
    let size = map.size();
    let widths = halvings(size.side()).take_while(move |it| size.side() / it <= MOST_BLOCKS);
    let blocks = widths.flat_map(|width| {
        let row_of_blocks = move |rows: Range<usize>| {
            runs(size.cols, width).map(move |cols| Band { rows: rows.clone(), cols })
        };
        runs(size.rows, width).flat_map(row_of_blocks)
    });
    blocks.filter(|block| block.cells().any(|pos| clutter.contains(&map[pos]))).collect()
}

/// Numbers from `least` up to just below `value`, ever closer to it.
pub(super) fn smaller_numbers(value: usize, least: usize) -> impl Iterator<Item = usize> {
    halvings(value.saturating_sub(least)).map(move |less| value - less)
}

/// `first`, about half of it, and so on down to 1.
fn halvings(first: usize) -> impl Iterator<Item = usize> {
    iter::successors((first > 0).then_some(first), |&width| (width > 1).then(|| width.div_ceil(2)))
}

/// Runs of `width` that cover `0..length`. The last is moved back so that it is as wide.
fn runs(length: usize, width: usize) -> impl Iterator<Item = Range<usize>> {
    let width = width.min(length);
    let starts = (0..length).step_by(width).map(move |start| start.min(length - width));
    starts.map(move |start| start..start + width)
}
