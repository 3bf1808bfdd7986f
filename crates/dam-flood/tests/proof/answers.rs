//! The solver against the oracle: on all tiny towns, and on random ones around the tiles' borders.

use dam_flood::{Pos, Puzzle};
use grid_io::{Grid, Size};

use crate::cases::Town;
use crate::oracle;

fn solve(town: &Town) -> String {
    let input = town.to_string();
    let puzzle: Puzzle = input.parse().unwrap();
    assert_eq!(puzzle.to_string(), input, "a clean input is written back as it was");
    puzzle.solve().to_string()
}

#[track_caller]
fn check(town: &Town) {
    assert_eq!(solve(town), oracle::answer(&town.to_string()), "on\n{town}");
}

/// The buildings that the bits of `number` stand for.
fn buildings(side: usize, number: usize) -> Grid<bool> {
    Grid::from_fn(Size::square(side), |pos| number >> (pos.row * side + pos.col) & 1 == 1)
}

#[test]
fn every_town_of_side_3_from_every_lake_at_every_hour() {
    for number in 0..1 << 9 {
        for lake in Size::square(3).positions() {
            (0..9).for_each(|deadline| {
                check(&Town { buildings: buildings(3, number), lake, deadline })
            });
        }
    }
}

#[test]
fn every_town_of_side_4() {
    for number in 0..1 << 16 {
        let lake = Pos { row: 0, col: 1 };
        check(&Town { buildings: buildings(4, number), lake, deadline: number % 7 });
    }
}

#[test]
fn random_towns() {
    let small = [1, 2, 5, 7, 8, 9, 15, 16, 17, 24, 34].into_iter().cycle().take(1100);
    let large = [63, 64, 65, 66].into_iter().cycle().take(56);
    small.chain(large).enumerate().for_each(|(seed, side)| check(&Town::random(side, seed)));
}

/// Turning a town over moves every border between tiles, and must move nothing else.
#[test]
fn a_town_turned_over_needs_as_many_dams() {
    for seed in 0..70 {
        let side = 90 + seed;
        let town = Town::random(side, seed);
        let turn = |Pos { row, col }| Pos { row: side - 1 - col, col: side - 1 - row };
        let buildings = Grid::from_fn(Size::square(side), |pos| town.buildings[turn(pos)]);
        let turned = Town { buildings, lake: turn(town.lake), ..town };
        assert_eq!(solve(&turned), solve(&town), "on\n{town}");
    }
}

#[test]
fn the_latest_deadline_is_not_waited_for() {
    let town = Town { deadline: 1_000_000_000_000, ..Town::random(20, 0) };
    assert_eq!(solve(&town), "OH, MY GOD");
}
