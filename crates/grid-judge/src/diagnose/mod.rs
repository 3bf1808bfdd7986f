//! Why a program fails. Each cause rests on an experiment, as silence is better than a wrong guess.
//!
//! | Module | Finds | By |
//! |---|---|---|
//! | `surface` | a file in the place of standard input; extra output | mending the source |
//! | `variants` | up to three mistakes in the rules | foretelling the program's answers |
//! | `crash`, `bounds` | an index outside an array, and the like | a stack trace; sanitizers |
//! | `overrun` | an endless loop; too much time or memory | the size of the map |

mod bounds;
mod causes;
mod crash;
mod files;
mod overrun;
mod prints;
mod surface;
mod variants;

use anyhow::Result;
use grid_io::Text;

use crate::judge::{Failure, Judge, Trial, Verdict};
use crate::languages::{Source, Workshop};
use crate::problems::{Mistake, Stage};
pub(crate) use causes::WRITES_A_FILE;
pub(crate) use files::is_risky;
pub(crate) use surface::{Surface, surface};
pub use variants::Variant;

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
    diagnosis.causes.extend(comparison.causes);
    diagnosis.variant = comparison.variant;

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
    }
    Ok(causes)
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

    fn remark(advice: Text) -> Self {
        Self { name: None, advice, lines: Vec::new() }
    }

    fn at(self, lines: impl IntoIterator<Item = usize>) -> Self {
        Self { lines: lines.into_iter().collect(), ..self }
    }
}
