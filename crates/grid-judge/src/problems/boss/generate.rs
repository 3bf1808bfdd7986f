//! Maps, and where the players stand on them.

use std::iter;

use grid_io::{Pos, Size};

use super::{LARGEST_DPS, LARGEST_HP, LETTERS, Raid, SMALLEST_SIDE, numbers};
use crate::problems::terrain::{self, Pattern, Terrain};
use crate::problems::{Rng, Shape, Workload, sentinels_up_to};

/// Maps that are mostly open take a search through every cell.
const OPEN_SIDE: usize = 60;

/// Room for a corridor of 100,000 steps, and no more.
const CORRIDOR_SIDE: usize = 470;

pub(super) const SHAPES: &[Shape] = &[
    Shape::new("rubble", 2, |rng, side| scattered(rng, side, terrain::rubble))
        .judged_up_to(2 * OPEN_SIDE),
    Shape::new("open", 2, |rng, side| scattered(rng, side, terrain::open)).judged_up_to(OPEN_SIDE),
    Shape::new("rooms", 2, |rng, side| scattered(rng, side, terrain::rooms))
        .judged_up_to(OPEN_SIDE),
    Shape::new("maze", 2, |rng, side| scattered(rng, side, terrain::maze))
        .judged_up_to(2 * OPEN_SIDE),
    Shape::new("ties", 1, tied).judged_up_to(OPEN_SIDE),
    Shape::new("wide", 2, wide).judged_up_to(2 * OPEN_SIDE),
    Shape::new("crowd", 3, crowd).judged_up_to(OPEN_SIDE),
    Shape::new("narrow", 4, narrow),
    Shape::new("corridor", 40, corridor).judged_up_to(CORRIDOR_SIDE),
    Shape::new("long-wait", 6, long_wait).judged_up_to(CORRIDOR_SIDE),
    Shape::new("other-letters", 1, other_letters).judged_up_to(OPEN_SIDE),
    Shape::new("shuffled-list", 1, shuffled_list).judged_up_to(OPEN_SIDE),
];

pub(super) const WORKLOADS: &[Workload] = &[
    Workload { name: "open", make: |rng, side| workload(rng, side, terrain::open_from_corner) },
    Workload { name: "centre", make: |rng, side| workload(rng, side, terrain::open_from_centre) },
    Workload { name: "rubble", make: |rng, side| workload(rng, side, terrain::connected_rubble) },
    Workload { name: "maze", make: |rng, side| workload(rng, side, terrain::maze) },
    Workload { name: "snake", make: |rng, side| workload(rng, side, terrain::snake) },
    Workload { name: "upright", make: |rng, side| workload(rng, side, terrain::upright_snake) },
];

fn scattered(rng: &mut Rng, side: usize, pattern: Pattern) -> String {
    let size = any_size(rng, side);
    scatter_on(rng, size, pattern).to_string()
}

/// As flat or as tall as the bounds allow.
fn narrow(rng: &mut Rng, side: usize) -> String {
    let sizes =
        [Size { rows: SMALLEST_SIDE, cols: side }, Size { rows: side, cols: SMALLEST_SIDE }];
    let size = rng.in_turn(&sizes).unwrap_or(sizes[0]);
    let pattern = rng.pick(&[terrain::open as Pattern, terrain::snake, terrain::upright_snake]);
    scatter_on(rng, size, pattern).to_string()
}

fn other_letters(rng: &mut Rng, side: usize) -> String {
    let size = any_size(rng, side);
    let mut raid = scatter_on(rng, size, terrain::rubble);
    let mut alphabet: Vec<u8> = (b'a'..=b'z').collect();
    rng.shuffle(&mut alphabet);
    raid.rename(|id| alphabet[usize::from(id - b'a')]);
    raid.players.sort_by_key(|player| player.id);
    raid.to_string()
}

fn shuffled_list(rng: &mut Rng, side: usize) -> String {
    let size = any_size(rng, side);
    let mut raid = scatter_on(rng, size, terrain::rubble);
    rng.shuffle(&mut raid.players);
    raid.to_string()
}

/// Players who arrive together, or nearly.
fn tied(rng: &mut Rng, side: usize) -> String {
    let size = any_size(rng, side);
    let terrain = with_a_way_in(terrain::rubble(rng, size));
    let search = terrain.search();
    let any = rng.within(1..=search.farthest());
    let distance = rng.pick(&[any, any, search.farthest()]);
    let mut cells = Vec::new();
    for _ in 0..rng.within(2..=6) {
        let earlier = rng.pick(&[0, 0, 0, 1, 2]).min(distance - 1);
        cells.push(rng.pick(search.ring(distance - earlier)));
    }
    numbers::any(rng, &terrain, cells).to_string()
}

