//! Tests of the judge, mostly through its command.

mod class;
#[path = "../common/mod.rs"]
mod common;
mod faulty;
mod generate;
mod korean;
mod languages;
mod layers;
mod learner;
mod mistakes;
mod notebooks;
mod own_cases;
mod own_modules;
mod patches;
mod report;
mod roster;
mod safety;
mod slowness;
mod streams;
mod suite;
mod ties;
mod verdicts;
mod zips;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use common::*;
use faulty::learner;
use serde_json::Value;
use tempfile::TempDir;

/// Few and small cases, for tests that are about something else.
const BRIEFLY: [&str; 4] = ["--max-side", "4", "--cases", "10"];

struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// A learner's own folder, with a space and Hangul in its name. Reports are saved inside it.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_grid-judge"));
        command.args(args).current_dir(&self.0).env("LC_ALL", "C");
        command
    }

    fn run(&self, args: &[&str]) -> Ran {
        run(&mut self.command(args))
    }

    /// The tests run side by side, so each gets one job unless it asks for more.
    fn judge(&self, problem: &str, args: &[&str]) -> Ran {
        self.run(&[&[problem, "--save", "saved", "-j1"], args].concat())
    }

    /// The JSON report, whose verdict must agree with the exit code.
    #[track_caller]
    fn report(&self, problem: &str, args: &[&str]) -> Value {
        let ran = self.judge(problem, &[&["--json"], args].concat());
        let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        assert_eq!(ran.code, Some(i32::from(report["verdict"] != "AC")));
        report
    }

    /// What the terminal would have shown in the place of a JSON report.
    fn prose(&self, report: &Value) -> String {
        self.read(&text(report, "page").replace(".html", ".txt"))
    }

    /// The JSON report on one of its files, judged on [`ONE_CELL`] alone.
    #[track_caller]
    fn report_on_one_cell(&self, name: &str) -> Value {
        self.write("one.in", ONE_CELL).report("dam", &["--input=one.in", "--no-patch", name])
    }
}

fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The report on one source file, which must be left as it was.
#[track_caller]
fn judge_source(problem: &str, name: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Value {
    let desk = Desk::new();
    let report = desk.write(name, &source).report(problem, &[options, &[name]].concat());
    assert_eq!(fs::read(desk.path(name)).unwrap(), source.as_ref());
    report
}

/// The report on the Rust program for `problem`, with a fault.
#[track_caller]
fn judge_learner(problem: &str, options: &[&str], fault: &str) -> Value {
    Desk::new().report(problem, &[options, &["--", learner(problem), fault]].concat())
}

fn side_of(report: &Value) -> usize {
    let header = text(report, "input").lines().next().unwrap();
    header.split(' ').take(2).map(|number| number.parse().unwrap()).max().unwrap()
}
