//! What a program did on one case, step by step: seen in its run, or inferred by a simulation.

use std::collections::BTreeMap;

use grid_io::{Pos, Text};

use super::trail::{Cell, Trail};

/// As much of one run as is known.
#[derive(Clone, Default)]
pub struct Account {
    /// Its searches. In a hunt, they go by the number of meals before them.
    pub(crate) trails: BTreeMap<usize, Trail>,
    /// Whether those were broken off, so that they have left nothing out yet.
    pub(crate) is_unfinished: bool,
    /// Whether its answer is a count of those very marks.
    pub(crate) counts_its_marks: bool,
    /// In a hunt, if its meals can be told.
    pub(crate) meals: Option<Vec<Meal>>,
    pub(crate) first_size: Option<usize>,
    /// In a fight: the seconds at which it has the players arrive, sorted.
    pub(crate) arrivals: Option<Vec<i64>>,
    /// In a fight: what it has in the place of an arrival for a player who is walled off.
    pub(crate) never: Option<Never>,
    /// What it printed, if it ended well.
    pub(crate) answer: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Never {
    pub(crate) written: i64,
    /// What that stands for, as a program may count its seconds from 1.
    pub(crate) second: i64,
}

#[derive(Clone, Copy)]
pub(crate) struct Meal {
    pub(crate) pos: Pos,
    /// The program's clock and size after it.
    pub(crate) second: Option<i64>,
    pub(crate) size: Option<usize>,
}

/// The first step of a run that breaks the rules.
#[derive(Clone)]
pub struct WrongStep {
    pub(crate) fault: Fault,
    /// The number of a meal, or a distance.
    pub(crate) index: usize,
    pub(crate) text: Text,
    /// The key of the search in which it happens, or after which it does.
    pub(crate) search: usize,
    /// The mark of that search which shows it.
    pub(crate) mark: Option<usize>,
    /// The cell that the program entered or ate.
    pub(crate) taken: Option<Cell>,
    /// The cell that the rules would have entered or eaten.
    pub(crate) wanted: Option<Pos>,
    /// The size that the rules want, or the arrival that they do not.
    pub(crate) number: Option<i64>,
}

/// What is wrong with a step. A fault can cause any that is below it in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fault {
    /// It reads or stores something other than the input gives.
    Input,
    FirstSize,
    Growth,
    /// Where a search begins.
    Origin,
    /// It enters a cell that is not beside any before.
    Jump,
    /// It enters a cell that it may not.
    Entry,
    /// It leaves out a cell that it needs.
    Omission,
    /// It enters a cell twice, and counts that.
    Reentry,
    /// It works out a wrong distance from a right one.
    Distance,
    /// It counts its steps rightly, along a way that is not the shortest.
    Detour,
    Arrival,
    Repeat,
    Clock,
    /// It eats what it may not.
    Prey,
    /// It eats what it cannot get to.
    Reach,
    /// It does not eat the nearest.
    Order,
    /// It eats the wrong one of the nearest.
    Tie,
    /// It ends too early.
    End,
    Overflow,
    /// All that was seen is right, and the answer is not.
    Answer,
}

impl Fault {
    /// Its name in reports.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Input | Self::Origin | Self::FirstSize => "start",
            Self::Entry | Self::Jump | Self::Omission | Self::Reentry => "path",
            Self::Distance | Self::Detour | Self::Arrival => "path",
            Self::Prey | Self::Reach | Self::Order | Self::Tie => "choice",
            Self::Clock => "clock",
            Self::Growth => "growth",
            Self::End => "stop",
            Self::Overflow | Self::Answer => "count",
            Self::Repeat => "repeat",
        }
    }

    pub(crate) fn is_in_the_search(self) -> bool {
        (Self::Origin..=Self::Arrival).contains(&self)
    }

    pub(crate) fn at(self, index: usize, text: Text) -> WrongStep {
        let (search, mark, taken, wanted, number) = Default::default();
        WrongStep { fault: self, index, text, search, mark, taken, wanted, number }
    }
}

impl Account {
    pub(crate) fn eaten(&self) -> Vec<Pos> {
        self.meals.iter().flatten().map(|meal| meal.pos).collect()
    }
}

impl WrongStep {
    /// Whether `new` is a run like `old` up to this step, and takes it rightly.
    pub(crate) fn is_mended(&self, old: &Account, new: &Account) -> bool {
        let earlier_meals = old.eaten().into_iter().take(self.search);
        if !earlier_meals.eq(new.eaten().into_iter().take(self.search)) {
            return false;
        }
        let trail = new.trails.get(&self.search);
        match self.fault {
            Fault::Growth => {
                let meal = new.meals.iter().flatten().nth(self.search - 1);
                meal.and_then(|meal| meal.size) == self.number.map(|size| size as usize)
            }
            Fault::Entry => self.is_kept_out(self.entry(old), old, new),
            Fault::Jump | Fault::Reentry => self.is_kept_out(self.mark, old, new),
            _ if self.leaves_a_cell_out(old) => {
                trail.zip(self.wanted).is_some_and(|(trail, pos)| trail.has(pos.into()))
            }
            Fault::Prey | Fault::Reach | Fault::Order | Fault::Tie | Fault::End => {
                let meal = new.eaten().get(self.search).copied();
                meal == self.wanted && (meal.is_some() || new.answer.is_some())
            }
            // The others are values, which no test decides.
            _ => false,
        }
    }

    /// A search that ends early does so too. A hunt that ends early leaves out a meal instead.
    pub(crate) fn leaves_a_cell_out(&self, account: &Account) -> bool {
        self.fault == Fault::Omission || self.fault == Fault::End && account.meals.is_none()
    }

    /// The mark with which a forbidden cell is entered. Only a later one may show that it counts.
    pub(crate) fn entry(&self, account: &Account) -> Option<usize> {
        let taken = self.taken.filter(|_| self.fault == Fault::Entry)?;
        account.trails.get(&self.search)?.0.iter().position(|mark| mark.cell == taken)
    }

    /// Whether `new` has something else in the place of a mark. To crash before it, or to enter
    /// another cell first, is no way to keep a cell out.
    pub(crate) fn is_kept_out(&self, mark: Option<usize>, old: &Account, new: &Account) -> bool {
        let cells = |account: &Account| -> Option<Vec<Cell>> {
            Some(account.trails.get(&self.search)?.0.iter().map(|mark| mark.cell).collect())
        };
        let (Some(place), Some(before), Some(after)) = (mark, cells(old), cells(new)) else {
            return false;
        };
        match after.get(place) {
            Some(cell) if before.get(place) == Some(cell) => false,
            Some(cell) if before.get(place + 1) == Some(cell) => true,
            Some(cell) => {
                !after[..place].contains(cell) && after.get(place + 1) != before.get(place)
            }
            None => new.answer.is_some() || old.answer.is_none(),
        }
    }
}
