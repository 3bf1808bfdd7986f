//! `--html` in a real browser.

mod browser;
mod layout;

use grid_io::lesson::{HEAD, Lesson, Run, Step};
use grid_io::{Lang, Pos};
use serde_json::json;
use simba_solver::Puzzle;

use crate::run;

/// Two rabbits tie at distance 2. Having eaten both, Simba goes round the 7 to the 2.
const JUNGLE: &str = "3\n1 0 1\n0 9 7\n0 0 2\n";

/// A solver's page, which must need no other file.
fn page(solver: &str, lang: &str, input: &str) -> String {
    let page = run(solver, &["--html", "--lang", lang], input.as_bytes()).stdout;
    assert!(!page.contains("http") && !page.contains("src="));
    page
}

#[test]
fn the_keys_buttons_and_slider_step_through_the_search() {
    let page = page("simba-solver", "en", JUNGLE);
    assert!(page.len() < 100_000);
    let reader = r#"
        const seen = { keys: [], buttons: [] };
        const scene = () => all(".scene")[0].innerHTML;
        const first = scene();
        await wait(5);
        seen.atFirst = [stepNumber(), texts(".answer")];
        for (const key of "ArrowLeft ArrowRight End Home KeyN KeyN KeyP ArrowLeft".split(" ")) {
            press(key);
            seen.keys.push(stepNumber());
        }
        seen.tie = [".scene .frontier text", ".scene .seen text", ".labels li"].map(texts);
        for (const button of ["forward", "next", "previous", "back", "last", "first"]) {
            click(button);
            seen.buttons.push(stepNumber());
        }
        setControl("milestones", 12 - 1);
        seen.menu = [texts("[name=milestones] option:not([hidden])"), stepNumber(), texts(".log li").at(-1)];
        setControl("slider", 0);
        seen.isAsAtFirst = scene() === first;
        press("Space"); await wait(3); press("Space"); await wait(9);
        seen.paused = stepNumber();
        setControl("speed", 20); click("play"); await wait(2);
        seen.atLast = [texts("[name=count]"), texts(".answer"), all(".scene use").length];
        return seen;"#;
    let Some(seen) = browser::read("controls", &[page], reader) else { return };

    let answer = JUNGLE.parse::<Puzzle>().unwrap().solve();
    assert_eq!(answer, 8);
    let expected = json!({
        "atFirst": [1, [""]],
        "keys": [1, 2, 18, 1, 4, 7, 4, 3],
        "tie": [["2", "2", "2", "2"], ["0", "1", "1", "1"], ["chosen", "as near"]],
        "buttons": [4, 7, 4, 3, 18, 1],
        "menu": [["meal 1", "meal 2", "meal 3"], 12, "Meal 3: 4 s to (3, 3), 8 s in all"],
        "isAsAtFirst": true,
        "paused": 3,
        "atLast": [["18 / 18"], [format!("Answer: {answer}")], 2],
    });
    assert_eq!(seen, expected);
}

#[test]
fn the_menu_keeps_its_place_and_leaves_space_to_the_player() {
    let reader = r#"
        const menu = control("milestones");
        const seen = [];
        for (const key of ["Home", "KeyN", "ArrowRight", "KeyN", "Home"]) {
            press(key);
            seen.push(menu.selectedOptions[0].text);
        }
        return [...seen, press("Space", menu), all(".playing").length];"#;
    let pages = [page("simba-solver", "en", JUNGLE)];
    let Some(seen) = browser::read("menu", &pages, reader) else { return };
    assert_eq!(seen, json!(["Go to…", "meal 1", "meal 1 …", "meal 2", "Go to…", true, 1]));
}

#[test]
fn a_reload_or_a_link_keeps_the_step() {
    let reader = r##"
        const seen = [];
        const moves = [() => press("KeyN"), () => click("forward"), () => setControl("slider", 8)];
        for (const move of moves) {
            move();
            await reload();
            seen.push([page.location.hash, stepNumber()]);
        }
        for (const hash of ["#step=7", "#step=999", "#step=-1", "#step=x"]) {
            await visit(0, LAPTOP, hash);
            seen.push(stepNumber());
        }
        page.location.hash = "#step=3";
        await wait(1);
        return [...seen, stepNumber()];"##;
    let pages = [page("simba-solver", "en", JUNGLE)];
    let Some(seen) = browser::read("address", &pages, reader) else { return };
    assert_eq!(seen, json!([["#step=4", 4], ["#step=5", 5], ["#step=9", 9], 7, 18, 1, 1, 3]));
}

