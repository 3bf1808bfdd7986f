//! The inputs that speed is measured on. Each needs most of its map searched, at any side.

use grid_io::{Grid, Pos, Size};
use grid_judge::problems::terrain::{self, Pattern, Terrain};
use grid_judge::problems::{Problem, Rng, map};

const PATTERNS: [(&str, Pattern); 6] = [
    ("open", terrain::open_from_corner),
    ("centre", terrain::open_from_centre),
    ("rubble", connected_rubble),
    ("maze", terrain::maze),
    ("snake", terrain::snake),
    ("upright", terrain::upright_snake),
];

/// Writes an input of the given side.
pub(crate) type Workload = Box<dyn Fn(&mut Rng, usize) -> String>;

/// A problem's workloads, with their names in the table.
pub(crate) fn of(problem: &Problem) -> Vec<(&'static str, Workload)> {
    let rabbits = |percent| -> Workload { Box::new(move |rng, side| jungle(rng, side, percent)) };
    let write = match problem.name {
        "boss-loot" => raid,
        "dam-flood" => town,
        _ => return vec![("dense", rabbits(90)), ("sparse", rabbits(2))],
    };
    let on = |pattern: Pattern| -> Workload {
        Box::new(move |rng, side| write(&pattern(rng, Size::square(side)), side))
    };
    PATTERNS.map(|(name, pattern)| (name, on(pattern))).into()
}

/// Rubble on three cells in ten, with a clearing that joins the corner to the rest.
fn connected_rubble(rng: &mut Rng, size: Size) -> Terrain {
    Terrain::new(size, Pos { row: 0, col: 0 }, |pos| rng.chance(30) && pos.row.max(pos.col) >= 16)
}

/// Rabbits of all sizes on `percent` of the cells, and enough small ones at hand to outgrow them.
fn jungle(rng: &mut Rng, side: usize, percent: usize) -> String {
    let map = Grid::from_fn(Size::square(side), |pos| match pos.row + pos.col {
        0 => b'9',
        1..=7 => b'1',
        _ if rng.chance(percent) => rng.pick(b"1234567"),
        _ => b'0',
    });
    format!("{side}\n{}", map::write(&map, " "))
}

/// Weak players, far from a boss with the most HP.
fn raid(terrain: &Terrain, side: usize) -> String {
    let (mut map, mut list) = (terrain.paint(b'.', b'X'), String::new());
    map[terrain.start] = b'B';
    for (id, &pos) in (b'a'..=b'z').zip(terrain.search().order[1..].iter().rev().step_by(side / 8))
    {
        map[pos] = id;
        list += &format!("{} 1\n", char::from(id));
    }
    format!("{side} {side} {}\n{}{list}1000000\n", list.lines().count(), map::write(&map, ""))
}

fn town(terrain: &Terrain, side: usize) -> String {
    let (x, y) = (terrain.start.col + 1, terrain.start.row + 1);
    let deadline = terrain.search().farthest() * 9 / 10;
    format!("{side}\n{}{x} {y}\n{deadline}\n", map::write(&terrain.paint(b'0', b'1'), " "))
}
