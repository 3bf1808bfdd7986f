//! A learner's source file, however it was saved.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{EUC_KR, UTF_8};
use grid_io::{Text, text};

use super::notebook::Notebook;
use super::{Build, Job, LANGUAGES, Language, Workshop};
use crate::process::{Limits, MIB};
use crate::source::Code;

const LARGEST_SOURCE_MIB: u64 = 1;

/// A notebook also holds what its cells have shown, such as pictures.
const LARGEST_NOTEBOOK_MIB: u64 = 64;

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: &'static Language,
    /// Without a byte-order mark. Of a notebook, its code.
    pub(crate) text: String,
    /// The file is UTF-8 with a mark, which a patch must expect.
    pub(crate) has_mark: bool,
    /// The file's own text, if it has lines that end in CR alone. In `text` those end in LF.
    pub(crate) as_saved: Option<String>,
    /// The program's other files, each with the line of this one that leads to it.
    pub(crate) companions: Vec<(usize, Source)>,
    notebook: Option<Arc<Notebook>>,
    /// What runs it, if not its language's usual interpreter.
    interpreter: Option<OsString>,
    notes: Vec<Text>,
}

impl Source {
    /// Reads a whole program. A class may mix languages, so `interpreter` is used where it fits.
    pub(crate) fn read(path: &Path, interpreter: Option<&OsStr>) -> Result<Self> {
        let mut source = Self::read_alone(path)?;
        source.companions = (source.language.companions)(&source);
        if let Some(name) = interpreter {
            source.choose_interpreter(name);
        }
        Ok(source)
    }

    pub(super) fn read_alone(path: &Path) -> Result<Self> {
        let shown = path.display();
        ensure!(path.is_file(), text!("there is no file {shown}", "{shown} 파일이 없습니다"));
        let language = Language::of_file(path).with_context(|| of_no_known_language(path))?;
        let mut source = Self::new(path.to_owned(), language, String::new());
        if source.has_extension("ipynb") {
            source.read_notebook()?;
        } else {
            let bytes = read_at_most(path, LARGEST_SOURCE_MIB)?;
            source.has_mark = bytes.starts_with("\u{feff}".as_bytes());
            let saved = decode(&bytes);
            source.text = with_line_feeds(&saved);
            source.as_saved = (source.text != saved).then_some(saved);
        }
        Ok(source)
    }

    /// Builds a copy in a folder of its own. Fails if the language's tools are missing.
    pub(crate) fn build(
        &self,
        workshop: &Arc<Workshop>,
        limits: Limits,
        cores: usize,
    ) -> Result<Build> {
        let job = Job {
            source: Arc::new(self.clone()),
            limits,
            tool: self.language.tool.find(self.interpreter.as_deref())?,
            folder: Arc::new(tempfile::tempdir_in(workshop.folder.path())?),
            workshop: Arc::clone(workshop),
            copy: "solution.source".to_owned(),
            cores,
        };
        let build = (self.language.build)(job)?;
        Ok(build.map(|built| built.with_notes(self.notes.clone())))
    }

    /// Fails if this is a notebook, and Python's `complaint` comes only of running it outside Jupyter.
    pub(crate) fn ensure_it_needs_no_jupyter(&self, complaint: &str) -> Result<()> {
        match self.notebook.as_ref().and_then(|notebook| notebook.lacks(complaint)) {
            Some(reason) => bail!(self.not_judged(reason)),
            None => Ok(()),
        }
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    pub(crate) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(crate) fn code(&self) -> Code<'_> {
        Code::new(&self.text, self.language.syntax)
    }

    /// The first line that can harm a file, or else the one that leads to a companion that can.
    /// Such a program runs only as it was written.
    pub(crate) fn dangerous_line(&self) -> Option<usize> {
        let harmful = self.companions.iter().find(|(_, file)| file.dangerous_line().is_some());
        self.code().dangerous_line().or(harmful.map(|&(line, _)| line))
    }

