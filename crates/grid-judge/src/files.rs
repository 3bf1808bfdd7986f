//! Listing and writing files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use grid_io::text;

/// The entries of `folder`, sorted.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let list =
        || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let shown = folder.display();
    let mut paths = list().with_context(|| {
        text!("cannot read the folder {shown}", "{shown} 폴더를 읽을 수 없습니다")
    })?;
    paths.sort();
    Ok(paths)
}

/// The file gets its name only when it is complete, so a full disk leaves no cut one.
pub(crate) fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new()
        .prefix(".part")
        .make_in(folder, |part| fs::File::create_new(part))?;
    io::Write::write_all(&mut file, text.as_bytes())?;
    Ok(file.persist(path).map(drop)?)
}
