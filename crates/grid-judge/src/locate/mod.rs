//! From a wrong step to the line that caused it. No evidence, no line.
//!
//! A wrong step is one of two things:
//!
//! - A wrong **decision**: it ate, entered, grew or stopped, or did not. The run is repeated with
//!   one test turned the other way, until the step comes out right. That test is the line.
//! - A wrong **value**: a distance, the clock, a size. It is followed back through its copies to
//!   the statement that worked it out. That statement is the line.
//!
//! Some steps no test decides: a meal that is left over or mixed up, a missing direction or a second
//! search that never comes (`moves`), and a choice that a sort makes (`ordering`).
//!
//! Several failing cases vote, as one alone can be put right by luck. A proved edit outranks all
//! of this: see `repair::credit`.

mod candidates;
mod decision;
mod labels;
mod moves;
mod operands;
mod ordering;
mod origin;
mod values;

use std::ops::Range;

use anyhow::Result;

use crate::finding::Label;
use crate::problems::account::{Account, Fault, WrongStep};
use crate::record::{Recorder, Recording, Site};
use crate::roles::{Marks, Roles};
use crate::source::{Form, Node};
pub(crate) use labels::label;

/// What the recordings of one program show.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) roles: &'a Roles<'a>,
}

/// One run that shows the wrong step.
pub(crate) struct Witness<'a> {
    pub(crate) run: &'a Recording,
    pub(crate) account: Account,
    pub(crate) step: WrongStep,
}

/// Where the evidence points.
#[derive(Default)]
pub(crate) struct Lead {
    /// Which of the witnesses the labels speak of.
    pub(crate) witness: usize,
    /// The marked line, and at most one more.
    pub(crate) labels: Vec<Label>,
    /// Other places that have some evidence against them. They are not shown, but edited first.
    pub(crate) suspects: Vec<Label>,
}

impl<'a> Scene<'a> {
    /// The witnesses all show one fault, and the simplest comes first.
    pub(crate) fn locate(self, witnesses: &[Witness], recorder: &Recorder) -> Result<Option<Lead>> {
        let simplest = &witnesses[0];
        let without_a_decision = [
            Self::locate_a_leftover,
            Self::locate_a_mixed_meal,
            Self::locate_a_direction,
            Self::locate_a_diagonal,
        ];
        if let Some(lead) = without_a_decision.iter().find_map(|locate| locate(self, simplest)) {
            return Ok(Some(lead));
        }
        // A wrong value needs no experiment. But a count is mostly one that tests have decided, an
        // item at a time, and so may be any answer that does not come of meals that were seen.
        let by_value = self.locate_a_value(witnesses);
        let is_a_count = simplest.step.fault == Fault::Answer && self.roles.hunt.is_none();
        if by_value.is_some() && !is_a_count {
            return Ok(by_value);
        }

        let rescues = self.switch_tests(witnesses, recorder)?;
        let by_order = self.locate_an_order(witnesses, &rescues);

        let by_decision = self.locate_a_decision(witnesses, &rescues);
        let by_meal = self.locate_a_lone_meal(simplest);
        let by_size = self.locate_a_lost_size(simplest);
        // The first lead gives the line, and the others only suspects. In a hunt, a switch that
        // keeps it from starting seems to put an answer of 0 right, so there the value goes first.
        let strongest_first = if self.roles.is_a_hunt {
            vec![by_order, by_value, by_decision, by_meal, by_size]
        } else {
            vec![by_decision, by_value]
        };
        let mut leads = strongest_first.into_iter().flatten();
        let Some(mut lead) = leads.next() else { return Ok(None) };
        for other in leads {
            let is_the_same_case = other.witness == lead.witness;
            let labels = other.labels.into_iter().chain(other.suspects);
            lead.suspects
                .extend(labels.map(|it| if is_the_same_case { it } else { Label::on(it.line) }));
        }
        Ok(Some(lead))
    }

    fn sites(self) -> &'a [Site<'a>] {
        self.roles.runs.sites
    }

    fn site(self, run: &Recording, time: usize) -> &'a Site<'a> {
        &self.sites()[run.events[time].site]
    }

    /// Whether this event puts a cell into a search's queue or table.
    fn is_a_mark(self, run: &Recording, time: usize) -> bool {
        let mut sites = self.roles.containers.iter().flat_map(Marks::sites);
        sites.any(|site| site == run.events[time].site)
    }

    /// When each mark of the step's search was made.
    fn mark_times(self, witness: &Witness) -> Vec<usize> {
        self.mark_times_of(witness.run, witness.step.search)
    }

    fn mark_times_of(self, run: &Recording, search: usize) -> Vec<usize> {
        let searches = self.roles.searches(run).remove(&search).unwrap_or_default();
        searches.iter().flat_map(|search| &search.cells).map(|cell| cell.time).collect()
    }

    /// Where the step's search is set up: at its first mark, or at the top of a function that does
    /// nothing else before that. Whatever it fails to clear belongs there.
    fn set_up(self, run: &Recording, first_mark: usize) -> Node<'a> {
        let mark = self.site(run, first_mark).node;
        let statement = mark.statement();
        let Some(function) = mark.function().filter(|_| mark.is_outside_main()) else {
            return mark;
        };
        let decides = |earlier: Node| matches!(earlier.form(), Form::If { .. });
        if statement.parent() != Some(function.body) || statement.earlier_statements().any(decides)
        {
            return mark;
        }
        let mut steps = function.body.statements().into_iter();
        steps.find(|step| step.kind() != "global_statement").unwrap_or(mark)
    }

    /// The time in which the step was decided.
    fn window(self, witness: &Witness) -> Range<usize> {
        let Witness { run, account, step } = witness;
        let (meals, end) = (self.roles.meals(run), run.events.len());
        let meal = |back: usize| Some(meals.get(step.search.checked_sub(back)?)?.time);
        let marks = self.mark_times(witness);
        match (step.fault, step.mark) {
            (Fault::Answer, _) => 0..end,
            (Fault::Growth, _) => {
                meal(2).unwrap_or(0)..self.size_in_use(witness).map_or(end, |it| it.time)
            }
            (_, Some(mark)) => {
                let first = step.entry(account).unwrap_or(mark);
                let before = marks[..first].iter().rfind(|&&time| time < marks[first]);
                before.map_or(0, |&time| time)..marks[mark]
            }
            // A test before the first search could only put a meal right by moving the start.
            _ if self.roles.hunt.is_some() => {
                let first_search = marks.first().copied().filter(|_| step.search == 0);
                meal(1).or(first_search).unwrap_or(0)..meal(0).unwrap_or(end)
            }
            _ => {
                let next = self.roles.searches(run).remove(&(step.search + 1));
                let next = next
                    .map(|searches| searches[0].cells[0].time)
                    .filter(|next| Some(next) > marks.last());
                marks.first().map_or(0, |&first| first)..next.unwrap_or(end)
            }
        }
    }
}
