//! The same hunt, with notes taken on each search, for the explanations.

use std::iter;

use grid_io::{Pos, Size};

use crate::bfs::Target;
use crate::hunt::Hunt;
use crate::{Meal, Puzzle};

/// A meal, and the other prey that was just as near, in reading order.
pub(crate) struct Choice {
    pub(crate) meal: Meal,
    pub(crate) tied_with: Vec<Pos>,
}

/// One search in full: its rings from Simba's own cell outwards, and what came of it.
pub(crate) struct Search {
    pub(crate) rings: Vec<Vec<Pos>>,
    pub(crate) choice: Option<Choice>,
}

pub(crate) fn choices(puzzle: &Puzzle) -> impl Iterator<Item = Choice> {
    let mut hunt = Hunt::new(puzzle);
    iter::from_fn(move || {
        let mut last_ring = Vec::new();
        let target = hunt.find(|ring| ring.clone_into(&mut last_ring))?;
        if last_ring.is_empty() {
            last_ring = diamond(puzzle.rabbits.size(), hunt.simba, target.distance);
        }
        Some(choose(&mut hunt, target, last_ring))
    })
}

/// Every search. The last finds nothing, in all the cells that he can reach.
pub(crate) fn searches(puzzle: &Puzzle) -> impl Iterator<Item = Search> {
    let (mut hunt, mut is_over) = (Hunt::new(puzzle), false);
    iter::from_fn(move || {
        if is_over {
            return None;
        }
        let mut rings = Vec::new();
        let target = hunt.find_ring_by_ring(|ring| rings.push(ring.to_vec()));
        is_over = target.is_none();
        let choice = target.map(|target| choose(&mut hunt, target, rings[target.distance].clone()));
        Some(Search { rings, choice })
    })
}

fn choose(hunt: &mut Hunt, target: Target, mut ring: Vec<Pos>) -> Choice {
    ring.retain(|&pos| pos != target.pos && hunt.prey.contains(pos));
    ring.sort_unstable();
    Choice { meal: hunt.eat(target), tied_with: ring }
}

pub(crate) fn routes(puzzle: &Puzzle) -> impl Iterator<Item = Vec<Pos>> {
    let mut hunt = Hunt::new(puzzle);
    iter::from_fn(move || {
        let (from, mut seen) = (hunt.simba, Vec::new());
        let target = hunt.find(|ring| seen.extend_from_slice(ring))?;
        let to = hunt.eat(target).pos;
        Some(if seen.is_empty() { straight(from, to) } else { backtrack(&seen, to) })
    })
}

/// Cells of one ring never touch, so going back through the rings, the next cell that touches the
/// route is one move nearer to the start.
fn backtrack(seen: &[Pos], to: Pos) -> Vec<Pos> {
    let mut route = vec![to];
    for &pos in seen.iter().rev() {
        if pos.manhattan(route[route.len() - 1]) == 1 {
            route.push(pos);
        }
    }
    route.reverse();
    route
}

/// Along the column, then along the row.
fn straight(from: Pos, to: Pos) -> Vec<Pos> {
    let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
    let step = |&pos: &Pos| match pos {
        Pos { row, .. } if row != to.row => Some(Pos { row: towards(row, to.row), ..pos }),
        Pos { col, .. } if col != to.col => Some(Pos { col: towards(col, to.col), ..pos }),
        _ => None,
    };
    iter::successors(Some(from), step).collect()
}

fn diamond(size: Size, centre: Pos, radius: usize) -> Vec<Pos> {
    let rows = centre.row.saturating_sub(radius)..=centre.row + radius;
    let ends = rows.flat_map(|row| {
        let reach = radius - row.abs_diff(centre.row);
        [centre.col.wrapping_sub(reach), centre.col + reach].map(|col| Pos { row, col })
    });
    let mut cells: Vec<Pos> = ends.filter(|&pos| size.contains(pos)).collect();
    cells.dedup();
    cells
}
