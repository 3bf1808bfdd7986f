//! Each solver against its oracle: on all tiny maps, and on random ones around word boundaries.

use grid_io::scan::Bounds;
use grid_judge::problems::{Dice, Problem};

use crate::{SOLVERS, cases, problem};

/// Tiles are 8 cells wide, and Simba's words 64.
const SIDES: [usize; 13] = [1, 2, 5, 7, 8, 9, 15, 16, 17, 63, 64, 65, 66];

#[track_caller]
fn check(problem: &Problem, input: &str) {
    let case = (problem.solver.read)(input.as_bytes(), Bounds::Solver).unwrap();
    assert_eq!(case.input, input, "a clean input is written back as it was");
    assert_eq!(case.expected, crate::oracles::answer(problem.name, input), "on\n{input}");
}

/// Every way to fill `length` cells with `symbols`.
fn fillings(symbols: &[char], length: u32) -> impl Iterator<Item = Vec<char>> {
    let base = symbols.len();
    (0..base.pow(length))
        .map(move |n| (0..length).map(|at| symbols[n / base.pow(at) % base]).collect())
}

fn rows(cells: &[char], cols: usize, gap: &str) -> String {
    let row = |row: &[char]| row.iter().map(char::to_string).collect::<Vec<_>>().join(gap) + "\n";
    cells.chunks(cols).map(row).collect()
}

#[test]
fn simba_on_every_tiny_jungle() {
    let all_sizes = ['0', '1', '2', '3', '4', '5', '6', '7'];
    for (side, symbols, starts) in
        [(2, &all_sizes[..], &[0, 1, 2, 3][..]), (3, &all_sizes[..4], &[0, 4, 7])]
    {
        for cells in fillings(symbols, side * side - 1) {
            for &start in starts {
                let cells = [&cells[..start], &['9'], &cells[start..]].concat();
                check(
                    problem("simba-solver"),
                    &format!("{side}\n{}", rows(&cells, side as usize, " ")),
                );
            }
        }
    }
}

#[test]
fn boss_on_every_tiny_map() {
    let is_valid = |cells: &Vec<char>| {
        ['B', 'a', 'b'].map(|c| cells.iter().filter(|&&cell| cell == c).count()) == [1; 3]
    };
    for cells in fillings(&['.', 'X', 'B', 'a', 'b'], 9).filter(is_valid) {
        for hp in [1, 2, 3, 4] {
            check(problem("boss-loot"), &format!("3 3 2\n{}a 1\nb 2\n{hp}\n", rows(&cells, 3, "")));
        }
    }
}

#[test]
fn dam_on_every_tiny_town() {
    for cells in fillings(&['0', '1'], 9) {
        for (lake, hour) in (0..9).flat_map(|lake| (0..9).map(move |hour| (lake, hour))) {
            let (x, y) = (lake % 3 + 1, lake / 3 + 1);
            check(problem("dam-flood"), &format!("3\n{}{x} {y}\n{hour}\n", rows(&cells, 3, " ")));
        }
    }
    for (number, cells) in fillings(&['0', '1'], 16).enumerate() {
        check(problem("dam-flood"), &format!("4\n{}2 1\n{}\n", rows(&cells, 4, " "), number % 7));
    }
}

#[test]
fn simba_on_random_jungles() {
    for (number, side) in (0..).zip(SIDES.into_iter().chain([130]).cycle().take(140)) {
        let mut dice = Dice::new(1, number);
        let rabbits = dice.pick(&[5, 40, 150]);
        let sizes = dice.pick(&["1", "112", "11112234567", "1111111227"]).as_bytes();
        let mut cells = vec!['0'; side * side];
        (0..rabbits).for_each(|_| cells[dice.below(side * side)] = dice.pick(sizes).into());
        cells[dice.below(side * side)] = '9';
        check(problem("simba-solver"), &format!("{side}\n{}", rows(&cells, side, " ")));
    }
}

#[test]
fn boss_on_random_maps_of_any_proportions() {
    for number in 0..600 {
        let mut dice = Dice::new(2, number);
        let (height, width, walls) =
            (dice.pick(&SIDES), dice.pick(&SIDES[1..]), dice.pick(&[0, 15, 35]));
        let mut cells: Vec<char> =
            (0..height * width).map(|_| if dice.chance(walls) { 'X' } else { '.' }).collect();
        let mut letters: Vec<char> = ('a'..='z').collect();
        dice.shuffle(&mut letters);
        letters.truncate(dice.within(1..=8).min(cells.len() - 1));
        cells.splice(..=letters.len(), letters.iter().copied().chain(['B']));
        dice.shuffle(&mut cells);

        let list: String =
            letters.iter().map(|id| format!("{id} {}\n", dice.within(1..=4))).collect();
        let (map, hp) = (rows(&cells, width, ""), dice.within(1..=3 * (height + width)));
        check(
            problem("boss-loot"),
            &format!("{height} {width} {}\n{map}{list}{hp}\n", letters.len()),
        );
    }
}

#[test]
fn dam_on_random_towns() {
    for number in 0..600 {
        let mut dice = Dice::new(3, number);
        let (side, buildings) = (dice.pick(&SIDES), dice.pick(&[0, 15, 35]));
        let cells: Vec<char> =
            (0..side * side).map(|_| if dice.chance(buildings) { '1' } else { '0' }).collect();
        let (x, y, hour) = (dice.within(1..=side), dice.within(1..=side), dice.below(2 * side));
        check(
            problem("dam-flood"),
            &format!("{side}\n{}{x} {y}\n{hour}\n", rows(&cells, side, " ")),
        );
    }
}

/// The generators add corridors and mazes, and numbers on a knife's edge.
#[test]
fn every_solver_on_generated_cases() {
    for (solver, max_side) in SOLVERS.into_iter().zip([25, 66, 34]) {
        cases(solver, 600, max_side).for_each(|case| check(problem(solver), &case.input));
    }
}

/// A search that starts inside a corridor has two ends, which leave their tiles at different times.
#[test]
fn boss_from_every_cell_of_a_corridor() {
    let corridor = |index: usize| match (index / 19 % 4, index % 19) {
        (0 | 2, _) | (1, 18) | (3, 0) => '.',
        _ => 'X',
    };
    let mut cells: Vec<char> = (0..17 * 19).map(corridor).collect();
    (cells[0], cells[17 * 19 - 1]) = ('a', 'b');
    for boss in (0..cells.len()).filter(|&index| cells[index] == '.') {
        let mut cells = cells.clone();
        cells[boss] = 'B';
        for hp in [40, 41] {
            check(
                problem("boss-loot"),
                &format!("17 19 2\n{}a 1\nb 1\n{hp}\n", rows(&cells, 19, "")),
            );
        }
    }
}
