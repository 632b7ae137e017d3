//! `mbf` and `mbf-hex`.

use std::io::{self, Write};

use bbbv_core::Board;

use crate::bytes::{Cursor, fault};
use crate::counts::counted;
use crate::error::quoted;
use crate::grid::tokens::{Kind, classify, is_space};
use crate::lines::Lines;
use crate::{Place, ReadError};

/// A 255×255 board full of mines.
const MAX_LEN: usize = 4 + 2 * 255 * 255;

pub(crate) fn read(file: &[u8]) -> Result<Board, ReadError> {
    let mut cursor = Cursor::at(file, 0);
    let board = cursor.block(0)?;
    if !cursor.rest().is_empty() {
        let mines = counted(board.mine_count(), "mine");
        return Err(fault(
            cursor.offset,
            format!("the header says {mines}, but more bytes follow"),
        ));
    }
    Ok(board)
}

pub(crate) fn is_hex_line(line: &str) -> bool {
    line.chars().all(|c| c.is_ascii_hexdigit() || is_space(c))
}

pub(crate) fn read_hex(lines: &mut Lines) -> Result<Board, ReadError> {
    let (mut digits, mut places) = (Vec::new(), Vec::new());
    let mut end = Place::START;
    while let Some(line) = lines.next()? {
        let text = line.text();
        let kind = classify(&text);
        if kind == Kind::Comment || kind == Kind::Title && digits.is_empty() && !is_hex_line(&text)
        {
            continue;
        }
        for (at, c) in text.chars().enumerate().filter(|&(_, c)| !is_space(c)) {
            let not_hex =
                || line.place(at).error(format!("{} is not a hex digit", quoted(&c.to_string())));
            digits.push(c.to_digit(16).ok_or_else(not_hex)? as u8);
            places.push(line.place(at));
            end = line.place(at + 1);
            if digits.len() > 2 * MAX_LEN {
                return Err(line.place(at).error("this is longer than any MBF board"));
            }
        }
    }
    let (pairs, []) = digits.as_chunks() else {
        return Err(end.error("the last byte has only one hex digit"));
    };
    let bytes: Vec<u8> = pairs.iter().map(|[high, low]| high << 4 | low).collect();
    read(&bytes).map_err(|error| match error {
        ReadError::Invalid { place: Place::Byte(offset), cause } => {
            places.get(2 * offset as usize).unwrap_or(&end).error(cause)
        }
        other => other,
    })
}

/// The board must fit the format.
fn encode(board: &Board) -> Vec<u8> {
    let mut bytes = vec![board.size().cols() as u8, board.size().rows() as u8];
    bytes.extend((board.mine_count() as u16).to_be_bytes());
    bytes.extend(board.mines().flat_map(|mine| [mine.col as u8, mine.row as u8]));
    bytes
}

pub(crate) fn write(out: &mut impl Write, board: &Board) -> io::Result<()> {
    out.write_all(&encode(board))
}

pub(crate) fn write_hex(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let bytes: Vec<_> = encode(board).iter().map(|byte| format!("{byte:02x}")).collect();
    writeln!(out, "{}", bytes.join(" "))
}
