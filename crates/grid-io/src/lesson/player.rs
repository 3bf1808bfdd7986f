//! The player: a lesson's runs, its buttons, and the data that the script replays.

use serde_json::{Value, json};

use super::board::{self, CELL, Stencils};
use super::{Bookmark, Lesson, Run};
use crate::picture::escape_xml;
use crate::say;

/// The style and the script of every player on a page, to go once into the page's head.
pub const HEAD: &str = concat!(
    "<style>\n",
    include_str!("player.css"),
    "</style>\n<script type=\"module\">\n",
    include_str!("board.js"),
    "\n",
    include_str!("player.js"),
    "</script>\n",
);

impl Lesson {
    /// The HTML of the runs and their buttons, without the title, for a page that has
    /// [`HEAD`]. It is empty if there are no steps.
    ///
    /// `id` is a word that no other element of the page has. `#id` links to the player, and
    /// `#id=12` to its twelfth step.
    pub fn player(&self, id: &'static str) -> String {
        self.player_under("", id)
    }

    pub(super) fn player_under(&self, heading: &str, id: &str) -> String {
        if self.steps().next().is_none() {
            return String::new();
        }
        let Self { lang, milestone, .. } = *self;
        let mut stencils = Stencils::default();
        // No string can end the script's element if it has no `<`.
        let data = self.json(&mut stencils).to_string().replace('<', r"\u003c");
        let map = board::map(&self.board);
        let figure = |Run { caption, .. }: &Run| {
            format!(include_str!("run.html"), caption = escape_xml(caption), map = map)
        };
        format!(
            include_str!("player.html"),
            id = id,
            heading = heading,
            facts = board::facts(&self.board),
            bookmark = self.bookmark.as_ref().map(bookmark).unwrap_or_default(),
            runs = self.runs.iter().map(figure).collect::<String>(),
            legend = board::legend(self),
            first = lang.pick("First", "처음"),
            back = lang.pick("Back", "이전"),
            play = lang.pick("Play", "재생"),
            pause = lang.pick("Pause", "멈춤"),
            forward = lang.pick("Step", "다음"),
            last = lang.pick("Last", "끝"),
            speed = lang.pick("Speed", "속도"),
            previous = escape_xml(&say!(lang, "Previous {milestone}", "이전 {milestone}")),
            go_to = lang.pick("Go to…", "바로 가기"),
            milestones = self.milestone_options(),
            next = escape_xml(&say!(lang, "Next {milestone}", "다음 {milestone}")),
            enlarge = lang.pick("Zoom", "확대"),
            pan = lang.pick("moves the map", "지도 이동"),
            step = lang.pick("Step", "단계"),
            stencils = stencils.definitions(id),
            data = data,
        )
    }

    /// The steps at which some run has a milestone, as the options of a menu.
    fn milestone_options(&self) -> String {
        let length = self.runs.iter().map(|run| run.steps.len()).max().unwrap_or(0);
        let name_at =
            |step: usize| self.runs.iter().find_map(|run| run.steps.get(step)?.milestone.as_ref());
        let milestones = (0..length).filter_map(|step| Some((step, name_at(step)?)));
        let option = |(number, (step, name)): (usize, (usize, &String))| {
            let numbered = format!("{} {number}", self.milestone);
            let name = escape_xml(if name.is_empty() { &numbered } else { name });
            format!("<option value=\"{step}\">{name}</option>\n")
        };
        (1..).zip(milestones).map(option).collect()
    }

    fn json(&self, stencils: &mut Stencils) -> Value {
        let size = self.board.walls.size();
        let pieces = self.board.pieces.iter();
        let pieces: Value = pieces
            .map(|(pos, glyph)| json!([pos.row * size.cols + pos.col, stencils.number_of(glyph)]))
            .collect();
        let steps = |run: &Run| run.steps.iter().map(|step| step.json(size, stencils)).collect();
        let runs: Vec<Value> = self.runs.iter().map(steps).collect();
        let mut data = json!({
            "rows": size.rows,
            "cols": size.cols,
            "cellSide": CELL,
            "openingStep": self.opening_step,
            "answerWord": self.lang.pick("Answer", "답"),
        });
        (data["pieces"], data["runs"]) = (pieces, runs.into());
        data
    }
}

fn bookmark(Bookmark { name, note }: &Bookmark) -> String {
    format!(include_str!("bookmark.html"), name = escape_xml(name), note = escape_xml(note))
}
