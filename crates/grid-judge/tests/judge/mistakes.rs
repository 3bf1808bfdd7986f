//! Every known mistake is caught, shrunk and named, and nothing else gets a name.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use grid_judge::diagnose::{Diagnosis, diagnose};
use grid_judge::experiment::Experiment;
use grid_judge::judge::{Judge, plan};
use grid_judge::problems::{Evidence, Prediction, Problem, Variant};
use grid_judge::process::{Excess, Limits, Run, Usage};
use grid_judge::toolchain::{Runner, Start};

use crate::faulty::answer;
use crate::{Desk, assert_told, judge_learner, learner, text};

/// A runner that needs no process. Its function gives the output, or `None` for a hang.
struct InProcess<F>(&'static Problem, F);

/// What comes of judging one.
struct Told {
    names: Vec<&'static str>,
    /// Of the counterexample.
    side: usize,
}

impl<F: Fn(&str) -> Option<String> + Send + Sync> Runner for InProcess<F> {
    fn run(&self, input: &str, limits: Limits, _: Start) -> Result<Run> {
        assert_eq!(
            self.0.admit(input)?.input,
            input,
            "a program gets only clean input within bounds"
        );
        let usage = Usage { cpu: 2 * limits.time, ..Usage::default() };
        let hang = Run { excess: Some(Excess::Time), usage, ..Run::default() };
        Ok(self.1(input).map_or(hang, |stdout| Run { stdout, ..Run::default() }))
    }
}

fn judge(
    problem: &'static Problem,
    max_side: usize,
    output: impl Fn(&str) -> Option<String> + Send + Sync + 'static,
) -> Told {
    let limits = Limits { time: Duration::from_secs(1), memory_bytes: 0 };
    let mut judge = Judge::new(problem, Arc::new(InProcess(problem, output)), limits, max_side);
    let plan = plan(problem, 1, max_side, &[], 100).unwrap();
    let failure = judge.examine(&plan).unwrap().failure.unwrap();
    let deadline = Instant::now() + Duration::from_secs(600);
    let experiment = Experiment::new(judge, None, &failure, deadline).unwrap();
    let mut diagnosis = Diagnosis::default();
    diagnose(&experiment, &failure, &mut diagnosis).unwrap();
    Told { names: diagnosis.findings.names(), side: failure.case().size.side() }
}

/// Judges the Rust program for `problem`, with a fault.
fn judge_faulty(problem: &str, max_side: usize, fault: &'static str) -> Told {
    let problem = Problem::named(problem).unwrap();
    judge(problem, max_side, move |input| Some(answer(problem.name, input, fault)))
}

/// The names for a program that does as a simulation.
fn names_for(
    problem: &'static Problem,
    max_side: usize,
    predict: impl Fn(&str) -> Prediction + Send + Sync + 'static,
) -> Vec<&'static str> {
    let output = move |input: &str| match predict(input) {
        Prediction::Number(number) => Some(number.to_string()),
        Prediction::Message(message) => Some(message.to_owned()),
        Prediction::Misspelt(message) => Some(message.to_lowercase()),
        Prediction::Unknown => Some("-7".to_owned()),
        Prediction::Hang => None,
    };
    judge(problem, max_side, output).names
}

fn variant(problem: &Problem, name: &str, variant: usize) -> Variant {
    (problem.mistakes.iter().find(|mistake| mistake.name == name).unwrap().variants)()[variant]
}

#[test]
fn each_mistake_in_a_real_program_is_caught_shrunk_and_named() {
    let simba = [
        "direction-order-ties",
        "column-first-ties",
        "reversed-ties",
        "nine-left-on-map",
        "manhattan-distance",
        "equal-size-blocks",
        "eats-equal-size",
        "meal-count-not-reset",
        "wrong-start-size",
        "visited-not-reset",
        "stops-at-walled-prey",
        "depth-first",
    ];
    let boss = ["late-hit-counts", "same-second-split", "players-block-paths"];
    let dam = [
        "x-y-swapped",
        "hour-off-by-one",
        "counts-all-flooded",
        "dead-ends-skipped",
        "number-for-no-dams",
        "misspelt-message",
    ];
    for (problem, mistakes, largest_side) in
        [("baby-shark", &simba[..], 4), ("boss-loot", &boss, 6), ("dam-flood", &dam, 3)]
    {
        for &mistake in mistakes {
            let Told { names, side } = judge_faulty(problem, 12, mistake);
            assert_eq!(names, [mistake]);
            assert!(side <= largest_side, "{mistake} is shown at side {side}");
        }
    }
}

#[test]
#[ignore = "it is slow, so it is left to CI"]
fn mistakes_that_need_room_are_named_and_their_look_alikes_are_not() {
    for (problem, side, fault, names) in [
        ("boss-loot", 220, "overflow-32-bit", &["overflow-32-bit"][..]),
        ("simba-solver", 25, "infinity=99", &["small-infinity"]),
        ("simba-solver", 25, "queue=99", &[]),
    ] {
        assert_eq!(judge_faulty(problem, side, fault).names, names);
    }
}

