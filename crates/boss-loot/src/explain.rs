//! `--explain` and `--json`.

use std::cmp::Ordering;
use std::io;

use grid_io::page::Column::{Left, Right};
use grid_io::page::{Label, Page};
use grid_io::{Grid, Ink, JsonObject, Pos};
use serde_json::json;

use crate::{Battle, Outcome, Player, Puzzle};

const CAPTION: &str = "Shortest routes to the boss B, around the walls X:";

pub(crate) fn text(puzzle: &Puzzle, page: &mut Page) -> io::Result<()> {
    let battle = puzzle.battle();
    page.say(format_args!(
        "The boss is in row {}, column {}, with {} HP.\n\
         A player who arrives at second t hits at t+1, t+2 and so on.",
        puzzle.boss.row + 1,
        puzzle.boss.col + 1,
        puzzle.hp,
    ))?;
    page.map(CAPTION, puzzle.paths.size(), || map(puzzle, &battle))?;

    let mut by_arrival = battle.outcomes.clone();
    by_arrival.sort_by_key(|outcome| outcome.arrival.unwrap_or(u64::MAX));
    page.table(
        [
            Left("player"),
            Left("(row, col)"),
            Right("arrives"),
            Right("dps"),
            Right("HP by then"),
            Left("loot"),
        ],
        || by_arrival.iter().map(|outcome| row(puzzle, &battle, outcome)),
    )?;

    match battle.defeated_at {
        Some(second) => page.say(format_args!(
            "The boss falls at second {second}. Everyone who arrived before that second has hit it."
        ))?,
        None => page.say("Nobody can reach the boss, so it never falls.")?,
    }
    page.answer(battle.looters())
}

pub(crate) fn json(puzzle: &Puzzle, object: &mut JsonObject) -> io::Result<()> {
    let battle = puzzle.battle();
    object.field("answer", battle.looters())?;
    object.field("defeated_at", battle.defeated_at)?;
    let players = battle.outcomes.iter().map(|&Outcome { player, arrival, loot }| {
        let Player { id, start, dps } = player;
        let (row, col) = (start.row + 1, start.col + 1);
        json!({ "id": id, "row": row, "col": col, "dps": dps, "arrival": arrival, "loot": loot })
    });
    object.list("players", players)
}

fn map(puzzle: &Puzzle, battle: &Battle) -> Grid<Label> {
    let mut map = Grid::from_fn(puzzle.paths.size(), |pos| {
        if puzzle.paths.contains(pos) { Label::new('.', Ink::Grey) } else { Label::plain('X') }
    });
    for step in puzzle.routes().iter().flat_map(|route| route.windows(2)) {
        map[step[0]] = Label::new(arrow(step[0], step[1]), Ink::Sky);
    }
    for outcome in &battle.outcomes {
        map[outcome.player.start] = Label::new(outcome.player.id, ink(outcome));
    }
    map[puzzle.boss] = Label::new('B', Ink::Vermilion);
    map
}

fn arrow(from: Pos, to: Pos) -> char {
    match to.row.cmp(&from.row) {
        Ordering::Less => '↑',
        Ordering::Greater => '↓',
        Ordering::Equal if to.col < from.col => '←',
        Ordering::Equal => '→',
    }
}

fn row(puzzle: &Puzzle, battle: &Battle, outcome: &Outcome) -> [Label; 6] {
    let Outcome { player, arrival, loot } = *outcome;
    let verdict = match arrival {
        None => "no: walled off",
        Some(_) if loot => "yes",
        Some(_) if arrival == battle.defeated_at => {
            "no: too late, the boss falls in that very second"
        }
        Some(_) => "no: too late",
    };
    let if_any = |number: Option<u64>| number.map_or(Label::plain('-'), Label::plain);
    [
        Label::new(player.id, ink(outcome)),
        Label::plain(player.start),
        if_any(arrival),
        Label::plain(player.dps),
        if_any(arrival.map(|second| battle.hp_left(puzzle.hp, second))),
        Label::new(verdict, ink(outcome)),
    ]
}

fn ink(outcome: &Outcome) -> Ink {
    if outcome.loot { Ink::Blue } else { Ink::Orange }
}
