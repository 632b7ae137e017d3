//! Splits a line of a grid into cells, however people separate them.

/// A run of characters between separators.
#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    /// The characters before it on the line.
    pub(super) offset: usize,
    /// The commas, semicolons and bars since the last token.
    pub(super) marks: usize,
    /// The last of those, or a space if there is none.
    pub(super) separator: char,
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Whether `c` ends a field, so that two in a row leave an empty one between them.
pub(super) fn is_mark(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '，' | '；')
}

pub(super) fn is_separator(c: char) -> bool {
    is_space(c) || is_mark(c) || matches!(c, '"' | '\'')
}

pub(crate) fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut chars = line.char_indices().enumerate().peekable();
    std::iter::from_fn(move || {
        let (mut marks, mut separator) = (0, ' ');
        while let Some((_, (_, c))) = chars.next_if(|&(_, (_, c))| is_separator(c)) {
            if is_mark(c) {
                (marks, separator) = (marks + 1, narrow(c));
            }
        }
        let (offset, (start, _)) = chars.next()?;
        while chars.next_if(|&(_, (_, c))| !is_separator(c)).is_some() {}
        let end = chars.peek().map_or(line.len(), |&(_, (end, _))| end);
        Some(Token { text: &line[start..end], offset, marks, separator })
    })
}

/// The ASCII form of a full-width character or of a typeset minus.
pub(super) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '−' => '-',
        _ => c,
    }
}

/// A whole number, perhaps written as a float, as NumPy does. Huge ones saturate.
pub(super) fn integer(text: &str) -> Option<i64> {
    if !text.starts_with(|c: char| matches!(narrow(c), '0'..='9' | '-')) {
        return None;
    }
    let text: String = text.chars().take(64).map(narrow).collect();
    let starts_well = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    let value: f64 = text.parse().ok().filter(|_| starts_well && text.len() < 64)?;
    (value.fract() == 0.0).then_some(value as i64)
}
