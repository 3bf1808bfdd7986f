//! Seeded jungles.

use std::fmt;

use fastrand::Rng;
use grid_io::{Grid, Pos, Size};

/// The size of the rabbit in a cell of a jungle of some side, or 0.
type Shape = fn(&mut Rng, Pos, usize) -> u32;

pub(crate) const SHAPES: [Shape; 8] = [
    // Few sizes make many ties, and then detours.
    |rng, _, _| one_of(rng, "0001"),
    |rng, _, _| one_of(rng, "0011223"),
    |rng, _, _| one_of(rng, "0000011234567"),
    // A feast, at which he outgrows every rabbit, and 9 too.
    |rng, _, _| one_of(rng, "1111111111234567"),
    |rng, _, side| if rng.usize(..side) == 0 { one_of(rng, "1112") } else { 0 },
    // A wall that cuts the jungle in two until he has grown.
    |rng, pos, side| if pos.col == side / 2 { 4 } else { one_of(rng, "0000000112") },
    // A maze: posts, and a fence between two of them nearly half of the time.
    |rng, Pos { row, col }, _| match row % 2 + col % 2 + usize::from(rng.u8(..100) < 45) {
        0 | 1 => one_of(rng, "00000112"),
        _ => 7,
    },
    // A staircase, which is the longest corridor of all.
    |rng, Pos { row, col }, side| match (row + col) % 6 {
        2 if row > 0 && col + 1 < side => 7,
        5 if col > 0 && row + 1 < side => 7,
        _ => u32::from(rng.usize(..side * side) < 6),
    },
];

pub(crate) fn one_of(rng: &mut Rng, sizes: &str) -> u32 {
    (rng.choice(sizes.as_bytes()).unwrap() - b'0').into()
}

/// `Display` writes it as a clean input.
pub(crate) struct Jungle {
    /// What this has at the start is ignored.
    pub(crate) rabbits: Grid<u32>,
    pub(crate) start: Pos,
}

impl Jungle {
    /// Consecutive seeds go round the shapes.
    pub(crate) fn random(side: usize, seed: usize) -> Self {
        let (mut rng, shape) = (Rng::with_seed(seed as u64), SHAPES[seed % SHAPES.len()]);
        let rabbits = Grid::from_fn(Size::square(side), |pos| shape(&mut rng, pos, side));
        Self { rabbits, start: Pos { row: rng.usize(..side), col: rng.usize(..side) } }
    }
}

impl fmt::Display for Jungle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.rabbits.size();
        writeln!(f, "{}", size.side())?;
        size.positions().try_for_each(|pos| {
            let cell = if pos == self.start { 9 } else { self.rabbits[pos] };
            write!(f, "{cell}{}", if pos.col + 1 < size.cols { ' ' } else { '\n' })
        })
    }
}
