//! `--html` in a real browser. Every page has the same script, so Simba's stands for all.

mod browser;
mod language;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use grid_io::lesson::{Lesson, Run, Step};
use grid_io::{Lang, Pos};
use serde_json::json;
use simba_solver::Puzzle;

/// Two rabbits tie at distance 2. Having eaten both, Simba goes round the 7 to the 2.
const JUNGLE: &str = "3\n1 0 1\n0 9 7\n0 0 2\n";

fn html(input: &str) -> Output {
    run(&["--html", "--lang", "en"], &[], input)
}

fn run(args: &[&str], variables: &[(&str, &str)], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_simba-solver"));
    command.args(args).envs(variables.iter().copied());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A run that needs no input may be over before it is written.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

#[test]
fn the_keys_buttons_and_slider_step_through_the_search() {
    let page = String::from_utf8(html(JUNGLE).stdout).unwrap();
    assert!(page.len() < 100_000 && !page.contains("http") && !page.contains("src="));
    let reader = r#"
        const seen = { keys: [], buttons: [] };
        const scene = () => all(".scene")[0].innerHTML;
        const first = scene();
        await wait(5);
        seen.atFirst = [stepNumber(), texts(".answer")];
        for (const key of ["ArrowLeft", "ArrowRight", "KeyN", "KeyN", "KeyP", "ArrowLeft"]) {
            press(key);
            seen.keys.push(stepNumber());
        }
        seen.tie = [texts(".scene .frontier text"), texts(".scene .seen text"), texts(".mark")];
        for (const button of ["forward", "next", "previous", "back"]) {
            click(button);
            seen.buttons.push(stepNumber());
        }
        setControl("slider", 0);
        seen.isAsAtFirst = scene() === first;
        press("Space"); await wait(3); press("Space"); await wait(9);
        seen.paused = stepNumber();
        setControl("speed", 20); click("play"); await wait(2);
        seen.atLast = [texts("[id=count]"), texts(".answer"), all(".scene use").length];
        return seen;"#;
    let Some(seen) = browser::read("controls", &page, reader) else { return };

    let answer = JUNGLE.parse::<Puzzle>().unwrap().solve();
    assert_eq!(answer, 8);
    let expected = json!({
        "atFirst": [1, [""]],
        "keys": [1, 2, 4, 7, 4, 3],
        "tie": [["2", "2", "2", "2"], ["0", "1", "1", "1"], ["tie", "chosen"]],
        "buttons": [4, 7, 4, 3],
        "isAsAtFirst": true,
        "paused": 3,
        "atLast": [["13 / 13"], [format!("Answer: {answer}")], 2],
    });
    assert_eq!(seen, expected);
}

#[test]
fn two_runs_step_together_and_all_their_text_stays_text() {
    const ODD: &str = r#"</script><!--<b onclick="x">&amp;</pre>"#;
    let mut lesson = Lesson::of(&JUNGLE.parse::<Puzzle>().unwrap(), Lang::Korean).unwrap();
    let step = |n| Step::new(format!("{n}{ODD}")).mark(Pos { row: 0, col: n }, ODD).answer(ODD);
    let run = |length| Run { caption: ODD.into(), steps: (0..length).map(step).collect() };
    (lesson.title, lesson.report) = (ODD.into(), format!("  {ODD}\n\x1b"));
    (lesson.runs, lesson.opening_step) = (vec![run(3), run(2)], 1);

    let reader = r#"
        const opening = texts(".sentence");
        press("ArrowRight");
        const others = ["title", "h1", "figcaption", ".mark"].flatMap(texts);
        return [opening, texts(".sentence"), others, texts("pre"), all("b").length];"#;
    let Some(seen) = browser::read("two-runs", &lesson.to_string(), reader) else { return };
    let (second, third, report) =
        (format!("1{ODD}"), format!("2{ODD}"), format!("  {ODD}\n\\u{{1b}}\n"));
    assert_eq!(seen, json!([[second, second], [third, second], vec![ODD; 6], [report], 0]));
}

#[test]
fn a_map_beyond_side_100_is_refused_with_no_output() {
    let jungle = |side: usize| format!("{side} 9{}", "0".repeat(side * side - 1));
    assert!(html(&jungle(100)).status.success());
    let Output { status, stdout, stderr } = html(&jungle(101));
    assert_eq!((status.code(), stdout), (Some(1), vec![]));
    assert!(String::from_utf8(stderr).unwrap().contains("--html takes sides up to 100"));
}

#[test]
fn a_table_of_more_meals_than_the_judge_has_is_cut_short() {
    let jungle = format!("26 9{}", "1".repeat(26 * 26 - 1));
    let text = String::from_utf8(run(&["--explain", "--lang=en"], &[], &jungle).stdout).unwrap();
    assert!(text.contains("the first 624 of 675 meals"));
    assert!(text.contains("\n   624  (") && !text.contains("\n   625  ("));
}
