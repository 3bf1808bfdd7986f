//! Finds the smallest sets of slips that explain the program on small maps.

use anyhow::Result;
use grid_io::text;

use super::MOST_SLIPS;
use super::inquiry::{EVIDENCE_WANTED, Inquiry};
use super::suspects::{self, Suspect, Way};
use crate::parallel;
use crate::problems::{Model, Recipe};

/// So many cases must be answered, whatever the suspects say, and so many are tried for that.
const CONTROLS_NEEDED: usize = 120;
const CONTROLS: usize = 200;

const MOST_QUESTIONS: usize = 240;
const MOST_CASES_CONSIDERED: usize = 4000;
const BATCH: usize = 40;

/// One suspect of a set of names, and for each of its slips whether more evidence is wanted.
struct Rival {
    suspect: Suspect,
    wants_evidence: Vec<bool>,
}

impl Inquiry<'_> {
    /// Gives `None` if the program answers too seldom to be compared with anything.
    pub(super) fn on_small_maps(&mut self) -> Result<Option<Vec<Suspect>>> {
        self.judge.progress.begin(&text!("diagnosing", "원인 찾는 중"), CONTROLS + MOST_QUESTIONS);
        if self.failure.case.is_small() {
            self.note(self.failure.clone());
        }
        let probes: Vec<Recipe> =
            self.judge.probes(self.stage).take(MOST_CASES_CONSIDERED).collect();
        let (controls, questions) = probes.split_at(CONTROLS);
        self.ask(controls, |_| true)?;
        if self.answers().count() < CONTROLS_NEEDED {
            return Ok(None);
        }

        let mut ways = suspects::ways(self.judge.problem);
        ways.retain(|way| way.mistake.habitat.is_none());
        let (vague, exact): (Vec<Way>, Vec<Way>) = ways.iter().partition(|it| it.mistake.is_vague);
        // A vague mistake explains much, so it counts only if no exact ones do as well.
        let rounds = (0..=MOST_SLIPS).map(|size| (size, false)).chain([(1, true), (2, true)]);
        for (size, is_vague) in rounds {
            // A tiny case that it gets wrong is the quickest to refute a suspect.
            self.seen.sort_by_key(|it| (it.trial.case.size.side().max(4), !it.trial.fails()));
            let mut suspects = match size {
                0 => Suspect::default().extensions(0, &[], &self.seen),
                _ if is_vague => self.sets_of(size, vague.iter().map(|&way| (way, &exact[..])))?,
                _ => {
                    self.sets_of(size, (1..).zip(&exact).map(|(next, &way)| (way, &exact[next..])))?
                }
            };
            self.question(&mut suspects, questions)?;
            if !suspects.is_empty() {
                return Ok(Some(suspects));
            }
        }
        Ok(Some(Vec::new()))
    }

    /// The sets that fit, of one of the `firsts` and others from the ways that come with it.
    fn sets_of<'w>(
        &self,
        size: usize,
        firsts: impl Iterator<Item = (Way, &'w [Way])>,
    ) -> Result<Vec<Suspect>> {
        let beginning_with = |&(first, others): &(Way, &[Way])| {
            Ok(Suspect { ways: vec![first] }.extensions(size - 1, others, &self.seen))
        };
        Ok(parallel::map(self.judge.cores, &Vec::from_iter(firsts), beginning_with)?.concat())
    }

    /// Runs the cases that tell suspects apart, or that a slip with too little evidence acts on.
    fn question(&mut self, suspects: &mut Vec<Suspect>, recipes: &[Recipe]) -> Result<()> {
        let (problem, first) = (self.judge.problem, self.seen.len());
        let mut rivals = self.rivals(suspects);
        for batch in recipes.chunks(BATCH) {
            let known = self.seen.len();
            let is_settled =
                rivals.len() <= 1 && rivals.iter().all(|it| !it.wants_evidence.contains(&true));
            if is_settled || known - first >= MOST_QUESTIONS {
                break;
            }
            self.ask(batch, |case| is_telling(&*(problem.model)(&case.input), &rivals))?;
            if self.seen.len() > known {
                suspects.retain(|it| it.fits(&self.seen[known..]));
                rivals = self.rivals(suspects);
            }
        }
        Ok(())
    }

    fn rivals(&self, suspects: &[Suspect]) -> Vec<Rival> {
        let rival = |suspect: Suspect| {
            let evidence = suspect.evidence(&self.seen).into_iter();
            Rival {
                wants_evidence: evidence.map(|count| count < EVIDENCE_WANTED).collect(),
                suspect,
            }
        };
        suspects::one_of_each(suspects).into_iter().map(rival).collect()
    }
}

fn is_telling(model: &dyn Model, rivals: &[Rival]) -> bool {
    let gains_evidence = |Rival { suspect, wants_evidence }: &Rival| {
        let without = suspect.forecasts_without_each(model);
        without.iter().zip(wants_evidence).any(|(other, &is_wanted)| other.is_some() && is_wanted)
    };
    let forecasts: Vec<_> = rivals.iter().map(|it| model.forecast(&it.suspect.slips())).collect();
    forecasts.iter().any(|&it| it != forecasts[0]) || rivals.iter().any(gains_evidence)
}
