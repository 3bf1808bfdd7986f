//! The sweep's own tests, and a small seeded part of it.

mod tool;

use std::process::Command;
use std::{env, io};

/// Gives `None` without the tool that the mutants need.
fn sweep(tool: &str, arguments: &[&str]) -> Option<tool::Totals> {
    if Command::new(tool).arg("--version").output().is_err() {
        assert!(env::var_os("CI").is_none(), "CI needs {tool}");
        return None;
    }
    let folder = tempfile::tempdir().unwrap();
    let places = ["--judge", env!("CARGO_BIN_EXE_grid-judge"), "--out", folder.path().to_str()?];
    let options = tool::Options::parse([&places, arguments].concat()).unwrap();
    let totals = tool::run(&options, &mut io::stdout()).unwrap();
    assert!(totals.all_is_well(), "{totals}");
    Some(totals)
}

#[test]
fn a_few_python_mutants_get_no_false_statement() {
    if let Some(totals) = sweep("python3", &["--sample", "8", ".py", "--", "--hint"]) {
        assert!(totals.true_statements >= 2, "{totals}");
    }
}

/// A smaller sample's share would swing with each base that is added.
#[test]
#[ignore = "it is slow, so it is left to CI"]
fn two_in_three_python_mutants_get_their_line() {
    if let Some(totals) = sweep("python3", &["--sample", "30", ".py"]) {
        assert!(totals.marks.mutants >= 20, "{totals}");
        assert!(totals.marks.hits * 3 >= totals.marks.mutants * 2, "{totals}");
    }
}

/// Their marks and their queues disagree, their fish are mirrored, or they never get to a meal.
#[test]
#[ignore = "it is slow, so it is left to CI"]
fn a_search_that_is_easy_to_misread_gets_no_false_statement() {
    let mutants = [
        "table.py/011-06",
        "table.py/011-08",
        "sets.py/016-02",
        "per-fish.py/012-04",
        "inside.py/023-01",
        "inside.py/034-19",
        "per-fish.py/028-03",
        "list.py/030-10",
        "list.py/042-02",
        "per-fish.py/027-01",
        "per-fish.py/050-01",
        "sorted-list.py/025-17",
        "padded-rings.py/013-02",
        "dictionary-tank.py/029-09",
        "dictionary-tank.py/057-02",
        "lists-each-ring.py/038-01",
        "search-per-player.py/007-03",
    ];
    if let Some(totals) = sweep("python3", &[&mutants[..], &["--", "--hint"]].concat()) {
        assert_eq!(totals.marks.mutants, mutants.len(), "{totals}");
        assert!(totals.true_statements > 0, "{totals}");
    }
}

#[test]
#[ignore = "it is slow, so it is left to CI"]
fn a_run_in_another_language_that_is_easy_to_misread_gets_no_false_statement() {
    let mutants = [
        // It eats at its own cell, which looks like a start that is being cleared.
        ("node", "objects.js/039-08"),
        // It stays in one row, so that a column alone looks like a cell.
        ("g++", "minimum.cpp/034-02"),
        // It queues cells that it never marks.
        ("gcc", "array-queue.c/042-02"),
        // It skips a row, so that other numbers fit its steps better than its distances do.
        ("node", "text-keys.js/014-01"),
        // It begins outside the town, where its start is not seen.
        ("node", "text-keys.js/011-02"),
        // Its queue of objects begins elsewhere than its marks.
        ("node", "text-keys.js/017-01"),
        // It reads before an array and crashes, so that its copy may go another way.
        ("g++", "sorted-food.cpp/060-04"),
        // It stores only the map's diagonal, so that its count of meals looks like a row.
        ("g++", "best-so-far.cpp/026-01"),
        // The 9 that it writes at each meal, read as a cell, has a fish on most maps.
        ("g++", "set-of-prey.cpp/077-01"),
        // It stays in the first column, and its row alone looks like a cell of the first row.
        ("javac", "priority-queue.java/009-03"),
        // It eats only in columns whose cell on the diagonal has a fish.
        ("javac", "sorted-ring.java/054-06"),
    ];
    for (tool, mutant) in mutants {
        if let Some(totals) = sweep(tool, &[mutant, "--", "--hint"]) {
            assert_eq!(totals.marks.mutants, 1, "{totals}");
        }
    }
}
