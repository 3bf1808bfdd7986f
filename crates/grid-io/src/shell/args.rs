//! The flags.

use std::path::PathBuf;

use lexopt::Arg::{Long, Short, Value};

use crate::scan::Bounds;
use crate::{Lang, Text, escape, say, text};

pub(super) const OPTIONS: Text = Text::new(
    "\
With no FILE, or with -, the input is read from standard input.

Options:
      --explain     Show the steps that lead to the answer
      --json        Print the answer and its steps as one JSON object
      --svg         Print an animated picture
      --html        Print a page that steps through the search, for sides up to 100
      --strict      Refuse an input outside the judge's bounds
      --lang en|ko  Write in English or Korean; by default, as your locale says
  -h, --help        Print this help
  -V, --version     Print the version

Exit code: 0 answered, 1 bad or unreadable input, 2 wrong usage.",
    "\
파일을 생략하거나 파일 자리에 -만 쓰면 표준 입력에서 읽습니다.

옵션:
      --explain     답이 나오는 과정을 보여 줍니다
      --json        답과 과정을 JSON 객체 하나로 출력합니다
      --svg         움직이는 그림을 출력합니다
      --html        탐색을 한 단계씩 넘겨 보는 웹 페이지를 출력합니다 (한 변 100칸까지)
      --strict      문제의 제한을 벗어난 입력을 거부합니다
      --lang en|ko  출력 언어를 고릅니다. 생략하면 시스템 언어를 따릅니다
  -h, --help        이 도움말을 출력합니다
  -V, --version     버전을 출력합니다

종료 코드: 0 답을 구함, 1 입력이 잘못되었거나 읽을 수 없음, 2 사용법이 틀림.",
);

pub(super) fn usage(name: &str, lang: Lang) -> String {
    let flags = "[--explain | --json | --svg | --html] [--strict] [--lang en|ko]";
    say!(lang, "Usage: {name} {flags} [FILE]", "사용법: {name} {flags} [파일]")
}

pub(super) struct Args {
    /// The first thing that was asked for in place of solving.
    pub(super) instead: Option<Instead>,
    pub(super) file: Option<PathBuf>,
    pub(super) bounds: Bounds,
    pub(super) output: Output,
    lang: Option<Lang>,
}

pub(super) enum Instead {
    Help,
    Version,
    Complain(Text),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Output {
    Answer,
    Explain,
    Json,
    Svg,
    Html,
}

impl Args {
    /// Reads on after `--help` or a mistake, because a later `--lang` says how to answer those.
    pub(super) fn from_env() -> Self {
        let (bounds, output) = (Bounds::Solver, Output::Answer);
        let mut args = Self { instead: None, file: None, bounds, output, lang: None };
        let mut parser = lexopt::Parser::from_env();
        loop {
            match args.take_one(&mut parser) {
                Ok(true) => {}
                Ok(false) => return args,
                Err(instead) => args.instead = args.instead.or(Some(instead)),
            }
        }
    }

    /// Asks the system only now: a plain answer has no language, and should not wait for one.
    pub(super) fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(Lang::of_user)
    }

    /// Returns whether there was an argument.
    fn take_one(&mut self, parser: &mut lexopt::Parser) -> Result<bool, Instead> {
        let Some(arg) = parser.next()? else { return Ok(false) };
        match arg {
            Short('h') | Long("help") => return Err(Instead::Help),
            Short('V') | Long("version") => return Err(Instead::Version),
            Long("explain") => self.choose(Output::Explain)?,
            Long("json") => self.choose(Output::Json)?,
            Long("svg") => self.choose(Output::Svg)?,
            Long("html") => self.choose(Output::Html)?,
            Long("strict") => self.bounds = Bounds::Judge,
            Long("lang") => {
                let lang = parser.value().ok().and_then(|code| Lang::from_code(code.to_str()?));
                let complaint =
                    Text::new("--lang takes en or ko", "--lang 뒤에는 en이나 ko를 쓰세요");
                self.lang = Some(lang.ok_or(Instead::Complain(complaint))?);
            }
            Value(path) if self.file.is_none() => self.file = Some(path.into()),
            _ => return Err(arg.unexpected().into()),
        }
        Ok(true)
    }

    fn choose(&mut self, output: Output) -> Result<(), Instead> {
        if self.output != Output::Answer && self.output != output {
            return Err(Instead::Complain(Text::new(
                "choose one of --explain, --json, --svg and --html",
                "--explain, --json, --svg, --html 중 하나만 고르세요",
            )));
        }
        self.output = output;
        Ok(())
    }
}

impl From<lexopt::Error> for Instead {
    fn from(error: lexopt::Error) -> Self {
        Self::Complain(match error {
            lexopt::Error::UnexpectedOption(option) => {
                let option = escape(&option);
                text!("invalid option '{option}'", "없는 옵션입니다: '{option}'")
            }
            lexopt::Error::UnexpectedArgument(file) => {
                let file = escape(&file.to_string_lossy());
                text!(
                    "one file is enough, and '{file}' is a second",
                    "파일은 하나만 지정할 수 있는데 하나가 더 있습니다: '{file}'"
                )
            }
            lexopt::Error::UnexpectedValue { option, .. } => {
                let option = escape(&option);
                text!("'{option}' takes no value", "'{option}' 옵션에는 값을 붙이지 않습니다")
            }
            other => escape(&other.to_string()).into(),
        })
    }
}
