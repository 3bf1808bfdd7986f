//! What must hold of every SVG.

use roxmltree::Document;

use crate::cases::{self, Cases};
use crate::{SOLVERS, run};

#[track_caller]
fn check(solver: &str, input: &str, side: usize) {
    let svg = run(solver, &["--svg"], input.as_bytes()).stdout;
    assert!(svg.len() < 5_000_000, "{} bytes at side {side}", svg.len());
    let document = Document::parse(&svg).unwrap();
    let known = ["svg", "title", "style", "g", "rect", "circle", "path", "text"];
    let elements = || document.descendants().filter(|node| node.is_element());
    assert!(elements().all(|node| known.contains(&node.tag_name().name())));
    assert!(!svg.contains("href") && !svg.contains("url(") && !svg.contains("NaN"));

    let style = elements().find(|node| node.has_tag_name("style")).and_then(|node| node.text());
    assert!(style.is_none_or(
        |css| side <= 100 && css.starts_with("@media (prefers-reduced-motion: no-preference)")
    ));
    // Without the style sheet, exactly one line of status shows: the last.
    let statuses =
        elements().filter(|node| node.has_tag_name("text") && node.attribute("y") == Some("68"));
    let is_hidden = |node: &roxmltree::Node| {
        node.ancestors().any(|group| group.attribute("opacity") == Some("0"))
    };
    let hidden: Vec<bool> = statuses.map(|node| is_hidden(&node)).collect();
    assert_eq!(hidden.iter().position(|hidden| !hidden), Some(hidden.len() - 1));
}

#[test]
fn every_shape_makes_a_small_self_contained_picture() {
    for solver in SOLVERS {
        let Cases { sides, shapes, make } = cases::of(solver);
        for side in [*sides.start(), 100.min(*sides.end()), *sides.end()] {
            (0..shapes).for_each(|seed| check(solver, &make(side, seed), side));
        }
    }
}

#[test]
fn a_map_beyond_every_judge_is_refused_with_no_output() {
    let town = |side: usize| {
        format!("{side}\n{}1 1\n900\n", format!("{}\n", "0".repeat(side)).repeat(side))
    };
    check("dam-flood", &town(1000), 1000);
    let ran = run("dam-flood", &["--svg"], town(1001).as_bytes());
    assert_eq!((ran.code, ran.stdout.as_str()), (Some(1), ""));
    assert!(ran.stderr.contains("too large to draw"));
}
