//! The positions that programs write, whose symbols have one meaning.

use bbbv_core::Seen;

use super::{Grid, Line, is_modifier, number, rectangle, start_of};
use crate::error::quoted;
use crate::grid::is_space;
use crate::{Place, ReadError};

/// Reads `rows`, in which each of `closed` is a closed cell and each of `flags` a flag.
fn rows<'a>(
    rows: impl Iterator<Item = (u64, &'a str)>,
    closed: &str,
    flags: &str,
    place: Place,
) -> Result<Grid, ReadError> {
    let row = |(line, text): (u64, &str)| {
        let cell = |(at, symbol): (usize, char)| match number(symbol) {
            Some(seen) => Ok(seen),
            None if closed.contains(symbol) => Ok(Seen::Closed),
            None if flags.contains(symbol) => Ok(Seen::Flag),
            None => {
                let cause = format!(
                    "{} is not a cell; rows hold 0 to 8 and {closed}{flags}",
                    quoted(&symbol.to_string())
                );
                Err(Place::Text { line, column: at as u64 + 1 }.error(cause))
            }
        };
        let symbols = text.chars().enumerate().filter(|&(_, c)| !is_space(c) && !is_modifier(c));
        Ok((line, symbols.map(cell).collect::<Result<_, ReadError>>()?))
    };
    rectangle(rows.map(row).collect::<Result<_, ReadError>>()?, place)
}

/// `grid` with its mines, if it has the size that its file states.
fn as_stated(
    grid: Grid,
    [rows, cols, mines]: [Option<usize>; 3],
    place: Place,
) -> Result<Grid, ReadError> {
    let (rows, cols) = (rows.unwrap_or(grid.size.rows()), cols.unwrap_or(grid.size.cols()));
    if (rows, cols) != (grid.size.rows(), grid.size.cols()) {
        return Err(
            place.error(format!("the file says {rows}×{cols}, but the position is {}", grid.size))
        );
    }
    Ok(Grid { mines, ..grid })
}

/// A line of JSON with a `view`.
pub(super) fn record(place: Place, text: &str) -> Result<Grid, ReadError> {
    let record: serde_json::Value = serde_json::from_str(text)
        .map_err(|error| place.error(format!("this is no record of JSON on one line: {error}")))?;
    let view = record["view"].as_str().ok_or_else(|| place.error("the record has no `view`"))?;
    let figure = |name: &str| match &record[name] {
        serde_json::Value::Null => Ok(None),
        value => value
            .as_u64()
            .map(|whole| Some(whole as usize))
            .ok_or_else(|| place.error(format!("`{name}` is not a whole number"))),
    };
    let grid = rows(view.split('/').map(|row| (0, row)), "?", "F", place)
        .map_err(|error| error.within("view", place))?;
    as_stated(grid, [figure("rows")?, figure("cols")?, figure("mines")?], place)
}

pub(super) fn jsminesweeper(
    [cols, height, mines]: [usize; 3],
    lines: &[Line],
) -> Result<Grid, ReadError> {
    let place = start_of(lines[0].0);
    let is_row = |(at, (_, text)): &(usize, &Line)| *at < height || !text.trim().contains(' ');
    let drawn = lines[1..]
        .iter()
        .enumerate()
        .filter(is_row)
        .map(|(_, (line, text))| (*line, text.as_str()));
    as_stated(rows(drawn, "H?", "F", place)?, [Some(height), Some(cols), Some(mines)], place)
}

/// A mine that the end of the game has shown counts as a flag.
pub(super) fn metasweeper(lines: &[Line]) -> Result<Grid, ReadError> {
    let place = start_of(lines[0].0);
    let figure = |key: &str| {
        let value = |(line, text): &Line| {
            Some((
                *line,
                text.split_once(':').filter(|(own, _)| own.trim() == key)?.1.trim().to_owned(),
            ))
        };
        let parsed = |(line, value): (u64, String)| {
            value
                .parse()
                .map_err(|_| start_of(line).error(format!("`{key}` is not a whole number")))
        };
        lines.iter().find_map(value).map(parsed).transpose()
    };
    let start = lines.iter().position(|(_, text)| text.trim() == "[view]");
    let start = start.ok_or_else(|| {
        place.error("there is no [view] section, so this is a board and no position")
    })?;
    let view =
        lines[start + 1..].iter().take_while(|(_, text)| !text.trim_start().starts_with('['));
    let grid = rows(
        view.map(|(line, text)| (*line, text.as_str())),
        "U?⬜❓",
        "FX@#🚩💥💣❌",
        start_of(lines[start].0),
    )?;
    as_stated(grid, [figure("rows")?, figure("columns")?, figure("mines")?], place)
}
