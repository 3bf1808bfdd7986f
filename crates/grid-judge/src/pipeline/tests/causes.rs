//! Faults that have nothing to do with the rules are named, with their line.

use super::*;

/// Spoils a Dam program by one change, whose line the report must point at.
#[track_caller]
fn check(clinic: &Clinic, name: &str, right: &str, change: (&str, &str), told_as: [&str; 2]) {
    let [verdict, mistake] = told_as;
    if let Some(told) = clinic.diagnose(name, spoil(right, &[change])) {
        told.assert_told(verdict, &[mistake]);
        told.assert_blames(&[change.1.lines().next().unwrap()]);
    }
}

#[test]
fn an_index_out_of_bounds_is_marked_where_it_should_have_been_kept_out() {
    let change = ("0 <= nr < t and", "0 <= nr <= t and");
    let Some(told) = dam("a.py", spoil(DAM_PY, &[change])) else { return };
    told.assert_told("RE", &["out-of-bounds"]);
    told.assert_marks(change.1);
}

/// Each row runs over into the next, so nothing crashes.
#[test]
fn a_silent_stray_index_is_found_with_its_array() {
    let short = spoil(DAM_CPP, &[("town[100][100]", "town[100][5]")]);
    if !lacks_sanitizers()
        && let Some(told) = dam("a.cpp", short)
    {
        told.assert_told("WA", &["out-of-bounds"]);
        told.assert_blames(&["town[100][5]", "|| town[r][c]"]);
    }
}

#[test]
fn a_harmless_stray_read_is_not_called_the_cause() {
    let strays = (
        "r < 0 || c < 0 || r >= t || c >= t || town[r][c]",
        "r < 0 || (r && town[r][c]) || c < 0 || r >= t || c >= t || town[r][c]",
    );
    let source = spoil(DAM_CPP, &[strays, ("(int)ring.size()", "(int)ring.size() % 3")]);
    let Some(told) = dam("a.cpp", source) else { return };
    told.assert_told("WA", &[]);
}

#[test]
fn other_crashes_are_told_apart() {
    let misreads = ("x, y = map(int, input().split())", "x = y = int(input())");
    check(&Clinic::new("dam"), "a.py", DAM_PY, misreads, ["RE", "misreads-input"]);
    let source = spoil(DAM_PY, &[("GOD\")", "GOD\"); sys.exit(1)")]);
    let Some(told) = dam("a.py", source) else { return };
    told.assert_told("RE", &["nonzero-exit"]);
}

#[test]
fn a_trap_in_c_is_named_with_its_line() {
    let chained = ("nc > t || town", "nc > t + 1 || !(1 <= nc <= t) || town");
    check(&Clinic::new("dam"), "a.c", DAM_C, chained, ["WA", "chained-comparison"]);
}

#[test]
fn a_trap_and_a_crash_in_java_are_named_with_their_lines() {
    let clinic = Clinic::new("dam").up_to_side(4);
    let boxed = ("if (at[2] == k)", r#"String now = "" + at[2], last = "" + k; if (now == last)"#);
    check(&clinic, "a.java", DAM_JAVA, boxed, ["WA", "compared-by-identity"]);

    let change = ("r < 0 || c < 0 || r >= t", "r < 0 || r >= t");
    let Some(told) = clinic.diagnose("a.java", spoil(DAM_JAVA, &[change])) else { return };
    told.assert_told("RE", &["out-of-bounds"]);
    told.assert_marks(change.1);
}

#[test]
fn what_a_trap_hides_is_named_too_and_a_harmless_one_is_not() {
    for (table, names) in [
        ("[[-1] * t] * t", &["rows-shared", "x-y-swapped"][..]),
        ("[row[:] for row in [[-1] * t] * t]", &["x-y-swapped"]),
    ] {
        let changes = [("[[-1] * t for _ in range(t)]", table), ("x, y = map", "y, x = map")];
        let Some(told) = dam("a.py", spoil(DAM_PY, &changes)) else { return };
        told.assert_told("WA", names);
    }
}

/// The counterexample gets a wrong number, so the symptom must come from another case.
#[test]
fn a_crash_or_a_silence_on_other_cases_does_not_hide_a_mistake() {
    for (ending, symptom) in
        [("if dams: print(dams)", "no-output"), ("print(dams or {}[k])", "missing-value")]
    {
        let changes = [("print(dams if dams else \"OH, MY GOD\")", ending), ("== k:", "== k - 1:")];
        let Some(told) = dam("a.py", spoil(DAM_PY, &changes)) else { return };
        told.assert_told("WA", &[symptom, "hour-off-by-one"]);
        assert!(text(&told.report, "actual").parse::<u32>().is_ok(), "{:#}", told.report);
    }
}

#[test]
fn an_odd_order_of_ties_is_named_from_the_step_that_was_seen() {
    let changes = [
        ("(0, i, j)", "(0, 0, i, j)"),
        ("clock, r, c =", "clock, _, r, c ="),
        ("(clock + 1, nr, nc)", "(clock + 1, nr * nc % 3, nr, nc)"),
    ];
    let Some(told) = shark("a.py", spoil(SHARK_PY, &changes)) else { return };
    told.assert_told("WA", &["wrong-tie-break"]);
    assert_eq!(told.kinds(), ["choice"]);
    assert_eq!(told.report["first_wrong_step"], told.report["watched"][0]["text"]);
}

#[test]
fn a_program_that_always_answers_0_gets_no_name_without_a_cure() {
    let forgetful = spoil(SHARK_PY, &[("print(last_meal)", "print(0)")]);
    let Some(told) = shark("a.py", forgetful) else { return };
    told.assert_told("WA", &[]);
}

#[test]
fn a_division_that_rounds_down_is_not_taken_for_the_two_mistakes_that_answer_alike() {
    let source = spoil(BOSS_PY, &[("(hp + total - 1) // total", "hp // total")]);
    let Some(told) = Clinic::new("boss").up_to_side(9).diagnose("a.py", source) else { return };
    told.assert_told("WA", &["rounded-down"]);
    told.assert_blames(&["hp // total"]);
}

#[test]
fn a_shebang_and_lines_that_end_in_cr_keep_the_lines_numbers() {
    let python = spoil(DAM_PY, &[("[[-1] * t for _ in range(t)]", "[[-1] * t] * t")]);
    let node = spoil(DAM_JS, &[("nc < 0 ||", "nc <= 0 ||")]);
    for (name, source, fault) in [("a.py", python, "* t] * t"), ("a.js", node, "nc <= 0")] {
        let source = format!("#!/usr/bin/env {}\n{source}", tool_for(name));
        if let Some(Diagnosed { report, .. }) = dam(name, source.replace('\n', "\r")) {
            assert_eq!(report["line"], line_of(&source, fault), "{report:#}");
        }
    }
}

#[test]
fn a_crash_or_a_hang_on_a_walled_off_player_is_one_mistake_with_its_line() {
    let crashes = ("looters = 1", "looters = 1 + 0 * len(arrivals[count - 1])");
    let hangs = ("looters = 1", "looters = 1\nwhile len(arrivals) < count:\n    looters = 1");
    let clinic = Clinic::new("boss").within_millis(100);
    for (change, code) in [(crashes, "count - 1"), (hangs, "while len")] {
        let Some(told) = clinic.diagnose("a.py", spoil(BOSS_PY, &[change])) else { return };
        assert_eq!(told.report["mistake"], "unreachable-player");
        assert_eq!(text(&told.report, "advice").lines().count(), 1, "{:#}", told.report);
        told.assert_marks(code);
    }
}
