//! Simpler towns: smaller, with fewer buildings and an earlier deadline.

use super::{BUILDING, STREET, Town};
use crate::problems::shrink::{self, Band, Steps};
use crate::problems::{LazyInput, map};

/// Marks the lake while rows and columns move.
const LAKE: u8 = b'L';

pub(super) fn steps(input: &str) -> Vec<LazyInput> {
    let town = Town::read(input);
    let hours_to_spare = town.flood().farthest() as isize - town.deadline as isize;
    let mut steps = Steps::new(&town);

    for cut in shrink::square_cuts(town.map.size().side()) {
        let same_cut = cut.clone();
        steps.add(move |town| cut_town(town, &cut));
        // Many faults depend on how far K is from the water's last hour, so try keeping that.
        steps.add(move |town| {
            cut_town(town, &same_cut);
            town.deadline = town.flood().farthest().saturating_add_signed(-hours_to_spare);
        });
    }
    for deadline in shrink::smaller_numbers(town.deadline, 1) {
        steps.add(move |town| town.deadline = deadline);
    }
    for block in shrink::blocks(&town.map, |symbol| symbol == BUILDING) {
        steps.add(move |town| block.cells().for_each(|pos| town.map[pos] = STREET));
    }
    steps.inputs
}

/// A cut through the lake is not made.
fn cut_town(town: &mut Town, cut: &Band) {
    let mut map = town.map.clone();
    map[town.lake] = LAKE;
    cut.cut_from(&mut map);
    if let Some(lake) = map::find(&map, LAKE) {
        map[lake] = STREET;
        (town.map, town.lake) = (map, lake);
    }
}
