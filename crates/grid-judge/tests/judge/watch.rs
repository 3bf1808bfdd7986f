//! What is seen in a run: the kind of the first wrong step, and the line that decided it.

use super::*;

/// Few and small cases.
const WATCH: [&str; 5] = ["--no-patch", "--max-side", "7", "--cases", "60"];

/// The same, with no search for a line.
const STEP_ONLY: [&str; 5] = ["--hint", "--max-side", "7", "--cases", "60"];

/// The same for a program that hangs on a tiny map.
const ENDLESS: [&str; 5] = ["--hint", "--max-side", "4", "--tle", "0.3"];

fn kinds(report: &Value) -> Vec<&str> {
    report["watched"].as_array().into_iter().flatten().map(|step| text(step, "kind")).collect()
}

/// Checks that the first step has this kind and these words, and marks the line with `code`.
#[track_caller]
fn assert_seen(report: &Value, source: &str, kind: &str, words: &str, code: &str) {
    assert_eq!(kinds(report).first(), Some(&kind), "{report:#}");
    let (step, line) = (&report["watched"][0], Value::from(line_of(source, code)));
    assert_eq!((&step["line"], &report["line"]), (&line, &line), "{report:#}");
    assert!(step["lines"].as_array().unwrap().len() <= 3, "{report:#}");
    assert!(text(step, "text").contains(words), "{report:#}");
}

/// The other languages' steps are in `patches`.
#[test]
fn a_search_that_walks_through_a_building_is_seen() {
    let programs = [
        ("python3", "dam.py", DAM_PY, " and town[nr][nc] == 0", "if 0 <= nr"),
        ("gcc", "dam.c", DAM_C, " || town[nr][nc]", "if (nr < 1"),
    ];
    for (tool, name, right, test, code) in programs {
        if !is_skipped(tool) {
            let source = spoil(right, &[(test, "")]);
            let report = judge_source("dam", name, &source, &WATCH);
            assert_seen(&report, &source, "path", "building", code);
        }
    }
}

#[test]
fn a_step_off_the_map_is_blamed_on_the_bounds_and_not_on_what_is_there() {
    if !is_skipped("python3") {
        let bounds = "if max(abs(nr), abs(nc)) >= t:\n            continue\n        if ";
        let source = spoil(DAM_PY, &[("if 0 <= nr < t and 0 <= nc < t and ", bounds)]);
        let report = judge_source("dam", "a.py", &source, &WATCH);
        assert_seen(&report, &source, "path", "outside the map", "if max(");
    }
}

#[test]
fn a_wrong_count_is_blamed_on_the_formula_behind_its_test() {
    if !is_skipped("python3") {
        let source = include_str!("programs/one-hit-an-arrival.py");
        let report = judge_source("boss", "a.py", source, &WATCH);
        assert_seen(&report, source, "count", "prints", "hp -= total");
    }
}

#[test]
fn a_list_that_is_taken_to_be_sorted_is_blamed_where_it_is_read() {
    if !is_skipped("python3") {
        let changes = [
            (
                "dps = {name: int(value) for name, value in (input().split() for _ in range(count))}",
                "lines = [input().split() for _ in range(count)]\ndps = sorted(line[0] for line in lines)",
            ),
            ("dps[field[nr][nc]]", "int(lines[dps.index(field[nr][nc])][1])"),
        ];
        let source = spoil(BOSS_PY, &changes);
        let report = judge_source("boss", "a.py", &source, &WATCH);
        assert_told(&report, "WA", &["dps-in-list-order"]);
        assert_eq!(report["line"], line_of(&source, "lines = "), "{report:#}");
    }
}

#[test]
fn a_clock_that_ticks_on_after_the_last_meal_is_blamed_where_it_is_printed() {
    if !is_skipped("python3") {
        let source = include_str!("programs/ticks-on.py");
        let report = judge_source("baby-shark", "a.py", source, &WATCH);
        assert_seen(&report, source, "count", "prints", "print(clock");
    }
}

#[test]
fn each_kind_of_wrong_step_in_a_hunt_is_seen_where_it_is_decided() {
    if is_skipped("python3") {
        return;
    }
    let faults = [
        (("<= size and", "< size and"), "path", "never enters", "if 0 <= nr"),
        (("[r][c] < size", "[r][c] <= size"), "choice", "eats", "if 0 < sea"),
        (("eaten == size:", "eaten == size + 1:"), "growth", "size", "if eaten =="),
    ];
    for (change, kind, words, code) in faults {
        let source = spoil(SHARK_PY, &[change]);
        let report = judge_source("baby-shark", "shark.py", &source, &WATCH);
        assert_seen(&report, &source, kind, words, code);
    }
}

