//! Recognises a fight by its values: the seconds of arrival, and the HP.

use super::recording::{Column, Event, Recording, Runs, Timed};
use crate::problems::account::Account;

#[derive(Default)]
pub(super) struct Fight {
    /// With what has to be added, as some programs put the boss at distance 1.
    pub(super) arrivals: Option<(Column, i64)>,
    /// The site that reads it.
    pub(super) hp: Option<usize>,
}

impl Fight {
    pub(super) fn recognise(runs: &Runs) -> Self {
        let right: Vec<Option<Vec<i64>>> =
            runs.recordings.iter().map(|it| it.model.play(&[]).arrivals).collect();
        let (columns, mut best) = (runs.columns(), None);
        for candidate in columns
            .iter()
            .filter(|_| right.iter().any(Option::is_some))
            .flat_map(|&it| [0, -1, 1].map(|plus| (it, plus)))
        {
            let pairs = runs
                .recordings
                .iter()
                .zip(right.iter().flatten())
                .map(|(it, right)| (arrivals(it, candidate), right));
            let (fitting, others): (Vec<_>, Vec<_>) =
                pairs.partition(|(theirs, right)| theirs == *right && right.last() > Some(&1));
            // Once for each player at most: other numbers equal an arrival now and then, by chance.
            let is_rare = runs.recordings.iter().all(|it| {
                it.times(candidate.0.site).len()
                    <= it.model.map().rows().flatten().filter(|it| it.is_ascii_lowercase()).count()
            });
            if is_rare
                && 2 * fitting.len() >= others.len()
                && best.is_none_or(|(most, _)| fitting.len() > most)
            {
                best = Some((fitting.len(), candidate));
            }
        }
        let is_the_hp = |&&it: &&Column| {
            runs.share(|recording| {
                Some(recording.values(it).next()?.value == recording.model.hp()?)
            }) == Some(100)
        };
        let hp = columns.iter().rfind(is_the_hp).map(|it| it.site);
        Self { arrivals: best.map(|it| it.1), hp }
    }

    /// The writes to the HP after it was read.
    pub(super) fn hits(
        &self,
        runs: &Runs,
        recording: &Recording,
    ) -> impl Iterator<Item = Timed<i64>> {
        let is_a_write = |&(_, it): &(usize, &Event)| {
            self.hp.is_some_and(|hp| runs.sites[hp].target == runs.sites[it.site].target)
        };
        let writes = recording.events.iter().enumerate().filter(is_a_write);
        writes.filter_map(|(time, it)| Some(Timed { time, value: *it.numbers.last()? })).skip(1)
    }

    pub(super) fn account(&self, runs: &Runs, recording: &Recording) -> Account {
        let mut hp: Vec<i64> = self
            .hits(runs, recording)
            .map(|it| it.value)
            .filter(|&it| Some(it) != recording.model.hp())
            .collect();
        hp.dedup();
        let answer = recording.answer().map(str::to_owned);
        Account {
            arrivals: self.arrivals.map(|it| arrivals(recording, it)),
            hp,
            answer,
            ..Account::default()
        }
    }
}

/// No way is longer than the map has cells, so any other number stands for "never".
fn arrivals(recording: &Recording, (column, plus): (Column, i64)) -> Vec<i64> {
    let seconds = recording.values(column).filter(|it| it.value > 0).map(|it| it.value + plus);
    let mut seconds: Vec<i64> =
        seconds.filter(|&it| it <= recording.size().area() as i64).collect();
    seconds.sort_unstable();
    seconds
}