#[test]
fn three_mistakes_are_named_together() {
    let mistakes = ["direction-order-ties", "meal-count-not-reset", "nine-left-on-map"];
    assert_told(
        &judge_learner("baby-shark", &["--max-side", "12"], &mistakes.join(" ")),
        "WA",
        &mistakes,
    );
}

#[test]
fn assumptions_are_tried_last_and_come_with_the_caveat() {
    for (faults, verdict) in [
        ("letters-from-a", "RE"),
        ("unreachable-player", "RE"),
        ("dps-in-list-order unreachable-counted", "WA"),
    ] {
        let report = judge_learner("boss-loot", &["--cases", "60", "--max-side", "12"], faults);
        let symptom = (faults == "letters-from-a").then_some("out-of-bounds");
        assert_told(&report, verdict, &faults.split(' ').chain(symptom).collect::<Vec<_>>());
        assert!(
            text(&report, "message").contains("may well have accepted")
                && report["cases"].as_u64() > Some(60)
        );
    }
    for fault in ["dps-in-list-order", "unreachable-counted"] {
        assert_eq!(judge_faulty("boss-loot", 12, fault).names, [fault]);
    }
    let hidden =
        judge_learner("boss-loot", &["--max-side", "12"], "unreachable-player late-hit-counts");
    assert_told(&hidden, "WA", &["late-hit-counts"]);
}

/// The boss's mistakes that need a large map are slow to simulate, and are tried on real programs.
#[test]
fn the_first_and_last_variant_of_each_mistake_get_its_name_alone() {
    for problem in ["baby-shark", "boss", "dam"].map(|name| Problem::named(name).unwrap()) {
        for mistake in problem.mistakes {
            let variants = (mistake.variants)();
            let (side, tried) = match mistake.evidence {
                Evidence::Large(_) if problem.name == "boss-loot" => continue,
                Evidence::Large(_) => (*problem.sides.end(), &variants[..1]),
                // Its first variant always answers 0, which only an edit of a source can explain.
                Evidence::Literal { .. } => (10, &variants[1..]),
                _ => (10, &variants[..]),
            };
            for &variant in [&tried[0]].into_iter().chain(tried[1..].last()) {
                let names = names_for(problem, side, move |input| {
                    (problem.model)(input).predict(&[variant])
                });
                assert_eq!(names, [mistake.name], "{variant:?}");
            }
        }
    }
}

#[test]
fn a_nine_that_is_carried_along_is_eaten_for_ever() {
    let shark = Problem::named("baby-shark").unwrap();
    let carried = [variant(shark, "nine-left-on-map", 3)];
    let names = names_for(shark, 10, move |input| (shark.model)(input).predict(&carried));
    assert_eq!(names, ["nine-left-on-map", "endless-loop"]);
}

#[test]
fn a_program_that_only_sometimes_acts_like_a_mistake_or_never_varies_gets_no_name() {
    let (dam, shark) = (Problem::named("dam").unwrap(), Problem::named("baby-shark").unwrap());
    let swapped = [variant(dam, "x-y-swapped", 0)];
    let swapped_if_small = move |input: &str| {
        (dam.model)(input).predict(if input.starts_with(['2', '3']) { &swapped } else { &[] })
    };
    assert_eq!(names_for(dam, 9, swapped_if_small), [""; 0]);
    assert_eq!(names_for(shark, 9, |_| Prediction::Number(0)), [""; 0]);
}

#[test]
fn advice_has_no_blank_left_and_baby_sharks_has_no_lion_or_rabbit() {
    let shark = Problem::named("baby-shark").unwrap();
    for mistake in shark.mistakes {
        for lang in [grid_io::Lang::English, grid_io::Lang::Korean] {
            let advice = shark.say(&mistake.advice, lang);
            for word in ["{", "Simba", "rabbit", "심바", "토끼"] {
                assert!(!advice.contains(word), "{advice}");
            }
        }
    }
}

#[test]
fn the_first_wrong_step_is_told_and_the_page_opens_there() {
    let desk = Desk::new();
    let report = desk
        .report("baby-shark", &["--max-side", "9", "--", learner("simba"), "column-first-ties"]);
    let step = text(&report, "first_wrong_step");
    assert!(step.starts_with("meal ") && step.ends_with("as near, and higher up."), "{step}");
    assert!(
        text(&report, "advice").contains("fish") && !text(&report, "advice").contains("rabbit")
    );

    let page = desk.read(text(&report, "page"));
    // Each meal takes two steps of the player: its search, and itself.
    let meal: usize = step[5..6].parse().unwrap();
    assert!(
        page.contains(&format!(r#""openingStep":{}"#, 2 * meal)) && page.contains("Your program")
    );
    assert!(page.contains("column-first-ties") && !page.contains("Simba"));
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let desk = Desk::new();
    let report = |jobs| {
        desk.judge(
            "simba",
            &["--json", "--seed", "5", "-j", jobs, "--", learner("simba"), "reversed-ties"],
        )
    };
    let (alone, together) = (report("1"), report("8"));
    assert_eq!((alone.code, &alone.stdout), (Some(1), &together.stdout));
}
