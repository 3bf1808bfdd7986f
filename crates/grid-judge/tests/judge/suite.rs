//! The suite and the default plan are strong enough.

use std::process::Command;

use grid_judge::problems::{Case, PROBLEMS, Prediction, Problem, Rng, Stage};

use crate::faulty::answer;
use crate::{Desk, is_skipped, run};

fn suite(problem: &Problem) -> Vec<Case> {
    problem.suite(*problem.sides.end()).unwrap().into_iter().map(|it| it.case).collect()
}

fn is_caught(problem: &Problem, fault: &str, mut cases: impl Iterator<Item = Case>) -> bool {
    cases.any(|case| answer(problem.name, &case.input, fault).trim_end() != case.expected)
}

#[test]
fn the_suite_fails_every_variant_of_every_mistake() {
    for problem in PROBLEMS {
        let suite = suite(problem);
        let models: Vec<_> = suite.iter().map(|case| (problem.model)(&case.input)).collect();
        for (mistake, variant) in problem
            .mistakes
            .iter()
            .flat_map(|it| (it.variants)().into_iter().map(|variant| (it.name, variant)))
        {
            let mut predictions = models.iter().map(|model| model.predict(&[variant])).zip(&suite);
            let is_caught = predictions.any(|(prediction, case)| {
                prediction != Prediction::Unknown && !prediction.fits(&case.expected)
            });
            assert!(
                is_caught,
                "add a case to the suite of {} for {mistake}: {variant:?}",
                problem.name
            );
        }
    }
}

#[test]
fn each_case_catches_what_it_is_named_for() {
    for problem in PROBLEMS {
        let suite = problem.suite(*problem.sides.end()).unwrap();
        assert!(
            suite.len() <= 40
                && suite.iter().any(|it| it.case.size.area() == problem.sides.end().pow(2))
        );
        for it in &suite {
            let model = (problem.model)(&it.case.input);
            assert!(
                model.predict(&[]).fits(&it.case.expected)
                    && it.stage == problem.stage_of(&it.case.input),
                "{}",
                it.name
            );
            if let Some(mistake) = problem.mistakes.iter().find(|mistake| mistake.name == it.name) {
                assert!(
                    (mistake.variants)()
                        .iter()
                        .any(|&variant| !model.predict(&[variant]).fits(&it.case.expected)),
                    "{}",
                    it.name
                );
            }
        }
        for (index, assumption) in problem.assumptions.iter().enumerate() {
            assert!(
                suite
                    .iter()
                    .any(|it| it.name == assumption.mistake.name
                        && it.stage == Stage::Breaking(index))
            );
        }
    }
}

#[test]
fn the_suite_fails_faults_that_are_on_no_list() {
    for (problem, faults) in [
        (
            "simba",
            &[
                "clock-wraps=256",
                "rows=24",
                "queue=600",
                "row-times=20",
                "largest-size=7",
                "infinity=350",
            ][..],
        ),
        (
            "baby-shark",
            &[
                "clock-wraps=256",
                "clock-wraps=900",
                "rows=19",
                "queue=399",
                "row-times=10",
                "infinity=240",
            ],
        ),
        (
            "boss",
            &[
                "distance-wraps=32768",
                "distance-wraps=65536",
                "queue=4096",
                "letters=25",
                "square-only",
                "columns=999",
            ],
        ),
        ("dam", &["count-wraps=256", "rows=99", "queue=400", "infinity=5000"]),
    ] {
        let problem = Problem::named(problem).unwrap();
        let suite = suite(problem);
        assert!(!is_caught(problem, "", suite.iter().cloned()));
        for fault in faults {
            assert!(is_caught(problem, fault, suite.iter().cloned()), "{} {fault}", problem.name);
        }
    }
}

