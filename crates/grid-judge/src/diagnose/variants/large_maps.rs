//! What explains a program on small maps may need one more slip on large ones, or fall short there.

use std::slice;
use std::time::Duration;

use anyhow::Result;

use super::MOST_SLIPS;
use super::inquiry::{Inquiry, PATIENCE};
use super::suspects::{self, Observation, Suspect};
use crate::judge::{Judge, Start, Trial, Verdict};
use crate::problems::{Recipe, Stage};

const HABITAT_CASES: usize = 48;

impl Inquiry<'_> {
    /// Narrows or extends the suspects to fit. Gives a case that they do not explain, if any.
    pub(super) fn on_large_maps(&mut self, suspects: &mut Vec<Suspect>) -> Result<Option<Trial>> {
        let (failure, small) = (self.failure, self.seen.len());
        let large_failure = (!failure.case.is_small()).then(|| failure.clone());
        if self.stage != Stage::Ordinary || failure.overran() {
            return Ok(large_failure);
        }
        if let Some(failure) = &large_failure {
            self.note(failure.clone());
        }
        if !self.fitting(suspects).is_empty() {
            self.run_the_large_suite()?;
        }

        let mut fitting = self.fitting(suspects);
        if fitting.first().is_some_and(|it| it.ways.len() > suspects[0].ways.len()) {
            self.visit_habitats(&mut fitting)?;
            if fitting.first().is_some_and(|it| self.proven(&fitting).len() < it.ways.len()) {
                fitting.clear();
            }
        }
        let explained = fitting.first().unwrap_or(&suspects[0]);
        let is_odd = |it: &&Observation| {
            it.trial.verdict == Verdict::RuntimeError || !explained.fits(slice::from_ref(it))
        };
        let odd = self.seen[small..].iter().find(is_odd).map(|it| it.trial.case.clone());
        if fitting.is_empty() {
            self.seen.truncate(small);
        } else {
            *suspects = fitting;
        }
        match odd {
            Some(case) if case == failure.case => Ok(large_failure),
            Some(case) => Ok(Some(self.judge.real(case)?).filter(|it| it.fails() && !it.overran())),
            None => Ok(None),
        }
    }

    /// The suspects that fit all that was seen; or else those that do with one slip more.
    fn fitting(&self, suspects: &[Suspect]) -> Vec<Suspect> {
        let mut ways = suspects::ways(self.judge.problem);
        ways.retain(|way| !way.mistake.is_vague);
        let with = |more: usize| -> Vec<Suspect> {
            let with_room = suspects.iter().filter(|it| it.ways.len() + more <= MOST_SLIPS);
            with_room.flat_map(|it| it.extensions(more, &ways, &self.seen)).collect()
        };
        Some(with(0)).filter(|fitting| !fitting.is_empty()).unwrap_or_else(|| with(1))
    }

    /// All of it, if the failure itself is large: a queue that is too short looks like a small
    /// infinity in a corridor, and only an open map tells them apart.
    fn run_the_large_suite(&mut self) -> Result<()> {
        let (judge, mut time) = (self.judge, Duration::ZERO);
        for case in judge.problem.suite(judge.max_side)?.into_iter().map(|it| it.case) {
            if case.is_small() || time > PATIENCE / 2 && self.failure.case.is_small() {
                continue;
            }
            let trial = judge.trial(case, judge.limits.time.min(PATIENCE), Start::Warm)?;
            time += trial.cost();
            if trial.overran() {
                break;
            }
            self.note(trial);
        }
        Ok(())
    }

    /// Runs the large cases that the suspects' last slips need, whatever they foretell there.
    fn visit_habitats(&mut self, suspects: &mut Vec<Suspect>) -> Result<()> {
        let Judge { problem, seed, max_side, .. } = *self.judge;
        let is_needed = |name| {
            suspects
                .iter()
                .any(|it| it.ways.last().is_some_and(|way| way.mistake.habitat == Some(name)))
        };
        let mut recipes = Vec::new();
        for shape in problem.shapes.iter().filter(|shape| is_needed(shape.name)) {
            let (side, stage) = (shape.judged_side.min(max_side), Some(self.stage));
            let recipe =
                |number| Recipe { shape, side, seed: !seed, number, turn: Some(number), stage };
            recipes.extend((0..HABITAT_CASES).map(recipe));
        }
        let known = self.seen.len();
        self.ask(&recipes, |_| true)?;
        suspects.retain(|it| it.fits(&self.seen[known..]));
        Ok(())
    }
}
