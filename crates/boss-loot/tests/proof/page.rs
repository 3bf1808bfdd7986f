//! The steps of `--html`, in which a cell is its number in reading order.

use boss_loot::Puzzle;
use grid_io::lesson::Lesson;
use grid_io::{Lang, Size};
use serde_json::{Value, json};

use crate::cases::Arena;
use crate::oracle;

/// The steps that the page's script would show.
fn steps(input: &str) -> Vec<Value> {
    let puzzle: Puzzle = input.parse().unwrap();
    let page = Lesson::of(&puzzle, Lang::English).unwrap().to_string();
    let data = page.split_once(r#"type="application/json">"#).unwrap().1;
    let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    data["runs"][0].as_array().unwrap().clone()
}

/// One key of each step.
fn each(steps: &[Value], key: &str) -> Value {
    steps.iter().map(|step| step[key].clone()).collect()
}

fn log(steps: &[Value]) -> Vec<&str> {
    steps
        .iter()
        .filter_map(|step| step["log"].as_array())
        .flatten()
        .flat_map(Value::as_str)
        .collect()
}

fn numbers(line: &str) -> Vec<u64> {
    line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

fn arenas() -> impl Iterator<Item = Arena> {
    (0..140).map(|seed| Arena::random(Size { rows: 6 + seed % 9, cols: 6 + seed % 5 }, seed))
}

#[test]
fn the_wave_meets_the_players_until_the_boss_falls_and_then_the_others() {
    let steps = steps("1 10 4\naB..b..cXd\na 5\nb 1\nc 1\nd 1\n10");
    let rings = json!([
        [[0, [1]]],
        [[1, [0, 2]]],
        [[2, [3]]],
        [[3, [4]]],
        [[4, [5]], [5, [6]], [6, [7]]],
        null,
        null
    ]);
    assert_eq!(each(&steps, "rings"), rings);
    assert_eq!(each(&steps, "gauge"), json!([1.0, 1.0, 0.5, 0.0, 0.0, 0.0, 0.0]));
    assert_eq!(steps[4]["route"], json!([7, 6, 5, 4, 3, 2, 1]));
    let words = [
        "takes their dps off its HP every second",
        "hits from second 2 on, and loot",
        "a hits for 5: HP 10 → 5.",
        "The boss falls. At distance 3 the wave meets b, just too late",
        "c is still on the way, with 3 cells to go",
        "never met d",
        "a. None for b: there just as it falls. None for c: still on the way. None for d: walled",
    ];
    for (step, words) in steps.iter().zip(words) {
        assert!(step["sentence"].as_str().unwrap().contains(words), "{step}");
    }
}

#[test]
fn hits_of_one_second_are_one_sum() {
    let steps = steps("1 6 3\naBb..c\na 4\nb 3\nc 1\n100");
    let sentence = steps[2]["sentence"].as_str().unwrap();
    assert!(sentence.starts_with("Players a, b hit together for 4 + 3 = 7: HP 100 → 93."));
}

#[test]
fn the_rest_of_a_long_fight_is_one_step_that_says_what_it_skips() {
    let steps = steps("1 4 1\naB..\na 1\n1000000000000");
    assert_eq!(each(&steps, "gauge"), json!([1.0, 1.0, 0.0, 0.0]));
    let sentence = steps[2]["sentence"].as_str().unwrap();
    assert!(sentence.contains("skip ahead from second 1 to second 1000000000001"), "{sentence}");
}

#[test]
fn the_wave_skips_ahead_once_for_late_players_at_one_distance() {
    let steps = steps("1 9 3\nb..aB...c\na 9\nb 1\nc 1\n1");
    let sentence = |step: usize| steps[step]["sentence"].as_str().unwrap();
    assert!(sentence(3).contains("skips ahead to b, at distance 4."));
    assert!(sentence(4).starts_with("Player c is at distance 4 too. When the boss falls"));
}

#[test]
fn a_wave_that_meets_nobody_runs_out() {
    let steps = steps("1 4 1\naXB.\na 1\n1");
    assert_eq!(each(&steps, "answer"), json!([null, null, null, "0"]));
    assert_eq!(log(&steps), ["No loot for a: walled off"]);
}

#[test]
fn the_log_accounts_for_every_second_of_the_fight() {
    for arena in arenas() {
        let (steps, seconds) = (steps(&arena.to_string()), arena.seconds());
        let hp_after = |second| arena.hp.saturating_sub(arena.damage_by(second, &seconds));
        let mut left = arena.hp;
        for line in log(&steps).into_iter().filter(|line| line.contains('×')) {
            let [.., last, count, dps, damage, before, after] = numbers(line)[..] else { panic!() };
            assert_eq!([damage, before, after], [count * dps, left, hp_after(last)], "on\n{arena}");
            assert!(before == hp_after(last - count) && hp_after(last - 1) > 0, "on\n{arena}");
            assert_eq!(after, before.saturating_sub(damage), "on\n{arena}");
            left = after;
        }
        assert_eq!(left, 0, "on\n{arena}");
        assert_eq!(steps.last().unwrap()["answer"], oracle::answer(&arena.to_string()));
    }
}

#[test]
fn the_log_gives_each_player_one_true_fate() {
    for arena in arenas() {
        let (steps, seconds) = (steps(&arena.to_string()), arena.seconds());
        let stands_after = |second| arena.damage_by(second, &seconds) < arena.hp;
        for player in &arena.players {
            let fate = match seconds[player.start] {
                None => "walled off".to_owned(),
                Some(at) if stands_after(at) => format!("Second {at}: arrival"),
                Some(at) if stands_after(at - 1) => format!("second {at}, just as the boss falls"),
                Some(at) => format!("still on the way, due at second {at}"),
            };
            let id = player.id.to_string();
            let mut lines = log(&steps);
            lines.retain(|line| {
                !line.contains('×') && line.split([' ', ',', ':']).any(|it| it == id)
            });
            assert!(lines.len() == 1 && lines[0].contains(&fate), "{lines:?} on\n{arena}");
        }
    }
}
