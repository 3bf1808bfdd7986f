//! The textbook search with a queue, by the rules or with variants.

use std::collections::VecDeque;

use grid_io::{Grid, Pos, Size};

use self::SearchVariant::*;
use super::Variant;
use super::variant::setting;

/// A step in row and column.
pub(super) type Direction = (isize, isize);

/// The order in which a search tries the four directions.
pub(super) type Directions = [Direction; 4];

pub(super) const READING_ORDER: Directions = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const DIAGONALS: Directions = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const UNREACHED: u32 = u32::MAX;

/// All 24 orders, reading order first.
pub(super) fn all_direction_orders() -> impl Iterator<Item = Directions> {
    (0..24).map(|number| {
        let mut unused = READING_ORDER.to_vec();
        [number / 6, number / 2 % 3, number % 2, 0].map(|index| unused.remove(index))
    })
}

/// A way to get the search itself wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SearchVariant {
    /// The newest waiting cell is taken next.
    Stack(Directions),
    /// The same, and a cell is marked only then.
    Recursion(Directions),
    /// So many rows and columns at that edge are never entered.
    SkipsFirst(Pos),
    SkipsLast(Pos),
    Lacks(Direction),
    Diagonals,
    IgnoresWalls,
    /// Index -1 is the last. A program that keeps it negative can step from there to 0 as well.
    NegativeIndex,
    KeptNegativeIndex,
    /// In a flat array, a step past the start of a row, its end, or both, lands in another row.
    WrapsLeft,
    WrapsRight,
    WrapsBothWays,
    /// Nothing at this distance or beyond is found.
    Horizon(u32),
}

/// How a search moves.
#[derive(Clone, Copy)]
pub(super) struct SearchRules<'a> {
    pub(super) directions: Directions,
    variants: &'a [Variant],
}

/// The cells that a search reached.
pub struct Search {
    /// In the order in which they were taken.
    pub order: Vec<Pos>,
    distances: Grid<u32>,
}

impl<'a> SearchRules<'a> {
    pub(super) const RIGHT: Self = Self { directions: READING_ORDER, variants: &[] };

    pub(super) fn of(variants: &'a [Variant]) -> Self {
        let directions = setting!(variants, Variant::Search(Stack(it) | Recursion(it)) => it);
        Self { directions: directions.unwrap_or(READING_ORDER), variants }
    }

    pub(super) fn has(self, variant: SearchVariant) -> bool {
        self.variants.contains(&Variant::Search(variant))
    }

    /// Searches from `start`, making the moves that `can_move` allows from one cell to a new one.
    /// Only the caller knows the walls, so it sees to [`IgnoresWalls`].
    pub(super) fn search(
        self,
        size: Size,
        start: Pos,
        mut can_move: impl FnMut(Pos, Pos) -> bool,
    ) -> Search {
        let Self { directions, variants } = self;
        let marks_late = setting!(variants, Variant::Search(Recursion(_)) => ()).is_some();
        let is_stack = marks_late || setting!(variants, Variant::Search(Stack(_)) => ()).is_some();
        let horizon = setting!(variants, Variant::Search(Horizon(it)) => it).unwrap_or(UNREACHED);
        let diagonals: &[Direction] = if self.has(Diagonals) { &DIAGONALS } else { &[] };
        let lacks = setting!(variants, Variant::Search(Lacks(it)) => it);
        let steps = directions.iter().chain(diagonals).filter(|&&it| Some(it) != lacks);
        let (cell_at, keeps_indices) = (self.cells_of(size), self.has(KeptNegativeIndex));

        let mut order = Vec::with_capacity(size.area());
        let mut distances = Grid::filled(size, UNREACHED);
        let indices_of = |pos: Pos| (pos.row as isize, pos.col as isize);
        let mut waiting = VecDeque::from([(start, indices_of(start), 0)]);
        let take = |it: &mut VecDeque<_>| if is_stack { it.pop_back() } else { it.pop_front() };
        while let Some((from, (row, col), distance)) = take(&mut waiting) {
            if marks_late && distances[from] != UNREACHED {
                continue;
            }
            distances[from] = distance;
            order.push(from);
            for (row, col) in steps.clone().map(|(down, right)| (row + down, col + right)) {
                if let Some(to) = cell_at(row, col)
                    && distance + 1 < horizon
                    && distances[to] == UNREACHED
                    && can_move(from, to)
                {
                    distances[to] = if marks_late { UNREACHED } else { distance + 1 };
                    let indices = if keeps_indices { (row, col) } else { indices_of(to) };
                    waiting.push_back((to, indices, distance + 1));
                }
            }
        }
        Search { order, distances }
    }

    /// The cell that the search enters, if any, for indices that may be outside the map.
    fn cells_of(self, size: Size) -> impl Fn(isize, isize) -> Option<Pos> {
        let (rows, cols, none) = (size.rows as isize, size.cols as isize, Pos { row: 0, col: 0 });
        let first = setting!(self.variants, Variant::Search(SkipsFirst(it)) => it).unwrap_or(none);
        let last = setting!(self.variants, Variant::Search(SkipsLast(it)) => it).unwrap_or(none);
        let negative = self.has(NegativeIndex) || self.has(KeptNegativeIndex);
        let [left, right, both] = [WrapsLeft, WrapsRight, WrapsBothWays].map(|it| self.has(it));
        let from_the_end = |index, length| if index < 0 { index + length } else { index };
        move |row, col| {
            let (row, col) = match col {
                _ if negative => (from_the_end(row, rows), from_the_end(col, cols)),
                _ if col < 0 && (left || both) => (row - 1, col + cols),
                _ if col >= cols && (right || both) => (row + 1, col - cols),
                _ => (row, col),
            };
            let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
            let is_inside = row + last.row < size.rows && col + last.col < size.cols;
            (is_inside && row >= first.row && col >= first.col).then_some(Pos { row, col })
        }
    }
}

impl Search {
    pub(super) fn distance(&self, pos: Pos) -> Option<usize> {
        Some(self.distances[pos]).filter(|&it| it != UNREACHED).map(|it| it as usize)
    }

    /// The greatest distance.
    pub fn farthest(&self) -> usize {
        self.order.iter().filter_map(|&pos| self.distance(pos)).max().unwrap_or(0)
    }

    /// The cells at this distance, if the search took the oldest cell each time.
    pub(super) fn ring(&self, distance: usize) -> &[Pos] {
        let before =
            |distance| self.order.partition_point(|&pos| self.distance(pos) < Some(distance));
        &self.order[before(distance)..before(distance + 1)]
    }
}
