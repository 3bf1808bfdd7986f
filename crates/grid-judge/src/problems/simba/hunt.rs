//! The hunt, by the rules or with variants.

use grid_io::{Grid, Pos};

use super::variants::HuntVariant::*;
use super::variants::{FIRST_SIZE, Growth, Nine, Preference};
use super::{EMPTY, Jungle, START};
use crate::problems::account::Meal;
use crate::problems::search::SearchRules;
use crate::problems::variant::setting;
use crate::problems::{Prediction, Variant, map};

pub(super) struct Hunt {
    pub(super) first_size: usize,
    pub(super) meals: Vec<Meal>,
    pub(super) outcome: Prediction,
}

pub(super) fn play(jungle: &Jungle, variants: &[Variant]) -> Hunt {
    let has = |variant| variants.contains(&Variant::Hunt(variant));
    let preference = setting!(variants, Variant::Hunt(Prefers(it)) => it);
    let preference = preference.unwrap_or(Preference::Rows(1, 1));
    let nine = setting!(variants, Variant::Hunt(Leaves(it)) => it).unwrap_or(Nine::Cleared);
    let growth = setting!(variants, Variant::Hunt(Grows(it)) => it).unwrap_or(Growth::SizePlus(0));
    let first_size = setting!(variants, Variant::Hunt(StartsAt(it)) => it).unwrap_or(FIRST_SIZE);
    let seconds_per_meal = setting!(variants, Variant::Hunt(SecondsPerMeal(it)) => it).unwrap_or(0);
    let walled_prey_at = setting!(variants, Variant::Hunt(WalledPreyAt(it)) => it);
    let chooses_straight = has(Straight) || has(StraightInChoosing);
    let mut rules = SearchRules::of(variants);
    if let Preference::FirstMet(order) = preference {
        rules.directions = order;
    }

    let (mut map, area) = (jungle.map.clone(), jungle.map.size());
    let mut simba = map::find(&map, START).expect("a clean input has Simba");
    map[simba] = if nine == Nine::Cleared { EMPTY } else { START };
    let (mut is_marked, nothing_blocks) = (Grid::filled(area, false), has(NothingBlocks));
    let (mut meals, mut size, mut eaten, mut second) = (Vec::new(), first_size, 0, 0);

    let outcome = loop {
        let rabbit = |pos: Pos| usize::from(map[pos] - EMPTY);
        let largest_passed = size - usize::from(has(EqualBlocks));
        let largest_eaten = size - usize::from(!has(EatsEqual));
        let is_open = |pos: Pos| nothing_blocks || map[pos] == START && nine == Nine::OnlyFeeds;
        let can_pass = |pos: Pos| rabbit(pos) <= largest_passed || is_open(pos);
        let is_prey = |pos: Pos| map[pos] != START || nine != Nine::OnlyBlocks;
        let can_eat = |&pos: &Pos| (1..=largest_eaten).contains(&rabbit(pos)) && is_prey(pos);

        let search = rules.search(area, simba, |_, to| can_pass(to) && !is_marked[to]);
        let distance = |pos: Pos, is_straight: bool| match search.distance(pos) {
            Some(_) if is_straight => pos.manhattan(simba) as i64,
            found => found.map(|it| it as i64).or(walled_prey_at).unwrap_or_default(),
        };
        let rank = |&pos: &Pos| preference.rank(pos, distance(pos, chooses_straight), rabbit(pos));
        let is_walled_off = |pos: Pos| can_eat(&pos) && search.distance(pos).is_none();
        let gives_up = has(StopsAtWalledPrey) && area.positions().any(is_walled_off);
        let out_of_reach =
            walled_prey_at.iter().flat_map(|_| area.positions().filter(|&it| is_walled_off(it)));
        let prey = search.order.iter().copied().filter(can_eat).chain(out_of_reach);
        let Some(pos) = prey.min_by_key(rank).filter(|_| !gives_up) else {
            let last_search = setting!(variants, Variant::Hunt(LastSearchCounts(it)) => it);
            let if_left = setting!(variants, Variant::Hunt(LastSearchCountsIfAnyIsLeft(it)) => it);
            let plus = if_left.filter(|_| area.positions().any(|it| map[it] != EMPTY));
            let in_vain = plus.or(last_search).map_or(0, |plus| search.farthest() as i64 + plus);
            break Prediction::Number(second + in_vain);
        };
        if pos == simba {
            break Prediction::Hang;
        }

        let distance = distance(pos, has(Straight) || has(StraightInCounting)) + seconds_per_meal;
        second = distance + if has(OnlyLastWalkCounts) { 0 } else { second };
        let is_by_weight = matches!(growth, Growth::ByWeight | Growth::ByExactWeight);
        eaten += if is_by_weight { rabbit(pos) } else { 1 };
        if growth.is_due(eaten, size, first_size) {
            size += 1;
            eaten = if has(CountNotReset) { eaten } else { 0 };
        }
        meals.push(Meal { pos, second: Some(second), size: Some(size) });

        if has(MarksStay) || has(NearMarksStay) {
            let beyond = has(MarksStay);
            let stays = |&&cell: &&Pos| beyond || search.distance(cell) <= search.distance(pos);
            search.order.iter().filter(stays).for_each(|&cell| is_marked[cell] = true);
        }
        map[pos] = EMPTY;
        if !has(StaysAtStart) {
            if let Nine::Carried | Nine::Copied = nine {
                (map[simba], map[pos]) = (if nine == Nine::Copied { START } else { EMPTY }, START);
            }
            simba = pos;
        }
        // Preferring something else to the 9 under his feet, he could eat a trail of them for ever.
        if meals.len() > area.area() {
            break Prediction::Hang;
        }
    };
    Hunt { first_size, meals, outcome }
}
