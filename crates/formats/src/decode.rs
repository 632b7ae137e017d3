//! Brings text in any common encoding to UTF-8.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::ReadError;
use crate::lines::{LINE_LIMIT, Lines};

/// Reads the first `len` bytes, or all if there are fewer.
pub(crate) fn read_head(source: &mut impl Read, len: usize) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(len.min(512));
    source.take(len as u64).read_to_end(&mut head)?;
    Ok(head)
}

fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// The share of `head` that has no place in text.
pub(crate) fn share_of_control_bytes(head: &[u8]) -> f64 {
    let is_control = |byte: u8| byte < b' ' && !b"\t\n\r\x0c\x1a".contains(&byte);
    let count = head.iter().filter(|&&byte| is_control(byte)).count();
    if utf16(head).is_some() { 0.0 } else { count as f64 / head.len() as f64 }
}

/// The lines of a text that starts with `head` and goes on in `rest`, without a byte-order mark.
pub(crate) fn lines<'a>(mut head: Vec<u8>, rest: impl Read + 'a) -> Lines<'a> {
    let utf16 = utf16(&head);
    if head.starts_with("\u{feff}".as_bytes()) {
        head.drain(..3);
    }
    let source = io::Cursor::new(head).chain(rest);
    match utf16 {
        None => Lines::new(source),
        Some(_) => Lines::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(source)),
    }
}

/// A whole small text in any of these encodings, with LF for its line endings.
///
/// # Errors
/// If the source fails, or holds more than 16 MiB.
pub fn read_text(mut source: impl Read) -> Result<String, ReadError> {
    let (mut lines, mut text) = (lines(read_head(&mut source, 4)?, source), String::new());
    while let Some(line) = lines.next()? {
        text += &(line.text() + "\n");
        if text.len() > LINE_LIMIT {
            return Err(line.place(0).error("the file is over the limit of 16 MiB"));
        }
    }
    Ok(text)
}
