//! Joins the clues into one finding for each mistake.
//!
//! An experiment gives a mistake's name, and watching gives a wrong step with its line. The two
//! belong together if that mistake alone explains the run in which the step was seen.

use anyhow::Result;

use super::simulation::Simulated;
use super::{overrun, symptoms};
use crate::experiment::Experiment;
use crate::finding::{Finding, Label, Step};
use crate::judge::{Failure, Trial, Verdict};
use crate::locate::Lead;
use crate::problems::account::Fault;
use crate::problems::{Mistake, Prediction, Stage, Variant, WRONG_TIE_BREAK};
use crate::watch::{Repeat, Told, Watch};

/// What is known about one failure.
#[derive(Clone, Copy)]
pub(super) struct Clues<'a> {
    pub(super) experiment: &'a Experiment,
    /// The same with the traps fixed.
    pub(super) fixed: &'a Experiment,
    pub(super) failure: &'a Failure,
    pub(super) watch: Option<&'a Watch<'a>>,
}

impl Clues<'_> {
    /// The findings, the one to mend first coming first.
    pub(super) fn arrange(
        self,
        traps: Vec<Finding>,
        mut simulated: Simulated,
    ) -> Result<Vec<Told>> {
        if self.contradicts(&simulated) {
            simulated = Simulated::default();
        }
        let mut all = self.with_their_step(traps);
        let mut in_the_rules = self.named(&simulated)?;
        if simulated.variants.is_empty() {
            in_the_rules.extend(self.unnamed(&simulated, all.is_empty())?);
        }
        in_the_rules.sort_by_key(|told| (told.finding.fault().is_none(), told.finding.fault()));
        if self.failure.stage != Stage::Ordinary {
            in_the_rules.iter_mut().for_each(|told| self.blame_the_list(&mut told.finding));
        }
        all.extend(in_the_rules);

        let trial = &self.failure.trial;
        let is_explained = trial.verdict == Verdict::WrongAnswer && !simulated.variants.is_empty();
        let has_symptoms = self.failure.stage == Stage::Ordinary || !trial.has_an_answer();
        if has_symptoms && !is_explained {
            self.add_the_symptoms(&mut all, &simulated.variants)?;
        }
        all.extend(symptoms::on_other_cases(self.fixed, trial)?.into_iter().map(Told::of));
        Ok(all)
    }

    /// Other faults can give the same answers, so a name must agree with what was seen.
    fn contradicts(self, simulated: &Simulated) -> bool {
        let Some(watch) = self.watch.filter(|watch| watch.has_seen_distances()) else {
            return false;
        };
        let Some(&most_basic) = watch.faults().iter().min() else { return false };
        let begins_wrongly = |trial: &Trial| {
            let model = (self.experiment.judge.problem.model)(&trial.case.input);
            model
                .check(&model.play(&simulated.variants))
                .is_some_and(|step| step.fault == Fault::Origin)
        };
        let is_in_the_search = simulated.variants.iter().any(|variant| variant.is_in_the_search());
        let begins_rightly = most_basic > Fault::Origin && watch.has_seen_its_start();
        most_basic > Fault::Arrival && is_in_the_search
            || begins_rightly && self.fixed.failing().any(begins_wrongly)
    }

    /// A trap has its line already. A lone one also gets the wrong step of a run that its fix changes.
    fn with_their_step(self, mut traps: Vec<Finding>) -> Vec<Told> {
        if let ([trap], Some(watch)) = (&mut traps[..], self.watch)
            && let Some(seen) = watch.first_step(&|trial| !self.is_unchanged(trial))
        {
            (trap.step, trap.trial) = (seen.step, seen.trial);
        }
        traps.into_iter().map(Told::of).collect()
    }

    /// Whether the program fails this case just so with its traps fixed.
    fn is_unchanged(self, trial: &Trial) -> bool {
        self.fixed.sample.iter().any(|other| other.case == trial.case && other.ends_like(trial))
    }

    fn named(self, simulated: &Simulated) -> Result<Vec<Told>> {
        let mut all = Vec::new();
        for (index, finding) in simulated.findings.iter().enumerate() {
            let variants = variants_of(simulated, index);
            let is_the_only_fault = simulated.variants.len() == 1;
            let shows =
                |trial: &Trial| is_the_only_fault || self.shows_first(&variants, simulated, trial);
            let seen = self.tell(&shows)?.map_or_else(|| self.inferred(&variants), Ok)?;
            all.push(seen.named_by(finding.clone()));
        }
        Ok(all)
    }

    /// The first wrong step of the runs that no name explains. It may have a name of its own.
    fn unnamed(self, simulated: &Simulated, has_no_traps: bool) -> Result<Option<Told>> {
        let variants: Vec<Variant> =
            (0..simulated.findings.len()).flat_map(|it| variants_of(simulated, it)).collect();
        let seen = self.tell(&|trial| !self.explains(&variants, trial))?;
        let is_the_first = has_no_traps && simulated.findings.is_empty();
        let only_breaks_ties =
            |watch: &Watch| watch.faults().iter().all(|fault| *fault == Fault::Tie);
        let name = match self.failure.stage {
            Stage::Breaking(index) if simulated.findings.is_empty() => {
                Some(&self.experiment.judge.problem.assumptions[index].mistake)
            }
            _ if is_the_first && seen.is_some() && self.watch.is_some_and(only_breaks_ties) => {
                Some(&WRONG_TIE_BREAK)
            }
            _ => None,
        };
        Ok(match name {
            Some(mistake) => Some(seen.unwrap_or_default().named_by(Finding::of(mistake))),
            None => seen,
        })
    }

    /// A fight that is right once the list is rewritten goes wrong where the list is stored.
    fn blame_the_list(self, finding: &mut Finding) {
        let is_only_miscounted = finding.fault().is_none_or(|fault| fault >= Fault::End);
        let trial = finding.trial.as_ref().unwrap_or(&self.failure.trial);
        if let (true, Some(store)) =
            (is_only_miscounted, self.watch.and_then(|watch| watch.dps_by_place(trial)))
        {
            finding.labels = vec![store];
        }
    }

    fn tell(self, shows: &dyn Fn(&Trial) -> bool) -> Result<Option<Told>> {
        let Some(watch) = self.watch else { return Ok(None) };
        watch.tell(&|trial| self.is_unchanged(trial) && shows(trial))
    }

    /// Whether one of these variants alone does on a case what the program does.
    fn explains(self, variants: &[Variant], trial: &Trial) -> bool {
        let model = (self.experiment.judge.problem.model)(&trial.case.input);
        variants.iter().any(|&variant| match model.predict(&[variant]) {
            Prediction::Unknown => false,
            Prediction::Hang => trial.overran(),
            prediction => trial.has_an_answer() && prediction.fits(&trial.actual),
        })
    }

    /// Whether they explain a case on which no other mistake of the program's makes an earlier step wrong.
    fn shows_first(self, variants: &[Variant], simulated: &Simulated, trial: &Trial) -> bool {
        let model = (self.experiment.judge.problem.model)(&trial.case.input);
        let first_fault = |variants| model.check(&model.play(variants)).map(|step| step.fault);
        let is_first = || first_fault(variants) == first_fault(&simulated.variants);
        self.explains(variants, trial) && (simulated.variants.is_empty() || is_first())
    }

    /// Where no step was seen: the smallest case that a mistake explains, and its simulation's step.
    fn inferred(self, variants: &[Variant]) -> Result<Told> {
        let trials = self.fixed.failing().filter(|trial| self.explains(variants, trial));
        let Some(trial) = trials.min_by_key(|trial| trial.case.input.len()) else {
            return Ok(Told::default());
        };
        let mut told = Told::of(Finding { trial: Some(trial.clone()), ..Finding::default() });
        let is_followed = self.watch.is_some_and(Watch::is_followed);
        if let ([_], false) = (variants, is_followed) {
            let model = (self.experiment.judge.problem.model)(&trial.case.input);
            let account = model.play(variants);
            told.finding.step = model.check(&account).map(|wrong| Step::of(&wrong, account, false));
        }
        // An answer can be followed back without knowing what any other number stands for.
        if let (Some(watch), Some(Fault::Answer)) = (self.watch, told.finding.fault())
            && self.is_unchanged(trial)
        {
            let Lead { labels, suspects, .. } = watch.behind_the_answer(trial)?;
            (told.finding.labels, told.suspects) = (labels, suspects);
        }
        Ok(told)
    }

    /// A crash or a hang that follows a wrong step is the same mistake, and gives that step a name.
    fn add_the_symptoms(self, all: &mut Vec<Told>, variants: &[Variant]) -> Result<()> {
        let trial = &self.failure.trial;
        // A hang that a named mistake leads to needs no other cause, and no block of its own.
        let is_foretold = self.explains(variants, trial);
        let mut symptoms = if is_foretold {
            Vec::new()
        } else {
            symptoms::of(self.experiment, trial, self.watch)?
        };
        if self.failure.stage != Stage::Ordinary {
            self.blame_the_assumption(symptoms, all);
            return Ok(());
        }
        if trial.overran() && symptoms.iter().all(|symptom| symptom.mistake.is_none()) {
            let repeat = self.watch.and_then(|watch| watch.repeat(trial));
            let named = overrun::explain(self.experiment, trial, repeat.as_ref(), variants);
            match repeat.filter(|repeat| is_a_cause(repeat, all)) {
                Some(repeat) => add_a_repeat(all, repeat, named.and_then(|named| named.mistake)),
                None if is_foretold => {
                    all.extend(named.map(|named| Told::of(Finding::in_name_only(named.mistake))));
                }
                None => symptoms.extend(named),
            }
        }

        for symptom in symptoms {
            let ends_alike = |told: &Told| {
                told.finding.trial.as_ref().is_some_and(|it| it.verdict == trial.verdict)
            };
            let leads_to_it = |told: &Told| {
                told.finding.mistake.is_none() && ends_alike(told) && !trial.has_an_answer()
            };
            match all.iter().position(leads_to_it) {
                Some(index) => {
                    let told = std::mem::take(&mut all[index]);
                    let symptom =
                        if is_on(&told, trial) { symptom } else { without_values(symptom) };
                    all[index] = told.named_by(symptom);
                }
                None => all.push(Told::of(symptom)),
            }
        }
        Ok(())
    }

    /// A crash or a hang that goes away once the input keeps to an assumption is no second mistake.
    /// It only shows where that assumption is made.
    fn blame_the_assumption(self, mut symptoms: Vec<Finding>, all: &mut Vec<Told>) {
        let trial = &self.failure.trial;
        let hang = self.watch.filter(|_| trial.overran()).and_then(|watch| watch.repeat(trial));
        let places = hang.iter().map(|hang| &hang.finding).chain(&symptoms);
        let labels = places.flat_map(|symptom| symptom.labels.clone()).collect();
        if let Some(unplaced) = all.iter_mut().find(|told| told.finding.labels.is_empty()) {
            unplaced.finding.labels = labels;
        }
        symptoms.retain(|symptom| symptom.mistake.is_some());
        all.extend(symptoms.iter().map(|it| Told::of(Finding::in_name_only(it.mistake))));
    }
}

