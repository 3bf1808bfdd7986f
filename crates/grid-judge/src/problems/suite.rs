//! A problem's suite: a few fixed cases, each named for what it catches, that together fail every
//! known mistake in every variant. A test holds them to that.
//!
//! The small cases are written out in the problem's `suite.txt`, each below a line `# name`.

use anyhow::Result;

use super::{Case, Dice, Maker, Problem, Stage};

/// One case of a suite.
#[derive(Clone, Debug)]
pub struct SuiteCase {
    /// What it catches.
    pub name: &'static str,
    /// The case itself.
    pub case: Case,
    /// When it is tried.
    pub stage: Stage,
}

/// A case at the largest side, too long to write out. It must break no assumption.
pub(super) struct LargeCase {
    name: &'static str,
    /// Fixes the rolls of the dice, and their turn.
    number: usize,
    make: Maker,
}

impl LargeCase {
    pub(super) const fn new(name: &'static str, number: usize, make: Maker) -> Self {
        Self { name, number, make }
    }
}

impl Problem {
    /// The suite in the order of judging, with no side longer than `max_side`.
    pub fn suite(&self, max_side: usize) -> Result<Vec<SuiteCase>> {
        let mut suite = Vec::new();
        for (name, input) in self.small_suite.split("# ").filter_map(|it| it.split_once('\n')) {
            let case = self.admit(input)?;
            suite.push(SuiteCase { name, stage: self.stage_of(&case.input), case });
        }
        suite.retain(|small| small.case.size.side() <= max_side);
        for &LargeCase { name, number, make } in self.large_suite {
            let input = make(&mut Dice::new(0, number as u64).on_turn(number), max_side);
            suite.push(SuiteCase { name, case: self.admit(&input)?, stage: Stage::Ordinary });
        }
        suite.sort_by_key(|case| case.stage);
        Ok(suite)
    }
}
