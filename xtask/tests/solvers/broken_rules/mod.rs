//! A fixture that is named for a rule must fail when that rule is broken.
//!
//! Each problem has a small solution here that can break one rule at a time, and a table of the
//! fixtures with the faults that each must expose.

mod boss;
mod dam;
mod search;
mod simba;

use std::fmt::Debug;
use std::fs;

use xtask::check_samples::read_snapshot;
use xtask::workspace;

/// `solve` must give each case's snapshot with no fault, and something else with the case's own.
fn check<Fault: Copy + Debug>(
    solver: &str,
    solve: fn(&str, Option<Fault>) -> String,
    proofs: &[(&str, Fault)],
) {
    let mut unproven = Vec::new();
    for &(case, fault) in proofs {
        let path = workspace::fixtures().join(solver).join(case);
        let input = fs::read_to_string(path.with_extension("in")).expect(case);
        let snapshot = read_snapshot(&path.with_extension("snap")).expect(case);
        assert_eq!(solve(&input, None), snapshot.trim_end(), "{case}");
        if solve(&input, Some(fault)) == snapshot.trim_end() {
            unproven.push(format!("{case} passes with {fault:?}"));
        }
    }
    assert!(unproven.is_empty(), "{unproven:#?}");
}
