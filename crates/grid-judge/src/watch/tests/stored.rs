//! Recordings that are kept in `tests/recordings`, so that tests of what they show need no compiler.
//!
//! They number the probes, so after a change to the sites they have to be made again, with Python,
//! g++ and a JDK: `cargo test -p grid-judge --lib record_again -- --ignored`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::common::spoil;
use crate::experiment::Experiment;
use crate::judge::{Judge, Trial, plan};
use crate::problems::Problem;
use crate::process::{Crash, Excess, Run};
use crate::record::{self, Recorder, Recording, Site};
use crate::source::Code;
use crate::subject::Subject;
use crate::toolchain::{Language, Program, Source, Workshop};
use crate::watch::Watch;

/// The files in each zip.
const RUNS: &str = "runs.json";
const SITES: &str = "sites.txt";

/// A wrong program whose runs are stored.
pub(super) struct Stored {
    /// The name of its zip, but with the extension of its language.
    pub(super) name: &'static str,
    pub(super) problem: &'static str,
    /// The source, from the crate's folder.
    pub(super) path: &'static str,
    /// Each first text in it is replaced by the second.
    pub(super) changes: &'static [(&'static str, &'static str)],
    /// A long run makes a large recording.
    pub(super) max_side: usize,
}

impl Stored {
    pub(super) fn source(&self) -> String {
        let source = fs::read_to_string(in_the_crate(self.path)).unwrap();
        spoil(&source, self.changes)
    }

    /// Hands `check` what the stored runs show, and the counterexample.
    pub(super) fn watch(&self, check: impl FnOnce(&Watch, &Trial)) {
        let mut zip = ZipArchive::new(File::open(self.zip()).unwrap()).unwrap();
        let mut text_of = |name| io::read_to_string(zip.by_name(name).unwrap()).unwrap();
        let runs: Vec<Value> = serde_json::from_str(&text_of(RUNS)).unwrap();
        let source = self.source();
        let code = Code::new(&source, self.language().syntax);
        let sites = record::sites(&code, None);
        assert!(text_of(SITES) == list(&sites), "the sites have changed: see {}", file!());

        let judge = self.judge(Program::default());
        let read = |run: &Value| {
            let text = run["recording"].as_str().unwrap();
            Recording::read(text, &sites, self.trial(run), judge.problem).unwrap()
        };
        let recordings = runs.iter().map(read).collect();
        let recorder = Recorder::without_a_copy(&sites, judge);
        check(&Watch::of(&code, recorder, recordings), &self.trial(&runs[0]));
    }

    /// Judges the program, and stores the runs that are watched.
    pub(super) fn record(&self) {
        let (experiment, counterexample) = self.experiment();
        let source = self.source();
        let code = Code::new(&source, self.language().syntax);
        let sites = record::sites(&code, None);
        let watch = Watch::begin(&code, &sites, &experiment, &counterexample).unwrap().unwrap();

        let in_json = |Recording { trial, .. }: &Recording| {
            json!({
                "input": trial.case.input,
                "output": trial.run.stdout,
                "crashes": trial.run.crash.is_some(),
                "hangs": trial.overran(),
                "recording": watch.recorder.text_of(trial).unwrap(),
            })
        };
        let runs: Vec<Value> = watch.roles.runs.recordings.iter().map(in_json).collect();
        assert_eq!(runs[0]["input"], counterexample.case.input);
        let mut zip = ZipWriter::new(File::create(self.zip()).unwrap());
        for (name, text) in [(SITES, list(&sites)), (RUNS, Value::from(runs).to_string())] {
            zip.start_file(name, SimpleFileOptions::default().compression_level(Some(9))).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    }

    fn experiment(&self) -> (Experiment, Trial) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(self.name);
        fs::write(&path, self.source()).unwrap();
        let source = Source::read(&path, None).unwrap();
        let workshop = Workshop::open().unwrap();
        let limits = Language::limits(Some(self.language()), self.problem());
        let built = source.build(&workshop, limits, 1).unwrap().unwrap();

        let mut judge = self.judge(built.program);
        let plan = plan(judge.problem, judge.seed, self.max_side, &[], 60).unwrap();
        let failure = judge.examine(&plan).unwrap().failure.unwrap();
        let subject = Subject::new(source, built.builder, workshop);
        let deadline = Instant::now() + Duration::from_secs(600);
        (Experiment::new(judge, Some(subject), &failure, deadline).unwrap(), failure.trial)
    }

    fn trial(&self, stored: &Value) -> Trial {
        let run = Run {
            stdout: stored["output"].as_str().unwrap().to_owned(),
            crash: (stored["crashes"] == true).then_some(Crash::Code(1)),
            excess: (stored["hangs"] == true).then_some(Excess::Time),
            ..Run::default()
        };
        Trial::new(run, self.problem().admit(stored["input"].as_str().unwrap()).unwrap())
    }

    fn judge(&self, program: Program) -> Judge {
        let limits = Language::limits(Some(self.language()), self.problem());
        Judge::new(self.problem(), Arc::new(program), limits, self.max_side)
    }

    fn problem(&self) -> &'static Problem {
        Problem::named(self.problem).unwrap()
    }

    fn language(&self) -> &'static Language {
        Language::of_file(Path::new(self.name)).unwrap()
    }

    fn zip(&self) -> PathBuf {
        in_the_crate("tests/recordings").join(self.name).with_extension("zip")
    }
}

fn in_the_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The line of each site, and how many probes it has.
fn list(sites: &[Site]) -> String {
    sites.iter().map(|site| format!("{} {}\n", site.node.line(), site.parts.len())).collect()
}
