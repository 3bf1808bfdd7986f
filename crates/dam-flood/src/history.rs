//! The same flood, watched hour by hour, for the explanations.

use grid_io::Grid;

use crate::Puzzle;
use crate::bfs::Flood;

/// Nobody reads a longer table or list.
pub(crate) const MOST_ROWS: usize = 100;

/// Consecutive hours, with the fewest and the most cells that get wet in any one of them.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    pub(crate) first_hour: u64,
    pub(crate) last_hour: u64,
    pub(crate) fewest: u64,
    pub(crate) most: u64,
    /// How many cells the water has reached after the last of these hours.
    pub(crate) reached: u64,
}

impl Stretch {
    fn join(self, later: Self) -> Self {
        let (fewest, most) = (self.fewest.min(later.fewest), self.most.max(later.most));
        Self { first_hour: self.first_hour, fewest, most, ..later }
    }
}

/// How the water spreads up to hour K, or until it stops, in few enough stretches for a table.
pub(crate) struct History {
    /// Hours that are alike share a stretch. If that leaves too many, so do others.
    pub(crate) stretches: Vec<Stretch>,
    pub(crate) is_condensed: bool,
}

impl History {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (mut stretches, mut reached, mut least_hours) = (Vec::<Stretch>::new(), 0, 1);
        watch(puzzle, puzzle.deadline, |hour, flood| {
            let cells = flood.front_size() as u64;
            reached += cells;
            let now =
                Stretch { first_hour: hour, last_hour: hour, fewest: cells, most: cells, reached };
            let continued = stretches.pop_if(|last| {
                (last.fewest, last.most) == (cells, cells) || hour - last.first_hour < least_hours
            });
            stretches.push(continued.map_or(now, |last| last.join(now)));
            if stretches.len() > MOST_ROWS {
                let join = |pair: &[Stretch]| pair[0].join(pair[pair.len() - 1]);
                stretches = stretches.chunks(2).map(join).collect();
                least_hours *= 2;
            }
        });
        Self { stretches, is_condensed: least_hours > 1 }
    }

    /// K, or the last hour before it at which a cell gets wet.
    pub(crate) fn last_hour(&self) -> u64 {
        self.stretches.last().map_or(0, |last| last.last_hour)
    }

    /// How many cells the water has reached by then.
    pub(crate) fn reached(&self) -> u64 {
        self.stretches.last().map_or(0, |last| last.reached)
    }
}

/// The hour at which each cell would get wet if no dam were built.
pub(crate) fn hours(puzzle: &Puzzle) -> Grid<Option<u64>> {
    let mut hours = Grid::filled(puzzle.streets.size(), None);
    watch(puzzle, u64::MAX, |hour, flood| flood.front().for_each(|pos| hours[pos] = Some(hour)));
    hours
}

/// Shows `see` the flood at each hour from 0 to `last_hour`, or until the water stops.
pub(crate) fn watch(puzzle: &Puzzle, last_hour: u64, mut see: impl FnMut(u64, &Flood)) {
    let mut flood = Flood::new(&puzzle.streets, puzzle.lake);
    for hour in 0..=last_hour {
        flood.advance_to(hour);
        if flood.front_size() == 0 {
            break;
        }
        see(hour, &flood);
    }
}
