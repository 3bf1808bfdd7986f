//! A problem's suite: a few fixed cases, each named for what it catches, that together fail every
//! known mistake in every variant. A test holds them to that.
//!
//! The small cases are written out in the problem's `suite.txt`, each below a line `# name`.

use std::collections::BTreeMap;

use anyhow::Result;
use parking_lot::Mutex;

use super::{Case, LargeCase, Problem, Rng, Stage};
use crate::parallel;

#[derive(Clone, Debug)]
pub struct SuiteCase {
    /// What it catches.
    pub name: &'static str,
    pub case: Case,
    pub stage: Stage,
}

impl Problem {
    /// The suite in the order of judging, with no side longer than `max_side`.
    pub fn suite(&self, max_side: usize) -> Result<Vec<SuiteCase>> {
        // Making it can take a second, and every diagnosis, proof and student needs it.
        static MADE: Mutex<BTreeMap<(&str, usize), Vec<SuiteCase>>> = Mutex::new(BTreeMap::new());
        let mut made = MADE.lock();
        if let Some(suite) = made.get(&(self.name, max_side)) {
            return Ok(suite.clone());
        }

        let mut suite = Vec::new();
        for (name, input) in self.small_suite.split("# ").filter_map(|it| it.split_once('\n')) {
            let case = self.admit(input)?;
            suite.push(SuiteCase { name, stage: self.stage_of(&case.input), case });
        }
        suite.retain(|small| small.case.size.side() <= max_side);
        let large = |&(name, number, make): &LargeCase| {
            let mut rng = Rng::new(0, number as u64);
            rng.turn = number;
            let case = self.admit(&make(&mut rng, max_side))?;
            Ok(SuiteCase { name, case, stage: Stage::Ordinary })
        };
        suite.extend(parallel::map(parallel::cores(), self.large_suite, large)?);
        suite.sort_by_key(|case| case.stage);
        made.insert((self.name, max_side), suite.clone());
        Ok(suite)
    }
}
