//! Works out how a file of grids is laid out, from its start.

use super::read::Grids;
use super::tokens::{Kind, classify, integer, tokens};
use crate::lines::{LINE_LIMIT, Lines};
use crate::{Format, Place, ReadError};

/// What holds for every board of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// Each board follows a `rows cols` line.
    Headed,
    /// No header, and blank lines separate boards.
    Grouped,
    /// No header, and a blank line follows every row.
    Spaced,
}

const PREVIEW: usize = 64 << 10;

/// `lines` stands at the first line with content.
pub(super) fn detect(
    lines: &mut Lines,
    format: Option<Format>,
    header: Option<bool>,
) -> Result<Layout, ReadError> {
    let place = lines.next_place();
    let start = String::from_utf8_lossy(lines.peek(4096)?);
    let start = start.split(['\n', '\r']).next().unwrap_or_default().replace('\u{fffd}', " ");
    let leading: Vec<_> = tokens(&start).take(2).map(|token| integer(token.text)).collect();
    match (header, &leading[..]) {
        (Some(true), _) => Ok(Layout::Headed),
        // A cell is one digit.
        (None, &[Some(rows @ 0..), Some(cols @ 0..)]) if rows.max(cols) > 9 => Ok(Layout::Headed),
        (None, &[Some(rows @ 0..), Some(cols @ 0..)]) => {
            let bare = headerless(lines)?;
            let (mut reach, mut faultless) = ([0; 2], [false; 2]);
            for (at, layout) in [Layout::Headed, bare].into_iter().enumerate() {
                (reach[at], faultless[at]) = trial(lines, format, layout)?;
            }
            let is_pair = tokens(&start).count() == 2;
            match faultless {
                [true, true] => Err(place.error(format!(
                    "`{rows} {cols}` can be a header or the first cells, and the boards differ; \
                     say which with --header yes or --header no"
                ))),
                [true, false] => Ok(Layout::Headed),
                [false, true] => Ok(bare),
                // Neither works. The likelier reading gives the more useful error.
                _ if is_pair && (rows.max(cols) > 1 || reach[0] > reach[1]) => Ok(Layout::Headed),
                _ => Ok(bare),
            }
        }
        _ => headerless(lines),
    }
}

/// The line that a reading of the preview gets to, and whether it found no fault on the way.
fn trial(
    lines: &mut Lines,
    format: Option<Format>,
    layout: Layout,
) -> Result<(u64, bool), ReadError> {
    let (mut preview, whole) = lines.preview(PREVIEW)?;
    let mut grids = Grids::with_layout(format, layout);
    let fault = loop {
        match grids.next(&mut preview, &mut Vec::new()) {
            Ok(Some(_)) => {}
            Ok(None) => return Ok((u64::MAX, true)),
            Err(ReadError::Invalid { place: Place::Text { line, .. }, .. }) => break line,
            Err(other) => return Err(other),
        }
    };
    // A preview that stops inside a board has a fault in its last rows that the file has not.
    let mut last = fault;
    while let Some(line) = preview.next()? {
        last = line.number;
    }
    let at_the_cut = !whole && fault + 2 >= last && (layout != Layout::Headed || grids.count() > 0);
    Ok((fault, at_the_cut))
}

fn headerless(lines: &mut Lines) -> Result<Layout, ReadError> {
    let mut len = PREVIEW;
    loop {
        let (mut preview, whole) = lines.preview(len)?;
        let mut after_row = false;
        while let Some(line) = preview.next()? {
            let kind = classify(&line.text());
            if after_row && kind == Kind::Content {
                return Ok(Layout::Grouped);
            }
            after_row = kind == Kind::Content;
        }
        if whole || len >= LINE_LIMIT {
            return Ok(Layout::Spaced);
        }
        len *= 4;
    }
}
