//! Simpler jungles: smaller, emptier, with smaller rabbits.

use super::{EMPTY, Jungle, START};
use crate::problems::LazyInput;
use crate::problems::shrink::{self, SMALL_SIDE, Steps};

pub(super) fn steps(input: &str) -> Vec<LazyInput> {
    let jungle = Jungle::read(input);
    let size = jungle.map.size();
    let is_rabbit = |symbol: u8| symbol != EMPTY && symbol != START;
    let mut steps = Steps::new(&jungle);

    for cut in shrink::square_cuts(size.side()) {
        steps.add(move |jungle| cut.cut_from(&mut jungle.map));
    }
    for block in shrink::blocks(&jungle.map, is_rabbit) {
        steps.add(move |Jungle { map }| {
            block.cells().for_each(|pos| map[pos] = if map[pos] == START { START } else { EMPTY });
        });
    }
    if size.side() <= SMALL_SIDE {
        for pos in size.positions().filter(|&pos| is_rabbit(jungle.map[pos])) {
            for smaller in (b'1'..jungle.map[pos]).take(3) {
                steps.add(move |jungle| jungle.map[pos] = smaller);
            }
        }
    }
    steps.inputs
}
