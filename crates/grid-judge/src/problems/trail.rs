//! The cells that one search of a program entered.

use std::collections::BTreeMap;
use std::fmt;

use grid_io::{Pos, Size};

use super::search::Search;

/// A row and a column as a program has them, counted from 0. They may be outside the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub(crate) row: i64,
    pub(crate) col: i64,
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) cell: Cell,
    /// The number of steps from the start, by the program's own count.
    pub(crate) distance: Option<i64>,
    /// Whether a search begins with it. Many do not mark the cell that they begin at.
    pub(crate) is_start: bool,
}

/// In the order in which they were entered.
#[derive(Clone, Default)]
pub struct Trail(pub(crate) Vec<Mark>);

impl Cell {
    pub(crate) fn on(self, size: Size) -> Option<Pos> {
        let pos = Pos { row: self.row.try_into().ok()?, col: self.col.try_into().ok()? };
        size.contains(pos).then_some(pos)
    }

    /// With its row and column swapped.
    pub(crate) fn mirrored(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    pub(crate) fn steps_to(self, other: Self) -> u64 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    pub(crate) fn neighbours(self) -> [Self; 4] {
        let step = |(down, right)| Self { row: self.row + down, col: self.col + right };
        [(-1, 0), (0, -1), (0, 1), (1, 0)].map(step)
    }
}

impl From<Pos> for Cell {
    fn from(Pos { row, col }: Pos) -> Self {
        Self { row: row as i64, col: col as i64 }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.col + 1)
    }
}

impl Trail {
    /// A simulated search, up to a distance.
    pub(super) fn of(search: &Search, farthest: usize) -> Self {
        let near = search.order.iter().filter(|&&pos| search.distance(pos) <= Some(farthest));
        let mark = |&pos: &Pos| {
            let distance = search.distance(pos).map(|distance| distance as i64);
            Mark { cell: pos.into(), distance, is_start: distance == Some(0) }
        };
        Self(near.map(mark).collect())
    }

    /// The cell that it begins at, if it marks that.
    pub(crate) fn start(&self) -> Option<Cell> {
        self.0.first().filter(|mark| mark.is_start).map(|mark| mark.cell)
    }

    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.0.iter().any(|mark| mark.cell == cell)
    }

    /// The least distance that each cell was given.
    pub(crate) fn distances(&self) -> BTreeMap<Cell, i64> {
        let mut least = BTreeMap::new();
        for mark in &self.0 {
            if let Some(distance) = mark.distance {
                let known = least.entry(mark.cell).or_insert(distance);
                *known = distance.min(*known);
            }
        }
        least
    }
}
