//! Watches a program run, as a teacher would, and finds the first things that it does wrong.
//!
//! ```text
//!     probes → recordings → roles, by their values → an account of each run → wrong steps → lines
//! ```
//!
//! No name in the source decides a role, and a role counts only if it holds on several cases.

mod blame;
mod fight;
mod meals;
mod probes;
mod recording;
mod repeats;
mod searches;

use anyhow::Result;
use grid_io::{Pos, Text, text};

use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::Trial;
use crate::problems::account::{Account, Fault, WrongStep};
use crate::syntax::Statement;
use fight::Fight;
use meals::Hunt;
use recording::{Recording, Runs, Timed};
use searches::Marks;

/// More than this many steps, or lines for one, would be a list to search through.
const MOST_SHOWN: usize = 3;

/// What was seen.
#[derive(Default)]
pub(crate) struct Watched {
    /// The first wrong step of each kind, or else what the lines that ran tell.
    pub(crate) findings: Vec<Finding>,
    /// Of the counterexample, if that was recorded.
    pub(crate) account: Option<Account>,
    pub(crate) is_followed: bool,
    /// Its searches were seen, and all that went wrong lay elsewhere.
    pub(crate) searches_rightly: bool,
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
    let Some(code) = source.as_ref().map(|it| it.code()) else { return Ok(Watched::default()) };
    let Some(runs) = Runs::record(&code, experiment, counterexample)? else {
        return Ok(Watched::default());
    };
    let (roles, mut findings, mut is_endless) = (Roles::recognise(runs), Vec::new(), false);
    if let Some(repeat) = counterexample.overran().then(|| roles.repeat()).flatten() {
        findings.push(roles.finding(Some(Fault::Repeat), repeat.text, repeat.statements));
        is_endless = repeat.is_endless;
    }

    let failing = roles.runs.recordings.iter().filter(|it| it.trial.fails());
    let steps = failing
        .flat_map(|run| run.model.check(&roles.account(run)).into_iter().map(move |it| (it, run)));
    let steps: Vec<(WrongStep, &Recording)> = steps.collect();
    let is_shown = |run: &Recording| run.trial.case == counterexample.case;
    for (index, &(ref step, run)) in steps.iter().enumerate() {
        // A wrong search explains the meal that follows it, and any fault may explain a wrong count.
        let is_its_cause = |(other, other_run): &(WrongStep, &Recording)| match step.fault {
            Fault::Answer => other.fault != Fault::Answer && !is_shown(run),
            _ => {
                other.fault.is_in_the_search()
                    && other.index == step.index
                    && std::ptr::eq(*other_run, run)
            }
        };
        let causes = if step.fault == Fault::Answer { &steps[..] } else { &steps[..index] };
        let is_new = findings.iter().all(|it| it.step.map(Fault::name) != Some(step.fault.name()));
        if is_new && !causes.iter().any(is_its_cause) && findings.len() < MOST_SHOWN {
            let (Text { en, ko }, input) =
                (&step.text, run.trial.case.input.trim_end().replace('\n', " / "));
            let elsewhere =
                text!("on another input ({input}), {en}", "다른 입력({input})에서, {ko}");
            let text = if is_shown(run) { step.text.clone() } else { elsewhere };
            findings.push(roles.finding(Some(step.fault), text, roles.decisions(step, run)));
        }
    }
    roles.add_what_the_lines_tell(&mut findings, counterexample);
    Ok(Watched {
        is_followed: roles.hunt.is_some()
            || !roles.containers.is_empty()
            || findings.iter().any(|it| it.step.is_some()),
        searches_rightly: !roles.containers.is_empty()
            && !steps.is_empty()
            && !steps.iter().any(|it| it.0.fault.is_in_the_search()),
        account: roles.runs.recordings.iter().find(|it| is_shown(it)).map(|it| roles.account(it)),
        findings,
        is_endless,
    })
}

impl<'a> Roles<'a> {
    fn recognise(runs: Runs<'a>) -> Self {
        let (readings, fight) = (runs.readings(), Fight::recognise(&runs));
        let hunt = runs.recordings[0]
            .model
            .play(&[])
            .meals
            .and_then(|_| Hunt::recognise(&runs, &readings));
        let mut roles = Self { containers: Vec::new(), runs, hunt, fight };
        // A role that has the program go wrong wherever it gets the right answer is a misreading.
        if roles.wrong_when_passing() > Some(60) {
            (roles.hunt, roles.fight.arrivals) = (None, None);
        }
        roles.containers = Marks::recognise(&roles.runs, &readings, &|it| roles.meals(it));
        // A plain variable may hold only some of the cells, and a fight's searches may run all at once.
        let is_doubtful = roles.fight.hp.is_some()
            || roles
                .containers
                .iter()
                .take(1)
                .flat_map(Marks::sites)
                .any(|it| !roles.runs.sites[it].is_container());
        if is_doubtful && roles.wrong_when_passing() > Some(30) {
            roles.containers.clear();
        }
        roles
    }

