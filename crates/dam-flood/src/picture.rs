//! `--svg`: the water spreads, a tick an hour, until it meets the dams.

use grid_io::page::counted;
use grid_io::picture::{FOREVER, Glyph, Picture, Shape, Status};
use grid_io::{Grid, Ink, Lang, say};

use crate::history;
use crate::{Answer, Puzzle};

pub(crate) fn draw(puzzle: &Puzzle, lang: Lang) -> Picture {
    let Puzzle { streets, lake, deadline } = puzzle;
    let (answer, mut wet_by_hour, mut wet) = (puzzle.solve(), Vec::new(), 0);
    history::watch(puzzle, *deadline, |hour, flood| {
        wet += if hour < *deadline { flood.front_size() } else { 0 };
        wet_by_hour.push(wet);
    });
    let last_hour = wet_by_hour.len() as u64 - 1;

    let title = match answer {
        Answer::Dams(count) => {
            let dams = counted(count, "dam");
            say!(lang, "Dam: {dams} at hour {deadline}", "댐: {deadline}시간째에 댐 {count}개")
        }
        Answer::OhMyGod => say!(lang, "Dam: {answer}", "댐: {answer}"),
    };
    let buildings = Grid::from_fn(streets.size(), |pos| !streets.contains(pos));
    let mut picture = Picture::new(lang, title, buildings, last_hour, |hour| {
        let wet = wet_by_hour[hour as usize];
        let cells = counted(wet, "cell");
        let text = match answer {
            _ if hour < last_hour => {
                say!(lang, "Hour {hour}: {cells} wet", "{hour}시간째: {wet}칸이 잠겼습니다")
            }
            Answer::Dams(_) => say!(
                lang,
                "Hour {hour}: {cells} wet, and the dams hold",
                "{hour}시간째: {wet}칸이 잠겼고, 댐이 물을 막습니다"
            ),
            Answer::OhMyGod => say!(
                lang,
                "Hour {hour}: {cells} wet; the water stops before hour {deadline}",
                "{hour}시간째: {wet}칸이 잠겼고, {deadline}시간이 되기 전에 물이 멈춥니다"
            ),
        };
        Status { text, gauge: None }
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

    picture.key(source, lang.pick("the lake", "호수"));
    picture.key(water, lang.pick("water, by hour of arrival", "물 (숫자는 닿은 시간)"));
    picture.key(dam, lang.pick("a dam", "댐"));
    picture.key(Glyph::new(Shape::Fill, Ink::Plain), lang.pick("a building", "건물"));
    picture
}
