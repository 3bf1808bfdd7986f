//! English and Korean. A message's two wordings stand side by side, so neither can be forgotten.

use std::borrow::Cow;
use std::{fmt, io};

/// The language of the prose. Answers, names and JSON keys are the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// `--lang en`.
    #[default]
    English,
    /// `--lang ko`.
    Korean,
}

impl Lang {
    /// The language that `--lang` names.
    pub fn from_code(code: &str) -> Option<Self> {
        [Self::English, Self::Korean].into_iter().find(|lang| lang.code() == code)
    }

    /// The language of the user's locale: Korean, or else English.
    pub fn of_user() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        let locale = locale.or_else(sys_locale::get_locale).unwrap_or_default();
        let language = locale.split(['_', '-', '.', '@']).next();
        language.and_then(Self::from_code).unwrap_or_default()
    }

    /// Its name for `--lang` and in HTML.
    pub fn code(self) -> &'static str {
        self.pick("en", "ko")
    }

    /// The one of two wordings that is in this language.
    pub fn pick<T>(self, english: T, korean: T) -> T {
        match self {
            Self::English => english,
            Self::Korean => korean,
        }
    }
}

/// A message that does not know its reader yet. `Display` gives the English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    /// The English wording.
    pub en: Cow<'static, str>,
    /// The Korean wording.
    pub ko: Cow<'static, str>,
}

impl Text {
    /// A message with nothing to fill in.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), ko: Cow::Borrowed(ko) }
    }

    /// The message that `words` gives for each language.
    pub fn from_fn(words: impl Fn(Lang) -> String) -> Self {
        Self { en: words(Lang::English).into(), ko: words(Lang::Korean).into() }
    }

    /// Its wording in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ko)
    }
}

/// Words that have no translation, such as a name or the system's own message.
impl<T: Into<String>> From<T> for Text {
    fn from(words: T) -> Self {
        let words = words.into();
        Self { en: words.clone().into(), ko: words.into() }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.en.fmt(f)
    }
}

impl std::error::Error for Text {}

/// Why reading or writing failed. The system's own words stay where we have no Korean for them.
pub fn cause_of(error: &io::Error) -> Text {
    if let Some(text) = error.get_ref().and_then(|inner| inner.downcast_ref::<Text>()) {
        return text.clone();
    }
    let korean = match error.kind() {
        io::ErrorKind::NotFound => "그런 파일이 없습니다",
        io::ErrorKind::PermissionDenied => "권한이 없습니다",
        io::ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        io::ErrorKind::StorageFull => "디스크에 빈 공간이 없습니다",
        _ => return error.to_string().into(),
    };
    Text { en: error.to_string().into(), ko: korean.into() }
}

/// Formats the wording that is in the given language.
#[macro_export]
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::Lang::English => format!($en),
            $crate::Lang::Korean => format!($ko),
        }
    };
}

/// Formats both wordings, for a reader who is not known yet.
#[macro_export]
macro_rules! text {
    ($en:literal, $ko:literal $(,)?) => {
        $crate::Text { en: format!($en).into(), ko: format!($ko).into() }
    };
}
