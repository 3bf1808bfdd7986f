//! Faults that hide everything else: files in the place of the standard streams, and extra output.
//!
//! A copy of the source is mended. That shows the line, and lets the judge look behind the fault.

use std::collections::BTreeSet;

use anyhow::Result;

use super::causes::{EXTRA_OUTPUT, READS_A_FILE, WRITES_A_FILE};
use super::prints::{self, Lens, Through};
use super::{Cause, Subject, crash, files};
use crate::code::{Code, Splice, apply};
use crate::judge::{Contestant, Judge, Trial, Verdict};
use crate::parallel;
use crate::problems::{Mistake, Stage};
use crate::program::Program;

const PROBES: usize = 24;
const MOST_SILENCERS: usize = 24;

/// What hides the rest of a program.
#[derive(Default)]
pub(crate) struct Surface {
    pub(crate) causes: Vec<Cause>,
    /// What mends the source, as far as that was found.
    pub(crate) splices: Vec<Splice>,
    /// Finds the answer in extra output that could not be taken out.
    lens: Option<Lens>,
    /// No way was found to hear the program's answers.
    is_opaque: bool,
}

/// A program with its surface taken off.
pub(crate) enum Behind<'a> {
    Plain(&'a dyn Contestant),
    Heard(Through<'a>),
}

/// Gives `None` if there is no such fault.
pub(crate) fn surface(
    judge: &Judge,
    failure: &Trial,
    subject: Option<Subject>,
) -> Result<Option<Surface>> {
    let mut surface = Surface::default();
    let mut trials = probe(judge, failure)?;
    if let Some(subject) = subject {
        surface.try_standard_streams(judge, subject, &mut trials)?;
    }
    if surface.causes.is_empty() && failure.verdict == Verdict::RuntimeError {
        let cause = crash::from_trace(&failure.run.stderr, subject.map(|it| it.source));
        surface.causes.extend(cause.filter(|it| it.name == Some(READS_A_FILE.name)));
        surface.is_opaque = !surface.causes.is_empty();
    }
    if trials.iter().any(|it| it.verdict == Verdict::WrongAnswer && !prints::is_bare(&it.actual)) {
        surface.silence(judge, subject, trials)?;
    }
    Ok((!surface.causes.is_empty()).then_some(surface))
}

impl Surface {
    /// The mended source. What was deleted leaves blank lines, so that the numbers of the rest hold.
    pub(crate) fn mended(&self, text: &str) -> String {
        let keep_lines = |splice: &Splice| {
            let lost = text[splice.bytes.clone()].matches('\n').count();
            Splice { text: splice.text.clone() + &"\n".repeat(lost), ..splice.clone() }
        };
        apply(text, &self.splices.iter().map(keep_lines).collect::<Vec<_>>())
            .unwrap_or_else(|| text.to_owned())
    }

    /// Whether the splices take all of it off.
    pub(crate) fn is_mended(&self) -> bool {
        self.lens.is_none() && !self.is_opaque
    }

    /// How to hear the answers of the `mended` program, if there is a way.
    pub(crate) fn behind<'a>(&self, mended: &'a dyn Contestant) -> Option<Behind<'a>> {
        let heard = |lens| Behind::Heard(Through { lens, contestant: mended });
        (!self.is_opaque).then(|| self.lens.map_or(Behind::Plain(mended), heard))
    }

    /// They are blamed if the program gets more answers right without them, and not by luck.
    fn try_standard_streams(
        &mut self,
        judge: &Judge,
        subject: Subject,
        trials: &mut Vec<Trial>,
    ) -> Result<()> {
        let code = subject.source.code();
        let (reads, writes) =
            (files::read_standard_input(&code), files::write_standard_output(&code));
        let silent = trials.iter().all(|trial| trial.actual.is_empty());
        let mut attempts = vec![(&reads[..], &[][..])];
        attempts.extend(
            silent
                .then_some([(&[][..], &writes[..]), (&reads[..], &writes[..])])
                .into_iter()
                .flatten(),
        );

        for (reads, writes) in
            attempts.into_iter().filter(|(reads, writes)| reads.len() + writes.len() > 0)
        {
            let splices = [reads, writes].concat();
            let Some(mended) = draft(subject, &splices)? else { continue };
            let after = probe(&judge.facing(&mended), &trials[0])?;
            let (before, now) =
                (right_answers(trials, Lens::Last), right_answers(&after, Lens::Last));
            let lacked_the_file = trials[0].verdict == Verdict::RuntimeError
                && after.iter().all(|it| it.run.ended_well());
            if before.len() <= 1
                && (now.len() > 1 || lacked_the_file && trials.iter().all(Trial::fails))
            {
                self.blame(&READS_A_FILE, &code, reads);
                self.blame(&WRITES_A_FILE, &code, writes);
                (self.splices, *trials) = (splices, after);
                break;
            }
        }
        Ok(())
    }

    /// Takes out one print after another, as long as the answer stays.
    fn silence(
        &mut self,
        judge: &Judge,
        subject: Option<Subject>,
        mut trials: Vec<Trial>,
    ) -> Result<()> {
        let hits = |lens: Lens| {
            trials.iter().filter(|it| lens.answer(&it.actual) == it.case.expected).count()
        };
        let by_hits = if hits(Lens::First) > hits(Lens::Last) { Lens::First } else { Lens::Last };
        let is_heard = 2 * hits(by_hits) > trials.len();
        // Without knowing which line is the answer, the wrong print could be blamed.
        let lens = is_heard.then_some(by_hits).or_else(|| Lens::by_shape(&trials));
        let is_silent = |trials: &[Trial]| {
            trials.iter().all(|it| !it.run.ended_well() || prints::is_bare(&it.actual))
        };

        let mut kept = Vec::new();
        if let Some((subject, lens)) = subject.zip(lens) {
            let output: String = trials.iter().map(|trial| trial.actual.as_str()).collect();
            for silencer in
                prints::silencers(&subject.source.code(), &output).into_iter().take(MOST_SILENCERS)
            {
                let splices = [&self.splices[..], &kept, std::slice::from_ref(&silencer)].concat();
                let Some(quieter) = draft(subject, &splices)? else { continue };
                let after = probe(&judge.facing(&quieter), &trials[0])?;
                let keeps_its_answer = |(a, b): (&Trial, &Trial)| {
                    a.run.ended_well() == b.run.ended_well()
                        && lens.answer(&a.actual) == lens.answer(&b.actual)
                };
                let length =
                    |trials: &[Trial]| trials.iter().map(|it| it.actual.len()).sum::<usize>();
                if after.len() == trials.len()
                    && trials.iter().zip(&after).all(keeps_its_answer)
                    && length(&after) < length(&trials)
                {
                    trials = after;
                    kept.push(silencer);
                }
                if is_silent(&trials) {
                    break;
                }
            }
        }
        let lines = subject
            .iter()
            .flat_map(|it| kept.iter().map(|splice| it.source.code().line_of(splice.bytes.start)));
        self.causes.push(Cause::of(&EXTRA_OUTPUT).at(lines.collect::<BTreeSet<_>>()));
        self.splices.extend(kept);
        if !is_silent(&trials) {
            (self.lens, self.is_opaque) = (Some(by_hits), !is_heard);
        }
        Ok(())
    }

    fn blame(&mut self, mistake: &Mistake, code: &Code, splices: &[Splice]) {
        let lines = splices.iter().map(|splice| code.line_of(splice.bytes.start));
        self.causes.extend((!splices.is_empty()).then(|| Cause::of(mistake).at(lines)));
    }
}

impl Behind<'_> {
    pub(crate) fn contestant(&self) -> &dyn Contestant {
        match self {
            Self::Plain(contestant) => *contestant,
            Self::Heard(through) => through,
        }
    }
}

/// Runs the failing case and some small ones, as far as the first that has to be stopped.
fn probe(judge: &Judge, failure: &Trial) -> Result<Vec<Trial>> {
    let mut cases = vec![failure.case.clone()];
    cases.retain(|case| case.is_small() || !failure.overran());
    for recipe in judge.probes(Stage::Ordinary).take(PROBES) {
        cases.push(recipe.make(judge.problem)?);
    }
    parallel::map_until(judge.jobs(), &cases, |case| judge.quick(case.clone()), Trial::overran)
}

/// The different answers that it got right.
fn right_answers(trials: &[Trial], lens: Lens) -> BTreeSet<&str> {
    trials
        .iter()
        .filter(|it| lens.answer(&it.actual) == it.case.expected)
        .map(|it| it.case.expected.as_str())
        .collect()
}

fn draft(subject: Subject, splices: &[Splice]) -> Result<Option<Program>> {
    apply(&subject.source.text, splices).map_or(Ok(None), |text| subject.draft(text))
}
