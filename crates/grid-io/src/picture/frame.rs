//! What surrounds the board: paper, title, status, axes and legend.

use std::fmt;

use super::glyph::{Point, Shape, escape_xml, round};
use super::layout::{BOARD_ORIGIN, KEY_HEIGHT, Layout, MARGIN, TEXT_FONT, TITLE_FONT};
use super::timeline::Stage;
use super::{FOREVER, Picture};
use crate::Ink;

const GAUGE_WIDTH: f64 = 280.0;
const PIXELS_BETWEEN_NUMBERS: f64 = 26.0;

/// Opens the `svg` element. The picture brings its own paper, so it suits light and dark pages.
/// It has proportions but no size of its own, so it fills whatever window it is given.
pub(super) fn open(f: &mut fmt::Formatter, picture: &Picture, layout: &Layout) -> fmt::Result {
    let Layout { width, height, board_width, board_height, .. } = layout;
    let (title, ink, Point { x, y }) = (escape_xml(&picture.title), Ink::Plain.hex(), BOARD_ORIGIN);
    writeln!(
        f,
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="{TEXT_FONT}" text-anchor="middle" fill="{ink}">
<title>{title}</title>
<rect width="{width}" height="{height}" rx="12" fill="#f3f4f6"/>
<text x="{MARGIN}" y="42" font-size="{TITLE_FONT}" font-weight="bold" text-anchor="start">{title}</text>
<rect x="{x}" y="{y}" width="{board_width}" height="{board_height}" fill="#fff" stroke="#b8bec6"/>"##
    )?;
    axes(f, picture, layout)?;
    legend(f, picture, layout)
}

pub(super) fn statuses(picture: &Picture, stage: &mut Stage) {
    let ticks = || picture.timeline.ticks();
    let ends = ticks().skip(1).chain([FOREVER]);
    for ((start, end), status) in ticks().zip(ends).zip(&picture.statuses) {
        let text = escape_xml(&status.text);
        let mut svg = format!(r#"<text x="{MARGIN}" y="68" text-anchor="start">{text}</text>"#);
        if let Some(share) = status.gauge {
            for (share, ink) in [(1.0, Ink::Grey), (share, Ink::Vermilion)] {
                let (width, color) = (round(share * GAUGE_WIDTH), ink.hex());
                svg += &format!(
                    r#"<rect x="{MARGIN}" y="77" width="{width}" height="8" fill="{color}"/>"#
                );
            }
        }
        stage.add(Shape::Fill, None, picture.timeline.span(&(start..end)), &svg);
    }
}

fn axes(f: &mut fmt::Formatter, picture: &Picture, layout: &Layout) -> fmt::Result {
    let size = picture.walls.size();
    let cell_pixels = layout.block_pixels / layout.cells_per_block as f64;
    let is_far_enough = |cells: usize| cells as f64 * cell_pixels >= PIXELS_BETWEEN_NUMBERS;
    let step = [1, 2, 5, 10, 20, 50].into_iter().find(|&step| is_far_enough(step)).unwrap_or(100);
    let numbers = |last: usize| {
        let is_shown =
            move |&number: &usize| number.is_multiple_of(step) || number == 1 && step > 2;
        (1..=last).filter(is_shown).map(|number| (number, (number as f64 - 0.5) * cell_pixels))
    };

    let Point { x: left, y: top } = BOARD_ORIGIN;
    let (centre, middle) = (left + layout.board_width / 2.0, top + layout.board_height / 2.0);
    writeln!(f, r##"<g font-size="12" fill="#59636e">"##)?;
    let [column, row] = picture.lang.pick(["column", "row"], ["열", "행"]);
    writeln!(f, r#"<text x="{centre}" y="{}">{column}</text>"#, top - 30.0)?;
    writeln!(
        f,
        r#"<text transform="translate({} {middle}) rotate({turn})">{row}</text>"#,
        MARGIN + 10.0,
        turn = picture.lang.pick(-90, 0),
    )?;
    for (number, offset) in numbers(size.cols) {
        writeln!(f, r#"<text x="{}" y="{}">{number}</text>"#, round(left + offset), top - 11.0)?;
    }
    for (number, offset) in numbers(size.rows) {
        let (x, y) = (left - 11.0, round(top + offset + 4.0));
        writeln!(f, r#"<text x="{x}" y="{y}" text-anchor="end">{number}</text>"#)?;
    }
    writeln!(f, "</g>")
}

fn legend(f: &mut fmt::Formatter, picture: &Picture, layout: &Layout) -> fmt::Result {
    const GLYPH_PIXELS: f64 = 24.0;
    for (index, key) in picture.legend.iter().enumerate() {
        let y = BOARD_ORIGIN.y + index as f64 * KEY_HEIGHT + GLYPH_PIXELS / 2.0;
        let centre = Point { x: layout.legend_left + GLYPH_PIXELS / 2.0, y };
        let glyph = key.glyph.svg(centre, GLYPH_PIXELS, key.glyph.label.len());
        let (x, y, meaning) = (layout.legend_left + KEY_HEIGHT, y + 5.0, escape_xml(&key.meaning));
        writeln!(f, r#"{glyph}<text x="{x}" y="{y}" text-anchor="start">{meaning}</text>"#)?;
    }
    Ok(())
}
