//! Inputs too large to commit: the limits.

use std::io::{self, Read};

use grid_io::ErrorKind;
use grid_io::scan::Bounds;

use crate::{SOLVERS, run};

/// `piece`, over and over.
struct Endless {
    piece: Vec<u8>,
    position: usize,
}

fn endless(piece: impl Into<Vec<u8>>) -> Endless {
    Endless { piece: piece.into(), position: 0 }
}

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.piece[self.position..]).read(buffer)?;
        self.position = (self.position + count) % self.piece.len();
        Ok(count)
    }
}

fn repeated(piece: String, times: usize) -> impl Read {
    let length = (piece.len() * times) as u64;
    endless(piece).take(length)
}

#[test]
fn endless_input_is_refused_by_naming_the_limit() {
    for solver in SOLVERS {
        for (piece, limit) in
            [("y\n", "1,000 lines"), ("\n", "1,000 lines"), ("\0", "16 MiB"), ("1 ", "16 MiB")]
        {
            let ran = run(solver, &[], endless(piece.repeat(4096)));
            assert_eq!((ran.code, ran.stdout.as_str()), (Some(1), ""));
            assert!(ran.stderr.contains(limit) && ran.stderr.len() < 1000, "{}", ran.stderr);
        }
    }
}

#[test]
fn the_whole_input_ends_at_a_gibibyte() {
    let padded_heading = format!("y{}\n", " ".repeat(8 << 20));
    let error = grid_io::parse::<dam_flood::Puzzle>(endless(padded_heading), Bounds::Solver)
        .puzzle
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLong);
    assert!(error.to_string().contains("1 GiB"), "{error}");
}

#[test]
fn each_limit_admits_its_last_value() {
    let kind =
        |text: String| text.parse::<simba_solver::Puzzle>().map(drop).map_err(|error| error.kind());
    let after_blank_lines = |count: usize| kind(format!("1\n{}9", "\n".repeat(count)));
    let after_headings =
        |count: usize| kind(format!("{}1 9", "a\n\n".repeat(count / 2) + &"b\n".repeat(count % 2)));
    let in_a_line_of = |bytes: usize| kind(format!("1\n9{}\r\n", " ".repeat(bytes - 1)));

    let (fits, too_long) = (Ok(()), Err(ErrorKind::TooLong));
    assert_eq!([after_blank_lines(1000), after_blank_lines(1001)], [fits, too_long]);
    assert_eq!([after_headings(1000), after_headings(1001)], [fits, too_long]);
    assert_eq!([in_a_line_of(16 << 20), in_a_line_of((16 << 20) + 1)], [fits, too_long]);
}

#[test]
fn the_largest_maps_are_solved() {
    let row = |first: &str, fill: &str, last: &str| format!("{first}{}{last}\n", fill.repeat(9998));
    let answer = |solver, head: String, fill, tail: String| {
        let middle = repeated(row(fill, fill, fill), 9998);
        run(solver, &[], head.as_bytes().chain(middle).chain(tail.as_bytes())).stdout
    };
    // From corner to corner it is 19,998 moves.
    let simba =
        answer("simba-solver", format!("10000\n{}", row("9", "0", "0")), "0", row("0", "0", "1"));
    let dam = answer(
        "dam-flood",
        format!("10000\n{}", row("0", "0", "0")),
        "0",
        row("0", "0", "0") + "1 1 9999",
    );
    let boss_head = format!("10000 10000 2\n{}", row("B", ".", "a"));
    let boss = answer("boss-loot", boss_head, ".", row(".", ".", "b") + "a 1 b 1 10000");
    assert_eq!([simba, dam, boss], ["19998\n", "10000\n", "2\n"]);
}
