//! From a wrong step to its lines: where the decision was made, not only where it was stored.
//!
//! What a program does wrongly is decided by the conditions, sorts and sums that its value came
//! through. What it fails to do is decided by the test at which the right cell dropped out.

use std::ops::Range;

use grid_io::Pos;

use super::Roles;
use super::probes::Site;
use super::searches::{Marks, Source};
use super::trace::{Filter, Suspects, Trace};
use crate::problems::account::{Fault, WrongStep};
use crate::syntax::{Kind, ORDERINGS, PRINTERS, PUSHES, Statement, Syntax};

const ARITHMETIC: &str = "+ - * / // += -= ++ --";
const COUNTERS: &str = "++ += append add push push_back sum filter";
const CHOOSERS: &str = "sort sorted qsort min_element min max comparing comparingInt";
const COMPARATORS: &str = "compareTo compare operator cmp __lt__ sort PriorityQueue";

impl<'a> Trace<'a> {
    pub(super) fn blame(self, step: &WrongStep) -> Suspects<'a> {
        let Self { roles: Roles { hunt, fight, .. }, code, run, .. } = self;
        // The step lies between two meals, if there are any.
        let (meals, end) = (self.roles.meals(run), run.events.len());
        let time_of_meal = |back| Some(meals.get(step.index.checked_sub(back)?)?.time);
        let round = time_of_meal(2).unwrap_or(0)..time_of_meal(1).unwrap_or(end);
        let (eaten, sizes) = (self.slice(time_of_meal(1)), self.size_tests());

