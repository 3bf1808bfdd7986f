//! Why a program is slow or endless: what it does again and again, on the smallest map that shows it.

use std::collections::BTreeMap;
use std::iter::once;

use grid_io::{Text, text};

use super::Roles;
use super::probes::MOST_EVENTS_OF_A_SITE;
use super::recording::{Event, Recording, Timed};
use super::searches::{Marks, Search};
use super::trace::{Suspects, Trace};
use crate::judge::Trial;
use crate::problems::trail::Cell;
use crate::syntax::Statement;

/// A right search enters a cell once, or once from each side. So many times is plainly more.
const MANY_TIMES: usize = 20;

pub(super) struct Repeat<'a> {
    pub(super) text: Text,
    pub(super) statements: Suspects<'a>,
    /// Its state is seen to repeat, or to grow without end.
    pub(super) is_endless: bool,
}

impl<'a> Roles<'a> {
    pub(super) fn repeat(&'a self, counterexample: &Trial) -> Option<Repeat<'a>> {
        let mut runs = Vec::from_iter(&self.runs.recordings);
        runs.sort_by_key(|it| it.trial.case.size.area());
        let mut checks: Vec<fn(&'a Self, &'a Recording) -> _> = vec![Self::meal];
        checks.extend([Self::cell::<true>, Self::spinning, Self::cell::<false>]);
        // These only cost time on a large map.
        if !counterexample.case.is_small() {
            checks.extend([Self::list, Self::searches]);
        }
        checks.push(Self::hottest);
        let mut pairs = checks.iter().flat_map(|check| runs.iter().map(move |run| (check, run)));
        let (repeat, size) =
            pairs.find_map(|(check, run)| Some((check(self, run)?, run.size())))?;
        let Text { en, ko } = repeat.text;
        Some(Repeat { text: text!("on a {size} map, {en}", "{size} 지도에서 {ko}"), ..repeat })
    }

    fn meal(&'a self, run: &'a Recording) -> Option<Repeat<'a>> {
        let (times, pos) = most_common(self.meals(run).iter().map(|it| it.value))?;
        let text = text!(
            "it eats at {pos} again and again, {times} times so far.",
            "{pos} 칸에서 계속 다시 먹습니다(지켜본 것만 {times}번)."
        );
        let trace = Trace::new(self, run);
        let statements = [trace.at(trace.meal()), trace.size_tests()].concat();
        Some(Repeat { text, statements, is_endless: run.trial.overran() })
    }

