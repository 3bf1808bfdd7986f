//! Faults that have nothing to do with the rules are named, with their line.

mod streams;

use serde_json::{Value, json};

use crate::{
    BOSS_PY, DAM_C, DAM_CPP, DAM_JAVA, DAM_JS, DAM_PY, Desk, SHARK_PY, assert_blames, assert_told,
    is_skipped, judge_source, lacks_sanitizers, line_of, spoil, text,
};

const SMALL: [&str; 5] = ["--max-side", "6", "--cases", "30", "--no-patch"];

/// Spoils a Dam program by one change, whose line the report must point at.
#[track_caller]
fn check(
    tool: &str,
    name: &str,
    source: &str,
    change: (&str, &str),
    verdict: &str,
    mistake: &str,
) -> Option<Value> {
    let source = spoil(source, &[change]);
    let report = (!is_skipped(tool)).then(|| judge_source("dam", name, &source, &SMALL))?;
    assert_told(&report, verdict, &[mistake]);
    assert_blames(&report, &[line_of(&source, change.1.lines().next().unwrap())]);
    Some(report)
}

#[test]
fn an_index_out_of_bounds_is_found_in_each_language_with_its_array() {
    let programs = [
        ("python3", "a.py", DAM_PY, ("0 <= nr < t and", "0 <= nr <= t and")),
        ("javac", "a.java", DAM_JAVA, ("r < 0 || c < 0 || r >= t", "r < 0 || r >= t")),
    ];
    for (tool, name, right, change) in programs {
        if !is_skipped(tool) {
            let source = spoil(right, &[change]);
            let report = judge_source("dam", name, &source, &SMALL);
            assert_told(&report, "RE", &["out-of-bounds"]);
            assert_eq!(report["line"], line_of(&source, change.1));
        }
    }
    if !lacks_sanitizers() {
        // Each row runs over into the next, so nothing crashes.
        let short = spoil(DAM_CPP, &[("town[100][100]", "town[100][5]")]);
        let report = judge_source("dam", "a.cpp", &short, &["--max-side", "8", "--no-patch"]);
        assert_told(&report, "WA", &["out-of-bounds"]);
        assert_blames(
            &report,
            &[line_of(&short, "town[100][5]"), line_of(&short, "|| town[r][c]")],
        );
    }
}

#[test]
fn a_harmless_stray_read_is_not_called_the_cause() {
    if !is_skipped("g++") {
        let strays = (
            "r < 0 || c < 0 || r >= t || c >= t || town[r][c]",
            "r < 0 || (r && town[r][c]) || c < 0 || r >= t || c >= t || town[r][c]",
        );
        let source = spoil(DAM_CPP, &[strays, ("(int)ring.size()", "(int)ring.size() % 3")]);
        let report = judge_source("dam", "a.cpp", source, &SMALL);
        assert_told(&report, "WA", &[]);
    }
}

#[test]
fn counting_down_a_large_hp_is_not_called_an_endless_loop() {
    let options = ["--max-side", "6", "--tle", "0.05"];
    assert_told(&crate::judge_learner("boss-loot", &options, "counts-the-hp"), "TLE", &[]);
}

#[test]
fn other_crashes_are_told_apart() {
    check(
        "python3",
        "a.py",
        DAM_PY,
        ("x, y = map(int, input().split())", "x = y = int(input())"),
        "RE",
        "misreads-input",
    );
    if !is_skipped("python3") {
        let source = spoil(DAM_PY, &[("GOD\")", "GOD\"); sys.exit(1)")]);
        assert_told(&judge_source("dam", "a.py", source, &SMALL), "RE", &["nonzero-exit"]);
    }
}

