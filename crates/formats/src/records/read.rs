//! Reads the boards out of records.

use std::collections::HashMap;

use bbbv_core::{Board, Cell};
use serde_json::value::RawValue;

use crate::cursor::Cursor;
use crate::grid::Lists;
use crate::grid::tokens::{Kind, classify, is_space};
use crate::lines::{LINE_LIMIT, Lines};
use crate::table::Table;
use crate::{Place, ReadError};

/// Deep enough for a board as lists inside a record inside a list, and for the user's own fields.
const MAX_DEPTH: usize = 32;

/// Checks a board against the figures that its record states. Others, such as its 3BV, follow
/// from the board and are not read. Its `start` cell is only noted.
fn check(
    board: Board,
    start: &mut Option<Cell>,
    stated: impl Fn(&str) -> Result<Option<(u64, Place)>, ReadError>,
) -> Result<Board, ReadError> {
    let size = board.size();
    for (name, found) in
        [("rows", size.rows()), ("cols", size.cols()), ("mines", board.mine_count())]
    {
        if let Some((value, place)) = stated(name)?.filter(|&(value, _)| value != found as u64) {
            return Err(place.error(format!("`{name}` is {value}, but the board has {found}")));
        }
    }
    let coordinate = |name| Some(stated(name).ok()??.0 as usize);
    *start =
        coordinate("start_row").zip(coordinate("start_col")).map(|(row, col)| Cell::new(row, col));
    Ok(board)
}

fn picture(text: &str, place: Place) -> Result<Board, ReadError> {
    text.parse().map_err(|error| place.error(format!("in `board`, {error}")))
}

pub(crate) fn next_csv(
    table: &mut Table,
    start: &mut Option<Cell>,
) -> Result<Option<Board>, ReadError> {
    let Some(row) = table.next_row()? else { return Ok(None) };
    let field = row.require("board")?;
    let stated =
        |name: &str| row.get(name).map(|value| Ok((value.whole()?, value.place))).transpose();
    check(picture(field.text, field.place)?, start, stated).map(Some)
}

/// A `board` field on a line of its own.
pub(crate) fn next_picture(lines: &mut Lines) -> Result<Option<Board>, ReadError> {
    while let Some(line) = lines.next()? {
        let text = line.text();
        if classify(&text) == Kind::Content {
            let cells = text.replace(|c| is_space(c) || c == '"', "");
            return cells.parse().map(Some).map_err(|error| line.place(0).error(error));
        }
    }
    Ok(None)
}

/// JSON objects, one to a line or laid out in any other way, alone or in a list.
#[derive(Default)]
pub(crate) struct Objects {
    cursor: Cursor,
}

impl Objects {
    pub(crate) fn next(
        &mut self,
        lines: &mut Lines,
        start: &mut Option<Cell>,
    ) -> Result<Option<Board>, ReadError> {
        let Some((text, first_line, indent)) = self.next_object(lines)? else { return Ok(None) };
        let place = |line: usize, column: usize| Place::Text {
            line: first_line + line.saturating_sub(1) as u64,
            column: (column + if line <= 1 { indent } else { 0 }) as u64,
        };
        let place_of = |value: &RawValue| {
            let before = &text[..value.get().as_ptr().addr() - text.as_ptr().addr()];
            let on_its_line = before.rsplit('\n').next().unwrap_or_default();
            place(before.split('\n').count(), on_its_line.chars().count() + 1)
        };
        let fields: HashMap<String, &RawValue> = serde_json::from_str(&text).map_err(|error| {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            place(error.line(), error.column().max(1)).error(format!("this is not JSON: {cause}"))
        })?;

        let field = fields.get("board").ok_or_else(|| place(1, 1).error(super::NO_BOARD))?;
        let board = match serde_json::from_str::<String>(field.get()) {
            Ok(text) => picture(&text, place_of(field))?,
            Err(_) => list(field.get()).map_err(|cause| place_of(field).error(cause))?,
        };
        let stated = |name: &str| {
            let number = |value: &&RawValue| {
                let figure = value.get().trim_matches('"').parse::<f64>().ok()?;
                Some((figure as u64, place_of(value)))
            };
            Ok(fields.get(name).and_then(number))
        };
        check(board, start, stated).map(Some)
    }

    /// The text of the next object, its line, and the characters before it there.
    fn next_object(
        &mut self,
        lines: &mut Lines,
    ) -> Result<Option<(String, u64, usize)>, ReadError> {
        let (mut text, mut start) = (String::new(), (0, 0));
        let (mut depth, mut in_string, mut escaped) = (0, false, false);
        loop {
            while let Some(c) = self.cursor.peek() {
                let place = self.cursor.place();
                self.cursor.advance(c.len_utf8());
                match c {
                    '{' if depth == 0 => {
                        (start, depth) = ((self.cursor.line, self.cursor.chars - 1), 1)
                    }
                    _ if depth == 0 && (is_space(c) || "[],".contains(c)) => continue,
                    _ if depth == 0 => {
                        return Err(place.error("expected a record that starts with {"));
                    }
                    _ if in_string => {
                        (in_string, escaped) = (escaped || c != '"', !escaped && c == '\\')
                    }
                    '"' => in_string = true,
                    '{' | '[' if depth == MAX_DEPTH => {
                        return Err(place
                            .error(format!("JSON is nested over the limit of {MAX_DEPTH} deep")));
                    }
                    '{' | '[' => depth += 1,
                    '}' | ']' => depth -= 1,
                    _ => {}
                }
                text.push(if is_space(c) { ' ' } else { c });
                if depth == 0 {
                    return Ok(Some((text, start.0, start.1)));
                }
            }
            let start_place = Place::Text { line: start.0, column: start.1 as u64 + 1 };
            if text.len() > LINE_LIMIT {
                return Err(start_place.error("the record is over the limit of 16 MiB"));
            }
            let Some(line) = lines.next()? else {
                return if depth == 0 {
                    Ok(None)
                } else {
                    Err(start_place.error("the record is never closed"))
                };
            };
            self.cursor = Cursor::at_start(line);
            if depth > 0 {
                text.push('\n');
            } else if classify(self.cursor.rest()) == Kind::Comment {
                self.cursor.advance(self.cursor.rest().len());
            }
        }
    }
}

fn list(text: &str) -> Result<Board, String> {
    let (mut lists, mut lines) = (Lists::default(), Lines::new(text.as_bytes()));
    let mut next = || match lists.next(&mut lines, None) {
        Err(ReadError::Invalid { cause, .. }) => Err(format!("in `board`, {cause}")),
        other => other.map_err(|error| error.to_string()),
    };
    match (text.starts_with('[').then(&mut next).transpose()?.flatten(), next()) {
        (Some(board), Ok(None)) => Ok(board),
        _ => Err("`board` must be one board: rows joined by /, or a list of rows".to_owned()),
    }
}
