//! The solver against the oracle: on all tiny jungles, and on random ones around the words' borders.

use fastrand::Rng;
use grid_io::{Grid, Size};
use simba_solver::{Pos, Puzzle};

use crate::cases::{Jungle, one_of};
use crate::oracle;

#[track_caller]
fn check(jungle: &Jungle) {
    let input = jungle.to_string();
    let puzzle: Puzzle = input.parse().unwrap();
    assert_eq!(puzzle.to_string(), input, "a clean input is written back as it was");
    assert_eq!(puzzle.solve().to_string(), oracle::answer(&input), "on\n{input}");
}

/// Checks every way to put a number below `sizes` in each cell but the start.
fn check_all(side: usize, sizes: u32, start: Pos) {
    for mut digits in 0..sizes.pow((side * side - 1) as u32) {
        let mut rabbits = Grid::filled(Size::square(side), 0);
        for pos in rabbits.size().positions().filter(|&pos| pos != start) {
            (rabbits[pos], digits) = (digits % sizes, digits / sizes);
        }
        check(&Jungle { rabbits, start });
    }
}

#[test]
fn every_tiny_jungle() {
    Size::square(2).positions().for_each(|start| check_all(2, 8, start));
    [(0, 0), (1, 1), (2, 1)].into_iter().for_each(|(row, col)| check_all(3, 4, Pos { row, col }));
}

#[test]
fn random_jungles() {
    let sides = (1..=11).cycle().take(550).chain(12..=25).chain([25; 8]);
    sides.enumerate().for_each(|(seed, side)| check(&Jungle::random(side, seed)));
}

/// A word holds 64 cells of a row.
#[test]
fn wide_jungles_with_few_rabbits() {
    let mut rng = Rng::with_seed(1);
    for side in [17, 63, 64, 65, 66].into_iter().cycle().take(40).chain([130; 2]) {
        let anywhere = |rng: &mut Rng| Pos { row: rng.usize(..side), col: rng.usize(..side) };
        let sizes = rng.choice(["1", "112", "11112234567", "1111111227"]).unwrap();
        let mut rabbits = Grid::filled(Size::square(side), 0);
        for _ in 0..rng.choice([5, 20, 60]).unwrap() {
            rabbits[anywhere(&mut rng)] = one_of(&mut rng, sizes);
        }
        check(&Jungle { rabbits, start: anywhere(&mut rng) });
    }
}

/// Among rabbits of size 1 nothing is ever in his way, so the rule needs no search, and can be
/// checked on many more jungles than the oracle has time for. A narrow band makes ties far apart.
#[test]
fn in_the_open_each_meal_is_the_nearest_then_topmost_then_leftmost() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        let side = rng.usize(60..=200);
        let band = rng.choice([1, 3, side]).unwrap();
        let mut anywhere = || Pos { row: rng.usize(..band), col: rng.usize(..side) };
        let (mut simba, mut left) = (anywhere(), Vec::from_iter((0..12).map(|_| anywhere())));
        left.retain(|&pos| pos != simba);

        let mut jungle = Jungle { rabbits: Grid::filled(Size::square(side), 0), start: simba };
        left.iter().for_each(|&pos| jungle.rabbits[pos] = 1);
        for meal in jungle.to_string().parse::<Puzzle>().unwrap().meals() {
            let nearest = left.iter().map(|&pos| (pos.manhattan(simba) as u64, pos)).min();
            assert_eq!(Some((meal.distance, meal.pos)), nearest, "from {simba}, of {left:?}");
            simba = meal.pos;
            left.retain(|&pos| pos != simba);
        }
        assert_eq!(left, []);
    }
}

/// 2 + 3 + … + 259 meals bring him to size 260, which no byte holds.
#[test]
fn he_eats_every_rabbit_once_however_large_he_grows() {
    let rabbits = Grid::filled(Size::square(184), 1);
    let jungle = Jungle { rabbits, start: Pos { row: 0, col: 0 } };
    let meals: Vec<_> = jungle.to_string().parse::<Puzzle>().unwrap().meals().collect();
    assert_eq!((meals.len(), meals[meals.len() - 1].size), (184 * 184 - 1, 260));
}
