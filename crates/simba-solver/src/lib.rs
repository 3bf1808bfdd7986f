#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bfs;
mod cast;
mod cell_set;
mod command;
mod explain;
mod hunt;
mod lesson;
mod parse;
mod picture;
mod record;
mod shark;

use std::iter;

use grid_io::Grid;
pub use grid_io::{ErrorKind, ParseError, Pos};

use hunt::Hunt;
#[doc(hidden)]
pub use {
    cast::{Cast, Story},
    shark::BabyShark,
};

/// The size of the rabbit in a cell that has none.
const EMPTY: u8 = 0;

/// A jungle with Simba in it. `str::parse` reads one, and `Display` writes it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The size of the rabbit in each cell. Simba's own cell is empty.
    rabbits: Grid<u8>,
    start: Pos,
}

/// One rabbit eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meal {
    /// Where it was.
    pub pos: Pos,
    /// Its size.
    pub rabbit: u8,
    /// The moves since the meal before, or since the start.
    pub distance: u64,
    /// The time since the start.
    pub second: u64,
    /// Simba's size after eating it.
    pub size: u32,
    /// Whether this meal made him grow.
    pub grew: bool,
}

impl Puzzle {
    /// The second of Simba's last meal, or 0 if he has none.
    pub fn solve(&self) -> u64 {
        // `meals().last()` gives the same, but takes a quarter longer on a crowded map.
        let (mut hunt, mut second) = (Hunt::new(self), 0);
        while let Some(target) = hunt.find(|_| ()) {
            second = hunt.eat(target).second;
        }
        second
    }

    /// His meals in order. Each is searched for when it is asked for.
    pub fn meals(&self) -> impl Iterator<Item = Meal> {
        let mut hunt = Hunt::new(self);
        iter::from_fn(move || hunt.find(|_| ()).map(|target| hunt.eat(target)))
    }

    /// For each meal, a shortest walk that leads to it, with both of its ends.
    pub fn routes(&self) -> impl Iterator<Item = Vec<Pos>> {
        record::routes(self)
    }
}
