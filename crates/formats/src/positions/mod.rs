//! Reads half-played positions.

mod link;

use std::io::Read;
use std::rc::Rc;

use bbbv_core::{Position, Seen};

use crate::counts::counted;
use crate::format::{jsminesweeper, metasweeper};
use crate::grid::{self, CellSymbol, Gaps, Grids, Kind, Rules, classify};
use crate::lines::Lines;
use crate::meaning::{PositionAlphabet, View};
use crate::records::json::{Object, Objects};
use crate::{Fields, Place, ReadError, Remedy, decode, detect, mistaken, records};

/// Gives the next position of a file each time that it is called, and adds to the warnings.
type Views<'a> = Box<dyn FnMut(&mut Vec<String>) -> Result<Option<View>, ReadError> + 'a>;

/// Reads positions: grids in every form that boards are read in, records, and the files and links of
/// JSMinesweeper, Minesweeper Explorer and Metasweeper. It ends after its first error.
///
/// ```
/// let mut reader = bbbv_formats::PositionReader::new("0 1 ?\n0 1 ?\n".as_bytes()).mines(1);
/// assert_eq!(reader.next().unwrap()?.to_string(), "01?/01?");
/// # Ok::<(), bbbv_formats::ReadError>(())
/// ```
pub struct PositionReader<'a> {
    /// Until the first position is asked for.
    source: Option<Box<dyn Read + 'a>>,
    views: Option<Views<'a>>,
    mines: Option<usize>,
    alphabet: PositionAlphabet,
    header: Option<bool>,
    gaps: Option<Gaps>,
    warnings: Vec<String>,
}

impl<'a> PositionReader<'a> {
    /// Reads `source`.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Some(Box::new(source)),
            views: None,
            mines: None,
            alphabet: PositionAlphabet::default(),
            header: None,
            gaps: None,
            warnings: Vec::new(),
        }
    }

    /// Gives the total of mines. A file that states another is refused.
    #[must_use]
    pub fn mines(self, mines: usize) -> Self {
        Self { mines: Some(mines), ..self }
    }

    /// In grids this symbol is a closed cell, and any other that could be either is a zero.
    #[must_use]
    pub fn closed(self, symbol: CellSymbol) -> Self {
        Self { alphabet: PositionAlphabet { closed: Some(symbol) }, ..self }
    }

    /// Says whether grids start with a `rows cols` line.
    #[must_use]
    pub fn header(self, header: bool) -> Self {
        Self { header: Some(header), ..self }
    }

    /// Says what the gaps are in a grid with no other symbol for a zero.
    #[must_use]
    pub fn gaps(self, gaps: Gaps) -> Self {
        Self { gaps: Some(gaps), ..self }
    }

    /// Removes and returns what was odd, but no error, in the positions read so far.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn open(&self, mut lines: Lines<'a>) -> Result<Views<'a>, ReadError> {
        let alphabet = self.alphabet.clone();
        let rules =
            Rules { alphabet: Rc::new(alphabet.clone()), header: self.header, gaps: self.gaps };
        let start = detect::start(&mut lines)?;
        for glimpse in detect::glimpses(&start) {
            if metasweeper::has_signature(&glimpse) {
                let mut only = Some(metasweeper::view(&mut lines)?);
                return Ok(Box::new(move |_| Ok(only.take())));
            } else if jsminesweeper::header(glimpse.line()).is_some() {
                return Ok(Box::new(move |_| jsminesweeper::next_view(&mut lines)));
            } else if link::analysis_in(glimpse.line()).is_some() {
                return Ok(Box::new(move |_| next_link(&mut lines)));
            } else if records::json::starts_object(&glimpse) {
                let mut objects = Objects::default();
                return Ok(Box::new(move |_| {
                    let text = objects.next(&mut lines)?;
                    text.map(|text| of_record(&text.parse()?, &alphabet, &rules)).transpose()
                }));
            }
        }
        let mut grids = Grids::open(lines, rules)?;
        Ok(Box::new(move |warnings| {
            grids.next(warnings)?.map(|grid| alphabet.view(&grid)).transpose()
        }))
    }

    /// The first position of `source`, which must have one.
    pub(crate) fn first_view(&mut self, source: impl Read + 'a) -> Result<View, ReadError> {
        let mut views = self.open(decode::lines(source))?;
        let view = views(&mut self.warnings)?
            .ok_or_else(|| Place::START.error("the file holds no position"))?;
        self.views = Some(views);
        self.check_half_played(view)
    }

    fn check_half_played(&self, view: View) -> Result<View, ReadError> {
        let has = |is_it: fn(&Seen) -> bool| view.cells.iter().any(is_it);
        let has_closed = has(|seen| matches!(seen, Seen::Closed | Seen::Flag));
        // Stars among closed cells are a board whose safe cells are written as `?`.
        let has_only_stars =
            has(|seen| *seen == Seen::Mine) && !has(|seen| matches!(seen, Seen::Open(_)));
        if has_only_stars {
            return Err(view.start.error("mines are shown, but no cell is open"));
        }
        if !has_closed && view.mines.or(self.mines) != Some(0) {
            return Err(view.start.error("no cell is closed"));
        }
        Ok(view)
    }

    fn next_view(&mut self) -> Result<Option<View>, ReadError> {
        if let Some(source) = self.source.take() {
            let (start, source) = decode::with_start(source)?;
            mistaken::check_is_text(&start)?;
            return self
                .first_view(source)
                .map(Some)
                .map_err(|error| mistaken::for_a_position(error, &start));
        }
        let Some(views) = &mut self.views else { return Ok(None) };
        views(&mut self.warnings)?.map(|view| self.check_half_played(view)).transpose()
    }

    fn read(&mut self) -> Result<Option<Position>, ReadError> {
        let Some(view) = self.next_view()? else { return Ok(None) };
        let mines = match (view.mines, self.mines) {
            (Some(own), Some(given)) if own != given => {
                return Err(view
                    .start
                    .error(format!("the file says {}, not {given}", counted(own, "mine"))));
            }
            (own, given) => own.or(given),
        };
        let mines = mines.ok_or_else(|| {
            view.start.error("the position has no total of mines").mended_by(Remedy::GiveMines)
        })?;
        Ok(Some(Position::from_fn(view.size, mines, |cell| view.cells[view.size.index_of(cell)])))
    }
}

impl Iterator for PositionReader<'_> {
    type Item = Result<Position, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| self.views = None).transpose()
    }
}

fn next_link(lines: &mut Lines) -> Result<Option<View>, ReadError> {
    while let Some(line) = lines.next()? {
        let text = line.text();
        if let Some(analysis) = link::analysis_in(&text) {
            return link::read(analysis, line.place(0)).map(Some);
        }
        if classify(&text) == Kind::Row || text.contains("://") {
            return Err(line
                .place(0)
                .error("this is no link with an `analysis`, as those above are"));
        }
    }
    Ok(None)
}

fn of_record(
    record: &Object,
    alphabet: &PositionAlphabet,
    rules: &Rules,
) -> Result<View, ReadError> {
    let (json, place) =
        record.raw("view").ok_or_else(|| record.lacks("view", "the record has no `view`"))?;
    let view = grid::of_json(json, rules).and_then(|grid| alphabet.view(&grid));
    let view = view.map_err(|error| error.within("view", place))?;
    records::check_figures(
        record,
        "position",
        [("rows", view.size.rows()), ("cols", view.size.cols())],
    )?;
    let mines = record.get("mines").map(|mines| mines.exact()).transpose()?;
    Ok(View { start: place, mines, ..view })
}
