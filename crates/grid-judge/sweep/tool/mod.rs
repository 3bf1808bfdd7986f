//! Bases in, totals out. The judge is a black box: only its command line and its JSON are used.

mod base;
mod check;
mod judge;
mod log;
mod mutate;
mod options;
mod rules;
mod totals;
mod trial;
mod twin;

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Result, ensure};

use base::Base;
use mutate::Mutant;
use options::Task;
use trial::Trial;

pub(crate) use options::Options;
pub(crate) use totals::Totals;

/// Prints a line for each mutant as it is judged, and then the totals.
pub(crate) fn run(options: &Options, out: &mut dyn Write) -> Result<Totals> {
    let bases = Base::load(options.set)?;
    let mutants = choose(&bases, options);
    ensure!(!mutants.is_empty(), "no name contains the filter");

    let mut totals = Totals::default();
    if options.task == Task::List {
        for mutant in &mutants {
            writeln!(out, "{mutant}")?;
        }
        writeln!(out, "\n{} mutants", mutants.len())?;
        return Ok(totals);
    }

    let judge = |mutant| Trial::run(mutant, options);
    side_by_side(&mutants, options.jobs, judge, |trial| {
        let trial = trial?;
        writeln!(out, "{trial}")?;
        totals.add(&trial);
        Ok(())
    })?;
    write!(out, "\n{totals}")?;
    Ok(totals)
}

/// The programs to judge, in an order of which any beginning is a fair sample.
fn choose<'a>(bases: &'a [Base], options: &Options) -> Vec<Mutant<'a>> {
    let mut of_each_base = Vec::new();
    for base in bases {
        let mut mutants = match options.task {
            Task::Bases => vec![Mutant::unchanged(base)],
            Task::Sweep | Task::List => mutate::mutants(base, options.seed),
        };
        mutants.retain(|mutant| options.selects(&mutant.name()));
        of_each_base.push(mutants);
    }
    let mut chosen = mutate::deal(of_each_base, &mut mutate::seeded(options.seed));
    chosen.truncate(options.sample);
    chosen
}

/// Works on `jobs` items at a time, and hands each result to `finish`, until that fails.
fn side_by_side<'a, Item: Sync, Done: Send>(
    items: &'a [Item],
    jobs: usize,
    work: impl Fn(&'a Item) -> Done + Sync,
    finish: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let next = AtomicUsize::new(0);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..jobs {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || {
                while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed)) {
                    if sender.send(work(item)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        results.into_iter().try_for_each(finish)
    })
}
