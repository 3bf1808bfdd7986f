//! Cuts a stream of bytes into lines, and holds it to the limits on length.

use std::io::{self, BufRead, Read};
use std::mem;

use super::line::Line;
use super::utf16;
use super::wrapping::Wrapping;
use crate::error::wording::stream;
use crate::{ErrorKind, ParseError, Place, Text};

const LONGEST_LINE: usize = 16 << 20;
const LONGEST_INPUT: u64 = 1 << 30;
const MOST_SKIPPED_LINES: usize = 1000;

/// Ends the input, as it does on Windows, if it stands last on a line of values.
const CTRL_Z: char = '\x1a';

/// The lines of an input. Only the current one is in memory.
pub(super) struct Lines<'a> {
    source: Source<'a>,
    /// The last line that was not blank.
    pub(super) current: Line,
    /// The line being read. It trades buffers with `current`, so that reading allocates nothing.
    bytes: Vec<u8>,
    pub(super) wrapping: Wrapping,
    pub(super) part: Part,
    lines_read: usize,
    skipped_in_a_row: usize,
    after_carriage_return: bool,
}

/// Which part of the input is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Headings,
    Puzzle,
    Rest,
}

enum Source<'a> {
    Unopened(Box<dyn Read + 'a>),
    Open(Box<dyn BufRead + 'a>),
    Ended,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        Self {
            source: Source::Unopened(Box::new(Limited { input, bytes_read: 0 })),
            current: Line::new(1, Vec::new()),
            bytes: Vec::new(),
            wrapping: Wrapping::default(),
            part: Part::Headings,
            lines_read: 0,
            skipped_in_a_row: 0,
            after_carriage_return: false,
        }
    }

    /// Moves to the next line that is not blank. Returns false, and stays, if there is none.
    pub(super) fn advance(&mut self) -> Result<bool, ParseError> {
        self.skipped_in_a_row = 0;
        self.next_with_values()
    }

    /// Like `advance`, but the current line was of no use, and counts towards the limit.
    pub(super) fn skip(&mut self) -> Result<bool, ParseError> {
        self.skipped_in_a_row += 1;
        check_skipped(self.skipped_in_a_row, &self.current)?;
        self.next_with_values()
    }

    /// Takes the current line as the header, and returns the mark that it stood behind, if any.
    pub(super) fn unwrap_header(&mut self) -> Option<String> {
        let mut header = mem::replace(&mut self.current, Line::new(0, Vec::new()));
        let mark = self.wrapping.open(&mut header);
        self.strip_end(&mut header);
        (self.current, self.part) = (header, Part::Puzzle);
        mark
    }

    fn strip_end(&mut self, line: &mut Line) {
        if let Some(values) = line.text.trim_end().strip_suffix(CTRL_Z) {
            line.text.truncate(values.len());
            self.source = Source::Ended;
        }
        self.wrapping.strip_closer(line);
    }

    /// A line without the margin is no part of a case that has one: the `#1` above it was a title.
    fn check_margin(&self, line: &Line) -> Result<(), ParseError> {
        if self.wrapping.margin.is_empty() || line.had_margin || self.part != Part::Puzzle {
            return Ok(());
        }
        Err(stream::lacks_margin(line.place(0), &self.wrapping.margin))
    }

    fn next_with_values(&mut self) -> Result<bool, ParseError> {
        while self.read_line().map_err(|error| self.unreadable(&error))? {
            self.lines_read += 1;
            let mut line = Line::new(self.lines_read, mem::take(&mut self.bytes));
            if self.part != Part::Headings {
                self.wrapping.strip_margin(&mut line);
                self.strip_end(&mut line);
            }
            if !line.is_blank() {
                self.check_margin(&line)?;
                self.bytes = mem::replace(&mut self.current, line).into_buffer();
                return Ok(true);
            }
            self.skipped_in_a_row += 1;
            check_skipped(self.skipped_in_a_row, &line)?;
            self.bytes = line.into_buffer();
        }
        Ok(false)
    }

    /// Reads up to the next LF, CR or CRLF. It never looks past a CR: a terminal would wait there.
    fn read_line(&mut self) -> io::Result<bool> {
        self.bytes.clear();
        self.source = match mem::replace(&mut self.source, Source::Ended) {
            Source::Unopened(input) => Source::Open(utf16::to_utf8(input)?),
            source => source,
        };
        while let Source::Open(input) = &mut self.source {
            let arrived = match input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                arrived => arrived?,
            };
            if arrived.is_empty() {
                self.source = Source::Ended;
            } else if mem::take(&mut self.after_carriage_return) && arrived[0] == b'\n' {
                input.consume(1);
            } else {
                let end = memchr::memchr2(b'\n', b'\r', arrived);
                let piece = &arrived[..end.unwrap_or(arrived.len())];
                if self.bytes.len() + piece.len() > LONGEST_LINE {
                    return Err(too_long(stream::LONG_LINE));
                }
                self.bytes.extend_from_slice(piece);
                self.after_carriage_return = end.is_some_and(|end| arrived[end] == b'\r');
                let used = piece.len() + usize::from(end.is_some());
                input.consume(used);
                if end.is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(!self.bytes.is_empty())
    }

    fn unreadable(&self, error: &io::Error) -> ParseError {
        let opening = String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(256)]);
        stream::unreadable(Place::new(self.lines_read + 1, &opening, 0), error)
    }
}

fn check_skipped(in_a_row: usize, line: &Line) -> Result<(), ParseError> {
    if in_a_row <= MOST_SKIPPED_LINES {
        return Ok(());
    }
    Err(ParseError::new(ErrorKind::TooLong, line.place(0), stream::LONG_GAP))
}

fn too_long(message: Text) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

/// Counts bytes before they are decoded, and fails where `Read::take` would end in silence.
struct Limited<R> {
    input: R,
    bytes_read: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.bytes_read += count as u64;
        if self.bytes_read > LONGEST_INPUT {
            return Err(too_long(stream::LONG_INPUT));
        }
        Ok(count)
    }
}
