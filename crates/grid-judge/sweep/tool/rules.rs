//! What an input gives, and what the rules make of it. It follows the statements literally, and
//! shares no code with the judge or the solvers.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::fmt;

use super::base::Problem;

/// Counted from 1. It may lie outside the map. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Cell {
    pub(super) row: i64,
    pub(super) col: i64,
}

impl Cell {
    pub(super) fn neighbours(self) -> [Self; 4] {
        let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        steps.map(|(down, right)| Self { row: self.row + down, col: self.col + right })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The words of each part of an input, under the judge's name for that part.
pub(super) type Sections = BTreeMap<&'static str, Vec<String>>;

pub(super) const FIRST_LINE: &str = "the first line";
pub(super) const MAP: &str = "the map";
pub(super) const PLAYERS: &str = "the list of players";
pub(super) const HP: &str = "the HP";
pub(super) const LAKE: &str = "the lake";
pub(super) const HOURS: &str = "K";

pub(super) struct Case {
    pub(super) problem: Problem,
    pub(super) sections: Sections,
    map: BTreeMap<Cell, char>,
    /// Of the shark, the boss or the lake.
    pub(super) start: Cell,
    pub(super) dps: BTreeMap<char, i64>,
    /// The last number of the input: the boss's HP, or the dam's K.
    pub(super) limit: i64,
}

pub(super) struct Fight {
    pub(super) falls_at: i64,
    pub(super) looters: Vec<char>,
}

impl Case {
    pub(super) fn parse(problem: Problem, input: &str) -> Option<Self> {
        let sections = sections(problem, input)?;
        let number = |section, index: usize| sections.get(section)?.get(index)?.parse::<i64>().ok();

        let cols = number(FIRST_LINE, 1).or(number(FIRST_LINE, 0))?;
        let place = |index| Cell { row: index / cols + 1, col: index % cols + 1 };
        let map: BTreeMap<_, _> = (0..).map(place).zip(sections[MAP].concat().chars()).collect();

        let mut dps = BTreeMap::new();
        for pair in sections.get(PLAYERS).into_iter().flat_map(|words| words.chunks(2)) {
            dps.insert(pair[0].parse().ok()?, pair[1].parse().ok()?);
        }
        let (start, limit) = match problem {
            Problem::Shark => (find(&map, '9')?, 0),
            Problem::Boss => (find(&map, 'B')?, number(HP, 0)?),
            Problem::Dam => {
                (Cell { row: number(LAKE, 1)?, col: number(LAKE, 0)? }, number(HOURS, 0)?)
            }
        };
        Some(Self { problem, sections, map, start, dps, limit })
    }

    pub(super) fn after(&self, meals: Vec<Cell>) -> World<'_> {
        World { case: self, meals }
    }

    pub(super) fn at_first(&self) -> World<'_> {
        self.after(Vec::new())
    }

    pub(super) fn place_of(&self, player: char) -> Option<Cell> {
        find(&self.map, player)
    }

    /// Each meal of the shark, and the second of the last.
    pub(super) fn hunt(&self) -> (Vec<Cell>, i64) {
        let mut world = self.at_first();
        let mut clock = 0;
        while let Some((distance, cell)) = world.next_meal() {
            world.meals.push(cell);
            clock += distance;
        }
        (world.meals, clock)
    }

    /// The second at which each player arrives who can.
    pub(super) fn arrivals(&self) -> BTreeMap<char, i64> {
        let distances = self.at_first().distances_from(self.start);
        let arrival = |&id: &char| Some((id, *distances.get(&self.place_of(id)?)?));
        self.dps.keys().filter_map(arrival).collect()
    }

    /// `None` if nobody reaches the boss.
    pub(super) fn fight(&self) -> Option<Fight> {
        let arrivals = self.arrivals();
        if arrivals.is_empty() {
            return None;
        }
        let hitters =
            |second| arrivals.keys().filter(|&id| arrivals[id] < second).copied().collect();
        let mut fight = Fight { falls_at: 0, looters: Vec::new() };
        let mut hp = self.limit;
        while hp > 0 {
            fight.falls_at += 1;
            fight.looters = hitters(fight.falls_at);
            hp -= fight.looters.iter().map(|id| self.dps[id]).sum::<i64>();
        }
        Some(fight)
    }

