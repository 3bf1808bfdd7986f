//! Another variable or field in the place of one, or two things the other way round.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Kind::{Idiom, OtherName, SwappedNames, TwinName};
use super::likeness::similarity;
use super::{Editor, counting_loop_of, is_written, repeats_a_test};
use crate::source::{Form, Node, Splice, Variable};

/// So many of the names that are most like one are its twins: for `nx`, `ny` and `x`.
const TWINS: usize = 2;

/// The rest are hardly ever meant.
const MOST_OTHERS: usize = 7;

/// A longer list is a table, whose items nobody mixes up in pairs.
const MOST_ITEMS_TO_SWAP: usize = 4;

impl<'a> Editor<'a> {
    pub(super) fn names(&mut self, node: Node<'a>) {
        match node.form() {
            Form::Name => self.variable(node),
            Form::Field { base, name } if !is_called(node) => self.field(base, name),
            Form::Index { indices, .. } => {
                let all = node.as_place().map_or(indices, |place| place.indices);
                self.swap_any_two(&all);
            }
            Form::Call(call) => {
                self.swap_any_two(&call.arguments);
                if let ("compareTo" | "cmp", Some(one), [other]) =
                    (call.name, call.receiver, &call.arguments[..])
                {
                    self.swap(SwappedNames, one, *other);
                }
            }
            Form::New { arguments: items, .. } | Form::Group(items) => self.swap_any_two(&items),
            Form::Function(function) => self.swap_any_two(&function.parameters),
            Form::Choice { then, otherwise, .. } => self.swap(SwappedNames, then, otherwise),
            Form::Return(Some(value)) => self.as_in_another_return(value),
            Form::Binary { .. } => {
                if let Some([left, right]) = node.operands_of(&["-", "/", "//", "%"])
                    && !right.is_literal()
                {
                    self.swap(SwappedNames, left, right);
                }
                self.swap_any_two(&node.streamed("cin", ">>").unwrap_or_default());
            }
            _ => {}
        }
    }

    /// The variables that might be meant in the place of this mention, the likeliest first.
    pub(super) fn alike(&self, mention: Node<'a>) -> Vec<Variable<'a>> {
        self.alike_at(mention, mention)
    }

    /// The same among those that code in another place could use.
    pub(super) fn alike_at(&self, mention: Node<'a>, place: Node<'a>) -> Vec<Variable<'a>> {
        let Some(old) = self.variables.of(mention) else { return Vec::new() };
        let mut others: Vec<Variable> = self.variables.visible_at(place).collect();
        others.retain(|&other| self.likeness.score(old, other) > 0);
        // Nothing has a value within its own declaration.
        others.retain(|other| other.value.is_none_or(|value| !value.contains(mention)));
        others.sort_by_cached_key(|&other| Reverse(self.likeness.score(old, other)));
        others.truncate(MOST_OTHERS);
        others
    }

    fn variable(&mut self, mention: Node<'a>) {
        let Some(old) = self.variables.of(mention) else { return };
        if old.name == mention {
            self.swap_with_the_next_declared(old);
            return;
        }
        if let Some(head) = counting_loop_of(mention) {
            let counter = self.variables.all().find(|variable| variable.scope == head);
            let is_an_outer_counter = old.scope != head && old.scope.is_a_loop();
            if let Some(counter) = counter.filter(|_| is_an_outer_counter) {
                self.replace(Idiom, mention, counter.text());
            }
            if old.scope == head {
                return;
            }
        }
        for (rank, new) in self.alike(mention).into_iter().enumerate() {
            let kind = match rank {
                _ if self.likeness.is_left_out(new, old) && !is_written(mention) => Idiom,
                _ if self.would_freeze_a_loop(mention, old, new) => OtherName,
                0..TWINS => TwinName,
                _ => OtherName,
            };
            if !repeats_a_test(mention, new.text()) {
                self.replace(kind, mention, new.text());
            }
            if rank == 0 {
                self.exchange(mention, new.text());
            }
        }
    }

