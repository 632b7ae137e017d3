//! Binary replays. Only the header and the board are read.

mod avf;
mod evf;
mod mvf;
mod rmv;

use bbbv_core::Board;

use crate::bytes::fault;
use crate::{Format, ReadError, mbf};

/// No replay's board lies further into its file than this.
pub(crate) const HEAD_LEN: usize = 1 << 20;

/// A board, with the 3BV that its game gave it.
pub(crate) struct Replay {
    pub(crate) board: Board,
    pub(crate) recorded_bbbv: Option<u64>,
}

impl Replay {
    fn unscored(board: Board) -> Self {
        Self { board, recorded_bbbv: None }
    }

    pub(crate) fn into_board(self, warnings: &mut Vec<String>) -> Board {
        let both = self.recorded_bbbv.map(|recorded| (recorded, self.board.bbbv()));
        if let Some((recorded, bbbv)) = both.filter(|(recorded, bbbv)| recorded != bbbv) {
            warnings.push(format!("the game recorded 3BV {recorded}, but the board has {bbbv}"));
        }
        self.board
    }
}

/// Reads a binary `format`.
pub(crate) fn read(format: Format, file: &[u8]) -> Result<Replay, ReadError> {
    match format {
        Format::Avf => avf::read(file),
        Format::Rmv => rmv::read(file),
        Format::Mvf => mvf::read(file),
        Format::Evf => evf::read(file),
        _ => mbf::read(file).map(Replay::unscored),
    }
}

/// Reads a binary file whose format is unknown, or only suggested by its extension.
pub(crate) fn guess(
    file: &[u8],
    hint: Option<Format>,
    warnings: &mut Vec<String>,
) -> Result<Replay, ReadError> {
    let as_hinted = match hint.map(|format| read(format, file)) {
        Some(Ok(replay)) => return Ok(replay),
        failed => failed.and_then(Result::err),
    };
    let magic = [(rmv::MAGIC, Format::Rmv), (mvf::MAGIC, Format::Mvf)];
    let marked = magic.iter().find(|(magic, _)| file.starts_with(magic)).map(|&(_, format)| format);
    // Without its bracket of figures, an AVF file is too easy to mistake.
    let avf = avf::read(file).ok().filter(|replay| replay.recorded_bbbv.is_some());
    let candidates = [Format::Mbf, Format::Evf].into_iter().chain(marked);
    let mut readings = candidates
        .filter_map(|format| Some((format, read(format, file).ok()?)))
        .chain(avf.map(|replay| (Format::Avf, replay)));
    if let Some((format, replay)) = readings.next() {
        let Some((other, _)) = readings.find(|(_, other)| other.board != replay.board) else {
            return Ok(replay);
        };
        let cause = format!("this reads as both {format} and {other}; say which with --from");
        return Err(fault(0, cause));
    }
    if let Some(error) = as_hinted {
        return Err(error);
    }
    if let Some(format) = marked {
        return read(format, file);
    }
    if let Some(replay) = mvf::read_unmarked(file) {
        warnings
            .push("read as an old mvf replay: an MBF board with more bytes after it".to_owned());
        return Ok(replay);
    }
    read(Format::Mbf, file).map_err(|error| match error {
        ReadError::Invalid { place, cause } => place
            .error(format!("read as mbf, {cause}; if it is a replay, name its format with --from")),
        other => other,
    })
}

/// The number that `bytes` start with, after any spaces, and what follows it.
fn leading_number(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let bytes = bytes.trim_ascii_start();
    let (digits, rest) = bytes.split_at(bytes.iter().take_while(|b| b.is_ascii_digit()).count());
    Some((std::str::from_utf8(digits).ok()?.parse().ok()?, rest))
}
