//! The small edits that might fix a source. Each undoes a fault that people make in one place.
//!
//! Most cannot help; trying them is the search's job. One that does help shows the faulty line.

mod cells;
mod conditions;
mod forgotten;
mod guards;
mod likeness;
mod names;
mod numbers;
mod operators;
mod orders;
mod phrases;
mod prey;
mod resets;
mod revisits;
mod room;
mod statements;
#[cfg(test)]
mod tests;
mod ties;
mod types;
mod updates;
mod words;

use std::collections::HashSet;

use crate::diagnose::traps;
use crate::problems::Problem;
use crate::source::{COMPARISONS, Code, Form, Node, Splice, Variable, Variables};
use forgotten::counted_by;
use likeness::Likeness;

/// One change, perhaps in several places.
pub(super) struct Edit {
    pub(super) kind: Kind,
    pub(super) splices: Vec<Splice>,
    /// The lines that it changes, or below which it adds one.
    pub(super) lines: Vec<usize>,
}

/// What an edit does. Without other evidence, they are tried in this order: the likeliest first,
/// and of two that fix the same fault, the more natural.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// What is known to be a common mistake, wherever it stands.
    Idiom,
    /// `<` for `<=`, and the like.
    Edge,
    LargerInfinity,
    /// An operator's or a keyword's opposite, or a `not` more or less.
    Operator,
    /// A count that stands still or goes the other way, or a test for the other sign. Few cases survive that.
    Inversion,
    /// It comes before the edits that may switch the same code off in a roundabout way.
    Deletion,
    /// A statement in another place. A number can often make up for that, but not the reverse.
    Reordering,
    /// A small constant's neighbour, or a `+ 1` taken out.
    NextNumber,
    SwappedNames,
    /// The most similar name: `n` for `m`, or `x` for `y`.
    TwinName,
    /// A forgotten statement.
    Insertion,
    /// A forgotten bound in a test.
    Bound,
    /// Any other forgotten part of a test.
    Condition,
    /// The same, in a test of the bounds that another test follows.
    EarlyCondition,
    /// Any other comparison or arithmetic.
    Comparison,
    /// A `+ 1` or a `- 1` put in.
    OffByOne,
    /// It may be needed on a tiny map too, as by a search for the time that begins far too late.
    WiderProduct,
    WiderType,
    LongerArray,
    /// Any other name that is used alike.
    OtherName,
}

/// Collects the edits of one source.
struct Editor<'a> {
    code: &'a Code<'a>,
    problem: &'a Problem,
    variables: Variables<'a>,
    likeness: Likeness<'a>,
    edits: Vec<Edit>,
}

/// The likeliest kinds first.
pub(super) fn all(code: &Code, problem: &Problem) -> Vec<Edit> {
    if code.is_too_long() {
        return Vec::new();
    }
    let macro_bodies = code.macro_bodies();
    let variables = code.variables();
    let likeness = Likeness::new(code, &variables);
    let mut editor = Editor { code, problem, variables, likeness, edits: Vec::new() };
    for fix in traps::fixes(code) {
        editor.add(Kind::Idiom, fix);
    }
    for node in code.nodes().chain(macro_bodies.nodes()) {
        editor.operators(node);
        editor.words(node);
        editor.numbers(node);
    }
    for node in code.nodes() {
        editor.lengths(node);
        editor.never_for_a_field(node);
        editor.names(node);
        editor.conditions(node);
        editor.statements(node);
        editor.orders(node);
        editor.ties(node);
        editor.prey(node);
        editor.guards(node);
        editor.look_at_the_marks(node);
        editor.reset_a_full_count(node);
        editor.keep_a_sum(node);
    }
    editor.worked_out_infinities();
    editor.types();
    editor.resets();
    editor.resets_of_two();
    editor.updates();
    editor.forgotten_statements();

    let mut edits = editor.edits;
    let mut known = HashSet::new();
    edits.sort_by_key(|edit| edit.kind);
    edits.retain(|edit| known.insert(edit.splices.clone()));
    edits
}

impl Edit {
    pub(super) fn adds_a_statement(&self) -> bool {
        let is_new = self.splices[0].bytes.is_empty() && self.splices[0].text.contains('\n');
        is_new && self.moves().is_none()
    }

    /// Where it takes a statement out, if it puts one in elsewhere.
    pub(super) fn moves(&self) -> Option<&Splice> {
        let [one, other] = &self.splices[..] else { return None };
        let is_a_move = |[out, into]: &[&Splice; 2]| out.text.is_empty() && into.bytes.is_empty();
        [[one, other], [other, one]].into_iter().find(is_a_move).map(|[out, _]| out)
    }

