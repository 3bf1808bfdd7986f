//! Every known mistake is caught, shrunk and named, and nothing else gets a name.

use std::sync::Mutex;

use anyhow::Result;
use grid_judge::judge::{Contestant, Findings, Judge};
use grid_judge::problems::{PROBLEMS, Problem};
use grid_judge::process::Run;
use indicatif::ProgressBar;

use crate::{judge, learner, side_of, xtask};

/// The side that a rule's fault must be shown in. Only overflow needs room.
fn largest_side(problem: &Problem, mistake: &str) -> usize {
    match problem.name {
        "boss-loot" if mistake == "overflow-32-bit" => 1000,
        "boss-loot" => 6,
        "dam-flood" => 3,
        _ => 4,
    }
}

#[test]
fn each_mistake_in_a_real_program_is_caught_shrunk_and_named() {
    for problem in PROBLEMS {
        let assumptions = problem.assumptions.iter().map(|assumption| assumption.name);
        for mistake in problem.mistakes.iter().map(|mistake| mistake.name).chain(assumptions) {
            let cases = if mistake == "overflow-32-bit" { "100" } else { "0" };
            let report =
                judge(problem.name, &["--cases", cases, "--", learner(problem.name), mistake]);
            assert_eq!(report["mistake"], mistake, "{report:#}");
            assert!(side_of(&report) <= largest_side(problem, mistake), "{report:#}");
            let input = report["input"].as_str().unwrap();
            assert_eq!(report["expected"], problem.admit(input).unwrap().expected);
            assert_ne!(report["expected"], report["actual"]);
        }
    }
}

#[test]
fn other_faults_are_caught_and_get_no_name() {
    for (problem, fault) in [
        ("simba-solver", "infinity-is-99"),
        ("simba-solver", "ties-by-rabbit-size"),
        ("simba-solver", "never-outgrows-7"),
        ("simba-solver", "row-times-20"),
        ("boss-loot", "queue-of-4096"),
        ("boss-loot", "square-only"),
        ("boss-loot", "16-bit-distances"),
        ("dam-flood", "8-bit-count"),
    ] {
        let report = judge(problem, &["--", learner(problem), fault]);
        assert_eq!(
            (report["verdict"].as_str(), report["mistake"].as_str()),
            (Some("WA"), None),
            "{fault}"
        );
    }
}

#[test]
fn a_right_program_is_accepted_in_honest_words() {
    for problem in PROBLEMS {
        let ran = xtask(&[problem.name, "--cases", "150", "--", learner(problem.name)]);
        assert_eq!(ran.code, Some(0), "{}", ran.stdout);
        assert!(ran.stdout.starts_with("AC: no difference in "));
    }
    // Baby Shark has no size 7, so this is no fault there.
    assert_eq!(
        judge("baby-shark", &["--", learner("baby-shark"), "never-outgrows-7"])["verdict"],
        "AC"
    );
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let program = learner("simba-solver");
    let report = |jobs| {
        xtask(&["simba-solver", "--seed", "5", "-j", jobs, "--", program, "ties-by-rabbit-size"])
    };
    let (alone, together) = (report("1"), report("8"));
    assert_eq!((alone.code, &alone.stdout), (Some(1), &together.stdout));
}

/// A contestant that needs no process, and notes all that it is given.
struct InProcess<F> {
    answer: F,
    inputs: Mutex<Vec<String>>,
}

impl<F: Fn(&str) -> String + Sync> Contestant for InProcess<F> {
    fn run(&self, input: &str) -> Result<Run> {
        self.inputs.lock().unwrap().push(input.to_owned());
        Ok(Run { stdout: (self.answer)(input), ..Run::default() })
    }
}

/// Also checks that the contestant saw only clean input within bounds.
fn examine(
    problem: &'static Problem,
    max_side: usize,
    answer: impl Fn(&str) -> String + Sync,
) -> Findings {
    let contestant = &InProcess { answer, inputs: Mutex::default() };
    let judge =
        Judge { problem, contestant, seed: 1, max_side, jobs: 2, progress: ProgressBar::hidden() };
    let findings = judge.examine(1000).unwrap();
    for input in contestant.inputs.lock().unwrap().iter() {
        let case = problem.admit(input).unwrap();
        assert!(case.input == *input && case.size.side() <= max_side);
    }
    findings
}

#[test]
fn variants_of_each_mistake_are_named_too() {
    for problem in Problem::one_or_all(None) {
        let any_input = problem.ladder(1, 1, 6)[0].make(problem).unwrap().input;
        for mistake in problem.mistakes.iter().filter(|mistake| mistake.habitat.is_none()) {
            let count = (mistake.outputs)(&any_input).len();
            for variant in (0..count).filter(|&variant| variant < 5 || variant % 11 == 0) {
                let findings =
                    examine(problem, 12, |input| (mistake.outputs)(input).swap_remove(variant));
                let name =
                    findings.counterexample.and_then(|found| found.diagnosis).map(|it| it.name);
                assert_eq!(name, Some(mistake.name), "variant {variant}");
            }
        }
    }
}

#[test]
fn a_program_that_only_sometimes_acts_like_a_mistake_gets_no_name() {
    let dam = Problem::named("dam-flood").unwrap();
    let swapped_if_small = |input: &str| match input.starts_with(['1', '2', '3']) {
        true => (dam.mistakes[0].outputs)(input).swap_remove(0),
        false => dam.admit(input).unwrap().expected,
    };
    assert!(examine(dam, 9, swapped_if_small).counterexample.unwrap().diagnosis.is_none());
}
