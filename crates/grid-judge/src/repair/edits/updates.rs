//! A variable that does not follow the run as it should: it is never updated, or in one branch only.

use super::Kind::{Condition, Idiom, Insertion};
use super::cells::copied_by;
use super::forgotten::counted_by;
use super::statements::{body_of, last_step_of};
use super::{Editor, counting_loop_of, is_written};
use crate::source::{COMPARISONS, Form, Node, ORDERINGS, Splice, Variable};

impl<'a> Editor<'a> {
    pub(super) fn updates(&mut self) {
        let idle: Vec<Variable> = self.variables.all().filter(|&it| self.is_idle(it)).collect();
        for node in self.code.nodes() {
            self.as_in_the_other_branches(node);
            self.add_to_the_entry(node);
            self.remember_the_last_arrival(node);
            self.keep_what_was_compared(node);
            self.return_what_comes_back(node);
            if self.is_python() {
                self.assign_to_the_outer(node);
            }
            // An update stands at the end of a body, or beside another.
            let is_an_update = node.is_in_a_block() && counted_by(node).is_some();
            let beside = is_an_update.then_some(node);
            let Some(last) = body_of(node).and_then(last_step_of).or(beside) else { continue };
            let may_repeat = last.function().is_some() || last.is_in_a_loop();
            for &variable in &idle {
                if may_repeat && self.is_usable_at(variable.name, last) {
                    self.update_after(last, variable);
                }
            }
        }
    }

