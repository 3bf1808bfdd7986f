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
    /// Decides what [`Rng::in_turn`] picks.
    pub(super) turn: usize,
}

impl Rng {
    /// For case `number` under `seed`. Cases do not depend on each other's choices.
    pub fn new(seed: u64, number: u64) -> Self {
        let stream = Pcg64Mcg::seed_from_u64(seed).next_u64();
        let mut bits = Pcg64Mcg::seed_from_u64(stream.wrapping_add(number));
        Self { turn: (bits.next_u32() >> 8) as usize, bits }
    }

    /// A number below `end`, which must not be 0.
    pub fn below(&mut self, end: usize) -> usize {
        (self.bits.next_u64() % end as u64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of `choices`, such that consecutive turns leave none of them out.
    pub(super) fn in_turn<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.turn % choices.len()]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for end in (1..items.len()).rev() {
            items.swap(end, self.below(end + 1));
        }
    }
}
