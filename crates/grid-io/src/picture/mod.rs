//! Explanations as pictures. A solver says what is where, and when; `Display` writes the SVG.
//!
//! Time is counted in *ticks*, from 0 to the picture's duration. The file's plain content is the
//! state at the last tick. A style sheet then hides and moves things to replay the earlier ones,
//! so a viewer that does not animate shows the complete picture.

mod board;
mod frame;
mod glyph;
mod layout;
mod overview;
mod paths;
mod timeline;

use std::fmt;
use std::ops::Range;

use crate::{Grid, Lang, Pos};
pub use glyph::{Glyph, Shape};
pub(crate) use glyph::{Point, escape_xml};
use layout::Layout;
pub(crate) use paths::areas;
use timeline::Timeline;

/// A tick that never comes: `3..FOREVER` means from tick 3 on.
pub const FOREVER: u64 = u64::MAX;

/// A map on which something happens.
#[derive(Debug)]
pub struct Picture {
    lang: Lang,
    title: String,
    walls: Grid<bool>,
    timeline: Timeline,
    /// One for each frame of the timeline.
    statuses: Vec<Status>,
    marks: Vec<Mark>,
    walks: Vec<Walk>,
    legend: Vec<Key>,
}

/// The line under the title, at one tick.
#[derive(Clone, Debug)]
pub struct Status {
    /// How things stand.
    pub text: String,
    /// How full a bar under the text is, from 0 to 1, if there is one.
    pub gauge: Option<f64>,
}

/// What a walker looks like for a while.
#[derive(Clone, Debug)]
pub struct Look {
    /// How the walker is drawn.
    pub glyph: Glyph,
    /// At which ticks.
    pub during: Range<u64>,
}

#[derive(Debug)]
struct Mark {
    pos: Pos,
    look: Look,
}

#[derive(Debug)]
struct Walk {
    route: Vec<Pos>,
    line: Glyph,
    looks: Vec<Look>,
}

impl Walk {
    fn pos_at(&self, tick: u64) -> Pos {
        self.route[(tick as usize).min(self.route.len() - 1)]
    }
}

#[derive(Debug)]
struct Key {
    glyph: Glyph,
    meaning: String,
}

impl Picture {
    /// A bare map, whose story lasts `duration` ticks and is told by `status_at`.
    pub fn new(
        lang: Lang,
        title: String,
        walls: Grid<bool>,
        duration: u64,
        status_at: impl Fn(u64) -> Status,
    ) -> Self {
        let timeline = Timeline::new(duration, !layout::is_overview(walls.size()));
        let statuses = timeline.ticks().map(status_at).collect();
        let (marks, walks, legend) = (vec![], vec![], vec![]);
        Self { lang, title, walls, timeline, statuses, marks, walks, legend }
    }

    /// Shows `glyph` in one cell for a while.
    pub fn mark(&mut self, pos: Pos, glyph: Glyph, during: Range<u64>) {
        self.marks.push(Mark { pos, look: Look { glyph, during } });
    }

    /// Sends a walker along `route`, a cell a tick from tick 0, leaving a `line` behind.
    /// The final picture has the whole line, however far the walker came.
    pub fn walk(&mut self, route: Vec<Pos>, line: Glyph, looks: Vec<Look>) {
        if !route.is_empty() {
            self.walks.push(Walk { route, line, looks });
        }
    }

    /// Adds a line to the legend.
    pub fn key(&mut self, glyph: Glyph, meaning: impl Into<String>) {
        self.legend.push(Key { glyph, meaning: meaning.into() });
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let layout = Layout::new(self);
        let mut stage = self.timeline.stage();
        frame::open(f, self, &layout)?;
        frame::statuses(self, &mut stage);
        if layout::is_overview(self.walls.size()) {
            overview::draw(f, self, &layout, &mut stage)?;
        } else {
            board::draw(f, self, &layout, &mut stage)?;
        }
        writeln!(f, "{stage}</svg>")
    }
}
