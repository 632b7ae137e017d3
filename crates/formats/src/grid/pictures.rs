//! Boards on one line, with `/` between the rows: the `board` field of records.

use bbbv_core::{Board, ParseBoardError};

use super::kind::{Kind, classify, is_drawing, would_be_cells};
use super::symbols::{Alphabet, symbols_of};
use super::tokens::is_space;
use crate::lines::Lines;
use crate::{Place, ReadError, Remedy, detect};

/// The board in `text`, which stands at `place`.
pub(crate) fn parse(text: &str, place: Place, alphabet: &Alphabet) -> Result<Board, ReadError> {
    let is_gap = |symbol: &str| symbol.starts_with(is_space);
    let has_no_safe_symbol = || {
        let is_other = |symbol| symbol != "/" && symbol != "*" && !alphabet.is_named_mine(symbol);
        !symbols_of(text).any(|(_, symbol)| is_other(symbol) && !is_gap(symbol))
    };
    let has_rows = text.contains('/');
    let spaces_are_cells = has_rows && text.trim().contains(' ') && has_no_safe_symbol();
    let parsed = if alphabet.has_mine() {
        let plain = |(_, symbol): (usize, &str)| match symbol {
            _ if alphabet.is_named_mine(symbol) => "*",
            "/" => "/",
            _ if is_gap(symbol) && !has_rows => "/",
            _ if is_gap(symbol) && !spaces_are_cells => "",
            _ => ".",
        };
        symbols_of(text).map(plain).collect::<String>().parse()
    } else if spaces_are_cells {
        let cause = "the spaces could be safe cells or only spacing; write . for each safe cell";
        return Err(place.error(cause).mended_by(Remedy::NameMine));
    } else if has_rows && text.contains(is_space) {
        text.replace(is_space, "").parse()
    } else {
        text.parse()
    };
    parsed.map_err(|error| match error {
        ParseBoardError::Character { .. } => place.error(error).mended_by(Remedy::NameMine),
        _ => place.error(error),
    })
}

/// Whether a line is rows in no more than two symbols, with `/` between them.
fn is_picture(line: &str, alphabet: &Alphabet) -> bool {
    if !line.contains('/') || alphabet.is_named_mine("/") {
        return false;
    }
    let run = line.replace(|c| is_space(c) || c == '/' || c == '"', "");
    let cells = would_be_cells(&run);
    let most_unknown = if alphabet.has_mine() { 2 } else { 1 };
    !run.contains(|c: char| c.is_ascii_digit() && !alphabet.has_mine())
        && is_drawing(&cells, most_unknown)
}

/// Whether a file is such pictures, one to a line.
pub(super) fn are_next(lines: &mut Lines, alphabet: &Alphabet) -> Result<bool, ReadError> {
    for (_, line) in detect::start(lines)? {
        if is_picture(&line, alphabet) && !line.trim_matches(['/', ' ', '#']).is_empty() {
            return Ok(true);
        }
        if alphabet.classify(&line) == Kind::Content {
            break;
        }
    }
    Ok(false)
}

pub(super) fn next(lines: &mut Lines, alphabet: &Alphabet) -> Result<Option<Board>, ReadError> {
    while let Some(line) = lines.next()? {
        let text = line.text();
        if classify(&text) == Kind::Content || is_picture(&text, alphabet) {
            let mut text = text.replace('"', "");
            if !text.contains('/') {
                // One row, in which spaces do not start others.
                text.push('/');
            }
            return parse(&text, line.place(0), alphabet).map(Some);
        }
    }
    Ok(None)
}
