//! Names mistakes in the rules, if a simulation with just those mistakes answers as the program does.
//!
//! The smallest sets of mistakes that predict every answer in the sample are the hypotheses. The
//! program then runs on cases that tell them apart, until each mistake has been needed many times.

use anyhow::Result;

use super::hypothesis::{Candidate, Hypothesis, Observation, rivals};
use crate::experiment::{Experiment, Tally};
use crate::finding::Finding;
use crate::judge::{Judge, Trial};
use crate::parallel;
use crate::problems::{Case, Evidence, Mistake, Recipe, Variant};
use crate::source::{Form, Node, Splice};

/// With more, some set would fit any program.
const MOST_MISTAKES: usize = 3;

/// A program with fewer answers than this is not compared with anything.
const LEAST_ANSWERS: usize = 100;

/// How many answers a mistake must be needed for, so that no chance likeness gets its name.
const LEAST_EVIDENCE: usize = 8;

/// Further cases are considered so many at a time, up to the second number.
const BATCH: usize = 48;
const MOST_CASES_CONSIDERED: usize = 4000;

/// The mistakes that are proved.
#[derive(Default)]
pub(super) struct Simulated {
    pub(super) findings: Vec<Finding>,
    /// Their variants, if those predict exactly what the program does.
    pub(super) variants: Vec<Variant>,
}

struct Search<'a> {
    experiment: &'a Experiment,
    seen: Vec<Observation>,
}

pub(super) fn explain(experiment: &Experiment) -> Result<Simulated> {
    let mut search = Search { experiment, seen: Vec::new() };
    let sample = experiment.sample.iter().filter(|it| it.case.is_small() || !it.overran());
    search.note(sample.cloned(), &mut Vec::new());
    let failing = Vec::from_iter(search.seen.iter().map(|it| &it.trial).filter(|it| it.fails()));
    if search.seen.len() < LEAST_ANSWERS || failing.is_empty() {
        return Ok(Simulated::default());
    }
    let is_constant = search.seen.iter().all(|it| it.trial.actual == failing[0].actual);
    let fails_when_small = failing.iter().any(|it| it.case.is_small());
    let mut hypotheses = if fails_when_small { search.on_small_maps()? } else { Vec::new() };
    if hypotheses.is_empty() {
        hypotheses = search.on_large_maps()?;
    }
    let Some(first) = hypotheses.first() else {
        return Ok(Simulated { findings: search.evident(), variants: Vec::new() });
    };

    let findings =
        if is_constant { search.proved_by_an_edit(first)? } else { search.proved(&hypotheses) };
    let is_exact = findings.len() == first.0.len();
    Ok(Simulated { findings, variants: if is_exact { first.variants() } else { Vec::new() } })
}

