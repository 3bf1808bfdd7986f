//! The one way to ask "does this edit help?".
//!
//! An experiment holds what a program does on a sample of small cases. An edited copy runs on the
//! same cases, and the comparison counts what it fixes, changes and breaks. An edit that is kept
//! gives the next experiment, with the copy as its program.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::judge::{Failure, Judge, Trial};
use crate::parallel;
use crate::problems::{Case, Stage};
use crate::source::Splice;
use crate::subject::Subject;
use crate::toolchain::{Program, Source, Start};

/// Fresh cases in a sample: enough for a fault that shows on one map in fifty to show a few times.
const FRESH_CASES: usize = 180;

/// Cases are run so many at a time, so that a program that keeps hanging is soon left alone.
const BATCH: usize = 8;

/// Many copies never end. On a small case one gets this, plus three times what the program took.
const LEAST_TIME: Duration = Duration::from_millis(20);

/// On a tiny map, a right copy needs no more than this, plus three times what the program usually does.
const LEAST_TIME_WHEN_TINY: Duration = Duration::from_millis(5);

/// The time that a sample may lose to runs that hang, or that are slow in a program that is.
const TIME_TO_LOSE: Duration = Duration::from_secs(2);

/// A program, and what it does on a sample of cases.
#[derive(Clone)]
pub struct Experiment {
    /// Its runner is the program.
    pub(crate) judge: Judge,
    /// A command after `--` has none, and so cannot be edited.
    pub(crate) subject: Option<Subject>,
    pub(crate) stage: Stage,
    /// In the order that soonest refutes an edit.
    pub(crate) sample: Vec<Trial>,
    pub(crate) deadline: Instant,
    /// Whether the program is known to hang on a small case.
    hangs: bool,
    /// What a copy gets for a small case.
    time: Duration,
    /// What one gets for a tiny case, until it has shown its worth.
    time_when_tiny: Duration,
}

/// How an edited copy does beside the program, on the cases so far.
pub(crate) struct Comparison {
    copy: Program,
    pub(crate) edit: Vec<Splice>,
    /// The copy's runs, in the order of the sample.
    pub(crate) trials: Vec<Trial>,
    pub(crate) tally: Tally,
}

/// The comparison in numbers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// How many cases the program fails.
    pub(crate) failing: usize,
    /// How many of those the copy passes.
    pub(crate) fixed: usize,
    /// How many of those the copy ends in another way, rightly or not.
    pub(crate) changed: usize,
    /// How many only the copy fails.
    pub(crate) broken: usize,
    /// How many runs of the copy had to be stopped.
    pub(crate) hangs: usize,
}

/// Says, after each case, whether the rest of the sample can be spared.
pub(crate) type Cutoff = fn(Tally) -> bool;

impl Experiment {
    /// Samples the judge's program: its counterexample, the suite's small cases and fresh ones.
    pub fn new(
        judge: Judge,
        subject: Option<Subject>,
        failure: &Failure,
        deadline: Instant,
    ) -> Result<Self> {
        let (problem, stage) = (judge.problem, failure.stage);
        let suite = problem.suite(judge.max_side)?.into_iter().filter(|it| it.stage == stage);
        let fresh = judge.fresh_cases(stage).flat_map(|it| it.make(problem));
        // A right program may count through a large number, and so take long.
        let is_quick = |it: &Case| it.is_small() && !it.has_a_large_number();
        let fresh = fresh.filter(is_quick).take(FRESH_CASES);
        let mut cases: Vec<Case> = fresh.chain(suite.map(|it| it.case).filter(is_quick)).collect();
        // A case that comes twice is no more evidence than one.
        let mut inputs = HashSet::new();
        cases.retain(|case| inputs.insert(case.input.clone()));

        let hangs = failure.trial.overran() && failure.trial.case.is_small();
        let mut this = Self { stage, deadline, hangs, ..Self::without_cases(judge, subject) };
        this.take_a_sample(&cases, &failure.trial)?;
        this.time_when_tiny =
            LEAST_TIME_WHEN_TINY + 3 * this.usual_cost().unwrap_or(LEAST_TIME_WHEN_TINY / 2);
        Ok(this.with_failure(failure.trial.clone()))
    }

