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

use std::sync::Arc;

use anyhow::Result;
use grid_io::{Text, text};

use crate::experiment::Experiment;
use crate::finding::Finding;
use crate::judge::Trial;
use crate::parallel;
use crate::problems::account::{Account, Fault, WrongStep};
use crate::syntax::{Code, Statement};
use fight::Fight;
use meals::Hunt;
use recording::{Recording, Runs};
use searches::Marks;

/// How many cases are recorded of those that the program fails, and of those that it passes.
const CASES_OF_EACH_KIND: usize = 16;

/// On a longer side, a search has too many events.
const LARGEST_SIDE: usize = 30;

/// More than this many steps, or lines for one, would be a list to search through.
const MOST_SHOWN: usize = 3;

/// What was seen.
#[derive(Default)]
pub(crate) struct Watched {
    /// The first wrong step of each kind, and then any lines that never run.
    pub(crate) findings: Vec<Finding>,
    /// Of the counterexample, if the run could be followed.
    pub(crate) account: Option<Account>,
    pub(crate) is_followed: bool,
    /// Its searches were seen, and did nothing wrong that mattered on any case.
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
    let Some(source) = experiment.subject.as_ref().map(|it| it.fixed_source()) else { return Ok(Watched::default()) };
    let code = source.code();
    let Some(runs) = record(&code, experiment, counterexample)? else { return Ok(Watched::default()) };
    let roles = Roles::recognise(runs);
    let failing = Vec::from_iter(roles.runs.recordings.iter().filter(|it| it.trial.fails()));
    let steps = failing.iter().flat_map(|&it| it.model.check(&roles.account(it)).into_iter().map(move |step| (step, it)));
    let mut steps: Vec<(WrongStep, &Recording)> = steps.collect();

    let is_followed = roles.hunt.is_some() || !roles.containers.is_empty() || roles.fight.arrivals.is_some();
    let in_a_search = |step: &WrongStep| ["start", "path"].contains(&step.fault.name());
    let searches_rightly = !roles.containers.is_empty() && !steps.is_empty() && !steps.iter().any(|it| in_a_search(&it.0));
    let shown = failing.first().filter(|it| it.trial.case == counterexample.case);
    let mut watched = Watched { account: shown.map(|it| roles.account(it)), is_followed, searches_rightly, ..Watched::default() };

    if let Some(repeat) = counterexample.overran().then(|| roles.repeat()).flatten() {
        (watched.is_endless, watched.is_followed) = (repeat.is_endless, true);
        watched.findings.push(seen(Fault::Repeat, repeat.text, repeat.lines));
    }
    // A wrong count on another case may only be the same fault, unseen there.
    let has_a_cause = steps.iter().any(|it| it.0.fault != Fault::Answer);
    steps.retain(|(step, it)| step.fault != Fault::Answer || !has_a_cause || it.trial.case == counterexample.case);
    let mut cases_shown = Vec::new();
    for (step, recording) in steps {
        // What follows from a wrong search on the same case is no news, and nor is it on another.
        let is_new = watched.findings.iter().filter_map(|it| it.step).all(|it| it.name() != step.fault.name());
        let follows = cases_shown.contains(&(&recording.trial.case, step.index));
        cases_shown.extend(in_a_search(&step).then_some((&recording.trial.case, step.index)));
        if is_new && !follows && watched.findings.len() < MOST_SHOWN {
            let (Text { en, ko }, input) = (&step.text, recording.trial.case.input.trim_end().replace('\n', " / "));
            let elsewhere = text!("on another input ({input}), {en}", "다른 입력({input})에서, {ko}");
            let text = if recording.trial.case == counterexample.case { step.text.clone() } else { elsewhere };
            watched.findings.push(seen(step.fault, text, roles.lines_for(&step, recording)));
        }
    }
    roles.add_unreached(&mut watched);
    Ok(watched)
}

/// Runs the copy with probes. A run in which it answers otherwise than the program is discarded.
fn record<'a>(code: &'a Code, experiment: &Experiment, counterexample: &Trial) -> Result<Option<Runs<'a>>> {
    let Some(((sites, text), subject)) = probes::insert(code).filter(|_| !code.is_too_long()).zip(experiment.subject.as_ref()) else {
        return Ok(None);
    };
    let Some(copy) = subject.builder.copies(code.text, &[text])?.pop().flatten() else { return Ok(None) };
    let judge = experiment.judge.with_runner(Arc::new(copy.confined()));

    // Roles show best where something happens, and a slow program shows on a larger map.
    let mut sample = Vec::from_iter(experiment.sample.iter().filter(|it| it.case != counterexample.case && it.case.size.side() > 2));
    sample.sort_by_key(|it| (it.case.expected.parse::<u32>().is_ok_and(|it| it > 1).then_some(()).is_none(), it.case.size.side() > 7));
    let of_a_kind = |fails| sample.iter().copied().filter(move |it| it.fails() == fails && !it.overran()).take(CASES_OF_EACH_KIND);
    let mut slowest = sample.clone();
    slowest.sort_by_key(|it| (!it.overran(), std::cmp::Reverse(it.case.size.area() * usize::from(!it.overran()))));
    slowest.truncate(if counterexample.overran() { CASES_OF_EACH_KIND / 2 } else { 0 });
    let shown = Some(counterexample).filter(|it| it.case.size.side() <= LARGEST_SIDE);
    let trials: Vec<&Trial> = shown.into_iter().chain(of_a_kind(true)).chain(of_a_kind(false)).chain(slowest).collect();

    let record = |&trial: &&Trial| {
        let copy = judge.quick(trial.case.clone())?;
        let recording = Recording::read(&copy.run.recording, sites.len(), trial.clone(), judge.problem);
        Ok((copy.ends_like(trial) || recording.tail.is_some() || trial.overran()).then_some(recording))
    };
    let recordings: Vec<Recording> = parallel::map_until(judge.jobs(), &trials, record, |_| experiment.is_over())?.into_iter().flatten().collect();
    Ok((2 * recordings.len() > trials.len()).then_some(Runs { code, sites, recordings }))
}

