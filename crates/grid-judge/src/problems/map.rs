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
        // A map without gaps may have a million cells, so its rows are copied whole.
        let cells_at_once = if gap.is_empty() { row.len().max(1) } else { 1 };
        for (index, cells) in row.chunks(cells_at_once).enumerate() {
            text += if index == 0 { "" } else { gap };
            text += &String::from_utf8_lossy(cells);
        }
        text.push('\n');
    }
    text
}

pub(super) fn find(map: &Map, symbol: u8) -> Option<Pos> {
    map.size().positions().find(|&pos| map[pos] == symbol)
}
