//! Sentences on what a program reads, and where it begins.

use super::forms::Blanks;
use super::{Check, Scene, any, differ, refuted, require, same, unchecked};
use crate::tool::log::{How, Search};
use crate::tool::rules::{Cell, FIRST_LINE, MAP, PLAYERS};

pub(super) fn reads_another_word(said: &Blanks, scene: &Scene) -> Check {
    differ(&said.texts[0], &said.texts[1])?;
    misses(&said.texts[1], scene)
}

pub(super) fn reads_nothing(said: &Blanks, scene: &Scene) -> Check {
    misses(&said.texts[0], scene)
}

fn misses(words: &str, scene: &Scene) -> Check {
    let is_in_input = scene.case.sections.values().any(|section| holds(section, words));
    require(is_in_input, format!("the input has no {words:?}"))?;
    let section = misread_section(scene)?;
    unchecked(format!("it stores {section} wrongly, but the log has no single reads"))
}

pub(super) fn reads_ahead(said: &Blanks, scene: &Scene) -> Check {
    let [word, taken_for, belongs_to] = [0, 1, 2].map(|index| said.texts[index].as_str());
    differ(taken_for, belongs_to)?;
    let Some(section) = scene.case.sections.get(belongs_to) else {
        return unchecked(format!("{belongs_to:?} is no known part of this input"));
    };
    require(holds(section, word), format!("{belongs_to} has no {word:?}"))?;

    misread_section(scene)?;
    let is_stored = scene.log.stored.get(taken_for).is_some_and(|stored| holds(stored, word));
    if !is_stored || is_stored_rightly(taken_for, scene) != Some(false) {
        return unchecked(format!("the log does not show it in {taken_for}"));
    }
    Ok(())
}

/// Whether the words, or the part of them before a `…`, stand in the section.
fn holds(section: &[String], words: &str) -> bool {
    let beginning = words.split('…').next().unwrap_or_default();
    let beginning: String = beginning.split_whitespace().collect();
    section.concat().contains(&beginning)
}

/// A part of the input that the program stores otherwise than it is given.
pub(super) fn misread_section(scene: &Scene) -> Check<&'static str> {
    let mut doubt = refuted("it stores all of the input rightly");
    for &section in scene.case.sections.keys() {
        match is_stored_rightly(section, scene) {
            Some(true) => {}
            Some(false) => return Ok(section),
            None => doubt = unchecked(format!("the log does not show {section}")),
        }
    }
    doubt
}

/// `None` if the log does not tell.
fn is_stored_rightly(section: &str, scene: &Scene) -> Option<bool> {
    let Scene { case, log, .. } = scene;
    if section == PLAYERS {
        let is_right = case.dps.iter().all(|(id, dps)| log.dps.get(id) == Some(dps));
        return (!log.dps.is_empty()).then_some(is_right);
    }
    let (given, stored) = (&case.sections[section], log.stored.get(section)?);
    Some(match section {
        // The log has two sides for a square, and no count of players.
        FIRST_LINE => given.iter().zip(stored).all(|(given, stored)| given == stored),
        // The shark's own cell may have been cleared.
        MAP => given.concat().replace('9', "0") == stored.concat().replace('9', "0"),
        _ => given == stored,
    })
}

pub(super) fn wrong_dps(said: &Blanks, scene: &Scene) -> Check {
    let (stored, given) = (said.numbers[0], said.numbers[1]);
    let player: char = said.texts[0].parse().or(refuted("no player has that name"))?;
    differ(stored, given)?;
    same("the input's dps", Some(&given), scene.case.dps.get(&player))?;
    match scene.log.dps.get(&player) {
        Some(&real) => same("its dps", stored, real),
        None => unchecked("the log has no dps for that player"),
    }
}

pub(super) fn wrong_cell(said: &Blanks, scene: &Scene) -> Check {
    let (wrong, right) = (said.cells[0], said.cells[1]);
    differ(wrong, right)?;
    same("the right start", right, scene.world.here())?;
    begins_at(wrong, scene)
}

pub(super) fn nobodys_cell(said: &Blanks, scene: &Scene) -> Check {
    let cell = said.cells[0];
    let has_somebody =
        scene.world.at(cell).is_some_and(|sign| sign == 'B' || sign.is_ascii_lowercase());
    require(!has_somebody, format!("somebody is at {cell}"))?;
    begins_at(cell, scene)
}

fn begins_at(cell: Cell, scene: &Scene) -> Check {
    any(scene.turn.searches.iter().map(|search| same("its start", cell, search.start)))
}

/// Also true of a search from the right start, on a map whose rows and columns are swapped.
pub(super) fn wrong_cell_in_effect(said: &Blanks, scene: &Scene) -> Check {
    let mirrored = |cell: Cell| Cell { row: cell.col, col: cell.row };
    let (wrong, right) = (said.cells[0], said.cells[1]);
    let is_mirrored = |search: &Search| {
        let entered = search.visits.iter().filter(|visit| visit.how == How::Entered);
        let mut cells = entered.map(|visit| visit.cell).filter(|&cell| cell != right);
        search.start == right && cells.all(|cell| scene.world.may_pass(mirrored(cell)))
    };
    if wrong != right && wrong == mirrored(right) && scene.turn.searches.iter().any(is_mirrored) {
        return Ok(());
    }
    wrong_cell(said, scene)
}

pub(super) fn wrong_size(said: &Blanks, scene: &Scene) -> Check {
    differ(said.numbers[0], 2)?;
    match scene.log.turns[0].shark {
        Some(shark) => same("its first size", said.numbers[0], shark.size),
        None => unchecked("the log has no first size"),
    }
}
