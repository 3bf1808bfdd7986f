//! From a run to a verdict.

use std::time::Duration;

use crate::problems::Case;
use crate::process::{Excess, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    /// A signal, or an exit code other than 0.
    RuntimeError,
    Exceeded(Excess),
}

impl Verdict {
    /// The abbreviation that judges use.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::Exceeded(Excess::Output) => "OLE",
            Self::Exceeded(Excess::Memory) => "MLE",
            Self::Exceeded(Excess::Time) => "TLE",
        }
    }
}

/// One case, and what a program did with it.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) case: Case,
    pub(crate) run: Run,
    /// What it printed, less the white space that does not count.
    pub(crate) actual: String,
    pub(crate) verdict: Verdict,
    /// Whether it ran in a fresh process, under the real limits.
    pub(super) is_real: bool,
}

impl Trial {
    pub(crate) fn new(run: Run, case: Case) -> Self {
        let actual = normalise(&run.stdout);
        let verdict = match run.excess {
            Some(excess) => Verdict::Exceeded(excess),
            None if run.crash.is_some() => Verdict::RuntimeError,
            None if actual != case.expected => Verdict::WrongAnswer,
            None => Verdict::Accepted,
        };
        Self { case, run, actual, verdict, is_real: false }
    }

    pub(crate) fn fails(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether it printed a language's word for a value that is not there.
    pub(crate) fn prints_no_value(&self) -> bool {
        ["undefined", "None", "null", "NaN"].contains(&self.actual.as_str())
    }

    /// Whether it came to an answer, right or wrong.
    pub(crate) fn has_an_answer(&self) -> bool {
        self.run.ended_well() && !self.actual.is_empty() && !self.prints_no_value()
    }

    /// Whether two runs both had to be stopped, or end alike with the same output.
    pub(crate) fn ends_like(&self, other: &Self) -> bool {
        let ending = |it: &Self| (it.overran(), it.run.ended_well());
        ending(self) == ending(other) && (self.overran() || self.actual == other.actual)
    }

    /// What it takes out of a budget of time. A busy machine does not add to that, but a sleep does.
    pub(crate) fn cost(&self) -> Duration {
        let usage = self.run.usage;
        if self.overran() && usage.is_asleep() { usage.wall } else { usage.cpu }
    }

    pub(crate) fn is_late(&self) -> bool {
        self.verdict == Verdict::Exceeded(Excess::Time)
    }

    /// Whether it had to be stopped.
    pub(crate) fn overran(&self) -> bool {
        self.run.excess.is_some()
    }
}

/// Drops what judges ignore: CRLF, trailing spaces and trailing blank lines.
pub fn normalise(output: &str) -> String {
    let lines: Vec<&str> = output.trim_ascii_end().lines().map(str::trim_ascii_end).collect();
    lines.join("\n")
}
