//! Tells the text formats apart by their first lines.

use crate::grid::tokens::{Kind, classify, is_space, tokens};
use crate::grid::{Grids, starts_list};
use crate::lines::Lines;
use crate::table::separator_of_header;
use crate::{Format, ReadError, links, mbf, rawvf, records};

const PREVIEW: usize = 16 << 10;
/// Room for the largest MBF board in hex, however it is spaced.
const HEX_PREVIEW: usize = 1 << 20;

/// Which reader a text needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    Grid,
    Lists,
    Hex,
    Links,
    /// The `board` field of records, copied out: a board to a line.
    Pictures,
    Rawvf,
    Csv,
    Json,
}

/// The reader for a text in `format`, or in whichever it proves to be.
pub(crate) fn syntax(
    lines: &mut Lines,
    format: Option<Format>,
    has_header_flag: bool,
) -> Result<Syntax, ReadError> {
    Ok(match format {
        Some(Format::MbfHex) => Syntax::Hex,
        Some(Format::Ptt | Format::Tatham | Format::TathamMasked) => Syntax::Links,
        Some(Format::Rawvf) => Syntax::Rawvf,
        Some(Format::Jsonl) => Syntax::Json,
        // Both a table of records and a spreadsheet's grid are CSV to their users.
        Some(Format::Csv) if by_first_lines(lines)? == Syntax::Csv => Syntax::Csv,
        Some(_) if by_first_lines(lines).ok() == Some(Syntax::Lists) => Syntax::Lists,
        Some(_) => Syntax::Grid,
        None => match by_first_lines(lines)? {
            Syntax::Hex if has_header_flag => Syntax::Grid,
            Syntax::Hex => hex_or_grid(lines)?,
            syntax => syntax,
        },
    })
}

/// Here [`Syntax::Hex`] means only that the text could be hex.
fn by_first_lines(lines: &mut Lines) -> Result<Syntax, ReadError> {
    let start = Lines::new(std::io::Cursor::new(lines.peek(PREVIEW)?.to_vec())).first(100)?;
    let has_key =
        |key| start.iter().any(|(_, line)| rawvf::entry(line).is_some_and(|e| e.0 == key));
    if has_key("rawvf_version") || has_key("board") && (has_key("width") || has_key("mines")) {
        return Ok(Syntax::Rawvf);
    }
    for (at, (place, line)) in start.iter().enumerate() {
        let (kind, later) = (classify(line), &start[at + 1..]);
        if matches!(kind, Kind::Blank | Kind::Comment) {
            continue;
        }
        let mut marks =
            start[at..].iter().flat_map(|(_, line)| line.chars()).filter(|&c| !is_space(c));
        if matches!((marks.next(), marks.next()), (Some('{'), _) | (Some('['), Some('{'))) {
            return Ok(Syntax::Json);
        }
        let has_column = |name| separator_of_header(line, name).is_some();
        let has_figures = has_column("rows") && has_column("mines") || has_column("bbbv");
        // A lone `Board` is as likely a title.
        if has_column("board") && (has_figures || later.iter().any(|(_, row)| row.contains('/'))) {
            return Ok(Syntax::Csv);
        }
        if has_figures && has_column("cols") {
            return Err(place.error(records::NO_BOARD));
        }
        if starts_list(line) {
            return Ok(Syntax::Lists);
        }
        if line.contains('/') && line.chars().all(|c| "*./\"".contains(c) || is_space(c)) {
            return Ok(Syntax::Pictures);
        }
        if links::recognise(line).is_some() {
            return Ok(Syntax::Links);
        }
        if is_line_of_bytes(line) {
            return Ok(Syntax::Hex);
        }
        if mbf::is_hex_line(line) {
            // Nobody splits a byte, and this keeps a large matrix from being looked at twice.
            let words = start[at..].iter().take(2).flat_map(|(_, line)| tokens(line).take(64));
            let splits_a_byte = words.into_iter().any(|token| token.text.len() == 1);
            return Ok(if splits_a_byte { Syntax::Grid } else { Syntax::Hex });
        }
        if kind == Kind::Content {
            break;
        }
    }
    Ok(Syntax::Grid)
}

/// Whether a line starts with the four bytes of an MBF header, each a word.
fn is_line_of_bytes(line: &str) -> bool {
    tokens(line)
        .take(4)
        .filter(|token| token.text.len() == 2 && mbf::is_hex_line(token.text))
        .count()
        == 4
}

fn hex_or_grid(lines: &mut Lines) -> Result<Syntax, ReadError> {
    let (mut preview, whole) = lines.preview(HEX_PREVIEW)?;
    if !whole {
        return Ok(Syntax::Grid);
    }
    let is_hex = mbf::read_hex(&mut preview).is_ok();
    let (mut preview, mut grids) = (lines.preview(HEX_PREVIEW)?.0, Grids::new(None, None));
    let mut boards = std::iter::from_fn(|| grids.next(&mut preview, &mut Vec::new()).transpose());
    if is_hex
        && boards.next().is_some_and(|board| board.is_ok())
        && boards.all(|board| board.is_ok())
    {
        let cause = "this reads as MBF in hex and as a grid, and the boards differ; say which with \
                     --from mbf-hex or --from matrix";
        return Err(lines.next_place().error(cause));
    }
    // Broken hex should get hex's errors: it has letters, or a line of bytes.
    let start = lines.preview(HEX_PREVIEW)?.0.first(100)?;
    let has_letters = |line: &str| line.len() >= 8 && line.matches(char::is_alphabetic).count() > 1;
    let looks_hex = start
        .iter()
        .any(|(_, line)| is_line_of_bytes(line) || mbf::is_hex_line(line) && has_letters(line));
    Ok(if is_hex || looks_hex { Syntax::Hex } else { Syntax::Grid })
}
