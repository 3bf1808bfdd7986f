//! One step of a run, and the form in which the page's script reads it.

use std::fmt::Display;

use serde_json::{Value, json};

use super::board::Stencils;
use crate::picture::{Glyph, Status};
use crate::{Pos, Size, escape};

/// One sentence, and what changes on the board with it.
#[derive(Clone, Debug, Default)]
pub struct Step {
    sentence: String,
    status: Option<Status>,
    answer: Option<String>,
    log: Vec<String>,
    /// A milestone's name, which is empty if it goes by its number.
    pub(super) milestone: Option<String>,
    origin: Option<Pos>,
    pub(super) rings: Vec<(u64, Vec<Pos>)>,
    seen: Vec<Pos>,
    pub(super) pieces: Vec<(Pos, Option<Glyph>)>,
    marks: Vec<(Pos, String)>,
    pub(super) route: Vec<Pos>,
}

impl Step {
    /// A step that says what happens and why, and so far changes nothing.
    pub fn new(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), ..Self::default() }
    }

    /// Says how things stand, above the sentence.
    #[must_use]
    pub fn status(self, status: Status) -> Self {
        Self { status: Some(status), ..self }
    }

    /// Gives the answer, above all else that the step says.
    #[must_use]
    pub fn answer(self, answer: impl Display) -> Self {
        Self { answer: Some(answer.to_string()), ..self }
    }

    /// Adds a line to the log below the sentence, where it stays in later steps.
    #[must_use]
    pub fn log(mut self, line: impl Into<String>) -> Self {
        self.log.push(line.into());
        self
    }

    /// Lets the reader jump to this step, which the menu lists by number, as in "meal 3".
    #[must_use]
    pub fn milestone(self) -> Self {
        self.milestone_named("")
    }

    /// Lets the reader jump to this step, which the menu lists as `name`.
    #[must_use]
    pub fn milestone_named(self, name: impl Into<String>) -> Self {
        Self { milestone: Some(name.into()), ..self }
    }

    /// Shows the frontier of a search. After a later ring or step, its cells are seen, and keep
    /// their distance.
    #[must_use]
    pub fn ring(mut self, distance: u64, ring: Vec<Pos>) -> Self {
        self.rings.push((distance, ring));
        self
    }

    /// Shows cells as seen, without a distance.
    #[must_use]
    pub fn seen(mut self, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.seen.extend(cells);
        self
    }

    /// Forgets the rings so far: a new search begins at `origin`.
    #[must_use]
    pub fn search_from(self, origin: Pos) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// From this step on, a cell holds this piece in place of any other; or, given `None`, none.
    #[must_use]
    pub fn put(mut self, pos: Pos, glyph: impl Into<Option<Glyph>>) -> Self {
        self.pieces.push((pos, glyph.into()));
        self
    }

    /// For this step only, frames a cell. The label, if any, goes under the sentence, where it
    /// covers no cell. Frames with the step's first label are solid, and the others dashed.
    #[must_use]
    pub fn mark(mut self, pos: Pos, label: impl Display) -> Self {
        self.marks.push((pos, label.to_string()));
        self
    }

    /// For this step only, draws a line through these cells.
    #[must_use]
    pub fn route(self, route: Vec<Pos>) -> Self {
        Self { route, ..self }
    }

    /// One step that makes the changes of both, and says and frames what `next` does.
    #[must_use]
    pub fn then(mut self, next: Self) -> Self {
        if next.origin.is_some() {
            self.origin = next.origin;
            self.rings.clear();
            self.seen.clear();
        }
        self.rings.extend(next.rings);
        self.seen.extend(next.seen);
        self.pieces.extend(next.pieces);
        self.log.extend(next.log);
        let Self { origin, rings, seen, pieces, log, .. } = self;
        Self { origin, rings, seen, pieces, log, ..next }
    }

    /// Whether the reader can jump to it.
    pub fn is_milestone(&self) -> bool {
        self.milestone.is_some()
    }

    /// The distance and the cells of its last ring.
    pub fn frontier(&self) -> Option<(u64, &[Pos])> {
        self.rings.last().map(|(distance, ring)| (*distance, &ring[..]))
    }

    /// A cell is its number in reading order, and what a step does not have is left out.
    pub(super) fn json(&self, size: Size, stencils: &mut Stencils) -> Value {
        let cell = |pos: &Pos| pos.row * size.cols + pos.col;
        let pieces = self.pieces.iter().map(|(pos, glyph)| {
            json!([cell(pos), glyph.as_ref().map(|glyph| stencils.number_of(glyph))])
        });
        let rings = self
            .rings
            .iter()
            .map(|(distance, ring)| json!([distance, Value::from_iter(ring.iter().map(cell))]));
        let marks = self.marks.iter().map(|(pos, label)| json!([cell(pos), escape(label)]));
        let mut step = json!({
            "sentence": escape(&self.sentence),
            "status": self.status.as_ref().map(|status| escape(&status.text)),
            "gauge": self.status.as_ref().and_then(|status| status.gauge),
            "answer": self.answer.as_deref().map(escape),
            "log": Value::from_iter(self.log.iter().map(|line| escape(line))),
            "origin": self.origin.as_ref().map(cell),
            "rings": Value::from_iter(rings),
            "seen": Value::from_iter(self.seen.iter().map(cell)),
            "pieces": Value::from_iter(pieces),
            "marks": Value::from_iter(marks),
            "route": Value::from_iter(self.route.iter().map(cell)),
        });
        if let Value::Object(keys) = &mut step {
            keys.retain(|_, value| ![Value::Null, json!([])].contains(value));
        }
        step
    }
}
