//! Simba as a learner might write it, with the faults that the first argument names. Some take a
//! number: `infinity=99`.

use std::collections::VecDeque;

#[allow(dead_code)]
fn main() {
    let faults = std::env::args().nth(1).unwrap_or_default();
    println!("{}", answer(&std::io::read_to_string(std::io::stdin()).unwrap(), &faults));
}

pub(crate) fn answer(input: &str, faults: &str) -> String {
    let is = |name: &str| faults.split(' ').any(|fault| fault == name);
    let number = |name: &str| faults.split_once('=').filter(|it| it.0 == name).map_or(usize::MAX, |it| it.1.parse().unwrap());
    let mut map: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = map.remove(0);
    let mut simba = map.iter().position(|&cell| cell == 9).unwrap();
    if !is("nine-left-on-map") {
        map[simba] = 0;
    }
    let (largest_eaten, largest_passed) = (usize::from(is("eats-equal-size")), usize::from(is("equal-size-blocks")));
    let (nothing_blocks, is_a_stack, keeps_marks) = (is("manhattan-distance"), is("depth-first"), is("visited-not-reset"));
    let (rows, queue_length, infinity) = (n.min(number("rows")), number("queue"), number("infinity"));

    let (mut size, mut eaten, mut clock) = (2 + usize::from(is("wrong-start-size")), 0, 0);
    let mut distance = vec![usize::MAX; n * n];
    loop {
        if !keeps_marks {
            distance.fill(usize::MAX);
        }
        distance[simba] = 0;
        let (mut queue, mut prey, mut queued) = (VecDeque::from([simba]), Vec::new(), 1);
        while let Some(at) = if is_a_stack { queue.pop_back() } else { queue.pop_front() } {
            let (row, col) = (at / n, at % n);
            if 0 < map[at] && map[at] < size + largest_eaten && distance[at] < infinity {
                prey.push(at);
            }
            for (r, c) in [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)] {
                let is_new = r < rows && c < n && distance[r * n + c] == usize::MAX && queued < queue_length;
                if is_new && (map[r * n + c] <= size - largest_passed || nothing_blocks) {
                    distance[r * n + c] = distance[at] + 1;
                    queue.push_back(r * n + c);
                    queued += 1;
                }
            }
        }
        if is("stops-at-walled-prey") && prey.len() < map.iter().filter(|&&it| 0 < it && it < size).count() {
            break;
        }
        let (first_met, by_column, reversed) = (is("direction-order-ties"), is("column-first-ties"), is("reversed-ties"));
        let row_weight = n.min(number("row-times"));
        let tie_break = |at: usize| match () {
            () if first_met => 0,
            () if by_column => at % n * n + at / n,
            () if reversed => n * n - at,
            () => at / n * row_weight + at % n,
        };
        let Some(meal) = prey.into_iter().min_by_key(|&at| (distance[at], tie_break(at))) else { break };
        (simba, clock, eaten) = (meal, (clock + distance[meal]) % number("clock-wraps"), eaten + 1);
        map[meal] = 0;
        if eaten == size && size < number("largest-size") {
            size += 1;
            eaten = if is("meal-count-not-reset") { eaten } else { 0 };
        }
    }
    clock.to_string()
}
