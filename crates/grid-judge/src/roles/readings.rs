//! The ways in which recorded numbers may stand for cells.
//!
//! Programs count from 0 or 1, put the row or the column first, or pack both into one key. Every
//! way is tried, and the map tells which one makes sense.

use grid_io::Size;

use super::Runs;
use crate::problems::trail::Cell;
use crate::record::{Action, Recording};

/// An event with more numbers than this holds a whole list.
const MOST_NUMBERS: usize = 8;

/// A row and a column that are written apart stand within so many lines.
const NEARBY_LINES: usize = 2;

/// The nth number of each event of one site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Column {
    pub(crate) site: usize,
    pub(crate) nth: usize,
}

/// A way to read a site's events as cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Reading {
    pub(crate) row: Column,
    pub(super) col: Col,
    /// The number of the first row and column: 1 on a padded map.
    pub(super) base: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Col {
    Apart(Column),
    /// As in `row * (cols + padding) + col`. It holds the padding.
    Flat(i64),
    /// As in `row * 100 + col`.
    Packed(i64),
}

/// A value, and when it was recorded.
#[derive(Clone, Copy)]
pub(crate) struct Timed<T> {
    pub(crate) time: usize,
    pub(crate) value: T,
}

impl Column {
    pub(crate) fn values(self, run: &Recording) -> impl Iterator<Item = Timed<i64>> {
        let timed = move |&time: &usize| Some(Timed { time, value: self.at(run, time)? });
        run.times(self.site).iter().filter_map(timed)
    }

    pub(crate) fn at(self, run: &Recording, time: usize) -> Option<i64> {
        run.events[time].numbers.get(self.nth).copied()
    }
}

impl Reading {
    pub(crate) fn cells(self, run: &Recording) -> impl Iterator<Item = Timed<Cell>> {
        let turns = run.times(self.row.site).iter().enumerate();
        turns.filter_map(move |(turn, &time)| {
            let first = self.row.at(run, time)?;
            let [row, col] = match self.col {
                Col::Apart(col) => [first, col.at(run, *run.times(col.site).get(turn)?)?],
                _ => {
                    let stride = self.stride(run.trial.case.size)?;
                    [first.div_euclid(stride), first.rem_euclid(stride)]
                }
            };
            Some(Timed { time, value: Cell { row: row - self.base, col: col - self.base } })
        })
    }

    /// The number for its row, and that for its column if that is one of its own.
    pub(crate) fn columns(self) -> impl Iterator<Item = Column> {
        let col = if let Col::Apart(col) = self.col { Some(col) } else { None };
        [self.row].into_iter().chain(col)
    }

    pub(super) fn stays_on_the_map(self, runs: &Runs) -> bool {
        let stays =
            |run: &Recording| self.cells(run).all(|it| it.value.on(run.trial.case.size).is_some());
        runs.recordings.iter().all(stays)
    }

    /// Which number of the row's event is the column, if one is.
    pub(crate) fn col_nth(self) -> Option<usize> {
        match self.col {
            Col::Apart(col) => (col.site == self.row.site).then_some(col.nth),
            _ => Some(self.row.nth),
        }
    }

    pub(crate) fn has_both_in_one_event(self) -> bool {
        matches!(self.col, Col::Apart(col) if col.site == self.row.site)
    }

    /// The program's own numbers for a cell's row and column.
    pub(crate) fn indices(self, cell: Cell) -> [i64; 2] {
        [cell.row + self.base, cell.col + self.base]
    }

    /// Whether a cell is among some numbers, as a row and a column or as one key.
    pub(crate) fn finds(self, cell: Cell, size: Size, numbers: &[i64]) -> bool {
        let [row, col] = self.indices(cell);
        let count = |wanted: i64| numbers.iter().filter(|&&number| number == wanted).count();
        let has_both = if row == col { count(row) >= 2 } else { count(row) > 0 && count(col) > 0 };
        has_both || self.stride(size).is_some_and(|stride| count(row * stride + col) > 0)
    }

    fn stride(self, size: Size) -> Option<i64> {
        match self.col {
            Col::Apart(_) => None,
            Col::Flat(padding) => Some(size.cols as i64 + padding),
            Col::Packed(stride) => Some(stride),
        }
    }
}

impl Runs<'_> {
    /// Of all that is written or handed over.
    pub(super) fn columns(&self) -> Vec<Column> {
        use Action::*;
        let mut columns = Vec::new();
        for (site, about) in self.sites.iter().enumerate() {
            if matches!(about.action, Write | Update | Push | Call | Return) {
                columns.extend((0..self.width(site)).map(|nth| Column { site, nth }));
            }
        }
        columns
    }

    pub(super) fn width(&self, site: usize) -> usize {
        let events = self.recordings.iter().flat_map(|run| {
            let times = run.times(site);
            times.first().into_iter().chain(times.last()).map(|&time| &run.events[time])
        });
        events.map(|event| event.numbers.len()).max().unwrap_or(0).min(MOST_NUMBERS)
    }

    pub(super) fn readings(&self) -> Vec<Reading> {
        let columns = self.columns();
        let is_last = |column: Column| !columns.contains(&Column { nth: column.nth + 1, ..column });
        let lasts: Vec<Column> =
            columns.iter().copied().filter(|&column| is_last(column)).collect();
        let mut readings = Vec::new();
        for &row in &columns {
            let is_beside = |it: &Column| it.site == row.site && it.nth.abs_diff(row.nth) == 1;
            let mut partners: Vec<Column> = columns.iter().copied().filter(is_beside).collect();
            if is_last(row) {
                partners.extend(lasts.iter().filter(|col| self.go_together(row.site, col.site)));
            }
            let apart = partners.into_iter().map(Col::Apart);
            let packed = self.strides.iter().copied().map(Col::Packed);
            for col in apart.chain(packed) {
                readings.extend([0, 1].map(|base| Reading { row, col, base }));
            }
            readings.extend([0, 1, 2].map(|padding| Reading {
                row,
                col: Col::Flat(padding),
                base: padding.min(1),
            }));
        }
        readings.retain(|&reading| !self.splits_a_cell(reading));
        readings
    }

    /// Which of a table's two indices it takes for the row, if it is of a write to such a table.
    pub(super) fn index_of_the_row(&self, reading: Reading) -> Option<usize> {
        let site = &self.sites[reading.row.site];
        (site.is_write() && site.indices() == 2 && reading.row.nth < 2).then_some(reading.row.nth)
    }

    /// In `table[r][c] = far`, `r` goes with `c`: neither goes with `far`, or is a cell alone.
    fn splits_a_cell(&self, reading: Reading) -> bool {
        let indices = self.sites[reading.row.site].indices();
        let is_an_index = |column: Column| column.nth < indices;
        let has_its_partner = match reading.col {
            Col::Apart(col) if col.site == reading.row.site => {
                is_an_index(col) == is_an_index(reading.row)
            }
            _ => !is_an_index(reading.row),
        };
        indices == 2 && !has_its_partner
    }

    /// Whether two writes stand close, and each follows the other.
    fn go_together(&self, a: usize, b: usize) -> bool {
        let [first, second] = [&self.sites[a], &self.sites[b]];
        let in_step = |run: &Recording| {
            run.times(a).len().abs_diff(run.times(b).len()) <= usize::from(run.answer().is_none())
        };
        a != b
            && first.is_write()
            && second.is_write()
            && first.node.line().abs_diff(second.node.line()) <= NEARBY_LINES
            && self.recordings.iter().all(in_step)
    }
}
