//! Who hunts whom. Lion King Simba and Baby Shark are one problem, told with two casts.

use grid_io::{Lang, say};

/// The names for one telling, in one language.
///
/// Every Korean name ends in a vowel, so that one sentence has the right particles for both casts.
#[derive(Clone, Copy)]
pub struct Cast {
    pub(crate) lang: Lang,
    pub(crate) title: &'static str,
    pub(crate) land: &'static str,
    pub(crate) hunter: &'static str,
    /// The hunter at the start of a sentence.
    pub(crate) subject: &'static str,
    pub(crate) prey: &'static str,
    many_prey: &'static str,
}

/// One telling of the problem.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Story {
    /// A lion and rabbits.
    Simba,
    /// A shark and fish.
    BabyShark,
}

impl Story {
    /// Its names in `lang`.
    pub fn cast(self, lang: Lang) -> Cast {
        match self {
            Self::Simba => Cast {
                lang,
                title: lang.pick("Lion King Simba", "라이언 킹 심바"),
                land: lang.pick("jungle", "정글"),
                hunter: lang.pick("Simba", "심바"),
                subject: lang.pick("Simba", "심바"),
                prey: lang.pick("rabbit", "토끼"),
                many_prey: lang.pick("rabbits", "토끼"),
            },
            Self::BabyShark => Cast {
                lang,
                title: lang.pick("Baby Shark", "아기 상어"),
                land: lang.pick("sea", "공간"),
                hunter: lang.pick("the shark", "아기 상어"),
                subject: lang.pick("The shark", "아기 상어"),
                prey: lang.pick("fish", "물고기"),
                many_prey: lang.pick("fish", "물고기"),
            },
        }
    }
}

impl Cast {
    /// Fills in a sentence that was written before its story was known, as the judge's advice is.
    /// Its blanks are the fields' names: `{hunter}`, `{subject}`, `{prey}` and `{many_prey}`.
    pub fn fill(self, sentence: &str) -> String {
        sentence
            .replace("{hunter}", self.hunter)
            .replace("{subject}", self.subject)
            .replace("{prey}", self.prey)
            .replace("{many_prey}", self.many_prey)
    }

    /// So many of the prey: "3 rabbits", "토끼 3마리".
    pub(crate) fn some_prey(self, count: usize) -> String {
        let (prey, noun) = (self.prey, if count == 1 { self.prey } else { self.many_prey });
        say!(self.lang, "{count} {noun}", "{prey} {count}마리")
    }
}
