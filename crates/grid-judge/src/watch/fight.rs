//! Recognises a fight by its values: the seconds of arrival, and the HP.

use super::recording::{Column, Often, Recording, Runs, Timed};
use crate::problems::account::Account;

#[derive(Default)]
pub(super) struct Fight {
    /// With what has to be added, as some programs put the boss at distance 1.
    pub(super) arrivals: Option<(Column, i64)>,
    /// The site that reads it.
    pub(super) hp: Option<usize>,
    /// Whether it goes on during the search, in any run.
    pub(super) overlaps_the_search: bool,
}

impl Fight {
    pub(super) fn recognise(runs: &Runs) -> Self {
        let right =
            runs.recordings.iter().filter_map(|it| Some((it, it.model.play(&[]).arrivals?)));
        let (right, columns) = (Vec::from_iter(right), runs.columns());
        // Once for each player at most: other numbers equal an arrival now and then, by chance.
        let players = |run: &Recording| {
            run.model.map().rows().flatten().filter(|it| it.is_ascii_lowercase()).count()
        };
        let is_rare =
            |it: &&Column| right.iter().all(|(run, _)| run.times(it.site).len() <= players(run));
        let fitting = |&candidate: &(Column, i64)| {
            let telling = right.iter().filter(|(_, seconds)| seconds.last() > Some(&1));
            telling.filter(|(run, seconds)| arrivals(run, candidate) == *seconds).count()
        };
        let candidates =
            columns.iter().filter(is_rare).flat_map(|&it| [(it, 0), (it, -1), (it, 1)]);
        let is_often_right = |it: &_| 100 * fitting(it) > Often::Sometimes as usize * right.len();
        let is_the_hp = |&&column: &&Column| {
            runs.holds(Often::Always, |it| Some(it.values(column).next()?.value == it.model.hp()?))
        };
        let hp = columns.iter().rfind(is_the_hp).map(|it| it.site);
        let arrivals = candidates.rev().max_by_key(fitting).filter(is_often_right);
        Self { arrivals, hp, overlaps_the_search: false }
    }

    /// The writes to the HP after it was read.
    pub(super) fn hits(&self, runs: &Runs, run: &Recording) -> Vec<Timed<i64>> {
        let name = |site: usize| runs.sites[site].write.name();
        let Some(hp) = self.hp.map(name) else { return Vec::new() };
        let writes = run.events.iter().enumerate().filter(|(_, it)| name(it.site) == hp);
        let hits = writes.filter_map(|(time, it)| Some(Timed { time, value: *it.numbers.last()? }));
        hits.skip(1).collect()
    }

    pub(super) fn account(&self, runs: &Runs, run: &Recording) -> Account {
        let mut hp = Vec::from_iter(self.hits(runs, run).iter().map(|it| it.value));
        // A number that rises above the HP has come to stand for something else.
        let is_the_hp = hp.iter().all(|&it| Some(it) <= run.model.hp());
        hp.retain(|&it| is_the_hp && Some(it) != run.model.hp());
        hp.dedup();
        let answer = run.answer().map(str::to_owned);
        // A loop over the players may end before it has seen them all.
        let is_stored =
            self.arrivals.is_some_and(|it| runs.sites[it.0.site].write.fills_a_container());
        let is_whole = |it: &Vec<i64>| {
            is_stored || Some(it.len()) >= run.model.play(&[]).arrivals.map(|it| it.len())
        };
        let arrivals = self.arrivals.map(|it| arrivals(run, it)).filter(is_whole);
        Account { arrivals, hp, answer, ..Account::default() }
    }
}

/// No way is longer than the map has cells, so any other number stands for "never".
fn arrivals(run: &Recording, (column, plus): (Column, i64)) -> Vec<i64> {
    let seconds = run.values(column).filter(|it| it.value > 0).map(|it| it.value + plus);
    let mut seconds = Vec::from_iter(seconds.filter(|&it| it <= run.size().area() as i64));
    seconds.sort_unstable();
    seconds
}
