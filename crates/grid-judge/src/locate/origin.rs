//! Follows a number back through a run, from copy to copy, to the statement that worked it out.
//!
//! ```text
//!     clock += far     ←     far, here = menu[0]     ←     menu.append((apart(…), …))     ←     return abs(…) + abs(…)
//! ```
//!
//! Each hop goes to the latest event that gave this very number to something that the copy reads.

use super::Scene;
use crate::problems::trail::Cell;
use crate::record::{Action, Piece, Recording, Site};
use crate::roles::Reading;
use crate::source::{Form, Node};

/// Few values are copied more often than this.
const MOST_HOPS: usize = 12;

const ARITHMETIC: [&str; 6] = ["+", "-", "*", "/", "//", "%"];

/// Calls whose result is none of the numbers that they are given.
const COUNTERS: [&str; 7] = ["abs", "ceil", "count", "floor", "len", "size", "sum"];

/// A number, in one of the values of an event.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) time: usize,
    /// Among the site's parts.
    pub(super) place: usize,
    pub(super) number: i64,
}

impl<'a> Scene<'a> {
    /// The chain from `first` to the origin. Where a container has the number several times, the
    /// one that goes with `cell` is taken.
    pub(super) fn follow(self, run: &Recording, first: Link, cell: Option<Cell>) -> Vec<Link> {
        let mut chain = vec![first];
        while chain.len() < MOST_HOPS
            && let Some(source) = chain.last().and_then(|&link| self.source_of(run, link, cell))
        {
            chain.push(source);
        }
        chain
    }

    /// The link to the nth of an event's numbers.
    pub(super) fn link(self, run: &Recording, time: usize, nth: usize) -> Option<Link> {
        let (site, event) = (self.site(run, time), &run.events[time]);
        let places = (0..site.parts.len())
            .filter(|&it| matches!(site.parts[it].piece, Piece::Index | Piece::Value));
        let mut links = places.flat_map(|place| {
            event.values[place].numbers().into_iter().map(move |number| Link {
                time,
                place,
                number,
            })
        });
        links.nth(nth)
    }

    /// Whether a link's number is worked out from two variables or more.
    pub(super) fn is_a_formula(self, run: &Recording, link: Link) -> bool {
        let site = self.site(run, link.time);
        let is_of_variables = |node: Node| match node.form() {
            Form::Binary { left, right, .. } => {
                is_arithmetic(node) && !left.is_literal() && !right.is_literal()
            }
            _ => false,
        };
        match site.action {
            Action::Update => site.source.is_some_and(|amount| !amount.is_literal()),
            _ => expression(site, link)
                .is_some_and(|it| outside_indices(it).into_iter().any(is_of_variables)),
        }
    }

    pub(super) fn is_about(self, run: &Recording, time: usize, cell: Option<Cell>) -> bool {
        let numbers = &run.events[time].numbers;
        let found = self.roles.reading().zip(cell);
        found.is_some_and(|(reading, cell)| reading.finds(cell, run.trial.case.size, numbers))
    }

    fn source_of(self, run: &Recording, link: Link, cell: Option<Cell>) -> Option<Link> {
        let copy = expression(self.site(run, link.time), link)?;
        let read = outside_indices(copy);
        if copy.is_literal() || read.iter().any(|&node| works_out(node)) {
            return None;
        }
        // In `cur.far`, it is `cur` that tells which object is meant, so that is tried first.
        let mut names: Vec<&str> =
            read.iter().filter(|it| it.children().is_empty()).map(|it| it.text()).collect();
        names.dedup();
        names.into_iter().find_map(|name| {
            let givers =
                self.sites().iter().enumerate().filter(|(_, site)| gives_to(site, name, copy));
            let links = givers.flat_map(|(site, _)| self.links_of(run, site, link, cell));
            links.max_by_key(|&source| {
                let is_about_it = self.is_about(run, source.time, cell);
                (is_about_it, !self.is_only_an_index(run, source, cell), source.time)
            })
        })
    }

