//! A best-first search over sets of edits. A base that fails few cases is worth many tries, but
//! each try makes it a little less so, and in the end the others have their turn.

use std::time::{Duration, Instant};

use anyhow::Result;
use grid_io::text;

use super::edits::{self, Edit, Kind};
use super::order::Order;
use super::proof::Proof;
use super::record::Record;
use super::screen::{Effect, FAILING_CASES, Screen};
use super::{Mending, Patch, Task};
use crate::diagnose::Sample;
use crate::judge::Trial;
use crate::parallel;
use crate::problems::Stage;
use crate::program::Program;

const EFFORT: Duration = Duration::from_secs(28);

/// A batch that was begun later than this would only be compiled.
const LAST_CALL: Duration = Duration::from_secs(24);

const CASES_CONSIDERED: usize = 150;
const MOST_EDITS: usize = 3;
const MOST_LEADS: usize = 4;
const FIRST_BATCH: usize = 24;

/// A base's distance is about the number of cases that it fails. A known slip is worth few of them.
const CASES_PER_SLIP: usize = 3;
const ALMOST_RIGHT: usize = 1;

/// After so many tries, a base looks half as promising.
const PATIENCE: usize = 300;

struct Search<'a> {
    task: &'a Task<'a>,
    all: &'a [Edit],
    order: Order<'a>,
    screen: Screen,
    /// The first is the program itself.
    bases: Vec<Base<'a>>,
    /// A patch that a shorter one may yet replace.
    found: Option<Patch>,
    start: Instant,
    tries: usize,
}

/// Some edits that mend some cases.
struct Base<'a> {
    edits: Vec<&'a Edit>,
    record: Record,
    /// How far it seems from right.
    distance: usize,
    untried: Vec<&'a Edit>,
    tries: usize,
}

pub(super) fn among_edits(
    task: &Task,
    failure: &Trial,
    stage: Stage,
    start: Instant,
) -> Result<Mending> {
    let Task { judge, subject, .. } = *task;
    let all = &edits::all(&subject.source.code(), judge.problem)[..];
    let sample = Sample::take(judge, failure, stage, CASES_CONSIDERED, FAILING_CASES / 2)?;
    let (screen, record) = Screen::new(task, &sample);
    let root = Base {
        edits: Vec::new(),
        distance: record.failing(),
        record,
        untried: all.iter().collect(),
        tries: 0,
    };
    let order = Order::new(task.diagnosis);
    let mut search =
        Search { task, all, order, screen, bases: vec![root], found: None, start, tries: 0 };

    let title = text!("looking for a patch", "고칠 곳 찾는 중");
    while let Some(base) = search.next_base() {
        judge.progress.begin(&title, EFFORT.as_millis() as usize);
        judge.progress.advance(start.elapsed().as_millis() as usize);
        search.extend(base)?;
    }
    Ok(match search.found.take() {
        Some(patch) => Mending::Found(patch),
        None => Mending::Nothing {
            drafts: search.tries,
            causes: task.lead(failure, stage, &search.leads())?,
        },
    })
}

impl<'a> Search<'a> {
    /// Many edits help by chance, so the program itself keeps a third of the tries.
    fn next_base(&self) -> Option<usize> {
        let cost = |base: &Base| match base.edits.len() {
            0 if 3 * base.tries <= self.tries => 0,
            edits => (base.distance + 2) * (base.tries + PATIENCE) * (edits + 1),
        };
        let open = self.bases.iter().enumerate().filter(|(_, it)| !it.untried.is_empty());
        open.min_by_key(|(_, it)| cost(it))
            .map(|(index, _)| index)
            .filter(|_| self.start.elapsed() < LAST_CALL)
    }

    fn is_over(&self) -> bool {
        self.start.elapsed() > EFFORT
    }

    /// Tries the next batch of edits on one base.
    fn extend(&mut self, index: usize) -> Result<()> {
        let (base, Task { judge, subject, .. }) = (&mut self.bases[index], self.task);
        self.order.sort(&mut base.untried, self.screen.least_side(&base.record));
        // The first batch is small, as the likeliest edits should not wait for the rest to compile.
        let count = (subject.workshop.batch() * judge.jobs())
            .min(FIRST_BATCH + 6 * self.tries)
            .min(base.untried.len());
        let next: Vec<&Edit> = base.untried.drain(..count).collect();
        base.tries += count;

        let effects = self.try_out(&self.bases[index], &next)?;
        self.tries += effects.len();
        let earlier = self.bases[index].edits.clone();
        for (edit, effect) in effects {
            self.order.note(edit, effect.as_ref());
            let Some(Effect::Helps(record)) = effect else { continue };
            let edits = [&earlier[..], &[edit]].concat();
            if record.failing() > 0 {
                let by_cases = record.failing() + 2 * record.broken_since(&self.bases[0].record);
                let distance =
                    record.slips.map_or(by_cases, |slips| by_cases.min(CASES_PER_SLIP * slips));
                self.add_base(edits, record, distance);
            } else if self.is_over() || self.offer(edits)? {
                break;
            }
        }
        Ok(())
    }

