//! Names mistakes only if a simulation with just those slips behaves like the learner's program.
//!
//! The program runs on fresh small cases. The smallest sets of slips that foretell every one of its
//! answers are the suspects. It is then questioned on cases where a slip makes a difference, until
//! each has been needed many times. Last come the large maps, which may call for one slip more.

use std::time::Duration;

use anyhow::Result;
use grid_io::text;

use super::suspects::{self, Observation, Suspect, Way};
use super::{Cause, Subject};
use crate::code::apply;
use crate::judge::{Judge, Trial, Verdict};
use crate::parallel;
use crate::problems::{Case, Parting, Recipe, Retype, Slip, Stage};

const MOST_SLIPS: usize = 3;

/// So many cases must be answered, whatever the suspects say, and so many are tried for that.
const CONTROLS_NEEDED: usize = 120;
const CONTROLS: usize = 200;

/// How many answers a slip must be needed for, and how many it should.
const EVIDENCE_NEEDED: usize = 8;
const EVIDENCE_WANTED: usize = 24;

const MOST_QUESTIONS: usize = 240;
const MOST_CASES_CONSIDERED: usize = 4000;
const HABITAT_CASES: usize = 48;
const BATCH: usize = 40;

/// The time that may go to runs that hang, and to large maps that the verdict does not rest on.
const PATIENCE: Duration = Duration::from_secs(3);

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

struct Inquiry<'a> {
    judge: &'a Judge<'a>,
    stage: Stage,
    hangs_count: bool,
    seen: Vec<Observation>,
    time_in_hangs: Duration,
}

pub(super) fn compare(
    judge: &Judge,
    failure: &Trial,
    stage: Stage,
    subject: Option<Subject>,
) -> Result<Comparison> {
    if failure.overran() && (!failure.case.is_small() || stage != Stage::Ordinary) {
        return Ok(Comparison::default());
    }
    judge.progress.begin(&text!("diagnosing", "원인 찾는 중"), CONTROLS + MOST_QUESTIONS);
    let mut inquiry = Inquiry {
        judge,
        stage,
        hangs_count: failure.overran(),
        seen: Vec::new(),
        time_in_hangs: Duration::ZERO,
    };
    let Some(mut suspects) = inquiry.on_small_maps(failure)? else {
        return Ok(Comparison::default());
    };
    if suspects.is_empty() {
        return Ok(Comparison { has_ruled_out: true, ..Comparison::default() });
    }
    if inquiry.always_answers_alike() {
        return inquiry.by_its_cure(&suspects, failure, subject);
    }
    let unexplained = inquiry.on_large_maps(failure, &mut suspects)?;

    let causes = inquiry.proven(&suspects);
    let explains_it = causes.len() == suspects[0].ways.len() && !causes.is_empty();
    let explains_it = explains_it
        && failure.verdict != Verdict::RuntimeError
        && unexplained.as_ref().is_none_or(|it| it.case != failure.case);
    let variant = explains_it.then(|| inquiry.variant(&suspects, failure));
    Ok(Comparison { has_ruled_out: suspects[0].ways.is_empty(), causes, variant, unexplained })
}

