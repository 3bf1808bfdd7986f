//! The sweep's own tests, and a small seeded part of it.

mod tool;

use std::process::Command;
use std::{env, io};

/// Gives `None` without Python.
fn sweep(arguments: &[&str]) -> Option<tool::Totals> {
    if Command::new("python3").arg("--version").output().is_err() {
        assert!(env::var_os("CI").is_none(), "CI needs python3");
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
fn a_few_python_mutants_get_their_line_and_no_false_statement() {
    if let Some(totals) = sweep(&["--sample", "8", ".py"]) {
        assert!(totals.true_statements >= 2, "{totals}");
        assert!(totals.marks.mutants >= 5, "{totals}");
        assert!(totals.marks.hits * 3 >= totals.marks.mutants * 2, "{totals}");
    }
}

/// Their marks and their queues disagree, their fish are mirrored, or they never get to a meal.
#[test]
fn a_search_that_is_easy_to_misread_gets_no_false_statement() {
    let mutants = [
        "table.py/011-06",
        "table.py/011-08",
        "sets.py/016-02",
        "per-fish.py/012-04",
        "inside.py/023-01",
        "list.py/030-10",
        "list.py/042-02",
        "per-fish.py/027-01",
        "per-fish.py/050-01",
        "sorted-list.py/025-17",
    ];
    if let Some(totals) = sweep(&[&mutants[..], &["--", "--hint"]].concat()) {
        assert_eq!(totals.marks.mutants, mutants.len(), "{totals}");
        assert!(totals.true_statements > 0, "{totals}");
    }
}
