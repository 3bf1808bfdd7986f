//! A choice that no test made: a sort, a heap or a `min` handed out the wrong rabbit.
//!
//! The evidence is that the right one was in the same container, and that no test which came after
//! that can put the choice right, other than "is this prey?".

use std::ops::Range;

use grid_io::text;

use super::decision::Rescues;
use super::{Lead, Scene, Witness, label};
use crate::finding::Label;
use crate::problems::account::{Account, Fault, WrongStep};
use crate::problems::trail::Cell;
use crate::record::{Action, Piece, Recording, Value};
use crate::roles::Reading;
use crate::source::{Form, Function, Node};

/// The calls and the containers that put items in order.
#[rustfmt::skip]
const ORDERERS: [&str; 15] = [
    "heapify", "heappop", "heappush", "max", "min", "min_element", "PriorityQueue", "priority_queue",
    "qsort", "reduce", "sort", "sorted", "stable_sort", "TreeMap", "TreeSet",
];

/// The methods that a library calls by itself to compare two items. The name of `operator<` ends
/// before its `<`.
const NATURAL_ORDERS: [&str; 6] =
    ["__lt__", "compare", "compareTo", "operator", "operator>", "operator()"];

impl<'a> Scene<'a> {
    pub(super) fn locate_an_order(self, witnesses: &[Witness], rescues: &Rescues) -> Option<Lead> {
        let best = self.ranked(witnesses, rescues).into_iter().next();
        let index = best.map_or(0, |rescue| rescue.witness);
        let witness @ Witness { run, step, .. } = &witnesses[index];
        let (taken, wanted) = (step.taken?, Cell::from(step.wanted?));
        if !matches!(step.fault, Fault::Order | Fault::Tie) {
            return None;
        }
        let (cells, round) = ([taken, wanted], self.window(witness));
        let pushed = self.pushed_together(run, &round, cells);
        let listed = self.listed_together(witness, cells);
        let both_are_in = self.kept_together(witness, cells).or(pushed.max(listed))?;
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
        let orderer = orderer(push.node, name);
        let comparators = orderer.map(comparators_of).unwrap_or_default();
        let node = match orderer {
            Some(orderer) => match self.comparator_return(witness, &comparators) {
                Some(returned) => returned,
                None if has_its_own_order(orderer) && !has_a_minus_sign(push.node) => {
                    last_link(orderer)
                }
                // Tuples are compared item by item, so their order is given where they are made.
                None => push.node,
            },
            // A plain queue chooses nothing. A test did, in taking the first prey that came.
            None if self.is_the_queue(run, both_are_in) => return None,
            None => self.taking(witness, name)?,
        };
        let fact = text!(
            "`{name}` gets both {taken} and {wanted}, and the meal is {taken}",
            "`{name}`에 {taken} 칸과 {wanted} 칸이 모두 들어가는데, 먹는 곳은 {taken} 칸입니다"
        );
        let others = [Some(push.node), orderer].into_iter().flatten();
        let mut suspects: Vec<Label> = others.map(|other| label(other, fact.clone())).collect();
        let in_a_comparator = comparators.iter().flat_map(|it| it.body.descendants());
        suspects.extend(in_a_comparator.map(|node| Label::on(node.line())));
        Some(Lead { witness: index, labels: vec![label(node, fact)], suspects })
    }

    /// When a container got the second of two cells. One that is put in order comes first, then one
    /// that is not the search's queue, and then the latest.
    fn pushed_together(
        self,
        run: &Recording,
        span: &Range<usize>,
        cells: [Cell; 2],
    ) -> Option<usize> {
        let is_a_start = |site| self.roles.containers.iter().any(|it| it.starts.contains(&site));
        let pushes = self.sites().iter().enumerate();
        let pushes = pushes.filter(|&(site, it)| it.action == Action::Push && !is_a_start(site));
        let together = pushes.filter_map(|(site, about)| {
            let times = run.times_within(site, span);
            let times_of = |reading: &Reading| {
                let time_of = |cell: Cell| {
                    let mut pushed = reading.cells(run).filter(|it| times.contains(&it.time));
                    Some(pushed.find(|it| it.value == cell)?.time)
                };
                time_of(cells[0]).zip(time_of(cells[1]))
            };
            let (first, second) = self.roles.readings_of(site).iter().find_map(times_of)?;
            Some((
                orderer(about.node, about.name).is_some(),
                !self.is_the_queue(run, first),
                first.max(second),
            ))
        });
        together.max().map(|(.., time)| time)
    }

    /// The same for a list of all rabbits, which is made before the hunt and ordered in each round.
    fn kept_together(self, Witness { run, .. }: &Witness, cells: [Cell; 2]) -> Option<usize> {
        let before_any_meal = 0..self.roles.meals(run).first()?.time;
        let time = self.pushed_together(run, &before_any_meal, cells)?;
        let list = self.site(run, time);
        let is_never_refilled =
            run.times(run.events[time].site).last() < Some(&before_any_meal.end);
        (is_never_refilled && orderer(list.node, list.name).is_some()).then_some(time)
    }

    /// The same for a list that a comprehension makes all at once.
    fn listed_together(self, witness: &Witness, cells: [Cell; 2]) -> Option<usize> {
        let (run, reading) = (witness.run, self.roles.reading()?);
        let has_both = |&time: &usize| {
            let site = self.site(run, time);
            let Some(Value::List(items)) = run.events[time].piece(site, Piece::Value) else {
                return false;
            };
            let items: Vec<Vec<i64>> = items.iter().map(Value::numbers).collect();
            // An item is a cell, perhaps after its distance.
            let has_at = |offset: usize, cell: Cell| {
                items
                    .iter()
                    .any(|item| item.get(offset..offset + 2) == Some(&reading.indices(cell)))
            };
            site.source.is_some_and(|source| source.kind() == "list_comprehension")
                && (0..2).any(|offset| cells.iter().all(|&cell| has_at(offset, cell)))
        };
        self.window(witness).rfind(has_both)
    }

