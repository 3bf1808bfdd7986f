//! The suites fail every wrong way to settle a tie.
//!
//! The order of a search hides a partial tie rule on nearly every random map, so these tests play
//! whole families of programs. They share no code with the judge's own models.

mod raids;

use std::collections::VecDeque;

use grid_judge::problems::{Case, Problem};

/// Row and column.
type Cell = (i32, i32);

/// Java shares its `Integer`s up to 127. From here on, `==` tells equal ones apart.
const FIRST_UNSHARED_INTEGER: usize = 128;
/// Java sorts fewer items by insertion, which never notices a broken comparator.
const FEWEST_MERGED: usize = 32;
/// The shark's largest side, which has room for the boss's far tie too.
const LARGEST_SIDE: usize = 20;
const STEPS: [Cell; 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

fn suite(problem: &str) -> Vec<Case> {
    let suite = Problem::named(problem).unwrap().suite(LARGEST_SIDE).unwrap();
    suite.into_iter().map(|it| it.case).collect()
}

struct Map(Vec<Vec<u8>>);

impl Map {
    fn read(input: &str) -> Self {
        let rows = input.split_whitespace().next().unwrap().parse().unwrap();
        Self(input.lines().skip(1).take(rows).map(|row| row.replace(' ', "").into()).collect())
    }

    fn get(&self, (row, col): Cell) -> Option<u8> {
        self.0.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
    }

    /// Empties the one cell that holds `symbol`, and says which it was.
    fn take(&mut self, symbol: u8) -> Cell {
        let row = self.0.iter().position(|row| row.contains(&symbol)).unwrap();
        let col = self.0[row].iter().position(|&it| it == symbol).unwrap();
        self.0[row][col] = b'0';
        (row as i32, col as i32)
    }
}

/// A breadth-first search, as a learner may write it.
#[derive(Clone, Copy, Debug)]
struct Search {
    steps: [Cell; 4],
    /// It marks a cell on taking it from the queue, and skips the later copies. One that does not
    /// skip them meets last what the opposite order of steps meets first.
    marks_late: bool,
    notices_when_queued: bool,
}

const PLAIN: Search = Search { steps: STEPS, marks_late: false, notices_when_queued: false };

impl Search {
    fn in_every_order() -> impl Iterator<Item = Self> {
        (0..256)
            .map(|digits| [0, 2, 4, 6].map(|shift| STEPS[(digits >> shift) & 3]))
            .filter(|steps| STEPS.iter().all(|step| steps.contains(step)))
            .map(|steps| Self { steps, ..PLAIN })
    }

    /// Shows `notice` each cell and its distance in turn, for as long as it returns true.
    fn run(
        self,
        map: &Map,
        start: Cell,
        is_open: impl Fn(u8) -> bool,
        mut notice: impl FnMut(Cell, usize) -> bool,
    ) {
        let index = |(row, col): Cell| row as usize * LARGEST_SIDE + col as usize;
        let mut marked = [false; LARGEST_SIDE * LARGEST_SIDE];
        marked[index(start)] = !self.marks_late;
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if self.marks_late && std::mem::replace(&mut marked[index(cell)], true) {
                continue;
            }
            if !self.notices_when_queued && !notice(cell, distance) {
                return;
            }
            for next in self.steps.map(|step| (cell.0 + step.0, cell.1 + step.1)) {
                if map.get(next).is_some_and(&is_open) && !marked[index(next)] {
                    marked[index(next)] = !self.marks_late;
                    queue.push_back((next, distance + 1));
                    if self.notices_when_queued && !notice(next, distance + 1) {
                        return;
                    }
                }
            }
        }
    }

    /// The distance to the nearest fish, and all that are so near, in the order met.
    fn nearest(self, map: &Map, shark: Cell, size: usize) -> (usize, Vec<Cell>) {
        let size_of = |symbol| usize::from(symbol - b'0');
        let (mut nearest, mut tie) = (usize::MAX, Vec::new());
        let notice = |cell, distance| {
            if distance <= nearest && (1..size).contains(&size_of(map.get(cell).unwrap())) {
                nearest = distance;
                tie.push(cell);
            }
            distance <= nearest
        };
        self.run(map, shark, |symbol| size_of(symbol) <= size, notice);
        (nearest, tie)
    }
}

/// The order in which a program goes through cells that are equally near.
#[derive(Clone, Copy, Debug)]
enum Order {
    Met(Search),
    /// Two loops over the map, as the weights of the column and the row in a cell's rank.
    Scan(i32, i32),
}

impl Order {
    fn scans() -> impl Iterator<Item = Self> {
        let by_rows = [(1, 100), (-1, 100), (1, -100), (-1, -100)];
        by_rows.into_iter().flat_map(|(a, b)| [Self::Scan(a, b), Self::Scan(b, a)])
    }

    fn all() -> impl Iterator<Item = Self> {
        let searches = Search::in_every_order().flat_map(|search| {
            [(false, false), (false, true), (true, false), (true, true)].map(
                |(marks_late, notices_when_queued)| {
                    Self::Met(Search { marks_late, notices_when_queued, ..search })
                },
            )
        });
        searches.chain(Self::scans())
    }

    fn search(self) -> Search {
        if let Self::Met(search) = self { search } else { PLAIN }
    }

    /// Cells of one rank stay in the order met.
    fn rank(self, (row, col): Cell) -> i32 {
        if let Self::Scan(along, down) = self { along * col + down * row } else { 0 }
    }
}

type Comparison = fn(&i32, &i32) -> bool;

