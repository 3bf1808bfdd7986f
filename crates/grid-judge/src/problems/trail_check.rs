//! Holds one search of a program against a right one.
//!
//! Searches differ in ways that do no harm. Some stop at the first goal, and some queue every
//! neighbour and test it later. So a cell is left out only if a goal needs it, and entered only if
//! the search goes on from it, or counts it.

use std::collections::{BTreeMap, HashSet};

use grid_io::{Pos, Size, Text, text};

use super::account::{Fault, WrongStep};
use super::search::{Search, SearchRules};
use super::trail::{Cell, Mark, Trail};

/// What a search has to do.
pub(super) struct Task<'a> {
    pub(super) size: Size,
    pub(super) origin: Pos,
    pub(super) can_pass: &'a dyn Fn(Pos) -> bool,
    /// The cells that it must find a shortest way to.
    pub(super) goals: &'a [Pos],
    /// If the program's answer is a count of its marks: of those at this distance.
    pub(super) counted: Option<i64>,
    /// Whether a search may note its arrival at this cell, and only fail to queue it.
    pub(super) is_noted: &'a dyn Fn(Pos) -> bool,
    /// What is on a cell, as a noun.
    pub(super) content: &'a dyn Fn(Pos) -> Text,
}

/// A search, beside the right one.
pub(super) struct Comparison<'a> {
    trail: &'a Trail,
    task: &'a Task<'a>,
    right: Search,
    entered: HashSet<Cell>,
    /// The distances that it gave, or else those through the cells that it entered.
    own: BTreeMap<Cell, i64>,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(trail: &'a Trail, task: &'a Task) -> Self {
        let right = SearchRules::RIGHT.search(task.size, task.origin, |_, to| (task.can_pass)(to));
        let start = trail.start().unwrap_or(task.origin.into());
        let entered: HashSet<Cell> = trail.0.iter().map(|mark| mark.cell).chain([start]).collect();
        let mut own = trail.distances();
        if let (false, Some(start)) = (has_distances(trail), start.on(task.size)) {
            let search =
                SearchRules::RIGHT.search(task.size, start, |_, to| entered.contains(&to.into()));
            own = Trail::of(&search, usize::MAX).distances();
        }
        own.insert(start, 0);
        Self { trail, task, right, entered, own }
    }

    /// How far the program has it to a cell that it entered.
    pub(super) fn own_distance(&self, pos: Pos) -> Option<i64> {
        self.own.get(&pos.into()).copied()
    }

    /// The same, or else to one that it may have seen from a neighbour.
    pub(super) fn distance_in_sight(&self, pos: Pos) -> Option<i64> {
        let neighbours = self.task.size.neighbours(pos).filter_map(|near| self.own_distance(near));
        self.own_distance(pos).or(neighbours.min().map(|distance| distance + 1))
    }

    /// Whether it is seen to count the steps to each goal rightly.
    pub(super) fn measures_every_goal(&self) -> bool {
        let is_right = |&goal: &Pos| self.distance_in_sight(goal) == self.shortest(goal);
        has_distances(self.trail) && self.task.goals.iter().all(is_right)
    }

    pub(super) fn enters_every_goal(&self) -> bool {
        self.task.goals.iter().all(|&goal| self.entered.contains(&goal.into()))
    }

    /// The first thing that it does wrong. The index is the distance at which that is.
    pub(super) fn first_fault(&self) -> Option<WrongStep> {
        let origin = Cell::from(self.task.origin);
        let first = self.trail.0.first()?;
        if first.is_start && first.cell != origin {
            let cell = first.cell;
            let mut text = text!(
                "its search begins at {cell}, not at {origin}.",
                "탐색을 {origin} 칸이 아니라 {cell} 칸에서 시작합니다."
            );
            // A run cannot tell whether the start or the map has its rows and columns swapped.
            if cell == origin.mirrored() {
                let Text { en, ko } = text;
                text = text!("in effect {en}", "결과적으로 {ko}");
            }
            return Some(WrongStep {
                mark: Some(0),
                taken: Some(cell),
                wanted: Some(self.task.origin),
                ..Fault::Origin.at(0, text)
            });
        }
        let first_step = self.trail.0.iter().find(|mark| mark.cell != origin).unwrap_or(first);
        if first_step.cell.steps_to(origin) > 1 {
            // It may have begun somewhere else, where it was not seen.
            return None;
        }
        let trespass = self.trespass();
        if !first.is_start && trespass.as_ref().is_some_and(|step| step.fault == Fault::Jump) {
            // So may a search that seems to jump.
            return None;
        }
        let faults = [trespass, self.omission(), self.wrong_distance()];
        faults.into_iter().flatten().min_by_key(|step| step.index)
    }

    fn shortest(&self, pos: Pos) -> Option<i64> {
        self.right.distance(pos).map(|distance| distance as i64)
    }

    fn is_open(&self, cell: Cell) -> bool {
        cell.on(self.task.size)
            .is_some_and(|pos| pos == self.task.origin || (self.task.can_pass)(pos))
    }

    fn trespass(&self) -> Option<WrongStep> {
        let mut earlier = HashSet::from([Cell::from(self.task.origin)]);
        for (place, mark) in self.trail.0.iter().enumerate() {
            if let Some(step) = self.trespass_shown_by(mark, &earlier) {
                return Some(WrongStep { mark: Some(place), ..step });
            }
            earlier.insert(mark.cell);
        }
        None
    }

    fn trespass_shown_by(&self, mark: &Mark, earlier: &HashSet<Cell>) -> Option<WrongStep> {
        let Mark { cell, distance, is_start } = *mark;
        if distance.is_some() && distance == self.task.counted && !self.is_open(cell) {
            return Some(self.entry(cell));
        }
        if is_start || earlier.contains(&cell) {
            return None;
        }
        let before = cell.neighbours().into_iter().filter(|near| earlier.contains(near));
        let (open, closed): (Vec<Cell>, Vec<Cell>) = before.partition(|&near| self.is_open(near));
        if open.is_empty() {
            return Some(closed.first().map_or_else(|| self.jump(cell), |&wall| self.entry(wall)));
        }
        let shortest = self.shortest(cell.on(self.task.size)?)?;
        let early = distance.filter(|&distance| distance < shortest)?;
        let wall = closed.into_iter().find(|wall| self.own.get(wall) == Some(&(early - 1)))?;
        Some(self.entry(wall))
    }

    fn entry(&self, cell: Cell) -> WrongStep {
        let outside = text!("outside the map", "지도 밖");
        self.entering(
            Fault::Entry,
            cell,
            cell.on(self.task.size).map_or(outside, self.task.content),
        )
    }

    fn jump(&self, cell: Cell) -> WrongStep {
        let apart =
            text!("beside no cell that it has reached", "지나온 어느 칸과도 이웃하지 않은 칸");
        self.entering(Fault::Jump, cell, apart)
    }

    fn entering(&self, fault: Fault, cell: Cell, Text { en, ko }: Text) -> WrongStep {
        let text =
            text!("it enters {cell}, which is {en}.", "{cell} 칸에 들어갑니다. 그곳은 {ko}입니다.");
        let index = self.own.get(&cell).map_or(0, |&distance| distance.max(0) as usize);
        WrongStep { taken: Some(cell), ..fault.at(index, text) }
    }

    /// A cell without which there is no shortest way to a goal.
    fn omission(&self) -> Option<WrongStep> {
        let Task { size, origin, can_pass, goals, counted, content, .. } = *self.task;
        let entered = self.entered.iter().filter_map(|cell| self.right.distance(cell.on(size)?));
        let farthest = entered.max()?;
        // A search may end as soon as it sees a goal. One that goes further should have entered it.
        let is_spared = |pos: Pos| {
            counted.is_none() && goals.contains(&pos) && self.right.distance(pos) >= Some(farthest)
        };
        let is_had = |pos: Pos| self.entered.contains(&pos.into()) || is_spared(pos);
        let own = SearchRules::RIGHT.search(size, origin, |_, to| can_pass(to) && is_had(to));
        let is_on_time = |pos: Pos| own.distance(pos) == self.right.distance(pos);

        // Back from a late goal along a shortest way, as far as a cell that it did reach on time.
        let mut pos = *goals.iter().find(|&&goal| !is_on_time(goal))?;
        loop {
            let nearer = self.right.distance(pos)?.checked_sub(1);
            let before: Vec<Pos> =
                size.neighbours(pos).filter(|&it| self.right.distance(it) == nearer).collect();
            if before.iter().any(|&near| is_on_time(near)) {
                break;
            }
            pos = *before.first()?;
        }

        let index = self.right.distance(pos)?;
        let Text { en, ko } = content(pos);
        let ends_before_it = index > farthest && farthest > 0;
        let has_counted_so_far =
            has_distances(self.trail) && self.own.values().max() == Some(&(farthest as i64));
        let step = if ends_before_it && has_counted_so_far {
            let steps = grid_io::page::counted(farthest, "step");
            let text = text!(
                "its search ends {steps} from the start, and never enters {pos}, which is {en}.",
                "탐색이 거리 {farthest}에서 끝나서 {pos} 칸에 들어가지 않습니다. 그곳은 {ko}입니다."
            );
            Fault::End.at(index, text)
        } else if (self.task.is_noted)(pos) {
            let text = text!(
                "it never goes on through {pos}, which is {en}. That cell can be passed.",
                "{pos} 칸을 지나서 더 나아가지 않습니다. 그곳은 {ko}이므로 지나갈 수 있습니다."
            );
            Fault::Omission.at(index, text)
        } else {
            let text = text!(
                "it never enters {pos}, which is {en}. That cell can be passed.",
                "{pos} 칸에 들어가지 않습니다. 그곳은 {ko}이므로 지나갈 수 있습니다."
            );
            let fault = if ends_before_it { Fault::End } else { Fault::Omission };
            fault.at(index, text)
        };
        Some(WrongStep { wanted: Some(pos), ..step })
    }

    fn wrong_distance(&self) -> Option<WrongStep> {
        let marks = self.trail.0.iter().enumerate().filter(|(_, mark)| !mark.is_start);
        let least = marks.filter(|(_, mark)| mark.distance == self.own.get(&mark.cell).copied());
        let wrong = least.filter_map(|(place, mark)| {
            let shortest = self.shortest(mark.cell.on(self.task.size)?)?;
            let given = mark.distance.filter(|&given| given != shortest && shortest > 0)?;
            Some((shortest.min(given.max(1)), place, given, shortest))
        });
        let (index, place, given, shortest) = wrong.min()?;

        let cell = self.trail.0[place].cell;
        let leads_there =
            |mark: &Mark| mark.cell.steps_to(cell) == 1 && mark.distance == Some(given - 1);
        let is_a_detour = given > shortest && self.trail.0[..place].iter().any(leads_there);
        let fault = if is_a_detour { Fault::Detour } else { Fault::Distance };
        let steps = grid_io::page::counted(given, "step");
        let text = text!(
            "it counts {steps} to {cell}. The shortest way takes {shortest}.",
            "{cell} 칸까지 {given}칸을 간 것으로 셉니다. 최단 거리는 {shortest}입니다."
        );
        Some(WrongStep { mark: Some(place), taken: Some(cell), ..fault.at(index as usize, text) })
    }
}

fn has_distances(trail: &Trail) -> bool {
    trail.0.iter().any(|mark| !mark.is_start && mark.distance.is_some())
}
