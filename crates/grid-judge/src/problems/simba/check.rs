//! Holds each meal of a hunt against the rules, from where the program stood and with its size.

use grid_io::{Pos, Text, text};

use super::variants::FIRST_SIZE;
use super::{EMPTY, Jungle, START, hunt};
use crate::problems::account::{Account, Fault, Meal, WrongStep};
use crate::problems::map::{self, Map};
use crate::problems::search::{Search, SearchRules};
use crate::problems::trail::Task;
use crate::problems::{Model, Prediction, Variant};

/// The hunt as the program has it between two meals.
struct State {
    map: Map,
    start: Pos,
    simba: Pos,
    size: usize,
    eaten: usize,
    second: i64,
}

impl Model for Jungle {
    fn predict(&self, variants: &[Variant]) -> Prediction {
        hunt::play(self, variants).outcome
    }

    fn play(&self, variants: &[Variant]) -> Account {
        let hunt = hunt::play(self, variants);
        let (meals, first_size) = (Some(hunt.meals), Some(hunt.first_size));
        Account { meals, first_size, answer: hunt.outcome.output(), ..Account::default() }
    }

    fn map(&self) -> &Map {
        &self.map
    }

    /// Hardly a hunt on a small map grows so large.
    fn is_wall(&self, pos: Pos) -> bool {
        (b'6'..START).contains(&self.map[pos])
    }

    fn is_origin(&self, pos: Pos) -> bool {
        self.map[pos] == START
    }

    fn check(&self, account: &Account) -> Vec<WrongStep> {
        let (Some(meals), mut wrong) = (&account.meals, Vec::new()) else { return Vec::new() };
        let start = map::find(&self.map, START).expect("a clean input has Simba");
        let size = account.first_size.unwrap_or(FIRST_SIZE);
        let mut state =
            State { map: self.map.clone(), start, simba: start, size, eaten: 0, second: 0 };
        state.map[start] = EMPTY;
        if size != FIRST_SIZE {
            let text = text!(
                "the start: its size is {size}, not {FIRST_SIZE}.",
                "시작: 크기가 {FIRST_SIZE}이(가) 아니라 {size}입니다."
            );
            wrong.push(Fault::FirstSize.at(0, text));
        }
        let end = account.answer.as_ref().map(|_| None);
        for (number, meal) in (1..).zip(meals.iter().map(Some).chain(end)) {
            for step in state.take(meal, account, number) {
                let Text { en, ko } = &step.text;
                let text = match step.fault.is_in_the_search() {
                    true => text!("search {number}: {en}", "{number}번째 탐색: {ko}"),
                    false => text!("meal {number}: {en}", "{number}번째 먹이: {ko}"),
                };
                wrong.push(WrongStep { index: number, text, ..step });
            }
        }
        let (second, answer) = (state.second, account.answer.as_deref().unwrap_or_default());
        if wrong.is_empty() && account.answer.is_some() && answer != second.to_string() {
            let text = text!(
                "Every meal is right, and the last is at second {second}. The program prints \"{answer}\".",
                "먹는 순서는 모두 맞고, 마지막으로 먹은 시각은 {second}초입니다. 그런데 출력은 \"{answer}\"입니다."
            );
            wrong.push(Fault::Answer.at(meals.len() + 1, text));
        }
        wrong
    }
}

impl State {
    fn rabbit(&self, pos: Pos) -> usize {
        usize::from(self.map[pos] - EMPTY)
    }

