//! The flood as people get it wrong.

use grid_io::{Grid, Pos};

use super::{STREET, Town};
use crate::problems::Mistake;
use crate::problems::map::{self, Directions};

const NO_DAMS: &str = "OH, MY GOD";

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        name: "x-y-swapped",
        advice: "The program reads the lake as row, column. The first number, x, is the column: \
                 start from map[y][x].",
        outputs: swapped,
        habitat: None,
    },
    Mistake {
        name: "hour-off-by-one",
        advice: "The program counts the cells of the hour before K or the one after. The lake is \
                 wet at hour 0, and its neighbours at hour 1.",
        outputs: off_by_one,
        habitat: None,
    },
    Mistake {
        name: "counts-all-flooded",
        advice: "The program counts every cell that is wet by hour K. Dams go only where the water \
                 arrives at hour K exactly: compare with ==, not <=.",
        outputs: all_flooded,
        habitat: None,
    },
    Mistake {
        name: "dead-ends-skipped",
        advice: "The program leaves out cells from which the water could go no further. They need \
                 a dam too: count every cell first reached at hour K.",
        outputs: dead_ends_skipped,
        habitat: None,
    },
    Mistake {
        name: "number-for-no-dams",
        advice: "The program prints a number when no cell is first reached at hour K. Print \
                 OH, MY GOD instead.",
        outputs: |input| with_other_message(input, &["0", "-1"]),
        habitat: None,
    },
    Mistake {
        name: "misspelt-message",
        advice: "The counts are right, but the message is not. It is OH, MY GOD: in capitals, with \
                 a comma and a space after OH, and nothing around it.",
        outputs: |input| with_other_message(input, MISSPELLINGS),
        habitat: None,
    },
];

const MISSPELLINGS: &[&str] = &[
    "OH MY GOD",
    "OH,MY GOD",
    "OH, MY GOD!",
    "OH, MY GOD.",
    "\"OH, MY GOD\"",
    "Oh, My God",
    "Oh, my God",
    "Oh, my god",
    "oh, my god",
];

/// The swapped lake may be a building, and programs differ on whether that floods.
fn swapped(input: &str) -> Vec<String> {
    let mut town = Town::read(input);
    town.lake = Pos { row: town.lake.col, col: town.lake.row };
    let count = town.flood().ring(town.deadline).len();
    vec![answer(count), answer(if town.map[town.lake] == STREET { count } else { 0 })]
}

fn off_by_one(input: &str) -> Vec<String> {
    let town = Town::read(input);
    let flood = town.flood();
    let [early, late] = [town.deadline - 1, town.deadline + 1].map(|hour| flood.ring(hour).len());
    // A program that counts cells as it queues them never counts the lake.
    let early_without_lake = if town.deadline == 1 { 0 } else { early };
    [early, late, early_without_lake].map(answer).into()
}

fn all_flooded(input: &str) -> Vec<String> {
    let town = Town::read(input);
    let flood = town.flood();
    let wet = flood.order.iter().filter(|&&pos| flood.distance(pos) <= town.deadline).count();
    let unless_stopped = |count| if flood.farthest() < town.deadline { 0 } else { count };
    [wet, wet - 1, unless_stopped(wet), unless_stopped(wet - 1)].map(answer).into()
}

/// A dead end may be a cell with no later neighbour, with one open side, or that queues nothing.
fn dead_ends_skipped(input: &str) -> Vec<String> {
    let town = Town::read(input);
    let (size, flood) = (town.map.size(), town.flood());
    let count = |leads_on: &dyn Fn(Pos) -> bool| {
        answer(flood.ring(town.deadline).iter().filter(|&&pos| leads_on(pos)).count())
    };
    let is_later = |pos: Pos| flood.distances[pos] > Some(town.deadline);
    let by_queue = |directions: Directions| {
        let mut queues_a_cell = Grid::filled(size, false);
        map::search(size, town.lake, directions, |from, to| {
            queues_a_cell[from] |= town.map[to] == STREET;
            town.map[to] == STREET
        });
        count(&|pos| queues_a_cell[pos])
    };
    let by_map = [
        count(&|pos| size.neighbours(pos).any(is_later)),
        count(&|pos| size.neighbours(pos).filter(|&next| town.map[next] == STREET).count() > 1),
    ];
    by_map.into_iter().chain(map::all_direction_orders().map(by_queue)).collect()
}

fn with_other_message(input: &str, messages: &[&str]) -> Vec<String> {
    let town = Town::read(input);
    let right = answer(town.flood().ring(town.deadline).len());
    messages.iter().map(|message| right.replace(NO_DAMS, message)).collect()
}

fn answer(count: usize) -> String {
    if count == 0 { NO_DAMS.to_owned() } else { count.to_string() }
}