#[test]
fn of_several_players_the_keys_drive_the_one_in_view() {
    let lesson = Lesson::of(&JUNGLE.parse::<Puzzle>().unwrap(), Lang::English).unwrap();
    let [upper, lower] = ["upper", "lower"].map(|id| lesson.player(id));
    let report = r#"<p style="height: 200vh"><textarea></textarea></p>"#;
    let page = format!("<!DOCTYPE html><meta charset=utf-8>{HEAD}{report}{upper}{lower}");

    let reader = r##"
        const seen = [[press("End"), ...stepNumbers()]];
        all("#lower")[0].scrollIntoView();
        seen.push([press("KeyN"), ...stepNumbers()]);
        seen.push([press("KeyN", all("textarea")[0]), ...stepNumbers()]);
        all("#upper")[0].scrollIntoView();
        seen.push([press("ArrowRight"), ...stepNumbers()]);
        await reload();
        return [...seen, stepNumbers(), texts("figcaption")];"##;
    let Some(seen) = browser::read("several", &[page], reader) else { return };
    let captions = ["By the rules"; 2];
    let expected =
        json!([[false, 1, 1], [true, 1, 4], [false, 1, 4], [true, 2, 4], [2, 4], captions]);
    assert_eq!(seen, expected);
}

#[test]
fn two_runs_step_together_and_all_their_text_stays_text() {
    const ODD: &str = r#"</script><!--<b onclick="x">&amp;</pre>"#;
    let mut lesson = Lesson::of(&JUNGLE.parse::<Puzzle>().unwrap(), Lang::Korean).unwrap();
    let step = |n| {
        let step = Step::new(format!("{n}{ODD}")).mark(Pos { row: 0, col: n }, ODD).answer(ODD);
        if n == 0 { step.log(ODD).milestone_named(ODD) } else { step }
    };
    lesson.board.fact(ODD, ODD);
    let run = |length| Run { caption: ODD.into(), steps: (0..length).map(step).collect() };
    lesson.title = ODD.into();
    (lesson.runs, lesson.opening_step) = (vec![run(3), run(2)], 1);

    let reader = r#"
        const opening = texts(".sentence");
        press("ArrowRight");
        const places = "title, h1, dt, dd, figcaption, .labels li, .log li, option[value='0']";
        return [opening, texts(".sentence"), texts(places), all("b").length];"#;
    let Some(seen) = browser::read("two-runs", &[lesson.to_string()], reader) else { return };
    let (second, third) = (format!("1{ODD}"), format!("2{ODD}"));
    assert_eq!(seen, json!([[second, second], [third, second], vec![ODD; 11], 0]));
}

#[test]
fn the_boss_loses_hp_as_the_wave_meets_the_players() {
    // a arrives at second 1 and deals 5 at seconds 2 and 3, when b has only just arrived.
    const CORRIDOR: &str = "1 7 3\naB..b.c\na 5\nb 1\nc 1\n10\n";
    let reader = r#"
        const look = () =>
            [stepNumber(), all(".gauge")[0].value, texts(".scene .frontier text"), ...texts(".answer")];
        const keys = ["KeyN", "KeyN", "ArrowLeft", "KeyP", "Space"];
        const seen = [look(), ...keys.map((key) => (press(key), look()))];
        await wait(9);
        return [...seen, look()];"#;
    let Some(seen) = browser::read("boss", &[page("boss-loot", "en", CORRIDOR)], reader) else {
        return;
    };
    let answer = run("boss-loot", &[], CORRIDOR.as_bytes()).stdout;
    let expected = json!([
        [1, 1, ["0"], ""],
        [2, 1, ["1", "1"], ""],
        [4, 0, ["3"], ""],
        [3, 0.5, ["2"], ""],
        [2, 1, ["1", "1"], ""],
        [2, 1, ["1", "1"], ""],
        [6, 0, [], format!("Answer: {}", answer.trim())],
    ]);
    assert_eq!(seen, expected);
}

#[test]
fn the_dams_appear_after_the_last_hour_and_go_with_a_step_back() {
    // The water goes both ways round a building, and is in two corners at hour 2.
    const TOWN: &str = "3\n0 0 0\n0 1 0\n0 0 0\n1 1\n2\n";
    let reader = r#"
        const look = () =>
            [texts(".scene .frontier text"), all(".scene use").length, ...texts(".answer")];
        const keys = ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"];
        return [look(), ...keys.map((key) => (press(key), look()))];"#;
    let Some(seen) = browser::read("dam", &[page("dam-flood", "ko", TOWN)], reader) else { return };
    let answer = run("dam-flood", &[], TOWN.as_bytes()).stdout;
    let expected = json!([
        [["0"], 1, ""],
        [["1", "1"], 1, ""],
        [["2", "2"], 1, ""],
        [[], 3, format!("답: {}", answer.trim())],
        [["2", "2"], 1, ""],
    ]);
    assert_eq!(seen, expected);
}
