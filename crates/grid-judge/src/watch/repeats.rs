//! Why a program is slow or endless: what it does again and again, on the smallest map that shows it.

use std::collections::BTreeMap;

use grid_io::{Text, text};

use super::Watch;
use crate::finding::{Finding, Label, Step};
use crate::judge::Trial;
use crate::locate::label;
use crate::problems::account::Fault;
use crate::record::{Action, Recording, Site};
use crate::roles::Marks;
use crate::source::{Form, Node};

/// A right search enters a cell once, or once from each side. So many times is plainly more.
pub(super) const MANY_TIMES: usize = 20;

/// One piece of work that is done over and over.
pub(crate) struct Repeat {
    /// With advice on just this.
    pub(crate) finding: Finding,
    /// Its state is seen to repeat, or to grow without end.
    pub(crate) is_endless: bool,
    /// A loop that does not end is mostly the effect of a wrong step, and no cause.
    pub(crate) is_a_symptom: bool,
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
        let is_in_a_head: Vec<bool> = sites.iter().map(Site::is_in_a_loops_head).collect();
        let busy = run.tail.as_ref().unwrap_or(&run.events).iter().map(|event| event.site);
        let (_, site) = most_common(busy.filter(|&site| !is_in_a_head[site]))?;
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
            "A search looks at each cell only a few times. Look at the loops and calls that lead to this line.",
            "탐색 한 번은 칸마다 몇 번만 보면 됩니다. 이 줄에 이르는 반복문과 호출을 살펴보세요."
        );
        Some(Repeat {
            is_a_symptom: true,
            ..repeat(run, text, advice, vec![self.count_label(run, site)])
        })
    }

    pub(super) fn has_unseen_meals(&self) -> bool {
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

pub(super) fn repeat(run: &Recording, text: Text, advice: Text, labels: Vec<Label>) -> Repeat {
    let step = Step { fault: Fault::Repeat, text, index: 0, account: None, is_seen: true };
    let trial = Some(run.trial.clone());
    let finding = Finding { step: Some(step), trial, labels, ..Finding::fact(advice) };
    Repeat { finding, is_endless: false, is_a_symptom: false }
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
pub(super) fn most_common<T: Ord>(items: impl Iterator<Item = T>) -> Option<(usize, T)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_iter().map(|(item, count)| (count, item)).max()
}
