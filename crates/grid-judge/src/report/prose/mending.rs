//! What came of the search for a patch.

use grid_io::{Text, text};

use super::Prose;
use crate::languages::Source;
use crate::patch::{Change, Mending, Patch};
use crate::report::Report;
use crate::text::{BAD, GOOD, clip};

impl Prose<'_> {
    /// The patch, or else what was ruled out and what to try.
    pub(crate) fn mending(self) -> String {
        let Report { mending, source, diagnosis, .. } = self.report;
        if let (Some(Mending::Found(patch)), Some(source)) = (mending, source) {
            return self.patch(patch, source);
        }
        let mut sentences = Vec::new();
        let is_unexplained = diagnosis.names().is_empty()
            && self.report.counterexample().is_some_and(|it| it.solvers_answer.is_none());
        sentences.extend((is_unexplained && diagnosis.has_ruled_out_variants).then(|| {
            text!(
                "No known mistake, nor any two or three together, explains its answers.",
                "알려진 실수 하나로도, 두세 개의 조합으로도 이 프로그램의 답을 설명하지 못했습니다."
            )
        }));
        if let Some(Mending::Nothing { drafts: drafts @ 1.., .. }) = mending {
            sentences.push(text!(
                "None of the {drafts} small edits that were tried mends the whole program.",
                "소스를 조금씩 고쳐 {drafts}가지를 시험했지만 전부 통과하는 것은 없었습니다."
            ));
        }
        sentences.extend(is_unexplained.then(|| text!(
            "Next, print your program's steps on the counterexample to standard error, and find the first that differs from the right ones.",
            "반례를 넣고 중간 과정을 표준 에러로 출력해서, 정답 과정과 처음 달라지는 곳을 찾아보세요."
        )));
        let joined = Text::from_fn(|lang| {
            sentences.iter().map(|it| it.get(lang)).collect::<Vec<_>>().join(" ")
        });
        if sentences.is_empty() { String::new() } else { self.paragraph(&joined) + "\n" }
    }

    fn patch(self, patch: &Patch, source: &Source) -> String {
        let row = |Change { is_added, line, text }: Change| {
            let (sign, style) = if is_added { ('+', GOOD) } else { ('-', BAD) };
            format!("{style}{sign} {line:>4}{style:#} | {}\n", clip(&text, 1))
        };
        let cases = patch.cases;
        let mut proof = self.paragraph(&text!(
            "With this change it passes {cases} cases under another seed. Your file is as it was.",
            "이렇게 고치면 새로 채점한 케이스 {cases}개를 모두 통과합니다. 원본 파일은 바꾸지 않았습니다."
        ));
        if patch.still_assumes {
            proof += &self.paragraph(&text!(
                "It still fails on unusual input that the original tests probably lacked; judge it again to see.",
                "다만 원래 채점 데이터에는 없었을 특이한 입력에서는 여전히 틀립니다. 고친 뒤 다시 채점하면 볼 수 있습니다."
            ));
        }
        self.title("Patch", "이렇게 고쳐 보세요")
            + &patch.changes(source).into_iter().map(row).collect::<String>()
            + &proof
            + "\n"
    }
}
