//! The flood, by the rules or with variants.

use grid_io::{Grid, Pos};

use super::{STREET, Town};
use crate::problems::search::{Directions, Search, SearchRules, SearchVariant};
use crate::problems::{Prediction, Variant};

pub(crate) const NO_DAMS: &str = "OH, MY GOD";

/// A program that takes more cells than this from its queue may as well run out of time.
const MOST_PATHS: i64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum FloodVariant {
    /// The swapped lake may be a building, and programs differ on whether that floods.
    Swapped {
        floods_from_a_building: bool,
    },
    LakeMovedBy(isize),
    /// A program that counts cells as it queues them never counts the lake.
    HourMovedBy {
        hours: isize,
        counts_lake: bool,
    },
    Counts(Count),
    LakeUnmarked,
    NothingAtTheLastHour,
    NumberForNone(i64),
    Misspells,
    /// The hours are written into the map, where a building is a 1 too.
    BuildingsCount,
    LastRingForNone,
    /// A search that is not breadth-first marks other cells if it turns back at hour K.
    OnlyUntilHourK(SearchVariant),
}

/// Which cells a program counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum Count {
    Ring,
    AllWet {
        with_lake: bool,
        even_if_stopped: bool,
    },
    WithALaterNeighbour,
    WithTwoOpenSides,
    ThatQueueACell(Directions),
    /// The clock moves with each cell that is taken.
    QueuedByKthCell(Directions),
    WaitingAfterKthCell(Directions),
    KthCell,
    /// Cells are marked when they are taken, so one is queued once for each way to it.
    EveryPath,
    EveryLastStep,
    /// Each hour is one pass over the map, in which a cell that has just got wet wets others.
    Swept {
        looks_at_dry_cells: bool,
    },
}

pub(super) struct Flood {
    pub(super) search: Search,
    pub(super) outcome: Prediction,
}

/// Gives `None` where a program with these variants could do anything.
pub(super) fn play(town: &Town, variants: &[Variant]) -> Option<Flood> {
    let (size, has) = (town.map.size(), |variant| variants.contains(&Variant::Flood(variant)));
    let (mut walk, mut count, mut none) =
        (SearchRules::RIGHT, Count::Ring, Prediction::Message(NO_DAMS));
    let (mut lake, mut hour, mut counts_lake) = (town.lake, town.deadline, true);
    for &variant in variants {
        match variant {
            Variant::Search(variant) => walk = walk.with(variant),
            Variant::Flood(FloodVariant::OnlyUntilHourK(variant)) => {
                walk = walk.with(variant).with(SearchVariant::Horizon(hour as u32 + 1));
            }
            Variant::Flood(FloodVariant::Swapped { .. }) => {
                lake = Pos { row: lake.col, col: lake.row }
            }
            Variant::Flood(FloodVariant::LakeMovedBy(cells)) => {
                let [row, col] = [lake.row, lake.col].map(|index| index.wrapping_add_signed(cells));
                lake = Some(Pos { row, col }).filter(|&pos| size.contains(pos))?;
            }
            Variant::Flood(FloodVariant::HourMovedBy { hours, counts_lake: with_lake }) => {
                (hour, counts_lake) = (hour.saturating_add_signed(hours), with_lake);
            }
            Variant::Flood(FloodVariant::Counts(cells)) => count = cells,
            Variant::Flood(FloodVariant::NumberForNone(number)) => {
                none = Prediction::Number(number)
            }
            Variant::Flood(FloodVariant::Misspells) => none = Prediction::Misspelt(NO_DAMS),
            _ => {}
        }
    }
    if let Count::ThatQueueACell(order)
    | Count::QueuedByKthCell(order)
    | Count::WaitingAfterKthCell(order) = count
    {
        walk.directions = order;
    }

    let is_dry =
        town.map[lake] != STREET && has(FloodVariant::Swapped { floods_from_a_building: false });
    let mut queued_by = Grid::filled(size, None);
    let search = walk.search(size, lake, |from, to| {
        let floods = (town.map[to] == STREET || walk.ignores_walls) && !is_dry;
        queued_by[to] = floods.then_some(from);
        floods
    });

    if has(FloodVariant::LastRingForNone) {
        hour = hour.min(search.farthest());
    }
    let mut dams = counted(town, &search, &queued_by, hour, count)?;
    dams.retain(|&pos| counts_lake || pos != lake);
    if has(FloodVariant::LakeUnmarked) && hour == 2 && search.order.len() > 1 {
        dams.push(lake);
    }
    if has(FloodVariant::BuildingsCount) && hour == 1 {
        dams.extend(size.positions().filter(|&pos| town.map[pos] != STREET));
    }
    if has(FloodVariant::NothingAtTheLastHour) && search.farthest() == hour {
        dams.clear();
    }
    let outcome = if dams.is_empty() { none } else { Prediction::Number(dams.len() as i64) };
    Some(Flood { search, outcome })
}

