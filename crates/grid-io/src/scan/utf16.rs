//! PowerShell's `>` writes UTF-16. This turns it into UTF-8 while it streams by.

use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::ops::Range;

use crate::error::wording::stream;

const HIGH_SURROGATES: Range<u16> = 0xD800..0xDC00;

/// Returns `input` as UTF-8, going by its byte-order mark if it has one.
pub(super) fn to_utf8<'a>(mut input: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let mut mark = Vec::new();
    input.by_ref().take(2).read_to_end(&mut mark)?;
    let unit_from_bytes = match mark[..] {
        [0xFF, 0xFE] => u16::from_le_bytes,
        [0xFE, 0xFF] => u16::from_be_bytes,
        // Asking an ended terminal for more would make it wait for a second Ctrl-D.
        [] | [_] => return Ok(Box::new(Cursor::new(mark))),
        _ => return Ok(Box::new(Cursor::new(mark).chain(input))),
    };
    let utf16 = Utf16 { input, unit_from_bytes, undecoded: Vec::new(), decoded: Cursor::default() };
    Ok(Box::new(BufReader::new(utf16)))
}

struct Utf16<R> {
    input: R,
    unit_from_bytes: fn([u8; 2]) -> u16,
    /// The first bytes of a character whose rest has not arrived yet.
    undecoded: Vec<u8>,
    decoded: Cursor<String>,
}

impl<R: BufRead> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.fill_buf()?.is_empty() {
            let arrived = self.undecoded.write(self.input.fill_buf()?)?;
            self.input.consume(arrived);
            match arrived {
                0 if self.undecoded.is_empty() => break,
                // Half a character may have been a digit, so it must not pass for nothing.
                0 => return Err(io::Error::other(stream::HALF_A_CHARACTER)),
                _ => {}
            }
            let pairs = self.undecoded.as_chunks().0;
            let mut units: Vec<u16> = pairs.iter().copied().map(self.unit_from_bytes).collect();
            units.pop_if(|unit| HIGH_SURROGATES.contains(unit));
            self.undecoded.drain(..2 * units.len());
            self.decoded = Cursor::new(String::from_utf16_lossy(&units));
        }
        self.decoded.read(buffer)
    }
}
