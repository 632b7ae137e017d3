//! What stands for a cell: the usual symbols, or a mine that the user has named.

use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::tokens::{integer, is_separator, narrow};
use crate::error::quoted;
use crate::{Place, ReadError, Remedy};

/// What a cell is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// 0 to 8. In a matrix, 1 is a mine. `.` is 0.
    Count(u8),
    /// `*` or `M`: a mine, among counts or among dots.
    Star,
    /// 9 or -1: a mine among counts.
    Nine,
    /// `?`: a safe cell among stars. Among anything else it is more likely a closed cell.
    Query,
}

impl Symbol {
    pub(super) fn of_char(c: char) -> Option<Self> {
        match narrow(c) {
            digit @ '0'..='8' => Some(Self::Count(digit as u8 - b'0')),
            '.' => Some(Self::Count(0)),
            '*' | 'M' => Some(Self::Star),
            '9' => Some(Self::Nine),
            '?' => Some(Self::Query),
            _ => None,
        }
    }

    /// The one cell that a whole token stands for.
    pub(super) fn of_token(text: &str) -> Option<Self> {
        let mut chars = text.chars();
        if let (Some(only), None) = (chars.next(), chars.next()) {
            return Self::of_char(only);
        }
        if let Some(truth) = ["false", "true"].iter().position(|w| text.eq_ignore_ascii_case(w)) {
            return Some(Self::Count(truth as u8));
        }
        match integer(text)? {
            -1 => Some(Self::Nine),
            // Digits alone, such as 01, are cells that ran together.
            _ if !text.contains(['.', '+']) => None,
            count @ 0..=8 => Some(Self::Count(count as u8)),
            9 => Some(Self::Nine),
            _ => None,
        }
    }

    pub(super) fn is_mine(self) -> bool {
        matches!(self, Self::Star | Self::Nine)
    }
}

pub(super) fn not_a_cell(place: Place, text: &str) -> ReadError {
    let usual = "the usual ones are 0 and 1, . and *, and counts with 9 for a mine";
    place.error(format!("{} is not a cell; {usual}", quoted(text))).mended_by(Remedy::NameMine)
}

/// What stands for a mine in a user's grids: a character, an emoji or a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MineSymbol(String);

/// A text that cannot be a [`MineSymbol`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} cannot stand for a mine; use a symbol or a word without spaces, commas or quotes")]
pub struct MineSymbolError(String);

impl FromStr for MineSymbol {
    type Err = MineSymbolError;

    fn from_str(text: &str) -> Result<Self, MineSymbolError> {
        let bare: String = without_style(text).collect();
        if bare.is_empty() || bare.contains(is_separator) {
            return Err(MineSymbolError(text.to_owned()));
        }
        Ok(Self(bare))
    }
}

/// Keyboards differ in whether they follow an emoji with a mark that asks for colour.
fn without_style(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}')).map(narrow)
}

/// The symbols of one file.
#[derive(Clone, Default)]
pub(crate) struct Alphabet {
    mine: Option<MineSymbol>,
}

impl Alphabet {
    pub(crate) fn with_mine(mine: MineSymbol) -> Self {
        Self { mine: Some(mine) }
    }

    pub(crate) fn has_mine(&self) -> bool {
        self.mine.is_some()
    }

    /// Whether `text` is the mine that was named. A number matches however it is written.
    pub(crate) fn is_named_mine(&self, text: &str) -> bool {
        let Some(MineSymbol(mine)) = &self.mine else { return false };
        let is_same_number =
            || text.contains('.') && integer(mine).is_some() && integer(mine) == integer(text);
        without_style(text).eq(mine.chars()) || is_same_number()
    }

    /// Whether the named mine is a word, so that cells never run together.
    pub(super) fn has_words(&self) -> bool {
        self.mine.as_ref().is_some_and(|mine| !is_one_symbol(&mine.0))
    }

    /// The cell that `text` stands for.
    pub(super) fn cell(&self, text: &str) -> Option<Symbol> {
        match self.mine {
            None => Symbol::of_token(text),
            Some(_) if self.is_named_mine(text) => Some(Symbol::Star),
            Some(_) if self.has_words() || self.is_one_safe_cell(text) => Some(Symbol::Count(0)),
            Some(_) => None,
        }
    }

    /// Whether a token is a symbol, a number or a word, and not cells that ran together.
    fn is_one_safe_cell(&self, text: &str) -> bool {
        let is_word = || {
            text.chars().all(char::is_alphabetic)
                && text.chars().any(|c| !text.starts_with(c))
                && !symbols_of(text).any(|(_, symbol)| self.is_named_mine(symbol))
        };
        is_one_symbol(text) || Symbol::of_token(text).is_some() || is_word()
    }

    /// Whether a token that is alone on its line is one cell, such as `-1`, and not a run of cells.
    pub(super) fn is_one_cell(&self, text: &str) -> bool {
        match self.mine {
            Some(_) => self.has_words() || is_one_symbol(text),
            None => {
                !text.chars().all(|c| Symbol::of_char(c).is_some())
                    && Symbol::of_token(text).is_some()
            }
        }
    }
}

pub(super) fn is_one_symbol(text: &str) -> bool {
    text.graphemes(true).nth(1).is_none()
}

/// The symbols of a run, each with the number of characters before it. An emoji is one symbol,
/// however many characters it takes.
pub(super) fn symbols_of(run: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_ascii = run.is_ascii();
    let (mut rest, mut chars) = (run, 0);
    std::iter::from_fn(move || {
        let len = if is_ascii { rest.get(..1)? } else { rest.graphemes(true).next()? }.len();
        let (symbol, before) = (&rest[..len], chars);
        chars += if is_ascii { 1 } else { symbol.chars().count() };
        rest = &rest[len..];
        Some((before, symbol))
    })
}
