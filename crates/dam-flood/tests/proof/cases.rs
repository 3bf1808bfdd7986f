//! Seeded towns, each with a deadline chosen after seeing how its water runs.

use std::collections::VecDeque;
use std::fmt;

use fastrand::Rng;
use grid_io::{Grid, Pos, Size};

/// Whether a cell of a town of some side has a building.
type Shape = fn(&mut Rng, Pos, usize) -> bool;

pub(crate) const SHAPES: [Shape; 7] = [
    |_, _, _| false,
    |rng, _, _| rng.u8(..100) < 15,
    |rng, _, _| rng.u8(..100) < 35,
    // A maze: posts, and a fence between two of them nearly half of the time.
    |rng, Pos { row, col }, _| row % 2 + col % 2 + usize::from(rng.u8(..100) < 45) >= 2,
    |_, Pos { row, col }, side| is_beside_snake(row, col, side),
    |_, Pos { row, col }, side| is_beside_snake(col, row, side),
    // A staircase, which is the longest street of all.
    |_, Pos { row, col }, side| match (row + col) % 6 {
        2 => row > 0 && col + 1 < side,
        5 => col > 0 && row + 1 < side,
        _ => false,
    },
];

fn is_beside_snake(line: usize, along: usize, side: usize) -> bool {
    line % 2 == 1 && along != if line % 4 == 1 { side - 1 } else { 0 }
}

/// `Display` writes it as a clean input.
pub(crate) struct Town {
    pub(crate) buildings: Grid<bool>,
    pub(crate) lake: Pos,
    pub(crate) deadline: usize,
}

impl Town {
    /// Consecutive seeds go round the shapes. Up to side 100, it is within the judge's bounds.
    pub(crate) fn random(side: usize, seed: usize) -> Self {
        let (mut rng, shape) = (Rng::with_seed(seed as u64), SHAPES[seed % SHAPES.len()]);
        let anywhere = Pos { row: rng.usize(..side), col: rng.usize(..side) };
        let lake = rng.choice([Pos { row: 0, col: 0 }, anywhere, anywhere]).unwrap();
        let buildings =
            Grid::from_fn(Size::square(side), |pos| pos != lake && shape(&mut rng, pos, side));

        let town = Self { buildings, lake, deadline: 0 };
        let last = town.hours().rows().flatten().flatten().copied().max().unwrap();
        let hours = [rng.usize(..4), rng.usize(..=last), rng.usize(..=last), last, last + 1];
        Self { deadline: rng.choice(hours).unwrap().max(1), ..town }
    }

    /// When each cell would get wet if no dam were built.
    pub(crate) fn hours(&self) -> Grid<Option<usize>> {
        let size = self.buildings.size();
        let (mut hours, mut queue) = (Grid::filled(size, None), VecDeque::from([(self.lake, 0)]));
        while let Some((pos, hour)) = queue.pop_front() {
            if hours[pos].is_none() {
                hours[pos] = Some(hour);
                let streets = size.neighbours(pos).filter(|&next| !self.buildings[next]);
                queue.extend(streets.map(|next| (next, hour + 1)));
            }
        }
        hours
    }
}

impl fmt::Display for Town {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.buildings.size().side())?;
        for row in self.buildings.rows() {
            let cells: Vec<&str> = row.iter().map(|&built| if built { "1" } else { "0" }).collect();
            writeln!(f, "{}", cells.join(" "))?;
        }
        writeln!(f, "{} {}\n{}", self.lake.col + 1, self.lake.row + 1, self.deadline)
    }
}
