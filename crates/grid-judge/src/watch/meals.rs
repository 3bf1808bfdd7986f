//! Recognises a hunt by its values: the meals, the clock and the size.
//!
//! Many sites hold only cells with rabbits: a list of prey, the best one so far. The meals are the
//! ones that are cleared from a map, or that keep step with the number that is printed in the end.

use std::collections::BTreeSet;

use grid_io::Pos;

use super::recording::{Col, Column, Often, Reading, Recording, Runs, Timed};
use crate::problems::account::{Account, Fault, Meal};
use crate::problems::trail::Cell;

pub(super) struct Hunt {
    pub(super) meals: Reading,
    pub(super) clock: Option<Column>,
    pub(super) size: Option<Column>,
    /// If not, the size is as the rules have it.
    grows_otherwise: bool,
    /// Programs grow before or after they clear the cell. Any write after the last meal tells.
    grows_first: bool,
}

impl Hunt {
    pub(super) fn recognise(runs: &Runs, readings: &[Reading]) -> Option<Self> {
        let only_rabbits = |&reading: &Reading| {
            runs.holds(Often::NearlyAlways, |run| match eaten(run, reading) {
                Some(meals) if meals.is_empty() => None,
                meals => Some(meals.is_some()),
            })
        };
        let is_printed = |&column: &Column| {
            runs.holds(Often::Always, |run| {
                let answer = run.answer().filter(|it| *it != "0")?;
                Some(run.values(column).last()?.value.to_string() == answer)
            })
        };
        let clocks: Vec<Column> = runs.columns().into_iter().filter(is_printed).collect();
        let hunts = readings.iter().copied().filter(only_rabbits).map(|meals| {
            // A clock is written once for each meal, and maybe once before them.
            let in_step = |clock: Column, spare: usize| {
                runs.holds(Often::Always, |run| {
                    let writes = run.has_all_of(clock.site).then(|| run.values(clock).count())?;
                    let count = eaten(run, meals).map(|it| it.len());
                    Some(count.is_some_and(|it| (it..=it + spare).contains(&writes)))
                })
            };
            let with_spare = |spare| clocks.iter().copied().rfind(|&it| in_step(it, spare));
            let clock = with_spare(0).or_else(|| with_spare(1));
            Self { meals, clock, size: None, grows_otherwise: false, grows_first: false }
        });
        // A single cell may be the start, read the wrong way round.
        let recurs = |it: Reading| runs.recordings.iter().any(|run| run.cells(it).count() > 1);
        let clears = |meals: Reading| clears_a_map(runs, meals) && recurs(meals);
        let hunts = hunts.filter(|it| it.clock.is_some() || clears(it.meals));
        let best = hunts.max_by_key(|hunt| {
            let meals = runs.recordings.iter().filter_map(|it| eaten(it, hunt.meals)).flatten();
            (hunt.clock.is_some(), clears_a_map(runs, hunt.meals), meals.count())
        });
        Some(best?.with_size(runs))
    }

    /// The size is the variable that rises by ones, and best explains which rabbits are eaten.
    fn with_size(mut self, runs: &Runs) -> Self {
        let rises = |&column: &Column| {
            let firsts = runs.recordings.iter().filter_map(|it| it.values(column).next());
            let firsts = BTreeSet::from_iter(firsts.map(|it| it.value));
            let by_ones = |it: &Recording| {
                let values: Vec<i64> = it.values(column).map(|it| it.value).collect();
                values.len() <= eaten(it, self.meals).map_or(0, |it| it.len()) + 1
                    && values.windows(2).all(|it| (0..=1).contains(&(it[1] - it[0])))
            };
            matches!(Vec::from_iter(firsts)[..], [2..=4])
                && runs.recordings.iter().filter(|it| it.tail.is_none()).all(by_ones)
        };
        let mut candidates: Vec<Column> = runs.columns().into_iter().filter(rises).collect();
        // Any 2 may pass for a size that never grows. A copy of such a size gets to 3 again and again.
        let grows = |&column: &Column| {
            let sizes = |run: &Recording| Vec::from_iter(run.values(column).map(|it| it.value));
            let mut all = runs.recordings.iter().map(sizes);
            all.clone().flatten().any(|it| it > 2) && !all.any(|it| it.starts_with(&[3, 3]))
        };
        if candidates.iter().any(grows) {
            candidates.retain(grows);
        }
        let meals = self.meals;
        let grows_first = |size: Column| {
            let ends_in_a_meal = |run: &Recording| {
                let (last, grown) = (eaten(run, meals)?.pop()?, run.values(size).last()?);
                Some(grown.time < last.time)
            };
            grows(&size) && runs.holds(Often::Always, ends_in_a_meal)
        };
        let mut faults = |size: Option<Column>| {
            (self.size, self.grows_otherwise) = (size, size.is_some());
            self.grows_first = size.is_some_and(grows_first);
            let wrong = runs.recordings.iter().flat_map(|it| it.model.check(&self.account(it)));
            let (choices, growths): (Vec<_>, Vec<_>) =
                wrong.partition(|it| !matches!(it.fault, Fault::Growth | Fault::FirstSize));
            let prey = choices.iter().filter(|it| it.fault == Fault::Prey).count();
            ((prey, choices.len()), growths.len())
        };
        let (by_the_rules, _) = faults(None);
        let rated = candidates.into_iter().map(|it| (faults(Some(it)), it));
        let best = rated.min_by_key(|&(rank, it)| (rank, runs.sites[it.site].statement.is_head));
        let best = best.filter(|&((choices, growths), _)| choices < by_the_rules || growths == 0);
        let grows_otherwise = best.is_some_and(|((_, growths), _)| growths > 0);
        let size = best.map(|(_, size)| size);
        Self { size, grows_otherwise, grows_first: size.is_some_and(grows_first), ..self }
    }

