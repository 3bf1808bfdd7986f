//! Holds a fight against the rules: first the searches, then the arrivals, then the count.

use std::collections::BTreeSet;

use grid_io::{Pos, text};

use super::fight::{self, Outcome};
use super::variants::{FightVariant, Gap, Turns};
use super::{MONSTER, Raid, WALL};
use crate::problems::account::{Account, Fault, WrongStep};
use crate::problems::map::{self, Map};
use crate::problems::search::SearchRules;
use crate::problems::trail::{Task, Trail};
use crate::problems::variant::setting;
use crate::problems::{Model, Prediction, Variant};

/// A sentence lists no more values of the HP than this.
const MOST_LISTED: usize = 8;

impl Model for Raid {
    fn predict(&self, variants: &[Variant]) -> Prediction {
        let outcomes = fight::play(self, variants);
        let seconds = Vec::from_iter(outcomes.iter().filter_map(|it| it.arrival));
        let dps = BTreeSet::from_iter(self.players.iter().map(|player| player.dps));
        // What such a program does depends on an order that a tie leaves open.
        let is_open = match setting!(variants, Variant::Fight(FightVariant::Gap(it)) => it) {
            Some(Gap::Unsorted(Turns::ByDps(_))) => dps.len() < self.players.len(),
            Some(Gap::Unsorted(_)) | None => false,
            Some(_) => BTreeSet::from_iter(&seconds).len() < seconds.len(),
        };
        if is_open { Prediction::Unknown } else { Prediction::Number(looters(&outcomes)) }
    }

    fn play(&self, variants: &[Variant]) -> Account {
        let outcomes = fight::play(self, variants);
        let mut arrivals: Vec<i64> = outcomes.iter().filter_map(|it| it.arrival).collect();
        arrivals.sort_unstable();
        let last = arrivals.last().map_or(0, |&it| it as usize);
        let trail = || (0, Trail::of(&self.search(SearchRules::RIGHT, |_| true), last));
        let trails = variants.is_empty().then(trail).into_iter().collect();
        let (arrivals, answer) = (Some(arrivals), Some(looters(&outcomes).to_string()));
        Account { trails, arrivals, answer, ..Account::default() }
    }

    fn map(&self) -> &Map {
        &self.map
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.map[pos] == WALL
    }

    fn is_origin(&self, pos: Pos) -> bool {
        self.map[pos].is_ascii_alphabetic() && !self.is_wall(pos)
    }

    fn hp(&self) -> Option<i64> {
        Some(self.hp as i64)
    }

    fn check(&self, account: &Account) -> Vec<WrongStep> {
        let (outcomes, right) = (fight::play(self, &[]), self.play(&[]));
        let looters = outcomes.iter().filter(|it| it.has_loot);
        let looters: Vec<Pos> = looters.filter_map(|it| map::find(&self.map, it.id)).collect();
        let is_cut_short = account.answer.is_none()
            || account.fights_while_searching && account.hp.last().is_none_or(|&it| it <= 0);
        let sought = if is_cut_short { &[] } else { &looters[..] };
        let in_a_search =
            account.trails.values().find_map(|trail| self.check_search(trail, sought));

        // A program that fights as it searches may stop before the last have arrived.
        let (theirs, ours) =
            (account.arrivals.clone().unwrap_or_default(), right.arrivals.unwrap_or_default());
        let in_the_arrivals = (!ours.starts_with(&theirs)).then(|| {
            let (theirs, ours) = (list(&theirs), list(&ours));
            Fault::Arrival.at(0, text!(
                "it has the players arrive at seconds {theirs}. By the rules they arrive at {ours}.",
                "플레이어의 도착 시각을 {theirs}초로 셉니다. 규칙대로라면 {ours}초입니다."
            ))
        });
        let is_miscounted = account.answer.is_some() && account.answer != right.answer;
        let in_the_count = || is_miscounted.then(|| self.miscount(account, &looters));
        Vec::from_iter(in_a_search.or(in_the_arrivals).or_else(in_the_count))
    }
}

