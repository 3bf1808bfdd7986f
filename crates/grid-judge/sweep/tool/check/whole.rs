//! The check of a twin itself: a right program's log must agree with the rules throughout.

use super::{Check, Doubt, Scene, count, refuted, require, same, start};
use crate::tool::base::Problem;
use crate::tool::log::Search;
use crate::tool::rules::{Case, size_after};
use crate::tool::twin::Run;

pub(crate) fn all_is_right(case: &Case, run: &Run) -> Check {
    same("its output", &case.answer(), &run.output)?;
    require(!run.log.has_gaps, "it has gaps")?;
    let scenes: Vec<Scene> = (0..).map_while(|index| Scene::new(case, run, index)).collect();
    let first = &scenes[0];
    match start::misread_section(first) {
        Ok(section) => return refuted(format!("it stores {section} wrongly")),
        Err(Doubt::False(_)) => {}
        Err(unchecked) => return Err(unchecked),
    }
    scenes.iter().try_for_each(searches_are_right)?;

    match case.problem {
        Problem::Shark => {
            same("the list of its meals", case.hunt().0, run.log.meals().collect())?;
            scenes.iter().try_for_each(shark_is_right)
        }
        Problem::Boss => {
            let Some(fight) = case.fight() else { return Ok(()) };
            count::reaches_the_looters(&fight, first)?;
            count::has_right_arrivals(&fight, first)
        }
        Problem::Dam => {
            let mut counted = run.log.counted.clone();
            counted.sort();
            same("the list of counted cells", case.dams(), counted)?;
            count::reaches_the_dams(first)
        }
    }
}

/// A search may leave cells out, or find a way that is too long, but never one that is too short.
fn searches_are_right(scene: &Scene) -> Check {
    for search in &scene.turn.searches {
        if scene.case.problem != Problem::Boss {
            same("its start", scene.world.here(), search.start)?;
        }
        let distances = scene.world.distances_from(search.start);
        for visit in &search.visits {
            let Some(&shortest) = distances.get(&visit.cell) else {
                return refuted(format!("it enters {}", visit.cell));
            };
            let steps = search.steps(visit).unwrap_or(shortest);
            require(steps >= shortest, format!("it counts {steps} steps to {}", visit.cell))?;
        }
    }
    Ok(())
}

fn shark_is_right(scene: &Scene) -> Check {
    let Some(shark) = scene.turn.shark else { return refuted("a turn has no shark") };
    same("its cell", scene.world.here(), shark.cell)?;
    same("its size", scene.world.size(), shark.size)?;

    let Some(meal) = scene.turn.meal else { return Ok(()) };
    let Some(fed) = scene.turn.fed else { return refuted("a meal has no end") };
    same("its size after a meal", size_after(scene.index + 1), fed.size)?;
    same("the time of a meal", scene.world.distance(meal), Some(fed.clock - shark.clock))?;
    let is_found = |search: &Search| search.steps_to(meal).contains(&(fed.clock - shark.clock));
    require(scene.turn.searches.iter().any(is_found), format!("no search finds {meal}"))
}
