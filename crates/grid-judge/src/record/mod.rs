//! Runs a copy of a program with probes, which note what it reads, writes and decides.
//!
//! ```text
//!     source → sites → a copy with probes → a recording of events, for each case
//! ```
//!
//! The same copy can run again with one test switched, which is how `locate` experiments.

mod conditions;
mod input;
mod probes;
mod recording;
mod site;
mod survey;
mod value;

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use grid_io::{Text, text};

use crate::experiment::Experiment;
use crate::judge::{Judge, Trial};
use crate::problems::Case;
use crate::process::Excess;
use crate::source::{Code, Syntax};
use crate::toolchain::{Program, Start};
pub(crate) use input::has_unseen_reads;
pub(crate) use recording::{Event, Recording};
use recording::{Orders, Switch};
pub(crate) use site::{Action, Piece, Site};
pub(crate) use survey::{sites, strides};
pub(crate) use value::Value;

/// Ample for the probes up to the cut.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(3);

/// A program with probes, ready to run.
pub(crate) struct Recorder<'a> {
    pub(crate) sites: &'a [Site<'a>],
    pub(crate) judge: Judge,
    copy: Program,
    pub(crate) deadline: Instant,
    /// How many probes a run may pass: about a tenth of a second's worth.
    usual_length: usize,
}

impl<'a> Recorder<'a> {
    /// The inner error says why this source cannot be watched.
    pub(crate) fn new(
        code: &Code,
        sites: &'a [Site<'a>],
        Experiment { judge, subject, deadline, .. }: &Experiment,
    ) -> Result<Result<Self, Text>> {
        let usual_length = match code.syntax {
            Syntax::Python => 300_000,
            Syntax::JavaScript => 1_000_000,
            Syntax::Java => 10_000_000,
            Syntax::C => 30_000_000,
            Syntax::Kotlin | Syntax::Rust => {
                return Ok(Err(text!(
                    "Its run was not watched: only Python, Java, C, C++ and JavaScript can be.",
                    "실행 과정은 살펴보지 못했습니다. 파이썬, 자바, C, C++, 자바스크립트만 살펴볼 수 있습니다."
                )));
            }
        };
        if code.is_too_long() {
            return Ok(Err(text!(
                "Its run was not watched, as the source is too long.",
                "소스가 너무 길어서 실행 과정은 살펴보지 못했습니다."
            )));
        }
        let probed = subject.as_ref().zip(probes::insert(code, sites));
        let copy = probed.map(|(subject, text)| subject.probed(&text)).transpose()?;
        let Some(copy) = copy.flatten() else {
            return Ok(Err(text!(
                "Its run was not watched, as a copy that notes each step did not compile.",
                "각 단계를 기록하도록 바꾼 복사본이 컴파일되지 않아서 실행 과정은 살펴보지 못했습니다."
            )));
        };
        Ok(Ok(Self { sites, judge: judge.clone(), copy, deadline: *deadline, usual_length }))
    }

    /// Records the case of `trial`. A copy that ends otherwise than the program is not believed.
    pub(crate) fn record(&self, trial: &Trial) -> Result<Option<Recording>> {
        let orders = self.orders_for(trial);
        let Some(mut recording) = self.run(&trial.case, orders)? else { return Ok(None) };
        let copy = mem::replace(&mut recording.trial, trial.clone());
        let is_faithful = copy.ends_like(trial) || recording.tail.is_some();
        // A program that is only slow may end once it has more time.
        Ok((is_faithful || trial.overran() && copy.run.ended_well()).then_some(recording))
    }

    /// Runs a case again, with the test at `time` turned the other way.
    pub(crate) fn switch(&self, run: &Recording, time: usize) -> Result<Option<Recording>> {
        /// A right run may be longer than a wrong one, but a switch often makes a loop endless.
        const LEEWAY: usize = 3;
        const LEAST_LENGTH: usize = 5000;
        let site = run.events[time].site;
        let probes_before: usize = self.sites[..site].iter().map(|it| it.parts.len()).sum();
        let outcome = self.sites[site].places_of(Piece::Outcome).next().unwrap_or_default();
        let turn = run.times(site).partition_point(|&other| other < time);
        let length = if run.tail.is_some() { 0 } else { LEEWAY * run.length };
        let cut_at = self.usual_length.min(length.max(LEEWAY * LEEWAY * time) + LEAST_LENGTH);
        let switch = Some(Switch { probe: probes_before + outcome, turn });
        self.run(&run.trial.case, Orders { cut_at, switch })
    }

    fn orders_for(&self, trial: &Trial) -> Orders {
        /// A large case that is known to end is worth a longer wait.
        const PATIENCE: usize = 8;
        /// One that is known to hang shows that early.
        const HASTE: usize = 4;
        let cut_at = match (trial.overran(), trial.case.is_small()) {
            (true, _) => self.usual_length / HASTE,
            (false, true) => self.usual_length,
            (false, false) => self.usual_length * PATIENCE,
        };
        Orders { cut_at, switch: None }
    }

    fn run(&self, case: &Case, orders: Orders) -> Result<Option<Recording>> {
        let mut trial = self.trial(case, orders)?;
        let text = mem::take(&mut trial.run.recording);
        let mut recording = Recording::read(&text, self.sites, trial, self.judge.problem);
        if let Some(cut) = recording.as_mut().filter(|it| it.tail.is_some()) {
            cut.trial.run.excess = Some(Excess::Time);
        }
        Ok(recording)
    }

    fn trial(&self, case: &Case, orders: Orders) -> Result<Trial> {
        let copy = self.copy.clone().with_orders(orders.to_string());
        self.judge.with_runner(Arc::new(copy)).trial(case.clone(), TIME_FOR_A_RUN, Start::Warm)
    }
}

#[cfg(test)]
impl<'a> Recorder<'a> {
    /// For recordings that were stored. It cannot run anything.
    pub(crate) fn without_a_copy(sites: &'a [Site<'a>], judge: Judge) -> Self {
        Self { sites, judge, copy: Program::default(), deadline: Instant::now(), usual_length: 0 }
    }

    /// What the probes write on the case of `trial`.
    pub(crate) fn text_of(&self, trial: &Trial) -> Result<String> {
        Ok(self.trial(&trial.case, self.orders_for(trial))?.run.recording)
    }
}
