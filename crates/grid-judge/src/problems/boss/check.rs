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
use crate::problems::{Model, Prediction, Variant};

/// A sentence lists no more numbers than this.
const MOST_LISTED: usize = 8;

impl Model for Raid {
    fn predict(&self, variants: &[Variant]) -> Prediction {
        if !variants
            .iter()
            .any(|it| matches!(it, Variant::Fight(FightVariant::Gap(_) | FightVariant::OneASecond)))
        {
            return Prediction::Number(looters(&fight::play(self, variants)));
        }
        let by_dps = |order| {
            variants
                .contains(&Variant::Fight(FightVariant::Gap(Gap::Unsorted(Turns::ByDps(order)))))
        };
        let dps = BTreeSet::from_iter(self.players.iter().map(|player| player.dps));
        if (by_dps(1) || by_dps(-1)) && dps.len() < self.players.len() {
            return Prediction::Unknown;
        }
        // These depend on the order within a tie. Any order gives a count between those of two.
        let with_ties =
            |order| [variants, &[Variant::Fight(FightVariant::TiesByDps(order))]].concat();
        let [a, b] = [1, -1].map(|order| looters(&fight::play(self, &with_ties(order))));
        (a.min(b)..=a.max(b)).map(Prediction::Number).fold(Prediction::Number(a), Prediction::or)
    }

    fn play(&self, variants: &[Variant]) -> Account {
        let outcomes = fight::play(self, variants);
        let mut arrivals: Vec<i64> = outcomes.iter().filter_map(|it| it.arrival).collect();
        arrivals.sort_unstable();
        let last = arrivals.last().map_or(0, |&it| it as usize);
        let trail = variants
            .is_empty()
            .then(|| (0, Trail::of(&self.search(SearchRules::RIGHT, |_| true), last)));
        Account {
            trails: trail.into_iter().collect(),
            arrivals: Some(arrivals),
            answer: Some(looters(&outcomes).to_string()),
            ..Account::default()
        }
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
        let looters: Vec<Pos> = outcomes
            .iter()
            .filter(|it| it.has_loot)
            .filter_map(|it| map::find(&self.map, it.id))
            .collect();
        let is_cut_short =
            account.fights_while_searching && account.hp.last().is_some_and(|&it| it <= 0);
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
        let in_the_count = || {
            is_miscounted.then(|| self.miscount(account, &looters, theirs.len() >= looters.len()))
        };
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
        let goals = if origin == boss {
            looters
        } else {
            &[boss][..usize::from(looters.contains(&origin))]
        };
        let content = |pos: Pos| match char::from(self.map[pos]) {
            'X' => text!("a wall", "벽"),
            id @ 'a'..='z' => text!("the cell of player {id}", "플레이어 {id}의 칸"),
            _ => text!("an open cell", "빈칸"),
        };
        trail.check(&Task {
            size,
            origin,
            can_pass: &|pos| !self.is_wall(pos),
            goals,
            nine: None,
            content: &content,
        })
    }

    fn miscount(&self, account: &Account, looters: &[Pos], has_the_arrivals: bool) -> WrongStep {
        let arrivals = self.arrivals();
        let hp_at = |second| self.hp as i64 - self.damage(&arrivals, second) as i64;
        let falls = (0..).find(|&second| hp_at(second) <= 0).unwrap_or_default();
        let (names, answer) = (
            list(looters.iter().map(|&it| char::from(self.map[it]))),
            account.answer.as_deref().unwrap_or_default(),
        );
        let mut sentences = Vec::from_iter(has_the_arrivals.then(|| {
            text!(
                "Every arrival is right. The fight is not.",
                "도착 시각은 모두 맞습니다. 전투 계산이 틀렸습니다."
            )
        }));
        sentences.push(text!(
            "By the rules the boss falls at second {falls}, and is hit by {names}. The program prints \"{answer}\".",
            "규칙대로라면 보스는 {falls}초에 쓰러지고, 그때까지 공격한 플레이어는 {names}입니다. 그런데 출력은 \"{answer}\"입니다."
        ));
        if !account.hp.is_empty() {
            let (theirs, ours) =
                (list(&account.hp), list((1..=falls).map(hp_at).filter(|&it| it < self.hp as i64)));
            sentences.push(text!(
                "It takes the HP to {theirs}. Second by second, the rules take it to {ours}.",
                "내 프로그램의 체력은 {theirs} 순으로 바뀌고, 규칙대로라면 1초마다 {ours} 순으로 바뀝니다."
            ));
        }
        Fault::Answer.at(falls, crate::text::join(&sentences))
    }
}

fn looters(outcomes: &[Outcome]) -> i64 {
    outcomes.iter().filter(|outcome| outcome.has_loot).count() as i64
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> =
        items.into_iter().take(MOST_LISTED + 1).map(|it| it.to_string()).collect();
    items.iter_mut().skip(MOST_LISTED).for_each(|more| *more = "…".into());
    items.join(", ")
}
