//! The generators, `gen` and `bench`.

use std::fs;

use grid_judge::problems::{PROBLEMS, Recipe, Stage};

use crate::Desk;

/// Making a case reads it as `--strict` does. The simulation without variants is a second opinion.
#[test]
fn every_shape_is_valid_at_every_small_side_and_the_simulation_agrees_with_the_solver() {
    for problem in PROBLEMS {
        for (shape, number) in
            problem.shapes.iter().flat_map(|shape| (0..12).map(move |number| (shape, number)))
        {
            let larger = [13, 20];
            for side in problem.sides.clone().take(7).chain(larger) {
                let stage = (number % 2 == 0).then_some(Stage::Ordinary);
                let case = Recipe { shape, side, seed: 3, number, turn: Some(number), stage }
                    .make(problem)
                    .unwrap();
                assert_eq!(case.size.side(), side);
                assert!(stage.is_none_or(|stage| problem.stage_of(&case.input) == stage));
                assert!(
                    (problem.model)(&case.input).predict(&[]).fits(&case.expected),
                    "{}",
                    case.input
                );
            }
        }
    }
}

/// The sums are those of the files that the first release wrote.
#[test]
fn a_seed_replays_for_good() {
    let desk = Desk::new();
    let ran = desk.run(&["gen", "simba-solver", "--seed", "7", "--side", "3", "--shape", "mixed"]);
    assert_eq!(ran.stdout, "3\n2 6 1\n1 3 6\n5 9 2\n");
    for (problem, released) in [
        ("simba-solver", 0xd60d_8ea5),
        ("baby-shark", 0x109f_ca0a),
        ("boss-loot", 0x341d_5024),
        ("dam-flood", 0xdc56_e0f8),
    ] {
        desk.run(&["gen", problem, "--seed", "9", "--count", "60", "--out", problem]);
        let mut names: Vec<_> = fs::read_dir(desk.path(problem))
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        let all: String = names
            .iter()
            .map(|name| name.clone() + &desk.read(&format!("{problem}/{name}")))
            .collect();
        let sum =
            all.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(sum, released, "{problem}");
    }
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::new();
    let generate = |count| desk.run(&["gen", "dam-flood", "--count", count, "--out", "cases"]).code;
    assert_eq!(generate("12"), Some(0));
    desk.write("cases/seed1-001-rubble.in", "mine");
    assert_eq!(generate("20"), Some(2));
    assert_eq!(desk.read("cases/seed1-001-rubble.in"), "mine");
    assert_eq!(fs::read_dir(desk.path("cases")).unwrap().count(), 24);
}

#[test]
fn a_package_has_the_suite_under_names_that_tell_nothing() {
    let desk = Desk::new();
    let package = || desk.run(&["gen", "dam", "--package", "--lang", "ko", "--out", "dam"]).code;
    assert_eq!((package(), package()), (Some(0), Some(2)));
    for (number, it) in (1..).zip(PROBLEMS[2].suite(100).unwrap()) {
        let read = |extension| desk.read(&format!("dam/data/secret/{number:02}.{extension}"));
        assert_eq!((read("in"), read("ans")), (it.case.input, it.case.expected + "\n"));
    }
    assert_eq!(desk.read("dam/data/sample/01.ans"), "3\n");
    assert!(desk.read("dam/problem.yaml").starts_with("name: Dam\n"));
    assert!(desk.read("dam/problem.txt").starts_with("댐\n"));
    assert!(desk.read("dam/problem_statement/problem.en.tex").contains(r"1 $\le$ T $\le$ 100"));
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_no_cut_file() {
    let desk = Desk::new();
    let script = r#"trap '' XFSZ; ulimit -f 4; exec "$0" gen dam --count 12 --out cases"#;
    let ran = crate::run(
        std::process::Command::new("sh")
            .args(["-c", script, env!("CARGO_BIN_EXE_grid-judge")])
            .current_dir(desk.path("")),
    );
    assert_eq!(ran.code, Some(2), "{}", ran.stderr);
    let paths: Vec<_> =
        fs::read_dir(desk.path("cases")).unwrap().map(|it| it.unwrap().path()).collect();
    assert!((2..24).contains(&paths.len()));
    for path in paths {
        let case =
            PROBLEMS[2].admit(&fs::read_to_string(path.with_extension("in")).unwrap()).unwrap();
        assert_eq!(fs::read_to_string(path.with_extension("out")).unwrap(), case.expected + "\n");
    }
}
