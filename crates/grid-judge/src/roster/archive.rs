//! Unpacks zips, within limits and only into temporary folders. A bad entry costs only itself.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_io::{Text, text};
use tempfile::TempDir;
use zip::ZipReadOptions;
use zip::read::{Config, ZipFileEntry};
use zip::unstable::read::ZipIterable;

use super::file::{DEEPEST_FOLDER, is_clutter};
use super::zip_names::names_of;
use crate::files::portable_name;
use crate::process::{self, MIB};
use crate::text::require;

const MOST_FILES: usize = 5000;
const MOST_MIB: u64 = 256;
/// For all of a class's zips together, each of which may be within its own limits.
const MOST_MIB_IN_ALL: u64 = 2048;
/// What even an empty file takes of a disk.
const BLOCK_BYTES: u64 = 4096;

const LINK: Text =
    Text::new("a link in a zip is not followed.", "zip 안의 링크는 따라가지 않습니다.");
const ENCRYPTED: Text = Text::new("it has a password.", "암호가 걸려 있습니다.");
const DAMAGED: Text = Text::new(
    "it is damaged, or packed in a way that the judge cannot unpack.",
    "손상되었거나 풀 수 없는 방식으로 압축되어 있습니다.",
);

/// What it has unpacked is removed when it is dropped.
#[derive(Default)]
pub(super) struct Unpacker {
    folders: Vec<TempDir>,
    bytes_used: u64,
}

/// One thing in a zip.
pub(super) struct Entry {
    /// Its folders inside the zip, and then its own name.
    pub(super) names: Vec<String>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Unpacked(PathBuf),
    EmptyFolder,
    Clutter,
    LostFile(Text),
    LostFolder(Text),
}

/// The same before it is unpacked.
struct Listed {
    names: Vec<String>,
    plan: Plan,
}

enum Plan {
    Unpack(Box<ZipFileEntry<'static>>),
    Leave(Content),
}

impl Unpacker {
    /// Fails only if the zip as a whole cannot be read.
    pub(super) fn unpack(&mut self, path: &Path, shown: &str) -> Result<Vec<Entry>> {
        let damaged = text!(
            "cannot unpack {shown}, which may be damaged",
            "{shown} 파일의 압축을 풀 수 없습니다(손상되었을 수 있습니다)"
        );
        let mut reader = BufReader::new(File::open(path).context(damaged.clone())?);
        let listing = within_limits(list(&mut reader).context(damaged)?, 0);

        let bytes = self.bytes_used + bytes_in(&listing) + listing.len() as u64 * BLOCK_BYTES;
        require!(
            bytes <= MOST_MIB_IN_ALL * MIB,
            "{shown} takes the class over the limit of {MOST_MIB_IN_ALL} MiB for all its zips.",
            "{shown} 파일까지 풀면 전체 zip의 크기 제한인 {MOST_MIB_IN_ALL} MiB를 넘습니다."
        );
        self.bytes_used = bytes;

        let folder = self.new_folder()?;
        let mut entries = Vec::new();
        for (number, Listed { names, plan }) in listing.into_iter().enumerate() {
            let content = match plan {
                Plan::Leave(content) => content,
                Plan::Unpack(packed) => {
                    let (path, file) = create(&folder, &names, number)?;
                    match extract(*packed, &mut reader, file) {
                        Ok(()) => Content::Unpacked(path),
                        Err(_) => Content::LostFile(DAMAGED),
                    }
                }
            };
            ensure!(!process::was_interrupted());
            entries.push(Entry { names, content });
        }
        Ok(entries)
    }

