//! The fight as people get it wrong.

use std::ops::Range;

use grid_io::Pos;

use super::{Player, Raid};
use crate::problems::Mistake;
use crate::problems::map::{self, READING_ORDER};

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        name: "late-hit-counts",
        advice: "The program lets a player hit a boss that is at exactly 0 HP. The boss falls as \
                 soon as HP <= 0, so a player gets loot only if HP > 0 after the second of arrival.",
        outputs: late_hit,
        habitat: None,
    },
    Mistake {
        name: "same-second-split",
        advice: "The program checks the boss's HP between hits of the same second, and so drops \
                 players who arrived in time. Let everyone who has arrived hit, and only then check.",
        outputs: same_second,
        habitat: None,
    },
    Mistake {
        name: "unreachable-counted",
        advice: "The program counts a player who is walled off. Skip everyone whom the BFS never \
                 reached; a distance left at 0 or -1 looks like an early arrival.",
        outputs: unreachable,
        habitat: None,
    },
    Mistake {
        name: "players-block-paths",
        advice: "The search does not go on through a player's cell. Only X blocks the way: note the \
                 arrival, and still queue that cell.",
        outputs: players_block,
        habitat: None,
    },
    Mistake {
        name: "overflow-32-bit",
        advice: "Seconds × dps overflows 32 bits when a player is far away, and the boss comes \
                 back to life. Multiply in 64 bits (long long in C and C++, long in Java).",
        outputs: overflow,
        habitat: Some("long-wait"),
    },
];

/// A player who gets to the boss.
#[derive(Clone, Copy)]
struct Attacker {
    id: u8,
    arrival: i64,
    dps: i64,
}

/// The players who have an arrival, in the order of the list.
fn attackers(raid: &Raid, arrivals: &[Option<usize>], otherwise: Option<i64>) -> Vec<Attacker> {
    let attacker = |(&Player { id, dps }, arrival): (&Player, &Option<usize>)| {
        Some(Attacker {
            id,
            arrival: arrival.map(|second| second as i64).or(otherwise)?,
            dps: dps as i64,
        })
    };
    raid.players.iter().zip(arrivals).filter_map(attacker).collect()
}

fn hp_after(second: i64, raid: &Raid, attackers: &[Attacker]) -> i64 {
    raid.hp as i64
        - attackers.iter().map(|other| (second - other.arrival).max(0) * other.dps).sum::<i64>()
}

fn looters(raid: &Raid, attackers: &[Attacker]) -> usize {
    attackers.iter().filter(|attacker| hp_after(attacker.arrival, raid, attackers) > 0).count()
}

fn late_hit(input: &str) -> Vec<String> {
    let mut raid = Raid::read(input);
    raid.hp += 1;
    vec![looters(&raid, &attackers(&raid, &raid.arrivals(), None)).to_string()]
}

fn players_block(input: &str) -> Vec<String> {
    let raid = Raid::read(input);
    let arrivals =
        raid.arrivals_in(raid.search(READING_ORDER, |symbol| !symbol.is_ascii_lowercase()));
    vec![looters(&raid, &attackers(&raid, &arrivals, None)).to_string()]
}

/// The walled-off may seem to arrive around second 0, or count without hitting, or count if all
/// the others do.
fn unreachable(input: &str) -> Vec<String> {
    let raid = Raid::read(input);
    let arrivals = raid.arrivals();
    let count = |otherwise| looters(&raid, &attackers(&raid, &arrivals, otherwise));
    let all = count(None) + arrivals.iter().filter(|arrival| arrival.is_none()).count();
    let if_all_others_do = if all == raid.players.len() { all } else { count(None) };
    let as_early_arrivals = [0, -1, 1, -2].map(|second| count(Some(second)));
    [all, if_all_others_do].iter().chain(&as_early_arrivals).map(usize::to_string).collect()
}

/// The hits of one second land one by one, and the program stops when the boss has fallen.
fn same_second(input: &str) -> Vec<String> {
    let raid = Raid::read(input);
    let counts = hitting_orders(&raid).into_iter().flat_map(|order| {
        let mut counts = [0; 5];
        for (index, &Attacker { arrival, .. }) in order.iter().enumerate() {
            for (count, hits) in counts.iter_mut().zip(hits_ahead_of(index, &order)) {
                *count += usize::from(hp_after(arrival, &raid, &order) > hits);
            }
        }
        counts
    });
    counts.map(|count| count.to_string()).collect()
}

