//! Notices where spaces or empty fields could be safe cells, as they are on puzzle sites.
//!
//! That is so only on a board with no written zero or dot. If it has counts, a gap beside a mine is
//! no cell either, because that cell would have a count.

use super::symbols::{Alphabet, Symbol, symbols_of};
use super::tokens::{is_space, tokens};
use crate::lines::Line;
use crate::{Place, ReadError, Remedy};

/// One side of a board: whether a gap lies along it, and whether a mine does.
#[derive(Clone, Copy, Default)]
struct Side {
    gap: Option<Place>,
    has_mine: bool,
}

/// What has been seen of one board without a header.
#[derive(Default)]
pub(super) struct Gaps {
    has_rows: bool,
    /// A written zero or dot settles the matter.
    has_zero: bool,
    has_stars: bool,
    /// Whether any cell is a count of 2 or more, or a 1.
    has_higher: bool,
    has_ones: bool,
    top: Side,
    bottom: Side,
    left: Side,
    right: Side,
    /// The first gap between two cells that is wider than a separator, and not beside a mine.
    wide: Option<Place>,
    /// The first space between two cells.
    space: Option<Place>,
    has_separators: bool,
    has_empty_fields: bool,
    first_row: String,
    rows_differ: bool,
}

/// Whether what lies before a row's first cell, or after its last, has room for another.
fn has_room(margin: &str) -> bool {
    // Quotes belong to the cell.
    margin.contains(|c| c != '"' && c != '\'')
}

impl Gaps {
    /// Takes note of a line without cells, above the rows or below them.
    pub(super) fn note_blank(&mut self, line: Line) {
        if !self.has_zero && !line.bytes.is_empty() {
            let side = if self.has_rows { &mut self.bottom } else { &mut self.top };
            side.gap = side.gap.or(Some(line.place(0)));
            self.has_empty_fields |= !line.text().chars().all(is_space);
        }
    }

    /// Takes note of a row whose cells have been read.
    pub(super) fn note_row(&mut self, line: Line, alphabet: &Alphabet) {
        if self.has_zero {
            return;
        }
        let text = line.text();
        if text.contains('0')
            && text.bytes().all(|byte| b"01 ".contains(&byte))
            && !alphabet.has_mine()
        {
            // The rows of a matrix can be long, and need no closer look.
            return self.has_zero = true;
        }
        let all: Vec<_> = tokens(&text).collect();
        // Beside a named mine every symbol is safe, but only a zero takes the place of a gap.
        let symbol = |text: &str| match Symbol::of_token(text) {
            Some(count @ Symbol::Count(_)) if !alphabet.is_named_mine(text) => Some(count),
            _ => alphabet.cell(text),
        };
        let symbols: Vec<Symbol> = match all[..] {
            [only] if !alphabet.is_one_cell(only.text) => {
                symbols_of(only.text).filter_map(|(_, text)| symbol(text)).collect()
            }
            _ => all.iter().filter_map(|token| symbol(token.text)).collect(),
        };
        let (Some(first), Some(last)) = (all.first(), all.last()) else { return };
        for symbol in &symbols {
            match symbol {
                Symbol::Count(0) | Symbol::Query => return self.has_zero = true,
                Symbol::Count(1) => self.has_ones = true,
                Symbol::Count(_) => self.has_higher = true,
                Symbol::Star | Symbol::Nine => self.has_stars = true,
            }
        }

        let has_mine = symbols.iter().any(|symbol| symbol.is_mine());
        self.bottom.has_mine = has_mine;
        if self.has_rows {
            self.rows_differ |= *text != self.first_row;
        } else {
            (self.has_rows, self.top.has_mine) = (true, has_mine);
            self.first_row = text.to_string();
        }

        let end = last.offset + last.text.chars().count();
        let before: String = text.chars().take(first.offset).collect();
        let after: String = text.chars().skip(end).collect();
        // The bars at both ends of a row of a Markdown table are its frame.
        let is_framed = before.trim_end() == "|" && after.trim_start() == "|";
        let sides = [
            (&mut self.left, before, 0, symbols.first()),
            (&mut self.right, after, end, symbols.last()),
        ];
        for (side, margin, offset, symbol) in sides {
            side.has_mine |= symbol.is_some_and(|symbol| symbol.is_mine());
            if has_room(&margin) && !is_framed {
                side.gap = side.gap.or(Some(line.place(offset)));
                self.has_empty_fields |= margin.contains([',', ';', '|', '\t']);
            }
        }

        for (pair, symbols) in all.windows(2).zip(symbols.windows(2)) {
            let start = pair[0].offset + pair[0].text.chars().count();
            self.has_separators = true;
            if pair[1].marks == 0 {
                self.space = self.space.or(Some(line.place(start)));
                if pair[1].offset - start > 1 && !symbols[0].is_mine() && !symbols[1].is_mine() {
                    self.wide = self.wide.or(Some(line.place(start)));
                }
            }
        }
    }

    /// Fails if gaps are likely to be cells, and warns if they only could be.
    pub(super) fn check(
        &self,
        alphabet: &Alphabet,
        warnings: &mut Vec<String>,
    ) -> Result<(), ReadError> {
        if self.has_zero {
            return Ok(());
        }
        let sides = [self.top, self.left, self.right, self.bottom];
        let margin = sides.iter().find_map(|side| side.gap);
        let (gap, is_likely) = if !self.has_ones && !self.has_higher {
            // Only stars.
            (margin.or(self.space), !alphabet.has_mine() || margin.is_some())
        } else if !self.has_stars {
            // Only the ones of a matrix.
            (margin.or(self.wide), self.rows_differ || self.has_empty_fields)
        } else {
            let free_sides = sides.iter().filter(|side| !side.has_mine);
            let margin = free_sides.filter_map(|side| side.gap).next();
            (margin.or(self.wide), !self.has_separators)
        };
        let Some(place) = gap else { return Ok(()) };
        if !is_likely {
            warnings.push(format!("{place}: gaps were taken for spacing, not for safe cells"));
            Ok(())
        } else if self.has_empty_fields {
            Err(place.error("the safe cells seem to be left empty; write 0 in each"))
        } else {
            let error = place.error(
                "the spaces could be safe cells or only spacing; write . for each safe cell",
            );
            Err(if self.has_stars && !alphabet.has_mine() {
                error.mended_by(Remedy::NameMine)
            } else {
                error
            })
        }
    }
}
