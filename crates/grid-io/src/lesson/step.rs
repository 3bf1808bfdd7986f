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
    is_milestone: bool,
    origin: Option<Pos>,
    pub(super) ring: Vec<Pos>,
    distance: u64,
    pub(super) pieces: Vec<(Pos, Option<Glyph>)>,
    marks: Vec<(Pos, String)>,
    route: Vec<Pos>,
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

    /// Gives the answer, below the sentence.
    #[must_use]
    pub fn answer(self, answer: impl Display) -> Self {
        Self { answer: Some(answer.to_string()), ..self }
    }

    /// Lets the reader jump to this step.
    #[must_use]
    pub fn milestone(self) -> Self {
        Self { is_milestone: true, ..self }
    }

    /// Shows the frontier of a search. In later steps its cells are seen, and keep their distance.
    #[must_use]
    pub fn ring(self, distance: u64, ring: Vec<Pos>) -> Self {
        Self { distance, ring, ..self }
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

    /// For this step only, frames a cell and tags it with a few characters, or none.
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

    /// A cell is its number in reading order, and what a step does not have is left out.
    pub(super) fn json(&self, size: Size, stencils: &mut Stencils) -> Value {
        let cell = |pos: &Pos| pos.row * size.cols + pos.col;
        let pieces = self.pieces.iter().map(|(pos, glyph)| {
            json!([cell(pos), glyph.as_ref().map(|glyph| stencils.number_of(glyph))])
        });
        let marks = self.marks.iter().map(|(pos, label)| json!([cell(pos), escape(label)]));
        let mut step = json!({
            "sentence": escape(&self.sentence),
            "status": self.status.as_ref().map(|status| escape(&status.text)),
            "gauge": self.status.as_ref().and_then(|status| status.gauge),
            "answer": self.answer.as_deref().map(escape),
            "milestone": self.is_milestone,
            "origin": self.origin.as_ref().map(cell),
            "ring": Value::from_iter(self.ring.iter().map(cell)),
            "distance": (!self.ring.is_empty()).then_some(self.distance),
            "pieces": Value::from_iter(pieces),
            "marks": Value::from_iter(marks),
            "route": Value::from_iter(self.route.iter().map(cell)),
        });
        if let Value::Object(keys) = &mut step {
            keys.retain(|_, value| ![Value::Null, json!(false), json!([])].contains(value));
        }
        step
    }
}
