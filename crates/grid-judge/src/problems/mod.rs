//! What the tools know about each problem beyond its solver.
//!
//! Inputs pass between the tools as text. [`Problem::admit`] is the only way from text to a
//! [`Case`], so whatever a generator or a shrink step makes, a learner's program gets only clean
//! input within the judge's bounds.

mod boss;
mod dam;
mod dice;
mod edits;
mod map;
mod recipe;
mod simba;
mod terrain;

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use grid_io::page::{Colors, Page};
use grid_io::scan::Bounds;
use grid_io::{ParseError, Size};

pub use dice::Dice;
pub use recipe::Recipe;

/// Every problem that the tools know. A new one needs a line here.
pub static PROBLEMS: [&Problem; 4] = [&simba::SIMBA, &boss::BOSS, &dam::DAM, &simba::BABY_SHARK];

/// One judge's version of a problem.
pub struct Problem {
    /// What users call it.
    pub name: &'static str,
    /// The crate that solves it.
    pub solver: Solver,
    /// The sides of the maps that its judge uses.
    pub sides: RangeInclusive<usize>,
    /// A bound of its judge that the solver's `--strict` does not know.
    pub is_within_extra_bounds: fn(&str) -> bool,
    /// Its judge's time limit.
    pub time_limit: Duration,
    /// Its judge's memory limit.
    pub memory_limit_mib: u64,
    /// The kinds of case that can be generated.
    pub shapes: &'static [Shape],
    /// Simpler versions of a clean input, the boldest first. Not all need be valid.
    pub shrink_steps: fn(&str) -> Vec<LazyInput>,
    /// The ways in which people get it wrong.
    pub mistakes: &'static [Mistake],
    /// What many solutions take for granted, though the statement does not promise it.
    pub assumptions: &'static [Assumption],
    /// The inputs that its speed is measured on.
    pub workloads: &'static [Workload],
}

/// A solver crate, behind functions on text.
pub struct Solver {
    /// The name of its crate, of its binary and of its folder of fixtures.
    pub name: &'static str,
    /// Reads an input in any form, and answers it.
    pub read: fn(&[u8], Bounds) -> Result<Case, ParseError>,
    /// The text of `--explain`.
    pub explain: fn(&str, Colors) -> Result<String>,
}

/// A clean input and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The input, as its solver writes it.
    pub input: String,
    /// The right output, without the newline.
    pub expected: String,
    /// The size of the map.
    pub size: Size,
}

/// An input that is written out only when it is needed, as it may be a megabyte long.
pub type LazyInput = Box<dyn Fn() -> String + Send + Sync>;

/// A kind of generated case.
pub struct Shape {
    /// Its name for `--shape`.
    pub name: &'static str,
    /// Writes an input whose longer side is the given one.
    pub make: fn(&mut Dice, usize) -> String,
    /// How many cases at the largest side it takes to go through its variations.
    pub turns: usize,
}

/// A known way to get a problem wrong.
pub struct Mistake {
    /// Its name in reports.
    pub name: &'static str,
    /// What goes wrong, and how to mend it.
    pub advice: &'static str,
    /// What programs with this mistake print: an output for each way to make it, in a fixed order.
    pub outputs: fn(&str) -> Vec<String>,
    /// The shape of the large cases that it needs, if no small case shows it.
    pub habitat: Option<&'static str>,
}

/// Something that the original tests may well keep to, but not every valid input does.
pub struct Assumption {
    /// The name of the mistake of relying on it.
    pub name: &'static str,
    /// What goes wrong, and how to mend it.
    pub advice: &'static str,
    /// The only shape whose cases break it.
    pub broken_by: &'static str,
    /// Rewrites a clean input so that it holds, with the same answer.
    pub satisfy: fn(&str) -> String,
}

/// A kind of input to measure speed on, at any side.
pub struct Workload {
    /// Its name in the table.
    pub name: &'static str,
    /// Writes an input of the given side that needs most of the map searched.
    pub make: fn(&mut Dice, usize) -> String,
}

