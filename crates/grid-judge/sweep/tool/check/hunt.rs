//! Sentences on the shark's meals, clock and size.

use super::forms::Blanks;
use super::{Check, Scene, differ, path, refuted, require, same, unchecked};
use crate::tool::rules::{Cell, size_after};
use crate::tool::twin::Ending;

pub(super) fn eats_no_prey(said: &Blanks, scene: &Scene) -> Check {
    path::is(said.cells[0], &said.texts[0], &scene.world)?;
    has_rules_size(said.numbers[0], scene)?;
    eats_at(said.cells[0], scene)
}

pub(super) fn eats_out_of_reach(said: &Blanks, scene: &Scene) -> Check {
    same("its distance", None, scene.world.distance(said.cells[0]))?;
    has_rules_size(said.numbers[0], scene)?;
    eats_at(said.cells[0], scene)
}

pub(super) fn passes_nearer(said: &Blanks, scene: &Scene) -> Check {
    require(said.numbers[1] < said.numbers[0], "that is not nearer")?;
    passes_over(said, said.numbers[1], scene)
}

pub(super) fn passes_higher(said: &Blanks, scene: &Scene) -> Check {
    require(said.cells[1].row < said.cells[0].row, "that is not higher up")?;
    passes_over(said, said.numbers[0], scene)
}

pub(super) fn passes_left(said: &Blanks, scene: &Scene) -> Check {
    let (eaten, better) = (said.cells[0], said.cells[1]);
    require(better.row == eaten.row && better.col < eaten.col, "that is not to its left")?;
    passes_over(said, said.numbers[0], scene)
}

fn passes_over(said: &Blanks, better_distance: i64, scene: &Scene) -> Check {
    let (eaten, better) = (said.cells[0], said.cells[1]);
    is_at_distance(eaten, said.numbers[0], scene)?;
    can_eat(better, better_distance, scene)?;
    eats_at(eaten, scene)
}

pub(super) fn wrong_clock(said: &Blanks, scene: &Scene) -> Check {
    let [clock, right_clock, shortest] = [0, 1, 2].map(|index| said.numbers[index]);
    differ(clock, right_clock)?;
    is_at_distance(said.cells[0], shortest, scene)?;
    eats_at(said.cells[0], scene)?;
    same("the rules' clock", Some(right_clock), rules_clock(scene))?;
    match scene.turn.fed {
        Some(shark) => same("its clock", clock, shark.clock),
        None => unchecked("the log has no clock for this meal"),
    }
}

/// The shortest ways to the program's meals, up to and including this one.
fn rules_clock(scene: &Scene) -> Option<i64> {
    let meals: Vec<Cell> = scene.log.meals().take(scene.index + 1).collect();
    let walk = |index: usize| scene.case.after(meals[..index].to_vec()).distance(meals[index]);
    (0..meals.len()).map(walk).sum()
}

pub(super) fn wrong_growth(said: &Blanks, scene: &Scene) -> Check {
    let (size, right_size) = (said.numbers[0], said.numbers[1]);
    differ(size, right_size)?;
    same("the rules' size", right_size, size_after(scene.index + 1))?;
    let Some(next_turn) = scene.log.turns.get(scene.index + 1) else {
        return scene.not_in_turn("it has no such meal");
    };
    match next_turn.shark.or(scene.turn.fed) {
        Some(shark) => same("its size", size, shark.size),
        None => unchecked("the log has no size after this meal"),
    }
}

pub(super) fn stops(said: &Blanks, scene: &Scene) -> Check {
    can_eat(said.cells[0], said.numbers[0], scene)?;
    has_rules_size(said.numbers[1], scene)?;
    match (scene.turn.meal, scene.run.ending) {
        (Some(meal), _) => refuted(format!("it goes on to eat at {meal}")),
        (None, Ending::Finished) => Ok(()),
        (None, Ending::Crashed) => unchecked("it stops by crashing"),
        (None, Ending::Cut) => unchecked("it was still running"),
    }
}

pub(super) fn has_rules_size(size: i64, scene: &Scene) -> Check {
    same("the rules' size", size, scene.world.size())
}

fn is_at_distance(cell: Cell, distance: i64, scene: &Scene) -> Check {
    same(&format!("the distance to {cell}"), Some(distance), scene.world.distance(cell))
}

fn can_eat(cell: Cell, distance: i64, scene: &Scene) -> Check {
    require(scene.world.is_prey(cell), format!("{cell} holds no prey"))?;
    is_at_distance(cell, distance, scene)
}

fn eats_at(cell: Cell, scene: &Scene) -> Check {
    let Some(meal) = scene.turn.meal else {
        return scene.not_in_turn("it has no such meal");
    };
    let next_place = scene.log.turns[scene.index + 1].shark.map(|shark| shark.cell);
    if meal != cell && next_place == Some(cell) {
        return unchecked(format!("it chooses {meal}, and then stands at {cell}"));
    }
    require(meal == cell, format!("it eats at {meal}"))
}
