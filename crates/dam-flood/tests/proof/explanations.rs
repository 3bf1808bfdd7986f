//! Replays what `--json` and `--explain` say, with hours of the test's own.

use dam_flood::Pos;
use serde_json::{Value, json};

use crate::cases::Town;
use crate::{oracle, solver};

fn towns() -> impl Iterator<Item = Town> {
    (0..200).map(|seed| Town::random(1 + seed % 20, seed))
}

#[test]
fn the_json_has_the_dams_and_the_flooded_cells() {
    for town in towns() {
        let (hours, cells) = (town.hours(), || town.buildings.size().positions());
        let dams: Vec<Value> = cells()
            .filter(|&pos| hours[pos] == Some(town.deadline))
            .map(|dam| json!({ "row": dam.row + 1, "col": dam.col + 1 }))
            .collect();
        let flooded = cells().filter_map(|pos| hours[pos]).filter(|&hour| hour < town.deadline);

        let said: Value = serde_json::from_str(&solver(&["--json"], &town.to_string())).unwrap();
        let expected = json!({ "answer": dams.len(), "dams": dams, "flooded": flooded.count() });
        assert_eq!(said, expected, "on\n{town}");
    }
}

#[test]
fn the_map_has_the_hour_of_every_cell() {
    for town in towns() {
        let hours = town.hours();
        let cell = |pos: Pos| match hours[pos] {
            Some(hour) if hour == town.deadline => format!("[{hour}]"),
            Some(hour) => hour.to_string(),
            None if town.buildings[pos] => "B".to_owned(),
            None => ".".to_owned(),
        };
        let text = solver(&["--explain"], &town.to_string());
        let rows = text.lines().filter_map(|line| line.split_once('|'));
        let said: Vec<&str> = rows.flat_map(|(_, row)| row.split_whitespace()).collect();
        assert_eq!(said, hours.size().positions().map(cell).collect::<Vec<_>>(), "on\n{town}");
    }
}

#[test]
fn an_explanation_ends_in_the_answer_and_leaves_out_only_a_wide_map() {
    for side in (1..=100).step_by(3) {
        let input = Town::random(side, side).to_string();
        let text = solver(&["--explain"], &input);
        assert!(text.ends_with(&format!("\nAnswer: {}\n", oracle::answer(&input))), "{text}");
        let has_map = text.contains(" 1 | ");
        assert_ne!(has_map, text.contains("The map is left out"), "{text}");
        assert!(has_map || side > 20, "{text}");
    }
}
