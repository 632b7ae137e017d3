//! `jsonl`: a JSON object for each board.

use std::io::{self, Write};

use bbbv_core::Board;

use crate::definition::{Boards, Definition, Glimpse, Options, Reading, Writing};
use crate::grid::{Alphabet, Lists, is_space};
use crate::lines::Lines;
use crate::records::json::Objects;
use crate::{Field, Place, ReadError, records};

pub(super) const DEFINITION: Definition = Definition {
    name: "jsonl",
    extensions: &["jsonl", "ndjson"],
    reading: Reading::Text { recognises: starts_object, open },
    writing: Writing::Records { write_header: |_, _| Ok(()), write },
};

fn starts_object(glimpse: &Glimpse) -> bool {
    let mut marks = glimpse.onwards().flat_map(str::chars).filter(|&c| !is_space(c));
    matches!((marks.next(), marks.next()), (Some('{'), _) | (Some('['), Some('{')))
}

fn open<'a>(mut lines: Lines<'a>, options: &Options) -> Result<Boards<'a>, ReadError> {
    let (mut objects, alphabet) = (Objects::default(), options.alphabet.clone());
    Ok(Box::new(move |notes| {
        let Some(text) = objects.next(&mut lines)? else { return Ok(None) };
        let object = text.parse()?;
        let board = match object.raw("board") {
            Some((json, place)) => board_of(json, place, &alphabet)?,
            None => records::remade(&object, notes)?,
        };
        records::check(&board, &object, notes)?;
        // Each object has its own keys.
        notes.origin = std::mem::take(&mut notes.origin).with_room_for_start();
        Ok(Some(board))
    }))
}

fn board_of(json: &str, place: Place, alphabet: &Alphabet) -> Result<Board, ReadError> {
    if let Ok(picture) = serde_json::from_str::<String>(json) {
        return records::board_of_picture(&picture, place, alphabet);
    }
    let not_one = || place.error("`board` must be one board: rows joined by /, or a list of rows");
    if !json.starts_with('[') {
        return Err(not_one());
    }
    let (mut lists, mut lines) = (Lists::new(alphabet.clone(), None), Lines::new(json.as_bytes()));
    let board = lists.next(&mut lines).map_err(|error| error.within("board", place))?;
    match (board, lists.next(&mut lines)) {
        (Some(board), Ok(None)) => Ok(board),
        _ => Err(not_one()),
    }
}

fn write(out: &mut dyn Write, record: &[(&str, Field)]) -> io::Result<()> {
    let mut line = Vec::with_capacity(1024);
    for (at, (name, field)) in record.iter().enumerate() {
        line.push(if at == 0 { b'{' } else { b',' });
        serde_json::to_writer(&mut line, name)?;
        line.push(b':');
        match field {
            Field::Empty => line.extend(b"null"),
            Field::Count(count) => write!(line, "{count}")?,
            Field::Decimal(text) => line.extend(text.as_bytes()),
            Field::Text(text) | Field::Path(text) | Field::Words(text) => {
                serde_json::to_writer(&mut line, text)?
            }
        }
    }
    line.extend(b"}\n");
    out.write_all(&line)
}
