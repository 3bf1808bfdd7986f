//! The textbook search with a queue, by the rules or with variants.

use std::collections::VecDeque;

use grid_io::{Grid, Pos, Size};

use super::Variant;

/// A step in row and column.
pub(super) type Direction = (isize, isize);

/// The order in which a search tries the four directions.
pub(super) type Directions = [Direction; 4];

pub(super) const READING_ORDER: Directions = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const DIAGONALS: Directions = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const NO_MARGIN: Pos = Pos { row: 0, col: 0 };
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
    Takes(Next, Directions),
    /// So many rows and columns at that edge are never entered.
    SkipsFirst(Pos),
    SkipsLast(Pos),
    Lacks(Direction),
    Diagonals,
    IgnoresWalls,
    Wraps(Wrap),
    /// Nothing at this distance or beyond is found.
    Horizon(u32),
}

/// How a step off the map comes to land on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wrap {
    NegativeIndex,
    /// The index stays negative, so the program can step from -1 to 0 as well.
    KeptNegativeIndex,
    /// In a flat array: past the start of a row, its end, or both.
    RowStart,
    RowEnd,
    BothRowEnds,
}

/// Which waiting cell a search takes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Oldest,
    Newest,
    /// The newest, and a cell is marked only then: the order of a recursion.
    Deepest,
}

#[derive(Clone, Copy)]
pub(super) struct SearchRules {
    pub(super) directions: Directions,
    /// The caller knows the walls, and sees to this.
    pub(super) ignores_walls: bool,
    next: Next,
    skips_first: Pos,
    skips_last: Pos,
    lacks: Option<Direction>,
    has_diagonals: bool,
    horizon: u32,
    wrap: Option<Wrap>,
}

/// The cells that a search reached.
pub struct Search {
    /// The cells in the order in which they were taken.
    pub order: Vec<Pos>,
    distances: Grid<u32>,
}

impl SearchRules {
    pub(super) const RIGHT: Self = Self {
        directions: READING_ORDER,
        ignores_walls: false,
        next: Next::Oldest,
        skips_first: NO_MARGIN,
        skips_last: NO_MARGIN,
        lacks: None,
        has_diagonals: false,
        horizon: UNREACHED,
        wrap: None,
    };

    pub(super) fn of(variants: &[Variant]) -> Self {
        variants.iter().fold(Self::RIGHT, |rules, &variant| match variant {
            Variant::Search(variant) => rules.with(variant),
            _ => rules,
        })
    }

    pub(super) fn with(self, variant: SearchVariant) -> Self {
        match variant {
            SearchVariant::Takes(next, directions) => Self { next, directions, ..self },
            SearchVariant::SkipsFirst(skips_first) => Self { skips_first, ..self },
            SearchVariant::SkipsLast(skips_last) => Self { skips_last, ..self },
            SearchVariant::Lacks(direction) => Self { lacks: Some(direction), ..self },
            SearchVariant::Diagonals => Self { has_diagonals: true, ..self },
            SearchVariant::IgnoresWalls => Self { ignores_walls: true, ..self },
            SearchVariant::Wraps(wrap) => Self { wrap: Some(wrap), ..self },
            SearchVariant::Horizon(horizon) => Self { horizon, ..self },
        }
    }

    /// Searches from `start`, making the moves that `can_move` allows from one cell to a new one.
    pub(super) fn search(
        self,
        size: Size,
        start: Pos,
        mut can_move: impl FnMut(Pos, Pos) -> bool,
    ) -> Search {
        let mut order = Vec::with_capacity(size.area());
        let mut distances = Grid::filled(size, UNREACHED);
        // A program's own indices may be outside the map.
        let indices_of = |pos: Pos| (pos.row as isize, pos.col as isize);
        let mut waiting = VecDeque::from([(start, indices_of(start), 0)]);
        let diagonals: &[Direction] = if self.has_diagonals { &DIAGONALS } else { &[] };
        let steps = self.directions.iter().chain(diagonals).filter(|&&it| Some(it) != self.lacks);
        let marks_late = self.next == Next::Deepest;
        while let Some((from, (row, col), distance)) =
            if self.next == Next::Oldest { waiting.pop_front() } else { waiting.pop_back() }
        {
            if marks_late && distances[from] != UNREACHED {
                continue;
            }
            distances[from] = distance;
            order.push(from);
            for (down, right) in steps.clone() {
                let indices = (row + down, col + right);
                if let Some(to) = self.cell(size, indices)
                    && distance + 1 < self.horizon
                    && distances[to] == UNREACHED
                    && can_move(from, to)
                {
                    distances[to] = if marks_late { UNREACHED } else { distance + 1 };
                    let is_kept = self.wrap == Some(Wrap::KeptNegativeIndex);
                    let indices = if is_kept { indices } else { indices_of(to) };
                    waiting.push_back((to, indices, distance + 1));
                }
            }
        }
        Search { order, distances }
    }

    /// The cell at these indices, if the search would enter it.
    fn cell(&self, size: Size, (row, col): (isize, isize)) -> Option<Pos> {
        let (rows, cols) = (size.rows as isize, size.cols as isize);
        let (row, col) = match self.wrap {
            Some(Wrap::NegativeIndex | Wrap::KeptNegativeIndex) => {
                (row + rows * isize::from(row < 0), col + cols * isize::from(col < 0))
            }
            Some(Wrap::RowStart | Wrap::BothRowEnds) if col < 0 => (row - 1, col + cols),
            Some(Wrap::RowEnd | Wrap::BothRowEnds) if col >= cols => (row + 1, col - cols),
            _ => (row, col),
        };
        let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
        let (first, last) = (self.skips_first, self.skips_last);
        let is_inside = row + last.row < size.rows && col + last.col < size.cols;
        (is_inside && row >= first.row && col >= first.col).then_some(Pos { row, col })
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
