//! Which cases to generate, and in which order.

use anyhow::{Context, Result};
use grid_io::text;

use super::{Case, Problem, Rng, Shape, Stage};

/// All that it takes to make one generated case again.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub shape: &'static Shape,
    /// The longer side of its map.
    pub side: usize,
    pub seed: u64,
    /// Tells it from the other cases of that seed.
    pub number: usize,
    /// Which of its shape's variations it is, unless that is left to chance.
    pub turn: Option<usize>,
    /// The stage that it is confined to. `gen` writes cases as they come.
    pub stage: Option<Stage>,
}

impl Recipe {
    pub fn make(&self, problem: &Problem) -> Result<Case> {
        let mut rng = Rng::new(self.seed, self.number as u64);
        rng.turn = self.turn.unwrap_or(rng.turn);
        let mut input = (self.shape.make)(&mut rng, self.side);
        if let Some(stage) = self.stage {
            input = problem.confine(input, stage);
        }
        let (shape, side) = (self.shape.name, self.side);
        problem.admit(&input).with_context(|| {
            text!(
                "a bug in the judge made an invalid case ({shape}, side {side})",
                "채점기의 버그로 잘못된 케이스가 만들어졌습니다 ({shape}, 한 변 {side})"
            )
        })
    }
}

impl Problem {
    /// `count` cases from the smallest side up to `max_side`. Most are tiny, because those are
    /// quick and find most faults. The last go through every shape's variations at `max_side`.
    pub fn recipes(&self, seed: u64, count: usize, max_side: usize) -> Vec<Recipe> {
        let turns = |shape: &'static Shape| (0..shape.turns).map(move |turn| (shape, Some(turn)));
        let mut largest: Vec<_> = self.shapes.iter().flat_map(turns).collect();
        largest.sort_by_key(|&(_, turn)| turn);
        largest.truncate(count / 4);

        let smaller = count - largest.len();
        let growing = self.shapes.iter().cycle().map(|shape| (shape, None)).take(smaller);
        let recipe = |(number, (shape, turn))| {
            let side = side_at(1000 * number / smaller, *self.sides.start(), max_side);
            Recipe { shape, side, seed, number, turn, stage: None }
        };
        growing.chain(largest).enumerate().map(recipe).collect()
    }

    /// The recipes as the judge runs them: with no needlessly slow case, and each in one stage.
    pub fn judged_recipes(&self, seed: u64, count: usize, max_side: usize) -> Vec<Recipe> {
        let mut recipes = self.recipes(seed, count, max_side);
        for recipe in &mut recipes {
            let broken = self.assumptions.iter().position(|it| it.broken_by == recipe.shape.name);
            // Every other round of such a shape stays an ordinary case.
            let broken = broken.filter(|_| (recipe.number / self.shapes.len()).is_multiple_of(2));
            recipe.stage = Some(broken.map_or(Stage::Ordinary, Stage::Breaking));
            recipe.side = recipe.side.min(recipe.shape.judged_side);
        }
        recipes
    }

    /// An endless supply of cases for one stage, going round the shapes and `sides`.
    pub fn supply(
        &self,
        seed: u64,
        sides: Vec<usize>,
        stage: Stage,
    ) -> impl Iterator<Item = Recipe> {
        // Numbers that no plan reaches, so that these are new cases.
        const FIRST_NUMBER: usize = 1 << 30;
        let (shapes, stage) = (self.shapes, Some(stage));
        let round = move |side| shapes.iter().map(move |shape| (shape, side));
        let recipe =
            move |((shape, side), number)| Recipe { shape, side, seed, number, turn: None, stage };
        sides.into_iter().cycle().flat_map(round).zip(FIRST_NUMBER..).map(recipe)
    }
}

/// The side at some thousandths of the way through the cases.
fn side_at(permille: usize, smallest: usize, largest: usize) -> usize {
    let above_smallest = match permille {
        0..20 => 0,
        // Three tiny sides. Maps of side 1 or 2 are too few to be worth many cases.
        20..500 => (permille - 20) / 160 + usize::from(smallest < 3),
        500..800 => 4 + (permille - 500) / 40,
        // A steep curve, so that few of the cases are slow ones.
        800..1000 => {
            let range = largest.saturating_sub(smallest + 12) as u64;
            12 + (range * (permille as u64 - 800).pow(5) / 200_u64.pow(5)) as usize
        }
        _ => largest,
    };
    largest.min(smallest + above_smallest)
}
