//! Sentences that find the steps right, and the answer wrong.

use super::forms::Blanks;
use super::{Check, Scene, all, any, differ, not_in_run, refuted, require, same, unchecked};
use crate::tool::log::{How, Search};
use crate::tool::rules::{Cell, Fight};
use crate::tool::twin::Ending;

pub(super) fn meals(said: &Blanks, scene: &Scene) -> Check {
    let (meals, last_second) = scene.case.hunt();
    same("the last meal's second", said.numbers[0], last_second)?;
    let eaten: Vec<Cell> = scene.log.meals().take(meals.len() + 1).collect();
    same("the list of its meals", meals, eaten)?;
    prints(&said.texts[0], scene)
}

pub(super) fn dams(said: &Blanks, scene: &Scene) -> Check {
    hour_and_answer(said, scene)?;
    require(!scene.case.dams().is_empty(), "that hour has no cells")?;
    all([reaches_the_dams(scene), prints(&said.texts[1], scene)])
}

pub(super) fn reaches_the_dams(scene: &Scene) -> Check {
    all(scene.case.dams().into_iter().map(|dam| {
        let searches = scene.turn.searches.iter();
        any(searches.map(|search| goes_shortest_way(search, dam, scene.case.limit, scene)))
    }))
}

pub(super) fn no_dams(said: &Blanks, scene: &Scene) -> Check {
    hour_and_answer(said, scene)?;
    same("the number of cells at that hour", 0, scene.case.dams().len())?;
    for search in &scene.turn.searches {
        // What is only queued may yet be thrown away.
        let mut wet = search.visits.iter().filter(|visit| visit.how != How::Queued);
        if let Some(visit) = wet.find(|visit| search.steps(visit) == Some(scene.case.limit)) {
            let is_bettered = search.steps_to(visit.cell).last() != Some(&scene.case.limit);
            let reason = format!("its search has {} at that hour", visit.cell);
            return if is_bettered { unchecked(reason + ", for a while") } else { refuted(reason) };
        }
    }
    prints(&said.texts[1], scene)
}

fn hour_and_answer(said: &Blanks, scene: &Scene) -> Check {
    same("K", said.numbers[0], scene.case.limit)?;
    same("the answer", &said.texts[0], &scene.case.answer())
}

pub(super) fn looters(said: &Blanks, scene: &Scene) -> Check {
    let fight = the_fight(said, scene)?;
    all([reaches_the_looters(&fight, scene), prints(&said.texts[1], scene)])
}

pub(super) fn reaches_the_looters(fight: &Fight, scene: &Scene) -> Check {
    let boss = scene.case.start;
    let arrivals = scene.case.arrivals();
    all(fight.looters.iter().map(|id| {
        let player = scene.case.place_of(*id).expect("a looter is on the map");
        any(scene.turn.searches.iter().map(|search| match search.start {
            start if start == boss => goes_shortest_way(search, player, arrivals[id], scene),
            start if start == player => goes_shortest_way(search, boss, arrivals[id], scene),
            start => refuted(format!("its search begins at {start}")),
        }))
    }))
}

pub(super) fn arrivals(said: &Blanks, scene: &Scene) -> Check {
    let fight = the_fight(said, scene)?;
    all([has_right_arrivals(&fight, scene), prints(&said.texts[1], scene)])
}

/// A program need not wait for those who come too late.
pub(super) fn has_right_arrivals(fight: &Fight, scene: &Scene) -> Check {
    let right = scene.case.arrivals();
    let logged = &scene.log.arrivals;
    for arrival in logged {
        let reason = format!("it has {} arrive at second {}", arrival.player, arrival.second);
        require(right.get(&arrival.player) == Some(&arrival.second), reason)?;
    }
    match fight.looters.iter().find(|&&id| logged.iter().all(|arrival| arrival.player != id)) {
        Some(id) => not_in_run(scene.run, format!("{id} never arrives")),
        None => Ok(()),
    }
}

fn the_fight(said: &Blanks, scene: &Scene) -> Check<Fight> {
    let Some(fight) = scene.case.fight() else { return refuted("the boss never falls") };
    same("the second of the fall", said.numbers[0], fight.falls_at)?;
    let mut named: Vec<String> = said.texts[0].split(", ").map(str::to_owned).collect();
    named.sort();
    same("the list of hitters", named, fight.looters.iter().map(char::to_string).collect())?;
    Ok(fight)
}

fn goes_shortest_way(search: &Search, cell: Cell, shortest: i64, scene: &Scene) -> Check {
    if !search.reaches(cell) {
        return scene.not_in_turn(format!("it does not reach {cell}"));
    }
    let counts = search.steps_to(cell);
    let is_shortest = search.ways().get(&cell) == Some(&shortest);
    if counts.contains(&shortest) || (counts.is_empty() && is_shortest) {
        return Ok(());
    }
    let reason = format!("it counts {counts:?} steps to {cell}");
    if is_shortest || counts.is_empty() {
        return unchecked(reason + ", though its way there may be a shortest one");
    }
    refuted(reason)
}

fn prints(said: &str, scene: &Scene) -> Check {
    let output = &scene.run.output;
    differ(said, &scene.case.answer())?;
    if scene.run.ending == Ending::Cut {
        return unchecked("it was still running");
    }
    let is_quoted_loosely = said.contains('…') || output.contains(char::is_control);
    if said != output && is_quoted_loosely {
        return unchecked(format!("its output is {output:?}"));
    }
    same("its output", said, output)
}

pub(super) fn overflow(said: &Blanks, _: &Scene) -> Check {
    let [left, right, result] = [0, 1, 2].map(|index| i128::from(said.numbers[index]));
    let exact = match said.texts[0].as_str() {
        "*" => left * right,
        "+" => left + right,
        "-" => left - right,
        other => return unchecked(format!("{other:?} is no known operator")),
    };
    differ(result, exact)?;
    unchecked("the log has no single sums")
}
