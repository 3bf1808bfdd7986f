//! The statement, sentence by sentence. No queue: distances are lowered until none can be.

pub(crate) fn answer(input: &str) -> String {
    let row = |line: &str| line.split(' ').map(|cell| cell.parse().unwrap()).collect();
    let mut jungle: Vec<Vec<u32>> = input.lines().skip(1).map(row).collect();
    let n = jungle.len();
    let cells = || (0..n).flat_map(|r| (0..n).map(move |c| (r, c)));

    let mut simba = cells().find(|&(r, c)| jungle[r][c] == 9).unwrap();
    jungle[simba.0][simba.1] = 0;
    let (mut size, mut eaten, mut clock) = (2, 0, 0);
    loop {
        let distance = distances(&jungle, simba, size);
        let edible = cells().filter(|&(r, c)| 0 < jungle[r][c] && jungle[r][c] < size);
        let nearest_topmost_leftmost =
            edible.filter_map(|(r, c)| Some((distance[r][c]?, r, c))).min();
        let Some((seconds, r, c)) = nearest_topmost_leftmost else { return clock.to_string() };
        clock += seconds;
        simba = (r, c);
        jungle[r][c] = 0;
        eaten += 1;
        if eaten == size {
            size += 1;
            eaten = 0;
        }
    }
}

fn distances(jungle: &[Vec<u32>], simba: (usize, usize), size: u32) -> Vec<Vec<Option<u64>>> {
    let n = jungle.len();
    let mut distance = vec![vec![None; n]; n];
    distance[simba.0][simba.1] = Some(0);
    loop {
        let mut changed = false;
        let cells = (0..n * n).chain((0..n * n).rev()).map(|index| (index / n, index % n));
        for (r, c) in cells.filter(|&(r, c)| jungle[r][c] <= size) {
            for (r2, c2) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
            {
                if let Some(&Some(before)) = distance.get(r2).and_then(|row| row.get(c2))
                    && distance[r][c].is_none_or(|known| before + 1 < known)
                {
                    distance[r][c] = Some(before + 1);
                    changed = true;
                }
            }
        }
        if !changed {
            return distance;
        }
    }
}
