//! `grid-judge gen`: the judge's cases, for use with other tools.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use grid_io::page::counted;
use grid_io::{Lang, say};

use super::{Word, Words};
use crate::files::{files_in, write_all};
use crate::problems::{Case, Problem, Recipe, Rng};
use crate::text::{require, show_path};
use crate::{process, statement};

#[derive(Default)]
struct Args {
    problem: Option<OsString>,
    seed: Option<u64>,
    side: Option<usize>,
    shape: Option<String>,
    count: Option<usize>,
    is_suite: bool,
    is_package: bool,
    out: Option<PathBuf>,
}

fn parse(mut words: Words) -> Result<Args> {
    let mut args = Args::default();
    while let Some(word) = words.next()? {
        match (word.name(), &word) {
            (_, Word::Value(name)) if args.problem.is_none() => args.problem = Some(name.clone()),
            ("--seed", _) => args.seed = Some(words.number(0..=u64::MAX)?),
            ("--side", _) => args.side = Some(words.number(0..=usize::MAX)?),
            ("--shape", _) => args.shape = Some(words.value()?.to_string_lossy().into_owned()),
            ("--count", _) => args.count = Some(words.number(1..=1_000_000)?),
            ("--suite", _) if !args.is_package => args.is_suite = true,
            ("--package", _) if !args.is_suite => args.is_package = true,
            ("--out", _) => args.out = Some(words.value()?.into()),
            _ => return Err(word.unexpected()),
        }
    }
    let is_fixed = args.is_suite || args.is_package;
    require!(
        args.out.is_some() || args.count.is_none() && !is_fixed,
        "--count, --suite and --package need --out",
        "--count, --suite, --package에는 --out이 필요합니다"
    );
    require!(
        !is_fixed || (args.seed, args.side, &args.shape, args.count) == (None, None, &None, None),
        "the suite is fixed, so --suite and --package go only with --out",
        "기본 테스트 세트는 정해져 있으므로 --suite와 --package는 --out하고만 함께 쓸 수 있습니다"
    );
    Ok(args)
}

/// Writes one case to `out`, or any number into a folder.
pub(super) fn run(words: Words, lang: Lang, out: &mut dyn Write) -> Result<()> {
    let args = parse(words)?;
    let problem = super::problem(args.problem.as_ref())?;
    process::catch_interrupts();
    let recipes = recipes(problem, &args)?;
    let Some(folder) = &args.out else {
        return match out.write_all(recipes[0].make(problem)?.input.as_bytes()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(()),
        };
    };
    let count = if args.is_package {
        write_package(folder, &statement::package(problem, lang)?)?
    } else if args.is_suite {
        let suite = problem.suite(*problem.sides.end())?;
        let names = (1..).zip(&suite).map(|(number, it)| format!("{number:02}-{}", it.name));
        write_folder(folder, &Vec::from_iter(names), |index| Ok(suite[index].case.clone()))?
    } else {
        let digits = recipes.len().to_string().len().max(3);
        let name = |Recipe { seed, number, shape, .. }: &Recipe| {
            format!("seed{seed}-{:0digits$}-{}", number + 1, shape.name)
        };
        let names = Vec::from_iter(recipes.iter().map(name));
        write_folder(folder, &names, |index| recipes[index].make(problem))?
    };
    let (cases, folder) = (counted(count, "case"), show_path(folder));
    let done =
        say!(lang, "Wrote {cases} to {folder}", "{folder} 폴더에 케이스 {count}개를 저장했습니다");
    Ok(writeln!(out, "{done}")?)
}

fn recipes(problem: &'static Problem, args: &Args) -> Result<Vec<Recipe>> {
    let Args { seed, side, ref shape, count, .. } = *args;
    let (name, seed) = (problem.name, seed.unwrap_or(1));
    let (smallest, largest) = problem.sides.clone().into_inner();
    require!(
        side.is_none_or(|side| problem.sides.contains(&side)),
        "--side must be within the judge's bounds for {name}: {smallest} to {largest}",
        "{name} 문제의 --side는 {smallest} 이상 {largest} 이하여야 합니다"
    );
    let shape = shape.as_deref().map(|name| problem.shape(name)).transpose()?;

    let mut recipes = problem.recipes(seed, count.unwrap_or(1), largest);
    if let [only] = &mut recipes[..] {
        let mut rng = Rng::new(seed, u64::MAX);
        only.shape = &problem.shapes[rng.below(problem.shapes.len())];
        only.side = rng.within(smallest + 2..=smallest + 6);
    }
    for recipe in &mut recipes {
        recipe.shape = shape.unwrap_or(recipe.shape);
        recipe.side = side.unwrap_or(recipe.side);
    }
    Ok(recipes)
}

/// Gives the number of cases. Any other file in the folder would become a part of the package.
fn write_package(folder: &Path, files: &[(String, String)]) -> Result<usize> {
    let shown = show_path(folder);
    require!(
        !folder.exists() || files_in(folder)?.is_empty(),
        "{shown} is not empty, so nothing was written; choose another --out",
        "{shown} 폴더가 비어 있지 않아서 아무것도 저장하지 않았습니다. --out에 다른 폴더를 지정하세요"
    );
    write_all(folder, files)?;
    Ok(files.iter().filter(|(name, _)| name.ends_with(".in")).count())
}

/// Overwrites nothing, and leaves no cut file and no input without its answer.
fn write_folder(
    folder: &Path,
    names: &[String],
    case: impl Fn(usize) -> Result<Case>,
) -> Result<usize> {
    let paths = |name: &String| ["in", "out"].map(|it| folder.join(name).with_extension(it));
    for path in names.iter().flat_map(paths) {
        let shown = path.display();
        require!(
            path.symlink_metadata().is_err(),
            "{shown} exists, so nothing was written; choose another --out",
            "{shown} 파일이 이미 있어서 아무것도 저장하지 않았습니다. --out에 다른 폴더를 지정하세요"
        );
    }

    for (index, name) in names.iter().enumerate() {
        ensure!(!process::was_interrupted(), "interrupted");
        let Case { input, expected, .. } = case(index)?;
        let pair = [(format!("{name}.in"), input), (format!("{name}.out"), expected + "\n")];
        write_all(folder, &pair).inspect_err(|_| drop(fs::remove_file(folder.join(&pair[0].0))))?;
    }
    Ok(names.len())
}
