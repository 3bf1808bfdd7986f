//! Sentences on the cells of a search, and their distances.

use std::collections::BTreeSet;

use super::forms::Blanks;
use super::{Check, Scene, all, any, differ, hunt, not_in_run, refuted, require, same, unchecked};
use crate::tool::base::Problem;
use crate::tool::log::{How, Search};
use crate::tool::rules::{Cell, World};
use crate::tool::twin::Ending;

/// Whether `what` is a true description of the cell.
pub(super) fn is(cell: Cell, what: &str, world: &World) -> Check {
    let real = match (world.case.problem, world.at(cell)) {
        (_, None) => "outside the map".to_owned(),
        (Problem::Dam, Some('0')) => "a street".to_owned(),
        (Problem::Dam, Some(_)) => "a building".to_owned(),
        (Problem::Boss, Some('X')) => "a wall".to_owned(),
        (Problem::Boss, Some('.')) => "an open cell".to_owned(),
        (Problem::Boss, Some('B')) => "the boss's cell".to_owned(),
        (Problem::Boss, Some(player)) => format!("the cell of player {player}"),
        (Problem::Shark, Some('0')) => "an empty cell".to_owned(),
        (Problem::Shark, Some(size)) => format!("a fish of size {size}"),
    };
    if what == "the empty cell where it started" {
        return same("the cell where it started", cell, world.case.start);
    }
    require(what == real, format!("{cell} is {real}"))
}

pub(super) fn enters(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    is(cell, &said.texts[0], &scene.world)?;
    if scene.turn.searches.iter().any(|search| search.reaches(cell)) {
        return Ok(());
    }
    scene.not_in_turn(format!("it does not enter {cell}"))
}

pub(super) fn enters_at_size(said: &Blanks, scene: &Scene) -> Check {
    all([enters(said, scene), hunt::has_rules_size(said.numbers[0], scene)])
}

pub(super) fn jumps(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    any(scene.turn.searches.iter().map(|search| {
        let Some(first) = search.visits.iter().position(|visit| visit.cell == cell) else {
            return scene.not_in_turn(format!("it does not enter {cell}"));
        };
        let mut before =
            search.visits[..first].iter().map(|visit| visit.cell).chain([search.start]);
        match before.find(|earlier| cell.neighbours().contains(earlier)) {
            Some(neighbour) => refuted(format!("it has reached {neighbour}")),
            None => Ok(()),
        }
    }))
}

pub(super) fn leaves_out(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    is(cell, &said.texts[0], &scene.world)?;
    require(scene.world.may_pass(cell), format!("it may not pass {cell}"))?;
    never_enters(cell, scene)
}

pub(super) fn leaves_out_at_size(said: &Blanks, scene: &Scene) -> Check {
    all([leaves_out(said, scene), hunt::has_rules_size(said.numbers[0], scene)])
}

fn never_enters(cell: Cell, scene: &Scene) -> Check {
    all((1..).zip(&scene.turn.searches).map(|(number, search)| stays_out(cell, search, number)))?;
    if scene.turn.meal.is_none() && scene.run.ending == Ending::Cut {
        return unchecked("the log breaks off in this search");
    }
    Ok(())
}

fn stays_out(cell: Cell, search: &Search, number: usize) -> Check {
    let was = |how| search.times(how, cell) > 0;
    let has_no_queue = search.visits.iter().all(|visit| visit.how == How::Entered);
    let is_in = was(How::Taken) || (was(How::Entered) && (was(How::Queued) || has_no_queue));
    require(!is_in, format!("its search {number} there enters {cell}"))?;
    if search.reaches(cell) {
        return unchecked(format!("it marks or queues {cell}, and never goes on from it"));
    }
    Ok(())
}

pub(super) fn ends_early(said: &Blanks, scene: &Scene) -> Check {
    let (cell, steps) = (said.cells[0], said.numbers[0]);
    is(cell, &said.texts[0], &scene.world)?;
    let ends_there = |search: &Search| {
        // It may end at the last cells that it takes, or at those that it has only seen.
        let farthest = |how| {
            let visits = search.visits.iter().filter(|visit| visit.how == how);
            visits.filter_map(|visit| search.steps(visit)).max()
        };
        let mut ends = vec![search.ways().into_values().max()];
        ends.extend([How::Entered, How::Queued, How::Taken].map(farthest));
        let ends: BTreeSet<i64> = ends.into_iter().flatten().collect();
        require(ends.contains(&steps), format!("its search ends at {ends:?} steps"))
    };
    all([never_enters(cell, scene), any(scene.turn.searches.iter().map(ends_there))])
}