impl Inquiry<'_> {
    /// Gives `None` if the program answers too seldom to be compared with anything.
    fn on_small_maps(&mut self, failure: &Trial) -> Result<Option<Vec<Suspect>>> {
        let judge = self.judge;
        let mut probes = judge.probes(self.stage);
        if failure.case.is_small() {
            self.note(failure.clone());
        }
        self.ask(&probes.by_ref().take(CONTROLS).collect::<Vec<_>>(), |_| true)?;
        if self.seen.iter().filter(|it| it.counts()).count() < CONTROLS_NEEDED {
            return Ok(None);
        }

        let questions: Vec<Recipe> = probes.take(MOST_CASES_CONSIDERED).collect();
        let mut ways = suspects::ways(judge.problem);
        ways.retain(|way| way.mistake.habitat.is_none());
        for size in 0..=MOST_SLIPS {
            // A small case that it gets wrong is the quickest to refute a suspect.
            self.seen.sort_by_key(|it| (!it.trial.fails(), it.trial.case.size.area()));
            let mut suspects = self.sets_of(size, &ways)?;
            self.question(&mut suspects, &questions)?;
            if !suspects.is_empty() {
                return Ok(Some(suspects));
            }
        }
        Ok(Some(Vec::new()))
    }

    /// Keeps or extends the suspects to fit. If none can, gives the case that they do not explain.
    fn on_large_maps(
        &mut self,
        failure: &Trial,
        suspects: &mut Vec<Suspect>,
    ) -> Result<Option<Trial>> {
        let (judge, small) = (self.judge, self.seen.len());
        if self.stage != Stage::Ordinary || self.hangs_count {
            return Ok((!failure.case.is_small()).then(|| failure.clone()));
        }
        let ways = suspects::ways(judge.problem);
        let extend = |seen: &[Observation]| -> Vec<Suspect> {
            let with_room = suspects.iter().filter(|it| it.ways.len() < MOST_SLIPS);
            with_room.flat_map(|it| it.extensions(1, &ways, seen)).collect()
        };
        if !failure.case.is_small() {
            self.note(failure.clone());
            if !suspects.iter().any(|it| it.fits(&self.seen[small..]))
                && extend(&self.seen).is_empty()
            {
                self.seen.truncate(small);
                return Ok(Some(failure.clone()));
            }
        }
        let mut time = Duration::ZERO;
        for case in judge
            .problem
            .suite(judge.max_side)?
            .into_iter()
            .map(|it| it.case)
            .filter(|it| !it.is_small())
        {
            let trial =
                judge.trial(case, judge.limits.time.min(PATIENCE), crate::judge::Start::Warm)?;
            time += trial.cost();
            let overran = trial.overran();
            self.note(trial);
            if overran || time > PATIENCE / 2 && failure.case.is_small() {
                break;
            }
        }

        let (extended, fitting) = match suspects.iter().any(|it| it.fits(&self.seen[small..])) {
            true => (
                false,
                suspects.iter().filter(|it| it.fits(&self.seen[small..])).cloned().collect(),
            ),
            false => (true, extend(&self.seen)),
        };
        let mut fitting: Vec<Suspect> = fitting;
        if extended {
            self.visit_habitats(&mut fitting)?;
        }
        let is_proven = !fitting.is_empty()
            && (!extended || self.proven(&fitting).len() == fitting[0].ways.len());
        if is_proven {
            *suspects = fitting;
        }
        let is_odd = |it: &&Observation| {
            it.trial.verdict == Verdict::RuntimeError || !suspects[0].fits(std::slice::from_ref(it))
        };
        let odd = self.seen[small..].iter().find(is_odd).map(|it| it.trial.case.clone());
        if !is_proven {
            self.seen.truncate(small);
        }
        match odd {
            Some(case) if case == failure.case => Ok(Some(failure.clone())),
            Some(case) => Ok(Some(judge.real(case)?).filter(|it| it.fails() && !it.overran())),
            None => Ok(None),
        }
    }

    fn sets_of(&self, size: usize, ways: &[Way]) -> Result<Vec<Suspect>> {
        let Some(more) = size.checked_sub(1) else {
            return Ok(Suspect::default().extensions(0, ways, &self.seen));
        };
        let beginning_with = |&first: &usize| {
            let suspect = Suspect { ways: vec![ways[first]] };
            Ok(suspect.extensions(more, &ways[first + 1..], &self.seen))
        };
        Ok(parallel::map(self.judge.cores, &Vec::from_iter(0..ways.len()), beginning_with)?
            .concat())
    }

    /// Runs the cases that tell suspects apart, or that a slip with too little evidence acts on.
    fn question(&mut self, suspects: &mut Vec<Suspect>, recipes: &[Recipe]) -> Result<()> {
        let (problem, first) = (self.judge.problem, self.seen.len());
        let (mut rivals, mut evidence) = (Vec::new(), Vec::new());
        let mut known = usize::MAX;
        for batch in recipes.chunks(BATCH) {
            if known != self.seen.len() {
                known = self.seen.len();
                rivals = one_of_each(suspects);
                evidence = rivals.iter().map(|it| it.evidence(&self.seen)).collect();
            }
            let is_settled = rivals.len() <= 1
                && evidence.iter().flatten().all(|&count| count >= EVIDENCE_WANTED);
            if is_settled || known - first >= MOST_QUESTIONS {
                break;
            }
            self.ask(batch, |case| {
                let model = (problem.model)(&case.input);
                let lacks_this = |(rival, counts): (&Suspect, &Vec<usize>)| {
                    let without = rival.forecasts_without_each(&*model);
                    without
                        .iter()
                        .zip(counts)
                        .any(|(differs, &count)| differs.is_some() && count < EVIDENCE_WANTED)
                };
                let forecasts: Vec<_> =
                    rivals.iter().map(|it| model.forecast(&it.slips())).collect();
                forecasts.windows(2).any(|pair| pair[0] != pair[1])
                    || rivals.iter().zip(&evidence).any(lacks_this)
            })?;
            suspects.retain(|it| it.fits(&self.seen[known..]));
        }
        Ok(())
    }

    /// Runs the large cases that the suspects' last slips need, whatever they foretell there.
    fn visit_habitats(&mut self, suspects: &mut Vec<Suspect>) -> Result<()> {
        let Judge { problem, seed, max_side, .. } = *self.judge;
        let mut habitats: Vec<_> =
            suspects.iter().filter_map(|it| it.ways.last()?.mistake.habitat).collect();
        habitats.sort_unstable();
        habitats.dedup();
        for habitat in habitats {
            let shape = problem.shape(habitat)?;
            let (side, stage) = (shape.judged_side.min(max_side), Some(self.stage));
            let recipe =
                |number| Recipe { shape, side, seed: !seed, number, turn: Some(number), stage };
            let known = self.seen.len();
            self.ask(&(0..HABITAT_CASES).map(recipe).collect::<Vec<_>>(), |_| true)?;
            suspects.retain(|it| it.fits(&self.seen[known..]));
        }
        Ok(())
    }

    fn ask(&mut self, recipes: &[Recipe], is_wanted: impl Fn(&Case) -> bool + Sync) -> Result<()> {
        let (judge, mut rest) = (self.judge, recipes);
        let run = |recipe: &Recipe| {
            Some(recipe.make(judge.problem)?)
                .filter(&is_wanted)
                .map(|it| judge.quick(it))
                .transpose()
        };
        // Hangs are all the evidence there is for a variant that hangs.
        let patience = if self.hangs_count { 3 * PATIENCE } else { PATIENCE };
        while !rest.is_empty() && self.time_in_hangs < patience {
            let trials = parallel::map_until(judge.jobs(), rest, run, |it| {
                it.as_ref().is_some_and(Trial::overran)
            })?;
            rest = &rest[trials.len()..];
            trials.into_iter().flatten().for_each(|trial| self.note(trial));
        }
        Ok(())
    }

    fn note(&mut self, trial: Trial) {
        self.judge.progress.advance(1);
        if trial.overran() {
            self.time_in_hangs += trial.cost().min(PATIENCE / 4);
        }
        self.seen.push(Observation::new(self.judge.problem, trial, self.hangs_count));
    }

    /// The mistakes that every suspect has, and needs often enough.
    fn proven(&self, suspects: &[Suspect]) -> Vec<Cause> {
        let rivals: Vec<_> = one_of_each(suspects)
            .into_iter()
            .map(|it| (it.names(), it.evidence(&self.seen)))
            .collect();
        let is_needed_by = |name: &str, (names, evidence): &(Vec<&str>, Vec<usize>)| {
            names.iter().zip(evidence).any(|(&it, &count)| it == name && count >= EVIDENCE_NEEDED)
        };
        let mistakes = suspects[0].ways.iter().map(|way| way.mistake);
        mistakes
            .filter(|it| rivals.iter().all(|rival| is_needed_by(it.name, rival)))
            .map(Cause::of)
            .collect()
    }

    fn variant(&self, suspects: &[Suspect], failure: &Trial) -> Variant {
        let model = (self.judge.problem.model)(&failure.case.input);
        let parting = model.parting(&suspects[0].slips());
        let all_agree = suspects.iter().all(|it| model.parting(&it.slips()) == parting);
        Variant { slips: suspects[0].slips(), parting: parting.filter(|_| all_agree) }
    }

    fn always_answers_alike(&self) -> bool {
        let answers: Vec<_> =
            self.seen.iter().filter(|it| it.counts()).map(|it| &it.trial).collect();
        answers.iter().any(|it| it.fails())
            && answers.windows(2).all(|pair| pair[0].actual == pair[1].actual)
    }

    /// Any broken program may give one answer to everything, so the source has to bear it out.
    fn by_its_cure(
        &self,
        suspects: &[Suspect],
        failure: &Trial,
        subject: Option<Subject>,
    ) -> Result<Comparison> {
        let (Some(Subject { source, workshop }), [Way { mistake, .. }]) =
            (subject, &suspects[0].ways[..])
        else {
            return Ok(Comparison::default());
        };
        let (Some(Retype { from, to }), code) = (mistake.cure, source.code()) else {
            return Ok(Comparison::default());
        };
        let places: Vec<usize> = code
            .find(from)
            .filter(|&at| ["=", ",", "(", ":", "{"].contains(&code.before(at)))
            .collect();
        let texts: Vec<String> =
            places.iter().filter_map(|&at| apply(code.text, [&code.retype(at, to)])).collect();
        let wrong: Vec<&Case> = self
            .seen
            .iter()
            .filter(|it| it.trial.fails())
            .map(|it| &it.trial.case)
            .take(EVIDENCE_WANTED)
            .collect();

        for (&at, draft) in places.iter().zip(workshop.drafts(code.text, &texts)?) {
            let Some(draft) = draft else { continue };
            let judge = self.judge.facing(&draft);
            let trials = parallel::map_until(
                judge.jobs(),
                &wrong,
                |&case| judge.quick(case.clone()),
                Trial::overran,
            )?;
            if 2 * trials.iter().filter(|it| !it.fails()).count() > wrong.len() {
                let causes = vec![Cause::of(mistake).at([code.tokens[at].line])];
                return Ok(Comparison {
                    causes,
                    variant: Some(self.variant(&suspects[..1], failure)),
                    ..Comparison::default()
                });
            }
        }
        Ok(Comparison::default())
    }
}

/// One suspect for each set of names.
fn one_of_each(suspects: &[Suspect]) -> Vec<Suspect> {
    let mut rivals = suspects.to_vec();
    rivals.sort_by_key(Suspect::names);
    rivals.dedup_by_key(|it| it.names());
    rivals
}
