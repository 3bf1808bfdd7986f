//! The parts of the page's drawing that never change: the map, the pieces' shapes, the legend.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::{Board, Lesson};
use crate::picture::{Glyph, Point, Shape, areas, escape_xml};
use crate::{Ink, Size};

/// A cell's side in the drawing's own units. The browser scales the whole to its window.
pub(super) const CELL: usize = 32;

/// On a map with a longer side than this, figures and lettering grow beyond their cells.
const ROOMY_SIDE: f64 = 30.0;

/// How many times larger than on a small map the things are that must stay legible.
pub(super) fn zoom(size: Size) -> f64 {
    (size.side() as f64 / ROOMY_SIDE).max(1.0)
}

/// Each different piece is drawn once, and the script places copies of it by number.
pub(super) struct Stencils {
    zoom: f64,
    numbers: BTreeMap<String, usize>,
}

impl Stencils {
    pub(super) fn new(size: Size) -> Self {
        Self { zoom: zoom(size), numbers: BTreeMap::new() }
    }

    pub(super) fn number_of(&mut self, glyph: &Glyph) -> usize {
        let zoom = if glyph.shape == Shape::Figure { self.zoom } else { 1.0 };
        let svg = format!(r#"<g transform="scale({zoom:.2})">{}</g>"#, draw(glyph));
        let next = self.numbers.len();
        *self.numbers.entry(svg).or_insert(next)
    }

    pub(super) fn definitions(&self) -> String {
        self.numbers
            .iter()
            .map(|(svg, number)| format!("<g id=\"p{number}\">{svg}</g>\n"))
            .collect()
    }
}

/// The empty map with its row and column numbers, and a group for the script to fill.
pub(super) fn map(Board { walls, .. }: &Board) -> String {
    let size @ Size { rows, cols } = walls.size();
    let rules: String = (0..=rows)
        .map(|row| format!("M0 {row}h{cols}"))
        .chain((0..=cols).map(|col| format!("M{col} 0v{rows}")))
        .collect();
    let walls: String = areas(walls, |&is_wall| is_wall.then_some(())).into_values().collect();

    let (font, gap) = ((13.0 * zoom(size)).round(), (14.0 * zoom(size)) as usize);
    let every = if zoom(size) > 1.0 { 5 } else { 1 };
    let numbers = |last: usize| (every..=last).step_by(every).map(|n| (n, n * CELL - CELL / 2));
    let axes: String = numbers(cols)
        .map(|(col, x)| format!(r#"<text x="{x}" y="-{gap}">{col}</text>"#))
        .chain(numbers(rows).map(|(row, y)| format!(r#"<text x="-{gap}" y="{y}">{row}</text>"#)))
        .collect();

    let (margin, ink) = (2 * gap, Ink::Plain.hex());
    let [width, height] = [cols, rows].map(|cells| cells * CELL + margin + gap);
    format!(
        r##"<svg class="map" viewBox="-{margin} -{margin} {width} {height}" aria-hidden="true">
<g transform="scale({CELL})"><rect width="{cols}" height="{rows}" fill="#fff"/>
<path d="{rules}" class="rules"/><path d="{walls}" fill="{ink}"/></g>
<g class="axes" font-size="{font}">{axes}</g><g class="scene"></g></svg>"##
    )
}

/// The keys to what this page shows, as the items of a list.
pub(super) fn legend(Lesson { lang, board, runs, .. }: &Lesson) -> String {
    let steps = || runs.iter().flat_map(|run| &run.steps);
    let mut keys = Vec::new();
    if steps().any(|step| !step.ring.is_empty()) {
        let cell = |class: &str| {
            format!(r#"<g class="{class}"><path d="M-14-14h28v28h-28z"/><text>n</text></g>"#)
        };
        keys.push((
            cell("frontier"),
            lang.pick("reached just now, at distance n", "방금 닿은 칸 (거리 n)"),
        ));
        keys.push((cell("seen"), lang.pick("seen before", "이미 방문한 칸")));
    }
    let wall = Glyph::new(Shape::Fill, Ink::Plain);
    let wall = board.walls.rows().flatten().any(|&is_wall| is_wall).then_some(&wall);
    let later = steps().flat_map(|step| &step.pieces).filter_map(|(_, glyph)| glyph.as_ref());
    let shown = board.pieces.iter().map(|(_, glyph)| glyph).chain(later).chain(wall);
    for (key, meaning) in &board.legend {
        if shown.clone().any(|glyph| (glyph.shape, glyph.ink) == (key.shape, key.ink)) {
            keys.push((draw(key), meaning));
        }
    }
    let item = |(svg, meaning): (String, &str)| {
        format!("<li><svg viewBox=\"-16 -16 32 32\">{svg}</svg>{}</li>\n", escape_xml(meaning))
    };
    keys.into_iter().map(item).collect()
}

fn draw(glyph: &Glyph) -> String {
    glyph.svg(Point { x: 0.0, y: 0.0 }, CELL as f64, glyph.label.width())
}
