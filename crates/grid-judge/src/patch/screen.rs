//! The few cases on which drafts are tried, so that a bad one costs a run or two.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;

use super::Task;
use super::likeness::{Likeness, Likenesses};
use super::record::{Miss, Record, Tally};
use crate::diagnose::Sample;
use crate::judge::{Judge, Start, Trial};
use crate::problems::Case;

pub(super) const FAILING_CASES: usize = 24;
const PASSING_CASES: usize = 48;

/// A draft must change one of so many wrong answers, and mend one of a few times as many.
const CHANCES: usize = 4;

/// Any broken draft may give one or two answers to everything, and so be like some slip.
const LEAST_VARIETY: usize = 3;

/// Many drafts never end. On a small case they get this, and a few times what the program took.
const LEAST_TIME: Duration = Duration::from_millis(20);

pub(super) struct Screen {
    cases: Vec<Case>,
    likenesses: Likenesses,
    time_on_small_cases: Duration,
}

/// What a draft does, beside its base.
pub(super) enum Effect {
    /// It fails fewer cases, or as fewer slips would.
    Helps(Record),
    None,
    Harms,
}

impl Screen {
    /// Chooses cases that a program fails, and some that it passes.
    pub(super) fn new(task: &Task, Sample { trials }: &Sample) -> (Self, Record) {
        let time_limit = task.judge.limits.time;
        let ended = trials.iter().filter(|it| it.case.is_small() && !it.overran());
        let mut times: Vec<Duration> = ended.map(Trial::cost).collect();
        times.sort();
        let usual = times.get(times.len() * 9 / 10).copied().unwrap_or(time_limit / 100);

        let (mut failing, mut passing): (Vec<&Trial>, _) = trials.iter().partition(|it| it.fails());
        if failing.len() > 1 {
            failing.retain(|it| it.case.is_small());
        }
        failing.truncate(FAILING_CASES);
        // An edit that mends a few cases by chance is soonest found out where much happens.
        passing.sort_by_key(|it| Reverse(it.case.expected.parse::<u64>().ok()));
        passing.truncate(PASSING_CASES);

        let chosen = [&failing[..], &passing].concat();
        let cases: Vec<Case> = chosen.iter().map(|it| it.case.clone()).collect();
        let likenesses = match failing.len() {
            FAILING_CASES => Likenesses::new(task.judge.problem, task.diagnosis, &cases),
            _ => Likenesses::default(),
        };
        let fits = |it: &&Likeness| {
            chosen.iter().enumerate().all(|(case, trial)| likenesses.fits(it, case, trial))
        };
        let record = Record {
            failures: failing.iter().enumerate().map(|(case, it)| Miss::of(case, it)).collect(),
            slips: likenesses.all.iter().filter(fits).map(|it| it.slips.len()).min(),
        };
        let time_on_small_cases = LEAST_TIME + 4 * usual;
        (Self { cases, likenesses, time_on_small_cases }, record)
    }

    /// Adds a case that a draft failed after all.
    pub(super) fn add(&mut self, trial: Trial) -> Record {
        let failures = vec![Miss::of(self.cases.len(), &trial)];
        self.cases.push(trial.case);
        Record { failures, slips: None }
    }

    /// The longest side of the smallest map that a version fails.
    pub(super) fn least_side(&self, record: &Record) -> usize {
        record.failures.iter().map(|it| self.cases[it.case].size.side()).min().unwrap_or(0)
    }

    /// Whether the judge's contestant passes every case.
    pub(super) fn passes(&self, judge: &Judge) -> Result<bool> {
        for case in &self.cases {
            if self.run(judge, case, true)?.fails() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The judge's contestant is the draft.
    pub(super) fn try_draft(&self, judge: &Judge, base: &Record) -> Result<Effect> {
        let (mut failures, mut tally) = (Vec::new(), Tally::default());
        let is_progress = |it: &&Likeness| base.slips.is_none_or(|slips| it.slips.len() < slips);
        let mut likenesses: Vec<&Likeness> =
            self.likenesses.all.iter().filter(is_progress).collect();
        for index in self.order(base) {
            if !self.cases[index].is_small() && !failures.is_empty() {
                break;
            }
            let trial = self.run(judge, &self.cases[index], tally.mended > 0)?;
            let miss = trial.fails().then(|| Miss::of(index, &trial));
            tally.add(base.miss(index), miss.as_ref());
            failures.extend(miss);
            likenesses.retain(|it| self.likenesses.fits(it, index, &trial));

            let has_had = |chances: usize| tally.hopes >= chances.min(base.failing());
            let patience = if tally.broken == 0 { 4 * CHANCES } else { 2 * CHANCES };
            // Its base may have passed a case or two by luck.
            let luck = if likenesses.is_empty() { 1 } else { 3 };
            if tally.breakdowns > tally.mended.min(2) || tally.broken > tally.mended + luck {
                return Ok(Effect::Harms);
            } else if tally.changed == 0 && has_had(CHANCES)
                || tally.mended == 0 && has_had(patience) && likenesses.is_empty()
            {
                return Ok(Effect::None);
            }
        }
        failures.sort_by_key(|it| it.case);
        let wrong_answers = BTreeSet::from_iter(failures.iter().map(|it| &it.actual)).len();
        let slips = likenesses.iter().map(|it| it.slips.len()).min().filter(|_| {
            wrong_answers >= LEAST_VARIETY || tally.mended > CHANCES && wrong_answers > 0
        });
        let helps = slips.is_some() || 8 * failures.len() <= 7 * base.failing();
        Ok(if helps { Effect::Helps(Record { failures, slips }) } else { Effect::None })
    }

    /// Two cases that the base fails for each one that it passes, and the large ones last. If those
    /// are all that it fails, a few small ones are enough to spare most drafts a long run.
    fn order(&self, base: &Record) -> Vec<usize> {
        let of_size = |is_small| {
            (0..self.cases.len()).filter(move |&it| self.cases[it].is_small() == is_small)
        };
        let is_a_hope = |&index: &usize| base.miss(index).is_some();
        let (hopes, mut others): (Vec<usize>, Vec<_>) = of_size(true).partition(is_a_hope);
        let (large_hopes, large_others): (Vec<usize>, _) = of_size(false).partition(is_a_hope);
        let rest = others.split_off(others.len().min(CHANCES.max(hopes.len().div_ceil(2))));

        let mut others = others.into_iter();
        let mut order = Vec::new();
        for pair in hopes.chunks(2) {
            order.extend([pair[0]].into_iter().chain(others.next()).chain(pair.get(1).copied()));
        }
        order.extend(others);
        let (next, last) = if hopes.is_empty() { (large_hopes, rest) } else { (rest, large_hopes) };
        [order, next, last, large_others].concat()
    }

    /// A right draft may have more work to do than the program had, so a promising one gets longer.
    fn run(&self, judge: &Judge, case: &Case, is_promising: bool) -> Result<Trial> {
        let short = self.time_on_small_cases * if is_promising { 8 } else { 1 };
        let time = if case.is_small() { short.min(judge.limits.time) } else { judge.limits.time };
        judge.trial(case.clone(), time, Start::Warm)
    }
}
