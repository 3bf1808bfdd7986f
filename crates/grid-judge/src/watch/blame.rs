//! From a wrong step to its lines: where the decision was made, not only where it was stored.
//!
//! A value is followed back through the run, from each statement to those that last wrote what it
//! reads. The decisions are the conditions, sorts and comparators on that way.

use super::Roles;
use super::probes::Site;
use super::recording::Recording;
use super::searches::{Distance, Marks};
use crate::problems::account::{Fault, WrongStep};
use crate::syntax::{Kind, PRINTERS, PUSHES, Statement};

const EXITS: [&str; 5] = ["break", "continue", "return", "exit", "quit"];
const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];
const ARITHMETIC: [&str; 9] = ["+", "-", "*", "/", "//", "+=", "-=", "++", "--"];
const CHOOSERS: [&str; 6] = ["sort", "sorted", "qsort", "min_element", "min", "max"];
const COMPARATORS: [&str; 7] =
    ["compareTo", "compare", "operator", "cmp", "__lt__", "sort", "PriorityQueue"];

/// A value is followed through so many statements.
const LONGEST_SLICE: usize = 12;

impl Roles<'_> {
    /// The likeliest first.
    pub(super) fn decisions(&self, step: &WrongStep, run: &Recording) -> Vec<&Statement> {
        let (code, marks, hunt) = (self.runs.code, self.containers.first(), self.hunt.as_ref());
        let start = marks.and_then(|it| it.start);
        let others = marks.into_iter().flat_map(Marks::sites).filter(|&it| Some(it) != start);
        let marking = others.max_by_key(|&it| run.times(it).len());
        let meal = hunt.map(|it| it.meals.row.site);
        let size = hunt.and_then(|it| it.size).map(|it| it.site);
        let times = |site: Option<usize>| site.into_iter().flat_map(|it| run.times(it)).copied();
        let slice = |site: Option<usize>| self.sums_first(self.slice(run, times(site).next_back()));
        let guarded =
            |site: Option<usize>| site.map_or(vec![], |it| self.guarded(self.statement(it)));
        let with =
            |words| Vec::from_iter(code.statements.iter().filter(|it| code.mentions(it, words)));

        match step.fault {
            Fault::Origin => {
                let call = self.calls(start.or(marking)).into_iter().take(1);
                call.chain(self.slice(run, times(start.or(marking)).next())).collect()
            }
            Fault::FirstSize => self.mentions(size, &["="]),
            Fault::Nine => [with(&["9", "'9'", "\"9\""]), guarded(marking)].concat(),
            Fault::Entry => guarded(marking),
            Fault::Reentry => self.statements(self.containers.iter().flat_map(Marks::sites)),
            Fault::Distance => {
                let counter = match marks.and_then(|it| it.distance) {
                    Some(Distance::Latest(counter)) => Some(counter.site),
                    _ => None,
                };
                let mut own = self.statements(counter.into_iter().chain(marking));
                own.extend(with(&["pop", "pollLast", "removeLast"]).first());
                [own, self.calls(marking), guarded(marking)].concat()
            }
            Fault::Arrival => {
                let slice = slice(self.fight.arrivals.map(|it| it.0.site));
                let guards = slice.first().map_or(vec![], |it| self.guards(it));
                guards.into_iter().take(2).chain(slice).collect()
            }
            Fault::Prey => [self.size_tests(), guarded(meal)].concat(),
            Fault::Order => [self.choosers(run, step.index), guarded(meal)].concat(),
            Fault::Clock => slice(hunt.and_then(|it| it.clock).map(|it| it.site)),
            Fault::Growth => {
                let test = size.and_then(|it| self.guards(self.statement(it)).first().copied());
                let counts = test.iter().flat_map(|it| self.sources(run, it, run.events.len()));
                let sites = counts.map(|time| run.events[time].site).chain(size);
                test.into_iter().chain(self.statements(sites)).collect()
            }
            Fault::End => [self.last_exit(run, meal), self.size_tests(), guarded(meal)].concat(),
            Fault::Answer | Fault::Repeat => self.answer(run),
        }
    }

    pub(super) fn statement(&self, site: usize) -> &Statement {
        self.runs.sites[site].statement
    }

    pub(super) fn statements(&self, sites: impl Iterator<Item = usize>) -> Vec<&Statement> {
        sites.map(|it| self.statement(it)).collect()
    }

    fn statement_at(&self, run: &Recording, time: usize) -> &Statement {
        self.statement(run.events[time].site)
    }

    /// The conditions that a statement must get past, the nearest first: each `if` around it, and
    /// each `if … continue` above it.
    pub(super) fn guards<'s>(&'s self, statement: &'s Statement) -> Vec<&'s Statement> {
        let (code, mut guards) = (self.runs.code, Vec::new());
        let is_an_if = |it: &&Statement| ["if", "elif"].contains(&code.keyword(it));
        for inner in [statement].into_iter().chain(code.heads_above(statement)) {
            let keeps_out = |it: &&Statement| {
                let last = code.statement_at(it.end - 1).or(code.statement_at(it.end - 2));
                last.is_some_and(|it| code.mentions(it, &EXITS))
                    || it.end == inner.tokens.start && code.keyword(inner).starts_with("el")
            };
            let siblings = code.statements.iter().rev().filter(|it| it.parent == inner.parent);
            let above = siblings.filter(|it| it.end <= inner.tokens.start);
            guards.extend([inner].into_iter().chain(above.filter(keeps_out)).filter(is_an_if));
        }
        guards
    }

    pub(super) fn guarded<'s>(&'s self, statement: &'s Statement) -> Vec<&'s Statement> {
        [self.guards(statement), vec![statement]].concat()
    }

    /// The statements that have a site's variable and one of some words.
    pub(super) fn mentions(&self, site: Option<usize>, words: &[&str]) -> Vec<&Statement> {
        let (code, name) = (self.runs.code, site.map_or("", |it| self.runs.sites[it].write.name()));
        let with_name = code.statements.iter().filter(|it| code.mentions(it, &[name]));
        with_name.filter(|it| code.mentions(it, words)).collect()
    }

    /// The comparisons with the size, the last first: a program tests where it goes, then what it eats.
    pub(super) fn size_tests(&self) -> Vec<&Statement> {
        let size = self.hunt.as_ref().and_then(|it| it.size).map(|it| it.site);
        self.mentions(size, &ORDERINGS).into_iter().rev().collect()
    }

    /// What chose the nth meal: a comparator, a sort, or the test that kept the best so far.
    fn choosers(&self, run: &Recording, number: usize) -> Vec<&Statement> {
        let (code, meal) = (self.runs.code, self.meals(run).get(number - 1).map(|it| it.time));
        let compares = |it: &&Statement| {
            code.keyword(it) == "return"
                && code.heads_above(it).any(|head| code.mentions(head, &COMPARATORS))
        };
        let chooses = |it: &&Statement| {
            it.tokens.clone().any(|at| CHOOSERS.contains(&code.at(at)) && code.at(at + 1) == "(")
        };
        let comparators =
            (0..meal.unwrap_or(0)).rev().map(|it| self.statement_at(run, it)).filter(compares);

        let slice = self.slice(run, meal);
        let is_its_own =
            |it: &&Statement| code.mentions(it, &ORDERINGS) && !self.guards(slice[0]).contains(it);
        let decisions = slice.iter().flat_map(|&it| match code.mentions(it, &PUSHES) {
            true => vec![it],
            false => self.guards(it).into_iter().filter(is_its_own).take(2).collect(),
        });
        let sorts = code.statements.iter().filter(chooses);
        comparators.chain(sorts).chain(decisions).chain(slice.get(1).copied()).collect()
    }

    /// The test by which the program left its work for good, or else its main loop.
    fn last_exit(&self, run: &Recording, meal: Option<usize>) -> Vec<&Statement> {
        let (code, after) = (self.runs.code, self.meals(run).last().map_or(0, |it| it.time));
        let latest = (after..run.events.len()).rev().map(|it| self.statement_at(run, it));
        let mut exits = latest.filter(|it| code.mentions(it, &["break", "exit", "return"]));
        let test = exits.find_map(|it| self.guards(it).first().copied());
        let meal = meal.map(|it| self.statement(it));
        let loops = meal.iter().flat_map(|it| code.heads_above(it)).filter(|it| code.is_loop(it));
        Vec::from_iter(test.or(loops.last()).or(meal))
    }

    /// Where the printed number is decided. In a fight, that is by the HP and the damage.
    pub(super) fn answer(&self, run: &Recording) -> Vec<&Statement> {
        let code = self.runs.code;
        let prints = |&time: &usize| code.mentions(self.statement_at(run, time), &PRINTERS);
        let slice = self.slice(run, (0..run.events.len()).rfind(prints));
        let counting = ["++", "+=", "append", "add", "push", "push_back"];
        let count = slice.iter().find(|it| code.mentions(it, &counting)).or(slice.get(1));
        let with_test = |&it| self.guards(it).into_iter().take(1).chain([it]);
        let computes =
            |it: &&&Statement| code.mentions(it, &[&ORDERINGS[..], &ARITHMETIC].concat());

        let test = self.mentions(self.fight.hp, &["<", "<=", ">", ">=", "=="]).pop();
        let sources = test.iter().flat_map(|it| self.sources(run, it, run.events.len()));
        let hit = sources.max().map(|time| self.sums_first(self.slice(run, Some(time))));
        let fight = test.into_iter().chain(hit.into_iter().flatten().take(2));
        let own = slice.first().filter(computes).copied();
        let counted = count.into_iter().chain(slice.first()).flat_map(with_test);
        own.into_iter().chain(fight).chain(counted).collect()
    }

    /// A statement that only passes a value on is seldom the one that spoils it.
    fn sums_first<'s>(&self, mut statements: Vec<&'s Statement>) -> Vec<&'s Statement> {
        statements.sort_by_key(|it| !self.runs.code.mentions(it, &ARITHMETIC));
        statements
    }

    /// The statement of an event, and then those that its values come from, the nearest first.
    fn slice(&self, run: &Recording, time: Option<usize>) -> Vec<&Statement> {
        let (mut times, mut next) = (Vec::from_iter(time), 0);
        while let Some(&time) = times.get(next).filter(|_| times.len() < LONGEST_SLICE) {
            let Site { statement, write, .. } = &self.runs.sites[run.events[time].site];
            // A statement that writes nothing is noted before it runs, so its calls return later.
            let until = if next == 0 && write.target.is_empty() { run.events.len() } else { time };
            if next == 0 || !write.is_push {
                times.extend(self.sources(run, statement, until));
            }
            next += 1;
        }
        times.into_iter().map(|it| self.statement_at(run, it)).collect()
    }

    /// When each variable that a statement reads was last written, and each function last returned.
    fn sources(&self, run: &Recording, reader: &Statement, until: usize) -> Vec<usize> {
        let (code, sites) = (self.runs.code, &self.runs.sites);
        let gives = |name: &str, time: usize| {
            let Site { statement, write, .. } = &sites[run.events[time].site];
            let returns = code.keyword(statement) == "return";
            *statement != reader
                && (write.name() == name || returns && self.function(statement) == Some(name))
        };
        let own = sites.iter().filter(|it| it.statement == reader && !it.write.is_push);
        let words =
            reader.tokens.clone().filter(|&at| code.is(at, Kind::Word)).map(|it| code.at(it));
        let read = words.filter(|&name| own.clone().all(|it| it.write.name() != name));
        read.filter_map(|name| (0..until).rfind(|&it| gives(name, it))).collect()
    }

    /// The name of the function that a statement begins, or stands in.
    fn function(&self, statement: &Statement) -> Option<&str> {
        let code = self.runs.code;
        let heads = [statement].into_iter().chain(code.heads_above(statement));
        let is_a_block = |it| ["if", "elif", "else", "for", "while"].contains(&code.keyword(it));
        heads.filter(|&it| it.is_head && !is_a_block(it)).find_map(|head| {
            let name = head.tokens.clone().find(|&at| code.at(at + 1) == "(")?;
            (name > head.tokens.start).then(|| code.at(name))
        })
    }

    /// The calls of the function that has this site.
    pub(super) fn calls(&self, site: Option<usize>) -> Vec<&Statement> {
        let (code, name) = (self.runs.code, site.and_then(|it| self.function(self.statement(it))));
        let uses = code.statements.iter().filter(|it| code.mentions(it, name.as_slice()));
        uses.filter(|it| !it.is_head || self.function(it) != name).collect()
    }
}
