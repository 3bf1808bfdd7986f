//! Faults that no test decides, as the right cell is never looked at: a direction is missing from
//! the moves or is one too many, there is no second search, or the meal is left over from an earlier
//! one, or is made of the row of one cell and the column of another.

use std::collections::BTreeSet;

use grid_io::{Text, text};

use super::origin::{Link, expression};
use super::{Lead, Scene, Witness, label};
use crate::finding::Label;
use crate::problems::account::Fault;
use crate::problems::trail::{Cell, Mark, Trail};
use crate::record::{Action, Recording};
use crate::source::{Form, Node};

/// A row, a column, a distance and a size. An event with more holds a list.
const NUMBERS_OF_ONE_PREY: usize = 4;

impl<'a> Scene<'a> {
    /// A direction in which no search takes a first step, on any case.
    pub(super) fn locate_a_direction(self, witness: &Witness) -> Option<Lead> {
        let Witness { step, account, .. } = witness;
        let wanted = Cell::from(step.wanted.filter(|_| step.fault == Fault::Omission)?);
        let trail = account.trails.get(&step.search)?;
        let is_before = |cell: &Cell| trail.has(*cell) || trail.start().is_none();
        let mut ways =
            wanted.neighbours().into_iter().filter(is_before).map(|from| way(from, wanted));
        let taken = self.first_steps()?;
        let missing = ways.find(|way| !taken.contains(way))?;

        // This run may take no step at all.
        let step_of = |run: &'a Recording| Some((run, *self.mark_times_of(run, 0).get(1)?));
        let (moving, time) = self.roles.runs.recordings.iter().find_map(step_of)?;
        let (node, origin) = self.moves_behind(moving, time, missing)?;
        let Text { en, ko } = match (missing.row, missing.col) {
            (-1, _) => text!("up", "위쪽"),
            (1, _) => text!("down", "아래쪽"),
            (_, -1) => text!("left", "왼쪽"),
            _ => text!("right", "오른쪽"),
        };
        let fact = text!(
            "in all the runs that were watched, no first step goes {en}",
            "살펴본 어느 케이스에서도 첫 걸음을 {ko}으로 내딛지 않습니다"
        );
        let suspects = vec![Label::on(self.site(moving, origin.time).node.line())];
        Some(Lead { witness: 0, labels: vec![label(node, fact)], suspects })
    }

    /// A step to a cell that touches an earlier one only at a corner.
    pub(super) fn locate_a_diagonal(self, witness: &Witness) -> Option<Lead> {
        let Witness { run, step, account } = witness;
        let (cell, mark) = step.taken.zip(step.mark).filter(|_| step.fault == Fault::Jump)?;
        let earlier = account.trails.get(&step.search)?.0.get(..mark)?;
        let mut ways = earlier.iter().map(|from| way(from.cell, cell));
        let diagonal = ways.find(|way| way.row.abs() == 1 && way.col.abs() == 1)?;
        let (node, origin) =
            self.moves_behind(run, *self.mark_times(witness).get(mark)?, diagonal)?;
        if node.kind() != "for_statement" && node.is_a_loop() {
            // That is the search itself, and no list of moves.
            return None;
        }
        let fact = text!(
            "one of these moves leads to {cell}",
            "이 이동 가운데 하나가 {cell} 칸으로 갑니다"
        );
        let suspects = vec![self.value_label(run, origin)];
        Some(Lead { witness: 0, labels: vec![label(node, fact)], suspects })
    }

    /// The table or the loop that gives a search its moves, and the value that led there. Of the
    /// cell that is marked at `time`, the column is followed, unless `way` changes only the row.
    fn moves_behind(self, run: &Recording, time: usize, way: Cell) -> Option<(Node<'a>, Link)> {
        let reading = self.roles.reading()?;
        let nth = if way.col == 0 { reading.row.nth } else { reading.col_nth()? };
        let origin = self.follow(run, self.link(run, time, nth)?, None).pop()?;
        let site = self.site(run, origin.time);
        let its_loop = site.node.loops().next().filter(|_| site.is_write());
        let table = expression(site, origin).and_then(table_read_by);
        Some((table.or(its_loop).unwrap_or(site.node), origin))
    }

    /// The ways from the start to the cells beside it that are entered, if three of the four are.
    fn first_steps(self) -> Option<BTreeSet<Cell>> {
        let mut ways = BTreeSet::new();
        for run in &self.roles.runs.recordings {
            let origin = run.trial.case.size.positions().find(|&pos| run.model.is_origin(pos));
            for (search, trail) in self.roles.account(run).trails {
                let start = trail.start().or(origin.filter(|_| search == 0).map(Cell::from));
                ways.extend(start.into_iter().flat_map(|start| ways_from(start, &trail)));
            }
        }
        (ways.len() == 3).then_some(ways)
    }

