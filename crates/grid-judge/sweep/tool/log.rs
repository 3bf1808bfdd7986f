//! What a twin says that it did. The README lists the events.

use std::collections::{BTreeMap, HashMap};

use super::rules::{Cell, FIRST_LINE, HOURS, HP, LAKE, MAP, Sections};

pub(super) struct Log {
    /// What it stored of the input, but for the players.
    pub(super) stored: Sections,
    pub(super) dps: BTreeMap<char, i64>,
    /// Never empty: the last one has no meal.
    pub(super) turns: Vec<Turn>,
    pub(super) arrivals: Vec<Arrival>,
    pub(super) looters: Vec<char>,
    pub(super) counted: Vec<Cell>,
    /// Some event had no number where one belongs, such as JavaScript's `undefined`.
    pub(super) has_gaps: bool,
}

/// All that a shark does up to a meal. The other problems have one turn.
#[derive(Clone, Default)]
pub(super) struct Turn {
    pub(super) shark: Option<Shark>,
    pub(super) searches: Vec<Search>,
    pub(super) meal: Option<Cell>,
    pub(super) fed: Option<Shark>,
}

#[derive(Clone, Copy)]
pub(super) struct Shark {
    pub(super) cell: Cell,
    pub(super) size: i64,
    pub(super) clock: i64,
}

pub(super) struct Arrival {
    pub(super) player: char,
    pub(super) second: i64,
}

#[derive(Clone)]
pub(super) struct Search {
    pub(super) start: Cell,
    /// The program's own number for the start.
    zero: Option<i64>,
    pub(super) visits: Vec<Visit>,
}

#[derive(Clone)]
pub(super) struct Visit {
    pub(super) how: How,
    pub(super) cell: Cell,
    number: Option<i64>,
}

/// A fault can part these: a program may mark one cell and queue another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum How {
    /// It passed the tests, and was marked.
    Entered,
    /// It is the queue's newest item.
    Queued,
    /// The search goes on from it.
    Taken,
}

impl Log {
    pub(super) fn parse(text: &str) -> Self {
        let mut log = Self {
            stored: Sections::new(),
            dps: BTreeMap::new(),
            turns: vec![Turn::default()],
            arrivals: Vec::new(),
            looters: Vec::new(),
            counted: Vec::new(),
            has_gaps: false,
        };
        // A run that was cut may end in half a line.
        for line in text.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
            let words: Vec<&str> = line.split_whitespace().collect();
            if let [event, values @ ..] = words.as_slice() {
                log.has_gaps |= log.add(event, values).is_none();
            }
        }
        log
    }

    fn add(&mut self, event: &str, values: &[&str]) -> Option<()> {
        let number = |index: usize| values.get(index)?.parse::<i64>().ok();
        let cell = || Some(Cell { row: number(0)?, col: number(1)? });
        let player = || values.first()?.parse::<char>().ok();
        let turn = self.turns.last_mut()?;
        match event {
            "side" => self.store(FIRST_LINE, values),
            "row" => self.store(MAP, values.get(1..)?),
            "lake" => self.store(LAKE, &[values.get(1)?, values.first()?]),
            "hours" => self.store(HOURS, values),
            "health" => self.store(HP, values),
            "dps" => _ = self.dps.insert(player()?, number(1)?),

            "search" => {
                turn.searches.push(Search { start: cell()?, zero: number(2), visits: Vec::new() });
            }
            "enter" => turn.searches.last_mut()?.add(How::Entered, cell()?, number(2)),
            "queue" => turn.searches.last_mut()?.add(How::Queued, cell()?, number(2)),
            "take" => turn.searches.last_mut()?.add(How::Taken, cell()?, number(2)),

            "shark" => {
                turn.shark = Some(Shark { cell: cell()?, size: number(2)?, clock: number(3)? })
            }
            "eat" => {
                turn.meal = Some(cell()?);
                self.turns.push(Turn::default());
            }
            "fed" => {
                let turn = self.turns.iter_mut().nth_back(1)?;
                turn.fed = Some(Shark { cell: turn.meal?, size: number(0)?, clock: number(1)? });
            }

            "arrive" => self.arrivals.push(Arrival { player: player()?, second: number(1)? }),
            "loot" => self.looters.push(player()?),
            "count" => self.counted.push(cell()?),
            // An event that no sentence speaks of, or a stack trace.
            _ => {}
        }
        Some(())
    }

    fn store(&mut self, section: &'static str, words: &[&str]) {
        self.stored.entry(section).or_default().extend(words.iter().map(|&word| word.to_owned()));
    }

    pub(super) fn meals(&self) -> impl Iterator<Item = Cell> {
        self.turns.iter().filter_map(|turn| turn.meal)
    }
}

impl Search {
    fn add(&mut self, how: How, cell: Cell, number: Option<i64>) {
        if self.visits.is_empty() && cell == self.start {
            self.zero = self.zero.or(number);
        }
        self.visits.push(Visit { how, cell, number });
    }

    /// How far from the start the program holds the cell to be, at this visit.
    pub(super) fn steps(&self, visit: &Visit) -> Option<i64> {
        visit.number?.checked_sub(self.zero.unwrap_or(0))
    }

    /// All that it counts for the cell, in order.
    pub(super) fn steps_to(&self, cell: Cell) -> Vec<i64> {
        let visits = self.visits.iter().filter(|visit| visit.cell == cell);
        visits.filter_map(|visit| self.steps(visit)).collect()
    }

    pub(super) fn times(&self, how: How, cell: Cell) -> usize {
        self.visits.iter().filter(|visit| visit.how == how && visit.cell == cell).count()
    }

    pub(super) fn reaches(&self, cell: Cell) -> bool {
        cell == self.start || self.visits.iter().any(|visit| visit.cell == cell)
    }

    /// How long the way really is by which it first comes to each cell, whatever it counts.
    pub(super) fn ways(&self) -> HashMap<Cell, i64> {
        let mut ways = HashMap::from([(self.start, 0)]);
        let mut so_far = None;
        for visit in &self.visits {
            if visit.how == How::Taken {
                so_far = ways.get(&visit.cell).copied();
            } else if let Some(steps) = so_far {
                ways.entry(visit.cell).or_insert(steps + 1);
            }
        }
        ways
    }
}
