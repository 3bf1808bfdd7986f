//! Recognises a hunt's clock: the number that keeps step with the meals, and is printed in the end.

use super::meals::{after_the_start, eaten};
use super::readings::{Column, Reading};
use super::runs::{Often, Runs};
use crate::record::Recording;

/// The columns that may be the clock. There is at least one.
pub(super) struct Clocks {
    rivals: Vec<Column>,
    /// If not, they are also written once before or after the meals.
    pub(super) is_exact: bool,
}

impl Clocks {
    pub(super) fn in_step_with(meals: Reading, printed: &[Column], runs: &Runs) -> Option<Self> {
        [0, 1].into_iter().find_map(|spare| {
            let is_in_step = |&clock: &Column| {
                !meals.columns().any(|own| own == clock) && keeps_step(runs, meals, clock, spare)
            };
            let rivals: Vec<Column> = printed.iter().copied().filter(is_in_step).collect();
            (!rivals.is_empty()).then_some(Self { rivals, is_exact: spare == 0 })
        })
    }

    /// A last walk or a count of meals may equal the answer in each run that has one. If such rivals
    /// part in another run, nothing tells which is the clock.
    pub(super) fn undisputed(self, runs: &Runs) -> Option<Column> {
        let &clock = self.rivals.last()?;
        let agrees = |&rival: &Column| runs.recordings.iter().all(|run| agree(run, clock, rival));
        self.rivals.iter().all(agrees).then_some(clock)
    }
}

/// Those whose last value is always the answer.
pub(super) fn printed_columns(runs: &Runs) -> Vec<Column> {
    runs.columns().into_iter().filter(|&column| is_printed(runs, column)).collect()
}

fn is_printed(runs: &Runs, column: Column) -> bool {
    runs.holds(Often::Always, |run| {
        let answer = run.answer().filter(|&answer| answer != "0" && run.has_all_of(column.site))?;
        Some(column.values(run).last().is_some_and(|last| last.value.to_string() == answer))
    })
}

fn keeps_step(runs: &Runs, meals: Reading, clock: Column, spare: usize) -> bool {
    runs.holds(Often::Always, |run| {
        if run.answer().is_none() || !run.has_all_of(clock.site) {
            return None;
        }
        // A recursion adds its walks up on the way back, and those sums are no clock.
        let third_meal = after_the_start(run, meals).nth(2);
        let first_write = clock.values(run).next();
        if third_meal.zip(first_write).is_some_and(|(meal, write)| meal.time < write.time) {
            return Some(false);
        }
        let writes = clock.values(run).count();
        let all = after_the_start(run, meals).count();
        let rabbits = eaten(run, meals).map_or(all, |meals| meals.len());
        Some((rabbits..=rabbits + spare).contains(&writes) || run.trial.fails() && writes == all)
    })
}

fn agree(run: &Recording, one: Column, other: Column) -> bool {
    let seconds = |clock: Column| clock.values(run).map(|it| it.value).skip_while(|&it| it == 0);
    seconds(one).zip(seconds(other)).all(|(one, other)| one == other)
}
