//! The statement, second by second: each player explores alone, and hits once at the boss.

use std::collections::HashSet;

struct Player {
    dps: u64,
    been: HashSet<(usize, usize)>,
    /// Every cell that the player could be in now, having wasted no step. Empty once stuck.
    could_be: Vec<(usize, usize)>,
    has_hit: bool,
}

pub(crate) fn answer(input: &str) -> String {
    let words: Vec<&str> = input.split_whitespace().collect();
    let [m, _, _, rest @ .., hp] = &words[..] else { panic!("not a clean input") };
    let (map, list) = rest.split_at(m.parse().unwrap());
    let find =
        |symbol: &str| (0..).zip(map).find_map(|(r, row)| Some((r, row.find(symbol)?))).unwrap();
    let is_path = |&(r, c): &(usize, usize)| {
        map.get(r).and_then(|row| row.as_bytes().get(c)).is_some_and(|&cell| cell != b'X')
    };

    let boss = find("B");
    let mut hp: u64 = hp.parse().unwrap();
    let mut players: Vec<Player> = list
        .chunks(2)
        .map(|line| Player {
            dps: line[1].parse().unwrap(),
            been: HashSet::from([find(line[0])]),
            could_be: vec![find(line[0])],
            has_hit: false,
        })
        .collect();

    // Once everyone has hit or is stuck, the rest of the fight changes nothing.
    while hp > 0 && players.iter().any(|player| !player.has_hit && !player.could_be.is_empty()) {
        for player in &mut players {
            if player.could_be.contains(&boss) {
                hp = hp.saturating_sub(player.dps);
                player.has_hit = true;
            } else {
                let around = |&(r, c): &(usize, usize)| {
                    [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
                };
                let moves = player.could_be.iter().flat_map(around).filter(is_path);
                player.could_be = moves.filter(|&cell| player.been.insert(cell)).collect();
            }
        }
    }
    players.iter().filter(|player| player.has_hit).count().to_string()
}
