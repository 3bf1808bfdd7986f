//! Finds the test that decided a wrong step, by turning tests the other way (predicate switching:
//! Zhang, Gupta and Gupta, 2006).
//!
//! Several tests can rescue a step: a rabbit that is never seen is never eaten wrongly either. The
//! one to blame has the strongest [`Claim`].

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Lead, Scene, Witness};
use crate::parallel;
use crate::problems::NO_DAMS;
use crate::problems::account::{Account, Fault, WrongStep};
use crate::record::{Action, Piece, Recorder, Recording, Site, Value};
use crate::source::{Form, Node};

/// How many cases vote.
const VOTERS: usize = 4;

/// Most programs need a tenth of this. One that goes wrong only late in a long run needs far more.
const TIME_TO_SWITCH: Duration = Duration::from_secs(3);

/// A test that, switched at one time, makes the step right.
#[derive(Clone, Copy)]
pub(super) struct Rescue {
    pub(super) witness: usize,
    pub(super) time: usize,
}

/// How strongly a test is suspected. What counts most comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    /// On how many cases it rescues the step.
    votes: usize,
    /// It looks at the very thing that is wrong.
    is_the_right_question: bool,
    /// It does not read a cell that is outside the map, by when it is too late.
    is_in_time: bool,
    /// It does not just act on what another test has decided.
    decides_by_itself: bool,
    is_outside_a_loops_head: bool,
    /// The later, the nearer to the step.
    time: usize,
}

/// For each site, its rescues: at most one on each case.
pub(super) type Rescues = BTreeMap<usize, Vec<Rescue>>;

