//! Finds out what a program's numbers stand for: its search, its meals, its clock, its arrivals.
//!
//! No name in the source decides a role. A role is taken only if the values bear it out on several
//! cases, and the roles together are dropped if they find fault with runs that end rightly.

mod arrivals;
mod clock;
mod distances;
mod doubts;
mod fit;
mod input;
mod marks;
mod meals;
mod overflow;
mod readings;
mod reads;
mod runs;
mod size;
mod unmarked;

use std::collections::BTreeMap;

use grid_io::{Pos, Text};

use crate::problems::account::{Account, Meal, WrongStep};
use crate::record::Recording;
use crate::source::Node;
use arrivals::Arrivals;
use distances::Distances;
use input::Input;
pub(crate) use marks::{Marks, Search};
use meals::Hunt;
pub(crate) use readings::Reading;
use readings::Timed;
use reads::{LAKE, Reads};
use runs::Often;
pub(crate) use runs::Runs;
use size::Size;

/// What the numbers in some recordings stand for.
pub(crate) struct Roles<'a> {
    pub(crate) runs: Runs<'a>,
    input: Input,
    /// Those that a search fills. The first is the one that is held against the rules.
    pub(crate) containers: Vec<Marks>,
    pub(crate) distances: Option<Distances>,
    counts_its_marks: bool,
    /// Whether the problem has meals.
    pub(crate) is_a_hunt: bool,
    /// The program's meals, if they were recognised.
    pub(crate) hunt: Option<Hunt>,
    /// A hunt that makes one search and eats nothing, whatever the map.
    pub(crate) never_eats: bool,
    pub(crate) size: Option<Size>,
    pub(crate) arrivals: Option<Arrivals>,
}

/// A wrong step that one event shows by itself.
pub(crate) struct Sighting {
    pub(crate) step: WrongStep,
    pub(crate) time: usize,
    /// What that event did.
    pub(crate) fact: Text,
}

impl<'a> Roles<'a> {
    /// There must be at least one recording.
    pub(crate) fn recognise(runs: Runs<'a>) -> Self {
        let readings = runs.readings();
        let is_a_hunt = runs.recordings[0].model.play(&[]).meals.is_some();
        let hunt = if is_a_hunt { Hunt::recognise(&runs, &readings) } else { None };
        let meals = |run: &Recording| hunt.as_ref().map(|hunt| hunt.eaten(run)).unwrap_or_default();

        let mut containers = Marks::recognise(&runs, &readings, &meals);
        // One endless search may eat as it goes, and leave too few cells between its meals to tell.
        if containers.is_empty() && runs.recordings.iter().all(|run| run.tail.is_some()) {
            containers = Marks::recognise(&runs, &readings, &|_| Vec::new());
        }
        containers.retain(|marks| !is_a_hunt || !marks.searches_from_prey(&runs));
        // A program counts its rows from 0 or from 1, and not from both.
        let base = hunt.as_ref().map(|hunt| hunt.meals.base);
        containers.retain(|marks| base.is_none_or(|base| marks.readings[0].base == base));
        let marks = containers.first();
        let distances = marks.and_then(|marks| Distances::recognise(&runs, marks, &meals));
        let searches =
            |run: &Recording| marks.map(|marks| marks.searches(run, &[])).unwrap_or_default();
        let counts_its_marks = runs.holds(Often::NearlyAlways, |run| {
            distances::explains(run, &marks?.first_search(run, &[])?.trail(run, Some(distances?)))
        });
        let never_eats = is_a_hunt
            && marks.is_some()
            && runs.holds(Often::Always, |run| {
                Some(run.answer() == Some("0") && searches(run).len() <= 1)
            })
            && !meals::has_any_rabbits(&runs, &readings);

        let mut roles = Self {
            input: Input::recognise(&runs),
            size: hunt.as_ref().and_then(|hunt| Size::recognise(&runs, hunt)),
            arrivals: Arrivals::recognise(&runs),
            runs,
            containers,
            distances,
            counts_its_marks,
            is_a_hunt,
            hunt,
            never_eats,
        };
        roles.drop_what_is_misread();
        roles
    }

    /// Whether any step of a run can be held against the rules.
    pub(crate) fn are_known(&self) -> bool {
        let has_a_search = !self.containers.is_empty() && !self.is_a_hunt;
        self.hunt.is_some() || self.never_eats || has_a_search || self.arrivals.is_some()
    }

    /// How the program numbers its cells, if that is known.
    pub(crate) fn reading(&self) -> Option<Reading> {
        let marks = self.containers.first().map(|marks| marks.readings[0]);
        marks.or(self.hunt.as_ref().map(|hunt| hunt.meals))
    }

    /// The ways in which a site may hold cells: as its search does, or else any that counts alike.
    pub(crate) fn readings_of(&self, site: usize) -> Vec<Reading> {
        let is_of_it = |reading: &Reading| reading.row.site == site;
        let marks = self.containers.iter().flat_map(|marks| &marks.readings).copied();
        let known: Vec<Reading> = marks.filter(is_of_it).collect();
        if !known.is_empty() {
            return known;
        }
        let base = self.reading().map(|reading| reading.base);
        let mut all = self.runs.readings();
        all.retain(|it| is_of_it(it) && Some(it.base) == base && it.stays_on_the_map(&self.runs));
        all
    }

