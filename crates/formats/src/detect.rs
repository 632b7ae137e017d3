//! The first lines of a text, by which its format is told.

use crate::definition::Glimpse;
use crate::grid::{Kind, classify};
use crate::lines::Lines;
use crate::{Place, ReadError};

const PREVIEW: usize = 16 << 10;

/// The first lines, which stay unread.
pub(crate) fn start(lines: &mut Lines) -> Result<Vec<(Place, String)>, ReadError> {
    Lines::new(std::io::Cursor::new(lines.peek(PREVIEW)?.to_vec())).first(100)
}

/// A glimpse from each line that could be the first of a format's own: any title, and then the
/// first line that looks like cells.
pub(crate) fn glimpses(lines: &[(Place, String)]) -> impl Iterator<Item = Glimpse<'_>> {
    let kind = |at: usize| classify(&lines[at].1);
    let last = (0..lines.len()).find(|&at| kind(at) == Kind::Row);
    (0..last.map_or(lines.len(), |last| last + 1))
        .filter(move |&at| matches!(kind(at), Kind::Title | Kind::Row))
        .map(move |at| Glimpse { lines, at })
}
