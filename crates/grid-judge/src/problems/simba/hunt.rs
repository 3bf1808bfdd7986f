//! The hunt, by the rules or with variants.

use grid_io::{Grid, Pos};

use super::variants::{Growth, HuntVariant, Nine, Preference, Rules};
use super::{EMPTY, Jungle, START};
use crate::problems::{Prediction, Variant, map};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Meal {
    pub(super) pos: Pos,
    pub(super) distance: i64,
    pub(super) second: i64,
    /// His size after it.
    pub(super) size: usize,
}

pub(super) struct Hunt {
    pub(super) first_size: usize,
    pub(super) meals: Vec<Meal>,
    pub(super) outcome: Prediction,
    /// The product of the numbers of prey that were tied, if he takes any of them.
    pub(super) choices: usize,
}

/// With a choice of prey, that takes a hunt for each way to choose.
pub(super) fn predict(jungle: &Jungle, variants: &[Variant]) -> Prediction {
    const MOST_HUNTS: usize = 24;
    let Hunt { mut outcome, mut choices, .. } = play(jungle, variants);
    for digits in 1.. {
        if choices > MOST_HUNTS {
            return Prediction::Unknown;
        } else if digits >= choices {
            break;
        }
        let choice = Variant::Hunt(HuntVariant::Prefers(Preference::Any(digits)));
        let other = play(jungle, &[variants, &[choice]].concat());
        (outcome, choices) = (outcome.or(other.outcome), lcm(choices, other.choices));
    }
    outcome
}

/// Every way to choose is among the numbers below a multiple of all the products.
fn lcm(a: usize, b: usize) -> usize {
    (1..=a).map(|times| b.saturating_mul(times)).find(|it| it % a == 0).unwrap_or(usize::MAX)
}

pub(super) fn play(jungle: &Jungle, variants: &[Variant]) -> Hunt {
    let (rules, has) = (Rules::of(variants), |variant| variants.contains(&Variant::Hunt(variant)));
    let (mut map, area) = (jungle.map.clone(), jungle.map.size());
    let mut simba = map::find(&map, START).expect("a clean input has Simba");
    map[simba] = if rules.nine == Nine::Cleared { EMPTY } else { START };
    let (nine_blocks, nine_is_edible) = match rules.nine {
        Nine::Stays { blocks, is_edible } => (blocks, is_edible),
        _ => (true, true),
    };
    let mut is_marked = Grid::filled(area, false);
    let (mut meals, mut size, mut eaten, mut second) = (Vec::new(), rules.first_size, 0, 0);

    let mut choices: usize = 1;

    let outcome = loop {
        let rabbit = |pos: Pos| usize::from(map[pos] - EMPTY);
        let largest_passed = size - usize::from(has(HuntVariant::EqualBlocks));
        let largest_eaten = size - usize::from(!has(HuntVariant::EatsEqual));
        let can_pass = |pos: Pos| {
            rabbit(pos) <= largest_passed
                || rules.walk.ignores_walls
                || map[pos] == START && !nine_blocks
        };
        let can_eat = |&pos: &Pos| {
            (1..=largest_eaten).contains(&rabbit(pos)) && (map[pos] != START || nine_is_edible)
        };

        let search = rules.walk.search(area, simba, |_, to| can_pass(to) && !is_marked[to]);
        let distance = |pos: Pos, is_straight: bool| match search.distance(pos) {
            Some(_) if is_straight => pos.manhattan(simba) as i64,
            found => found.map(|it| it as i64).or(rules.walled_prey_at).unwrap_or_default(),
        };
        let rank = |&pos: &Pos| rules.rank(pos, distance(pos, rules.chooses_straight), rabbit(pos));
        let is_walled_off = |pos: Pos| can_eat(&pos) && search.distance(pos).is_none();
        let gives_up = has(HuntVariant::StopsAtWalledPrey) && area.positions().any(is_walled_off);
        let out_of_reach = rules
            .walled_prey_at
            .iter()
            .flat_map(|_| area.positions().filter(|&it| is_walled_off(it)));
        let prey = search.order.iter().copied().filter(can_eat).chain(out_of_reach);
        let Some(mut pos) = prey.min_by_key(rank).filter(|_| !gives_up) else {
            let searches = |_: &i64| {
                rules.searches_an_empty_map || area.positions().any(|it| map[it] != EMPTY)
            };
            let in_vain = rules
                .last_search_plus
                .filter(searches)
                .map_or(0, |plus| search.farthest() as i64 + plus);
            break Prediction::Number(second + in_vain);
        };
        if let Preference::Any(digits) = rules.preference {
            let is_tied = |it: &Pos| *it == pos || can_eat(it) && rank(it) == rank(&pos);
            let tied: Vec<Pos> = search.order.iter().copied().filter(is_tied).collect();
            pos = tied.get(digits / choices % tied.len().max(1)).copied().unwrap_or(pos);
            choices = choices.saturating_mul(tied.len().max(1));
        }
        if pos == simba {
            break Prediction::Hang;
        }

        let distance = distance(pos, rules.counts_straight) + rules.seconds_per_meal;
        second = distance + if has(HuntVariant::OnlyLastWalkCounts) { 0 } else { second };
        eaten += if matches!(rules.growth, Growth::ByWeight { .. }) { rabbit(pos) } else { 1 };
        if rules.grows(eaten, size) {
            size += 1;
            eaten = if has(HuntVariant::CountNotReset) { eaten } else { 0 };
        }
        meals.push(Meal { pos, distance, second, size });

        if let Some(beyond) = rules.marks_stay_beyond_the_meal {
            let stays = |&&cell: &&Pos| beyond || search.distance(cell) <= search.distance(pos);
            search.order.iter().filter(stays).for_each(|&cell| is_marked[cell] = true);
        }
        map[pos] = EMPTY;
        if !has(HuntVariant::StaysAtStart) {
            if let Nine::Carried { leaves_a_trail } = rules.nine {
                (map[simba], map[pos]) = (if leaves_a_trail { START } else { EMPTY }, START);
            }
            simba = pos;
        }
        // Preferring something else to the 9 under his feet, he could eat a trail of them for ever.
        if meals.len() > area.area() {
            break Prediction::Hang;
        }
    };
    Hunt { first_size: rules.first_size, meals, outcome, choices }
}
