//! Cuts a stream of bytes into lines, and holds it to the limits on length.

use std::io::{self, BufRead, BufReader, Read, Take};
use std::mem;

use super::line::Line;
use super::utf16;
use super::wrapping::Wrapping;
use crate::error::wording::stream;
use crate::{ErrorKind, ParseError, Place, Text};

const BUFFER_BYTES: usize = 32 * 1024;
const LONGEST_LINE: usize = 16 << 20;
const LONGEST_INPUT: u64 = 1 << 30;
const MOST_SKIPPED_LINES: usize = 1000;

/// The lines of an input. Only the current one is in memory.
pub(super) struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    /// The last line that was not blank.
    pub(super) current: Line,
    /// The line being read. It trades buffers with `current`, so that reading allocates nothing.
    bytes: Vec<u8>,
    pub(super) wrapping: Wrapping,
    lines_read: usize,
    /// The number of the last line that was neither blank nor skipped.
    last_used: usize,
    after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        let input = Limited(input.take(LONGEST_INPUT + 1));
        Self {
            input: Box::new(BufReader::with_capacity(BUFFER_BYTES, input)),
            current: Line::new(1, Vec::new()),
            bytes: Vec::new(),
            wrapping: Wrapping::default(),
            lines_read: 0,
            last_used: 0,
            after_carriage_return: false,
        }
    }

    /// Moves to the next line that is not blank. Returns false, and stays, if there is none.
    pub(super) fn advance(&mut self) -> Result<bool, ParseError> {
        self.last_used = self.lines_read;
        self.next_with_values()
    }

    /// Like `advance`, but the current line was of no use, and counts towards the limit.
    pub(super) fn skip(&mut self) -> Result<bool, ParseError> {
        self.check_skipped(&self.current)?;
        self.next_with_values()
    }

    fn next_with_values(&mut self) -> Result<bool, ParseError> {
        while !self.wrapping.has_ended && self.read_line().map_err(|it| self.unreadable(&it))? {
            self.lines_read += 1;
            let mut line = Line::new(self.lines_read, mem::take(&mut self.bytes));
            self.wrapping.strip(&mut line);
            if !line.is_blank() {
                self.wrapping.check_margin(&line)?;
                self.bytes = mem::replace(&mut self.current, line).text.into_bytes();
                return Ok(true);
            }
            self.check_skipped(&line)?;
            self.bytes = line.text.into_bytes();
        }
        Ok(false)
    }

    /// Reads up to the next LF, CR or CRLF. It never looks past a CR: a terminal would wait there.
    fn read_line(&mut self) -> io::Result<bool> {
        self.bytes.clear();
        if self.lines_read == 0 {
            self.input = utf16::to_utf8(mem::replace(&mut self.input, Box::new(io::empty())))?;
        }
        loop {
            let arrived = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                arrived => arrived?,
            };
            if arrived.is_empty() {
                self.input = Box::new(io::empty());
                return Ok(!self.bytes.is_empty());
            }
            let start = usize::from(self.after_carriage_return && arrived[0] == b'\n');
            let end = memchr::memchr2(b'\n', b'\r', &arrived[start..]).map(|end| start + end);
            let piece = &arrived[start..end.unwrap_or(arrived.len())];
            if self.bytes.len() + piece.len() > LONGEST_LINE {
                return Err(too_long(stream::LONG_LINE));
            }
            self.bytes.extend_from_slice(piece);
            self.after_carriage_return = end.is_some_and(|end| arrived[end] == b'\r');
            let used = end.map_or(arrived.len(), |end| end + 1);
            self.input.consume(used);
            if end.is_some() {
                return Ok(true);
            }
        }
    }

    fn check_skipped(&self, line: &Line) -> Result<(), ParseError> {
        if line.number - self.last_used > MOST_SKIPPED_LINES {
            return Err(ParseError::new(ErrorKind::TooLong, line.place(0), stream::LONG_GAP));
        }
        Ok(())
    }

    fn unreadable(&self, error: &io::Error) -> ParseError {
        let opening = String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(256)]);
        stream::unreadable(Place::new(self.lines_read + 1, &opening, 0), error)
    }
}

fn too_long(message: Text) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

/// Counts bytes before they are decoded, and fails where `Read::take` would end in silence.
struct Limited<R>(Take<R>);

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        if self.0.limit() == 0 { Err(too_long(stream::LONG_INPUT)) } else { Ok(count) }
    }
}
