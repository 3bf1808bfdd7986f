//! Looking into folders.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};

/// The entries of `folder` whose names end in `suffix`, sorted.
pub fn files_in(folder: &Path, suffix: &str) -> Result<Vec<PathBuf>> {
    let list =
        || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths =
        list().with_context(|| format!("cannot read the folder {}", folder.display()))?;
    paths.retain(|path| path.as_os_str().as_encoded_bytes().ends_with(suffix.as_bytes()));
    paths.sort();
    Ok(paths)
}
