//! A breadth-first search, and the ways to break it that the three problems share.

use std::collections::VecDeque;
use std::mem;

use grid_io::{Grid, Pos, Size};

/// Rows down and columns to the right.
pub(super) type Move = (isize, isize);

pub(super) const UP: Move = (-1, 0);
pub(super) const LEFT: Move = (0, -1);
pub(super) const RIGHT: Move = (0, 1);
pub(super) const DOWN: Move = (1, 0);
pub(super) const MOVES: [Move; 4] = [UP, LEFT, RIGHT, DOWN];
const DIAGONALS: [Move; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flaw {
    IgnoresWalls,
    MovesDiagonally,
    NeverMoves(Move),
    MovesInOrder([Move; 4]),
    /// A step off an edge comes in at the opposite one.
    WrapsAround,
    /// A step off a row's end comes in on the next row, as in a flat array.
    RunsOnToNextRow,
    /// The map is cut to a square of this side.
    EndsAt(usize),
    StaysInItsTile,
    CountsInOneByte,
}

/// Each cell that can be reached, with its distance, in the order in which the queue meets them.
pub(super) fn search(
    size: Size,
    from: Pos,
    flaw: Option<Flaw>,
    is_open: impl Fn(Pos) -> bool,
) -> Vec<(Pos, u64)> {
    let moves: Vec<Move> = match flaw {
        Some(Flaw::MovesDiagonally) => [MOVES, DIAGONALS].concat(),
        Some(Flaw::NeverMoves(lost)) => MOVES.into_iter().filter(|&it| it != lost).collect(),
        Some(Flaw::MovesInOrder(moves)) => moves.into(),
        _ => MOVES.into(),
    };
    let can_enter = |pos: &Pos| match flaw {
        Some(Flaw::IgnoresWalls) => true,
        Some(Flaw::EndsAt(side)) => Size::square(side).contains(*pos) && is_open(*pos),
        Some(Flaw::StaysInItsTile) => {
            (pos.row / 8, pos.col / 8) == (from.row / 8, from.col / 8) && is_open(*pos)
        }
        _ => is_open(*pos),
    };

    let mut seen = Grid::filled(size, false);
    let (mut met, mut queue) = (Vec::new(), VecDeque::from([(from, 0)]));
    while let Some((pos, distance)) = queue.pop_front() {
        if !mem::replace(&mut seen[pos], true) {
            let is_cut = flaw == Some(Flaw::CountsInOneByte);
            met.push((pos, if is_cut { distance % 256 } else { distance }));
            let around = moves.iter().filter_map(|&way| step(size, pos, way, flaw));
            queue.extend(around.filter(can_enter).map(|next| (next, distance + 1)));
        }
    }
    met
}

fn step(size: Size, from: Pos, (down, right): Move, flaw: Option<Flaw>) -> Option<Pos> {
    let (rows, cols) = (size.rows as isize, size.cols as isize);
    let (row, col) = (from.row as isize + down, from.col as isize + right);
    let (row, col) = match flaw {
        Some(Flaw::WrapsAround) => (row.rem_euclid(rows), col.rem_euclid(cols)),
        Some(Flaw::RunsOnToNextRow) => (row + col.div_euclid(cols), col.rem_euclid(cols)),
        _ => (row, col),
    };
    Some(Pos { row: row.try_into().ok()?, col: col.try_into().ok()? })
        .filter(|&to| size.contains(to))
}
