//! An `if` that a search calls for, and that people leave out.

use super::Kind::{Comparison, Idiom, Insertion, Operator};
use super::cells::{Cell, copied_by};
use super::forgotten::counted_by;
use super::phrases::as_a_conjunct;
use super::statements::last_step_of;
use super::{Editor, is_a_jump};
use crate::source::{Form, Node};

/// A constant from here on may stand for "no way there".
const LEAST_INFINITY: i64 = 99;

impl<'a> Editor<'a> {
    pub(super) fn guards(&mut self, node: Node<'a>) {
        if let Some(push) = node.as_call().and_then(|call| call.as_push()) {
            self.skip_what_is_out_of_reach(node.statement(), &push.items);
            self.stop_after_the_ring(node, push.container);
        }
        if let Some([target, value]) = copied_by(node).filter(|_| node.is_statement())
            && (Cell::indexed_by(target).is_some() || self.entry_of_a_dictionary(target).is_some())
        {
            self.skip_what_is_marked(node, target, value);
            self.allow_a_shorter_way(node, target, value);
        }
        if node.is_statement() && counted_by(node).is_some() {
            self.skip_the_latecomers(node);
        }
        if let Form::If { test, body } = node.form() {
            self.take_all_that_are_due(node, test.bare());
            let kept = body.and_then(|body| compared_and_kept(test, body));
            self.skip_what_is_out_of_reach(node, kept.as_slice());
        }
        self.stop_without_prey(node);
        self.stop_when_no_cell_is_left(node);
    }

