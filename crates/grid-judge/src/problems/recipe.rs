//! Which cases to generate, and in which order.

use anyhow::{Context, Result};
use grid_io::text;

use super::{Case, Problem, Rng, Shape, Stage};

/// All that it takes to make one generated case again.
#[derive(Clone, Copy)]
pub struct Recipe {
    /// The kind of case.
    pub shape: &'static Shape,
    /// The longer side of its map.
    pub side: usize,
    /// The user's seed.
    pub seed: u64,
    /// Tells it from the other cases of that seed.
    pub number: usize,
    /// Which of its shape's variations it is, unless that is left to chance.
    pub turn: Option<usize>,
    /// The stage that it is confined to. `gen` writes cases as they come.
    pub stage: Option<Stage>,
}

impl Recipe {
    /// The case itself.
    pub fn make(&self, problem: &Problem) -> Result<Case> {
        let rng = Rng::new(self.seed, self.number as u64);
        let mut rng = match self.turn {
            Some(turn) => rng.on_turn(turn),
            None => rng,
        };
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
        let mut finale: Vec<(&Shape, Option<usize>)> = Vec::new();
        for shape in self.shapes {
            finale.extend((0..shape.turns).map(|turn| (shape, Some(turn))));
        }
        finale.sort_by_key(|&(_, turn)| turn);
        finale.truncate(count / 4);

        let climb = count - finale.len();
        let climbing = self.shapes.iter().cycle().map(|shape| (shape, None)).take(climb);
        let recipe = |(number, (shape, turn))| {
            let side = side_at(1000 * number / climb, *self.sides.start(), max_side);
            Recipe { shape, side, seed, number, turn, stage: None }
        };
        climbing.chain(finale).enumerate().map(recipe).collect()
    }

    /// The ladder as the judge climbs it: with no needlessly slow case, and each in one stage.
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
        // Numbers that no ladder reaches, so that these are new cases.
        const FIRST_NUMBER: usize = 1 << 30;
        let shapes = self.shapes;
        (0..).map_while(move |index: usize| {
            Some(Recipe {
                shape: &shapes[index % shapes.len()],
                side: sides[(index / shapes.len()).checked_rem(sides.len())?],
                seed,
                number: FIRST_NUMBER + index,
                turn: None,
                stage: Some(stage),
            })
        })
    }
}

/// The side at some thousandths of the way up the ladder.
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
