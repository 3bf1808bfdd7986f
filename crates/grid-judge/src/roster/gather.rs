//! Lists all that is in a class's folders and zips. What cannot be read is listed too, with why.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use grid_io::{Text, text};

use super::archive::{Content, Unpacker};
use super::file::{DEEPEST_FOLDER, File, Kind, Place, has_zip_extension, is_clutter};
use super::is_zip;
use crate::files::files_in;
use crate::report::class::saved_in;
use crate::text::{describe, readable, require, show_name};
use crate::toolchain::Language;

/// The class's own zip, and a student's inside it.
const MOST_OPEN_ZIPS: usize = 2;

/// The files in `paths`, sorted. The folder `reports` is ours, and nobody's work.
pub(super) fn gather(paths: &[PathBuf], reports: &Path, unpacker: &mut Unpacker) -> Vec<File> {
    let mut walk = Walk {
        files: Vec::new(),
        reports: reports.canonicalize().ok(),
        unpacker,
        open_folders: Vec::new(),
        open_zips: 0,
    };
    for place in starting_places(paths) {
        walk.visit(&place, &place.path);
    }
    walk.files.sort_by(|one, other| one.place.names.cmp(&other.place.names));
    walk.files
}

/// Levels are counted from the deepest folder that holds all of `paths`.
fn starting_places(paths: &[PathBuf]) -> Vec<Place> {
    let routes: Vec<Vec<String>> = paths.iter().map(|path| route_to(path)).collect();
    let folders_on = |(path, route): (&PathBuf, &Vec<String>)| {
        let is_a_folder = path.is_dir() || is_zip(path);
        if is_a_folder { route.len() } else { route.len() - 1 }
    };
    let fewest_folders = paths.iter().zip(&routes).map(folders_on).min().unwrap_or(0);
    let is_shared = |&step: &usize| routes.iter().all(|route| route[step] == routes[0][step]);
    let shared = (0..fewest_folders).take_while(is_shared).count();

    let place = |(path, route): (&PathBuf, &Vec<String>)| Place {
        path: path.clone(),
        names: route[shared.saturating_sub(1)..].to_vec(),
    };
    paths.iter().zip(&routes).map(place).collect()
}

/// The names from the top of the disk down to `path`. A link keeps its own name.
fn route_to(path: &Path) -> Vec<String> {
    let whole = path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let real = match (whole.parent(), whole.file_name()) {
        (Some(folder), Some(name)) => folder.canonicalize().map(|folder| folder.join(name)),
        _ => whole.canonicalize(),
    };
    let real = readable(&real.unwrap_or(whole));
    // An empty name stands above all, so that paths on two drives share a folder too.
    let mut route = vec![String::new()];
    route.extend(real.iter().map(|name| name.to_string_lossy().into_owned()));
    route
}

struct Walk<'a> {
    files: Vec<File>,
    reports: Option<PathBuf>,
    unpacker: &'a mut Unpacker,
    /// The real paths of the folders that are being read, outermost first.
    open_folders: Vec<PathBuf>,
    open_zips: usize,
}

impl Walk<'_> {
    fn visit(&mut self, place: &Place, path: &Path) {
        if let Err(error) = self.try_to_visit(place, path) {
            self.note(place.clone(), Kind::Unreadable(describe(&error)));
        }
    }

    fn try_to_visit(&mut self, place: &Place, path: &Path) -> Result<()> {
        let shown = show_name(&place.path);
        let unread = || text!("cannot read {shown}", "{shown} 파일을 읽을 수 없습니다");
        let real = path.canonicalize().with_context(unread)?;
        let count_before = self.files.len();
        if path.is_dir() {
            self.folder(place, real)?;
        } else if is_zip(path) {
            self.zip(place, path)?;
        } else {
            self.files.push(File::read(place.clone(), path.to_owned()));
        }
        if self.files.len() == count_before {
            self.note(place.clone(), Kind::EmptyFolder);
        }
        Ok(())
    }

    fn folder(&mut self, place: &Place, real: PathBuf) -> Result<()> {
        let shown = show_name(&place.path);
        require!(
            !self.open_folders.iter().any(|open| open.starts_with(&real)),
            "{shown} is a link to a folder above it",
            "{shown} 링크가 상위 폴더를 가리킵니다"
        );
        require!(
            self.open_folders.len() <= DEEPEST_FOLDER,
            "folders are nested past the limit of {DEEPEST_FOLDER}",
            "폴더 깊이가 제한인 {DEEPEST_FOLDER}단계를 넘습니다"
        );
        let mut ours = saved_in(&real);
        ours.extend(self.reports.clone());
        let mut paths = files_in(&real)?;
        paths.retain(|path| !ours.contains(path));

        self.open_folders.push(real);
        for path in paths {
            let name = readable(Path::new(path.file_name().unwrap_or_default()));
            let name = name.to_string_lossy();
            if is_clutter(&name) {
                self.note(place.join(&name), Kind::Clutter);
            } else {
                self.visit(&place.join(&name), &path);
            }
        }
        self.open_folders.pop();
        Ok(())
    }

    fn zip(&mut self, place: &Place, path: &Path) -> Result<()> {
        let shown = show_name(&place.path);
        require!(
            self.open_zips < MOST_OPEN_ZIPS,
            "{shown} is too deep: the limit is one level of zips inside a zip.",
            "{shown}: zip 안의 zip은 한 단계까지만 풉니다."
        );
        let entries = self.unpacker.unpack(path, &shown)?;
        self.open_zips += 1;
        for entry in entries {
            let inner = entry.names.iter().fold(place.clone(), |outer, name| outer.join(name));
            match entry.content {
                Content::Unpacked(path) => self.visit(&inner, &path),
                Content::EmptyFolder => self.note(inner, Kind::EmptyFolder),
                Content::Clutter => self.note(inner, Kind::Clutter),
                Content::LostFile(_) if !may_hold_a_program(&inner.path) => {
                    self.note(inner, Kind::NotASource);
                }
                Content::LostFile(why) | Content::LostFolder(why) => self.lost(inner, &why),
            }
        }
        self.open_zips -= 1;
        Ok(())
    }

    fn lost(&mut self, place: Place, Text { en, ko }: &Text) {
        let shown = show_name(&place.path);
        self.note(place, Kind::Unreadable(text!("{shown}: {en}", "{shown}: {ko}")));
    }

    fn note(&mut self, place: Place, kind: Kind) {
        self.files.push(File::unread(place, kind));
    }
}

fn may_hold_a_program(file: &Path) -> bool {
    Language::of_file(file).is_some() || has_zip_extension(file)
}
