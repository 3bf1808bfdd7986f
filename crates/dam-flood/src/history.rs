//! The same flood, watched hour by hour, for the explanations.

use grid_io::Grid;

use crate::Puzzle;
use crate::bfs::Flood;

/// Consecutive hours in each of which equally many cells get wet.
pub(crate) struct Stretch {
    pub(crate) first_hour: u64,
    pub(crate) last_hour: u64,
    pub(crate) cells_an_hour: u64,
    /// How many cells are wet after the last of these hours.
    pub(crate) wet_in_all: u64,
}

/// How the water spreads up to hour K, or until it stops. There is always hour 0.
pub(crate) struct History {
    pub(crate) stretches: Vec<Stretch>,
}

impl History {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (mut stretches, mut wet_in_all) = (Vec::<Stretch>::new(), 0);
        watch(puzzle, puzzle.deadline, |hour, flood| {
            let cells_an_hour = flood.front_size() as u64;
            wet_in_all += cells_an_hour;
            let continued = stretches.pop_if(|last| last.cells_an_hour == cells_an_hour);
            let first_hour = continued.map_or(hour, |last| last.first_hour);
            stretches.push(Stretch { first_hour, last_hour: hour, cells_an_hour, wet_in_all });
        });
        Self { stretches }
    }

    /// K, or the last hour before it at which a cell gets wet.
    pub(crate) fn last_hour(&self) -> u64 {
        self.stretches.last().map_or(0, |last| last.last_hour)
    }

    /// How many cells are wet before `hour`.
    pub(crate) fn wet_before(&self, hour: u64) -> u64 {
        let earlier = self.stretches.iter().take_while(|stretch| stretch.first_hour < hour);
        earlier.last().map_or(0, |stretch| {
            let hours_too_late = (stretch.last_hour + 1).saturating_sub(hour);
            stretch.wet_in_all - hours_too_late * stretch.cells_an_hour
        })
    }
}

/// The hour at which each cell would get wet if no dam were built.
pub(crate) fn hours(puzzle: &Puzzle) -> Grid<Option<u64>> {
    let mut hours = Grid::filled(puzzle.streets.size(), None);
    watch(puzzle, u64::MAX, |hour, flood| flood.front().for_each(|pos| hours[pos] = Some(hour)));
    hours
}

fn watch(puzzle: &Puzzle, last_hour: u64, mut see: impl FnMut(u64, &Flood)) {
    let mut flood = Flood::new(&puzzle.streets, puzzle.lake);
    for hour in 0..=last_hour {
        flood.advance_to(hour);
        if flood.front_size() == 0 {
            break;
        }
        see(hour, &flood);
    }
}
