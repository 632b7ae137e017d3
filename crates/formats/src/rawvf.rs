//! `rawvf`: a replay as text.

use std::collections::HashMap;
use std::io::{self, Write};

use bbbv_core::bits::BitString;
use bbbv_core::{Board, Size};

use crate::counts::counted;
use crate::error::quoted;
use crate::grid::tokens::is_space;
use crate::lines::Lines;
use crate::replay::Replay;
use crate::{Place, ReadError, grid};

/// The key of a `Key: value` line, in lower case, and its value.
pub(crate) fn entry(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':').filter(|(key, _)| key.len() < 64)?;
    Some((key.trim_matches(is_space).to_ascii_lowercase(), value.trim_matches(is_space)))
}

/// The next board. Events, and keys that do not describe the board, are passed over.
pub(crate) fn next(lines: &mut Lines) -> Result<Option<Replay>, ReadError> {
    let mut header = HashMap::<String, (usize, Place)>::new();
    let start = loop {
        let end = lines.next_place();
        let Some(line) = lines.next()? else {
            let cut = header.contains_key("width");
            return if cut { Err(end.error("the file ends before `Board:`")) } else { Ok(None) };
        };
        let text = line.text();
        let Some((key, value)) = entry(&text) else { continue };
        let place = line.place(text.chars().take_while(|&c| c != ':').count() + 1);
        match (&*key, value.parse()) {
            ("board", _) => break line.place(0),
            ("width" | "height" | "mines" | "bbbv" | "3bv", Ok(number)) => {
                header.insert(key, (number, place));
            }
            ("width" | "height" | "mines", Err(_)) => {
                return Err(place.error(format!("{} is not a whole number", quoted(value))));
            }
            _ => {}
        }
    };
    let required = |key: &str| {
        let missing = || start.error(format!("there is no `{key}:` line before the board"));
        header.get(&key.to_ascii_lowercase()).copied().ok_or_else(missing)
    };
    let ((cols, place), (rows, _)) = (required("Width")?, required("Height")?);
    let (mines, mines_place) = required("Mines")?;
    let board = read_rows(lines, Size::new(rows, cols).map_err(|error| place.error(error))?)?;
    if board.mine_count() != mines {
        let cause = format!("`Mines` is {mines}, but the board has {}", board.mine_count());
        return Err(mines_place.error(cause));
    }
    let recorded = header.get("bbbv").or(header.get("3bv"));
    Ok(Some(Replay { board, recorded_bbbv: recorded.map(|&(bbbv, _)| bbbv as u64) }))
}

fn read_rows(lines: &mut Lines, size: Size) -> Result<Board, ReadError> {
    let mut mines = BitString::default();
    let cut_short = |place: Place, found: usize| {
        let rows = counted(found / size.cols(), "row");
        place.error(format!("`Height` is {}, but the board ends after {rows}", size.rows()))
    };
    while let Some(line) = lines.next()? {
        let (text, before) = (line.text(), mines.len());
        let cells = || text.chars().enumerate().filter(|&(_, c)| !is_space(c));
        if cells().next().is_none() {
            continue;
        }
        if before == size.cells() {
            if cells().count() == size.cols() && cells().all(|(_, c)| matches!(c, '*' | '0')) {
                return Err(line
                    .place(0)
                    .error(format!("`Height` is {}, but more rows follow", size.rows())));
            }
            lines.put_back();
            break;
        }
        if entry(&text).is_some() {
            return Err(cut_short(line.place(0), before));
        }
        for (at, c) in cells() {
            if !matches!(c, '*' | '0') {
                let cause = format!("{} is not a cell; rows hold * and 0", quoted(&c.to_string()));
                return Err(line.place(at).error(cause));
            }
            mines.push(u64::from(c == '*'), 1);
        }
        if mines.len() - before != size.cols() {
            let at = cells().nth(size.cols()).map_or(text.chars().count(), |(at, _)| at);
            let found = counted(mines.len() - before, "cell");
            return Err(line
                .place(at)
                .error(format!("the row has {found}, but `Width` is {}", size.cols())));
        }
    }
    if mines.len() < size.cells() {
        return Err(cut_short(lines.next_place(), mines.len()));
    }
    Ok(Board::from_words(size, mines.into_words()))
}

pub(crate) fn write(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let (size, mines) = (board.size(), board.mine_count());
    writeln!(out, "RawVF_Version: Rev3\nWidth: {}\nHeight: {}", size.cols(), size.rows())?;
    writeln!(out, "Mines: {mines}\nBoard:")?;
    grid::write::stars_and_zeros(out, board)?;
    writeln!(out, "Events:")
}
