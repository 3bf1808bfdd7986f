//! From a wrong step to its lines: where the decision was made, not only where it was stored.

use std::ops::Range;

use super::Roles;
use super::recording::Recording;
use super::searches::Distance;
use crate::problems::account::{Fault, WrongStep};
use crate::syntax::Statement;

const EXITS: [&str; 5] = ["break", "continue", "return", "exit", "quit"];
const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const CHOOSERS: [&str; 9] = ["sort", "sorted", "qsort", "min_element", "heappush", "PriorityQueue", "priority_queue", "min", "max"];
const COMPARATORS: [&str; 8] = ["compareTo", "compare", "operator", "cmp", "comp", "__lt__", "sort", "PriorityQueue"];

impl Roles<'_> {
    /// The likeliest first.
    pub(super) fn lines_for(&self, step: &WrongStep, recording: &Recording) -> Vec<usize> {
        let (marks, hunt) = (self.containers.first(), self.hunt.as_ref());
        let marking = marks.iter().flat_map(|it| &it.readings).map(|it| it.row.site).filter(|&it| Some(it) != marks.and_then(|it| it.start));
        let (marking, meal) = (marking.max_by_key(|&it| recording.times(it).len()), hunt.map(|it| it.meals.row.site));
        let (line, guards) = (|site: Option<usize>| Vec::from_iter(site.map(|it| self.line_of(it))), |site: Option<usize>| site.map_or(Vec::new(), |it| self.guards(it)));
        let (clock, size) = (hunt.and_then(|it| it.clock).map(|it| it.site), hunt.and_then(|it| it.size).map(|it| it.site));
        let meals = self.meal_times(recording);
        let round = meals.get(step.index.wrapping_sub(2)).map_or(0, |&it| it + 1)..meals.get(step.index.wrapping_sub(1)).map_or(recording.events.len(), |&it| it + 1);
        match step.fault {
            Fault::Origin => self.slice(marks.and_then(|it| it.start).or(marking), recording),
            Fault::FirstSize => size.map_or(Vec::new(), |it| self.lines_that_write(&self.runs.sites[it].target)),
            Fault::Entry => [guards(marking), line(marking)].concat(),
            Fault::Distance => {
                let counter = if let Some(Distance::Latest(it)) = marks.and_then(|it| it.distance) { Some(it.site) } else { None };
                [line(counter), line(marking), self.callers_or_pops(marking), guards(marking)].concat()
            }
            Fault::Arrival => self.slice(self.fight.arrivals.map(|it| it.0.site), recording),
            Fault::Prey => [self.size_tests(), guards(meal), line(meal)].concat(),
            Fault::Order => [self.choosers(recording, round), guards(meal), line(meal)].concat(),
            Fault::Clock => self.slice(clock, recording),
            Fault::Growth => [guards(size).into_iter().take(1).collect(), line(size), self.slice_of_guard(size, recording)].concat(),
            Fault::End => [self.last_exit(recording), self.size_tests(), line(meal)].concat(),
            Fault::Answer | Fault::Repeat => self.answer(recording),
        }
    }

    pub(super) fn statement(&self, site: usize) -> &Statement {
        &self.runs.code.statements[self.runs.sites[site].statement]
    }

    pub(super) fn line_of(&self, site: usize) -> usize {
        self.runs.code.line(self.statement(site))
    }

    /// The conditions that a site must get past, the nearest first: each `if` around it, and each
    /// `if … continue` above it.
    pub(super) fn guards(&self, site: usize) -> Vec<usize> {
        self.guards_of(self.statement(site)).into_iter().map(|it| self.runs.code.line(it)).collect()
    }

    fn guards_of<'s>(&'s self, statement: &'s Statement) -> Vec<&'s Statement> {
        let code = self.runs.code;
        let is_an_if = |it: &Statement| ["if", "elif"].contains(&code.keyword(it));
        let leaves = |it: &Statement| code.statement_at(it.end - 1).or(code.statement_at(it.end - 2)).is_some_and(|last| code.mentions(last, &EXITS));
        let nest = [statement].into_iter().chain(code.heads_above(statement));
        let above = |inner: &'s Statement| {
            let siblings = code.statements.iter().rev().filter(move |it| it.parent == inner.parent && it.tokens.start < inner.tokens.start);
            let is_its_if = move |it: &Statement| it.end == inner.tokens.start && ["else", "elif"].contains(&code.keyword(inner));
            [inner].into_iter().filter(move |it| is_an_if(it)).chain(siblings.filter(move |it| is_an_if(it) && inner.parent.is_some() && (leaves(it) || is_its_if(it))))
        };
        nest.flat_map(above).collect()
    }

    pub(super) fn lines_that_write(&self, target: &str) -> Vec<usize> {
        let name = target.rsplit('.').next().unwrap_or_default();
        let code = self.runs.code;
        code.find(name).filter(|&at| code.at(code.end_of_variable(at)) == "=").map(|at| code.tokens[at].line).collect()
    }

    /// The comparisons with the size, other than the one that makes it grow.
    pub(super) fn size_tests(&self) -> Vec<usize> {
        let (Some(size), code) = (self.hunt.as_ref().and_then(|it| it.size), self.runs.code) else { return Vec::new() };
        let name = self.runs.sites[size.site].target.rsplit('.').next().unwrap_or_default();
        let tests = code.statements.iter().filter(|it| code.mentions(it, &[name]) && code.mentions(it, &COMPARISONS[..4]));
        tests.map(|it| code.line(it)).filter(|it| self.guards(size.site).first() != Some(it)).collect()
    }

    /// What chose among the prey: a comparator, a sort, or the test that kept the best so far.
    fn choosers(&self, recording: &Recording, round: Range<usize>) -> Vec<usize> {
        let (code, events) = (self.runs.code, &recording.events[round.start.min(round.end)..round.end]);
        let in_a_comparator = |it: &&Statement| code.keyword(it) == "return" && code.heads_above(it).any(|head| code.mentions(head, &COMPARATORS));
        let ran = events.iter().rev().map(|it| self.statement(it.site));
        let is_a_call = |it: &&Statement| it.tokens.clone().any(|at| CHOOSERS.contains(&code.at(at)) && ["(", "<"].contains(&code.at(at + 1)));
        let sorts = code.statements.iter().filter(is_a_call).filter(|it| code.keyword(it) != "if");

        let prey = |site: &usize| self.hunt.iter().flat_map(|it| &it.prey).any(|it| it.row.site == *site);
        let mut holders: Vec<usize> = events.iter().map(|it| it.site).filter(prey).collect();
        holders.dedup();
        let first = holders.iter().copied().max_by_key(|&it| (!self.runs.sites[it].is_push && self.statement(it).parent.is_some_and(|it| ["if", "elif"].contains(&code.keyword(&code.statements[it]))), std::cmp::Reverse(recording.times(it)[0])));
        let kept = first.into_iter().flat_map(|it| match self.runs.sites[it].is_push {
            true => vec![self.line_of(it)],
            false => self.guards(it).into_iter().take(2).collect(),
        });
        let decisions = ran.filter(in_a_comparator).chain(sorts).map(|it| code.line(it));
        decisions.chain(kept).chain(holders.into_iter().map(|it| self.line_of(it))).collect()
    }

    /// The condition on which the program left its main loop, or else that loop itself.
    fn last_exit(&self, recording: &Recording) -> Vec<usize> {
        let code = self.runs.code;
        let last = recording.events.iter().rev().take(4).map(|it| self.statement(it.site));
        let exit = last.filter(|it| code.mentions(it, &["break", "exit", "return"])).find_map(|it| self.guards_of(it).into_iter().next());
        let main_loop = || code.heads_above(self.statement(self.hunt.as_ref()?.meals.row.site)).filter(|it| code.is_loop(it)).last();
        Vec::from_iter(exit.or_else(main_loop).map(|it| code.line(it)))
    }

    /// Where the printed number comes from. In a fight, that is decided by the HP.
    fn answer(&self, recording: &Recording) -> Vec<usize> {
        let code = self.runs.code;
        let print = recording.events.iter().map(|it| it.site).rfind(|&it| code.mentions(self.statement(it), &crate::syntax::PRINTERS));
        let mut lines = self.slice(print, recording);
        let counted = print.and_then(|it| self.sources(self.statement(it), recording).into_iter().next());
        lines.splice(1.min(lines.len())..1.min(lines.len()), counted.or(print).into_iter().flat_map(|it| self.guards(it).into_iter().take(1)));
        lines.rotate_left(usize::from(counted.is_some()));
        let hp = self.fight.hp.iter().flat_map(|name| code.statements.iter().filter(move |it| code.mentions(it, &[name])));
        hp.filter(|it| code.mentions(it, &["-=", "-", "/", "//", "<", "<=", ">", ">=", "=="])).map(|it| code.line(it)).take(2).chain(lines).collect()
    }

    /// A site's line, and those that last wrote what it reads.
    fn slice(&self, site: Option<usize>, recording: &Recording) -> Vec<usize> {
        let sources = site.into_iter().flat_map(|it| self.sources(self.statement(it), recording));
        site.into_iter().chain(sources).map(|it| self.line_of(it)).collect()
    }

    fn slice_of_guard(&self, site: Option<usize>, recording: &Recording) -> Vec<usize> {
        let guard = site.and_then(|it| self.guards_of(self.statement(it)).into_iter().next());
        guard.into_iter().flat_map(|it| self.sources(it, recording)).map(|it| self.line_of(it)).collect()
    }

    /// For each variable that a statement reads, the site elsewhere that wrote it last.
    fn sources(&self, statement: &Statement, recording: &Recording) -> Vec<usize> {
        let (code, sites) = (self.runs.code, &self.runs.sites);
        let is_here = |site: usize| self.statement(site).tokens == statement.tokens;
        let end = recording.events.iter().rposition(|it| is_here(it.site)).unwrap_or(recording.events.len());
        let writer = |at: usize| recording.events[..end].iter().map(|it| it.site).rfind(|&it| sites[it].target.rsplit('.').next() == Some(code.at(at)) && !is_here(it));
        let own = (0..sites.len()).filter(|&it| is_here(it)).map(|it| sites[it].target.as_str()).collect::<Vec<_>>();
        statement.tokens.clone().filter(|&at| !own.contains(&code.at(at))).filter_map(writer).collect()
    }

    /// The calls of the function that has this site, or else the loop around it.
    pub(super) fn callers(&self, site: usize) -> Vec<usize> {
        let code = self.runs.code;
        let function = code.heads_above(self.statement(site)).find(|it| !["if", "elif", "else"].contains(&code.keyword(it)));
        let name = function.filter(|it| !code.is_loop(it)).and_then(|it| it.tokens.clone().find(|&at| code.at(at + 1) == "("));
        let calls = name.into_iter().flat_map(|name| code.find(code.at(name)).filter(move |&at| at != name));
        calls.map(|at| code.tokens[at].line).chain(function.map(|it| code.line(it))).chain([self.line_of(site)]).collect()
    }

    /// What decides the order of a search: how it takes the next cell, or calls itself.
    fn callers_or_pops(&self, site: Option<usize>) -> Vec<usize> {
        let (Some(site), code) = (site, self.runs.code) else { return Vec::new() };
        let takes = ["pop", "pop_back", "pollLast", "removeLast", "top", "back", "appendleft", "addFirst", "unshift", "push_front"];
        let pops = code.statements.iter().filter(|it| code.mentions(it, &takes)).map(|it| code.line(it));
        pops.take(1).chain(self.callers(site).into_iter().take(1)).collect()
    }
}
