//! Players who reach the boss together.

use super::*;

/// What a program does with a player whom it does not see to have arrived with the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Split {
    /// It stops if the newcomers so far have felled the boss.
    ChecksNewHits,
    /// It stops if they and the earlier players have.
    ChecksAllHits,
    /// It deals a second's damage again.
    HitsAgain,
    /// It lets the player join a second later.
    Delays,
    LosesPlayer,
    LosesDps,
    LosesCount,
}

const SPLITS: [Split; 7] = [
    Split::ChecksNewHits,
    Split::ChecksAllHits,
    Split::HitsAgain,
    Split::Delays,
    Split::LosesPlayer,
    Split::LosesDps,
    Split::LosesCount,
];

#[derive(Clone, Copy)]
struct Player {
    letter: u8,
    cell: Cell,
    dps: i64,
    arrival: usize,
}

/// The boss's HP, and the players who reach it, in the order met.
fn read_raid(input: &str, search: Search) -> (i64, Vec<Player>) {
    let mut map = Map::read(input);
    let boss = map.take(b'B');
    let mut players = Vec::new();
    let notice = |cell, arrival| {
        let letter = map.get(cell).unwrap();
        if letter.is_ascii_lowercase() {
            let mut list = input.lines().skip(1 + map.0.len());
            let dps = list.find_map(|line| line.strip_prefix(char::from(letter))).unwrap();
            players.push(Player { letter, cell, dps: dps.trim().parse().unwrap(), arrival });
        }
        true
    };
    search.run(&map, boss, |symbol| symbol != b'X', notice);
    (input.lines().last().unwrap().parse().unwrap(), players)
}

/// A split, how many of a tie come before it, and the first second at which it happens.
type Fault = (Split, usize, usize);

/// How many get loot from a program with this fault.
fn looters(mut hp: i64, players: &[Player], (split, together, errs_from): Fault) -> usize {
    let (mut count, mut dps, mut clock) = (0, 0, 0);
    for tie in players.chunk_by(|a, b| a.arrival == b.arrival) {
        hp -= dps * tie[0].arrival.saturating_sub(clock) as i64;
        clock = clock.max(tie[0].arrival);
        let earlier_dps = dps;
        for (place, player) in tie.iter().enumerate() {
            let split = (place >= together && player.arrival >= errs_from).then_some(split);
            match split {
                Some(Split::ChecksNewHits) if hp <= dps - earlier_dps => return count,
                Some(Split::ChecksAllHits) if hp <= dps => return count,
                Some(Split::HitsAgain) => hp -= dps,
                Some(Split::Delays) => (hp, clock) = (hp - dps, clock + 1),
                Some(Split::LosesPlayer) => continue,
                _ => {}
            }
            if hp <= 0 {
                return count;
            }
            count += usize::from(split != Some(Split::LosesCount));
            dps += if split == Some(Split::LosesDps) { 0 } else { player.dps };
        }
    }
    count
}

type PlayerKey = fn(&Player) -> i64;

const PLAYER_KEYS: [(&str, PlayerKey); 5] = [
    ("nothing", |_| 0),
    ("letter", |player| player.letter.into()),
    ("dps", |player| player.dps),
    ("row", |player| player.cell.0.into()),
    ("column", |player| player.cell.1.into()),
];

#[test]
fn the_suite_fails_every_split_of_players_who_arrive_together() {
    let suite = suite("boss");
    // A program that looks only one player ahead keeps two together.
    let faults = SPLITS.map(|split| {
        [1, 2].map(|together| [0, FIRST_UNSHARED_INTEGER].map(|from| (split, together, from)))
    });
    for order in Search::in_every_order().map(Order::Met).chain(Order::scans()) {
        let raids: Vec<_> = suite.iter().map(|it| read_raid(&it.input, order.search())).collect();
        for (name, key) in PLAYER_KEYS {
            for is_reversed in [false, true] {
                let passes = |fault| {
                    raids.iter().zip(&suite).all(|((hp, players), case)| {
                        let mut players = players.clone();
                        players.sort_by_key(|it| (key(it), order.rank(it.cell)));
                        if is_reversed {
                            players.reverse();
                        }
                        players.sort_by_key(|it| it.arrival);
                        looters(*hp, &players, fault).to_string() == case.expected
                    })
                };
                assert!(passes((Split::LosesPlayer, usize::MAX, 0)), "the right program fails");
                for &fault in faults.as_flattened().as_flattened() {
                    assert!(!passes(fault), "{fault:?}, by {name}, {order:?}, {is_reversed}");
                }
            }
        }
    }
}
