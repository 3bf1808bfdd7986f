//! What the judge knows about each problem beyond its solver.
//!
//! Inputs pass between the parts as text. [`Problem::admit`] is the only way from text to a
//! [`Case`], so whatever a generator or a shrink step makes, a learner's program gets only clean
//! input within the judge's bounds.

pub(crate) mod account;
mod boss;
mod dam;
pub mod map;
mod recipe;
mod rng;
mod search;
mod search_mistakes;
mod shrink;
mod simba;
mod solver;
mod suite;
pub mod terrain;
pub(crate) mod trail;
mod trail_check;
mod variant;

use std::io::Read;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use grid_io::{Lang, Text, text};
use simba_solver::Story;
use unicode_normalization::UnicodeNormalization;

pub use boss::Player;
pub(crate) use dam::NO_DAMS;
pub use recipe::Recipe;
pub use rng::Rng;
pub(crate) use search_mistakes::WRAPS_AROUND;
pub(crate) use simba::WRONG_TIE_BREAK;
pub use solver::{Case, Solver};
pub use suite::{Role, SuiteCase};
pub use variant::{Evidence, Mistake, Model, Prediction, Section, Variant};

/// Every problem that the judge knows. A new one needs a line here.
pub static PROBLEMS: [&Problem; 4] = [&simba::SIMBA, &boss::BOSS, &dam::DAM, &simba::BABY_SHARK];

/// One judge's version of a problem.
pub struct Problem {
    pub name: &'static str,
    aliases: &'static [&'static str],
    pub solver: Solver,
    /// The sides of the maps that its judge uses.
    pub sides: RangeInclusive<usize>,
    /// A bound of its judge that the solver's `--strict` does not know.
    is_within_extra_bounds: fn(&str) -> bool,
    pub(crate) time_limit: Duration,
    pub(crate) memory_limit_mib: u64,
    pub shapes: &'static [Shape],
    /// How many cases the judge generates, unless it is told.
    pub usual_cases: usize,
    small_suite: &'static str,
    /// The empty and the extreme cases, written as the small suite is.
    extremes: &'static str,
    /// The last is the one on which a slow program takes longest.
    large_suite: &'static [LargeCase],
    /// Simpler versions of a clean input, the boldest first. Not all need be valid.
    pub(crate) shrink_steps: fn(&str) -> Vec<LazyInput>,
    /// Reads a clean input, so that it can be played by the rules or with variants.
    pub model: fn(&str) -> Box<dyn Model>,
    pub mistakes: &'static [&'static Mistake],
    /// What many solutions take for granted, though the statement does not promise it.
    pub assumptions: &'static [Assumption],
    /// Whose names fill the blanks, such as `{prey}`, of a problem that is told in two ways.
    story: Option<Story>,
    /// If the answer to a clean input is a count of the cells at one distance: that distance.
    pub(crate) counted_distance: fn(&str) -> Option<usize>,
}

/// An input that is written out only when it is needed, as it may be a megabyte long.
pub(crate) type LazyInput = Box<dyn Fn() -> String + Send + Sync>;

/// Writes an input whose longer side is the given one.
type Maker = fn(&mut Rng, usize) -> String;

/// A case of the suite at the largest side: what it catches, the number that fixes its random
/// choices, and its maker. It must break no assumption.
type LargeCase = (&'static str, usize, Maker);

/// For a shape that is judged at every side.
const ANY_SIDE: usize = usize::MAX;

/// A kind of generated case.
pub struct Shape {
    pub(crate) name: &'static str,
    make: Maker,
    /// How many cases at the largest side it takes to go through its variations.
    turns: usize,
    /// The judge generates none larger. They would be slow, and tell no more than the suite's.
    pub judged_side: usize,
}

/// Something that the original tests may well keep to, but not every valid input does.
pub struct Assumption {
    /// The mistake of relying on it.
    pub mistake: Mistake,
    /// A shape whose cases often break it.
    pub broken_by: &'static str,
    /// Rewrites a clean input so that it holds, with the same answer.
    pub satisfy: fn(&str) -> String,
}

/// When a case is tried. Those that break an assumption come last, so that they cannot hide a
/// fault that the original judge would find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Ordinary,
    /// It breaks the assumption at this index, and none after it.
    Breaking(usize),
}

