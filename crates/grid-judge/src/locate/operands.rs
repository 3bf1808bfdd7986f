//! A test can be right and still decide wrongly, because of what it was given. Where an operand is
//! itself wrong by the rules, the blame goes on to the code that left it so.

use grid_io::text;

use super::origin::Link;
use super::{Scene, Witness, label};
use crate::finding::Label;
use crate::problems::account::Fault;
use crate::problems::trail::Cell;
use crate::record::{Action, Piece, Recording, Value};
use crate::source::{Form, Node};

/// What marks the hunter's first cell in the input.
const NINE: i64 = 9;

impl<'a> Scene<'a> {
    /// The place behind the test at `time`, if there is one to blame.
    pub(super) fn behind_the_test(self, witness: &Witness, time: usize) -> Option<Label> {
        match witness.step.fault {
            Fault::Answer => self.formula(witness.run, time),
            Fault::Growth => self.miscounted_meals(witness, time),
            Fault::Reentry => self.missing_mark(witness),
            _ => self.nine_left(witness, time).or_else(|| self.stale_mark(witness, time)),
        }
    }

    /// After a right search, the test that counts mostly compares a right distance with a number
    /// that a formula gave. That formula has more room for a fault than the test has.
    pub(super) fn formula(self, run: &Recording, time: usize) -> Option<Label> {
        let origins = self.site(run, time).places_of(Piece::Operand).filter_map(|place| {
            let number = run.events[time].values[place].number()?;
            let mut chain = self.follow(run, Link { time, place, number }, None);
            let is_a_distance = chain.iter().any(|link| self.is_a_mark(run, link.time));
            chain.pop().filter(|_| !is_a_distance)
        });
        let formulas =
            origins.filter(|&origin| origin.time != time && self.is_a_formula(run, origin));
        Some(self.value_label(run, formulas.max_by_key(|origin| origin.time)?))
    }

    /// The count that the size is compared with must rise by ones, and start again at each growth.
    fn miscounted_meals(self, Witness { run, .. }: &Witness, time: usize) -> Option<Label> {
        let size = self.roles.size?;
        let size = self.sites()[size.site].parts[size.place].node.as_place()?.name;
        let test = self.site(run, time);
        let mut operands =
            test.places_of(Piece::Operand).filter_map(|it| variable(test.parts[it].node));
        let count = operands.find(|&name| name != size)?;
        let writes_to = |name: &'a str| {
            (0..time).filter(move |&time| {
                self.site(run, time).is_write() && self.site(run, time).name == name
            })
        };

