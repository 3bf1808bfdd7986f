//! Simba as a learner might write it, with the mistake that the first argument names.

use std::collections::VecDeque;

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let is = |name: &str| mistake == name;
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut map: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = map.remove(0);
    let mut simba = map.iter().position(|&cell| cell == 9).unwrap();
    if !is("nine-left-on-map") {
        map[simba] = 0;
    }

    let (mut size, mut eaten, mut clock) = (2, 0, 0);
    loop {
        let mut distance = vec![usize::MAX; n * n];
        distance[simba] = 0;
        let (mut queue, mut prey) = (VecDeque::from([simba]), Vec::new());
        while let Some(at) = queue.pop_front() {
            let (row, col) = (at / n, at % n);
            if 0 < map[at] && map[at] < size + usize::from(is("eats-equal-size")) {
                prey.push(at);
            }
            for (r, c) in [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)] {
                let tallest = size - usize::from(is("equal-size-blocks"));
                if r < n && c < n && distance[r * n + c] == usize::MAX && (map[r * n + c] <= tallest || is("manhattan-distance")) {
                    distance[r * n + c] = distance[at] + 1;
                    queue.push_back(r * n + c);
                }
            }
        }
        prey.retain(|&at| distance[at] < 99 || !is("infinity-is-99"));
        let tie_break = |at: usize| match mistake.as_str() {
            "direction-order-ties" => 0,
            "column-first-ties" => at % n * n + at / n,
            "reversed-ties" => n * n - at,
            "row-times-20" => at / n * 20 + at % n,
            "ties-by-rabbit-size" => (9 - map[at]) * n * n + at,
            _ => at,
        };
        let Some(meal) = prey.into_iter().min_by_key(|&at| (distance[at], tie_break(at))) else { break };
        (simba, clock, eaten) = (meal, clock + distance[meal], eaten + 1);
        map[meal] = 0;
        if eaten == size && !(size == 7 && is("never-outgrows-7")) {
            size += 1;
            eaten = if is("meal-count-not-reset") { eaten } else { 0 };
        }
    }
    println!("{clock}");
}
