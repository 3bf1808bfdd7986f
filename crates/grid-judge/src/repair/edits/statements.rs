//! Whole statements: deleted, swapped, or moved into or out of a block.

use super::Kind::{Condition, Deletion, OtherName, Reordering};
use super::cells::copied_by;
use super::{Editor, is_a_jump};
use crate::source::{Form, Node};

impl<'a> Editor<'a> {
    pub(super) fn statements(&mut self, statement: Node<'a>) {
        if !self.is_a_step_of_the_run(statement) {
            return;
        }
        let declares = self.declares_for_later(statement);
        let is_short_or_an_exit = |body: Node| match body.statements()[..] {
            [_] => true,
            [.., last] => is_a_jump(last) || last.ends_the_program(),
            [] => false,
        };
        if !declares && body_of(statement).is_none_or(is_short_or_an_exit) {
            // To go without a first value is seldom what was meant, even where it passes.
            let sets_up = copied_by(statement).is_some() && runs_once(statement);
            self.add(if sets_up { OtherName } else { Deletion }, [statement.delete()]);
        }
        self.do_it_always(statement);
        if !declares {
            self.move_out(statement);
        }
        let next = statement.next_statement().filter(|&next| self.is_a_step_of_the_run(next));
        let Some(next) = next else { return };
        if !is_a_jump(next) && self.may_come_before(next, statement) {
            self.swap(Reordering, statement, next);
        }
        // The statement after a block belongs at its end, or the one before a loop at its start.
        let last = body_of(statement).and_then(|body| body.statements().pop());
        if let Some(last) = last.filter(|&last| !is_a_jump(last))
            && !self.declares_for_later(next)
        {
            self.add(Reordering, [last.put_after(&next.text_beside(last)), next.delete()]);
        }
        let first = next.loop_body().and_then(|body| body.statements().first().copied());
        if let Some(first) = first.filter(|_| body_of(statement).is_none()) {
            let moved = first.put_before(&statement.text_beside(first));
            self.add(Reordering, [statement.delete(), moved]);
        }
    }

    /// Leaves only the one statement of an `if`.
    fn do_it_always(&mut self, branch: Node<'a>) {
        let Form::If { body: Some(body), .. } = branch.form() else { return };
        if let [only] = body.statements()[..]
            && !is_a_jump(only)
            && branch.field("alternative").is_none()
        {
            self.replace(Condition, branch, only.text_beside(branch));
        }
    }

    /// The last statement of a block belongs after it, or the first before it.
    fn move_out(&mut self, statement: Node<'a>) {
        let has_it = |outer: &Node| body_of(*outer).is_some_and(|body| body.contains(statement));
        let Some(head) = statement.ancestors().take(2).find(has_it) else { return };
        let siblings = body_of(head).map(Node::statements).unwrap_or_default();
        let head = head.statement();
        if !head.is_in_a_block() || siblings.len() < 2 || !self.is_usable_at(statement, head) {
            return;
        }
        if is_a_jump(statement) && head.is_a_loop() && statement.children().is_empty() {
            return;
        }
        let text = statement.text_beside(head);
        if siblings.last() == Some(&statement) {
            self.add(Reordering, [statement.delete(), head.put_after(&text)]);
        } else if siblings.first() == Some(&statement) {
            self.add(Reordering, [head.put_before(&text), statement.delete()]);
        }
    }

    /// Whether it is done when the program runs, and is no definition or import.
    pub(super) fn is_a_step_of_the_run(&self, node: Node) -> bool {
        let is_a_step = match node.form() {
            Form::Statement(_) | Form::Return(_) | Form::Loop { .. } | Form::ForEach { .. } => true,
            Form::If { .. } => node.kind() == "if_statement",
            _ => is_a_jump(node) || is_a_declaration(node) || node.kind() == "delete_statement",
        };
        let is_global = || self.code.syntax.needs_semicolons() && node.function().is_none();
        is_a_step && node.is_statement() && !is_global()
    }

    /// Whether it declares a variable that outlives it.
    fn declares_for_later(&self, statement: Node) -> bool {
        let mut inside = self.variables.all().filter(|it| statement.contains(it.name));
        body_of(statement).is_none() && inside.any(|it| !statement.contains(it.scope))
    }

    /// Whether `later` needs nothing that `earlier` declares or reads, and the order could matter.
    fn may_come_before(&self, later: Node<'a>, earlier: Node<'a>) -> bool {
        let variables = |statement| {
            let mentions = self.mentions_in(statement).into_iter();
            Vec::from_iter(mentions.filter_map(|name| Some(self.variables.of(name)?.name)))
        };
        let (first, second) = (variables(earlier), variables(later));
        let shares_a_variable = second.iter().any(|declared| first.contains(declared));
        let needs_its_input = shares_a_variable && earlier.descendants().any(Node::reads_input);
        let needs_it = needs_its_input || second.iter().any(|&declared| earlier.contains(declared));
        let has_an_effect = |statement: Node| {
            statement.descendants().any(|node| is_a_jump(node) || node.as_call().is_some())
        };
        !needs_it && (shares_a_variable || has_an_effect(earlier) || has_an_effect(later))
    }
}

/// What a loop repeats, or an `if` does when its test holds.
pub(super) fn body_of(statement: Node) -> Option<Node> {
    let head = statement.expression();
    if let Form::If { body, .. } = head.form() { body } else { head.loop_body() }
}

/// The last statement of a body after which another could run.
pub(super) fn last_step_of(body: Node) -> Option<Node> {
    body.statements().into_iter().rfind(|&statement| !is_a_jump(statement))
}

fn runs_once(statement: Node) -> bool {
    let is_tested = statement.ancestors().any(|outer| matches!(outer.form(), Form::If { .. }));
    !is_tested && !statement.is_in_a_loop() && !statement.is_outside_main()
}

fn is_a_declaration(node: Node) -> bool {
    let kinds = ["declaration", "local_variable_declaration", "lexical_declaration"];
    kinds.contains(&node.kind()) || node.kind() == "let_declaration"
}
