//! One program's way through the sweep.

use std::fmt;
use std::fs;

use anyhow::Result;

use super::Options;
use super::judge::{self, Report};
use super::mutate::{Mutant, Mutation};

pub(super) struct Trial<'a> {
    pub(super) mutant: &'a Mutant<'a>,
    pub(super) outcome: Outcome<'a>,
}

pub(super) enum Outcome<'a> {
    /// A base that is right, or a mutant whose change does not show.
    Passed,
    NotCompiled,
    /// Only these are scored.
    Failed(Failure<'a>),
    /// The sweep itself cannot be trusted here, for this reason.
    Broken(String),
}

pub(super) struct Failure<'a> {
    pub(super) mutation: &'a Mutation,
    pub(super) report: Report,
}

/// Where the marked line is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    OnTheFault,
    BesideTheFault,
    Elsewhere,
    Missing,
}

impl<'a> Trial<'a> {
    pub(super) fn run(mutant: &'a Mutant<'a>, options: &Options) -> Result<Self> {
        let folder = options.out.join(mutant.name());
        let path = folder.join(mutant.base.language.file_name());
        let source = mutant.source();

        let is_unchanged = fs::read_to_string(&path).is_ok_and(|saved| saved == source);
        let is_judged = is_unchanged && Report::read(&folder).is_some();
        if !(options.reuse && is_judged) {
            // The judge would first try the counterexample that it saved the last time.
            if folder.exists() {
                fs::remove_dir_all(&folder)?;
            }
            fs::create_dir_all(&folder)?;
            fs::write(&path, source)?;
            judge::run(mutant.base, &folder, options)?;
        }

        let Some(report) = Report::read(&folder) else {
            let reason = format!("no report; see {}", folder.join("stderr.txt").display());
            return Ok(Self { mutant, outcome: Outcome::Broken(reason) });
        };
        let outcome = match (report.verdict.as_str(), &mutant.mutation) {
            ("AC", _) => Outcome::Passed,
            (verdict, None) => Outcome::Broken(format!("the base gets {verdict}")),
            ("CE", Some(_)) => Outcome::NotCompiled,
            (_, Some(mutation)) => Outcome::Failed(Failure { mutation, report }),
        };
        Ok(Self { mutant, outcome })
    }
}

impl Failure<'_> {
    pub(super) fn mark(&self) -> Mark {
        match self.report.line.map(|line| line.abs_diff(self.mutation.line)) {
            Some(0) => Mark::OnTheFault,
            Some(1) => Mark::BesideTheFault,
            Some(_) => Mark::Elsewhere,
            None => Mark::Missing,
        }
    }

    pub(super) fn first_step(&self) -> &str {
        self.report.steps.first().map_or("no-step", |step| &step.kind)
    }
}

impl fmt::Display for Trial<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\t", self.mutant)?;
        match &self.outcome {
            Outcome::Passed => write!(f, "AC"),
            Outcome::NotCompiled => write!(f, "CE"),
            Outcome::Broken(reason) => write!(f, "BROKEN: {reason}"),
            Outcome::Failed(failure) => {
                let report = &failure.report;
                let line = report.line.map_or("-".to_owned(), |line| line.to_string());
                let score = match failure.mark() {
                    Mark::OnTheFault | Mark::BesideTheFault => "hit",
                    Mark::Elsewhere => "miss",
                    Mark::Missing => "unmarked",
                };
                write!(f, "{}\t{}\t{line}\t{score}", report.verdict, failure.first_step())
            }
        }
    }
}
