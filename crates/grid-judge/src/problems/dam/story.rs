//! A flood in words: a step for each hour in which the water truly spreads, and one for the dams.

use grid_io::lesson::{Board, Step};
use grid_io::picture::{Glyph, Shape};
use grid_io::{Grid, Ink, Lang, Pos, Text, say, text};

use super::flood::{self, Flood};
use super::{STREET, Town};
use crate::problems::{Model, Parting, Prediction, Variant};

impl Model for Town {
    fn predict(&self, variants: &[Variant]) -> Prediction {
        flood::play(self, variants).map_or(Prediction::Unknown, |flood| flood.outcome)
    }

    fn parting(&self, variants: &[Variant]) -> Option<Parting> {
        let (right, wrong) = (flood::play(self, &[])?, flood::play(self, variants)?);
        let at_hour = |step| Some(Parting { step, text: spreading(step, &right, &wrong)? });
        let at_the_end =
            || Some(Parting { step: self.last_hour() + 1, text: counting(&right, &wrong)? });
        (0..=self.last_hour()).find_map(at_hour).or_else(at_the_end)
    }

    fn board(&self, say: &dyn Fn(Text) -> String) -> Board {
        let mut board = Board::new(Grid::from_fn(self.map.size(), |pos| self.map[pos] != STREET));
        board.key(dam(), say(text!("counted as a dam", "댐으로 센 칸")));
        board.key(Glyph::new(Shape::Fill, Ink::Plain), say(text!("a building", "건물")));
        board
    }

    fn steps(&self, variants: &[Variant], lang: Lang) -> Vec<Step> {
        let Some(flood) = flood::play(self, variants) else { return Vec::new() };
        let step = |hour: usize| {
            let ring = ring(&flood, hour);
            let count = ring.len();
            let sentence = say!(
                lang,
                "Hour {hour}. Cells newly wet: {count}.",
                "{hour}시간째에 {count}칸이 새로 잠깁니다."
            );
            Step::new(sentence).ring(hour as u64, ring)
        };
        let end = Step::new(lang.pick("The dams are counted.", "댐을 셉니다."));
        let end = flood.dams.iter().fold(end, |step, &pos| step.put(pos, dam()));
        let end = match flood.outcome {
            Prediction::Number(number) => end.answer(number),
            Prediction::Message(message) => end.answer(message),
            _ => end,
        };
        (0..=self.last_hour()).map(step).chain([end]).collect()
    }
}

impl Town {
    /// Hour K, or the first in which the water does not spread.
    fn last_hour(&self) -> usize {
        self.deadline.min(self.flood().farthest() + 1)
    }
}

fn ring(Flood { search, .. }: &Flood, hour: usize) -> Vec<Pos> {
    search.order.iter().copied().filter(|&pos| search.distance(pos) == Some(hour)).collect()
}

fn spreading(hour: usize, right: &Flood, wrong: &Flood) -> Option<Text> {
    let (lake, start) = (right.lake, wrong.lake);
    let (right, wrong) = (ring(right, hour), ring(wrong, hour));
    if lake != start {
        Some(text!(
            "hour 0: its water starts at {start}; the lake is at {lake}",
            "0시간째: 물이 {start} 칸에서 시작합니다. 호수는 {lake} 칸에 있습니다"
        ))
    } else if let Some(pos) = first_not_in(&right, &wrong) {
        Some(text!(
            "hour {hour}: its water does not reach {pos}; by the rules it does",
            "{hour}시간째: {pos} 칸에 물이 닿지 않습니다. 규칙대로라면 이때 닿습니다"
        ))
    } else {
        let pos = first_not_in(&wrong, &right)?;
        Some(text!(
            "hour {hour}: its water reaches {pos}; by the rules it does not",
            "{hour}시간째: {pos} 칸에 물이 닿습니다. 규칙대로라면 이때는 닿지 않습니다"
        ))
    }
}

fn counting(right: &Flood, wrong: &Flood) -> Option<Text> {
    let times = |pos: &Pos| wrong.dams.iter().filter(|dam| *dam == pos).count();
    if let Some(pos) = first_not_in(&wrong.dams, &right.dams) {
        Some(text!(
            "the dams: it counts {pos}, which the water does not first reach at hour K",
            "댐 세기: K시간째에 물이 처음 닿는 칸이 아닌데 {pos} 칸을 셉니다"
        ))
    } else if let Some(pos) = first_not_in(&right.dams, &wrong.dams) {
        Some(text!(
            "the dams: it leaves out {pos}, which the water first reaches at hour K",
            "댐 세기: K시간째에 물이 처음 닿는 {pos} 칸을 빠뜨립니다"
        ))
    } else {
        let pos = right.dams.iter().filter(|pos| times(pos) > 1).min()?;
        Some(text!(
            "the dams: it counts {pos} more than once",
            "댐 세기: {pos} 칸을 여러 번 셉니다"
        ))
    }
}

fn first_not_in(cells: &[Pos], others: &[Pos]) -> Option<Pos> {
    cells.iter().copied().filter(|pos| !others.contains(pos)).min()
}

fn dam() -> Glyph {
    Glyph::new(Shape::Badge, Ink::Orange).labelled('#')
}