    fn is_the_queue(self, run: &Recording, time: usize) -> bool {
        let site = run.events[time].site;
        let pushes_open_cells = self.is_a_mark(run, time);
        let rabbits = run.model.map().rows().flatten().filter(|&&symbol| symbol != b'0').count();
        pushes_open_cells || run.times(site).len() > rabbits * (self.roles.meals(run).len() + 1)
    }

    /// What a comparator returned last. A tie comes first.
    fn comparator_return(self, witness: &Witness, comparators: &[Function]) -> Option<Node<'a>> {
        let run = witness.run;
        let returns = self.window(witness).filter(|&time| {
            let site = self.site(run, time);
            site.action == Action::Return
                && comparators.iter().any(|it| it.node.contains(site.node))
        });
        let is_a_tie = |time: usize| run.events[time].values.last() == Some(&Value::Number(0));
        let last = returns.max_by_key(|&time| (is_a_tie(time), time))?;
        Some(self.site(run, last).node)
    }

    /// The write that took an item out of a list that nothing put in order.
    fn taking(self, witness: &Witness, list: &str) -> Option<Node<'a>> {
        let sites = self.window(witness).rev().map(|time| self.site(witness.run, time));
        let mut takers =
            sites.filter(|site| site.source.is_some_and(|source| source.mentions(list)));
        takers.next().map(|site| site.node)
    }
}

/// The call or the declaration that orders the container, under any of its names.
fn orderer<'a>(push: Node<'a>, container: &'a str) -> Option<Node<'a>> {
    let orders = |node: &Node| match node.form() {
        Form::Call(call) => ORDERERS.contains(&call.name),
        _ => node.is_statement() && is_an_ordered_declaration(*node),
    };
    let all: Vec<Node> = push.code().nodes().filter(orders).collect();
    let ordering = |name: &str| all.iter().copied().rfind(|&node| node.mentions(name));
    ordering(container)
        .or_else(|| names_once_returned(push, container).into_iter().find_map(ordering))
}

/// If the function around `push` returns the container: its own name, and the variables that get it.
fn names_once_returned<'a>(push: Node<'a>, container: &str) -> Vec<&'a str> {
    let returns_it =
        |node: Node| matches!(node.form(), Form::Return(Some(it)) if it.mentions(container));
    let function = push.function().filter(|function| function.body.descendants().any(returns_it));
    let Some(function) = function.and_then(|function| function.name) else { return Vec::new() };
    let receiver = |node: Node<'a>| match node.form() {
        Form::Assign { target, value, .. } | Form::Declare { target, value: Some(value) } => {
            value.mentions(function).then(|| target.text())
        }
        _ => None,
    };
    push.code().nodes().filter_map(receiver).chain([function]).collect()
}

/// The functions that an orderer has in it or names, or else those by which objects order themselves.
fn comparators_of(orderer: Node<'_>) -> Vec<Function<'_>> {
    let functions = || orderer.code().functions();
    let is_given = |function: &Function| {
        let is_named = function.name.is_some_and(|name| orderer.mentions(name));
        let is_called = orderer.code().calls().any(|call| Some(call.name) == function.name);
        orderer.contains(function.node) || is_named && !is_called
    };
    let given: Vec<Function> = functions().filter(is_given).collect();
    let is_natural = |function: &Function| {
        function.name.is_some_and(|it| NATURAL_ORDERS.contains(&&*it.replace(' ', "")))
    };
    if given.is_empty() { functions().filter(is_natural).collect() } else { given }
}

fn is_an_ordered_declaration(statement: Node) -> bool {
    let declares = statement.kind().ends_with("declaration") && statement.field("body").is_none();
    let assigns =
        matches!(statement.form(), Form::Statement(it) if matches!(it.form(), Form::Assign { .. }));
    let is_a_container =
        |node: Node| node.kind() == "type_identifier" && ORDERERS.contains(&node.text());
    (declares || assigns) && statement.descendants().any(is_a_container)
}

/// Of a chain of calls that runs over several lines, only the last puts the items in order.
fn last_link(orderer: Node) -> Node {
    orderer.field("name").filter(|name| name.line() > orderer.line()).unwrap_or(orderer)
}

/// That is how a heap is turned round without a comparator. A `-1` is only a number.
fn has_a_minus_sign(push: Node) -> bool {
    let negates = |node: Node| match node.form() {
        Form::Unary { operator: "-", operand } => !operand.is_literal(),
        _ => false,
    };
    push.descendants().any(negates)
}

/// Whether it is told how to compare, or which end to take.
fn has_its_own_order(orderer: Node) -> bool {
    // Java's `list.sort(order)`.
    let is_given_one = orderer.as_call().is_some_and(|call| {
        let is_an_order = |argument: &Node| !argument.is_literal();
        call.receiver.is_some_and(|it| !it.text().starts_with(char::is_uppercase))
            && call.name == "sort"
            && call.arguments.iter().any(is_an_order)
    });
    let tells = |node: Node| {
        matches!(node.form(), Form::Function(_))
            || matches!(node.kind(), "keyword_argument" | "method_reference")
            || ["max", "priority_queue"].contains(&node.text())
    };
    is_given_one || orderer.descendants().any(tells)
}