    fn take_a_sample(&mut self, cases: &[Case], failure: &Trial) -> Result<()> {
        // These runs get little time, so a hang is believed only of a program known to.
        let is_believed = |trial: &Trial| !trial.overran() || failure.overran();
        // A run to the limit is under way, and the diagnosis should end when that does.
        let budget = if failure.overran() { TIME_TO_LOSE / 2 } else { TIME_TO_LOSE };
        let mut lost = Duration::ZERO;
        let (first, rest) = cases.split_at(self.judge.jobs().min(cases.len()));
        for batch in [first].into_iter().chain(rest.chunks(BATCH)) {
            for trial in self.run(batch)? {
                let cost = trial.cost();
                if trial.overran() || failure.overran() && cost > LEAST_TIME_WHEN_TINY {
                    lost += cost;
                }
                if !trial.overran() {
                    self.time = self.time.max(LEAST_TIME + 3 * cost);
                }
                self.sample.extend(Some(trial).filter(is_believed));
            }
            if lost > budget || self.has_seen_enough() || self.is_over() {
                break;
            }
        }
        Ok(())
    }

    /// If no run has ended or given an answer yet, none is likely to. A program that may be
    /// watched gets more runs, as those are the ones to record.
    fn has_seen_enough(&self) -> bool {
        let runs = self.sample.len();
        let may_be_copied = self.subject.as_ref().is_some_and(|it| !it.runs_only_as_written());
        let may_be_watched = may_be_copied && runs > 0;
        let most_silences = if may_be_watched { 4 * BATCH } else { 2 * BATCH };
        let always_hangs = self.sample.iter().all(Trial::overran);
        let never_answers = !self.sample.iter().any(Trial::has_an_answer);
        always_hangs && (runs >= BATCH || !may_be_watched) || never_answers && runs >= most_silences
    }

    /// For a program that is not known to fail.
    pub(crate) fn without_cases(judge: Judge, subject: Option<Subject>) -> Self {
        let (stage, sample, deadline) = (Stage::Ordinary, Vec::new(), Instant::now());
        Self {
            judge,
            subject,
            stage,
            sample,
            deadline,
            hangs: false,
            time: LEAST_TIME,
            time_when_tiny: LEAST_TIME,
        }
    }

    /// The same experiment with one more case that the program fails.
    pub(crate) fn with_failure(mut self, trial: Trial) -> Self {
        self.sample.retain(|it| it.case != trial.case);
        self.sample.insert(0, trial);
        self.sorted()
    }

    /// The same experiment on a few cases, for an edit whose effect shows on nearly all.
    pub(crate) fn shortened(&self) -> Self {
        let ends = self.sample.iter().filter(|it| it.case.is_small() && !it.overran());
        Self { sample: ends.take(3 * BATCH).cloned().collect(), ..self.clone() }
    }

    pub(crate) fn is_over(&self) -> bool {
        Instant::now() >= self.deadline
    }

    pub(crate) fn failing(&self) -> impl Iterator<Item = &Trial> {
        self.sample.iter().filter(|it| it.fails())
    }

    /// Whether this case is in the sample, and comes out right.
    pub(crate) fn passes(&self, case: &Case) -> bool {
        self.sample.iter().any(|trial| trial.case == *case && !trial.fails())
    }

    /// Whether all that is wrong is too much time or memory on large maps.
    pub(crate) fn is_slow(&self) -> bool {
        self.failing().all(|it| it.overran() && !it.case.is_small())
    }

    pub(crate) fn source(&self) -> Option<&Source> {
        self.subject.as_ref().map(|it| &it.source)
    }

    /// The program's quick runs on further cases. It gets longer than a copy, so that no copy seems
    /// to fix a hang by luck. But to wait for one that is known to hang would only be time lost.
    pub(crate) fn run(&self, cases: &[Case]) -> Result<Vec<Trial>> {
        let is_timed = self.hangs || self.time > LEAST_TIME;
        let run = |case: &Case| {
            if !is_timed || !case.is_small() {
                return self.judge.quick(case.clone());
            }
            let factor = if self.hangs || case.is_tiny() { 1 } else { 3 };
            self.judge.trial(case.clone(), self.time_for(case, factor), Start::Warm)
        };
        parallel::map(self.judge.jobs(), cases, run)
    }

