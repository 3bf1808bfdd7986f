//! The rules of the boss's fight, broken one at a time.

use grid_io::{Pos, Size};

use super::check;
use super::search::{DOWN, Flaw, LEFT, RIGHT, UP, search};
use Fault::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    Search(Flaw),
    AliveAtZeroHp,
    FallsAtOneHp,
    NeverFalls,
    OneHitAtATime,
    DamageIn32Bits,
    PlayersBlock,
    WalledOffCounts,
    LettersFromA,
    DpsInListOrder,
    /// Takes this letter for something else than a player.
    Overlooks(u8),
}

#[test]
fn each_fixture_exposes_its_fault() {
    let proofs = [
        ("all-26-players-get-loot", Overlooks(b'z')),
        ("arrives-as-the-boss-falls", AliveAtZeroHp),
        ("arrives-with-one-hp-left", FallsAtOneHp),
        ("damage-passes-32-bits", DamageIn32Bits),
        ("first-hit-fells-the-boss", AliveAtZeroHp),
        ("in-time-too-late-and-walled-off", NeverFalls),
        ("in-time-too-late-and-walled-off", WalledOffCounts),
        ("largest-numbers", DamageIn32Bits),
        ("letters-need-not-start-at-a", LettersFromA),
        ("list-in-any-order", DpsInListOrder),
        ("maze-with-one-hp-left", FallsAtOneHp),
        ("no-way-round-the-edges", Search(Flaw::WrapsAround)),
        ("no-way-round-the-edges", Search(Flaw::RunsOnToNextRow)),
        ("nobody-reaches-the-boss", Search(Flaw::IgnoresWalls)),
        ("nobody-reaches-the-boss", WalledOffCounts),
        ("open-field-crosses-tile-borders", Search(Flaw::StaysInItsTile)),
        ("players-do-not-block", PlayersBlock),
        ("same-second-hits-all-count", OneHitAtATime),
        ("snake-runs-both-ways", Search(Flaw::NeverMoves(LEFT))),
        ("snake-runs-both-ways", Search(Flaw::NeverMoves(RIGHT))),
        ("taller-than-wide", Search(Flaw::EndsAt(6))),
        ("upright-snake-from-its-end", Search(Flaw::NeverMoves(UP))),
        ("upright-snake-from-its-end", Search(Flaw::NeverMoves(DOWN))),
        ("wall-forces-detour", Search(Flaw::IgnoresWalls)),
        ("walled-off-player", WalledOffCounts),
        ("wider-than-tall", Search(Flaw::EndsAt(6))),
        ("x-and-b-are-players", Overlooks(b'b')),
        ("x-and-b-are-players", Overlooks(b'x')),
    ];
    check("boss-loot", solve, &proofs);
}

fn solve(input: &str, fault: Option<Fault>) -> String {
    let has = |it| fault == Some(it);
    let words: Vec<&str> = input.split_whitespace().collect();
    let [rows, cols, _, rest @ .., hp] = &words[..] else { panic!("not a clean input") };
    let size = Size { rows: rows.parse().unwrap(), cols: cols.parse().unwrap() };
    let (map, list) = rest.split_at(size.rows);
    let cell = |pos: Pos| map[pos.row].as_bytes()[pos.col];
    let find = |symbol: u8| size.positions().find(|&pos| cell(pos) == symbol);

    let mut letters: Vec<u8> = list.chunks(2).map(|line| line[0].as_bytes()[0]).collect();
    match fault {
        Some(LettersFromA) => letters = (b'a'..=b'z').take(letters.len()).collect(),
        Some(DpsInListOrder) => letters.sort_unstable(),
        _ => {}
    }
    let flaw = if let Some(Search(flaw)) = fault { Some(flaw) } else { None };
    let boss = find(b'B').unwrap();
    let arrival = |letter: u8| {
        let blocks = |other: u8| has(PlayersBlock) && other.is_ascii_lowercase() && other != letter;
        let met = search(size, boss, flaw, |pos| cell(pos) != b'X' && !blocks(cell(pos)));
        let arrival = met.iter().find(|&&(pos, _)| cell(pos) == letter).map(|&(_, at)| at);
        arrival.or(has(WalledOffCounts).then_some(0)).filter(|_| !has(Overlooks(letter)))
    };
    let player = |(letter, line): (u8, &[&str])| Some((arrival(letter)?, line[1].parse().unwrap()));
    let players = letters.into_iter().zip(list.chunks(2)).filter_map(player).collect();
    looters(players, hp.parse().unwrap(), fault).to_string()
}

/// Each player is a second of arrival and a dps.
fn looters(mut players: Vec<(u64, u64)>, hp: u64, fault: Option<Fault>) -> usize {
    players.sort_unstable();
    let is_in_time = |&index: &usize| {
        let (now, earlier) = (players[index].0, players[..index].iter());
        let hits = |arrival: u64| now - arrival + u64::from(fault == Some(OneHitAtATime));
        let damage: u64 = earlier.map(|&(arrival, dps)| hits(arrival) * dps).sum();
        match fault {
            Some(AliveAtZeroHp) => damage <= hp,
            Some(FallsAtOneHp) => damage + 1 < hp,
            Some(NeverFalls) => true,
            Some(DamageIn32Bits) => u64::from(damage as u32) < hp,
            _ => damage < hp,
        }
    };
    (0..players.len()).filter(is_in_time).count()
}
