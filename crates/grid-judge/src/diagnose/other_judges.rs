//! Programs that were written for another judge, which runs them in another way.

use std::iter;

use anyhow::Result;
use grid_io::Text;

use super::Behind;
use super::streams::{if_never_right, right_answers};
use crate::experiment::Experiment;
use crate::problems::Mistake;
use crate::source::{Code, Node, Splice};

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
    let splices = counts(&subject.source.code());
    let edits = Vec::from_iter(splices.chunks(1));
    let copies = experiment.shortened().try_edits(&edits, |it| it.hangs > 0)?;
    let copy = copies.into_iter().find(|it| right_answers(&it.trials) > 2);
    Ok(copy.map(|it| (vec![subject.blame(&COUNT_OF_CASES, &it.edit)], experiment.after(it))))
}

/// A 1 in the place of each read of one number that is in the head of a loop, or just before one.
fn counts(code: &Code) -> Vec<Splice> {
    let leads_to_a_loop = |read: &Node| {
        let from_here = iter::successors(Some(read.statement()), |before| before.next_statement());
        // A declaration may stand between.
        from_here.take(3).any(|statement| statement.expression().is_a_loop())
    };
    let ones = code.nodes().filter_map(|node| Some((node, as_one(node)?)));
    let counts = ones.filter(|(read, _)| leads_to_a_loop(read) && is_the_first_read(*read));
    counts.map(|(read, one)| read.replace(one)).collect()
}

/// Within its function. A count of cases comes before all else in the input.
fn is_the_first_read(read: Node) -> bool {
    let scope = |node: Node| node.function().map(|function| function.node.bytes());
    let mut earlier = read.code().nodes().filter(|node| node.bytes().end <= read.bytes().start);
    !earlier.any(|node| scope(node) == scope(read) && node.reads_input())
}

/// What gives 1 in the place of this node, if it reads one number.
fn as_one(node: Node) -> Option<String> {
    if let Some([variable]) = node.streamed("cin", ">>").as_deref() {
        return Some(format!("{} = 1", variable.text()));
    }
    let call = node.as_call()?;
    match (call.name, &call.arguments[..]) {
        ("int" | "Number" | "parseInt" | "valueOf", [_]) | ("nextInt", []) => Some("1".to_owned()),
        ("scanf" | "scanf_s", [_, address]) => {
            Some(format!("{} = 1", address.text().strip_prefix('&')?))
        }
        _ => None,
    }
}
