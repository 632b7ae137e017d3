//! What `ptt` and `tatham` share: a board is one word, which may be a link, on a line of its own.

use bbbv_core::{Board, Cell};

use crate::error::quoted;
use crate::grid::tokens::{Kind, classify, is_space};
use crate::lines::Lines;
use crate::{Format, ReadError, ptt, tatham};

/// What is wrong, and the part of the line that it starts at.
pub(crate) type Fault<'a> = (&'a str, String);

/// The words of a line, without the quotes and brackets that links are pasted in.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_space(c) || "\"'<>()[]`".contains(c)).filter(|word| !word.is_empty())
}

fn is_board(format: Format, word: &str) -> bool {
    if format == Format::Ptt { ptt::is_query(word) } else { tatham::is_id(word) }
}

/// The format of a board on this line, if there is one.
pub(crate) fn recognise(line: &str) -> Option<Format> {
    let formats = [Format::Ptt, Format::Tatham];
    formats.into_iter().find(|&format| words(line).any(|word| is_board(format, word)))
}

/// The next board. Links of both kinds may share a file unless one was named.
pub(crate) fn next(
    lines: &mut Lines,
    only: Option<Format>,
    start: &mut Option<Cell>,
) -> Result<Option<Board>, ReadError> {
    while let Some(line) = lines.next()? {
        let text = line.text();
        let place = |part: &str| {
            let before = part.as_ptr().addr() - text.as_ptr().addr();
            line.place(text[..before].chars().count())
        };
        let kind = classify(&text);
        if matches!(kind, Kind::Blank | Kind::Comment) {
            continue;
        }
        let format = only.or_else(|| recognise(&text)).unwrap_or(Format::Ptt);
        let mut boards = words(&text).filter(|word| is_board(format, word));
        let Some(word) = boards.next() else {
            // One odd word is more likely the end of a link that wrapped than a title.
            if kind == Kind::Title && (line.number == 1 || text.trim().contains([' ', ':'])) {
                continue;
            }
            let cause = "is not a link such as ?b=43&m=g10 or an ID such as 4x3:u804";
            return Err(line.place(0).error(format!("{} {cause}", quoted(&text))));
        };
        if let Some(second) = boards.next().filter(|&second| second != word) {
            return Err(place(second).error("a second board; put each on a line of its own"));
        }
        let word = word.trim_end_matches(['.', ',', ';']);
        let read =
            if format == Format::Ptt { ptt::parse(word) } else { tatham::parse(word, start) };
        return read.map(Some).map_err(|(part, cause)| place(part).error(cause));
    }
    Ok(None)
}

/// The values of digits in `radix`.
pub(crate) fn digits(text: &str, radix: u32) -> Result<Vec<u8>, Fault<'_>> {
    let value = |(at, c): (usize, char)| {
        let cause = || format!("{} is not a base-{radix} digit", quoted(&c.to_string()));
        c.to_digit(radix).map(|digit| digit as u8).ok_or_else(|| (&text[at..], cause()))
    };
    text.char_indices().map(value).collect()
}

/// The reverse of [`digits`].
pub(crate) fn text(digits: impl Iterator<Item = u8>) -> String {
    digits.filter_map(|digit| char::from_digit(digit.into(), 32)).collect()
}
