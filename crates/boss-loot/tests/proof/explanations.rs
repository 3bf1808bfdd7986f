//! Replays what the routes, `--json` and `--explain` say, with distances and sums of the test's own.

use boss_loot::Puzzle;
use grid_io::Size;
use serde_json::{Value, json};

use crate::cases::{Arena, Player};
use crate::{oracle, solver};

fn arenas() -> impl Iterator<Item = Arena> {
    (0..200).map(|seed| Arena::random(Size { rows: 1 + seed % 40, cols: 2 + seed % 33 }, seed))
}

fn by_letter(arena: &Arena) -> Vec<Player> {
    let mut players = arena.players.clone();
    players.sort_by_key(|player| player.id);
    players
}

#[test]
fn each_route_is_a_shortest_walk_to_the_boss() {
    for arena in arenas() {
        let routes = arena.to_string().parse::<Puzzle>().unwrap().routes();
        let seconds = arena.seconds();
        assert_eq!(routes.len(), arena.players.len());
        for (route, Player { start, .. }) in routes.iter().zip(by_letter(&arena)) {
            assert_eq!(route.first().copied(), seconds[start].map(|_| start), "on\n{arena}");
            assert!(route.windows(2).all(|step| step[0].manhattan(step[1]) == 1), "{route:?}");
            assert!((0..).zip(route.iter().rev()).all(|(left, &pos)| seconds[pos] == Some(left)));
        }
    }
}

#[test]
fn the_json_has_every_arrival_and_the_fall() {
    for arena in arenas() {
        let seconds = arena.seconds();
        let end = (0..).find(|&second| arena.damage_by(second, &seconds) >= arena.hp).unwrap();
        let outcome = |Player { id, start, dps }| {
            let (row, col, arrival) = (start.row + 1, start.col + 1, seconds[start]);
            let loot = arrival.is_some_and(|arrival| arrival < end);
            json!({ "id": id, "row": row, "col": col, "dps": dps, "arrival": arrival, "loot": loot })
        };
        let players: Vec<Value> = by_letter(&arena).into_iter().map(outcome).collect();
        let answer = players.iter().filter(|player| player["loot"] == true).count();

        let said: Value = serde_json::from_str(&solver(&["--json"], &arena.to_string())).unwrap();
        let expected = json!({ "answer": answer, "defeated_at": end, "players": players });
        assert_eq!(said, expected, "on\n{arena}");
    }
}

#[test]
fn the_table_has_the_hp_that_each_player_finds() {
    for arena in arenas() {
        let (text, seconds) = (solver(&["--explain"], &arena.to_string()), arena.seconds());
        let rows: Vec<String> =
            text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect();
        for &Player { id, start, dps } in &arena.players {
            let expected = match seconds[start] {
                None => format!("{id} {start} - {dps} - no"),
                Some(arrival) => {
                    match arena.hp.saturating_sub(arena.damage_by(arrival, &seconds)) {
                        0 => format!("{id} {start} {arrival} {dps} 0 no"),
                        hp => format!("{id} {start} {arrival} {dps} {hp} yes"),
                    }
                }
            };
            assert!(rows.iter().any(|row| row.starts_with(&expected)), "no {expected} in\n{text}");
        }
    }
}

#[test]
fn a_boss_that_nobody_reaches_never_falls() {
    let battle = "1 3 1\naXB\na 1\n1".parse::<Puzzle>().unwrap().battle();
    assert_eq!((battle.looters(), battle.defeated_at, battle.outcomes[0].arrival), (0, None, None));
}

#[test]
fn an_explanation_ends_in_the_answer_and_leaves_out_only_a_wide_map() {
    for cols in (2..=200).step_by(6) {
        let input = Arena::random(Size { rows: 20, cols }, cols).to_string();
        let text = solver(&["--explain"], &input);
        assert!(text.ends_with(&format!("\nAnswer: {}\n", oracle::answer(&input))), "{text}");
        let has_map = text.contains(" 1 | ");
        assert_ne!(has_map, text.contains("The map is left out"), "{text}");
        assert!(has_map || cols > 20, "{text}");
    }
}
