//! The sweep's own tests, and a small seeded part of it.

mod tool;

use std::process::Command;
use std::{env, io};

#[test]
fn a_few_python_mutants_get_their_line_and_no_false_statement() {
    let has_python = Command::new("python3").arg("--version").output().is_ok();
    if !has_python {
        assert!(env::var_os("CI").is_none(), "CI needs python3");
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    let args = ["--judge", env!("CARGO_BIN_EXE_grid-judge"), "--out", out, "--sample", "8", ".py"];

    let totals = tool::run(&tool::Options::parse(args).unwrap(), &mut io::stdout()).unwrap();

    assert!(totals.all_is_well(), "{totals}");
    assert!(totals.true_statements >= 2, "{totals}");
    assert!(totals.marks.mutants >= 5, "{totals}");
    assert!(totals.marks.hits * 3 >= totals.marks.mutants * 2, "{totals}");
}
