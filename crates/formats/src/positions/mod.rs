//! Reads half-played positions.

mod games;
mod typed;

use std::collections::BTreeSet;
use std::io::Read;

use bbbv_core::{Position, Seen, Size};

use crate::counts::counted;
use crate::format::jsminesweeper_header;
use crate::grid::is_space;
use crate::lines::Lines;
use crate::{Place, ReadError, Remedy, decode, foreign};

/// A line's number, and its text.
type Line = (u64, String);

/// Reads positions: records of `analyse` and `positions`, files of JSMinesweeper and Metasweeper, and
/// grids as people type them. It ends after its first error.
///
/// ```
/// let mut reader = bbbv_formats::PositionReader::new("0 1 ?\n0 1 ?\n".as_bytes()).mines(1);
/// assert_eq!(reader.next().unwrap()?.to_string(), "01?/01?");
/// # Ok::<(), bbbv_formats::ReadError>(())
/// ```
pub struct PositionReader<'a> {
    /// Until the first position is asked for.
    source: Option<Box<dyn Read + 'a>>,
    lines: Option<Lines<'a>>,
    mines: Option<usize>,
    closed: Option<char>,
}

/// A position whose file may not have given its total of mines.
struct Grid {
    size: Size,
    cells: Vec<Seen>,
    mines: Option<usize>,
}

impl<'a> PositionReader<'a> {
    /// Reads `source`.
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Some(Box::new(source)), lines: None, mines: None, closed: None }
    }

    /// Gives the total of mines. A file that states another is refused.
    #[must_use]
    pub fn mines(self, mines: usize) -> Self {
        Self { mines: Some(mines), ..self }
    }

    /// In typed grids this symbol is a closed cell, and any other that could be either is a zero.
    #[must_use]
    pub fn closed(self, symbol: char) -> Self {
        Self { closed: Some(symbol), ..self }
    }

    fn read(&mut self) -> Result<Option<Position>, ReadError> {
        let is_first = self.source.is_some();
        if let Some(mut source) = self.source.take() {
            let head = decode::read_head(&mut source, 4096)?;
            if let Some(refusal) = foreign::refusal(&head) {
                return Err(refusal);
            }
            self.lines = Some(decode::lines(head, source));
        }
        let Some(lines) = &mut self.lines else { return Ok(None) };
        let mut block = paragraph(lines)?;
        while matches!(&block[..], [(_, text)] if is_sentence(text)) {
            block = paragraph(lines)?;
        }
        let Some((first_line, first)) = block.first() else {
            return if is_first {
                Err(Place::START.error("the file holds no position"))
            } else {
                Ok(None)
            };
        };
        let place = start_of(*first_line);
        let grid = if first.trim_start().starts_with('{') {
            games::record(place, first)?
        } else if first.starts_with("# MINESWEEPER-BOARD") {
            while let more = paragraph(lines)?
                && !more.is_empty()
            {
                block.extend(more);
            }
            games::metasweeper(&block)?
        } else if let Some(header) = jsminesweeper_header(first) {
            games::jsminesweeper(header, &block)?
        } else {
            typed::grid(&block, self.closed)?
        };
        let mines = match (grid.mines, self.mines) {
            (Some(own), Some(given)) if own != given => {
                return Err(
                    place.error(format!("the file says {}, not {given}", counted(own, "mine")))
                );
            }
            (own, given) => own.or(given),
        };
        if mines != Some(0) && grid.cells.iter().all(|seen| matches!(seen, Seen::Open(_))) {
            return Err(place.error(
                "no cell is closed, so this is not a half-played position; it may be a board",
            ));
        }
        let mines = mines.ok_or_else(|| {
            place.error("the position has no total of mines").mended_by(Remedy::GiveMines)
        })?;
        Ok(Some(Position::from_fn(grid.size, mines, |cell| grid.cells[grid.size.index_of(cell)])))
    }
}

impl Iterator for PositionReader<'_> {
    type Item = Result<Position, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| self.lines = None).transpose()
    }
}

/// The next lines up to an empty one, or the next record. A line of spaces may be a row of zeros.
fn paragraph(lines: &mut Lines) -> Result<Vec<Line>, ReadError> {
    let mut block: Vec<Line> = Vec::new();
    while let Some(line) = lines.next()? {
        let text = line.text();
        let is_gap = text.is_empty() || text.starts_with("```");
        if !is_gap {
            block.push((line.number, text.to_string()));
        }
        if is_gap && block.iter().all(|(_, text)| text.chars().all(is_space)) {
            block.clear();
        } else if is_gap || text.trim_start().starts_with('{') {
            break;
        }
    }
    block.truncate(if block.iter().all(|(_, text)| text.chars().all(is_space)) {
        0
    } else {
        block.len()
    });
    Ok(block)
}

/// Whether a line is a title, or the remark with which JSMinesweeper ends a file.
fn is_sentence(line: &str) -> bool {
    let is_word = |word: &&str| {
        word.chars().filter(char::is_ascii_alphabetic).collect::<BTreeSet<_>>().len() >= 4
    };
    line.starts_with(char::is_alphabetic) && line.split(' ').filter(is_word).count() >= 2
}

fn start_of(line: u64) -> Place {
    Place::Text { line, column: 1 }
}

/// Puts `rows` of cells together, each with the line that it is on.
fn rectangle(rows: Vec<(u64, Vec<Seen>)>, place: Place) -> Result<Grid, ReadError> {
    let cols = rows.first().map_or(0, |(_, row)| row.len());
    if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != cols) {
        return Err(start_of(*line).error(format!(
            "this row has {}, but the first has {cols}",
            counted(row.len(), "cell")
        )));
    }
    let size = Size::new(rows.len(), cols).map_err(|error| place.error(error))?;
    Ok(Grid { size, cells: rows.into_iter().flat_map(|(_, row)| row).collect(), mines: None })
}

/// A digit as an open cell.
fn number(symbol: char) -> Option<Seen> {
    symbol.to_digit(9).map(|number| Seen::Open(number as u8))
}

/// The marks that make a digit a keycap, or a symbol an emoji.
fn is_modifier(c: char) -> bool {
    matches!(c, '\u{fe0f}' | '\u{20e3}')
}