#[test]
fn a_sort_is_blamed_though_a_comprehension_fills_its_list() {
    if !is_skipped("python3") {
        let source = include_str!("programs/sorts-by-crow.py");
        let report = judge_source("baby-shark", "a.py", source, &WATCH);
        assert_seen(&report, source, "choice", "nearer", "prey.sort");
    }
}

#[test]
fn a_sort_is_blamed_though_its_list_is_filled_before_the_hunt() {
    if !is_skipped("python3") {
        let source = include_str!("programs/keeps-its-fish.py");
        let report = judge_source("baby-shark", "a.py", source, &WATCH);
        assert_seen(&report, source, "choice", "nearer", "fishes.sort");
    }
}

#[test]
fn a_right_search_is_not_blamed_for_a_wrong_count() {
    if is_skipped("python3") {
        return;
    }
    let programs = [
        ("dam", DAM_PY, ("== k:", "<= k:"), "<= k:"),
        ("boss", BOSS_PY, ("second >= now", "second > now"), "second > now"),
    ];
    for (problem, right, change, code) in programs {
        let source = spoil(right, &[change]);
        let report = judge_source(problem, "main.py", &source, &WATCH);
        assert_eq!(kinds(&report), ["count"], "{report:#}");
        assert_seen(&report, &source, "count", "prints", code);
    }
}

#[test]
fn a_player_who_is_noted_but_not_queued_is_not_said_to_be_never_entered() {
    if !is_skipped("python3") {
        let (marks, queues) = ("field[nr][nc] = \"X\"\n", "queue.append((nr, nc, second + 1))");
        let only_the_floor = format!("if was == '.':\n                {queues}");
        let notes = "was, field[nr][nc] = field[nr][nc], \"X\"\n";
        let source = spoil(BOSS_PY, &[(marks, notes), (queues, &only_the_floor)]);
        let report = judge_source("boss", "a.py", &source, &WATCH);
        assert_told(&report, "WA", &["players-block-paths"]);
        assert!(!report.to_string().contains("never enters"), "{report:#}");
        assert!(report.to_string().contains("never goes on through"), "{report:#}");
    }
}

#[test]
fn a_search_that_marks_too_late_is_slow_and_one_that_never_marks_is_endless() {
    if is_skipped("python3") {
        return;
    }
    let (mark, test) = ("            seen.add((nr, nc))\n", "    for nr, nc");
    let late = spoil(SHARK_PY, &[(mark, ""), (test, "    seen.add((r, c))\n    for nr, nc")]);
    let never = spoil(SHARK_PY, &[(mark, "")]);
    for (source, name, code) in
        [(late, "too-slow", "seen.add((r, c))"), (never, "endless-loop", "heappush")]
    {
        let report =
            judge_source("baby-shark", "shark.py", &source, &["--no-patch", "--tle", "0.1"]);
        assert_told(&report, "TLE", &[name]);
        assert_seen(&report, &source, "repeat", "joins the queue", code);
    }
}

#[test]
fn searches_that_never_end_are_not_taken_for_one_search() {
    if !is_skipped("javac") {
        let source = include_str!("../../corpus/programs/baby-shark/Rings.java");
        let report = judge_source("baby-shark", "a.java", source, &ENDLESS);
        assert!(text(&report, "first_wrong_step").starts_with("this loop"), "{report:#}");
    }
    // A ring that is declared without a value is made anew where no probe sees it.
    if !is_skipped("g++") {
        let source = include_str!("programs/waits-for-prey.cpp");
        let report = judge_source("baby-shark", "a.cpp", source, &ENDLESS);
        assert!(text(&report, "first_wrong_step").starts_with("this loop"), "{report:#}");
    }
}

#[test]
fn the_steps_of_an_endless_search_are_not_taken_for_a_column() {
    if !is_skipped("python3") {
        let source = include_str!("programs/eats-on-the-way.py");
        let report = judge_source("baby-shark", "a.py", source, &ENDLESS);
        let step = text(&report, "first_wrong_step");
        let is_on_the_map =
            ["(1, 1)", "(1, 2)", "(2, 1)", "(2, 2)"].iter().any(|it| step.contains(it));
        assert!(is_on_the_map && step.contains("joins the queue"), "{report:#}");
    }
}

