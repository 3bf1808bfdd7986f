//! Dam, as one would write it in an exam: one queue of cells, each with its hour.
//!
//! It trusts its input, as a judge allows. Build it with `rustc plain.rs`.

use std::collections::VecDeque;
use std::io;

const BUILDING: usize = 1;
const MOVES: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();

    let side = number();
    let town: Vec<Vec<usize>> = (0..side).map(|_| (0..side).map(|_| number()).collect()).collect();
    // x comes first, but it is the column. Both count from 1.
    let lake_col = number() - 1;
    let lake_row = number() - 1;
    let deadline = number();

    // A table of its own: hours written into the town would be mistaken for buildings.
    let mut wet = vec![vec![false; side]; side];
    wet[lake_row][lake_col] = true;
    // The lake is wet at hour 0, not 1.
    let mut queue = VecDeque::from([(lake_row, lake_col, 0)]);
    let mut dams = 0;

    // First in, first out. `pop_back` would reach cells by detours, too late.
    while let Some((row, col, hour)) = queue.pop_front() {
        // Only hour K itself counts, and a dead end needs a dam like any other cell.
        if hour == deadline {
            dams += 1;
            continue;
        }
        for (down, right) in MOVES {
            // A step off the top or the left wraps to a huge number, so `<` checks all four edges.
            let (r, c) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if r < side && c < side && town[r][c] != BUILDING && !wet[r][c] {
                // Mark a cell as it joins the queue, or two neighbours will both add it.
                wet[r][c] = true;
                queue.push_back((r, c, hour + 1));
            }
        }
    }

    // The judge wants these very letters, and not 0.
    if dams == 0 {
        println!("OH, MY GOD");
    } else {
        println!("{dams}");
    }
}