    /// The cells that the water first reaches at hour K, in reading order.
    pub(super) fn dams(&self) -> Vec<Cell> {
        let hours = self.at_first().distances_from(self.start);
        self.map.keys().filter(|cell| hours.get(cell) == Some(&self.limit)).copied().collect()
    }

    pub(super) fn answer(&self) -> String {
        match self.problem {
            Problem::Shark => self.hunt().1.to_string(),
            Problem::Boss => self.fight().map_or(0, |fight| fight.looters.len()).to_string(),
            Problem::Dam => match self.dams().len() {
                0 => "OH, MY GOD".to_owned(),
                count => count.to_string(),
            },
        }
    }
}

fn sections(problem: Problem, input: &str) -> Option<Sections> {
    let words: Vec<String> = input.split_whitespace().map(str::to_owned).collect();
    let number = |index: usize| words.get(index)?.parse::<usize>().ok();
    let rows = number(0)?;
    let lengths = match problem {
        Problem::Shark => vec![(FIRST_LINE, 1), (MAP, rows * rows)],
        Problem::Boss => vec![(FIRST_LINE, 3), (MAP, rows), (PLAYERS, 2 * number(2)?), (HP, 1)],
        Problem::Dam => vec![(FIRST_LINE, 1), (MAP, rows * rows), (LAKE, 2), (HOURS, 1)],
    };
    let mut sections = Sections::new();
    let mut rest = words.as_slice();
    for (name, length) in lengths {
        sections.insert(name, rest.split_off(..length)?.to_vec());
    }
    rest.is_empty().then_some(sections)
}

fn find(map: &BTreeMap<Cell, char>, wanted: char) -> Option<Cell> {
    map.iter().find(|(_, sign)| **sign == wanted).map(|(cell, _)| *cell)
}

/// The map as it stands after some meals. Only the shark's ever changes.
pub(super) struct World<'a> {
    pub(super) case: &'a Case,
    meals: Vec<Cell>,
}

impl World<'_> {
    /// `None` outside the map.
    pub(super) fn at(&self, cell: Cell) -> Option<char> {
        let sign = *self.case.map.get(&cell)?;
        Some(if sign == '9' || self.meals.contains(&cell) { '0' } else { sign })
    }

    /// Where the search is to begin.
    pub(super) fn here(&self) -> Cell {
        self.meals.last().copied().unwrap_or(self.case.start)
    }

    pub(super) fn size(&self) -> i64 {
        size_after(self.meals.len())
    }

    /// The size of the fish there; 0 if there is none.
    pub(super) fn fish(&self, cell: Cell) -> i64 {
        self.at(cell).and_then(|sign| sign.to_digit(10)).map_or(0, i64::from)
    }

    pub(super) fn is_prey(&self, cell: Cell) -> bool {
        (1..self.size()).contains(&self.fish(cell))
    }

    pub(super) fn may_pass(&self, cell: Cell) -> bool {
        self.at(cell).is_some_and(|sign| match self.case.problem {
            Problem::Shark => self.fish(cell) <= self.size(),
            Problem::Boss => sign != 'X',
            Problem::Dam => sign == '0',
        })
    }

    pub(super) fn distances_from(&self, start: Cell) -> HashMap<Cell, i64> {
        let mut distances = HashMap::from([(start, 0)]);
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            for next in cell.neighbours() {
                if self.may_pass(next) && !distances.contains_key(&next) {
                    distances.insert(next, distances[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        distances
    }

    pub(super) fn distance(&self, to: Cell) -> Option<i64> {
        self.distances_from(self.here()).get(&to).copied()
    }

    fn next_meal(&self) -> Option<(i64, Cell)> {
        let distances = self.distances_from(self.here()).into_iter();
        let prey = distances.filter(|&(cell, _)| self.is_prey(cell));
        prey.map(|(cell, distance)| (distance, cell)).min()
    }
}

pub(super) fn size_after(meals: usize) -> i64 {
    let mut size = 2;
    let mut left = meals as i64;
    while left >= size {
        left -= size;
        size += 1;
    }
    size
}
