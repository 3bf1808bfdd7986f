//! A variable that is not started afresh: a count, a queue, a table, a minimum or a flag.

use super::Kind::{Condition, Idiom, Insertion};
use super::cells::{copied_by, is_a_dictionary};
use super::forgotten::counted_by;
use super::{Editor, is_a_jump, is_written};
use crate::source::{COMPARISONS, Call, Form, Node, Syntax, Variable};

impl<'a> Editor<'a> {
    /// A reset is mostly missing where a round begins, beside another, or where a count is full.
    pub(super) fn resets(&mut self) {
        let variables: Vec<Variable> = self.variables.all().collect();
        let rounds: Vec<Node> = self.code.nodes().filter_map(round_of).collect();
        let clearings: Vec<Node> =
            self.code.nodes().filter(|&node| is_a_clearing(node)).map(with_its_own_loops).collect();
        for variable in variables {
            for reset in self.resets_of(variable) {
                let reset = self.code.terminated(&reset);
                for &body in &rounds {
                    self.reset_in(body, variable, &reset);
                }
                if self.likeness.depth(variable) > 0 || self.push_onto(variable.text()).is_some() {
                    let is_known_there = |other: &&Node<'a>| {
                        self.variables.named(variable.text(), **other).is_some()
                    };
                    let places: Vec<Node> =
                        clearings.iter().filter(is_known_there).copied().collect();
                    for other in places {
                        self.add(Insertion, [other.put_after(&reset)]);
                    }
                }
                for other in self.resets_beside(variable) {
                    self.add(Idiom, [other.put_after(&reset)]);
                }
                for push in self.pushes_before_a_jump(variable) {
                    self.add(Insertion, [push.put_before(&reset)]);
                }
                for removal in self.removals_from(variable) {
                    self.replace(Idiom, removal, &reset);
                }
            }
        }
    }

    /// A reset goes just before the round first needs the variable. If only a function that it calls
    /// does, that function is the better place.
    fn reset_in(&mut self, round: Node<'a>, variable: Variable<'a>, reset: &str) {
        let may_search =
            round.descendants().any(|node| node.is_a_loop() || node.as_call().is_some());
        let is_a_table = self.likeness.depth(variable) > 1;
        if !self.is_carried_through(variable, round) || is_a_table && !may_search {
            return;
        }
        let steps = self.steps_of(round);
        let first_use = steps.iter().find(|step| step.mentions(variable.text()));
        self.add(Insertion, first_use.map(|step| step.put_before(reset)));

        let is_the_usual_slip = is_a_search(round) && self.only_ever_fills(round, variable);
        let kind = if is_the_usual_slip { Idiom } else { Condition };
        self.add(kind, steps.first().map(|step| step.put_before(reset)));
    }

    /// Whether this body puts things into a container that no round ever empties.
    fn only_ever_fills(&self, body: Node<'a>, container: Variable<'a>) -> bool {
        let name = container.text();
        let pushes = self.pushes_onto(name).map(|call| call.node);
        let mut fillings = pushes.chain(self.values_put_in(name));
        let empties_it = |statement: Node| {
            let may_repeat = statement.is_in_a_loop() || statement.is_outside_main();
            may_repeat && clears(statement) && statement.mentions(name)
        };
        fillings.any(|filling| body.contains(filling)) && !self.code.nodes().any(empties_it)
    }

    /// The two ends of a queue in an array are declared side by side, and start afresh together.
    pub(super) fn resets_of_two(&mut self) {
        let variables: Vec<Variable> = self.variables.all().collect();
        let rounds: Vec<Node> = self.code.nodes().filter_map(round_of).collect();
        for pair in variables.windows(2).filter(|pair| pair[0].name.line() == pair[1].name.line()) {
            let is_an_end = |&variable: &Variable<'a>| {
                let mentions = self.mentions_of(variable);
                let is_an_index = |mention: &Node| {
                    mention.ancestors().take(3).any(|it| matches!(it.form(), Form::Index { .. }))
                };
                mentions.iter().any(is_an_index) && self.is_counted(variable)
            };
            if !pair.iter().all(is_an_end) {
                continue;
            }
            let reset =
                self.code.terminated(&format!("{} = {} = 0", pair[0].text(), pair[1].text()));
            for &body in &rounds {
                if let Some(&first) = self.steps_of(body).first()
                    && self.is_carried_through(pair[0], body)
                {
                    let kind = if is_a_search(body) { Idiom } else { Insertion };
                    self.add(kind, [first.put_before(&reset)]);
                }
            }
        }
    }

    /// Where a round resets what is declared on this variable's line, and leaves this one out.
    fn resets_beside(&self, variable: Variable<'a>) -> Vec<Node<'a>> {
        let is_a_sibling = |other: &Variable| {
            other.name.line() == variable.name.line() && other.name != variable.name
        };
        let resets_in_a_round = |mention: Node<'a>| {
            let statement = mention.statement();
            let [target, value] = copied_by(statement)?;
            let block = statement.parent()?;
            let is_a_round = block.parent().and_then(round_of) == Some(block);
            let has_this_one = block.mentions(variable.text());
            let is_a_reset = target == mention && self.is_constant(value);
            (is_a_reset && is_a_round && !has_this_one && mention.line() != variable.name.line())
                .then_some(statement)
        };
        let siblings = self.variables.all().filter(is_a_sibling);
        siblings.flat_map(|it| self.mentions_of(it)).filter_map(resets_in_a_round).take(1).collect()
    }

    /// Where a search that has found its meal leaves off, and queues the start of the next.
    fn pushes_before_a_jump(&self, queue: Variable<'a>) -> Vec<Node<'a>> {
        let statements = self.pushes_onto(queue.text()).map(|call| call.node.statement());
        statements.filter(|push| push.next_statement().is_some_and(is_a_jump)).collect()
    }

    /// The statements that take one item out of a list, where all may have to go.
    fn removals_from(&self, list: Variable<'a>) -> Vec<Node<'a>> {
        let removals = self.code.calls().filter(|call| {
            let is_from_it = call.receiver.is_some_and(|it| it.text() == list.text());
            is_from_it && (call.name.starts_with("remove") || call.name == "erase")
        });
        let stands_alone = |call: &Node| call.statement().expression() == *call;
        removals.map(|call| call.node).filter(stands_alone).map(Node::statement).collect()
    }

    fn steps_of(&self, body: Node<'a>) -> Vec<Node<'a>> {
        let statements = body.statements().into_iter();
        statements.filter(|&statement| self.is_a_step_of_the_run(statement)).collect()
    }

    /// Whether it is older than this body, and is used in it or in a function that may be called.
    fn is_carried_through(&self, variable: Variable<'a>, body: Node<'a>) -> bool {
        let is_visible = self.variables.visible_at(body).any(|other| other.name == variable.name);
        let is_global = variable.name.function().is_none();
        let is_used = body.mentions(variable.text());
        let is_in_a_loop = body.parent().is_some_and(|parent| parent.is_a_loop());
        let is_a_parameter = body.parent() == Some(variable.scope);
        is_visible && !is_a_parameter && (is_used || is_global && is_in_a_loop)
    }

    /// After `if eaten == size: size += 1`, `eaten` starts again.
    pub(super) fn reset_a_full_count(&mut self, branch: Node<'a>) {
        let Form::If { test, body: Some(body) } = branch.form() else { return };
        let compared = |part: Node<'a>| part.operands_of(&COMPARISONS).or(part.operands_of(&["%"]));
        for [one, other] in test.descendants().filter_map(compared) {
            for statement in body.statements() {
                let count = match counted_by(statement).map(Node::text) {
                    Some(size) if size == one.text() => other,
                    Some(size) if size == other.text() => one,
                    _ => continue,
                };
                if count.as_place().is_some() {
                    let reset = self.code.terminated(&format!("{} = 0", count.text()));
                    self.add(Insertion, [statement.put_after(&reset)]);
                }
            }
        }
    }

    /// The opposite fault: a sum is declared in the round, and so loses what the last one added.
    pub(super) fn keep_a_sum(&mut self, round: Node<'a>) {
        let Some(body) = round.loop_body().filter(|_| round.kind().starts_with("while")) else {
            return;
        };
        for statement in body.statements() {
            let Some([sum, first]) = copied_by(statement) else { continue };
            let mut counts = body.descendants().filter_map(counted_by);
            if first.text() == "0" && counts.any(|count| count.text() == sum.text()) {
                let moved = round.put_before(&statement.text_beside(round));
                self.add(Idiom, [statement.delete(), moved]);
            }
        }
    }

    fn resets_of(&self, variable: Variable<'a>) -> Vec<String> {
        let name = variable.text();
        let mentions = self.mentions_of(variable);
        if variable.scope.is_a_loop() {
            return Vec::new();
        }
        if let Some(push) = self.push_onto(name) {
            return vec![match (push, self.code.syntax) {
                ("push", Syntax::JavaScript) => format!("{name}.length = 0"),
                ("push" | "emplace", Syntax::C) => format!("{name} = {{}}"),
                _ => format!("{name}.clear()"),
            }];
        }
        let first = self.first_value_of(variable);
        if self.is_python() && first.is_some_and(is_a_dictionary) {
            return vec![format!("{name}.clear()")];
        }
        if self.likeness.depth(variable) > 0 {
            return self.resets_of_a_table(variable, first);
        }
        let is_changed = mentions.iter().any(|&it| it != variable.name && is_written(it));
        match first.filter(|&value| self.is_constant(value)) {
            Some(value) if is_changed => vec![format!("{name} = {}", value.text())],
            None if self.is_counted(variable) => vec![format!("{name} = 0")],
            _ => Vec::new(),
        }
    }

    /// That of its declaration, or else the first that it is assigned.
    pub(super) fn first_value_of(&self, variable: Variable<'a>) -> Option<Node<'a>> {
        let assigned = |mention: Node<'a>| {
            let [target, value] = copied_by(mention.parent()?)?;
            (target == mention).then_some(value)
        };
        variable.value.or_else(|| self.mentions_of(variable).into_iter().find_map(assigned))
    }

    fn resets_of_a_table(&self, table: Variable<'a>, made: Option<Node<'a>>) -> Vec<String> {
        let name = table.text();
        if self.values_put_in(name).is_empty() {
            return Vec::new();
        }
        let is_a_plain_array =
            table.name.parent().is_some_and(|it| it.kind() == "array_declarator");
        if is_a_plain_array {
            let has_any = |signs: &[&str]| signs.iter().any(|sign| self.code.text.contains(sign));
            // Unlike C, C++ knows `memset` only from its header.
            let lacks_memset = has_any(&["std::", "namespace"])
                && !has_any(&["cstring", "string.h", "memory.h", "bits/"]);
            let fill = |value| {
                if lacks_memset {
                    format!("for (auto &row : {name}) for (auto &cell : row) cell = {value}")
                } else {
                    format!("memset({name}, {value}, sizeof({name}))")
                }
            };
            return vec![fill(0), fill(-1)];
        }
        Vec::from_iter(made.map(|value| format!("{name} = {}", value.text())))
    }

    /// The method that puts items into the container of this name, if any does.
    pub(super) fn push_onto(&self, name: &str) -> Option<&'a str> {
        self.pushes_onto(name).next().map(|call| call.name)
    }

    fn pushes_onto(&self, name: &str) -> impl Iterator<Item = Call<'a>> {
        let is_onto_it =
            move |call: &Call| call.as_push().is_some_and(|it| it.container.text() == name);
        self.code.calls().filter(is_onto_it)
    }

    /// Whether it is written out, or is a name such as `INF` or `float('inf')`.
    pub(super) fn is_constant(&self, value: Node<'a>) -> bool {
        let is_in_capitals = |name: &str| name.len() > 1 && !name.contains(char::is_lowercase);
        match value.bare().form() {
            Form::Name | Form::Field { .. } => value.as_place().is_some_and(|place| {
                is_in_capitals(place.name) || ["Infinity", "inf", "maxsize"].contains(&place.name)
            }),
            Form::Call(call) => matches!(call.arguments[..], [only] if only.is_literal()),
            Form::Binary { left, right, .. } => left.is_literal() && right.is_literal(),
            _ => value.is_literal(),
        }
    }
}

