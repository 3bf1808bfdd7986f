//! A program that runs out of time costs one run to the limit. These tests count runs, not seconds.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use grid_judge::judge::{Judge, plan};
use grid_judge::problems::Problem;
use grid_judge::process::{Excess, Limits, MIB, Run, Usage};
use grid_judge::toolchain::{Runner, Start};

use crate::{BRIEFLY, DAM_PY, assert_told, is_skipped, judge_source, spoil};

const LIMIT: Duration = Duration::from_secs(5);

/// A right program that only says how long it takes.
struct Pretender {
    /// From the map's side, and the count of its long runs so far.
    time: fn(usize, usize) -> Duration,
    long_runs: AtomicUsize,
}

impl Runner for Pretender {
    fn run(&self, input: &str, limits: Limits, _: Start) -> Result<Run> {
        let case = Problem::named("dam")?.admit(input)?;
        let needed = (self.time)(case.size.side(), self.long_runs.load(Relaxed));
        let cpu = needed.min(limits.time + Duration::from_millis(1));
        self.long_runs.fetch_add(usize::from(cpu > LIMIT / 2), Relaxed);
        Ok(Run {
            excess: (cpu > limits.time).then_some(Excess::Time),
            stdout: case.expected,
            usage: Usage { cpu, wall: cpu, peak_bytes: 0 },
            ..Run::default()
        })
    }
}

#[track_caller]
fn check(time: fn(usize, usize) -> Duration, fails: bool, long_runs: usize) {
    let problem = Problem::named("dam").unwrap();
    let pretender = Arc::new(Pretender { time, long_runs: AtomicUsize::new(0) });
    let limits = Limits { time: LIMIT, memory_bytes: MIB };
    let mut judge = Judge::new(problem, pretender.clone(), limits, 20);
    let judgement = judge.examine(&plan(problem, 1, 20, &[], 20).unwrap()).unwrap();
    assert_eq!(judgement.failure.is_some(), fails);
    assert_eq!(pretender.long_runs.load(Relaxed), long_runs);
}

fn if_large(side: usize, time: Duration) -> Duration {
    if side == 20 { time } else { Duration::ZERO }
}

#[test]
fn one_long_run_is_enough_for_a_program_that_is_far_too_slow() {
    check(|side, _| if_large(side, 2 * LIMIT), true, 1);
}

#[test]
fn a_time_just_over_the_limit_must_happen_twice() {
    check(|side, _| if_large(side, LIMIT * 11 / 10), true, 2);
    check(
        |side, runs| if_large(side, if runs == 0 { LIMIT * 11 / 10 } else { LIMIT / 3 }),
        false,
        1,
    );
}

#[test]
fn an_endless_loop_is_shrunk_before_its_one_long_run() {
    fn hangs_on_side_3(side: usize, _: usize) -> Duration {
        if side == 3 { Duration::MAX } else { Duration::ZERO }
    }
    check(hangs_on_side_3, true, 1);
}

/// It is slow enough to be taken for endless at first.
#[test]
fn a_diagnosis_that_was_begun_too_soon_leaves_no_trace() {
    if !is_skipped("python3") {
        let dawdles = "import time\nend = time.process_time() + (0.6 if t == 1 else 0)\n\
                       while time.process_time() < end: pass\nhour = ";
        let source = spoil(DAM_PY, &[("hour = ", dawdles)]);
        let report = judge_source("dam", "a.py", source, &["--max-side=2", "--cases=0"]);
        assert_told(&report, "AC", &[]);
        assert!(report["advice"].is_null(), "{report:#}");
    }
}

#[test]
fn a_diagnosis_beside_the_run_reaches_the_report() {
    if !is_skipped("python3") {
        let source = spoil(DAM_PY, &[("dams = 0", "dams = 0\nwhile t == 2: dams = 0")]);
        let options = [&BRIEFLY[..], &["--tle=0.5", "--no-patch"]].concat();
        assert_told(&judge_source("dam", "a.py", source, &options), "TLE", &["endless-loop"]);
    }
}

#[test]
fn counting_down_a_large_hp_is_not_called_an_endless_loop() {
    let options = ["--max-side", "6", "--tle", "0.05"];
    assert_told(&crate::judge_learner("boss-loot", &options, "counts-the-hp"), "TLE", &[]);
}
