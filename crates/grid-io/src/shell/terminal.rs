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

use crate::scan::{Bounds, Scanner};
use crate::{Parsed, Problem};

const SILENCE: Duration = Duration::from_millis(50);
const MOST_BYTES_DISCARDED: u64 = 1 << 20;

pub(super) fn parse<P: Problem>(input: impl Read + Send + 'static, bounds: Bounds) -> Parsed<P> {
    let is_waiting = &Cell::new(true);
    let mut terminal = Terminal { chunks: listen(input), chunk: Cursor::default(), is_waiting };

    let mut scanner = Scanner::new(&mut terminal, bounds);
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
}

impl Read for Terminal<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.fill_buf()?.is_empty() {
            let patience = if self.is_waiting.get() { Duration::MAX } else { SILENCE };
            let chunk = self.chunks.recv_timeout(patience).ok().transpose()?;
            self.chunk = Cursor::new(chunk.unwrap_or_default());
        }
        self.chunk.read(buffer)
    }
}
