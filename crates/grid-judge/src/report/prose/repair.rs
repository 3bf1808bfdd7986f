//! What came of the search for a patch.

use grid_io::text;

use super::Prose;
use crate::repair::Repair;
use crate::report::diff;
use crate::text::join;

impl Prose<'_> {
    /// The patch, or else why there is none and what to try.
    pub(crate) fn repair(self) -> String {
        let (report, mut sentences, mut rows) = (self.report, Vec::new(), String::new());
        if let Some((source, patch)) = report.patch() {
            rows = self.title("Patch", "이렇게 고쳐 보세요") + &diff::rows(source, &patch.text);
            let cases = patch.cases;
            sentences.push(text!(
                "With this change it passes {cases} cases under another seed. Your file is as it was.",
                "이렇게 고치면 새로 채점한 케이스 {cases}개를 모두 통과합니다. 원본 파일은 바꾸지 않았습니다."
            ));
            sentences.extend(patch.still_assumes.then(|| text!(
                "It still fails on unusual input that the original tests probably lacked; judge it again to see.",
                "다만 원래 채점 데이터에는 없었을 특이한 입력에서는 여전히 틀립니다. 고친 뒤 다시 채점하면 볼 수 있습니다."
            )));
        } else if let Some(Repair::NotFound(tries @ 2..)) = report.repair {
            sentences.push(text!(
                "None of the {tries} small edits that were tried fixes the whole program.",
                "소스를 조금씩 고쳐 {tries}가지를 시험했지만 전부 통과하는 것은 없었습니다."
            ));
        }
        let is_ours = report.counterexample().is_some_and(|it| it.solvers_answer.is_none());
        sentences.extend((is_ours && report.lines().is_empty() && report.diagnosis.findings.names().is_empty()).then(|| text!(
            "Next, print your program's steps on the counterexample to standard error, and find the first that differs from the right ones.",
            "반례를 넣고 중간 과정을 표준 에러로 출력해서, 정답 과정과 처음 달라지는 곳을 찾아보세요."
        )));
        if sentences.is_empty() { rows } else { rows + &self.paragraph(&join(&sentences)) + "\n" }
    }
}
