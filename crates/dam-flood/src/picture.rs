//! `--svg`: the water spreads, a tick an hour, until it meets the dams.

use grid_io::page::counted;
use grid_io::picture::{FOREVER, Glyph, Picture, Shape, Status};
use grid_io::{Grid, Ink};

use crate::history::{self, History};
use crate::{Answer, Puzzle};

pub(crate) fn draw(puzzle: &Puzzle) -> Picture {
    let Puzzle { streets, lake, deadline } = puzzle;
    let (history, answer) = (History::of(puzzle), puzzle.solve());
    let last_hour = history.last_hour();

    let title = match answer {
        Answer::Dams(count) => format!("Dam: {} at hour {deadline}", counted(count, "dam")),
        Answer::OhMyGod => format!("Dam: {answer}"),
    };
    let buildings = Grid::from_fn(streets.size(), |pos| !streets.contains(pos));
    let mut picture = Picture::new(title, buildings, last_hour, |hour| {
        let wet = counted(history.wet_before((hour + 1).min(*deadline)), "cell");
        let ending = match answer {
            _ if hour < last_hour => String::new(),
            Answer::Dams(_) => ", and the dams hold".to_owned(),
            Answer::OhMyGod => format!("; the water stops before hour {deadline}"),
        };
        Status { text: format!("Hour {hour}: {wet} wet{ending}"), gauge: None }
    });

    let water = Glyph::new(Shape::Fill, Ink::Sky);
    let dam = Glyph::new(Shape::Badge, Ink::Orange);
    let source = Glyph::new(Shape::Figure, Ink::Blue).labelled(0);
    let hours = history::hours(puzzle);
    for pos in hours.size().positions() {
        let Some(hour) = hours[pos].filter(|hour| hour <= deadline) else { continue };
        let depth = 1.0 - hour as f64 / last_hour.max(1) as f64;
        let glyph = if hour == *deadline { dam.clone() } else { water.clone().weighted(depth) };
        picture.mark(pos, if pos == *lake { glyph } else { glyph.labelled(hour) }, hour..FOREVER);
    }
    picture.mark(*lake, source.clone(), 0..FOREVER);

    picture.key(source, "the lake");
    picture.key(water, "water, by hour of arrival");
    picture.key(dam, "a dam");
    picture.key(Glyph::new(Shape::Fill, Ink::Plain), "a building");
    picture
}
