//! Code that compiles, and does not do what it seems to: `[[0] * n] * n`, or `0 < a < n` in C++.
//!
//! Such code is often harmless, so it is blamed only if a fixed copy behaves differently. A new
//! trap is one more [`Trap`] in the list of one of the modules below.

mod collections;
mod expressions;
mod order;
mod writers;

use anyhow::Result;

use crate::experiment::{Experiment, Tally};
use crate::finding::Finding;
use crate::problems::{Evidence, Mistake, Stage};
use crate::source::{Call, Code, Node, Splice, Syntax, Variables};

/// One rule: all that the judge knows about one trap.
struct Trap {
    mistake: &'static Mistake,
    languages: &'static [Syntax],
    /// Code that has the trap, in the first of its languages, and the same code fixed.
    #[cfg_attr(not(test), expect(dead_code, reason = "it is the rule's test"))]
    example: [&'static str; 2],
    /// Gives the fix, if this node is the trap.
    find: for<'a> fn(Node<'a>, &Variables<'a>) -> Fix,
}

type Fix = Option<Vec<Splice>>;

/// A place that looks like a trap.
struct Suspect<'a> {
    trap: &'static Trap,
    node: Node<'a>,
    fix: Vec<Splice>,
}

/// A wrong program passes about one case in so many by luck. A true fix may break those.
const LUCK: usize = 8;

/// The traps that the program fell into, and the experiment on the program without them.
pub(super) fn find(experiment: &Experiment) -> Result<(Vec<Finding>, Experiment)> {
    let mut findings = Vec::new();
    let mut fixed = experiment.clone();
    if experiment.stage != Stage::Ordinary || experiment.is_slow() {
        return Ok((findings, fixed));
    }
    let code = experiment.source().map(|source| source.code());
    for Suspect { trap, node, fix } in code.iter().flat_map(suspects) {
        let copy = fixed.try_edits(&[&fix], |tally| tally.hangs > LUCK + tally.fixed)?.pop();
        if let Some(copy) = copy.filter(|copy| trap.is_proved_by(copy.tally)) {
            findings.push(Finding { fix, ..Finding::of(trap.mistake).under(node) });
            fixed = fixed.after(copy);
        }
    }
    Ok((findings, fixed))
}

/// The fix for each place that looks like a trap, proved or not.
pub(crate) fn fixes(code: &Code) -> Vec<Vec<Splice>> {
    suspects(code).into_iter().map(|suspect| suspect.fix).collect()
}

fn all() -> impl Iterator<Item = &'static Trap> {
    [collections::TRAPS, order::TRAPS, expressions::TRAPS, writers::TRAPS].into_iter().flatten()
}

fn suspects<'a>(code: &'a Code) -> Vec<Suspect<'a>> {
    if code.is_too_long() {
        return Vec::new();
    }
    let variables = code.variables();
    let nodes: Vec<Node> = code.nodes().collect();
    let mut suspects = Vec::new();
    for trap in all().filter(|trap| trap.languages.contains(&code.syntax)) {
        for &node in &nodes {
            suspects.extend((trap.find)(node, &variables).map(|fix| Suspect { trap, node, fix }));
        }
    }
    suspects
}

/// The receiver and the call, if this node calls one of these methods.
fn method_call<'a>(node: Node<'a>, names: &[&str]) -> Option<(Node<'a>, Call<'a>)> {
    let call = node.as_call().filter(|call| names.contains(&call.name))?;
    Some((call.receiver?, call))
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
    use crate::source::{Syntax::*, apply};

    #[test]
    fn each_example_is_fixed_and_its_fix_is_no_trap() {
        for Trap { example: [wrong, fixed], languages, .. } in all() {
            let fixes_of = |text| fixes(&Code::new(text, languages[0])).concat();
            assert_eq!(apply(wrong, &fixes_of(wrong)).unwrap(), *fixed);
            assert_eq!(fixes_of(fixed), [], "{fixed}");
        }
    }

    #[test]
    fn a_trap_is_found_in_its_other_languages_too() {
        for (text, syntax) in [
            ("if cell is not here: pass", Python),
            ("for (int i = 0; i < a.size(); i++) { a.remove(i); }", Java),
            ("void f() { for (int i = 0; i < n; ++i) { a.erase(a.begin() + i); } }", C),
            ("void f() { switch (a) { case 1: b = 1; case 2: b = 2; } }", C),
            ("switch (a) { case 1: b = 1; default: b = 2; }", JavaScript),
        ] {
            assert_eq!(fixes(&Code::new(text, syntax)).len(), 1, "{text}");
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
            ("#define N 20\n#define M -1\n#define ll long long\n#define F(a) (a + 1)\n", C),
            ("for (int i = n; i >= 0; i--) { a.remove(i); }", Java),
            ("if best is None or found is not False: pass", Python),
            ("switch (a) { case 1: case 2: b = 1; break; default: b = 2; }", C),
            ("for (int i = 0; i < a.size(); i++) { a.remove(i); i--; }", Java),
            ("for (let i = 0; i < a.length; i++) { a.shift(); i -= 1; }", JavaScript),
        ] {
            assert_eq!(fixes(&Code::new(text, syntax)).concat(), [], "{text}");
        }
    }
}
