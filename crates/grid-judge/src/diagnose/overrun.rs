//! A program that had to be stopped: on a small map it loops, and on a large one it is wasteful.

use anyhow::Result;
use grid_io::{Text, text};

use super::causes::{ENDLESS_LOOP, TOO_MUCH_MEMORY, TOO_SLOW};
use super::{Cause, Subject};
use crate::judge::{Judge, Trial};
use crate::problems::{Mistake, Stage};
use crate::process::Excess;

/// How many small cases are tried, to see whether the program can end at all within its memory.
const PROBES: usize = 8;

pub(super) fn explain(
    judge: &Judge,
    trial: &Trial,
    subject: Option<Subject>,
) -> Result<Option<Cause>> {
    let problem = judge.problem;
    let for_its_language = subject.and_then(|it| it.source.language.advice_on_speed);
    let is_waiting =
        trial.run.excess == Some(Excess::Time) && trial.run.usage.cpu < judge.limits.time;
    Ok(match (trial.run.excess, trial.case.is_small()) {
        _ if is_waiting => None,
        (Some(Excess::Memory), true) if !ever_ends(judge)? => None,
        // Shrinking would have made that number small, if the program hung whatever it is.
        (Some(Excess::Time), true) if trial.case.has_a_large_number() => {
            Some(Cause::remark(text!(
                "The map is small, but a number in the input is large. If the program counts through \
             it one by one, work the result out by division instead.",
                "지도는 작지만 입력에 큰 수가 있습니다. 그 수만큼 하나씩 반복하고 있다면 나눗셈으로 \
             한 번에 계산하세요."
            )))
        }
        (_, true) => Some(with_advice(&ENDLESS_LOOP, [problem.advice_on_loops])),
        (Some(Excess::Time), false) => Some(with_advice(
            &TOO_SLOW,
            [problem.advice_on_speed].into_iter().chain(for_its_language),
        )),
        (Some(Excess::Memory), false) => Some(Cause::of(&TOO_MUCH_MEMORY)),
        (_, false) => None,
    })
}

/// A program that never does may just have arrays that are too large.
fn ever_ends(judge: &Judge) -> Result<bool> {
    for recipe in judge.probes(Stage::Ordinary).take(PROBES) {
        if !judge.quick(recipe.make(judge.problem)?)?.overran() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn with_advice<'a>(mistake: &'a Mistake, more: impl IntoIterator<Item = &'a Text>) -> Cause {
    let parts: Vec<&Text> = [&mistake.advice].into_iter().chain(more).collect();
    let advice =
        Text::from_fn(|lang| parts.iter().map(|it| it.get(lang)).collect::<Vec<_>>().join(" "));
    Cause { advice, ..Cause::of(mistake) }
}
