//! Routes, read off the search: from any cell, some neighbour is one second nearer to the boss.

use std::iter;

use grid_io::{Grid, Pos};

use crate::Puzzle;
use crate::fight::{Fight, Until};

pub(crate) fn trace(puzzle: &Puzzle) -> Vec<Vec<Pos>> {
    let size = puzzle.paths.size();
    let mut seconds = Grid::filled(size, None);
    Fight::run(puzzle, Until::AllArrive, |second, patch| {
        puzzle.paths.positions(patch).for_each(|pos| seconds[pos] = Some(second as u32));
    });

    // The choice depends on the cell alone, so routes that meet stay together.
    let nearer = |&pos: &Pos| {
        let one_less = seconds[pos]?.checked_sub(1)?;
        size.neighbours(pos).find(|&next| seconds[next] == Some(one_less))
    };
    let route_from = |start: Pos| iter::successors(seconds[start].map(|_| start), nearer).collect();
    puzzle.players.iter().map(|player| route_from(player.start)).collect()
}
