//! The kind of a run's first wrong step, and the line that decided it.

use super::*;

const LISTS_ITS_PREY: &str = include_str!("../../../tests/programs/lists-its-prey.py");

#[test]
fn a_search_that_walks_through_a_building_is_seen_in_each_language() {
    for (name, right, test, code) in [
        ("a.py", DAM_PY, " and town[nr][nc] == 0", "if 0 <= nr"),
        ("a.c", DAM_C, " || town[nr][nc]", "if (nr < 1"),
    ] {
        if let Some(told) = dam(name, spoil(right, &[(test, "")])) {
            told.assert_seen("path", "building", code);
        }
    }
}

#[test]
fn a_step_off_the_map_is_blamed_on_the_bounds_and_not_on_what_is_there() {
    let bounds = "if max(abs(nr), abs(nc)) >= t:\n            continue\n        if ";
    let source = spoil(DAM_PY, &[("if 0 <= nr < t and 0 <= nc < t and ", bounds)]);
    let Some(told) = dam("a.py", source) else { return };
    told.assert_seen("path", "outside the map", "if max(");
}

#[test]
fn a_wrong_count_is_blamed_on_the_formula_behind_its_test() {
    let source = include_str!("../../../tests/programs/one-hit-an-arrival.py");
    let Some(told) = boss("a.py", source) else { return };
    told.assert_seen("count", "prints", "hp -= total");
}

#[test]
fn a_list_that_is_taken_to_be_sorted_is_blamed_where_it_is_read() {
    let by_name =
        "dps = {name: int(value) for name, value in (input().split() for _ in range(count))}";
    let by_place = "lines = [input().split() for _ in range(count)]\n\
                    dps = sorted(line[0] for line in lines)";
    let looks_up = ("dps[field[nr][nc]]", "int(lines[dps.index(field[nr][nc])][1])");
    let Some(told) = boss("a.py", spoil(BOSS_PY, &[(by_name, by_place), looks_up])) else { return };
    told.assert_told("WA", &["dps-in-list-order"]);
    told.assert_marks("lines = ");
}

#[test]
fn a_clock_that_ticks_on_after_the_last_meal_is_blamed_where_it_is_printed() {
    let source = include_str!("../../../tests/programs/ticks-on.py");
    let Some(told) = shark("a.py", source) else { return };
    told.assert_seen("count", "prints", "print(clock");
}

#[test]
fn each_kind_of_wrong_step_in_a_hunt_is_seen_where_it_is_decided() {
    for (change, kind, words, code) in [
        (("<= size and", "< size and"), "path", "never enters", "if 0 <= nr"),
        (("[r][c] < size", "[r][c] <= size"), "choice", "eats", "if 0 < sea"),
        (("eaten == size:", "eaten == size + 1:"), "growth", "size", "if eaten =="),
    ] {
        let Some(told) = shark("a.py", spoil(SHARK_PY, &[change])) else { return };
        told.assert_seen(kind, words, code);
    }
}

#[test]
fn a_sort_is_blamed_though_a_comprehension_fills_its_list() {
    let source = include_str!("../../../tests/programs/sorts-by-crow.py");
    // This minus sign turns no order round.
    let source =
        spoil(source, &[("if 0 < sea[r][c] < size]", "if 0 < sea[r][c] < size and r != -1]")]);
    let Some(told) = shark("a.py", source) else { return };
    told.assert_seen("choice", "nearer", "prey.sort");
}

#[test]
fn a_sort_is_blamed_though_its_list_is_filled_before_the_hunt() {
    let source = include_str!("../../../tests/programs/keeps-its-fish.py");
    let Some(told) = shark("a.py", source) else { return };
    told.assert_seen("choice", "nearer", "fishes.sort");
}

