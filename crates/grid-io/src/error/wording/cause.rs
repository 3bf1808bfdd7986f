//! The known causes of a refusal, in words.

use crate::{ErrorKind, ParseError, Place, Text};

pub(crate) struct Cause {
    what: Text,
    remedy: Text,
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> ParseError {
        ParseError::new(ErrorKind::BadValue, place, self.what).with_hint(Some(self.remedy))
    }
}

pub(crate) const SEVERAL_CASES: Cause = Cause {
    what: Text::new(
        "the input holds several cases; expected it to end before this one",
        "입력에 테스트 케이스가 여러 개 있습니다. 여기서 다음 케이스가 시작됩니다",
    ),
    remedy: Text::new("keep one case in a file", "파일 하나에 케이스를 하나만 넣으세요"),
};

pub(crate) const COUNT_FIRST: Cause = Cause {
    what: Text::new(
        "this looks like a count of cases; expected the header first",
        "이 줄은 테스트 케이스의 개수 같습니다. 입력은 지도의 크기로 시작해야 합니다",
    ),
    remedy: Text::new(
        "delete this line, and keep one case in a file",
        "이 줄을 지우고, 파일 하나에 케이스를 하나만 넣으세요",
    ),
};

pub(crate) const LABELLED: Cause = Cause {
    what: Text::new(
        "the header shares its line with words, so it was skipped as a heading",
        "크기를 적은 줄에 글이 섞여 있어서 제목으로 보고 건너뛰었습니다",
    ),
    remedy: Text::new(
        "expected the numbers alone; delete the words and signs beside them",
        "이 줄에서 글과 기호를 지우고 숫자만 남기세요",
    ),
};

pub(crate) const NUMBERED: Cause = Cause {
    what: Text::new(
        "the lines are numbered; expected the values alone",
        "줄마다 앞에 줄 번호가 붙어 있습니다",
    ),
    remedy: Text::new(
        "delete the line numbers, or copy the input without them",
        "줄 번호를 지우거나, 줄 번호 없이 다시 복사하세요",
    ),
};

pub(crate) const LIST: Cause = Cause {
    what: Text::new(
        "this is a list literal from a program; expected plain values",
        "프로그램 코드의 리스트(배열) 표기는 읽을 수 없습니다",
    ),
    remedy: Text::new(
        "write the header, then a row on each line, without brackets or quotes",
        "첫 줄에 크기를 쓰고, 괄호와 따옴표 없이 한 줄에 한 행씩 쓰세요",
    ),
};

pub(crate) const ESCAPES: Cause = Cause {
    what: Text::new(
        "this line has literal `\\n` escapes; expected real line breaks",
        "줄바꿈 대신 `\\n`이라는 글자가 그대로 들어 있습니다",
    ),
    remedy: Text::new(
        "replace each `\\n` with a line break, and drop any quotes",
        "`\\n`을 실제 줄바꿈으로 바꾸고, 따옴표가 있으면 지우세요",
    ),
};

pub(crate) const CP949: Cause = Cause {
    what: Text::new(
        "this line has full-width spaces or digits in CP949; expected plain ones",
        "이 줄에 CP949로 저장된 전각 공백이나 전각 숫자가 있습니다",
    ),
    remedy: Text::new(
        "type them again in English input mode",
        "영문 입력 상태에서 다시 입력하세요",
    ),
};

pub(crate) const SPREADSHEET: Cause = Cause {
    what: Text::new(
        "this is a spreadsheet's own file or an archive; expected text",
        "텍스트 파일이 아니라 엑셀 파일이나 압축 파일입니다",
    ),
    remedy: Text::new(
        "save the sheet as CSV, or paste its cells into a text file",
        "시트를 CSV로 저장하거나, 셀을 복사해 텍스트 파일에 붙여 넣으세요",
    ),
};
