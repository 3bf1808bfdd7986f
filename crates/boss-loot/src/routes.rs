//! Routes, read off the search: from any cell, some neighbour is one second nearer to the boss.

use std::iter;

use grid_io::{Grid, Patch, Pos, Tiles};

use crate::Puzzle;
use crate::bfs::{self, Visitor};

/// Each cell's distance from the boss.
pub(crate) fn survey(Puzzle { paths, boss, .. }: &Puzzle) -> Grid<Option<u32>> {
    let mut survey = Survey { paths, seconds: Grid::filled(paths.size(), None) };
    bfs::search(paths, *boss, &mut survey);
    survey.seconds
}

pub(crate) fn trace(puzzle: &Puzzle) -> Vec<Vec<Pos>> {
    let (paths, seconds) = (&puzzle.paths, survey(puzzle));

    // The choice depends on the cell alone, so routes that meet stay together.
    let nearer = |&pos: &Pos| {
        let one_less = seconds[pos]?.checked_sub(1)?;
        paths.size().neighbours(pos).find(|&next| seconds[next] == Some(one_less))
    };
    let route_from = |start: Pos| iter::successors(seconds[start].map(|_| start), nearer).collect();
    puzzle.players_by_letter().iter().map(|player| route_from(player.start)).collect()
}

struct Survey<'a> {
    paths: &'a Tiles,
    seconds: Grid<Option<u32>>,
}

impl Visitor for Survey<'_> {
    fn visit(&mut self, second: u64, patch: Patch) {
        self.paths.positions(patch).for_each(|pos| self.seconds[pos] = Some(second as u32));
    }

    fn wants(&self, _: u64) -> bool {
        true
    }
}