fn counted(
    town: &Town,
    search: &Search,
    queued_by: &Grid<Option<Pos>>,
    hour: usize,
    count: Count,
) -> Option<Vec<Pos>> {
    let (size, wet) = (town.map.size(), search.order.iter().copied());
    let hour_of = |pos: Pos| search.distance(pos);
    let ring = wet.clone().filter(|&pos| hour_of(pos) == Some(hour));
    let before = |pos: Pos| {
        size.neighbours(pos).filter(move |&it| hour_of(it).is_some() && hour_of(it) < hour_of(pos))
    };
    let taken = &search.order[..hour.min(search.order.len())];
    Some(match count {
        Count::Ring => ring.collect(),
        Count::AllWet { even_if_stopped: false, .. } if search.farthest() < hour => Vec::new(),
        Count::AllWet { with_lake, .. } => {
            wet.skip(usize::from(!with_lake)).filter(|&pos| hour_of(pos) <= Some(hour)).collect()
        }
        Count::WithALaterNeighbour => ring
            .filter(|&pos| size.neighbours(pos).any(|next| hour_of(next) > Some(hour)))
            .collect(),
        Count::WithTwoOpenSides => ring
            .filter(|&pos| {
                size.neighbours(pos).filter(|&next| town.map[next] == STREET).count() > 1
            })
            .collect(),
        Count::ThatQueueACell(_) => ring
            .filter(|&pos| size.neighbours(pos).any(|next| queued_by[next] == Some(pos)))
            .collect(),
        Count::QueuedByKthCell(_) if taken.len() < hour => Vec::new(),
        Count::QueuedByKthCell(_) => {
            wet.filter(|&pos| queued_by[pos].is_some_and(|it| taken.last() == Some(&it))).collect()
        }
        Count::WaitingAfterKthCell(_) => wet
            .skip(hour)
            .take_while(|&pos| queued_by[pos].is_some_and(|it| taken.contains(&it)))
            .collect(),
        Count::KthCell => wet.skip(hour).take(1).collect(),
        Count::EveryLastStep => ring.flat_map(|pos| before(pos).map(move |_| pos)).collect(),
        Count::Swept { looks_at_dry_cells } => {
            swept(town, search.order[0], hour, looks_at_dry_cells)
        }
        Count::EveryPath => {
            let (mut paths, mut all) = (Grid::filled(size, 0), 0);
            for pos in wet.filter(|&pos| hour_of(pos) <= Some(hour)) {
                paths[pos] = before(pos).map(|it| paths[it]).sum::<i64>().max(1);
                all = Some(all + paths[pos]).filter(|&all| all <= MOST_PATHS)?;
            }
            ring.flat_map(|pos| (0..paths[pos]).map(move |_| pos)).collect()
        }
    })
}

/// The cells that get wet in the last of so many passes.
fn swept(town: &Town, lake: Pos, hours: usize, looks_at_dry_cells: bool) -> Vec<Pos> {
    let size = town.map.size();
    let (mut is_wet, mut newly) = (Grid::from_fn(size, |pos| pos == lake), vec![lake]);
    for _ in 0..hours {
        if newly.drain(..).count() == 0 {
            break;
        }
        for (pos, next) in
            size.positions().flat_map(|pos| size.neighbours(pos).map(move |it| (pos, it)))
        {
            let (from, to) = if looks_at_dry_cells { (next, pos) } else { (pos, next) };
            if is_wet[from] && !is_wet[to] && town.map[to] == STREET {
                is_wet[to] = true;
                newly.push(to);
            }
        }
    }
    newly
}
