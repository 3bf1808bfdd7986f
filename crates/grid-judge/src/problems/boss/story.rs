//! A fight in words: a step for each player, in the order in which they truly arrive.

use std::collections::BTreeSet;

use grid_io::lesson::{Board, Step};
use grid_io::picture::{Glyph, Shape};
use grid_io::{Grid, Ink, Lang, Text, say, text};

use super::fight::{self, Fate};
use super::slips::{FightSlip, Gap, Turns};
use super::{MONSTER, Raid, WALL};
use crate::problems::{Forecast, Model, Parting, Slip, map};

impl Model for Raid {
    fn forecast(&self, slips: &[Slip]) -> Forecast {
        if !slips
            .iter()
            .any(|it| matches!(it, Slip::Fight(FightSlip::Gap(_) | FightSlip::OneASecond)))
        {
            return Forecast::Number(looters(&fight::play(self, slips)));
        }
        let by_dps = |order| {
            slips.contains(&Slip::Fight(FightSlip::Gap(Gap::Unsorted(Turns::ByDps(order)))))
        };
        let dps = BTreeSet::from_iter(self.players.iter().map(|player| player.dps));
        if (by_dps(1) || by_dps(-1)) && dps.len() < self.players.len() {
            return Forecast::Unknown;
        }
        // These depend on the order within a tie. Any order gives a count between those of two.
        let with_ties = |order| [slips, &[Slip::Fight(FightSlip::TiesByDps(order))]].concat();
        let [a, b] = [1, -1].map(|order| looters(&fight::play(self, &with_ties(order))));
        (a.min(b)..=a.max(b)).map(Forecast::Number).fold(Forecast::Number(a), Forecast::or)
    }

    fn parting(&self, slips: &[Slip]) -> Option<Parting> {
        let (right, wrong) = (self.fates_in_order(&[]), self.fates_in_order(slips));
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

    fn steps(&self, slips: &[Slip], lang: Lang) -> Vec<Step> {
        let fates = self.fates_in_order(slips);
        let step = |&fate: &Fate| {
            let (id, Text { en, ko }) = (char::from(fate.id), tell(fate));
            let step = Step::new(say!(lang, "Player {id} {en}.", "플레이어 {id}: {ko}."));
            Some(map::find(&self.map, fate.id)?)
                .map(|pos| step.put(pos, player(fate.id, fate.has_loot)).mark(pos, ""))
        };
        let end = Step::new(lang.pick("The fight is over.", "전투가 끝났습니다."))
            .answer(looters(&fates));
        fates.iter().filter_map(step).chain([end]).collect()
    }
}

impl Raid {
    fn fates_in_order(&self, slips: &[Slip]) -> Vec<Fate> {
        let mut fates: Vec<_> = self.arrivals().into_iter().zip(fight::play(self, slips)).collect();
        fates.sort_by_key(|&(arrival, fate)| (arrival.is_none(), arrival, fate.id));
        fates.into_iter().map(|(_, fate)| fate).collect()
    }
}

fn looters(fates: &[Fate]) -> i64 {
    fates.iter().filter(|fate| fate.has_loot).count() as i64
}

fn tell(Fate { arrival, has_loot, .. }: Fate) -> Text {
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
