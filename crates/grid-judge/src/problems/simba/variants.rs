//! The ways in which a hunt can depart from the rules.

use grid_io::Pos;

use crate::problems::search::Directions;

pub(super) const FIRST_SIZE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum HuntVariant {
    Prefers(Preference),
    Leaves(Nine),
    NothingBlocks,
    /// He knows what is in reach, but takes the straight distance to it.
    Straight,
    StraightInChoosing,
    StraightInCounting,
    EqualBlocks,
    EatsEqual,
    CountNotReset,
    StartsAt(usize),
    Grows(Growth),
    /// What one search has marked stays marked: all of it, or as far out as the meal.
    MarksStay,
    NearMarksStay,
    StopsAtWalledPrey,
    /// Prey that is out of reach seems to be at this distance.
    WalledPreyAt(i64),
    /// The depth of the search that finds nothing is added to the time, plus this much.
    LastSearchCounts(i64),
    LastSearchCountsIfAnyIsLeft(i64),
    StaysAtStart,
    SecondsPerMeal(i64),
    OnlyLastWalkCounts,
}

/// Which prey he goes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Preference {
    /// Of the nearest, by row and then column, each ascending (1) or descending (-1).
    Rows(i64, i64),
    ColumnFirst,
    FirstMet(Directions),
    /// Of the nearest, by size: ascending (1) or descending (-1).
    Size(i64),
    SmallestAnywhere,
    TopmostAnywhere,
}

/// What becomes of the 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Nine {
    Cleared,
    Stays,
    OnlyBlocks,
    OnlyFeeds,
    /// It is written where he eats, and cleared where he was.
    Carried,
    Copied,
}

/// How many meals it takes to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Growth {
    SizePlus(isize),
    Every(usize),
    Never,
    /// Right at first, and so many meals late each time after that.
    Later(isize),
    /// A meal counts as much as the rabbit's size.
    ByWeight,
    ByExactWeight,
}

impl Preference {
    /// The prey with the least rank is eaten. Of equals, the one that the search met first.
    pub(super) fn rank(self, pos: Pos, distance: i64, rabbit: usize) -> [i64; 4] {
        let [row, col, rabbit] = [pos.row, pos.col, rabbit].map(|number| number as i64);
        match self {
            Self::Rows(down, right) => [distance, down * row, right * col, 0],
            Self::ColumnFirst => [distance, col, row, 0],
            Self::FirstMet(_) => [distance, 0, 0, 0],
            Self::Size(order) => [distance, order * rabbit, row, col],
            Self::SmallestAnywhere => [rabbit, distance, row, col],
            Self::TopmostAnywhere => [row, col, 0, 0],
        }
    }
}

impl Growth {
    pub(super) fn is_due(self, eaten: usize, size: usize, first_size: usize) -> bool {
        match self {
            Self::Later(_) if size == first_size => eaten == size,
            Self::SizePlus(more) | Self::Later(more) => eaten == size.saturating_add_signed(more),
            Self::Every(meals) => eaten == meals,
            Self::Never => false,
            Self::ByWeight => eaten >= size,
            Self::ByExactWeight => eaten == size,
        }
    }
}