#[test]
fn a_right_search_is_not_blamed_for_a_wrong_count() {
    for (problem, right, change, code) in [
        ("dam", DAM_PY, ("== k:", "<= k:"), "<= k:"),
        ("boss", BOSS_PY, ("second >= now", "second > now"), "second > now"),
    ] {
        let source = spoil(right, &[change]);
        let Some(told) = Clinic::new(problem).diagnose("a.py", source) else { return };
        assert_eq!(told.kinds(), ["count"], "{:#}", told.report);
        told.assert_seen("count", "prints", code);
    }
}

#[test]
fn a_search_that_marks_too_late_is_slow_and_one_that_never_marks_is_endless() {
    let (mark, test) = ("            seen.add((nr, nc))\n", "    for nr, nc");
    let late = spoil(SHARK_PY, &[(mark, ""), (test, "    seen.add((r, c))\n    for nr, nc")]);
    let never = spoil(SHARK_PY, &[(mark, "")]);
    let clinic = Clinic::new("baby-shark").up_to_side(20).within_millis(100);
    for (source, name, code) in
        [(late, "too-slow", "seen.add((r, c))"), (never, "endless-loop", "heappush")]
    {
        let Some(told) = clinic.diagnose("a.py", source) else { return };
        told.assert_told("TLE", &[name]);
        told.assert_seen("repeat", "joins the queue", code);
    }
}

#[test]
fn a_start_without_a_mark_is_not_taken_from_the_list_of_streets() {
    let one_by_one = "edge = set()\n        \
                      for cell in reached & streets:\n            \
                      if cell not in wet:\n                \
                      edge.add(cell)";
    let changes = [
        ("wet = {lake}", "wet = set()"),
        ("wet = edge", "wet |= edge"),
        ("edge = (reached & streets) - wet", one_by_one),
    ];
    let source = spoil(include_str!("../../../tests/programs/flows-back.py"), &changes);
    let Some(told) = dam("a.py", source) else { return };
    told.assert_seen("path", "again", "edge = {lake}");
}

#[test]
fn an_unsigned_number_is_recorded_as_the_program_has_it() {
    let unsigned = ("tail = 0, dams = 0;", "tail = 0;\n    unsigned char dams = ~55;");
    for name in ["a.c", "a.cpp"] {
        if let Some(Diagnosed { report, .. }) = dam(name, spoil(DAM_C, &[unsigned])) {
            assert!(text(&report["watched"][0], "why").contains("gives 20"), "{report:#}");
        }
    }
}

#[test]
fn a_recursion_that_overflows_is_shown_its_call() {
    let deep = include_str!("../../../corpus/programs/boss-loot/recursion.py");
    let source = format!("import sys\nsys.setrecursionlimit(60)\n{deep}");
    let Some(told) = Clinic::new("boss").up_to_side(12).diagnose("a.py", source) else { return };
    told.assert_told("RE", &["recursion-too-deep"]);
    let lines = told.report["lines"].as_array().unwrap().iter().flat_map(Value::as_u64);
    let mut blamed = lines.flat_map(|line| told.source.lines().nth(line as usize - 1));
    assert!(blamed.any(|code| code.contains("t + 1)")), "{:#}", told.report);
}

#[test]
fn unusual_statements_do_not_spoil_a_recording() {
    let python = "'One token.'\n\
                  Cells = list\n\
                  rows = []\n\
                  rows.append(it for it in '12')\n\
                  rows.append([*map(int, '12')])\n";
    let node = "var { max } = Math;\n[1].forEach(it => { it; });\n";
    for (name, unusual, right, change) in [
        ("a.py", python, DAM_PY, (" and town[nr][nc] == 0", "")),
        ("a.js", node, DAM_JS, ("  const queue", "  town.fill(0);\n  const queue")),
    ] {
        if let Some(told) = dam(name, unusual.to_owned() + &spoil(right, &[change])) {
            assert_eq!(told.kinds(), ["path"], "{:#}", told.report);
        }
    }
}

/// To keep one cell out lets another in sooner, which does not make the bounds wrong.
#[test]
fn a_flood_that_takes_one_cell_an_hour_is_not_blamed_on_its_bounds() {
    let right = include_str!("../../../corpus/programs/dam-flood/levels.cpp");
    let Some(told) = dam("a.cpp", spoil(right, &[("cells = q.size()", "cells = 1")])) else {
        return;
    };
    told.assert_seen("path", "never enters", "hour < k");
}