/// The body of a function, of a `while`, or of an outermost loop that does several things.
pub(super) fn round_of(node: Node) -> Option<Node> {
    if let Some(function) = node.as_function() {
        return function.body.is_outside_main().then_some(function.body);
    }
    let body = node.loop_body()?;
    let is_outermost = node.ancestors().all(|outer| outer.loop_body().is_none());
    let only_scans = body.statements().len() == 1;
    (is_outermost && !only_scans || node.kind().starts_with("while")).then_some(body)
}

/// A statement with the loops that repeat nothing else.
fn with_its_own_loops(statement: Node) -> Node {
    let has_no_more =
        |a_loop: &Node| a_loop.loop_body().is_some_and(|it| it.statements().len() == 1);
    statement.loops().take_while(has_no_more).last().unwrap_or(statement)
}

/// Whether this body has a `while`.
fn is_a_search(round: Node) -> bool {
    round.descendants().any(|node| node.kind().starts_with("while"))
}

fn is_a_clearing(statement: Node) -> bool {
    clears(statement) && statement.is_in_a_block() && statement.ancestors().any(Node::is_a_loop)
}

/// Whether it is a statement that empties a container, sweeps it or makes it anew.
fn clears(statement: Node) -> bool {
    let Form::Statement(code) = statement.form() else { return false };
    match code.form() {
        Form::Call(call) => ["clear", "fill", "memset"].contains(&call.name),
        Form::Assign { target, value, .. } => {
            let is_made = matches!(value.form(), Form::Group(_) | Form::New { .. })
                || value
                    .as_call()
                    .is_some_and(|call| ["deque", "dict", "set"].contains(&call.name))
                || ["array_creation_expression", "list_comprehension"].contains(&value.kind());
            let is_swept = value.is_literal() && with_its_own_loops(statement) != statement;
            is_made && matches!(target.form(), Form::Name) || is_swept
        }
        _ => false,
    }
}
