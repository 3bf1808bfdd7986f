//! Why a program is slow or endless: what it does again and again, on the smallest map that shows it.

use std::collections::{BTreeMap, BTreeSet};

use grid_io::{Text, text};

use super::Watch;
use crate::finding::{Finding, Label, Step};
use crate::judge::Trial;
use crate::locate::label;
use crate::problems::account::Fault;
use crate::problems::trail::Cell;
use crate::record::{Action, Event, MOST_TURNS, Piece, Recording, Site, Value};
use crate::roles::Marks;
use crate::source::{Form, Node};

/// A right search enters a cell once, or once from each side. So many times is plainly more.
const MANY_TIMES: usize = 20;

/// One piece of work that is done over and over.
pub(crate) struct Repeat {
    /// With advice on just this.
    pub(crate) finding: Finding,
    /// Its state is seen to repeat, or to grow without end.
    pub(crate) is_endless: bool,
    /// A loop that does not end is mostly the effect of a wrong step, and no cause.
    pub(crate) is_a_symptom: bool,
}

/// How often one site marks one cell in one search.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Revisit {
    is_push: bool,
    times: usize,
    cell: Cell,
    site: usize,
    /// How often that search comes back to the cell that it marked first.
    returns: usize,
}

impl Watch<'_> {
    pub(crate) fn repeat(&self, counterexample: &Trial) -> Option<Repeat> {
        let mut runs: Vec<&Recording> = self.roles.runs.recordings.iter().collect();
        runs.sort_by_key(|run| run.trial.case.size.area());
        let mut checks: Vec<fn(&Self, &Recording) -> Option<Repeat>> =
            vec![Self::same_cell, Self::spinning];
        // These cost time only on a large map.
        if !counterexample.case.is_small() {
            checks.extend([Self::list_search, Self::many_searches]);
        }
        checks.push(Self::hottest);
        checks.iter().find_map(|check| runs.iter().find_map(|run| check(self, run)))
    }

    fn same_cell(&self, run: &Recording) -> Option<Repeat> {
        let Revisit { is_push, times, cell, site, returns } = self.revisit(run, MANY_TIMES)?;
        let text = if is_push {
            text!(
                "cell {cell} joins the queue at least {times} times in one search.",
                "탐색 한 번에 {cell} 칸이 큐에 {times}번 이상 들어갑니다."
            )
        } else {
            text!(
                "cell {cell} is visited at least {times} times in one search.",
                "탐색 한 번에 {cell} 칸을 {times}번 이상 방문합니다."
            )
        };
        let advice = text!(
            "A BFS needs each cell once. Mark a cell when it joins the queue, leave the mark there, and skip marked cells.",
            "BFS는 칸마다 한 번만 보면 됩니다. 큐에 넣을 때 방문 표시를 하고, 그 표시를 지우지 말고, 표시된 칸은 건너뛰세요."
        );
        let fact = text!(
            "gets {cell} at least {times} times",
            "{cell} 칸이 여기를 {times}번 이상 지납니다"
        );
        let mut labels = vec![label(self.recorder.sites[site].node, fact)];
        labels.extend(self.late_mark(run, site));

        // A search with a limit to its depth also comes back to its start, but ends on some case.
        let ends = |other: &Recording| {
            other.answer().is_some() && self.revisit(other, MANY_TIMES / 4).is_some()
        };
        let never_ends = !self.roles.runs.recordings.iter().any(ends);
        let is_endless = is_push && returns >= MANY_TIMES && run.trial.overran() && never_ends;
        Some(Repeat { is_endless, ..repeat(run, text, advice, labels) })
    }

    /// The cell that one site marks the most often in one search, if that is at least `least` times.
    fn revisit(&self, run: &Recording, least: usize) -> Option<Revisit> {
        let (sites, meals) = (self.recorder.sites, self.roles.meals(run));
        let mut revisits = Vec::new();
        for marks in &self.roles.containers {
            let renewals = self.renewals(run, marks);
            // Then the map that it eats from looks like a table of marks.
            if self.has_unseen_meals() && marks.sites().all(|site| sites[site].is_write()) {
                continue;
            }
            for search in marks.searches(run, &meals) {
                let renewed_by = |time: usize| renewals.partition_point(|&renewal| renewal < time);
                let is_the_same_search = |a: usize, b: usize| renewed_by(a) == renewed_by(b);
                for cells in search.cells.chunk_by(|a, b| is_the_same_search(a.time, b.time)) {
                    let keys = cells.iter().map(|cell| (cell.value, run.events[cell.time].site));
                    let Some((times, (cell, site))) = most_common(keys) else { continue };
                    let returns =
                        cells.iter().filter(|other| other.value == cells[0].value).count();
                    let is_push = sites[site].action == Action::Push;
                    let is_a_container =
                        sites[site].fills_a_container() || sites[site].action == Action::Call;
                    if times >= least && is_a_container {
                        revisits.push(Revisit { is_push, times, cell, site, returns });
                    }
                }
            }
        }
        revisits.into_iter().max()
    }

    /// When a container is made anew, and so another search begins.
    fn renewals(&self, run: &Recording, marks: &Marks) -> Vec<usize> {
        let sites = self.recorder.sites;
        let name = sites[marks.readings[0].row.site].name;
        let renews = |&site: &usize| {
            sites[site].name == name
                && sites[site].action == Action::Write
                && sites[site].indices() == 0
        };
        let mut times: Vec<usize> =
            (0..sites.len()).filter(renews).flat_map(|site| run.times(site)).copied().collect();
        // Once those or the starts are no longer recorded, any mark may begin a search.
        let beginnings = (0..sites.len()).filter(renews).chain(marks.starts.iter().copied());
        if let Some(&last) = beginnings.filter_map(|site| run.times(site).get(MOST_TURNS - 1)).min()
        {
            times.extend(last..run.events.len());
        }
        times.sort_unstable();
        times
    }

    /// The write that marks cells elsewhere than where they are queued.
    fn late_mark(&self, run: &Recording, push: usize) -> Option<Label> {
        let sites = self.recorder.sites;
        let others =
            self.roles.containers.iter().filter(|marks| marks.sites().all(|site| site != push));
        let marks =
            others.flat_map(|marks| marks.sites()).filter(|&site| sites[site].fills_a_container());
        let mark = &sites[marks.max_by_key(|&site| run.times(site).len())?];
        let block = |site: &Site| site.node.statement().parent().map(Node::bytes);
        let fact = text!("a cell is marked only here", "방문 표시는 여기서야 합니다");
        (block(mark) != block(&sites[push]) && mark.node.line() < sites[push].node.line())
            .then(|| label(mark.node, fact))
    }

    /// The outermost loop that was still going round when the run was cut, in the same way each time.
    fn spinning(&self, run: &Recording) -> Option<Repeat> {
        let tail = run.tail.as_ref().filter(|_| run.trial.overran())?;
        let sites = self.recorder.sites;
        let outcome = |event: &Event| event.piece(&sites[event.site], Piece::Outcome).cloned();
        let path: Vec<(usize, Option<Value>)> =
            tail.iter().map(|event| (event.site, outcome(event))).collect();
        // The cut may fall in the middle of the first events.
        let path = &path[path.len().min(MANY_TIMES)..];
        (1..=path.len() / 3)
            .find(|&period| path.iter().zip(&path[period..]).all(|(a, b)| a == b))?;

        let around = |site: usize| {
            sites[site].node.ancestors().filter(|it| matches!(it.form(), Form::Loop { .. }))
        };
        let is_tested = |test: &Node| !evaluations(*test, tail, sites).is_empty();
        let never_changes = |test: Node| {
            let mut first_values: BTreeMap<usize, &[Value]> = BTreeMap::new();
            evaluations(test, tail, sites).into_iter().all(|event| {
                *first_values.entry(event.site).or_insert(&event.values) == event.values
            })
        };
        let is_stuck = |spinning: &Node| {
            let exits = exits_of(*spinning);
            (exits.is_empty() || exits.iter().any(is_tested))
                && exits.into_iter().all(never_changes)
        };
        let passed: BTreeSet<usize> = path.iter().map(|&(site, _)| site).collect();
        let mut loops: Vec<Node> = passed.into_iter().flat_map(around).collect();
        loops.retain(is_stuck);
        let spinning = loops.into_iter().max_by_key(|node| node.bytes().len())?;
        let test = exits_of(spinning).into_iter().find(is_tested);
        let text = text!(
            "this loop goes round and round, and what it tests never changes.",
            "이 반복문이 계속 도는데, 반복 조건의 값은 바뀌지 않습니다."
        );
        let advice = text!(
            "Make it end when nothing more can happen, even if something is left.",
            "남은 것이 있어도 더 할 수 있는 일이 없으면 반복문을 끝내세요."
        );
        let fact = text!(
            "the same in every round, so the loop is never left",
            "매번 똑같아서 반복문을 벗어나지 못합니다"
        );
        let labels = vec![label(test.unwrap_or(spinning), fact)];
        Some(Repeat { is_endless: true, is_a_symptom: true, ..repeat(run, text, advice, labels) })
    }

    /// `cell in visited`, where that is a list.
    fn list_search(&self, run: &Recording) -> Option<Repeat> {
        let sites = self.recorder.sites;
        let marks = self.roles.containers.iter().flat_map(Marks::sites);
        let lists: Vec<&str> = marks
            .filter(|&site| adds_to_a_list(&sites[site]))
            .map(|site| sites[site].name)
            .collect();
        let looks_through = |test: Node| match test.form() {
            Form::Binary { operator, right, .. } => {
                operator.text().ends_with("in") && lists.contains(&right.text())
            }
            Form::Call(call) => {
                ["contains", "includes", "indexOf", "some"].contains(&call.name)
                    && call.receiver.is_some_and(|list| lists.contains(&list.text()))
            }
            _ => false,
        };
        let is_busy = |&site: &usize| {
            sites[site].action == Action::Test && run.times(site).len() >= MANY_TIMES
        };
        let site =
            (0..sites.len()).filter(is_busy).find(|&site| looks_through(sites[site].node))?;
        let text = text!(
            "for each cell it looks through a whole list of cells.",
            "칸 하나를 볼 때마다 칸의 리스트를 처음부터 뒤집니다."
        );
        let advice = text!(
            "Keep the visited cells in a table or a set, which answers at once.",
            "방문한 칸은 2차원 배열이나 set에 기록하세요. 그러면 한 번에 확인할 수 있습니다."
        );
        Some(repeat(run, text, advice, vec![self.count_label(run, site)]))
    }

    /// In a hunt, how many would do is known only if its meals are.
    fn many_searches(&self, run: &Recording) -> Option<Repeat> {
        const MANY_MORE: usize = 3;
        if self.has_unseen_meals() {
            return None;
        }
        let sites = self.recorder.sites;
        let start = *self.roles.containers.iter().find_map(|marks| marks.starts.first())?;
        let (count, needed) = (run.times(start).len(), self.roles.meals(run).len() + 1);
        if count <= MANY_MORE * needed {
            return None;
        }
        let function = sites[start].node.function().and_then(|function| function.name);
        let calls_it = |&site: &usize| {
            sites[site].action == Action::Call && Some(sites[site].name) == function
        };
        let call = (0..sites.len()).filter(calls_it).find(|&site| run.times(site).len() == count);
        let text = text!(
            "it runs at least {count} searches, where {needed} would do.",
            "{needed}번이면 될 탐색을 {count}번 이상 합니다."
        );
        let advice = text!(
            "One BFS gives the distance to every cell at once, and a way is as long in both directions.",
            "BFS 한 번이면 모든 칸까지의 거리가 나옵니다. 가는 길과 오는 길의 거리는 같습니다."
        );
        Some(repeat(run, text, advice, vec![self.count_label(run, call.unwrap_or(start))]))
    }

    /// Failing all else, the statement that runs far more often than one in a search would.
    fn hottest(&self, run: &Recording) -> Option<Repeat> {
        let sites = self.recorder.sites;
        let busy = run.tail.as_ref().unwrap_or(&run.events).iter().map(|event| event.site);
        let (_, site) = most_common(busy.filter(|&site| !sites[site].is_in_a_loops_head()))?;
        let times = run.times(site).len();
        let searches = self.roles.meals(run).len() + 1;
        if times <= MANY_TIMES * searches * run.trial.case.size.area().max(MANY_TIMES)
            || self.has_unseen_meals()
        {
            return None;
        }
        let text = text!(
            "this statement runs at least {times} times.",
            "이 문장이 {times}번 이상 실행됩니다."
        );
        let advice = text!(
            "A search looks at each cell only a few times. Look at the loops around this line.",
            "탐색 한 번은 칸마다 몇 번만 보면 됩니다. 이 줄을 감싼 반복문을 살펴보세요."
        );
        Some(Repeat {
            is_a_symptom: true,
            ..repeat(run, text, advice, vec![self.count_label(run, site)])
        })
    }

    fn has_unseen_meals(&self) -> bool {
        self.roles.is_a_hunt && self.roles.hunt.is_none()
    }

    fn count_label(&self, run: &Recording, site: usize) -> Label {
        let times = run.times(site).len();
        label(
            self.recorder.sites[site].node,
            text!("runs at least {times} times", "{times}번 이상 실행됩니다"),
        )
    }
}