impl Scene<'_> {
    /// Tries every test until a case is rescued. The other cases try only the tests that did that.
    pub(super) fn switch_tests(
        self,
        witnesses: &[Witness],
        recorder: &Recorder,
    ) -> Result<Rescues> {
        let deadline = recorder.deadline.min(Instant::now() + TIME_TO_SWITCH);
        let mut rescues = Rescues::new();
        for (index, witness) in witnesses.iter().enumerate().take(VOTERS) {
            let mut candidates = self.candidates(witness);
            candidates.retain(|site, _| rescues.is_empty() || rescues.contains_key(site));
            candidates.retain(|&site, _| !self.is_beside_the_point(witness, &self.sites()[site]));
            let candidates: Vec<(usize, Vec<usize>)> = candidates.into_iter().collect();
            let try_site = |(_, times): &(usize, Vec<usize>)| {
                self.first_rescue(witness, times, recorder, deadline)
            };
            let times = parallel::map(recorder.judge.jobs(), &candidates, try_site)?;
            for ((site, _), time) in candidates.iter().zip(times) {
                if let Some(time) = time {
                    rescues.entry(*site).or_default().push(Rescue { witness: index, time });
                }
            }
        }
        Ok(rescues)
    }

    fn first_rescue(
        self,
        witness: &Witness,
        times: &[usize],
        recorder: &Recorder,
        deadline: Instant,
    ) -> Result<Option<usize>> {
        for &time in times {
            if Instant::now() >= deadline {
                break;
            }
            let switched = recorder.switch(witness.run, time)?;
            if switched.is_some_and(|run| self.is_rescued(witness, time, &run)) {
                return Ok(Some(time));
            }
        }
        Ok(None)
    }

    /// Whether the run in which the test at `time` is switched takes the step rightly.
    fn is_rescued(self, witness: &Witness, time: usize, switched: &Recording) -> bool {
        let Witness { run, account, step } = witness;
        let new = self.roles.account(switched);
        let expected = &run.trial.case.expected;
        let dams = |account: &Account| run.model.answer_from(account.trails.get(&0)?);
        if self.roles.never_eats {
            // One switch gives it one meal.
            comes_closer(account, &new, expected)
        } else if step.fault == Fault::Answer {
            // To lose a cell or a player on the way is no way to count rightly.
            let keeps_the_players = new.arrivals == account.arrivals
                || account.arrivals != run.model.play(&[]).arrivals;
            let keeps_the_cells = dams(&new) == dams(account) && searches_alike(account, &new);
            let is_right = new.answer.as_ref() == Some(expected) && run.model.check(&new).is_none();
            is_right && keeps_the_cells && keeps_the_players
        } else if step.fault == Fault::Omission && dams(account).is_some() {
            // A flood that loses one cell to gain another has only taken them in another order.
            step.is_mended(account, &new) && !enters_more(step.search, &new, account)
        } else if step.fault == Fault::Entry && self.is_the_right_question(witness, time) {
            // A search may queue every neighbour, and ask only when it takes one out.
            let eats_it = new.eaten().get(step.search).map(|&pos| pos.into()) == step.taken;
            let stops_there = step.is_kept_out(step.mark, account, &new) && !eats_it;
            step.is_mended(account, &new) || stops_there
        } else if step.fault == Fault::Reach {
            // To let it through a wall is no way to keep it from a rabbit that is walled off.
            step.is_mended(account, &new) && !enters_more(step.search, account, &new)
        } else {
            step.is_mended(account, &new)
        }
    }

    /// The sites that rescue the step, the one to blame first.
    pub(super) fn ranked(self, witnesses: &[Witness], rescues: &Rescues) -> Vec<Rescue> {
        let most = rescues.values().map(Vec::len).max().unwrap_or(0);
        // A fault may need two switches on one case, as in a tie of three.
        let enough = if most == VOTERS { most - 1 } else { most };
        let mut ranked: Vec<&Vec<Rescue>> = rescues.values().collect();
        ranked.sort_by_cached_key(|votes| {
            let Rescue { witness, time } = votes[0];
            let witness = &witnesses[witness];
            let site = self.site(witness.run, time);
            Reverse(Claim {
                votes: votes.len().min(enough),
                is_the_right_question: self.is_the_right_question(witness, time),
                is_in_time: !looks_outside_the_map(witness, site),
                decides_by_itself: !self.passes_on_a_decision(witness.run, time)
                    || ends_a_choice(&witness.step, site),
                is_outside_a_loops_head: !site.is_in_a_loops_head(),
                time,
            })
        });
        ranked.into_iter().map(|votes| votes[0]).collect()
    }

    pub(super) fn locate_a_decision(
        self,
        witnesses: &[Witness],
        rescues: &Rescues,
    ) -> Option<Lead> {
        let ranked = self.ranked(witnesses, rescues);
        let &Rescue { witness: index, time } = ranked.first()?;
        let witness = &witnesses[index];
        let same_case = ranked[1..].iter().filter(|rescue| rescue.witness == index);
        let suspects = same_case.map(|rescue| self.switch_label(witness, rescue.time)).collect();
        let mut labels = Vec::from_iter(self.behind_the_test(witness, time));
        let test = self.switch_label(witness, time);
        if labels.iter().all(|label| label.line != test.line) {
            labels.push(test);
        }
        Some(Lead { witness: index, labels, suspects })
    }

    /// Every test on the way into a cell can keep the program out of it. The one that should have
    /// is the one that looks at what is wrong with that cell. For a count, it looks at a formula.
    pub(super) fn is_the_right_question(
        self,
        Witness { run, step, .. }: &Witness,
        time: usize,
    ) -> bool {
        if step.fault == Fault::Answer {
            return self.formula(run, time).is_some();
        }
        let (site, event) = (self.site(run, time), &run.events[time]);
        let (Some(cell), Some(reading)) = (step.taken, self.roles.reading()) else { return false };
        let size = run.trial.case.size;
        let operands: Vec<i64> =
            event.pieces(site, Piece::Operand).flat_map(Value::numbers).collect();
        let reads_marks = self.reads_marks(site);
        match (step.fault, cell.on(size)) {
            (Fault::Reentry, _) => reads_marks,
            (Fault::Entry, None) => {
                let [row, col] = reading.indices(cell);
                let is_the_row = !(0..size.rows as i64).contains(&cell.row);
                site.indices() == 0 && operands.contains(if is_the_row { &row } else { &col })
            }
            (Fault::Entry | Fault::Prey, Some(pos)) => {
                let symbol = Value::Text(char::from(run.model.map()[pos]).to_string());
                let has_its_symbol = operands.contains(&symbol.numbers()[0]);
                if site.indices() > 0 {
                    reading.finds(cell, size, &event.numbers) && (has_its_symbol || !reads_marks)
                } else {
                    // A row, a column or the map's side may equal the symbol by chance.
                    let is_an_index = |index: &i64| operands.contains(index);
                    has_its_symbol
                        && !reading.indices(cell).iter().any(is_an_index)
                        && symbol.numbers()[0] != size.rows as i64
                }
            }
            _ => false,
        }
    }

    /// Whether a test looks at a search's queue or table.
    fn reads_marks(self, test: &Site) -> bool {
        let mut marks = self.roles.containers.iter().flat_map(|marks| marks.sites());
        marks.any(|site| test.node.mentions(self.sites()[site].name))
    }

    /// To break off a loop is no way to keep out of a cell, nor to end the search a way to count
    /// rightly. And no mark could keep a search from leaving the map.
    fn is_beside_the_point(self, Witness { run, step, .. }: &Witness, test: &Site) -> bool {
        let leaves_the_map = step.taken.is_some_and(|cell| cell.on(run.trial.case.size).is_none());
        match step.fault {
            Fault::Entry => test.is_in_a_loops_head() || leaves_the_map && self.reads_marks(test),
            Fault::Answer => self.asks_for_more_cells(test),
            _ => false,
        }
    }

    /// `while queue`.
    fn asks_for_more_cells(self, test: &Site) -> bool {
        test.is_in_a_loops_head() && test.indices() == 0 && self.reads_marks(test)
    }

    /// `if (inside(r, c))` and `if (found)` only act on what another test has decided.
    fn passes_on_a_decision(self, run: &Recording, time: usize) -> bool {
        match self.site(run, time).node.form() {
            // `if prey:` asks a question of its own.
            Form::Name => {
                let name = self.site(run, time).node.text();
                !self.sites().iter().any(|it| it.action == Action::Push && it.name == name)
            }
            Form::Call(call) => {
                self.sites().iter().any(|it| it.action == Action::Return && it.name == call.name)
            }
            // C++ calls an `operator<` without its name.
            _ => time.checked_sub(1).is_some_and(|before| {
                let returned = run.events[before].values.last();
                self.site(run, before).action == Action::Return
                    && matches!(returned, Some(Value::Truth(_)))
            }),
        }
    }
}