fn seen(fault: Fault, text: Text, candidates: Vec<usize>) -> Finding {
    let mut lines = Vec::new();
    for line in candidates {
        lines.extend((lines.len() < MOST_SHOWN && !lines.contains(&line)).then_some(line));
    }
    lines.sort_unstable();
    Finding { step: Some(fault), ..Finding::fact(text).at(lines) }
}

impl<'a> Roles<'a> {
    fn recognise(runs: Runs<'a>) -> Self {
        let (readings, fight) = (runs.readings(), Fight::recognise(&runs));
        let hunt = runs.recordings[0].model.play(&[]).meals.and_then(|_| Hunt::recognise(&runs, &readings));
        let mut roles = Self { containers: Vec::new(), runs, hunt, fight };
        // A role that has the program go wrong where it gets the right answer is a misreading.
        if roles.is_misread(&["choice", "stop", "clock"]) {
            roles.hunt = None;
        }
        if roles.is_misread(&["path"]) {
            roles.fight.arrivals = None;
        }
        let mut containers = Marks::recognise(&roles.runs, &readings);
        if let Some(best) = containers.first_mut() {
            *best = best.clone().with_distance(&roles.runs, &|it| roles.meal_times(it));
        }
        roles.containers = containers;
        roles
    }

    fn is_misread(&self, kinds: &[&str]) -> bool {
        let is_wrong = |it: &Recording| it.model.check(&self.account(it)).iter().any(|step| kinds.contains(&step.fault.name()));
        self.runs.share(|it| (!it.trial.fails() && it.trial.case.expected != "0").then(|| is_wrong(it))) > Some(70)
    }

    fn meal_times(&self, recording: &Recording) -> Vec<usize> {
        self.hunt.iter().flat_map(|it| it.eaten(recording)).map(|it| it.time).collect()
    }

    fn account(&self, recording: &Recording) -> Account {
        let mut account = self.hunt.as_ref().map_or_else(|| self.fight.account(&self.runs, recording), |it| it.account(recording));
        let is_whole = |it: &&Marks| it.readings.iter().all(|it| recording.has_all_of(it.row.site));
        let Some(marks) = self.containers.first().filter(is_whole) else {
            return if self.hunt.is_some() || account.arrivals.is_some() { account } else { Account::default() };
        };
        for (number, (round, trail)) in marks.trails(recording, &self.meal_times(recording)).into_iter().enumerate() {
            // The searches of a fight begin at different players. All others add up.
            let key = if recording.model.hp().is_some() { number } else { round };
            account.trails.entry(key).or_default().0.extend(trail.0);
        }
        account
    }

    /// The largest block that writes something and runs on no case, though the code around it does.
    fn add_unreached(&self, watched: &mut Watched) {
        let (code, sites) = (self.runs.code, 0..self.runs.sites.len());
        let has_run = |site: &usize| self.runs.recordings.iter().any(|it| !it.times(*site).is_empty());
        let unreached: Vec<usize> = sites.filter(|it| !self.statement(*it).is_head).collect();
        let is_alive = |head: &Statement| unreached.iter().any(|it| has_run(it) && head.whole().contains(&self.statement(*it).tokens.start));
        let is_in_live_code = |site: &usize| code.heads_above(self.statement(*site)).filter(|it| code.is_loop(it) || it.parent.is_none()).any(is_alive);
        let blocks = unreached.chunk_by(|a, b| has_run(a) == has_run(b)).filter(|it| !has_run(&it[0]) && is_in_live_code(&it[0]));
        let writes = |block: &&[usize]| block.iter().filter(|&&it| !self.runs.sites[it].target.is_empty()).count();
        let Some(block) = blocks.max_by_key(writes).filter(|it| writes(it) > 0) else { return };

        let (first, last) = (self.line_of(block[0]), self.line_of(block[block.len() - 1]));
        let lines = self.guards(block[0]).into_iter().take(2).chain([first]).collect();
        let answers_alike = self.runs.share(|it| Some(it.answer()? == self.runs.recordings[0].answer()?)) == Some(100);
        if answers_alike && watched.findings.is_empty() {
            let text = text!("it gives one answer to every case, and never gets to a part of its work.", "어느 케이스에서나 같은 답을 내고, 코드의 일부는 한 번도 실행되지 않습니다.");
            watched.findings.push(seen(Fault::End, text, lines));
            watched.is_followed = true;
        } else if watched.findings.iter().any(|it| it.step != Some(Fault::End)) {
            return;
        }
        let place = if first == last { text!("Line {first} never runs", "{first}번 줄은") } else { text!("Lines {first} to {last} never run", "{first}~{last}번 줄은") };
        let (Text { en, ko }, cases) = (place, self.runs.recordings.len());
        watched.findings.push(Finding::fact(text!("{en} on any of the {cases} cases that were watched.", "{ko} 지켜본 케이스 {cases}개에서 한 번도 실행되지 않습니다.")).at([first]));
    }
}
