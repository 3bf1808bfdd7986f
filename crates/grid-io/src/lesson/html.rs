//! Fills in the page.

use std::fmt;

use serde_json::{Value, json};

use super::board::{self, CELL, Stencils};
use super::{Lesson, Run};
use crate::picture::escape_xml;
use crate::say;

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (lang, title) = (self.lang, escape_xml(&self.title));
        writeln!(
            f,
            r#"<!DOCTYPE html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{}</style>
<body>"#,
            lang.code(),
            include_str!("page.css"),
        )?;
        let has_steps = self.runs.iter().any(|run| !run.steps.is_empty());
        let mut heading = format!("<h1>{title}</h1>");
        if !self.report.is_empty() || !has_steps {
            writeln!(f, "<header>{heading}")?;
            if has_steps {
                let link = lang.pick("See it step by step", "한 단계씩 보기");
                writeln!(f, r##"<a href="#player">{link} ↓</a>"##)?;
            }
            writeln!(f, "<pre>")?;
            for line in self.report.lines() {
                writeln!(f, "{}", escape_xml(&line.replace('\t', "    ")))?;
            }
            writeln!(f, "</pre></header>")?;
            heading.clear();
        }
        if has_steps {
            self.player(f, &heading)?;
        }
        writeln!(f, "</body>\n</html>")
    }
}

impl Lesson {
    fn player(&self, f: &mut fmt::Formatter, heading: &str) -> fmt::Result {
        let Self { lang, milestone, .. } = *self;
        let mut stencils = Stencils::new(self.board.walls.size());
        // No string can end the script's element if it has no `<`.
        let data = self.json(&mut stencils).to_string().replace('<', r"\u003c");
        let map = board::map(&self.board);
        let figure = |Run { caption, .. }: &Run| {
            format!(include_str!("run.html"), caption = escape_xml(caption), map = map)
        };
        write!(
            f,
            include_str!("player.html"),
            heading = heading,
            runs = self.runs.iter().map(figure).collect::<String>(),
            legend = board::legend(self),
            back = lang.pick("Back", "이전"),
            play = lang.pick("Play", "재생"),
            pause = lang.pick("Pause", "일시정지"),
            space = lang.pick("Space", "스페이스"),
            forward = lang.pick("Step", "다음"),
            previous = escape_xml(&say!(lang, "Previous {milestone}", "이전 {milestone}")),
            next = escape_xml(&say!(lang, "Next {milestone}", "다음 {milestone}")),
            step = lang.pick("Step", "단계"),
            speed = lang.pick("Speed", "속도"),
            stencils = stencils.definitions(),
            data = data,
            script = include_str!("page.js"),
        )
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
            "cols": size.cols,
            "cellSide": CELL,
            "zoom": board::zoom(size),
            "openingStep": self.opening_step,
            "answerWord": self.lang.pick("Answer", "답"),
        });
        (data["pieces"], data["runs"]) = (pieces, runs.into());
        data
    }
}
