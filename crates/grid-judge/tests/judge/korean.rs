//! A Korean example of each kind of output. The answers in them are the solvers'.

#![cfg(unix)]

use insta::assert_snapshot;

use crate::{Desk, Ran, SHARK_PY, class, is_skipped, run, spoil};

const SIMBA: &str = include_str!("../programs/simba.rs");

/// The locale chooses the language here, and `--lang` elsewhere.
fn in_korean(desk: &Desk, args: &[&str]) -> String {
    let Ran { stdout, stderr, .. } = run(desk.command(args).env("LC_ALL", "ko_KR.UTF-8"));
    // Times differ from run to run.
    let words = stdout.split_inclusive(' ').map(|word| match word.split_once('초') {
        Some((time, rest)) if time.contains('.') => format!("…초{rest}"),
        _ => word.to_owned(),
    });
    stderr + &words.collect::<String>()
}

fn judge(problem: &str, source: &str, options: &[&str]) -> String {
    let desk = Desk::new();
    in_korean(
        desk.write("main.rs", source),
        &[&[problem, "--save", "saved", "--max-side", "8"], options, &["main.rs"]].concat(),
    )
}

#[test]
fn reports() {
    assert_snapshot!("accepted", judge("baby-shark", SIMBA, &["--cases", "20"]));
    let noisy = spoil(
        SIMBA,
        &[("    clock.to_string()", "    println!(\"size {size}\");\n    clock.to_string()")],
    );
    assert_snapshot!("patch", judge("baby-shark", &noisy, &["--cases", "20"]));
    let endless =
        ["boss", "--save", "saved", "--tle", "0.05", "--", "sh", "-c", "while :; do :; done"];
    let report = in_korean(&Desk::new(), &endless);
    // A command's folder is named by where it runs, which differs each time.
    let (before_the_paths, _) = report.split_once("반례 파일: saved/boss-loot-").unwrap();
    assert_snapshot!("time_limit", before_the_paths);
}

#[test]
fn a_wrong_step_and_its_line() {
    if !is_skipped("python3") {
        let desk = Desk::new();
        desk.write("a.py", spoil(SHARK_PY, &[("<= size and", "< size and")]));
        let args = ["baby-shark", "--save", "saved", "--max-side", "8", "--no-patch", "a.py"];
        assert_snapshot!("wrong_answer", in_korean(&desk, &args));
    }
}

#[test]
fn a_class() {
    let args = ["dam", "--save", "saved", "--max-side", "5", "--cases", "20", "-j", "1", "class"];
    assert_snapshot!("class", in_korean(&class::classroom(), &args));
}

#[test]
fn a_statement() {
    assert_snapshot!("statement", in_korean(&Desk::new(), &["statement", "16236"]));
}

#[test]
fn help_errors_and_notes() {
    let desk = Desk::new();
    desk.write("own/a.in", "2\n0 0\n0\n");
    let commands = [
        &["--help"][..],
        &["tetris", "a.py"],
        &["dam", "--dir", "own", "a.py"],
        &["gen", "dam", "--suite", "--out", "cases"],
    ];
    assert_snapshot!("command_line", commands.map(|args| in_korean(&desk, args)).join("\n"));
    assert_eq!(desk.run(&["--lang=ko", "tetris"]).stderr, in_korean(&desk, &["tetris"]));
    assert!(in_korean(&desk, &["--lang", "en", "tetris"]).starts_with("error: "));
}
