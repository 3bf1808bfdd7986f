//! `--html`: the wave spreads from the boss, a ring a second, and meets the players while HP falls.

use grid_io::lesson::{Board, Lesson, Step};
use grid_io::page::counted;
use grid_io::picture::{Glyph, Shape};
use grid_io::{Grid, Ink, Lang, Pos, say};

use crate::picture::{LOOT, TOO_LATE, status};
use crate::{Battle, Outcome, Player, Puzzle, routes};

pub(crate) fn teach(puzzle: &Puzzle, lang: Lang) -> Lesson {
    let battle = puzzle.battle();
    // As for the plain answer, the wave stops when the boss falls or everyone has been met.
    let arrivals = battle.outcomes.iter().map(|outcome| outcome.arrival.unwrap_or(u64::MAX));
    let last = arrivals.max().unwrap_or(0).min(battle.defeated_at.unwrap_or(u64::MAX));

    let mut steps = Vec::new();
    for (second, ring) in (0..=last).zip(rings(puzzle)) {
        let step = match second {
            0 => opening(lang),
            _ => spreading(&battle, second, ring.len(), lang),
        };
        steps.push(step.ring(second, ring).status(status(puzzle, &battle, second, lang)));
    }
    let end = battle.defeated_at.unwrap_or(steps.len() as u64 - 1);
    steps.push(ending(&battle, lang).status(status(puzzle, &battle, end, lang)));

    let title = lang.pick("Boss Monster Loot", "보스몬스터 전리품");
    Lesson::new(lang, title).showing(board(puzzle, lang), steps, lang.pick("arrival", "도착"))
}

fn rings(puzzle: &Puzzle) -> Vec<Vec<Pos>> {
    let (seconds, mut rings) = (routes::survey(puzzle), Vec::new());
    for pos in seconds.size().positions() {
        let Some(second) = seconds[pos].map(|second| second as usize) else { continue };
        rings.resize(rings.len().max(second + 1), Vec::new());
        rings[second].push(pos);
    }
    rings
}

fn board(Puzzle { paths, boss, players, .. }: &Puzzle, lang: Lang) -> Board {
    let mut board = Board::new(Grid::from_fn(paths.size(), |pos| !paths.contains(pos)));
    board.put(*boss, figure(Ink::Plain, 'B'));
    for player in players {
        board.put(player.start, figure(Ink::Grey, player.id));
    }
    board.key(figure(Ink::Plain, 'B'), lang.pick("the boss", "보스"));
    board.key(figure(Ink::Grey, 'a'), lang.pick("a player", "플레이어"));
    board.key(figure(LOOT, "a+"), lang.pick("gets loot", "전리품을 받음"));
    board.key(figure(TOO_LATE, "a×"), lang.pick("gets none", "받지 못함"));
    board.key(Glyph::new(Shape::Fill, Ink::Plain), lang.pick("a wall", "벽"));
    board
}

fn opening(lang: Lang) -> Step {
    Step::new(lang.pick(
        "A route is as long in both directions, so one search from the boss is enough: \
         its wave meets the players in the order in which they arrive.",
        "경로의 길이는 어느 쪽에서 재도 같으므로, 보스에서 한 번만 탐색하면 됩니다. \
         탐색이 플레이어를 만나는 순서가 곧 도착하는 순서입니다.",
    ))
}

fn spreading(battle: &Battle, second: u64, count: usize, lang: Lang) -> Step {
    let outcomes = || battle.outcomes.iter();
    let met: Vec<&Outcome> = outcomes().filter(|outcome| outcome.arrival == Some(second)).collect();
    let attackers = outcomes().filter(|outcome| outcome.arrival.is_some_and(|at| at < second));
    let dps: u64 = attackers.map(|outcome| outcome.player.dps).sum();
    let (cells, who, next) = (counted(count, "cell"), names(met.iter().copied()), second + 1);

    let step = Step::new(match met.first() {
        None if dps == 0 => say!(
            lang,
            "At distance {second} the wave reaches {cells} and meets nobody, \
             so the boss is still unhurt.",
            "거리가 {second}인 칸은 {count}개이고, 여기에는 플레이어가 없습니다. \
             아직 아무도 보스를 공격하지 않습니다.",
        ),
        None => say!(
            lang,
            "At distance {second} the wave reaches {cells} and meets nobody. \
             Those who came earlier deal {dps} damage.",
            "거리가 {second}인 칸은 {count}개이고, 여기에는 플레이어가 없습니다. \
             먼저 도착한 플레이어가 {dps}만큼 피해를 줍니다.",
        ),
        Some(Outcome { loot: true, .. }) => say!(
            lang,
            "At distance {second} the wave meets {who}. The boss is still standing, \
             so that means loot, and hits from second {next} on.",
            "거리 {second}에서 {who} 플레이어를 만납니다. \
             보스가 아직 살아 있으므로 {next}초부터 공격하고 전리품을 받습니다.",
        ),
        Some(_) => say!(
            lang,
            "At distance {second} the wave meets {who}, too late: \
             the boss falls in this very second, before a hit at second {next}.",
            "거리 {second}에서 {who} 플레이어를 만나지만 늦었습니다. \
             공격은 {next}초부터 할 수 있는데 보스는 {second}초에 쓰러집니다.",
        ),
    });
    met.into_iter().fold(step, |step, outcome| {
        let Player { start, dps, .. } = outcome.player;
        settle(step, outcome).mark(start, format_args!("dps {dps}")).milestone()
    })
}

fn ending(battle: &Battle, lang: Lang) -> Step {
    let who = names(battle.outcomes.iter().filter(|outcome| outcome.loot));
    let step = Step::new(match battle.defeated_at {
        Some(second) => say!(
            lang,
            "The boss falls at second {second}. \
             The loot goes to everyone who arrived before that second: {who}.",
            "보스는 {second}초에 쓰러집니다. \
             그보다 먼저 도착한 {who} 플레이어가 전리품을 받습니다.",
        ),
        None => say!(
            lang,
            "The wave has nowhere left to go, and has met nobody, so the boss never falls.",
            "더 갈 칸이 없는데 아무도 만나지 못했습니다. 보스는 쓰러지지 않습니다.",
        ),
    });
    battle.outcomes.iter().fold(step, settle).answer(battle.looters())
}

/// Shows whether a player gets loot.
fn settle(step: Step, &Outcome { player, loot, .. }: &Outcome) -> Step {
    let (ink, sign) = if loot { (LOOT, '+') } else { (TOO_LATE, '×') };
    step.put(player.start, figure(ink, format_args!("{}{sign}", player.id)))
}

fn names<'a>(outcomes: impl Iterator<Item = &'a Outcome>) -> String {
    outcomes.map(|outcome| outcome.player.id.to_string()).collect::<Vec<_>>().join(", ")
}

fn figure(ink: Ink, label: impl ToString) -> Glyph {
    Glyph::new(Shape::Figure, ink).labelled(label)
}
