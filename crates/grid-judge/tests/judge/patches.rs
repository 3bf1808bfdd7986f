//! A patch fixes the source, and the `patch` command can apply it.

use std::process::Command;

use serde_json::Value;

use crate::{
    BOSS_PY, DAM_C, DAM_CPP, DAM_JAVA, DAM_JS, DAM_PY, Desk, SHARK_PY, assert_blames, assert_told,
    is_skipped, judge_source, line_of, run, spoil, text,
};

/// Spoils a right program, and checks that the patch makes it `right` again.
#[track_caller]
fn check(
    problem: &str,
    tool: &'static str,
    name: &str,
    right: &str,
    changes: &[(&str, &str)],
) -> Option<Value> {
    if is_skipped(tool) || is_skipped("patch") {
        return None;
    }
    let (desk, wrong) = (Desk::new(), spoil(right, changes));
    let report =
        desk.write(name, &wrong).report(problem, &["--max-side", "12", "--cases", "50", name]);
    assert_eq!(desk.read(name), wrong);

    desk.write("fix.diff", text(&report, "patch"));
    let ran = run(Command::new("patch")
        .args(["--binary", "-p0", "-i", "fix.diff"])
        .current_dir(desk.path("")));
    assert_eq!(desk.read(name), right, "{}", ran.stdout);
    Some(report)
}

/// Checks that there is a patch, and that it changes a line with each of these texts.
#[track_caller]
fn assert_takes_out(report: &Value, texts: &[&str]) {
    let removed = Vec::from_iter(text(report, "patch").lines().filter(|it| it.starts_with('-')));
    for text in texts {
        assert!(removed.iter().any(|line| line.contains(text)), "{text} in {report:#}");
    }
}

#[test]
#[ignore = "it is slow, so it is left to CI"]
fn a_wrong_step_and_its_one_small_edit_are_found_in_each_language() {
    let windows = format!("\u{feff}{}", DAM_PY.replace('\n', "\r\n"));
    for (tool, name, right, change, words) in [
        ("python3", "내 댐.py", &*windows, ("popleft()", "pop()"), "The shortest way takes"),
        ("javac", "a.java", DAM_JAVA, ("c < 0 ||", "c <= 0 ||"), "never enters"),
        ("node", "a.js", DAM_JS, ("nc < 0 ||", "nc <= 0 ||"), "never enters"),
        ("gcc", "a.c", DAM_C, ("nr > t", "nr >= t"), "never enters"),
    ] {
        if let Some(report) = check("dam", tool, name, right, &[change]) {
            let step = &report["watched"][0];
            assert!(text(step, "text").contains(words), "{report:#}");
            assert!(!text(step, "why").contains("a small change"), "{report:#}");
        }
    }
}

#[test]
fn a_jump_that_the_marked_test_leads_to_is_edited_before_anything_is_moved() {
    let arrives = "dps[field[nr][nc]]))\n";
    let indent = " ".repeat(16);
    let marks = format!("{arrives}{indent}field[nr][nc] = 'X'\n{indent}count -= 1\n");
    let stops = ("count -= 1\n", &*format!("count -= 1\n{indent}continue\n"));
    check("boss", "python3", "a.py", &spoil(BOSS_PY, &[(arrives, &marks)]), &[stops]);
}

#[test]
fn a_patch_applies_to_lines_that_end_in_cr() {
    if !is_skipped("python3") && !is_skipped("patch") {
        let desk = Desk::new();
        desk.write("a.py", spoil(DAM_PY, &[("popleft()", "pop()"), ("\n", "\r")]));
        let report = desk.report("dam", &["--max-side", "6", "--cases", "50", "a.py"]);
        desk.write("fix.diff", text(&report, "patch"));
        let mut patch = Command::new("patch");
        run(patch.args(["--binary", "-p0", "-i", "fix.diff"]).current_dir(desk.path("")));
        assert_eq!(desk.read("a.py"), DAM_PY);
    }
}

#[test]
fn three_faults_get_three_edits_and_their_lines() {
    let changes = [
        ("sea[nr][nc] <= size", "sea[nr][nc] < size"),
        ("0 <= nc", "0 < nc"),
        ("            sea[i][j] = 0\n", ""),
    ];
    let [clears, starts] = ["sea[i][j] = 0", "heap = [(0, i, j)]"];
    let right = spoil(SHARK_PY, &[(clears, "@"), (starts, clears), ("@", starts)]);
    if let Some(report) = check("baby-shark", "python3", "a.py", &right, &changes) {
        assert_told(&report, "WA", &["equal-size-blocks", "edge-skipped", "nine-left-on-map"]);
        assert_blames(&report, &[line_of(&right, starts), line_of(&right, "0 <= nc") - 1]);
    }
}

#[test]
fn a_program_that_never_eats_is_named_only_by_its_cure() {
    if let Some(report) =
        check("baby-shark", "python3", "a.py", SHARK_PY, &[("size = 2", "size = 1")])
    {
        assert_told(&report, "WA", &["wrong-start-size"]);
    }
}

#[test]
fn a_line_that_reads_a_file_or_prints_a_trace_is_taken_out() {
    let changes = [
        ("t = int", "sys.stdin = open('in.txt')\nt = int"),
        ("dams = 0\n", "dams = 0\nprint(town)\n"),
    ];
    if let Some(report) = check("dam", "python3", "a.py", DAM_PY, &changes) {
        assert_told(&report, "RE", &["reads-a-file", "extra-output"]);
    }
}

