//! Puts the edits in order: the likelier its kind, and the nearer to the evidence, the sooner.

use std::collections::BTreeSet;

use super::edits::{self, Edit, Kind};
use crate::diagnose::Diagnosis;
use crate::diagnose::stray_index::OUT_OF_BOUNDS;
use crate::experiment::Experiment;
use crate::finding::Label;
use crate::judge::Trial;
use crate::source::{Code, Form, Node};

/// How many places in the order of kinds an edit loses for each step away from the marked lines.
const COST_OF_A_STEP: usize = 5;

/// What the way in which a program fails tells about the kind of its fault.
struct Signs {
    /// A fault that needs a large map is one of room, and any other hardly ever is.
    needs_room: bool,
    fails_when_tiny: bool,
    /// It passes two cases in three.
    is_mostly_right: bool,
    /// An index is outside its array.
    strays: bool,
    is_off_by_one: bool,
}

pub(super) fn likeliest_first<'a>(
    edits: &'a [Edit],
    code: &Code,
    experiment: &Experiment,
    diagnosis: &Diagnosis,
) -> Vec<&'a Edit> {
    let rings = rings(code, diagnosis);
    let steps_to = |line: &usize| rings.iter().take_while(|ring| !ring.contains(line)).count();
    let marked_names = names_on(code, &rings[0]);
    let signs = Signs::of(experiment, diagnosis);
    let mut edits: Vec<&Edit> = edits.iter().filter(|edit| signs.allow(edit.kind)).collect();
    edits.sort_by_cached_key(|edit| {
        let by_line = edit.lines.iter().map(steps_to).min().unwrap_or(rings.len());
        let feeds_them = edit.new_target().is_some_and(|name| marked_names.contains(name));
        let steps = if feeds_them { by_line.min(1) } else { by_line };
        let lines_away = rings[0].iter().map(|marked| marked.abs_diff(edit.lines[0])).min();
        (signs.cost(edit.kind, steps), lines_away)
    });
    edits
}

impl Signs {
    fn of(experiment: &Experiment, diagnosis: &Diagnosis) -> Self {
        let shows_without_room =
            |trial: &Trial| trial.case.is_tiny() && !trial.case.has_a_large_number();
        let mut mistakes = diagnosis.findings.all().iter().filter_map(|finding| finding.mistake);
        Self {
            needs_room: experiment.failing().all(|trial| !trial.case.is_small()),
            fails_when_tiny: experiment.failing().any(shows_without_room),
            is_mostly_right: 3 * experiment.failing().count() < experiment.sample.len(),
            strays: diagnosis.findings.names().contains(&OUT_OF_BOUNDS.name),
            is_off_by_one: mistakes.any(|mistake| mistake.is_off_by_one),
        }
    }

    fn allow(&self, kind: Kind) -> bool {
        let gives_room = matches!(kind, Kind::LongerArray | Kind::WiderType);
        !gives_room || self.strays || !self.fails_when_tiny
    }

    /// For an edit that is so many steps away from the marked lines. The cheapest is tried first.
    fn cost(&self, kind: Kind, steps: usize) -> usize {
        let as_likely_as = match kind {
            Kind::Idiom => return 0,
            Kind::LargerInfinity if !self.fails_when_tiny => return 0,
            // To delete the test that it feeds would pass too, and hide the fault.
            Kind::LargerInfinity if steps <= 1 => return kind as usize,
            Kind::LargerInfinity => Kind::LongerArray,
            Kind::LongerArray | Kind::WiderProduct | Kind::WiderType if self.needs_room => {
                Kind::Idiom
            }
            Kind::OffByOne if self.is_off_by_one => Kind::NextNumber,
            Kind::Bound if self.strays => Kind::Operator,
            // In such a program it could only switch a test off.
            Kind::Inversion if self.is_mostly_right => Kind::OtherName,
            kind => kind,
        };
        as_likely_as as usize + COST_OF_A_STEP * steps
    }
}

pub(super) fn marked_lines(diagnosis: &Diagnosis) -> BTreeSet<usize> {
    let labels = diagnosis.findings.all().iter().flat_map(|finding| finding.labels.first());
    labels.map(|label| label.line).collect()
}

/// The variables that get another value through an edit, or the function that returns one.
pub(super) fn changed_by<'a>(edit: &'a Edit, code: &'a Code) -> BTreeSet<&'a str> {
    if let Some(target) = edit.new_target() {
        return BTreeSet::from([target]);
    }
    code.nodes().filter(|node| edit.lines.contains(&node.line())).flat_map(written_by).collect()
}

/// Whether the code under a label has one of these names.
pub(super) fn is_any_under(label: &Label, names: &BTreeSet<&str>, code: &Code) -> bool {
    let is_under_it = |node: &Node| {
        let start = node.columns().start;
        node.line() == label.line && label.columns.as_ref().is_none_or(|it| it.contains(&start))
    };
    code.nodes().filter(is_under_it).any(|node| names.contains(node.text()))
}

