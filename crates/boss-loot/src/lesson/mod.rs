//! `--html`: the wave spreads from the boss, a ring a second, and meets the players while HP falls.
//! Then each player without loot gets a reason, and the rest of a long fight is one step.

mod blows;
mod players;

use grid_io::lesson::{Board, Lesson, Step};
use grid_io::page::counted;
use grid_io::picture::{Glyph, Shape};
use grid_io::{Grid, Ink, Lang, Pos, say};

use crate::picture::{LOOT, TOO_LATE, status};
use crate::{Battle, Outcome, Player, Puzzle, routes};

/// What every step is told from.
struct Story<'a> {
    puzzle: &'a Puzzle,
    battle: Battle,
    lang: Lang,
}

pub(crate) fn teach(puzzle: &Puzzle, lang: Lang) -> Lesson {
    let story = Story { puzzle, battle: puzzle.battle(), lang };
    let title = lang.pick("Boss Monster Loot", "보스몬스터 전리품");
    Lesson::new(lang, title).showing(story.board(), story.steps(), lang.pick("event", "장면"))
}

impl Story<'_> {
    fn steps(&self) -> Vec<Step> {
        let Self { puzzle, battle, lang } = self;
        let at = |second, step: Step| step.status(status(puzzle, battle, second, *lang));
        let rings = rings(puzzle);
        let with_rings = |step: Step, after: u64, until: u64| {
            (after + 1..=until).fold(step, |step, at| step.ring(at, rings[at as usize].clone()))
        };

        // As for the plain answer, the clock stops when the boss falls or everyone has been met.
        let farthest = rings.len() as u64 - 1;
        let arrivals = battle.outcomes.iter().map(|outcome| outcome.arrival.unwrap_or(farthest));
        let now = arrivals.max().unwrap_or(0).min(battle.defeated_at.unwrap_or(farthest));
        let mut steps = vec![at(0, self.opening().ring(0, vec![puzzle.boss]))];
        for second in 1..=now {
            let step = self.one_second(second, rings[second as usize].len());
            steps.push(at(second, with_rings(step, second - 1, second)));
        }

        let mut reached = now;
        for (arrival, outcome, route) in self.still_on_the_way(now) {
            let step = self.too_late(&outcome, arrival, now, reached).route(route);
            steps.push(at(now, with_rings(step, reached, arrival)));
            reached = arrival;
        }
        steps.extend(self.walled_off().map(|step| at(now, with_rings(step, reached, farthest))));

        let end = battle.defeated_at.unwrap_or(now);
        if now < end {
            steps.push(at(end, self.rest_of_the_fight(now, end)));
        }
        steps.push(at(end, self.ending()));
        steps
    }

    fn board(&self) -> Board {
        let (Puzzle { paths, boss, hp, .. }, lang) = (self.puzzle, self.lang);
        let mut board = Board::new(Grid::from_fn(paths.size(), |pos| !paths.contains(pos)));
        let players = self.puzzle.players_by_letter();
        board.put(*boss, figure(Ink::Plain, 'B'));
        for player in &players {
            board.put(player.start, figure(Ink::Grey, player.id));
        }
        board.key(figure(Ink::Plain, 'B'), lang.pick("the boss", "보스"));
        board.key(figure(Ink::Grey, 'a'), lang.pick("a player", "플레이어"));
        board.key(figure(LOOT, "a+"), lang.pick("gets loot", "전리품을 받음"));
        board.key(figure(TOO_LATE, "a×"), lang.pick("gets none", "받지 못함"));
        board.key(Glyph::new(Shape::Fill, Ink::Plain), lang.pick("a wall", "벽"));

        // The no-break space keeps a letter and its dps on one line.
        let dps = players.iter().map(|Player { id, dps, .. }| format!("{id}\u{a0}{dps}"));
        board.fact(lang.pick("Boss's HP", "보스의 HP"), hp);
        board.fact(lang.pick("Damage per second (dps)", "초당 피해량(dps)"), joined(dps, ", "));
        board
    }

    fn opening(&self) -> Step {
        Step::new(self.lang.pick(
            "Everyone walks to the boss, a cell a second. From the second after arriving, \
             a player takes their dps off its HP every second, and one hit earns loot. \
             A route is as long in both directions, so one wave from the boss meets the players \
             in the order in which they arrive.",
            "모두 1초에 한 칸씩 보스에게 갑니다. 도착한 다음 초부터 매초 자기 dps만큼 보스의 HP를 \
             깎고, 한 번이라도 공격하면 전리품을 받습니다. 경로의 길이는 어느 쪽에서 재도 \
             같으므로, 보스에서 한 번만 탐색하면 플레이어를 도착하는 순서대로 만납니다.",
        ))
    }

    /// The hits of a second come first: whoever arrives in it is too late for them.
    fn one_second(&self, second: u64, ring_size: usize) -> Step {
        let met = self.those(|outcome| outcome.arrival == Some(second));
        let falls = self.battle.defeated_at == Some(second);
        let (cells, hits) = (counted(ring_size, "cell"), self.hits(second));
        let wave = match met[..] {
            [] => say!(
                self.lang,
                "At distance {second} the wave reaches {cells} and meets nobody.",
                "거리가 {second}인 칸은 {ring_size}개이고, 여기에는 플레이어가 없습니다.",
            ),
            _ => self.meeting(&met, second),
        };
        let mut step = Step::new(format!("{hits} {wave}"));
        if falls || !met.is_empty() {
            step = self.log_stretch(step, second);
        }
        if met.is_empty() { step } else { self.log_arrival(step, &met, second) }
    }

    fn ending(&self) -> Step {
        let (lang, looters) = (self.lang, self.battle.looters());
        let Some(second) = self.battle.defeated_at else {
            let never = lang.pick(
                "Nobody can reach the boss, so it never falls, and nobody gets loot.",
                "아무도 보스에게 갈 수 없으므로 보스는 쓰러지지 않고, 전리품을 받는 사람도 없습니다.",
            );
            return Step::new(never).answer(looters);
        };
        let who = names(&self.those(|outcome| outcome.loot));
        let mut sentence = say!(
            lang,
            "The loot goes to everyone who arrived before second {second}, \
             and so hit the boss at least once: {who}.",
            "{second}초보다 먼저 도착해서 한 번이라도 공격한 {who} 플레이어가 전리품을 받습니다.",
        );
        for (reason, group) in [
            (
                lang.pick("there just as it falls", "보스가 쓰러지는 순간에 도착해서"),
                self.those(|outcome| outcome.arrival == Some(second)),
            ),
            (
                lang.pick("still on the way", "아직 가는 중이라"),
                self.those(|outcome| outcome.arrival > Some(second)),
            ),
            (lang.pick("walled off", "벽에 막혀"), self.those(|outcome| outcome.arrival.is_none())),
        ] {
            if !group.is_empty() {
                let who = names(&group);
                sentence += &say!(
                    lang,
                    " None for {who}: {reason}.",
                    " {who} 플레이어는 {reason} 받지 못합니다."
                );
            }
        }
        Step::new(sentence).answer(looters)
    }

    fn those(&self, is_one: impl Fn(&Outcome) -> bool) -> Vec<Outcome> {
        self.battle.outcomes.iter().copied().filter(is_one).collect()
    }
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

fn names(outcomes: &[Outcome]) -> String {
    joined(outcomes.iter().map(|outcome| outcome.player.id), ", ")
}

fn joined(items: impl Iterator<Item = impl ToString>, separator: &str) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn figure(ink: Ink, label: impl ToString) -> Glyph {
    Glyph::new(Shape::Figure, ink).labelled(label)
}
