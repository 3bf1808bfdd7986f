//! `--svg`: the players close in, a tick a second, while the boss's HP falls.

use grid_io::page::counted;
use grid_io::picture::{FOREVER, Glyph, Look, Picture, Shape, Status};
use grid_io::{Grid, Ink, Lang, say};

use crate::{Battle, Puzzle};

pub(crate) const LOOT: Ink = Ink::Blue;
pub(crate) const TOO_LATE: Ink = Ink::Orange;
const WALLED_OFF: Ink = Ink::Grey;

pub(crate) fn draw(puzzle: &Puzzle, lang: Lang) -> Picture {
    let battle = puzzle.battle();
    let clock = Clock::of(&battle);
    let (looters, all) = (battle.looters(), battle.outcomes.len());
    let players = counted(all, "player");
    let title = say!(
        lang,
        "Boss Monster Loot: loot for {looters} of {players}",
        "보스몬스터 전리품: {all}명 중 {looters}명이 받습니다"
    );
    let walls = Grid::from_fn(puzzle.paths.size(), |pos| !puzzle.paths.contains(pos));
    let status_at = |tick| match battle.defeated_at {
        Some(_) => status(puzzle, &battle, clock.second(tick), lang),
        None => Status {
            text: say!(lang, "Nobody can reach the boss", "아무도 보스에게 갈 수 없습니다"),
            gauge: Some(1.0),
        },
    };
    let mut picture = Picture::new(lang, title, walls, clock.ticks, status_at);

    let figure = |ink, label: char| Glyph::new(Shape::Figure, ink).labelled(label);
    for (outcome, route) in battle.outcomes.iter().zip(puzzle.routes()) {
        let ink = match outcome.arrival {
            None => WALLED_OFF,
            Some(_) if outcome.loot => LOOT,
            Some(_) => TOO_LATE,
        };
        picture.mark(outcome.player.start, figure(ink, outcome.player.id), 0..FOREVER);
        // Where routes run together, the heavier line is the one that shows.
        let line = Glyph::new(Shape::Line, ink).weighted(if outcome.loot { 1.0 } else { 0.5 });
        let runner = Look { glyph: Glyph::new(Shape::Dot, ink), during: 0..FOREVER };
        picture.walk(route, line, vec![runner]);
    }
    picture.mark(puzzle.boss, figure(Ink::Plain, 'B'), 0..FOREVER);

    picture.key(figure(Ink::Plain, 'B'), lang.pick("the boss", "보스"));
    picture.key(Glyph::new(Shape::Figure, LOOT), lang.pick("gets loot", "전리품을 받음"));
    picture.key(Glyph::new(Shape::Figure, TOO_LATE), lang.pick("comes too late", "늦게 도착함"));
    picture.key(Glyph::new(Shape::Figure, WALLED_OFF), lang.pick("is walled off", "벽에 막힘"));
    picture.key(Glyph::new(Shape::Line, LOOT), lang.pick("a shortest route", "최단 경로"));
    let late_line = Glyph::new(Shape::Line, TOO_LATE).weighted(0.5);
    picture.key(late_line, lang.pick("a late route, until it joins", "늦은 플레이어의 경로"));
    picture.key(Glyph::new(Shape::Dot, TOO_LATE), lang.pick("still on the way", "아직 가는 중"));
    picture.key(Glyph::new(Shape::Fill, Ink::Plain), lang.pick("a wall", "벽"));
    picture
}

pub(crate) fn status(puzzle: &Puzzle, battle: &Battle, second: u64, lang: Lang) -> Status {
    let (hp, full) = (battle.hp_left(puzzle.hp, second), puzzle.hp);
    let text = match hp {
        0 => say!(
            lang,
            "Second {second}: the boss falls, its {full} HP spent",
            "{second}초: 보스가 쓰러집니다 (HP 0 / {full})"
        ),
        _ => say!(
            lang,
            "Second {second}: the boss has {hp} of {full} HP",
            "{second}초: 보스의 HP {hp} / {full}"
        ),
    };
    Status { text, gauge: Some(hp as f64 / full as f64) }
}

/// A tick is a second while anyone walks. The rest of the fight, however long, takes a few more.
struct Clock {
    walking: u64,
    fighting: u64,
    ticks: u64,
}

impl Clock {
    fn of(battle: &Battle) -> Self {
        let end = battle.defeated_at.unwrap_or(0);
        let last_arrival = battle.outcomes.iter().filter_map(|outcome| outcome.arrival).max();
        let walking = last_arrival.unwrap_or(0).min(end);
        let fighting = end - walking;
        Self { walking, fighting, ticks: walking + fighting.min(walking / 4 + 5) }
    }

    fn second(&self, tick: u64) -> u64 {
        match tick.checked_sub(self.walking) {
            None | Some(0) => tick,
            Some(later) => self.walking + later * self.fighting / (self.ticks - self.walking),
        }
    }
}
