//! A page that steps through a search. A solver lists the steps; `Display` writes the HTML.
//!
//! The page's script knows no rules. It replays what each [`Step`] says has changed.
//!
//! Another page can hold any number of lessons: it needs [`HEAD`] once, and a [`Lesson::player`]
//! for each.

mod board;
mod page;
mod player;
mod step;

use std::fmt::Display;

use crate::picture::Glyph;
use crate::{Grid, Lang, Pos, Problem, Size};
pub use player::HEAD;
pub use step::Step;

/// On a larger map, the cells are too small to follow.
pub const LARGEST_SIDE: usize = 100;

/// One self-contained page. All of its strings are shown as text, whatever is in them.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// The language of the buttons.
    pub lang: Lang,
    /// The heading, which should not give the answer away.
    pub title: String,
    /// The map before the first step.
    pub board: Board,
    /// None, one, or two that stand side by side and step together.
    pub runs: Vec<Run>,
    /// The step that shows first, counted from 0, unless the page's address names another.
    pub opening_step: usize,
    /// Labels that step, and adds a button that leads back to it.
    pub bookmark: Option<Bookmark>,
    /// What the buttons call a [`Step::milestone`], such as "meal".
    pub milestone: &'static str,
}

/// What is special about the step on which a lesson opens.
#[derive(Clone, Debug)]
pub struct Bookmark {
    /// A word or two, for the button.
    pub name: String,
    /// What to see there, shown above the runs.
    pub note: String,
}

/// What the input gives: a map, the pieces that stand on it at first, and the figures beside it.
#[derive(Clone, Debug)]
pub struct Board {
    walls: Grid<bool>,
    pieces: Vec<(Pos, Glyph)>,
    legend: Vec<(Glyph, String)>,
    facts: Vec<(String, String)>,
}

/// One account of what happens on the board.
#[derive(Clone, Debug)]
pub struct Run {
    /// Whose account it is.
    pub caption: String,
    /// What happens. A run that has ended stays at its last step while the other goes on.
    pub steps: Vec<Step>,
}

impl Lesson {
    /// A page with nothing but its title.
    pub fn new(lang: Lang, title: impl Into<String>) -> Self {
        Self {
            lang,
            title: title.into(),
            board: Board::new(Grid::filled(Size::square(0), false)),
            runs: Vec::new(),
            opening_step: 0,
            bookmark: None,
            milestone: lang.pick("event", "장면"),
        }
    }

    /// The solver's own page, unless the map is beyond [`LARGEST_SIDE`].
    pub fn of(puzzle: &impl Problem, lang: Lang) -> Option<Self> {
        (puzzle.size().side() <= LARGEST_SIDE).then(|| puzzle.lesson(lang))
    }

    /// The same page with one run by the rules, whose milestones go by the name `milestone`.
    #[must_use]
    pub fn showing(self, board: Board, steps: Vec<Step>, milestone: &'static str) -> Self {
        let caption = self.lang.pick("By the rules", "규칙대로 푼 과정").to_owned();
        Self { board, runs: vec![Run { caption, steps }], milestone, ..self }
    }

    fn steps(&self) -> impl Iterator<Item = &Step> + Clone {
        self.runs.iter().flat_map(|run| &run.steps)
    }
}

impl Board {
    /// A map with no pieces.
    pub fn new(walls: Grid<bool>) -> Self {
        Self { walls, pieces: Vec::new(), legend: Vec::new(), facts: Vec::new() }
    }

    /// Stands a piece on a cell.
    pub fn put(&mut self, pos: Pos, glyph: Glyph) {
        self.pieces.push((pos, glyph));
    }

    /// The piece that stands on a cell at first.
    pub fn piece_at(&self, pos: Pos) -> Option<&Glyph> {
        self.pieces.iter().rfind(|(cell, _)| *cell == pos).map(|(_, glyph)| glyph)
    }

    /// Adds a line to the legend. It shows only if something of that shape and ink does.
    pub fn key(&mut self, glyph: Glyph, meaning: impl Into<String>) {
        self.legend.push((glyph, meaning.into()));
    }

    /// Shows, at every step, something that the input gives and the map cannot, such as the HP.
    pub fn fact(&mut self, name: impl Into<String>, value: impl Display) {
        self.facts.push((name.into(), value.to_string()));
    }
}
