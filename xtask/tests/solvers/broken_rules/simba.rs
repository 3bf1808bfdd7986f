//! Simba's rules, broken one at a time.

use grid_io::{Grid, Pos, Size};

use super::check;
use super::search::{Flaw, MOVES, Move, search};
use Fault::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Search(Flaw),
    EatsEqualSize,
    EqualSizeBlocks,
    GrowsOneMealEarly,
    GrowsOneMealLate,
    StopsGrowingAt(u32),
    KeepsMealCount,
    WallsStayAsAtFirst,
    NineIsAWall,
    NineIsAMeal,
    MeasuresFromTheStart,
    IgnoresDistance,
    TieToLowest,
    TieToRightmost,
    TieByColumnFirst,
    /// Takes the first prey out of a queue that tries the moves in this order.
    EatsFirstMet([Move; 4]),
}

#[test]
fn each_fixture_exposes_its_fault() {
    let proofs = [
        ("distance-counts-from-the-last-meal", MeasuresFromTheStart),
        ("equal-size-is-not-eaten", EatsEqualSize),
        ("equal-size-is-passed", EqualSizeBlocks),
        ("every-size-is-eaten", StopsGrowingAt(7)),
        ("grows-after-two-meals", GrowsOneMealLate),
        ("growth-opens-a-wall", WallsStayAsAtFirst),
        ("larger-rabbit-forces-detour", Search(Flaw::IgnoresWalls)),
        ("maze-of-rabbits-is-outgrown", WallsStayAsAtFirst),
        ("meal-count-restarts", KeepsMealCount),
        ("nearest-comes-before-topmost", IgnoresDistance),
        ("one-meal-is-too-few-to-grow", GrowsOneMealEarly),
        ("prey-out-of-reach", Search(Flaw::IgnoresWalls)),
        ("rows-longer-than-64-cells", Search(Flaw::EndsAt(64))),
        ("side-22-outgrows-small-arrays", Search(Flaw::EndsAt(21))),
        ("staircase-outlasts-second-255", Search(Flaw::CountsInOneByte)),
        ("start-cell-is-empty", NineIsAWall),
        ("start-is-no-meal-at-size-ten", NineIsAMeal),
        ("tie-between-rows-goes-to-topmost", TieToLowest),
        ("tie-between-rows-goes-to-topmost", TieByColumnFirst),
        ("tie-in-a-row-goes-to-leftmost", TieToRightmost),
        ("tie-is-not-first-met-in-reading-order", EatsFirstMet(MOVES)),
    ];
    check("simba-solver", solve, &proofs);
}

#[test]
fn one_fixture_exposes_every_order_of_moves() {
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| MOVES[code >> shift & 3]));
    let orders = orders.filter(|order| MOVES.iter().all(|way| order.contains(way)));
    let proofs: Vec<_> =
        orders.map(|order| ("tie-is-not-first-met-in-any-order", EatsFirstMet(order))).collect();
    assert_eq!(proofs.len(), 24);
    check("simba-solver", solve, &proofs);
}

fn solve(input: &str, fault: Option<Fault>) -> String {
    let has = |it| fault == Some(it);
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let map = Size::square(numbers[0] as usize);
    let mut jungle = Grid::from_fn(map, |pos| numbers[1 + pos.row * map.cols + pos.col]);
    let start = map.positions().find(|&pos| jungle[pos] == 9).unwrap();
    jungle[start] = if has(NineIsAWall) || has(NineIsAMeal) { 9 } else { 0 };
    let flaw = match fault {
        Some(Search(flaw)) => Some(flaw),
        Some(EatsFirstMet(order)) => Some(Flaw::MovesInOrder(order)),
        _ => None,
    };

    let (mut simba, mut size, mut eaten, mut clock) = (start, 2, 0, 0);
    loop {
        let is_open = |pos: Pos| match fault {
            Some(EqualSizeBlocks) => jungle[pos] < size,
            Some(WallsStayAsAtFirst) => jungle[pos] <= 2,
            Some(NineIsAMeal) if pos == start => true,
            _ => jungle[pos] <= size,
        };
        let sizes_of_prey = 1..size + u32::from(has(EatsEqualSize));
        let from = if has(MeasuresFromTheStart) { start } else { simba };
        let met = search(map, from, flaw, is_open).into_iter();
        let prey = met.filter(|&(pos, _)| sizes_of_prey.contains(&jungle[pos]));
        let Some((pos, distance)) = prey.min_by_key(|&prey| rank(prey, fault)) else {
            return clock.to_string();
        };
        (simba, jungle[pos], eaten, clock) = (pos, 0, eaten + 1, clock + distance);

        let needed = size + u32::from(has(GrowsOneMealLate)) - u32::from(has(GrowsOneMealEarly));
        if eaten == needed && !has(StopsGrowingAt(size)) {
            (size, eaten) = (size + 1, if has(KeepsMealCount) { eaten } else { 0 });
        }
    }
}

/// He goes for the prey of the lowest rank, and of several for the first that he has met.
fn rank((Pos { row, col }, distance): (Pos, u64), fault: Option<Fault>) -> (u64, usize, usize) {
    match fault {
        Some(IgnoresDistance) => (0, row, col),
        Some(TieToLowest) => (distance, usize::MAX - row, col),
        Some(TieToRightmost) => (distance, row, usize::MAX - col),
        Some(TieByColumnFirst) => (distance, col, row),
        Some(EatsFirstMet(_)) => (distance, 0, 0),
        _ => (distance, row, col),
    }
}
