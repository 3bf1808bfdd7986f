//! C and C++ let a program index outside an array in silence. A second build, with sanitizers, tells.
//!
//! Many right programs read a neighbour before they test that it exists, and come to no harm. So a
//! stray index is blamed only if it can be tied to the failure.

use std::sync::Arc;

use anyhow::Result;
use grid_io::text;

use super::stray_index::{OUT_OF_BOUNDS, StrayIndex, add_the_array};
use super::{crash, trace};
use crate::experiment::Experiment;
use crate::finding::{Finding, Label};
use crate::judge::{Judge, Trial, Verdict};
use crate::parallel;
use crate::problems::Case;
use crate::subject::Subject;

/// The words by which the checks tell of a stray index, with a `|` between them.
const SIGNS: &str =
    "runtime error: index|-buffer-overflow|-buffer-underflow|< this->size()|index out of bounds";

/// How many cases that it passes are checked for the same stray index.
const PASSING_CASES: usize = 16;

/// How many of the largest cases an accepted program is checked on. Each may take a second.
const LARGEST_CASES: usize = 2;

pub(super) fn explain(experiment: &Experiment, failure: &Trial) -> Result<Option<Finding>> {
    let Some(subject) = &experiment.subject else { return Ok(None) };
    let checker = checker(&experiment.judge, subject, !failure.overran())?;
    let Some(checker) = checker else { return Ok(None) };
    let checked = checker.real(failure.case.clone())?;
    let Some(stray) = stray_index(&checked, subject) else {
        let stderr = &checked.run.stderr;
        let is_fatal = stderr.contains("without returning")
            || failure.verdict == Verdict::RuntimeError && stderr.contains("Sanitizer");
        return Ok(crash::from_trace(stderr, Some(&subject.source)).filter(|_| is_fatal));
    };

    let passing = experiment.sample.iter().filter(|it| !it.fails()).take(PASSING_CASES);
    let check = |it: &&Trial| Ok(stray_index(&checker.real(it.case.clone())?, subject));
    let strays = parallel::map(checker.jobs(), &Vec::from_iter(passing), check)?;
    let is_a_habit = strays.iter().flatten().any(|other| other.line == stray.line);
    // The sanitizers put other things beside each array, so a change in the answer comes from there.
    let changes_the_answer = !checked.actual.is_empty() && checked.actual != failure.actual;
    let has_crashed = failure.verdict == Verdict::RuntimeError;
    let finding = match !is_a_habit || changes_the_answer || has_crashed {
        true => stray.mistake(),
        false => Finding::fact(text!(
            "The program indexes outside an array here. It does so on cases that it gets right too, so this may not be why it fails.",
            "여기서 배열 범위를 벗어납니다. 다만 정답을 내는 입력에서도 벗어나기 때문에 오답의 원인은 아닐 수 있습니다."
        )),
    };
    let mut finding = Finding { labels: stray.labels(), trial: Some(failure.clone()), ..finding };
    add_the_array(&mut finding, &subject.source, stray.values);
    Ok(Some(finding))
}

/// An array that is one too short may do no harm here, and still fail on another judge.
pub(crate) fn warn(judge: &Judge, subject: Option<&Subject>) -> Result<Option<Finding>> {
    let Some(subject) = subject else { return Ok(None) };
    let Some(checker) = checker(judge, subject, true)? else { return Ok(None) };
    let mut cases = super::suite(judge)?;
    cases.sort_by_key(|it| std::cmp::Reverse(it.size.area()));
    cases.truncate(LARGEST_CASES);
    let check = |it: &Case| Ok(stray_index(&checker.real(it.clone())?, subject).zip(Some(it.size)));
    let stray = parallel::map(checker.jobs(), &cases, check)?.into_iter().flatten().next();
    let Some((stray, size)) = stray else { return Ok(None) };
    let warning = text!(
        "Warning: on a {size} map the program indexes outside an array. It did no harm here, but it may on another judge.",
        "주의: {size} 지도에서 배열 범위를 벗어납니다. 여기서는 답이 맞았지만 다른 채점기에서는 틀릴 수 있습니다."
    );
    Ok(Some(Finding { labels: stray.labels(), ..Finding::fact(warning) }))
}

/// The judge of the sanitized build, which is slower and larger than the real one.
fn checker(judge: &Judge, subject: &Subject, gets_longer: bool) -> Result<Option<Judge>> {
    let Some(program) = subject.builder.sanitized()? else { return Ok(None) };
    let mut checker = judge.with_runner(Arc::new(program.confined()));
    checker.limits.memory_bytes *= 2;
    checker.limits.time = checker.limits.time.saturating_mul(if gets_longer { 4 } else { 1 });
    Ok(Some(checker))
}

/// What the checks tell of the first stray index in a run.
struct Stray {
    line: Option<usize>,
    values: Option<StrayIndex>,
}

impl Stray {
    fn mistake(&self) -> Finding {
        match self.values {
            Some(values) => values.finding(self.line),
            None => Finding::of(&OUT_OF_BOUNDS),
        }
    }

    fn labels(&self) -> Vec<Label> {
        let text = self.values.map(StrayIndex::values);
        Vec::from_iter(self.line.map(|line| Label { text, ..Label::on(line) }))
    }
}

fn stray_index(checked: &Trial, subject: &Subject) -> Option<Stray> {
    let stderr = &checked.run.stderr;
    let first = SIGNS.split('|').filter_map(|sign| stderr.find(sign)).min()?;
    let told = &stderr[stderr[..first].rfind('\n').map_or(0, |newline| newline + 1)..];
    let line = trace::lines_in(told, &subject.source).first().copied();
    // Any later row is about another index.
    Some(Stray { line, values: told.lines().next().and_then(StrayIndex::told_in) })
}