/// Repeated work is told unless it may only follow from the first wrong step. Faults are ordered
/// from the most basic, so one that comes after `Repeat` may follow from the repeat instead.
fn is_a_cause(repeat: &Repeat, all: &[Told]) -> bool {
    match first_fault(all) {
        Some(fault) => fault > Fault::Repeat && !repeat.is_a_symptom,
        None => true,
    }
}

/// Wrong steps without a name may well come of the repeat, so they are dropped. It goes before a
/// named step that may too, and else after the findings that have a line.
fn add_a_repeat(all: &mut Vec<Told>, repeat: Repeat, mistake: Option<&'static Mistake>) {
    let goes_first = first_fault(all).is_some();
    all.retain(|told| told.finding.mistake.is_some());
    let with_a_line = all.iter().take_while(|told| !told.finding.labels.is_empty()).count();
    let place = if goes_first { 0 } else { with_a_line };
    all.insert(place, Told::of(Finding { mistake, ..repeat.finding }));
}

fn is_on(told: &Told, trial: &Trial) -> bool {
    told.finding.trial.as_ref().is_some_and(|own| own.case == trial.case)
}

/// A crash's index and size are those of one case, and must not be shown under another.
fn without_values(symptom: Finding) -> Finding {
    let Some(mistake) = symptom.mistake else { return symptom };
    let labels = symptom.labels.iter().take(1).map(|label| Label { text: None, ..label.clone() });
    Finding { labels: labels.collect(), text: Some(mistake.advice.clone()), ..symptom }
}

fn first_fault(all: &[Told]) -> Option<Fault> {
    all.first()?.finding.fault()
}

/// The one variant that the program has of a named mistake, or else all that it may have.
fn variants_of(simulated: &Simulated, index: usize) -> Vec<Variant> {
    match (simulated.variants.get(index), simulated.findings[index].mistake) {
        (Some(&variant), _) => vec![variant],
        (None, mistake) => mistake.map(|mistake| (mistake.variants)()).unwrap_or_default(),
    }
}
