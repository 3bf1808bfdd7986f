//! Faults that have nothing to do with the rules are named, with their line.

use serde_json::{Value, json};

use crate::{
    DAM_C, DAM_CPP, DAM_JAVA, DAM_JS, DAM_PY, Desk, SHARK_PY, assert_told, is_skipped,
    judge_source, line_of, spoil, text,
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
    assert_eq!(
        report["lines"],
        json!([line_of(&source, change.1.lines().next().unwrap())]),
        "{report:#}"
    );
    Some(report)
}

#[test]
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
    assert!(
        reports
            .iter()
            .flatten()
            .filter(|it| !text(it, "source").ends_with("java"))
            .all(|it| text(it, "message").contains("The rest is right"))
    );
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
        right_behind.contains("The rest is right") && !right_behind.contains("Counterexample"),
        "{right_behind}"
    );
    let wrong_behind = report(&spoil(&noisy, &[("<= size", "< size")]));
    assert!(
        ["extra-output", "equal-size-blocks", "Counterexample"]
            .iter()
            .all(|it| wrong_behind.contains(it)),
        "{wrong_behind}"
    );
}

#[test]
fn an_index_out_of_bounds_is_found_in_each_language() {
    check(
        "python3",
        "a.py",
        DAM_PY,
        ("0 <= nr < t and", "0 <= nr <= t and"),
        "RE",
        "out-of-bounds",
    );
    check(
        "javac",
        "a.java",
        DAM_JAVA,
        ("r < 0 || c < 0 || r >= t", "r < 0 || r >= t"),
        "RE",
        "out-of-bounds",
    );
    if !is_skipped("g++") {
        // Each row runs over into the next, so nothing crashes.
        let short = spoil(DAM_CPP, &[("town[100][100]", "town[100][20]")]);
        let report = judge_source("dam", "a.cpp", &short, &["--max-side", "30", "--no-patch"]);
        assert_told(&report, "WA", &["out-of-bounds"]);
        let line = report["lines"][0].as_u64().unwrap() as usize;
        assert!(short.lines().nth(line - 1).unwrap().contains("town[r][c]"));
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
    let counts = "    for second in 0..hp * 2000 {\n        std::hint::black_box(second);\n    }\n    let boss =";
    let source = spoil(include_str!("programs/boss.rs"), &[("    let boss =", counts)]);
    let options = ["--max-side", "6", "--tle", "0.1", "--no-patch"];
    assert_told(&judge_source("boss", "a.rs", source, &options), "TLE", &[]);
}

#[test]
fn other_crashes_and_loops_are_told_apart() {
    check(
        "python3",
        "a.py",
        DAM_PY,
        ("x, y = map(int, input().split())", "x = y = int(input())"),
        "RE",
        "misreads-input",
    );
    if !is_skipped("python3") {
        let told = |change, options: &[&str]| {
            judge_source("dam", "a.py", spoil(DAM_PY, &[change]), &[&SMALL[..], options].concat())
        };
        assert_told(&told(("GOD\")", "GOD\"); sys.exit(1)"), &[]), "RE", &["nonzero-exit"]);
        assert_told(
            &told((" and hour[nr][nc] < 0", ""), &["--tle", "0.2"]),
            "TLE",
            &["endless-loop"],
        );
    }
}
