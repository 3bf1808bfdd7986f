//! Runs that are easy to misread, and what must not be said of them.

use super::*;

#[test]
fn a_player_who_is_noted_but_not_queued_is_not_said_to_be_never_entered() {
    let (marks, queues) = ("field[nr][nc] = \"X\"\n", "queue.append((nr, nc, second + 1))");
    let only_the_floor = format!("if was == '.':\n                {queues}");
    let notes = "was, field[nr][nc] = field[nr][nc], \"X\"\n";
    let source = spoil(BOSS_PY, &[(marks, notes), (queues, &only_the_floor)]);
    let Some(told) = boss("a.py", source) else { return };
    told.assert_told("WA", &["players-block-paths"]);
    let all = told.report.to_string();
    assert!(all.contains("never goes on through") && !all.contains("never enters"), "{all}");
}

#[test]
fn searches_that_never_end_are_not_taken_for_one_search() {
    let clinic = Clinic::new("baby-shark").up_to_side(4).within_millis(300);
    for (name, source) in [
        ("a.java", include_str!("../../../corpus/programs/baby-shark/Rings.java")),
        // A ring that is declared without a value is made anew where no probe sees it.
        ("a.cpp", include_str!("../../../tests/programs/waits-for-prey.cpp")),
    ] {
        if let Some(Diagnosed { report, .. }) = clinic.diagnose(name, source) {
            assert!(text(&report, "first_wrong_step").starts_with("this loop"), "{report:#}");
        }
    }
}

#[test]
fn the_steps_of_an_endless_search_are_not_taken_for_a_column() {
    let clinic = Clinic::new("baby-shark").up_to_side(4).within_millis(100);
    let source = include_str!("../../../tests/programs/eats-on-the-way.py");
    let Some(told) = clinic.diagnose("a.py", source) else { return };
    let step = text(&told.report, "first_wrong_step");
    let is_on_the_map = ["(1, 1)", "(1, 2)", "(2, 1)", "(2, 2)"].iter().any(|it| step.contains(it));
    assert!(is_on_the_map && step.contains("joins the queue"), "{step}");
}

#[test]
fn a_hunt_by_recursion_is_given_no_clock_and_no_meal_that_it_takes_back() {
    let clinic = Clinic::new("baby-shark").up_to_side(4);
    let sums_on_the_way_back = include_str!("../../../corpus/programs/baby-shark/Recursive.java");
    let Some(told) = clinic.diagnose("a.java", sums_on_the_way_back) else { return };
    told.assert_seen("choice", "higher up", "c < minC");

    let tries_every_order = include_str!("../../../corpus/programs/baby-shark/EveryOrder.java");
    let Some(told) = clinic.diagnose("a.java", tries_every_order) else { return };
    assert!(told.kinds().is_empty(), "{:#}", told.report);
}

#[test]
fn a_list_of_the_streets_is_no_search() {
    let source = include_str!("../../../tests/programs/flows-back.py");
    let Some(told) = Clinic::new("dam").up_to_side(5).diagnose("a.py", source) else { return };
    assert!(!told.kinds().contains(&"start"), "{:#}", told.report);
}

#[test]
fn a_read_that_fails_after_an_unseen_one_is_given_no_place_and_is_no_count_of_cases() {
    let source = include_str!("../../../tests/programs/reads-the-newline.c");
    let Some(told) = boss("a.c", source) else { return };
    told.assert_told("WA", &[]);
    assert!(!told.kinds().contains(&"start"), "{:#}", told.report);
}

#[test]
fn reads_that_are_too_many_to_record_are_not_taken_for_a_wrong_read() {
    let town = ("0 ".repeat(69) + "0\n").repeat(70);
    let clinic = Clinic::new("dam").only_on(&format!("70\n{town}35 35\n3\n"));
    let Some(told) = clinic.diagnose("a.c", spoil(DAM_C, &[("== k + 1", "== k")])) else { return };
    assert_eq!(told.kinds(), ["count"], "{:#}", told.report);
}

#[test]
fn a_start_that_was_not_seen_is_not_taken_for_the_lake() {
    let source = include_str!("../../../tests/programs/copies-the-town.py");
    let Some(told) = dam("a.py", source) else { return };
    told.assert_told("WA", &["x-y-swapped"]);
    assert!(!told.report["watched"].to_string().contains("again"), "{:#}", told.report);
}

#[test]
fn a_later_search_begins_where_its_queue_does_and_not_where_its_mark_is() {
    let source = include_str!("../../../tests/programs/marks-its-old-cell.py");
    let Some(told) = shark("a.py", source) else { return };
    assert!(!told.kinds().contains(&"start"), "{:#}", told.report);
}

#[test]
fn a_wrong_distance_is_not_called_a_wrong_tie_break() {
    let source = include_str!("../../../corpus/programs/baby-shark/two-sweeps.c");
    let Some(told) = Clinic::new("simba").diagnose("a.c", source) else { return };
    told.assert_told("WA", &[]);
}

#[test]
fn a_recursion_that_overflows_is_given_no_distance() {
    let deep = include_str!("../../../corpus/programs/boss-loot/recursion.py");
    let source = format!("import sys\nsys.setrecursionlimit(20)\n{deep}");
    let Some(told) = boss("a.py", source) else { return };
    assert!(told.report["verdict"] == "RE" && told.kinds().is_empty(), "{:#}", told.report);
}

#[test]
fn a_copy_that_answers_otherwise_is_not_believed() {
    // The probes are globals too, so with them it prints something else.
    let counts_globals = "print(1000 + sum('judge' in name for name in globals()))";
    let source = spoil(DAM_PY, &[("print(dams if dams else \"OH, MY GOD\")", counts_globals)]);
    let Some(told) = dam("a.py", source) else { return };
    assert_eq!(told.report["watched"], Value::Null);
}
