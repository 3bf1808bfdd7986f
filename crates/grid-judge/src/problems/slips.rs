//! How the judge plays a problem wrongly on purpose.
//!
//! Each problem has one simulation, which takes a set of [`Slip`]s. With none it follows the rules.
//! A [`Mistake`] is a name for some slips: the different ways in which people make it.

use grid_io::lesson::{Board, Step};
use grid_io::{Lang, Text};

use super::boss::FightSlip;
use super::dam::FloodSlip;
use super::simba::HuntSlip;
use super::walk::Misstep;

/// A known way to get a problem wrong.
pub struct Mistake {
    /// Its name in reports.
    pub name: &'static str,
    /// What goes wrong, and how to mend it.
    pub advice: Text,
    /// Its variants.
    pub slips: fn() -> Vec<Slip>,
    /// The shape of the large cases that it needs, if no small case shows it.
    pub habitat: Option<&'static str>,
    /// If a variant gives one answer to every input, as any broken program might, the mistake is
    /// named only when this change to the source cures that.
    pub cure: Option<Retype>,
    /// Whether it gives an output that nothing else would, and so shows whatever else is wrong.
    pub is_evident: bool,
    /// Whether it leaves open what exactly the program does, and foretells a choice of answers.
    pub is_vague: bool,
}

/// One number in a source, typed anew.
#[derive(Clone, Copy)]
pub struct Retype {
    /// What is there.
    pub from: &'static str,
    /// What should be.
    pub to: &'static str,
}

/// One departure from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(private_interfaces, reason = "only a problem's own simulation looks inside")]
pub enum Slip {
    /// In the search, whatever the problem.
    Walk(Misstep),
    /// In Simba's rules.
    Hunt(HuntSlip),
    /// In the boss's.
    Fight(FightSlip),
    /// In Dam's.
    Flood(FloodSlip),
}

/// What a program with some slips would do on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    /// It prints this number.
    Number(i64),
    /// It prints one of the numbers whose bits are set.
    AnyOf(u128),
    /// It prints this message.
    Message(&'static str),
    /// It prints something like this message.
    Misspelt(&'static str),
    /// It never ends.
    Hang,
    /// It may do anything, as when it starts outside the map.
    Unknown,
}

/// Where a wrong run first leaves the right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parting {
    /// An index into [`Model::steps`].
    pub step: usize,
    /// What each run does there.
    pub text: Text,
}

/// One input, read once and played any number of times.
pub trait Model: Send + Sync {
    /// The outcome with these slips.
    fn forecast(&self, slips: &[Slip]) -> Forecast;

    /// The first wrong step with these slips, if the steps differ at all.
    fn parting(&self, slips: &[Slip]) -> Option<Parting>;

    /// The map before the first step. `say` puts a message into words.
    fn board(&self, say: &dyn Fn(Text) -> String) -> Board;

    /// What happens with these slips, for a page.
    fn steps(&self, slips: &[Slip], lang: Lang) -> Vec<Step>;
}

impl Mistake {
    pub(crate) const fn new(
        name: &'static str,
        slips: fn() -> Vec<Slip>,
        en: &'static str,
        ko: &'static str,
    ) -> Self {
        Self {
            name,
            advice: Text::new(en, ko),
            slips,
            habitat: None,
            cure: None,
            is_evident: false,
            is_vague: false,
        }
    }

    pub(super) const fn seen_only_in(mut self, habitat: &'static str) -> Self {
        self.habitat = Some(habitat);
        self
    }

    pub(super) const fn evident(mut self) -> Self {
        self.is_evident = true;
        self
    }

    pub(super) const fn vague(mut self) -> Self {
        self.is_vague = true;
        self
    }

    pub(super) const fn cured_by(mut self, cure: Retype) -> Self {
        self.cure = Some(cure);
        self
    }
}

impl Forecast {
    /// What either of two runs would do.
    pub(super) fn or(self, other: Self) -> Self {
        let bits = |forecast| match forecast {
            Self::Number(number) => 1_u128.checked_shl(number.try_into().ok()?),
            Self::AnyOf(bits) => Some(bits),
            _ => None,
        };
        match bits(self).zip(bits(other)) {
            _ if self == other => self,
            Some((a, b)) => Self::AnyOf(a | b),
            None => Self::Unknown,
        }
    }

    /// Whether a program that printed `output` did as foretold.
    pub fn fits(self, output: &str) -> bool {
        match self {
            Self::Number(number) => output == number.to_string(),
            Self::AnyOf(bits) => output
                .parse()
                .is_ok_and(|it: u32| bits.checked_shr(it).is_some_and(|it| it & 1 == 1)),
            Self::Message(message) => output == message,
            Self::Misspelt(message) => {
                let (written, meant) = (output.to_uppercase(), message.to_uppercase());
                let likeness = similar::TextDiff::from_chars(&written, &meant);
                let has_more = output.contains(|c: char| c.is_ascii_digit() || c == '\n');
                output != message
                    && !has_more
                    && output.len() < 4 * message.len()
                    && likeness.ratio() > 0.6
            }
            Self::Hang => false,
            Self::Unknown => true,
        }
    }
}
