//! Why a program fails. Each finding rests on evidence, as silence is better than a wrong guess.
//!
//! | Module | Finds | By |
//! |---|---|---|
//! | `compile` | a pasted character, a name that is taken, and the like | the compiler's message |
//! | `streams`, `output` | a file in the place of a standard stream; extra output | an edit |
//! | `traps` | code that does not do what it seems to | an edit |
//! | `simulation` | up to three mistakes in the rules | predicting the program's answers |
//! | `crash`, `sanitizer` | an index outside an array, and the like | a stack trace |
//! | `overrun` | an endless loop; too much time or memory | what was watched |
//!
//! The mistakes in the rules are each problem's own: see [`Variant`](crate::problems::Variant).
//! Beside all these, `watch` follows the run itself, and finds wrong steps that have no name.

pub(crate) mod compile;
mod crash;
mod hypothesis;
pub(crate) mod other_judges;
pub(crate) mod output;
mod overrun;
pub(crate) mod sanitizer;
mod simulation;
pub(crate) mod stray_index;
pub(crate) mod streams;
pub(crate) mod trace;
pub(crate) mod traps;

use std::thread;

use anyhow::Result;
use grid_io::{Text, text};

use crate::experiment::Experiment;
use crate::finding::{Finding, Findings, Step};
use crate::judge::{Failure, Judge, Trial, Verdict};
use crate::problems::{Case, Mistake, Prediction, Stage, WRONG_TIE_BREAK};
use crate::toolchain::Start;
use crate::watch::watch;

static UNSTEADY_OUTPUT: Mistake = Mistake::general(
    "unsteady-output",
    Text::new("The answer changes from run to run", "실행할 때마다 답이 달라짐"),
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
    /// Whether its run could be followed, so that any wrong step is among the findings.
    pub(crate) is_watched: bool,
    /// Why its source could not be watched, in a line.
    pub(crate) unwatched: Option<Text>,
}

/// Mistakes that hide all else, and the experiment on the program without them.
type Behind = Option<(Vec<Finding>, Experiment)>;

/// Adds what a failure shows to `diagnosis`. Gives the experiment on the program with its traps fixed.
pub fn diagnose(
    experiment: &Experiment,
    failure: &Failure,
    diagnosis: &mut Diagnosis,
) -> Result<Experiment> {
    experiment.judge.progress.begin(&text!("diagnosing", "원인 찾는 중"), 1);
    let (trial, findings) = (&failure.trial, &mut diagnosis.findings);
    if failure.other_run.is_some() {
        findings.extend([Finding::of(&UNSTEADY_OUTPUT)]);
        findings.extend(symptoms(experiment, trial)?);
        return Ok(experiment.clone());
    }

    let (watched, traps, fixed, mut simulated) = thread::scope(|scope| {
        let watched = scope.spawn(|| watch(experiment, trial));
        // A trap can pass for a mistake in the rules, so those are looked for once it is fixed.
        let (traps, fixed) = traps::find(experiment)?;
        let simulated = simulation::explain(&fixed)?;
        anyhow::Ok((watched.join().expect("watching does not panic")?, traps, fixed, simulated))
    })?;
    // Other faults can give the same answers, so a name must agree with what was seen.
    if watched.searches_rightly && simulated.variants.iter().any(|it| it.is_in_the_search()) {
        simulated = Default::default();
    }

    if let Stage::Breaking(index) = failure.stage {
        let assumed = &experiment.judge.problem.assumptions[index].mistake;
        findings.extend(simulated.findings.is_empty().then(|| Finding::of(assumed)));
    }
    let is_explained = trial.verdict == Verdict::WrongAnswer && !simulated.variants.is_empty();
    let has_symptoms = failure.stage == Stage::Ordinary || trial.verdict == Verdict::RuntimeError;
    if has_symptoms && !is_explained {
        let symptoms = symptoms(experiment, trial)?;
        let is_named = symptoms.iter().any(|it| it.mistake.is_some());
        let overrun = overrun::explain(experiment, trial, &watched, &simulated.variants);
        findings.extend(symptoms.into_iter().chain(overrun.filter(|_| !is_named)));
    }
    let model = (experiment.judge.problem.model)(&trial.case.input);
    let variants = Some(&simulated.variants).filter(|it| !it.is_empty() && traps.is_empty());
    let known = variants.filter(|it| model.predict(it) != Prediction::Unknown);
    let inferred = known.map(|it| model.play(it));
    let named = [traps, simulated.findings].concat();
    let is_a_tie = named.is_empty() && watched.breaks_ties_wrongly;
    findings.extend(named.into_iter().chain(is_a_tie.then(|| Finding::of(&WRONG_TIE_BREAK))));
    findings.extend(other_symptoms(experiment, trial)?.into_iter().chain(watched.findings));

    diagnosis.is_watched = watched.is_followed;
    if let Some(account) = inferred.filter(|_| !watched.is_followed)
        && let Some(wrong) = model.check(&account).into_iter().next()
    {
        let (fault, text, index) = (wrong.fault, wrong.text, wrong.index);
        let step = Step { fault, text, index, account: Some(account), is_seen: false };
        findings.extend([Finding { step: Some(step), ..Finding::default() }]);
    }
    Ok(fixed)
}

/// What one run shows that has nothing to do with the rules.
fn symptoms(experiment: &Experiment, trial: &Trial) -> Result<Vec<Finding>> {
    let mut findings = Vec::from_iter(sanitizer::explain(experiment, trial)?);
    if findings.iter().all(|it| it.mistake.is_none()) && !trial.overran() {
        findings.extend(crash::explain(trial, experiment.source()));
    }
    Ok(findings)
}

/// The counterexample shows one fault. A crash or a silence on another case shows a second.
fn other_symptoms(experiment: &Experiment, shown: &Trial) -> Result<Vec<Finding>> {
    let (judge, mut findings) = (&experiment.judge, Vec::new());
    // An array that is too short needs the largest map, on which a slow program gets little time.
    let largest = suite(judge)?.into_iter().max_by_key(|it| it.size.area());
    let largest = largest.filter(|_| shown.verdict == Verdict::WrongAnswer);
    let run = |case| judge.trial(case, judge.limits.time / 10, Start::Warm);
    let largest = largest.map(run).transpose()?;
    for verdict in [Verdict::RuntimeError, Verdict::WrongAnswer] {
        let is_news = verdict != shown.verdict || shown.has_an_answer();
        let mut others = experiment.failing().chain(&largest).filter(|_| is_news);
        if let Some(other) = others.find(|it| it.verdict == verdict && !it.has_an_answer()) {
            let again = judge.real(other.case.clone())?;
            if again.verdict == verdict {
                findings.extend(symptoms(experiment, &again)?);
            }
        }
    }
    findings.retain(|it| it.mistake.is_some());
    Ok(findings)
}

/// The cases of the problem's suite that this judge uses.
fn suite(judge: &Judge) -> Result<Vec<Case>> {
    Ok(judge.problem.suite(judge.max_side)?.into_iter().map(|it| it.case).collect())
}
