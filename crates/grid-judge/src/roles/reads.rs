//! Lays what a program read alongside its input. Read by read, the values must spell the input out.

use std::collections::HashSet;

use crate::record::{Action, Event, Piece, Recording, Site, Value};

/// The second section, in which a program may take a word in pieces.
const MAP: usize = 1;
/// The section after that, in a fight.
pub(super) const LIST_OF_PLAYERS: usize = 2;
/// The same in a flood.
pub(super) const LAKE: usize = 2;

/// A run's reads, as far as they follow the input.
#[derive(Default)]
pub(super) struct Reads {
    pub(super) taken: Vec<Taken>,
    /// The reads that got only white space, or failed.
    pub(super) blanks: Vec<Taken>,
    /// The read that got something else than comes next.
    pub(super) mismatch: Option<Taken>,
    pub(super) has_read_it_all: bool,
}

/// One value that was read.
#[derive(Clone)]
pub(super) struct Taken {
    pub(super) time: usize,
    pub(super) site: usize,
    /// Among the site's parts.
    pub(super) place: usize,
    pub(super) text: String,
    /// What is left of the word of the input that was next, and which of its sections that is in.
    pub(super) next: String,
    pub(super) section: usize,
    /// Whether the read itself said that it had failed.
    pub(super) has_failed: bool,
}

struct Word<'a> {
    text: &'a str,
    section: usize,
}

impl Reads {
    pub(super) fn of(run: &Recording, sites: &[Site]) -> Self {
        let mut words = words(run);
        words.reverse();
        let mut reads = Self::default();
        let events = run.events.iter().enumerate();
        for (time, event) in events.filter(|(_, event)| sites[event.site].action == Action::Read) {
            // After reads that were left out, nobody knows where in the input the next one is.
            if time + 1 >= run.known_until(event.site) {
                return reads;
            }
            let site = &sites[event.site];
            if overwrites_itself(site) {
                return reads;
            }
            for (nth, place) in site.places_of(Piece::Value).enumerate() {
                let Some(next) = words.last() else { break };
                let Some(text) = text(&event.values[place]) else { return reads };
                let has_failed = has_failed(site, event, nth, &text, next.text);
                let (next, section) = (next.text.to_owned(), next.section);
                let taken =
                    Taken { time, site: event.site, place, text, next, section, has_failed };
                if has_failed {
                    reads.blanks.push(taken);
                    return reads;
                } else if taken.text.is_empty() {
                    reads.blanks.push(taken);
                } else if taken.text.split_whitespace().all(|piece| take(&mut words, piece)) {
                    reads.taken.push(taken);
                } else {
                    reads.mismatch = Some(taken);
                    return reads;
                }
            }
        }
        Self { has_read_it_all: words.is_empty(), ..reads }
    }
}

/// After `cin >> n >> n`, the first value is gone.
fn overwrites_itself(site: &Site) -> bool {
    let mut targets = HashSet::new();
    !site.places_of(Piece::Value).all(|place| targets.insert(site.parts[place].node.text()))
}

fn words(run: &Recording) -> Vec<Word<'_>> {
    let mut lines = run.trial.case.input.lines();
    let mut words = Vec::new();
    for (section, about) in run.model.sections().iter().enumerate() {
        let texts = lines.by_ref().take(about.lines).flat_map(str::split_whitespace);
        words.extend(texts.map(|text| Word { text, section }));
    }
    words
}

/// Takes `piece` off the input, whose next word is the last of `words`.
fn take(words: &mut Vec<Word>, piece: &str) -> bool {
    let Some(word) = words.last_mut() else { return false };
    match word.text.strip_prefix(piece) {
        Some("") => words.pop().is_some(),
        Some(rest) if word.section == MAP => {
            word.text = rest;
            true
        }
        _ => false,
    }
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) => Some(number.to_string()),
        Value::Text(text) => Some(text.trim().to_owned()),
        Value::Nothing => Some(String::new()),
        _ => None,
    }
}

/// `scanf` says how many values it got. `cin` says only that it failed at one of them.
fn has_failed(site: &Site, event: &Event, nth: usize, text: &str, next: &str) -> bool {
    if let Some(count) = event.piece(site, Piece::Amount).and_then(Value::number) {
        return count <= nth as i64;
    }
    let is_last = nth + 1 == site.places_of(Piece::Value).count();
    event.piece(site, Piece::Outcome) == Some(&Value::Truth(false)) && (is_last || text != next)
}