    /// The first word of the statement that it adds, which is mostly what that gives a value to.
    pub(super) fn new_target(&self) -> Option<&str> {
        let mut words =
            self.splices[0].text.trim().split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().filter(|_| self.adds_a_statement())
    }
}

impl<'a> Editor<'a> {
    fn add(&mut self, kind: Kind, splices: impl IntoIterator<Item = Splice>) {
        let changes = |splice: &Splice| self.code.text[splice.bytes.clone()] != splice.text;
        let mut splices: Vec<Splice> = splices.into_iter().filter(changes).collect();
        splices.sort_by_key(|splice| splice.bytes.start);
        let mut lines: Vec<usize> =
            splices.iter().map(|splice| self.code.line_changed_by(splice)).collect();
        lines.dedup();
        if !splices.is_empty() {
            self.edits.push(Edit { kind, splices, lines });
        }
    }

    fn replace(&mut self, kind: Kind, node: Node, text: impl Into<String>) {
        self.add(kind, [node.replace(text)]);
    }

    fn swap(&mut self, kind: Kind, first: Node, second: Node) {
        self.add(kind, [first.replace(second.text()), second.replace(first.text())]);
    }

    /// The nodes inside `node` that name a variable.
    fn mentions_in(&self, node: Node<'a>) -> Vec<Node<'a>> {
        node.descendants().filter(|&inner| self.variables.of(inner).is_some()).collect()
    }

    /// The same in the block that a statement stands in.
    fn mentions_beside(&self, statement: Node<'a>) -> Vec<Node<'a>> {
        statement.parent().map(|block| self.mentions_in(block)).unwrap_or_default()
    }

    /// Its declaration is one of them.
    fn mentions_of(&self, variable: Variable<'a>) -> Vec<Node<'a>> {
        let is_it = |node: &Node<'a>| {
            node.text() == variable.text()
                && self.variables.of(*node).is_some_and(|it| it.name == variable.name)
        };
        variable.scope.descendants().filter(is_it).collect()
    }

    /// Whether something is ever added to it, or taken from it.
    fn is_counted(&self, variable: Variable<'a>) -> bool {
        let mut mentions = self.mentions_of(variable).into_iter();
        mentions.any(|mention| mention.parent().and_then(counted_by) == Some(mention))
    }

    /// Whether a copy of `expression` could stand in the place of `node`.
    fn is_usable_at(&self, expression: Node<'a>, node: Node<'a>) -> bool {
        let is_known = |name: &Node| self.variables.named(name.text(), node).is_some();
        self.mentions_in(expression).iter().all(is_known)
    }
}

/// The `for (…; …; …)` in whose head this node is.
fn counting_loop_of(node: Node) -> Option<Node> {
    let nearest = node.loops().next()?;
    let Form::Loop { body, .. } = nearest.form() else { return None };
    (nearest.kind() == "for_statement" && !body.contains(node)).then_some(nearest)
}

/// Whether a comparison with this new operand is made already, in its own `if` or one around it.
/// Such an edit only switches a test off, and may pass by luck.
fn repeats_a_test(operand: Node, new: &str) -> bool {
    let is_a_comparison = |node: &Node| node.operands_of(&COMPARISONS).is_some();
    let Some(comparison) = operand.parent().filter(is_a_comparison) else { return false };
    let edited = comparison.text_with(&[operand.replace(new)]);
    comparison.ancestors().any(|outer| match outer.form() {
        Form::If { test, .. } => test.mentions(&edited),
        _ => false,
    })
}

/// Whether it is given a value here, alone or as a part of a pattern.
fn is_written(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.form() {
        Form::Assign { target, .. }
        | Form::Step { target, .. }
        | Form::Declare { target, .. }
        | Form::ForEach { target, .. } => target == node,
        Form::Group(_) => is_written(parent),
        Form::Unary { operator: "&", .. } => true,
        Form::Binary { operator, .. } => operator.text() == ">>",
        _ => parent.kind() == "for_in_clause" && parent.field("left") == Some(node),
    }
}

/// Whether nothing after this statement runs.
pub(super) fn is_a_jump(statement: Node) -> bool {
    let kind = statement.expression().kind();
    ["break_", "continue_", "return_"].iter().any(|jump| kind.starts_with(jump))
}