    /// A hunt that stops early, as nothing leads back to its meal.
    pub(super) fn locate_a_lone_meal(self, witness: &Witness) -> Option<Lead> {
        let meal = &self.sites()[self.roles.hunt.as_ref()?.meals.row.site];
        let eats_once = |run: &Recording| self.roles.meals(run).len() <= 1;
        if witness.step.fault != Fault::End || !self.roles.runs.recordings.iter().all(eats_once) {
            return None;
        }
        let fact = text!(
            "in each run that was watched, it eats here once at most",
            "살펴본 어느 케이스에서도 여기서 두 번째로 먹는 일이 없습니다"
        );
        Some(Lead { labels: vec![label(meal.node, fact)], ..Lead::default() })
    }

    /// A meal that no test has let through: its row and its column come of different cells.
    pub(super) fn locate_a_mixed_meal(self, witness: &Witness) -> Option<Lead> {
        let Witness { run, step, .. } = witness;
        let cell = step.taken.filter(|_| step.fault == Fault::Prey)?;
        let is_about_it = |time: usize| self.is_about(run, time, Some(cell));
        let row = self.roles.hunt.as_ref()?.meals.row;
        let meal = self.link(run, self.roles.meals(run).get(step.search)?.time, row.nth)?;
        let chain = self.follow(run, meal, Some(cell));
        let has_only_it = |&time: &usize| {
            is_about_it(time) && run.events[time].numbers.len() <= NUMBERS_OF_ONE_PREY
        };
        let made = chain.iter().map(|link| link.time).rfind(has_only_it)?;

        let looks_at_a_cell = |&time: &usize| {
            let site = self.site(run, time);
            site.action == Action::Test && site.indices() == 2
        };
        let last_look = (self.window(witness).start..made).rfind(looks_at_a_cell)?;
        if self.is_a_mark(run, made) || is_about_it(last_look) {
            return None;
        }
        let fact = text!("{cell} is put together here", "여기서 {cell} 칸의 좌표가 만들어집니다");
        Some(Lead { labels: vec![label(self.site(run, made).node, fact)], ..Lead::default() })
    }

    /// The meal or its distance was put into a container before the last meal, by an earlier search.
    pub(super) fn locate_a_leftover(self, witness: &Witness) -> Option<Lead> {
        let Witness { run, step, .. } = witness;
        let meals = self.roles.meals(run);
        let (last, this) = (meals.get(step.search.checked_sub(1)?)?, meals.get(step.search)?);
        let cell = Cell::from(this.value);
        let first = match step.fault {
            Fault::Clock => self.seconds_added(witness)?,
            Fault::Growth => return None,
            _ => self.link(run, this.time, self.roles.hunt.as_ref()?.meals.row.nth)?,
        };
        let first_search = *self.mark_times_of(run, 0).first()?;
        let is_a_push = |&time: &usize| {
            self.site(run, time).action == Action::Push && self.is_about(run, time, Some(cell))
        };
        let chain = self.follow(run, first, Some(cell));
        let pushed = chain.into_iter().map(|link| link.time).find(is_a_push)?;
        let name = self.site(run, pushed).name;
        let makes_it_anew = |time: usize| self.site(run, time).makes_anew(name);
        if !(first_search..last.time).contains(&pushed) || (pushed..this.time).any(makes_it_anew) {
            return None;
        }
        let start = *self.mark_times_of(run, step.search).first()?;
        let fact = text!(
            "a new search begins, and `{name}` still holds {cell} from an earlier one",
            "새 탐색을 시작하는데, `{name}`에는 앞선 탐색이 넣은 {cell} 칸이 남아 있습니다"
        );
        Some(Lead { labels: vec![label(self.set_up(run, start), fact)], ..Lead::default() })
    }
}

/// A cell beside the start is also entered by a way round. So it counts only if it comes before all
/// others, or at distance 1, as when a recursion is back at the start.
fn ways_from(start: Cell, trail: &Trail) -> Vec<Cell> {
    let is_beside = |mark: &&Mark| mark.cell.steps_to(start) == 1;
    let marks = trail.0.iter().filter(|mark| !mark.is_start);
    let first = marks.clone().take_while(is_beside);
    let later = marks.filter(is_beside).filter(|mark| mark.distance == Some(1));
    first.chain(later).map(|mark| way(start, mark.cell)).collect()
}

fn way(from: Cell, to: Cell) -> Cell {
    Cell { row: to.row - from.row, col: to.col - from.col }
}

/// The declaration of the `dx` in `x + dx[i]`.
fn table_read_by(code: Node) -> Option<Node> {
    let is_an_element = |node: &Node| matches!(node.form(), Form::Index { .. });
    let names: Vec<&str> = code
        .descendants()
        .filter(is_an_element)
        .filter_map(Node::as_place)
        .map(|it| it.name)
        .collect();
    code.code().nodes().find(|node| match node.form() {
        Form::Declare { target, value: Some(value) } | Form::Assign { target, value, .. } => {
            let is_a_table = matches!(value.form(), Form::Group(items) if items.len() >= 3);
            is_a_table && names.contains(&target.text())
        }
        _ => false,
    })
}
