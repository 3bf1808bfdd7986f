//! C and C++ let a program index outside an array in silence. A second build, with sanitizers, tells.
//!
//! Many right programs read a neighbour before they test that it exists, and come to no harm. So a
//! stray index is blamed only if it can be tied to the failure.

use anyhow::Result;
use grid_io::text;

use super::causes::OUT_OF_BOUNDS;
use super::{Cause, Subject, crash};
use crate::judge::{Judge, Start, Trial, Verdict};
use crate::problems::Stage;
use crate::process::Limits;

const SIGNS: [&str; 5] = [
    "runtime error: index",
    "-buffer-overflow",
    "-buffer-underflow",
    "< this->size()",
    "index out of bounds",
];

/// How many small cases show whether it strays as a habit.
const PROBES: usize = 16;

pub(super) fn sanitize(
    judge: &Judge,
    failure: &Trial,
    subject: Option<Subject>,
) -> Result<Option<Cause>> {
    let Some(Subject { source, workshop }) = subject else { return Ok(None) };
    let Some(sanitized) = workshop.sanitized()? else { return Ok(None) };
    let mut checker = judge.facing(&sanitized);
    checker.limits = Limits { memory_bytes: 2 * judge.limits.memory_bytes, ..judge.limits };
    let time =
        if failure.overran() { judge.limits.time } else { judge.limits.time.saturating_mul(4) };
    let checked = checker.trial(failure.case.clone(), time, Start::Cold)?;

    let Some(report) = stray_index(&checked) else {
        let is_a_crash =
            failure.verdict == Verdict::RuntimeError && checked.run.stderr.contains("Sanitizer");
        return Ok(is_a_crash
            .then(|| crash::from_trace(&checked.run.stderr, Some(source)))
            .flatten());
    };
    let line = crash::line_in(report, source);

    // Whether it strays at that line on cases that it gets right, too.
    let mut is_a_habit = false;
    for recipe in judge.probes(Stage::Ordinary).take(PROBES) {
        let probe = judge.quick(recipe.make(judge.problem)?)?;
        if probe.overran() {
            break;
        } else if !probe.fails() {
            let checked = checker.real(probe.case)?;
            is_a_habit |=
                stray_index(&checked).is_some_and(|report| crash::line_in(report, source) == line);
        }
    }
    // The sanitizers put other things beside each array, so a change in the answer comes from there.
    let changes_the_answer = !checked.actual.is_empty() && checked.actual != failure.actual;
    let is_the_cause =
        !is_a_habit || changes_the_answer || failure.verdict == Verdict::RuntimeError;
    let cause = match is_the_cause {
        true => Cause::of(&OUT_OF_BOUNDS),
        false => Cause::remark(text!(
            "The program indexes outside an array here. It does so on cases that it gets right too, so this may not be why it fails.",
            "여기서 배열 범위를 벗어납니다. 다만 정답을 내는 입력에서도 벗어나기 때문에 오답의 원인은 아닐 수 있습니다."
        )),
    };
    Ok(Some(cause.at(line)))
}

/// Standard error from the first line that tells of one.
fn stray_index(checked: &Trial) -> Option<&str> {
    let stderr = &checked.run.stderr;
    let first = SIGNS.iter().filter_map(|sign| stderr.find(sign)).min()?;
    Some(&stderr[stderr[..first].rfind('\n').unwrap_or(0)..])
}
