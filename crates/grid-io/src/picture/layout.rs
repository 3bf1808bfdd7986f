//! Where the parts of a picture go, in pixels.
//!
//! ```text
//!     Title
//!     status
//!           column
//!           1 2 3      ● legend
//!     row 1 . . .      ■ legend
//!         2 . . .
//! ```

use unicode_width::UnicodeWidthStr;

use super::Picture;
use super::glyph::{CHARACTER_WIDTH, Point};
use crate::{Pos, Size};

pub(super) const MARGIN: f64 = 24.0;
pub(super) const TITLE_FONT: f64 = 21.0;
pub(super) const TEXT_FONT: f64 = 14.0;
pub(super) const BOARD_ORIGIN: Point = Point { x: 84.0, y: 138.0 };
pub(super) const KEY_HEIGHT: f64 = 32.0;

const LARGEST_DETAILED_SIDE: usize = 100;
const MOST_BLOCKS_ACROSS: usize = 200;

/// Whether the map is drawn still, and in blocks of cells.
pub(super) fn is_overview(size: Size) -> bool {
    size.side() > LARGEST_DETAILED_SIDE
}

pub(super) struct Layout {
    /// How many cells across are drawn as one block. It is 1 except in an overview.
    pub(super) cells_per_block: usize,
    pub(super) blocks: Size,
    pub(super) block_pixels: f64,
    pub(super) board_width: f64,
    pub(super) board_height: f64,
    pub(super) legend_left: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

impl Layout {
    pub(super) fn new(picture: &Picture) -> Self {
        let size = picture.walls.size();
        let cells_per_block = size.side().div_ceil(MOST_BLOCKS_ACROSS).max(1);
        let blocks = Size {
            rows: size.rows.div_ceil(cells_per_block),
            cols: size.cols.div_ceil(cells_per_block),
        };
        let least_pixels = if is_overview(size) { 4 } else { 10 };
        let block_pixels = (760 / blocks.side().max(1)).clamp(least_pixels, 64) as f64;
        let board_width = blocks.cols as f64 * block_pixels;
        let board_height = blocks.rows as f64 * block_pixels;

        let legend_left = BOARD_ORIGIN.x + board_width + MARGIN;
        let meanings = picture.legend.iter().map(|key| key.meaning.as_str());
        let statuses = picture.statuses.iter().map(|status| status.text.as_str());
        let right = (legend_left + KEY_HEIGHT + widest(meanings, TEXT_FONT))
            .max(MARGIN + widest(statuses, TEXT_FONT))
            .max(MARGIN + widest([picture.title.as_str()], TITLE_FONT));
        let bottom = BOARD_ORIGIN.y + board_height.max(picture.legend.len() as f64 * KEY_HEIGHT);

        let (width, height) = ((right + MARGIN).ceil(), bottom + MARGIN);
        Self {
            cells_per_block,
            blocks,
            block_pixels,
            board_width,
            board_height,
            legend_left,
            width,
            height,
        }
    }

    pub(super) fn block_of(&self, Pos { row, col }: Pos) -> Pos {
        Pos { row: row / self.cells_per_block, col: col / self.cells_per_block }
    }

    /// The centre of the block that holds the cell at `pos`.
    pub(super) fn centre(&self, pos: Pos) -> Point {
        let Pos { row, col } = self.block_of(pos);
        Point {
            x: BOARD_ORIGIN.x + (col as f64 + 0.5) * self.block_pixels,
            y: BOARD_ORIGIN.y + (row as f64 + 0.5) * self.block_pixels,
        }
    }

    /// An attribute under which coordinates count blocks from the board's corner.
    pub(super) fn in_blocks(&self) -> String {
        let Point { x, y } = BOARD_ORIGIN;
        format!(r#"transform="translate({x} {y}) scale({})""#, self.block_pixels)
    }
}

fn widest<'a>(texts: impl IntoIterator<Item = &'a str>, font: f64) -> f64 {
    let longest = texts.into_iter().map(|text| text.width()).max().unwrap_or(0);
    longest as f64 * CHARACTER_WIDTH * font
}
