//! The hunt, by the rules or with slips.

use grid_io::{Grid, Pos};

use super::{EMPTY, Jungle, START};
use crate::problems::walk::{Directions, Walk};
use crate::problems::{Forecast, Slip, map};

pub(super) const FIRST_SIZE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum HuntSlip {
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
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Meal {
    pub(super) pos: Pos,
    pub(super) distance: i64,
    pub(super) second: i64,
    /// His size after it.
    pub(super) size: usize,
}

pub(super) struct Hunt {
    pub(super) first_size: usize,
    pub(super) meals: Vec<Meal>,
    pub(super) outcome: Forecast,
}

/// The rules as one program has them.
struct Habits {
    walk: Walk,
    preference: Preference,
    nine: Nine,
    growth: Growth,
    first_size: usize,
    seconds_per_meal: i64,
    walled_prey_at: Option<i64>,
    last_search_plus: Option<i64>,
    chooses_straight: bool,
    counts_straight: bool,
    marks_stay_beyond_the_meal: Option<bool>,
}

impl Habits {
    fn of(slips: &[Slip]) -> Self {
        let mut habits = Self {
            walk: Walk::RIGHT,
            preference: Preference::Rows { down: 1, right: 1 },
            nine: Nine::Cleared,
            growth: Growth::SizePlus(0),
            first_size: FIRST_SIZE,
            seconds_per_meal: 0,
            walled_prey_at: None,
            last_search_plus: None,
            chooses_straight: false,
            counts_straight: false,
            marks_stay_beyond_the_meal: None,
        };
        for &slip in slips {
            match slip {
                Slip::Walk(misstep) => habits.walk = habits.walk.with(misstep),
                Slip::Hunt(HuntSlip::Prefers(preference)) => habits.preference = preference,
                Slip::Hunt(HuntSlip::Nine(nine)) => habits.nine = nine,
                Slip::Hunt(HuntSlip::Grows(growth)) => habits.growth = growth,
                Slip::Hunt(HuntSlip::StartsAt(size)) => habits.first_size = size,
                Slip::Hunt(HuntSlip::SecondsPerMeal(seconds)) => habits.seconds_per_meal = seconds,
                Slip::Hunt(HuntSlip::WalledPreyAt(distance)) => {
                    habits.walled_prey_at = Some(distance)
                }
                Slip::Hunt(HuntSlip::LastSearchCounts { plus }) => {
                    habits.last_search_plus = Some(plus)
                }
                Slip::Hunt(HuntSlip::NothingBlocks) => habits.walk.ignores_walls = true,
                Slip::Hunt(HuntSlip::Straight { in_choosing, in_counting }) => {
                    (habits.chooses_straight, habits.counts_straight) = (in_choosing, in_counting);
                }
                Slip::Hunt(HuntSlip::MarksStay { beyond_the_meal }) => {
                    habits.marks_stay_beyond_the_meal = Some(beyond_the_meal);
                }
                _ => {}
            }
        }
        if let Preference::FirstMet(order) = habits.preference {
            habits.walk.directions = order;
        }
        habits
    }

    /// The prey with the least rank is eaten. Of equals, the one that the search met first.
    fn rank(&self, pos: Pos, distance: i64, rabbit: usize) -> [i64; 4] {
        let [row, col, rabbit] = [pos.row, pos.col, rabbit].map(|number| number as i64);
        match self.preference {
            Preference::Rows { down, right } => [distance, down * row, right * col, 0],
            Preference::ColumnFirst => [distance, col, row, 0],
            Preference::FirstMet(_) => [distance, 0, 0, 0],
            Preference::Size(order) => [distance, order * rabbit, row, col],
            Preference::SmallestAnywhere => [rabbit, distance, row, col],
            Preference::TopmostAnywhere => [row, col, 0, 0],
        }
    }

    fn grows(&self, eaten: usize, size: usize) -> bool {
        match self.growth {
            Growth::SizePlus(more) => eaten == size.saturating_add_signed(more),
            Growth::Every(meals) => eaten == meals,
            Growth::Never => false,
        }
    }
}

pub(super) fn play(jungle: &Jungle, slips: &[Slip]) -> Hunt {
    let (habits, has) = (Habits::of(slips), |slip| slips.contains(&Slip::Hunt(slip)));
    let (mut map, area) = (jungle.map.clone(), jungle.map.size());
    let mut simba = map::find(&map, START).expect("a clean input has Simba");
    map[simba] = if habits.nine == Nine::Cleared { EMPTY } else { START };
    let (nine_blocks, nine_is_edible) = match habits.nine {
        Nine::Stays { blocks, is_edible } => (blocks, is_edible),
        _ => (true, true),
    };
    let mut is_marked = Grid::filled(area, false);
    let (mut meals, mut size, mut eaten, mut second) = (Vec::new(), habits.first_size, 0, 0);

    let outcome = loop {
        let rabbit = |pos: Pos| usize::from(map[pos] - EMPTY);
        let largest_passed = size - usize::from(has(HuntSlip::EqualBlocks));
        let largest_eaten = size - usize::from(!has(HuntSlip::EatsEqual));
        let can_pass = |pos: Pos| {
            rabbit(pos) <= largest_passed
                || habits.walk.ignores_walls
                || map[pos] == START && !nine_blocks
        };
        let can_eat = |&pos: &Pos| {
            (1..=largest_eaten).contains(&rabbit(pos)) && (map[pos] != START || nine_is_edible)
        };

        let search = habits.walk.search(area, simba, |_, to| can_pass(to) && !is_marked[to]);
        let distance = |pos: Pos, is_straight: bool| match search.distance(pos) {
            Some(_) if is_straight => pos.manhattan(simba) as i64,
            found => found.map(|it| it as i64).or(habits.walled_prey_at).unwrap_or_default(),
        };
        let rank =
            |&pos: &Pos| habits.rank(pos, distance(pos, habits.chooses_straight), rabbit(pos));
        let is_walled_off = |pos: Pos| can_eat(&pos) && search.distance(pos).is_none();
        let gives_up = has(HuntSlip::StopsAtWalledPrey) && area.positions().any(is_walled_off);
        let out_of_reach = habits
            .walled_prey_at
            .iter()
            .flat_map(|_| area.positions().filter(|&it| is_walled_off(it)));
        let prey = search.order.iter().copied().filter(can_eat).chain(out_of_reach);
        let Some(pos) = prey.min_by_key(rank).filter(|_| !gives_up) else {
            let in_vain = habits.last_search_plus.map_or(0, |plus| search.farthest() as i64 + plus);
            break Forecast::Number(second + in_vain);
        };
        if pos == simba {
            break Forecast::Hang;
        }

        let distance = distance(pos, habits.counts_straight) + habits.seconds_per_meal;
        second = distance + if has(HuntSlip::OnlyLastWalkCounts) { 0 } else { second };
        eaten += 1;
        if habits.grows(eaten, size) {
            size += 1;
            eaten = if has(HuntSlip::CountNotReset) { eaten } else { 0 };
        }
        meals.push(Meal { pos, distance, second, size });

        if let Some(beyond) = habits.marks_stay_beyond_the_meal {
            let stays = |&&cell: &&Pos| beyond || search.distance(cell) <= search.distance(pos);
            search.order.iter().filter(stays).for_each(|&cell| is_marked[cell] = true);
        }
        map[pos] = EMPTY;
        if !has(HuntSlip::StaysAtStart) {
            if let Nine::Carried { leaves_a_trail } = habits.nine {
                (map[simba], map[pos]) = (if leaves_a_trail { START } else { EMPTY }, START);
            }
            simba = pos;
        }
        // Preferring something else to the 9 under his feet, he could eat a trail of them for ever.
        if meals.len() > area.area() {
            break Forecast::Hang;
        }
    };
    Hunt { first_size: habits.first_size, meals, outcome }
}
