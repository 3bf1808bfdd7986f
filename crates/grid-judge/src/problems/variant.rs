//! How the judge plays a problem wrongly on purpose.
//!
//! Each problem has one simulation, which follows the rules unless it is given [`Variant`]s.
//! A [`Mistake`] is a name for some variants: the different ways in which people make it.

use grid_io::{Grid, Pos, Size, Text};

use super::account::{Account, WrongStep};
use super::boss::{FightVariant, Player};
use super::dam::FloodVariant;
use super::search::SearchVariant;
use super::simba::HuntVariant::{self, EqualBlocks, MarksStay, NearMarksStay};
use super::trail::Trail;

/// A known way to get a problem wrong.
#[derive(Debug)]
pub struct Mistake {
    pub name: &'static str,
    /// What goes wrong, in a few words.
    pub title: Text,
    /// What goes wrong, and how to fix it.
    pub advice: Text,
    pub variants: fn() -> Vec<Variant>,
    pub evidence: Evidence,
    /// Whether one more or less somewhere mostly mends it.
    pub(crate) is_off_by_one: bool,
}

/// What it takes to name a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Its variants predict each answer on small cases, or a trap's fix changes the answers.
    Usual,
    /// For a trap that may be meant: the fixed copy is plainly better.
    Improvement,
    /// It gives an output that nothing else would, and so shows whatever else is wrong.
    Unique,
    /// It shows only in large cases of this shape.
    Large(&'static str),
    /// A variant gives one answer to every input, as any broken program might. Then it must also
    /// help to write `right` in the place of `wrong`.
    Literal { wrong: &'static str, right: &'static str },
}

/// One departure from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(private_interfaces, reason = "only a problem's own simulation looks inside")]
pub enum Variant {
    Search(SearchVariant),
    Hunt(HuntVariant),
    Fight(FightVariant),
    Flood(FloodVariant),
}

/// `setting!(variants, pattern => value)`: the value for the last variant that matches, if any.
macro_rules! setting {
    ($variants:expr, $pattern:pat => $value:expr) => {
        $variants.iter().rev().find_map(|&it| if let $pattern = it { Some($value) } else { None })
    };
}
pub(super) use setting;

/// What a program with some variants would do on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prediction {
    Number(i64),
    Message(&'static str),
    /// It prints something like this message.
    Misspelt(&'static str),
    Hang,
    /// It may do anything, as when it starts outside the map.
    Unknown,
}

/// One input, read once. It can be played any number of times, and knows the rules.
pub trait Model: Send + Sync {
    /// The outcome with these variants.
    fn predict(&self, variants: &[Variant]) -> Prediction;

    /// The steps that lead there.
    fn play(&self, variants: &[Variant]) -> Account;

    /// The first step of a run that is seen to break the rules.
    fn check(&self, account: &Account) -> Option<WrongStep>;

    /// The parts of the input, from the top.
    fn sections(&self) -> Vec<Section>;

    /// The symbols of the input.
    fn map(&self) -> &Grid<u8>;

    /// Whether a right search keeps out of this cell.
    fn is_wall(&self, pos: Pos) -> bool;

    /// Whether a program's first search may begin here.
    fn is_origin(&self, pos: Pos) -> bool;

    /// The answer that follows from the distances of one search, if the problem has just one.
    fn answer_from(&self, _: &Trail) -> Option<String> {
        None
    }

    /// The list of players, if the problem has one.
    fn players(&self) -> &[Player] {
        &[]
    }
}

/// Some lines of an input that belong together.
#[derive(Clone, PartialEq)]
pub struct Section {
    pub(crate) name: Text,
    pub(crate) lines: usize,
}

impl Section {
    /// What every input begins with.
    pub(super) fn header_and_map(size: Size) -> Vec<Self> {
        vec![
            Self { name: Text::new("the first line", "첫째 줄"), lines: 1 },
            Self { name: Text::new("the map", "지도"), lines: size.rows },
        ]
    }
}

impl Variant {
    /// Whether it shows in which cells a search enters. A small infinity may lie in the choice.
    pub(crate) fn is_in_the_search(self) -> bool {
        matches!(self, Self::Search(_) | Self::Hunt(MarksStay | NearMarksStay | EqualBlocks))
            && !matches!(self, Self::Search(SearchVariant::Horizon(_)))
    }
}

impl Mistake {
    pub(crate) const fn new(
        name: &'static str,
        title: Text,
        variants: fn() -> Vec<Variant>,
        en: &'static str,
        ko: &'static str,
    ) -> Self {
        let advice = Text::new(en, ko);
        Self { name, title, advice, variants, evidence: Evidence::Usual, is_off_by_one: false }
    }

    /// One that has nothing to do with a problem's rules, and so has no variants.
    pub(crate) const fn general(
        name: &'static str,
        title: Text,
        en: &'static str,
        ko: &'static str,
    ) -> Self {
        Self::new(name, title, Vec::new, en, ko)
    }

    pub(crate) const fn off_by_one(mut self) -> Self {
        self.is_off_by_one = true;
        self
    }

    pub(crate) const fn with(mut self, evidence: Evidence) -> Self {
        self.evidence = evidence;
        self
    }
}

impl Prediction {
    /// What is printed, if that is known exactly.
    pub(super) fn output(self) -> Option<String> {
        match self {
            Self::Number(number) => Some(number.to_string()),
            Self::Message(message) => Some(message.to_owned()),
            _ => None,
        }
    }

    /// Whether a program that printed `output` did as predicted.
    pub fn fits(self, output: &str) -> bool {
        match self {
            Self::Number(number) => output == number.to_string(),
            Self::Message(message) => output == message,
            Self::Misspelt(message) => {
                let (written, meant) = (output.to_uppercase(), message.to_uppercase());
                let likeness = similar::TextDiff::from_chars(&written, &meant);
                let has_more = output.contains(|c: char| c.is_ascii_digit() || c == '\n');
                let is_alike = output.len() < 4 * message.len() && likeness.ratio() > 0.6;
                output != message && !has_more && is_alike
            }
            Self::Hang => false,
            Self::Unknown => true,
        }
    }
}
