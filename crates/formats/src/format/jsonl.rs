//! `jsonl`: a JSON object for each board.

use std::io::{self, Write};

use bbbv_core::Board;

use super::definition::{Definition, NextBoard, Notes, Options, Reading, Writing};
use super::record;
use crate::records::json::{Objects, starts_object};
use crate::text::lines::Lines;
use crate::{Digits, Field, Fields, Place, ReadError, grid};

pub(super) const DEFINITION: Definition = Definition {
    name: "jsonl",
    extensions: &["jsonl", "ndjson"],
    reading: Reading::Text { recognises: starts_object, open },
    writing: Writing::Records { write_header: |_, _| Ok(()), write },
};

fn open<'a>(mut lines: Lines<'a>, options: &Options) -> Result<NextBoard<'a>, ReadError> {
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
            None => record::remade(&object, notes)?,
        };
        record::check(&board, &object, notes)?;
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
        return record::board_of_field(&text, place, options, notes);
    }
    let grid = grid::of_json(json, &options.rules());
    let board = grid.and_then(|grid| options.alphabet.board(grid, &mut notes.warnings));
    board.map_err(|error| error.within("board", place))
}

fn write(out: &mut dyn Write, record: &[(&str, Field)]) -> io::Result<()> {
    let mut line = Vec::with_capacity(1024);
    write_object(&mut line, record)?;
    line.push(b'\n');
    out.write_all(&line)
}

fn write_object(line: &mut Vec<u8>, record: &[(&str, Field)]) -> io::Result<()> {
    line.push(b'{');
    for (at, (name, field)) in record.iter().enumerate() {
        if at > 0 {
            line.push(b',');
        }
        serde_json::to_writer(&mut *line, name)?;
        line.push(b':');
        write_value(line, field)?;
    }
    line.push(b'}');
    Ok(())
}

/// Numbers are written as in CSV. `serde_json` would give `1` as `1.0`, and drop the zeros of `2.5000`.
fn write_value(line: &mut Vec<u8>, field: &Field) -> io::Result<()> {
    match field {
        Field::Real(..) | Field::Decimal(_) => write!(line, "{field}"),
        Field::Object(columns) => write_object(line, columns),
        Field::List(items) => write_list(line, items, write_value),
        Field::Reals(values) => {
            // Most are 0, 1 or the last that was neither, and digits are slow to find.
            let mut last_value = f64::NAN;
            let mut last_text = 0..0;
            write_list(line, values, |line, &value| {
                if value == 0.0 || value == 1.0 {
                    line.push(b'0' + value as u8);
                } else if value == last_value {
                    line.extend_from_within(last_text.clone());
                } else {
                    let start = line.len();
                    write_value(line, &Field::Real(value, Digits::All))?;
                    last_value = value;
                    last_text = start..line.len();
                }
                Ok(())
            })
        }
        _ => Ok(serde_json::to_writer(line, field)?),
    }
}

fn write_list<T>(
    line: &mut Vec<u8>,
    items: &[T],
    mut write_item: impl FnMut(&mut Vec<u8>, &T) -> io::Result<()>,
) -> io::Result<()> {
    line.push(b'[');
    for (at, item) in items.iter().enumerate() {
        if at > 0 {
            line.push(b',');
        }
        write_item(line, item)?;
    }
    line.push(b']');
    Ok(())
}
