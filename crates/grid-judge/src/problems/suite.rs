//! A problem's suite: a few fixed cases, each named for what it catches, that together fail every
//! known mistake in every variant. A test holds them to that.
//!
//! The small cases are written out in the problem's `suite.txt`, each below a line `# name`.

use std::collections::btree_map::{BTreeMap, Entry};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::{Case, Maker, Problem, Rng, Stage};
use crate::parallel;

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
    /// Fixes the rolls of the rng, and their turn.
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
        // Making it can take a second, and a diagnosis, each proof and each of a class want it.
        static MADE: Mutex<BTreeMap<(&str, usize), Vec<SuiteCase>>> = Mutex::new(BTreeMap::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(match made.entry((self.name, max_side)) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry.insert(self.make_suite(max_side)?).clone(),
        })
    }

    fn make_suite(&self, max_side: usize) -> Result<Vec<SuiteCase>> {
        let mut suite = Vec::new();
        for (name, input) in self.small_suite.split("# ").filter_map(|it| it.split_once('\n')) {
            let case = self.admit(input)?;
            suite.push(SuiteCase { name, stage: self.stage_of(&case.input), case });
        }
        suite.retain(|small| small.case.size.side() <= max_side);
        let large = |&LargeCase { name, number, make }: &LargeCase| {
            let input = make(&mut Rng::new(0, number as u64).on_turn(number), max_side);
            Ok(SuiteCase { name, case: self.admit(&input)?, stage: Stage::Ordinary })
        };
        suite.extend(parallel::map(parallel::cores(), self.large_suite, large)?);
        suite.sort_by_key(|case| case.stage);
        Ok(suite)
    }
}
