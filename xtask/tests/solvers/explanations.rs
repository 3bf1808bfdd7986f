//! Replays what the solvers say, with distances and arithmetic of the test's own.

use std::collections::{HashMap, VecDeque};

use grid_io::Pos;
use grid_io::page::Colors;
use serde_json::{Value, json};

use crate::{SOLVERS, cases, problem, run};

type Map = HashMap<Pos, char>;

fn read_map(input: &str) -> Map {
    let rows: usize = input.split_whitespace().next().unwrap().parse().unwrap();
    let lines = input.lines().skip(1).take(rows).enumerate();
    let cells = |(row, line): (usize, &str)| {
        line.replace(' ', "")
            .chars()
            .enumerate()
            .map(|(col, c)| (Pos { row, col }, c))
            .collect::<Vec<_>>()
    };
    lines.flat_map(cells).collect()
}

fn find(map: &Map, symbol: char) -> Pos {
    *map.iter().find(|&(_, &c)| c == symbol).unwrap().0
}

fn distances(map: &Map, start: Pos, is_open: impl Fn(char) -> bool) -> HashMap<Pos, u64> {
    let (mut distances, mut queue) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(from @ Pos { row, col }) = queue.pop_front() {
        for (row, col) in
            [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))]
        {
            let to = Pos { row, col };
            if map.get(&to).is_some_and(|&c| is_open(c)) && !distances.contains_key(&to) {
                distances.insert(to, distances[&from] + 1);
                queue.push_back(to);
            }
        }
    }
    distances
}

#[track_caller]
fn check_route(route: &[Pos], from: Pos, to: Pos, distances: &HashMap<Pos, u64>) {
    assert_eq!((route[0], route[route.len() - 1]), (from, to));
    assert_eq!(route.len() as u64 - 1, distances[&to].abs_diff(distances[&from]));
    assert!(route.windows(2).all(|step| step[0].manhattan(step[1]) == 1));
    assert!(route.iter().all(|pos| distances.contains_key(pos)));
}

fn explain(solver: &str, input: &str) -> String {
    (problem(solver).solver.explain)(input, Colors::None).unwrap()
}

fn json_of(solver: &str, input: &str) -> Value {
    serde_json::from_str(&run(solver, &["--json"], input.as_bytes()).stdout).unwrap()
}

#[test]
fn simbas_meals_routes_and_ties_replay() {
    for case in cases("simba-solver", 200, 14) {
        let puzzle: simba_solver::Puzzle = case.input.parse().unwrap();
        let (text, mut routes) = (explain("simba-solver", &case.input), puzzle.routes());
        let mut table = text.lines().skip_while(|line| !line.contains("distance")).skip(1);
        let mut map = read_map(&case.input);
        let start = find(&map, '9');
        map.insert(start, '0');

        let (mut simba, mut size, mut eaten, mut second, mut meals) = (start, 2, 0, 0, Vec::new());
        loop {
            let rabbit = |c: char| c.to_digit(10).unwrap();
            let distances = distances(&map, simba, |c| rabbit(c) <= size);
            let is_prey = |pos: &&Pos| (1..size).contains(&rabbit(map[*pos]));
            let mut prey: Vec<(u64, Pos)> =
                distances.keys().filter(is_prey).map(|&pos| (distances[&pos], pos)).collect();
            prey.sort();
            let Some(&(distance, pos)) = prey.first() else { break };
            check_route(&routes.next().unwrap(), simba, pos, &distances);

            let tied: Vec<String> = prey[1..]
                .iter()
                .filter(|other| other.0 == distance)
                .map(|other| other.1.to_string())
                .collect();
            let line = table.next().unwrap();
            let said = line
                .split_once("tied with ")
                .map_or("", |(_, rest)| rest.split(':').next().unwrap());
            assert_eq!(said, tied.join(", "), "{line}");

            (simba, second, eaten) = (pos, second + distance, eaten + 1);
            assert_eq!(line.contains("grows"), eaten == size, "{line}");
            if eaten == size {
                (size, eaten) = (size + 1, 0);
            }
            let rabbit = rabbit(map.insert(pos, '0').unwrap());
            meals.push(json!({ "row": pos.row + 1, "col": pos.col + 1, "rabbit": rabbit, "second": second, "size": size }));
        }
        assert_eq!((routes.next(), second.to_string()), (None, case.expected));
        let start = json!({ "row": start.row + 1, "col": start.col + 1 });
        assert_eq!(
            json_of("simba-solver", &case.input),
            json!({ "answer": second, "start": start, "meals": meals })
        );
    }
}

