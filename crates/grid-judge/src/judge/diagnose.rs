//! Names a mistake only if a program that makes just that mistake behaves like the learner's.
//!
//! Every wrong variant that prints the same on the counterexample is a suspect. Then the program
//! runs on fresh cases, and a suspect is dropped at its first difference. What remains must have
//! foretold the program's wrong output many times, and all of it must be the same mistake.

use anyhow::Result;

use super::{Judge, Trial, Verdict};
use crate::parallel;
use crate::problems::{Mistake, Recipe};

/// How many further wrong outputs a suspect must foretell, how many it should, and after how many
/// two suspects are taken to be inseparable.
const EVIDENCE_NEEDED: usize = 8;
const EVIDENCE_WANTED: usize = 24;
const MOST_EVIDENCE: usize = 200;

/// So many cases are run whatever the suspects say, to catch a program that is wrong more often.
const CONTROLS: usize = 120;
const MOST_CASES_CONSIDERED: usize = 6000;
const LARGE_CASES: usize = 60;
const BATCH: usize = 30;

/// The likely mistake.
#[derive(Clone, Copy, Debug)]
pub struct Diagnosis {
    /// Its name.
    pub name: &'static str,
    /// What goes wrong, and how to mend it.
    pub advice: &'static str,
}

/// A mistake, and those of its variants that fit everything so far.
struct Suspect {
    mistake: &'static Mistake,
    variants: Vec<usize>,
}

pub(super) fn diagnose(judge: &Judge, failure: &Trial) -> Result<Option<Diagnosis>> {
    for assumption in judge.problem.assumptions {
        let rewritten = judge.problem.admit((assumption.satisfy)(&failure.case.input))?;
        if rewritten != failure.case && judge.trial(rewritten)?.verdict == Verdict::Accepted {
            return Ok(Some(Diagnosis { name: assumption.name, advice: assumption.advice }));
        }
    }
    if failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }

    let mut suspects = suspects(judge, failure);
    let mut evidence = 0;
    let probes = probes(judge, &suspects)?;
    judge.begin("diagnosing", EVIDENCE_WANTED);
    for (number, batch) in probes.chunks(BATCH).enumerate() {
        let is_control = number * BATCH < CONTROLS;
        let is_settled = suspects.len() == 1 && evidence >= EVIDENCE_WANTED && !is_control;
        if suspects.is_empty() || is_settled || evidence >= MOST_EVIDENCE {
            break;
        }
        evidence += question(judge, batch, is_control, &mut suspects)?;
        judge.progress.set_position(evidence as u64);
    }
    Ok(match suspects[..] {
        [Suspect { mistake, .. }] if evidence >= EVIDENCE_NEEDED => {
            Some(Diagnosis { name: mistake.name, advice: mistake.advice })
        }
        _ => None,
    })
}

fn suspects(judge: &Judge, failure: &Trial) -> Vec<Suspect> {
    let suspect = |mistake: &'static Mistake| {
        let outputs = (mistake.outputs)(&failure.case.input);
        let variants = (0..outputs.len()).filter(|&variant| outputs[variant] == failure.actual);
        Suspect { mistake, variants: variants.collect() }
    };
    judge
        .problem
        .mistakes
        .iter()
        .map(suspect)
        .filter(|suspect| !suspect.variants.is_empty())
        .collect()
}

/// The cases to consider: the controls, large ones if a suspect needs them, and many small ones.
fn probes(judge: &Judge, suspects: &[Suspect]) -> Result<Vec<Recipe>> {
    let Judge { problem, max_side, .. } = *judge;
    // The shrinker has drawn on the user's own seed.
    let seed = !judge.seed;
    let sides =
        [1, 2, 3, 4, 6, 8, 2, 3, 5, 10].map(|more| (problem.sides.start() + more).min(max_side));
    let mut small = problem.supply(seed, sides.into()).take(MOST_CASES_CONSIDERED);

    let mut recipes: Vec<Recipe> = small.by_ref().take(CONTROLS).collect();
    for habitat in suspects.iter().filter_map(|suspect| suspect.mistake.habitat) {
        let shape = problem.shape(habitat)?;
        let large = |number| Recipe { shape, side: max_side, seed, number, turn: Some(number) };
        recipes.extend((0..LARGE_CASES).map(large));
    }
    recipes.extend(small);
    Ok(recipes)
}

/// Runs the program on those cases of `batch` that can tell something, and drops the variants
/// that differ from it. Returns how many wrong outputs the remaining ones foretold.
fn question(
    judge: &Judge,
    batch: &[Recipe],
    is_control: bool,
    suspects: &mut Vec<Suspect>,
) -> Result<usize> {
    let probe = |recipe: &Recipe| {
        let case = recipe.make(judge.problem)?;
        let forecasts: Vec<_> =
            suspects.iter().map(|suspect| (suspect.mistake.outputs)(&case.input)).collect();
        let is_telling = suspects.iter().zip(&forecasts).any(|(suspect, outputs)| {
            suspect.variants.iter().any(|&variant| outputs[variant] != case.expected)
        });
        Ok(if is_control || is_telling { Some((judge.trial(case)?, forecasts)) } else { None })
    };
    // No variant crashes or hangs, so after such a run there is nothing left to ask.
    let broke_down =
        |trial: &Trial| !matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    let results = parallel::map_until(judge.jobs, batch, probe, |result| {
        result.as_ref().is_some_and(|(trial, _)| broke_down(trial))
    })?;

    let mut wrong_outputs = 0;
    for (trial, forecasts) in results.into_iter().flatten() {
        wrong_outputs += usize::from(trial.verdict == Verdict::WrongAnswer);
        for (suspect, outputs) in suspects.iter_mut().zip(forecasts) {
            suspect
                .variants
                .retain(|&variant| !broke_down(&trial) && outputs[variant] == trial.actual);
        }
    }
    suspects.retain(|suspect| !suspect.variants.is_empty());
    Ok(wrong_outputs)
}
