//! Programs that were written for another judge, which runs them in another way.

use anyhow::Result;
use grid_io::Text;

use super::Behind;
use super::compile::FUNCTION_NOT_CALLED;
use super::streams::{if_never_right, right_answers};
use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::problems::Mistake;
use crate::syntax::{Code, Splice, Statement};

static COUNT_OF_CASES: Mistake = Mistake::general(
    "count-of-cases",
    Text::new("It expects a count of cases", "테스트 케이스의 개수를 먼저 읽음"),
    "The program expects a count of cases first, as on SWEA. Here the input is one case, with no \
     count. Take out this read and its loop, and print the answer with no #1 before it.",
    "SWEA처럼 테스트 케이스의 개수를 먼저 읽습니다. 여기서는 개수 없이 케이스 하나만 주어집니다. 이 \
     입력과 반복문을 지우고, 답은 #1 없이 출력하세요.",
);

/// A read is blamed if the program begins to get answers right when that gives 1 instead.
pub(crate) fn find_count_of_cases(experiment: &Experiment) -> Result<Behind> {
    let Some(subject) = if_never_right(experiment) else { return Ok(None) };
    let splices = counts(&subject.source.tokens());
    let edits = Vec::from_iter(splices.chunks(1));
    let copies = experiment.shortened().try_edits(&edits, |it| it.hangs > 0)?;
    let copy = copies.into_iter().find(|it| right_answers(&it.trials) > 2);
    Ok(copy.map(|it| (vec![subject.blame(&COUNT_OF_CASES, &it.edit)], experiment.after(it))))
}

/// A 1 in the place of each read of one number that a loop follows at once.
fn counts(code: &Code) -> Vec<Splice> {
    let loops = |it: &&Statement| code.is_loop(it) || code.is_any(it.end, "for while");
    let assign = |name: usize| format!("{} = 1", code.at(name));
    let one = |at: usize| {
        let (end, text) = match code.at(at) {
            "int" | "Integer" | "Number" | "parseInt" if code.is_any(at + 1, "( .") => {
                (code.end_of_value(at), "1".to_owned())
            }
            _ if code.has_at(at, "_ . nextInt ( )") => (at + 5, "1".to_owned()),
            _ if code.has_at(at, "cin >> _ ;") => (at + 3, assign(at + 2)),
            _ if code.has_at(at, "scanf ( _ , & _ )") => (at + 7, assign(at + 5)),
            _ => return None,
        };
        Some(code.replace(at..end, text))
    };
    code.statements.iter().filter(loops).flat_map(|it| it.tokens.clone()).filter_map(one).collect()
}

/// A program that never prints, and whose solution is a function that nothing mentions.
pub(crate) fn uncalled(experiment: &Experiment) -> Option<Finding> {
    let is_silent = experiment.sample.iter().all(|it| it.run.ended_well() && it.actual.is_empty());
    let code = experiment.source().filter(|_| is_silent)?.tokens();
    let name = |it: &Statement| code.at(it.tokens.start + 1);
    let outermost = code.statements.iter().filter(|it| it.parent.is_none());
    let functions = outermost.filter(|it| code.is_any(it.tokens.start, "def function"));
    let unused = functions.filter(|it| code.find(name(it)).all(|at| it.whole().contains(&at)));
    let function = unused.max_by_key(|it| it.whole().len())?;
    let is_the_solution =
        name(function) == "solution" || 2 * function.whole().len() > code.tokens.len();
    is_the_solution.then(|| Finding::of(&FUNCTION_NOT_CALLED).at([code.line(function)]))
}
