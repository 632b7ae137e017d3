//! What `ptt` and `tatham` share: a board is one word, which may be a link, on a line of its own.

use bbbv_core::{Board, Cell};

use crate::definition::{Boards, Notes};
use crate::error::quoted;
use crate::grid::{Kind, classify, is_space};
use crate::lines::Lines;
use crate::{Origin, ReadError};

/// How to read one kind of word.
pub(crate) struct Link {
    pub(crate) is_board: fn(&str) -> bool,
    /// Whether some words of this kind name a first click.
    pub(crate) may_have_start: bool,
    pub(crate) parse: fn(&str) -> Parsed<'_>,
}

/// A board, with its start cell if it has one.
pub(crate) type Parsed<'a> = Result<(Board, Option<Cell>), Fault<'a>>;

/// The part of the line at which something is wrong, and what that is.
pub(crate) type Fault<'a> = (&'a str, String);

impl Link {
    pub(crate) fn is_on(&self, line: &str) -> bool {
        words(line).any(self.is_board)
    }
}

/// The words of a line, without the quotes and brackets that links are pasted in.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| is_space(c) || "\"'<>()[]`".contains(c)).filter(|word| !word.is_empty())
}

/// The boards of a file in which each line has one of these `kinds`.
pub(crate) fn open<'a>(mut lines: Lines<'a>, kinds: Vec<&'static Link>) -> Boards<'a> {
    Box::new(move |notes| next(&mut lines, &kinds, notes))
}

fn next(lines: &mut Lines, kinds: &[&Link], notes: &mut Notes) -> Result<Option<Board>, ReadError> {
    while let Some(line) = lines.next()? {
        let text = line.text();
        let place = |part: &str| {
            let before = part.as_ptr().addr() - text.as_ptr().addr();
            line.place(text[..before].chars().count())
        };
        let kind = classify(&text);
        if matches!(kind, Kind::Blank | Kind::Fence | Kind::Rule | Kind::Comment) {
            continue;
        }
        let link = kinds.iter().find(|link| link.is_on(&text)).unwrap_or(&kinds[0]);
        let mut boards = words(&text).filter(|word| (link.is_board)(word));
        let Some(word) = boards.next() else {
            // One odd word is more likely the end of a link that wrapped than a title.
            if kind == Kind::Title && (line.number == 1 || text.trim().contains([' ', ':'])) {
                continue;
            }
            let cause = "is not a link such as ?b=43&m=g10 or an ID such as 4x3:u804";
            return Err(line.place(0).error(format!("{} {cause}", quoted(&text))));
        };
        if let Some(second) = boards.find(|&second| second != word) {
            return Err(place(second).error("a second board; put each on a line of its own"));
        }
        let parsed = (link.parse)(word.trim_end_matches(['.', ',', ';']));
        let (board, start) = parsed.map_err(|(part, cause)| place(part).error(cause))?;
        notes.origin = match start {
            Some(start) => Origin::default().with_start(start),
            None if link.may_have_start => Origin::default().with_room_for_start(),
            None => Origin::default(),
        };
        return Ok(Some(board));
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
