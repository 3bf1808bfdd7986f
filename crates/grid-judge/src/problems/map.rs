//! Maps as plain symbols, and a textbook search over them, for generators and wrong variants.

use grid_io::{Grid, Pos, Size};

/// A map with one ASCII symbol in each cell.
pub(super) type Map = Grid<u8>;

/// The order in which a search tries the four directions, as steps in row and column.
pub(super) type Directions = [(isize, isize); 4];

pub(super) const READING_ORDER: Directions = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// All 24 orders, reading order first.
pub(super) fn all_direction_orders() -> impl Iterator<Item = Directions> {
    (0..24).map(|number| {
        let mut unused = READING_ORDER.to_vec();
        [number / 6, number / 2 % 3, number % 2, 0].map(|index| unused.remove(index))
    })
}

/// Reads the next `rows` lines of a clean input.
pub(super) fn read<'a>(lines: impl Iterator<Item = &'a str>, size: Size) -> Map {
    let mut symbols = lines.take(size.rows).flat_map(str::bytes).filter(|&symbol| symbol != b' ');
    Grid::from_fn(size, |_| symbols.next().expect("a clean input has every cell"))
}

/// The numbers on one line of a clean input.
pub(super) fn numbers<const N: usize>(line: Option<&str>) -> [usize; N] {
    let mut numbers = line.unwrap_or_default().split(' ').flat_map(str::parse);
    std::array::from_fn(|_| numbers.next().expect("a clean input has every number"))
}

/// The rows as lines, with `gap` between the cells.
pub(super) fn write(map: &Map, gap: &str) -> String {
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

/// The outcome of a breadth-first search with a queue.
pub(super) struct Search {
    /// The cells in the order in which the queue met them.
    pub(super) order: Vec<Pos>,
    pub(super) distances: Grid<Option<usize>>,
}

/// Searches from `start`, making the moves that `can_move` allows from one cell to the next.
pub(super) fn search(
    size: Size,
    start: Pos,
    directions: Directions,
    mut can_move: impl FnMut(Pos, Pos) -> bool,
) -> Search {
    let (mut order, mut distances) = (vec![start], Grid::filled(size, None));
    distances[start] = Some(0);
    let mut head = 0;
    while let Some(&from) = order.get(head) {
        for (down, right) in directions {
            let to = Pos {
                row: from.row.wrapping_add_signed(down),
                col: from.col.wrapping_add_signed(right),
            };
            if size.contains(to) && distances[to].is_none() && can_move(from, to) {
                distances[to] = distances[from].map(|distance| distance + 1);
                order.push(to);
            }
        }
        head += 1;
    }
    Search { order, distances }
}

impl Search {
    /// The distance of a cell that was reached.
    pub(super) fn distance(&self, pos: Pos) -> usize {
        self.distances[pos].expect("only cells in `order` are asked for")
    }

    pub(super) fn farthest(&self) -> usize {
        self.order.last().map_or(0, |&pos| self.distance(pos))
    }

    /// The cells at this distance.
    pub(super) fn ring(&self, distance: usize) -> &[Pos] {
        let before = |distance| self.order.partition_point(|&pos| self.distance(pos) < distance);
        &self.order[before(distance)..before(distance + 1)]
    }
}
