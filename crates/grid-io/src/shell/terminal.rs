//! Reads from a person, who should not have to press Ctrl-D.
//!
//! Until the puzzle is complete, we wait as long as it takes. After that, a short silence counts
//! as the end. The rest of a paste arrives sooner than that, so it is checked like the rest of a
//! file, and is not left behind for the user's shell to run as commands.

use std::cell::{Cell, OnceCell};
use std::io::{self, BufRead, Cursor, Read};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::tell;
use crate::scan::{Bounds, Scanner};
use crate::{Lang, ParseError, Parsed, Problem, Text, say};

const SILENCE: Duration = Duration::from_millis(50);
const MOST_BYTES_DISCARDED: u64 = 1 << 20;

type Chunk = io::Result<Vec<u8>>;

/// What is typed or pasted, a chunk at a time.
trait Keyboard {
    /// The next chunk, unless a silence comes first.
    fn before_silence(&mut self) -> Option<Chunk>;

    /// The next chunk, however long it takes.
    fn wait(&mut self) -> Option<Chunk>;
}

impl Keyboard for Receiver<Chunk> {
    fn before_silence(&mut self) -> Option<Chunk> {
        self.recv_timeout(SILENCE).ok()
    }

    fn wait(&mut self) -> Option<Chunk> {
        self.recv().ok()
    }
}

pub(super) fn parse<P: Problem>(
    input: impl Read + Send + 'static,
    bounds: Bounds,
    lang: Lang,
) -> Parsed<P> {
    read(&mut listen(input), bounds, lang, P::scan)
}

fn read<P>(
    keyboard: &mut dyn Keyboard,
    bounds: Bounds,
    lang: Lang,
    scan: fn(&mut Scanner) -> Result<P, ParseError>,
) -> Parsed<P> {
    let (is_waiting, shared) = (&Cell::new(true), Rc::default());
    let uneven_row = Rc::clone(&shared);
    let mut terminal =
        Terminal { keyboard, chunk: Cursor::default(), is_waiting, uneven_row, lang };

    let mut scanner = Scanner::new(&mut terminal, bounds);
    scanner.uneven_row = shared;
    let puzzle = scan(&mut scanner);
    is_waiting.set(false);
    let parsed = scanner.finish(puzzle);

    let _ = io::copy(&mut terminal.take(MOST_BYTES_DISCARDED), &mut io::sink());
    parsed
}

/// A read cannot time out, but a channel can: a thread does the reading.
fn listen(mut input: impl Read + Send + 'static) -> Receiver<Chunk> {
    let (sender, receiver) = mpsc::sync_channel(0);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        loop {
            let chunk = input.read(&mut buffer).map(|count| buffer[..count].to_vec());
            let is_last = chunk.as_ref().is_ok_and(Vec::is_empty);
            if sender.send(chunk).is_err() || is_last {
                break;
            }
        }
    });
    receiver
}

struct Terminal<'a> {
    keyboard: &'a mut dyn Keyboard,
    chunk: Cursor<Vec<u8>>,
    is_waiting: &'a Cell<bool>,
    uneven_row: Rc<OnceCell<ParseError>>,
    lang: Lang,
}

impl Terminal<'_> {
    fn next_chunk(&mut self) -> Option<Chunk> {
        let at_once = self.keyboard.before_silence();
        if at_once.is_some() || !self.is_waiting.get() {
            return at_once;
        }
        // After a short row, the person thinks that the input is complete, and we do not.
        if let Some(Text { en, ko }) = self.uneven_row.get().map(ParseError::text) {
            // Once is enough: let go of the scanner's row.
            self.uneven_row = Rc::default();
            tell(say!(
                self.lang,
                "warning: {en}; waiting for more (Ctrl-C gives up)",
                "경고: {ko}. 입력을 더 기다립니다 (그만두려면 Ctrl-C)"
            ));
        }
        self.keyboard.wait()
    }
}

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.fill_buf()?.is_empty() {
            self.chunk = Cursor::new(self.next_chunk().transpose()?.unwrap_or_default());
        }
        self.chunk.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;
    use crate::ErrorKind;

    const PAUSE: &str = "(a pause)";

    /// A script in place of a person and a clock.
    impl Keyboard for VecDeque<&str> {
        fn before_silence(&mut self) -> Option<Chunk> {
            self.front().is_some_and(|&next| next != PAUSE).then(|| self.wait())?
        }

        fn wait(&mut self) -> Option<Chunk> {
            match self.pop_front().expect("it waits for more than the person will ever type") {
                PAUSE => self.wait(),
                text => Some(Ok(text.into())),
            }
        }
    }

    /// Reads a puzzle of two words. Gives the second or the error, and what is left for the shell.
    fn typed<'a>(script: &[&'a str]) -> (Result<String, ErrorKind>, Vec<&'a str>) {
        let mut keyboard: VecDeque<&str> = script.iter().copied().collect();
        let parsed = read(&mut keyboard, Bounds::Solver, Lang::English, |scanner| {
            scanner.skip_headings()?;
            scanner.word(&"one".into())?;
            scanner.word(&"another".into()).map(String::from)
        });
        (parsed.puzzle.map_err(|error| error.kind()), keyboard.into())
    }

    #[test]
    fn a_pause_ends_only_a_complete_puzzle() {
        let script = [PAUSE, "1\n", PAUSE, "2\n", PAUSE, "ls\n"];
        assert_eq!(typed(&script), (Ok("2".into()), vec![PAUSE, "ls\n"]));
    }

    #[test]
    fn the_rest_of_a_paste_is_not_left_for_the_shell() {
        let script = ["1\n", "2\n", "Output\n", "3\n", "3\n", PAUSE, "ls\n"];
        assert_eq!(typed(&script), (Ok("2".into()), vec![PAUSE, "ls\n"]));
    }

    #[test]
    fn the_rest_of_a_paste_is_checked_and_a_refused_one_is_not_left_either() {
        let script = [&["1\n", "2\n"][..], &["3 3\n"; 20], &[PAUSE, "ls\n"]].concat();
        assert_eq!(typed(&script), (Err(ErrorKind::ExtraInput), vec![PAUSE, "ls\n"]));
    }
}
