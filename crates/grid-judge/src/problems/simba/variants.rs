//! The variants in a hunt, and the rules that a program with some of them plays by.

use grid_io::Pos;

use crate::problems::Variant;
use crate::problems::search::{Directions, SearchRules};

pub(super) const FIRST_SIZE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum HuntVariant {
    Prefers(Preference),
    Nine(Nine),
    NothingBlocks,
    /// He knows what is in reach, but takes the straight distance to it.
    Straight {
        in_choosing: bool,
        in_counting: bool,
    },
    EqualBlocks,
    EatsEqual,
    CountNotReset,
    StartsAt(usize),
    Grows(Growth),
    /// What one search has marked stays marked: all of it, or as far out as the meal.
    MarksStay {
        beyond_the_meal: bool,
    },
    StopsAtWalledPrey,
    /// Prey that is out of reach seems to be at this distance.
    WalledPreyAt(i64),
    /// The depth of the search that finds nothing is added to the time.
    LastSearchCounts {
        plus: i64,
        even_if_none_is_left: bool,
    },
    StaysAtStart,
    SecondsPerMeal(i64),
    OnlyLastWalkCounts,
}

/// Which prey he goes for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Preference {
    /// Of the nearest, by row and then column, each ascending (1) or descending (-1).
    Rows {
        down: i64,
        right: i64,
    },
    ColumnFirst,
    FirstMet(Directions),
    /// Of the nearest, by size: ascending (1) or descending (-1).
    Size(i64),
    SmallestAnywhere,
    TopmostAnywhere,
    /// Any of the nearest. The digits of this number say which, each time there is a choice.
    Any(usize),
}

/// What becomes of the 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Nine {
    Cleared,
    Stays {
        blocks: bool,
        is_edible: bool,
    },
    /// It is written where he eats, and perhaps cleared where he was.
    Carried {
        leaves_a_trail: bool,
    },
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
    ByWeight {
        needs_exactly: bool,
    },
}

/// The rules as one program has them.
pub(super) struct Rules {
    pub(super) walk: SearchRules,
    pub(super) preference: Preference,
    pub(super) nine: Nine,
    pub(super) growth: Growth,
    pub(super) first_size: usize,
    pub(super) seconds_per_meal: i64,
    pub(super) walled_prey_at: Option<i64>,
    pub(super) last_search_plus: Option<i64>,
    pub(super) searches_an_empty_map: bool,
    pub(super) chooses_straight: bool,
    pub(super) counts_straight: bool,
    pub(super) marks_stay_beyond_the_meal: Option<bool>,
}

impl Rules {
    pub(super) fn of(variants: &[Variant]) -> Self {
        let mut rules = Self {
            walk: SearchRules::RIGHT,
            preference: Preference::Rows { down: 1, right: 1 },
            nine: Nine::Cleared,
            growth: Growth::SizePlus(0),
            first_size: FIRST_SIZE,
            seconds_per_meal: 0,
            walled_prey_at: None,
            last_search_plus: None,
            searches_an_empty_map: true,
            chooses_straight: false,
            counts_straight: false,
            marks_stay_beyond_the_meal: None,
        };
        for &variant in variants {
            match variant {
                Variant::Search(variant) => rules.walk = rules.walk.with(variant),
                Variant::Hunt(HuntVariant::Prefers(preference)) => rules.preference = preference,
                Variant::Hunt(HuntVariant::Nine(nine)) => rules.nine = nine,
                Variant::Hunt(HuntVariant::Grows(growth)) => rules.growth = growth,
                Variant::Hunt(HuntVariant::StartsAt(size)) => rules.first_size = size,
                Variant::Hunt(HuntVariant::SecondsPerMeal(seconds)) => {
                    rules.seconds_per_meal = seconds
                }
                Variant::Hunt(HuntVariant::WalledPreyAt(distance)) => {
                    rules.walled_prey_at = Some(distance)
                }
                Variant::Hunt(HuntVariant::LastSearchCounts { plus, even_if_none_is_left }) => {
                    (rules.last_search_plus, rules.searches_an_empty_map) =
                        (Some(plus), even_if_none_is_left);
                }
                Variant::Hunt(HuntVariant::NothingBlocks) => rules.walk.ignores_walls = true,
                Variant::Hunt(HuntVariant::Straight { in_choosing, in_counting }) => {
                    (rules.chooses_straight, rules.counts_straight) = (in_choosing, in_counting);
                }
                Variant::Hunt(HuntVariant::MarksStay { beyond_the_meal }) => {
                    rules.marks_stay_beyond_the_meal = Some(beyond_the_meal);
                }
                _ => {}
            }
        }
        if let Preference::FirstMet(order) = rules.preference {
            rules.walk.directions = order;
        }
        rules
    }

    /// The prey with the least rank is eaten. Of equals, the one that the search met first.
    pub(super) fn rank(&self, pos: Pos, distance: i64, rabbit: usize) -> [i64; 4] {
        let [row, col, rabbit] = [pos.row, pos.col, rabbit].map(|number| number as i64);
        match self.preference {
            Preference::Rows { down, right } => [distance, down * row, right * col, 0],
            Preference::ColumnFirst => [distance, col, row, 0],
            Preference::FirstMet(_) | Preference::Any(_) => [distance, 0, 0, 0],
            Preference::Size(order) => [distance, order * rabbit, row, col],
            Preference::SmallestAnywhere => [rabbit, distance, row, col],
            Preference::TopmostAnywhere => [row, col, 0, 0],
        }
    }

    pub(super) fn grows(&self, eaten: usize, size: usize) -> bool {
        match self.growth {
            Growth::SizePlus(more) => eaten == size.saturating_add_signed(more),
            Growth::Every(meals) => eaten == meals,
            Growth::Never => false,
            Growth::Later(_) if size == self.first_size => eaten == size,
            Growth::Later(more) => eaten == size.saturating_add_signed(more),
            Growth::ByWeight { needs_exactly } => eaten == size || eaten > size && !needs_exactly,
        }
    }
}
