//! Random choices that a seed replays for good.
//!
//! PCG's stream is fixed by its definition. The way from bits to ranges is kept here, because
//! libraries change theirs between versions.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

/// The source of every choice in one generated case.
pub struct Rng {
    bits: Pcg64Mcg,
    turn: usize,
}

impl Rng {
    /// The rng of case `number` under `seed`. Cases do not depend on each other's rolls.
    pub fn new(seed: u64, number: u64) -> Self {
        let stream = Pcg64Mcg::seed_from_u64(seed).next_u64();
        let mut bits = Pcg64Mcg::seed_from_u64(stream.wrapping_add(number));
        Self { turn: (bits.next_u32() >> 8) as usize, bits }
    }

    /// Fixes what [`Rng::in_turn`] picks.
    #[must_use]
    pub fn on_turn(self, turn: usize) -> Self {
        Self { turn, ..self }
    }

    /// A number below `end`, which must not be 0.
    pub fn below(&mut self, end: usize) -> usize {
        (self.bits.next_u64() % end as u64) as usize
    }

    /// A number in `range`.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True in `percent` of a hundred rolls.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of `choices`, such that consecutive turns leave none of them out.
    pub fn in_turn<T: Copy>(&self, choices: &[T]) -> Option<T> {
        Some(choices[self.turn.checked_rem(choices.len())?])
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for end in (1..items.len()).rev() {
            items.swap(end, self.below(end + 1));
        }
    }
}