    /// Whether it is a number that is given nothing but constants, and is not meant as one.
    fn is_idle(&self, variable: Variable<'a>) -> bool {
        let mentions = self.mentions_of(variable);
        let mut writes = mentions.iter().filter(|&&it| it != variable.name && is_written(it));
        let is_a_reset = |&write: &Node<'a>| {
            write.parent().and_then(copied_by).is_some_and(|[_, value]| self.is_constant(value))
        };
        self.likeness.is_a_number(variable)
            && !self.is_constant(variable.name)
            && variable.value.map_or(writes.clone().count() > 0, |value| self.is_constant(value))
            && writes.all(is_a_reset)
    }

    /// A count rises by one or by a number at hand. A best or a last value becomes its rival.
    fn update_after(&mut self, last: Node<'a>, variable: Variable<'a>) {
        let name = variable.text();
        let rivals = self.mentions_of(variable).into_iter().filter_map(|mention| {
            let outer = mention.parent()?;
            let sides = outer.operands_of(&COMPARISONS).or(outer.operands_of(&["-"]))?;
            sides.into_iter().find(|&side| side != mention && !side.is_literal())
        });
        let rivals: Vec<Node> = rivals.filter(|&rival| self.is_usable_at(rival, last)).collect();
        for rival in rivals {
            self.insert_after(Insertion, last, &format!("{name} = {}", rival.text()));
        }
        self.insert_after(Insertion, last, &format!("{name} += 1"));

        let at_hand = self.mentions_beside(last);
        for other in at_hand {
            let is_a_number =
                self.variables.of(other).is_some_and(|it| self.likeness.is_a_number(it));
            if is_a_number && other.text() != name && self.is_usable_at(other, last) {
                self.insert_after(Condition, last, &format!("{name} += {}", other.text()));
            }
        }
    }

    /// What one branch of an `if` does, the others may have to do too.
    fn as_in_the_other_branches(&mut self, node: Node<'a>) {
        let branches = branches_of(node);
        for &from in &branches {
            let is_simple = |statement: &Node| matches!(statement.form(), Form::Statement(_));
            for statement in from.statements().into_iter().filter(is_simple) {
                let lacks_it = |branch: &&Node| !branch.text().contains(statement.text());
                for last in branches.iter().filter(lacks_it).copied().filter_map(last_step_of) {
                    if self.is_usable_at(statement, last) {
                        self.add(Insertion, [last.put_after(statement.text())]);
                    }
                }
            }
        }
    }

    /// Python's `table[key] = value` and Java's `table.put(key, value)` lose what an earlier turn
    /// put under the same key.
    fn add_to_the_entry(&mut self, node: Node<'a>) {
        let (old, value) = match node.form() {
            Form::Assign { target, operator, value } if operator.text() == "=" => {
                let Some((table, key)) = self.entry_of_a_dictionary(target) else { return };
                let nothing = if value.kind() == "list" { "[]" } else { "0" };
                (format!("{}.get({}, {nothing})", table.text(), key.text()), value)
            }
            Form::Call(call) if call.name == "put" => {
                let (Some(table), &[key, value]) = (call.receiver, &call.arguments[..]) else {
                    return;
                };
                (format!("{}.getOrDefault({}, 0)", table.text(), key.text()), value)
            }
            _ => return,
        };
        if !value.mentions(&old) {
            self.replace(Insertion, value, format!("{old} + {}", value.text()));
        }
    }

    /// In `now - before`, where a round goes from one arrival to the next, `before` has to follow `now`.
    fn remember_the_last_arrival(&mut self, gap: Node<'a>) {
        let Some([now, before]) = gap.operands_of(&["-"]).filter(|_| is_a_factor(gap)) else {
            return;
        };
        let Some(round) = gap.loops().next() else { return };
        if self.variables.of(before).is_none() || !gap.statement().is_in_a_block() {
            return;
        }
        let update = format!("{} = {}", before.text(), now.text());
        match round.descendants().find(|it| it.text() == before.text() && is_written(*it)) {
            Some(write)
                if write.statement().is_in_a_block() && counting_loop_of(write).is_none() =>
            {
                self.replace(Insertion, write.statement(), self.code.terminated(&update));
            }
            Some(_) => {}
            None => {
                let last = round.loop_body().and_then(last_step_of).unwrap_or(gap.statement());
                self.insert_after(Insertion, last, &update);
            }
        }
    }

    /// `if (row - 1 < top) top = row;` keeps something else than it has compared.
    fn keep_what_was_compared(&mut self, branch: Node<'a>) {
        let Form::If { test, body: Some(body) } = branch.form() else { return };
        let Some([one, other]) = test.bare().operands_of(&ORDERINGS) else { return };
        for [best, kept] in body.statements().into_iter().filter_map(copied_by) {
            for [rival, old] in [[one, other], [other, one]] {
                if old.text() == best.text() && !rival.is_literal() && !kept.is_literal() {
                    self.replace(Idiom, kept, rival.text());
                }
            }
        }
    }

    /// A function that has a result calls itself, and drops what that call gives.
    fn return_what_comes_back(&mut self, statement: Node<'a>) {
        let Form::Statement(code) = statement.form() else { return };
        let Some((call, function)) = code.as_call().zip(statement.function()) else { return };
        let gives_a_value = |node: Node| matches!(node.form(), Form::Return(Some(_)));
        if function.name == Some(call.name) && function.body.descendants().any(gives_a_value) {
            self.replace(Idiom, code, format!("return {}", code.text()));
        }
    }

    /// In a Python function, an assignment makes a new variable unless it is said to be global.
    fn assign_to_the_outer(&mut self, node: Node<'a>) {
        let (Some(function), Some(root)) = (node.as_function(), self.code.root()) else { return };
        let statements = function.body.statements();
        let is_global = |name: &str| {
            self.variables.all().any(|other| other.scope == root && other.text() == name)
        };
        let is_own = |name: &str| function.parameters.iter().any(|it| it.text() == name);
        let assigned = node.descendants().filter(|&it| it.kind() == "identifier" && is_written(it));
        let hidden = assigned.filter(|name| {
            let is_local = self.variables.of(*name).is_some_and(|it| it.scope == node);
            is_local && is_global(name.text()) && !is_own(name.text()) && !is_a_counter(*name)
        });
        let hidden: Vec<Node> = hidden.collect();

        let declare = |names: &[Node]| -> Option<Splice> {
            let names: Vec<&str> = names.iter().map(|name| name.text()).collect();
            let names = names.join(", ");
            Some(match statements.iter().find(|it| it.kind() == "global_statement") {
                Some(list) => list.append(format!(", {names}")),
                None => statements.first()?.put_before(&format!("global {names}")),
            })
        };
        // A row and a column are hidden together.
        for names in hidden.chunks(1).chain(hidden.windows(2)) {
            self.add(Idiom, declare(names));
        }
    }
}

/// The bodies of a whole chain of `if`, `else if` and `else`, if this node begins one.
fn branches_of(node: Node) -> Vec<Node> {
    if node.kind() != "if_statement" {
        return Vec::new();
    }
    let mut branches = Vec::new();
    let mut waiting = vec![node];
    while let Some(part) = waiting.pop() {
        match part.form() {
            Form::If { body, .. } => {
                branches.extend(body);
                waiting.extend(part.fields("alternative"));
            }
            _ if part.kind() == "else_clause" => waiting.extend(part.children()),
            _ => branches.push(part),
        }
    }
    branches
}

/// Whether it is multiplied, where it stands or under the name that it is given.
fn is_a_factor(value: Node) -> bool {
    let Some(block) = value.statement().parent() else { return false };
    let name =
        copied_by(value.statement()).filter(|&[_, given]| given == value).map(|[it, _]| it.text());
    let mut factors = block.descendants().filter_map(|it| it.operands_of(&["*"])).flatten();
    factors.any(|factor| factor.bare() == value || Some(factor.text()) == name)
}

fn is_a_counter(name: Node) -> bool {
    let statement = name.statement();
    statement.is_a_loop() || name.ancestors().any(|outer| outer.kind() == "for_in_clause")
}
