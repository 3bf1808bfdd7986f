//! Keeps each report and its counterexample in a folder of their own, and a class's page above them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use grid_io::Lang;

use super::{Prose, Row, table, view};
use crate::files::{fingerprint, write_all};
use crate::problems::Problem;
use crate::text::{require, show_path};

/// Every page of ours has this in its head.
const OUR_MARK: &str = r#"<meta name="generator" content="grid-judge">"#;

pub(crate) struct Saved {
    pub(crate) folder: PathBuf,
    /// `case.in`, with `case.out` beside it, if there is a case to show.
    pub(crate) input: Option<PathBuf>,
    /// `report.html`, with `report.txt` beside it.
    pub(crate) page: PathBuf,
}

pub(crate) fn save(prose @ Prose { report, .. }: Prose, root: &Path) -> Result<Saved> {
    let case = report.case();
    let program = match &report.source {
        Some(source) => format!("{}\n{}", source.path.display(), source.text),
        None => format!("{:?} {:?}", env::current_dir().ok(), report.command),
    };
    // The name follows from the program and the case, so that another's report never replaces this.
    let hash = fingerprint(&case.iter().fold(program, |all, it| all + &it.input + &it.expected));
    let folder = root.join(format!("{}-{hash:08x}", report.problem.name));

    let text = anstream::adapter::strip_str(&view::whole(prose)?).to_string();
    let mut files = vec![("report.html", view::page(prose)?), ("report.txt", text)];
    files.extend(case.map(|it| ("case.in", it.input.clone())));
    files.extend(case.map(|it| ("case.out", format!("{}\n", it.expected))));
    write_all(&folder, &files)?;
    let input = case.map(|_| folder.join("case.in"));
    Ok(Saved { input, page: folder.join("report.html"), folder })
}

/// Gives the path of the class's page.
pub(crate) fn save_index(rows: &[Row], of: &Problem, root: &Path, lang: Lang) -> Result<PathBuf> {
    let path = root.join("index.html");
    let shown = show_path(&path);
    let has_our_mark = || fs::read_to_string(&path).is_ok_and(|it| it.contains(OUR_MARK));
    require!(
        path.symlink_metadata().is_err() || path.is_file() && has_our_mark(),
        "{shown} is not the judge's own, so the class's page was not saved",
        "{shown} 파일은 채점기가 만든 것이 아니어서 덮어쓰지 않았습니다"
    );
    write_all(root, &[("index.html", table::page(rows, of, lang)?)])?;
    Ok(path)
}
