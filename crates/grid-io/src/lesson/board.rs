//! The parts of a player that never change: the map, the pieces' shapes, the facts, the legend.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::{Board, Lesson};
use crate::picture::{Glyph, Point, Shape, areas, escape_xml};
use crate::{Ink, Size};

/// A cell's side in the drawing's own units. The script scales the whole to the window.
pub(super) const CELL: usize = 32;

/// Each different piece is drawn once, and the script places copies of it by number.
#[derive(Default)]
pub(super) struct Stencils {
    numbers: BTreeMap<String, usize>,
}

impl Stencils {
    pub(super) fn number_of(&mut self, glyph: &Glyph) -> usize {
        let kind = match glyph.shape {
            Shape::Figure => "figure",
            Shape::Badge => "badge",
            _ => "piece",
        };
        let svg = format!(r#"<g style="scale: var(--{kind}-scale)">{}</g>"#, draw(glyph));
        let next = self.numbers.len();
        *self.numbers.entry(svg).or_insert(next)
    }

    pub(super) fn definitions(&self, player_id: &str) -> String {
        self.numbers
            .iter()
            .map(|(svg, number)| format!("<g id=\"{player_id}-{number}\">{svg}</g>\n"))
            .collect()
    }
}

/// The empty map, with a scene and axes for the script to fill.
pub(super) fn map(Board { walls, .. }: &Board) -> String {
    let Size { rows, cols } = walls.size();
    let rules: String = (0..=rows)
        .map(|row| format!("M0 {row}h{cols}"))
        .chain((0..=cols).map(|col| format!("M{col} 0v{rows}")))
        .collect();
    let walls: String = areas(walls, |&is_wall| is_wall.then_some(())).into_values().collect();
    let ink = Ink::Plain.hex();
    format!(
        r##"<div class="pane" style="--shape: {cols} / {rows}"><div class="chart" aria-hidden="true">
<svg class="map">
<g transform="scale({CELL})"><rect width="{cols}" height="{rows}" fill="#fff"/>
<path d="{rules}" class="rules"/><path d="{walls}" fill="{ink}"/></g>
<g class="scene"></g></svg>
<svg class="axis column-axis"></svg><svg class="axis row-axis"></svg><div class="axis origin"></div>
</div></div>"##
    )
}

/// The facts, as the entries of a description list.
pub(super) fn facts(Board { facts, .. }: &Board) -> String {
    let entry = |(name, value): &(String, String)| {
        format!("<div><dt>{}</dt> <dd>{}</dd></div>\n", escape_xml(name), escape_xml(value))
    };
    facts.iter().map(entry).collect()
}

/// The keys to what this player shows, as the items of a list.
pub(super) fn legend(lesson: &Lesson) -> String {
    let (Lesson { lang, board, .. }, steps) = (lesson, || lesson.steps());
    let mut keys = Vec::new();
    if steps().any(|step| !step.rings.is_empty()) {
        let cell = |class: &str| {
            format!(r#"<g class="{class}"><path d="M-14-14h28v28h-28z"/><text>n</text></g>"#)
        };
        keys.push((
            cell("frontier"),
            lang.pick("reached just now, at distance n", "방금 닿은 칸 (거리 n)"),
        ));
        keys.push((cell("seen"), lang.pick("seen before", "이미 방문한 칸")));
    }
    if steps().any(|step| !step.route.is_empty()) {
        let line = r#"<path class="route" d="M-12 0h24"/>"#.to_owned();
        keys.push((line, lang.pick("a shortest route", "최단 경로")));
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
