//! Puts into words what was recorded at a place in the source.

use grid_io::{Text, text};

use super::origin::{Link, expression};
use super::{Scene, Witness};
use crate::finding::Label;
use crate::problems::account::Fault;
use crate::record::{Action, Event, Piece, Recording, Site, Value};
use crate::source::{Node, Splice};

/// A label is one line, beside the code.
const MOST_CHARACTERS: usize = 30;

pub(crate) fn label(node: Node, fact: Text) -> Label {
    Label { line: node.line(), columns: Some(node.columns()), text: Some(fact) }
}

impl Scene<'_> {
    /// For a test that makes the step right when it is switched.
    pub(super) fn switch_label(self, witness: &Witness, time: usize) -> Label {
        let (site, event) = (self.site(witness.run, time), &witness.run.events[time]);
        let operands = operands(site, event).join(", ");
        let values = if operands.is_empty() { String::new() } else { format!(" ({operands})") };
        let Text { en, ko } = self.what_a_switch_does(witness);
        let fact = if event.piece(site, Piece::Outcome) == Some(&Value::Truth(true)) {
            text!("true{values}; if it were false, {en}", "참입니다{values}. 이때 거짓이면 {ko}")
        } else {
            text!("false{values}; if it were true, {en}", "거짓입니다{values}. 이때 참이면 {ko}")
        };
        label(site.node, fact)
    }

    /// No more than the rerun has shown: a right answer, say, may come of a wrong step.
    fn what_a_switch_does(self, Witness { account, step, .. }: &Witness) -> Text {
        if self.roles.never_eats {
            return text!("the answer would be closer", "답에 더 가까워집니다");
        }
        match step.wanted {
            Some(cell) if step.leaves_a_cell_out(account) => {
                text!("it would enter {cell}", "{cell} 칸에 들어갑니다")
            }
            _ if step.fault == Fault::Answer => {
                text!("the answer would be right", "답이 맞게 나옵니다")
            }
            _ => text!("the step would be right", "맞게 진행됩니다"),
        }
    }

    /// For the code that gave a number.
    pub(super) fn value_label(self, run: &Recording, link: Link) -> Label {
        let (site, number) = (self.site(run, link.time), link.number);
        let value = run.events[link.time].values[link.place].shown();
        let fact = match value {
            Some(value) => text!("gives {value}", "이때의 값: {value}"),
            None => text!("gives a value with {number} in it", "이때의 값에 든 수: {number}"),
        };
        // One value of several that are unpacked is not the whole right-hand side.
        let is_unpacked = site.source.is_some_and(|source| {
            self.sites().iter().filter(|other| other.source == Some(source)).count() > 1
        });
        // What is recorded is what the variable got, and a narrow type may have changed that.
        let may_be_cut = site.action == Action::Write && site.node.syntax().has_typed_variables();
        let node = match expression(site, link) {
            _ if may_be_cut && site.parts[link.place].piece == Piece::Value => site.node,
            Some(code) if !is_unpacked => code,
            _ => site.parts[link.place].node,
        };
        label(node, fact)
    }
}

/// Such as `sea[2][1] = 3`, for each operand that is no constant.
fn operands(site: &Site, event: &Event) -> Vec<String> {
    let operand = |place: usize| {
        let node = site.parts[place].node;
        let value = event.values[place].shown()?;
        let code = with_its_indices(node, site, event)?;
        let is_the_whole_test = node == site.node && site.indices() == 0;
        let is_short = code.len().max(value.len()) <= MOST_CHARACTERS && !code.contains('\n');
        (is_short && !(is_the_whole_test && value.parse::<bool>().is_ok()))
            .then(|| format!("{code} = {value}"))
    };
    site.places_of(Piece::Operand).filter_map(operand).collect()
}

/// The text of an operand, with the values of its indices in their places.
fn with_its_indices(operand: Node, site: &Site, event: &Event) -> Option<String> {
    let splice = |place: usize| {
        let index = site.parts[place].node;
        let value = event.values[place].shown().filter(|_| operand.contains(index))?;
        Some(index.replace(value))
    };
    let splices: Vec<Splice> = site.places_of(Piece::Index).filter_map(splice).collect();
    Some(operand.text_with(&splices)).filter(|text| !text.is_empty())
}
