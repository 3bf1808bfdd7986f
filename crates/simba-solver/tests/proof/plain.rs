//! `examples/plain.rs`, built as a student would build it, against the solver.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use grid_io::scan::Bounds;
use simba_solver::Puzzle;

use crate::cases::Jungle;
use crate::run;

#[test]
fn it_fits_a_handout() {
    assert!(include_str!("../../examples/plain.rs").lines().count() <= 90);
}

#[test]
fn it_agrees_with_the_solver_up_to_the_judges_bounds() {
    let plain = build();
    for (seed, side) in (2..=12).cycle().take(220).chain([25; 24]).enumerate() {
        let input = Jungle::random(side, seed).to_string();
        let puzzle = grid_io::parse::<Puzzle>(input.as_bytes(), Bounds::Judge).puzzle.unwrap();
        assert_eq!(run(&plain, &[], &input), format!("{}\n", puzzle.solve()), "on\n{input}");
    }
}

/// With no flags, `rustc` takes the 2015 edition and checks for overflow.
fn build() -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/plain.rs");
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("simba-plain");
    let binary = binary.with_extension(EXE_EXTENSION);
    let output = Command::new("rustc").arg(source).arg("-o").arg(&binary).output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaints.is_empty(), "{complaints}");
    binary
}
