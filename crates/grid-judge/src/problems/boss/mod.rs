//! Boss Monster Loot.

mod check;
mod fight;
mod generate;
mod mistakes;
mod variants;

use std::collections::BTreeSet;
use std::fmt;
use std::time::Duration;

use grid_io::{Pos, Size};

use super::map::{self, Map};
use super::search::{Search, SearchRules, SearchVariant};
use super::shrink::{self, Steps};
use super::terrain::Terrain;
use super::{LazyInput, Problem, Solver};
pub(super) use variants::FightVariant;

const PATH: u8 = b'.';
const WALL: u8 = b'X';
const MONSTER: u8 = b'B';

const LETTERS: usize = 26;
const SMALLEST_SIDE: usize = 6;
const LARGEST_DPS: usize = 10_000;
const SMALLEST_HP: usize = 10;
const LARGEST_HP: usize = 1_000_000;

pub(super) static BOSS: Problem = Problem {
    name: "boss-loot",
    aliases: &["boss", "20005", "보스몬스터", "보스몬스터전리품"],
    solver: Solver::of::<boss_loot::Puzzle>(),
    sides: SMALLEST_SIDE..=1000,
    is_within_extra_bounds: |_| true,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    shapes: generate::SHAPES,
    usual_cases: 600,
    small_suite: include_str!("suite.txt"),
    extremes: include_str!("extremes.txt"),
    large_suite: generate::LARGE_SUITE,
    model: |input| Box::new(Raid::read(input)),
    shrink_steps,
    mistakes: mistakes::ALL,
    assumptions: &mistakes::ASSUMPTIONS,
    story: None,
    counted_distance: |_| None,
};

/// An input that can be edited.
#[derive(Clone)]
struct Raid {
    map: Map,
    /// In the order of the list.
    players: Vec<Player>,
    hp: usize,
}

/// One line of the list.
#[derive(Clone, Copy)]
pub struct Player {
    pub(crate) id: u8,
    pub(crate) dps: usize,
}

impl Raid {
    fn read(input: &str) -> Self {
        let mut lines = input.lines();
        let [rows, cols, count] = map::numbers(lines.next());
        let map = map::read(&mut lines, Size { rows, cols });
        let dps = |line: &str| map::numbers::<1>(Some(line))[0];
        let player = |line: &str| Player { id: line.as_bytes()[0], dps: dps(line) };
        let players = lines.by_ref().take(count).map(player).collect();
        Self { map, players, hp: map::numbers::<1>(lines.next())[0] }
    }

    /// A raid with players `a`, `b`, … of dps 1 on `cells`, as far as those are free.
    fn on(terrain: &Terrain, cells: Vec<Pos>) -> Self {
        let mut raid = Self { map: terrain.paint(PATH, WALL), players: Vec::new(), hp: LARGEST_HP };
        raid.map[terrain.start] = MONSTER;
        for pos in cells {
            if raid.map[pos] == PATH && raid.players.len() < LETTERS {
                raid.map[pos] = b'a' + raid.players.len() as u8;
                raid.players.push(Player { id: raid.map[pos], dps: 1 });
            }
        }
        raid
    }

    /// Searches from the boss, going on through the cells whose symbols `leads_on` allows.
    fn search(&self, rules: SearchRules, leads_on: impl Fn(u8) -> bool) -> Search {
        let boss = map::find(&self.map, MONSTER).expect("a clean input has a boss");
        let ignores_walls = rules.has(SearchVariant::IgnoresWalls);
        let is_open = |pos: Pos| self.map[pos] != WALL || ignores_walls;
        rules.search(self.map.size(), boss, |from, to| leads_on(self.map[from]) && is_open(to))
    }

    /// When each player in the list arrives.
    fn arrivals(&self) -> Vec<Option<usize>> {
        self.arrivals_in(&self.search(SearchRules::RIGHT, |_| true))
    }

    fn arrivals_in(&self, search: &Search) -> Vec<Option<usize>> {
        let mut by_letter = [None; LETTERS];
        let place = |letter: u8| usize::from(letter - b'a');
        for &pos in search.order.iter().filter(|&&pos| self.map[pos].is_ascii_lowercase()) {
            by_letter[place(self.map[pos])] = search.distance(pos);
        }
        self.players.iter().map(|player| by_letter[place(player.id)]).collect()
    }

