//! The small drawings that stand in a cell.

use crate::Ink;

/// The width of a character, in units of the font size, in the widest common sans-serif font.
pub(super) const CHARACTER_WIDTH: f64 = 0.64;

/// Below this font size a label is noise, and is left out. The few figures keep theirs longer.
const SMALLEST_FONT: f64 = 7.5;
const SMALLEST_FIGURE_FONT: f64 = 5.5;

/// The outline of a [`Glyph`]. Later shapes are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Shape {
    /// The whole cell.
    Fill,
    /// A stroke, as a walker leaves it.
    Line,
    /// A small circle.
    Dot,
    /// A circle.
    Disc,
    /// A rounded square.
    Badge,
    /// A large circle with a rim, for the few things that even an overview shows one by one.
    Figure,
}

/// A shape in an ink, perhaps with a short label.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub(crate) shape: Shape,
    pub(crate) ink: Ink,
    pub(crate) label: String,
    pub(super) weight: f64,
}

/// A spot in the picture, in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Glyph {
    /// A glyph without a label, at full weight.
    pub fn new(shape: Shape, ink: Ink) -> Self {
        Self { shape, ink, label: String::new(), weight: 1.0 }
    }

    /// Writes a few characters on it, where the cells are large enough to read them.
    #[must_use]
    pub fn labelled(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }

    /// Makes a fill paler, a line thinner or another shape smaller, as `weight` goes from 1 down to 0.
    #[must_use]
    pub fn weighted(self, weight: f64) -> Self {
        Self { weight: weight.clamp(0.0, 1.0), ..self }
    }

    /// The SVG elements for a cell `cell` pixels wide, in a font that fits `longest` characters.
    pub(crate) fn svg(&self, Point { x, y }: Point, cell: f64, longest: usize) -> String {
        let (color, scale) = (self.ink.hex(), 0.75 + 0.25 * self.weight);
        let width = round(match self.shape {
            Shape::Fill | Shape::Line => cell,
            Shape::Dot => 0.42 * cell * scale,
            Shape::Disc | Shape::Badge => 0.76 * cell * scale,
            Shape::Figure => 0.92 * cell * scale,
        });
        let (half, left, top) =
            (round(width / 2.0), round(x - width / 2.0), round(y - width / 2.0));
        let square =
            format!(r#"rect x="{left}" y="{top}" width="{width}" height="{width}" fill="{color}""#);
        let circle = format!(r#"circle cx="{x}" cy="{y}" r="{half}" fill="{color}""#);
        let mut svg = match self.shape {
            Shape::Fill => format!(r#"<{square} fill-opacity="{}"/>"#, opacity(self.weight)),
            Shape::Line => {
                format!(
                    r#"<path d="M{left} {y}h{width}" stroke="{color}" stroke-width="{}"/>"#,
                    round(5.0 * self.weight)
                )
            }
            Shape::Dot | Shape::Disc => format!("<{circle}/>"),
            Shape::Badge => format!(r#"<{square} rx="{}"/>"#, round(width / 6.0)),
            Shape::Figure => {
                format!(r##"<{circle} stroke="#000" stroke-width="{}"/>"##, round(cell / 24.0))
            }
        };

        let fitting = 0.82 * width / (CHARACTER_WIDTH * longest as f64);
        let font = round(fitting.min(0.72 * width).min(0.2 * cell + 9.0));
        let smallest =
            if self.shape == Shape::Figure { SMALLEST_FIGURE_FONT } else { SMALLEST_FONT };
        if !self.label.is_empty() && font >= smallest {
            let (baseline, color) = (round(y + 0.35 * font), self.ink.contrast_hex());
            let label = escape_xml(&self.label);
            svg += &format!(
                r#"<text x="{x}" y="{baseline}" font-size="{font}" fill="{color}">{label}</text>"#
            );
        }
        svg
    }
}

/// Even the palest fill must stand out from the paper.
pub(super) fn opacity(weight: f64) -> f64 {
    round(0.3 + 0.7 * weight)
}

/// Two decimals are finer than any screen, and keep the file short.
pub(super) fn round(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

pub(crate) fn escape_xml(text: &str) -> String {
    crate::escape(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_stays_text() {
        let glyph = Glyph::new(Shape::Disc, Ink::Sky).labelled("<a>&");
        let svg = glyph.svg(Point { x: 0.0, y: 0.0 }, 64.0, 4);
        assert!(svg.ends_with(">&lt;a&gt;&amp;</text>"), "{svg}");
    }
}
