//! The solver crates, behind functions on text.

use std::io::Read;

use anyhow::Result;
use grid_io::lesson::Lesson;
use grid_io::page::{Colors, Page};
use grid_io::scan::{Bounds, Note};
use grid_io::{Lang, Size, Text};

/// One solver crate.
pub struct Solver {
    /// The name of its crate, of its binary and of its folder of fixtures.
    pub name: &'static str,
    /// Reads an input in any form as `--strict` does, adds its warnings to the list, and answers.
    pub(super) read: fn(&mut dyn Read, &mut Vec<Text>) -> Result<Case>,
    /// The text of `--explain`.
    pub(crate) explain: fn(&Case, Lang, Colors) -> Result<String>,
    /// The page of `--html`, unless the map is too large for one.
    pub(crate) lesson: fn(&Case, Lang) -> Result<Option<Lesson>>,
}

/// A clean input and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The input, as its solver writes it.
    pub input: String,
    /// The right output, without the newline.
    pub expected: String,
    pub size: Size,
}

impl Case {
    /// On a map of this side, any honest program is done at once.
    pub const SMALL_SIDE: usize = 10;

    pub(crate) fn is_small(&self) -> bool {
        self.size.side() <= Self::SMALL_SIDE
    }

    /// Whether its map is so small that no array is too short for it, and no search takes long.
    pub(crate) fn is_tiny(&self) -> bool {
        const MOST_CELLS: usize = 36;
        self.size.area() <= MOST_CELLS
    }

    /// Whether an honest program that counts through one of its numbers may take long.
    pub fn has_a_large_number(&self) -> bool {
        const LARGEST_COUNT: u64 = 10_000;
        self.input.split_whitespace().flat_map(str::parse::<u64>).any(|it| it > LARGEST_COUNT)
    }

    fn puzzle<P: grid_io::Problem>(&self) -> Result<P> {
        Ok(grid_io::parse(self.input.as_bytes(), Bounds::Judge).puzzle?)
    }
}

impl Solver {
    pub(super) const fn of<P: grid_io::Problem>() -> Self {
        Self {
            name: P::NAME,
            read: |input, warnings| {
                let parsed = grid_io::parse::<P>(input, Bounds::Judge);
                let is_warning = |note: &&Note| matches!(note, Note::Warning(_));
                warnings.extend(parsed.notes.iter().filter(is_warning).map(Note::text));
                let puzzle = parsed.puzzle.map_err(|error| error.text())?;
                let (input, expected, size) = (puzzle.to_string(), puzzle.answer(), puzzle.size());
                Ok(Case { input, expected, size })
            },
            explain: |case, lang, colors| {
                let mut text = Vec::new();
                case.puzzle::<P>()?.explain(&mut Page::new(&mut text, colors, lang))?;
                Ok(String::from_utf8(text)?)
            },
            lesson: |case, lang| Ok(Lesson::of(&case.puzzle::<P>()?, lang)),
        }
    }
}
