//! Watches a program run, as a teacher would, and finds the first things that it does wrong.
//!
//! ```text
//!     probes → recordings → roles, by their values → an account of each run → wrong steps → lines
//! ```
//!
//! No name in the source decides a role, and a role counts only if it holds on several cases.

mod blame;
mod conditions;
mod fight;
mod meals;
mod probes;
mod recording;
mod repeats;
mod searches;
mod trace;
mod writes;

use anyhow::Result;
use grid_io::{Pos, Text, text};

use crate::experiment::Experiment;
use crate::finding::{Finding, Step};
use crate::judge::Trial;
use crate::problems::Case;
use crate::problems::account::{Account, Fault, WrongStep};
use fight::Fight;
use meals::Hunt;
use recording::{Often, Recording, Runs, Timed};
use searches::Marks;
use trace::{Suspects, Trace};

/// More than this many steps, or lines for one, would be a list to search through.
const MOST_SHOWN: usize = 3;

/// What was seen.
#[derive(Default)]
pub(crate) struct Watched {
    /// The first wrong step of each kind, or else what the lines that ran tell.
    pub(crate) findings: Vec<Finding>,
    pub(crate) is_followed: bool,
    /// Its searches were seen, and all that went wrong lay elsewhere.
    pub(crate) searches_rightly: bool,
    /// It always eats one of the nearest rabbits, but not always the right one.
    pub(crate) breaks_ties_wrongly: bool,
    pub(crate) is_endless: bool,
}

/// What the numbers in the recordings stand for.
struct Roles<'a> {
    runs: Runs<'a>,
    /// Those that a search fills, the most telling first.
    containers: Vec<Marks>,
    hunt: Option<Hunt>,
    fight: Fight,
}

pub(crate) fn watch(experiment: &Experiment, counterexample: &Trial) -> Result<Watched> {
    let source = experiment.subject.as_ref().map(|it| it.fixed_source());
    let Some(code) = source.as_ref().map(|it| it.tokens()) else { return Ok(Watched::default()) };
    let Some(runs) = Runs::record(&code, experiment, counterexample)? else {
        return Ok(Watched::default());
    };
    let roles = Roles::recognise(runs);
    let repeat = counterexample.overran().then(|| roles.repeat(counterexample)).flatten();
    let is_endless = repeat.as_ref().is_some_and(|it| it.is_endless);
    let repeat = repeat.map(|it| roles.finding(Some(Fault::Repeat), it.text, it.statements));
    let (mut findings, steps) = (Vec::from_iter(repeat), roles.wrong_steps(&counterexample.case));

    let is_shown = |run: &Recording| run.trial.case == counterexample.case;
    for &(ref step, run) in &steps {
        let is_new =
            findings.iter().all(|it| it.fault().map(Fault::name) != Some(step.fault.name()));
        // Any other fault may explain a wrong count, unless all that went into it is shown to be right.
        let is_a_count = |it: &WrongStep| it.fault.name() == Fault::Answer.name();
        let is_explained = is_a_count(step)
            && !(is_shown(run) && (roles.hunt.is_some() || roles.fight.arrivals.is_some()))
            && steps.iter().any(|(other, _)| !is_a_count(other));
        if is_new && !is_explained && findings.len() < MOST_SHOWN {
            let suspects = Trace::new(&roles, run).blame(step);
            let mut finding = roles.finding(Some(step.fault), step.text.clone(), suspects);
            if let Some(seen) = &mut finding.step {
                seen.index = step.index;
                seen.account = Some(roles.account(run));
            }
            finding.trial = (!is_shown(run)).then(|| run.trial.clone());
            findings.push(finding);
        }
    }
    roles.add_what_the_lines_tell(&mut findings, counterexample);

    let has_searches = !roles.containers.is_empty();
    let has = |holds: fn(Fault) -> bool| steps.iter().any(|(step, _)| holds(step.fault));
    let is_astray = has(Fault::is_in_the_search);
    let misjudges = has(|it| matches!(it, Fault::Reach | Fault::Order | Fault::Clock | Fault::End));
    let has_a_step = findings.iter().any(|it| it.step.is_some());
    Ok(Watched {
        is_followed: roles.hunt.is_some() || has_searches || has_a_step,
        searches_rightly: has_searches && !steps.is_empty() && !is_astray,
        breaks_ties_wrongly: has(|it| it == Fault::Tie) && !is_astray && !misjudges,
        findings,
        is_endless,
    })
}