fn looks_outside_the_map(Witness { run, step, .. }: &Witness, test: &Site) -> bool {
    test.indices() > 0 && step.taken.is_some_and(|cell| cell.on(run.trial.case.size).is_none())
}

/// A test that leaves the search with its prey decides that no other is looked at.
fn ends_a_choice(step: &WrongStep, test: &Site) -> bool {
    let Form::If { body: Some(body), .. } = test.node.statement().form() else { return false };
    let returns = |node: Node| matches!(node.form(), Form::Return(Some(it)) if !it.is_literal());
    matches!(step.fault, Fault::Order | Fault::Tie)
        && test.node.is_in_a_loop()
        && body.statements().into_iter().any(returns)
}

/// Whether one search is the other, or its beginning. A fight may end its search.
fn searches_alike(old: &Account, new: &Account) -> bool {
    let cells = |account: &Account| -> Vec<_> {
        account.trails.values().flat_map(|trail| &trail.0).map(|mark| mark.cell).collect()
    };
    cells(old).into_iter().zip(cells(new)).all(|(a, b)| a == b)
}

fn enters_more(search: usize, old: &Account, new: &Account) -> bool {
    let (Some(old), Some(new)) = (old.trails.get(&search), new.trails.get(&search)) else {
        return false;
    };
    new.0.iter().any(|mark| !old.has(mark.cell))
}

fn comes_closer(old: &Account, new: &Account, expected: &str) -> bool {
    let number =
        |output: &str| if output == NO_DAMS { Some(0) } else { output.parse::<i64>().ok() };
    let error =
        |account: &Account| Some(number(account.answer.as_deref()?)?.abs_diff(number(expected)?));
    error(old).zip(error(new)).is_some_and(|(old, new)| new < old)
}