    /// Compares a copy with the program for each edit, up to the first that fixes every case. Leaves
    /// out those that are hopeless or do not compile, and all if an edited copy could harm a file.
    pub(crate) fn try_edits(&self, edits: &[&[Splice]], rule: Cutoff) -> Result<Vec<Comparison>> {
        let subject = self.subject.as_ref().filter(|_| !self.is_over());
        let Some(subject) = subject else { return Ok(Vec::new()) };
        let copies = subject.copies(edits, self.judge.jobs())?.into_iter().zip(edits);
        let copies: Vec<_> = copies.filter_map(|(copy, &edit)| Some((copy?, edit))).collect();
        let compare = |(copy, edit): &(Program, &[Splice])| self.compare(copy, edit, rule);
        let is_right = |it: &Comparison| !it.trials.iter().any(Trial::fails);
        let is_last = |it: &Option<Comparison>| it.as_ref().is_some_and(is_right);
        let compared = parallel::map_until(self.judge.jobs(), &copies, compare, is_last)?;
        Ok(compared.into_iter().flatten().collect())
    }

    /// The experiment on the copy, with its edit among the fixes.
    pub(crate) fn after(&self, Comparison { copy, edit, trials, .. }: Comparison) -> Self {
        let (judge, mut subject) = (self.judge.with_runner(Arc::new(copy)), self.subject.clone());
        subject.iter_mut().for_each(|it| it.fixes.extend(edit.iter().cloned()));
        Self { judge, subject, sample: trials, ..*self }.sorted()
    }

    fn compare(&self, copy: &Program, edit: &[Splice], rule: Cutoff) -> Result<Option<Comparison>> {
        let judge = self.judge.with_runner(Arc::new(copy.clone()));
        let (mut trials, mut tally) = (Vec::new(), Tally::default());
        for old in &self.sample {
            if self.is_over() {
                return Ok(None);
            }
            // A right copy may have more work to do than the program had.
            let time = match tally.fixed {
                0 => self.time_to_beat(old),
                _ if old.case.is_tiny() => self.time_for(&old.case, 3),
                _ => self.time_for(&old.case, 8),
            };
            let new = judge.trial(old.case.clone(), time, Start::Warm)?;
            tally.failing += usize::from(old.fails());
            tally.fixed += usize::from(old.fails() && !new.fails());
            tally.changed += usize::from(old.fails() && !new.ends_like(old));
            tally.broken += usize::from(!old.fails() && new.fails());
            tally.hangs += usize::from(new.overran());
            trials.push(new);
            if rule(tally) {
                return Ok(None);
            }
        }
        Ok(Some(Comparison { copy: copy.clone(), edit: edit.to_vec(), trials, tally }))
    }

    /// The median, among the runs that end well. A crash may have come before all the work.
    fn usual_cost(&self) -> Option<Duration> {
        let ended = self.sample.iter().filter(|trial| trial.run.ended_well());
        let mut costs: Vec<Duration> = ended.map(Trial::cost).collect();
        costs.sort_unstable();
        costs.get(costs.len() / 2).copied()
    }

    /// For a copy that has yet to show its worth. The program's slowest run may have been its first.
    fn time_to_beat(&self, old: &Trial) -> Duration {
        let usual = self.time_for(&old.case, 1);
        if old.case.is_tiny() { usual.min(self.time_when_tiny) } else { usual }
    }

    fn time_for(&self, case: &Case, factor: u32) -> Duration {
        let limit = self.judge.limits.time;
        if case.is_small() { limit.min(self.time * factor) } else { limit }
    }

    /// Two cases that it fails for each one that it passes. A large one is slow, so it waits until
    /// a batch of small ones has had its say.
    fn sorted(mut self) -> Self {
        // A wrong answer refutes an edit at once, and a hang only when the time is up.
        if let Some(quick) = self.sample.iter().position(|it| it.fails() && !it.overran()) {
            self.sample[..=quick].rotate_right(1);
        }
        let (mut failing, mut passing) = ((0..).step_by(2), (1..).step_by(4));
        let rank = |trial: Trial| {
            let rank = if trial.fails() { failing.next() } else { passing.next() };
            (if trial.case.is_small() { rank } else { Some(4 * BATCH) }, trial)
        };
        let mut ranked: Vec<_> = self.sample.drain(..).map(rank).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        Self { sample: ranked.into_iter().map(|(_, trial)| trial).collect(), ..self }
    }
}
