//! Why a program is slow or endless: what it does again and again, on the smallest map that shows it.

use std::collections::BTreeMap;

use grid_io::{Text, text};

use super::Roles;
use super::recording::{Event, Recording};
use super::searches::Marks;
use crate::syntax::{Statement, Syntax};

/// A right search enters a cell once, or once from each side. So many times is plainly more.
const MANY_TIMES: usize = 20;

pub(super) struct Repeat {
    pub(super) text: Text,
    pub(super) lines: Vec<usize>,
    /// Its state is seen to repeat, or to grow without end.
    pub(super) is_endless: bool,
}

type Check<'a> = fn(&Roles<'a>, &Recording) -> Option<Repeat>;

impl<'a> Roles<'a> {
    pub(super) fn repeat(&self) -> Option<Repeat> {
        let mut recordings = Vec::from_iter(&self.runs.recordings);
        recordings.sort_by_key(|it| it.trial.case.size.area());
        // A program that hangs on small maps is shown there, whatever else is slow.
        let hangs = recordings.iter().any(|it| it.trial.overran() && it.tail.is_some());
        let checks: [Check<'a>; 6] = [Self::meal, Self::cell, Self::spinning, Self::list, Self::searches, Self::hottest];
        let (checks, late) = checks.split_at(if hangs { 3 } else { 2 });
        let find = |check: &Check<'a>| recordings.iter().find_map(|it| Some((check(self, it)?, it.trial.case.size)));
        let (Repeat { text: Text { en, ko }, lines, is_endless }, size) = checks.iter().chain(late).find_map(find)?;
        Some(Repeat { text: text!("on a {size} map, {en}", "{size} 지도에서 {ko}"), lines, is_endless })
    }

    fn meal(&self, recording: &Recording) -> Option<Repeat> {
        let hunt = self.hunt.as_ref()?;
        let (times, pos) = most_common(hunt.eaten(recording).iter().map(|it| it.value))?;
        let text = text!("it eats at {pos} again and again: {times} times so far.", "{pos} 칸에서 계속 다시 먹습니다(지켜본 것만 {times}번).");
        let lines = self.size_tests().into_iter().chain(self.lines_that_write(&self.runs.sites[hunt.meals.row.site].target)).collect();
        Some(Repeat { text, lines, is_endless: recording.trial.overran() })
    }

    fn cell(&self, recording: &Recording) -> Option<Repeat> {
        let meals = self.meal_times(recording);
        let in_one_search = |marks: &Marks| {
            let searches = marks.searches(recording, &meals).into_iter().map(|(_, cells)| cells);
            let sites = searches.filter_map(|cells| {
                let (times, (cell, site)) = most_common(cells.iter().map(|it| (it.value, recording.events[it.time].site)))?;
                // If even the first cell is entered again and again, no mark ever stops the search.
                let returns = cells.iter().filter(|it| it.value == cells[0].value).count() >= MANY_TIMES;
                Some((self.runs.sites[site].is_push, times, cell, site, returns && marks.start.is_some()))
            });
            sites.max()
        };
        // Without a site that begins each search, many searches would look like one.
        let known = self.containers.iter().filter(|it| it.start.is_some() || self.containers.iter().all(|it| it.start.is_none()));
        let (is_push, times, cell, site, returns) = known.filter_map(in_one_search).max()?;
        let text = match is_push {
            true => text!("cell {cell} joins the queue at least {times} times in one search.", "탐색 한 번에 {cell} 칸이 큐에 {times}번 이상 들어갑니다."),
            false => text!("cell {cell} is visited at least {times} times.", "{cell} 칸을 {times}번 이상 방문합니다."),
        };
        let others = self.containers.iter().flat_map(|it| it.readings.iter().filter(|reading| Some(reading.row.site) != it.start));
        let marks = others.filter(|it| matches!(it.col, super::recording::Col::Apart(col) if col.site == it.row.site)).map(|it| self.line_of(it.row.site));
        let lines = [self.line_of(site)].into_iter().chain(marks).chain(self.guards(site)).collect();
        Some(Repeat { text, lines, is_endless: returns && is_push && recording.trial.overran() })
    }

    /// The outermost loop that the run was still in, and went round in the same way each time.
    fn spinning(&self, recording: &Recording) -> Option<Repeat> {
        let (tail, code) = (recording.tail.as_ref().filter(|_| recording.trial.overran())?, self.runs.code);
        let has_period = |is_alike: &dyn Fn(&Event, &Event) -> bool| (1..=tail.len() / 3).any(|period| tail.iter().zip(&tail[period..]).all(|(a, b)| is_alike(a, b)));
        let holds_all = |it: &&Statement| code.is_loop(it) && tail.iter().all(|event| it.whole().contains(&self.statement(event.site).tokens.start));
        let spinning = code.statements.iter().rfind(holds_all)?;
        // A loop with a counter of its own ends, however long that takes.
        let has_no_counter = code.keyword(spinning) != "for" || code.has_at(spinning.tokens.start, "for ( ;");
        let text = if has_period(&|a, b| a == b) {
            text!("this loop goes round and round with the very same values.", "이 반복문이 똑같은 값으로 끝없이 돕니다.")
        } else if has_no_counter && has_period(&|a, b| a.site == b.site) && !recording.trial.case.has_a_large_number() {
            text!("this loop takes the same steps round after round, and nothing ends it.", "이 반복문이 같은 동작을 되풀이하며 끝나지 않습니다.")
        } else {
            return None;
        };
        let tests = code.statements.iter().filter(|it| it.parent.is_some_and(|parent| code.statements[parent].tokens == spinning.tokens) && code.keyword(it) == "if");
        Some(Repeat { text, lines: [spinning].into_iter().chain(tests).map(|it| code.line(it)).collect(), is_endless: true })
    }

    fn list(&self, recording: &Recording) -> Option<Repeat> {
        let code = self.runs.code;
        self.containers.iter().flat_map(|it| &it.readings).find_map(|reading| {
            let (site, name) = (reading.row.site, &self.runs.sites[reading.row.site].target);
            let is_a_list = code.mentions(self.statement(site), &["append", "push", "push_back"])
                || code.syntax == Syntax::Java && code.find(name).any(|at| code.statement_at(at).is_some_and(|it| code.mentions(it, &["ArrayList", "LinkedList"])));
            let tests = ["not in @", "if _ in @", ") in @", "@ . contains", "@ . includes", "@ . some", "find ( @ ."].map(|it| it.replace('@', name));
            let test = tests.iter().flat_map(|it| code.find(it)).find(|&at| code.statement_at(at).is_some_and(|it| !code.is_loop(it)))?;
            let text = text!("for each cell it looks through a whole list of visited cells.", "칸 하나를 볼 때마다 방문한 칸의 리스트를 처음부터 뒤집니다.");
            (is_a_list && recording.times(site).len() >= MANY_TIMES).then(|| Repeat { text, lines: vec![code.tokens[test].line, self.line_of(site)], is_endless: false })
        })
    }

    fn searches(&self, recording: &Recording) -> Option<Repeat> {
        let start = self.containers.iter().find_map(|it| it.start)?;
        let (count, needed) = (recording.times(start).len(), self.meal_times(recording).len() + 1);
        let text = text!("it runs {count} searches, where {needed} would do.", "{needed}번이면 될 탐색을 {count}번 합니다.");
        (count > 3 * needed).then(|| Repeat { text, lines: self.callers(start), is_endless: false })
    }

    /// Failing all else, the statement that runs far more often than a search would.
    fn hottest(&self, recording: &Recording) -> Option<Repeat> {
        let (times, site) = most_common(recording.tail.as_ref().unwrap_or(&recording.events).iter().map(|it| it.site))?;
        let (times, needed) = (times.max(recording.times(site).len()), self.meal_times(recording).len() + 1);
        let text = text!("this statement runs at least {times} times.", "이 문장이 {times}번 이상 실행됩니다.");
        let loops = self.runs.code.heads_above(self.statement(site)).filter(|it| self.runs.code.is_loop(it));
        let mut lines: Vec<usize> = [self.line_of(site)].into_iter().chain(loops.map(|it| self.runs.code.line(it))).collect();
        lines[1..].reverse();
        (times > MANY_TIMES * needed * recording.trial.case.size.area() / 2).then_some(Repeat { text, lines, is_endless: false })
    }
}

/// How often the most common item comes, and that item, if it comes many times.
fn most_common<T: Ord>(items: impl Iterator<Item = T>) -> Option<(usize, T)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_iter().map(|(item, count)| (count, item)).max().filter(|it| it.0 >= MANY_TIMES)
}
