//! A problem's suite: a few fixed cases, each named for what it catches, that together fail every
//! known mistake in every variant. A test holds them to that.
//!
//! The small cases are written out in the problem's `suite.txt` and `extremes.txt`, each below a
//! line `# name`.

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
    pub role: Role,
}

/// Why a case is in the suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It catches a mistake, or an array that is too small.
    Usual,
    /// It is empty or extreme, so that programs often take a way of their own through it.
    Extreme,
    /// A slow program takes longest on it.
    Slowest,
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

        let mut suite = self.written_cases(self.small_suite, Role::Usual)?;
        suite.extend(self.written_cases(self.extremes, Role::Extreme)?);
        suite.retain(|written| written.case.size.side() <= max_side);
        suite.extend(self.large_cases(max_side)?);
        suite.sort_by_key(|case| case.stage);
        made.insert((self.name, max_side), suite.clone());
        Ok(suite)
    }

    fn written_cases(&self, file: &'static str, role: Role) -> Result<Vec<SuiteCase>> {
        let mut cases = Vec::new();
        for (name, input) in file.split("# ").filter_map(|part| part.split_once('\n')) {
            let case = self.admit(input)?;
            cases.push(SuiteCase { name, stage: self.stage_of(&case.input), case, role });
        }
        Ok(cases)
    }

    fn large_cases(&self, side: usize) -> Result<Vec<SuiteCase>> {
        let large = |&(name, number, make): &LargeCase| {
            let mut rng = Rng::new(0, number as u64);
            rng.turn = number;
            let case = self.admit(&make(&mut rng, side))?;
            Ok(SuiteCase { name, case, stage: Stage::Ordinary, role: Role::Usual })
        };
        let mut cases = parallel::map(parallel::cores(), self.large_suite, large)?;
        // On a tiny side several come out the same.
        cases.dedup_by(|later, earlier| later.case == earlier.case);
        if let Some(last) = cases.last_mut() {
            last.role = Role::Slowest;
        }
        Ok(cases)
    }
}