/// Everyone stands on the widest level of the search, so a queue that loses cells loses players.
fn wide(rng: &mut Rng, side: usize) -> String {
    let terrain = terrain::wide(rng, Size::square(side));
    let search = terrain.search();
    let mut tips = search.ring(search.farthest()).to_vec();
    rng.shuffle(&mut tips);
    numbers::any(rng, &terrain, tips).to_string()
}

/// All 26 letters, on a full square with nothing in the way: the most work for a slow program.
fn crowd(rng: &mut Rng, side: usize) -> String {
    let terrain = terrain::open(rng, Size::square(side)).mirrored(rng);
    let mut cells = terrain.search().order.split_off(1);
    let far = cells.len().saturating_sub(LETTERS * rng.pick(&[1, side]));
    rng.shuffle(&mut cells[far..]);
    numbers::any(rng, &terrain, cells[far..][..LETTERS].to_vec()).to_string()
}

/// The last player is a sentinel's distance away, and is just in time or just too late.
fn corridor(rng: &mut Rng, side: usize) -> String {
    let longest = side * side / 2;
    let lengths = [sentinels_up_to(longest), &[side * side]].concat();
    let turns: Vec<_> = lengths.iter().flat_map(|&length| [(length, 1), (length, 0)]).collect();
    let (length, hp_to_spare) = rng.in_turn(&turns).unwrap_or((longest, 1));

    let terrain = corridor_of(rng, side, length);
    let search = terrain.search();
    let length = length.min(search.farthest());
    let cells = vec![search.ring(rng.within(1..=length.min(9)))[0], search.ring(length)[0]];
    let mut raid = Raid::on(&terrain, cells);
    raid.hp = numbers::within_bounds(raid.damage(&raid.arrivals_in(&search), length) + hp_to_spare);
    raid.to_string()
}

/// Strong players at the boss and one far away, so that seconds × dps passes 2³¹ or 2³².
pub(super) fn long_wait(rng: &mut Rng, side: usize) -> String {
    let turns = [(10, 31), (10, 32), (4, 31), (1, 31), (4, 32), (1, 32)];
    let (early, bits): (usize, u32) = rng.in_turn(&turns).unwrap_or(turns[0]);
    let overflow_at = (1_u64 << bits).div_ceil((early * LARGEST_DPS) as u64) as usize;
    let length = early + overflow_at + rng.below(3);

    let terrain = corridor_of(rng, side, length);
    let search = terrain.search();
    let distances = (1..=early).chain([length.min(search.farthest())]);
    let mut raid =
        Raid::on(&terrain, distances.flat_map(|at| search.ring(at).first().copied()).collect());
    raid.players.iter_mut().for_each(|player| player.dps = LARGEST_DPS);
    raid.hp = LARGEST_HP;
    raid.to_string()
}

fn workload(rng: &mut Rng, side: usize, pattern: Pattern) -> String {
    let terrain = pattern(rng, Size::square(side));
    let cells = terrain.search().order.into_iter().rev().step_by(side / 8).take(LETTERS);
    Raid { hp: LARGEST_HP, ..Raid::on(&terrain, cells.collect()) }.to_string()
}

/// Players anywhere, walled off or not, and one who surely gets through.
fn scatter_on(rng: &mut Rng, size: Size, pattern: Pattern) -> Raid {
    let terrain = with_a_way_in(pattern(rng, size).mirrored(rng));
    let reachable = rng.pick(&terrain.search().order[1..]);
    let others = rng.pick(&[0, 1, 2, 2, 3, 4, 6, 12, 40]);
    let mut cells: Vec<Pos> =
        iter::repeat_with(|| terrain::anywhere(rng, size)).take(others).collect();
    cells.insert(rng.within(0..=others.min(LETTERS - 1)), reachable);
    numbers::any(rng, &terrain, cells)
}

/// A corridor of at least `length` if the side allows it, on no more columns than that takes.
fn corridor_of(rng: &mut Rng, side: usize, length: usize) -> Terrain {
    let cols = (2 * length / side + 3).clamp(SMALLEST_SIDE, side);
    let pattern = if cols == side { terrain::staircase } else { terrain::upright_snake };
    pattern(rng, Size { rows: side, cols }).mirrored(rng)
}

fn any_size(rng: &mut Rng, side: usize) -> Size {
    let other = rng.within(SMALLEST_SIDE..=side);
    rng.pick(&[
        Size::square(side),
        Size { rows: side, cols: other },
        Size { rows: other, cols: side },
    ])
}

/// The judge promises that someone can reach the boss, so it must not be walled in.
fn with_a_way_in(mut terrain: Terrain) -> Terrain {
    let doors: Vec<Pos> = terrain.walls.size().neighbours(terrain.start).collect();
    if doors.iter().all(|&door| terrain.walls[door]) {
        terrain.walls[doors[0]] = false;
    }
    terrain
}
