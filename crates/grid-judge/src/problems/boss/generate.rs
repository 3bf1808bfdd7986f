//! Raids: the map, where the players stand, and their numbers.

use grid_io::{Pos, Size};

use super::{LARGEST_DPS, LARGEST_HP, LETTERS, Raid, SMALLEST_HP, SMALLEST_SIDE, Search};
use crate::problems::terrain::{self, Pattern, Terrain};
use crate::problems::{ANY_SIDE, LargeCase, Rng, Shape, sentinels_up_to};

/// The largest sides judged. Maps that are mostly open take a search through every cell.
const OPEN: usize = 60;
const WALLED: usize = 2 * OPEN;

/// Room for a corridor of 100,000 steps, and no more.
const CORRIDOR: usize = 470;

pub(super) const SHAPES: &[Shape] = &[
    Shape::new("rubble", 2, WALLED, |rng, side| scattered(rng, side, terrain::rubble)),
    Shape::new("open", 2, OPEN, |rng, side| scattered(rng, side, terrain::open)),
    Shape::new("rooms", 2, OPEN, |rng, side| scattered(rng, side, terrain::rooms)),
    Shape::new("maze", 2, WALLED, |rng, side| scattered(rng, side, terrain::maze)),
    Shape::new("ties", 1, OPEN, tied),
    Shape::new("wide", 2, WALLED, wide),
    Shape::new("crowd", 3, OPEN, crowd),
    Shape::new("narrow", 4, ANY_SIDE, narrow),
    Shape::new("corridor", 40, CORRIDOR, corridor),
    Shape::new("long-wait", 6, CORRIDOR, long_wait),
    Shape::new("other-letters", 1, OPEN, other_letters),
    Shape::new("shuffled-list", 1, OPEN, shuffled_list),
];

/// A million cells take Python a second, so there are few of these.
/// For `long_wait`, the number picks the players and the bits.
pub(super) const LARGE_SUITE: &[LargeCase] = &[
    ("flattest-map", 0, |rng, side| just_in_time(rng, flat(side), terrain::snake)),
    ("tallest-map", 0, |rng, side| just_in_time(rng, tall(side), terrain::open_from_corner)),
    ("overflow-32-bit", 1, long_wait),
    ("overflow-with-one-attacker", 5, long_wait),
    ("widest-queue", 0, |rng, side| just_in_time(rng, Size::square(side), terrain::wide)),
    ("widest-queue-again", 1, |rng, side| just_in_time(rng, Size::square(side), terrain::wide)),
    ("small-infinity", 0, longest_path),
    ("slowest", 0, |rng, side| just_in_time(rng, Size::square(side), terrain::open_from_corner)),
];

fn scattered(rng: &mut Rng, side: usize, pattern: Pattern) -> String {
    scatter_on(any_size(rng, side), rng, pattern).to_string()
}

fn narrow(rng: &mut Rng, side: usize) -> String {
    let size = rng.in_turn(&[flat(side), tall(side)]);
    let pattern = rng.pick(&[terrain::open as Pattern, terrain::snake, terrain::upright_snake]);
    scatter_on(size, rng, pattern).to_string()
}

fn other_letters(rng: &mut Rng, side: usize) -> String {
    let mut raid = scatter_on(any_size(rng, side), rng, terrain::rubble);
    let mut alphabet: Vec<u8> = (b'a'..=b'z').collect();
    rng.shuffle(&mut alphabet);
    raid.rename(|id| alphabet[usize::from(id - b'a')]);
    raid.players.sort_by_key(|player| player.id);
    raid.to_string()
}

fn shuffled_list(rng: &mut Rng, side: usize) -> String {
    let mut raid = scatter_on(any_size(rng, side), rng, terrain::rubble);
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
    close_fight(rng, &terrain, cells).to_string()
}

/// Everyone stands on the widest level of the search, so a queue that loses cells loses players.
fn wide(rng: &mut Rng, side: usize) -> String {
    let terrain = terrain::wide(rng, Size::square(side));
    let search = terrain.search();
    let mut tips = search.ring(search.farthest()).to_vec();
    rng.shuffle(&mut tips);
    close_fight(rng, &terrain, tips).to_string()
}

/// All 26 letters, on a full square with nothing in the way: the most work for a slow program.
fn crowd(rng: &mut Rng, side: usize) -> String {
    let terrain = terrain::open(rng, Size::square(side)).mirrored(rng);
    let mut cells = terrain.search().order.split_off(1);
    let far = cells.len().saturating_sub(LETTERS * rng.pick(&[1, side]));
    rng.shuffle(&mut cells[far..]);
    close_fight(rng, &terrain, cells[far..][..LETTERS].to_vec()).to_string()
}

/// The last player is a sentinel's distance away, and is just in time or just too late.
fn corridor(rng: &mut Rng, side: usize) -> String {
    let lengths = [sentinels_up_to(side * side / 2), &[side * side]].concat();
    let turns: Vec<_> = lengths.iter().flat_map(|&length| [(length, 1), (length, 0)]).collect();
    let (length, hp_to_spare) = rng.in_turn(&turns);

    let terrain = corridor_of(rng, side, length);
    let search = terrain.search();
    let length = length.min(search.farthest());
    let cells = vec![search.ring(rng.within(1..=length.min(9)))[0], search.ring(length)[0]];
    with_hp_to_spare(&terrain, &search, cells, hp_to_spare)
}

