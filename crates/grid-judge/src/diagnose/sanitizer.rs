//! C and C++ let a program index outside an array in silence, or use an item that is gone. A second
//! build, with sanitizers, tells.
//!
//! Many right programs read a neighbour before they test that it exists, and come to no harm. So a
//! misuse is blamed only if it can be tied to the failure.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::Result;
use grid_io::{Size, Text, text};

use super::stray_index::{OUT_OF_BOUNDS, StrayIndex, add_the_array};
use super::{crash, trace};
use crate::experiment::Experiment;
use crate::finding::{Finding, Label};
use crate::judge::{Judge, Trial, Verdict};
use crate::parallel;
use crate::problems::{Case, Mistake};
use crate::subject::Subject;

static DANGLING_REFERENCE: Mistake = Mistake::general(
    "dangling-reference",
    Text::new("An item is used after it is gone", "이미 사라진 원소를 사용함"),
    "The program uses an item that is no longer there. A reference or a pointer into a container \
     does not outlive pop(), or a push that moves the items. Take a copy: `auto cell = q.front();`.",
    "이미 사라진 원소를 사용합니다. 컨테이너의 원소를 가리키는 참조나 포인터는 pop()을 하거나 push로 원소가 \
     옮겨지면 쓸 수 없습니다. `auto cell = q.front();`처럼 복사해서 쓰세요.",
);

/// The words by which the checks tell of each kind of misuse.
const SIGNS: [(&str, Kind); 9] = [
    ("runtime error: index", Kind::StrayIndex),
    ("-buffer-overflow", Kind::StrayIndex),
    ("-buffer-underflow", Kind::StrayIndex),
    ("< this->size()", Kind::StrayIndex),
    ("index out of bounds", Kind::StrayIndex),
    ("heap-use-after-free", Kind::ItemIsGone),
    ("stack-use-after-scope", Kind::ItemIsGone),
    ("stack-use-after-return", Kind::ItemIsGone),
    ("container-overflow", Kind::ItemIsGone),
];

/// How many cases that it passes are checked for the same misuse.
const PASSING_CASES: usize = 16;

/// How many of the largest cases an accepted program is checked on. Each may take a second.
const LARGEST_CASES: usize = 2;

/// The first wrong use of memory in a run.
#[derive(Clone, Copy)]
struct Misuse {
    kind: Kind,
    line: Option<usize>,
    /// Of a stray index, if the checks tell them.
    values: Option<StrayIndex>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    StrayIndex,
    ItemIsGone,
}

pub(super) fn explain(experiment: &Experiment, failure: &Trial) -> Result<Option<Finding>> {
    let Some(subject) = &experiment.subject else { return Ok(None) };
    let checker = checker(&experiment.judge, subject, !failure.overran())?;
    let Some(checker) = checker else { return Ok(None) };
    let checked = checker.real(failure.case.clone())?;
    let has_crashed = failure.verdict == Verdict::RuntimeError;
    let Some(misuse) = Misuse::in_run(&checked, subject) else {
        let stderr = &checked.run.stderr;
        if stderr.contains("without returning") || has_crashed && stderr.contains("Sanitizer") {
            return Ok(crash::from_trace(stderr, Some(&subject.source)));
        }
        return Ok(None);
    };

    // The sanitizers put other things beside each array, so a change in the answer comes from there.
    let changes_the_answer = !checked.actual.is_empty() && checked.actual != failure.actual;
    let is_the_cause =
        has_crashed || changes_the_answer || !misuse.is_a_habit(&checker, experiment, subject)?;
    let mut finding = if is_the_cause { misuse.mistake() } else { misuse.remark() };
    finding.labels = misuse.labels();
    finding.trial = Some(failure.clone());
    if misuse.kind == Kind::StrayIndex {
        add_the_array(&mut finding, &subject.source, misuse.values);
    }
    Ok(Some(finding))
}

