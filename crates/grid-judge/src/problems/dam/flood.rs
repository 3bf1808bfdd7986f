//! The flood, by the rules or with variants.

use grid_io::{Grid, Pos};

use self::{Count::*, FloodVariant::*};
use super::{STREET, Town};
use crate::problems::search::SearchVariant::{self, Horizon, IgnoresWalls};
use crate::problems::search::{Directions, Search, SearchRules};
use crate::problems::variant::setting;
use crate::problems::{Prediction, Variant};

pub(crate) const NO_DAMS: &str = "OH, MY GOD";

/// A program that takes more cells than this from its queue may as well run out of time.
const MOST_PATHS: i64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::problems) enum FloodVariant {
    Swapped,
    /// The swapped lake may be a building, from which some programs flood nothing.
    SwappedUnlessABuilding,
    LakeMovedBy(isize),
    HourMovedBy(isize),
    /// A program that counts cells as it queues them never counts the lake.
    HourEarlyWithoutTheLake,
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
    /// All that are wet, from this hour on. The second needs the water to last until hour K.
    WetFrom(usize),
    WetIfRunning(usize),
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
    SweptFromWetCells,
    SweptOverDryCells,
}

pub(super) struct Flood {
    pub(super) search: Search,
    pub(super) outcome: Prediction,
}

/// Gives `None` where a program with these variants could do anything.
pub(super) fn play(town: &Town, variants: &[Variant]) -> Option<Flood> {
    let (size, has) = (town.map.size(), |variant| variants.contains(&Variant::Flood(variant)));
    let count = setting!(variants, Variant::Flood(Counts(it)) => it).unwrap_or(Ring);
    let hours = setting!(variants, Variant::Flood(HourMovedBy(it)) => it).unwrap_or(0);
    let cells = setting!(variants, Variant::Flood(LakeMovedBy(it)) => it).unwrap_or(0);

    let skips_lake = has(HourEarlyWithoutTheLake);
    let mut hour = town.deadline.saturating_add_signed(if skips_lake { -1 } else { hours });
    let [row, col] = [town.lake.row, town.lake.col].map(|index| index.wrapping_add_signed(cells));
    let is_swapped = has(Swapped) || has(SwappedUnlessABuilding);
    let lake = if is_swapped { Pos { row: col, col: row } } else { Pos { row, col } };
    let lake = size.contains(lake).then_some(lake)?;
    let is_dry = town.map[lake] != STREET && has(SwappedUnlessABuilding);

    let until_k = setting!(variants, Variant::Flood(OnlyUntilHourK(it)) => it);
    let more = until_k.into_iter().flat_map(|it| [it, Horizon(hour as u32 + 1)]);
    let in_the_search = Vec::from_iter(variants.iter().copied().chain(more.map(Variant::Search)));
    let mut rules = SearchRules::of(&in_the_search);
    if let ThatQueueACell(order) | QueuedByKthCell(order) | WaitingAfterKthCell(order) = count {
        rules.directions = order;
    }
    let (mut queued_by, ignores_walls) = (Grid::filled(size, None), rules.has(IgnoresWalls));
    let search = rules.search(size, lake, |from, to| {
        let floods = (town.map[to] == STREET || ignores_walls) && !is_dry;
        queued_by[to] = floods.then_some(from);
        floods
    });

    if has(LastRingForNone) {
        hour = hour.min(search.farthest());
    }
    let mut dams = counted(town, &search, &queued_by, hour, count)?;
    dams.retain(|&pos| !skips_lake || pos != lake);
    if has(LakeUnmarked) && hour == 2 && search.order.len() > 1 {
        dams.push(lake);
    }
    if has(BuildingsCount) && hour == 1 {
        dams.extend(size.positions().filter(|&pos| town.map[pos] != STREET));
    }
    if has(NothingAtTheLastHour) && search.farthest() == hour {
        dams.clear();
    }
    let number = setting!(variants, Variant::Flood(NumberForNone(it)) => Prediction::Number(it));
    let none = has(Misspells).then_some(Prediction::Misspelt(NO_DAMS)).or(number);
    let none = none.unwrap_or(Prediction::Message(NO_DAMS));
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
    let wet_by = |hour| wet.clone().filter(move |&pos| hour_of(pos) <= Some(hour));
    let before = |pos: Pos| {
        size.neighbours(pos).filter(move |&it| hour_of(it).is_some() && hour_of(it) < hour_of(pos))
    };
    let ring_with = |least: usize, neighbour: &dyn Fn(Pos, Pos) -> bool| {
        let count = |pos| size.neighbours(pos).filter(|&next| neighbour(pos, next)).count();
        ring.clone().filter(|&pos| count(pos) >= least).collect()
    };
    let taken = &search.order[..hour.min(search.order.len())];
    let comes_from = |cells: &[Pos], pos| queued_by[pos].is_some_and(|it| cells.contains(&it));
    Some(match count {
        Ring => ring.collect(),
        WetIfRunning(_) if search.farthest() < hour => Vec::new(),
        WetFrom(first) | WetIfRunning(first) => wet_by(hour).skip(first).collect(),
        WithALaterNeighbour => ring_with(1, &|_, next| hour_of(next) > Some(hour)),
        WithTwoOpenSides => ring_with(2, &|_, next| town.map[next] == STREET),
        ThatQueueACell(_) => ring_with(1, &|pos, next| queued_by[next] == Some(pos)),
        QueuedByKthCell(_) if hour == 0 || taken.len() < hour => Vec::new(),
        QueuedByKthCell(_) => wet.filter(|&it| comes_from(&taken[hour - 1..], it)).collect(),
        WaitingAfterKthCell(_) => wet.skip(hour).take_while(|&it| comes_from(taken, it)).collect(),
        KthCell => wet.skip(hour).take(1).collect(),
        EveryLastStep => ring.flat_map(|pos| before(pos).map(move |_| pos)).collect(),
        SweptFromWetCells => swept(town, search.order[0], hour, false),
        SweptOverDryCells => swept(town, search.order[0], hour, true),
        EveryPath => {
            let (mut paths, mut all) = (Grid::filled(size, 0), 0);
            for pos in wet_by(hour) {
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
    let steps = || size.positions().flat_map(|pos| size.neighbours(pos).map(move |it| (pos, it)));
    for _ in 0..hours {
        if newly.drain(..).count() == 0 {
            break;
        }
        for (pos, next) in steps() {
            let (from, to) = if looks_at_dry_cells { (next, pos) } else { (pos, next) };
            if is_wet[from] && !is_wet[to] && town.map[to] == STREET {
                is_wet[to] = true;
                newly.push(to);
            }
        }
    }
    newly
}
