//! Holds a flood against the rules: first the search, then the count.

use std::collections::BTreeMap;

use grid_io::{Pos, Text, text};

use super::{NO_DAMS, STREET, Town, flood};
use crate::problems::account::{Account, Fault, WrongStep};
use crate::problems::map::Map;
use crate::problems::trail::{Cell, Trail};
use crate::problems::trail_check::{Comparison, Task};
use crate::problems::{Model, Prediction, Section, Variant};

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

    fn sections(&self) -> Vec<Section> {
        let mut sections = Section::header_and_map(self.map.size());
        sections.push(Section { name: Text::new("the lake", "호수의 위치"), lines: 1 });
        sections.push(Section { name: Text::new("K", "K"), lines: 1 });
        sections
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.map[pos] != STREET
    }

    fn is_origin(&self, pos: Pos) -> bool {
        pos == self.lake
    }

    fn answer_from(&self, trail: &Trail) -> Option<String> {
        let hour = Some(self.deadline as i64);
        Some(output(trail.0.iter().filter(|mark| mark.distance == hour).count()))
    }

    fn check(&self, account: &Account) -> Option<WrongStep> {
        let trail = account.trails.get(&0)?;
        let (flood, hour) = (self.flood(), self.deadline);
        let dams = flood.ring(hour);
        let task = Task {
            size: self.map.size(),
            origin: self.lake,
            can_pass: &|pos| !self.is_wall(pos),
            goals: if account.is_unfinished { &[] } else { dams },
            counted: account.counts_its_marks.then_some(hour as i64),
            is_noted: &|_| false,
            content: &|pos| self.content(pos),
        };
        let comparison = Comparison::new(trail, &task);
        if let Some(step) = comparison.first_fault().filter(|step| step.index <= hour) {
            return Some(step);
        }

        let right = output(dams.len());
        let answer = account.answer.as_ref().filter(|&answer| *answer != right)?;
        if account.counts_its_marks && self.answer_from(trail).as_ref() == Some(answer) {
            return self.reentry(trail);
        }
        if !comparison.measures_every_goal() || !comparison.enters_every_goal() {
            return None;
        }
        let Text { en, ko } = if dams.is_empty() {
            text!(
                "no water arrives at hour {hour}, and its search brings none.",
                "{hour}시간째에 새로 잠기는 칸은 없고, 탐색도 그렇게 나옵니다."
            )
        } else {
            text!(
                "its search rightly finds every cell of hour {hour}.",
                "{hour}시간째에 잠기는 칸은 탐색이 모두 맞게 찾습니다."
            )
        };
        let brings_some = self.answer_from(trail).as_deref() != Some(NO_DAMS);
        if dams.is_empty() && brings_some {
            return None;
        }
        Some(Fault::Answer.at(
            hour.min(flood.farthest()) + 1,
            text!(
                "{en} The answer is \"{right}\", and it prints \"{answer}\".",
                "{ko} 정답은 \"{right}\"인데 출력은 \"{answer}\"입니다."
            ),
        ))
    }
}

impl Town {
    fn content(&self, pos: Pos) -> Text {
        if self.is_wall(pos) { text!("a building", "건물") } else { text!("a street", "길") }
    }

    /// A start that was not seen is known only if no other cell could have had the same first steps.
    /// A wrong one may lie on a building, or outside the town.
    fn begins_at_the_lake(&self, trail: &Trail) -> bool {
        let lake = Cell::from(self.lake);
        let first_steps = || trail.0.iter().filter(|mark| mark.distance == Some(1));
        let could_be_it = |cell: Cell| first_steps().all(|mark| mark.cell.steps_to(cell) == 1);
        let mut rivals = first_steps().flat_map(|mark| mark.cell.neighbours());
        let has_a_rival = rivals.any(|cell| cell != lake && could_be_it(cell) && !trail.has(cell));
        trail.start().map_or(could_be_it(lake) && !has_a_rival, |start| start == lake)
    }

    /// A mark that is counted, on a cell that was wet already.
    fn reentry(&self, trail: &Trail) -> Option<WrongStep> {
        let hour = self.deadline as i64;
        let mut wet_since = BTreeMap::new();
        if self.begins_at_the_lake(trail) {
            wet_since.insert(Cell::from(self.lake), 0);
        }
        for (place, mark) in trail.0.iter().enumerate() {
            let (cell, distance) = (mark.cell, mark.distance?);
            let text = match wet_since.get(&cell) {
                Some(&first) if distance == hour && first < hour => text!(
                    "it enters {cell} again, {hour} steps from the start, though it got there in {first}.",
                    "{first}시간째에 이미 잠긴 {cell} 칸에 {hour}시간째에 또 들어갑니다."
                ),
                Some(&first) if distance == hour && first == hour => text!(
                    "it enters {cell} more than once, and counts it each time.",
                    "{cell} 칸에 여러 번 들어가고, 그때마다 셉니다."
                ),
                _ => {
                    wet_since.entry(cell).or_insert(distance);
                    continue;
                }
            };
            let step = Fault::Reentry.at(self.deadline, text);
            return Some(WrongStep { mark: Some(place), taken: Some(cell), ..step });
        }
        None
    }
}

fn output(dams: usize) -> String {
    if dams == 0 { NO_DAMS.to_owned() } else { dams.to_string() }
}