impl Problem {
    /// The problem with this name or alias.
    pub fn named(name: &str) -> Result<&'static Self> {
        // A Korean name may come with its spaces, and from a Mac with its syllables taken apart.
        let plain: String = name.nfc().filter(|&c| c != ' ').collect();
        let is_it = |problem: &&Self| problem.name == plain || problem.aliases.contains(&&*plain);
        PROBLEMS.into_iter().find(is_it).with_context(|| {
            let names = PROBLEMS.map(|problem| problem.name).join(", ");
            text!(
                "there is no problem {name:?}; choose one of {names}",
                "{name:?} 문제는 없습니다. 다음 중에서 고르세요: {names}"
            )
        })
    }

    /// Its name, and then its aliases.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    /// Cleans and answers an input, if this problem's judge could have asked it.
    pub fn admit(&self, input: &str) -> Result<Case> {
        self.admit_noting(&mut input.as_bytes(), &mut Vec::new())
    }

    /// The same for a stream, adding the solver's warnings about it to `warnings`.
    pub fn admit_noting(&self, input: &mut dyn Read, warnings: &mut Vec<Text>) -> Result<Case> {
        let (case, name) = ((self.solver.read)(input, warnings)?, self.name);
        ensure!(
            self.sides.contains(&case.size.side()) && (self.is_within_extra_bounds)(&case.input),
            text!("it is outside the bounds of {name}", "{name} 문제의 제한을 벗어납니다")
        );
        Ok(case)
    }

    pub(crate) fn shape(&self, name: &str) -> Result<&'static Shape> {
        self.shapes.iter().find(|shape| shape.name == name).with_context(|| {
            let names: Vec<_> = self.shapes.iter().map(|shape| shape.name).collect();
            let (problem, names) = (self.name, names.join(", "));
            text!(
                "{problem} has no shape {name:?}; it has {names}",
                "{problem} 문제에는 {name:?} 모양이 없습니다. 다음 중에서 고르세요: {names}"
            )
        })
    }

    pub fn stage_of(&self, input: &str) -> Stage {
        let is_broken = |assumption: &Assumption| (assumption.satisfy)(input) != input;
        self.assumptions.iter().rposition(is_broken).map_or(Stage::Ordinary, Stage::Breaking)
    }

    /// Rewrites a clean input so that it breaks no assumption but that of `stage`.
    pub fn confine(&self, input: String, stage: Stage) -> String {
        let others = (0..).zip(self.assumptions).filter(|&(at, _)| stage != Stage::Breaking(at));
        others.fold(input, |input, (_, assumption)| (assumption.satisfy)(&input))
    }

    /// A message in this problem's own words.
    pub fn say(&self, text: &Text, lang: Lang) -> String {
        match self.story {
            Some(story) => story.cast(lang).fill(text.get(lang)),
            None => text.get(lang).to_owned(),
        }
    }
}

impl Shape {
    const fn new(name: &'static str, turns: usize, judged_side: usize, make: Maker) -> Self {
        Self { name, make, turns, judged_side }
    }
}

/// Values that people use to mean "infinite", and the edges of narrow integer types.
const SENTINELS: [usize; 19] = [
    99, 100, 127, 128, 255, 256, 400, 999, 1000, 5000, 9999, 10_000, 32_767, 32_768, 65_535,
    65_536, 99_999, 100_000, 500_000,
];

fn sentinels_up_to(most: usize) -> &'static [usize] {
    &SENTINELS[..SENTINELS.partition_point(|&sentinel| sentinel <= most)]
}
