//! Keeps a report and its counterexample in a folder of their own.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use grid_io::{Text, text};

use super::{Prose, page};
use crate::files::write_whole;
use crate::text::{describe, show_path, tell};

pub(crate) struct Saved {
    pub(crate) folder: PathBuf,
    /// `case.in`, with `case.out` beside it, if a case failed.
    pub(crate) input: Option<PathBuf>,
    /// `report.html`, with `report.txt` beside it.
    pub(crate) page: PathBuf,
}

/// A failure to save is only a warning: the report itself must not be lost to it.
pub(crate) fn save(prose: Prose, root: &Path) -> Option<Saved> {
    let warn = |error: &anyhow::Error| {
        let Text { en, ko } = describe(error);
        tell(
            &text!(
                "warning: {en}; --save chooses another folder",
                "경고: {ko}. --save로 다른 폴더를 지정할 수 있습니다"
            ),
            prose.lang,
        );
    };
    try_to_save(prose, root).inspect_err(warn).ok()
}

fn try_to_save(prose @ Prose { report, .. }: Prose, root: &Path) -> Result<Saved> {
    let case =
        report.counterexample().or(report.judgement.failure.as_ref()).map(|it| &it.trial.case);
    let program = match &report.source {
        Some(source) => format!("{}\n{}", source.path.display(), source.text),
        None => format!("{:?} {:?}", env::current_dir().ok(), report.command),
    };
    // The name follows from the program and the case, so that another's report never replaces this.
    let hash = fingerprint(
        [&program].into_iter().chain(case.iter().flat_map(|it| [&it.input, &it.expected])),
    );
    let folder = root.join(format!("{}-{hash:08x}", report.problem.name));

    let text = anstream::adapter::strip_str(&prose.whole()?).to_string();
    let mut files = vec![("report.html", page::page(prose, text.clone())?), ("report.txt", text)];
    files.extend(case.iter().flat_map(|it| {
        [("case.in", it.input.clone()), ("case.out", format!("{}\n", it.expected))]
    }));
    let shown = show_path(&folder);
    fs::create_dir_all(&folder)
        .and_then(|()| {
            files.iter().try_for_each(|(name, text)| write_whole(&folder.join(name), text))
        })
        .with_context(|| {
            text!("cannot save the report in {shown}", "{shown} 폴더에 결과를 저장할 수 없습니다")
        })?;
    Ok(Saved {
        input: case.map(|_| folder.join("case.in")),
        page: folder.join("report.html"),
        folder,
    })
}

/// FNV-1a, because the standard hasher may change from one Rust to the next.
fn fingerprint<'a>(texts: impl Iterator<Item = &'a String>) -> u32 {
    texts
        .flat_map(|text| text.bytes())
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
