//! Seeded maps, each with an HP that runs out just before or just after someone's first hit.

use std::collections::VecDeque;
use std::fmt;

use fastrand::Rng;
use grid_io::{Grid, Pos, Size};

/// Whether a cell of a map of some size is a wall.
type Shape = fn(&mut Rng, Pos, Size) -> bool;

pub(crate) const SHAPES: [Shape; 7] = [
    |_, _, _| false,
    |rng, _, _| rng.u8(..100) < 15,
    |rng, _, _| rng.u8(..100) < 35,
    // A maze: posts, and a fence between two of them nearly half of the time.
    |rng, Pos { row, col }, _| row % 2 + col % 2 + usize::from(rng.u8(..100) < 45) >= 2,
    |_, Pos { row, col }, size| is_beside_snake(row, col, size.cols),
    |_, Pos { row, col }, size| is_beside_snake(col, row, size.rows),
    // A staircase, which is the longest corridor of all.
    |_, Pos { row, col }, size| match (row + col) % 6 {
        2 => row > 0 && col + 1 < size.cols,
        5 => col > 0 && row + 1 < size.rows,
        _ => false,
    },
];

pub(crate) fn is_beside_snake(line: usize, along: usize, length: usize) -> bool {
    line % 2 == 1 && along != if line % 4 == 1 { length - 1 } else { 0 }
}

/// `Display` writes it as a clean input.
pub(crate) struct Arena {
    pub(crate) walls: Grid<bool>,
    pub(crate) boss: Pos,
    pub(crate) players: Vec<Player>,
    pub(crate) hp: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Player {
    pub(crate) id: char,
    pub(crate) start: Pos,
    pub(crate) dps: u64,
}

impl Arena {
    /// Consecutive seeds go round the shapes. With sides from 6 to 1000, it is within the judge's
    /// bounds. It takes at least two cells.
    pub(crate) fn random(size: Size, seed: usize) -> Self {
        let (mut rng, shape) = (Rng::with_seed(seed as u64), SHAPES[seed % SHAPES.len()]);
        let mut walls = Grid::from_fn(size, |pos| shape(&mut rng, pos, size));
        let count = rng.choice([1, 2, 3, 8, 26]).unwrap().min(size.area() - 1);
        let mut places = rng.choose_multiple(size.positions(), count + 1);
        rng.shuffle(&mut places);
        places.iter().for_each(|&pos| walls[pos] = false);
        let boss = places.pop().unwrap();

        let mut letters: Vec<char> = ('a'..='z').collect();
        rng.shuffle(&mut letters);
        let most_dps = rng.choice([1, 4, 10_000]).unwrap();
        let player = |(id, start)| Player { id, start, dps: rng.u64(1..=most_dps) };
        let players = letters.into_iter().zip(places).map(player).collect();

        let arena = Self { walls, boss, players, hp: 0 };
        let seconds = arena.seconds();
        let arrivals: Vec<u64> = arena.players.iter().filter_map(|it| seconds[it.start]).collect();
        // If nobody can arrive, another seed of the same shape may do better.
        let Some(arrival) = rng.choice(arrivals) else {
            return Self::random(size, seed + 1000 * SHAPES.len());
        };
        let hp = arena.damage_by(arrival, &seconds) + rng.u64(0..=1);
        Self { hp: hp.clamp(10, 1_000_000), ..arena }
    }

    /// How far each cell is from the boss.
    pub(crate) fn seconds(&self) -> Grid<Option<u64>> {
        let size = self.walls.size();
        let (mut seconds, mut queue) = (Grid::filled(size, None), VecDeque::from([(self.boss, 0)]));
        while let Some((pos, second)) = queue.pop_front() {
            if seconds[pos].is_none() && !self.walls[pos] {
                seconds[pos] = Some(second);
                queue.extend(size.neighbours(pos).map(|next| (next, second + 1)));
            }
        }
        seconds
    }

    /// The sum of all hits up to and including those of `second`.
    pub(crate) fn damage_by(&self, second: u64, seconds: &Grid<Option<u64>>) -> u64 {
        let hits = |start: Pos| seconds[start].map_or(0, |arrival| second.saturating_sub(arrival));
        self.players.iter().map(|player| hits(player.start) * player.dps).sum()
    }
}

impl fmt::Display for Arena {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.walls.size();
        let mut map = Grid::from_fn(size, |pos| if self.walls[pos] { 'X' } else { '.' });
        map[self.boss] = 'B';
        self.players.iter().for_each(|player| map[player.start] = player.id);

        writeln!(f, "{} {} {}", size.rows, size.cols, self.players.len())?;
        map.rows().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))?;
        self.players.iter().try_for_each(|player| writeln!(f, "{} {}", player.id, player.dps))?;
        writeln!(f, "{}", self.hp)
    }
}