#[test]
fn the_boss_fight_replays() {
    for case in cases("boss-loot", 200, 40) {
        let (map, json) = (read_map(&case.input), json_of("boss-loot", &case.input));
        let boss = find(&map, 'B');
        let distances = distances(&map, boss, |c| c != 'X');
        let players = json["players"].as_array().unwrap();
        assert!(players.is_sorted_by_key(|player| player["id"].as_str()));

        let damage = |second: u64| -> u64 {
            let hits = |player: &Value| {
                player["arrival"].as_u64().map_or(0, |at| second.saturating_sub(at))
            };
            players.iter().map(|player| hits(player) * player["dps"].as_u64().unwrap()).sum()
        };
        let hp: u64 = case.input.lines().last().unwrap().parse().unwrap();
        let end = json["defeated_at"].as_u64().unwrap();
        assert!(damage(end - 1) < hp && hp <= damage(end));

        for (player, route) in
            players.iter().zip(case.input.parse::<boss_loot::Puzzle>().unwrap().routes())
        {
            let id = player["id"].as_str().unwrap();
            let start = find(&map, id.parse().unwrap());
            let arrival = distances.get(&start).copied();
            assert!(case.input.contains(&format!("\n{id} {}\n", player["dps"])));
            assert_eq!(
                (&player["row"], &player["col"]),
                (&json!(start.row + 1), &json!(start.col + 1))
            );
            assert_eq!(player["arrival"], json!(arrival));
            assert_eq!(player["loot"], arrival.is_some_and(|arrival| arrival < end));
            match arrival {
                Some(_) => check_route(&route, start, boss, &distances),
                None => assert_eq!(route, []),
            }
        }
        let looters = players.iter().filter(|player| player["loot"] == true).count();
        assert_eq!((json["answer"].clone(), looters.to_string()), (json!(looters), case.expected));
    }
}

#[test]
fn the_flood_replays() {
    for case in cases("dam-flood", 200, 20) {
        let numbers: Vec<usize> =
            case.input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let [side, .., x, y, k] = numbers[..] else { unreachable!() };
        let map = read_map(&case.input);
        let hours = distances(&map, Pos { row: y - 1, col: x - 1 }, |c| c == '0');

        let mut dams: Vec<&Pos> = hours.keys().filter(|pos| hours[pos] == k as u64).collect();
        dams.sort();
        let dams: Vec<Value> =
            dams.iter().map(|dam| json!({ "row": dam.row + 1, "col": dam.col + 1 })).collect();
        let flooded = hours.values().filter(|&&hour| hour < k as u64).count();
        assert_eq!(
            json_of("dam-flood", &case.input),
            json!({ "answer": dams.len(), "dams": dams, "flooded": flooded })
        );

        let cell = |pos: Pos| match hours.get(&pos) {
            Some(&hour) if hour == k as u64 => format!("[{hour}]"),
            Some(hour) => hour.to_string(),
            None => map[&pos].to_string().replace('0', ".").replace('1', "B"),
        };
        let text = explain("dam-flood", &case.input);
        let table = text
            .lines()
            .filter_map(|line| line.split_once('|'))
            .flat_map(|(_, row)| row.split_whitespace());
        assert_eq!(
            table.collect::<Vec<_>>(),
            grid_io::Size::square(side).positions().map(cell).collect::<Vec<_>>()
        );
    }
}

#[test]
fn every_explanation_ends_in_the_answer_and_leaves_out_only_a_wide_map() {
    for (solver, max_side) in SOLVERS.into_iter().zip([25, 200, 100]) {
        for case in cases(solver, 60, max_side) {
            let text = explain(solver, &case.input);
            assert!(text.ends_with(&format!("\nAnswer: {}\n", case.expected)));
            assert_ne!(text.contains(" 1 | "), text.contains("The map is left out"));
            assert!(text.contains(" 1 | ") || case.size.cols > 20 && solver != "simba-solver");
        }
    }
}