    /// With `n` for `left` in `while left > 0`, the test is only switched off.
    fn would_freeze_a_loop(&self, mention: Node<'a>, old: Variable<'a>, new: Variable<'a>) -> bool {
        let Some(round) = mention.loops().next() else { return false };
        let Form::Loop { test: Some(test), .. } = round.form() else { return false };
        let changes = |variable: Variable<'a>| {
            let mut mentions = self.mentions_of(variable).into_iter();
            mentions.any(|it| is_written(it) && (round.contains(it) || it.is_outside_main()))
        };
        test.contains(mention) && changes(old) && !changes(new)
    }

    /// A function's last way out is seldom taken, and so often gives something else than it should.
    fn as_in_another_return(&mut self, value: Node<'a>) {
        let Some(function) = value.function() else { return };
        for node in function.body.descendants() {
            if let Form::Return(Some(other)) = node.form()
                && self.is_usable_at(other, value)
            {
                self.replace(TwinName, value, other.text());
            }
        }
    }

    /// Two values that are read one after the other, or the counters of two loops.
    fn swap_with_the_next_declared(&mut self, first: Variable<'a>) {
        let mut later = self.variables.all().skip_while(|other| other.name != first.name);
        let Some(second) = later.nth(1) else { return };
        drop(later);
        let is_near = second.name.line() <= first.name.line() + 1;
        let has_a_value = first.value.is_some() || first.name.parent().is_some_and(Node::is_a_loop);
        if is_near && has_a_value && self.likeness.score(first, second) > 0 {
            self.swap(SwappedNames, first.name, second.name);
        }
    }

    fn field(&mut self, base: Node<'a>, name: Node<'a>) {
        let mut others = Vec::from_iter(self.fields_beside(name.text()));
        others.sort_by_key(|other| Reverse(similarity(name.text(), other)));
        for (rank, new) in others.into_iter().take(MOST_OTHERS).enumerate() {
            self.replace(if rank < TWINS { TwinName } else { OtherName }, name, new);
            if rank < TWINS {
                self.exchange(name, new);
            }
        }
        // A comparator may have `this` and the other the wrong way round.
        if base.text() == "this"
            && let Some(function) = base.function()
            && let [other] = function.parameters[..]
        {
            self.replace(TwinName, base, other.text());
        }
    }

    /// The other fields of whatever has a field of this name.
    pub(super) fn fields_beside(&self, name: &str) -> BTreeSet<&'a str> {
        let fields = self.code.nodes().filter_map(|node| match node.form() {
            Form::Field { base, name } if !is_called(node) => Some((base, name.text())),
            _ => None,
        });
        let is_the_learners = |owner: Node| {
            ["this", "self"].contains(&owner.text()) || !self.mentions_in(owner).is_empty()
        };
        let fields: Vec<(Node, &str)> = fields.collect();
        let owners =
            fields.iter().filter(|&&(owner, field)| field == name && is_the_learners(owner));
        let owners: BTreeSet<&str> = owners.map(|(owner, _)| owner.text()).collect();
        let beside = fields.iter().filter(|(owner, _)| owners.contains(owner.text()));
        let mut others: BTreeSet<&str> = beside.map(|&(_, field)| field).collect();
        others.extend(match name {
            "first" => Some("second"),
            "second" => Some("first"),
            _ => None,
        });
        others.retain(|&other| other != name);
        others
    }

    /// Puts each of two names in the place of the other: in one tuple, all along one line, or in
    /// two `return`s in a row, as a comparator has them.
    fn exchange(&mut self, mention: Node<'a>, twin: &str) {
        let tuple = mention.ancestors().take(2).find(|it| matches!(it.form(), Form::Group(_)));
        let statement = mention.statement();
        let is_alike = |node: &Node| {
            node.line() == mention.line() && node.is_a_member() == mention.is_a_member()
        };
        for code in tuple.into_iter().chain([statement]) {
            self.exchange_in(code.descendants().filter(is_alike), mention, twin);
        }
        let returns =
            |node: Node| node.descendants().any(|it| matches!(it.form(), Form::Return(_)));
        if let Some(next) = statement.next_statement()
            && returns(statement)
            && returns(next)
        {
            self.exchange_in(statement.descendants().chain(next.descendants()), mention, twin);
        }
    }

    fn exchange_in(&mut self, code: impl Iterator<Item = Node<'a>>, mention: Node<'a>, twin: &str) {
        let exchanged = |node: Node| match node.text() {
            text if text == mention.text() => Some(node.replace(twin)),
            text if text == twin => Some(node.replace(mention.text())),
            _ => None,
        };
        let names = code.filter(|node| matches!(node.form(), Form::Name));
        let splices: Vec<Splice> = names.filter_map(exchanged).collect();
        if splices.len() > 1 {
            let has_both = splices.iter().any(|splice| splice.text != twin);
            self.add(if has_both { SwappedNames } else { TwinName }, splices);
        }
    }

    fn swap_any_two(&mut self, items: &[Node<'a>]) {
        if items.len() > MOST_ITEMS_TO_SWAP {
            return;
        }
        for (index, &first) in items.iter().enumerate() {
            for (gap, &second) in items[index + 1..].iter().enumerate() {
                if self.may_be_a_plain_value(first) && self.may_be_a_plain_value(second) {
                    let is_likely = gap == 0 && !first.is_literal() && !second.is_literal();
                    self.swap(if is_likely { SwappedNames } else { OtherName }, first, second);
                } else if let (Some(one), Some(other)) =
                    (self.variables.of(first), self.variables.of(second))
                    && self.likeness.score(one, other) > 0
                {
                    self.swap(SwappedNames, first, second);
                }
            }
        }
    }

    fn may_be_a_plain_value(&self, node: Node<'a>) -> bool {
        match node.form() {
            Form::Name => self.variables.of(node).is_some_and(|it| self.likeness.is_a_number(it)),
            Form::Number | Form::Index { .. } | Form::Unary { .. } | Form::Binary { .. } => true,
            Form::Field { .. } => {
                !self.mentions_in(node).is_empty() || node.text().starts_with("this")
            }
            Form::Call(call) => !["begin", "end", "split"].contains(&call.name),
            _ => false,
        }
    }
}

fn is_called(field: Node) -> bool {
    field.parent().is_some_and(|parent| parent.field("function") == Some(field))
}
