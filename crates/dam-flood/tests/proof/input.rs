//! The rules of input that are this problem's own.

use dam_flood::{ErrorKind, Puzzle};
use grid_io::scan::Bounds;

use crate::cases::Town;

fn read(input: &str, bounds: Bounds) -> Result<String, ErrorKind> {
    let puzzle = grid_io::parse::<Puzzle>(input.as_bytes(), bounds).puzzle;
    puzzle.map(|puzzle| puzzle.to_string()).map_err(|error| error.kind())
}

#[test]
fn what_is_no_town_is_refused() {
    for (input, kind) in [
        ("2\n0 0\n0 0\n3 1\n1", ErrorKind::OutOfRange),
        ("2\n0 0\n0 0\n1 0\n1", ErrorKind::OutOfRange),
        ("2\n0 0\n0 0\n1 1\n1000000000001", ErrorKind::OutOfRange),
        ("2\n0 0\n0 2\n1 1\n1", ErrorKind::UnknownCell),
    ] {
        assert_eq!(read(input, Bounds::Solver), Err(kind), "{input}");
    }
}

#[test]
fn only_strict_reading_keeps_to_the_judges_bounds() {
    let town = |side, deadline| Town { deadline, ..Town::random(side, 0) }.to_string();
    for input in [town(1, 1), town(100, 10_000)] {
        assert_eq!(read(&input, Bounds::Judge), Ok(input));
    }
    for input in [town(101, 1), town(2, 0), town(2, 10_001), "1\n1\n1 1\n1\n".to_owned()] {
        assert_eq!(read(&input, Bounds::Judge), Err(ErrorKind::OutsideJudgeBounds));
        assert_eq!(read(&input, Bounds::Solver), Ok(input));
    }
}

#[test]
fn a_comma_separates_values_unless_it_may_group_digits() {
    let town = format!("100\n{}", format!("{}\n", "0".repeat(100)).repeat(100));
    let ending_in = |rest: &str| read(&format!("{town}{rest}"), Bounds::Solver);
    assert!(ending_in("1,100\n5").unwrap().ends_with("\n1 100\n5\n"));
    assert_eq!(ending_in("1\n1,500"), Err(ErrorKind::BadValue));
}
