//! Path data for areas and routes, in units of blocks.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::glyph::Shape;
use super::layout::Layout;
use super::timeline::Stage;
use super::{FOREVER, Picture};
use crate::{Grid, Pos};

/// For each kind of cell, one path that covers all cells of that kind.
pub(crate) fn areas<T, Kind: Ord>(
    grid: &Grid<T>,
    kind_of: impl Fn(&T) -> Option<Kind>,
) -> BTreeMap<Kind, String> {
    let mut outlines = BTreeMap::<Kind, String>::new();
    for (row, cells) in grid.rows().enumerate() {
        let mut col = 0;
        for run in cells.chunk_by(|a, b| kind_of(a) == kind_of(b)) {
            let length = run.len();
            if let Some(kind) = kind_of(&run[0]) {
                *outlines.entry(kind).or_default() +=
                    &format!("M{col} {row}h{length}v1h-{length}z");
            }
            col += length;
        }
    }
    outlines
}

/// Draws the walkers' lines, each step from the frame in which it is first taken.
pub(super) fn trails(picture: &Picture, layout: &Layout, stage: &mut Stage) {
    let full_percent = (300.0 / layout.block_pixels).clamp(14.0, 60.0);
    let mut drawn = HashSet::new();
    let mut lines = BTreeMap::<_, Polyline>::new();
    // Two inks on one stretch would blur into a third, so the heaviest line has it alone.
    let mut owners = HashMap::new();
    let mut walks: Vec<_> = picture.walks.iter().collect();
    walks.sort_by(|a, b| b.line.weight.total_cmp(&a.line.weight));
    for walk in walks {
        let (ink, percent) = (walk.line.ink, (full_percent * walk.line.weight) as u8);
        for (tick, step) in (1..).zip(walk.route.windows(2)) {
            let (from, to) = (layout.block_of(step[0]), layout.block_of(step[1]));
            let pen = (ink, percent, picture.timeline.span(&(tick..FOREVER)));
            let stretch = (from.min(to), from.max(to));
            let is_own = from != to && *owners.entry(stretch).or_insert(ink) == ink;
            // Routes merge and cross themselves; a step is worth drawing only once a frame.
            if is_own && drawn.insert((pen, stretch)) {
                lines.entry(pen).or_default().step(from, to);
            }
        }
    }
    const STYLE: &str = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
    let in_blocks = layout.in_blocks();
    for ((ink, percent, span), Polyline { data, .. }) in lines {
        let stroke = format!(r#"stroke="{}" stroke-width=".{percent:02}""#, ink.hex());
        stage.add(
            Shape::Line,
            None,
            span,
            &format!(r#"<path {in_blocks} d="{data}" {stroke} {STYLE}/>"#),
        );
    }
}

#[derive(Default)]
struct Polyline {
    data: String,
    end: Option<Pos>,
}

impl Polyline {
    fn step(&mut self, from: Pos, to: Pos) {
        if self.end.replace(to) != Some(from) {
            self.data += &format!("M{}.5 {}.5", from.col, from.row);
        }
        self.data += match (from.row == to.row, from < to) {
            (true, true) => "h1",
            (true, false) => "h-1",
            (false, true) => "v1",
            (false, false) => "v-1",
        };
    }
}
