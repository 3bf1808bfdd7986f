//! Reads from a person, who should not have to press Ctrl-D.
//!
//! Until the puzzle is complete, we wait as long as it takes. After that, a short silence counts
//! as the end. The rest of a paste arrives sooner than that, so it is checked like the rest of a
//! file, and is not left behind for the user's shell to run as commands.

use std::cell::Cell;
use std::io::{self, BufRead, Cursor, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::tell;
use crate::scan::{Bounds, Scanner};
use crate::{Lang, ParseError, Parsed, Problem, Text, say};

const SILENCE: Duration = Duration::from_millis(50);
const MOST_BYTES_DISCARDED: u64 = 1 << 20;

pub(super) fn parse<P: Problem>(
    input: impl Read + Send + 'static,
    bounds: Bounds,
    lang: Lang,
) -> Parsed<P> {
    let (is_waiting, uneven_row) = (&Cell::new(true), &Cell::new(None));
    let mut terminal =
        Terminal { chunks: listen(input), chunk: Cursor::default(), is_waiting, uneven_row, lang };

    let mut scanner = Scanner::new(&mut terminal, bounds);
    scanner.early_warning = Some(uneven_row);
    let puzzle = P::scan(&mut scanner);
    is_waiting.set(false);
    let parsed = scanner.finish(puzzle);

    let _ = io::copy(&mut terminal.take(MOST_BYTES_DISCARDED), &mut io::sink());
    parsed
}

/// A read cannot time out, but a channel can: a thread does the reading.
fn listen(mut input: impl Read + Send + 'static) -> Receiver<io::Result<Vec<u8>>> {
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
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    is_waiting: &'a Cell<bool>,
    uneven_row: &'a Cell<Option<ParseError>>,
    lang: Lang,
}

impl Terminal<'_> {
    fn next_chunk(&self) -> Option<io::Result<Vec<u8>>> {
        let at_once = self.chunks.recv_timeout(SILENCE).ok();
        if at_once.is_some() || !self.is_waiting.get() {
            return at_once;
        }
        // After a short row, the person thinks that the input is complete, and we do not.
        if let Some(uneven) = self.uneven_row.take() {
            let Text { en, ko } = uneven.text();
            tell(say!(
                self.lang,
                "warning: {en}; waiting for more (Ctrl-C gives up)",
                "경고: {ko}. 입력을 더 기다립니다 (그만두려면 Ctrl-C)"
            ));
        }
        self.chunks.recv().ok()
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
