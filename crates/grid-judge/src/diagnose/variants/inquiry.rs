//! The record of what the program did, and what it proves.

use std::slice;
use std::time::Duration;

use anyhow::Result;

use super::suspects::{self, Observation, Suspect, Way};
use crate::diagnose::Cause;
use crate::judge::{Judge, Trial, Verdict};
use crate::parallel;
use crate::problems::{Case, Recipe, Stage};

/// How many answers a slip must be needed for, and how many it should.
const EVIDENCE_NEEDED: usize = 8;
pub(super) const EVIDENCE_WANTED: usize = 24;

/// The time that may go to runs that hang, and to large maps that the verdict does not rest on.
pub(super) const PATIENCE: Duration = Duration::from_secs(3);

pub(super) struct Inquiry<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) failure: &'a Trial,
    pub(super) stage: Stage,
    pub(super) seen: Vec<Observation>,
    time_in_hangs: Duration,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(judge: &'a Judge<'a>, failure: &'a Trial, stage: Stage) -> Self {
        Self { judge, failure, stage, seen: Vec::new(), time_in_hangs: Duration::ZERO }
    }

    /// Runs those of the cases that are wanted, until it is plain that few of them end well.
    pub(super) fn ask(
        &mut self,
        recipes: &[Recipe],
        is_wanted: impl Fn(&Case) -> bool + Sync,
    ) -> Result<()> {
        let (judge, mut rest) = (self.judge, recipes);
        let run = |recipe: &Recipe| {
            let case = recipe.make(judge.problem)?;
            is_wanted(&case).then(|| judge.quick(case)).transpose()
        };
        let hangs = |trial: &Option<Trial>| trial.as_ref().is_some_and(Trial::overran);
        // Hangs are all the evidence there is for a variant that hangs.
        let patience = if self.failure.overran() { 3 * PATIENCE } else { PATIENCE };
        while !rest.is_empty() && self.time_in_hangs < patience && !self.mostly_breaks_down() {
            let batch = &rest[..rest.len().min(self.seen.len() + 8)];
            let trials = parallel::map_until(judge.jobs(), batch, run, hangs)?;
            rest = &rest[trials.len()..];
            trials.into_iter().flatten().for_each(|trial| self.note(trial));
        }
        Ok(())
    }

    fn mostly_breaks_down(&self) -> bool {
        let ends_well = self.seen.iter().filter(|it| it.trial.run.ended_well()).count();
        self.seen.len() > 3 * ends_well + 3
    }

    pub(super) fn note(&mut self, trial: Trial) {
        self.judge.progress.advance(1);
        if trial.overran() {
            self.time_in_hangs += trial.cost().min(PATIENCE / 4);
        }
        self.seen.push(Observation::new(self.judge.problem, trial, self.failure.overran()));
    }

    /// The runs that a suspect has to account for.
    pub(super) fn answers(&self) -> impl Iterator<Item = &Observation> {
        self.seen.iter().filter(|it| it.counts)
    }

    /// The mistakes that every suspect has, and needs often enough.
    pub(super) fn proven(&self, suspects: &[Suspect]) -> Vec<Cause> {
        let needed_by = |rival: &Suspect| -> Vec<&str> {
            let evidence = rival.names().into_iter().zip(rival.evidence(&self.seen));
            evidence.filter(|&(_, count)| count >= EVIDENCE_NEEDED).map(|(name, _)| name).collect()
        };
        let needs: Vec<_> = suspects::one_of_each(suspects).iter().map(needed_by).collect();
        let mistakes = suspects[0].ways.iter().map(|way| way.mistake);
        mistakes
            .filter(|it| needs.iter().all(|names| names.contains(&it.name)))
            .map(Cause::of)
            .collect()
    }

    /// The mistakes that show in its outputs, though no set of slips explains them all.
    pub(super) fn evident(&self) -> Vec<Cause> {
        let shows = |way: &Way| {
            let alone = Suspect { ways: vec![*way] };
            let signs =
                self.answers().filter(|it| it.trial.fails() && alone.fits(slice::from_ref(it)));
            way.mistake.is_evident && signs.count() >= EVIDENCE_NEEDED
        };
        let ways = suspects::ways(self.judge.problem).into_iter();
        ways.filter(shows).map(|way| Cause::of(way.mistake)).collect()
    }

    pub(super) fn breakdowns(&self) -> Vec<Trial> {
        let first = |verdict| self.seen.iter().find(|it| !it.counts && it.trial.verdict == verdict);
        let firsts = [Verdict::RuntimeError, Verdict::WrongAnswer].map(first);
        firsts.into_iter().flatten().map(|it| it.trial.clone()).collect()
    }

    pub(super) fn always_answers_alike(&self) -> bool {
        let trials: Vec<&Trial> = self.answers().map(|it| &it.trial).collect();
        trials.iter().any(|it| it.fails()) && trials.iter().all(|it| it.actual == trials[0].actual)
    }
}
