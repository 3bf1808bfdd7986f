#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bfs;
mod command;
mod explain;
mod history;
mod lesson;
mod parse;
mod picture;

use std::fmt;
use std::num::NonZeroUsize;

use bfs::Flood;
use grid_io::Tiles;
pub use grid_io::{ErrorKind, ParseError, Pos};

/// A town, a lake and a deadline. `str::parse` reads one, and `Display` writes it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    streets: Tiles,
    lake: Pos,
    /// K, the hour at which the dams are ready.
    deadline: u64,
}

/// The judge's answer. `Display` writes it as the judge wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// This many cells are first reached at hour K, and each needs a dam.
    Dams(NonZeroUsize),
    /// The water stopped before hour K.
    OhMyGod,
}

impl Puzzle {
    /// Counts the dams.
    pub fn solve(&self) -> Answer {
        Answer::from_count(self.flood_at_deadline().front_size())
    }

    /// The cells that the water first reaches at hour K, in reading order.
    pub fn dams(&self) -> Vec<Pos> {
        let mut dams: Vec<Pos> = self.flood_at_deadline().front().collect();
        dams.sort_unstable();
        dams
    }

    fn flood_at_deadline(&self) -> Flood {
        let mut flood = Flood::new(&self.streets, self.lake);
        flood.advance_to(self.deadline);
        flood
    }
}

impl Answer {
    fn from_count(dams: usize) -> Self {
        NonZeroUsize::new(dams).map_or(Self::OhMyGod, Self::Dams)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Dams(count) => count.fmt(f),
            Self::OhMyGod => f.pad("OH, MY GOD"),
        }
    }
}
