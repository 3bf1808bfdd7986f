//! One-fault mutants. Each changes one line and moves none, so that line is the truth.

mod faults;
mod line;
mod names;

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::base::{Base, is_log};
use line::Line;

pub(super) struct Mutant<'a> {
    pub(super) base: &'a Base,
    /// `None` for the base as it is.
    pub(super) mutation: Option<Mutation>,
}

pub(super) struct Mutation {
    /// Counted from 1, in the source without its log lines.
    pub(super) line: usize,
    /// Tells the mutations of one line apart, whatever the seed.
    number: usize,
    pub(super) kind: &'static str,
    new_text: String,
}

impl<'a> Mutant<'a> {
    pub(super) fn unchanged(base: &'a Base) -> Self {
        Self { base, mutation: None }
    }

    /// Also the path of its folder.
    pub(super) fn name(&self) -> String {
        match &self.mutation {
            Some(Mutation { line, number, .. }) => {
                format!("{}/{line:03}-{number:02}", self.base.name)
            }
            None => format!("{}/base", self.base.name),
        }
    }

    /// What the judge gets.
    pub(super) fn source(&self) -> String {
        let twin = self.twin();
        let lines = twin.lines().filter(|line| !is_log(line));
        lines.map(|line| format!("{line}\n")).collect()
    }

    /// The same program, with its log lines.
    pub(super) fn twin(&self) -> String {
        let mut twin = String::new();
        let mut number = 0;
        for mut line in self.base.twin.lines() {
            if !is_log(line) {
                number += 1;
                if let Some(mutation) = &self.mutation
                    && mutation.line == number
                {
                    line = &mutation.new_text;
                }
            }
            twin.push_str(line);
            twin.push('\n');
        }
        twin
    }
}

impl fmt::Display for Mutant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.name())?;
        let Some(mutation) = &self.mutation else { return Ok(()) };
        let old_text = self.base.lines().nth(mutation.line - 1).unwrap_or_default();
        write!(f, "\t{}\t{}", mutation.line, mutation.kind)?;
        write!(f, "\t{}  →  {}", old_text.trim(), mutation.new_text.trim())
    }
}

/// Every mutant of `base`, shuffled, with the kinds of fault taking turns.
pub(super) fn mutants(base: &Base, seed: u64) -> Vec<Mutant<'_>> {
    let mut by_kind: BTreeMap<&str, Vec<Mutant>> = BTreeMap::new();
    for mutation in mutations(base) {
        let kind = mutation.kind;
        by_kind.entry(kind).or_default().push(Mutant { base, mutation: Some(mutation) });
    }
    // The name is in the seed, or every base would begin with the same kind.
    let stir = |seed: u64, byte: u8| seed.wrapping_mul(31).wrapping_add(byte.into());
    let mut rng = seeded(base.name.bytes().fold(seed, stir));
    for of_one_kind in by_kind.values_mut() {
        shuffle(of_one_kind, &mut rng);
    }
    deal(by_kind.into_values().collect(), &mut rng)
}

fn mutations(base: &Base) -> Vec<Mutation> {
    let mut mutations = Vec::new();
    let mut known_names = HashSet::new();
    for (index, text) in base.lines().enumerate() {
        let line = Line::new(text, base.language, &known_names);
        let mut seen = HashSet::from([text.to_owned()]);
        for fault in faults::ALL {
            for new_text in (fault.make)(&line) {
                let number = seen.len();
                if seen.insert(new_text.clone()) {
                    let kind = fault.kind;
                    mutations.push(Mutation { line: index + 1, number, kind, new_text });
                }
            }
        }
        let names: Vec<&str> = line.tokens.iter().map(|token| token.text).collect();
        known_names.extend(names);
    }
    mutations
}

pub(super) fn seeded(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

/// Takes one from each pile in turn, until all are empty.
pub(super) fn deal<T>(mut piles: Vec<Vec<T>>, rng: &mut Pcg64) -> Vec<T> {
    shuffle(&mut piles, rng);
    let rounds = piles.iter().map(Vec::len).max().unwrap_or(0);
    let mut piles: Vec<_> = piles.into_iter().map(Vec::into_iter).collect();
    let mut dealt = Vec::new();
    for _ in 0..rounds {
        dealt.extend(piles.iter_mut().filter_map(Iterator::next));
    }
    dealt
}

fn shuffle<T>(items: &mut [T], rng: &mut Pcg64) {
    for last in (1..items.len()).rev() {
        items.swap(last, rng.next_u32() as usize % (last + 1));
    }
}

#[cfg(test)]
mod tests {
    use super::super::base::{Language, Problem, Set};
    use super::*;

    fn base(language: Language, twin: &str) -> Base {
        Base { name: "base".into(), problem: Problem::Dam, language, twin: twin.into() }
    }

    /// What one kind of fault makes of the last line.
    fn changes(kind: &str, language: Language, source: &str) -> Vec<String> {
        let mut mutations = mutations(&base(language, source));
        mutations.retain(|it| it.kind == kind && it.line == source.lines().count());
        mutations.into_iter().map(|it| it.new_text).collect()
    }

    #[test]
    fn a_conjunct_goes_with_its_brackets() {
        let made = changes("dropped-conjunct", Language::C, "if (f(a, b) && (c || d))");
        let expected =
            ["if ((c || d))", "if (f(a, b))", "if (f(a, b) && (d))", "if (f(a, b) && (c))"];
        assert_eq!(made, expected);
        let made = changes("dropped-conjunct", Language::Python, "  if a and not b[1:] or c:");
        assert_eq!(made, ["  if not b[1:] or c:", "  if a or c:", "  if a and not b[1:]:"]);
    }

    #[test]
    fn a_statement_is_dropped_unless_it_makes_a_name() {
        let dropped = |language, source| changes("dropped-statement", language, source);
        assert_eq!(dropped(Language::Python, "n = 0\n  n = 1"), ["  pass"]);
        assert_eq!(dropped(Language::Java, "int n;\n  n++;"), ["  ;"]);
        assert!(dropped(Language::Python, "n = 0").is_empty());
        assert!(dropped(Language::Java, "int n = 0;").is_empty());
    }

    #[test]
    fn a_name_becomes_only_a_sibling_that_exists() {
        let made = changes("wrong-name", Language::Python, "x, nx, ny = p\nf(nx)");
        assert_eq!(made, ["f(ny)", "f(x)"]);
    }

    #[test]
    fn templates_and_strings_hold_no_operators() {
        assert!(changes("operator", Language::Cpp, "vector<int> v = f(\"a < b\");").is_empty());
    }

    #[test]
    fn the_truth_is_the_only_changed_line_of_the_source_and_of_the_twin() {
        let bases = Base::load(Set::All).unwrap();
        for mutant in bases.iter().flat_map(|base| mutants(base, 1)) {
            let truth = mutant.mutation.as_ref().unwrap().line;
            let source = mutant.source();
            let pairs = (1..).zip(source.lines().zip(mutant.base.lines()));
            let changed = pairs.filter(|(_, (new, old))| new != old).map(|(number, _)| number);
            assert_eq!(changed.collect::<Vec<usize>>(), [truth], "{mutant}");
            assert_eq!(mutant.twin().lines().count(), mutant.base.twin.lines().count());
        }
    }
}