    fn wrong_when_passing(&self) -> Option<usize> {
        let is_wrong = |it: &Recording| {
            it.model.check(&self.account(it)).iter().any(|it| it.fault != Fault::Growth)
        };
        self.runs
            .share(|it| (!it.trial.fails() && it.trial.case.expected != "0").then(|| is_wrong(it)))
    }

    fn meals(&self, run: &Recording) -> Vec<Timed<Pos>> {
        self.hunt.as_ref().and_then(|it| meals::eaten(run, it.meals)).unwrap_or_default()
    }

    fn account(&self, run: &Recording) -> Account {
        let mut account = self
            .hunt
            .as_ref()
            .map_or_else(|| self.fight.account(&self.runs, run), |it| it.account(run));
        // A hunt may also search from each rabbit, which the rules say nothing about.
        let is_of_use = |it: &&Marks| {
            it.sites().all(|it| run.has_all_of(it)) && (it.fit.begins_well || self.hunt.is_none())
        };
        let trails =
            self.containers.first().filter(is_of_use).map(|it| it.trails(run, &self.meals(run)));
        if trails.is_none() && self.hunt.is_none() && account.arrivals.is_none() {
            return Account::default();
        }
        let last_mark = self
            .containers
            .iter()
            .take(1)
            .flat_map(Marks::sites)
            .filter_map(|it| run.times(it).last().copied())
            .max();
        account.fights_while_searching =
            self.fight.hits(&self.runs, run).next().is_some_and(|it| Some(it.time) < last_mark);
        for (number, (round, trail)) in trails.into_iter().flatten().enumerate() {
            // The searches of a fight begin at different players. All others add up.
            let key = if run.model.hp().is_some() { number } else { round };
            account.trails.entry(key).or_default().0.extend(trail.0);
        }
        account
    }

    /// Where no step explains much: the largest block that never runs, or where the answer comes from.
    fn add_what_the_lines_tell(&self, findings: &mut Vec<Finding>, counterexample: &Trial) {
        let (code, runs) = (self.runs.code, &self.runs.recordings);
        let sites =
            Vec::from_iter((0..self.runs.sites.len()).filter(|&it| !self.statement(it).is_head));
        let has_run = |&site: &usize| runs.iter().any(|it| !it.times(site).is_empty());
        let has_begun = |head: &Statement| {
            sites
                .iter()
                .any(|it| has_run(it) && head.whole().contains(&self.statement(*it).tokens.start))
        };
        let is_in_use = |&site: &usize| {
            code.heads_above(self.statement(site)).any(|it| code.is_loop(it) && has_begun(it))
        };
        let blocks = sites
            .chunk_by(|a, b| has_run(a) == has_run(b))
            .filter(|it| !has_run(&it[0]) && is_in_use(&it[0]));
        let writes = |block: &&[usize]| {
            block.iter().filter(|&&it| !self.runs.sites[it].target.is_empty()).count()
        };
        let block = blocks
            .max_by_key(writes)
            .filter(|it| writes(it) > 0)
            .map(|it| [it[0], it[it.len() - 1]].map(|it| self.statement(it)));

        if let Some([first, last]) =
            block.filter(|_| findings.iter().all(|it| it.step == Some(Fault::End)))
        {
            if findings.is_empty()
                && runs.iter().all(|it| it.answer().is_some() && it.answer() == runs[0].answer())
            {
                let text = text!(
                    "it gives one answer to every case, and never gets to a part of its work.",
                    "어느 케이스에서나 같은 답을 내고, 코드의 일부는 한 번도 실행되지 않습니다."
                );
                findings.push(self.finding(Some(Fault::End), text, self.guarded(first)));
            }
            let (from, to, cases) = (code.line(first), code.line(last), runs.len());
            let lines = if from == to { from.to_string() } else { format!("{from}–{to}") };
            let text = text!(
                "On none of the {cases} cases that were watched does it get to line {lines}.",
                "지켜본 케이스 {cases}개에서 {lines}번 줄은 한 번도 실행되지 않습니다."
            );
            findings.push(self.finding(None, text, vec![first]));
        } else if let Some(run) = runs
            .iter()
            .find(|it| it.trial.fails() && findings.is_empty() && counterexample.has_an_answer())
        {
            let text = text!(
                "Its steps could not be held against the rules. What it prints is decided here.",
                "실행 과정을 규칙과 맞춰 보지는 못했습니다. 출력하는 값은 여기서 정해집니다."
            );
            findings.push(self.finding(None, text, self.answer(run)));
        }
    }

    /// The statements come the likeliest first.
    fn finding(&self, step: Option<Fault>, text: Text, statements: Vec<&Statement>) -> Finding {
        let mut lines = Vec::new();
        for line in statements.into_iter().map(|it| self.runs.code.line(it)) {
            lines.extend((lines.len() < MOST_SHOWN && !lines.contains(&line)).then_some(line));
        }
        lines.sort_unstable();
        Finding { step, ..Finding::fact(text).at(lines) }
    }
}