/// An array that is one too short may do no harm here, and still fail on another judge.
pub(crate) fn warn(judge: &Judge, subject: Option<&Subject>) -> Result<Option<Finding>> {
    let Some(subject) = subject else { return Ok(None) };
    let Some(checker) = checker(judge, subject, true)? else { return Ok(None) };
    let mut cases = super::suite(judge)?;
    cases.sort_by_key(|case| Reverse(case.size.area()));
    cases.truncate(LARGEST_CASES);
    let warning_on = |case: &Case| {
        let misuse = Misuse::in_run(&checker.real(case.clone())?, subject);
        Ok(misuse.map(|misuse| misuse.warning(case.size)))
    };
    Ok(parallel::map(checker.jobs(), &cases, warning_on)?.into_iter().flatten().next())
}

/// The judge of the sanitized build, which is slower and larger than the real one.
fn checker(judge: &Judge, subject: &Subject, program_ends: bool) -> Result<Option<Judge>> {
    let Some(program) = subject.sanitized()? else { return Ok(None) };
    let mut checker = judge.with_runner(Arc::new(program));
    checker.limits.memory_bytes *= 2;
    // A misuse that makes a program hang comes early, and the hang need not be waited out.
    let time = checker.limits.time;
    checker.limits.time = if program_ends { time.saturating_mul(4) } else { time / 10 };
    Ok(Some(checker))
}

impl Misuse {
    fn in_run(checked: &Trial, subject: &Subject) -> Option<Self> {
        let stderr = &checked.run.stderr;
        let told = SIGNS.iter().filter_map(|&(sign, kind)| Some((stderr.find(sign)?, kind)));
        let (start, kind) = told.min_by_key(|&(start, _)| start)?;
        let told = &stderr[stderr[..start].rfind('\n').map_or(0, |newline| newline + 1)..];
        let line = trace::lines_in(told, &subject.source).first().copied();
        // Any later row is about another index.
        let values = told.lines().next().and_then(StrayIndex::told_in);
        Some(Self { kind, line, values })
    }

    /// Whether it happens on a case that the program passes too.
    fn is_a_habit(
        self,
        checker: &Judge,
        experiment: &Experiment,
        subject: &Subject,
    ) -> Result<bool> {
        let passing = experiment.sample.iter().filter(|trial| !trial.fails());
        let passing: Vec<&Trial> = passing.take(PASSING_CASES).collect();
        let happens = |trial: &&Trial| {
            let other = Self::in_run(&checker.real(trial.case.clone())?, subject);
            Ok(other.is_some_and(|other| other.kind == self.kind && other.line == self.line))
        };
        let seen = parallel::map_until(checker.jobs(), &passing, happens, |&is_seen| is_seen)?;
        Ok(seen.contains(&true))
    }

    fn mistake(self) -> Finding {
        match (self.kind, self.values) {
            (Kind::StrayIndex, Some(values)) => values.finding(self.line),
            (Kind::StrayIndex, None) => Finding::of(&OUT_OF_BOUNDS),
            (Kind::ItemIsGone, _) => Finding::of(&DANGLING_REFERENCE),
        }
    }

    fn remark(self) -> Finding {
        let Text { en, ko } = self.kind.text();
        Finding::fact(text!(
            "The program {en} here. It does so on cases that it gets right too, so this may not be why it fails.",
            "여기서 {ko}. 다만 정답을 내는 입력에서도 그러기 때문에 오답의 원인은 아닐 수 있습니다."
        ))
    }

    fn warning(self, size: Size) -> Finding {
        let Text { en, ko } = self.kind.text();
        let warning = text!(
            "Warning: on a {size} map the program {en}. It did no harm here, but it may on another judge.",
            "주의: {size} 지도에서 {ko}. 여기서는 답이 맞았지만 다른 채점기에서는 틀릴 수 있습니다."
        );
        Finding { labels: self.labels(), ..Finding::fact(warning) }
    }

    fn labels(self) -> Vec<Label> {
        let text = self.values.map(StrayIndex::values);
        Vec::from_iter(self.line.map(|line| Label { text, ..Label::on(line) }))
    }
}

impl Kind {
    /// What the program does.
    fn text(self) -> Text {
        match self {
            Self::StrayIndex => text!("indexes outside an array", "배열 범위를 벗어납니다"),
            Self::ItemIsGone => text!(
                "uses an item that is no longer there (as through a reference kept after pop())",
                "이미 사라진 원소(pop() 뒤에도 남겨 둔 참조 등)를 사용합니다"
            ),
        }
    }
}