#[test]
fn a_wrong_start_is_blamed_on_the_statement_that_works_it_out() {
    let at_once = "x, y, k = map(int, sys.stdin.read().split())\nrow, col = x - 1, y - 1";
    let changes = [
        ("x, y = map(int, input().split())\nk = int(input())", at_once),
        ("[y - 1][x - 1]", "[row][col]"),
        ("(y - 1, x - 1)", "(row, col)"),
    ];
    let Some(told) = dam("a.py", spoil(DAM_PY, &changes)) else { return };
    told.assert_seen("start", "begins at", "row, col = ");
}

#[test]
fn prey_that_is_listed_with_its_neighbours_distance_is_blamed_where_it_is_listed() {
    let Some(told) = shark("a.py", spoil(LISTS_ITS_PREY, &[("prey, (far + 1", "prey, (far")]))
    else {
        return;
    };
    told.assert_seen("clock", "clock", "heappush(prey");
}

#[test]
fn prey_that_is_left_over_is_blamed_where_the_next_search_is_set_up() {
    let kept = [("    prey = []\n", ""), ("def search", "prey = []\ndef search")];
    let clinic = Clinic::new("baby-shark").within_millis(100);
    let Some(told) = clinic.diagnose("a.py", spoil(LISTS_ITS_PREY, &kept)) else { return };
    told.assert_marks("seen = {");
}

#[test]
fn a_flood_that_leaves_the_map_is_not_blamed_on_its_queue() {
    let right = unlogged(include_str!("../../../sweep/bases/open/dam-flood/marks-when-taken.py"));
    let source = spoil(&right, &[("0 <= ny <= n - 1 and ", "")]);
    let Some(told) = dam("a.py", source) else { return };
    told.assert_marks("if 0 <= nx");
}

#[test]
fn a_meal_that_is_made_of_two_cells_is_blamed_where_it_is_put_together() {
    let pick = "def pick(menu):\n    \
                walk, top, _ = menu[0]\n    \
                columns = [c for far, r, c in menu if far == walk]\n    \
                return walk, top, min(columns)\n\n\n\
                def search";
    let source = spoil(LISTS_ITS_PREY, &[("def search", pick), ("heappop(menu)", "pick(menu)")]);
    let Some(told) = Clinic::new("baby-shark").within_millis(100).diagnose("a.py", source) else {
        return;
    };
    told.assert_seen("choice", "it eats at", "return walk");
}

#[test]
fn a_count_of_meals_that_is_overwritten_is_blamed_there() {
    let reused = "    if len(menu) > 1:\n        eaten = len(menu)\n    walk,";
    let Some(told) = shark("a.py", spoil(LISTS_ITS_PREY, &[("    walk,", reused)])) else { return };
    told.assert_seen("growth", "size", "eaten = len");
}

#[test]
fn a_recursion_that_goes_on_at_a_tie_is_blamed_on_that_test() {
    let source = include_str!("../../../tests/programs/goes-on-at-a-tie.py");
    let clinic = Clinic::new("dam").up_to_side(30).within_millis(100);
    let Some(told) = clinic.diagnose("a.py", source) else { return };
    told.assert_seen("repeat", "is visited", "best[r][c] < hour");
}

#[test]
fn a_wall_that_is_entered_is_blamed_on_the_test_of_that_cell_and_not_of_the_next() {
    let right = unlogged(include_str!("../../../sweep/bases/open/boss-loot/from-the-boss.py"));
    let source = spoil(&right, &[("board[nx][ny] != \"X\" and ", "")]);
    let Some(told) = boss("a.py", source) else { return };
    told.assert_seen("path", "it enters (4, 5), which is a wall", "if dist[nx][ny] == -1");
    let why = text(&told.report["watched"][0], "why");
    assert!(why.contains("dist[3][4] = -1"), "{why}");
}
