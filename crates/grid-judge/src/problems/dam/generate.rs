//! Towns, with a deadline chosen after seeing how the water runs.

use grid_io::Size;

use super::{BUILDING, STREET, Town};
use crate::problems::search::Search;
use crate::problems::terrain::{self, Pattern, Terrain};
use crate::problems::{LargeCase, Rng, Shape, Workload, sentinels_up_to};

const LATEST_DEADLINE: usize = 10_000;

pub(super) const SHAPES: &[Shape] = &[
    Shape::new("rubble", 12, |rng, side| town(rng, side, terrain::rubble)),
    Shape::new("open", 12, |rng, side| town(rng, side, terrain::open)),
    Shape::new("rooms", 6, |rng, side| town(rng, side, terrain::rooms)),
    Shape::new("maze", 6, |rng, side| town(rng, side, terrain::maze)),
    Shape::new("corridor", 9, corridor),
    Shape::new("wide", 3, wide),
    Shape::new("sentinel", 24, sentinel),
];

/// For `sentinel`, the number is an index into the sentinels.
pub(super) const LARGE_SUITE: &[LargeCase] = &[
    LargeCase::new("largest-side", 0, |rng, side| last_hour(rng, side, terrain::open_from_corner)),
    LargeCase::new("small-infinity", 0, |rng, side| last_hour(rng, side, terrain::staircase)),
    LargeCase::new("most-dams", 0, wide),
    LargeCase::new("widest-open-ring", 0, |rng, side| {
        let terrain = terrain::open_from_centre(rng, Size::square(side));
        write(&terrain, widest_hour(&terrain.search()).max(1))
    }),
    LargeCase::new("hour-99", 0, sentinel),
    LargeCase::new("hour-100", 1, sentinel),
    LargeCase::new("hour-256", 5, sentinel),
    LargeCase::new("hour-999", 7, sentinel),
    LargeCase::new("hour-1000", 8, sentinel),
    LargeCase::new("hour-10000", 11, sentinel),
];

pub(super) const WORKLOADS: &[Workload] = &[
    Workload { name: "open", make: |rng, side| workload(rng, side, terrain::open_from_corner) },
    Workload { name: "centre", make: |rng, side| workload(rng, side, terrain::open_from_centre) },
    Workload { name: "rubble", make: |rng, side| workload(rng, side, terrain::connected_rubble) },
    Workload { name: "maze", make: |rng, side| workload(rng, side, terrain::maze) },
    Workload { name: "snake", make: |rng, side| workload(rng, side, terrain::snake) },
    Workload { name: "upright", make: |rng, side| workload(rng, side, terrain::upright_snake) },
];

fn town(rng: &mut Rng, side: usize, pattern: Pattern) -> String {
    let terrain = pattern(rng, Size::square(side)).mirrored(rng);
    let search = terrain.search();
    let last = search.farthest();
    let (early, any) = (rng.within(1..=3), rng.within(0..=last));
    let choices = [early, any, any, widest_hour(&search), last, last + 1, LATEST_DEADLINE];
    write(&terrain, rng.pick(&choices).max(1))
}

/// The longest floods, at their last hour and on either side of it.
fn corridor(rng: &mut Rng, side: usize) -> String {
    let pattern =
        rng.pick(&[terrain::snake as Pattern, terrain::upright_snake, terrain::staircase]);
    let terrain = pattern(rng, Size::square(side)).mirrored(rng);
    let last = terrain.search().farthest();
    write(&terrain, rng.in_turn(&[last, last + 1, last.saturating_sub(1)]).unwrap_or(last).max(1))
}

/// As many dams as a town can need.
fn wide(rng: &mut Rng, side: usize) -> String {
    let terrain = terrain::wide(rng, Size::square(side));
    write(&terrain, widest_hour(&terrain.search()).max(1))
}

/// K is a value that programs use to mark a building or a dry street, and the town has both.
fn sentinel(rng: &mut Rng, side: usize) -> String {
    let mut terrain = terrain::staircase(rng, Size::square(side)).mirrored(rng);
    let search = terrain.search();
    for &pos in search.ring(search.farthest().saturating_sub(4).max(1)) {
        terrain.walls[pos] = true;
    }
    write(&terrain, rng.in_turn(sentinels_up_to(LATEST_DEADLINE)).unwrap_or(1))
}

fn last_hour(rng: &mut Rng, side: usize, pattern: Pattern) -> String {
    let terrain = pattern(rng, Size::square(side));
    write(&terrain, terrain.search().farthest().max(1))
}

fn workload(rng: &mut Rng, side: usize, pattern: Pattern) -> String {
    let terrain = pattern(rng, Size::square(side));
    write(&terrain, terrain.search().farthest() * 9 / 10)
}

fn widest_hour(search: &Search) -> usize {
    (0..=search.farthest()).max_by_key(|&hour| search.ring(hour).len()).unwrap_or(0)
}

fn write(terrain: &Terrain, deadline: usize) -> String {
    Town { map: terrain.paint(STREET, BUILDING), lake: terrain.start, deadline }.to_string()
}
