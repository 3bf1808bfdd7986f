//! Holds the meals of a hunt against the rules, as far as the first that is wrong.
//!
//! A wrong size or a wrong search may do no harm for a while. So the wrong meal is found first, and
//! one of those is blamed only if it accounts for that meal.

use grid_io::{Pos, Text, text};

use super::variants::FIRST_SIZE;
use super::{EMPTY, Jungle, START, hunt};
use crate::problems::account::{Account, Fault, Meal, WrongStep};
use crate::problems::map::{self, Map};
use crate::problems::search::{Search, SearchRules};
use crate::problems::trail::Trail;
use crate::problems::trail_check::{Comparison, Task};
use crate::problems::{Model, Prediction, Section, Variant};

/// The hunt between two meals.
#[derive(Clone)]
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

    fn sections(&self) -> Vec<Section> {
        Section::header_and_map(self.map.size())
    }

    /// Even a first search with a wrong size keeps out of these.
    fn is_wall(&self, pos: Pos) -> bool {
        (b'4'..START).contains(&self.map[pos])
    }

    fn is_origin(&self, pos: Pos) -> bool {
        self.map[pos] == START
    }

    fn check(&self, account: &Account) -> Option<WrongStep> {
        let meals = account.meals.as_ref()?;
        let mut state = State::new(&self.map);
        let mut own_size = account.first_size;
        let mut wrong_size = own_size.and_then(wrong_first_size);

        let end = account.answer.as_ref().map(|_| None);
        for (before, meal) in meals.iter().map(Some).chain(end).enumerate() {
            let number = before + 1;
            if let Some(wrong_meal) = state.wrong_meal(meal) {
                if let Some(size) = own_size.filter(|&size| size != state.size)
                    && (State { size, ..state.clone() }).is_on_the_way_to(meal)
                {
                    return wrong_size;
                }
                let trail = account.trails.get(&before);
                let step = match trail.and_then(|trail| state.wrong_search(trail, meal)) {
                    Some(step) => in_search(number, step),
                    None => at_meal(number, wrong_meal),
                };
                return Some(WrongStep { search: before, ..step });
            }
            let Some(meal) = meal else { break };
            state.eat(meal.pos);
            own_size = meal.size;
            if own_size.is_none_or(|size| size == state.size) {
                wrong_size = None;
            } else if wrong_size.is_none() {
                wrong_size = own_size.map(|size| wrong_growth(number, size, state.size));
            }
        }

        let second = state.second;
        let answer = account.answer.as_ref().filter(|&answer| *answer != second.to_string())?;
        let Text { en, ko } = if meals.is_empty() {
            text!(
                "it rightly eats nothing, so the answer is 0.",
                "규칙대로 아무것도 먹지 않으므로 답은 0입니다."
            )
        } else {
            text!(
                "it eats every meal in the right order, and the last is at second {second}.",
                "먹는 순서는 모두 맞고, 마지막으로 먹는 시각은 {second}초입니다."
            )
        };
        let text = text!("{en} It prints \"{answer}\".", "{ko} 그런데 출력은 \"{answer}\"입니다.");
        Some(Fault::Answer.at(meals.len() + 1, text))
    }
}

impl State {
    fn new(map: &Map) -> Self {
        let start = map::find(map, START).expect("a clean input has Simba");
        let mut map = map.clone();
        map[start] = EMPTY;
        Self { map, start, simba: start, size: FIRST_SIZE, eaten: 0, second: 0 }
    }

    fn rabbit(&self, pos: Pos) -> usize {
        usize::from(self.map[pos] - EMPTY)
    }

    fn can_pass(&self, pos: Pos) -> bool {
        self.rabbit(pos) <= self.size
    }

    fn is_prey(&self, pos: Pos) -> bool {
        (1..self.size).contains(&self.rabbit(pos))
    }

    fn search(&self) -> Search {
        SearchRules::RIGHT.search(self.map.size(), self.simba, |_, to| self.can_pass(to))
    }

