//! Sets of slips that might explain a program, and what the program was seen to do.

use crate::judge::Trial;
use crate::problems::{Forecast, Mistake, Model, Problem, Slip};

/// Of the mistakes with more variants than this, a set of three has at most one.
const MANY_VARIANTS: usize = 12;

/// One run of the program, with its input ready to be simulated.
pub(super) struct Observation {
    pub(super) trial: Trial,
    model: Box<dyn Model>,
    /// A crash or a silence is never foretold, nor held against a suspect. A hang may be.
    pub(super) counts: bool,
}

/// One variant of one mistake.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) mistake: &'static Mistake,
    slip: Slip,
    pub(super) is_one_of_many: bool,
}

/// Some slips, each of another mistake.
#[derive(Clone, Default)]
pub(super) struct Suspect {
    pub(super) ways: Vec<Way>,
}

impl Observation {
    pub(super) fn new(problem: &Problem, trial: Trial, hangs_count: bool) -> Self {
        let counts = if trial.overran() { hangs_count } else { trial.has_an_answer() };
        Self { model: (problem.model)(&trial.case.input), trial, counts }
    }

    fn agrees_with(&self, forecast: Forecast) -> bool {
        match self.trial.overran() {
            true => matches!(forecast, Forecast::Hang | Forecast::Unknown),
            false => forecast.fits(&self.trial.actual),
        }
    }
}

pub(super) fn ways(problem: &Problem) -> Vec<Way> {
    let ways_of = |&mistake: &&'static Mistake| {
        let slips = (mistake.slips)();
        let is_one_of_many = slips.len() > MANY_VARIANTS;
        slips.into_iter().map(move |slip| Way { mistake, slip, is_one_of_many })
    };
    problem.mistakes.iter().flat_map(ways_of).collect()
}

impl Suspect {
    pub(super) fn slips(&self) -> Vec<Slip> {
        self.ways.iter().map(|way| way.slip).collect()
    }

    pub(super) fn names(&self) -> Vec<&'static str> {
        self.ways.iter().map(|way| way.mistake.name).collect()
    }

    /// This set with one more slip, unless that is a second of one mistake, or one too costly.
    pub(super) fn with(&self, way: Way) -> Option<Self> {
        let ways = [&self.ways[..], &[way]].concat();
        let is_repeat = self.ways.iter().any(|it| it.mistake.name == way.mistake.name);
        let is_costly = ways.len() > 2 && ways.iter().filter(|it| it.is_one_of_many).count() > 1;
        (!is_repeat && !is_costly).then_some(Self { ways })
    }

    /// Every set that is this one and `more` of `ways`, and fits all that was seen.
    pub(super) fn extensions(&self, more: usize, ways: &[Way], seen: &[Observation]) -> Vec<Self> {
        if more == 0 {
            return self.fits(seen).then(|| self.clone()).into_iter().collect();
        }
        let with = |(index, &way): (usize, &Way)| {
            Some(self.with(way)?.extensions(more - 1, &ways[index + 1..], seen))
        };
        ways.iter().enumerate().filter_map(with).flatten().collect()
    }

    pub(super) fn fits(&self, seen: &[Observation]) -> bool {
        let slips = self.slips();
        seen.iter().all(|it| !it.counts || it.agrees_with(it.model.forecast(&slips)))
    }

    /// For each slip, how many observations would be left unexplained without it.
    pub(super) fn evidence(&self, seen: &[Observation]) -> Vec<usize> {
        let mut evidence = vec![0; self.ways.len()];
        for observation in seen.iter().filter(|it| it.counts) {
            for (count, without) in
                evidence.iter_mut().zip(self.forecasts_without_each(&*observation.model))
            {
                *count += usize::from(without.is_some_and(|it| !observation.agrees_with(it)));
            }
        }
        evidence
    }

    /// For each slip, the forecast without it, if that is another and both say something.
    pub(super) fn forecasts_without_each(&self, model: &dyn Model) -> Vec<Option<Forecast>> {
        let (slips, with_all) = (self.slips(), model.forecast(&self.slips()));
        let without =
            |index: usize| model.forecast(&[&slips[..index], &slips[index + 1..]].concat());
        let tells = |&it: &Forecast| {
            it != with_all && it != Forecast::Unknown && with_all != Forecast::Unknown
        };
        (0..slips.len()).map(|index| Some(without(index)).filter(tells)).collect()
    }
}

/// One suspect for each set of names.
pub(super) fn one_of_each(suspects: &[Suspect]) -> Vec<Suspect> {
    let mut rivals = suspects.to_vec();
    rivals.sort_by_key(Suspect::names);
    rivals.dedup_by_key(|it| it.names());
    rivals
}