    pub(super) fn has_extension(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The source at this path from its folder, or the one that its notebook would write there.
    pub(super) fn neighbour(&self, name: &Path) -> Option<Self> {
        let path = self.folder().join(name);
        match self.notebook.as_ref().and_then(|notebook| notebook.file(name)) {
            Some(text) => Some(Self::new(path, self.language, text.clone())),
            None => Self::read_alone(&path).ok(),
        }
    }

    /// The path of a neighbour, from this one's folder.
    pub(super) fn name_of(&self, neighbour: &Self) -> PathBuf {
        neighbour.path.strip_prefix(self.folder()).unwrap_or(&neighbour.path).to_owned()
    }

    fn new(path: PathBuf, language: &'static Language, text: String) -> Self {
        Self {
            path,
            language,
            text,
            has_mark: false,
            as_saved: None,
            companions: Vec::new(),
            notebook: None,
            interpreter: None,
            notes: Vec::new(),
        }
    }

    fn read_notebook(&mut self) -> Result<()> {
        let json = decode(&read_at_most(&self.path, LARGEST_NOTEBOOK_MIB)?);
        let notebook = Notebook::read(&json).map_err(|reason| self.not_judged(reason))?;
        let solution = notebook.solution().map_err(|reason| self.not_judged(reason))?;
        let is_small_enough = solution.text.len() as u64 <= LARGEST_SOURCE_MIB * MIB;
        ensure!(is_small_enough, over_the_limit(&self.path, LARGEST_SOURCE_MIB));
        self.text = solution.text;
        self.notes.push(solution.note);
        self.notebook = Some(Arc::new(notebook));
        Ok(())
    }

    fn choose_interpreter(&mut self, name: &OsStr) {
        let language = Language::run_by(Path::new(name)).unwrap_or(self.language);
        if language.is_interpreted && language.syntax == self.language.syntax {
            self.language = language;
            self.interpreter = Some(name.to_owned());
        } else {
            self.notes.push(text!(
                "--with was not used, as it names no interpreter of this language.",
                "--with로 지정한 명령은 이 언어의 인터프리터가 아니어서 쓰지 않았습니다."
            ));
        }
    }

    fn not_judged(&self, Text { en, ko }: Text) -> Text {
        let shown = self.path.display();
        text!("{shown} was not judged: {en}", "{shown} 파일은 채점하지 못했습니다: {ko}")
    }
}

/// A byte-order mark decides. Without one, what is not UTF-8 is CP949, as on Korean Windows.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    encoding.decode(bytes).0.into_owned()
}

/// Compilers and interpreters take a CR alone for the end of a line, and count it so.
fn with_line_feeds(text: &str) -> String {
    let pieces: Vec<String> = text.split("\r\n").map(|piece| piece.replace('\r', "\n")).collect();
    pieces.join("\r\n")
}

fn read_at_most(path: &Path, mib: u64) -> Result<Vec<u8>> {
    let shown = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(mib * MIB + 1).read_to_end(&mut bytes))
        .with_context(|| text!("cannot read {shown}", "{shown} 파일을 읽을 수 없습니다"))?;
    ensure!(bytes.len() as u64 <= mib * MIB, over_the_limit(path, mib));
    Ok(bytes)
}

fn over_the_limit(path: &Path, mib: u64) -> Text {
    let shown = path.display();
    text!(
        "{shown} is over the limit of {mib} MiB for a source",
        "{shown} 파일이 소스의 크기 제한인 {mib} MiB를 넘습니다"
    )
}

fn of_no_known_language(path: &Path) -> Text {
    let shown = path.display();
    let extensions = LANGUAGES.iter().filter_map(|language| language.extensions.first().copied());
    let known = extensions.collect::<Vec<_>>().join(", .");
    text!(
        "{shown} is none of .{known}; give the command that runs it after `--`",
        "{shown} 파일은 채점할 수 있는 소스(.{known})가 아닙니다. 실행할 명령을 `--` 뒤에 적어 주세요"
    )
}
