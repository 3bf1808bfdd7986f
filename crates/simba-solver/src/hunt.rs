//! The rules of eating and growing.
//!
//! The map itself never changes. A rabbit that Simba has eaten was smaller than he is, so it would
//! not block him anyway; it only has to leave the set of prey.

use grid_io::{Grid, Pos};

use crate::bfs::{self, Target};
use crate::cell_set::CellSet;
use crate::{EMPTY, Meal, Puzzle};

pub(crate) const FIRST_SIZE: u32 = 2;

pub(crate) struct Hunt<'a> {
    rabbits: &'a Grid<u8>,
    largest_rabbit: u8,
    /// The rabbits that are smaller than Simba and not yet eaten.
    pub(crate) prey: CellSet,
    prey_left: usize,
    pub(crate) simba: Pos,
    size: u32,
    meals_at_this_size: u32,
    second: u64,
}

impl<'a> Hunt<'a> {
    pub(crate) fn new(Puzzle { rabbits, start }: &'a Puzzle) -> Self {
        let largest = |largest: u8, row: &[u8]| row.iter().copied().fold(largest, u8::max);
        let mut hunt = Self {
            rabbits,
            largest_rabbit: rabbits.rows().fold(EMPTY, largest),
            prey: CellSet::new(rabbits.size()),
            prey_left: 0,
            simba: *start,
            size: FIRST_SIZE,
            meals_at_this_size: 0,
            second: 0,
        };
        hunt.add_outgrown_rabbits();
        hunt
    }

    /// Finds the next meal. `on_ring` sees the rings of the search, unless they are plain diamonds.
    #[inline(always)]
    pub(crate) fn find(&self, on_ring: impl FnMut(&[Pos])) -> Option<Target> {
        let jungle = self.rabbits.size();
        if self.prey_left == 0 {
            None
        } else if self.size >= self.largest_rabbit.into() {
            bfs::nearest_in_the_open(jungle, self.simba, &self.prey)
        } else {
            self.find_ring_by_ring(on_ring)
        }
    }

    /// Finds the same meal with no short cut, so that `on_ring` sees every ring, even in vain.
    #[inline(always)]
    pub(crate) fn find_ring_by_ring(&self, on_ring: impl FnMut(&[Pos])) -> Option<Target> {
        let (jungle, can_enter) =
            (self.rabbits.size(), |pos| self.size >= self.rabbits[pos].into());
        bfs::nearest_around_obstacles(jungle, self.simba, &self.prey, can_enter, on_ring)
    }

    #[inline(always)]
    pub(crate) fn eat(&mut self, Target { distance, pos }: Target) -> Meal {
        let distance = distance as u64;
        self.simba = pos;
        self.second += distance;
        self.prey.remove(pos);
        self.prey_left -= 1;

        self.meals_at_this_size += 1;
        let grew = self.meals_at_this_size == self.size;
        if grew {
            self.size += 1;
            self.meals_at_this_size = 0;
            self.add_outgrown_rabbits();
        }
        Meal {
            pos,
            rabbit: self.rabbits[pos],
            distance,
            second: self.second,
            size: self.size,
            grew,
        }
    }

    #[cold]
    fn add_outgrown_rabbits(&mut self) {
        if let Ok(outgrown) = u8::try_from(self.size - 1)
            && outgrown <= self.largest_rabbit
        {
            self.prey_left += self.prey.insert_all(self.rabbits, outgrown);
        }
    }
}