/// The second fault needs a large map, so only the proof refutes a fix for the first alone.
#[test]
fn an_edit_that_passes_only_the_small_cases_is_no_patch() {
    if !is_skipped("python3") {
        let changes = [("== k:", "<= k:"), ("dams = 0\n", "dams = 0\ndams += t // 25\n")];
        let report = judge_source("dam", "a.py", spoil(DAM_PY, &changes), &["--max-side", "25"]);
        assert_takes_out(&report, &["<= k:", "dams += t // 25"]);
    }
}

#[test]
fn a_small_infinity_is_made_large() {
    let right = spoil(SHARK_PY, &[("while heap:", "while heap and heap[0][0] < 1000000000:")]);
    check("baby-shark", "python3", "a.py", &right, &[("1000000000", "10")]);
}

#[test]
fn a_patch_must_pass_the_users_own_cases() {
    if !is_skipped("python3") {
        let changes = [("== k:", "<= k:"), ("dams = 0\n", "dams = 0\ndams += k == 7777\n")];
        let desk = Desk::new();
        desk.write("a.py", spoil(DAM_PY, &changes)).write("own/a.in", "2\n0 0\n0 0\n1 1\n1\n");
        desk.write("own/b.in", "1\n0\n1 1\n7777\n");
        let report = desk.report("dam", &["--max-side", "4", "--dir", "own", "a.py"]);
        assert_takes_out(&report, &["<= k:", "dams += k == 7777"]);
    }
}

/// Deleting the first statement of the `if` leaves an `else` that derails the compiler.
#[test]
#[ignore = "it is slow, so it is left to CI"]
fn a_copy_that_does_not_compile_does_not_take_the_others_with_it() {
    let right = include_str!("../../corpus/programs/baby-shark/talks-on-stderr.cpp");
    let right = spoil(
        right,
        &[
            ("<= best", "< best"),
            ("<bits/stdc++.h>", "<cstdio>\n#include <cstring>\n#include <queue>"),
        ],
    );
    check("baby-shark", "g++", "a.cpp", &right, &[("< best", "<= best")]);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_during_the_search_keeps_the_report() {
    use std::os::unix::fs::PermissionsExt;
    use std::{env, fs};

    // This compiler interrupts the judge when it is asked to build an edit of the one `5`.
    let rustc = which::which("rustc").unwrap();
    let compiler = format!(
        "#!/bin/sh\ngrep -qs 'n - [46]' *.rs *.source && kill -INT $PPID\nexec '{}' \"$@\"\n",
        rustc.display()
    );
    let desk = Desk::new();
    desk.write("bin/rustc", compiler);
    desk.write("a.rs", "fn main() { let n = 3; println!(\"{}\", n - 5); }");
    fs::set_permissions(desk.path("bin/rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path("bin").display(), env::var("PATH").unwrap());

    let ran = crate::run(desk.command(&["dam", "--save", "saved", "a.rs"]).env("PATH", path));
    assert_eq!(ran.code, Some(130), "{}", ran.stdout);
    assert!(ran.stdout.starts_with("WA: ") && ran.stdout.contains("report.html"), "{}", ran.stdout);
}

#[test]
#[cfg(unix)]
fn the_run_in_the_top_readme_is_real() {
    let readme = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../README.md"));
    let Some(readme) = readme.ok().filter(|_| !is_skipped("python3")) else { return };
    let (_, rest) = readme.split_once("$ grid-judge ").unwrap();
    let (args, shown) = rest[..rest.find("```").unwrap()].split_once('\n').unwrap();
    let desk = Desk::new();
    desk.write("shark.py", include_str!("../../examples/shark.py"));
    let (problem, source) = args.split_once(' ').unwrap();
    let report = desk.judge(problem, &[source]).stdout;
    for part in shown.split("…\n") {
        assert!(report.contains(part), "{part}\nis not in\n{report}");
    }
}

#[test]
fn a_crash_that_goes_with_the_same_edit_is_named_but_is_no_second_mistake() {
    if !is_skipped("python3") {
        let wrong_side = ("nr < rows", "nr < cols");
        let desk = Desk::new();
        desk.write("a.py", spoil(BOSS_PY, &[wrong_side]));
        let args = ["--no-patch", "--max-side", "9", "a.py"];
        let report = desk.report("boss", &args);
        let prose = desk.prose(&report);
        assert_eq!(prose.matches("Mistake").count(), 1, "{prose}");
        assert_eq!(report["mistake"], "out-of-bounds");
    }
}

#[test]
fn a_cpp_program_is_mended_outside_its_functions_too() {
    let macros = "#define OUT(i) ((i) < 0)\nint t, k,";
    let right = spoil(DAM_CPP, &[("r < 0 || c < 0", "OUT(r) || OUT(c)"), ("int t, k,", macros)]);
    if let Some(report) = check("dam", "g++", "a.cpp", &right, &[("(i) < 0", "(i) <= 0")]) {
        assert!(text(&report["watched"][0], "text").contains("never enters"), "{report:#}");
    }
}

/// To mark the lake in the town, and not in the table of hours, would pass too.
#[test]
fn an_hour_that_is_off_by_one_is_mended_where_it_is_compared() {
    if !is_skipped("gcc") {
        let source = spoil(DAM_C, &[("== k + 1", "== k")]);
        let report = judge_source("dam", "a.c", &source, &["--max-side=5", "--no-patch"]);
        assert_eq!(report["line"], line_of(&source, "== k"), "{report:#}");
    }
}
