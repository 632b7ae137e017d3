//! `jsonl`: a JSON object for each board.

use std::io::{self, Write};

use bbbv_core::Board;

use crate::definition::{Boards, Definition, Notes, Options, Reading, Writing};
use crate::lines::Lines;
use crate::records::json::{Objects, starts_object};
use crate::{Field, Fields, Place, ReadError, grid, records};

pub(super) const DEFINITION: Definition = Definition {
    name: "jsonl",
    extensions: &["jsonl", "ndjson"],
    reading: Reading::Text { recognises: starts_object, open },
    writing: Writing::Records { write_header: |_, _| Ok(()), write },
};

fn open<'a>(mut lines: Lines<'a>, options: &Options) -> Result<Boards<'a>, ReadError> {
    let mut objects = Objects::default();
    let options = options.clone();
    Ok(Box::new(move |notes| {
        let Some(text) = objects.next(&mut lines)? else { return Ok(None) };
        let object = text.parse()?;
        let board = match object.raw("board") {
            Some((json, place)) => board_of(json, place, &options, notes)?,
            None if !object.has("seed") && object.field_with_a_grid().is_some() => {
                return Err(object.lacks("board", "the record has no `board`"));
            }
            None => records::remade(&object, notes)?,
        };
        records::check(&board, &object, notes)?;
        // Each object has its own keys.
        notes.origin = std::mem::take(&mut notes.origin).with_room_for_start();
        Ok(Some(board))
    }))
}

fn board_of(
    json: &str,
    place: Place,
    options: &Options,
    notes: &mut Notes,
) -> Result<Board, ReadError> {
    if let Ok(text) = serde_json::from_str::<String>(json) {
        return records::board_of_field(&text, place, options, notes);
    }
    let grid = grid::of_json(json, &options.rules());
    let board = grid.and_then(|grid| options.alphabet.board(grid, &mut notes.warnings));
    board.map_err(|error| error.within("board", place))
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