        let suspects = match step.fault {
            Fault::FirstSize => vec![self.mentions(self.size(), "=")],
            Fault::Arrival => {
                let slice =
                    self.sums_first(self.behind(&self.at(fight.arrivals.map(|it| it.0.site))));
                vec![self.guards(&slice, 2), slice]
            }
            Fault::Prey | Fault::Reach => vec![firsts(1, &sizes), self.choices(&eaten), eaten],
            Fault::Order | Fault::Tie => {
                // If no test of the choice saw the right cell, the search ended too early.
                let search = self.tests_of_the_search();
                let mut dropped = self.refusal(step.wanted, &round, &|it| !search.contains(&it));
                dropped.extend(self.exit(self.marking(), round.end));
                vec![self.sorts(), firsts(1, &dropped), second(&eaten), self.choices(&eaten), eaten]
            }
            Fault::Clock => {
                let slice = self.behind(&self.at(hunt.iter().flat_map(|it| Some(it.clock?.site))));
                vec![firsts(1, &slice), self.sums_first(slice)]
            }
            Fault::Growth => vec![self.growth()],
            Fault::End => {
                let (refusal, meal) = (self.refusal(step.wanted, &round, &|_| true), self.meal());
                vec![firsts(2, &refusal), self.exit(meal, end), firsts(1, &sizes), self.at(meal)]
            }
            Fault::Damage => {
                let slice = self.last_hit();
                let sorts = only(&slice, |it| code.mentions(it, CHOOSERS));
                vec![firsts(2, &slice), sorts, self.unseen(), self.guards(&slice, 1), slice]
            }
            Fault::Answer | Fault::Repeat => vec![self.answer()],
            _ => self.in_a_search(step, round),
        };
        suspects.concat()
    }

    fn in_a_search(self, step: &WrongStep, round: Range<usize>) -> Vec<Suspects<'a>> {
        let Self { roles: Roles { containers, .. }, code, run, .. } = self;
        let (marks, marking) = (containers.first(), self.marking());
        let (guards, search) = (self.guarded(marking), self.tests_of_the_search());
        let refusal = self.refusal(step.wanted, &round, &|it| search.contains(&it));
        let directions = firsts(1, &self.loops(&self.at(marking)));
        // A search may mark a player, and not go on from there.
        let is_a_player = |&it: &Pos| run.model.map()[it].is_ascii_lowercase();
        let player = step.wanted.and_then(|it| run.size().neighbours(it).find(is_a_player));
        let dead_end = firsts(1, &self.refusal(player, &round, &|_| true));

        match step.fault {
            Fault::Origin => {
                let start = marks.and_then(|it| it.start).or(marking);
                let slice = self.slice(start.and_then(|it| run.times(it).first().copied()));
                let moved = self.at(self.meal().filter(|_| round.start > 0));
                vec![moved, firsts(1, &self.calls(start)), slice]
            }
            Fault::Nine => vec![code.statements_with("9 '9' \"9\"").collect(), guards],
            Fault::Jump => vec![self.leftovers(&round), self.moves(), directions, guards],
            Fault::Omission if refusal.is_empty() => {
                let exit = self.exit(marking, round.end);
                // A test of the bounds names no cell, so it does not show in a refusal.
                let bounds = Vec::from_iter(only(&guards, |it| code.mentions(it, ORDERINGS)).pop());
                vec![dead_end, firsts(1, &self.moves()), bounds, directions, exit, guards]
            }
            Fault::Omission => vec![firsts(2, &refusal), self.leftovers(&round), guards],
            Fault::Reentry => vec![firsts(1, &guards), self.marks()],
            Fault::Distance => {
                let counter = marks.and_then(|it| it.distance).filter(|it| it.0 != Source::Own);
                let counter = counter.map(|(_, column)| column.site);
                let recursion = only(&self.calls(marking), |it| code.calls(it).contains(&it));
                let takers = if code.syntax == Syntax::C { "top" } else { "pop pollLast" };
                let order = code.statements_with(takers).chain(recursion).take(1).collect();
                vec![dead_end, self.at(counter), order, self.at(marking), guards]
            }
            _ => vec![guards],
        }
    }

    /// Where the printed number is decided: by the test that counts, and in a fight by the HP.
    pub(super) fn answer(self) -> Suspects<'a> {
        let Self { roles: Roles { hunt, fight, .. }, code, run, .. } = self;
        let print = code.statements_with(PRINTERS).max_by_key(|it| self.times(it).last());
        let (print, marks) = (Vec::from_iter(print), self.marks());
        let is_a_count = |output: &str| output.parse::<u32>().is_ok_and(|it| it > 0);
        let is_misworded = !is_a_count(&run.trial.actual) && !is_a_count(&run.trial.case.expected);
        // After right meals, only the wrong thing can have been printed.
        let is_at_fault = is_misworded || hunt.is_some();
        let computed = only(&print, |it| is_at_fault || code.mentions(it, "- < <="));
        let choice = self.guards(&print, 1);
        let slice = [self.behind(&print), self.behind(&choice)].concat();
        // To print a message for 0 is right.
        let is_bare = |it: &Statement| code.has_at(it.tokens.start, "if ( _ )");
        let choice = only(&choice, |it| !code.mentions(it, "0") && !is_bare(it));

        // The statement that counts may never have run.
        let writers = slice.iter().flat_map(|&it| [vec![it], self.writers(self.written_by(it))]);
        let adds = |it: &Statement, words| code.mentions(it, words) && !marks.contains(&it);
        let count = Vec::from_iter(writers.flatten().find(|it| !it.is_head && adds(it, COUNTERS)));
        let test = self.guards(&count, 1);
        let sum = only(&[self.last_hit(), self.behind(&test)].concat(), |it| adds(it, "+= -= *"));

        // In a fight, a player may be lost on the way to the loop that counts.
        let falls = Vec::from_iter(self.mentions(fight.hp, "< <= > >= ==").pop());
        let fills = |it: &Statement| fight.arrivals.is_some() && code.mentions(it, "[");
        let stored = only(&self.behind(&self.loops(&count)), |it| !it.is_head && fills(it));

        let tests = [falls, computed, choice, test, self.unseen()];
        let values = [firsts(1, &sum), firsts(1, &stored), count, second(&slice)];
        let exit = self.exit(self.marking(), run.events.len());
        [tests.concat(), values.concat(), exit, self.sums_first(slice)].concat()
    }

    /// The slice of the last run of the first of some statements.
    fn behind(self, statements: &[&Statement]) -> Suspects<'a> {
        self.slice(statements.first().and_then(|it| self.times(it).last().copied()))
    }

    /// The loops around some statements, the innermost first.
    pub(super) fn loops(self, statements: &[&'a Statement]) -> Suspects<'a> {
        let heads = statements.iter().flat_map(|it| self.code.heads_above(it));
        heads.filter(|it| self.code.is_loop(it)).collect()
    }

    /// The conditions before a site and before its call, each with the functions that it asks.
    pub(super) fn guarded(self, site: Option<usize>) -> Suspects<'a> {
        let (code, places) = (self.code, [self.at(site), self.calls(site)].concat());
        let with_helpers = |it: &'a Statement| [vec![it], code.helpers(it.tokens.clone())].concat();
        let guards = places.into_iter().flat_map(|it| code.guards(it));
        guards.flat_map(with_helpers).chain(self.at(site)).collect()
    }

    /// The comparisons with the size: those before the meal, and then the last in the source, as a
    /// program tests where it goes and then what it eats.
    pub(super) fn size_tests(self) -> Suspects<'a> {
        let (guards, growth) = (self.guarded(self.meal()), firsts(1, &self.growth()));
        let tests = only(&self.mentions(self.size(), ORDERINGS), |it| !growth.contains(&it));
        only(&guards, |it| tests.contains(&it)).into_iter().chain(tests.into_iter().rev()).collect()
    }

    pub(super) fn meal(self) -> Option<usize> {
        Some(self.roles.hunt.as_ref()?.meals.row.site)
    }

    fn size(self) -> Option<usize> {
        Some(self.roles.hunt.as_ref()?.size?.site)
    }

    /// The site that marks most cells.
    fn marking(self) -> Option<usize> {
        self.roles.containers.first()?.sites().max_by_key(|&it| self.run.times(it).len())
    }

    fn marks(self) -> Suspects<'a> {
        self.at(self.roles.containers.iter().flat_map(Marks::sites))
    }

    fn tests_of_the_search(self) -> Suspects<'a> {
        let sites = self.roles.containers.iter().take(2).flat_map(Marks::sites);
        sites.flat_map(|it| self.guarded(Some(it))).collect()
    }

    fn last_hit(self) -> Suspects<'a> {
        self.slice(self.roles.fight.hits(&self.roles.runs, self.run).last().map(|it| it.time))
    }

    /// A search that could not be followed may be at fault too: the test before its busiest push.
    fn unseen(self) -> Suspects<'a> {
        let pushes = (0..self.sites.len()).filter(|&it| self.sites[it].write.is_push);
        let busiest = pushes.max_by_key(|&it| self.run.times(it).len());
        self.guards(&self.at(busiest.filter(|_| self.marking().is_none())), 1)
    }

    /// The nearest conditions before the first of some statements.
    fn guards(self, statements: &[&'a Statement], count: usize) -> Suspects<'a> {
        statements.first().map_or(Vec::new(), |it| firsts(count, &self.code.guards(it)))
    }

    /// The test before the size grows, and the nearest writes to what it tests.
    fn growth(self) -> Suspects<'a> {
        let grown = [self.mentions(self.size(), "++ +="), self.at(self.size())].concat();
        let (code, Some(test)) = (self.code, self.guards(&grown, 1).pop()) else { return grown };
        let tested = test.tokens.clone().flat_map(|at| self.writers(code.at(at)));
        let mut writes = Vec::from_iter(tested.chain(grown));
        // A plain `count++` is seldom wrong.
        let is_plain = |it| usize::from(code.mentions(it, "++ 1") && !code.mentions(it, "("));
        writes.sort_by_key(|it| code.line(it).abs_diff(code.line(test)) + 2 * is_plain(it));
        [vec![test], writes].concat()
    }

    /// The last test that a cell gets to, the functions that it calls, and where its operands were
    /// set. Only marks and variables that change count as operands, the least often set first.
    fn refusal(self, cell: Option<Pos>, round: &Range<usize>, counts: Filter) -> Suspects<'a> {
        let Self { roles: Roles { containers, hunt, .. }, code, .. } = self;
        let base = containers.first().map(Marks::base).or(hunt.as_ref().map(|it| it.meals.base));
        let indices = cell.map(|it| [it.row, it.col].map(|it| it as i64 + base.unwrap_or(0)));
        let time = indices.and_then(|it| self.last_test(it, round.clone(), counts));
        let Some((time, site)) = time.map(|it| (it, self.site(it))) else { return Vec::new() };
        let (test, marks) = (site.test.clone().unwrap_or_default(), self.marks());
        let is_operand =
            |&at: &usize| code.is_variable(at) && code.opener(at) == code.opener(test.start);
        let origin = |name: &str| {
            let is_marked = marks.iter().any(|it| self.written_by(it) == name);
            let is_set_anew = |it: &Statement| self.times(it).len() != 1 && it.parent.is_some();
            let clears = |it: &Statement| is_marked && round.start > 0 && !marks.contains(&it);
            let clearing = self.loops(&only(&self.writers(name), clears)).into_iter().next();
            let made = self.origin(name, time).filter(|it| is_marked || is_set_anew(it));
            clearing.filter(|it| code.keyword(it) == "for").or(made)
        };
        let operands = test.clone().filter(is_operand).map(|at| code.at(at));
        let mut origins = Vec::from_iter(operands.flat_map(origin));
        origins.sort_by_key(|it| self.times(it).len());
        [vec![site.statement], code.helpers(test), origins].concat()
    }

    /// Tables of directions, such as `dx = [-1, 0, 1, 0]`.
    fn moves(self) -> Suspects<'a> {
        let is_a_number = |&at: &usize| self.code.is(at, Kind::Number);
        let statements = self.code.find("- 1").flat_map(|at| self.code.statement_at(at));
        statements.filter(|it| it.tokens.clone().filter(is_a_number).count() >= 4).collect()
    }

    /// A push in a later round to what was made only once, and so may still hold earlier items.
    fn leftovers(self, round: &Range<usize>) -> Suspects<'a> {
        let pushes = round.clone().map(|it| self.site(it)).filter(|it| it.write.is_push);
        let is_old = |it: &&Statement| round.start > 0 && self.times(it).len() <= 1;
        let made = |it: &Site| self.origin(it.write.name(), round.end).filter(is_old);
        pushes.flat_map(|it| Some([it.statement, made(it)?])).take(1).flatten().collect()
    }

    /// The comparators that ran, and the calls that sort or take a minimum.
    fn sorts(self) -> Suspects<'a> {
        let code = self.code;
        let returns = code.statements_with("return").filter(|it| !self.times(it).is_empty());
        let compares = |it| code.heads_above(it).any(|it| code.mentions(it, COMPARATORS));
        let is_a_call = |at: usize| code.is_any(at, CHOOSERS) && code.at(at + 1) == "(";
        let calls = code.statements.iter().filter(|it| it.tokens.clone().any(is_a_call));
        let comparators = Vec::from_iter(returns.filter(|it| compares(it))).into_iter().rev();
        comparators.chain(calls.filter(|it| !code.is_if(it))).collect()
    }

    /// What put a meal among the candidates, or kept it as the best so far.
    fn choices(self, slice: &[&'a Statement]) -> Suspects<'a> {
        let (code, of_the_meal) = (self.code, self.guards(slice, usize::MAX));
        let compares = |it: &&Statement| code.mentions(it, ORDERINGS) && !of_the_meal.contains(it);
        let choice = |&it: &&'a Statement| match code.mentions(it, PUSHES) && !it.is_head {
            true => Some(it),
            false => code.guards(it).into_iter().find(compares),
        };
        slice.iter().flat_map(choice).collect()
    }

    /// The test by which the program last left the work of a site, or else the loop around that.
    fn exit(self, work: Option<usize>, until: usize) -> Suspects<'a> {
        let (code, since) = (self.code, work.and_then(|it| self.run.latest(it, until)));
        let latest = (since.unwrap_or(0)..until).rev().map(|it| self.site(it).statement);
        let mut exits = latest.filter(|it| code.is_any(it.tokens.start, "break exit return"));
        let test = exits.find_map(|it| code.heads_above(it).next().filter(|it| code.is_if(it)));
        let mut loops = only(&self.loops(&self.at(work)), |it| !code.mentions(it, "true True"));
        Vec::from_iter(test.or(loops.pop()))
    }

    /// A statement that only passes a value on is seldom the one that spoils it.
    fn sums_first(self, mut statements: Suspects<'a>) -> Suspects<'a> {
        statements.sort_by_key(|it| !self.code.mentions(it, ARITHMETIC));
        statements
    }
}

fn firsts<'a>(count: usize, statements: &[&'a Statement]) -> Suspects<'a> {
    statements.chunk_by(|a, b| a == b).take(count).map(|it| it[0]).collect()
}

fn only<'a>(statements: &[&'a Statement], holds: impl Fn(&'a Statement) -> bool) -> Suspects<'a> {
    statements.iter().copied().filter(|it| holds(it)).collect()
}

/// In a slice, the statement that the value comes straight from.
fn second<'a>(slice: &[&'a Statement]) -> Suspects<'a> {
    Vec::from_iter(slice.get(1).copied())
}
