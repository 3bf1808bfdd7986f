//! Tests of the judge, mostly through its command.

mod causes;
mod class;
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
mod suite;
mod ties;
mod verdicts;
mod watch;
mod zips;

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

/// Right programs, which the tests spoil in one way or another.
const BOSS_PY: &str = include_str!("programs/boss.py");
const DAM_C: &str = include_str!("programs/dam.c");
const DAM_CPP: &str = include_str!("programs/dam.cpp");
const DAM_JAVA: &str = include_str!("programs/Dam.java");
const DAM_JS: &str = include_str!("programs/dam.js");
const DAM_PY: &str = include_str!("programs/dam.py");
const SHARK_PY: &str = include_str!("programs/shark.py");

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

    fn judge(&self, problem: &str, args: &[&str]) -> Ran {
        self.run(&[&[problem, "--save", "saved"], args].concat())
    }

    /// The JSON report, whose verdict must agree with the exit code.
    #[track_caller]
    fn report(&self, problem: &str, args: &[&str]) -> Value {
        let ran = self.judge(problem, &[&["--json"], args].concat());
        let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        assert_eq!(ran.code, Some(i32::from(report["verdict"] != "AC")));
        report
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

/// `source` with each pair's first text, which must be there, replaced by its second.
#[track_caller]
fn spoil(source: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(source.to_owned(), |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

#[track_caller]
fn line_of(source: &str, text: &str) -> usize {
    source.lines().position(|line| line.contains(text)).unwrap() + 1
}

/// A fresh machine has only Rust, and perhaps stubs that fail. CI has all but Kotlin.
fn is_skipped(tool: &str) -> bool {
    let version = if tool.starts_with(['j', 'k']) { "-version" } else { "--version" };
    let is_missing = !Command::new(tool).arg(version).output().is_ok_and(|it| it.status.success());
    if is_missing {
        assert!(env::var_os("CI").is_none() || tool == "kotlinc", "{tool} is not installed");
        eprintln!("skipped, because {tool} is not installed");
    }
    is_missing
}

/// MinGW has none, and there a stray index in a plain array goes unseen.
fn lacks_sanitizers() -> bool {
    if is_skipped("g++") {
        return true;
    }
    let desk = Desk::new();
    desk.write("a.cpp", "int main() {}");
    let mut compiler = Command::new("g++");
    compiler.args(["-fsanitize=bounds", "a.cpp"]).current_dir(desk.path(""));
    let is_refused = !compiler.output().unwrap().status.success();
    if is_refused {
        eprintln!("skipped, because g++ has no sanitizers");
    }
    is_refused
}

/// The binary of the Rust program in `programs/` for this problem. It shares no code with the judge.
fn learner(problem: &str) -> &'static str {
    static BINARIES: [OnceLock<String>; 3] = [const { OnceLock::new() }; 3];
    let (binary, name) = match problem {
        "boss-loot" => (&BINARIES[0], "boss"),
        "dam-flood" => (&BINARIES[1], "dam"),
        _ => (&BINARIES[2], "simba"),
    };
    binary.get_or_init(|| {
        let source = format!("{}/tests/judge/programs/{name}.rs", env!("CARGO_MANIFEST_DIR"));
        let binary =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension(EXE_EXTENSION);
        // Built aside and then moved, in case another test process is running the old one.
        let aside = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let built = aside.path().join(binary.file_name().unwrap());
        let ran =
            run(Command::new("rustc").args(["-O", "--edition=2024", &source, "-o"]).arg(&built));
        assert_eq!(ran.code, Some(0), "{}", ran.stderr);
        fs::rename(built, &binary).unwrap();
        binary.to_str().unwrap().to_owned()
    })
}

fn text<'a>(report: &'a Value, key: &str) -> &'a str {
    report[key].as_str().unwrap_or_else(|| panic!("no {key} in {report:#}"))
}

fn side_of(report: &Value) -> usize {
    let header = text(report, "input").lines().next().unwrap();
    header.split(' ').take(2).map(|number| number.parse().unwrap()).max().unwrap()
}

/// The lines that the report points at for a cause or a patch, and not only for a step that was seen.
#[track_caller]
fn assert_blames(report: &Value, expected: &[usize]) {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let seen = Vec::from_iter(list(&report["watched"]).iter().flat_map(|it| list(&it["lines"])));
    let expected = Vec::from_iter(expected.iter().map(|&it| Value::from(it)));
    let mut lines = list(&report["lines"]);
    lines.retain(|it| expected.contains(it) || !seen.contains(it));
    assert_eq!(lines, expected, "{report:#}");
}

/// Checks the verdict, and that the mistakes are these and no others, in any order.
#[track_caller]
fn assert_told(report: &Value, verdict: &str, mistakes: &[&str]) {
    let mut told: Vec<&str> =
        report["mistakes"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    let mut mistakes = mistakes.to_vec();
    told.sort_unstable();
    mistakes.sort_unstable();
    assert_eq!((text(report, "verdict"), told), (verdict, mistakes), "{report:#}");
}
