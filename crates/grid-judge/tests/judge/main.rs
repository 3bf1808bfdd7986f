//! Tests of `check-samples`, `judge`, `gen` and `bench`.

mod generate;
mod languages;
mod mistakes;
mod verdicts;

use std::env::consts::EXE_EXTENSION;
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;

struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn xtask_command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grid-judge"));
    command
        .args(["--checkout", env!("CARGO_MANIFEST_DIR").trim_end_matches("crates/grid-judge")])
        .args(args);
    command
}

fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

fn xtask(args: &[&str]) -> Ran {
    run(&mut xtask_command(args))
}

/// The judge's JSON report, whose verdict must agree with the exit code.
fn judge(problem: &str, args: &[&str]) -> Value {
    let ran = xtask(&[&[problem, "--json"], args].concat());
    let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    assert_eq!(ran.code, Some(i32::from(report["verdict"] != "AC")));
    report
}

/// The binary of the program in `programs/` for this problem. It shares no code with `xtask`.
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
        std::fs::rename(built, &binary).unwrap();
        binary.to_str().unwrap().to_owned()
    })
}

fn side_of(report: &Value) -> usize {
    let header = report["input"].as_str().unwrap().lines().next().unwrap();
    header.split(' ').take(2).map(|number| number.parse().unwrap()).max().unwrap()
}