/// The damage that five kinds of program deal in the second of a player's first hit, before it.
fn hits_ahead_of(index: usize, order: &[Attacker]) -> [i64; 5] {
    let (second, ahead) = (order[index].arrival, &order[..index]);
    let dps = |of: &[Attacker], arrivals: Range<i64>| -> i64 {
        of.iter().filter(|other| arrivals.contains(&other.arrival)).map(|other| other.dps).sum()
    };
    let (tied, veterans) = (dps(ahead, second..second + 1), dps(order, 0..second));
    let everyone_in_one_order = dps(ahead, 0..second + 1);
    let checked_only_within_a_tie = if tied == 0 { 0 } else { veterans + tied };
    let one_newcomer_a_second = if tied == 0 { 0 } else { i64::MAX };
    [veterans + tied, tied, everyone_in_one_order, checked_only_within_a_tie, one_newcomer_a_second]
}

/// The orders in which programs go through the players: by letter, by dps, or as they met them.
fn hitting_orders(raid: &Raid) -> Vec<Vec<Attacker>> {
    let listed = attackers(raid, &raid.arrivals(), None);
    let sorted_by = |key: fn(&Attacker) -> i64| {
        let mut order = listed.clone();
        order.sort_by_key(key);
        order
    };
    let as_met_in = |cells: Vec<Pos>| -> Vec<Attacker> {
        let ids = cells.into_iter().map(|pos| raid.map[pos]).filter(u8::is_ascii_lowercase);
        ids.filter_map(|id| listed.iter().find(|attacker| attacker.id == id)).copied().collect()
    };
    let without_a_search = [
        sorted_by(|attacker| attacker.id.into()),
        sorted_by(|attacker| -i64::from(attacker.id)),
        sorted_by(|attacker| attacker.dps),
        sorted_by(|attacker| -attacker.dps),
        as_met_in(raid.map.size().positions().collect()),
    ];
    let searches = map::all_direction_orders().map(|order| raid.search(order, |_| true));
    without_a_search.into_iter().chain(searches.map(|search| as_met_in(search.order))).collect()
}

/// The damage is added up between arrivals or for each player, in signed or unsigned 32 bits.
fn overflow(input: &str) -> Vec<String> {
    let raid = Raid::read(input);
    let mut attackers = attackers(&raid, &raid.arrivals(), None);
    attackers.sort_by_key(|attacker| attacker.arrival);
    let hp = raid.hp as i64;

    let wraps: [fn(i64) -> i64; 2] = [|value| (value as i32).into(), |value| (value as u32).into()];
    let counts = wraps.into_iter().flat_map(|wrap| {
        let (mut damage, mut dps, mut now) = (0, 0, 0);
        let between_arrivals = attackers.iter().take_while(|attacker| {
            damage += wrap((attacker.arrival - now) * dps);
            (dps, now) = (dps + attacker.dps, attacker.arrival);
            damage < hp
        });
        let products = |second: i64| {
            attackers.iter().map(move |other| (second - other.arrival).max(0) * other.dps)
        };
        let sum_wraps = |attacker: &&Attacker| wrap(products(attacker.arrival).sum()) < hp;
        let products_wrap =
            |attacker: &&Attacker| products(attacker.arrival).map(wrap).sum::<i64>() < hp;
        let hp_wraps =
            |attacker: &&Attacker| wrap(hp_after(attacker.arrival, &raid, &attackers)) > 0;
        let tests: [&dyn Fn(&&Attacker) -> bool; 3] = [&sum_wraps, &products_wrap, &hp_wraps];
        let stopping = tests.map(|is_alive| attackers.iter().take_while(is_alive).count());
        let each_alone = tests.map(|is_alive| attackers.iter().filter(is_alive).count());
        [&[between_arrivals.count()], &stopping[..], &each_alone].concat()
    });
    counts.map(|count| count.to_string()).collect()
}
