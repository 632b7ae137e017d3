//! Works out how a file of grids is laid out, from its start.

use bbbv_core::Board;

use super::bare::{Bare, BlankLines};
use super::cells::Notation;
use super::headed::Headed;
use super::kind::{Kind, is_markdown};
use super::rows::{Between, Rows};
use super::symbols::{Alphabet, symbols_of};
use super::tokens::{integer, is_space, tokens};
use crate::lines::{LINE_LIMIT, Lines};
use crate::{Place, ReadError, Remedy};

const PREVIEW: usize = 64 << 10;

/// The boards of one file.
pub(super) enum Grids {
    Headed(Box<Headed>),
    Bare(Box<Bare>),
    None,
}

impl Grids {
    pub(super) fn next(
        &mut self,
        lines: &mut Lines,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Board>, ReadError> {
        match self {
            Self::Headed(boards) => boards.next(lines, warnings),
            Self::Bare(boards) => boards.next(lines, warnings),
            Self::None => Ok(None),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Headed,
    Bare(BlankLines),
}

impl Layout {
    fn grids(self, rows: Rows, between: Between) -> Grids {
        match self {
            Self::Headed => Grids::Headed(Headed::new(rows, between).into()),
            Self::Bare(blank_lines) => Grids::Bare(Bare::new(rows, blank_lines, between).into()),
        }
    }
}

/// Moves to the first board, and chooses the reader for it and the rest.
pub(super) fn open(
    lines: &mut Lines,
    alphabet: Alphabet,
    notation: Option<Notation>,
    header: Option<bool>,
) -> Result<Grids, ReadError> {
    let spaces_are_cells = spaces_are_cells(lines, &alphabet)?;
    let (rows, mut between) = (Rows { alphabet, notation, spaces_are_cells }, Between::default());
    if !rows.skip_to_content(lines, &mut between)? {
        return between.passed.unread().map_or(Ok(Grids::None), Err);
    }
    let layout = match header {
        Some(true) => Layout::Headed,
        Some(false) => without_header(lines, &rows)?,
        None => detect(lines, &rows)?,
    };
    Ok(layout.grids(rows, between))
}

/// Whether a mine was named, and is no digit.
fn has_named_symbol(alphabet: &Alphabet) -> bool {
    alphabet.has_mine() && !(0..=9).any(|digit| alphabet.is_named_mine(&digit.to_string()))
}

/// Whether a mine was named and nothing else could be the safe cells: the rows hold only it and
/// spaces, or those and counts that have no separator.
fn spaces_are_cells(lines: &mut Lines, alphabet: &Alphabet) -> Result<bool, ReadError> {
    if !has_named_symbol(alphabet) || alphabet.has_words() {
        return Ok(false);
    }
    let (mut preview, mut has_headers) = (lines.preview(PREVIEW)?.0, None);
    let (mut has_spaces, mut has_counts, mut has_space_at_mine) = (false, false, false);
    while let Some(line) = preview.next()? {
        let text = line.text();
        let is_header = (2..=3).contains(&tokens(&text).count())
            && tokens(&text).all(|token| integer(token.text).is_some())
            && tokens(&text).take(2).all(|token| token.text != "0");
        let kind = alphabet.classify(&text);
        if kind == Kind::Content && *has_headers.get_or_insert(is_header) && is_header {
            continue;
        }
        if matches!(kind, Kind::Title | Kind::Comment) {
            continue;
        }
        let symbols: Vec<&str> = symbols_of(&text).map(|(_, symbol)| symbol).collect();
        let is_gap = |symbol: &str| symbol != "\t" && symbol.starts_with(is_space);
        for (at, symbol) in symbols.iter().enumerate() {
            if alphabet.is_named_mine(symbol) {
                let mut around = symbols[at.saturating_sub(1)..].iter().take(2 + at.min(1));
                has_space_at_mine |= around.any(|symbol| is_gap(symbol));
            } else if is_gap(symbol) {
                has_spaces = true;
            } else if matches!(symbol.as_bytes(), [b'1'..=b'8']) {
                has_counts = true;
            } else {
                return Ok(false);
            }
        }
    }
    Ok(has_spaces && !(has_counts && has_space_at_mine))
}

/// `lines` stands at the first line with content.
fn detect(lines: &mut Lines, rows: &Rows) -> Result<Layout, ReadError> {
    let (place, first_line) = (lines.next_place(), lines.next_number());
    let start = String::from_utf8_lossy(lines.peek(4096)?);
    let start = start.split(['\n', '\r']).next().unwrap_or_default().replace('\u{fffd}', " ");
    let leading: Vec<_> = tokens(&start).take(2).map(|token| integer(token.text)).collect();
    let [Some(height @ 0..), Some(width @ 0..)] = leading[..] else {
        return without_header(lines, rows);
    };
    // A cell is one digit.
    if height.max(width) > 9 && !rows.spaces_are_cells {
        return Ok(Layout::Headed);
    }
    let bare = without_header(lines, rows)?;
    let (with, without) = (trial(lines, rows, Layout::Headed)?, trial(lines, rows, bare)?);
    let could_be_header = match tokens(&start).count() {
        2 => height.max(width) > 1 || with.reach > without.reach,
        3 => {
            height.min(width) > 1 && (with.reach > without.reach || without.reach <= first_line + 1)
        }
        _ => false,
    };
    match (with.is_faultless, without.is_faultless) {
        (true, true) => {
            let cause = "can be a header or the first cells, and the boards differ";
            Err(place.error(format!("`{height} {width}` {cause}")).mended_by(Remedy::SayHeader))
        }
        (true, false) => Ok(Layout::Headed),
        (false, true) if tokens(&start).count() == 2 && is_header_anyway(lines, rows, height)? => {
            Ok(Layout::Headed)
        }
        (false, true) => Ok(bare),
        // Neither works. The likelier reading gives the more useful error.
        (false, false) => Ok(if could_be_header { Layout::Headed } else { bare }),
    }
}

/// Whether two numbers are a header with faulty rows, although the file reads without one.
fn is_header_anyway(lines: &mut Lines, rows: &Rows, height: i64) -> Result<bool, ReadError> {
    // Beside a named mine any two numbers read as safe cells, so that proves nothing.
    if has_named_symbol(&rows.alphabet) {
        return Ok(height > 0);
    }
    // Nor does a reading that passes over some of the very rows that the header announces.
    let mut ahead = lines.glance(height.min(9) as usize + 2)?;
    ahead.retain(|(_, text)| !text.is_empty() && !is_markdown(text));
    let is_passed_over = |(_, text): &(Place, String)| rows.classify(text) != Kind::Content;
    Ok(ahead.len() as i64 == height + 1 && ahead.iter().any(is_passed_over))
}

/// How a reading of the preview went.
struct Trial {
    /// The line that it got to.
    reach: u64,
    is_faultless: bool,
}

fn trial(lines: &mut Lines, rows: &Rows, layout: Layout) -> Result<Trial, ReadError> {
    let (mut preview, is_whole) = lines.preview(PREVIEW)?;
    let (mut grids, mut has_board) = (layout.grids(rows.clone(), Between::default()), false);
    let (reach, is_doubt) = loop {
        match grids.next(&mut preview, &mut Vec::new()) {
            Ok(Some(_)) => has_board = true,
            Ok(None) => return Ok(Trial { reach: u64::MAX, is_faultless: true }),
            Err(ReadError::Invalid { place: Place::Text { line, .. }, remedy, .. }) => {
                break (line, remedy == Some(Remedy::NameMine));
            }
            Err(other) => return Err(other),
        }
    };
    // A preview that stops inside a board has a fault in its last rows that the file has not.
    let mut last = reach;
    while let Some(line) = preview.next()? {
        last = line.number;
    }
    let is_at_cut = !is_whole && reach + 2 >= last && (layout != Layout::Headed || has_board);
    Ok(Trial { reach, is_faultless: is_at_cut && !is_doubt })
}

fn without_header(lines: &mut Lines, rows: &Rows) -> Result<Layout, ReadError> {
    let mut len = PREVIEW;
    loop {
        let (mut preview, is_whole) = lines.preview(len)?;
        let mut is_after_row = false;
        while let Some(line) = preview.next()? {
            let text = line.text();
            // The rule of a Markdown table lies between two rows, and does not part them.
            if is_markdown(&text) && text.contains('|') {
                continue;
            }
            let is_row = rows.classify(&text) == Kind::Content;
            if is_row && (is_after_row || rows.spaces_are_cells) {
                return Ok(Layout::Bare(BlankLines::SeparateBoards));
            }
            is_after_row = is_row;
        }
        if is_whole || len >= LINE_LIMIT {
            return Ok(Layout::Bare(BlankLines::FollowEveryRow));
        }
        len *= 4;
    }
}
