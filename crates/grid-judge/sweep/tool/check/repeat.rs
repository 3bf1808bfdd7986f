//! Sentences on work that is done again and again.

use super::forms::Blanks;
use super::{Check, Scene, not_in_run, path, require, unchecked};
use crate::tool::base::Problem;

pub(super) fn queued(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    let searches = scene.turn.searches.iter();
    let times = searches.map(|search| path::times_entered(cell, search)).max().unwrap_or(0);
    if times as i64 >= said.numbers[0] {
        return Ok(());
    }
    scene.not_in_turn(format!("the log has {cell} {times} times"))
}

/// A visit may also be a call that turns back at once, and those are not logged.
pub(super) fn visited(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    let is_often_beside = scene.turn.searches.iter().any(|search| {
        let beside = cell.neighbours().map(|neighbour| path::times_entered(neighbour, search));
        beside.iter().sum::<usize>() as i64 >= said.numbers[0]
    });
    match queued(said, scene) {
        Err(_) if is_often_beside => unchecked("it looks at it that often, but enters it less"),
        check => check,
    }
}

pub(super) fn searches(said: &Blanks, scene: &Scene) -> Check {
    let (at_least, enough) = (said.numbers[0], said.numbers[1]);
    require(at_least > enough, "those are not too many")?;

    let mut needed = 1;
    let mut searches = scene.turn.searches.len();
    if scene.case.problem == Problem::Shark && !said.is_of_one_turn {
        needed = scene.case.hunt().0.len().max(1);
        searches = scene.log.turns.iter().map(|turn| turn.searches.len()).sum();
    }
    require(enough >= needed as i64, format!("it takes {needed} searches"))?;
    if searches as i64 >= at_least {
        return Ok(());
    }
    not_in_run(scene.run, format!("it runs {searches} searches"))
}
