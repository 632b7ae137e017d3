//! The titles and comments that were passed over, in case they were rows in unknown symbols.

use std::collections::BTreeMap;

use super::kind::{Kind, is_drawing, is_markdown, would_be_cells};
use super::symbols::{Symbol, not_a_cell};
use super::tokens::tokens;
use crate::error::quoted;
use crate::lines::Line;
use crate::{Place, ReadError, Remedy};

#[derive(Clone)]
struct Suspect {
    place: Place,
    text: String,
    /// Whether it is all symbols and no words, so that it is worth a warning at any width.
    is_drawing: bool,
}

/// The lines since the last board that could be rows.
#[derive(Clone, Default)]
pub(super) struct Passed {
    /// The first such line of each width.
    by_width: BTreeMap<usize, Suspect>,
    /// The first title or drawing of any width.
    first: Option<Suspect>,
    has_warned: bool,
}

impl Passed {
    pub(super) fn note(&mut self, line: Line, kind: Kind) {
        let text = line.text();
        if kind == Kind::Blank || is_markdown(&text) {
            return;
        }
        let cells = would_be_cells(&text);
        let is_in_symbols = is_drawing(&cells, 1);
        // A `#` by itself is an empty comment, unless the board is one cell wide.
        let is_drawing = is_in_symbols && cells.len() > 1;
        let suspect =
            Suspect { place: line.place(0), text: text.chars().take(40).collect(), is_drawing };
        if self.first.is_none() && (kind == Kind::Title || is_drawing) {
            self.first = Some(suspect.clone());
        }
        let has_cells = cells.iter().any(|cell| Symbol::of_token(cell).is_some() && *cell != "M");
        let repeats_a_word = cells.iter().all(|cell| *cell == cells[0]);
        if is_in_symbols || kind == Kind::Title && (has_cells || repeats_a_word) {
            self.by_width.entry(cells.len()).or_insert(suspect.clone());
        }
        if kind == Kind::Title && tokens(&text).nth(1).is_none() {
            // One word could also be one cell.
            self.by_width.entry(1).or_insert(suspect);
        }
    }

    /// Fails if a line is as wide as a board of `cols` columns.
    pub(super) fn check(&self, cols: usize) -> Result<(), ReadError> {
        let Some(suspect) = self.by_width.get(&cols) else { return Ok(()) };
        let cause = format!(
            "{} could be a title, a comment or a damaged row; remove it if it is no row",
            quoted(&suspect.text)
        );
        Err(suspect.place.error(cause).mended_by(Remedy::NameMine))
    }

    /// The same for drawings alone, where a title could belong to the board that follows.
    pub(super) fn check_drawings(&self, cols: usize) -> Result<(), ReadError> {
        match self.by_width.get(&cols) {
            Some(suspect) if suspect.is_drawing => self.check(cols),
            _ => Ok(()),
        }
    }

    /// Why a file that has nothing but such lines holds no board, unless they are plain comments.
    pub(super) fn unread(&self) -> Option<ReadError> {
        self.first.as_ref().map(|first| not_a_cell(first.place, &first.text))
    }

    /// Forgets the lines. The first drawing of a file gets a warning.
    pub(super) fn dismiss(&mut self, warnings: &mut Vec<String>) {
        let drawing = self.by_width.values().find(|suspect| suspect.is_drawing);
        if let Some(Suspect { place, text, .. }) = drawing.filter(|_| !self.has_warned) {
            warnings.push(format!(
                "{place}: {} and any lines like it were taken for titles or comments, not for rows",
                quoted(text)
            ));
            self.has_warned = true;
        }
        self.by_width.clear();
        self.first = None;
    }
}
