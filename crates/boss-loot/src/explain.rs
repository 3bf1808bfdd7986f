//! `--explain` and `--json`.

use std::cmp::Ordering;
use std::io;

use grid_io::page::Column::{Left, Right};
use grid_io::page::{Label, Page};
use grid_io::{Grid, Ink, JsonObject, Lang, Pos, Text, say};
use serde_json::json;

use crate::{Battle, Outcome, Player, Puzzle};

const CAPTION: Text = Text::new(
    "Shortest routes to the boss B, around the walls X:",
    "벽(X)을 피해 보스(B)에게 가는 최단 경로입니다.",
);

pub(crate) fn text(puzzle: &Puzzle, page: &mut Page) -> io::Result<()> {
    let battle = puzzle.battle();
    let (lang, row, col, hp) = (page.lang(), puzzle.boss.row + 1, puzzle.boss.col + 1, puzzle.hp);
    page.say(say!(
        lang,
        "The boss is in row {row}, column {col}, with {hp} HP.\n\
         A player who arrives at second t hits at t+1, t+2 and so on.",
        "보스는 {row}행 {col}열에 있고, HP는 {hp}입니다.\n\
         t초에 도착한 플레이어는 t+1초부터 1초마다 공격합니다.",
    ))?;
    page.map(CAPTION.get(lang), puzzle.paths.size(), || map(puzzle, &battle))?;

    let mut by_arrival = battle.outcomes.clone();
    by_arrival.sort_by_key(|outcome| outcome.arrival.unwrap_or(u64::MAX));
    page.table(
        [
            Left(lang.pick("player", "플레이어")),
            Left(lang.pick("(row, col)", "(행, 열)")),
            Right(lang.pick("arrives", "도착(초)")),
            Right("dps"),
            Right(lang.pick("HP by then", "도착 시 보스 HP")),
            Left(lang.pick("loot", "전리품")),
        ],
        || by_arrival.iter().map(|outcome| table_row(puzzle, &battle, outcome, lang)),
    )?;

    page.say(match battle.defeated_at {
        Some(second) => say!(
            lang,
            "The boss falls at second {second}. \
             Everyone who arrived before that second has hit it.",
            "보스는 {second}초에 쓰러집니다. \
             그보다 먼저 도착한 플레이어는 모두 보스를 공격했습니다."
        ),
        None => say!(
            lang,
            "Nobody can reach the boss, so it never falls.",
            "아무도 보스에게 갈 수 없어서 보스는 쓰러지지 않습니다."
        ),
    })?;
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

fn table_row(puzzle: &Puzzle, battle: &Battle, outcome: &Outcome, lang: Lang) -> [Label; 6] {
    let Outcome { player, arrival, loot } = *outcome;
    let verdict = match arrival {
        None => lang.pick("no: walled off", "못 받음: 벽에 막힘"),
        Some(_) if loot => lang.pick("yes", "받음"),
        Some(_) if arrival == battle.defeated_at => lang.pick(
            "no: too late, the boss falls in that very second",
            "못 받음: 도착하는 순간 보스가 쓰러짐",
        ),
        Some(_) => lang.pick("no: too late", "못 받음: 늦게 도착"),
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
