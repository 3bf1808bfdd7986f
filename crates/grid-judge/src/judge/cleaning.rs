//! A program gets a user's input as a judge would write it, and the user is told what that changed.
//! Otherwise a program that crashes on the file itself would be called right on it.

use std::io::{self, Read};
use std::path::Path;

use grid_io::{Text, text};

use crate::text::{join, show_path};
use crate::toolchain::decode;

/// No clean input is this long, so a copy that stops here still shows that there was a change.
const LONGEST_COPY: usize = 4 << 20;

/// How a user's input differs from the one that the program gets.
#[derive(Clone, Copy)]
pub(crate) struct Cleaning {
    encoding: bool,
    line_ends: bool,
    last_line_end: bool,
    layout: bool,
}

/// A reader that keeps what has passed through it.
pub(super) struct Copying<'a> {
    reader: &'a mut dyn Read,
    copy: Vec<u8>,
}

impl Cleaning {
    /// Gives `None` if the two are the same.
    pub(super) fn between(original: &[u8], clean: &str) -> Option<Self> {
        if original == clean.as_bytes() {
            return None;
        }
        let decoded = decode(original);
        let with_lf = decoded.replace("\r\n", "\n").replace('\r', "\n");
        let lacks_only_its_end = clean.strip_suffix('\n') == Some(&with_lf);
        Some(Self {
            encoding: decoded.as_bytes() != original,
            line_ends: with_lf != decoded,
            last_line_end: lacks_only_its_end,
            layout: with_lf != clean && !lacks_only_its_end,
        })
    }

    pub(super) fn note_on_the_input(self) -> Text {
        let Text { en, ko } = self.changes();
        text!(
            "The program got your input as a judge would write it, and may do otherwise on the original. {en}",
            "입력을 채점 서버의 형식으로 바꿔서 넣었으므로, 원본 그대로 넣으면 결과가 다를 수 있습니다. {ko}"
        )
    }

    pub(super) fn note_on_a_file(self, path: &Path) -> Text {
        let shown = show_path(path);
        let Text { en, ko } = self.changes();
        text!(
            "note: the program gets {shown} as a judge would write it. {en}",
            "참고: {shown} 파일은 채점 서버의 형식으로 바꿔서 넣습니다. {ko}"
        )
    }

    fn changes(self) -> Text {
        let mut changes = Vec::new();
        if self.encoding {
            changes.push(text!(
                "Its encoding became plain ASCII, with no byte-order mark.",
                "인코딩을 BOM 없는 ASCII로 바꿨습니다."
            ));
        }
        if self.line_ends {
            changes.push(text!(
                "Its CRLF or CR line ends became LF.",
                "줄바꿈을 CRLF나 CR에서 LF로 바꿨습니다."
            ));
        }
        if self.last_line_end {
            changes.push(text!(
                "After its last line, a line end was added.",
                "마지막 줄 끝에 줄바꿈을 넣었습니다."
            ));
        }
        if self.layout {
            changes.push(text!(
                "Only its values were kept, in the problem's own lines and spacing.",
                "값만 남겨서 문제의 입력 형식대로 줄과 공백을 맞췄습니다."
            ));
        }
        join(&changes)
    }
}

impl<'a> Copying<'a> {
    pub(super) fn new(reader: &'a mut dyn Read) -> Self {
        Self { reader, copy: Vec::new() }
    }

    pub(super) fn copy(&self) -> &[u8] {
        &self.copy
    }
}

impl Read for Copying<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        if self.copy.len() < LONGEST_COPY {
            self.copy.extend_from_slice(&buffer[..length]);
        }
        Ok(length)
    }
}
