//! A learner's source file, however it was saved.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use encoding_rs::{EUC_KR, UTF_8};
use grid_io::{Text, text};

use super::{Build, Job, LANGUAGES, Language, java_text, notebook};
use crate::process::{self, Limits, MIB};
use crate::source::{Code, Syntax};

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: &'static Language,
    /// Without a byte-order mark. Of a notebook, its code.
    pub(crate) text: String,
    /// The file is UTF-8 with a mark, which a patch must expect.
    pub(crate) has_mark: bool,
    /// The program's other files, each with the line of this one that leads to it.
    pub(crate) companions: Vec<(usize, Source)>,
    /// What runs it, if not its language's usual interpreter.
    interpreter: Option<OsString>,
    notes: Vec<Text>,
}

impl Source {
    /// Reads a whole program. A class may mix languages, so `interpreter` is used where it fits.
    pub(crate) fn read(path: &Path, interpreter: Option<&OsStr>) -> Result<Self> {
        let mut source = Self::read_alone(path)?;
        let syntax = source.language.syntax;
        if syntax == Syntax::Java {
            source.companions = java_text::companions(&source);
        }
        if let Some(name) = interpreter {
            let language = Language::run_by(Path::new(name)).unwrap_or(source.language);
            if language.syntax == syntax && matches!(syntax, Syntax::Python | Syntax::JavaScript) {
                (source.language, source.interpreter) = (language, Some(name.to_owned()));
            } else {
                source.notes.push(text!(
                    "--with was not used, as it names no interpreter of this language.",
                    "--with로 지정한 명령은 이 언어의 인터프리터가 아니어서 쓰지 않았습니다."
                ));
            }
        }
        Ok(source)
    }

    pub(super) fn read_alone(path: &Path) -> Result<Self> {
        let shown = path.display();
        ensure!(path.is_file(), text!("there is no file {shown}", "{shown} 파일이 없습니다"));
        let language = Language::of_file(path).with_context(|| {
            let known: Vec<_> = LANGUAGES.iter().filter_map(|it| it.extensions.first().copied()).collect();
            let known = known.join(", .");
            text!(
                "{shown} is none of .{known}; give the command that runs it after `--`",
                "{shown} 파일은 채점할 수 있는 소스(.{known})가 아닙니다. 실행할 명령을 `--` 뒤에 적어 주세요"
            )
        })?;
        let mut bytes = Vec::new();
        let size = File::open(path)
            .and_then(|file| file.take(MIB + 1).read_to_end(&mut bytes))
            .with_context(|| text!("cannot read {shown}", "{shown} 파일을 읽을 수 없습니다"))?;
        let too_large = text!(
            "{shown} is over the limit of 1 MiB for a source",
            "{shown} 파일이 소스의 크기 제한인 1 MiB를 넘습니다"
        );
        ensure!(size as u64 <= MIB, too_large);
        let (mut text, mut notes) = (decode(&bytes), Vec::new());
        if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ipynb")) {
            text = notebook::program(&text).with_context(|| {
                text!("{shown} is not a notebook", "{shown} 파일은 노트북 형식이 아닙니다")
            })?;
            notes.push(text!(
                "The code cells were run as one program, and lines are counted through them all.",
                "코드 셀을 위에서부터 이어 붙여 실행했습니다. 줄 번호도 이어 붙인 코드 기준입니다."
            ));
        }
        let (path, has_mark) = (path.to_owned(), bytes.starts_with("\u{feff}".as_bytes()));
        Ok(Self { path, language, text, has_mark, companions: vec![], interpreter: None, notes })
    }

    /// Builds a copy in a folder of its own. Fails if the language's tools are missing.
    pub(crate) fn build(&self, limits: Limits) -> Result<Build> {
        let tool = self.language.tool.find(self.interpreter.as_deref())?;
        let (source, folder) = (Arc::new(self.clone()), Arc::new(process::scratch_folder()?));
        let job = Job { source, limits, tool, folder, copy: "solution.source".to_owned() };
        Ok((self.language.build)(job)?.map(|built| built.with_notes(self.notes.clone())))
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    pub(crate) fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// For what has yet to move to [`Source::code`].
    pub(crate) fn tokens(&self) -> crate::syntax::Code<'_> {
        crate::syntax::Code::new(&self.text, self.language.syntax)
    }

    #[allow(dead_code)]
    pub(crate) fn code(&self) -> Code<'_> {
        Code::new(&self.text, self.language.syntax)
    }
}

/// A byte-order mark decides. Without one, what is not UTF-8 is CP949, as on Korean Windows.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    encoding.decode(bytes).0.into_owned()
}
