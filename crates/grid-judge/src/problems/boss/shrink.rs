//! Simpler raids: a smaller map, fewer players and walls, smaller numbers.

use super::{PATH, Raid, SMALLEST_HP, SMALLEST_SIDE, WALL, numbers};
use crate::problems::LazyInput;
use crate::problems::shrink::{self, Steps};

pub(super) fn steps(input: &str) -> Vec<LazyInput> {
    let raid = Raid::read(input);
    let mut steps = Steps::new(&raid);

    for cut in shrink::straight_cuts(raid.map.size(), SMALLEST_SIDE) {
        steps.add(move |raid| {
            cut.cut_from(&mut raid.map);
            drop_absent_players(raid);
        });
    }
    for id in raid.players.iter().rev().map(|player| player.id) {
        steps.add(move |raid| raid.retain_players(|other| other != id));
    }
    for block in shrink::blocks(&raid.map, |symbol| symbol == WALL) {
        steps.add(move |Raid { map, .. }| {
            block.cells().for_each(|pos| map[pos] = if map[pos] == WALL { PATH } else { map[pos] });
        });
    }
    add_smaller_numbers(&mut steps, &raid);
    steps.inputs
}

fn add_smaller_numbers(steps: &mut Steps<Raid>, raid: &Raid) {
    // Where a fault needs the HP to run out at an arrival, dps and HP can only shrink together.
    let arrivals = raid.arrivals();
    let mut seconds: Vec<usize> = arrivals.iter().flatten().copied().collect();
    seconds.sort_unstable();
    seconds.dedup();
    for second in seconds {
        for (dps, to_spare) in [(1, 0), (1, 1), (10, 0), (10, 1)] {
            let arrivals = arrivals.clone();
            steps.add(move |raid| {
                raid.players.iter_mut().for_each(|player| player.dps = dps);
                raid.hp = numbers::within_bounds(raid.damage(&arrivals, second) + to_spare);
            });
        }
    }
    for hp in shrink::smaller_numbers(raid.hp, SMALLEST_HP) {
        steps.add(move |raid| raid.hp = hp);
    }
    for (index, player) in raid.players.iter().enumerate() {
        for dps in shrink::smaller_numbers(player.dps, 1).take(3) {
            steps.add(move |raid| raid.players[index].dps = dps);
        }
    }
}

fn drop_absent_players(raid: &mut Raid) {
    let on_the_map: Vec<u8> =
        raid.map.rows().flatten().copied().filter(u8::is_ascii_lowercase).collect();
    raid.retain_players(|id| on_the_map.contains(&id));
}