#[test]
fn a_hunt_by_recursion_is_given_no_clock_and_no_meal_that_it_takes_back() {
    if is_skipped("javac") {
        return;
    }
    let sums_on_the_way_back = include_str!("../../corpus/programs/baby-shark/Recursive.java");
    let report = judge_source("baby-shark", "a.java", sums_on_the_way_back, &WATCH);
    assert_seen(&report, sums_on_the_way_back, "choice", "higher up", "c < minC");

    let tries_every_order = include_str!("../../corpus/programs/baby-shark/EveryOrder.java");
    let report =
        judge_source("baby-shark", "a.java", tries_every_order, &["--hint", "--max-side", "4"]);
    assert!(report["verdict"] == "WA" && kinds(&report).is_empty(), "{report:#}");
}

#[test]
fn a_list_of_the_streets_is_no_search() {
    if !is_skipped("python3") {
        let source = include_str!("programs/flows-back.py");
        let report = judge_source("dam", "a.py", source, &STEP_ONLY);
        assert!(report["verdict"] == "WA" && !kinds(&report).contains(&"start"), "{report:#}");
    }
}

#[test]
fn a_read_that_fails_after_an_unseen_one_is_given_no_place_and_is_no_count_of_cases() {
    if !is_skipped("gcc") {
        let source = include_str!("programs/reads-the-newline.c");
        let report = judge_source("boss", "a.c", source, &WATCH);
        assert_told(&report, "WA", &[]);
        assert!(!kinds(&report).contains(&"start"), "{report:#}");
    }
}

#[test]
fn reads_that_are_too_many_to_record_are_not_taken_for_a_wrong_read() {
    if !is_skipped("gcc") {
        let (desk, source) = (Desk::new(), spoil(DAM_C, &[("== k + 1", "== k")]));
        let town = ("0 ".repeat(69) + "0\n").repeat(70);
        desk.write("a.c", source).write("in.txt", format!("70\n{town}35 35\n3\n"));
        let report = desk.report("dam", &["--hint", "--input", "in.txt", "a.c"]);
        assert_eq!(kinds(&report), ["count"], "{report:#}");
    }
}

#[test]
fn a_crash_that_goes_with_the_same_edit_is_named_but_is_no_second_mistake() {
    if !is_skipped("python3") {
        let wrong_side = ("nr < rows", "nr < cols");
        let desk = Desk::new();
        desk.write("a.py", spoil(BOSS_PY, &[wrong_side]));
        let args = ["--no-patch", "--max-side", "9", "a.py"];
        let prose = desk.judge("boss", &args).stdout;
        assert_eq!(prose.matches("Mistake").count(), 1, "{prose}");
        assert_eq!(desk.report("boss", &args)["mistake"], "out-of-bounds");
    }
}

#[test]
fn a_distance_that_travels_with_its_cell_is_followed_though_it_falls() {
    if !is_skipped("python3") {
        let source = include_str!("programs/free-step.py");
        let report = judge_source("dam", "a.py", source, &WATCH);
        assert_seen(&report, source, "path", "counts", "(row - 1, col, hour)");
    }
}

#[test]
fn a_start_without_a_mark_is_not_taken_from_the_list_of_streets() {
    if !is_skipped("python3") {
        let changes = [("wet = {lake}", "wet = set()"), ("wet = edge", "wet |= edge")];
        let one_by_one = (
            "edge = (reached & streets) - wet",
            "edge = set()\n        for cell in reached & streets:\n            if cell not in wet:\n                edge.add(cell)",
        );
        let source =
            spoil(include_str!("programs/flows-back.py"), &[&changes[..], &[one_by_one]].concat());
        let report = judge_source("dam", "a.py", &source, &WATCH);
        assert_seen(&report, &source, "path", "again", "edge = {lake}");
    }
}

#[test]
fn a_start_that_was_not_seen_is_not_taken_for_the_lake() {
    if !is_skipped("python3") {
        let source = include_str!("programs/copies-the-town.py");
        let report = judge_source("dam", "a.py", source, &WATCH);
        assert_told(&report, "WA", &["x-y-swapped"]);
        assert!(!report["watched"].to_string().contains("again"), "{report:#}");
    }
}

