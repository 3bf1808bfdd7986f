//! The statement, hour by hour: every dry street next to water gets wet.

pub(crate) fn answer(input: &str) -> String {
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let [t, town @ .., x, y, k] = &numbers[..] else { panic!("not a clean input") };
    let t = *t as usize;

    let mut wet = vec![vec![false; t]; t];
    wet[*y as usize - 1][*x as usize - 1] = true;
    let mut newly_wet = 1;
    for _ in 0..*k {
        let is_wet = |r: usize, c: usize| r < t && c < t && wet[r][c];
        let touches_water = |r: usize, c: usize| {
            is_wet(r.wrapping_sub(1), c)
                || is_wet(r + 1, c)
                || is_wet(r, c.wrapping_sub(1))
                || is_wet(r, c + 1)
        };
        let reached: Vec<_> = (0..t)
            .flat_map(|r| (0..t).map(move |c| (r, c)))
            .filter(|&(r, c)| town[r * t + c] == 0 && !wet[r][c] && touches_water(r, c))
            .collect();
        newly_wet = reached.len();
        if newly_wet == 0 {
            return "OH, MY GOD".to_owned();
        }
        reached.into_iter().for_each(|(r, c)| wet[r][c] = true);
    }
    newly_wet.to_string()
}
