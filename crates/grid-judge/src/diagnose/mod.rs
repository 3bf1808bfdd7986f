//! Why a program fails. Each finding rests on evidence, as silence is better than a wrong guess.
//!
//! | Module | Finds | By |
//! |---|---|---|
//! | `compile` | a pasted character, a name that is taken, and the like | the compiler's message |
//! | `streams`, `output` | a file in the place of a standard stream; extra output | an edit |
//! | `silence` | no output statement; a solution that is never called | the source |
//! | `traps` | code that does not do what it seems to | an edit |
//! | `simulation` | up to three mistakes in the rules | predicting the program's answers |
//! | `crash`, `sanitizer` | an index outside an array, and the like | a stack trace |
//! | `overrun` | an endless loop; too much time or memory | what was watched |
//!
//! The mistakes in the rules are each problem's own: see [`Variant`](crate::problems::Variant).
//! Beside all these, `watch` follows the run itself, and `clues` joins its steps to the names.

mod clues;
pub(crate) mod compile;
mod crash;
mod hypothesis;
pub(crate) mod other_judges;
pub(crate) mod output;
mod overrun;
mod prints;
mod redirections;
pub(crate) mod sanitizer;
pub(crate) mod silence;
mod simulation;
pub(crate) mod stray_index;
pub(crate) mod streams;
mod symptoms;
pub(crate) mod trace;
pub(crate) mod traps;

use std::thread;

use anyhow::Result;
use grid_io::{Text, text};

use crate::experiment::Experiment;
use crate::finding::{Finding, Findings, Label};
use crate::judge::{Failure, Judge};
use crate::locate::Lead;
use crate::problems::account::Fault;
use crate::problems::{Case, Mistake};
use crate::record;
use crate::subject::Subject;
use crate::toolchain::Source;
use crate::watch::{Told, Watch};
use clues::Clues;
pub(crate) use overrun::{TOO_MUCH_MEMORY, TOO_SLOW};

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
    /// Places with some evidence against them. They are not shown, but edited first.
    pub(crate) suspects: Vec<Label>,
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
    let trial = &failure.trial;
    if failure.other_run.is_some() {
        diagnosis.findings.extend([Finding::of(&UNSTEADY_OUTPUT)]);
        diagnosis.findings.extend(symptoms::of(experiment, trial, None)?);
        return Ok(experiment.clone());
    }

    let may_be_copied = |subject: &&Subject| subject.dangerous_line().is_none();
    let source = experiment.subject.as_ref().filter(may_be_copied).map(Subject::fixed_source);
    let code = source.as_ref().map(Source::code);
    let crash_line = source.as_ref().and_then(|source| symptoms::crash_line(trial, source));
    let sites = code.as_ref().map(|code| record::sites(code, crash_line)).unwrap_or_default();
    let (watch, traps, fixed, simulated) = thread::scope(|scope| {
        let begin = |code| Watch::begin(code, &sites, experiment, trial);
        let code = code.as_ref();
        let watch = scope.spawn(move || code.map(begin).transpose());
        // A trap can pass for a mistake in the rules, so those are looked for once it is fixed.
        let (traps, fixed) = traps::find(experiment)?;
        let simulated = simulation::explain(&fixed)?;
        if simulated.variants.is_empty() {
            // It will be asked for, and the other build leaves a core free.
            experiment.subject.as_ref().map(Subject::sanitized).transpose()?;
        }
        anyhow::Ok((watch.join().expect("watching does not panic")?, traps, fixed, simulated))
    })?;
    let watch = match watch {
        Some(Err(reason)) => {
            diagnosis.unwatched = Some(reason);
            None
        }
        watch => watch.and_then(Result::ok),
    };

    let clues = Clues { experiment, fixed: &fixed, failure, watch: watch.as_ref() };
    for Told { finding, suspects } in clues.arrange(traps, simulated)? {
        diagnosis.findings.extend([finding]);
        diagnosis.suspects.extend(suspects);
    }
    let has_a_line =
        diagnosis.findings.all().iter().any(|it| !it.hides_the_rest && !it.labels.is_empty());
    if let (Some(watch), false) = (&watch, has_a_line) {
        let Lead { labels, suspects, .. } = watch.behind_the_answer(trial)?;
        diagnosis.suspects.extend(labels.into_iter().chain(suspects));
    }
    // A suspect's values are those of one case, and must not be shown under another.
    if diagnosis.findings.all().len() > usize::from(has_a_line) {
        diagnosis.suspects.iter_mut().for_each(|suspect| suspect.text = None);
    }
    if diagnosis.findings.all().iter().all(|finding| finding.fault() != Some(Fault::Input)) {
        diagnosis.suspects.extend(watch.iter().flat_map(Watch::suspects_in_the_search));
    }
    let has_a_seen_step =
        diagnosis.findings.all().iter().flat_map(|it| &it.step).any(|step| step.is_seen);
    diagnosis.is_watched = has_a_seen_step || watch.as_ref().is_some_and(Watch::is_followed);
    if watch.is_some() && !diagnosis.is_watched && trial.has_an_answer() {
        diagnosis.unwatched = Some(text!(
            "Its steps were not checked, as the judge could not make them out in its run.",
            "실행 과정에서 각 단계를 알아보지 못해서 규칙과 맞춰 보지는 못했습니다."
        ));
    }
    Ok(fixed)
}

/// The cases of the problem's suite that this judge uses.
fn suite(judge: &Judge) -> Result<Vec<Case>> {
    Ok(judge.problem.suite(judge.max_side)?.into_iter().map(|it| it.case).collect())
}
