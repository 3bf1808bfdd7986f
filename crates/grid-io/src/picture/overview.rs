//! The board of a large map: the final state only, in blocks of cells.

use std::fmt;

use super::glyph::{Glyph, Shape, opacity};
use super::layout::Layout;
use super::timeline::Stage;
use super::{Look, Picture, paths};
use crate::{Grid, Ink, Pos};

const FIGURE_PIXELS: f64 = 20.0;

/// Few shades make long runs of equal blocks, and so a small file.
const SHADES: f64 = 6.0;

pub(super) fn draw(
    f: &mut fmt::Formatter,
    picture: &Picture,
    layout: &Layout,
    stage: &mut Stage,
) -> fmt::Result {
    let mut topmost: Grid<Option<&Glyph>> = Grid::filled(layout.blocks, None);
    for (pos, Look { glyph, during }) in looks(picture) {
        let span = picture.timeline.span(during);
        if glyph.shape == Shape::Figure {
            let svg = glyph.svg(layout.centre(pos), FIGURE_PIXELS, glyph.label.len());
            stage.add(glyph.shape, None, span, &svg);
        } else if span.reaches_the_end() {
            let block = &mut topmost[layout.block_of(pos)];
            *block = block.filter(|other| other.shape > glyph.shape).or(Some(glyph));
        }
    }

    let in_blocks = layout.in_blocks();
    let mut paint = |outline: &str, ink: Ink, opacity: f64| {
        writeln!(
            f,
            r#"<path {in_blocks} d="{outline}" fill="{}" fill-opacity="{opacity:.2}"/>"#,
            ink.hex()
        )
    };
    let shade = |share: f64| (share * SHADES).round() as u8;
    let walls = wall_shares(picture, layout);
    for (shade, outline) in
        paths::areas(&walls, |&share| Some(shade(share)).filter(|&shade| shade > 0))
    {
        paint(&outline, Ink::Plain, f64::from(shade) / SHADES)?;
    }
    let colors =
        paths::areas(&topmost, |glyph| glyph.map(|glyph| (glyph.ink, shade(glyph.weight))));
    for ((ink, shade), outline) in colors {
        paint(&outline, ink, opacity(f64::from(shade) / SHADES))?;
    }
    paths::trails(picture, layout, stage);
    Ok(())
}

/// Every mark, and every walker where it comes to rest.
fn looks(picture: &Picture) -> impl Iterator<Item = (Pos, &Look)> {
    let end = picture.timeline.ticks().last().unwrap_or(0);
    let walks = picture.walks.iter();
    let walkers =
        walks.flat_map(move |walk| walk.looks.iter().map(move |look| (walk.pos_at(end), look)));
    picture.marks.iter().map(|mark| (mark.pos, &mark.look)).chain(walkers)
}

/// How much of each block is wall, from 0 to 1.
fn wall_shares(picture: &Picture, layout: &Layout) -> Grid<f64> {
    let (mut walls, mut cells) =
        (Grid::filled(layout.blocks, 0.0), Grid::filled(layout.blocks, 0.0));
    for pos in picture.walls.size().positions() {
        walls[layout.block_of(pos)] += f64::from(picture.walls[pos]);
        cells[layout.block_of(pos)] += 1.0;
    }
    Grid::from_fn(layout.blocks, |block| walls[block] / cells[block])
}
