//! Key idea: look at one whole *ring* of equally distant cells at a time, and stop at the first
//! ring with prey. Only then choose, by position: the order in which a queue happens to meet the
//! cells of a ring is not the order of the rules.
//!
//! While some rabbit is larger than Simba, a ring has to be grown from the one before it. After at
//! most 20 meals none is. Then every ring is a diamond, and there is nothing to grow or to mark:
//! each row offers its prey nearest to his column, and the best offer wins.
//!
//! ```text
//!     around a large rabbit      with nothing in the way
//!           . . 4 . .                  . . 2 . .
//!           . 3 # 3 .                  . 2 1 2 .
//!           3 2 # 2 3                  2 1 S 1 2
//!           2 1 S 1 2                  . 2 1 2 .
//! ```

use std::mem;

use grid_io::{Pos, Size};

use crate::cell_set::CellSet;

/// A rabbit to go for. The derived order is the rule: nearest, then topmost, then leftmost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Target {
    pub(crate) distance: usize,
    pub(crate) pos: Pos,
}

/// Finds the prey to go for, and shows `on_ring` each ring on the way.
pub(crate) fn nearest_around_obstacles(
    size: Size,
    from: Pos,
    prey: &CellSet,
    can_enter: impl Fn(Pos) -> bool,
    mut on_ring: impl FnMut(&[Pos]),
) -> Option<Target> {
    let mut seen = CellSet::new(size);
    seen.insert(from);
    let (mut ring, mut next) = (vec![from], Vec::new());
    let mut distance = 0;
    while !ring.is_empty() {
        on_ring(&ring);
        if let Some(&pos) = ring.iter().filter(|&&pos| prey.contains(pos)).min() {
            return Some(Target { distance, pos });
        }
        for pos in ring.drain(..) {
            size.neighbours(pos).for_each(|neighbour| {
                if can_enter(neighbour) && seen.insert(neighbour) {
                    next.push(neighbour);
                }
            });
        }
        mem::swap(&mut ring, &mut next);
        distance += 1;
    }
    None
}

/// Finds the same prey when every cell can be entered.
#[inline(always)]
pub(crate) fn nearest_in_the_open(size: Size, from: Pos, prey: &CellSet) -> Option<Target> {
    // Prey is usually close. Small diamonds first keep the search out of long, empty rows.
    if let Some(pos) = size.neighbours(from).find(|&pos| prey.contains(pos)) {
        return Some(Target { distance: 1, pos });
    }
    let mut radius = 16;
    loop {
        let found = nearest_within(radius, size, from, prey);
        if found.is_some() || radius >= size.rows + size.cols {
            return found;
        }
        radius *= 4;
    }
}

/// Takes the rows from Simba's own outwards, while the diamond shrinks to the best find so far.
fn nearest_within(mut radius: usize, size: Size, from: Pos, prey: &CellSet) -> Option<Target> {
    let mut best: Option<Target> = None;
    let mut rows_away = 0;
    while rows_away <= radius {
        for row in [from.row.wrapping_sub(rows_away), from.row + rows_away] {
            if row < size.rows
                && let Some(col) = prey.nearest_in_row(Pos { row, ..from }, radius - rows_away)
            {
                let offer =
                    Target { distance: rows_away + col.abs_diff(from.col), pos: Pos { row, col } };
                best = Some(best.map_or(offer, |best| best.min(offer)));
                radius = offer.distance;
            }
        }
        rows_away += 1;
    }
    best
}
