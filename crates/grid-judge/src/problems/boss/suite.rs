//! The suite's large raids. A million cells take Python a second, so there are few of them.

use grid_io::{Pos, Size};

use super::{LETTERS, Raid, SMALLEST_SIDE, generate, numbers};
use crate::problems::terrain::{self, Pattern, Terrain};
use crate::problems::{LargeCase, Rng};

/// For `long_wait`, the number picks the players and the bits.
pub(super) const LARGE: &[LargeCase] = &[
    LargeCase::new("flattest-map", 0, |rng, side| {
        all_just_in_time(rng, Size { rows: SMALLEST_SIDE, cols: side }, terrain::snake)
    }),
    LargeCase::new("tallest-map", 0, |rng, side| {
        all_just_in_time(rng, Size { rows: side, cols: SMALLEST_SIDE }, terrain::open_from_corner)
    }),
    LargeCase::new("overflow-32-bit", 1, generate::long_wait),
    LargeCase::new("overflow-with-one-attacker", 5, generate::long_wait),
    LargeCase::new("widest-queue", 0, |rng, side| {
        all_just_in_time(rng, Size::square(side), terrain::wide)
    }),
    LargeCase::new("widest-queue-again", 1, |rng, side| {
        all_just_in_time(rng, Size::square(side), terrain::wide)
    }),
    // One player is just in time and the next just too late, so neither distance may be off.
    LargeCase::new("small-infinity", 0, |rng, side| {
        let terrain = terrain::staircase(rng, Size::square(side));
        let search = terrain.search();
        let last = search.farthest();
        with_hp_to_spare(&terrain, [1, last - 1, last].map(|at| search.ring(at)[0]).into(), 0)
    }),
    LargeCase::new("slowest", 0, |rng, side| {
        all_just_in_time(rng, Size::square(side), terrain::open_from_corner)
    }),
];

/// All 26 players, on the cells that a search meets last. In a wide ring they stand at random:
/// at even gaps, all of them could be the first of two cells that a full queue has room for.
fn all_just_in_time(rng: &mut Rng, size: Size, pattern: Pattern) -> String {
    let terrain = pattern(rng, size);
    let search = terrain.search();
    let last = search.ring(search.farthest()).len().max(LETTERS);
    let mut cells: Vec<Pos> = search.order.into_iter().rev().take(last).collect();
    rng.shuffle(&mut cells);
    with_hp_to_spare(&terrain, cells, 1)
}

/// The boss has this much left when the last player arrives.
fn with_hp_to_spare(terrain: &Terrain, cells: Vec<Pos>, to_spare: usize) -> String {
    let mut raid = Raid::on(terrain, cells);
    let arrivals = raid.arrivals();
    let last = arrivals.iter().flatten().copied().max().unwrap_or(0);
    raid.hp = numbers::within_bounds(raid.damage(&arrivals, last) + to_spare);
    raid.to_string()
}
