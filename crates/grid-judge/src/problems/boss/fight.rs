//! The fight, by the rules or with variants. A player gets loot if the boss still seems to have HP
//! when the program comes to that player's first hit.

use std::ops::Range;

use super::Raid;
use super::variants::FightVariant::{self, *};
use super::variants::{Ahead, Gap, Sum, Turns, Turns::AsMet};
use crate::problems::Variant::{self, Fight};
use crate::problems::search::{Search, SearchRules};
use crate::problems::variant::setting;

/// How it goes for one player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Outcome {
    pub(super) id: u8,
    pub(super) arrival: Option<i64>,
    pub(super) has_loot: bool,
}

#[derive(Clone, Copy)]
struct Attacker {
    id: u8,
    arrival: i64,
    dps: i64,
}

/// An outcome for each player, in the order of the list.
pub(super) fn play(raid: &Raid, variants: &[Variant]) -> Vec<Outcome> {
    let has = |variant| variants.contains(&Fight(variant));
    let one_by_one = setting!(variants, Fight(OneByOne(turns, ahead)) => (turns, ahead));
    let walled_off_at = setting!(variants, Fight(WalledOffArriveAt(second)) => second);
    let per_cell = setting!(variants, Fight(SecondPerCell(directions)) => directions);
    let as_met = setting!(variants, Fight(OneByOne(AsMet(it), _) | OneASecond(AsMet(it))) => it);
    let gap = setting!(variants, Fight(FightVariant::Gap(it)) => it);
    let one_a_second = setting!(variants, Fight(OneASecond(turns)) => turns);
    let mut stops = setting!(variants, Fight(OverflowsAndStops(_)) => ()).is_some();

    let mut rules = SearchRules::of(variants);
    rules.directions = as_met.or(per_cell).unwrap_or(rules.directions);
    let players_block = has(PlayersBlock);
    let search = raid.search(rules, |symbol| !(players_block && symbol.is_ascii_lowercase()));

    let (mut outcomes, mut attackers) = (Vec::new(), Vec::new());
    for (player, arrival) in raid.players.iter().zip(raid.arrivals_in(&search)) {
        let (id, mut dps) = (player.id, player.dps as i64);
        dps /= if has(FirstDigitOfDps) { 10_i64.pow(dps.ilog10()) } else { 1 };
        let place_in_queue = || search.order.iter().position(|&pos| raid.map[pos] == id);
        let arrival = if per_cell.is_some() { place_in_queue() } else { arrival };
        let arrival = arrival.map(|second| second as i64).or(walled_off_at);
        attackers.extend(arrival.map(|arrival| Attacker { id, arrival, dps }));
        outcomes.push(Outcome { id, arrival, has_loot: false });
    }
    if let Some(turns) = one_by_one.map(|it| it.0).or(one_a_second) {
        put_in_turn(&mut attackers, turns, raid, &search);
    }

    let mut by_arrival = attackers.clone();
    by_arrival.sort_by_key(|attacker| attacker.arrival);
    if let Some(Gap::Unsorted(turns)) = gap {
        put_in_turn(&mut by_arrival, turns, raid, &search);
        stops = true;
    }
    if one_a_second.is_some() {
        by_arrival =
            by_arrival.chunk_by(|a, b| a.arrival == b.arrival).map(|it| it[it.len() - 1]).collect();
    }
    let mut all_so_far = true;
    for (index, attacker) in by_arrival.iter().enumerate() {
        let ahead = one_by_one.map_or(0, |(_, ahead)| hits_ahead_of(attacker, &attackers, ahead));
        let hp = match gap {
            Some(gap) => raid.hp as i64 - dealt_in_gaps(&by_arrival[..=index], gap),
            None => hp_seen(raid.hp as i64, attacker.arrival, &by_arrival, variants),
        };
        let hp = hp.saturating_sub(ahead);
        let has_loot = (hp > 0 || hp == 0 && has(AliveAtZero)) && (all_so_far || !stops);
        all_so_far &= has_loot;
        let is_theirs = |outcome: &&mut Outcome| outcome.id == attacker.id;
        outcomes.iter_mut().filter(is_theirs).for_each(|outcome| outcome.has_loot = has_loot);
    }
    if has(WalledOffCount) || has(WalledOffCountIfAllOthersDo) && all_so_far {
        outcomes.iter_mut().for_each(|outcome| outcome.has_loot |= outcome.arrival.is_none());
    }
    outcomes
}