#[test]
fn the_suite_has_the_empty_and_the_full_cases() {
    let has = |name: &str, holds: fn(&Case, &str) -> bool| {
        let holds = |case: &Case| holds(case, case.input.split_once('\n').unwrap().1);
        suite(Problem::named(name).unwrap()).iter().any(holds)
    };
    for name in ["simba", "baby-shark"] {
        assert!(has(name, |_, map| !map.contains(['1', '2', '3', '4', '5', '6', '7'])));
        assert!(has(name, |case, map| map.contains('2')
            && !map.contains('1')
            && case.expected == "0"));
        assert!(has(name, |_, map| !map.contains('0')));
    }
    assert!(has("boss", |_, rest| !rest.contains('.')));
    assert!(has("boss", |_, rest| !rest.contains('a')));
    assert!(has("boss", |_, rest| rest.matches(" 10000\n").count() == 26));
    assert!(has("dam", |case, _| case.size.side() == 1));
    assert!(has("dam", |case, _| case.input.ends_with("\n1\n")
        && case.size.side() > 1
        && case.expected == "OH, MY GOD"));
}

/// Java's sort notices such a comparator only now and then, and only in a long list.
#[test]
fn the_suite_fails_a_comparator_that_never_gives_zero() {
    if !is_skipped("javac") {
        let source = include_str!("../programs/PreyListedTwice.java");
        let suite = Problem::named("baby-shark").unwrap().suite(20).unwrap();
        let case = &suite.iter().find(|it| it.name == "prey-listed-twice").unwrap().case;
        let desk = Desk::new();
        desk.write("Main.java", source).write("in.txt", &case.input);
        run(Command::new("javac").arg("Main.java").current_dir(desk.path("")));
        let input = std::fs::File::open(desk.path("in.txt")).unwrap();
        let ran = run(Command::new("java").arg("Main").stdin(input).current_dir(desk.path("")));
        assert!(ran.stderr.contains("violates its general contract"), "{}", ran.stderr);
    }
}

#[test]
fn the_default_plan_catches_limits_that_are_too_small() {
    let mut rng = Rng::new(10, 0);
    for (problem, faults) in [
        (
            "simba",
            &[
                ("clock-wraps", 1000),
                ("rows", 25),
                ("queue", 625),
                ("row-times", 23),
                ("largest-size", 8),
                ("infinity", 385),
            ][..],
        ),
        (
            "boss",
            &[
                ("distance-wraps", 600_000),
                ("queue", 20_000),
                ("letters", 26),
                ("columns", 1000),
                ("infinity", 600_000),
            ],
        ),
        ("dam", &[("count-wraps", 700), ("rows", 100), ("queue", 700), ("infinity", 6000)]),
    ] {
        let problem = Problem::named(problem).unwrap();
        let (suite, side, make) =
            (suite(problem), *problem.sides.end(), |it: grid_judge::problems::Recipe| {
                it.make(problem).unwrap()
            });
        for &(name, most) in faults.iter().cycle().take(4 * faults.len()) {
            let fault = format!("{name}={}", rng.within(most / 2..=most - 1));
            let plan = suite
                .iter()
                .cloned()
                .chain(problem.judged_recipes(1, problem.usual_cases, side).into_iter().map(make));
            assert!(is_caught(problem, &fault, plan), "{} {fault}", problem.name);
        }
    }
}

#[test]
fn a_teacher_gets_named_pairs_with_mostly_numbers_for_answers() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["gen", "dam", "--suite", "--out", "cases"]).code, Some(0));
    let suite = suite(Problem::named("dam").unwrap());
    assert_eq!(std::fs::read_dir(desk.path("cases")).unwrap().count(), 2 * suite.len());
    assert_eq!(desk.read("cases/01-x-y-swapped.in"), suite[0].input);
    assert_eq!(desk.read("cases/01-x-y-swapped.out").trim_end(), suite[0].expected);
    assert!(4 * suite.iter().filter(|case| case.expected == "OH, MY GOD").count() < suite.len());
}
