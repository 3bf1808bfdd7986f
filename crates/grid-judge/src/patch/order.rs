//! Which edits to try first, by the evidence so far.

use std::collections::HashMap;

use super::edits::{Edit, Kind};
use super::screen::Effect;
use crate::diagnose::Diagnosis;
use crate::problems::Case;

/// The kind of edit that mostly cures these mistakes, if it would come late otherwise.
const CURES: [(Kind, &[&str]); 5] = [
    (Kind::Insertion, &["meal-count-not-reset", "visited-not-reset", "lake-not-marked"]),
    (Kind::NeighbouringName, &["wrong-tie-break", "dps-not-summed", "edge-skipped"]),
    (Kind::Comparison, &["reversed-ties", "counts-all-flooded", "manhattan-distance"]),
    (Kind::TableEntry, &["direction-missing"]),
    (Kind::OffByOne, &["lake-off-by-one", "hour-off-by-one", "distance-off-by-one"]),
];

pub(super) struct Order<'a> {
    diagnosis: &'a Diagnosis,
    cures: Vec<Kind>,
    /// What became of edits on some base.
    experience: HashMap<&'a Edit, Promise>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    Helped,
    Indicated,
    Usual,
    Slight,
    Harmed,
    None,
}

impl<'a> Order<'a> {
    pub(super) fn new(diagnosis: &'a Diagnosis) -> Self {
        let is_called_for =
            |(_, names): &(Kind, &[&str])| diagnosis.names().iter().any(|it| names.contains(it));
        let cures = CURES.into_iter().filter(is_called_for).map(|(kind, _)| kind).collect();
        Self { diagnosis, cures, experience: HashMap::new() }
    }

    /// An edit without an effect did not compile.
    pub(super) fn note(&mut self, edit: &'a Edit, effect: Option<&Effect>) {
        let promise = match effect {
            Some(Effect::Helps(_)) => Promise::Helped,
            Some(Effect::Harms) if edit.kind > Kind::Deletion => Promise::Harmed,
            Some(_) => return,
            None => Promise::None,
        };
        self.experience.entry(edit).or_insert(promise);
    }

    /// For a version whose smallest failure has this side.
    pub(super) fn sort(&self, edits: &mut Vec<&Edit>, least_side: usize) {
        let promise = |edit: &Edit| {
            let known = self.experience.get(edit).copied();
            known.unwrap_or_else(|| self.first_sight(edit, least_side > Case::SMALL_SIDE))
        };
        edits.retain(|edit| promise(edit) != Promise::None);
        edits.sort_by_cached_key(|edit| (promise(edit), edit.kind));
    }

    /// A fault that needs a large map is one of room, and any other is hardly ever.
    fn first_sight(&self, edit: &Edit, needs_room: bool) -> Promise {
        let mut lines = self.diagnosis.causes.iter().flat_map(|cause| &cause.lines).peekable();
        match edit.kind {
            Kind::LongerArray if lines.peek().is_some() => Promise::Indicated,
            Kind::LongerArray | Kind::LargerInfinity | Kind::WiderType if needs_room => {
                Promise::Indicated
            }
            kind if kind <= Kind::Edge || self.cures.contains(&kind) => Promise::Indicated,
            Kind::LongerArray | Kind::WiderType | Kind::LongShot | Kind::FarName => Promise::Slight,
            Kind::OffByOne => Promise::Usual,
            _ if lines.any(|line| edit.lines.contains(line)) => Promise::Indicated,
            _ => Promise::Usual,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::problems::PROBLEMS;

    #[test]
    fn each_cure_is_for_a_known_mistake() {
        for name in super::CURES.iter().flat_map(|(_, names)| *names) {
            assert!(
                PROBLEMS.iter().flat_map(|it| it.mistakes).any(|it| it.name == *name),
                "{name}"
            );
        }
    }
}
