//! The rules of input that are this problem's own.

use boss_loot::{ErrorKind, Puzzle};
use grid_io::scan::Bounds;

fn read(input: &str, bounds: Bounds) -> Result<String, ErrorKind> {
    let puzzle = grid_io::parse::<Puzzle>(input.as_bytes(), bounds).puzzle;
    puzzle.map(|puzzle| puzzle.to_string()).map_err(|error| error.kind())
}

#[test]
fn a_map_and_a_list_that_disagree_are_refused() {
    for (input, kind) in [
        ("1 2 1\na.\na 1\n1", ErrorKind::Missing),
        ("1 3 1\naBB\na 1\n1", ErrorKind::Duplicate),
        ("1 3 1\naBa\na 1\n1", ErrorKind::Duplicate),
        ("1 3 1\naBc\na 1\n1", ErrorKind::Missing),
        ("1 3 2\naB.\na 1\nc 1\n1", ErrorKind::Missing),
        ("1 3 2\naBc\na 1\na 1\n1", ErrorKind::Duplicate),
        ("1 2 1\naB\na 0\n1", ErrorKind::OutOfRange),
        ("1 2 1\naB\na 1\n0", ErrorKind::OutOfRange),
    ] {
        assert_eq!(read(input, Bounds::Solver), Err(kind), "{input}");
    }
}

#[test]
fn only_strict_reading_keeps_to_the_judges_bounds() {
    let arena = |rows: usize, first_row: &str, dps: u64, hp: u64| {
        format!("{rows} 6 1\n{first_row}\n{}a {dps}\n{hp}\n", "XXXXXX\n".repeat(rows - 1))
    };
    for input in [arena(6, "a....B", 1, 10), arena(1000, "a....B", 10_000, 1_000_000)] {
        assert_eq!(read(&input, Bounds::Judge), Ok(input));
    }
    for input in [
        arena(5, "a....B", 1, 10),
        arena(1001, "a....B", 1, 10),
        arena(6, "a..X.B", 1, 10),
        arena(6, "a....B", 10_001, 10),
        arena(6, "a....B", 1, 9),
        arena(6, "a....B", 1, 1_000_001),
    ] {
        assert_eq!(read(&input, Bounds::Judge), Err(ErrorKind::OutsideJudgeBounds));
        assert_eq!(read(&input, Bounds::Solver), Ok(input));
    }
}

#[test]
fn a_comma_separates_values_unless_it_may_group_digits() {
    for input in ["1,2,1,c,B,c,1,500", "1,2,1\nc,B\nc,1,\n500,,"] {
        assert_eq!(read(input, Bounds::Solver).unwrap(), "1 2 1\ncB\nc 1\n500\n");
    }
    for input in ["1 2 1\ncB\nc 1,500", "1,2,1\nc,B\nc,1,500", "1 2 1 cB c 1,500"] {
        assert_eq!(read(input, Bounds::Solver), Err(ErrorKind::BadValue), "{input}");
    }
}

#[test]
fn a_map_that_fits_its_header_sideways_is_suspected_of_that() {
    let input = "3 2 1\naB.\n...\na 1\n1";
    let notes = grid_io::parse::<Puzzle>(input.as_bytes(), Bounds::Solver).notes;
    assert!(notes[0].to_string().contains("rows and columns swapped"), "{notes:?}");
}
