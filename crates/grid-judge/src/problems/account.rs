//! What a program did on one case, step by step: seen in its run, or inferred by a simulation.

use std::collections::BTreeMap;

use grid_io::{Pos, Text};

use super::trail::Trail;

/// As much of one run as is known.
#[derive(Clone, Default)]
pub struct Account {
    /// Its searches. In a hunt, they go by the number of meals before them.
    pub(crate) trails: BTreeMap<usize, Trail>,
    /// In a hunt, if its meals can be told.
    pub(crate) meals: Option<Vec<Meal>>,
    pub(crate) first_size: Option<usize>,
    /// In a fight: the seconds at which it has the players arrive, sorted.
    pub(crate) arrivals: Option<Vec<i64>>,
    /// In a fight: the values to which it lowers the HP.
    pub(crate) hp: Vec<i64>,
    /// In a fight: whether that goes on during the search, which may then end before it is done.
    pub(crate) fights_while_searching: bool,
    /// What it printed, if it ended well.
    pub(crate) answer: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Meal {
    pub(crate) pos: Pos,
    /// The program's clock and size after it.
    pub(crate) second: Option<i64>,
    pub(crate) size: Option<usize>,
}

/// A step that breaks the rules, given the state that the program itself had reached.
#[derive(Clone)]
pub struct WrongStep {
    pub(crate) fault: Fault,
    /// The number of a meal, or a distance.
    pub(crate) index: usize,
    pub(crate) text: Text,
    /// The cell that the rules would have entered or eaten instead.
    pub(crate) wanted: Option<Pos>,
}

/// Which of a program's decisions is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Where a search begins.
    Origin,
    FirstSize,
    /// It enters a cell that it may not.
    Entry,
    /// It enters a cell that is not beside any before.
    Jump,
    /// It leaves out a cell that it needs.
    Omission,
    /// Whether it can pass the cell where the hunt began.
    Nine,
    /// Whether it enters a cell twice.
    Reentry,
    Distance,
    Arrival,
    /// Which rabbits can be eaten.
    Prey,
    /// Whether it can get to one of those.
    Reach,
    /// Which of them is the nearest.
    Order,
    /// Which of the nearest comes first.
    Tie,
    Clock,
    Growth,
    End,
    /// How the HP falls.
    Damage,
    Answer,
    Repeat,
}

impl Fault {
    /// Its name in reports.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Origin | Self::FirstSize => "start",
            Self::Entry | Self::Jump | Self::Omission | Self::Nine | Self::Reentry => "path",
            Self::Distance | Self::Arrival => "path",
            Self::Prey | Self::Reach | Self::Order | Self::Tie => "choice",
            Self::Clock => "clock",
            Self::Growth => "growth",
            Self::End => "stop",
            Self::Damage | Self::Answer => "count",
            Self::Repeat => "repeat",
        }
    }

    pub(crate) fn is_in_the_search(self) -> bool {
        self == Self::Origin || self.name() == "path"
    }

    pub(crate) fn at(self, index: usize, text: Text) -> WrongStep {
        WrongStep { fault: self, index, text, wanted: None }
    }
}
