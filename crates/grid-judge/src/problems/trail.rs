//! The cells that one search of a program entered, held against a right search.

use std::collections::BTreeMap;
use std::fmt;

use grid_io::{Pos, Size, Text, text};

use super::account::{Fault, WrongStep};
use super::search::{Search, SearchRules};

/// A row and a column as a program has them, counted from 0. They may be outside the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub(crate) row: i64,
    pub(crate) col: i64,
}

#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub(crate) cell: Cell,
    pub(crate) distance: Option<i64>,
}

/// In the order in which they were entered.
#[derive(Clone, Default)]
pub struct Trail(pub(crate) Vec<Mark>);

/// What a search has to do.
pub(super) struct Task<'a> {
    pub(super) size: Size,
    pub(super) origin: Pos,
    pub(super) can_pass: &'a dyn Fn(Pos) -> bool,
    /// The cells that it must find a shortest way to. It need not mark them.
    pub(super) goals: &'a [Pos],
    /// Whether the program's answer is a count of these very marks.
    pub(super) is_counted: bool,
    /// A cell that the program may have left a 9 on.
    pub(super) nine: Option<Pos>,
    /// What is on a cell, as a noun.
    pub(super) content: &'a dyn Fn(Pos) -> Text,
}

impl Cell {
    pub(crate) fn on(self, size: Size) -> Option<Pos> {
        Some(Pos { row: self.row.try_into().ok()?, col: self.col.try_into().ok()? })
            .filter(|&it| size.contains(it))
    }

    pub(crate) fn steps_to(self, other: Self) -> u64 {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }
}

impl From<Pos> for Cell {
    fn from(Pos { row, col }: Pos) -> Self {
        Self { row: row as i64, col: col as i64 }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.col + 1)
    }
}

impl Trail {
    /// A simulated search, up to a distance.
    pub(super) fn of(search: &Search, farthest: usize) -> Self {
        let near = search.order.iter().filter(|&&pos| search.distance(pos) <= Some(farthest));
        let distance = |pos| search.distance(pos).map(|it| it as i64);
        Self(near.map(|&pos| Mark { cell: pos.into(), distance: distance(pos) }).collect())
    }

    /// The least distance that each cell was given.
    pub(super) fn distances(&self) -> BTreeMap<Cell, i64> {
        let mut least = BTreeMap::new();
        for (cell, distance) in self.0.iter().filter_map(|it| Some((it.cell, it.distance?))) {
            least.entry(cell).and_modify(|it| *it = distance.min(*it)).or_insert(distance);
        }
        least
    }

    /// The first thing that it does wrong. The index is the distance at which that is.
    pub(super) fn check(&self, task: &Task) -> Option<WrongStep> {
        let right = SearchRules::RIGHT.search(task.size, task.origin, |_, to| (task.can_pass)(to));
        let (origin, cell) = (task.origin, self.0.first().map_or(task.origin.into(), |it| it.cell));
        let text = text!(
            "its search begins at {cell}, not at {origin}.",
            "탐색을 {origin} 칸이 아니라 {cell} 칸에서 시작합니다."
        );
        // Many searches do not mark the cell that they begin at, so the first may be its neighbour.
        let wrong_origin = (cell.steps_to(origin.into()) > 1).then(|| Fault::Origin.at(0, text));
        let others =
            [self.forbidden(task), self.missed(task, &right), self.misplaced(task, &right)];
        wrong_origin.or(others.into_iter().flatten().min_by_key(|it| it.index))
    }

    /// Many searches queue every neighbour and test it later, so a cell is entered only if the
    /// search goes on from it, or counts it.
    fn forbidden(&self, task: &Task) -> Option<WrongStep> {
        let mut cells = vec![Cell::from(task.origin)];
        cells.extend(self.0.iter().map(|it| it.cell));
        let is_open = |it: &Cell| *it == cells[0] || it.on(task.size).is_some_and(task.can_pass);
        let culprit = |(index, &cell): (usize, &Cell)| {
            let mut before = cells[..index].iter().filter(|it| it.steps_to(cell) == 1);
            match before.clone().any(is_open) || cell == cells[0] {
                true => (task.is_counted && !is_open(&cell)).then_some(cell),
                false => Some(*before.next().unwrap_or(&cell)),
            }
        };
        let cell = cells.iter().enumerate().find_map(culprit)?;
        let fault = if is_open(&cell) { Fault::Jump } else { Fault::Entry };
        let Text { en, ko } = match cell.on(task.size) {
            None => text!("which is outside the map", "지도 밖"),
            Some(pos) if !(task.can_pass)(pos) => (task.content)(pos),
            Some(_) => text!(
                "which is beside no cell that it has reached",
                "지나온 어느 칸과도 상하좌우로 이웃하지 않은 칸"
            ),
        };
        Some(fault.at(0, text!("it enters {cell}, {en}.", "{cell} 칸({ko})에 들어갑니다.")))
    }

    /// A cell that is left out on every shortest way to a goal.
    fn missed(&self, task: &Task, right: &Search) -> Option<WrongStep> {
        let has = |pos: Pos| pos == task.origin || self.0.iter().any(|it| it.cell == pos.into());
        let farthest = self.0.iter().filter_map(|it| right.distance(it.cell.on(task.size)?)).max();
        // A search may end as soon as it sees a goal. One that goes further should have entered it.
        let is_spared = |pos: Pos| task.goals.contains(&pos) && right.distance(pos) >= farthest;
        let own = SearchRules::RIGHT.search(task.size, task.origin, |_, to| {
            (task.can_pass)(to) && (has(to) || is_spared(to))
        });
        let mut pos = *task.goals.iter().find(|&&it| own.distance(it) != right.distance(it))?;
        // Back along a shortest way, as far as the last cell before those that it did reach in time.
        loop {
            let index = right.distance(pos)?;
            let is_nearer = |&it: &Pos| right.distance(it) == index.checked_sub(1);
            let before = Vec::from_iter(task.size.neighbours(pos).filter(is_nearer));
            if before.iter().any(|&it| own.distance(it) == right.distance(it)) {
                let Text { en, ko } = (task.content)(pos);
                let fault = if task.nine == Some(pos) { Fault::Nine } else { Fault::Omission };
                let text = text!(
                    "it never enters {pos}, {en}, which it may pass.",
                    "지나갈 수 있는 {pos} 칸({ko})에 들어가지 않습니다."
                );
                return Some(WrongStep { wanted: Some(pos), ..fault.at(index, text) });
            }
            pos = *before.first()?;
        }
    }

    fn misplaced(&self, task: &Task, right: &Search) -> Option<WrongStep> {
        let wrong = self.distances().into_iter().filter_map(|(cell, given)| {
            let shortest =
                right.distance(cell.on(task.size)?).filter(|&it| it > 0 && it as i64 != given)?;
            Some((shortest, cell, given))
        });
        let (shortest, cell, given) = wrong.min()?;
        let text = text!(
            "it puts {cell} at distance {given}. The shortest way takes {shortest}.",
            "{cell} 칸까지의 거리를 {given}(으)로 셉니다. 최단 거리는 {shortest}입니다."
        );
        Some(WrongStep { wanted: cell.on(task.size), ..Fault::Distance.at(shortest, text) })
    }
}
