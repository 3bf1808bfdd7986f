//! The steps of `--html`, in which a cell is its number in reading order; and long tables.

use dam_flood::Puzzle;
use grid_io::lesson::Lesson;
use grid_io::page::{Colors, Page};
use grid_io::{Lang, Problem};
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
fn a_step_is_an_hour_and_the_dams_come_last() {
    let steps = steps("3\n0 0 0\n0 1 0\n0 0 0\n1 1\n2");
    assert_eq!(each(&steps, "rings"), json!([[[0, [0]]], [[1, [3, 1]]], [[2, [6, 2]]], null]));
    assert_eq!(each(&steps, "answer"), json!([null, null, null, "2"]));
    assert_eq!(steps[3]["pieces"], json!([[2, 1], [6, 1]]));
    assert!(steps[0]["sentence"].as_str().unwrap().contains("A dam takes K hours to build"));
    assert_eq!(steps[2]["status"], "Hour 2 = K: the dams are ready");
}

#[test]
fn a_few_dams_are_named_and_framed_and_the_rest_are_counted() {
    let last_step = |hour| steps(&format!("9 {} 2 1 {hour}", "0".repeat(81))).pop().unwrap();
    let (few, many) = (last_step(1), last_step(6));
    let places = "dam: row 1, column 1; row 1, column 3; row 2, column 2. ";
    assert!(few["sentence"].as_str().unwrap().contains(places), "{few}");
    assert_eq!(few["marks"], json!([[0, ""], [2, ""], [10, ""]]));
    assert!(many["sentence"].as_str().unwrap().contains("row 3, column 6; and 5 more. "), "{many}");
    assert_eq!(many["marks"], Value::Null);
}

#[test]
fn water_that_stops_early_ends_the_steps() {
    let steps = steps("2\n0 0\n1 1\n1 1\n1000000000000");
    assert_eq!(each(&steps, "answer"), json!([null, null, "OH, MY GOD"]));
    assert!(steps[2]["sentence"].as_str().unwrap().starts_with("After hour 1 "));
}

#[test]
fn a_long_table_is_condensed_and_still_true() {
    // From the corner of an open town, hour h wets the h + 1 cells of a diagonal.
    let town = format!("1000 {} 1 1 900", "0".repeat(1000 * 1000));
    let mut text = Vec::new();
    town.parse::<Puzzle>()
        .unwrap()
        .explain(&mut Page::new(&mut text, Colors::None, Lang::English))
        .unwrap();
    let text = String::from_utf8(text).unwrap();
    assert!(text.contains("The table is condensed") && text.contains("cut short by 101."));

    let rows = text.split_once("reached in all\n").unwrap().1.split_once("\n\n").unwrap().0;
    let mut first = 0;
    for row in rows.lines() {
        let numbers: Vec<u64> = row.split([' ', '-']).filter_map(|it| it.parse().ok()).collect();
        let last = numbers[1];
        assert_eq!(numbers, [first, last, first + 1, last + 1, (last + 1) * (last + 2) / 2]);
        first = last + 1;
    }
    assert!(first == 901 && rows.lines().count() <= 100);
}
