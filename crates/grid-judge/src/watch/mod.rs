//! Watches a program run, as a teacher would, and finds the first thing that it does wrong.
//!
//! ```text
//!     record → roles, by their values → an account of each run → its first wrong step → locate
//! ```
//!
//! Only what was recorded is told. Whatever follows a run's first wrong step is left out.

mod cases;
mod repeats;
mod revisits;
mod spinning;
mod stray;
#[cfg(test)]
mod tests;

use anyhow::Result;
use grid_io::{Text, text};

use crate::experiment::Experiment;
use crate::finding::{Finding, Label, Step};
use crate::judge::Trial;
use crate::locate::{Lead, Scene, Witness, label};
use crate::parallel;
use crate::problems::NO_DAMS;
use crate::problems::account::Fault;
use crate::record::{self, Action, Recorder, Recording, Site};
use crate::roles::{Marks, Roles, Runs, Sighting};
use crate::source::Code;
pub(crate) use repeats::Repeat;

/// A program's recordings, and what their numbers stand for.
pub(crate) struct Watch<'a> {
    recorder: Recorder<'a>,
    roles: Roles<'a>,
}

/// A finding, and the other places that have some evidence against them.
#[derive(Default)]
pub(crate) struct Told {
    pub(crate) finding: Finding,
    pub(crate) suspects: Vec<Label>,
}

/// One run's first wrong step, with the place of an event that shows it by itself.
struct Seen<'a> {
    witness: Witness<'a>,
    place: Option<Label>,
}

impl Told {
    pub(crate) fn of(finding: Finding) -> Self {
        Self { finding, suspects: Vec::new() }
    }

    /// The same step under another finding's name and advice, whose lines come after its own.
    pub(crate) fn named_by(self, named: Finding) -> Self {
        let Finding { step, trial, mut labels, .. } = self.finding;
        // A fix that is proved outranks what was seen.
        if !named.fix.is_empty() {
            labels.clear();
        }
        let lines: Vec<usize> = labels.iter().map(|label| label.line).collect();
        labels.extend(named.labels.iter().filter(|label| !lines.contains(&label.line)).cloned());
        Self { finding: Finding { step, trial, labels, ..named }, ..self }
    }
}