    /// A cell that joins a queue many times, or else that is written many times.
    fn cell<const IS_PUSH: bool>(&'a self, run: &'a Recording) -> Option<Repeat<'a>> {
        let (trace, meals) = (Trace::new(self, run), self.meals(run));
        let has_a_container = self.containers.first()?.fit.is_container;
        let searches = self.containers.iter().flat_map(|it| it.searches(run, &meals));
        let repeats = searches.filter_map(|Search { cells, .. }| {
            let made = trace.origin(trace.site(cells[0].time).write.name(), usize::MAX);
            let made = made.filter(|_| has_a_container).map_or(&[][..], |it| trace.times(it));
            // A container that is made anew belongs to another search, while that is recorded.
            let key = |it: &Timed<Cell>| {
                (it.value, run.events[it.time].site, made.partition_point(|&at| at < it.time))
            };
            let until = made.get(MOST_EVENTS_OF_A_SITE - 1).unwrap_or(&usize::MAX);
            let recorded = cells.iter().filter(|it| it.time < *until);
            let (times, (cell, site, _)) = most_common(recorded.map(key))?;
            // If even the first cell is entered again and again, no mark ever stops the search.
            let returns = cells.iter().filter(|it| it.value == cells[0].value).count();
            (self.runs.sites[site].write.is_push == IS_PUSH).then_some((times, cell, site, returns))
        });
        let (times, cell, site, returns) = repeats.max()?;
        let text = match IS_PUSH {
            true => text!(
                "cell {cell} joins the queue at least {times} times in one search.",
                "탐색 한 번에 {cell} 칸이 큐에 {times}번 이상 들어갑니다."
            ),
            false => text!(
                "cell {cell} is visited at least {times} times.",
                "{cell} 칸을 {times}번 이상 방문합니다."
            ),
        };
        let marks = self.containers.iter().filter(|_| has_a_container);
        let sites = marks.flat_map(|it| it.sites().filter(|&site| Some(site) != it.start));
        let mut call = trace.calls(Some(site));
        call.truncate(usize::from(!IS_PUSH));
        let statements = [trace.at(sites), call, trace.guarded(Some(site))].concat();
        let is_endless = returns >= MANY_TIMES && IS_PUSH && run.trial.overran();
        Some(Repeat { text, statements, is_endless })
    }

    /// The outermost loop that was still going round when the run was cut, in the same way each time.
    fn spinning(&'a self, run: &'a Recording) -> Option<Repeat<'a>> {
        let (tail, code) = (run.tail.as_ref().filter(|_| run.trial.overran())?, self.runs.code);
        let has_period = |is_alike: fn(&Event, &Event) -> bool| {
            (1..=tail.len() / 3)
                .any(|period| tail.iter().zip(&tail[period..]).all(|(a, b)| is_alike(a, b)))
        };
        let statement = |site: usize| self.runs.sites[site].statement;
        let loops = tail.iter().map(|it| it.site).filter(|&it| code.is_loop(statement(it)));
        // A loop with a counter of its own ends, however long that takes.
        let has_a_counter =
            |it: &Statement| code.keyword(it) == "for" && !code.has_at(it.tokens.start, "for ( ;");
        let site = loops.min_by_key(|&it| (has_a_counter(statement(it)), run.times(it).first()));
        let spinning = statement(site?);
        let text = if has_period(|a, b| a == b) {
            text!(
                "this loop goes round and round with the very same values.",
                "이 반복문이 똑같은 값으로 끝없이 돕니다."
            )
        } else if !has_a_counter(spinning)
            && has_period(|a, b| a.site == b.site)
            && !run.trial.case.has_a_large_number()
        {
            text!(
                "this loop takes the same steps round after round, and nothing ends it.",
                "이 반복문이 같은 동작을 되풀이하며 끝나지 않습니다."
            )
        } else {
            return None;
        };
        let tests = code.statements.iter().filter(|it| code.keyword(it) == "if");
        let own = tests.filter(|it| code.heads_above(it).next() == Some(spinning));
        Some(Repeat { text, statements: once(spinning).chain(own).collect(), is_endless: true })
    }

    fn list(&'a self, run: &'a Recording) -> Option<Repeat<'a>> {
        let (code, sites) = (self.runs.code, self.containers.iter().flat_map(Marks::sites));
        sites.filter(|&it| run.times(it).len() >= MANY_TIMES).find_map(|site| {
            let (push, name) =
                (self.runs.sites[site].statement, self.runs.sites[site].write.name());
            let is_a_list = code.mentions(push, "append push push_back")
                || !Trace::new(self, run).mentions(Some(site), "ArrayList LinkedList").is_empty();
            let tests = ["in @", "@ . contains", "@ . includes", "@ . some", "find ( @"];
            let tests = tests.map(|it| it.replace('@', name));
            let found = tests.iter().flat_map(|it| code.find(it)).map(|at| code.statement_at(at));
            let test = found.flatten().find(|it| !code.mentions(it, "for"))?;
            let text = text!(
                "for each cell it looks through a whole list of cells.",
                "칸 하나를 볼 때마다 칸의 리스트를 처음부터 뒤집니다."
            );
            is_a_list.then(|| Repeat { text, statements: vec![test, push], is_endless: false })
        })
    }

    fn searches(&'a self, run: &'a Recording) -> Option<Repeat<'a>> {
        let start = self.containers.iter().find_map(|it| it.start)?;
        let (count, needed) = (run.times(start).len(), self.meals(run).len() + 1);
        let text = text!(
            "it runs at least {count} searches, where {needed} would do.",
            "{needed}번이면 될 탐색을 {count}번 이상 합니다."
        );
        let start = self.runs.sites[start].statement;
        let statements = [self.runs.code.calls(start), vec![start]].concat();
        (count > 3 * needed).then_some(Repeat { text, statements, is_endless: false })
    }

    /// Failing all else, the statement that runs far more often than one in a search would.
    fn hottest(&'a self, run: &'a Recording) -> Option<Repeat<'a>> {
        let (_, site) =
            most_common(run.tail.as_ref().unwrap_or(&run.events).iter().map(|it| it.site))?;
        let (times, statement) = (run.times(site).len(), self.runs.sites[site].statement);
        let text = text!(
            "this statement runs at least {times} times.",
            "이 문장이 {times}번 이상 실행됩니다."
        );
        let mut statements = Trace::new(self, run).loops(&[statement]);
        statements.splice(..statements.len().saturating_sub(2), [statement]);
        let usual = (self.meals(run).len() + 1) * run.trial.case.size.area().max(MANY_TIMES);
        (times > MANY_TIMES * usual).then_some(Repeat { text, statements, is_endless: false })
    }
}

/// How often the most common item comes, and that item, if it comes many times.
fn most_common<T: Ord>(items: impl Iterator<Item = T>) -> Option<(usize, T)> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts.into_iter().map(|(item, count)| (count, item)).max().filter(|it| it.0 >= MANY_TIMES)
}
