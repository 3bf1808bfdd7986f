use std::fmt;

/// A cell's position. Positions sort in reading order: topmost first, then leftmost.
///
/// The fields count from 0, as indices do. Whatever is shown to people counts from 1:
///
/// ```
/// assert_eq!(grid_io::Pos { row: 0, col: 4 }.to_string(), "(1, 5)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Pos {
    /// The number of moves to `other` if nothing is in the way.
    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.col + 1)
    }
}

/// The extent of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// A map as tall as it is wide.
    pub fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The longer side.
    pub fn side(self) -> usize {
        self.rows.max(self.cols)
    }

    /// Whether `pos` is on the map.
    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos { row, col }))
    }

    /// The cells above, left of, right of and below `pos`, as far as they are on the map.
    #[inline]
    pub fn neighbours(self, Pos { row, col }: Pos) -> impl Iterator<Item = Pos> {
        let around = [
            Pos { row: row.wrapping_sub(1), col },
            Pos { row, col: col.wrapping_sub(1) },
            Pos { row, col: col + 1 },
            Pos { row: row + 1, col },
        ];
        around.into_iter().filter(move |&pos| self.contains(pos))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
