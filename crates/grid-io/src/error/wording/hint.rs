//! Guesses at what went wrong, shown under an error.

use crate::{Text, text};

pub(crate) const ONE_LINE_OR_ROWS: Text = Text::new(
    "give each row a line of its own, or put the whole input on one line",
    "한 줄에 한 행씩 쓰거나, 입력 전체를 한 줄에 쓰세요",
);
pub(crate) const COMMA_SEPARATES: Text = Text::new(
    "a comma separates two values here; write the number in digits alone",
    "여기서 쉼표는 값과 값을 나누는 기호입니다. 쉼표 없이 숫자만 쓰세요",
);
pub(crate) const NO_HEADER: Text = Text::new(
    "is the header missing above the map?",
    "지도 위에 크기를 적은 첫 줄이 빠지지 않았는지 확인하세요",
);
pub(crate) const SIZE_OR_ANSWER: Text = Text::new(
    "does the header give the right size, or was the answer pasted along?",
    "첫 줄의 크기가 맞는지, 정답까지 함께 붙여 넣지 않았는지 확인하세요",
);
pub(crate) const MARKED_TITLE: Text = Text::new(
    "if the marked line is only a title, delete it",
    "표시가 붙은 줄이 제목일 뿐이라면 그 줄을 지우세요",
);
pub(crate) const ON_HEADER_LINE: Text = Text::new(
    "the map begins on the header's line; has the header a value too many, or words beside it?",
    "크기를 적은 줄에서 바로 지도가 시작됩니다. 그 줄에 값이나 글이 더 들어가지 않았는지 확인하세요",
);
pub(crate) const ROW_OR_SIZE: Text = Text::new(
    "is a row missing, or does the header give the wrong size?",
    "빠진 행이 없는지, 첫 줄의 크기가 맞는지 확인하세요",
);
pub(crate) const TEXT_AFTER_ROW: Text = Text::new(
    "a row cannot be followed by other text on its line",
    "행 뒤에는 같은 줄에 다른 글을 쓸 수 없습니다",
);
pub(crate) const SWAPPED: Text = Text::new(
    "does the header have rows and columns swapped?",
    "첫 줄에서 행의 수와 열의 수가 바뀌지 않았는지 확인하세요",
);
pub(crate) const HEADER_OR_SIZE: Text = Text::new(
    "is the header there, and does it give the right size?",
    "크기를 적은 첫 줄이 있는지, 그 크기가 맞는지 확인하세요",
);
pub(crate) const NO_SPACE: Text =
    Text::new("is a space missing?", "띄어쓰기가 빠지지 않았는지 확인하세요");

/// For a last row that looks like what should follow the map.
pub(crate) fn row_missing_above(Text { en, ko }: Text) -> Text {
    text!(
        "if this line is {en}, a row above it is missing",
        "이 줄이 {ko}에 해당한다면 그 위의 지도에서 행이 하나 빠진 것입니다"
    )
}

/// Why a word that means nothing in any of the problems may have ended up in the input.
pub(crate) fn for_word(word: &str) -> Option<Text> {
    word.chars().find_map(|c| match c {
        '\0' => Some(Text::new(
            "this looks like UTF-16 without a byte-order mark; save the file as UTF-8",
            "BOM이 없는 UTF-16 파일로 보입니다. UTF-8로 다시 저장하세요",
        )),
        '\x1b' => Some(Text::new(
            "this is a terminal's escape code; was coloured output saved to the file?",
            "터미널 제어 문자입니다. 색이 들어간 출력을 파일로 저장하지 않았는지 확인하세요",
        )),
        '"' | '\'' | '“' | '”' => {
            Some(Text::new("write the values without quotes", "따옴표 없이 값만 쓰세요"))
        }
        '[' | ']' | '{' | '}' => Some(Text::new(
            "this looks like a list literal; write the values without brackets",
            "리스트(배열) 표기 같습니다. 괄호 없이 값만 쓰세요",
        )),
        '！'..='～' => Some(Text::new(
            "this is a full-width character; type it again in English input mode",
            "전각 문자입니다. 영문 입력 상태에서 다시 입력하세요",
        )),
        '…' => Some(Text::new(
            "an editor may have turned three dots into one character",
            "편집기가 점 세 개를 말줄임표 한 글자로 바꾼 것 같습니다",
        )),
        char::REPLACEMENT_CHARACTER => Some(Text::new(
            "these bytes are not UTF-8; save the file as UTF-8",
            "UTF-8이 아닌 글자입니다. 파일을 UTF-8로 다시 저장하세요",
        )),
        _ => None,
    })
}