impl Search<'_> {
    /// Drops the hypotheses that the trials refute.
    fn note(&mut self, trials: impl Iterator<Item = Trial>, hypotheses: &mut Vec<Hypothesis>) {
        let problem = self.experiment.judge.problem;
        let new = Vec::from_iter(trials.filter_map(|it| Observation::of(problem, it)));
        hypotheses.retain(|it| it.fits(&new));
        self.seen.extend(new);
        // A tiny case that it gets wrong is the quickest to refute a hypothesis.
        self.seen.sort_by_key(|it| (it.trial.case.size.side().max(4), !it.trial.fails()));
        if let Some(first_wrong) = self.seen.iter().position(|it| it.trial.fails()) {
            self.seen[..=first_wrong].rotate_right(1);
        }
    }

    fn on_small_maps(&mut self) -> Result<Vec<Hypothesis>> {
        let Judge { problem, cores, .. } = self.experiment.judge;
        let mut all = Candidate::all(problem, |it| !matches!(it, Evidence::Large(_)));
        for others in (0..MOST_MISTAKES).take_while(|_| !self.experiment.is_over()) {
            if others == 1 {
                all.retain(|candidate| !candidate.spoils_right_answers(&self.seen));
            }
            let beginning_with = |&first: &usize| {
                Ok(Hypothesis(vec![all[first]]).plus(others, &all[first + 1..], &self.seen))
            };
            let firsts = Vec::from_iter(0..all.len());
            let mut hypotheses = parallel::map(cores, &firsts, beginning_with)?.concat();
            self.test(&mut hypotheses)?;
            if !hypotheses.is_empty() {
                return Ok(hypotheses);
            }
        }
        Ok(Vec::new())
    }

    /// Runs the cases that tell hypotheses apart, or on which a mistake can gain evidence.
    fn test(&mut self, hypotheses: &mut Vec<Hypothesis>) -> Result<()> {
        let Experiment { judge, stage, .. } = self.experiment;
        let recipes: Vec<Recipe> = judge.fresh_cases(*stage).take(MOST_CASES_CONSIDERED).collect();
        let enough = 2 * self.seen.len();
        // The sample has the first ones.
        for batch in recipes.rchunks(BATCH) {
            let rivals = rivals(hypotheses);
            let evidence = Vec::from_iter(rivals.iter().map(|it| it.evidence(&self.seen)));
            let lacks = |count: &usize| *count < 2 * LEAST_EVIDENCE;
            let is_settled = rivals.len() <= 1 && !evidence.iter().flatten().any(lacks);
            if is_settled || self.seen.len() > enough || self.experiment.is_over() {
                break;
            }
            let is_telling = |case: &Case| {
                let model = (judge.problem.model)(&case.input);
                let prediction = |it: &Hypothesis| model.predict(&it.variants());
                rivals.iter().zip(&evidence).any(|(it, evidence)| {
                    let gains = |at| lacks(&evidence[at]) && it.without(at, &*model).is_some();
                    prediction(it) != prediction(&rivals[0]) || (0..it.0.len()).any(gains)
                })
            };
            let cases = batch.iter().flat_map(|it| it.make(judge.problem)).filter(is_telling);
            let trials = self.experiment.run(&Vec::from_iter(cases))?;
            let hangs = self.seen.iter().any(|it| it.trial.overran());
            self.note(trials.into_iter().filter(|it| hangs || !it.overran()), hypotheses);
        }
        Ok(())
    }

    /// One mistake that needs room. All of the large suite is run: in a corridor, a queue that is
    /// too short looks like a small infinity, and only an open map tells them apart.
    fn on_large_maps(&mut self) -> Result<Vec<Hypothesis>> {
        let Judge { problem, seed, max_side, .. } = self.experiment.judge;
        let candidates = Candidate::all(problem, |it| matches!(it, Evidence::Large(_)));
        let mut hypotheses = Hypothesis::default().plus(1, &candidates, &self.seen);
        if hypotheses.is_empty() {
            return Ok(hypotheses);
        }
        let needed = Vec::from_iter(hypotheses.iter().map(|it| it.0[0].mistake.evidence));

        let mut cases = super::suite(&self.experiment.judge)?;
        cases.retain(|it| !it.is_small());
        for shape in problem.shapes.iter().filter(|it| needed.contains(&Evidence::Large(it.name))) {
            let (side, stage) = (shape.judged_side.min(max_side), Some(self.experiment.stage));
            let recipe =
                |number| Recipe { shape, side, seed: !seed, number, turn: Some(number), stage };
            cases.extend((0..BATCH).flat_map(|number| recipe(number).make(problem)));
        }
        for batch in cases.chunks(LEAST_EVIDENCE) {
            if hypotheses.is_empty() || self.experiment.is_over() {
                break;
            }
            let trials = self.experiment.run(batch)?;
            self.note(trials.into_iter().filter(|it| !it.overran()), &mut hypotheses);
        }
        Ok(hypotheses)
    }

    /// The mistakes that every hypothesis has, and needs often enough.
    fn proved(&self, hypotheses: &[Hypothesis]) -> Vec<Finding> {
        let needed_by = |rival: &Hypothesis| -> Vec<&str> {
            let evidence = rival.names().into_iter().zip(rival.evidence(&self.seen));
            evidence.filter(|&(_, count)| count >= LEAST_EVIDENCE).map(|(name, _)| name).collect()
        };
        let needs: Vec<_> = rivals(hypotheses).iter().map(needed_by).collect();
        let is_proved = |it: &&Mistake| needs.iter().all(|names| names.contains(&it.name));
        hypotheses[0].0.iter().map(|it| it.mistake).filter(is_proved).map(Finding::of).collect()
    }

    /// Any broken program may give one answer to everything, so the source has to bear a name out.
    fn proved_by_an_edit(&self, hypothesis: &Hypothesis) -> Result<Vec<Finding>> {
        let mistake = hypothesis.0[0].mistake;
        let clue = (&self.experiment.subject, mistake.evidence);
        let (Some(subject), Evidence::Literal { wrong, right }) = clue else {
            return Ok(Vec::new());
        };
        let code = subject.source.code();
        let is_a_first_value = |node: &Node| {
            let parent = node.parent().map(Node::form);
            let is_an_operand = matches!(
                parent,
                Some(Form::Unary { .. } | Form::Binary { .. } | Form::Index { .. })
            );
            node.text() == wrong && !is_an_operand && node.children().is_empty()
        };
        let places = code.nodes().filter(is_a_first_value);
        let splices: Vec<Splice> = places.map(|node| node.replace(right)).collect();
        let is_hopeless = |it: Tally| it.failing > 2 * it.fixed + LEAST_EVIDENCE;
        let copies = self.experiment.try_edits(&Vec::from_iter(splices.chunks(1)), is_hopeless)?;
        Ok(copies.iter().take(1).map(|it| subject.blame(mistake, &it.edit)).collect())
    }

    /// The mistakes that show in its outputs, though no set explains them all.
    fn evident(&self) -> Vec<Finding> {
        let shows = |candidate: &Candidate| {
            let alone = Hypothesis(vec![*candidate]);
            let signs = self.seen.chunks(1).filter(|it| it[0].trial.fails() && alone.fits(it));
            signs.count() >= LEAST_EVIDENCE
        };
        let candidates = Candidate::all(self.experiment.judge.problem, |it| it == Evidence::Unique);
        candidates.into_iter().filter(shows).map(|it| Finding::of(it.mistake)).collect()
    }
}