    /// An empty folder that lasts as long as this does.
    pub(super) fn new_folder(&mut self) -> Result<PathBuf> {
        let folder = process::scratch_folder()?;
        let path = folder.path().to_owned();
        self.folders.push(folder);
        Ok(path)
    }
}

fn list(reader: &mut BufReader<File>) -> Result<Vec<Listed>> {
    // `ZipArchive` would keep only the last of two entries with one name.
    let mut zip = ZipIterable::try_new(reader, Config::default())?;
    let mut listing = Vec::new();
    let mut folders_seen = HashSet::new();
    for packed in zip.files()? {
        let listed = plan_for(packed?);
        let is_a_file = matches!(listed.plan, Plan::Unpack(_) | Plan::Leave(Content::LostFile(_)));
        if listed.names.is_empty() {
            continue;
        }
        if is_a_file || folders_seen.insert(listed.names.clone()) {
            listing.push(listed);
        }
    }

    // In this order, what is in a folder comes right after it.
    listing.sort_by(|one, other| one.names.cmp(&other.names));
    let mut kept: Vec<Listed> = Vec::new();
    for listed in listing {
        kept.pop_if(|last| {
            let is_a_folder = matches!(last.plan, Plan::Leave(Content::EmptyFolder));
            is_a_folder && listed.names.starts_with(&last.names)
        });
        kept.push(listed);
    }
    Ok(kept)
}

fn plan_for(packed: ZipFileEntry<'static>) -> Listed {
    let mut names = names_of(&packed);
    let content = if let Some(level) = names.iter().position(|name| is_clutter(name)) {
        names.truncate(level + 1);
        Content::Clutter
    } else if names.len() > DEEPEST_FOLDER + 1 {
        names.truncate(DEEPEST_FOLDER + 1);
        Content::LostFolder(text!(
            "folders are nested past the limit of {DEEPEST_FOLDER}.",
            "폴더 깊이가 제한인 {DEEPEST_FOLDER}단계를 넘습니다."
        ))
    } else if packed.is_dir() {
        Content::EmptyFolder
    } else if packed.is_symlink() {
        Content::LostFile(LINK)
    } else if packed.encrypted() {
        Content::LostFile(ENCRYPTED)
    } else if packed.size() > MOST_MIB * MIB {
        Content::LostFile(over_the_limit())
    } else {
        return Listed { names, plan: Plan::Unpack(Box::new(packed)) };
    };
    Listed { names, plan: Plan::Leave(content) }
}

/// `listing` is all that is in one folder, `depth` deep. The deepest folder that is over a limit by
/// itself is given up, so that one student's thousands of files do not count against the others.
fn within_limits(listing: Vec<Listed>, depth: usize) -> Vec<Listed> {
    if is_within_limits(&listing) {
        return listing;
    }
    let folder = listing[0].names[..depth].to_vec();
    let mut kept = Vec::new();
    let mut subfolders: BTreeMap<String, Vec<Listed>> = BTreeMap::new();
    for listed in listing {
        if listed.names.len() > depth + 1 {
            subfolders.entry(listed.names[depth].clone()).or_default().push(listed);
        } else {
            kept.push(listed);
        }
    }
    for subfolder in subfolders.into_values() {
        kept.extend(within_limits(subfolder, depth + 1));
    }
    if is_within_limits(&kept) {
        return kept;
    }
    vec![Listed { names: folder, plan: Plan::Leave(Content::LostFolder(over_the_limit())) }]
}

fn is_within_limits(listing: &[Listed]) -> bool {
    let counts = |listed: &&Listed| !matches!(listed.plan, Plan::Leave(Content::Clutter));
    listing.iter().filter(counts).count() <= MOST_FILES && bytes_in(listing) <= MOST_MIB * MIB
}

fn bytes_in(listing: &[Listed]) -> u64 {
    let size = |listed: &Listed| match &listed.plan {
        Plan::Unpack(packed) => packed.size(),
        Plan::Leave(_) => 0,
    };
    listing.iter().map(size).sum()
}

fn over_the_limit() -> Text {
    text!(
        "it is over the limit for a zip: 5,000 files, and {MOST_MIB} MiB unpacked.",
        "zip의 제한(파일 5,000개, 압축을 푼 크기 {MOST_MIB} MiB)을 넘습니다."
    )
}

/// Makes a new file under `folder`, beside the others of its own folder, as a program may need
/// them. If its path is taken or too long, it gets the folder `number` to itself.
pub(super) fn create(folder: &Path, names: &[String], number: usize) -> Result<(PathBuf, File)> {
    let create_at = |path: PathBuf| -> io::Result<(PathBuf, File)> {
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let file = File::create_new(&path)?;
        Ok((path, file))
    };
    let inside: PathBuf = names.iter().map(|name| portable_name(name)).collect();
    let usual = folder.join("files").join(&inside);
    let spare = folder.join(number.to_string()).join(inside.file_name().unwrap_or_default());
    Ok(create_at(usual).or_else(|_| create_at(spare))?)
}

fn extract(packed: ZipFileEntry, reader: &mut BufReader<File>, mut file: File) -> Result<()> {
    let size = packed.size();
    let bytes = packed.with_reader(reader, ZipReadOptions::new())?;
    // The limits were held against the size that the zip claims.
    let written = io::copy(&mut bytes.take(size + 1), &mut file)?;
    ensure!(written == size);
    Ok(())
}
