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
fn a_wrong_distance_is_not_called_a_wrong_tie_break() {
    let source = include_str!("../../../corpus/programs/baby-shark/two-sweeps.c");
    let Some(told) = Clinic::new("simba").diagnose("a.c", source) else { return };
    told.assert_told("WA", &[]);
}

#[test]
fn a_search_that_returns_at_once_is_not_the_loop_that_is_never_left() {
    let source = include_str!("../../../tests/programs/eats-where-it-stands.py");
    let Some(told) = Clinic::new("baby-shark").within_millis(100).diagnose("a.py", source) else {
        return;
    };
    told.assert_seen("repeat", "round and round", "if not meal");
}

#[test]
fn a_copy_that_answers_otherwise_is_not_believed() {
    // The probes are globals too, so with them it prints something else.
    let counts_globals = "print(1000 + sum('judge' in name for name in globals()))";
    let source = spoil(DAM_PY, &[("print(dams if dams else \"OH, MY GOD\")", counts_globals)]);
    let Some(told) = dam("a.py", source) else { return };
    assert_eq!(told.report["watched"], Value::Null);
}

#[test]
fn a_queue_with_its_rows_and_columns_in_one_table_is_not_read_both_ways() {
    let changes = [
        ("queue[10002]", "queue[10002][2]"),
        ("queue[tail++] = y * 128 + x;", "queue[0][0] = y;\n queue[0][1] = x;\n tail++;"),
        ("queue[head] / 128, c = queue[head] % 128", "queue[head][0], c = queue[head][1]"),
        ("queue[tail++] = nr * 128 + nc;", "queue[tail][0] = nr;\n queue[tail][1] = nc;\n tail++;"),
        ("== k + 1", "== k"),
    ];
    let Some(told) = dam("a.c", spoil(DAM_C, &changes)) else { return };
    assert_eq!(told.kinds(), ["count"], "{:#}", told.report);
}

#[test]
fn the_first_of_a_list_of_prey_is_not_taken_for_the_meal() {
    let source = include_str!("../../../tests/programs/keeps-a-menu.py");
    let Some(told) = Clinic::new("baby-shark").up_to_side(11).diagnose("a.py", source) else {
        return;
    };
    assert_eq!(told.kinds(), ["choice"], "{:#}", told.report);
    assert!(text(&told.report["watched"][0], "text").contains("is as near"), "{:#}", told.report);
}

#[test]
fn a_start_that_is_noted_twice_is_not_taken_for_a_first_step() {
    let source = include_str!("../../../tests/programs/numbers-its-cells.py");
    let Some(told) = Clinic::new("boss").up_to_side(8).diagnose("a.py", source) else { return };
    assert!(text(&told.report["watched"][0], "text").contains("never enters"), "{:#}", told.report);
}

#[test]
fn a_distance_that_was_last_given_in_the_search_before_is_not_counted_from() {
    let source = include_str!("../../../tests/programs/JoinsItsKey.java");
    let input = include_str!("../../../tests/programs/joins-its-key.in");
    let clinic = Clinic::new("baby-shark").only_on(input);
    let Some(told) = clinic.diagnose("Main.java", source) else { return };
    assert!(text(&told.report["watched"][0], "text").contains("never enters"), "{:#}", told.report);
}

#[test]
fn a_search_that_goes_deep_first_is_not_said_to_lack_a_direction() {
    let source = include_str!("../../../tests/programs/prunes-its-ties.py");
    let clinic = Clinic::new("baby-shark").up_to_side(10);
    let Some(told) = clinic.diagnose("a.py", source) else { return };
    assert!(!told.kinds().is_empty(), "{:#}", told.report);
    assert!(!told.report.to_string().contains("no first step"), "{:#}", told.report);
}

#[test]
fn a_variable_that_is_read_twice_is_not_said_to_get_the_wrong_word() {
    let right = unlogged(include_str!("../../../sweep/bases/open/boss-loot/damage-before.cpp"));
    let Some(told) = boss("a.cpp", spoil(&right, &[(">> m >> n", ">> n >> n")])) else { return };
    assert!(!told.report.to_string().contains("where the input goes on"), "{:#}", told.report);
}

#[test]
fn the_size_of_an_array_in_one_crash_is_not_shown_under_another_input() {
    let source = spoil(DAM_PY, &[("0 <= nr < t and 0 <= nc < t and ", "")]);
    let Some(told) = dam("a.py", source) else { return };
    told.assert_told("RE", &["out-of-bounds"]);
    assert_ne!(told.report["watched"][0]["input"], told.report["input"]);
    assert!(!text(&told.report, "message").contains("last index"), "{:#}", told.report);
}

#[test]
fn a_hunt_that_clears_its_own_cell_in_each_round_is_not_said_to_eat_there() {
    let right = unlogged(include_str!("../../../sweep/bases/open/baby-shark/sorted-food.cpp"));
    let source = spoil(&right, &[("break;", "continue;")]);
    let Some(told) = Clinic::new("baby-shark").within_millis(100).diagnose("a.cpp", source) else {
        return;
    };
    assert_eq!(told.kinds(), ["repeat"], "{:#}", told.report);
}