#[test]
fn a_trap_is_named_with_its_line() {
    let chained = ("c >= t || town", "c > t || !(0 <= c < t) || town");
    check("g++", "a.cpp", DAM_CPP, chained, "WA", "chained-comparison");
    let boxed = ("if (at[2] == k)", r#"String now = "" + at[2], last = "" + k; if (now == last)"#);
    check("javac", "a.java", DAM_JAVA, boxed, "WA", "compared-by-identity");
}

#[test]
fn what_a_trap_hides_is_named_too_and_a_harmless_one_is_not() {
    if is_skipped("python3") {
        return;
    }
    let told = |table| {
        let changes = [("[[-1] * t for _ in range(t)]", table), ("x, y = map", "y, x = map")];
        judge_source("dam", "a.py", spoil(DAM_PY, &changes), &SMALL)
    };
    assert_told(&told("[[-1] * t] * t"), "WA", &["rows-shared", "x-y-swapped"]);
    assert_told(&told("[row[:] for row in [[-1] * t] * t]"), "WA", &["x-y-swapped"]);
}

#[test]
fn a_crash_or_a_silence_on_other_cases_does_not_hide_a_mistake() {
    if is_skipped("python3") {
        return;
    }
    // The counterexample gets a wrong number, so the symptom must come from another case.
    for (ending, symptom) in
        [("if dams: print(dams)", "no-output"), ("print(dams or {}[k])", "missing-value")]
    {
        let changes = [("print(dams if dams else \"OH, MY GOD\")", ending), ("== k:", "== k - 1:")];
        let report = judge_source("dam", "a.py", spoil(DAM_PY, &changes), &SMALL);
        assert_told(&report, "WA", &[symptom, "hour-off-by-one"]);
        assert!(text(&report, "actual").parse::<u32>().is_ok(), "{report:#}");
    }
}

#[test]
fn an_odd_order_of_ties_is_named_from_the_step_that_was_seen() {
    if !is_skipped("python3") {
        let changes = [
            ("(0, i, j)", "(0, 0, i, j)"),
            ("clock, r, c =", "clock, _, r, c ="),
            ("(clock + 1, nr, nc)", "(clock + 1, nr * nc % 3, nr, nc)"),
        ];
        let report = judge_source("baby-shark", "a.py", spoil(SHARK_PY, &changes), &SMALL);
        assert_told(&report, "WA", &["wrong-tie-break"]);
        assert_eq!(report["watched"][0]["kind"], "choice");
        assert_eq!(report["first_wrong_step"], report["watched"][0]["text"]);
    }
}

#[test]
fn a_division_that_rounds_down_is_not_taken_for_the_two_mistakes_that_answer_alike() {
    if !is_skipped("python3") {
        let source = spoil(BOSS_PY, &[("(hp + total - 1) // total", "hp // total")]);
        let report = judge_source("boss", "a.py", &source, &["--max-side", "9", "--no-patch"]);
        assert_told(&report, "WA", &["rounded-down"]);
        assert_blames(&report, &[line_of(&source, "hp // total")]);
    }
}

#[test]
fn an_array_that_is_one_short_keeps_its_verdict_and_gets_a_warning() {
    if !lacks_sanitizers() {
        let source = spoil(
            DAM_CPP,
            &[
                ("town[100][100];", "town[100][100], spare[5];"),
                ("town[r][c] = 1;", "town[r][c] = 1, x = spare[r];"),
            ],
        );
        let report = judge_source("dam", "a.cpp", &source, &SMALL);
        assert_told(&report, "AC", &[]);
        assert_eq!(report["lines"], json!([line_of(&source, "spare[r]")]));
    }
}

#[test]
fn a_shebang_and_lines_that_end_in_cr_keep_the_lines_numbers() {
    let python = spoil(DAM_PY, &[("[[-1] * t for _ in range(t)]", "[[-1] * t] * t")]);
    let node = spoil(DAM_JS, &[("'/dev/stdin'", "'in.txt'")]);
    for (tool, name, source, fault) in
        [("python3", "a.py", python, "* t] * t"), ("node", "a.js", node, "in.txt")]
    {
        if !is_skipped(tool) {
            let source = format!("#!/usr/bin/env {tool}\n{source}");
            let report = judge_source("dam", name, source.replace('\n', "\r"), &SMALL);
            assert_eq!(report["line"], line_of(&source, fault), "{report:#}");
        }
    }
}
