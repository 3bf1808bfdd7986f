//! `cargo xtask judge`: from a learner's program to a tiny counterexample and a named mistake.
//!
//! ```text
//!     compile → plan → first failure → shrink → diagnose → report
//! ```
//!
//! Every choice on the way follows from the seed and from the program's outputs, never from the
//! clock or from which core was quicker, so the same command gives the same report.

mod args;
mod compile;
mod diagnose;
mod plan;
mod program;
mod report;
mod shrink;
mod verdict;

use std::io::Write;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::problems::{Case, Problem};
use crate::process::Run;
use crate::{Outcome, parallel};
pub use args::Args;
pub use diagnose::Diagnosis;
use plan::Entry;
use program::Prepared;
pub(crate) use verdict::normalise;
pub use verdict::{Trial, Verdict};

/// Whatever is being judged.
pub trait Contestant: Sync {
    /// Runs it on one input.
    fn run(&self, input: &str) -> Result<Run>;

    /// Whether each run takes long to start, so that fewer can be spent on shrinking.
    fn starts_slowly(&self) -> bool {
        false
    }
}

/// One contestant, being judged on one problem.
pub struct Judge<'a> {
    /// What is asked.
    pub problem: &'static Problem,
    /// Who answers.
    pub contestant: &'a dyn Contestant,
    /// What all generated cases follow from.
    pub seed: u64,
    /// No generated case or fixture has a longer side.
    pub max_side: usize,
    /// How many runs at a time.
    pub jobs: usize,
    /// Shows how far it has come.
    pub progress: ProgressBar,
}

/// What the judge found.
pub struct Findings {
    /// How many cases ran, up to and including the first that failed.
    pub cases: usize,
    /// The longest side among them.
    pub largest_side: usize,
    /// The failure, if there was one.
    pub counterexample: Option<Counterexample>,
}

/// A failure, made as small and as clear as could be.
pub struct Counterexample {
    /// Where the first failing case came from.
    pub origin: String,
    /// Whether that case was made simpler.
    pub is_shrunk: bool,
    /// The input, and what the program did with it.
    pub trial: Trial,
    /// The likely mistake, if one is known to behave just so.
    pub diagnosis: Option<Diagnosis>,
    /// Our solver's answer, if the user's own `.out` file expects another.
    pub disputed_answer: Option<String>,
}

/// Judges the program that `args` names, and writes the report.
pub fn run(args: &Args, out: &mut dyn Write) -> Result<Outcome> {
    let (problem, max_side) = (args.problem, args.max_side()?);
    let mut own_cases = args
        .dir
        .as_deref()
        .map_or(Ok(Vec::new()), |dir| plan::own_cases(problem, dir, max_side))?;
    if let Some(checkout) = &args.checkout {
        own_cases.extend(plan::fixtures(problem, checkout, max_side)?);
    }
    let program = match program::prepare(args)? {
        Prepared::Ready(program) => program,
        Prepared::CompileError(message) => {
            report::compile_error(args, &message, out)?;
            return Ok(Outcome::FailureFound);
        }
    };

    let style =
        ProgressStyle::with_template("{msg:10} [{bar:40}] {pos}/{len}")?.progress_chars("=> ");
    let progress = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let judge = Judge {
        problem,
        contestant: &program,
        seed: args.seed,
        max_side,
        jobs: args.jobs(),
        progress,
    };
    let findings = judge.examine_with(own_cases, args.cases as usize)?;
    judge.progress.finish_and_clear();

    report::findings(args, program.limits, &findings, out)?;
    Ok(Outcome::well_if(findings.counterexample.is_none()))
}

impl Judge<'_> {
    /// Runs the fixtures and `generated` more cases, and looks into the first failure.
    pub fn examine(&self, generated: usize) -> Result<Findings> {
        self.examine_with(Vec::new(), generated)
    }

    fn examine_with(&self, own_cases: Vec<Entry>, generated: usize) -> Result<Findings> {
        let entries = plan::entries(self, own_cases, generated)?;
        self.begin("testing", entries.len());
        let attempt = |entry: &Entry| {
            let trial = self.trial(entry.case(self.problem)?)?;
            self.progress.inc(1);
            Ok((trial.case.size.side(), (trial.verdict != Verdict::Accepted).then_some(trial)))
        };
        let mut results =
            parallel::map_until(self.jobs, &entries, attempt, |(_, failure)| failure.is_some())?;

        let (cases, largest_side) =
            (results.len(), results.iter().map(|&(side, _)| side).max().unwrap_or(0));
        let failure = results.pop().and_then(|(_, failure)| failure);
        let counterexample =
            failure.map(|trial| self.look_into(trial, &entries[cases - 1])).transpose()?;
        Ok(Findings { cases, largest_side, counterexample })
    }

    fn look_into(&self, first: Trial, entry: &Entry) -> Result<Counterexample> {
        let (origin, ours) = (entry.to_string(), self.problem.admit(&first.case.input)?);
        if ours.expected != first.case.expected {
            // Only the user's file knows this answer, so there is nothing to shrink towards.
            let disputed_answer = Some(ours.expected);
            return Ok(Counterexample {
                origin,
                is_shrunk: false,
                trial: first,
                diagnosis: None,
                disputed_answer,
            });
        }
        let trial = shrink::shrink(self, first)?;
        let diagnosis = diagnose::diagnose(self, &trial)?;
        Ok(Counterexample {
            origin,
            is_shrunk: trial.case != ours,
            trial,
            diagnosis,
            disputed_answer: None,
        })
    }

    fn trial(&self, case: Case) -> Result<Trial> {
        Ok(Trial::new(self.contestant.run(&case.input)?, case))
    }

    fn begin(&self, activity: &'static str, steps: usize) {
        self.progress.set_message(activity);
        self.progress.set_length(steps as u64);
        self.progress.set_position(0);
    }
}
