//! Why a program fails. Each finding rests on evidence, as silence is better than a wrong guess.
//!
//! | Module | Finds | By |
//! |---|---|---|
//! | `compile` | a pasted character, a name that is taken, and the like | the compiler's message |
//! | `streams`, `output` | a file in the place of a standard stream; extra output | an edit |
//! | `traps` | code that does not do what it seems to | an edit |
//! | `simulation` | up to three mistakes in the rules | predicting the program's answers |
//! | `crash`, `sanitizer` | an index outside an array, and the like | a stack trace |
//! | `overrun` | an endless loop; too much time or memory | the size of the map |

pub(crate) mod compile;
mod crash;
mod hypothesis;
pub(crate) mod output;
mod overrun;
pub(crate) mod sanitizer;
mod simulation;
pub(crate) mod streams;
pub(crate) mod traps;

use anyhow::Result;
use grid_io::lesson::{Lesson, Run};
use grid_io::{Lang, Text, text};

use crate::experiment::Experiment;
use crate::finding::{Finding, Findings};
use crate::judge::{Failure, Trial, Verdict};
use crate::problems::{Case, Mistake, Problem, Stage, Variant};

static UNSTEADY_OUTPUT: Mistake = Mistake::general(
    "unsteady-output",
    "The program answers the same input differently from run to run. Look for a variable that is \
     never initialised, an index outside an array, or a set or a map whose order matters.",
    "같은 입력에 실행할 때마다 다른 답을 냅니다. 초기화하지 않은 변수, 배열 범위를 벗어난 인덱스, \
     순서가 정해지지 않은 set이나 map이 있는지 찾아보세요.",
);

/// What is known about why a program fails.
#[derive(Clone, Default)]
pub struct Diagnosis {
    /// What is wrong, the surest and simplest first.
    pub findings: Findings,
    /// The variants with which the simulation answers as the program does, if there are any.
    pub variants: Vec<Variant>,
    /// Whether its run could be followed, so that any wrong step is among the findings.
    pub(crate) is_watched: bool,
    /// The first wrong step on the counterexample: seen if it is watched, and else inferred.
    pub(crate) first_wrong_step: Option<Text>,
}

impl Diagnosis {
    /// The program's run on the counterexample beside the right one, if its steps are known.
    pub(crate) fn two_runs(&self, problem: &Problem, case: &Case, lang: Lang) -> Option<Lesson> {
        let model = (!self.variants.is_empty()).then(|| (problem.model)(&case.input))?;
        let run = |en: &str, ko, variants| Run {
            caption: lang.pick(en, ko).to_owned(),
            steps: model.steps(variants, lang),
        };
        let runs = vec![
            run("By the rules", "규칙대로", &[][..]),
            run("Your program (inferred)", "내 프로그램 (추정)", &self.variants),
        ];
        let opening_step = model.parting(&self.variants).map_or(0, |it| it.step);
        Some(Lesson {
            runs,
            opening_step,
            board: model.board(&|text| problem.say(&text, lang)),
            ..Lesson::new(lang, "")
        })
    }
}

/// Adds what a failure shows to `diagnosis`. Gives the experiment on the program with its traps fixed.
pub fn diagnose(
    experiment: &Experiment,
    failure: &Failure,
    diagnosis: &mut Diagnosis,
) -> Result<Experiment> {
    experiment.judge.progress.begin(&text!("diagnosing", "원인 찾는 중"), 1);
    let (trial, Diagnosis { findings, variants, first_wrong_step, .. }) =
        (&failure.trial, diagnosis);
    if failure.other_run.is_some() {
        findings.extend([Finding::of(&UNSTEADY_OUTPUT)]);
        findings.extend(symptoms(experiment, trial)?);
        return Ok(experiment.clone());
    }

    // A trap can pass for a mistake in the rules, so those are looked for once the traps are fixed.
    let (traps, fixed) = traps::find(experiment)?;
    let simulated = simulation::explain(&fixed)?;

    if let Stage::Breaking(index) = failure.stage {
        let assumed = &experiment.judge.problem.assumptions[index].mistake;
        findings.extend(simulated.findings.is_empty().then(|| Finding::of(assumed)));
    }
    let is_explained = trial.verdict == Verdict::WrongAnswer && !simulated.variants.is_empty();
    if !is_explained && (failure.stage == Stage::Ordinary || trial.verdict == Verdict::RuntimeError)
    {
        findings.extend(symptoms(experiment, trial)?);
    }
    *variants = if traps.is_empty() { simulated.variants } else { Vec::new() };
    let parting = (experiment.judge.problem.model)(&trial.case.input).parting(variants);
    *first_wrong_step = parting.map(|it| it.text);
    findings.extend(traps.into_iter().chain(simulated.findings));
    findings.extend(other_symptoms(experiment, trial)?);
    Ok(fixed)
}

/// What one run shows that has nothing to do with the rules.
fn symptoms(experiment: &Experiment, trial: &Trial) -> Result<Vec<Finding>> {
    let mut findings = Vec::from_iter(sanitizer::explain(experiment, trial)?);
    if findings.iter().all(|it| it.name.is_none()) {
        findings.extend(match trial.overran() {
            true => overrun::explain(experiment, trial),
            false => crash::explain(trial, experiment.subject.as_ref().map(|it| &it.source)),
        });
    }
    Ok(findings)
}

/// The counterexample shows one fault. A crash or a silence on another case shows a second.
fn other_symptoms(experiment: &Experiment, shown: &Trial) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for verdict in [Verdict::RuntimeError, Verdict::WrongAnswer] {
        let is_news = verdict != shown.verdict || shown.has_an_answer();
        let other = experiment.failing().find(|it| it.verdict == verdict && !it.has_an_answer());
        if let Some(other) = other.filter(|_| is_news) {
            let again = experiment.judge.real(other.case.clone())?;
            if again.verdict == verdict {
                findings.extend(
                    symptoms(experiment, &again)?.into_iter().filter(|it| it.name.is_some()),
                );
            }
        }
    }
    Ok(findings)
}