    /// A search that waits for something else must also end when its queue is empty.
    fn stop_when_no_cell_is_left(&mut self, search: Node<'a>) {
        let Form::Loop { test: Some(test), body } = search.form() else { return };
        let gone_through = |node: Node<'a>| match node.form() {
            Form::ForEach { items, .. } => Some(items),
            _ => first_taken_by(node),
        };
        let is_a_queue = |queue: &Node<'a>| {
            self.push_onto(queue.text()).is_some() && self.is_usable_at(*queue, test)
        };
        let Some(queue) = body.descendants().filter_map(gone_through).find(is_a_queue) else {
            return;
        };
        if search.kind().starts_with("while") && !test.mentions(queue.text()) {
            self.replace(Insertion, test.bare(), self.only_with_items(queue, test.bare()));
        }
    }

    /// A round takes the first of a list, which may be empty.
    fn stop_without_prey(&mut self, first: Node<'a>) {
        // Any pair has an item 0, but only a list is given to `min` and the like.
        let is_a_list = |list: &Node<'a>| {
            let is_given = first.as_call().is_some_and(|call| call.arguments == [*list]);
            self.push_onto(list.text()).is_some() || is_given && self.variables.of(*list).is_some()
        };
        let Some(list) = first_taken_by(first).filter(is_a_list) else { return };
        let statement = first.statement();
        if statement.is_in_a_block() && statement.loops().count() == 1 {
            let guard = self.guard(&self.is_empty(list), "break");
            self.add(Insertion, [statement.put_before(&guard)]);
        }
    }

    /// Prey or a player joins a list, or becomes the best so far, with a distance that stands for
    /// "no way there".
    fn skip_what_is_out_of_reach(&mut self, statement: Node<'a>, items: &[Node<'a>]) {
        if !statement.is_in_a_loop() || !statement.is_in_a_block() {
            return;
        }
        let is_an_element = |value: Node| matches!(value.form(), Form::Index { .. });
        let is_looked_up = |value: Node| value.as_call().is_some() || is_an_element(value);
        let is_a_distance = |part: &Node<'a>| match self.variables.of(*part) {
            Some(variable) => variable.value.is_some_and(is_looked_up),
            None => is_an_element(*part) && !part.parent().is_some_and(is_an_element),
        };
        let parts = items.iter().flat_map(|item| item.descendants());
        let mut distances: Vec<Node> = parts.filter(is_a_distance).collect();
        distances.extend(fields_set_before(statement));

        let is_an_infinity = |value: &Node| value.as_integer() >= Some(LEAST_INFINITY);
        let constants = self.variables.visible_at(statement).filter(|it| self.is_constant(it.name));
        let infinities = constants.filter(|it| it.value.as_ref().is_some_and(is_an_infinity));
        let nevers: Vec<&str> =
            ["-1", "0"].into_iter().chain(infinities.map(|it| it.text())).collect();
        for distance in distances {
            if let Some((table, key)) = self.entry_of_a_dictionary(distance) {
                let guard =
                    self.guard(&format!("{} not in {}", key.text(), table.text()), "continue");
                self.add(Insertion, [statement.put_before(&guard)]);
            }
            for never in &nevers {
                let guard = self.guard(&format!("{} == {never}", distance.text()), "continue");
                self.add(Insertion, [statement.put_before(&guard)]);
            }
        }
    }

    /// A search that goes ring by ring ends with the first ring that has prey.
    fn stop_after_the_ring(&mut self, push: Node<'a>, prey: Node<'a>) {
        // The directions, the cells of a ring, and the rings.
        let Some(search) = push.loops().nth(2) else { return };
        let Form::Loop { test: Some(test), body } = search.form() else { return };
        let is_the_queue = test.mentions(prey.text());
        if let Some(last) = last_step_of(body).filter(|_| !is_the_queue) {
            let guard = self.guard(&self.has_items(prey), "break");
            self.add(Idiom, [last.put_after(&guard)]);
        }
    }

    /// A cell that is marked only when it leaves the queue may have been in it twice.
    fn skip_what_is_marked(&mut self, mark: Node<'a>, cell: Node<'a>, value: Node<'a>) {
        let is_in_a_while = mark.loops().next().is_some_and(|it| it.kind().starts_with("while"));
        if is_in_a_while && ["true", "True", "1"].contains(&value.text()) {
            let is_marked = match value.form() {
                Form::Truth => cell.text().to_owned(),
                _ => format!("{} == 1", cell.text()),
            };
            self.add(Insertion, [mark.put_before(&self.guard(&is_marked, "continue"))]);
        }
    }

    /// A search by recursion must enter a cell again if it has found a shorter way there.
    fn allow_a_shorter_way(&mut self, mark: Node<'a>, cell: Node<'a>, distance: Node<'a>) {
        let Some(function) = mark.function().filter(|_| !distance.is_literal()) else { return };
        let dictionary = self.entry_of_a_dictionary(cell).map(|(table, _)| table.text());
        for node in function.body.descendants() {
            let compared = node.operands_of(&["==", "!=", "===", "!=="]).map(|[it, _]| it.text());
            let searched = node.operands_of(&["in", "not in"]).map(|[_, it]| it.text());
            let asks_for_the_mark =
                compared == Some(cell.text()) || searched.is_some() && searched == dictionary;
            if !asks_for_the_mark || !self.is_usable_at(distance, node) {
                continue;
            }
            let [is_as_short, is_longer] = ["<=", ">"]
                .map(|operator| format!("{} {operator} {}", cell.text(), distance.text()));
            // These are for a table whose mark for "not reached" is no infinity.
            self.replace(Insertion, node, self.both(node.text(), &is_as_short));
            self.replace(Insertion, node, self.either_in_place_of(node, &is_longer));
            self.replace(Comparison, node, is_as_short);
            self.replace(Comparison, node, is_longer);
        }
    }

    /// An `if` that takes the first of a queue may have to take the next ones too.
    fn take_all_that_are_due(&mut self, branch: Node<'a>, test: Node<'a>) {
        let Some(queue) = test.descendants().filter_map(peeked_at_by).last() else { return };
        let Some(keyword) = branch.pieces().first().copied() else { return };
        let is_plain = keyword.text() == "if" && branch.field("alternative").is_none();
        if is_plain && !branch.descendants().any(is_a_jump) {
            let while_there_are_some = self.only_with_items(queue, test);
            self.add(Operator, [keyword.replace("while"), test.replace(while_there_are_some)]);
        }
    }

    /// `damage += (now - arrival) * dps` is negative for a player who is still on the way.
    fn skip_the_latecomers(&mut self, sum: Node<'a>) {
        let factors = sum.descendants().filter_map(|node| node.operands_of(&["*"])).flatten();
        for [now, arrival] in factors.filter_map(|factor| factor.bare().operands_of(&["-"])) {
            let has_come = format!("{} > {}", now.text(), arrival.text());
            let guarded = self.guard(&has_come, sum.text().trim_end_matches(';'));
            self.replace(Insertion, sum, guarded);
        }
    }

    fn only_with_items(&self, queue: Node, test: Node) -> String {
        self.both(&self.has_items(queue), &as_a_conjunct(test))
    }
}

/// The `player.far` of a `player.far = …` earlier in the same block.
fn fields_set_before(statement: Node) -> Vec<Node> {
    let targets = statement.earlier_statements().filter_map(copied_by).map(|[target, _]| target);
    targets.filter(|target| matches!(target.form(), Form::Field { .. })).collect()
}

/// The container whose first item this is.
fn peeked_at_by(node: Node) -> Option<Node> {
    let is_zero = |index: &Node| index.text() == "0";
    match node.form() {
        Form::Call(call) if call.name == "get" && call.arguments.iter().all(is_zero) => {
            call.receiver
        }
        Form::Call(call) => call.peeks_at(),
        Form::Index { base, indices } if indices.iter().all(is_zero) => Some(base),
        _ => None,
    }
}

/// The container whose first item this looks at or takes out.
fn first_taken_by(node: Node) -> Option<Node> {
    match node.form() {
        Form::Call(call) if call.name == "min" => call.arguments.first().copied(),
        Form::Call(call) => call.takes_from().or_else(|| peeked_at_by(node)),
        _ => peeked_at_by(node),
    }
}

/// The `far` of `if far < best: best = far`.
fn compared_and_kept<'a>(test: Node<'a>, body: Node<'a>) -> Option<Node<'a>> {
    let mut values = body.descendants().filter_map(copied_by).map(|[_, value]| value);
    values.find(|value| test.mentions(value.text()))
}
