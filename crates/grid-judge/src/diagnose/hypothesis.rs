//! Sets of mistakes that might explain a program, and how they are held against its answers.

use crate::judge::Trial;
use crate::problems::{Evidence, Mistake, Model, Prediction, Problem, Variant};

/// One run of the program, with its input ready to be simulated.
pub(super) struct Observation {
    pub(super) trial: Trial,
    model: Box<dyn Model>,
}

/// One variant of one mistake.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) mistake: &'static Mistake,
    variant: Variant,
    /// Its mistake has a variant for each order of directions.
    is_one_of_many: bool,
}

/// Some variants, each of another mistake.
#[derive(Clone, Default)]
pub(super) struct Hypothesis(pub(super) Vec<Candidate>);

impl Observation {
    /// A crash or a silence is never predicted, nor held against a hypothesis. A hang may be.
    pub(super) fn of(problem: &Problem, trial: Trial) -> Option<Self> {
        (trial.overran() || trial.has_an_answer())
            .then(|| Self { model: (problem.model)(&trial.case.input), trial })
    }

    fn agrees_with(&self, prediction: Prediction) -> bool {
        match self.trial.overran() {
            true => matches!(prediction, Prediction::Hang | Prediction::Unknown),
            false => prediction.fits(&self.trial.actual),
        }
    }
}

impl Candidate {
    pub(super) fn all(problem: &Problem, is_wanted: fn(Evidence) -> bool) -> Vec<Self> {
        const ORDERS_OF_DIRECTIONS: usize = 24;
        let of = |&mistake: &&'static Mistake| {
            let variants = (mistake.variants)();
            let is_one_of_many = variants.len() >= ORDERS_OF_DIRECTIONS;
            variants.into_iter().map(move |variant| Self { mistake, variant, is_one_of_many })
        };
        problem.mistakes.iter().filter(|it| is_wanted(it.evidence)).flat_map(of).collect()
    }

    /// Whether it would, by itself, spoil more right answers than other mistakes could restore by luck.
    pub(super) fn spoils_right_answers(self, seen: &[Observation]) -> bool {
        /// Mistakes cancel out on about one case for so many on which they show.
        const LUCK: usize = 4;
        let (wrong, right): (Vec<_>, Vec<_>) = seen.iter().partition(|it| it.trial.fails());
        let mut spoilt =
            right.iter().filter(|it| !it.agrees_with(it.model.predict(&[self.variant])));
        spoilt.nth(wrong.len().div_ceil(LUCK)).is_some()
    }
}

impl Hypothesis {
    pub(super) fn variants(&self) -> Vec<Variant> {
        self.0.iter().map(|it| it.variant).collect()
    }

    pub(super) fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|it| it.mistake.name).collect()
    }

    /// Every set that is this one and `more` of `pool`, and fits all that was seen.
    pub(super) fn plus(&self, more: usize, pool: &[Candidate], seen: &[Observation]) -> Vec<Self> {
        if more == 0 {
            return Vec::from_iter(self.fits(seen).then(|| self.clone()));
        }
        let with = |(index, &new): (usize, &Candidate)| {
            let set = Self([&self.0[..], &[new]].concat());
            // Sets of three with two such mistakes would be too many to try.
            let is_costly =
                set.0.len() + more > 3 && set.0.iter().filter(|it| it.is_one_of_many).count() > 1;
            let is_new = self.0.iter().all(|it| it.mistake.name != new.mistake.name);
            (is_new && !is_costly).then(|| set.plus(more - 1, &pool[index + 1..], seen))
        };
        pool.iter().enumerate().filter_map(with).flatten().collect()
    }

    pub(super) fn fits(&self, seen: &[Observation]) -> bool {
        let variants = self.variants();
        seen.iter().all(|it| it.agrees_with(it.model.predict(&variants)))
    }

    /// For each variant, how many observations would be left unexplained without it.
    pub(super) fn evidence(&self, seen: &[Observation]) -> Vec<usize> {
        let needs = |index, it: &Observation| {
            self.without(index, &*it.model).is_some_and(|other| !it.agrees_with(other))
        };
        (0..self.0.len()).map(|index| seen.iter().filter(|it| needs(index, it)).count()).collect()
    }

    /// The prediction without one variant, if that is another and both say something.
    pub(super) fn without(&self, index: usize, model: &dyn Model) -> Option<Prediction> {
        let mut variants = self.variants();
        let with = model.predict(&variants);
        variants.remove(index);
        let without = model.predict(&variants);
        (without != with && ![with, without].contains(&Prediction::Unknown)).then_some(without)
    }
}

/// One hypothesis for each set of names.
pub(super) fn rivals(hypotheses: &[Hypothesis]) -> Vec<Hypothesis> {
    let mut rivals = hypotheses.to_vec();
    rivals.sort_by_key(Hypothesis::names);
    rivals.dedup_by_key(|it| it.names());
    rivals
}
