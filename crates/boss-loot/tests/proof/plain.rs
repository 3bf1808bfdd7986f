//! `examples/plain.rs`, built as a student would build it, against the solver.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

use boss_loot::Puzzle;
use grid_io::Size;
use grid_io::scan::Bounds;

use crate::cases::{Arena, SHAPES};
use crate::run;

#[test]
fn it_fits_a_handout() {
    assert!(include_str!("../../examples/plain.rs").lines().count() <= 90);
}

#[test]
fn it_agrees_with_the_solver_up_to_the_judges_bounds() {
    let plain = build();
    let small = (0..300).map(|number| Size { rows: 6 + number % 20, cols: 6 + number % 13 });
    for (seed, size) in small.chain([Size::square(1000); SHAPES.len()]).enumerate() {
        let input = Arena::random(size, seed).to_string();
        let puzzle = grid_io::parse::<Puzzle>(input.as_bytes(), Bounds::Judge).puzzle.unwrap();
        assert_eq!(run(&plain, &[], &input), format!("{}\n", puzzle.solve()), "on\n{input}");
    }
}

/// With no flags, `rustc` takes the 2015 edition and checks for overflow.
fn build() -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/plain.rs");
    let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join("boss-plain");
    let binary = binary.with_extension(EXE_EXTENSION);
    let output = Command::new("rustc").arg(source).arg("-o").arg(&binary).output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && complaints.is_empty(), "{complaints}");
    binary
}
