//! PowerShell's `>` writes UTF-16. This turns it into UTF-8 while it streams by.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use crate::error::wording::stream;

const BUFFER_BYTES: usize = 32 * 1024;

/// Returns `input` as UTF-8, going by its byte-order mark if it has one.
pub(super) fn to_utf8<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let mut mark = Vec::new();
    input.by_ref().take(2).read_to_end(&mut mark)?;
    let unit_from_bytes = match mark[..] {
        [0xFF, 0xFE] => u16::from_le_bytes,
        [0xFE, 0xFF] => u16::from_be_bytes,
        // Asking an ended terminal for more would make it wait for a second Ctrl-D.
        [] | [_] => return Ok(Box::new(Cursor::new(mark))),
        _ => {
            let input = BufReader::with_capacity(BUFFER_BYTES, input);
            return Ok(Box::new(Cursor::new(mark).chain(input)));
        }
    };
    let input = BufReader::with_capacity(BUFFER_BYTES, input);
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

impl<R: BufRead> Utf16<R> {
    /// Decodes what has arrived, or returns `None` at the end of the input.
    fn decode_more(&mut self) -> io::Result<Option<String>> {
        let arrived = self.input.fill_buf()?;
        if arrived.is_empty() {
            // Half a character may have been a digit, so it must not pass for nothing.
            return match self.undecoded[..] {
                [] => Ok(None),
                _ => Err(io::Error::other(stream::HALF_A_CHARACTER)),
            };
        }
        self.undecoded.extend_from_slice(arrived);
        let count = arrived.len();
        self.input.consume(count);

        let pairs = self.undecoded.as_chunks().0;
        let mut units: Vec<u16> = pairs.iter().copied().map(self.unit_from_bytes).collect();
        units.pop_if(|&mut unit| is_high_surrogate(unit));
        self.undecoded.drain(..2 * units.len());
        Ok(Some(String::from_utf16_lossy(&units)))
    }
}

impl<R: BufRead> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.fill_buf()?.is_empty() {
            let Some(text) = self.decode_more()? else { break };
            self.decoded = Cursor::new(text);
        }
        self.decoded.read(buffer)
    }
}

fn is_high_surrogate(unit: u16) -> bool {
    (0xD800..0xDC00).contains(&unit)
}
