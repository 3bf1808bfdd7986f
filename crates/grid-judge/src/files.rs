//! Listing and writing files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use grid_io::text;

use crate::text::show_path;

/// The entries of `folder`, sorted.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let list =
        || -> io::Result<Vec<_>> { fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect() };
    let shown = folder.display();
    let unread = || text!("cannot read the folder {shown}", "{shown} 폴더를 읽을 수 없습니다");
    let mut paths = list().with_context(unread)?;
    paths.sort();
    Ok(paths)
}

/// Writes each text to its path below `folder`, making the folders on the way.
pub(crate) fn write_all(folder: &Path, files: &[(impl AsRef<Path>, String)]) -> Result<()> {
    let write = |path: PathBuf, text| {
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        write_whole(&path, text)
    };
    let shown = show_path(folder);
    let written = files.iter().try_for_each(|(name, text)| write(folder.join(name), text));
    written.with_context(|| text!("cannot save in {shown}", "{shown} 폴더에 저장할 수 없습니다"))
}

/// The file gets its name only when it is complete, so a full disk leaves no cut one.
pub(crate) fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let create = |part: &Path| fs::File::create_new(part);
    let mut file = tempfile::Builder::new().prefix(".part").make_in(folder, create)?;
    io::Write::write_all(&mut file, text.as_bytes())?;
    Ok(file.persist(path).map(drop)?)
}

/// A number for a file's name. It is FNV-1a, as the standard hasher may change with Rust's version.
pub(crate) fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// `name`, or the nearest to it that every system allows for a file. It never leads elsewhere.
pub(crate) fn portable_name(name: &str) -> String {
    /// At four bytes each, this many leave room for a number within the usual 255 bytes.
    const MOST_LETTERS: usize = 60;
    /// Of a longer name, the end that is kept. It has the extension.
    const LAST_LETTERS: usize = 10;

    let is_illegal = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    let legal = name.replace(is_illegal, "_");
    let mut letters: Vec<char> = legal.trim_end_matches(['.', ' ']).chars().collect();
    if letters.len() > MOST_LETTERS {
        letters.drain(MOST_LETTERS - LAST_LETTERS..letters.len() - LAST_LETTERS);
    }
    let name = String::from_iter(letters);
    if name.is_empty() || is_a_device_on_windows(&name) { format!("_{name}") } else { name }
}

fn is_a_device_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    match stem.strip_suffix(char::is_numeric) {
        Some(port) => ["COM", "LPT"].contains(&port),
        None => ["CON", "PRN", "AUX", "NUL"].contains(&stem.as_str()),
    }
}
