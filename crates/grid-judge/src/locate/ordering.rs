//! A choice that no test made: a sort, a heap or a `min` handed out the wrong rabbit.
//!
//! The evidence is that the right one was in the same container, and that no test which came after
//! that can put the choice right.

use grid_io::text;

use super::decision::Rescues;
use super::operands::mentions;
use super::{Lead, Scene, Witness, label};
use crate::problems::account::{Account, Fault, WrongStep};
use crate::problems::trail::Cell;
use crate::record::{Action, Recording};
use crate::source::{Form, Node};

/// The calls and the containers that put items in order.
#[rustfmt::skip]
const ORDERERS: [&str; 13] = [
    "heapify", "heappop", "max", "min", "min_element", "PriorityQueue", "priority_queue", "qsort",
    "reduce", "sort", "sorted", "stable_sort", "TreeSet",
];

impl<'a> Scene<'a> {
    pub(super) fn locate_an_order(self, witnesses: &[Witness], rescues: &Rescues) -> Option<Lead> {
        let best = self.ranked(witnesses, rescues).into_iter().next();
        let index = best.map_or(0, |rescue| rescue.witness);
        let witness @ Witness { run, step, .. } = &witnesses[index];
        let (taken, wanted) = (step.taken?, Cell::from(step.wanted?));
        if !matches!(step.fault, Fault::Order | Fault::Tie) {
            return None;
        }
        let both_are_in = self.pushed_together(witness, [taken, wanted])?;
        // A search that eats what it takes from its heap asks "is this prey?" after the heap has chosen.
        let asks_for_prey = |time: usize| {
            let as_prey = WrongStep { fault: Fault::Prey, ..step.clone() };
            self.is_the_right_question(
                &Witness { run, account: Account::default(), step: as_prey },
                time,
            )
        };
        if best.is_some_and(|rescue| rescue.time > both_are_in && !asks_for_prey(rescue.time)) {
            return None;
        }

        let push = self.site(run, both_are_in);
        let name = push.name;
        let node = match (self.comparator_return(witness), orderer(push.node, name)) {
            (Some(returned), _) => returned,
            (None, Some(orderer)) if has_its_own_order(orderer) => orderer,
            // Tuples are compared item by item, so their order is given where they are made.
            (None, Some(_)) => push.node,
            (None, None) if self.is_the_queue(run, both_are_in) => return None,
            (None, None) => self.taking(witness, name)?,
        };
        let fact = text!(
            "`{name}` gets both {taken} and {wanted}, and the meal is {taken}",
            "`{name}`에 {taken} 칸과 {wanted} 칸이 모두 들어가는데, 먹는 곳은 {taken} 칸입니다"
        );
        let others = [Some(push.node), orderer(push.node, name)].into_iter().flatten();
        let suspects = others.map(|other| label(other, fact.clone())).collect();
        Some(Lead { witness: index, labels: vec![label(node, fact)], suspects })
    }

    /// The latest time at which one container got the second of two cells.
    fn pushed_together(self, witness: &Witness, cells: [Cell; 2]) -> Option<usize> {
        let (run, window) = (witness.run, self.window(witness));
        let reading = self.roles.reading()?;
        let pushes =
            self.sites().iter().enumerate().filter(|(_, site)| site.action == Action::Push);
        let together = pushes.filter_map(|(site, about)| {
            let holds = |cell, time: usize| {
                reading.finds(cell, run.trial.case.size, &run.events[time].numbers)
            };
            let times = run.times_within(site, &window);
            let first = *times.iter().find(|&&time| holds(cells[0], time))?;
            let second = *times.iter().find(|&&time| time != first && holds(cells[1], time))?;
            Some((
                orderer(about.node, about.name).is_some(),
                !self.is_the_queue(run, first),
                first.max(second),
            ))
        });
        together.max().map(|(.., time)| time)
    }

    fn is_the_queue(self, run: &Recording, time: usize) -> bool {
        let site = run.events[time].site;
        let pushes_open_cells =
            self.roles.containers.iter().any(|marks| marks.sites().any(|it| it == site));
        let rabbits = run.model.map().rows().flatten().filter(|&&symbol| symbol != b'0').count();
        pushes_open_cells || run.times(site).len() > rabbits * (self.roles.meals(run).len() + 1)
    }

    /// What a comparator returned last: a function that only the library calls. A tie comes first.
    fn comparator_return(self, witness: &Witness) -> Option<Node<'a>> {
        let (run, sites) = (witness.run, self.sites());
        let is_called =
            |name: &str| sites.iter().any(|it| it.action == Action::Call && it.name == name);
        let returns = self.window(witness).filter(|&time| {
            let site = self.site(run, time);
            let has_operands = || site.node.function().is_some_and(|it| !it.parameters.is_empty());
            site.action == Action::Return
                && !is_called(site.name)
                && has_operands()
                && site.name != "main"
        });
        let last = returns.max_by_key(|&time| (run.events[time].numbers == [0], time))?;
        Some(self.site(run, last).node)
    }

    /// The write that took an item out of a list that nothing put in order.
    fn taking(self, witness: &Witness, list: &str) -> Option<Node<'a>> {
        let sites = self.window(witness).rev().map(|time| self.site(witness.run, time));
        let mut takers =
            sites.filter(|site| site.source.is_some_and(|source| mentions(source, list)));
        takers.next().map(|site| site.node)
    }
}

/// The call or the declaration that orders the container, or a variable that it is handed on to.
fn orderer<'a>(push: Node<'a>, container: &str) -> Option<Node<'a>> {
    let root = push.ancestors().last()?;
    let orders = |node: &Node| match node.form() {
        Form::Call(call) => ORDERERS.contains(&call.name),
        _ => node.is_statement() && is_an_ordered_declaration(*node),
    };
    let all: Vec<Node> = root.descendants().filter(orders).collect();
    let sorts =
        all.iter().filter(|node| node.as_call().is_some_and(|call| call.name.contains("sort")));
    let is_returned =
        |node: Node| matches!(node.form(), Form::Return(Some(it)) if mentions(it, container));
    let handed_on = sorts.copied().next().filter(|_| root.descendants().any(is_returned));
    all.iter().copied().rfind(|node| mentions(*node, container)).or(handed_on)
}

fn is_an_ordered_declaration(statement: Node) -> bool {
    let declares = statement.kind().ends_with("declaration") && statement.field("body").is_none();
    let assigns =
        matches!(statement.form(), Form::Statement(it) if matches!(it.form(), Form::Assign { .. }));
    let is_a_container =
        |node: Node| node.kind() == "type_identifier" && ORDERERS.contains(&node.text());
    (declares || assigns) && statement.descendants().any(is_a_container)
}

/// Whether it is told how to compare, or which end to take.
fn has_its_own_order(orderer: Node) -> bool {
    let tells = |node: Node| {
        matches!(node.form(), Form::Function(_))
            || matches!(node.kind(), "keyword_argument" | "method_reference")
            || ["max", "priority_queue"].contains(&node.text())
    };
    orderer.descendants().any(tells)
}
