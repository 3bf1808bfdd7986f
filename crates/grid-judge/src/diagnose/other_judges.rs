//! Programs that were written for another judge, which runs them in another way.

use anyhow::Result;

use super::compile::FUNCTION_NOT_CALLED;
use super::streams::right_answers;
use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::problems::Mistake;
use crate::syntax::{Code, Splice, Statement};

static COUNT_OF_CASES: Mistake = Mistake::general(
    "count-of-cases",
    "The program expects a count of cases first, as on SWEA. Here the input is one case, with no \
     count. Take out this read and its loop, and print the answer with no #1 before it.",
    "SWEA처럼 테스트 케이스의 개수를 먼저 읽습니다. 여기서는 개수 없이 케이스 하나만 주어집니다. 이 \
     입력과 반복문을 지우고, 답은 #1 없이 출력하세요.",
);

/// A read is blamed if the program begins to get answers right when that gives 1 instead.
pub(crate) fn find_count_of_cases(
    experiment: &Experiment,
) -> Result<Option<(Vec<Finding>, Experiment)>> {
    let Some(subject) =
        experiment.subject.as_ref().filter(|_| right_answers(&experiment.sample) <= 1)
    else {
        return Ok(None);
    };
    let edits = counts(&subject.source.code());
    let copies = experiment
        .shortened()
        .try_edits(&edits.chunks(1).collect::<Vec<_>>(), |it| it.hangs > 0)?;
    let copy = copies.into_iter().find(|it| right_answers(&it.trials) > 2);
    Ok(copy.map(|it| (vec![subject.blame(&COUNT_OF_CASES, &it.edit)], experiment.after(it))))
}

/// A 1 in the place of each read of one number that a loop follows at once.
fn counts(code: &Code) -> Vec<Splice> {
    let is_before_a_loop = |at: usize| {
        code.statement_at(at)
            .is_some_and(|it| code.is_loop(it) || ["for", "while"].contains(&code.at(it.end)))
    };
    let one = |at: usize| match code.at(at) {
        "int" | "Integer" | "Number" | "parseInt" if ["(", "."].contains(&code.at(at + 1)) => {
            Some(code.replace(at..code.end_of_value(at), "1"))
        }
        _ if code.has_at(at, "_ . nextInt ( )") => Some(code.replace(at..at + 5, "1")),
        _ if code.has_at(at, "cin >> _ ;") => {
            Some(code.replace(at..at + 3, format!("{} = 1", code.at(at + 2))))
        }
        _ if code.has_at(at, "scanf ( _ , & _ )") => {
            Some(code.replace(at..at + 7, format!("{} = 1", code.at(at + 5))))
        }
        _ => None,
    };
    (0..code.tokens.len()).filter(|&at| is_before_a_loop(at)).filter_map(one).collect()
}

/// A program that never prints, and whose solution is a function that nothing mentions.
pub(crate) fn uncalled(experiment: &Experiment) -> Option<Finding> {
    let is_silent = experiment.sample.iter().all(|it| it.run.ended_well() && it.actual.is_empty());
    let code = experiment.subject.as_ref().filter(|_| is_silent)?.source.code();
    let functions = code
        .statements
        .iter()
        .filter(|it| it.parent.is_none() && ["def", "function"].contains(&code.keyword(it)));
    let is_unused = |it: &&Statement| {
        code.find(code.at(it.tokens.start + 1)).all(|at| it.whole().contains(&at))
    };
    let function = functions.filter(is_unused).max_by_key(|it| it.whole().len())?;
    let is_the_solution = code.at(function.tokens.start + 1) == "solution"
        || 2 * function.whole().len() > code.tokens.len();
    is_the_solution.then(|| Finding::of(&FUNCTION_NOT_CALLED).at([code.line(function)]))
}
