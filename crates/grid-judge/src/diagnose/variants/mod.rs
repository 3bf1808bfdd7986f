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

use super::{Cause, Subject};
use crate::judge::{Judge, Trial, Verdict};
use crate::problems::{Parting, Slip, Stage};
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
pub(super) struct Comparison {
    pub(super) causes: Vec<Cause>,
    /// It is here only if it explains the counterexample.
    pub(super) variant: Option<Variant>,
    /// A large case that the program fails for yet another reason.
    pub(super) unexplained: Option<Trial>,
    pub(super) has_ruled_out: bool,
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
    let Some(mut suspects) = inquiry.on_small_maps()? else { return Ok(comparison) };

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
        && failure.verdict != Verdict::RuntimeError
    {
        comparison.variant = Some(variant(judge, &suspects, failure));
    }
    Ok(comparison)
}

fn variant(judge: &Judge, suspects: &[Suspect], failure: &Trial) -> Variant {
    let model = (judge.problem.model)(&failure.case.input);
    let parting = model.parting(&suspects[0].slips());
    let all_agree = suspects.iter().all(|it| model.parting(&it.slips()) == parting);
    Variant { slips: suspects[0].slips(), parting: parting.filter(|_| all_agree) }
}