/// `<` keeps the first met among equals and `<=` the last. The other two reverse the rule.
const COMPARISONS: [(&str, Comparison); 4] =
    [("<", i32::lt), ("<=", i32::le), (">", i32::gt), (">=", i32::ge)];

/// What a program compares. Cells are counted from the shark.
#[derive(Clone, Copy)]
enum Rule {
    Key(fn(Cell) -> i32),
    /// The row and the column apart, and the two results joined like this.
    Joined(fn(bool, bool) -> bool),
}

const NO_RULE: (&str, Rule) = ("nothing", Rule::Key(|_| 0));
const RULES: [(&str, Rule); 16] = [
    NO_RULE,
    ("row", Rule::Key(|(r, _)| r)),
    ("column", Rule::Key(|(_, c)| c)),
    ("row + column", Rule::Key(|(r, c)| r + c)),
    ("Manhattan", Rule::Key(|(r, c)| r.abs() + c.abs())),
    ("Euclid", Rule::Key(|(r, c)| r * r + c * c)),
    ("row, column", Rule::Key(|(r, c)| 100 * r + c)),
    ("row, -column", Rule::Key(|(r, c)| 100 * r - c)),
    ("row, side", Rule::Key(|(r, c)| 100 * r + c.signum())),
    ("column, row", Rule::Key(|(r, c)| 100 * c + r)),
    ("column, -row", Rule::Key(|(r, c)| 100 * c - r)),
    ("row + column, row", Rule::Key(|(r, c)| 100 * (r + c) + r)),
    ("Manhattan, row, column", Rule::Key(|(r, c)| 10_000 * (r.abs() + c.abs()) + 100 * r + c)),
    ("Euclid, row, column", Rule::Key(|(r, c)| 10_000 * (r * r + c * c) + 100 * r + c)),
    ("row or column", Rule::Joined(|row, col| row || col)),
    ("row and column", Rule::Joined(|row, col| row && col)),
];

#[derive(Clone, Copy)]
struct Shark {
    order: Order,
    rule: (&'static str, Rule),
    comparison: (&'static str, Comparison),
    /// It settles nearer ties rightly.
    errs_from: usize,
}

impl Shark {
    fn family(rules: &[(&'static str, Rule)], errs_from: usize) -> Vec<Self> {
        let pairs = Order::all().flat_map(|order| rules.iter().map(move |&rule| (order, rule)));
        let sharks = pairs.flat_map(|(order, rule)| {
            COMPARISONS.map(|comparison| Self { order, rule, comparison, errs_from })
        });
        sharks.collect()
    }

    fn choose(self, best: Cell, new: Cell) -> Cell {
        let beats = self.comparison.1;
        let is_better = match self.rule.1 {
            Rule::Key(key) => beats(&key(new), &key(best)),
            Rule::Joined(join) => join(beats(&new.0, &best.0), beats(&new.1, &best.1)),
        };
        if is_better { new } else { best }
    }

    /// It keeps the right one of any two fish, in each order that it may meet them in.
    fn is_right(self) -> bool {
        let cells = || (-3..=3).flat_map(|row| (-3..=3).map(move |col| (row, col)));
        cells().all(|a| {
            let mut later = cells().filter(|&b| self.order.rank(a) <= self.order.rank(b));
            later.all(|b| self.choose(a, b) == a.min(b))
        })
    }

    fn answer(self, input: &str) -> usize {
        let mut map = Map::read(input);
        let (mut at, mut size, mut eaten, mut clock) = (map.take(b'9'), 2, 0, 0);
        loop {
            let (distance, mut tie) = self.order.search().nearest(&map, at, size);
            tie.sort_by_key(|&cell| self.order.rank(cell));
            let tie = tie.iter().map(|cell| (cell.0 - at.0, cell.1 - at.1));
            let errs = distance >= self.errs_from;
            let prey = tie.reduce(|a, b| if errs { self.choose(a, b) } else { a.min(b) });
            let Some(prey) = prey else { return clock };
            at = (at.0 + prey.0, at.1 + prey.1);
            map.0[at.0 as usize][at.1 as usize] = b'0';
            clock += distance;
            eaten += 1;
            if eaten == size {
                (size, eaten) = (size + 1, 0);
            }
        }
    }

    fn passes(self, suite: &[Case]) -> bool {
        suite.iter().all(|case| self.answer(&case.input).to_string() == case.expected)
    }
}

fn assert_only_the_right_pass(sharks: Vec<Shark>) {
    let suite = suite("baby-shark");
    for shark in sharks {
        let Shark { order, rule: (rule, _), comparison: (comparison, _), .. } = shark;
        assert_eq!(shark.passes(&suite), shark.is_right(), "{rule} by {comparison}, {order:?}");
    }
}

#[test]
fn the_suite_fails_every_wrong_tie_rule_in_every_order() {
    assert_only_the_right_pass(Shark::family(&RULES, 0));
}

/// A program that compares boxed distances with `==` sees no far tie, and so applies no rule.
#[test]
fn the_suite_fails_boxed_distances_in_every_order() {
    assert_only_the_right_pass(Shark::family(&[NO_RULE], FIRST_UNSHARED_INTEGER));
}

/// Whether Java throws also depends on where the fish are, so try a changed map with Java itself.
#[test]
fn the_suite_has_a_tie_wide_enough_for_java_to_merge() {
    assert!(suite("baby-shark").iter().any(|case| {
        let mut map = Map::read(&case.input);
        let shark = map.take(b'9');
        PLAIN.nearest(&map, shark, 2).1.len() >= FEWEST_MERGED
    }));
}
