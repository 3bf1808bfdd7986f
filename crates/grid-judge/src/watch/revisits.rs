//! A search that comes to the same cell again and again.

use grid_io::text;

use super::Watch;
use super::repeats::{MANY_TIMES, Repeat, most_common, repeat};
use crate::finding::Label;
use crate::locate::label;
use crate::problems::trail::Cell;
use crate::record::{Action, Event, Piece, Recording, Site, Value};
use crate::roles::Marks;
use crate::source::{Node, ORDERINGS};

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
    pub(super) fn same_cell(&self, run: &Recording) -> Option<Repeat> {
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
        // A late mark has to move or to be tested, whereas the push can stay as it is.
        let cause = if is_push {
            self.late_mark(run, site)
        } else {
            self.test_that_lets_a_tie_in(run, site, cell)
        };
        let mut labels = Vec::from_iter(cause);
        labels.push(label(self.recorder.sites[site].node, fact));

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

    /// When another search begins: this container is made anew, or any gets its start.
    fn renewals(&self, run: &Recording, marks: &Marks) -> Vec<usize> {
        let sites = self.recorder.sites;
        let name = sites[marks.readings[0].row.site].name;
        let renews = |&site: &usize| sites[site].makes_anew(name);
        let starts = self.roles.containers.iter().flat_map(|marks| marks.starts.iter().copied());
        let beginnings = (0..sites.len()).filter(renews).chain(starts);
        let mut times: Vec<usize> =
            beginnings.clone().flat_map(|site| run.times(site)).copied().collect();
        // Once those are no longer recorded, any mark may begin a search.
        if let Some(unknown) = beginnings.map(|site| run.known_until(site)).min() {
            times.extend(unknown - 1..run.events.len());
        }
        times.sort_unstable();
        times
    }

    /// A search by recursion compares a cell's old distance with the new one, and goes on at a tie.
    fn test_that_lets_a_tie_in(&self, run: &Recording, mark: usize, cell: Cell) -> Option<Label> {
        let (sites, reading) = (self.recorder.sites, self.roles.reading()?);
        let is_about_it = |event: &Event| reading.finds(cell, run.trial.case.size, &event.numbers);
        let compares_a_mark = |event: &&Event| {
            let test = &sites[event.site];
            let mut tables = self.roles.containers.iter().flat_map(Marks::sites);
            test.node.operands_of(&ORDERINGS).is_some()
                && test.indices() > 0
                && tables.any(|table| test.node.mentions(sites[table].name))
        };
        let is_a_tie = |test: &&Event| {
            let operands: Vec<&Value> = test.pieces(&sites[test.site], Piece::Operand).collect();
            is_about_it(test) && matches!(operands[..], [old, new] if old == new)
        };
        let visits = run.times(mark).iter().filter(|&&time| is_about_it(&run.events[time]));
        let mut tests = visits.filter_map(|&time| run.events[..time].iter().rfind(compares_a_mark));
        let fact = text!(
            "goes on from {cell} again, though the new way is no shorter",
            "새로 찾은 길이 더 짧지 않은데도 {cell} 칸에서 다시 탐색합니다"
        );
        Some(label(sites[tests.find(is_a_tie)?.site].node, fact))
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
}
