//! The solver against the oracle: on all tiny maps, and on random ones around the tiles' borders.

use boss_loot::{Pos, Puzzle};
use fastrand::Rng;
use grid_io::{Grid, Size};

use crate::cases::{Arena, Player, is_beside_snake};
use crate::oracle;

#[track_caller]
fn check(arena: &Arena) -> Puzzle {
    let input = arena.to_string();
    let puzzle: Puzzle = input.parse().unwrap();
    assert_eq!(puzzle.to_string(), input, "a clean input is written back as it was");
    assert_eq!(puzzle.solve().to_string(), oracle::answer(&input), "on\n{input}");
    puzzle
}

fn a_and_b([a, b]: [Pos; 2], [a_dps, b_dps]: [u64; 2]) -> Vec<Player> {
    vec![Player { id: 'a', start: a, dps: a_dps }, Player { id: 'b', start: b, dps: b_dps }]
}

fn snake(size: Size) -> Grid<bool> {
    Grid::from_fn(size, |pos| is_beside_snake(pos.row, pos.col, size.cols))
}

#[test]
fn every_tiny_map() {
    let size = Size::square(3);
    for bits in 0..1 << 9 {
        let walls = Grid::from_fn(size, |pos| bits >> (pos.row * 3 + pos.col) & 1 == 1);
        let paths = || size.positions().filter(|&pos| !walls[pos]);
        let pairs = || paths().flat_map(|a| paths().map(move |b| [a, b])).filter(|[a, b]| a != b);
        for (boss, hp) in paths().flat_map(|boss| (1..=4).map(move |hp| (boss, hp))) {
            for starts in pairs().filter(|starts| !starts.contains(&boss)) {
                check(&Arena { walls: walls.clone(), boss, players: a_and_b(starts, [1, 2]), hp });
            }
        }
    }
}

#[test]
fn random_maps_of_any_proportions() {
    const SIDES: [usize; 13] = [1, 2, 5, 7, 8, 9, 15, 16, 17, 63, 64, 65, 66];
    let mut rng = Rng::with_seed(1);
    for seed in 0..700 {
        let (rows, cols) = (rng.choice(SIDES).unwrap(), rng.choice(SIDES).unwrap());
        if rows * cols > 1 {
            check(&Arena::random(Size { rows, cols }, seed));
        }
    }
}

/// A search that starts inside a corridor has two ends, which leave their tiles at different times.
#[test]
fn from_every_cell_of_a_corridor() {
    let walls = snake(Size { rows: 17, cols: 19 });
    let ends = [Pos { row: 0, col: 0 }, Pos { row: 16, col: 18 }];
    for boss in walls.size().positions().filter(|pos| !walls[*pos] && !ends.contains(pos)) {
        for hp in [40, 41] {
            check(&Arena { walls: walls.clone(), boss, players: a_and_b(ends, [1, 1]), hp });
        }
    }
}

/// The boss's tile is rows and columns 8 to 15. Two of the four corridors have a bend, so that a
/// wave of one patch leaves it on every side in the same second.
#[test]
fn a_wave_leaves_its_tile_on_all_four_sides_at_once() {
    let at = |(row, col)| Pos { row, col };
    let starts = [(7, 12), (12, 7), (11, 16), (16, 11)].map(at);
    let bends = [(8, 12), (12, 8)].map(at);
    let is_on_cross = |along: usize, across: usize| (8..=15).contains(&along) && across == 11;
    let walls = Grid::from_fn(Size::square(17), |pos @ Pos { row, col }| {
        !(is_on_cross(row, col)
            || is_on_cross(col, row)
            || bends.contains(&pos)
            || starts.contains(&pos))
    });
    let players = ('a'..).zip(starts).map(|(id, start)| Player { id, start, dps: 1 }).collect();

    let battle = check(&Arena { walls, boss: at((11, 11)), players, hp: 1 }).battle();
    assert_eq!(Vec::from_iter(battle.outcomes.iter().map(|it| it.arrival)), [Some(5); 4]);
}

/// `a` needs 100 seconds to fell the boss. `b` comes 250,249 seconds after `a`, which times 10,000
/// does not fit a 32-bit `int`.
#[test]
fn a_long_corridor_does_not_overflow() {
    let walls = snake(Size { rows: 999, cols: 1000 });
    let players = a_and_b([Pos { row: 0, col: 1 }, Pos { row: 500, col: 0 }], [10_000, 1]);
    let puzzle = check(&Arena { walls, boss: Pos { row: 0, col: 0 }, players, hp: 1_000_000 });
    assert_eq!((puzzle.solve(), puzzle.battle().outcomes[1].arrival), (1, Some(250_250)));
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    const MOST: u64 = 1_000_000_000_000;
    let defeated_at = |dps: u64| {
        let puzzle: Puzzle = format!("1 3 2\naBb\na {dps}\nb {dps}\n{MOST}").parse().unwrap();
        puzzle.battle().defeated_at
    };
    assert_eq!([defeated_at(1), defeated_at(MOST)], [Some(1 + MOST / 2), Some(2)]);
}