impl<'a> Roles<'a> {
    fn recognise(runs: Runs<'a>) -> Self {
        let (readings, fight) = (runs.readings(), Fight::recognise(&runs));
        let has_meals = runs.recordings[0].model.play(&[]).meals.is_some();
        let hunt = has_meals.then(|| Hunt::recognise(&runs, &readings)).flatten();
        let mut roles = Self { containers: Vec::new(), runs, hunt, fight };
        // Without a clock, the meals may be those of several hunts, as in one that tries them all.
        let has_no_clock = roles.hunt.as_ref().is_some_and(|it| it.clock.is_none());
        if roles.are_misread(if has_no_clock { Often::Sometimes } else { Often::Mostly }) {
            (roles.hunt, roles.fight.arrivals) = (None, None);
        }
        roles.containers = Marks::recognise(&roles.runs, &readings, &|it| roles.meals(it));
        roles.fight.overlaps_the_search = roles.runs.recordings.iter().any(|run| {
            let sites = roles.containers.iter().take(1).flat_map(Marks::sites);
            let last_mark = sites.filter_map(|it| run.times(it).last()).max();
            roles.fight.hits(&roles.runs, run).first().is_some_and(|it| Some(&it.time) < last_mark)
        });
        let is_a_variable = roles.containers.iter().any(|it| !it.fit.is_container);
        if is_a_variable && roles.are_misread(Often::Sometimes) {
            roles.containers.clear();
        }
        roles
    }

    /// Whether these roles find wrong steps that often in runs that end with the right answer.
    fn are_misread(&self, often: Often) -> bool {
        /// Fewer may be right by luck, after wrong steps.
        const LEAST_RIGHT_ANSWERS: usize = 10;
        let is_telling = |run: &&Recording| !run.trial.fails() && run.trial.case.expected != "0";
        let errs = |run: &Recording| {
            let steps = is_telling(&run).then(|| run.model.check(&self.account(run)))?;
            Some(steps.iter().any(|it| !matches!(it.fault, Fault::Growth | Fault::Tie)))
        };
        let right_answers = self.runs.recordings.iter().filter(is_telling).count();
        right_answers >= LEAST_RIGHT_ANSWERS && self.runs.holds(often, errs)
    }

    /// The shown run's come first, and then the shortest's. A meal after a wrong search is left out.
    fn wrong_steps(&self, shown: &Case) -> Vec<(WrongStep, &Recording)> {
        let mut all = Vec::new();
        let mut failing = Vec::from_iter(self.runs.recordings.iter().filter(|it| it.trial.fails()));
        failing.sort_by_key(|it| (it.trial.case != *shown, it.trial.case.input.len()));
        for run in failing {
            let mut wrong_searches = Vec::new();
            for step in run.model.check(&self.account(run)) {
                let follows = step.fault != Fault::Answer && wrong_searches.contains(&step.index);
                wrong_searches.extend(step.fault.is_in_the_search().then_some(step.index));
                all.extend((!follows).then_some((step, run)));
            }
        }
        all
    }

    fn meals(&self, run: &Recording) -> Vec<Timed<Pos>> {
        self.hunt.as_ref().and_then(|it| meals::eaten(run, it.meals)).unwrap_or_default()
    }

    fn account(&self, run: &Recording) -> Account {
        let mut account = match &self.hunt {
            Some(hunt) => hunt.account(run),
            None => self.fight.account(&self.runs, run),
        };
        // A hunt may also search from each rabbit, which the rules say nothing about.
        let marks = self.containers.first().filter(|it| it.fit.begins_well || self.hunt.is_none());
        let Some(marks) = marks.filter(|it| it.sites().all(|site| run.has_all_of(site))) else {
            let has_steps =
                self.hunt.is_some() || account.arrivals.is_some() || !account.hp.is_empty();
            return if has_steps { account } else { Account::default() };
        };
        account.fights_while_searching = self.fight.overlaps_the_search;
        for (number, (round, mut trail)) in (0..).zip(marks.trails(run, &self.meals(run))) {
            // A run that crashed might yet have lowered its distances.
            trail.0.iter_mut().filter(|_| run.answer().is_none()).for_each(|it| it.distance = None);
            // The searches of a fight begin at different players. All others add up.
            let key = if run.model.hp().is_some() { number } else { round };
            account.trails.entry(key).or_default().0.extend(trail.0);
        }
        account
    }

