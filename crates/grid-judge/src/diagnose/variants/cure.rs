//! Any broken program may give one answer to everything, so the source has to bear a name out.

use anyhow::Result;

use super::inquiry::{EVIDENCE_WANTED, Inquiry};
use super::suspects::{Suspect, Way};
use crate::code::apply;
use crate::diagnose::{Cause, Subject};
use crate::judge::Trial;
use crate::parallel;
use crate::problems::{Case, Retype};

/// What stands before a value that a variable is given.
const BEFORE_A_VALUE: [&str; 5] = ["=", ",", "(", ":", "{"];

impl Inquiry<'_> {
    /// The suspect's one mistake, if its cure in some place mends most of the wrong answers.
    pub(super) fn by_its_cure(&self, suspect: &Suspect, subject: Subject) -> Result<Option<Cause>> {
        let [Way { mistake, .. }] = suspect.ways[..] else { return Ok(None) };
        let Some(Retype { from, to }) = mistake.cure else { return Ok(None) };
        let code = subject.source.code();
        let places: Vec<usize> =
            code.find(from).filter(|&at| BEFORE_A_VALUE.contains(&code.before(at))).collect();
        let texts: Vec<String> =
            places.iter().filter_map(|&at| apply(code.text, [&code.retype(at, to)])).collect();
        let wrong = self.answers().map(|it| &it.trial).filter(|it| it.fails());
        let cases: Vec<&Case> = wrong.map(|it| &it.case).take(EVIDENCE_WANTED).collect();

        for (&at, draft) in places.iter().zip(subject.workshop.drafts(code.text, &texts)?) {
            let Some(draft) = draft else { continue };
            let judge = self.judge.facing(&draft);
            let run = |&case: &&Case| judge.quick(case.clone());
            let trials = parallel::map_until(judge.jobs(), &cases, run, Trial::overran)?;
            if 2 * trials.iter().filter(|it| !it.fails()).count() > cases.len() {
                return Ok(Some(Cause::of(mistake).at([code.tokens[at].line])));
            }
        }
        Ok(None)
    }
}
