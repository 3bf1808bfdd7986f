//! Where no patch is whole, an edit may still show a faulty line: if it mends many cases and breaks
//! none, or if known mistakes explain all that it leaves.

use std::collections::BTreeSet;

use anyhow::Result;
use grid_io::text;

use super::Task;
use super::edits::Edit;
use crate::diagnose::{self, Cause, Contrast, Sample};
use crate::judge::Trial;
use crate::problems::Stage;

/// More than the search has seen, so that an edit that was lucky there is found out.
const CASES: usize = 400;
const LEAST_EVIDENCE: usize = 12;

impl Task<'_> {
    /// The lines of the first of `candidates` that holds, and the mistakes that it leaves.
    pub(super) fn lead(
        &self,
        failure: &Trial,
        stage: Stage,
        candidates: &[Vec<&Edit>],
    ) -> Result<Vec<Cause>> {
        if candidates.is_empty() {
            return Ok(Vec::new());
        }
        let sample = Sample::take(self.judge, failure, stage, CASES, 0)?;
        for edits in candidates {
            let Some(draft) = self.draft(edits)? else { continue };
            let judge = self.judge.facing(&draft);
            let contrast @ Contrast { failing, mended, changed, broken, .. } =
                sample.contrast(&judge)?;
            let is_a_gain = broken == 0 && mended >= LEAST_EVIDENCE.max(failing / 4);
            // What is left must have been there before, and not have come with the edits.
            let keeps_the_rest = broken <= failing / 16 && failing - changed >= LEAST_EVIDENCE;
            if !is_a_gain && !keeps_the_rest {
                continue;
            }
            let rest = diagnose::in_the_rest(&judge, &contrast, stage)?;
            let is_explained = !rest.has_ruled_out && !rest.causes.is_empty();
            let advice = if is_a_gain {
                text!(
                    "Look closely here. A small change mends {mended} of {failing} failing cases and breaks no other, though it is not the whole cure.",
                    "이 줄을 자세히 보세요. 여기를 조금 고치면 틀리던 케이스 {failing}개 중 {mended}개를 통과하고, 원래 맞던 케이스도 그대로 통과합니다. 다만 이것만으로 다 고쳐지지는 않습니다."
                )
            } else if is_explained && mended < LEAST_EVIDENCE {
                // The line may be sound, and only make the mistake show in another way.
                return Ok(rest.causes);
            } else if is_explained {
                text!(
                    "Look closely here. After a small change, known mistakes explain all of the program's answers.",
                    "이 줄을 자세히 보세요. 여기를 조금 고치면 그래도 틀리는 케이스는 모두 채점기가 아는 실수 때문입니다."
                )
            } else {
                continue;
            };
            let lines = BTreeSet::from_iter(edits.iter().flat_map(|edit| edit.lines.clone()));
            return Ok([vec![Cause::remark(advice).at(lines)], rest.causes].concat());
        }
        Ok(Vec::new())
    }
}