    /// Where no step explains much: what never runs, or else where the answer comes from.
    fn add_what_the_lines_tell(&self, findings: &mut Vec<Finding>, counterexample: &Trial) {
        let (code, runs) = (self.runs.code, &self.runs.recordings);
        let explain_little = findings.iter().all(|it| it.fault() == Some(Fault::End));
        let unexplained = runs.iter().find(|it| it.trial.fails() && findings.is_empty());
        if let Some([first, last]) = self.unused_block().filter(|_| explain_little) {
            let is_the_same =
                |it: &Recording| it.answer().is_some_and(|it| Some(it) == runs[0].answer());
            if findings.is_empty() && runs.iter().all(is_the_same) {
                let text = text!(
                    "it gives one answer to every case, and never gets to a part of its work.",
                    "어느 케이스에서나 같은 답을 내고, 코드의 일부는 한 번도 실행되지 않습니다."
                );
                let guards = Trace::new(self, &runs[0]).guarded(Some(first));
                findings.push(self.finding(Some(Fault::End), text, guards));
            }
            let [first, last] = [first, last].map(|it| self.runs.sites[it].statement);
            let (from, to, cases) = (code.line(first), code.line(last), runs.len());
            let lines = if from == to { from.to_string() } else { format!("{from}–{to}") };
            let text = text!(
                "On none of the {cases} cases that were watched does it get to line {lines}.",
                "지켜본 케이스 {cases}개에서 {lines}번 줄은 한 번도 실행되지 않습니다."
            );
            findings.push(self.finding(None, text, vec![first]));
        } else if let Some(run) = unexplained.filter(|_| counterexample.has_an_answer()) {
            let text = text!(
                "Its steps could not be held against the rules. What it prints is decided here.",
                "실행 과정을 규칙과 맞춰 보지는 못했습니다. 출력하는 값은 여기서 정해집니다."
            );
            findings.push(self.finding(None, text, Trace::new(self, run).answer()));
        }
    }

    /// The ends of the block with the most writes that never runs, in a loop that does.
    fn unused_block(&self) -> Option<[usize; 2]> {
        let Runs { code, sites, recordings } = &self.runs;
        let plain = Vec::from_iter((0..sites.len()).filter(|&it| !sites[it].statement.is_head));
        let has_run = |&site: &usize| recordings.iter().any(|it| !it.times(site).is_empty());
        let loops =
            |&site: &usize| code.heads_above(sites[site].statement).filter(|it| code.is_loop(it));
        let in_use = Vec::from_iter(plain.iter().filter(|it| has_run(it)).flat_map(loops));
        let blocks = plain.chunk_by(|a, b| has_run(a) == has_run(b)).filter(|it| !has_run(&it[0]));
        let blocks = blocks.filter(|it| loops(&it[0]).any(|head| in_use.contains(&head)));
        let is_a_write = |site: &&usize| !sites[**site].write.target.is_empty();
        let writes = |block: &&[usize]| block.iter().filter(is_a_write).count();
        let block = blocks.max_by_key(writes).filter(|it| writes(it) > 0)?;
        Some([block[0], block[block.len() - 1]])
    }

    fn finding(&self, step: Option<Fault>, text: Text, statements: Suspects) -> Finding {
        let mut lines = Vec::new();
        for line in statements.into_iter().map(|it| self.runs.code.line(it)) {
            lines.extend((lines.len() < MOST_SHOWN && !lines.contains(&line)).then_some(line));
        }
        lines.sort_unstable();
        let Some(fault) = step else { return Finding::fact(text).at(lines) };
        let step = Step { fault, text, index: 0, account: None, is_seen: true };
        Finding { step: Some(step), ..Finding::default() }.at(lines)
    }
}
