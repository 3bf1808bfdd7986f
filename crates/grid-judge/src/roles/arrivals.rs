//! Recognises the players' arrivals: the number that is written once for each, and is their distance.

use super::readings::Column;
use super::runs::{Often, Runs, passes_on_merit, share};
use crate::problems::account::Never;
use crate::record::Recording;

/// Some programs go through the whole alphabet.
const MOST_PLAYERS: usize = 26;

#[derive(Clone, Copy)]
pub(crate) struct Arrivals {
    pub(crate) column: Column,
    /// What it has for the start of its search. Those who mark a cell by its distance begin at 1.
    base: i64,
}

impl Arrivals {
    pub(super) fn recognise(runs: &Runs) -> Option<Self> {
        [0, 1].into_iter().find_map(|base| Self::counted_from(base, runs))
    }

    fn counted_from(base: i64, runs: &Runs) -> Option<Self> {
        let right = |run| Some((run, Recording::right_arrivals(run)?));
        let telling: Vec<(&Recording, Vec<i64>)> =
            runs.recordings.iter().filter_map(right).collect();
        let is_rare = |column: &Column| {
            runs.recordings.iter().all(|run| run.times(column.site).len() <= MOST_PLAYERS)
        };
        let rated = runs.columns().into_iter().filter(is_rare).filter_map(|column| {
            let arrivals = Self { column, base };
            let is_right = |(run, right): &(&Recording, Vec<i64>)| arrivals.seconds(run) == *right;
            let in_all = share(telling.iter().map(is_right));
            let in_passing =
                share(telling.iter().filter(|(run, _)| passes_on_merit(run)).map(is_right));
            Often::Mostly.is_reached_by(in_all.max(in_passing)).then_some((in_all, arrivals))
        });
        // Of several copies, the last is the one that the fight uses.
        rated.max_by_key(|&(share, _)| share).map(|(_, best)| best)
    }

    /// Unless it counts from 1, which may be its habit or its fault.
    pub(super) fn plain_seconds(self, run: &Recording) -> Option<Vec<i64>> {
        (self.base == 0).then(|| self.seconds(run))
    }

    /// What it writes for a player who does not arrive.
    pub(super) fn never(self, run: &Recording) -> Option<Never> {
        let second = self.all(run).find(|&second| !is_a_distance(run, second))?;
        Some(Never { written: second + self.base, second })
    }

    /// Sorted.
    fn seconds(self, run: &Recording) -> Vec<i64> {
        let mut seconds: Vec<i64> = self.all(run).filter(|&it| is_a_distance(run, it)).collect();
        seconds.sort_unstable();
        seconds
    }

    fn all(self, run: &Recording) -> impl Iterator<Item = i64> {
        self.column.values(run).map(move |arrival| arrival.value - self.base)
    }
}

impl Recording {
    /// Unless they are all 1, as too many numbers are.
    fn right_arrivals(&self) -> Option<Vec<i64>> {
        self.model.play(&[]).arrivals.filter(|seconds| seconds.last() > Some(&1))
    }
}

/// No way is longer than the map has cells.
fn is_a_distance(run: &Recording, value: i64) -> bool {
    (1..run.trial.case.size.area() as i64).contains(&value)
}
