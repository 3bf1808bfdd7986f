//! Boss Monster Loot, as one would write it in an exam: one search, then arrival by arrival.
//!
//! It trusts its input, as a judge allows. Build it with `rustc plain.rs`.

use std::collections::{HashMap, VecDeque};
use std::io;

const MOVES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut word = || words.next().unwrap();

    // The rows come first, and the map need not be square.
    let rows: usize = word().parse().unwrap();
    let _cols = word();
    let players: usize = word().parse().unwrap();
    let map: Vec<Vec<char>> = (0..rows).map(|_| word().chars().collect()).collect();
    // By letter: the list is in any order, and the letters need not start at `a`.
    let mut dps: HashMap<char, i64> = HashMap::new();
    for _ in 0..players {
        let letter = word().parse().unwrap();
        dps.insert(letter, word().parse().unwrap());
    }
    let mut hp: i64 = word().parse().unwrap();

    let (mut now, mut total_dps, mut looters) = (0, 0, 0);
    for (second, letter) in arrivals(&map) {
        // The hits of those who came earlier, up to and including this second. In 32 bits, this
        // product overflows after a long corridor. It is 0 for players who arrive together.
        hp -= (second - now) * total_dps;
        now = second;
        // The newcomer's first hit is a second away, and at exactly 0 HP the boss has fallen.
        if hp <= 0 {
            break;
        }
        total_dps += dps[&letter];
        looters += 1;
    }
    println!("{looters}");
}

/// The second and the letter of each arrival, earliest first. A walled-off player has none.
fn arrivals(map: &[Vec<char>]) -> Vec<(i64, char)> {
    let (rows, cols) = (map.len(), map[0].len());
    // A route is as long in both directions, so one search from the boss does for all 26 players.
    let boss_row = map.iter().position(|cells| cells.contains(&'B')).unwrap();
    let boss_col = map[boss_row].iter().position(|&cell| cell == 'B').unwrap();

    let mut seen = vec![vec![false; cols]; rows];
    seen[boss_row][boss_col] = true;
    let mut queue = VecDeque::from([(boss_row, boss_col, 0)]);
    let mut arrivals = Vec::new();

    while let Some((row, col, second)) = queue.pop_front() {
        // `x` and `b` are players too. Search on through the cell: players do not block each other.
        if map[row][col].is_ascii_lowercase() {
            arrivals.push((second, map[row][col]));
        }
        for (down, right) in MOVES {
            // A step off the top or the left wraps to a huge number, so `<` checks all four edges.
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if r < rows && c < cols && map[r][c] != 'X' && !seen[r][c] {
                // Mark a cell as it joins the queue, or two neighbours will both add it.
                seen[r][c] = true;
                queue.push_back((r, c, second + 1));
            }
        }
    }
    arrivals
}
