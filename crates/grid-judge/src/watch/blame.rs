//! From a wrong step to its lines: where the decision was made, not only where it was stored.
//!
//! A value is followed back through the run, from each statement to those that last wrote what it
//! reads. The decisions are the conditions, sorts and comparators on that way.

use super::Roles;
use super::recording::Recording;
use super::searches::Distance;
use crate::problems::account::{Fault, WrongStep};
use crate::syntax::{Kind, PRINTERS, PUSHES, Statement};

const EXITS: [&str; 5] = ["break", "continue", "return", "exit", "quit"];
const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];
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
        let marking = marks.and_then(|it| {
            it.sites().filter(|&it| Some(it) != start).max_by_key(|&it| run.times(it).len())
        });
        let (meal, size) =
            (hunt.map(|it| it.meals.row.site), hunt.and_then(|it| it.size).map(|it| it.site));
        let slice = |site: Option<usize>| {
            self.slice(run, site.and_then(|it| run.times(it).last().copied()))
        };
        let guarded = |site: Option<usize>| -> Vec<_> {
            site.into_iter().flat_map(|it| self.guarded(self.statement(it))).collect()
        };

        match step.fault {
            Fault::Origin => {
                self.slice(run, start.or(marking).and_then(|it| run.times(it).first().copied()))
            }
            Fault::FirstSize => self.mentions(size, &["="]),
            Fault::Nine => code
                .statements
                .iter()
                .filter(|it| code.mentions(it, &["9", "'9'", "\"9\""]))
                .chain(guarded(marking))
                .collect(),
            Fault::Entry => guarded(marking),
            Fault::Reentry => self
                .containers
                .iter()
                .flat_map(|it| it.sites())
                .map(|it| self.statement(it))
                .collect(),
            Fault::Distance => {
                let counter = if let Some(Distance::Latest(it)) = marks.and_then(|it| it.distance) {
                    Some(it.site)
                } else {
                    None
                };
                let takes_the_newest = code
                    .statements
                    .iter()
                    .filter(|it| code.mentions(it, &["pop", "pollLast", "removeLast"]));
                let own = counter.into_iter().chain(marking).map(|it| self.statement(it));
                own.chain(takes_the_newest.take(1))
                    .chain(self.calls(marking))
                    .chain(guarded(marking))
                    .collect()
            }
            Fault::Arrival => slice(self.fight.arrivals.map(|it| it.0.site)),
            Fault::Prey => [self.size_tests(), guarded(meal)].concat(),
            Fault::Order => [self.choosers(run, step.index), guarded(meal)].concat(),
            Fault::Clock => slice(hunt.and_then(|it| it.clock).map(|it| it.site)),
            Fault::Growth => {
                let test = size.and_then(|it| self.guards(self.statement(it)).first().copied());
                let counts =
                    test.into_iter().flat_map(|it| self.sources(run, it, run.events.len()));
                test.into_iter()
                    .chain(counts.map(|it| self.statement_at(run, it)))
                    .chain(size.map(|it| self.statement(it)))
                    .collect()
            }
            Fault::End => [self.last_exit(run, meal), self.size_tests(), guarded(meal)].concat(),
            Fault::Answer | Fault::Repeat => self.answer(run),
        }
    }

    pub(super) fn statement(&self, site: usize) -> &Statement {
        &self.runs.code.statements[self.runs.sites[site].statement]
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
            let above = code
                .statements
                .iter()
                .rev()
                .filter(|it| it.parent == inner.parent && it.end <= inner.tokens.start);
            guards.extend([inner].into_iter().chain(above.filter(keeps_out)).filter(is_an_if));
        }
        guards
    }

    pub(super) fn guarded<'s>(&'s self, statement: &'s Statement) -> Vec<&'s Statement> {
        [self.guards(statement), vec![statement]].concat()
    }

    /// The statements that have a site's variable and one of some words.
    fn mentions(&self, site: Option<usize>, words: &[&str]) -> Vec<&Statement> {
        let (code, name) = (self.runs.code, site.map_or("", |it| self.runs.sites[it].name()));
        code.statements
            .iter()
            .filter(|it| code.mentions(it, &[name]) && code.mentions(it, words))
            .collect()
    }

    /// The comparisons with the size, the last first: a program tests what it eats after where it goes.
    pub(super) fn size_tests(&self) -> Vec<&Statement> {
        self.mentions(self.hunt.as_ref().and_then(|it| it.size).map(|it| it.site), &ORDERINGS)
            .into_iter()
            .rev()
            .collect()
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
        let is_its_own = |it: &&Statement| {
            code.mentions(it, &ORDERINGS)
                && !self.guards(slice[0]).iter().any(|guard| guard.tokens == it.tokens)
        };
        let decisions = slice.iter().flat_map(|&it| match code.mentions(it, &PUSHES) {
            true => vec![it],
            false => self.guards(it).into_iter().filter(is_its_own).take(2).collect(),
        });
        comparators
            .chain(code.statements.iter().filter(chooses))
            .chain(decisions)
            .chain(slice.iter().copied().skip(1).take(1))
            .collect()
    }

    /// The statement by which the program left its work for good, or else its main loop.
    fn last_exit(&self, run: &Recording, meal: Option<usize>) -> Vec<&Statement> {
        let (code, after) = (self.runs.code, self.meals(run).last().map_or(0, |it| it.time));
        let exit =
            (after..run.events.len()).rev().map(|it| self.statement_at(run, it)).find(|it| {
                code.mentions(it, &["break", "exit", "return"]) && !self.guards(it).is_empty()
            });
        let main_loop = meal.and_then(|it| {
            code.heads_above(self.statement(it)).filter(|it| code.is_loop(it)).last()
        });
        Vec::from_iter(
            exit.map(|it| self.guards(it)[0]).or(main_loop).or(meal.map(|it| self.statement(it))),
        )
    }

    /// Where the printed number is decided. In a fight, that is by the HP.
    pub(super) fn answer(&self, run: &Recording) -> Vec<&Statement> {
        let code = self.runs.code;
        let slice = self.slice(
            run,
            (0..run.events.len()).rfind(|&it| code.mentions(self.statement_at(run, it), &PRINTERS)),
        );
        let count = slice
            .iter()
            .find(|it| code.mentions(it, &["++", "+=", "append", "add", "push", "push_back"]))
            .or(slice.get(1));
        let hp = self.mentions(self.fight.hp, &["-=", "-", "/", "//", "<", "<=", ">", ">=", "=="]);
        let decided = count
            .into_iter()
            .chain(slice.first())
            .flat_map(|&it| self.guards(it).into_iter().take(1).chain([it]));
        hp.into_iter().rev().take(2).chain(decided).collect()
    }

    /// The statement of an event, and then those that its values come from, the nearest first.
    fn slice(&self, run: &Recording, time: Option<usize>) -> Vec<&Statement> {
        let (mut times, mut next) = (Vec::from_iter(time), 0);
        while let Some(&time) = times.get(next).filter(|_| times.len() < LONGEST_SLICE) {
            if next == 0 || !self.runs.sites[run.events[time].site].is_push {
                // A statement that writes nothing is noted before it runs, so its calls return later.
                let is_early =
                    next == 0 && self.runs.sites[run.events[time].site].target.is_empty();
                times.extend(self.sources(
                    run,
                    self.statement_at(run, time),
                    if is_early { run.events.len() } else { time },
                ));
            }
            next += 1;
        }
        times.into_iter().map(|it| self.statement_at(run, it)).collect()
    }

    /// When each variable that a statement reads was last written, and each function last returned.
    fn sources(&self, run: &Recording, statement: &Statement, time: usize) -> Vec<usize> {
        let code = self.runs.code;
        let gives = |name: &str, earlier: usize| {
            let (site, other) =
                (&self.runs.sites[run.events[earlier].site], self.statement_at(run, earlier));
            let returns = || {
                code.keyword(other) == "return"
                    && code.heads_above(other).any(|it| self.function_name(it) == Some(name))
            };
            other.tokens != statement.tokens && (site.name() == name || returns())
        };
        let own =
            self.runs.sites.iter().filter(|it| {
                code.statements[it.statement].tokens == statement.tokens && !it.is_push
            });
        let read =
            statement.tokens.clone().filter(|&at| code.is(at, Kind::Word)).map(|at| code.at(at));
        read.filter(|&name| own.clone().all(|it| it.name() != name))
            .filter_map(|name| (0..time).rfind(|&it| gives(name, it)))
            .collect()
    }

    fn function_name(&self, head: &Statement) -> Option<&str> {
        let code = self.runs.code;
        head.tokens
            .clone()
            .find(|&at| code.at(at + 1) == "(")
            .filter(|&at| {
                at > head.tokens.start
                    && !["if", "elif", "for", "while"].contains(&code.keyword(head))
            })
            .map(|at| code.at(at))
    }

    /// The calls of the function that has this site.
    pub(super) fn calls(&self, site: Option<usize>) -> Vec<&Statement> {
        let code = self.runs.code;
        let name = site.and_then(|it| {
            [self.statement(it)]
                .into_iter()
                .chain(code.heads_above(self.statement(it)))
                .filter(|it| it.is_head)
                .find_map(|it| self.function_name(it))
        });
        code.statements
            .iter()
            .filter(|it| {
                name.is_some_and(|name| {
                    code.mentions(it, &[name]) && (!it.is_head || self.function_name(it).is_none())
                })
            })
            .collect()
    }
}
