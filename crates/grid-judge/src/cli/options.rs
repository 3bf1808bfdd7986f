//! The options for judging.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use grid_io::{Lang, Text, text};

use super::{Word, Words};
use crate::parallel;
use crate::pipeline::Settings;
use crate::progress::Progress;
use crate::report::{Prose, Report};
use crate::text::{describe, require, tell};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Prose,
    Json,
    Csv,
}

pub(crate) struct Options {
    /// They have no cases yet, as those are read from files.
    pub(crate) settings: Settings,
    /// Files and folders. There are none if there is a command.
    pub(crate) sources: Vec<PathBuf>,
    /// The level of folders at which a class's students are, if it was given.
    pub(crate) level: Option<usize>,
    pub(crate) dirs: Vec<PathBuf>,
    pub(crate) input: Option<PathBuf>,
    pub(crate) save: PathBuf,
    pub(crate) format: Format,
    pub(crate) lang: Lang,
    /// The checkout from which `cargo xtask` started the judge.
    pub(crate) checkout: Option<PathBuf>,
}

impl Options {
    pub(super) fn parse(mut words: Words, checkout: Option<PathBuf>, lang: Lang) -> Result<Self> {
        let (mut values, mut command, mut formats) = (Vec::new(), Vec::new(), Vec::new());
        let (mut seed, mut cases, mut max_side, mut jobs) = (1, None, None, usize::MAX);
        let (mut seconds, mut memory_mib, mut interpreter) = (None, None, None);
        let (mut dirs, mut input, mut save) = (Vec::new(), None, None);
        let (mut wants_patch, mut wants_hint) = (true, false);
        let mut level = None;
        while let Some(word) = words.next()? {
            match (word.name(), &word) {
                (_, Word::Value(value)) => values.push(value.clone()),
                (_, Word::Command(rest)) => command.clone_from(rest),
                ("--seed", _) => seed = words.number(0..=u64::MAX)?,
                ("--cases", _) => cases = Some(words.number(0..=1_000_000)?),
                ("--max-side", _) => max_side = Some(words.number(0..=usize::MAX)?),
                ("-j" | "--jobs", _) => jobs = words.number(1..=usize::MAX)?,
                ("--tle", _) => seconds = Some(words.number(0.000_001..=1e9)?),
                ("--mle", _) => memory_mib = Some(words.number(1..=1 << 20)?),
                ("--with", _) => interpreter = Some(words.value()?),
                ("--dir", _) => dirs.push(words.value()?.into()),
                ("--input", _) if input.is_none() => input = Some(words.value()?.into()),
                ("--save", _) => save = Some(words.value()?.into()),
                ("--level", _) => level = Some(words.number(0..=64)?),
                ("--no-patch", _) => wants_patch = false,
                ("--hint", _) => wants_hint = true,
                ("--json", _) => formats.push(Format::Json),
                ("--csv", _) => formats.push(Format::Csv),
                _ => return Err(word.unexpected()),
            }
        }

        let problem = super::problem(values.first())?;
        let (name, (smallest, largest)) = (problem.name, problem.sides.clone().into_inner());
        let sources: Vec<PathBuf> = values[1..].iter().map(PathBuf::from).collect();
        let format = formats.first().copied().unwrap_or(Format::Prose);
        require!(
            sources.is_empty() != command.is_empty(),
            "give either your source file or, after `--`, the command that runs your program",
            "소스 파일을 적거나, `--` 뒤에 프로그램을 실행할 명령을 적어 주세요(둘 중 하나만)"
        );
        require!(
            formats.iter().all(|&it| it == format) && (format != Format::Csv || command.is_empty()),
            "--csv goes neither with --json nor with a command",
            "--csv는 --json이나 명령과 함께 쓸 수 없습니다"
        );
        require!(
            interpreter.is_none() || command.is_empty(),
            "--with needs a source file, not a command",
            "--with는 명령이 아니라 소스 파일에 씁니다"
        );
        require!(
            input.is_none() || dirs.is_empty() && cases.is_none(),
            "--input is the only case, so it goes neither with --dir nor with --cases",
            "--input은 그 입력 하나만 채점하므로 --dir이나 --cases와 함께 쓸 수 없습니다"
        );
        require!(
            max_side.is_none_or(|side| side >= smallest),
            "--max-side must be at least {smallest} for {name}",
            "{name} 문제의 --max-side는 {smallest} 이상이어야 합니다"
        );
        let usual_folder = || match &checkout {
            Some(checkout) => checkout.join("target").join("judge"),
            None => dirs::cache_dir().unwrap_or_else(env::temp_dir).join("grid-judge"),
        };
        let settings = Settings {
            problem,
            seed,
            cases: cases.unwrap_or(problem.usual_cases),
            max_side: max_side.unwrap_or(largest).min(largest),
            jobs: jobs.min(parallel::cores()),
            time: seconds.map(Duration::from_secs_f64),
            memory_mib,
            interpreter,
            command,
            given: Vec::new(),
            input: None,
            last_counterexample: None,
            searches_for_a_patch: wants_patch && !wants_hint,
            gives_only_a_hint: wants_hint,
            progress: Progress::hidden(),
        };
        let save = save.unwrap_or_else(usual_folder);
        Ok(Self { settings, sources, level, dirs, input, save, format, lang, checkout })
    }

    pub(super) fn prose<'a>(&self, report: &'a Report) -> Prose<'a> {
        Prose { report, lang: self.lang, shows_fixes: self.settings.searches_for_a_patch }
    }

    /// A failure to save is only a warning: the report itself must not be lost to it.
    pub(super) fn or_warn<T>(&self, saved: Result<T>) -> Option<T> {
        if let Err(Text { en, ko }) = saved.as_ref().map_err(describe) {
            let warning = text!(
                "warning: {en}; --save chooses another folder",
                "경고: {ko}. --save로 다른 폴더를 지정할 수 있습니다"
            );
            tell(&warning, self.lang);
        }
        saved.ok()
    }
}
