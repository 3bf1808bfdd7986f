//! The board in full detail: every cell, and everything that happens on it.

use std::collections::BTreeMap;
use std::fmt;

use super::Picture;
use super::glyph::{Point, Shape};
use super::layout::Layout;
use super::paths;
use super::timeline::Stage;
use crate::{Ink, Size};

pub(super) fn draw(
    f: &mut fmt::Formatter,
    picture: &Picture,
    layout: &Layout,
    stage: &mut Stage,
) -> fmt::Result {
    let (in_blocks, Size { rows, cols }) = (layout.in_blocks(), layout.blocks);
    let rules: String = (1..rows)
        .map(|row| format!("M0 {row}h{cols}"))
        .chain((1..cols).map(|col| format!("M{col} 0v{rows}")))
        .collect();
    writeln!(f, r##"<path {in_blocks} d="{rules}" stroke="#dfe3e8" stroke-width=".03"/>"##)?;
    for outline in paths::areas(&picture.walls, |&is_wall| is_wall.then_some(())).values() {
        writeln!(f, r#"<path {in_blocks} d="{outline}" fill="{}"/>"#, Ink::Plain.hex())?;
    }
    paths::trails(picture, layout, stage);
    marks(picture, layout, stage);
    walkers(picture, layout, stage);
    Ok(())
}

fn marks(picture: &Picture, layout: &Layout, stage: &mut Stage) {
    // Labels on one shape share a font size, which the longest of them decides.
    let mut longest = BTreeMap::<Shape, usize>::new();
    for glyph in picture.marks.iter().map(|mark| &mark.look.glyph) {
        let length = longest.entry(glyph.shape).or_default();
        *length = glyph.label.len().max(*length);
    }
    for mark in &picture.marks {
        let glyph = &mark.look.glyph;
        let svg = glyph.svg(layout.centre(mark.pos), layout.block_pixels, longest[&glyph.shape]);
        stage.add(glyph.shape, None, picture.timeline.span(&mark.look.during), &svg);
    }
}

fn walkers(picture: &Picture, layout: &Layout, stage: &mut Stage) {
    for walk in &picture.walks {
        let mover = stage.mover(|tick| layout.centre(walk.pos_at(tick)));
        for look in &walk.looks {
            let glyph = &look.glyph;
            let svg = glyph.svg(Point { x: 0.0, y: 0.0 }, layout.block_pixels, glyph.label.len());
            stage.add(glyph.shape, Some(mover), picture.timeline.span(&look.during), &svg);
        }
    }
}
