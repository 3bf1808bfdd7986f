//! Input as people bring it: every form gives the same puzzle, and damage never panics.

use std::io::{self, Read};

use fastrand::Rng;
use grid_io::scan::{Bounds, Note};
use grid_io::{ErrorKind, Parsed};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{SOLVERS, cases};

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A solver, and a clean input for it.
fn clean_input() -> impl Strategy<Value = (&'static str, String)> {
    (select(&SOLVERS[..]), 0..8_usize, 0..1_000_000_usize).prop_map(|(solver, more, seed)| {
        let cases = cases::of(solver);
        (solver, (cases.make)(cases.sides.start() + more, seed))
    })
}

#[derive(Clone, Debug)]
struct Form {
    has_spaced_cells: bool,
    is_one_line: bool,
    gap: &'static str,
    above: &'static str,
    below: &'static str,
    encoding: &'static str,
    /// Decides what varies from line to line.
    seed: u64,
    /// How many bytes arrive at a time.
    trickle: usize,
}

prop_compose! {
    fn form()(
        has_spaced_cells: bool,
        is_one_line in prop::bool::weighted(0.2),
        gap in select(&[" ", "  ", "\t", ",", ", ", ";", "\u{a0}", "\u{3000}", " \u{200b}"][..]),
        above in select(&["", "", "예제 입력 1 복사\n", "Sample Input\n\n---\n", "```\n", "=== 🦁 ===x\n"][..]),
        below in select(&["", "", "\n예제 출력 1\n10\n", "\n```", "\n-----\n1 2 3"][..]),
        encoding in select(&["UTF-8", "UTF-8", "UTF-8 with BOM", "UTF-16LE", "UTF-16BE"][..]),
        seed: u64,
        trickle in select(&[1, 3, 4096][..]),
    ) -> Form {
        Form { has_spaced_cells, is_one_line, gap, above, below, encoding, seed, trickle }
    }
}

impl Form {
    fn write(&self, clean: &str) -> Vec<u8> {
        let mut rng = Rng::with_seed(self.seed);
        let mut pick = |choices: &[&'static str]| *rng.choice(choices).unwrap();
        let rows: usize = clean.split_whitespace().next().unwrap().parse().unwrap();
        let mut text = self.above.to_owned();
        for (index, line) in clean.lines().enumerate() {
            let values: Vec<String> = match (1..=rows).contains(&index) {
                true if self.has_spaced_cells => {
                    line.replace(' ', "").chars().map(String::from).collect()
                }
                true => {
                    vec![line.replace(' ', "").replacen('0', pick(&["0", "0\u{feff}"]), 1)]
                }
                false => line.split(' ').map(String::from).collect(),
            };
            if self.is_one_line {
                text += &(values.join(self.gap) + self.gap);
            } else {
                text += pick(&["", "", "  ", "\t"]);
                text += &values.join(self.gap);
                text += pick(&["", "", " ", self.gap]);
                text += pick(&["\n", "\r\n", "\r", "\n\n", "\r\n \r\n"]);
            }
        }
        let text = if rng.bool() { &text } else { text.trim_end() }.to_owned() + self.below;
        let with_mark = format!("\u{feff}{text}");
        match self.encoding {
            "UTF-8" => text.into_bytes(),
            "UTF-8 with BOM" => with_mark.into_bytes(),
            "UTF-16LE" => with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => with_mark.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(self.1 as u64).read(buffer)
    }
}

/// The puzzle written back as text, or the error; and the notes.
fn parse(solver: &str, input: impl Read) -> (Result<String, grid_io::ParseError>, Vec<Note>) {
    fn parse_as<P: grid_io::Problem>(
        input: impl Read,
    ) -> (Result<String, grid_io::ParseError>, Vec<Note>) {
        let Parsed::<P> { puzzle, notes, .. } = grid_io::parse(input, Bounds::Solver);
        (puzzle.inspect(|puzzle| drop(puzzle.answer())).map(|puzzle| puzzle.to_string()), notes)
    }
    match solver {
        "simba-solver" => parse_as::<simba_solver::Puzzle>(input),
        "boss-loot" => parse_as::<boss_loot::Puzzle>(input),
        _ => parse_as::<dam_flood::Puzzle>(input),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_mix_of_forms_gives_the_same_puzzle((solver, clean) in clean_input(), form in form()) {
        let (puzzle, notes) = parse(solver, Trickle(&form.write(&clean), form.trickle));
        prop_assert_eq!(puzzle, Ok(clean));
        let skips = usize::from(!form.above.is_empty()) + usize::from(!form.below.is_empty());
        prop_assert_eq!(notes.len(), skips, "{:?}", notes);
    }

    #[test]
    fn damaged_input_is_read_or_refused_in_safe_text(
        (solver, clean) in clean_input(),
        form in form(),
        damage in prop::collection::vec((any::<Index>(), 0..4_usize, prop::collection::vec(any::<u8>(), 0..3)), 1..5),
    ) {
        let mut bytes = form.write(&clean);
        for (at, removed, inserted) in damage {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + removed).min(bytes.len()), inserted);
        }
        match parse(solver, &bytes[..]).0 {
            Ok(text) => prop_assert_eq!(parse(solver, text.as_bytes()).0, Ok(text)),
            Err(error) => prop_assert!(!error.report("\x1b").contains(|c: char| c.is_control() && c != '\n')),
        }
    }

    #[test]
    fn a_lost_cell_is_blamed_on_its_row((solver, clean) in clean_input(), row: Index) {
        let mut lines: Vec<&str> = clean.lines().collect();
        let rows: usize = lines[0].split(' ').next().unwrap().parse().unwrap();
        prop_assume!(rows > 1);
        let row = 1 + row.index(rows);
        lines[row] = &lines[row][1..];

        let error = parse(solver, lines.join("\n").as_bytes()).0.unwrap_err();
        prop_assert_eq!((error.kind(), error.place().line()), (ErrorKind::UnevenRow, row + 1));
    }

    #[test]
    fn a_lost_or_doubled_line_is_refused((solver, clean) in clean_input(), line: Index, is_doubled: bool) {
        let mut lines: Vec<&str> = clean.lines().collect();
        let line = line.index(lines.len());
        let copies = vec![lines[line]; if is_doubled { 2 } else { 0 }];
        lines.splice(line..=line, copies);
        // Without its header, a boss input starts with lines of letters, which are headings.
        let (puzzle, notes) = parse(solver, lines.join("\n").as_bytes());
        prop_assert!(puzzle.is_err() || !notes.is_empty(), "{:?}", puzzle);
    }
}

#[test]
fn notes_name_the_skipped_lines_and_the_first_uneven_one() {
    let input = "Sample\n\n---\n3\n0 1 3\n1 9\n1 0 1 1\nOutput\n10\n";
    let notes: Vec<String> =
        parse("simba-solver", input.as_bytes()).1.iter().map(Note::to_string).collect();
    assert_eq!(
        notes,
        [
            "note: skipped lines 1-3 above the header",
            "note: skipped line 8 and what follows it",
            "warning: line 6, column 4: row 2 has 2 cells, expected 3; the cells add up, so they were read in order",
        ]
    );
}
