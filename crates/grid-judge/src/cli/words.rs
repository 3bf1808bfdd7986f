//! Reads options and their values, and complains in both languages.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use grid_io::{Lang, text};
use lexopt::Arg;

use crate::problems::Problem;

pub(crate) struct Words {
    parser: lexopt::Parser,
    /// The option that was read last, with its dashes.
    option: String,
}

pub(crate) enum Word {
    /// With its dashes.
    Option(String),
    Value(OsString),
    /// All that follows `--`.
    Command(Vec<OsString>),
}

impl Words {
    pub(crate) fn new(words: &[OsString]) -> Self {
        Self { parser: lexopt::Parser::from_args(words), option: String::new() }
    }

    /// `--lang` was seen to before, and is passed over.
    pub(crate) fn next(&mut self) -> Result<Option<Word>> {
        if let Some(mut rest) = self.parser.try_raw_args()
            && rest.next_if(|word| word == "--").is_some()
        {
            return Ok(Some(Word::Command(rest.collect())));
        }
        let option = self.option.clone();
        let takes_none =
            |_| text!("{option} takes no value", "{option} 옵션에는 값을 붙일 수 없습니다");
        self.option = match self.parser.next().map_err(takes_none)? {
            None => return Ok(None),
            Some(Arg::Value(value)) => return Ok(Some(Word::Value(value))),
            Some(Arg::Short(letter)) => format!("-{letter}"),
            Some(Arg::Long(name)) => format!("--{name}"),
        };
        if self.option == "--lang" {
            let code = self.value()?;
            let lang = code.to_str().and_then(Lang::from_code);
            lang.context(text!("--lang takes en or ko", "--lang 값은 en 또는 ko여야 합니다"))?;
            return self.next();
        }
        Ok(Some(Word::Option(self.option.clone())))
    }

    pub(crate) fn value(&mut self) -> Result<OsString> {
        let option = &self.option;
        let missing = |_| text!("{option} needs a value", "{option} 옵션에 값이 필요합니다");
        Ok(self.parser.value().map_err(missing)?)
    }

    pub(crate) fn number<T: FromStr + PartialOrd + Display>(
        &mut self,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        let number = self.value()?.to_str().and_then(|text| text.parse().ok());
        let (option, least, most) = (&self.option, range.start(), range.end());
        number.filter(|number| range.contains(number)).context(text!(
            "{option} takes a number from {least} to {most}",
            "{option} 값은 {least} 이상 {most} 이하의 수여야 합니다"
        ))
    }
}

impl Word {
    pub(crate) fn unexpected(&self) -> anyhow::Error {
        let word = match self {
            Self::Option(option) => option.clone(),
            Self::Value(value) => value.to_string_lossy().into_owned(),
            Self::Command(_) => "--".to_owned(),
        };
        anyhow!(text!(
            "unexpected {word:?}; --help lists the options",
            "알 수 없는 인자입니다: {word:?}. 쓸 수 있는 옵션은 --help로 볼 수 있습니다"
        ))
    }

    /// The option's name, or nothing for any other word.
    pub(crate) fn name(&self) -> &str {
        if let Self::Option(name) = self { name } else { "" }
    }
}

/// The problem that the first value on the command line names.
pub(crate) fn problem(name: Option<&OsString>) -> Result<&'static Problem> {
    let name = name.context(text!(
        "name a problem, as in `baby-shark`; --help tells more",
        "`baby-shark`처럼 문제 이름을 적어 주세요. 자세한 사용법은 --help로 볼 수 있습니다"
    ))?;
    Problem::named(&name.to_string_lossy())
}
