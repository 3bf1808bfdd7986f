//! A file in the place of a stream, too much output or none.

use super::*;

const SMALL: [&str; 5] = ["--max-side", "6", "--cases", "30", "--no-patch"];

/// Spoils a Dam program by one change, whose line the report must point at.
#[track_caller]
fn check(
    tool: &'static str,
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
#[ignore = "it is slow, so it is left to CI"]
fn a_program_that_reads_a_file_hears_that_the_rest_is_right() {
    let reports = [
        check(
            "gcc",
            "a.c",
            DAM_C,
            (
                "scanf(\"%d\", &t);",
                "freopen(\"in.txt\", \"r\", stdin);\nx = y = 1; scanf(\"%d\", &t);",
            ),
            "WA",
            "reads-a-file",
        ),
        check(
            "python3",
            "a.py",
            DAM_PY,
            ("t = int", "sys.stdin = open('C:/in.txt')\nt = int"),
            "RE",
            "reads-a-file",
        ),
        check(
            "javac",
            "a.java",
            DAM_JAVA,
            ("new Scanner(System.in)", "new Scanner(new java.io.FileReader(\"in.txt\"))"),
            "RE",
            "reads-a-file",
        ),
        check("node", "a.js", DAM_JS, ("'/dev/stdin'", "'./input.txt'"), "RE", "reads-a-file"),
    ];
    for report in reports.iter().flatten() {
        assert!(text(report, "message").contains("The rest is right"), "{report:#}");
    }
}

#[test]
fn a_file_that_is_read_only_off_the_judge_is_not_blamed() {
    if !is_skipped("gcc") {
        let dormant = (
            "    int x, y,",
            "#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nint x, y,",
        );
        assert_told(
            &judge_source("dam", "a.c", spoil(DAM_C, &[dormant, ("&x, &y", "&y, &x")]), &SMALL),
            "WA",
            &["x-y-swapped"],
        );
    }
}

#[test]
fn a_numbered_answer_is_named_though_the_answer_is_mostly_wrong() {
    if !is_skipped("python3") {
        let changes = [("print(dams if", "print('#1', dams if"), ("== k:", "<= k:")];
        let options = ["--no-patch", "--max-side", "6", "--cases", "30"];
        let report = judge_source("dam", "a.py", spoil(DAM_PY, &changes), &options);
        assert_eq!(report["mistake"], "extra-output", "{report:#}");
    }
}

#[test]
fn extra_output_is_traced_to_its_print_or_prompt() {
    check(
        "python3",
        "a.py",
        DAM_PY,
        ("    if hour[r][c] == k", "    print(r, c)\n    if hour[r][c] == k"),
        "WA",
        "extra-output",
    );
    check(
        "python3",
        "a.py",
        DAM_PY,
        ("k = int(input())", "k = int(input('K? '))"),
        "WA",
        "extra-output",
    );
    check(
        "g++",
        "a.cpp",
        DAM_CPP,
        ("printf(\"%d\\n\"", "printf(\"dams: %d\\n\""),
        "WA",
        "extra-output",
    );
}

#[test]
fn a_map_is_shown_only_for_a_fault_behind_the_extra_output() {
    if is_skipped("python3") {
        return;
    }
    let (desk, noisy) = (
        Desk::new(),
        spoil(
            SHARK_PY,
            &[("        eaten += 1\n", "        eaten += 1\n        print('ate', r, c)\n")],
        ),
    );
    let report = |source: &str| {
        desk.write("a.py", source).judge("baby-shark", &[&SMALL[..], &["a.py"]].concat()).stdout
    };
    let right_behind = report(&noisy);
    assert!(
        right_behind.contains("The rest is right") && !right_behind.contains("step by step"),
        "{right_behind}"
    );
    let wrong_behind = report(&spoil(&noisy, &[("<= size", "< size")]));
    assert!(
        ["extra-output", "equal-size-blocks", "The rest is not right"]
            .iter()
            .all(|it| wrong_behind.contains(it)),
        "{wrong_behind}"
    );
}

#[test]
fn the_print_of_a_wrong_answer_is_not_blamed_for_extra_output() {
    if !is_skipped("python3") {
        let changes = [("dams = 0\n", "dams = 0\nprint(x, y)\n"), ("== k:", "<= k:")];
        let source = spoil(DAM_PY, &changes);
        let report = judge_source("dam", "a.py", &source, &SMALL);
        assert_told(&report, "WA", &["extra-output", "counts-all-flooded"]);
        assert_blames(&report, &[line_of(&source, "print(x, y)")]);
    }
}

#[test]
fn an_output_with_no_answer_in_it_is_not_called_extra() {
    if !is_skipped("python3") {
        let source = spoil(DAM_PY, &[("print(dams if dams else \"OH, MY GOD\")", "print((x, y))")]);
        assert_told(&judge_source("dam", "a.py", source, &SMALL), "WA", &[]);
    }
}

#[test]
fn a_named_stream_that_is_closed_reads_a_file() {
    let source = spoil(
        DAM_CPP,
        &[
            ("<cstdio>", "<cstdio>\n#include <fstream>\n#include <iostream>"),
            ("scanf(\"%d\", &town[r][c]);", "in >> town[r][c];"),
            ("scanf(\"%d %d %d\", &x, &y, &k);", "in >> x >> y >> k; in.close();"),
            ("scanf(\"%d\", &t);", "ifstream in(\"in.txt\"); x = y = 1; in >> t;"),
        ],
    );
    if !is_skipped("g++") {
        assert_told(&judge_source("dam", "a.cpp", source, &SMALL), "WA", &["reads-a-file"]);
    }
}

#[test]
fn a_crash_behind_a_file_is_shown() {
    if !is_skipped("python3") {
        let changes = [("t = int", "sys.stdin = open('in.txt')\nt = int"), ("dams = 0", "[][t]")];
        let report = judge_source("dam", "a.py", spoil(DAM_PY, &changes), &SMALL);
        assert_told(&report, "RE", &["reads-a-file", "out-of-bounds"]);
    }
}

#[test]
fn a_draft_that_never_prints_is_told_so() {
    if !is_skipped("python3") {
        let draft = spoil(DAM_PY, &[("print(dams if", "answer = (dams if")]);
        let report = judge_source("dam", "a.py", draft, &[]);
        assert_told(&report, "WA", &["no-output"]);
        assert!(text(&report, "advice").contains("no statement that prints"), "{report:#}");
    }
}