    /// Whether an event has a link's number only as the row or the column of `cell`.
    pub(super) fn is_only_an_index(self, run: &Recording, link: Link, cell: Option<Cell>) -> bool {
        let Some((reading, cell)) = self.roles.reading().zip(cell) else { return false };
        let count = |numbers: &[i64]| numbers.iter().filter(|&&it| it == link.number).count();
        count(&run.events[link.time].numbers) <= count(&reading.indices(cell))
    }

    /// The events of a site that may have given `copy` its number.
    fn links_of(self, run: &Recording, site: usize, copy: Link, cell: Option<Cell>) -> Vec<Link> {
        if copy.time > run.known_until(site) {
            return Vec::new();
        }
        let about = &self.sites()[site];
        let mut times = run.times_within(site, &(0..copy.time));
        // A variable has lost all but its last value.
        if about.is_write() && !about.fills_a_container() {
            times = &times[times.len().saturating_sub(1)..];
        }
        let coordinates = if cell.is_some() { self.coordinates_of(site) } else { Vec::new() };
        let link = |&time: &usize| {
            let is_a_coordinate = |place: usize| {
                coordinates
                    .iter()
                    .any(|&nth| self.link(run, time, nth).is_some_and(|it| it.place == place))
            };
            let has_it =
                |&place: &usize| run.events[time].values[place].numbers().contains(&copy.number);
            // A row or a column may equal the number by chance, and is mostly a plain variable.
            let likelihood = |&place: &usize| {
                let is_alone = run.events[time].values[place].number().is_some();
                (is_alone, !is_a_coordinate(place), about.parts[place].node.as_place().is_none())
            };
            let place = about.places_of(Piece::Value).filter(has_it).max_by_key(likelihood)?;
            Some(Link { time, place, number: copy.number })
        };
        times.iter().filter_map(link).collect()
    }

    /// Which numbers of a push are a cell's row and column.
    fn coordinates_of(self, site: usize) -> Vec<usize> {
        if self.sites()[site].action != Action::Push {
            return Vec::new();
        }
        let readings = self.roles.readings_of(site).into_iter();
        let pairs = readings.filter(|reading| reading.has_both_in_one_event());
        pairs.flat_map(Reading::columns).map(|column| column.nth).collect()
    }
}

/// The code that gave a link its number. An update makes a new number by itself, so it has none.
pub(super) fn expression<'a>(site: &Site<'a>, link: Link) -> Option<Node<'a>> {
    let part = site.parts[link.place];
    match (site.action, part.piece) {
        (Action::Write, Piece::Value) => site.source,
        (Action::Update, Piece::Value) => None,
        _ => Some(part.node),
    }
}

/// Whether a site gives a value to what `reader` knows by `name`.
fn gives_to(site: &Site, name: &str, reader: Node) -> bool {
    match site.action {
        Action::Write | Action::Update | Action::Push | Action::Return => site.name == name,
        Action::Call => reader.function().is_some_and(|function| {
            function.name == Some(site.name)
                && function.parameters.iter().any(|it| it.text() == name)
        }),
        _ => false,
    }
}

/// The nodes that a value comes from. An index only says where to look, and so do arguments, unless
/// they are all that a call such as `min(prey)` has to go by.
fn outside_indices(node: Node) -> Vec<Node> {
    let inner = match node.form() {
        Form::Index { base, .. } => vec![base],
        Form::Function(_) => Vec::new(),
        Form::Call(call) if call.receiver.is_some() && ["get", "at"].contains(&call.name) => {
            Vec::from_iter(call.receiver)
        }
        _ => node.children(),
    };
    [node].into_iter().chain(inner.into_iter().flat_map(outside_indices)).collect()
}

fn works_out(node: Node) -> bool {
    is_arithmetic(node) || node.as_call().is_some_and(|call| COUNTERS.contains(&call.name))
}

/// A `+` beside a string only joins text.
fn is_arithmetic(node: Node) -> bool {
    let Form::Binary { left, operator, right } = node.form() else { return false };
    let is_text = |side: Node| side.text().starts_with('"') || side.text().ends_with('"');
    ARITHMETIC.contains(&operator.text()) && !is_text(left) && !is_text(right)
}
