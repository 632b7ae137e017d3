//! Positions as people type them.

use std::collections::BTreeSet;

use bbbv_core::Seen;

use super::{Grid, Line, is_modifier, number, rectangle, start_of};
use crate::error::quoted;
use crate::grid::is_space;
use crate::{Place, ReadError, Remedy};

const CLOSED: &str = "?#UHuh⬜■▓";
const FLAGS: &str = "Ff!🚩";
/// Some people mean a closed cell by these, and some a zero.
const EITHER: &str = ".-_";

/// A row's line, and its symbols with their columns.
type Row = (u64, Vec<(usize, char)>);

pub(super) fn grid(lines: &[Line], closed: Option<char>) -> Result<Grid, ReadError> {
    let (place, words) = (start_of(lines[0].0), lines[0].1.split_whitespace());
    let header: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
    let plain = drawing(lines, closed);
    let Some(&[rows, cols, ref mines @ ..]) =
        header.as_deref().filter(|header| header.len() <= 3 && lines.len() > 1)
    else {
        return plain;
    };
    match (drawing(&lines[1..], closed), plain) {
        (Ok(grid), plain) if (grid.size.rows(), grid.size.cols()) == (rows, cols) => match plain {
            Ok(_) => Err(place.error("this line can be a header or the first row; write the cells with no spaces between them")),
            Err(_) => Ok(Grid { mines: mines.first().copied(), ..grid }),
        },
        (_, Ok(grid)) => Ok(grid),
        (Ok(grid), Err(_)) => Err(place.error(format!("this line is neither a row nor the size of the rows below, which is {}", grid.size))),
        (Err(error), Err(_)) => Err(error),
    }
}

fn drawing(lines: &[Line], closed: Option<char>) -> Result<Grid, ReadError> {
    let mut rows: Vec<Row> = Vec::new();
    for (line, text) in lines {
        let symbols: Vec<_> = text.chars().enumerate().filter(|&(_, c)| !is_modifier(c)).collect();
        rows.extend(symbols.split(|&(_, c)| c == '/').map(|row| (*line, row.to_vec())));
    }
    let used: BTreeSet<char> = rows.iter().flat_map(|(_, row)| row).map(|&(_, c)| c).collect();
    let is_cell = |c: char| !is_space(c) && !",;|".contains(c);
    let has_zero = used.iter().any(|&c| c == '0' || EITHER.contains(c) && closed != Some(c));
    if !has_zero && spaces_are_zeros(&rows) {
        // Editors strip the spaces at the end of a line.
        let cols = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
        for (_, row) in &mut rows {
            row.iter_mut().filter(|(_, c)| is_space(*c)).for_each(|(_, c)| *c = '0');
            row.resize(cols, (0, '0'));
        }
    }

    let has_closed = used.iter().any(|&c| CLOSED.contains(c));
    let either: Vec<char> = used.iter().copied().filter(|&c| EITHER.contains(c)).collect();
    let cell = |line: u64, (at, symbol): (usize, char)| {
        let (place, found) =
            (Place::Text { line, column: at as u64 + 1 }, || quoted(&symbol.to_string()));
        match (number(symbol), has_closed, used.contains(&'0'), &either[..]) {
            _ if closed == Some(symbol) || CLOSED.contains(symbol) => Ok(Seen::Closed),
            (Some(seen), ..) => Ok(seen),
            _ if FLAGS.contains(symbol) => Ok(Seen::Flag),
            _ if !EITHER.contains(symbol) => {
                let cause = format!(
                    "{} is not a cell; the usual ones are 0 to 8, ? for a closed cell and F for a flag",
                    found()
                );
                Err(place.error(cause).mended_by(Remedy::NameClosed))
            }
            _ if closed.is_some() => Ok(Seen::Open(0)),
            // It is whichever of the two has no other symbol. A hyphen is usually closed, and a dot a zero.
            (_, true, false, [_]) => Ok(Seen::Open(0)),
            (_, false, true, [_]) | (_, false, false, ['-']) => Ok(Seen::Closed),
            (_, false, false, ['-', '.']) => {
                Ok(if symbol == '-' { Seen::Closed } else { Seen::Open(0) })
            }
            _ => Err(place
                .error(format!("{} could be a closed cell or a zero", found()))
                .mended_by(Remedy::NameClosed)),
        }
    };
    let row = |(line, row): Row| {
        let cells = row.into_iter().filter(|&(_, c)| is_cell(c)).map(|symbol| cell(line, symbol));
        Ok((line, cells.collect::<Result<Vec<_>, _>>()?))
    };
    let mut rows: Vec<_> = rows.into_iter().map(row).collect::<Result<_, ReadError>>()?;
    // A line of spaces between two rows stays, as an error: it may have been meant to part two positions.
    rows.truncate(rows.iter().rposition(|(_, row)| !row.is_empty()).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|(_, row)| row.is_empty()).count());
    rectangle(rows, start_of(lines[0].0))
}

/// Whether the symbols stand side by side, and yet the rows do not have them in the same columns.
fn spaces_are_zeros(rows: &[Row]) -> bool {
    let filled = |(_, row): &Row| {
        row.iter()
            .enumerate()
            .filter(|(_, (_, c))| !is_space(*c))
            .map(|(at, _)| at)
            .collect::<Vec<_>>()
    };
    let columns: Vec<Vec<usize>> = rows.iter().map(filled).collect();
    let is_packed = columns.iter().any(|row| row.windows(2).any(|pair| pair[0] + 1 == pair[1]));
    let has_gap = |row: &Vec<usize>| row.windows(2).any(|pair| pair[0] + 1 < pair[1]);
    let has_separators = rows.iter().any(|(_, row)| row.iter().any(|&(_, c)| ",;|\t".contains(c)));
    is_packed && !has_separators && columns.iter().any(|row| *row != columns[0] || has_gap(row))
}
