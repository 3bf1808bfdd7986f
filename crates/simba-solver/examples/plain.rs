//! Lion King Simba, as one would write it in an exam: one search for each meal.
//!
//! It trusts its input, as a judge allows. Build it with `rustc plain.rs`.

use std::collections::VecDeque;
use std::io;

const EMPTY: usize = 0;
const SIMBA: usize = 9;
const MOVES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();

    let n = number();
    let mut jungle: Vec<Vec<usize>> = (0..n).map(|_| (0..n).map(|_| number()).collect()).collect();
    let mut row = jungle.iter().position(|cells| cells.contains(&SIMBA)).unwrap();
    let mut col = jungle[row].iter().position(|&cell| cell == SIMBA).unwrap();
    // A 9 left on the map would be a wall at first, and a meal at size 10.
    jungle[row][col] = EMPTY;

    let (mut size, mut eaten, mut seconds) = (2, 0, 0);
    while let Some((distance, prey_row, prey_col)) = nearest_prey(&jungle, row, col, size) {
        seconds += distance;
        (row, col) = (prey_row, prey_col);
        jungle[row][col] = EMPTY;
        eaten += 1;
        if eaten == size {
            size += 1;
            // The count starts again at each size.
            eaten = 0;
        }
    }
    println!("{seconds}");
}

/// The distance, row and column of the next meal, if Simba can reach one.
fn nearest_prey(
    jungle: &[Vec<usize>],
    start_row: usize,
    start_col: usize,
    size: usize,
) -> Option<(usize, usize, usize)> {
    let n = jungle.len();
    // Every search needs fresh marks: he may well walk back the way he came.
    let mut seen = vec![vec![false; n]; n];
    seen[start_row][start_col] = true;
    // The distance is counted step by step, since large rabbits force detours.
    let mut queue = VecDeque::from([(0, start_row, start_col)]);
    let mut prey = Vec::new();

    while let Some((distance, row, col)) = queue.pop_front() {
        // He eats only what is smaller than he is: `<`.
        if jungle[row][col] != EMPTY && jungle[row][col] < size {
            // Do not return here. In no order of MOVES is the first one met always the right one.
            prey.push((distance, row, col));
        }
        for (down, right) in MOVES {
            // A step off the top or the left wraps to a huge number, so `<` checks all four edges.
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            // He passes a rabbit of his own size too: `<=`.
            if r < n && c < n && !seen[r][c] && jungle[r][c] <= size {
                // Mark a cell as it joins the queue, or two neighbours will both add it.
                seen[r][c] = true;
                queue.push_back((distance + 1, r, c));
            }
        }
    }
    // Tuples compare from the left, which is the rule: nearest, then topmost, then leftmost.
    prey.into_iter().min()
}
