//! A test of what a hunter may pass or eat, which forgets one kind of cell.

use super::Kind::{Idiom, Insertion};
use super::numbers::HUNTER;
use super::room::ends_a_count;
use super::{Editor, is_written};
use crate::source::{Form, Node};

/// One more than the largest fish, and than the largest rabbit.
const ENDS_OF_THE_SIZES: [usize; 2] = [7, 8];

impl<'a> Editor<'a> {
    pub(super) fn prey(&mut self, node: Node<'a>) {
        self.spare_the_hunter(node);
        self.pass_an_equal(node);
        self.stop_at_the_largest_prey(node);
    }

    /// A loop through the sizes below the hunter's goes too far once he has outgrown them all.
    fn stop_at_the_largest_prey(&mut self, size: Node<'a>) {
        let Some(variable) = self.variables.of(size).filter(|_| ends_a_count(size)) else { return };
        let grows = |mention: Node| is_written(mention) && mention.is_in_a_loop();
        if !self.is_counted(variable) && !self.mentions_of(variable).into_iter().any(grows) {
            return;
        }
        for end in ENDS_OF_THE_SIZES {
            match size.parent().and_then(|test| test.operands_of(&["<"])) {
                Some([counter, _]) => {
                    self.add(Idiom, [size.append(format!(" && {} < {end}", counter.text()))]);
                }
                None => self.replace(Idiom, size, format!("min({}, {end})", size.text())),
            }
        }
    }

    /// If the hunter's 9 is written to the map, `cell < size` takes it for prey once the size is over 9.
    fn spare_the_hunter(&mut self, test: Node<'a>) {
        let is_smaller = match test.form() {
            Form::Chain(operands) => operands.last_chunk().copied(),
            _ => test.operands_of(&["<"]),
        };
        let Some([cell, size]) = is_smaller.or(test.operands_of(&[">="])) else { return };
        let values = cell.as_place().map(|it| self.values_put_in(it.name)).unwrap_or_default();
        if size.is_literal() || values.iter().all(|value| value.as_integer() != Some(HUNTER)) {
            return;
        }
        let new = if is_smaller.is_some() {
            self.both(test.text(), &format!("{} != {HUNTER}", cell.text()))
        } else {
            self.either_in_place_of(test, &format!("{} == {HUNTER}", cell.text()))
        };
        self.replace(Idiom, test, new);
    }

    /// After `if cell == 0: … elif cell < size: …`, prey of the hunter's own size is in neither branch.
    fn pass_an_equal(&mut self, branch: Node<'a>) {
        let Form::If { test, .. } = branch.form() else { return };
        let Some([cell, zero]) = test.bare().operands_of(&["==", "==="]) else { return };
        let mut comparisons = branch.descendants().filter_map(|node| node.operands_of(&["<"]));
        let of_the_cell = comparisons.find(|[other, _]| other.text() == cell.text());
        if let (Some([_, size]), Some(0)) = (of_the_cell, zero.as_integer()) {
            let is_equal = test.bare().text_with(&[zero.replace(size.text())]);
            self.replace(Insertion, test.bare(), self.either(test.bare().text(), &is_equal));
        }
    }
}
