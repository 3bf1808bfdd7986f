//! The diagnosis of real programs, without the search for an edit. That search takes most of the
//! time, and its line would hide a wrong one from the other evidence.

mod causes;
mod doubts;
mod lines;
mod verdicts;

use std::{env, fs};

use grid_io::Lang;
use serde_json::Value;

use super::*;
use crate::common::*;
use crate::judge::one_input;
use crate::problems::Problem;
use crate::progress::Progress;
use crate::report::{Prose, json};

/// Diagnoses programs for one problem. They share a workshop, and so Java's compiler.
struct Clinic {
    settings: Settings,
    workshop: Arc<Workshop>,
}

/// A source and its JSON report.
struct Diagnosed {
    source: String,
    report: Value,
}

impl Clinic {
    /// With few and small cases.
    fn new(problem: &str) -> Self {
        let settings = Settings {
            problem: Problem::named(problem).unwrap(),
            seed: 1,
            cases: 60,
            max_side: 7,
            jobs: 1,
            time: None,
            memory_mib: None,
            interpreter: None,
            command: Vec::new(),
            given: Vec::new(),
            input: None,
            last_counterexample: None,
            searches_for_a_patch: false,
            gives_only_a_hint: false,
            progress: Progress::hidden(),
        };
        Self { settings, workshop: Workshop::open().unwrap() }
    }

    fn up_to_side(mut self, side: usize) -> Self {
        self.settings.max_side = side;
        self
    }

    /// It judges on this one input, which is never shrunk.
    fn only_on(mut self, input: &str) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        let entry = one_input(self.settings.problem, file.path(), Lang::default()).unwrap();
        self.settings.input = Some(entry.case(self.settings.problem).unwrap());
        self.settings.given = vec![entry];
        self
    }

    /// For programs that run out of time.
    fn within_millis(mut self, millis: u64) -> Self {
        self.settings.time = Some(Duration::from_millis(millis));
        self
    }

    /// Gives `None` without the tool that a file of this name needs.
    fn diagnose(&self, name: &str, source: impl Into<String>) -> Option<Diagnosed> {
        let source = source.into();
        let ((judge, subject, plan), mut report) = self.judge(name, &source)?;
        let failure = report.judgement.failure.clone().expect("it fails");
        find_causes(judge, subject, &failure, &plan, &mut report).unwrap();
        Some(Diagnosed { source, report: in_json(&report) })
    }

    /// The same up to the verdict.
    fn judge(&self, name: &str, source: &str) -> Option<(Ready, Report)> {
        if is_skipped(tool_for(name)) {
            return None;
        }
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        fs::write(&file, source).unwrap();
        Some(self.judge_file(Some(&file)))
    }

    /// Without a file, it judges the command of its settings.
    fn judge_file(&self, file: Option<&Path>) -> (Ready, Report) {
        let mut report = self.settings.blank_report(file).unwrap();
        let ready = build(&self.settings, &self.workshop, &mut report).unwrap();
        let (mut judge, subject, plan) = ready.expect("it compiles");
        report.judgement = judge.examine(&plan).unwrap();
        ((judge, subject, plan), report)
    }
}

impl Diagnosed {
    /// The kind of each wrong step.
    fn kinds(&self) -> Vec<&str> {
        let steps = self.report["watched"].as_array().into_iter().flatten();
        steps.map(|step| text(step, "kind")).collect()
    }

    /// Checks that the first step has this kind and these words, and marks the line with `code`.
    #[track_caller]
    fn assert_seen(&self, kind: &str, words: &str, code: &str) {
        let (report, step) = (&self.report, &self.report["watched"][0]);
        assert_eq!(self.kinds().first(), Some(&kind), "{report:#}");
        assert!(text(step, "text").contains(words), "{report:#}");
        assert!(step["lines"].as_array().unwrap().len() <= 3, "{report:#}");
        assert_eq!(step["line"], report["line"], "{report:#}");
        self.assert_marks(code);
    }

    #[track_caller]
    fn assert_marks(&self, code: &str) {
        assert_eq!(self.report["line"], line_of(&self.source, code), "{:#}", self.report);
    }

    #[track_caller]
    fn assert_told(&self, verdict: &str, mistakes: &[&str]) {
        assert_told(&self.report, verdict, mistakes);
    }

    #[track_caller]
    fn assert_blames(&self, codes: &[&str]) {
        let lines = Vec::from_iter(codes.iter().map(|code| line_of(&self.source, code)));
        assert_blames(&self.report, &lines);
    }
}

fn dam(name: &str, source: impl Into<String>) -> Option<Diagnosed> {
    Clinic::new("dam").diagnose(name, source)
}

fn boss(name: &str, source: impl Into<String>) -> Option<Diagnosed> {
    Clinic::new("boss").diagnose(name, source)
}

fn shark(name: &str, source: impl Into<String>) -> Option<Diagnosed> {
    Clinic::new("baby-shark").diagnose(name, source)
}

/// A base of the sweep, as the judge gets it.
fn unlogged(base: &str) -> String {
    let is_a_log = |line: &&str| line.ends_with("# log") || line.ends_with("// log");
    Vec::from_iter(base.lines().filter(|line| !is_a_log(line))).join("\n")
}

fn tool_for(file: &str) -> &'static str {
    match file.rsplit('.').next() {
        Some("c") => "gcc",
        Some("cpp") => "g++",
        Some("java") => "javac",
        Some("js") => "node",
        _ => "python3",
    }
}

fn in_json(report: &Report) -> Value {
    json(Prose { report, lang: Lang::default(), shows_fixes: false }, None)
}

/// What is said of a wrong program whose diagnosis has that long.
fn message_after(time: Duration) -> String {
    let mut clinic = Clinic::new("dam").up_to_side(1);
    clinic.settings.command = vec![env::current_exe().unwrap().into(), "--list".into()];
    let ((judge, subject, plan), mut report) = clinic.judge_file(None);
    let failure = report.judgement.failure.clone().unwrap();
    let experiment = Experiment::new(judge, subject, &failure, Instant::now() + time).unwrap();
    diagnose(experiment, &plan, &mut report).unwrap();
    in_json(&report)["message"].to_string()
}

#[test]
fn only_a_diagnosis_that_ran_out_of_time_is_called_cut_short() {
    assert!(message_after(Duration::ZERO).contains("cut short"));
    assert!(!message_after(Duration::from_secs(3600)).contains("cut short"));
}
