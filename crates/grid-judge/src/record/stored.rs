//! Recordings that are kept in `tests/recordings`, so that tests of what they show need no compiler.
//!
//! They number the probes, so after a change to the sites they have to be made again, with Python:
//! `cargo test -p grid-judge --lib record_again -- --ignored`.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::recording::Orders;
use super::{Recorder, Recording, Site, sites};
use crate::experiment::Experiment;
use crate::judge::{Beside, Care, Judge, Trial};
use crate::problems::{Case, Problem, Stage};
use crate::process::Run;
use crate::progress::Progress;
use crate::subject::Subject;
use crate::toolchain::{Language, Source, Workshop};

const DAM: &str = include_str!("../../tests/programs/dam.py");
const SHARK: &str = include_str!("../../tests/programs/shark.py");

const CASES: usize = 8;

/// A right Python program with one fault put in.
pub(crate) struct Stored {
    name: &'static str,
    problem: &'static str,
    right: &'static str,
    old: &'static str,
    /// The faulty code.
    pub(crate) new: &'static str,
}

pub(crate) const TAKES_THE_NEWEST: Stored = Stored {
    name: "takes-the-newest",
    problem: "dam",
    right: DAM,
    old: "queue.popleft()",
    new: "queue.pop()",
};

pub(crate) const STARTS_ELSEWHERE: Stored = Stored {
    name: "starts-elsewhere",
    problem: "dam",
    right: DAM,
    old: "hour[y - 1][x - 1] = 0\nqueue = deque([(y - 1, x - 1)])",
    new: "hour[x - 1][y - 1] = 0\nqueue = deque([(x - 1, y - 1)])",
};

pub(crate) const GROWS_BY_TWO: Stored = Stored {
    name: "grows-by-two",
    problem: "baby-shark",
    right: SHARK,
    old: "size + 1",
    new: "size + 2",
};

impl Stored {
    pub(crate) fn source(&self) -> String {
        self.right.replace(self.old, self.new)
    }

    pub(crate) fn recordings(&self, sites: &[Site]) -> Vec<Recording> {
        let problem = Problem::named(self.problem).unwrap();
        let runs: Vec<Value> = serde_json::from_slice(&fs::read(self.path()).unwrap()).unwrap();
        let read = |stored: &Value| {
            let text = |key: &str| stored[key].as_str().unwrap();
            let run = Run { stdout: text("output").to_owned(), ..Run::default() };
            let trial = Trial::new(run, problem.admit(text("input")).unwrap());
            Recording::read(text("recording"), sites, trial, problem).unwrap()
        };
        runs.iter().map(read).collect()
    }

    fn path(&self) -> PathBuf {
        let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/recordings");
        folder.join(self.name).with_extension("json")
    }

    /// Keeps as many cases that it fails as cases that it passes.
    fn record(&self) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("program.py");
        fs::write(&path, self.source()).unwrap();
        let source = Source::read(&path, None).unwrap();
        let experiment = self.experiment(&source);
        let code = source.code();
        let sites = sites(&code, None);
        let recorder = Recorder::new(&code, &sites, &experiment).unwrap().unwrap();

        let judge = &experiment.judge;
        let cases = judge.fresh_cases(Stage::Ordinary).flat_map(|it| it.make(judge.problem));
        let is_telling = |case: &Case| {
            (3..=4).contains(&case.size.side()) && case.expected.parse().is_ok_and(|it: u8| it > 1)
        };
        let orders = Orders { cut_at: recorder.usual_length, switch: None };
        let (mut failures, mut passes) = (Vec::new(), Vec::new());
        for case in cases.filter(is_telling) {
            let trial = recorder.trial(&case, orders).unwrap();
            let kept = if trial.fails() { &mut failures } else { &mut passes };
            if kept.len() < CASES / 2 {
                let Run { stdout, recording, .. } = trial.run;
                kept.push(json!({ "input": case.input, "output": stdout, "recording": recording }));
            }
            if failures.len() + passes.len() == CASES {
                break;
            }
        }
        let runs = [failures, passes].concat();
        fs::write(self.path(), serde_json::to_string_pretty(&runs).unwrap()).unwrap();
    }

    fn experiment(&self, source: &Source) -> Experiment {
        let problem = Problem::named(self.problem).unwrap();
        let limits = Language::limits(Some(source.language), problem);
        let workshop = Workshop::open().unwrap();
        let built = source.build(&workshop, limits, 1).unwrap().unwrap();
        let judge = Judge {
            problem,
            runner: Arc::new(built.program),
            limits,
            seed: 1,
            max_side: 4,
            cores: 1,
            filter: None,
            care: Care::Hurried,
            progress: Progress::hidden(),
            beside: Beside::default(),
            last_call: None,
        };
        Experiment::without_cases(
            judge,
            Some(Subject::new(source.clone(), built.builder, workshop)),
        )
    }
}

#[test]
#[ignore = "it rewrites the stored recordings"]
fn record_again() {
    for stored in [TAKES_THE_NEWEST, STARTS_ELSEWHERE, GROWS_BY_TWO] {
        stored.record();
    }
}
