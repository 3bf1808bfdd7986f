//! A fight in words: a step for each player, in the order in which they truly arrive.

use std::collections::BTreeSet;

use grid_io::lesson::{Board, Step};
use grid_io::picture::{Glyph, Shape};
use grid_io::{Grid, Ink, Lang, Text, say, text};

use super::fight::{self, Outcome};
use super::variants::{FightVariant, Gap, Turns};
use super::{MONSTER, Raid, WALL};
use crate::problems::{Model, Parting, Prediction, Variant, map};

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

    fn parting(&self, variants: &[Variant]) -> Option<Parting> {
        let (right, wrong) = (self.outcomes_in_order(&[]), self.outcomes_in_order(variants));
        let step = right.iter().zip(&wrong).position(|(right, wrong)| right != wrong)?;
        let (id, wrong, right) = (char::from(right[step].id), tell(wrong[step]), tell(right[step]));
        let (Text { en, ko }, Text { en: en_right, ko: ko_right }) = (wrong, right);
        let text = text!(
            "in the program, player {id} {en}; by the rules, {id} {en_right}",
            "플레이어 {id}: 프로그램에서는 {ko}. 규칙대로라면 {ko_right}"
        );
        Some(Parting { step, text })
    }

    fn board(&self, say: &dyn Fn(Text) -> String) -> Board {
        let mut board = Board::new(Grid::from_fn(self.map.size(), |pos| self.map[pos] == WALL));
        let boss = Glyph::new(Shape::Figure, Ink::Vermilion).labelled('B');
        for pos in self.map.size().positions() {
            match self.map[pos] {
                MONSTER => board.put(pos, boss.clone()),
                id @ b'a'..=b'z' => board.put(pos, player(id, false)),
                _ => {}
            }
        }
        board.key(boss, say(text!("the boss", "보스")));
        board.key(player(b'a', false), say(text!("a player", "플레이어")));
        board.key(player(b'a', true), say(text!("a player with loot", "전리품을 받는 플레이어")));
        board.key(Glyph::new(Shape::Fill, Ink::Plain), say(text!("a wall", "벽")));
        board
    }

    fn steps(&self, variants: &[Variant], lang: Lang) -> Vec<Step> {
        let outcomes = self.outcomes_in_order(variants);
        let step = |&outcome: &Outcome| {
            let (id, Text { en, ko }) = (char::from(outcome.id), tell(outcome));
            let step = Step::new(say!(lang, "Player {id} {en}.", "플레이어 {id}: {ko}."));
            Some(map::find(&self.map, outcome.id)?)
                .map(|pos| step.put(pos, player(outcome.id, outcome.has_loot)).mark(pos, ""))
        };
        let end = Step::new(lang.pick("The fight is over.", "전투가 끝났습니다."))
            .answer(looters(&outcomes));
        outcomes.iter().filter_map(step).chain([end]).collect()
    }
}

impl Raid {
    fn outcomes_in_order(&self, variants: &[Variant]) -> Vec<Outcome> {
        let mut outcomes: Vec<_> =
            self.arrivals().into_iter().zip(fight::play(self, variants)).collect();
        outcomes.sort_by_key(|&(arrival, outcome)| (arrival.is_none(), arrival, outcome.id));
        outcomes.into_iter().map(|(_, outcome)| outcome).collect()
    }
}

fn looters(outcomes: &[Outcome]) -> i64 {
    outcomes.iter().filter(|outcome| outcome.has_loot).count() as i64
}

fn tell(Outcome { arrival, has_loot, .. }: Outcome) -> Text {
    match (arrival, has_loot) {
        (Some(second), true) => text!(
            "arrives at second {second} and gets loot",
            "{second}초에 도착해서 전리품을 받습니다"
        ),
        (Some(second), false) => {
            text!("arrives at second {second}, too late", "{second}초에 도착하지만 이미 늦었습니다")
        }
        (None, true) => {
            text!("never arrives, yet gets loot", "도착하지 못하는데도 전리품을 받습니다")
        }
        (None, false) => text!("never arrives", "보스에게 가지 못합니다"),
    }
}

fn player(id: u8, has_loot: bool) -> Glyph {
    let (shape, ink) = if has_loot { (Shape::Badge, Ink::Blue) } else { (Shape::Disc, Ink::Grey) };
    Glyph::new(shape, ink).labelled(char::from(id))
}
