//! Jungles. `LARGEST` is the symbol of the largest rabbit that the judge uses.

use grid_io::{Grid, Pos, Size};

use super::{EMPTY, Jungle, Map, START};
use crate::problems::terrain::{self, Pattern, Terrain};
use crate::problems::{ANY_SIDE, LargeCase, Rng, Shape, sentinels_up_to};

/// The largest sides judged. A crowded jungle takes a search for each of hundreds of meals.
const CROWDED: usize = 8;
const WALLED: usize = 13;

pub(super) const fn shapes<const LARGEST: u8>() -> [Shape; 11] {
    [
        Shape::new("ties", 4, CROWDED, |rng, side| scatter(rng, side, b"0001", b"0011")),
        Shape::new("detours", 4, CROWDED, |rng, side| scatter(rng, side, b"00013", b"0011223")),
        Shape::new("far-ties", 24, ANY_SIDE, far_ties),
        Shape::new("mixed", 8, CROWDED, mixed::<LARGEST>),
        Shape::new("feast", 8, CROWDED, feast::<LARGEST>),
        Shape::new("uniform", 8, CROWDED, uniform::<LARGEST>),
        Shape::new("open", 3, WALLED, |rng, side| walled(rng, side, terrain::open, LARGEST)),
        Shape::new("rooms", 4, WALLED, |rng, side| walled(rng, side, terrain::rooms, LARGEST)),
        Shape::new("maze", 4, WALLED, |rng, side| walled(rng, side, terrain::maze, LARGEST)),
        Shape::new("wide", 2, ANY_SIDE, wide::<LARGEST>),
        Shape::new("corridor", 16, ANY_SIDE, corridor::<LARGEST>),
    ]
}

pub(super) const fn large_suite<const LARGEST: u8>() -> [LargeCase; 8] {
    [
        ("largest-side", 0, |rng, side| walled(rng, side, terrain::open, LARGEST)),
        ("small-infinity", 0, |rng, side| {
            far_away(terrain::staircase(rng, Size::square(side)), LARGEST, 1)
        }),
        ("widest-tie", 0, wide::<LARGEST>),
        ("far-apart-tie", 0, tie_across_the_map),
        ("longest-queue", 0, across_open_ground),
        ("long-clock", 0, back_and_forth::<LARGEST>),
        ("every-size-eaten", 0, |rng, side| crowd(rng, side, LARGEST, 25)),
        ("most-meals", 1, uniform::<LARGEST>),
    ]
}

/// Draws every cell from one of two bags of symbols. Bags of few small sizes make many ties.
fn scatter(rng: &mut Rng, side: usize, one: &[u8], other: &[u8]) -> String {
    let bag = rng.pick(&[one, other]);
    fill(rng, side, |rng| rng.pick(bag))
}

/// A tie between rabbits far apart, mostly in the same row or the next, and a third rabbit that
/// makes the choice matter. It breaks a comparison that packs row and column into too few digits.
fn far_ties(rng: &mut Rng, side: usize) -> String {
    let size = Size::square(side);
    let start = Pos { row: rng.below(side), col: side / 2 };
    let distance = rng.within(side / 3..=side).max(1);
    let mut ring = Vec::from_iter(size.positions().filter(|pos| pos.manhattan(start) == distance));
    rng.shuffle(&mut ring);

    let mut map = Grid::filled(size, EMPTY);
    if let [first, others @ ..] = &ring[..] {
        let rows_apart = rng.pick(&[0, 1, 1, 1, 2]);
        let rivals = others.iter().filter(|other| other.row.abs_diff(first.row) == rows_apart);
        let rival = rivals.max_by_key(|other| other.col.abs_diff(first.col));
        rival.into_iter().chain([first]).for_each(|&pos| map[pos] = b'1');
    }
    map[terrain::anywhere(rng, size)] = b'2';
    write(map, start)
}

fn mixed<const LARGEST: u8>(rng: &mut Rng, side: usize) -> String {
    let sizes: Vec<u8> = (b'1'..=LARGEST).chain(*b"112").collect();
    let percent = rng.pick(&[15, 40, 70, 100]);
    fill(rng, side, |rng| if rng.chance(percent) { rng.pick(&sizes) } else { EMPTY })
}

/// So many small rabbits that he outgrows every size, and 9 too.
fn feast<const LARGEST: u8>(rng: &mut Rng, side: usize) -> String {
    let percent = rng.pick(&[40, 60, 90]);
    crowd(rng, side, LARGEST, percent)
}

