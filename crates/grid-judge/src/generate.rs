//! `cargo xtask gen`: the judge's generators, for use with other tools.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_io::page::counted;

use crate::Outcome;
use crate::problems::{Dice, Problem, Recipe, problem_parser};
use crate::text::show_path;

/// The command line.
#[derive(clap::Args)]
pub struct Args {
    /// The problem to make cases for
    #[arg(value_parser = problem_parser())]
    problem: &'static Problem,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The map's longer side [default: small for one case; from tiny to the largest for --count]
    #[arg(long, value_name = "N")]
    side: Option<usize>,
    /// The kind of case; an unknown name lists them [default: any]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// How many cases to write
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// Write NAME.in and NAME.out into this folder, not to standard output
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// Writes one case to `out`, or any number into a folder.
pub fn run(args: &Args, out: &mut dyn Write) -> Result<Outcome> {
    let recipes = recipes(args)?;
    match &args.out {
        Some(folder) => {
            write_folder(args.problem, &recipes, folder)?;
            writeln!(out, "Wrote {} to {}", counted(recipes.len(), "case"), show_path(folder))?;
        }
        None => match out.write_all(recipes[0].make(args.problem)?.input.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
            _ => {}
        },
    }
    Ok(Outcome::AllIsWell)
}

fn recipes(&Args { problem, seed, side, ref shape, count, .. }: &Args) -> Result<Vec<Recipe>> {
    let (smallest, largest) = problem.sides.clone().into_inner();
    ensure!(
        side.is_none_or(|side| problem.sides.contains(&side)),
        "--side must be within the judge's bounds for {}: {smallest} to {largest}",
        problem.name
    );
    let shape = shape.as_deref().map(|name| problem.shape(name)).transpose()?;

    let mut recipes = problem.ladder(seed, count.unwrap_or(1) as usize, largest);
    if let [only] = &mut recipes[..] {
        let mut dice = Dice::new(seed, u64::MAX);
        only.shape = &problem.shapes[dice.below(problem.shapes.len())];
        only.side = dice.within(smallest + 2..=smallest + 6);
    }
    for recipe in &mut recipes {
        recipe.shape = shape.unwrap_or(recipe.shape);
        recipe.side = side.unwrap_or(recipe.side);
    }
    Ok(recipes)
}

fn write_folder(problem: &Problem, recipes: &[Recipe], folder: &Path) -> Result<()> {
    let digits = recipes.len().to_string().len().max(3);
    let paths = |Recipe { seed, number, shape, .. }: &Recipe| {
        let name = format!("seed{seed}-{:0digits$}-{}", number + 1, shape.name);
        ["in", "out"].map(|extension| folder.join(&name).with_extension(extension))
    };
    for path in recipes.iter().flat_map(paths) {
        let is_free = path.symlink_metadata().is_err();
        ensure!(
            is_free,
            "{} exists, so nothing was written; choose another --out or --seed",
            path.display()
        );
    }

    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    for recipe in recipes {
        let case = recipe.make(problem)?;
        for (path, text) in paths(recipe).iter().zip([case.input, case.expected + "\n"]) {
            let written =
                File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
            written.with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}
