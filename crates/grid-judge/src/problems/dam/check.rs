//! Holds a flood against the rules: first the search, then the count.

use grid_io::{Pos, text};

use super::{NO_DAMS, STREET, Town, flood};
use crate::problems::account::{Account, Fault, WrongStep};
use crate::problems::map::Map;
use crate::problems::trail::{Mark, Task, Trail};
use crate::problems::{Model, Prediction, Variant};

impl Model for Town {
    fn predict(&self, variants: &[Variant]) -> Prediction {
        flood::play(self, variants).map_or(Prediction::Unknown, |flood| flood.outcome)
    }

    fn play(&self, variants: &[Variant]) -> Account {
        let Some(flood) = flood::play(self, variants) else { return Account::default() };
        let trails = [(0, Trail::of(&flood.search, self.deadline))].into();
        Account { trails, answer: flood.outcome.output(), ..Account::default() }
    }

    fn map(&self) -> &Map {
        &self.map
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.map[pos] != STREET
    }

    fn is_origin(&self, pos: Pos) -> bool {
        pos == self.lake
    }

    fn answer_from(&self, trail: &Trail) -> Option<String> {
        Some(output(trail.0.iter().filter(|it| it.distance == Some(self.deadline as i64)).count()))
    }

    fn check(&self, account: &Account) -> Vec<WrongStep> {
        let Some(trail) = account.trails.get(&0) else { return Vec::new() };
        let (flood, hour) = (self.flood(), self.deadline);
        let content = |pos| {
            if self.is_wall(pos) { text!("a building", "건물") } else { text!("a street", "길") }
        };
        // A program that crashes has not left anything out yet.
        let goals = if account.answer.is_some() { flood.ring(hour) } else { &[] };
        let (size, origin, can_pass) = (self.map.size(), self.lake, &|pos| !self.is_wall(pos));
        let (is_counted, content) = (self.answer_from(trail) == account.answer, &content);
        let task = Task { size, origin, can_pass, goals, is_counted, nine: None, content };
        let in_the_search = trail.check(&task);

        let right = output(flood.ring(hour).len());
        let Some(answer) =
            account.answer.as_ref().filter(|&it| *it != right && in_the_search.is_none())
        else {
            return Vec::from_iter(in_the_search);
        };
        let is_again = |&(index, mark): &(usize, &Mark)| {
            let is_wet = mark.cell == origin.into()
                || trail.0[..index].iter().any(|it| it.cell == mark.cell);
            mark.distance == Some(hour as i64) && is_wet && is_counted
        };
        vec![match trail.0.iter().enumerate().find(is_again) {
            Some((_, Mark { cell, .. })) => Fault::Reentry.at(hour, text!(
                "at hour {hour} it enters {cell}, which is wet already, and counts it.",
                "{hour}시간째에 이미 잠긴 {cell} 칸에 또 들어가서 그 칸까지 셉니다."
            )),
            None => Fault::Answer.at(hour.min(flood.farthest()) + 1, text!(
                "No wrong step shows in its search. For hour {hour} the answer is \"{right}\", and the program prints \"{answer}\".",
                "탐색에서는 잘못된 곳이 보이지 않습니다. {hour}시간째의 답은 \"{right}\"인데 출력은 \"{answer}\"입니다."
            )),
        }]
    }
}

fn output(dams: usize) -> String {
    if dams == 0 { NO_DAMS.to_owned() } else { dams.to_string() }
}