pub(super) fn ends_early_at_size(said: &Blanks, scene: &Scene) -> Check {
    all([ends_early(said, scene), hunt::has_rules_size(said.numbers[1], scene)])
}

pub(super) fn miscounts(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    let (counted, shortest) = (said.numbers[0], said.numbers[1]);
    differ(counted, shortest)?;
    any(scene.turn.searches.iter().map(|search| {
        if scene.world.distance(cell) != Some(shortest) {
            let distances = scene.world.distances_from(search.start);
            same("the shortest way", Some(&shortest), distances.get(&cell))?;
        }
        let counts = search.steps_to(cell);
        if counts.contains(&counted) {
            return Ok(());
        }
        if search.ways().get(&cell) == Some(&counted) {
            return unchecked(format!("its way is that long, but it counts {counts:?}"));
        }
        if counts.is_empty() && search.reaches(cell) {
            return unchecked(format!("the log has no distance for {cell}"));
        }
        scene.not_in_turn(format!("it counts {counts:?}"))
    }))
}

pub(super) fn comes_back(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    let (later, earlier) = (said.numbers[0], said.numbers[1]);
    any(scene.turn.searches.iter().map(|search| {
        if times_entered(cell, search) < 2 {
            return scene.not_in_turn(format!("it does not enter {cell} twice"));
        }
        let mut counts = search.steps_to(cell);
        if cell == search.start {
            counts.insert(0, 0);
        }
        let mut rest = counts.iter();
        if rest.any(|&steps| steps == earlier) && rest.any(|&steps| steps == later) {
            return Ok(());
        }
        counts.dedup();
        counts.truncate(8);
        unchecked(format!("it enters {cell} again, but the log has it at {counts:?}"))
    }))
}

/// The most times that the log shows the cell in one way. The start is entered by being there.
pub(super) fn times_entered(cell: Cell, search: &Search) -> usize {
    let begins_with_entering =
        search.visits.first().is_some_and(|first| first.how != How::Taken && first.cell == cell);
    let unlogged = usize::from(cell == search.start && !begins_with_entering);
    let joined = search.times(How::Entered, cell).max(search.times(How::Queued, cell));
    search.times(How::Taken, cell).max(joined + unlogged)
}

pub(super) fn counts_twice(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    if !scene.turn.searches.iter().any(|search| times_entered(cell, search) >= 2) {
        return scene.not_in_turn(format!("it does not enter {cell} twice"));
    }
    let Scene { case, log, .. } = scene;
    let times = match case.problem {
        Problem::Dam => log.counted.iter().filter(|&&counted| counted == cell).count(),
        Problem::Boss if !log.looters.is_empty() => {
            log.looters.iter().filter(|&&id| case.place_of(id) == Some(cell)).count()
        }
        _ => return unchecked("the log does not show what is counted"),
    };
    if times < 2 {
        return not_in_run(scene.run, format!("it counts {cell} {times} times"));
    }
    Ok(())
}

pub(super) fn wrong_arrival(said: &Blanks, scene: &Scene) -> Check {
    let arrivals = scene.case.arrivals();
    let listed: BTreeSet<String> = said.texts[0].split(", ").map(str::to_owned).collect();
    let real: BTreeSet<String> = arrivals.values().map(i64::to_string).collect();
    same("the list of arrivals", listed, real)?;
    let second = said.numbers[0];
    has_arrival(second, scene, |player| arrivals.get(&player) != Some(&second))
}

pub(super) fn walled_off_arrives(said: &Blanks, scene: &Scene) -> Check {
    let arrivals = scene.case.arrivals();
    let is_walled_off = |id| scene.case.dps.contains_key(&id) && !arrivals.contains_key(&id);
    require(scene.case.dps.keys().any(|&id| is_walled_off(id)), "nobody is walled off")?;
    has_arrival(said.numbers[0], scene, is_walled_off)
}

fn has_arrival(second: i64, scene: &Scene, is_meant: impl Fn(char) -> bool) -> Check {
    let arrivals = &scene.log.arrivals;
    if arrivals.iter().any(|arrival| arrival.second == second && is_meant(arrival.player)) {
        return Ok(());
    }
    let logged: BTreeSet<_> = arrivals.iter().map(|it| (it.player, it.second)).collect();
    not_in_run(scene.run, format!("its arrivals are {logged:?}"))
}