    /// What each edit does on top of `base`. One that does not compile gives `None`.
    fn try_out(&self, base: &Base, next: &[&'a Edit]) -> Result<Vec<(&'a Edit, Option<Effect>)>> {
        let Task { judge, subject, .. } = *self.task;
        let with =
            |&edit: &&'a Edit| Some((edit, self.task.text(&[&base.edits[..], &[edit]].concat())?));
        let (edits, texts): (Vec<_>, Vec<_>) = next.iter().filter_map(with).unzip();

        let (jobs, base_text) = (judge.jobs(), self.task.text(&base.edits).unwrap_or_default());
        let batches: Vec<&[String]> = texts.chunks(texts.len().div_ceil(jobs).max(1)).collect();
        let drafts =
            parallel::map(jobs, &batches, |texts| subject.workshop.drafts(&base_text, texts))?;
        let screen = |draft: &Option<Program>| {
            let effect = |draft| self.screen.try_draft(&judge.facing(draft), &base.record);
            draft.as_ref().map(|draft| effect(draft)).transpose()
        };
        let effects = parallel::map_until(jobs, &drafts.concat(), screen, |_| self.is_over())?;
        Ok(edits.into_iter().zip(effects).collect())
    }

    /// Puts a draft that passes the screen to the proof, and says whether it held.
    fn offer(&mut self, edits: Vec<&'a Edit>) -> Result<bool> {
        let edits = self.without_needless(edits)?;
        match self.task.prove(&edits)? {
            Proof::Holds(patch) => self.found = Some(patch),
            Proof::Fails(trial) => {
                let record = self.screen.add(*trial);
                self.add_base(edits, record, ALMOST_RIGHT);
                return Ok(false);
            }
            Proof::DoesNotCompile => return Ok(false),
        }
        // Two edits may only make up for each other, where one likely edit would do.
        let is_short = edits.len() <= self.task.diagnosis.names().len();
        self.bases.retain(|base| base.edits.len() + 1 < edits.len() && !is_short);
        for base in &mut self.bases {
            base.untried.retain(|edit| edit.kind <= Kind::Deletion);
        }
        Ok(true)
    }

    /// One edit may mend by itself what another only eased.
    fn without_needless(&self, mut edits: Vec<&'a Edit>) -> Result<Vec<&'a Edit>> {
        for index in (0..edits.len()).rev() {
            let fewer = [&edits[..index], &edits[index + 1..]].concat();
            if !fewer.is_empty()
                && let Some(draft) = self.task.draft(&fewer)?
                && self.screen.passes(&self.task.judge.facing(&draft))?
            {
                edits = fewer;
            }
        }
        Ok(edits)
    }

    fn add_base(&mut self, edits: Vec<&'a Edit>, record: Record, distance: usize) {
        if self.found.is_none() && self.bases.iter().all(|it| it.record != record) {
            let untried =
                if edits.len() < MOST_EDITS { self.all.iter().collect() } else { Vec::new() };
            self.bases.push(Base { edits, record, distance, untried, tries: 0 });
        }
    }

    /// The edits that broke no case of the screen or left only known slips, the best first.
    fn leads(&self) -> Vec<Vec<&'a Edit>> {
        let is_clean =
            |it: &Base| it.edits.len() == 1 && it.record.broken_since(&self.bases[0].record) == 0;
        let is_a_lead =
            |it: &&Base| is_clean(it) || it.distance == ALMOST_RIGHT || it.record.slips.is_some();
        let mut leads: Vec<&Base> = self.bases.iter().skip(1).filter(is_a_lead).collect();
        leads.sort_by_key(|it| (it.distance, it.edits.len(), it.edits[0].kind));
        leads.into_iter().take(MOST_LEADS).map(|it| it.edits.clone()).collect()
    }
}
