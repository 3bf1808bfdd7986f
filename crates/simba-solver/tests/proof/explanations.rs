//! Replays what the routes, `--json` and `--explain` say, with a hunt of the test's own.

use std::collections::VecDeque;

use grid_io::Grid;
use serde_json::{Value, json};
use simba_solver::{Pos, Puzzle};

use crate::cases::Jungle;
use crate::{oracle, solver};

pub(crate) struct Meal {
    from: Pos,
    pub(crate) pos: Pos,
    /// From `from`, of every cell that he could reach.
    distances: Grid<Option<usize>>,
    pub(crate) tied_with: Vec<Pos>,
    second: usize,
    pub(crate) size: u32,
    grew: bool,
}

pub(crate) fn hunt(jungle: &Jungle) -> Vec<Meal> {
    let (mut rabbits, mut from, mut meals) = (jungle.rabbits.clone(), jungle.start, Vec::new());
    let (mut size, mut eaten, mut second) = (2, 0, 0);
    loop {
        rabbits[from] = 0;
        let distances = distances(&rabbits, from, size);
        let prey = || rabbits.size().positions().filter(|&pos| (1..size).contains(&rabbits[pos]));
        let Some(nearest) = prey().filter_map(|pos| distances[pos]).min() else { return meals };
        let mut tied_with: Vec<Pos> =
            prey().filter(|&pos| distances[pos] == Some(nearest)).collect();
        let pos = tied_with.remove(0);

        (second, eaten) = (second + nearest, eaten + 1);
        let grew = eaten == size;
        if grew {
            (size, eaten) = (size + 1, 0);
        }
        meals.push(Meal { from, pos, distances, tied_with, second, size, grew });
        from = pos;
    }
}

pub(crate) fn distances(rabbits: &Grid<u32>, from: Pos, size: u32) -> Grid<Option<usize>> {
    let mut distances = Grid::filled(rabbits.size(), None);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((pos, distance)) = queue.pop_front() {
        if distances[pos].is_none() && rabbits[pos] <= size {
            distances[pos] = Some(distance);
            queue.extend(rabbits.size().neighbours(pos).map(|next| (next, distance + 1)));
        }
    }
    distances
}

pub(crate) fn jungles() -> impl Iterator<Item = Jungle> {
    (0..200).map(|seed| Jungle::random(2 + seed % 13, seed))
}

#[test]
fn each_route_is_a_shortest_walk_to_its_meal() {
    for jungle in jungles() {
        let routes: Vec<_> = jungle.to_string().parse::<Puzzle>().unwrap().routes().collect();
        let meals = hunt(&jungle);
        assert_eq!(routes.len(), meals.len(), "on\n{jungle}");
        for (route, meal) in routes.iter().zip(meals) {
            assert_eq!((route[0], route[route.len() - 1]), (meal.from, meal.pos), "on\n{jungle}");
            assert!(route.windows(2).all(|step| step[0].manhattan(step[1]) == 1), "{route:?}");
            assert!((0..).zip(route).all(|(moves, &pos)| meal.distances[pos] == Some(moves)));
        }
    }
}

#[test]
fn the_json_has_every_meal() {
    for jungle in jungles() {
        let meals = hunt(&jungle);
        let answer = meals.last().map_or(0, |meal| meal.second);
        let start = json!({ "row": jungle.start.row + 1, "col": jungle.start.col + 1 });
        let meal = |&Meal { pos, second, size, .. }: &Meal| {
            let (row, col, rabbit) = (pos.row + 1, pos.col + 1, jungle.rabbits[pos]);
            json!({ "row": row, "col": col, "rabbit": rabbit, "second": second, "size": size })
        };
        let meals: Vec<Value> = meals.iter().map(meal).collect();

        let said: Value = serde_json::from_str(&solver(&["--json"], &jungle.to_string())).unwrap();
        assert_eq!(
            said,
            json!({ "answer": answer, "start": start, "meals": meals }),
            "on\n{jungle}"
        );
    }
}

#[test]
fn the_table_has_every_tie_and_growth_or_says_where_it_is_cut() {
    const MOST_ROWS: usize = 624;
    for jungle in jungles() {
        let text = solver(&["--explain"], &jungle.to_string());
        let mut table = text.lines().skip_while(|line| !line.contains("distance")).skip(1);
        let meals = hunt(&jungle);
        let cut = format!("the first {MOST_ROWS} of {} meals", meals.len());
        assert_eq!(text.contains(&cut), meals.len() > MOST_ROWS, "{text}");
        for meal in meals.iter().take(MOST_ROWS) {
            let line = table.next().unwrap();
            let tie = line.split_once("tied with ").and_then(|(_, rest)| rest.split_once(':'));
            let tied_with: Vec<String> = meal.tied_with.iter().map(Pos::to_string).collect();
            assert_eq!(tie.map_or("", |(cells, _)| cells), tied_with.join(", "), "{text}");
            assert_eq!(line.contains("grows"), meal.grew, "{text}");
        }
    }
}

#[test]
fn an_explanation_within_the_judges_bounds_has_the_map_and_ends_in_the_answer() {
    for side in 2..=25 {
        let input = Jungle::random(side, side + 2).to_string();
        let text = solver(&["--explain"], &input);
        assert!(text.ends_with(&format!("\nAnswer: {}\n", oracle::answer(&input))), "{text}");
        assert!(text.contains(" 1 | ") && !text.contains("The map is left out"), "{text}");
    }
}
