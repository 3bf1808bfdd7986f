//! Patterns of walls, shared by all the generators.

use grid_io::{Grid, Pos, Size};

use super::Rng;
use super::map::Map;
use super::search::{Search, SearchRules};

const CORNER: Pos = Pos { row: 0, col: 0 };

/// Walls, and the open cell from which they are at their most interesting.
pub struct Terrain {
    pub(super) walls: Grid<bool>,
    /// It is never a wall.
    pub start: Pos,
}

/// A pattern of walls that fits any size.
pub type Pattern = fn(&mut Rng, Size) -> Terrain;

impl Terrain {
    /// A right search from the start.
    pub fn search(&self) -> Search {
        SearchRules::RIGHT.search(self.walls.size(), self.start, |_, to| !self.walls[to])
    }

    /// The map, in these symbols.
    pub fn paint(&self, open: u8, wall: u8) -> Map {
        Grid::from_fn(self.walls.size(), |pos| if self.walls[pos] { wall } else { open })
    }

    /// Mirrors it at random, so that no corner or direction is favoured.
    pub(super) fn mirrored(self, rng: &mut Rng) -> Self {
        let (size, flips_rows, flips_cols) = (self.walls.size(), rng.chance(50), rng.chance(50));
        let mirror = |Pos { row, col }| Pos {
            row: if flips_rows { size.rows - 1 - row } else { row },
            col: if flips_cols { size.cols - 1 - col } else { col },
        };
        Self::new(size, mirror(self.start), |pos| self.walls[mirror(pos)])
    }

    /// Asks `is_wall` about each cell, in reading order.
    pub fn new(size: Size, start: Pos, mut is_wall: impl FnMut(Pos) -> bool) -> Self {
        Self { walls: Grid::from_fn(size, |pos| is_wall(pos) && pos != start), start }
    }
}

pub(super) fn anywhere(rng: &mut Rng, size: Size) -> Pos {
    Pos { row: rng.below(size.rows), col: rng.below(size.cols) }
}

/// No walls at all.
pub(super) fn open(rng: &mut Rng, size: Size) -> Terrain {
    let choices = [CORNER, centre(size), anywhere(rng, size)];
    Terrain::new(size, rng.in_turn(&choices), |_| false)
}

/// Scattered walls, from a few to so many that the map falls apart.
pub(super) fn rubble(rng: &mut Rng, size: Size) -> Terrain {
    let (percent, start) = (rng.pick(&[10, 20, 30, 40]), anywhere(rng, size));
    Terrain::new(size, start, |_| rng.chance(percent))
}

/// A wall across the map, with a door that forces a detour, or without one.
pub(super) fn rooms(rng: &mut Rng, size: Size) -> Terrain {
    let (line, door, start) = (anywhere(rng, size), anywhere(rng, size), anywhere(rng, size));
    let (is_upright, has_door) = (rng.chance(50), rng.chance(40));
    Terrain::new(size, start, |pos| {
        let (is_line, is_door) = if is_upright {
            (pos.col == line.col, pos.row == door.row)
        } else {
            (pos.row == line.row, pos.col == door.col)
        };
        if is_line { !(has_door && is_door) } else { rng.chance(8) }
    })
}

/// One corridor that winds from row to row.
pub fn snake(_: &mut Rng, size: Size) -> Terrain {
    Terrain::new(size, CORNER, |pos| is_snake_wall(pos.row, pos.col, size.cols))
}

/// One corridor that winds from column to column.
pub fn upright_snake(_: &mut Rng, size: Size) -> Terrain {
    Terrain::new(size, CORNER, |pos| is_snake_wall(pos.col, pos.row, size.rows))
}

/// Diagonal corridors cover two cells in three, so routes get longer than half the map's area.
pub(super) fn staircase(_: &mut Rng, size: Size) -> Terrain {
    Terrain::new(size, CORNER, |Pos { row, col }| {
        let is_door = match (row + col) % 6 {
            2 => row == 0 || col + 1 == size.cols,
            _ => col == 0 || row + 1 == size.rows,
        };
        (row + col) % 3 == 2 && !is_door
    })
}

/// A maze of long passages, with one route between any two cells.
pub fn maze(rng: &mut Rng, size: Size) -> Terrain {
    let junctions = Size { rows: size.rows.div_ceil(2), cols: size.cols.div_ceil(2) };
    let between = |a: Pos, b: Pos| Pos { row: a.row + b.row, col: a.col + b.col };
    let mut terrain = Terrain::new(size, CORNER, |_| true);
    let mut trail = vec![CORNER];
    while let Some(&here) = trail.last() {
        let is_new = |&next: &Pos| terrain.walls[between(next, next)];
        let choices: Vec<Pos> = junctions.neighbours(here).filter(is_new).collect();
        if choices.is_empty() {
            trail.pop();
        } else {
            let next = rng.pick(&choices);
            terrain.walls[between(here, next)] = false;
            terrain.walls[between(next, next)] = false;
            trail.push(next);
        }
    }
    terrain
}

/// An H with a smaller H at each tip, and so on. All the tips are equally far from the centre,
/// so one level of a search holds far more cells than a side: too many for a small queue.
pub(super) fn wide(_: &mut Rng, size: Size) -> Terrain {
    // Long enough for each tip to fork three ways without touching another line.
    const SHORTEST_ARM: usize = 3;

    fn carve(walls: &mut Grid<bool>, Pos { row, col }: Pos, arm: usize) {
        (col - arm..=col + arm).for_each(|col| walls[Pos { row, col }] = false);
        for col in [col - arm, col + arm] {
            (row - arm..=row + arm).for_each(|row| walls[Pos { row, col }] = false);
            for tip in [row - arm, row + arm].map(|row| Pos { row, col }) {
                if arm > SHORTEST_ARM {
                    carve(walls, tip, arm / 2);
                } else {
                    walls.size().neighbours(tip).for_each(|fork| walls[fork] = false);
                }
            }
        }
    }
    let mut terrain = Terrain::new(size, centre(size), |_| true);
    let room = (size.rows.min(size.cols) - 1) / 2;
    let halvings = ((room + 2) / (2 * SHORTEST_ARM)).max(1).ilog2();
    carve(&mut terrain.walls, terrain.start, room.min(SHORTEST_ARM << halvings));
    terrain
}

/// No walls, entered at the top left.
pub fn open_from_corner(_: &mut Rng, size: Size) -> Terrain {
    Terrain::new(size, CORNER, |_| false)
}

/// No walls, entered in the middle.
pub fn open_from_centre(_: &mut Rng, size: Size) -> Terrain {
    Terrain::new(size, centre(size), |_| false)
}

fn centre(size: Size) -> Pos {
    Pos { row: (size.rows - 1) / 2, col: (size.cols - 1) / 2 }
}

fn is_snake_wall(line: usize, along: usize, length: usize) -> bool {
    let door = if line % 4 == 1 { length - 1 } else { 0 };
    line % 2 == 1 && along != door
}
