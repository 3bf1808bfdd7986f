//! The hunt, by the rules or with variants.

use grid_io::{Grid, Pos};

use super::variants::HuntVariant::{self, *};
use super::variants::{FIRST_SIZE, Growth, Nine, Preference};
use super::{EMPTY, Jungle, START};
use crate::problems::account::Meal;
use crate::problems::search::SearchRules;
use crate::problems::{Prediction, Variant, map};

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
        let choice = Variant::Hunt(Prefers(Preference::Any(digits)));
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
    let has = |variant| variants.contains(&Variant::Hunt(variant));
    let (mut walk, mut preference) = (SearchRules::RIGHT, Preference::Rows { down: 1, right: 1 });
    let (mut nine, mut growth, mut first_size) = (Nine::Cleared, Growth::SizePlus(0), FIRST_SIZE);
    let (mut seconds_per_meal, mut walled_prey_at, mut marks_stay) = (0, None, None);
    let (mut chooses_straight, mut counts_straight, mut last_search) = (false, false, None);
    for &variant in variants {
        match variant {
            Variant::Search(it) => walk = walk.with(it),
            Variant::Hunt(Prefers(it)) => preference = it,
            Variant::Hunt(HuntVariant::Nine(it)) => nine = it,
            Variant::Hunt(Grows(it)) => growth = it,
            Variant::Hunt(StartsAt(size)) => first_size = size,
            Variant::Hunt(SecondsPerMeal(seconds)) => seconds_per_meal = seconds,
            Variant::Hunt(WalledPreyAt(distance)) => walled_prey_at = Some(distance),
            Variant::Hunt(LastSearchCounts { plus, even_if_none_is_left }) => {
                last_search = Some((plus, even_if_none_is_left))
            }
            Variant::Hunt(Straight { in_choosing, in_counting }) => {
                (chooses_straight, counts_straight) = (in_choosing, in_counting)
            }
            Variant::Hunt(MarksStay { beyond_the_meal }) => marks_stay = Some(beyond_the_meal),
            _ => {}
        }
    }
    if let Preference::FirstMet(order) = preference {
        walk.directions = order;
    }

    let (mut map, area) = (jungle.map.clone(), jungle.map.size());
    let mut simba = map::find(&map, START).expect("a clean input has Simba");
    map[simba] = if nine == Nine::Cleared { EMPTY } else { START };
    let nine_blocks = !matches!(nine, Nine::Stays { blocks: false, .. });
    let nine_is_edible = !matches!(nine, Nine::Stays { is_edible: false, .. });
    let (mut is_marked, nothing_blocks) = (Grid::filled(area, false), has(NothingBlocks));
    let (mut meals, mut size, mut eaten, mut second) = (Vec::new(), first_size, 0, 0);
    let mut choices: usize = 1;

    let outcome = loop {
        let rabbit = |pos: Pos| usize::from(map[pos] - EMPTY);
        let largest_passed = size - usize::from(has(EqualBlocks));
        let largest_eaten = size - usize::from(!has(EatsEqual));
        let can_pass = |pos: Pos| {
            rabbit(pos) <= largest_passed || nothing_blocks || map[pos] == START && !nine_blocks
        };
        let can_eat = |&pos: &Pos| {
            (1..=largest_eaten).contains(&rabbit(pos)) && (map[pos] != START || nine_is_edible)
        };

        let search = walk.search(area, simba, |_, to| can_pass(to) && !is_marked[to]);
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
        let Some(mut pos) = prey.min_by_key(rank).filter(|_| !gives_up) else {
            let is_left = area.positions().any(|it| map[it] != EMPTY);
            let in_vain = last_search
                .filter(|it| it.1 || is_left)
                .map_or(0, |it| search.farthest() as i64 + it.0);
            break Prediction::Number(second + in_vain);
        };
        if let Preference::Any(digits) = preference {
            let is_tied = |it: &Pos| *it == pos || can_eat(it) && rank(it) == rank(&pos);
            let tied: Vec<Pos> = search.order.iter().copied().filter(is_tied).collect();
            pos = tied.get(digits / choices % tied.len().max(1)).copied().unwrap_or(pos);
            choices = choices.saturating_mul(tied.len().max(1));
        }
        if pos == simba {
            break Prediction::Hang;
        }

        let distance = distance(pos, counts_straight) + seconds_per_meal;
        second = distance + if has(OnlyLastWalkCounts) { 0 } else { second };
        eaten += if matches!(growth, Growth::ByWeight { .. }) { rabbit(pos) } else { 1 };
        if growth.is_due(eaten, size, first_size) {
            size += 1;
            eaten = if has(CountNotReset) { eaten } else { 0 };
        }
        meals.push(Meal { pos, second: Some(second), size: Some(size) });

        if let Some(beyond) = marks_stay {
            let stays = |&&cell: &&Pos| beyond || search.distance(cell) <= search.distance(pos);
            search.order.iter().filter(stays).for_each(|&cell| is_marked[cell] = true);
        }
        map[pos] = EMPTY;
        if !has(StaysAtStart) {
            if let Nine::Carried { leaves_a_trail } = nine {
                (map[simba], map[pos]) = (if leaves_a_trail { START } else { EMPTY }, START);
            }
            simba = pos;
        }
        // Preferring something else to the 9 under his feet, he could eat a trail of them for ever.
        if meals.len() > area.area() {
            break Prediction::Hang;
        }
    };
    Hunt { first_size, meals, outcome, choices }
}
