//! Tells rows from titles and comments.

use super::symbols::{Alphabet, Symbol, is_one_symbol, symbols_of};
use super::tokens::{integer, tokens};

/// What a line is to a reader that stands between rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Blank,
    Comment,
    /// Words, which may stand above a board.
    Title,
    Content,
}

pub(crate) fn classify(line: &str) -> Kind {
    let mut tokens = tokens(line).peekable();
    let Some(&first) = tokens.peek() else { return Kind::Blank };
    // `#..#` is somebody's row of mines, and `#REF!` a spreadsheet's damaged cell. Neither may
    // vanish as a comment.
    let is_row = || line.contains(['.', '0']) && line.chars().all(|c| "#.0 ".contains(c));
    let is_error_value = || {
        let is_shouted =
            first.text.ends_with(['!', '?']) && !first.text.contains(char::is_lowercase);
        first.text == "#N/A" || first.text.len() > 4 && is_shouted
    };
    if first.text.starts_with('#') && (is_row() || is_error_value()) {
        return Kind::Content;
    }
    if first.text.starts_with('#') || is_markdown(line) {
        return Kind::Comment;
    }
    // Words after cells do not make a title, or the row would be lost without a message.
    let is_figure = |text| Symbol::of_token(text).is_some() || integer(text).is_some();
    if tokens.clone().take(2).all(|token| is_figure(token.text)) {
        return Kind::Content;
    }
    let (mut words, mut cells) = (0, 0);
    for token in tokens.take(64) {
        let letters = token.text.chars().filter(|&c| c.is_alphabetic() && c != 'M').count();
        if Symbol::of_token(token.text).is_some() {
            cells += 1;
        } else if letters >= 2 {
            words += 1;
        }
    }
    if words > 0 && cells <= words + 1 { Kind::Title } else { Kind::Content }
}

/// Whether a line is a code fence, or the rule under the first row of a table.
pub(super) fn is_markdown(line: &str) -> bool {
    let line = line.trim();
    let is_rule = line.starts_with(['|', '-', ':'])
        && line.contains('|')
        && line.contains("--")
        && line.chars().all(|c| "|-: ".contains(c));
    is_rule || line.starts_with("```")
}

/// The cells that a line would have if it were a row.
pub(super) fn would_be_cells(line: &str) -> Vec<&str> {
    let all: Vec<&str> = tokens(line).map(|token| token.text).collect();
    match all[..] {
        [only] => symbols_of(only).map(|(_, symbol)| symbol).collect(),
        _ => all,
    }
}

/// Whether these `cells` draw a row in at most `most` symbols that are not the usual ones, as
/// `####` and `X..X` do in one. Words have more.
pub(super) fn is_drawing(cells: &[&str], most: usize) -> bool {
    let mut unknown = Vec::new();
    for &cell in cells.iter().filter(|cell| Symbol::of_token(cell).is_none()) {
        if !unknown.contains(&cell) {
            unknown.push(cell);
        }
        if unknown.len() > most || !is_one_symbol(cell) {
            return false;
        }
    }
    true
}

impl Alphabet {
    /// The same as [`classify`], but with a named mine, a line in unknown symbols is a row too.
    pub(super) fn classify(&self, line: &str) -> Kind {
        let kind = classify(line);
        if !self.has_mine() || matches!(kind, Kind::Blank | Kind::Content) || is_markdown(line) {
            return kind;
        }
        let words: Vec<&str> = tokens(line).map(|token| token.text).collect();
        let has_mine = words.iter().any(|word| self.is_named_mine(word));
        let is_row = if self.has_words() {
            kind == Kind::Title || has_mine
        } else {
            let symbols = words.iter().flat_map(|word| symbols_of(word)).map(|(_, symbol)| symbol);
            let others: Vec<&str> = symbols.filter(|symbol| !self.is_named_mine(symbol)).collect();
            let mut safe_words = words.iter().filter(|word| !self.is_named_mine(word));
            let first = safe_words.next();
            let has_one_safe_word = words.len() > 1 && safe_words.all(|word| Some(word) == first);
            is_drawing(&others, 1) || has_one_safe_word
        };
        if is_row { Kind::Content } else { kind }
    }
}