    pub(super) fn account(&self, run: &Recording) -> Account {
        let Some(eaten) = eaten(run, self.meals) else { return Account::default() };
        let values = |column: Option<Column>| column.into_iter().flat_map(|it| run.values(it));
        let mut seconds: Vec<i64> = values(self.clock).map(|it| it.value).collect();
        if seconds.len() > eaten.len() && seconds[0] == 0 {
            seconds.remove(0);
        }
        let sizes = Vec::from_iter(values(self.size.filter(|_| self.grows_otherwise)));
        // A size that is written before the first meal is the first. Any other has just grown.
        let is_early =
            |it: &Timed<i64>| !self.grows_first && eaten.first().is_none_or(|to| it.time < to.time);
        let before = |it: &Timed<i64>| if is_early(it) { it.value } else { (it.value - 1).max(2) };
        let first_size = self.grows_otherwise.then(|| sizes.first().map_or(2, before) as usize);
        let meal = |(index, it): (usize, &Timed<Pos>)| {
            let until = eaten.get(index + usize::from(!self.grows_first));
            let until = until.map_or(usize::MAX, |it| it.time);
            let size = sizes.iter().rfind(|size| size.time < until).map(|size| size.value as usize);
            Meal { pos: it.value, second: seconds.get(index).copied(), size: size.or(first_size) }
        };
        let meals = Some(eaten.iter().take(run.size().area()).enumerate().map(meal).collect());
        let is_whole = eaten.len() <= run.size().area() && run.has_all_of(self.meals.row.site);
        let answer = run.answer().filter(|_| is_whole).map(str::to_owned);
        Account { meals, first_size, answer, ..Account::default() }
    }
}

/// The cells of a reading, if they are all rabbits. A variable may hold the start before the first
/// meal, and anything after the last.
pub(super) fn eaten(recording: &Recording, reading: Reading) -> Option<Vec<Timed<Pos>>> {
    let (model, size) = (&recording.model, recording.size());
    let is_the_start = |it: &Timed<Cell>| it.value.on(size).is_some_and(|it| model.is_origin(it));
    let rabbit = |it: Timed<Cell>| {
        let value = it.value.on(size).filter(|&it| model.map()[it] != b'0')?;
        Some(Timed { time: it.time, value })
    };
    let mut cells = recording.cells(reading).skip_while(is_the_start).map(rabbit);
    let eaten = cells.by_ref().map_while(|it| it).collect();
    cells.next().is_none().then_some(eaten)
}

/// Whether it is the place of a write such as `map[r][c] = 0`, or 9 if the map holds the hunter too.
fn clears_a_map(runs: &Runs, Reading { row, col, .. }: Reading) -> bool {
    let indices = if matches!(col, Col::Apart(it) if it.site == row.site) { 2 } else { 1 };
    let always_writes = |value: i64| {
        let mut events = runs.recordings.iter().flat_map(|it| &it.events);
        events.all(|it| it.site != row.site || it.numbers.get(indices..) == Some(&[value]))
    };
    row.nth < indices && (always_writes(0) || always_writes(9))
}
