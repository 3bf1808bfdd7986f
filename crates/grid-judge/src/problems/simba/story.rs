//! A hunt in words: step 0 is the start, and step n the nth meal.

use grid_io::lesson::{Board, Step};
use grid_io::picture::{Glyph, Shape};
use grid_io::{Grid, Ink, Lang, Text, say, text};

use super::hunt::{self, Meal};
use super::variants::FIRST_SIZE;
use super::{EMPTY, Jungle, START};
use crate::problems::{Model, Parting, Prediction, Variant};

impl Model for Jungle {
    fn predict(&self, variants: &[Variant]) -> Prediction {
        hunt::predict(self, variants)
    }

    fn parting(&self, variants: &[Variant]) -> Option<Parting> {
        let (right, wrong) = (hunt::play(self, &[]), hunt::play(self, variants));
        let size = wrong.first_size;
        if size != FIRST_SIZE {
            let text = text!(
                "the start: its size is {size}; by the rules it is {FIRST_SIZE}",
                "시작: 크기가 {size}입니다. 규칙대로라면 {FIRST_SIZE}입니다"
            );
            return Some(Parting { step: 0, text });
        }
        let alike = right.meals.iter().zip(&wrong.meals).take_while(|(a, b)| a == b).count();
        let Text { en, ko } = match (right.meals.get(alike), wrong.meals.get(alike)) {
            (Some(right), Some(wrong)) => difference(right, wrong),
            (_, None) if wrong.outcome == Prediction::Hang => text!(
                "it eats the 9 in its own cell, again and again",
                "자기 칸에 적힌 9를 끝없이 먹습니다"
            ),
            (Some(&Meal { pos, distance, .. }), None) => text!(
                "it stops; the rules go on to {pos}, at distance {distance}",
                "내 프로그램은 먹으러 가지 않고 끝냅니다. 규칙대로라면 거리가 {distance}인 {pos} 칸으로 갑니다"
            ),
            (None, Some(&Meal { pos, .. })) => text!(
                "it goes on to {pos}; by the rules nothing that can be eaten is in reach",
                "멈추지 않고 {pos} 칸으로 갑니다. 규칙대로라면 닿을 수 있는 먹이가 없어서 끝납니다"
            ),
            (None, None) => return None,
        };
        let step = alike + 1;
        Some(Parting { step, text: text!("meal {step}: {en}", "{step}번째 먹이: {ko}") })
    }

    fn board(&self, say: &dyn Fn(Text) -> String) -> Board {
        let mut board = Board::new(Grid::filled(self.map.size(), false));
        let rabbit = |symbol: u8| Glyph::new(Shape::Disc, Ink::Grey).labelled(char::from(symbol));
        let start = Glyph::new(Shape::Badge, Ink::Plain).labelled('S');
        for pos in self.map.size().positions().filter(|&pos| self.map[pos] != EMPTY) {
            board.put(
                pos,
                if self.map[pos] == START { start.clone() } else { rabbit(self.map[pos]) },
            );
        }
        board.key(start, say(text!("where Simba starts", "심바의 처음 위치")));
        board.key(rabbit(b'3'), say(text!("a rabbit, with its size", "토끼 (숫자는 크기)")));
        board.key(eaten(1), say(text!("a meal, in order", "먹은 순서")));
        board
    }

    fn steps(&self, variants: &[Variant], lang: Lang) -> Vec<Step> {
        let hunt = hunt::play(self, variants);
        let size = hunt.first_size;
        let mut steps = vec![Step::new(say!(
            lang,
            "The size is {size} at first.",
            "처음 크기는 {size}입니다."
        ))];
        for (number, &Meal { pos, distance, second, size }) in (1..).zip(&hunt.meals) {
            let sentence = say!(
                lang,
                "Meal {number}: {pos}, at distance {distance}. Second {second}, size {size}.",
                "{number}번째 먹이는 거리가 {distance}인 {pos} 칸입니다. 이제 {second}초, 크기 {size}입니다."
            );
            steps.push(Step::new(sentence).put(pos, eaten(number)).mark(pos, ""));
        }
        steps.push(match hunt.outcome {
            Prediction::Number(second) => {
                Step::new(lang.pick("The hunt ends.", "여기서 끝납니다.")).answer(second)
            }
            _ => Step::new(lang.pick("The hunt never ends.", "끝나지 않습니다.")),
        });
        steps
    }
}

fn difference(right: &Meal, wrong: &Meal) -> Text {
    let Meal { pos, distance, second, size } = *wrong;
    let Meal { pos: best, distance: near, second: clock, size: grown } = *right;
    if pos != best {
        let Text { en, ko } = if near != distance || best > pos {
            text!("at distance {near}", "거리가 {near}인")
        } else if best.row < pos.row {
            text!("as near and higher up", "거리가 같으면서 더 위에 있는")
        } else {
            text!("as near and further left", "거리가 같으면서 더 왼쪽에 있는")
        };
        text!(
            "it goes to {pos} at distance {distance}; the rules choose {best}, {en}",
            "거리가 {distance}인 {pos} 칸으로 갑니다. 규칙대로라면 {ko} {best} 칸으로 가야 합니다"
        )
    } else if distance != near {
        text!(
            "it counts {distance} for the way to {pos}; the shortest is {near}",
            "{pos} 칸까지 {distance}초가 걸린다고 셉니다. 실제 최단 거리는 {near}입니다"
        )
    } else if size != grown {
        text!(
            "its size after eating at {pos} is {size}; by the rules it is {grown}",
            "{pos} 칸에서 먹은 뒤 크기가 {size}입니다. 규칙대로라면 {grown}입니다"
        )
    } else {
        text!(
            "its clock shows {second}; by the rules it shows {clock}",
            "지금까지 걸린 시간을 {second}초로 셉니다. 실제로는 {clock}초입니다"
        )
    }
}

fn eaten(number: usize) -> Glyph {
    Glyph::new(Shape::Badge, Ink::Blue).labelled(number)
}
