//! Which variables could be taken for each other: those of one shape, that are used alike.

use std::collections::{BTreeSet, HashMap};

use super::is_written;
use crate::source::{COMPARISONS, Code, Form, Node, Variable, Variables};

/// The types that can stand in for each other.
#[rustfmt::skip]
const NUMBERS: [&str; 12] = [
    "auto", "byte", "char", "int", "Integer", "ll", "long", "long long", "short", "size_t",
    "unsigned", "var",
];

/// How each variable of a source is used, by the byte at which it is declared.
pub(super) struct Likeness<'a>(HashMap<usize, Habits<'a>>);

#[derive(Default)]
struct Habits<'a> {
    /// The most indices that it is given.
    depth: usize,
    has_members: bool,
    mentions: usize,
    reads: usize,
    uses: BTreeSet<Use<'a>>,
}

/// One way to use a variable.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Use<'a> {
    /// As an index of this array.
    Index(&'a str),
    /// As an argument of this function.
    Argument(&'a str),
    /// As the owner of this field or method.
    Member(&'a str),
    Compared,
    Calculated,
    Counted,
    Copied,
    Grouped,
}

impl<'a> Likeness<'a> {
    pub(super) fn new(code: &'a Code, variables: &Variables<'a>) -> Self {
        let mut all: HashMap<usize, Habits> = HashMap::new();
        for node in code.nodes() {
            let Some(variable) = variables.of(node) else { continue };
            let habits = all.entry(variable.name.bytes().start).or_default();
            let usage = use_of(node);
            habits.mentions += 1;
            habits.reads += usize::from(node != variable.name && !is_written(node));
            habits.depth = habits.depth.max(depth_of(node));
            habits.has_members |= matches!(usage, Some(Use::Member(_)));
            habits.uses.extend(usage);
        }
        Self(all)
    }

    /// How many indices it takes.
    pub(super) fn depth(&self, variable: Variable) -> usize {
        self.habits(variable).map_or(0, |habits| habits.depth)
    }

    /// Whether `other` is never read, and so was probably meant somewhere: it is kept up to date,
    /// or it looks like `used`.
    pub(super) fn is_left_out(&self, other: Variable, used: Variable) -> bool {
        let Some(habits) = self.habits(other).filter(|habits| habits.reads == 0) else {
            return false;
        };
        let is_kept_up = habits.mentions > 1 && self.is_a_number(other) && self.is_a_number(used);
        is_kept_up || similarity(other.text(), used.text()) > 1
    }

    /// Whether nothing says that it is anything else.
    pub(super) fn is_a_number(&self, variable: Variable) -> bool {
        let is_plain = self.habits(variable).is_some_and(|it| it.depth == 0 && !it.has_members);
        let is_a_flag = variable.value.is_some_and(|value| matches!(value.form(), Form::Truth));
        is_plain && !is_a_flag && type_of(variable).is_none()
    }

    /// The higher, the more alike. It is 0 if one could not stand in the place of the other.
    pub(super) fn score(&self, first: Variable, second: Variable) -> usize {
        let (Some(one), Some(other)) = (self.habits(first), self.habits(second)) else { return 0 };
        // One that is never used has not shown its shape.
        let is_left_out = self.is_left_out(second, first);
        let has_the_same_shape = match one.depth {
            _ if is_left_out => true,
            0 => other.depth == 0 && one.has_members == other.has_members,
            depth => other.depth == depth,
        };
        let has_the_same_type = type_of(first) == type_of(second);
        if first.text() == second.text() || !has_the_same_shape || !has_the_same_type {
            return 0;
        }
        let shared = one.uses.intersection(&other.uses).count();
        let all = one.uses.union(&other.uses).count();
        if one.has_members && one.depth == 0 && shared == 0 {
            return 0;
        }
        let for_uses = if is_left_out { 4 } else { (4 * shared).checked_div(all).unwrap_or(4) };
        let lines_apart = first.name.line().abs_diff(second.name.line());
        let for_nearness = 3_usize.saturating_sub(lines_apart);
        1 + for_uses + for_nearness + similarity(first.text(), second.text())
    }

    fn habits(&self, variable: Variable) -> Option<&Habits<'a>> {
        self.0.get(&variable.name.bytes().start)
    }
}

/// How much two names look alike: 3 for `nx` and `ny` or for `x` and `nx`, down to 0.
pub(super) fn similarity(first: &str, second: &str) -> usize {
    let (first, second) = (first.to_lowercase(), second.to_lowercase());
    let is_the_same = |(one, other): &(char, char)| one == other;
    let front = first.chars().zip(second.chars()).take_while(is_the_same).count();
    let back = first.chars().rev().zip(second.chars().rev()).take_while(is_the_same).count();
    let longer = first.chars().count().max(second.chars().count());
    match (front + back, longer) {
        (0, 1) => 1,
        (0, _) => 0,
        (shared, _) if shared + 1 >= longer => 3,
        _ => 2,
    }
}

/// Its type without any `[]`, unless that is a number's or is not written.
fn type_of(variable: Variable<'_>) -> Option<&str> {
    let name = variable.declared_type()?.text().trim_end_matches(['[', ']', ' ']);
    (!NUMBERS.contains(&name)).then_some(name)
}

fn depth_of(name: Node) -> usize {
    let is_the_base = |outer: &Node| match outer.form() {
        Form::Index { .. } => outer.bytes().start == name.bytes().start,
        _ => false,
    };
    name.ancestors().take_while(is_the_base).count()
}

fn use_of(name: Node<'_>) -> Option<Use<'_>> {
    // A list of arguments or of indices has no form.
    let outer = name.ancestors().take(2).find(|outer| !matches!(outer.form(), Form::Other))?;
    Some(match outer.form() {
        Form::Index { base, .. } if base != name => Use::Index(outer.as_place()?.name),
        Form::Field { name, .. } => Use::Member(name.text()),
        Form::Call(call) if call.receiver == Some(name) => Use::Member(call.name),
        Form::Call(call) => Use::Argument(call.name),
        Form::New { class, .. } => Use::Argument(class),
        Form::Binary { operator, .. } if COMPARISONS.contains(&operator.text()) => Use::Compared,
        Form::Chain(_) => Use::Compared,
        Form::Binary { .. } => Use::Calculated,
        Form::Assign { operator, .. } if operator.text() == "=" => Use::Copied,
        Form::Assign { .. } | Form::Step { .. } => Use::Counted,
        Form::Group(_) => Use::Grouped,
        _ => return None,
    })
}