    /// A wrong read, which comes before all else.
    pub(crate) fn misreading(&self, run: &Recording) -> Option<Sighting> {
        self.input.check(&self.runs, run)
    }

    /// The write that keeps the dps by their places in the list, and not by the players' letters.
    pub(crate) fn dps_by_place(&self, run: &Recording) -> Option<Sighting> {
        self.input.dps_by_place(&self.runs, run)
    }

    /// When a flood reads the line that has its lake, unless it takes the whole input at once.
    pub(crate) fn read_of_the_lake(&self, run: &Recording) -> Option<usize> {
        let is_a_flood = !self.is_a_hunt && run.model.players().is_empty();
        let mut taken = Reads::of(run, self.runs.sites).taken.into_iter();
        taken.find(|taken| is_a_flood && taken.section == LAKE).map(|taken| taken.time)
    }

    pub(crate) fn overflow(&self, run: &Recording) -> Option<Sighting> {
        overflow::check(&self.runs, run)
    }

    pub(crate) fn meals(&self, run: &Recording) -> Vec<Timed<Pos>> {
        self.hunt.as_ref().map(|hunt| hunt.eaten(run)).unwrap_or_default()
    }

    /// By their keys in an account. Those of a fight begin at different players; all others add up.
    pub(crate) fn searches(&self, run: &Recording) -> BTreeMap<usize, Vec<Search>> {
        let mut by_key: BTreeMap<usize, Vec<Search>> = BTreeMap::new();
        let is_recorded = |marks: &&Marks| marks.sites().all(|site| run.has_turns_left(site));
        let Some(marks) = self.containers.first().filter(is_recorded) else { return by_key };
        for (number, search) in marks.searches(run, &self.meals(run)).into_iter().enumerate() {
            let key = if run.model.players().is_empty() { search.round } else { number };
            by_key.entry(key).or_default().push(search);
        }
        by_key
    }

    /// What the program did in one run.
    pub(crate) fn account(&self, run: &Recording) -> Account {
        let is_unfinished = self.is_still_searching(run);
        // A search that was broken off might yet have lowered its distances, and so its arrivals.
        let has_ended = run.answer().is_some() || !self.containers.is_empty() && !is_unfinished;
        let arrivals = self.arrivals.filter(|_| has_ended);
        let distances = self.distances.filter(|_| !is_unfinished || self.is_a_hunt);
        let mut account = Account {
            answer: run.answer().map(str::to_owned),
            is_unfinished,
            counts_its_marks: self.counts_its_marks,
            arrivals: arrivals.and_then(|arrivals| arrivals.plain_seconds(run)),
            never: arrivals.and_then(|arrivals| arrivals.never(run)),
            meals: self.never_eats.then(Vec::new),
            ..Account::default()
        };
        for (key, searches) in self.searches(run) {
            let trail = account.trails.entry(key).or_default();
            for search in searches {
                let known = distances.filter(|it| it.holds_for(&search, run, &self.runs));
                let mut marks = search.trail(run, known).0;
                if marks[0].is_start && !trail.0.is_empty() {
                    marks[0].distance = None;
                }
                trail.0.extend(marks);
            }
        }
        if let Some(hunt) = &self.hunt {
            self.add_the_meals(hunt, run, &mut account);
        }
        account
    }

    fn add_the_meals(&self, hunt: &Hunt, run: &Recording, account: &mut Account) {
        let eaten = hunt.eaten(run);
        let seconds = hunt.seconds(run);
        let sizes = self.size.map(|size| size.by_round(run, hunt)).unwrap_or_default();
        let size = |round: usize| usize::try_from((*sizes.get(round)?)?.value).ok();
        let meal = |(index, pos): (usize, &Timed<Pos>)| Meal {
            pos: pos.value,
            second: seconds.get(index).map(|second| second.value),
            size: size(index + 1),
        };
        // By then it has eaten at some cell twice.
        let most = run.trial.case.size.area();
        account.meals = Some(eaten.iter().take(most).enumerate().map(meal).collect());
        account.first_size = size(0);
        if eaten.len() > most || !hunt.has_every_meal(run) {
            account.answer = None;
        }
    }

    /// Whether the run crashed or was cut before its search was plainly over.
    fn is_still_searching(&self, run: &Recording) -> bool {
        let Some(marks) = self.containers.first() else { return false };
        if !marks.sites().all(|site| run.has_all_of(site)) {
            return true;
        }
        let busiest = marks.sites().max_by_key(|&site| self.runs.count(site)).unwrap_or_default();
        let mark = self.runs.sites[busiest].node;
        let last = run.tail.as_ref().unwrap_or(&run.events).last();
        let is_over = last.is_some_and(|last| comes_after(self.runs.sites[last.site].node, mark));
        run.answer().is_none() && (!is_over || run.times(busiest).is_empty())
    }
}

/// Whether a program that is at `place` has left all the loops around `mark`.
fn comes_after(place: Node, mark: Node) -> bool {
    let Some(search) = mark.loops().last() else { return false };
    match place.function() {
        Some(function) if function.node.contains(mark) => place.bytes().start >= search.bytes().end,
        // Another function may have been called by the search.
        Some(function) => function.name == Some("main"),
        None => !search.contains(place),
    }
}
