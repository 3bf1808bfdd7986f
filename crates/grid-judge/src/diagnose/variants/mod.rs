//! Names mistakes only if a simulation with just those slips behaves like the learner's program.
//!
//! The program runs on fresh small cases. The smallest sets of slips that foretell every one of its
//! answers are the suspects. It is then questioned on cases where a slip makes a difference, until
//! each has been needed many times. Last come the large maps, which may call for one slip more.

mod cure;
mod inquiry;
mod large_maps;
mod small_maps;
mod suspects;

use anyhow::Result;

use super::{Cause, Contrast, Subject};
use crate::judge::{Judge, Trial, Verdict};
use crate::problems::{Parting, Problem, Slip, Stage};
use inquiry::Inquiry;
use suspects::Suspect;

const MOST_SLIPS: usize = 3;

/// The simulation that answers as the program does.
#[derive(Clone)]
pub struct Variant {
    /// Its slips.
    pub slips: Vec<Slip>,
    /// Where it leaves the right run on the counterexample, if every such simulation does so there.
    pub parting: Option<Parting>,
}

#[derive(Default)]
pub(crate) struct Comparison {
    pub(crate) causes: Vec<Cause>,
    /// It is here only if it explains the counterexample.
    pub(super) variant: Option<Variant>,
    /// A large case that the program fails for yet another reason.
    pub(super) unexplained: Option<Trial>,
    /// A small case on which it crashed, and one on which it printed nothing, if there were any.
    pub(super) breakdowns: Vec<Trial>,
    /// No set of slips explains it, so any causes are only the evident ones.
    pub(crate) has_ruled_out: bool,
}

pub(super) fn compare(
    judge: &Judge,
    failure: &Trial,
    stage: Stage,
    subject: Option<Subject>,
) -> Result<Comparison> {
    let mut comparison = Comparison::default();
    if failure.overran() && (!failure.case.is_small() || stage != Stage::Ordinary) {
        return Ok(comparison);
    }
    let mut inquiry = Inquiry::new(judge, failure, stage);
    let suspects = inquiry.on_small_maps()?;
    comparison.breakdowns = inquiry.breakdowns();
    let Some(mut suspects) = suspects else { return Ok(comparison) };

    if inquiry.always_answers_alike() {
        if let (Some(suspect), Some(subject)) = (suspects.first(), subject) {
            comparison.causes.extend(inquiry.by_its_cure(suspect, subject)?);
        }
        suspects.truncate(1);
    } else if suspects.is_empty() {
        (comparison.causes, comparison.has_ruled_out) = (inquiry.evident(), true);
    } else {
        comparison.unexplained = inquiry.on_large_maps(&mut suspects)?;
        comparison.causes = inquiry.proven(&suspects);
        comparison.has_ruled_out = suspects[0].ways.is_empty();
    }

    let are_all_proven =
        suspects.first().is_some_and(|it| it.ways.len() == comparison.causes.len());
    let is_left_over = comparison.unexplained.as_ref().is_some_and(|it| it.case == failure.case);
    if are_all_proven
        && !comparison.causes.is_empty()
        && !is_left_over
        && suspects[0].ways.iter().all(|way| !way.mistake.is_vague)
        && failure.verdict != Verdict::RuntimeError
    {
        comparison.variant = Some(variant(judge, &suspects, failure));
    }
    Ok(comparison)
}

/// The mistakes of a partly mended copy, which is the judge's contestant.
pub(crate) fn in_the_rest(judge: &Judge, contrast: &Contrast, stage: Stage) -> Result<Comparison> {
    let leftover = contrast.leftover.as_ref();
    leftover.map_or(Ok(Comparison::default()), |failure| compare(judge, failure, stage, None))
}

/// Each exact slip that shows on small maps, and each pair of those with few variants.
pub(crate) fn ones_and_pairs(problem: &Problem) -> Vec<Vec<Slip>> {
    let mut ways = suspects::ways(problem);
    ways.retain(|way| way.mistake.habitat.is_none() && !way.mistake.is_vague);
    let mut sets = Suspect::default().extensions(1, &ways, &[]);
    ways.retain(|way| !way.is_one_of_many);
    sets.extend(Suspect::default().extensions(2, &ways, &[]));
    sets.iter().map(Suspect::slips).collect()
}

fn variant(judge: &Judge, suspects: &[Suspect], failure: &Trial) -> Variant {
    let model = (judge.problem.model)(&failure.case.input);
    let parting = model.parting(&suspects[0].slips());
    let all_agree = suspects.iter().all(|it| model.parting(&it.slips()) == parting);
    Variant { slips: suspects[0].slips(), parting: parting.filter(|_| all_agree) }
}
