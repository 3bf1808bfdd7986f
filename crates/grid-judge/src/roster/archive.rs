//! Unpacks zips, within limits and only into temporary folders.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_io::text;
use tempfile::TempDir;
use zip::ZipArchive;

use crate::process::{self, MIB};
use crate::text::{readable, require};
use crate::toolchain::decode;

const MOST_FILES: usize = 5000;
const MOST_MIB: u64 = 256;
/// For all of a class's zips together, each of which may be within its own limits.
const MOST_MIB_IN_ALL: u64 = 2048;
/// What even an empty file takes of a disk.
const BLOCK_BYTES: u64 = 4096;

#[derive(Default)]
pub(super) struct Unpacker {
    /// Each zip's folder, and whether that zip was inside another.
    folders: Vec<(TempDir, bool)>,
    bytes_used: u64,
}

pub(crate) fn is_zip(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

impl Unpacker {
    /// Gives the real path of the folder that has the contents of the zip at the real path `path`.
    pub(super) fn unpack(&mut self, path: &Path, shown: &str) -> Result<PathBuf> {
        let holds_it = |it: &TempDir| it.path().canonicalize().is_ok_and(|it| path.starts_with(it));
        let outer = self.folders.iter().find(|(folder, _)| holds_it(folder));
        require!(
            outer.is_none_or(|(_, is_inner)| !is_inner),
            "{shown} is too deep: the limit is one level of zips inside a zip.",
            "{shown}: zip 안의 zip은 한 단계까지만 풉니다."
        );
        let damaged = text!(
            "cannot unpack {shown}, which may be damaged or have a password",
            "{shown} 파일의 압축을 풀 수 없습니다(손상되었거나 암호가 걸려 있을 수 있습니다)"
        );
        let file = BufReader::new(File::open(path).context(damaged.clone())?);
        let mut zip = ZipArchive::new(file).context(damaged.clone())?;

        let entries = || (0..zip.len()).flat_map(|index| zip.by_index_data(index));
        let files = entries().filter(|it| !it.is_dir()).count();
        let bytes = entries().map(|it| it.size()).fold(0, u64::saturating_add);
        require!(
            files <= MOST_FILES && bytes <= MOST_MIB * MIB,
            "{shown} is over the limit for a zip: 5,000 files, and {MOST_MIB} MiB unpacked.",
            "{shown} 파일이 zip의 제한(파일 5,000개, 압축을 푼 크기 {MOST_MIB} MiB)을 넘습니다."
        );
        let bytes_used = self.bytes_used + bytes + zip.len() as u64 * BLOCK_BYTES;
        require!(
            bytes_used <= MOST_MIB_IN_ALL * MIB,
            "{shown} takes the class over the limit of {MOST_MIB_IN_ALL} MiB for all its zips.",
            "{shown} 파일까지 풀면 전체 zip의 크기 제한인 {MOST_MIB_IN_ALL} MiB를 넘습니다."
        );

        let (folder, is_inner) = (process::scratch_folder()?, outer.is_some());
        let real = folder.path().canonicalize()?;
        extract(&mut zip, &real).context(damaged)?;
        self.folders.push((folder, is_inner));
        self.bytes_used = bytes_used;
        Ok(real)
    }
}

/// Makes only folders and plain files, so nothing can lead out of `folder`.
fn extract(zip: &mut ZipArchive<BufReader<File>>, folder: &Path) -> Result<()> {
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let name = readable(Path::new(&decode(entry.name_raw()).replace('\\', "/")));
        let inside = name.components().filter(|it| matches!(it, Component::Normal(_)));
        let (path, size) = (folder.join(PathBuf::from_iter(inside)), entry.size());
        if entry.is_dir() {
            fs::create_dir_all(path)?;
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        // The limits were held against the size that the zip claims.
        let written = io::copy(&mut entry.take(size + 1), &mut File::create_new(path)?)?;
        ensure!(written == size && !process::was_interrupted());
    }
    Ok(())
}
