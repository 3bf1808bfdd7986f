//! Why a program fails. Each cause rests on an experiment, as silence is better than a wrong guess.
//!
//! | Module | Finds | By |
//! |---|---|---|
//! | `surface` | a file in the place of standard input; extra output | mending the source |
//! | `variants` | up to three mistakes in the rules | foretelling the program's answers |
//! | `traps` | code that does not do what it seems to | comparing a mended copy |
//! | `crash`, `bounds` | an index outside an array, and the like | a stack trace; sanitizers |
//! | `overrun` | an endless loop; too much time or memory | the size of the map |

mod barred;
mod bounds;
mod causes;
mod crash;
mod files;
mod overrun;
mod prints;
mod sample;
mod surface;
mod traps;
mod variants;

use anyhow::Result;
use grid_io::Text;

use crate::judge::{Failure, Judge, Trial, Verdict};
use crate::languages::{Source, Workshop};
use crate::problems::{Mistake, Stage};
use crate::program::Program;
pub(crate) use barred::Barred;
pub(crate) use causes::WRITES_A_FILE;
pub(crate) use sample::{Contrast, Sample};
pub(crate) use surface::{Surface, surface};
pub(crate) use traps::sightings;
pub use variants::Variant;
pub(crate) use variants::{in_the_rest, ones_and_pairs};

/// What is known about why a program fails.
#[derive(Clone, Default)]
pub struct Diagnosis {
    /// What is wrong, the surest and simplest first.
    pub causes: Vec<Cause>,
    /// The simulation that answers as the program does, if there is one.
    pub variant: Option<Variant>,
    /// Whether the known mistakes were compared with it, and none fitted.
    pub has_ruled_out_variants: bool,
}

/// One thing that is wrong.
#[derive(Clone, Debug)]
pub struct Cause {
    /// The mistake's name. Without one, this is a fact that may lead to the mistake.
    pub name: Option<&'static str>,
    /// What goes wrong, and how to mend it.
    pub advice: Text,
    /// Where in the source, counted from 1.
    pub lines: Vec<usize>,
}

/// A program's source, and the means to build other versions of it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub(crate) source: &'a Source,
    pub(crate) workshop: &'a dyn Workshop,
}

/// Looks into a failure. A command after `--` has no `subject`.
pub fn diagnose(judge: &Judge, failure: &Failure, subject: Option<Subject>) -> Result<Diagnosis> {
    let (trial, mut diagnosis) = (&failure.trial, Diagnosis::default());
    if failure.solvers_answer.is_some() {
        return Ok(diagnosis);
    }
    if failure.other_run.is_some() {
        diagnosis.causes.push(Cause::of(&causes::UNSTEADY_OUTPUT));
        diagnosis.causes.extend(symptoms(judge, trial, subject)?);
        return Ok(diagnosis);
    }

    let comparison = variants::compare(judge, trial, failure.stage, subject)?;
    if let Stage::Breaking(index) = failure.stage {
        let assumption = &judge.problem.assumptions[index];
        let assumed = Cause {
            name: Some(assumption.name),
            advice: assumption.advice.clone(),
            lines: Vec::new(),
        };
        diagnosis.causes.extend(comparison.causes.is_empty().then_some(assumed));
    }
    // A crash or a hang says something of its own, even if a variant foretells it.
    let has_a_symptom = trial.verdict != Verdict::WrongAnswer || comparison.variant.is_none();
    if has_a_symptom && (failure.stage == Stage::Ordinary || trial.verdict == Verdict::RuntimeError)
    {
        diagnosis.causes.extend(symptoms(judge, trial, subject)?);
    }
    diagnosis.has_ruled_out_variants = comparison.has_ruled_out;
    let mut in_the_rules = comparison.causes;
    diagnosis.variant = comparison.variant;

    let is_slow = trial.overran() && !trial.case.is_small();
    if let Some(subject) = subject.filter(|_| failure.stage == Stage::Ordinary && !is_slow)
        && let Some(causes) = traps::sprung(judge, trial, subject)?
    {
        // A trap can pass for mistakes in the rules. Those that outlast its mending are real.
        let is_real = |it: &Cause| causes.iter().any(|other| other.name == it.name);
        diagnosis.variant.take_if(|_| !in_the_rules.iter().all(is_real));
        in_the_rules = causes;
    }
    diagnosis.causes.extend(in_the_rules);

    let is_news = |it: &&Trial| it.verdict != trial.verdict || trial.has_an_answer();
    for breakdown in comparison.breakdowns.iter().filter(is_news) {
        let again = judge.real(breakdown.case.clone())?;
        if again.verdict == breakdown.verdict {
            diagnosis.causes.extend(
                symptoms(judge, &again, subject)?.into_iter().filter(|it| it.name.is_some()),
            );
        }
    }
    if let Some(further) = comparison.unexplained.filter(|it| it.case != trial.case) {
        let found = symptoms(judge, &further, subject)?;
        diagnosis.causes.extend(if found.is_empty() {
            vec![causes::more_on(further.case.size)]
        } else {
            found
        });
    }
    diagnosis.merge_repeats();
    Ok(diagnosis)
}

/// What one run shows that has nothing to do with the rules.
fn symptoms(judge: &Judge, trial: &Trial, subject: Option<Subject>) -> Result<Vec<Cause>> {
    let mut causes = Vec::from_iter(bounds::sanitize(judge, trial, subject)?);
    let is_explained = causes.iter().any(|cause| cause.name.is_some());
    if trial.overran() && !is_explained {
        causes.extend(overrun::explain(judge, trial, subject)?);
    } else if trial.verdict == Verdict::RuntimeError && causes.is_empty() {
        causes.extend(crash::explain(trial, subject.map(|it| it.source)));
    } else if trial.verdict == Verdict::WrongAnswer && trial.run.stdout.is_empty() {
        causes.push(Cause::of(&causes::NO_OUTPUT));
    } else if trial.prints_a_void() {
        causes.push(Cause::of(&causes::MISSING_VALUE));
    }
    Ok(causes)
}

impl Subject<'_> {
    /// One other version, built quickly, if it compiles.
    pub(crate) fn draft(self, text: String) -> Result<Option<Program>> {
        Ok(self.workshop.drafts(&self.source.text, &[text])?.pop().flatten())
    }
}

impl Diagnosis {
    /// The names of the mistakes.
    pub fn names(&self) -> Vec<&'static str> {
        self.causes.iter().filter_map(|cause| cause.name).collect()
    }

    /// Keeps one cause of each name, with the lines of all.
    pub(crate) fn merge_repeats(&mut self) {
        for cause in std::mem::take(&mut self.causes) {
            match self.causes.iter_mut().find(|it| {
                it.name == cause.name && (it.name.is_some() || it.advice == cause.advice)
            }) {
                Some(first) => first.lines.extend(
                    cause.lines.iter().filter(|it| !first.lines.contains(it)).collect::<Vec<_>>(),
                ),
                None => self.causes.push(cause),
            }
        }
    }
}

impl Cause {
    pub(crate) fn of(mistake: &Mistake) -> Self {
        Self { name: Some(mistake.name), advice: mistake.advice.clone(), lines: Vec::new() }
    }

    pub(crate) fn remark(advice: Text) -> Self {
        Self { name: None, advice, lines: Vec::new() }
    }

    pub(crate) fn at(self, lines: impl IntoIterator<Item = usize>) -> Self {
        Self { lines: lines.into_iter().collect(), ..self }
    }
}