    /// The sum of all hits up to and including `second`.
    fn damage(&self, arrivals: &[Option<usize>], second: usize) -> usize {
        let hits = |arrival: &Option<usize>| arrival.map_or(0, |it| second.saturating_sub(it));
        self.players.iter().zip(arrivals).map(|(player, arrival)| hits(arrival) * player.dps).sum()
    }

    fn set_hp(&mut self, hp: usize) {
        self.hp = hp.clamp(SMALLEST_HP, LARGEST_HP);
    }

    /// Takes out the players who are not wanted. A gap in the letters could set off a second
    /// fault, so a raid that had none gets none.
    fn retain_players(&mut self, is_wanted: impl Fn(u8) -> bool) {
        let had_no_gap = self.players.iter().all(|it| it.id < b'a' + self.players.len() as u8);
        self.rename(|id| if is_wanted(id) { id } else { PATH });
        self.players.retain(|player| player.id != PATH);
        if had_no_gap {
            self.rename_from_a();
        }
    }

    /// Gives the players the first letters of the alphabet, in the order that they had.
    fn rename_from_a(&mut self) {
        let ids: Vec<u8> = self.players.iter().map(|player| player.id).collect();
        self.rename(|id| b'a' + ids.iter().filter(|&&other| other < id).count() as u8);
    }

    fn rename(&mut self, new_id: impl Fn(u8) -> u8) {
        for row in 0..self.map.size().rows {
            let letters = self.map.row_mut(row).iter_mut().filter(|it| it.is_ascii_lowercase());
            letters.for_each(|letter| *letter = new_id(*letter));
        }
        self.players.iter_mut().for_each(|player| player.id = new_id(player.id));
    }
}

impl fmt::Display for Raid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Size { rows, cols } = self.map.size();
        write!(f, "{rows} {cols} {}\n{}", self.players.len(), map::write(&self.map, ""))?;
        self.players.iter().try_for_each(|it| writeln!(f, "{} {}", char::from(it.id), it.dps))?;
        writeln!(f, "{}", self.hp)
    }
}

/// Simpler raids: a smaller map, fewer players and walls, smaller numbers.
fn shrink_steps(input: &str) -> Vec<LazyInput> {
    let raid = Raid::read(input);
    let mut steps = Steps::new(&raid);

    for cut in shrink::straight_cuts(raid.map.size(), SMALLEST_SIDE) {
        steps.add(move |raid| {
            cut.cut_from(&mut raid.map);
            let letters = raid.map.rows().flatten().copied().filter(u8::is_ascii_lowercase);
            let left: Vec<u8> = letters.collect();
            raid.retain_players(|id| left.contains(&id));
        });
    }
    for id in raid.players.iter().rev().map(|player| player.id) {
        steps.add(move |raid| raid.retain_players(|other| other != id));
    }
    for block in shrink::blocks(&raid.map, &[WALL]) {
        steps.add(move |raid| block.clear(&mut raid.map, &[WALL], PATH));
    }
    add_smaller_numbers(&mut steps, &raid);
    steps.inputs
}

fn add_smaller_numbers(steps: &mut Steps<Raid>, raid: &Raid) {
    // Where a fault needs the HP to run out at an arrival, dps and HP can only shrink together.
    let arrivals = raid.arrivals();
    for second in BTreeSet::from_iter(arrivals.iter().flatten().copied()) {
        for (dps, to_spare) in [(1, 0), (1, 1), (10, 0), (10, 1)] {
            let arrivals = arrivals.clone();
            steps.add(move |raid| {
                raid.players.iter_mut().for_each(|player| player.dps = dps);
                raid.set_hp(raid.damage(&arrivals, second) + to_spare);
            });
        }
    }
    for hp in shrink::smaller_numbers(raid.hp, SMALLEST_HP) {
        steps.add(move |raid| raid.hp = hp);
    }
    for (index, player) in raid.players.iter().enumerate() {
        for dps in shrink::smaller_numbers(player.dps, 1).take(3) {
            steps.add(move |raid| raid.players[index].dps = dps);
        }
    }
}
