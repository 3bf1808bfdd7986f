//! A learner's source file, however it was saved.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::{EUC_KR, UTF_8};
use grid_io::text;

use super::{LANGUAGES, Language};
use crate::process::MIB;
use crate::syntax::Code;

#[derive(Clone)]
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) language: &'static Language,
    /// Without a byte-order mark.
    pub(crate) text: String,
    /// The file is UTF-8 with a mark, which a patch must expect.
    pub(crate) has_mark: bool,
}

impl Source {
    pub(crate) fn read(path: &Path, _interpreter: Option<&std::ffi::OsStr>) -> Result<Self> {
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
        File::open(path)
            .and_then(|file| file.take(MIB + 1).read_to_end(&mut bytes))
            .with_context(|| text!("cannot read {shown}", "{shown} 파일을 읽을 수 없습니다"))?;
        ensure!(
            bytes.len() as u64 <= MIB,
            text!(
                "{shown} is over the limit of 1 MiB for a source",
                "{shown} 파일이 소스의 크기 제한인 1 MiB를 넘습니다"
            )
        );
        let has_mark = bytes.starts_with("\u{feff}".as_bytes());
        Ok(Self { path: path.to_owned(), language, text: decode(&bytes), has_mark })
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
}

/// A byte-order mark decides. Without one, what is not UTF-8 is CP949, as on Korean Windows.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    encoding.decode(bytes).0.into_owned()
}
