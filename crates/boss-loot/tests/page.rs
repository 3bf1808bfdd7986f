//! The steps of `--html`, in which a cell is its number in reading order.

use boss_loot::Puzzle;
use grid_io::Lang;
use grid_io::lesson::Lesson;
use serde_json::{Value, json};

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

#[test]
fn the_wave_meets_the_players_until_the_boss_falls() {
    let steps = steps("1 7 3\naB..b.c\na 5\nb 1\nc 1\n10");
    assert_eq!(each(&steps, "ring"), json!([[1], [0, 2], [3], [4], null]));
    assert_eq!(each(&steps, "gauge"), json!([1.0, 1.0, 0.5, 0.0, 0.0]));
    assert_eq!(each(&steps, "milestone"), json!([null, true, null, true, null]));
    assert_eq!(each(&steps, "answer"), json!([null, null, null, null, "1"]));
    for (step, words) in
        steps[1..].iter().zip(["means loot", "deal 5", "b, too late", "second: a."])
    {
        assert!(step["sentence"].as_str().unwrap().contains(words), "{step}");
    }
}

#[test]
fn the_rest_of_a_long_fight_is_one_step() {
    let steps = steps("1 4 1\naB..\na 1\n1000000000000");
    assert_eq!(each(&steps, "gauge"), json!([1.0, 1.0, 0.0]));
}

#[test]
fn a_wave_that_meets_nobody_runs_out() {
    assert_eq!(each(&steps("1 4 1\naXB.\na 1\n1"), "answer"), json!([null, null, "0"]));
}