impl<'a> Watch<'a> {
    /// The inner error says why this source cannot be watched.
    pub(crate) fn begin(
        code: &'a Code,
        sites: &'a [Site<'a>],
        experiment: &Experiment,
        counterexample: &Trial,
    ) -> Result<Result<Self, Text>> {
        let recorder = match Recorder::new(code, sites, experiment)? {
            Ok(recorder) => recorder,
            Err(reason) => return Ok(Err(reason)),
        };
        let miniature = cases::miniature(experiment, counterexample)?;
        let mut trials = cases::worth_recording(&experiment.sample, counterexample);
        trials.extend(&miniature);
        let record = |trial: &&Trial| recorder.record(trial);
        let recordings =
            parallel::map_until(recorder.judge.jobs(), &trials, record, |_| experiment.is_over())?;
        let recordings: Vec<Recording> = recordings.into_iter().flatten().collect();
        if !is_faithful(&recordings, &trials) {
            return Ok(Err(text!(
                "Its run was not watched, as a copy that notes each step behaves differently.",
                "각 단계를 기록하도록 바꾼 복사본이 다르게 동작해서 실행 과정은 살펴보지 못했습니다."
            )));
        }
        Ok(Ok(Self::of(code, recorder, recordings)))
    }

    fn of(code: &Code, recorder: Recorder<'a>, recordings: Vec<Recording>) -> Self {
        let (sites, strides) = (recorder.sites, record::strides(code));
        let has_unseen_reads = record::has_unseen_reads(code, sites);
        let roles = Roles::recognise(Runs { sites, recordings, strides, has_unseen_reads });
        Self { recorder, roles }
    }

    /// Whether its steps could be held against the rules.
    pub(crate) fn is_followed(&self) -> bool {
        self.roles.are_known()
    }

    /// The first fault of each run that is seen to have one.
    pub(crate) fn faults(&self) -> Vec<Fault> {
        self.failing()
            .filter_map(|run| self.first_wrong_step(run))
            .map(|it| it.witness.step.fault)
            .collect()
    }

    /// Whether its search is seen, and with it the distances that it gives.
    pub(crate) fn has_seen_distances(&self) -> bool {
        self.roles.distances.is_some()
    }

    pub(crate) fn has_seen_its_start(&self) -> bool {
        self.roles.containers.first().is_some_and(Marks::shows_its_start)
    }

    /// The first wrong step among the runs that count, with its line.
    pub(crate) fn tell(&self, counts: &dyn Fn(&Trial) -> bool) -> Result<Option<Told>> {
        let seen = self.most_basic_fault(counts);
        let Some(place) = seen.first().map(|first| first.place.clone()) else { return Ok(None) };
        let witnesses: Vec<Witness> = seen.into_iter().map(|seen| seen.witness).collect();
        let Lead { witness, labels, suspects } = match place {
            Some(place) => Lead { witness: 0, labels: vec![place], suspects: self.reads() },
            None => self.scene().locate(&witnesses, &self.recorder)?.unwrap_or_default(),
        };
        Ok(Some(Told { finding: Finding { labels, ..finding(&witnesses[witness]) }, suspects }))
    }

    /// For a program that needs its players in order: where it keeps their dps, if it goes by that.
    pub(crate) fn dps_by_place(&self, trial: &Trial) -> Option<Label> {
        let run = self.failing().find(|run| run.trial.case == trial.case)?;
        let Sighting { time, fact, .. } = self.roles.dps_by_place(run)?;
        Some(label(self.recorder.sites[run.events[time].site].node, fact))
    }

    /// The first wrong step without its line, which takes time to find.
    pub(crate) fn first_step(&self, counts: &dyn Fn(&Trial) -> bool) -> Option<Finding> {
        self.most_basic_fault(counts).first().map(|seen| finding(&seen.witness))
    }

    /// The runs that show the fault which may be the cause of all the others, the simplest first.
    fn most_basic_fault(&self, counts: &dyn Fn(&Trial) -> bool) -> Vec<Seen<'_>> {
        let runs = self.failing().filter(|run| counts(&run.trial));
        let mut all: Vec<Seen> = runs.filter_map(|run| self.first_wrong_step(run)).collect();
        let most_basic = all.iter().map(|seen| seen.witness.step.fault).min();
        all.retain(|seen| Some(seen.witness.step.fault) == most_basic);
        // To do the right thing takes more than to do nothing, so such a case is the better test.
        all.sort_by_key(|Seen { witness: Witness { run, step, .. }, .. }| {
            let counts_nothing = step.fault == Fault::Answer && run.trial.case.expected == NO_DAMS;
            (step.wanted.is_none(), counts_nothing, run.trial.case.input.len(), step.search)
        });
        all
    }

    /// Where no step is seen to be wrong: the places that decide the answer on a case.
    pub(crate) fn behind_the_answer(&self, trial: &Trial) -> Result<Lead> {
        let is_its_run = |run: &&Recording| run.trial.case == trial.case;
        let Some(run) = self.failing().find(is_its_run).filter(|run| run.trial.has_an_answer())
        else {
            return Ok(Lead::default());
        };
        let step = Fault::Answer.at(0, Text::new("", ""));
        let witness = Witness { run, account: self.roles.account(run), step };
        Ok(self.scene().locate(&[witness], &self.recorder)?.unwrap_or_default())
    }

    /// The statements that mark the cells of its search. They are not shown, but edited early.
    pub(crate) fn suspects_in_the_search(&self) -> Vec<Label> {
        let sites = self.roles.containers.iter().flat_map(Marks::sites);
        sites.map(|site| Label::on(self.recorder.sites[site].node.line())).collect()
    }

    /// What goes wrong by itself mostly does so for a number that was read wrongly before.
    fn reads(&self) -> Vec<Label> {
        let reads = self.recorder.sites.iter().filter(|site| site.action == Action::Read);
        reads.map(|site| Label::on(site.node.line())).collect()
    }

    fn scene(&self) -> Scene<'_> {
        Scene { roles: &self.roles }
    }

    fn failing(&self) -> impl Iterator<Item = &Recording> {
        self.roles.runs.recordings.iter().filter(|run| run.trial.fails())
    }

    fn first_wrong_step<'r>(&self, run: &'r Recording) -> Option<Seen<'r>> {
        let account = self.roles.account(run);
        let by_the_rules = run.model.check(&account);
        if by_the_rules.as_ref().is_some_and(|step| self.roles.is_in_doubt(run, step)) {
            return None;
        }
        let is_all_right_so_far = by_the_rules.as_ref().is_none_or(|step| step.fault >= Fault::End);
        let mut sighting = self.roles.misreading(run);
        if sighting.is_none() && is_all_right_so_far {
            sighting = self.roles.overflow(run);
        }
        let (step, place) = match sighting {
            Some(Sighting { step, time, fact }) => {
                (step, Some(label(self.recorder.sites[run.events[time].site].node, fact)))
            }
            None => (by_the_rules?, None),
        };
        Some(Seen { witness: Witness { run, account, step }, place })
    }
}

/// Whether the copy did as the program on most cases, or on most of those that the program passes.
/// On the others, a value that was never set may differ from build to build.
fn is_faithful(recordings: &[Recording], trials: &[&Trial]) -> bool {
    let passed = trials.iter().filter(|trial| !trial.fails()).count();
    let passed_alike = recordings.iter().filter(|run| !run.trial.fails()).count();
    2 * recordings.len() > trials.len() || 2 * passed_alike > passed
}

fn finding(Witness { run, account, step }: &Witness) -> Finding {
    let step = Some(Step::of(step, account.clone(), true));
    Finding { step, trial: Some(run.trial.clone()), ..Finding::default() }
}
