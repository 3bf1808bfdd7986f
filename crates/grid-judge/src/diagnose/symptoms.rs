//! What a run shows that has nothing to do with the rules: a crash, a stray index, no output.

use anyhow::Result;

use super::stray_index::{OUT_OF_BOUNDS, StrayIndex};
use super::{crash, sanitizer, suite, trace};
use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::{Trial, Verdict};
use crate::toolchain::{Source, Start};
use crate::watch::Watch;

pub(super) fn of(
    experiment: &Experiment,
    trial: &Trial,
    watch: Option<&Watch>,
) -> Result<Vec<Finding>> {
    let mut findings = Vec::from_iter(sanitizer::explain(experiment, trial)?);
    if findings.iter().all(|finding| finding.mistake.is_none()) && !trial.overran() {
        findings.extend(crash::explain(trial, experiment.source()));
    }
    let is_out_of_bounds = |finding: &&mut Finding| finding.name() == Some(OUT_OF_BOUNDS.name);
    if let Some(stray) = watch.and_then(|watch| watch.stray_index(trial))
        && let Some(finding) = findings.iter_mut().find(is_out_of_bounds)
    {
        *finding = StrayIndex { index: stray.index, size: stray.length as i64 }
            .finding(Some(stray.place.line));
        finding.labels[0].columns = stray.place.columns;
    }
    Ok(findings)
}

/// The counterexample shows one fault. A crash or a silence on another case shows a second.
pub(super) fn on_other_cases(experiment: &Experiment, shown: &Trial) -> Result<Vec<Finding>> {
    let judge = &experiment.judge;
    // An array that is too short needs the largest map, on which a slow program gets little time.
    let mut largest = None;
    if shown.verdict == Verdict::WrongAnswer
        && let Some(case) = suite(judge)?.into_iter().max_by_key(|case| case.size.area())
    {
        largest = Some(judge.trial(case, judge.limits.time / 10, Start::Warm)?);
    }

    let mut findings = Vec::new();
    for verdict in [Verdict::RuntimeError, Verdict::WrongAnswer] {
        let is_news = verdict != shown.verdict || shown.has_an_answer();
        let mut others = experiment.failing().chain(&largest);
        let other = others.find(|trial| trial.verdict == verdict && !trial.has_an_answer());
        if let (Some(other), true) = (other, is_news) {
            let again = judge.real(other.case.clone())?;
            if again.verdict == verdict {
                let on_that_case = |finding| Finding { trial: Some(again.clone()), ..finding };
                findings.extend(of(experiment, &again, None)?.into_iter().map(on_that_case));
            }
        }
    }
    findings.retain(|finding| finding.mistake.is_some());
    Ok(findings)
}

/// The line at which a run stopped, by its stack trace.
pub(super) fn crash_line(trial: &Trial, source: &Source) -> Option<usize> {
    trace::lines_in(&trial.run.stderr, source).first().copied()
}
