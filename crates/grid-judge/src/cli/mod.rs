//! The command line: words in, an exit code out.

mod class;
mod generate;
mod judge;
mod options;
mod words;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use grid_io::{Lang, Text, text};

use crate::text::{describe, tell};
use crate::{process, statement};
use options::{Format, Options};
use words::{Word, Words, problem};

/// How the command ended. Its number is the exit code.
#[derive(Clone, Copy)]
enum Outcome {
    AllIsWell = 0,
    FailureFound = 1,
    CouldNotRun = 2,
    Interrupted = 130,
}

/// The whole of `main`, given the arguments.
pub fn run(words: &[OsString]) -> ExitCode {
    let lang = language(words);
    let outcome = match dispatch(words, lang, &mut anstream::stdout()) {
        _ if process::was_interrupted() => Outcome::Interrupted,
        Ok(outcome) => outcome,
        Err(error) => {
            if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
                let Text { en, ko } = describe(&error);
                tell(&text!("error: {en}", "오류: {ko}"), lang);
            }
            Outcome::CouldNotRun
        }
    };
    ExitCode::from(outcome as u8)
}

fn dispatch(mut words: &[OsString], lang: Lang, out: &mut dyn Write) -> Result<Outcome> {
    // `cargo xtask` says where it is, before the user's own words.
    let mut checkout = None;
    if let [flag, folder, rest @ ..] = words
        && flag == "--checkout"
    {
        (checkout, words) = (Some(PathBuf::from(folder)), rest);
    }
    let ours = before_the_command(words);
    let is_given = |flags: [&str; 2]| flags.iter().any(|flag| ours.contains(&flag.into()));
    let mut after_command = Words::new(words);
    if is_given(["-h", "--help"]) {
        write!(out, "{}", lang.pick(include_str!("help.en.txt"), include_str!("help.ko.txt")))?;
    } else if is_given(["-V", "--version"]) {
        writeln!(out, "grid-judge {}", env!("CARGO_PKG_VERSION"))?;
    } else {
        match after_command.next()? {
            Some(Word::Value(word)) if word == "gen" => generate::run(after_command, lang, out)?,
            Some(Word::Value(word)) if word == "statement" => state(after_command, lang, out)?,
            _ => return judge::run(Options::parse(Words::new(words), checkout, lang)?, out),
        }
    }
    Ok(Outcome::AllIsWell)
}

fn before_the_command(words: &[OsString]) -> &[OsString] {
    words.split(|word| word == "--").next().unwrap_or_default()
}

/// `grid-judge statement`.
fn state(mut words: Words, lang: Lang, out: &mut dyn Write) -> Result<()> {
    let mut name = None;
    while let Some(word) = words.next()? {
        match word {
            Word::Value(value) if name.is_none() => name = Some(value),
            _ => return Err(word.unexpected()),
        }
    }
    Ok(write!(out, "{}", statement::text(problem(name.as_ref())?, lang)?)?)
}

/// The language is needed first, so that a mistake in the other words is told in it.
fn language(words: &[OsString]) -> Lang {
    let ours = Vec::from_iter(before_the_command(words).iter().map(|it| it.to_string_lossy()));
    let codes = (0..ours.len()).filter_map(|index| match ours[index].strip_prefix("--lang")? {
        "" => ours.get(index + 1).map(|code| &**code),
        rest => rest.strip_prefix('='),
    });
    codes.filter_map(Lang::from_code).next_back().unwrap_or_else(Lang::of_user)
}
