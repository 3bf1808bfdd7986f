//! The cases to run, in order: the user's own, the small ones, and the large ones. Of the small and
//! of the large, the suite's come first.
//!
//! A small failure tells more than a large one, and a slow program must be right first.

use std::path::PathBuf;

use anyhow::Result;
use grid_io::{Text, text};

use super::cleaning::Cleaning;
use crate::problems::{Case, Problem, Recipe, Role, Stage};
use crate::text::show_path;

/// One case of a plan.
#[derive(Clone)]
pub struct Entry {
    pub(super) origin: Origin,
    pub(crate) stage: Stage,
    /// A generated case is made only when its turn comes.
    stored: Option<Case>,
    is_relaxed: bool,
}

/// Where a case comes from.
#[derive(Clone)]
pub(crate) enum Origin {
    /// A file in `--dir`.
    Own(PathBuf),
    /// `--input`, which is never shrunk, and what it took to make a judge's input of it.
    Input(Option<Cleaning>),
    /// The last counterexample to the same program.
    LastTime,
    Suite(Role),
    Fixture,
    Generated(Recipe),
}

/// When a case is run, within its stage.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Turn {
    Own,
    SmallSuite,
    Small,
    LargeSuite,
    Large,
}

/// The `given` cases and the suite, and `generated` more, stage by stage.
pub fn plan(
    problem: &Problem,
    seed: u64,
    max_side: usize,
    given: &[Entry],
    generated: usize,
) -> Result<Vec<Entry>> {
    let mut plan = given.to_vec();
    for fixed in problem.suite(max_side)? {
        let origin = Origin::Suite(fixed.role);
        plan.push(Entry::new(origin, fixed.stage, Some(fixed.case)));
    }
    for recipe in problem.judged_recipes(seed, generated, max_side) {
        let stage = recipe.stage.unwrap_or(Stage::Ordinary);
        plan.push(Entry::new(Origin::Generated(recipe), stage, None));
    }
    plan.sort_by_key(|entry| (entry.stage, entry.turn()));
    Ok(plan)
}

impl Entry {
    pub(crate) fn stored(problem: &Problem, origin: Origin, case: Case) -> Self {
        Self::new(origin, problem.stage_of(&case.input), Some(case))
    }

    fn new(origin: Origin, stage: Stage, stored: Option<Case>) -> Self {
        Self { origin, stage, stored, is_relaxed: false }
    }

    /// Lets a warm run pass it, unless it is the user's own or the slowest. That is for a patch, of
    /// which no verdict is given.
    pub(crate) fn relax(&mut self) {
        self.is_relaxed = self.turn() != Turn::Own && !self.is_slowest();
    }

    /// What the report must say of it, whatever the verdict.
    pub(crate) fn note(&self) -> Option<Text> {
        match self.origin {
            Origin::Input(Some(cleaning)) => Some(cleaning.note_on_the_input()),
            _ => None,
        }
    }

    pub(crate) fn case(&self, problem: &Problem) -> Result<Case> {
        match (&self.origin, &self.stored) {
            (Origin::Generated(recipe), None) => recipe.make(problem),
            (_, stored) => Ok(stored.clone().expect("only a generated case is not stored")),
        }
    }

    pub(super) fn turn(&self) -> Turn {
        match self.origin {
            Origin::Own(_) | Origin::Input(_) | Origin::LastTime => Turn::Own,
            Origin::Suite(_) if self.is_small() => Turn::SmallSuite,
            Origin::Suite(_) => Turn::LargeSuite,
            _ if self.is_small() => Turn::Small,
            _ => Turn::Large,
        }
    }

    /// Whether it is the case on which a slow program takes longest.
    pub(super) fn is_slowest(&self) -> bool {
        matches!(self.origin, Origin::Suite(Role::Slowest))
    }

    /// Whether only a real run can pass it. A warm one would flatter a program's time and memory on
    /// a large case. On an extreme one, a program may leave early, in a way that a server only mimics.
    pub(crate) fn needs_a_real_run(&self) -> bool {
        let is_extreme = matches!(self.origin, Origin::Suite(Role::Extreme));
        !self.is_relaxed && (is_extreme || matches!(self.turn(), Turn::Own | Turn::LargeSuite))
    }

    pub(crate) fn is_small(&self) -> bool {
        match self.generated_side() {
            Some(side) => side <= Case::SMALL_SIDE,
            None => self.stored.as_ref().is_some_and(Case::is_small),
        }
    }

    pub(crate) fn generated_side(&self) -> Option<usize> {
        match &self.origin {
            Origin::Generated(recipe) => Some(recipe.side),
            _ => None,
        }
    }
}

impl Origin {
    /// The names of stored cases are left out: they could be taken for the cause.
    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Own(path) => show_path(path).into(),
            Self::Input(_) => text!("your own input", "직접 넣은 입력"),
            Self::LastTime => text!("the last judging", "지난번 채점"),
            Self::Suite(_) => text!("the suite", "기본 테스트 세트"),
            Self::Fixture => text!("the fixtures", "내장 테스트 케이스"),
            Self::Generated(Recipe { seed, .. }) => text!("seed {seed}", "시드 {seed}"),
        }
    }
}
