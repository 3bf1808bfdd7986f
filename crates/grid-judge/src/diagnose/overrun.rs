//! A program that had to be stopped: on a small map it loops, and on a large one it is wasteful.

use grid_io::{Text, text};

use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::Trial;
use crate::problems::Mistake;
use crate::process::Excess;
use crate::text::join;

static ENDLESS_LOOP: Mistake = Mistake::general(
    "endless-loop",
    "The map is so small that no honest work could take this long: a loop never ends, or goes over \
     the same cells again and again.",
    "이렇게 작은 지도에서는 정상적인 계산이 이만큼 걸릴 수 없습니다. 반복문이 끝나지 않거나 같은 \
     칸을 계속 다시 방문하고 있습니다.",
);

static TOO_SLOW: Mistake = Mistake::general(
    "too-slow",
    "The program is right on small maps, and runs out of time on large ones.",
    "작은 지도에서는 맞지만 큰 지도에서는 시간 초과가 납니다.",
);

static TOO_MUCH_MEMORY: Mistake = Mistake::general(
    "too-much-memory",
    "The program is right on small maps, and runs out of memory on large ones. Most often a cell \
     enters the queue many times: mark it as visited when you put it in, not when you take it out.",
    "작은 지도에서는 맞지만 큰 지도에서는 메모리 초과가 납니다. 흔한 원인은 같은 칸이 큐에 여러 번 \
     들어가는 것입니다. 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요.",
);

pub(super) fn explain(experiment: &Experiment, trial: &Trial) -> Option<Finding> {
    let (problem, limits) = (experiment.judge.problem, experiment.judge.limits);
    let for_its_language =
        experiment.subject.as_ref().and_then(|it| it.source.language.advice_on_speed);
    let ever_ends = experiment.sample.iter().any(|it| !it.overran());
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
        (_, true) => Some(with_advice(&ENDLESS_LOOP, [Some(problem.advice_on_loops), None])),
        (Excess::Time, false) => {
            Some(with_advice(&TOO_SLOW, [Some(problem.advice_on_speed), for_its_language]))
        }
        (Excess::Memory, false) => Some(Finding::of(&TOO_MUCH_MEMORY)),
        (Excess::Output, false) => None,
    }
}

fn with_advice(mistake: &Mistake, more: [Option<&Text>; 2]) -> Finding {
    let text = join([&mistake.advice].into_iter().chain(more.into_iter().flatten()));
    Finding { text, ..Finding::of(mistake) }
}