    /// Makes the program's meal, or its end, and tells what is wrong with that.
    fn take(&mut self, meal: Option<&Meal>, account: &Account, number: usize) -> Vec<WrongStep> {
        let can_pass = |pos: Pos| self.rabbit(pos) <= self.size;
        let search = SearchRules::RIGHT.search(self.map.size(), self.simba, |_, to| can_pass(to));
        let prey = search.order.iter().filter(|&&it| (1..self.size).contains(&self.rabbit(it)));
        let best = prey.min_by_key(|&&it| (search.distance(it), it)).copied();
        let choice = self.choice(meal, best, &search);
        let mut wrong = Vec::from_iter(choice.map(|it| WrongStep { wanted: best, ..it }));
        let walk = meal.and_then(|it| search.distance(it.pos)).map(|it| it as i64);
        let before = self.second;
        let mistimed = meal.zip(walk).filter(|(it, walk)| it.second != Some(before + walk));
        if let Some((Meal { pos, second: Some(now), .. }, walk)) = mistimed {
            wrong.push(Fault::Clock.at(0, text!(
                "its clock goes from {before} to {now}. The shortest way to {pos} takes {walk}.",
                "시간이 {before}초에서 {now}초가 됩니다. {pos} 칸까지의 최단 거리는 {walk}입니다."
            )));
        }

        // A fault in the search matters only where it leads to a wrong meal.
        let goals = Vec::from_iter(best.into_iter().chain(meal.map(|it| it.pos)));
        let task = Task {
            size: self.map.size(),
            origin: self.simba,
            can_pass: &can_pass,
            goals: &goals,
            is_counted: false,
            nine: Some(self.start),
            content: &|pos| self.content(pos),
        };
        if wrong.first().is_some_and(|it| it.fault != Fault::Prey) {
            wrong.splice(..0, account.trails.get(&(number - 1)).and_then(|it| it.check(&task)));
        }
        let Some(&Meal { pos, second, size }) = meal else { return wrong };
        let by_the_rules = self.size + usize::from(self.eaten + 1 == self.size);
        let (size, eaten, old) = (size.unwrap_or(by_the_rules), self.eaten + 1, self.size);
        wrong.extend((size != by_the_rules).then(|| Fault::Growth.at(0, text!(
            "it has eaten {eaten} at size {old}, and its size is now {size}. By the rules it is {by_the_rules}.",
            "크기가 {old}일 때 {eaten}마리를 먹었는데 크기가 {size}입니다. 규칙대로라면 {by_the_rules}입니다."
        ))));
        (self.simba, self.map[pos], self.size) = (pos, EMPTY, size);
        self.second = second.unwrap_or(self.second + walk.unwrap_or(0));
        self.eaten = if size == old { eaten } else { 0 };
        wrong
    }

    fn choice(&self, meal: Option<&Meal>, best: Option<Pos>, search: &Search) -> Option<WrongStep> {
        let (size, near) = (self.size, best.and_then(|it| search.distance(it)).unwrap_or(0));
        let Some(&Meal { pos, .. }) = meal else {
            return best.map(|best| Fault::End.at(0, text!(
                "it stops, though at size {size} it can eat {best}, at distance {near}.",
                "먹지 않고 끝냅니다. 크기가 {size}이므로 거리가 {near}인 {best} 칸에서 먹을 수 있습니다."
            )));
        };
        let is_prey = (1..size).contains(&self.rabbit(pos));
        let Text { en, ko } = match (search.distance(pos), best) {
            _ if !is_prey => self.content(pos),
            (_, Some(best)) if best == pos => return None,
            (Some(far), Some(best)) if far > near => text!(
                "at distance {far}. {best} is nearer, at {near}",
                "거리 {far}. {best} 칸은 거리가 {near}(이)라서 더 가깝습니다"
            ),
            (Some(_), Some(best)) if best.row < pos.row => text!(
                "at distance {near}. {best} is as near, and higher up",
                "거리 {near}. {best} 칸도 거리가 같고 더 위에 있습니다"
            ),
            (Some(_), Some(best)) => text!(
                "at distance {near}. {best} is as near, in the same row, and further left",
                "거리 {near}. {best} 칸도 거리와 행이 같고 더 왼쪽에 있습니다"
            ),
            _ => {
                text!("which it cannot reach at size {size}", "크기가 {size}일 때는 갈 수 없는 칸")
            }
        };
        let fault = match search.distance(pos) {
            _ if !is_prey => Fault::Prey,
            Some(far) if far > near => Fault::Order,
            Some(_) => Fault::Tie,
            None => Fault::Reach,
        };
        Some(fault.at(0, text!("it eats {pos}, {en}.", "{pos} 칸에서 먹습니다({ko}).")))
    }

    fn content(&self, pos: Pos) -> Text {
        match (self.rabbit(pos), self.size) {
            (0, _) if pos == self.start => {
                text!("the empty cell where it started", "처음 출발한 빈칸")
            }
            (0, _) => text!("an empty cell", "빈칸"),
            (rabbit, size) if rabbit == size => {
                text!("a {{prey}} of its own size", "크기가 같은 {{prey}}")
            }
            (rabbit, size) => text!(
                "a {{prey}} of size {rabbit} while its own is {size}",
                "내 크기는 {size}, {{prey}} 크기는 {rabbit}"
            ),
        }
    }
}
