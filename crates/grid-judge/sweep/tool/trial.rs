//! One program's way through the sweep.

use std::fmt;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::Options;
use super::check::{self, Check, Doubt, Sentence};
use super::judge::{self, Report, Step};
use super::mutate::{Mutant, Mutation};
use super::rules::Case;
use super::twin::{Ending, Program};

/// On how many cases a base's log is held against the rules.
const TWIN_CASES: u64 = 6;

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
    pub(super) statements: Vec<Statement>,
}

/// The text of a wrong step, and how it fared against the log.
pub(super) struct Statement {
    pub(super) text: String,
    pub(super) check: Check,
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
            ("AC", None) => check_twin(mutant, &folder, options)?,
            ("AC", Some(_)) => Outcome::Passed,
            (verdict, None) => Outcome::Broken(format!("the base gets {verdict}")),
            ("CE", Some(_)) => Outcome::NotCompiled,
            (_, Some(mutation)) => {
                let statements = check_steps(mutant, &report, &folder)?;
                Outcome::Failed(Failure { mutation, report, statements })
            }
        };
        Ok(Self { mutant, outcome })
    }
}

/// A log that misreports a right program would prove nothing about a wrong one.
fn check_twin<'a>(base: &Mutant, folder: &Path, options: &Options) -> Result<Outcome<'a>> {
    let language = base.base.language;
    let Some(twin) = Program::build(&base.twin(), language, &folder.join("twin"))? else {
        return Ok(Outcome::Broken("the twin does not compile".into()));
    };
    for seed in 1..=TWIN_CASES {
        let input = judge::generate(base.base, seed, options)?;
        let case = Case::parse(base.base.problem, &input).context("gen gave no valid case")?;
        if let Err(doubt) = check::all_is_right(&case, &twin.run(&input, seed)?) {
            return Ok(Outcome::Broken(format!("the twin's log of case {seed} is {doubt}")));
        }
    }
    Ok(Outcome::Passed)
}

fn check_steps(mutant: &Mutant, report: &Report, folder: &Path) -> Result<Vec<Statement>> {
    let mut statements = Vec::new();
    for (number, step) in (1..).zip(&report.steps) {
        let check = check_step(mutant, step, number, folder)?;
        statements.push(Statement { text: step.text.clone(), check });
    }
    Ok(statements)
}

fn check_step(mutant: &Mutant, step: &Step, number: u64, folder: &Path) -> Result<Check> {
    let language = mutant.base.language;
    let Some(sentence) = Sentence::parse(&step.text) else {
        return Ok(check::unchecked("the sentence has no known form"));
    };
    let input = step.input.as_deref().unwrap_or_default();
    let Some(case) = Case::parse(mutant.base.problem, input) else {
        return Ok(check::unchecked("the step has no valid input"));
    };
    let Some(twin) = Program::build(&mutant.twin(), language, &folder.join("twin"))? else {
        return Ok(check::unchecked("the twin does not compile"));
    };
    let run = twin.run(input, number)?;
    let check = sentence.check(&case, &run);

    // A log line can itself crash, or move what a stray index hits.
    let may_differ = match run.ending {
        Ending::Crashed => true,
        Ending::Finished => matches!(check, Err(Doubt::False(_))),
        Ending::Cut => false,
    };
    if may_differ {
        let plain = Program::build(&mutant.source(), language, &folder.join("plain"))?;
        let plain = plain.context("the judge compiled this source")?.run(input, number)?;
        if plain.ending != run.ending || plain.output != run.output {
            return Ok(check::unchecked("the twin ends otherwise than the mutant"));
        }
    }
    Ok(check)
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
                write!(f, "{}\t{}\t{line}\t{score}", report.verdict, failure.first_step())?;
                for statement in &failure.statements {
                    let word = match statement.check {
                        Ok(()) => "true",
                        Err(Doubt::False(_)) => "FALSE",
                        Err(Doubt::Unchecked(_)) => "unchecked",
                    };
                    write!(f, "\t{word}")?;
                }
                Ok(())
            }
        }
    }
}
