//! The command line.

mod judge_args;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use grid_io::Lang;

use crate::{bench, generate};
pub(crate) use judge_args::{Format, JudgeArgs};
pub(crate) use words::{Word, Words, problem};

/// What the user asked for.
pub(crate) enum Command {
    Help,
    Version,
    Judge(JudgeArgs),
    Gen(generate::Args),
    Bench(bench::Args),
}

pub(crate) fn help(lang: Lang) -> &'static str {
    lang.pick(include_str!("help.en.txt"), include_str!("help.ko.txt"))
}

/// The language is needed first, so that a mistake in the other words is told in it.
pub(crate) fn language(words: &[OsString]) -> Lang {
    let ours: Vec<_> =
        words.iter().take_while(|word| *word != "--").map(|word| word.to_string_lossy()).collect();
    let codes =
        ours.iter().enumerate().filter_map(|(index, word)| match word.strip_prefix("--lang")? {
            "" => ours.get(index + 1).map(|code| &**code),
            rest => rest.strip_prefix('='),
        });
    codes.filter_map(Lang::from_code).next_back().unwrap_or_else(Lang::of_user)
}

pub(crate) fn parse(mut words: &[OsString], lang: Lang) -> Result<Command> {
    // `cargo xtask` says where it is, before the user's own words.
    let mut checkout = None;
    if let [flag, folder, rest @ ..] = words
        && flag == "--checkout"
    {
        (checkout, words) = (Some(PathBuf::from(folder)), rest);
    }
    let is_given = |flags: [&str; 2]| {
        words
            .iter()
            .take_while(|word| *word != "--")
            .any(|word| flags.iter().any(|flag| word == flag))
    };
    if is_given(["-h", "--help"]) {
        return Ok(Command::Help);
    } else if is_given(["-V", "--version"]) {
        return Ok(Command::Version);
    }

    let mut after_command = Words::new(words);
    Ok(match after_command.next()? {
        Some(Word::Value(word)) if word == "gen" => {
            Command::Gen(generate::Args::parse(after_command, lang)?)
        }
        Some(Word::Value(word)) if word == "bench" && checkout.is_some() => {
            Command::Bench(bench::Args::parse(after_command)?)
        }
        _ => Command::Judge(JudgeArgs::parse(Words::new(words), checkout, lang)?),
    })
}
