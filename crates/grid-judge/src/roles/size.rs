//! Recognises the hunter's size where it is used: as the operand of a test in the search that stays
//! the same from one meal to the next. So it does not matter where the program keeps it.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use super::Hunt;
use super::readings::Timed;
use super::runs::{Often, Runs, passes_on_merit};
use crate::record::{Action, Piece, Recording};

/// The right first size, and those that people write by mistake.
const FIRST_SIZES: RangeInclusive<i64> = 2..=4;

/// One operand of one test.
#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub(crate) site: usize,
    /// Among the site's parts.
    pub(crate) place: usize,
}

impl Size {
    pub(super) fn recognise(runs: &Runs, hunt: &Hunt) -> Option<Self> {
        let mut candidates = Vec::new();
        for (site, about) in runs.sites.iter().enumerate() {
            let is_a_variable = |&place: &usize| about.parts[place].node.as_place().is_some();
            if about.action == Action::Test && !about.is_in_a_loops_head() {
                let operands = about.places_of(Piece::Operand).filter(is_a_variable);
                candidates.extend(operands.map(|place| Self { site, place }));
            }
        }
        let rated =
            candidates.into_iter().filter(|size| size.fits(runs, hunt)).filter_map(|size| {
                let values = runs.recordings.iter().flat_map(|run| size.by_round(run, hunt));
                let values: BTreeSet<i64> = values.flatten().map(|size| size.value).collect();
                // Any constant looks like a size that never grows, so that must be the right one.
                let grows = values.len() > 1;
                (grows || values.contains(FIRST_SIZES.start()))
                    .then_some(((grows, runs.count(size.site)), size))
            });
        rated.max_by_key(|&(rank, _)| rank).map(|(_, best)| best)
    }

    /// The size before the first meal, and after each, where it was used.
    pub(crate) fn by_round(self, run: &Recording, hunt: &Hunt) -> Vec<Option<Timed<i64>>> {
        let middle = |round: Range<usize>| {
            let values = self.values(run, &round);
            values.get(values.len() / 2).copied()
        };
        rounds(run, hunt).into_iter().map(middle).collect()
    }

    fn values(self, run: &Recording, round: &Range<usize>) -> Vec<Timed<i64>> {
        let timed = |&time: &usize| {
            Some(Timed { time, value: run.events[time].values[self.place].number()? })
        };
        run.times_within(self.site, round).iter().filter_map(timed).collect()
    }

    fn fits(self, runs: &Runs, hunt: &Hunt) -> bool {
        let first = |run: &Recording| Some((*self.by_round(run, hunt).first()?)?.value);
        let firsts: BTreeSet<i64> = runs.recordings.iter().filter_map(first).collect();
        if firsts.len() != 1 || !firsts.iter().all(|first| FIRST_SIZES.contains(first)) {
            return false;
        }
        let stays_within_a_round = |run: &Recording| {
            let stays = |round: &Range<usize>| {
                self.values(run, round).windows(2).all(|it| it[0].value == it[1].value)
            };
            Some(rounds(run, hunt).iter().all(stays))
        };
        // The test before growing is made once a meal, with the size from before that meal.
        let is_used_often =
            |run: &Recording| Some(run.times(self.site).len() > rounds(run, hunt).len());
        let is_above_its_meals = |run: &Recording| {
            let meals = passes_on_merit(run).then(|| hunt.eaten(run))?;
            let rabbits = meals.iter().map(|meal| i64::from(run.model.map()[meal.value] - b'0'));
            let mut pairs = rabbits.zip(self.by_round(run, hunt));
            Some(pairs.all(|(rabbit, size)| size.is_none_or(|size| rabbit < size.value)))
        };
        runs.holds(Often::Mostly, stays_within_a_round)
            && runs.holds(Often::Sometimes, is_used_often)
            && runs.allows(Often::Mostly, is_above_its_meals)
    }
}

/// The times before the first meal, between the meals, and after the last.
fn rounds(run: &Recording, hunt: &Hunt) -> Vec<Range<usize>> {
    let meals = hunt.eaten(run);
    let mut bounds = vec![0];
    bounds.extend(meals.iter().map(|meal| meal.time));
    bounds.push(run.events.len());
    bounds.windows(2).map(|pair| pair[0]..pair[1]).collect()
}