#[test]
fn a_later_search_begins_where_its_queue_does_and_not_where_its_mark_is() {
    if !is_skipped("python3") {
        let source = include_str!("programs/marks-its-old-cell.py");
        let report = judge_source("baby-shark", "a.py", source, &STEP_ONLY);
        assert!(report["verdict"] == "WA" && !kinds(&report).contains(&"start"), "{report:#}");
    }
}

#[test]
fn an_unsigned_number_is_recorded_as_the_program_has_it() {
    let source =
        spoil(DAM_C, &[("tail = 0, dams = 0;", "tail = 0;\n    unsigned char dams = ~55;")]);
    for (tool, name) in [("gcc", "a.c"), ("g++", "a.cpp")] {
        if !is_skipped(tool) {
            let report = judge_source("dam", name, &source, &WATCH);
            assert!(text(&report["watched"][0], "why").contains("gives 20"), "{report:#}");
        }
    }
}

#[test]
fn a_wrong_distance_is_not_called_a_wrong_tie_break() {
    if !is_skipped("gcc") {
        let source = include_str!("../../corpus/programs/baby-shark/two-sweeps.c");
        assert_told(&judge_source("simba", "a.c", source, &WATCH), "WA", &[]);
    }
}

#[test]
fn a_recursion_that_overflows_is_shown_its_call_and_no_distance() {
    if !is_skipped("python3") {
        let source = include_str!("../../corpus/programs/boss-loot/recursion.py");
        let shallow = format!("import sys\nsys.setrecursionlimit(20)\n{source}");
        let report = judge_source("boss", "a.py", shallow, &STEP_ONLY);
        assert!(report["verdict"] == "RE" && kinds(&report).is_empty(), "{report:#}");

        let report = judge_source("boss", "a.py", source, &["--no-patch", "--max-side", "40"]);
        assert_told(&report, "RE", &["recursion-too-deep"]);
        assert!(kinds(&report).is_empty(), "{report:#}");
        let blamed = report["lines"].as_array().unwrap().iter().flat_map(Value::as_u64);
        let mut lines = blamed.flat_map(|it| source.lines().nth(it as usize - 1));
        assert!(lines.any(|it| it.contains("t + 1)")), "{report:#}");
    }
}

#[test]
fn unusual_statements_do_not_spoil_a_recording() {
    let python = spoil(DAM_PY, &[(" and town[nr][nc] == 0", "")]);
    let node = spoil(DAM_JS, &[("  const queue", "  town.fill(0);\n  const queue")]);
    let programs = [
        ("python3", "a.py", format!("'One token.'\n{python}")),
        ("python3", "a.py", format!("Cells = list\n{python}")),
        ("python3", "a.py", format!("rows = []\nrows.append(it for it in '12')\n{python}")),
        ("python3", "a.py", format!("rows = []\nrows.append([*map(int, '12')])\n{python}")),
        ("node", "a.js", format!("var {{ max }} = Math;\n[1].forEach(it => {{ it; }});\n{node}")),
    ];
    for (tool, name, source) in programs {
        if !is_skipped(tool) {
            assert_eq!(
                kinds(&judge_source("dam", name, &source, &STEP_ONLY)),
                ["path"],
                "{source}"
            );
        }
    }
}

#[test]
fn a_copy_that_answers_otherwise_is_not_believed() {
    if is_skipped("python3") {
        return;
    }
    // The probes are globals too, so with them it prints something else.
    let counts_globals = "print(1000 + sum('judge' in name for name in globals()))";
    let source = spoil(DAM_PY, &[("print(dams if dams else \"OH, MY GOD\")", counts_globals)]);
    assert_eq!(judge_source("dam", "dam.py", source, &STEP_ONLY)["watched"], Value::Null);
}

#[test]
fn a_hint_has_the_step_but_not_its_line() {
    if is_skipped("python3") {
        return;
    }
    let (desk, source) = (Desk::new(), spoil(SHARK_PY, &[("<= size and", "< size and")]));
    let ran = desk.write("shark.py", source).judge("baby-shark", &["--hint", "shark.py"]);
    assert!(ran.stdout.contains("never enters"), "{}", ran.stdout);
    assert!(!ran.stdout.contains("line") && !ran.stdout.contains("0 <= nr"), "{}", ran.stdout);
}
