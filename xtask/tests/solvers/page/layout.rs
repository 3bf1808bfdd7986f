//! What a reader can see and touch, on a phone and on a laptop.

use serde_json::json;
use xtask::workspace::SOLVERS;

use super::{browser, page};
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
        const isInSight = (element) => [0.1, 0.9].every((share) => {
            const { left, top, width, height } = box(element);
            const [x, y] = [left + share * width, top + share * height];
            return element.contains(page.document.elementFromPoint(x, y));
        });
        const look = () => {
            const controls = all("button, select, input").filter((it) => !it.hidden);
            const small = controls.filter((it) => Math.min(box(it).width, box(it).height) < 44);
            const hidden = [...all(".answer, .map"), ...controls].filter((it) => !isInSight(it));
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
            const numbers = all(".scene text");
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