/// So many in a hundred cells have the smallest rabbit, and the others anything.
fn crowd(rng: &mut Rng, side: usize, largest: u8, percent: usize) -> String {
    let others: Vec<u8> = (EMPTY..=largest).collect();
    fill(rng, side, |rng| if rng.chance(percent) { b'1' } else { rng.pick(&others) })
}

/// The same in every cell, from nothing at all to the largest rabbit.
fn uniform<const LARGEST: u8>(rng: &mut Rng, side: usize) -> String {
    let symbol = rng.in_turn(&Vec::from_iter(EMPTY..=LARGEST));
    fill(rng, side, |_| symbol)
}

fn fill(rng: &mut Rng, side: usize, mut symbol: impl FnMut(&mut Rng) -> u8) -> String {
    let map = Grid::from_fn(Size::square(side), |_| symbol(rng));
    write(map, terrain::anywhere(rng, Size::square(side)))
}

/// Walls of large rabbits, and a few small ones that may lie behind them.
fn walled(rng: &mut Rng, side: usize, pattern: Pattern, largest: u8) -> String {
    let terrain = pattern(rng, Size::square(side)).mirrored(rng);
    let mut map = terrain.paint(EMPTY, rng.pick(&[b'3', b'4', largest]));
    for _ in 0..rng.within(1..=2 * side) {
        map[terrain::anywhere(rng, Size::square(side))] = rng.pick(b"111223");
    }
    write(map, terrain.start)
}

/// Up to `count` rabbits, as far away as a rabbit can be.
fn far_away(terrain: Terrain, wall: u8, count: usize) -> String {
    let (mut map, search) = (terrain.paint(EMPTY, wall), terrain.search());
    search.ring(search.farthest()).iter().take(count).for_each(|&tip| map[tip] = b'1');
    write(map, terrain.start)
}

/// A rabbit at every tip of a tree: a tie among dozens.
fn wide<const LARGEST: u8>(rng: &mut Rng, side: usize) -> String {
    far_away(terrain::wide(rng, Size::square(side)), LARGEST, usize::MAX)
}

/// One long path, often of a sentinel's length, and then back and forth for what he has outgrown.
fn corridor<const LARGEST: u8>(rng: &mut Rng, side: usize) -> String {
    let terrain = terrain::staircase(rng, Size::square(side)).mirrored(rng);
    let (mut map, search) = (terrain.paint(EMPTY, LARGEST), terrain.search());
    let farthest = search.farthest();
    let length = rng.in_turn(&[sentinels_up_to(farthest), &[farthest]].concat());
    let mut place = |distance: usize, rabbit| {
        search.ring(distance).iter().take(1).for_each(|&pos| map[pos] = rabbit);
    };
    if rng.chance(50) {
        (1..=3).for_each(|distance| place(distance, b'2'));
        (1..=4).for_each(|beyond| place(length + 1 + beyond, b'3'));
        place(length + 1, b'1');
    }
    place(length, b'1');
    write(map, terrain.start)
}

/// Each size of rabbit is at the other end of one long path from the last, so the clock runs up to
/// several times the number of cells.
fn back_and_forth<const LARGEST: u8>(rng: &mut Rng, side: usize) -> String {
    let terrain = terrain::staircase(rng, Size::square(side));
    let (mut map, search) = (terrain.paint(EMPTY, LARGEST), terrain.search());
    let mut path = (0..=search.farthest()).map(|distance| search.ring(distance)[0]);
    for (&rabbit, pos) in b"44444222".iter().zip(path.by_ref()) {
        map[pos] = rabbit;
    }
    let start = path.next().unwrap_or(terrain.start);
    for (&rabbit, pos) in b"555555333311".iter().zip(path.rev()) {
        map[pos] = rabbit;
    }
    write(map, start)
}

/// The end of one row ties with the start of the next, and what is eaten last tells who won.
fn tie_across_the_map(_: &mut Rng, side: usize) -> String {
    let mut map = Grid::filled(Size::square(side), EMPTY);
    map[Pos { row: side - 1, col: 0 }] = b'2';
    map[Pos { row: 0, col: side - 1 }] = b'1';
    map[Pos { row: 1, col: side % 2 }] = b'1';
    write(map, Pos { row: 0, col: (side - 1) / 2 })
}

/// One rabbit, in the very last cell that a search meets.
fn across_open_ground(_: &mut Rng, side: usize) -> String {
    let mut map = Grid::filled(Size::square(side), EMPTY);
    map[Pos { row: 0, col: 0 }] = b'1';
    write(map, Pos { row: side - 1, col: side - 1 })
}

fn write(mut map: Map, start: Pos) -> String {
    map[start] = START;
    Jungle { map }.to_string()
}
