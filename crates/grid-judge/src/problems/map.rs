//! Maps as plain symbols, for generators and simulations.

use grid_io::{Grid, Pos, Size};

/// A map with one ASCII symbol in each cell.
pub type Map = Grid<u8>;

/// Reads the next `rows` lines of a clean input.
pub(super) fn read<'a>(lines: impl Iterator<Item = &'a str>, size: Size) -> Map {
    let mut map = Grid::filled(size, 0);
    for (row, line) in lines.take(size.rows).enumerate() {
        map.row_mut(row).copy_from_slice(line.replace(' ', "").as_bytes());
    }
    map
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
        let symbols = String::from_utf8_lossy(row);
        if gap.is_empty() {
            text += &symbols;
        } else {
            text += &Vec::from_iter(symbols.matches(|_| true)).join(gap);
        }
        text.push('\n');
    }
    text
}

pub(super) fn find(map: &Map, symbol: u8) -> Option<Pos> {
    map.size().positions().find(|&pos| map[pos] == symbol)
}
