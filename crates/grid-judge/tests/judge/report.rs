//! How a report is laid out, in the terminal and on its page.

use serde_json::{Value, json};

use crate::{BRIEFLY, DAM_PY, Desk, SHARK_PY, is_skipped, learner, line_of, spoil, text};

const FIRST_SCREEN: usize = 30;

/// What the page's player replays.
fn player(desk: &Desk, report: &Value) -> Value {
    let page = desk.read(text(report, "page"));
    let (_, rest) = page.split_once(r#"<script type="application/json">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

/// The right step and the program's, where the player opens.
fn opening_steps(player: &Value) -> [&Value; 2] {
    let opening = player["openingStep"].as_u64().unwrap() as usize;
    [0, 1].map(|run| &player["runs"][run][opening])
}

#[test]
fn the_korean_names_of_the_problems_work() {
    let statement = |name| Desk::new().run(&["statement", name]).stdout;
    let names = [
        ("아기상어", "16236"),
        ("아기 상어", "16236"),
        ("심바", "simba"),
        ("보스몬스터", "boss"),
        ("댐", "dam"),
    ];
    for (korean, english) in names {
        assert!(
            !statement(korean).is_empty() && statement(korean) == statement(english),
            "{korean}"
        );
    }
    assert_eq!(statement("\u{1103}\u{1162}\u{11b7}"), statement("dam"));
}

#[test]
fn a_compile_error_gets_a_page_with_its_line_marked() {
    let desk = Desk::new();
    desk.write("a.rs", "fn main() {\n    let unused = 1;\n    missing();\n}\n");
    let report = desk.report("dam", &["a.rs"]);
    assert_eq!((&report["verdict"], &report["line"]), (&json!("CE"), &json!(3)));
    assert!(desk.read(text(&report, "page")).contains(r#"data-margin="3" class="blamed""#));
}

#[test]
fn a_negative_index_is_given_with_the_size_and_is_not_put_down_to_it() {
    let desk = Desk::new();
    let source = "fn main() {\n    let row = vec![0; 4];\n    let at = row.len() - 5;\n    print!(\"{}\", row[at]);\n}\n";
    let told =
        desk.write("a.rs", source).judge("dam", &["--max-side", "1", "--no-patch", "a.rs"]).stdout;
    assert!(
        told.contains("index -1, in an array of size 4") && !told.contains("more room"),
        "{told}"
    );
}

#[test]
fn an_edit_is_shown_once_and_not_at_all_without_a_patch() {
    if is_skipped("python3") {
        return;
    }
    let desk = Desk::new();
    let noisy =
        spoil(SHARK_PY, &[("        eaten += 1\n", "        eaten += 1\n        print('ate')\n")]);
    desk.write("a.py", &noisy);
    let removal = format!("{} -         print('ate')", line_of(&noisy, "'ate'"));
    for (option, times) in [("--seed=1", 1), ("--no-patch", 0), ("--hint", 0)] {
        let told = desk.judge("baby-shark", &["--max-side", "5", option, "a.py"]).stdout;
        assert_eq!(told.matches(&removal).count(), times, "{told}");
    }
}

#[test]
fn a_long_input_does_not_push_the_advice_off_the_first_screen() {
    if is_skipped("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("mine.txt", format!("28\n{}1 1\n60\n", ("0 ".repeat(28) + "\n").repeat(28)));
    desk.write("a.py", spoil(DAM_PY, &[("0 <= nr < t and", "0 <= nr <= t and")]));
    let told = desk.judge("dam", &["--input", "mine.txt", "--no-patch", "a.py"]).stdout;
    let first_screen: Vec<&str> = told.lines().take(FIRST_SCREEN).collect();
    assert!(first_screen.iter().any(|line| line.contains("0 <= nr <= t")), "{told}");
}

#[test]
fn a_long_output_is_clipped() {
    let desk = Desk::new();
    desk.write("a.rs", "fn main() { print!(\"{}\", \"wet\\n\".repeat(20_000)) }");
    let report = desk.report("dam", &["--max-side", "1", "--no-patch", "a.rs"]);
    assert!(desk.read(text(&report, "page")).matches("wet").count() < 500);
}

#[test]
fn the_player_opens_where_the_flood_really_began() {
    let desk = Desk::new();
    let options = [&BRIEFLY[..], &["--", learner("dam-flood"), "x-y-swapped"]].concat();
    let player = player(&desk, &desk.report("dam", &options));
    let [right, own] = opening_steps(&player);
    assert_eq!((&right["rings"][0][0], &own["rings"][0][0]), (&json!(0), &json!(0)));
    assert_ne!(right["rings"], own["rings"]);
}

#[test]
fn the_player_frames_the_cells_that_were_counted() {
    let desk = Desk::new();
    let options = [&BRIEFLY[..], &["--", learner("dam-flood"), "x-y-swapped"]].concat();
    let report = desk.report("dam", &options);
    let player = player(&desk, &report);
    let end = player["runs"][1].as_array().unwrap().last().unwrap();
    assert_eq!(end["marks"].as_array().unwrap().len().to_string(), text(&report, "actual"));
}

#[test]
fn the_player_opens_on_the_meal_at_which_the_two_sharks_part() {
    let desk = Desk::new();
    let options = ["--max-side", "9", "--", learner("simba"), "column-first-ties"];
    let player = player(&desk, &desk.report("baby-shark", &options));
    let [right, own] = opening_steps(&player);
    // Each leaves the same cell, and is put on another.
    assert_eq!(right["pieces"][0], own["pieces"][0]);
    assert_ne!(right["pieces"][1][0], own["pieces"][1][0]);
}