fn repeat(run: &Recording, text: Text, advice: Text, labels: Vec<Label>) -> Repeat {
    let step = Step { fault: Fault::Repeat, text, index: 0, account: None, is_seen: true };
    let trial = Some(run.trial.clone());
    let finding = Finding { step: Some(step), trial, labels, ..Finding::fact(advice) };
    Repeat { finding, is_endless: false, is_a_symptom: false }
}

/// The events in which a part of `test` was worked out. The first may lack its operands.
fn evaluations<'a>(test: Node, events: &'a [Event], sites: &[Site]) -> Vec<&'a Event> {
    let is_a_part = |site: &Site| site.action == Action::Test && test.contains(site.node);
    events.iter().filter(|event| is_a_part(&sites[event.site])).skip(1).collect()
}

/// The conditions by which a loop can end: its own, and those of the `if`s that break out of it.
fn exits_of<'a>(spinning: Node<'a>) -> Vec<Node<'a>> {
    let Form::Loop { test, body } = spinning.form() else { return Vec::new() };
    let leaves = |node: Node| match node.kind() {
        "break_statement" => node.loops().next() == Some(spinning),
        "return_statement" => {
            node.function().map(|it| it.node) == spinning.function().map(|it| it.node)
        }
        _ => node.as_call().is_some_and(|call| ["exit", "quit"].contains(&call.name)),
    };
    let guard = |node: Node<'a>| match node.form() {
        Form::If { test, .. } if node.descendants().any(leaves) => Some(test),
        _ => None,
    };
    test.filter(|test| !test.is_literal())
        .into_iter()
        .chain(body.descendants().filter_map(guard))
        .collect()
}

/// Java's `add` serves sets too, so there the declaration has to tell.
fn adds_to_a_list(site: &Site) -> bool {
    let Some(call) = site.node.as_call() else { return false };
    let makes_a_list = |node: Node| match node.form() {
        Form::Declare { target, value: Some(value) } | Form::Assign { target, value, .. } => {
            target.text() == site.name
                && matches!(value.form(), Form::New { class: "ArrayList" | "LinkedList", .. })
        }
        _ => false,
    };
    let root = site.node.ancestors().last();
    ["append", "push", "push_back"].contains(&call.name)
        || root.is_some_and(|root| root.descendants().any(makes_a_list))
}

/// How often the most common item comes, and that item.
fn most_common<T: Ord>(items: impl Iterator<Item = T>) -> Option<(usize, T)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_iter().map(|(item, count)| (count, item)).max()
}
