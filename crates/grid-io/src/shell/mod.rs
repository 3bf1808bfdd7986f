//! The command line that all the solvers share.

mod args;
mod terminal;

use std::env;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use crate::lang::cause_of;
use crate::lesson;
use crate::page::{Colors, Page};
use crate::scan::Note;
use crate::{JsonObject, Lang, Parsed, Problem, Text, escape, parse, say};
use args::{Args, Instead, Output};

const BAD_INPUT: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Beyond the largest side that any of the judges uses, a cell is smaller than a pixel.
const LARGEST_PICTURE_SIDE: usize = 1000;

/// The whole of a solver's `main`: reads the arguments and the input, and prints what was asked.
pub fn run<P: Problem>() -> ExitCode {
    let (args, mut notes) = (Args::from_env(), Vec::new());
    let status = match execute::<P>(&args, &mut notes) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(say!(args.lang(), "error: {error:#}", "오류: {error:#}"));
            let is_usage = matches!(args.instead, Some(Instead::Complain(_)));
            ExitCode::from(if is_usage { WRONG_USAGE } else { BAD_INPUT })
        }
    };
    notes.iter().for_each(|note| tell(note.text().get(args.lang())));
    status
}

fn execute<P: Problem>(args: &Args, notes: &mut Vec<Note>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match &args.instead {
        Some(Instead::Help) => {
            let lang = args.lang();
            let usage = args::usage(P::NAME, lang);
            writeln!(out, "{}\n{usage}\n\n{}", P::HELP.get(lang), args::OPTIONS.get(lang))
        }
        Some(Instead::Version) => writeln!(out, "{} {}", P::NAME, P::VERSION),
        Some(Instead::Complain(complaint)) => {
            let (lang, name) = (args.lang(), P::NAME);
            let advice = say!(lang, "Try `{name} --help`.", "도움말: `{name} --help`");
            bail!("{}\n{}\n{advice}", complaint.get(lang), args::usage(name, lang));
        }
        None => write(&load::<P>(args, notes)?, args, &mut out)?,
    };
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            let Text { en, ko } = cause_of(&error);
            bail!(say!(args.lang(), "cannot write the output: {en}", "출력을 쓸 수 없습니다: {ko}"))
        }
        _ => Ok(()),
    }
}

fn load<P: Problem>(args: &Args, notes: &mut Vec<Note>) -> Result<P> {
    let file = args.file.as_deref().filter(|&path| path != Path::new("-"));
    let name = file.map_or("<stdin>".into(), Path::to_string_lossy);
    let parsed = match file.map(open) {
        None => read(io::stdin(), args),
        Some(Ok(file)) => read(file, args),
        Some(Err(Text { en, ko })) => {
            let name = escape(&name);
            bail!(say!(
                args.lang(),
                "cannot open {name}: {en}",
                "{name} 파일을 열 수 없습니다: {ko}"
            ))
        }
    };
    *notes = parsed.notes;
    parsed.puzzle.map_err(|error| anyhow!(error.in_language(args.lang()).report(&name)))
}

fn open(path: &Path) -> Result<File, Text> {
    if path.is_dir() {
        return Err(Text::new("it is a folder", "파일이 아니라 폴더입니다"));
    }
    File::open(path).map_err(|error| cause_of(&error))
}

fn read<P: Problem>(input: impl Read + IsTerminal + Send + 'static, args: &Args) -> Parsed<P> {
    if input.is_terminal() {
        terminal::parse(input, args.bounds, args.lang())
    } else {
        parse(input, args.bounds)
    }
}

/// The outer error is a refusal, before any output. The inner one is the output's.
fn write(puzzle: &impl Problem, args: &Args, out: &mut dyn Write) -> Result<io::Result<()>> {
    Ok(match args.output {
        Output::Answer => writeln!(out, "{}", puzzle.answer()),
        Output::Explain => puzzle.explain(&mut Page::new(out, colors(), args.lang())),
        Output::Json => JsonObject::write(out, |object| puzzle.json(object)),
        Output::Svg => {
            check_side(puzzle, "--svg", LARGEST_PICTURE_SIDE, args.lang())?;
            write!(out, "{}", puzzle.picture(args.lang()))
        }
        Output::Html => {
            check_side(puzzle, "--html", lesson::LARGEST_SIDE, args.lang())?;
            write!(out, "{}", puzzle.lesson(args.lang()))
        }
    })
}

fn check_side(puzzle: &impl Problem, flag: &str, largest: usize, lang: Lang) -> Result<()> {
    let size = puzzle.size();
    if size.side() > largest {
        bail!(say!(
            lang,
            "a {size} map is too large to draw: {flag} takes sides up to {largest}",
            "{size} 지도는 너무 커서 그릴 수 없습니다. \
             {flag} 옵션은 한 변이 {largest}칸 이하인 지도만 그립니다"
        ));
    }
    Ok(())
}

fn colors() -> Colors {
    let declined =
        anstyle_query::no_color() || env::var_os("TERM").is_some_and(|term| term == "dumb");
    // A Windows console shows escape codes as they are, until it is asked to obey them.
    let obeys = || anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
    if io::stdout().is_terminal() && !declined && obeys() { Colors::Ansi } else { Colors::None }
}

/// `eprintln!` would panic if standard error were closed.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