    /// The next meal, by these distances.
    fn best(&self, distance: impl Fn(Pos) -> Option<i64>) -> Option<Pos> {
        let prey = self.map.size().positions().filter(|&pos| self.is_prey(pos));
        let ranked = prey.filter_map(|pos| Some((distance(pos)?, pos)));
        ranked.min().map(|(_, pos)| pos)
    }

    fn eat(&mut self, pos: Pos) {
        self.second += walk(&self.search(), pos).unwrap_or_default();
        self.simba = pos;
        self.map[pos] = EMPTY;
        self.eaten += 1;
        if self.eaten == self.size {
            self.size += 1;
            self.eaten = 0;
        }
    }

    /// Whether the rules lead from here to this meal, or to this end.
    fn is_on_the_way_to(&self, meal: Option<&Meal>) -> bool {
        self.wrong_meal(meal).is_none()
    }

    fn wrong_meal(&self, meal: Option<&Meal>) -> Option<WrongStep> {
        let search = self.search();
        let best = self.best(|pos| walk(&search, pos));
        let step = match meal {
            Some(meal) if Some(meal.pos) == best => self.wrong_clock(meal, &search)?,
            Some(meal) => self.wrong_choice(meal.pos, best, &search),
            None => {
                let (best, size) = (best?, self.size);
                let near = walk(&search, best)?;
                Fault::End.at(0, text!(
                    "it stops, though it can eat at {best}, at distance {near}. By the rules its size is {size}.",
                    "더 먹지 않고 끝냅니다. 규칙대로라면 크기가 {size}이므로, 거리가 {near}인 {best} 칸에서 먹을 수 있습니다."
                ))
            }
        };
        Some(WrongStep { wanted: best, taken: meal.map(|meal| meal.pos.into()), ..step })
    }

    fn wrong_clock(&self, meal: &Meal, search: &Search) -> Option<WrongStep> {
        let pos = meal.pos;
        let walk = walk(search, pos)?;
        let right = self.second + walk;
        let now = meal.second.filter(|&now| now != right)?;
        Some(Fault::Clock.at(
            0,
            text!(
                "its clock goes to {now}, not {right}. The shortest way to {pos} takes {walk}.",
                "시간이 {right}초가 아니라 {now}초가 됩니다. {pos} 칸까지의 최단 거리는 {walk}입니다."
            ),
        ))
    }

    fn wrong_choice(&self, pos: Pos, best: Option<Pos>, search: &Search) -> WrongStep {
        let size = self.size;
        if !self.is_prey(pos) {
            let Text { en, ko } = self.content(pos);
            return Fault::Prey.at(
                0,
                text!(
                    "it eats at {pos}, which is {en}. By the rules its size is {size}.",
                    "{pos} 칸에서 먹습니다. 그곳은 {ko}이고, 규칙대로라면 지금 크기는 {size}입니다."
                ),
            );
        }
        let (Some(far), Some(best)) = (walk(search, pos), best) else {
            return Fault::Reach.at(
                0,
                text!(
                    "it eats at {pos}, which it cannot reach. By the rules its size is {size}.",
                    "갈 수 없는 {pos} 칸에서 먹습니다. 규칙대로라면 지금 크기는 {size}입니다."
                ),
            );
        };
        let near = walk(search, best).unwrap_or(far);
        let Text { en, ko } = if near < far {
            text!("is nearer, at {near}", "칸은 거리가 {near}이므로 더 가깝습니다")
        } else if best.row < pos.row {
            text!("is as near, and higher up", "칸도 거리가 같고, 더 위에 있습니다")
        } else {
            text!(
                "is as near, in the same row, and further left",
                "칸도 거리와 행이 같고, 더 왼쪽에 있습니다"
            )
        };
        let fault = if near < far { Fault::Order } else { Fault::Tie };
        fault.at(
            0,
            text!(
                "it eats at {pos}, at distance {far}. {best} {en}.",
                "거리가 {far}인 {pos} 칸에서 먹습니다. 그런데 {best} {ko}."
            ),
        )
    }

