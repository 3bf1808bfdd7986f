//! Boss Monster Loot as a learner might write it, with the faults that the first argument names.
//! Some take a number: `queue=4096`.

use std::collections::VecDeque;

#[allow(dead_code)]
fn main() {
    let faults = std::env::args().nth(1).unwrap_or_default();
    println!("{}", answer(&std::io::read_to_string(std::io::stdin()).unwrap(), &faults));
}

pub(crate) fn answer(input: &str, faults: &str) -> String {
    let is = |name: &str| faults.split(' ').any(|fault| fault == name);
    let number = |name: &str| faults.split_once('=').filter(|it| it.0 == name).map_or(usize::MAX / 4, |it| it.1.parse().unwrap());
    let (players_block, queue_length, wrap) = (is("players-block-paths"), number("queue"), number("distance-wraps") as i64);
    let words: Vec<&str> = input.split_whitespace().collect();
    let [m, n, p] = [0, 1, 2].map(|index| words[index].parse::<usize>().unwrap());
    let map = words[3..3 + m].concat().into_bytes();
    let mut hp: i64 = words[words.len() - 1].parse().unwrap();

    if is("counts-the-hp") {
        (0..hp * 2000).for_each(|second| _ = std::hint::black_box(second));
    }
    let boss = map.iter().position(|&cell| cell == b'B').unwrap();
    let mut distance = vec![-1; m * n];
    distance[boss] = 0;
    let cols = if is("square-only") { n.min(m) } else { n.min(number("columns")) };
    let mut queue = VecDeque::from([boss]);
    while let Some(at) = queue.pop_front() {
        let (row, col) = (at / n, at % n);
        if players_block && map[at].is_ascii_lowercase() {
            continue;
        }
        for (r, c) in [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))] {
            if r < m && c < cols && map[r * n + c] != b'X' && distance[r * n + c] < 0 {
                distance[r * n + c] = (distance[at] + 1) % wrap;
                queue.push_back(r * n + c);
                queue.truncate(queue_length);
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
    let players = (0..m * n).filter(|&at| map[at].is_ascii_lowercase() && usize::from(map[at] - b'a') < number("letters"));
    let players = players.inspect(|&at| assert!(distance[at] >= 0 || !is("unreachable-player")));
    let players = players.filter(|&at| (0..number("infinity") as i64).contains(&distance[at]) || is("unreachable-counted"));
    let mut players: Vec<(i64, u8)> = players.map(|at| (distance[at], map[at] - b'a')).collect();
    players.sort();

    let (mut count, mut now, mut total) = (0_u32, players.first().map_or(0, |first| first.0), 0);
    for (arrival, id) in players {
        let damage = (arrival - now) * total;
        hp -= if is("overflow-32-bit") { i64::from(damage as i32) } else { damage };
        if hp < i64::from(!is("late-hit-counts")) || is("same-second-split") && hp <= total {
            break;
        }
        (count, now, total) = (count + 1, arrival, total + dps[usize::from(id)]);
    }
    count.to_string()
}
