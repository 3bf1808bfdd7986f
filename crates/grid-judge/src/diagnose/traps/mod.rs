//! Code that compiles, and does not do what it seems to: `[[0] * n] * n`, or `0 < a < n` in C++.
//!
//! Such code is often harmless, so it is blamed only if a fixed copy behaves differently. A new
//! trap is one more [`Trap`] in the list of `collections` or `expressions`.

mod collections;
mod expressions;

use anyhow::Result;

use crate::experiment::{Experiment, Tally};
use crate::finding::Finding;
use crate::problems::{Evidence, Mistake, Stage};
use crate::syntax::{Code, Splice, Syntax};

/// One rule: all that the judge knows about one trap.
struct Trap {
    mistake: &'static Mistake,
    languages: &'static [Syntax],
    /// Code that has the trap, in the first of its languages, and the same code fixed.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is the rule's test"))]
    example: [&'static str; 2],
    /// Looks for the trap at one token, and gives the fix.
    find: fn(&Code, usize) -> Option<Vec<Splice>>,
}

/// A wrong program passes about one case in so many by luck. A true fix may break those.
const LUCK: usize = 8;

/// The traps that the program fell into, and the experiment on the program without them.
pub(super) fn find(experiment: &Experiment) -> Result<(Vec<Finding>, Experiment)> {
    let (mut findings, mut fixed) = (Vec::new(), experiment.clone());
    let is_worth_it = experiment.stage == Stage::Ordinary && !experiment.is_slow();
    let subject = experiment.subject.as_ref().filter(|_| is_worth_it);
    let Some(subject) = subject else { return Ok((findings, fixed)) };
    for (trap, line, fix) in matches(&subject.source.tokens()) {
        let copy = fixed.try_edits(&[&fix], |it| it.hangs > LUCK + it.fixed)?.pop();
        if let Some(copy) = copy.filter(|it| trap.is_proved_by(it.tally)) {
            findings.push(subject.blame(trap.mistake, &fix).at([line]));
            fixed = fixed.after(copy);
        }
    }
    Ok((findings, fixed))
}

/// The fix for each place that looks like a trap, proved or not.
pub(crate) fn fixes(code: &crate::source::Code) -> Vec<Vec<Splice>> {
    matches(&Code::new(code.text, code.syntax)).into_iter().map(|(.., fix)| fix).collect()
}

fn all() -> impl Iterator<Item = &'static Trap> {
    collections::TRAPS.iter().chain(expressions::TRAPS)
}

/// Each trap that the source seems to have, with its line and its fix.
fn matches(code: &Code) -> Vec<(&'static Trap, usize, Vec<Splice>)> {
    let traps = all().filter(|it| it.languages.contains(&code.syntax) && !code.is_too_long());
    let places = traps.flat_map(|trap| (0..code.tokens.len()).map(move |at| (trap, at)));
    let found = |(trap, at): (&'static Trap, _)| Some((trap, (trap.find)(code, at)?, at));
    places.filter_map(found).map(|(trap, fix, at)| (trap, code.tokens[at].line, fix)).collect()
}

impl Trap {
    fn is_proved_by(&self, Tally { failing, fixed, changed, broken, hangs }: Tally) -> bool {
        match self.mistake.evidence {
            Evidence::Improvement => fixed > LUCK * broken,
            _ => changed > hangs && broken <= fixed + failing / LUCK,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{Syntax::*, apply};

    #[test]
    fn each_example_is_fixed_and_its_fix_is_no_trap() {
        for Trap { example: [wrong, fixed], languages, .. } in all() {
            let fixes_of = |text| fixes(&crate::source::Code::new(text, languages[0])).concat();
            assert_eq!(apply(wrong, &fixes_of(wrong)).unwrap(), *fixed);
            assert_eq!(fixes_of(fixed), [], "{fixed}");
        }
    }

    #[test]
    fn what_only_looks_like_a_trap_is_none() {
        for (text, syntax) in [
            ("if 0 <= r < n: a = [[0] * n for _ in b]", Python),
            ("for (int i = 0; i < q.size(); i++) { q.push_back(1); }", C),
            ("do { a++; } while (b); void f(int *p) { memset(p, 0, n); }", C),
            ("{ int r = 1; } { int r = 2; }", C),
            ("int a, b; boolean c = a == b;", Java),
            ("fish.sort()", Kotlin),
        ] {
            assert_eq!(fixes(&crate::source::Code::new(text, syntax)).concat(), [], "{text}");
        }
    }
}