/// Strong players at the boss and one far away, so that seconds × dps passes 2³¹ or 2³².
fn long_wait(rng: &mut Rng, side: usize) -> String {
    let turns = [(10, 31), (10, 32), (4, 31), (1, 31), (4, 32), (1, 32)];
    let (early, bits): (usize, u32) = rng.in_turn(&turns);
    let overflow_at = (1_u64 << bits).div_ceil((early * LARGEST_DPS) as u64) as usize;
    let length = early + overflow_at + rng.below(3);

    let terrain = corridor_of(rng, side, length);
    let search = terrain.search();
    let distances = (1..=early).chain([length.min(search.farthest())]);
    let cells = distances.flat_map(|at| search.ring(at).first().copied());
    let mut raid = Raid::on(&terrain, cells.collect());
    raid.players.iter_mut().for_each(|player| player.dps = LARGEST_DPS);
    raid.to_string()
}

/// All 26 players, on the cells that a search meets last. In a wide ring they stand at random:
/// at even gaps, all of them could be the first of two cells that a full queue has room for.
fn just_in_time(rng: &mut Rng, size: Size, pattern: Pattern) -> String {
    let terrain = pattern(rng, size);
    let search = terrain.search();
    let last = search.ring(search.farthest()).len().max(LETTERS);
    let mut cells: Vec<Pos> = search.order.iter().copied().rev().take(last).collect();
    rng.shuffle(&mut cells);
    with_hp_to_spare(&terrain, &search, cells, 1)
}

/// One player is just in time and the next just too late, so neither distance may be off.
fn longest_path(rng: &mut Rng, side: usize) -> String {
    let terrain = terrain::staircase(rng, Size::square(side));
    let search = terrain.search();
    let cells = [1, search.farthest() - 1, search.farthest()].map(|at| search.ring(at)[0]);
    with_hp_to_spare(&terrain, &search, cells.into(), 0)
}

/// The boss has this much left when the last player arrives.
fn with_hp_to_spare(terrain: &Terrain, search: &Search, cells: Vec<Pos>, spare: usize) -> String {
    let mut raid = Raid::on(terrain, cells);
    let arrivals = raid.arrivals_in(search);
    let last = arrivals.iter().flatten().copied().max().unwrap_or(0);
    raid.set_hp(raid.damage(&arrivals, last) + spare);
    raid.to_string()
}

/// Players anywhere, walled off or not, and one who surely gets through.
fn scatter_on(size: Size, rng: &mut Rng, pattern: Pattern) -> Raid {
    let terrain = with_a_way_in(pattern(rng, size).mirrored(rng));
    let reachable = rng.pick(&terrain.search().order[1..]);
    let others = rng.pick(&[0, 1, 2, 2, 3, 4, 6, 12, 40]);
    let mut cells: Vec<Pos> = (0..others).map(|_| terrain::anywhere(rng, size)).collect();
    cells.insert(rng.within(0..=others.min(LETTERS - 1)), reachable);
    close_fight(rng, &terrain, cells)
}

/// Players on `cells`, of whom one must reach the boss, and an HP that hangs on a single second.
fn close_fight(rng: &mut Rng, terrain: &Terrain, cells: Vec<Pos>) -> Raid {
    let mut raid = Raid::on(terrain, cells);
    let strongest = rng.pick(&[1, 9, 9, 9, 300, LARGEST_DPS]);
    for player in &mut raid.players {
        let (any, sentinel) = (rng.within(1..=strongest), rng.pick(sentinels_up_to(LARGEST_DPS)));
        player.dps = rng.pick(&[any, any, any, strongest, sentinel.min(strongest)]);
    }

    let arrivals = raid.arrivals();
    let seconds: Vec<usize> = arrivals.iter().flatten().copied().collect();
    let (any, last) = (rng.pick(&seconds), seconds.iter().copied().max().unwrap_or(0));
    let second = rng.pick(&[any, last]);
    if raid.damage(&arrivals, second) >= LARGEST_HP {
        raid.players.iter_mut().for_each(|player| player.dps = 1);
    }
    let [by_then, a_second_later] = [second, second + 1].map(|it| raid.damage(&arrivals, it));
    raid.set_hp(match rng.below(10) {
        0..=2 => by_then,
        3..=4 => by_then + 1,
        5..=6 => rng.within(by_then..=a_second_later),
        7 => rng.within(0..=2 * a_second_later),
        8 => rng.pick(sentinels_up_to(LARGEST_HP)),
        _ => rng.pick(&[SMALLEST_HP, LARGEST_HP]),
    });
    raid
}

/// A corridor of at least `length` if the side allows it, on no more columns than that takes.
fn corridor_of(rng: &mut Rng, side: usize, length: usize) -> Terrain {
    let cols = (2 * length / side + 3).clamp(SMALLEST_SIDE, side);
    let pattern = if cols == side { terrain::staircase } else { terrain::upright_snake };
    pattern(rng, Size { rows: side, cols }).mirrored(rng)
}

fn any_size(rng: &mut Rng, side: usize) -> Size {
    let other = rng.within(SMALLEST_SIDE..=side);
    let (flatter, taller) = (Size { rows: other, cols: side }, Size { rows: side, cols: other });
    rng.pick(&[Size::square(side), taller, flatter])
}

fn flat(side: usize) -> Size {
    Size { rows: SMALLEST_SIDE, cols: side }
}

fn tall(side: usize) -> Size {
    Size { rows: side, cols: SMALLEST_SIDE }
}

/// The judge promises that someone can reach the boss, so it must not be walled in.
fn with_a_way_in(mut terrain: Terrain) -> Terrain {
    let doors: Vec<Pos> = terrain.walls.size().neighbours(terrain.start).collect();
    if doors.iter().all(|&door| terrain.walls[door]) {
        terrain.walls[doors[0]] = false;
    }
    terrain
}
