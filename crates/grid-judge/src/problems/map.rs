//! Maps as plain symbols, for generators and simulations.

use grid_io::{Grid, Pos, Size};

/// A map with one ASCII symbol in each cell.
pub type Map = Grid<u8>;

/// Reads the next `rows` lines of a clean input.
pub(super) fn read<'a>(lines: impl Iterator<Item = &'a str>, size: Size) -> Map {
    let cells = Vec::from_iter(lines.take(size.rows).flat_map(str::bytes).filter(|&it| it != b' '));
    Grid::from_fn(size, |pos| cells[pos.row * size.cols + pos.col])
}

/// The numbers on one line of a clean input.
pub(super) fn numbers<const N: usize>(line: Option<&str>) -> [usize; N] {
    let mut numbers = line.unwrap_or_default().split(' ').flat_map(str::parse);
    std::array::from_fn(|_| numbers.next().expect("a clean input has every number"))
}

/// The rows as lines, with `gap` between the cells.
pub fn write(map: &Map, gap: &str) -> String {
    let mut text = String::new();
    for row in map.rows() {
        for (col, &symbol) in row.iter().enumerate() {
            text += if col == 0 { "" } else { gap };
            text.push(symbol.into());
        }
        text.push('\n');
    }
    text
}

pub(super) fn find(map: &Map, symbol: u8) -> Option<Pos> {
    map.size().positions().find(|&pos| map[pos] == symbol)
}
