use std::ops::{Index, IndexMut};

use super::{Pos, Size};

/// One value for each cell, row after row. Indexing panics outside the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    /// A grid whose cells come from `value_at`, asked in reading order.
    pub fn from_fn(size: Size, value_at: impl FnMut(Pos) -> T) -> Self {
        Self { size, cells: size.positions().map(value_at).collect() }
    }

    /// The extent of the grid.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.cols.max(1))
    }

    /// One row, to fill in.
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.size.cols..][..self.size.cols]
    }

    fn offset(&self, pos: Pos) -> usize {
        assert!(pos.col < self.size.cols, "a column outside the grid");
        pos.row * self.size.cols + pos.col
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
