//! The generators, and `cargo xtask gen`.

use std::collections::BTreeSet;
use std::fs;

use grid_judge::files::files_in;
use grid_judge::problems::{Case, PROBLEMS, Problem, Recipe};

use crate::xtask;

fn default_run(name: &str) -> impl Iterator<Item = Case> {
    let problem = Problem::named(name).unwrap();
    let recipes = problem.ladder(1, 1000, *problem.sides.end());
    recipes.into_iter().map(|recipe| recipe.make(problem).unwrap())
}

#[track_caller]
fn assert_covers(seen: impl IntoIterator<Item = u64>, wanted: &[u64]) {
    let seen: BTreeSet<u64> = seen.into_iter().collect();
    let missing: Vec<_> = wanted.iter().filter(|value| !seen.contains(value)).collect();
    assert!(missing.is_empty(), "never generated: {missing:?}");
}

/// Making a case reads it as `--strict` does.
#[test]
fn every_shape_passes_strict_at_every_small_side() {
    for problem in PROBLEMS {
        for (shape, number) in
            problem.shapes.iter().flat_map(|shape| (0..24).map(move |number| (shape, number)))
        {
            for side in problem.sides.clone().take(25) {
                let case = Recipe { shape, side, seed: 3, number, turn: Some(number) }
                    .make(problem)
                    .unwrap();
                assert_eq!(case.size.side(), side);
                assert!(problem.stage_of_case(&case) <= problem.stage_of_shape(shape));
            }
        }
    }
}

#[test]
fn a_default_simba_run_covers_the_bounds_and_sentinels() {
    let cases: Vec<Case> = default_run("simba-solver").collect();
    let meals = |case: &Case| {
        case.input.parse::<simba_solver::Puzzle>().unwrap().meals().collect::<Vec<_>>()
    };
    assert_covers(cases.iter().map(|case| case.size.side() as u64), &[2, 3, 4, 20, 25]);
    assert_covers(cases.iter().map(|case| meals(case).len() as u64), &[0, 1, 624]);
    assert_covers(
        cases.iter().flat_map(meals).map(|meal| meal.distance),
        &[99, 100, 127, 128, 255, 256],
    );
}

#[test]
fn a_default_boss_run_covers_the_bounds_and_sentinels() {
    let cases: Vec<Case> = default_run("boss-loot").collect();
    let battles: Vec<_> = cases
        .iter()
        .map(|case| case.input.parse::<boss_loot::Puzzle>().unwrap().battle())
        .collect();
    let outcomes = || battles.iter().flat_map(|battle| &battle.outcomes);
    for (rows, cols) in [(6, 6), (6, 1000), (1000, 6), (1000, 1000)] {
        assert!(cases.iter().any(|case| case.size == grid_io::Size { rows, cols }));
    }
    assert_covers(battles.iter().map(|battle| battle.outcomes.len() as u64), &[1, 26]);
    assert_covers(outcomes().map(|outcome| outcome.player.dps), &[1, 256, 10_000]);
    assert_covers(
        cases.iter().map(|case| case.input.lines().last().unwrap().parse().unwrap()),
        &[10, 1_000_000],
    );
    for loot in [true, false] {
        let arrivals =
            outcomes().filter(|outcome| outcome.loot == loot).flat_map(|outcome| outcome.arrival);
        assert_covers(arrivals, &[99, 100, 255, 256, 999, 32_768, 65_536, 100_000, 500_000]);
    }
    assert!(outcomes().any(|outcome| outcome.arrival.is_none()));
}

#[test]
fn a_default_dam_run_covers_the_bounds_and_sentinels() {
    let cases: Vec<Case> = default_run("dam-flood").collect();
    let hour = |case: &Case| case.input.lines().last().unwrap().parse().unwrap();
    let with_dams = || cases.iter().filter(|case| case.expected != "OH, MY GOD");
    assert_covers(cases.iter().map(|case| case.size.side() as u64), &[1, 2, 100]);
    assert_covers(cases.iter().map(hour), &[9999, 10_000]);
    assert_covers(with_dams().map(hour), &[1, 99, 100, 255, 256, 999, 5000]);
    assert!(with_dams().any(|case| case.expected.parse::<u64>().unwrap() > 512));
}

#[test]
fn a_seed_replays_for_good() {
    let ran = xtask(&["gen", "simba-solver", "--seed", "7", "--side", "3", "--shape", "mixed"]);
    assert_eq!(ran.stdout, "3\n2 6 1\n1 3 6\n5 9 2\n");
}

#[test]
fn a_folder_gets_right_pairs_and_nothing_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |count| {
        xtask(&["gen", "dam-flood", "--count", count, "--out", folder.path().to_str().unwrap()])
    };
    assert_eq!(generate("12").code, Some(0));
    let inputs = files_in(folder.path(), ".in").unwrap();
    for input in &inputs {
        let answer =
            Problem::named("dam-flood").unwrap().admit(fs::read(input).unwrap()).unwrap().expected;
        assert_eq!(fs::read_to_string(input.with_extension("out")).unwrap(), answer + "\n");
    }

    fs::write(&inputs[3], "mine").unwrap();
    assert_eq!(generate("20").code, Some(2));
    assert_eq!(fs::read_to_string(&inputs[3]).unwrap(), "mine");
    assert_eq!(files_in(folder.path(), "").unwrap().len(), 24);
}
