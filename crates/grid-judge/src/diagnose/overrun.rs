//! A program that had to be stopped: it is called endless or slow only if that is seen.

use grid_io::{Text, text};

use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::Trial;
use crate::problems::{Mistake, Prediction, Variant};
use crate::process::Excess;
use crate::watch::Repeat;

static ENDLESS_LOOP: Mistake = Mistake::general(
    "endless-loop",
    Text::new("It never ends", "무한 루프"),
    "The program would never end. Check that the search marks the cells it has queued, and that \
     each loop ends when nothing more can be reached, even if something is left.",
    "프로그램이 끝나지 않습니다. 큐에 넣은 칸에 방문 표시를 하는지, 남은 것이 있어도 더 갈 곳이 없으면 \
     반복문을 끝내는지 확인하세요.",
);

pub(crate) static TOO_SLOW: Mistake = Mistake::general(
    "too-slow",
    Text::new("It is too slow", "너무 느림"),
    "The program is right on small maps, and runs out of time on large ones. What it wastes its \
     time on was not seen.",
    "작은 지도에서는 맞지만 큰 지도에서는 시간 초과가 납니다. 어디에서 시간을 낭비하는지는 찾지 못했습니다.",
);

static LOOPS_OR_IS_SLOW: Text = Text::new(
    "The map is small, so either a loop never ends or the same cells are visited over and over. \
     Check that the search marks the cells it has queued, and that each loop can end.",
    "지도가 작은데도 끝나지 않습니다. 반복문이 끝나지 않거나 같은 칸을 계속 다시 방문하고 있습니다. \
     큐에 넣은 칸에 방문 표시를 하는지, 모든 반복문이 끝날 수 있는지 확인하세요.",
);

/// On a map of this side, even trying every path takes no time.
const TINY_SIDE: usize = 3;

pub(crate) static TOO_MUCH_MEMORY: Mistake = Mistake::general(
    "too-much-memory",
    Text::new("It needs too much memory", "메모리를 너무 많이 씀"),
    "The program is right on small maps, and runs out of memory on large ones. Most often a cell \
     enters the queue many times: mark it as visited when you put it in, not when you take it out.",
    "작은 지도에서는 맞지만 큰 지도에서는 메모리 초과가 납니다. 흔한 원인은 같은 칸이 큐에 여러 번 \
     들어가는 것입니다. 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요.",
);

/// The program answers as the simulation does with `variants`.
pub(super) fn explain(
    experiment: &Experiment,
    trial: &Trial,
    repeat: Option<&Repeat>,
    variants: &[Variant],
) -> Option<Finding> {
    let (problem, limits) = (experiment.judge.problem, experiment.judge.limits);
    let ever_ends = experiment.sample.iter().any(|it| !it.overran());
    let is_tiny = |trial: &Trial| {
        let has_only_digits = trial.case.input.split_whitespace().all(|word| word.len() == 1);
        trial.case.size.side() <= TINY_SIDE && has_only_digits
    };
    let is_wasteful = repeat.is_some_and(|repeat| !repeat.is_a_symptom);
    let is_endless = repeat.is_some_and(|repeat| repeat.is_endless)
        || is_tiny(trial)
        || (problem.model)(&trial.case.input).predict(variants) == Prediction::Hang;
    match (trial.run.excess?, trial.case.is_small()) {
        // It sleeps or waits.
        (Excess::Time, _) if trial.run.usage.cpu < limits.time => None,
        // Its arrays may just be too large.
        (Excess::Memory, true) if !ever_ends => None,
        // Shrinking would have made that number small, if the program hung whatever it is.
        (Excess::Time, true) if trial.case.has_a_large_number() => Some(Finding::fact(text!(
            "The map is small, but a number in the input is large. If the program counts through it one by one, work the result out by division instead.",
            "지도는 작지만 입력에 큰 수가 있습니다. 그 수만큼 하나씩 반복하고 있다면 나눗셈으로 한 번에 계산하세요."
        ))),
        _ if is_endless => Some(Finding::of(&ENDLESS_LOOP)),
        (_, true) if !is_wasteful => Some(Finding::fact(LOOPS_OR_IS_SLOW.clone())),
        (Excess::Time, _) | (Excess::Memory, true) => Some(Finding::of(&TOO_SLOW)),
        (Excess::Memory, false) => Some(Finding::of(&TOO_MUCH_MEMORY)),
        (Excess::Output, _) => None,
    }
}
