//! Towns, with a deadline chosen after seeing how the water runs.

use grid_io::Size;

use super::{BUILDING, STREET, Town};
use crate::problems::search::Search;
use crate::problems::terrain::{self, Pattern, Terrain};
use crate::problems::{ANY_SIDE, LargeCase, Rng, Shape, sentinels_up_to};

const LATEST_DEADLINE: usize = 10_000;

pub(super) const SHAPES: &[Shape] = &[
    Shape::new("rubble", 12, ANY_SIDE, |rng, side| town(rng, side, terrain::rubble)),
    Shape::new("open", 12, ANY_SIDE, |rng, side| town(rng, side, terrain::open)),
    Shape::new("rooms", 6, ANY_SIDE, |rng, side| town(rng, side, terrain::rooms)),
    Shape::new("maze", 6, ANY_SIDE, |rng, side| town(rng, side, terrain::maze)),
    Shape::new("corridor", 9, ANY_SIDE, corridor),
    Shape::new("wide", 3, ANY_SIDE, |rng, side| until(widest_hour, rng, side, terrain::wide)),
    Shape::new("sentinel", 24, ANY_SIDE, sentinel),
];

/// For `sentinel`, the number is an index into the sentinels.
pub(super) const LARGE_SUITE: &[LargeCase] = &[
    ("largest-side", 0, |rng, side| until(Search::farthest, rng, side, terrain::open_from_corner)),
    ("small-infinity", 0, |rng, side| until(Search::farthest, rng, side, terrain::staircase)),
    ("most-dams", 0, |rng, side| until(widest_hour, rng, side, terrain::wide)),
    ("widest-open-ring", 0, |rng, side| until(widest_hour, rng, side, terrain::open_from_centre)),
    ("hour-99", 0, sentinel),
    ("hour-100", 1, sentinel),
    ("hour-256", 5, sentinel),
    ("hour-999", 7, sentinel),
    ("hour-1000", 8, sentinel),
    ("hour-10000", 11, sentinel),
];

fn town(rng: &mut Rng, side: usize, pattern: Pattern) -> String {
    let terrain = pattern(rng, Size::square(side)).mirrored(rng);
    let search = terrain.search();
    let last = search.farthest();
    let (early, any) = (rng.within(1..=3), rng.within(0..=last));
    let choices = [early, any, any, widest_hour(&search), last, last + 1, LATEST_DEADLINE];
    write(&terrain, rng.pick(&choices))
}

/// The longest floods, at their last hour and on either side of it.
fn corridor(rng: &mut Rng, side: usize) -> String {
    let pattern: Pattern = rng.pick(&[terrain::snake, terrain::upright_snake, terrain::staircase]);
    let terrain = pattern(rng, Size::square(side)).mirrored(rng);
    let last = terrain.search().farthest();
    write(&terrain, rng.in_turn(&[last, last + 1, last.saturating_sub(1)]))
}

/// K is a value that programs use to mark a building or a dry street, and the town has both.
fn sentinel(rng: &mut Rng, side: usize) -> String {
    let mut terrain = terrain::staircase(rng, Size::square(side)).mirrored(rng);
    let search = terrain.search();
    for &pos in search.ring(search.farthest().saturating_sub(4).max(1)) {
        terrain.walls[pos] = true;
    }
    write(&terrain, rng.in_turn(sentinels_up_to(LATEST_DEADLINE)))
}

/// A town whose deadline is the chosen `hour` of its flood.
fn until(hour: fn(&Search) -> usize, rng: &mut Rng, side: usize, pattern: Pattern) -> String {
    let terrain = pattern(rng, Size::square(side));
    write(&terrain, hour(&terrain.search()))
}

fn widest_hour(search: &Search) -> usize {
    (0..=search.farthest()).max_by_key(|&hour| search.ring(hour).len()).unwrap_or(0)
}

fn write(terrain: &Terrain, deadline: usize) -> String {
    let map = terrain.paint(STREET, BUILDING);
    Town { map, lake: terrain.start, deadline: deadline.max(1) }.to_string()
}