    /// The search's first fault, if the search's own distances lead to this meal.
    fn wrong_search(&self, trail: &Trail, meal: Option<&Meal>) -> Option<WrongStep> {
        let search = self.search();
        let eaten = meal.map(|meal| meal.pos);
        let goals: Vec<Pos> =
            self.best(|pos| walk(&search, pos)).into_iter().chain(eaten).collect();
        let task = Task {
            size: self.map.size(),
            origin: self.simba,
            can_pass: &|pos| self.can_pass(pos),
            goals: &goals,
            counted: None,
            is_noted: &|_| false,
            content: &|pos| self.content(pos),
        };
        let comparison = Comparison::new(trail, &task);
        let leads_there = |distance: &dyn Fn(Pos) -> Option<i64>| {
            let seconds = meal.and_then(|meal| Some(meal.second? - self.second));
            self.best(distance) == eaten
                && (seconds.is_none() || seconds == eaten.and_then(distance))
        };
        let accounts_for_it = leads_there(&|pos| comparison.own_distance(pos))
            || leads_there(&|pos| comparison.distance_in_sight(pos));
        if !accounts_for_it {
            return None;
        }
        let mut step = comparison.first_fault()?;
        if step.fault == Fault::End {
            step.fault = Fault::Omission;
        }
        let cell = step.wanted.or(step.taken.and_then(|cell| cell.on(self.map.size())));
        let has_a_rabbit = cell.is_some_and(|pos| self.rabbit(pos) > 0);
        if has_a_rabbit && matches!(step.fault, Fault::Entry | Fault::Omission) {
            let (Text { en, ko }, size) = (step.text, self.size);
            step.text = text!(
                "{en} By the rules its size is {size}.",
                "{ko} 규칙대로라면 지금 크기는 {size}입니다."
            );
        }
        Some(step)
    }

    fn content(&self, pos: Pos) -> Text {
        match self.rabbit(pos) {
            0 if pos == self.start => text!("the empty cell where it started", "처음 출발한 빈칸"),
            0 => text!("an empty cell", "빈칸"),
            rabbit => text!("a {{prey}} of size {rabbit}", "크기가 {rabbit}인 {{prey}}가 있는 칸"),
        }
    }
}

fn walk(search: &Search, to: Pos) -> Option<i64> {
    search.distance(to).map(|distance| distance as i64)
}

fn wrong_first_size(size: usize) -> Option<WrongStep> {
    let text = text!(
        "it starts at size {size}, not {FIRST_SIZE}.",
        "처음 크기가 {size}입니다. 규칙대로라면 {FIRST_SIZE}입니다."
    );
    (size != FIRST_SIZE).then(|| Fault::FirstSize.at(0, text))
}

fn wrong_growth(meal: usize, size: usize, right: usize) -> WrongStep {
    let text = text!(
        "after this meal it goes on with size {size}. By the rules its size is {right}.",
        "이것을 먹은 뒤의 크기가 {size}입니다. 규칙대로라면 {right}입니다."
    );
    let step = at_meal(meal, Fault::Growth.at(0, text));
    WrongStep { search: meal, number: Some(right as i64), ..step }
}

fn at_meal(number: usize, step: WrongStep) -> WrongStep {
    under(number, text!("meal {number}", "{number}번째 먹이"), step)
}

fn in_search(number: usize, step: WrongStep) -> WrongStep {
    under(number, text!("search {number}", "{number}번째 탐색"), step)
}

fn under(number: usize, heading: Text, step: WrongStep) -> WrongStep {
    let text = Text::from_fn(|lang| format!("{}: {}", heading.get(lang), step.text.get(lang)));
    WrongStep { index: number, text, ..step }
}
