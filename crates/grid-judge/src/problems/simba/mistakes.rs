//! The hunt as people get it wrong: one simulation, with a switch for each slip.

use grid_io::Pos;

use super::{EMPTY, Jungle, START};
use crate::problems::Mistake;
use crate::problems::map::{self, Directions, READING_ORDER};

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        name: "direction-order-ties",
        advice: "The program eats the first rabbit that its BFS meets, and no order of directions \
                 makes that the topmost, then leftmost one. Collect all the rabbits at the nearest \
                 distance, and take the smallest (row, column).",
        outputs: |input| play(input, map::all_direction_orders().map(Slip::FirstMet)),
        habitat: None,
    },
    Mistake {
        name: "column-first-ties",
        advice: "Among equally near rabbits the program takes the leftmost, then the topmost. \
                 Compare rows first; check which of your x and y is the row.",
        outputs: |input| play(input, [Slip::TieOrder(|row, col| [col, row])]),
        habitat: None,
    },
    Mistake {
        name: "reversed-ties",
        advice: "Among equally near rabbits the program prefers a lower one, or one further right. \
                 The smallest row wins, then the smallest column; look for a <= that should be <, \
                 or a heap that pops its largest item.",
        outputs: |input| {
            let orders: [fn(i64, i64) -> [i64; 2]; 3] =
                [|row, col| [-row, -col], |row, col| [row, -col], |row, col| [-row, col]];
            play(input, orders.map(Slip::TieOrder))
        },
        habitat: None,
    },
    Mistake {
        name: "nine-left-on-map",
        advice: "The 9 stays on the map, where it blocks the way at first and can be eaten at \
                 size 10. Set the starting cell to 0 as soon as you have read it.",
        outputs: |input| {
            let nine = |blocks, is_edible| Slip::NineStays { blocks, is_edible };
            play(input, [nine(true, true), nine(true, false), nine(false, true)])
        },
        habitat: None,
    },
    Mistake {
        name: "manhattan-distance",
        advice: "The program measures distance as if nothing stood in the way. Larger rabbits \
                 block the path, so take distances from a BFS that goes around them.",
        outputs: |input| play(input, [Slip::NothingBlocks, Slip::DetoursAreFree]),
        habitat: None,
    },
    Mistake {
        name: "equal-size-blocks",
        advice: "The program treats a rabbit of the hunter's own size as a wall. He may pass it: \
                 enter a cell when rabbit <= size.",
        outputs: |input| play(input, [Slip::EqualBlocks]),
        habitat: None,
    },
    Mistake {
        name: "eats-equal-size",
        advice: "The program eats a rabbit of the hunter's own size. He may only pass it: eat when \
                 0 < rabbit < size.",
        outputs: |input| play(input, [Slip::EatsEqual]),
        habitat: None,
    },
    Mistake {
        name: "meal-count-not-reset",
        advice: "The program keeps its count of meals after growing, so he grows too soon. Set the \
                 count back to 0 each time he grows.",
        outputs: |input| play(input, [Slip::CountNotReset]),
        habitat: None,
    },
];

#[derive(Clone, Copy)]
enum Slip {
    FirstMet(Directions),
    /// Sorts tied rabbits by this function of row and column.
    TieOrder(fn(i64, i64) -> [i64; 2]),
    NineStays {
        blocks: bool,
        is_edible: bool,
    },
    NothingBlocks,
    /// Finds what is in reach correctly, but takes the straight distance to it.
    DetoursAreFree,
    EqualBlocks,
    EatsEqual,
    CountNotReset,
}

fn play(input: &str, slips: impl IntoIterator<Item = Slip>) -> Vec<String> {
    let jungle = Jungle::read(input);
    slips.into_iter().map(|slip| hunt(jungle.clone(), slip).to_string()).collect()
}

fn hunt(Jungle { mut map }: Jungle, slip: Slip) -> usize {
    let mut simba = map::find(&map, START).expect("a clean input has Simba");
    if !matches!(slip, Slip::NineStays { .. }) {
        map[simba] = EMPTY;
    }
    let (mut size, mut eaten, mut clock) = (2, 0, 0);
    loop {
        let rabbit = |pos: Pos| usize::from(map[pos] - EMPTY);
        let can_enter = |pos: Pos| match slip {
            Slip::NothingBlocks => true,
            Slip::EqualBlocks => rabbit(pos) < size,
            Slip::NineStays { blocks: false, .. } if map[pos] == START => true,
            _ => rabbit(pos) <= size,
        };
        let can_eat = |pos: &Pos| match slip {
            Slip::EatsEqual => (1..=size).contains(&rabbit(*pos)),
            Slip::NineStays { is_edible: false, .. } if map[*pos] == START => false,
            _ => (1..size).contains(&rabbit(*pos)),
        };
        let directions = if let Slip::FirstMet(order) = slip { order } else { READING_ORDER };
        let search = map::search(map.size(), simba, directions, |_, to| can_enter(to));
        let distance = |pos: Pos| match slip {
            Slip::DetoursAreFree => pos.manhattan(simba),
            _ => search.distance(pos),
        };
        let tie_order = |Pos { row, col }| match slip {
            Slip::FirstMet(_) => [0, 0],
            Slip::TieOrder(order) => order(row as i64, col as i64),
            _ => [row as i64, col as i64],
        };

        let prey = search.order.iter().copied().filter(can_eat);
        let Some(meal) = prey.min_by_key(|&pos| (distance(pos), tie_order(pos))) else {
            return clock;
        };
        clock += distance(meal);
        (simba, map[meal]) = (meal, EMPTY);
        eaten += 1;
        if eaten == size {
            size += 1;
            eaten = if let Slip::CountNotReset = slip { eaten } else { 0 };
        }
    }
}
