//! What a reader can see and touch, on a phone and on a laptop.

use serde_json::json;
use xtask::workspace::SOLVERS;

use super::{JUNGLE, browser, page};
use crate::{cases, oracles};

#[test]
fn the_answer_and_every_control_are_in_sight_and_a_finger_wide() {
    let (mut pages, mut expected) = (Vec::new(), Vec::new());
    for solver in SOLVERS {
        for (seed, side) in [(2, 6), (9, 25)] {
            let input = (cases::of(solver).make)(side, seed);
            for (lang, word) in [("en", "Answer"), ("ko", "답")] {
                pages.push(page(solver, lang, &input));
                let answer = format!("{word}: {}", oracles::answer(solver, &input));
                expected.extend(vec![json!({ "answer": answer, "faults": [] }); 2]);
            }
        }
    }
    let reader = r#"
        const look = () => {
            const controls = all("button, select, input").filter((it) => !it.hidden);
            const small = controls.filter((it) => Math.min(box(it).width, box(it).height) < 44);
            const hidden = [...all(".answer, .chart, .legend, .log li:last-child"), ...controls].filter((it) => !isInSight(it));
            const wide = all("html, button").filter((it) => it.scrollWidth > it.clientWidth);
            const faults = [...small, ...hidden, ...wide].map((it) => it.cloneNode().outerHTML);
            return { answer: texts(".answer")[0], faults };
        };
        const seen = [];
        for (let number = 0; number < COUNT; number++) {
            for (const size of [PHONE, LAPTOP]) {
                await visit(number, size);
                press("End");
                seen.push(look());
            }
        }
        return seen;"#
        .replace("COUNT", &pages.len().to_string());
    let Some(seen) = browser::read("in-sight", &pages, &reader) else { return };
    assert_eq!(seen, json!(expected));
}

#[test]
fn on_simbas_largest_map_no_number_is_too_small_or_covers_another() {
    // He can pass every rabbit and eat none, so each gets a distance in its cell's corner.
    let jungle = format!("25 9{}", "2".repeat(25 * 25 - 1));
    let reader = r#"
        const look = () => {
            const numbers = all(".chart text");
            const pixels = (text) =>
                parseFloat(page.getComputedStyle(text).fontSize) * text.getScreenCTM().a;
            const overlap = (a, b) =>
                a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            const corners = all(".corner").map(box);
            return {
                corners: corners.length,
                areLegible: numbers.every((text) => pixels(text) > 10.5),
                overlaps: corners.some((a, n) => corners.slice(0, n).some((b) => overlap(a, b))),
            };
        };
        press("End");
        const seen = [look()];
        await visit(0, PHONE);
        press("End");
        seen.push(look());
        click("enlarge");
        return [...seen, look()];"#;
    let pages = [page("simba-solver", "en", &jungle)];
    let Some(seen) = browser::read("numbers", &pages, reader) else { return };
    let with = |corners| json!({ "corners": corners, "areLegible": true, "overlaps": false });
    assert_eq!(seen, json!([with(625), with(0), with(625)]));
}

#[test]
fn zoom_shows_what_the_last_step_is_about_with_its_row_and_column() {
    let mut jungle = vec!["0"; 60 * 60];
    jungle[40 * 60 + 40] = "9";
    // The last step marks this prey, which is walled into a corner.
    (jungle[0], jungle[1], jungle[60]) = ("1", "7", "7");
    let town = format!("100 {} 1 1 198", "0".repeat(100 * 100));
    let pages = [
        page("simba-solver", "en", &format!("60 {}", jungle.concat())),
        page("dam-flood", "en", &town),
    ];
    let reader = r#"
        const shows = (axis, number) =>
            all(`.${axis}-axis text`).some((text) => text.textContent === number && isInSight(text));
        const seen = [];
        for (const [number, place] of ["41", "100"].entries()) {
            await visit(number, PHONE);
            click("enlarge");
            press("End");
            const { left, right, top, bottom } = box(all(".pane")[0]);
            const { x, y } = box(all(".scene use").at(-1));
            const showsPiece = left < x && x < right && top < y && y < bottom;
            const before = all(".pane")[0].scrollLeft;
            seen.push([showsPiece, shows("row", place), shows("column", place)]);
            press("ArrowLeft", page.document.body, { shiftKey: true });
            seen.push(Math.round(before - all(".pane")[0].scrollLeft));
        }
        return seen;"#;
    let Some(seen) = browser::read("zoom", &pages, reader) else { return };
    assert_eq!(seen, json!([[true, true, true], 96, [true, true, true], 96]));
}

#[test]
fn a_small_map_fills_a_large_window() {
    let pages = [page("simba-solver", "en", JUNGLE)];
    let reader = r#"return box(all(".map")[0]).height / LAPTOP.height"#;
    let Some(share) = browser::read("small-map", &pages, reader) else { return };
    assert!(share.as_f64().unwrap() > 0.9, "{share}");
}