/// Four sets of lines, ever further from the evidence:
///
/// 1. the marked lines;
/// 2. their neighbours, the lines that feed them, and the other suspects;
/// 3. the neighbours of those, and the lines that feed them;
/// 4. the lines that feed those.
fn rings(code: &Code, diagnosis: &Diagnosis) -> [BTreeSet<usize>; 4] {
    let mut marked = marked_lines(diagnosis);
    marked.extend(jumps_decided_on(code, &marked));
    let mut near = writers_for(code, &marked);
    near.extend(marked.iter().flat_map(|line| [line - 1, line + 1]));
    let others = diagnosis.findings.all().iter().flat_map(|finding| &finding.labels);
    near.extend(others.chain(&diagnosis.suspects).map(|label| label.line));
    let mut further = writers_for(code, &near);
    further.extend(near.iter().flat_map(|line| [line.saturating_sub(1), line + 1]));
    let furthest = writers_for(code, &further);
    [marked, near, further, furthest]
}

/// The lines of the `break`s, `continue`s and `return`s that the `if`s on these lines lead to.
fn jumps_decided_on(code: &Code, lines: &BTreeSet<usize>) -> Vec<usize> {
    let last_step = |node: Node<'_>| match node.form() {
        Form::If { body, .. } if lines.contains(&node.line()) => {
            body?.statements().pop().filter(|&last| edits::is_a_jump(last)).map(Node::line)
        }
        _ => None,
    };
    code.nodes().filter_map(last_step).collect()
}

fn names_on<'a>(code: &'a Code, lines: &BTreeSet<usize>) -> BTreeSet<&'a str> {
    let words =
        code.nodes().filter(|node| lines.contains(&node.line()) && node.children().is_empty());
    words.filter(|word| !word.is_literal()).map(Node::text).collect()
}

/// The lines that give a value to something that these lines mention, and what leads to them.
fn writers_for(code: &Code, lines: &BTreeSet<usize>) -> BTreeSet<usize> {
    let on_the_lines: Vec<Node> =
        code.nodes().filter(|node| lines.contains(&node.line())).collect();
    let names = names_on(code, lines);
    let writers =
        code.nodes().filter(|&node| written_by(node).iter().any(|name| names.contains(name)));
    let statements = on_the_lines.iter().filter(|node| node.is_statement());
    let tests = statements.flat_map(|&statement| tests_around(statement));
    let loops = on_the_lines.iter().filter(|node| node.is_a_loop());
    let ways_out = loops.flat_map(|&head| {
        head.descendants()
            .filter(move |&it| edits::is_a_jump(it) && it.loops().next() == Some(head))
    });
    let around = on_the_lines.iter().filter(|node| node.is_statement());
    let called: Vec<&str> = around.filter_map(|node| node.function()?.name).collect();
    let callers = code.calls().filter(|call| called.contains(&call.name)).map(|call| call.node);
    writers.chain(tests).chain(ways_out).chain(callers).map(Node::line).collect()
}

/// The head that a statement stands under, and the `if`s beside it that may jump past it.
fn tests_around(statement: Node) -> Vec<Node> {
    let is_a_head = |node: &Node| {
        matches!(node.form(), Form::If { .. } | Form::Loop { .. } | Form::ForEach { .. })
    };
    let is_a_guard = |node: &Node| {
        matches!(node.form(), Form::If { .. }) && node.descendants().any(edits::is_a_jump)
    };
    let mut tests: Vec<Node> = statement.earlier_statements().filter(is_a_guard).collect();
    tests.extend(statement.ancestors().find(is_a_head));
    // Guards in a row share one job.
    tests.extend(
        statement.next_statement().filter(|next| is_a_guard(&statement) && is_a_guard(next)),
    );
    tests
}

/// The variables that a node gives a value to, or the function that it returns from.
fn written_by(node: Node<'_>) -> Vec<&str> {
    let target = match node.form() {
        Form::Assign { target, .. }
        | Form::Step { target, .. }
        | Form::Declare { target, .. }
        | Form::ForEach { target, .. } => Some(target),
        Form::Call(call) => call.as_push().map(|push| push.container),
        Form::Return(_) => {
            return Vec::from_iter(node.function().and_then(|function| function.name));
        }
        _ => None,
    };
    let read = node
        .streamed("cin", ">>")
        .or(node.as_call().filter(|it| it.name == "scanf").map(|it| it.arguments));
    let members = |target: Node<'_>| matches!(target.form(), Form::Group(_));
    let targets =
        target.into_iter().flat_map(|it| if members(it) { it.children() } else { vec![it] });
    targets
        .chain(read.unwrap_or_default())
        .filter_map(Node::as_place)
        .map(|place| place.name)
        .collect()
}
