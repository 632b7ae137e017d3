//! Splits a line of a grid into cells, however people separate them.

use crate::error::quoted;

/// What stands for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// 0 to 8. In a matrix, 1 is a mine. `.` is 0.
    Count(u8),
    /// `*` or `M`: a mine, among counts or among dots.
    Star,
    /// 9 or -1: a mine among counts.
    Nine,
}

/// A run of characters between separators.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    /// The characters before it on the line.
    pub(crate) offset: usize,
    /// The commas and semicolons since the last token.
    pub(crate) commas: usize,
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '；')
}

fn is_separator(c: char) -> bool {
    is_space(c) || is_comma(c) || matches!(c, '"' | '\'')
}

pub(crate) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut chars = line.char_indices().enumerate().peekable();
    std::iter::from_fn(move || {
        let mut commas = 0;
        while let Some((_, (_, c))) = chars.next_if(|&(_, (_, c))| is_separator(c)) {
            commas += usize::from(is_comma(c));
        }
        let (offset, (start, _)) = chars.next()?;
        while chars.next_if(|&(_, (_, c))| !is_separator(c)).is_some() {}
        let end = chars.peek().map_or(line.len(), |&(_, (end, _))| end);
        Some(Token { text: &line[start..end], offset, commas })
    })
}

/// The ASCII form of a full-width character or of a typeset minus.
fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '−' => '-',
        _ => c,
    }
}

pub(crate) fn symbol_of_char(c: char) -> Option<Symbol> {
    match narrow(c) {
        digit @ '0'..='8' => Some(Symbol::Count(digit as u8 - b'0')),
        '.' => Some(Symbol::Count(0)),
        '*' | 'M' => Some(Symbol::Star),
        '9' => Some(Symbol::Nine),
        _ => None,
    }
}

/// The one cell that a whole token stands for.
pub(crate) fn symbol_of_token(text: &str) -> Option<Symbol> {
    let mut chars = text.chars();
    if let (Some(only), None) = (chars.next(), chars.next()) {
        return symbol_of_char(only);
    }
    if let Some(truth) = ["false", "true"].iter().position(|word| text.eq_ignore_ascii_case(word)) {
        return Some(Symbol::Count(truth as u8));
    }
    match integer(text)? {
        -1 => Some(Symbol::Nine),
        // Digits alone, such as 01, are cells that ran together.
        _ if !text.contains(['.', '+']) => None,
        count @ 0..=8 => Some(Symbol::Count(count as u8)),
        9 => Some(Symbol::Nine),
        _ => None,
    }
}

/// A whole number, perhaps written as a float, as NumPy does. Huge ones saturate.
pub(crate) fn integer(text: &str) -> Option<i64> {
    let text: String = text.chars().take(64).map(narrow).collect();
    let starts_well = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    let value: f64 = text.parse().ok().filter(|_| starts_well && text.len() < 64)?;
    (value.fract() == 0.0).then_some(value as i64)
}

pub(crate) fn not_a_cell(text: &str) -> String {
    format!(
        "{} is not a cell; write 0 and 1, or . and *, or counts with 9 for a mine",
        quoted(text)
    )
}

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
    let is_drawing = || line.contains(['.', '0']) && line.chars().all(|c| "#.0 ".contains(c));
    let is_error_value = first.text == "#N/A"
        || first.text.len() > 4
            && first.text.ends_with(['!', '?'])
            && !first.text.contains(char::is_lowercase);
    if first.text.starts_with('#') && (is_drawing() || is_error_value) {
        return Kind::Content;
    }
    if first.text.starts_with('#') || first.text.starts_with("```") {
        return Kind::Comment;
    }
    // Words after cells do not make a title, or the row would be lost without a message.
    if tokens
        .clone()
        .take(2)
        .all(|token| symbol_of_token(token.text).is_some() || integer(token.text).is_some())
    {
        return Kind::Content;
    }
    let (mut words, mut cells) = (0, 0);
    for token in tokens.take(64) {
        let letters = token.text.chars().filter(|&c| c.is_alphabetic() && c != 'M').count();
        if symbol_of_token(token.text).is_some() {
            cells += 1;
        } else if letters >= 2 {
            words += 1;
        }
    }
    if words > 0 && cells <= words + 1 { Kind::Title } else { Kind::Content }
}