/// The HP as the program has it for a player who arrives at `arrival`.
fn hp_seen(hp: i64, arrival: i64, by_arrival: &[Attacker], variants: &[Variant]) -> i64 {
    let second = arrival + setting!(variants, Fight(ChecksAfter(it)) => it).unwrap_or(0);
    let damages = [LatecomersHeal, OnlyNewestHits, OneSecondPerArrival, OneHitEach];
    let damage = damages.into_iter().find(|&it| variants.contains(&Fight(it)));
    let overflow = setting!(variants, Fight(Overflows(sum) | OverflowsAndStops(sum)) => sum);
    let kept =
        |part, value: i64| if overflow == Some(part) { (value as i32).into() } else { value };

    let veterans = &by_arrival[..by_arrival.partition_point(|other| other.arrival < second)];
    let is_per_player = overflow == Some(Sum::PerPlayer);
    let (mut dealt, mut total_dps) = (0, 0);
    for (index, &Attacker { arrival, dps, .. }) in veterans.iter().enumerate() {
        let until_next = veterans.get(index + 1).map_or(second, |next| next.arrival) - arrival;
        total_dps += dps;
        dealt += match damage {
            Some(OneHitEach) => dps,
            Some(OneSecondPerArrival) => until_next.min(1) * total_dps,
            Some(OnlyNewestHits) => until_next * dps,
            _ if is_per_player => kept(Sum::PerPlayer, (second - arrival) * dps),
            _ => kept(Sum::BetweenArrivals, until_next * total_dps),
        };
    }
    if damage == Some(LatecomersHeal) {
        let latecomers = by_arrival[veterans.len()..].iter();
        dealt += latecomers.map(|it| (second - it.arrival) * it.dps).sum::<i64>();
    }
    kept(Sum::HpLeft, hp - kept(Sum::Total, dealt))
}

fn dealt_in_gaps(by_arrival: &[Attacker], gap: Gap) -> i64 {
    let mut total_dps = 0;
    let in_one_gap = |(last, next): (&Attacker, &Attacker)| {
        total_dps += last.dps;
        match gap {
            Gap::SinceSecond(second) => total_dps * (next.arrival - second),
            Gap::SinceFirstArrival => total_dps * (next.arrival - by_arrival[0].arrival),
            Gap::Unsorted(_) => total_dps * (next.arrival - last.arrival),
            Gap::WithTheNewcomer => (total_dps + next.dps) * (next.arrival - last.arrival),
        }
    };
    by_arrival.iter().zip(&by_arrival[1..]).map(in_one_gap).sum()
}

fn put_in_turn(attackers: &mut [Attacker], turns: Turns, raid: &Raid, search: &Search) {
    let place = |id: u8| raid.map.rows().flatten().position(|&symbol| symbol == id);
    let meeting = |id: u8| search.order.iter().position(|&pos| raid.map[pos] == id);
    attackers.sort_by_cached_key(|&Attacker { id, dps, .. }| match turns {
        Turns::ByLetter(order) => order * i64::from(id),
        Turns::ByDps(order) => order * dps,
        Turns::ByPlace => place(id).unwrap_or(0) as i64,
        AsMet(_) => meeting(id).unwrap_or(0) as i64,
    });
}

fn hits_ahead_of(attacker: &Attacker, in_turn: &[Attacker], ahead: Ahead) -> i64 {
    let dps = |of: &[Attacker], arrivals: Range<i64>| -> i64 {
        of.iter().filter(|other| arrivals.contains(&other.arrival)).map(|other| other.dps).sum()
    };
    let earlier = in_turn.split(|other| other.id == attacker.id).next().unwrap_or_default();
    let second = attacker.arrival;
    let (tied, veterans) = (dps(earlier, second..second + 1), dps(in_turn, i64::MIN..second));
    match ahead {
        Ahead::VeteransAndTied => veterans + tied,
        Ahead::AllInTurn => dps(earlier, i64::MIN..second + 1),
        _ if tied == 0 => 0,
        Ahead::Tied => tied,
        Ahead::VeteransOnlyInATie => veterans + tied,
        Ahead::Crowd => i64::MAX,
    }
}
