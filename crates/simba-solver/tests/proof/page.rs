//! The steps of `--html`, in which a cell is its number in reading order.

use grid_io::Lang;
use grid_io::lesson::Lesson;
use serde_json::Value;
use simba_solver::{Pos, Puzzle};

use crate::cases::Jungle;
use crate::explanations::{distances, hunt, jungles};
use crate::oracle;

/// The steps that the page's script would show.
fn steps(jungle: &Jungle) -> Vec<Value> {
    let puzzle: Puzzle = jungle.to_string().parse().unwrap();
    let page = Lesson::of(&puzzle, Lang::English).unwrap().to_string();
    let data = page.split_once(r#"type="application/json">"#).unwrap().1;
    let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    data["runs"][0].as_array().unwrap().clone()
}

#[test]
fn a_tie_is_told_with_as_much_of_the_rule_as_decides_it() {
    for jungle in jungles() {
        let (steps, meals) = (steps(&jungle), hunt(&jungle));
        let choices: Vec<_> = steps.iter().filter(|step| step["marks"][0][1] == "chosen").collect();
        assert_eq!(choices.len(), meals.len(), "on\n{jungle}");
        for (step, meal) in choices.into_iter().zip(meals) {
            let (row, col) = (meal.pos.row + 1, meal.pos.col + 1);
            let reason = match 1 + meal.tied_with.iter().filter(|it| it.row + 1 == row).count() {
                _ if meal.tied_with.is_empty() => format!("in row {row}, column {col}. None is"),
                1 => format!("topmost wins: row {row}, column {col}."),
                count => format!(
                    "{count} are equally high, in row {row}. \
                     Of those the leftmost wins: column {col}."
                ),
            };
            assert!(step["sentence"].as_str().unwrap().contains(&reason), "{step} on\n{jungle}");
        }
    }
}

#[test]
fn the_last_search_covers_all_that_he_can_reach() {
    for jungle in jungles() {
        let (steps, meals, mut rabbits) = (steps(&jungle), hunt(&jungle), jungle.rabbits.clone());
        rabbits[jungle.start] = 0;
        let (from, size) = meals.last().map_or((jungle.start, 2), |meal| (meal.pos, meal.size));
        let mut expected = distances(&rabbits, from, size);
        assert_eq!(expected[from].take(), Some(0));

        let side = rabbits.size().side();
        let last_search = &steps[steps.iter().rposition(|step| step["origin"].is_u64()).unwrap()..];
        for rings in last_search.iter().filter_map(|step| step.get("rings")) {
            let [(distance, ring)]: [(usize, Vec<usize>); 1] =
                serde_json::from_value(rings.clone()).unwrap();
            for pos in ring.into_iter().map(|cell| Pos { row: cell / side, col: cell % side }) {
                assert_eq!(expected[pos].take(), Some(distance), "on\n{jungle}");
            }
        }
        assert!(expected.rows().flatten().all(Option::is_none), "on\n{jungle}");
        assert_eq!(steps.last().unwrap()["answer"], oracle::answer(&jungle.to_string()));
    }
}
