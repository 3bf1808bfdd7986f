//! Dps and HP that make the answer hang on a single second.

use grid_io::Pos;

use super::{LARGEST_DPS, LARGEST_HP, Raid, SMALLEST_HP};
use crate::problems::terrain::Terrain;
use crate::problems::{Rng, sentinels_up_to};

/// A raid with players on `cells`, of whom at least one must be able to reach the boss.
pub(super) fn any(rng: &mut Rng, terrain: &Terrain, cells: Vec<Pos>) -> Raid {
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
    let (by_then, a_second_later) =
        (raid.damage(&arrivals, second), raid.damage(&arrivals, second + 1));
    raid.hp = within_bounds(match rng.below(10) {
        0..=2 => by_then,
        3..=4 => by_then + 1,
        5..=6 => rng.within(by_then..=a_second_later),
        7 => rng.within(0..=2 * a_second_later),
        8 => rng.pick(sentinels_up_to(LARGEST_HP)),
        _ => rng.pick(&[SMALLEST_HP, LARGEST_HP]),
    });
    raid
}

pub(super) fn within_bounds(hp: usize) -> usize {
    hp.clamp(SMALLEST_HP, LARGEST_HP)
}
