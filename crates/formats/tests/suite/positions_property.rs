//! However a position is written, it is read right or refused.

use bbbv_core::{Board, Cell, Position, Seen, Size};
use bbbv_formats::{Gaps, PositionReader, Remedy};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const CLOSED: &[&str] = &["?", "?", "?", "#", "U", "H", "-1", "10", ".", "-", "_", "x", "⬜", "🟦"];
const ZEROS: &[&str] = &["0", "0", "0", ".", " ", " ", "_", "⬛"];
const SEPARATORS: &[&str] = &["", "", "", " ", "  ", "\t", ",", ", ", ";"];
const INDENTS: &[&str] = &["", "", "", " ", "    ", "\t"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wrapper {
    Plain,
    Header,
    Title,
    Comment,
    Fence,
    DoubleSpaced,
    Slashes,
    Table,
    Labels,
    Lists,
    Strings,
    Record,
}
use Wrapper::*;

const WRAPPERS: &[Wrapper] = &[
    Plain,
    Plain,
    Header,
    Title,
    Comment,
    Fence,
    DoubleSpaced,
    Slashes,
    Table,
    Labels,
    Lists,
    Strings,
    Record,
];

/// A few clicks on a random board, and some flags.
fn play(rng: &mut ChaCha8Rng) -> Position {
    let size = Size::new(rng.random_range(1..7), rng.random_range(1..8)).unwrap();
    let mine = size.cell_at(rng.random_range(0..size.cells()));
    let board = Board::from_fn(size, |cell| cell == mine || rng.random_bool(0.1));
    let mut is_open = vec![false; size.cells()];
    let mut clicks: Vec<Cell> = size.iter().filter(|_| rng.random_bool(0.15)).collect();
    while let Some(cell) = clicks.pop() {
        let is_new =
            !board.is_mine(cell) && !std::mem::replace(&mut is_open[size.index_of(cell)], true);
        if is_new && board.number(cell) == 0 {
            clicks.extend(size.neighbours(cell));
        }
    }
    Position::from_fn(size, board.mine_count(), |cell| match is_open[size.index_of(cell)] {
        true => Seen::Open(board.number(cell)),
        false if cell != mine && board.is_mine(cell) && rng.random_bool(0.3) => Seen::Flag,
        false => Seen::Closed,
    })
}

#[derive(Debug)]
struct Style {
    closed: &'static str,
    zero: &'static str,
    separator: &'static str,
    indent: &'static str,
    wrapper: Wrapper,
}

impl Style {
    fn draw(rng: &mut ChaCha8Rng, cols: usize) -> Option<Self> {
        let [closed, zero, separator, indent] =
            [CLOSED, ZEROS, SEPARATORS, INDENTS].map(|all| *all.choose(rng).unwrap());
        let style = Self { closed, zero, separator, indent, wrapper: *WRAPPERS.choose(rng)? };
        let is_a_code = ["-1", "10"].contains(&closed);
        let is_spaced = separator.trim().is_empty();
        // These have no reading that a person would be sure of.
        let is_illegible = closed == zero
            || separator.is_empty() && (is_a_code || style.wrapper == Labels)
            || cols == 1 && (is_a_code || style.wrapper == Strings)
            || zero == " " && is_spaced && is_a_code;
        (!is_illegible).then_some(style)
    }

    fn write(&self, position: &Position) -> String {
        let size = position.size();
        let symbol = |row, col| match position.seen(Cell::new(row, col)) {
            Seen::Open(0) => self.zero.to_owned(),
            Seen::Open(count) => count.to_string(),
            Seen::Flag => "F".to_owned(),
            _ => self.closed.to_owned(),
        };
        let cells = |row| (0..size.cols()).map(|col| symbol(row, col)).collect::<Vec<_>>();
        let cells: Vec<Vec<String>> = (0..size.rows()).map(cells).collect();
        let rows: Vec<String> = cells.iter().map(|row| row.join(self.separator)).collect();
        let above = |line: &str| [vec![line.to_owned()], rows.clone()].concat();
        let lines = match self.wrapper {
            Plain => rows,
            Header => above(&format!("{} {} {}", size.rows(), size.cols(), position.mines())),
            Title => above("Stuck here"),
            Comment => above("# what is safe?"),
            Fence => [above("```"), vec!["```".to_owned()]].concat(),
            DoubleSpaced => vec![rows.join(&format!("\n\n{}", self.indent))],
            Slashes => vec![rows.join("/")],
            Table => {
                let mut lines: Vec<_> =
                    cells.iter().map(|row| format!("| {} |", row.join(" | "))).collect();
                lines.insert(1, "|---".repeat(size.cols()) + "|");
                lines
            }
            Labels => {
                let top = (0..size.cols()).map(|col| format!("{}{col}", self.separator));
                let beside =
                    rows.iter().enumerate().map(|(at, row)| format!("{at}{}{row}", self.separator));
                [format!(" {}", top.collect::<String>())].into_iter().chain(beside).collect()
            }
            Lists => vec![serde_json::json!(cells).to_string()],
            Strings => vec![serde_json::json!(rows).to_string()],
            Record => vec![serde_json::json!({"view": rows.join("/")}).to_string()],
        };
        lines.iter().map(|line| format!("{}{line}\n", self.indent)).collect()
    }
}

/// The position that is read, once each doubt has been answered truly, and whether there was none.
fn read(text: &str, mines: usize, style: &Style) -> Result<(String, bool), String> {
    let mut asked = Vec::new();
    loop {
        let mut reader = PositionReader::new(text.as_bytes()).mines(mines);
        for remedy in &asked {
            reader = match remedy {
                Remedy::NameClosed => reader.closed(style.closed.parse().unwrap()),
                Remedy::SayHeader => reader.header(style.wrapper == Header),
                Remedy::SayGaps if style.zero == " " => reader.gaps(Gaps::Cells),
                _ => reader.gaps(Gaps::Spacing),
            };
        }
        match reader
            .map(|found| found.map(|found| found.to_string()))
            .collect::<Result<Vec<_>, _>>()
        {
            Ok(found) => return Ok((found.join(" "), asked.is_empty())),
            Err(error) => match error.remedy().filter(|remedy| !asked.contains(*remedy)) {
                // No flag says that some gaps are cells and some are indentation.
                Some(Remedy::SayGaps) if style.zero == " " && !style.indent.is_empty() => {
                    return Err(error.to_string());
                }
                Some(remedy) => asked.push(remedy.clone()),
                None => return Err(error.to_string()),
            },
        }
    }
}

#[test]
fn any_position_in_any_style_is_read_right_or_refused() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut without_a_flag = 0;
    for _ in 0..40_000 {
        let position = play(&mut rng);
        let Some(style) = Style::draw(&mut rng, position.size().cols()) else { continue };
        let text = style.write(&position);
        match read(&text, position.mines(), &style) {
            Ok((found, had_no_doubt)) => {
                assert_eq!(found, position.to_string(), "{text:?}");
                without_a_flag += u32::from(had_no_doubt);
            }
            // Only gaps for zeros, or a header that looks like a row, may be past any flag.
            Err(error) => {
                assert!(style.zero == " " || position.size().cells() == 1, "{text:?}: {error}");
            }
        }
    }
    assert!(without_a_flag > 22_000, "{without_a_flag}");
}
