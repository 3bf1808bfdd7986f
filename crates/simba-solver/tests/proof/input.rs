//! The rules of input that are this problem's own.

use grid_io::scan::Bounds;
use simba_solver::{ErrorKind, Puzzle};

use crate::cases::Jungle;

fn read(input: &str, bounds: Bounds) -> Result<String, ErrorKind> {
    let puzzle = grid_io::parse::<Puzzle>(input.as_bytes(), bounds).puzzle;
    puzzle.map(|puzzle| puzzle.to_string()).map_err(|error| error.kind())
}

#[test]
fn what_is_no_jungle_is_refused() {
    for (input, kind) in [
        ("2\n0 1\n1 0", ErrorKind::Missing),
        ("2\n9 1\n1 9", ErrorKind::Duplicate),
        ("2\n9 1\n1 8", ErrorKind::UnknownCell),
    ] {
        assert_eq!(read(input, Bounds::Solver), Err(kind), "{input}");
    }
}

#[test]
fn only_strict_reading_keeps_to_the_judges_bounds() {
    let jungle = |side| Jungle::random(side, 2).to_string();
    for input in [jungle(2), jungle(25)] {
        assert_eq!(read(&input, Bounds::Judge), Ok(input));
    }
    for input in [jungle(1), jungle(26)] {
        assert_eq!(read(&input, Bounds::Judge), Err(ErrorKind::OutsideJudgeBounds));
        assert_eq!(read(&input, Bounds::Solver), Ok(input));
    }
}