impl Raid {
    /// A search may run from the boss to the players, or from one player to the boss.
    fn check_search(&self, trail: &Trail, looters: &[Pos]) -> Option<WrongStep> {
        let (size, boss) = (self.map.size(), map::find(&self.map, MONSTER)?);
        let first = trail.0.first()?.cell.on(size)?;
        let near: Vec<Pos> = size.neighbours(first).filter(|&it| self.is_origin(it)).collect();
        let origin = match near[..] {
            // It may be a player's search, or the first step of the boss's.
            _ if first != boss && self.is_origin(first) && near.contains(&boss) => return None,
            _ if self.is_origin(first) => first,
            [] => boss,
            [only] => only,
            _ => return None,
        };
        let from_a_player = Vec::from_iter(looters.contains(&origin).then_some(boss));
        let goals = if origin == boss { looters } else { &from_a_player };
        let content = |pos: Pos| match char::from(self.map[pos]) {
            'X' => text!("a wall", "벽"),
            id @ 'a'..='z' => text!("the cell of player {id}", "플레이어 {id}의 칸"),
            _ => text!("an open cell", "빈칸"),
        };
        let (can_pass, content) = (&|pos| !self.is_wall(pos), &content);
        trail.check(&Task { size, origin, can_pass, goals, is_counted: false, nine: None, content })
    }

    fn miscount(&self, account: &Account, looters: &[Pos]) -> WrongStep {
        let arrivals = self.arrivals();
        let hp_at = |second| self.hp as i64 - self.damage(&arrivals, second) as i64;
        let falls = (0..).find(|&second| hp_at(second) <= 0).unwrap_or_default();
        let names = list(looters.iter().map(|&it| char::from(self.map[it])));
        let answer = account.answer.as_deref().unwrap_or_default();
        let all_right = text!(
            "Every arrival is right. The fight is not.",
            "도착 시각은 모두 맞습니다. 전투 계산이 틀렸습니다."
        );
        let known = account.arrivals.as_ref().filter(|it| it.len() >= looters.len());
        let mut sentences = Vec::from_iter(known.and(Some(all_right)));
        sentences.push(text!(
            "By the rules the boss falls at second {falls}, and is hit by {names}. The program prints \"{answer}\".",
            "규칙대로라면 보스는 {falls}초에 쓰러지고, 그때까지 공격한 플레이어는 {names}입니다. 그런데 출력은 \"{answer}\"입니다."
        ));
        // A program may take off one hit at a time, or many seconds' at once.
        let ours = Vec::from_iter((1..=falls).map(hp_at).filter(|&it| it < self.hp as i64));
        let theirs = Vec::from_iter(account.hp.iter().copied().filter(|&it| it > 0));
        let is_ours = |hp: &i64| ours.binary_search_by(|it| hp.cmp(it)).is_ok();
        let falls_rightly = theirs.iter().all(is_ours) && account.hp.last() >= ours.last()
            || ours.iter().all(|it| account.hp.contains(it));
        if !account.hp.is_empty() {
            let (theirs, ours) = (some_of(&account.hp), some_of(&ours));
            sentences.push(text!(
                "It takes the HP to {theirs}. Second by second, the rules take it to {ours}.",
                "내 프로그램의 체력은 {theirs} 순으로 바뀌고, 규칙대로라면 1초마다 {ours} 순으로 바뀝니다."
            ));
        }
        let fault =
            if falls_rightly || account.hp.is_empty() { Fault::Answer } else { Fault::Damage };
        fault.at(falls, crate::text::join(&sentences))
    }
}

fn looters(outcomes: &[Outcome]) -> i64 {
    outcomes.iter().filter(|outcome| outcome.has_loot).count() as i64
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|it| it.to_string())).join(", ")
}

fn some_of(hp: &[i64]) -> String {
    list(hp.iter().take(MOST_LISTED)) + if hp.len() > MOST_LISTED { ", …" } else { "" }
}