impl Problem {
    /// The problem with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        PROBLEMS.into_iter().find(|problem| problem.name == name)
    }

    /// The chosen problem, or else one for each solver: the one that shares its name.
    pub fn one_or_all(chosen: Option<&Self>) -> impl Iterator<Item = &'static Self> {
        let is_wanted =
            move |problem: &&Self| problem.name == chosen.map_or(problem.solver.name, |it| it.name);
        PROBLEMS.into_iter().filter(is_wanted)
    }

    /// Cleans and answers an input, if this problem's judge could have asked it.
    pub fn admit(&self, input: impl AsRef<[u8]>) -> Result<Case> {
        let case = (self.solver.read)(input.as_ref(), Bounds::Judge)?;
        let is_within =
            self.sides.contains(&case.size.side()) && (self.is_within_extra_bounds)(&case.input);
        ensure!(is_within, "it is outside the bounds of {}", self.name);
        Ok(case)
    }

    /// The shape with this name.
    pub fn shape(&self, name: &str) -> Result<&'static Shape> {
        self.shapes.iter().find(|shape| shape.name == name).with_context(|| {
            let names: Vec<_> = self.shapes.iter().map(|shape| shape.name).collect();
            format!("{} has no shape {name:?}; it has {}", self.name, names.join(", "))
        })
    }

    /// When a shape's cases are tried. Those that break no assumption are in stage 0, and those
    /// that break one come later, so that they cannot hide a fault that the real judge would find.
    pub fn stage_of_shape(&self, shape: &Shape) -> usize {
        self.stage(|assumption| assumption.broken_by == shape.name)
    }

    /// The same for a case that was not generated.
    pub fn stage_of_case(&self, case: &Case) -> usize {
        self.stage(|assumption| (assumption.satisfy)(&case.input) != case.input)
    }

    fn stage(&self, is_broken: impl FnMut(&Assumption) -> bool) -> usize {
        self.assumptions.iter().rposition(is_broken).map_or(0, |index| index + 1)
    }
}

impl Solver {
    const fn of<P: grid_io::Problem>() -> Self {
        Self {
            name: P::NAME,
            read: |input, bounds| {
                let puzzle: P = grid_io::parse(input, bounds).puzzle?;
                Ok(Case {
                    input: puzzle.to_string(),
                    expected: puzzle.answer(),
                    size: puzzle.size(),
                })
            },
            explain: |input, colors| {
                let puzzle: P = grid_io::parse(input.as_bytes(), Bounds::Solver).puzzle?;
                let mut text = Vec::new();
                puzzle.explain(&mut Page::new(&mut text, colors))?;
                Ok(String::from_utf8(text)?)
            },
        }
    }
}

/// Reads a PROBLEM on the command line.
pub(crate) fn problem_parser() -> impl TypedValueParser<Value = &'static Problem> {
    parser_for(PROBLEMS.into_iter())
}

/// Reads a SOLVER on the command line.
pub(crate) fn solver_parser() -> impl TypedValueParser<Value = &'static Problem> {
    parser_for(Problem::one_or_all(None))
}

fn parser_for(
    problems: impl Iterator<Item = &'static Problem>,
) -> impl TypedValueParser<Value = &'static Problem> {
    let names = PossibleValuesParser::new(problems.map(|problem| problem.name));
    names.try_map(|name| Problem::named(&name).ok_or("no such problem"))
}

/// Values that people use to mean "infinite", and the edges of narrow integer types.
const SENTINELS: [usize; 19] = [
    99, 100, 127, 128, 255, 256, 400, 999, 1000, 5000, 9999, 10_000, 32_767, 32_768, 65_535,
    65_536, 99_999, 100_000, 500_000,
];

/// The sentinels that are at most `most`.
fn sentinels_up_to(most: usize) -> &'static [usize] {
    &SENTINELS[..SENTINELS.partition_point(|&sentinel| sentinel <= most)]
}