        // A growth counts only once it has been decided by this very test.
        let last_growth = writes_to(size)
            .next_back()
            .filter(|&it| Some(&it) > run.times(run.events[time].site).first());
        let since = last_growth.and_then(|growth| run.latest(run.events[time].site, growth));
        let mut has_started_again = false;
        for time in writes_to(count).filter(|&time| Some(time) > since) {
            let (site, event) = (self.site(run, time), &run.events[time]);
            let place = site.places_of(Piece::Value).next()?;
            let link = Link { time, place, number: event.values[place].number()? };
            let amount = event.piece(site, Piece::Amount).and_then(Value::number);
            let is_a_reset = link.number == 0;
            let is_replaced = site.action == Action::Write
                && site.source.is_some_and(|it| !it.mentions(count) && !it.mentions(size));
            if !is_a_reset && (is_replaced || amount.is_some_and(|amount| amount.abs() != 1)) {
                return Some(self.value_label(run, link));
            }
            has_started_again |=
                is_a_reset || site.action == Action::Write && amount.is_none() && link.number > 1;
        }
        let fact = text!(
            "it grows here, and `{count}` does not start again",
            "여기서 커지는데, `{count}` 값은 처음으로 돌아가지 않습니다"
        );
        let growth = last_growth.filter(|_| !has_started_again)?;
        Some(label(self.site(run, growth).node, fact))
    }

    /// The test met the 9, which by the rules is gone as soon as it is found.
    fn nine_left(self, Witness { run, step, .. }: &Witness, time: usize) -> Option<Label> {
        let site = self.site(run, time);
        let mut operands = run.events[time].pieces(site, Piece::Operand).flat_map(Value::numbers);
        let taken = step.taken.and_then(|cell| cell.on(run.trial.case.size));
        let start = step
            .wanted
            .into_iter()
            .chain(taken)
            .find(|&pos| run.model.is_origin(pos))
            .map(Cell::from);
        if !self.roles.is_a_hunt
            || !self.is_about(run, time, start)
            || site.indices() == 0
            || !operands.any(|number| number == NINE)
            || step.search == 0
        {
            return None;
        }
        let is_nine = |node: Node| {
            node.as_integer() == Some(NINE) || node.text().trim_matches(['"', '\'']) == "9"
        };
        let finds_it = |time: &usize| {
            let site = self.site(run, *time);
            let outcome = run.events[*time].piece(site, Piece::Outcome);
            outcome == Some(&Value::Truth(true)) && site.node.children().into_iter().any(is_nine)
        };
        let found = self.site(run, (0..time).find(finds_it)?).node;
        Some(label(
            found,
            text!(
                "finds the 9, which then stays on the map",
                "여기서 9를 찾는데, 그 뒤에도 지도에 9가 남습니다"
            ),
        ))
    }

    /// The test met a mark from an earlier search.
    fn stale_mark(
        self,
        witness @ Witness { run, step, .. }: &Witness,
        time: usize,
    ) -> Option<Label> {
        let (test, cell) = (self.site(run, time).node, step.wanted.map(Cell::from)?);
        let last_search = step.search.checked_sub(1)?;
        let its_end = match self.roles.meals(run).get(last_search) {
            Some(meal) => meal.time,
            None => *self.mark_times_of(run, last_search).last()?,
        };
        let sites = self.sites();
        let marks = self.roles.containers.iter().flat_map(|marks| &marks.readings);
        let tested = marks.filter(|reading| test.mentions(sites[reading.row.site].name));
        let marked = tested
            .flat_map(|reading| reading.cells(run))
            .filter(|it| it.value == cell && it.time < time);
        let marked = marked.map(|mark| mark.time).max().filter(|&marked| marked <= its_end)?;

        // Searches that go on side by side have no earlier one.
        let start = *self.mark_times(witness).first().filter(|&&start| start > marked)?;

        let name = self.site(run, marked).name;
        let clears = |&time: &usize| {
            let site = self.site(run, time);
            site.is_write() && site.name == name && !self.is_a_mark(run, time)
        };
        if let Some(clearing) = (marked..time).find(clears) {
            let node = self.site(run, clearing).node;
            let head = node.ancestors().find(|outer| outer.is_a_loop()).unwrap_or(node);
            return Some(label(
                head,
                text!(
                    "clears `{name}`, but an earlier search's mark on {cell} stays",
                    "`{name}` 배열을 지우지만, 앞선 탐색이 {cell} 칸에 남긴 표시는 그대로입니다"
                ),
            ));
        }
        Some(label(
            self.set_up(run, start),
            text!(
                "a new search begins, and `{name}` still has an earlier one's mark on {cell}",
                "새 탐색을 시작하는데, `{name}`에는 앞선 탐색이 {cell} 칸에 남긴 표시가 있습니다"
            ),
        ))
    }

    /// The test met no mark on a cell that had been entered: it is marked too late, or never.
    fn missing_mark(self, witness @ Witness { run, step, .. }: &Witness) -> Option<Label> {
        let (cell, again) = (step.taken?, *self.mark_times(witness).get(step.mark?)?);
        let sites = self.sites();
        if cell.on(run.trial.case.size).is_some_and(|pos| run.model.is_origin(pos)) {
            let is_its = |time: usize| self.is_about(run, time, Some(cell));
            let holds_it = |&time: &usize| {
                let site = self.site(run, time);
                site.indices() == 0
                    && site.action != Action::Read
                    && site.action != Action::Test
                    && is_its(time)
                    && site.may_fill_a_queue()
                    && !site.is_in_a_loops_head()
            };
            // A list of all the streets holds the start too.
            let set_up = 0..*self.mark_times(witness).iter().find(|&&time| !is_its(time))?;
            let is_alone =
                |&time: &usize| run.times_within(run.events[time].site, &set_up).len() == 1;
            let start = set_up.clone().filter(is_alone).find(holds_it)?;
            let fact = text!(
                "starts at {cell}, which gets no mark",
                "{cell} 칸에서 시작하는데, 이 칸에는 방문 표시를 하지 않습니다"
            );
            return Some(label(self.site(run, start).node, fact));
        }
        let queue = self.site(run, again).name;
        let others = self.roles.containers.iter().flat_map(|marks| &marks.readings);
        let others = others.filter(|it| {
            sites[it.row.site].name != queue && sites[it.row.site].fills_a_container()
        });
        let marks = others.flat_map(|reading| reading.cells(run)).filter(|mark| mark.value == cell);
        let first = marks.map(|mark| mark.time).min().filter(|&time| time > again)?;
        let fact = text!(
            "marks {cell} only after it has joined the queue twice",
            "{cell} 칸이 큐에 두 번 들어간 뒤에야 방문 표시를 합니다"
        );
        Some(label(self.site(run, first).node, fact))
    }
}

/// The variable that an operand is, as in `eaten` or `++eaten`.
fn variable(operand: Node<'_>) -> Option<&str> {
    let place = match operand.bare().form() {
        Form::Step { target, .. } => target.as_place(),
        _ => operand.as_place(),
    };
    place.map(|place| place.name)
}
