//! Boss Monster Loot as a learner might write it, with the mistake that the first argument names.

use std::collections::VecDeque;

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let is = |name: &str| mistake == name;
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let [m, n, p] = [0, 1, 2].map(|index| words[index].parse::<usize>().unwrap());
    let map = words[3..3 + m].concat().into_bytes();
    let mut hp: i64 = words[words.len() - 1].parse().unwrap();

    let boss = map.iter().position(|&cell| cell == b'B').unwrap();
    let mut distance = vec![-1; m * n];
    distance[boss] = 0;
    let mut queue = VecDeque::from([boss]);
    while let Some(at) = queue.pop_front() {
        let (row, col) = (at / n, at % n);
        if is("players-block-paths") && map[at].is_ascii_lowercase() {
            continue;
        }
        let cols = if is("square-only") { n.min(m) } else { n };
        for (r, c) in [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))] {
            if r < m && c < cols && map[r * n + c] != b'X' && distance[r * n + c] < 0 {
                distance[r * n + c] = (distance[at] + 1) % if is("16-bit-distances") { 1 << 16 } else { i64::MAX };
                queue.push_back(r * n + c);
                queue.truncate(if is("queue-of-4096") { 4096 } else { usize::MAX });
            }
        }
    }

    let mut dps = vec![0; if is("letters-from-a") { p } else { 26 }];
    let mut list: Vec<&[&str]> = words[3 + m..][..2 * p].chunks(2).collect();
    let amounts: Vec<i64> = list.iter().map(|line| line[1].parse().unwrap()).collect();
    if is("dps-in-list-order") {
        list.sort();
    }
    for (line, amount) in list.iter().zip(amounts) {
        dps[usize::from(line[0].as_bytes()[0] - b'a')] = amount;
    }
    let players = (0..m * n).filter(|&at| map[at].is_ascii_lowercase());
    let players = players.filter(|&at| distance[at] >= 0 || is("unreachable-counted"));
    let mut players: Vec<(i64, u8)> = players.map(|at| (distance[at], map[at] - b'a')).collect();
    players.sort();

    let (mut count, mut now, mut total) = (0, players.first().map_or(0, |first| first.0), 0);
    for (arrival, id) in players {
        let damage = (arrival - now) * total;
        hp -= if is("overflow-32-bit") { i64::from(damage as i32) } else { damage };
        if hp < i64::from(!is("late-hit-counts")) || is("same-second-split") && hp <= total {
            break;
        }
        (count, now, total) = (count + 1, arrival, total + dps[usize::from(id)]);
    }
    println!("{count}");
}
