//! The figures at the end.

use std::collections::BTreeMap;
use std::fmt;

use super::check::Doubt;
use super::trial::{Failure, Mark, Outcome, Trial};

/// What the trials add up to.
#[derive(Default)]
pub(crate) struct Totals {
    passed: usize,
    not_compiled: usize,
    broken: Vec<String>,
    /// The marked lines of all the mutants that failed.
    pub(crate) marks: Marks,
    by_step: Table,
    by_verdict: Table,
    by_language: Table,
    by_problem: Table,
    by_fault: Table,
    shown_lines: usize,
    faulty_shown_lines: usize,
    /// How many statements the logs bear out.
    pub(crate) true_statements: usize,
    false_statements: Vec<String>,
    unchecked_statements: Vec<String>,
}

/// How the marked lines of some failing mutants fell.
#[derive(Default)]
pub(crate) struct Marks {
    pub(crate) mutants: usize,
    /// On the mutated line or its neighbour.
    pub(crate) hits: usize,
    exact: usize,
    missing: usize,
}

#[derive(Default)]
struct Table(BTreeMap<String, Marks>);

impl Totals {
    /// No statement was false, and every trial could be made.
    pub(crate) fn all_is_well(&self) -> bool {
        self.false_statements.is_empty() && self.broken.is_empty()
    }

    pub(super) fn add(&mut self, trial: &Trial) {
        match &trial.outcome {
            Outcome::Passed => self.passed += 1,
            Outcome::NotCompiled => self.not_compiled += 1,
            Outcome::Broken(reason) => {
                self.broken.push(format!("{}: {reason}", trial.mutant.name()));
            }
            Outcome::Failed(failure) => self.add_failure(trial, failure),
        }
    }

    fn add_failure(&mut self, trial: &Trial, failure: &Failure) {
        let base = trial.mutant.base;
        let mark = failure.mark();
        self.marks.add(mark);
        self.by_step.add(failure.first_step(), mark);
        self.by_verdict.add(&failure.report.verdict, mark);
        self.by_language.add(base.language.name(), mark);
        self.by_problem.add(base.problem.name(), mark);
        self.by_fault.add(failure.mutation.kind, mark);

        self.shown_lines += failure.report.lines.len();
        if failure.report.lines.contains(&failure.mutation.line) {
            self.faulty_shown_lines += 1;
        }

        for statement in &failure.statements {
            let Err(doubt) = &statement.check else {
                self.true_statements += 1;
                continue;
            };
            let list = match doubt {
                Doubt::False(_) => &mut self.false_statements,
                Doubt::Unchecked(_) => &mut self.unchecked_statements,
            };
            list.push(format!("{}\n    {}\n    {doubt}", trial.mutant, statement.text));
        }
    }

    fn write_doubts(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for statement in self.unchecked_statements.iter().chain(&self.false_statements) {
            writeln!(f, "{statement}\n")?;
        }
        Ok(())
    }

    fn write_marks(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [failing, hit, exact, unmarked] = ["failing", "hit", "exact", "unmarked"];
        writeln!(f, "\n{:20}{failing:>8}{hit:>14}{exact:>14}{unmarked:>14}", "")?;
        writeln!(f, "{:20}{}", "All", self.marks)?;
        write!(f, "By first step\n{}", self.by_step)?;
        write!(f, "By verdict\n{}", self.by_verdict)?;
        write!(f, "By language\n{}", self.by_language)?;
        write!(f, "By problem\n{}", self.by_problem)?;
        write!(f, "By fault\n{}", self.by_fault)?;

        let faulty = share(self.faulty_shown_lines, self.shown_lines);
        writeln!(f, "\nOf {} shown lines, {faulty} are faulty.", self.shown_lines)?;
        writeln!(
            f,
            "Statements: {} true, {} false, {} unchecked.",
            self.true_statements,
            self.false_statements.len(),
            self.unchecked_statements.len()
        )
    }
}

impl Marks {
    fn add(&mut self, mark: Mark) {
        self.mutants += 1;
        match mark {
            Mark::OnTheFault => {
                self.hits += 1;
                self.exact += 1;
            }
            Mark::BesideTheFault => self.hits += 1,
            Mark::Elsewhere => {}
            Mark::Missing => self.missing += 1,
        }
    }
}

impl Table {
    fn add(&mut self, row: &str, mark: Mark) {
        self.0.entry(row.to_owned()).or_default().add(mark);
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_doubts(f)?;
        let Self { passed, not_compiled, .. } = self;
        let failed = self.marks.mutants;
        writeln!(f, "{failed} failed, {passed} passed and {not_compiled} did not compile.")?;
        if failed > 0 {
            self.write_marks(f)?;
        }
        for trouble in &self.broken {
            writeln!(f, "BROKEN {trouble}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:8}", self.mutants)?;
        for count in [self.hits, self.exact, self.missing] {
            write!(f, "{:>14}", share(count, self.mutants))?;
        }
        Ok(())
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (row, marks) in &self.0 {
            writeln!(f, "  {row:18}{marks}")?;
        }
        Ok(())
    }
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} ({:.0}%)", 100.0 * part as f64 / whole.max(1) as f64)
}
