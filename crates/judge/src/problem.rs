//! The two problems: their limits, their input and their answers.

use bbbv_formats::{Format, Writer};
use bbbv_generate::{Board, oracle};

/// A judge problem. Both read `n m`, and then n rows of m values, with 1 for a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// Print the 3BV of a board of up to 1000×1000, as in Luogu P4961.
    Bbbv,
    /// Print each cell's neighbour count, with 9 for a mine, on up to 100×100.
    Numbers,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Bbbv, Self::Numbers];

    /// The name in flags and plans.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bbbv => "3bv",
            Self::Numbers => "numbers",
        }
    }

    /// The built-in plan, as commented TOML.
    pub fn plan_text(self) -> &'static str {
        match self {
            Self::Bbbv => include_str!("../plans/3bv.toml"),
            Self::Numbers => include_str!("../plans/numbers.toml"),
        }
    }

    /// The input file for `board`.
    pub fn input(self, board: &Board) -> Vec<u8> {
        let mut writer = Writer::new(Vec::new(), Format::Matrix);
        writer.write(board).and_then(|()| writer.finish()).expect("a matrix holds any board")
    }

    /// The answer file for `board`.
    pub fn answer(self, board: &Board) -> Vec<u8> {
        let mut answer = Vec::new();
        match self {
            Self::Bbbv => answer.extend(format!("{}\n", board.bbbv()).bytes()),
            Self::Numbers => {
                bbbv_formats::write_bare_numbers(&mut answer, board).expect("memory takes it")
            }
        }
        answer
    }

    /// The answer as the slow oracle finds it, which checks [`Problem::answer`].
    pub(crate) fn oracle_answer(self, board: &Board) -> Vec<u8> {
        let after = |col| if col + 1 == board.size().cols() { b'\n' } else { b' ' };
        match self {
            Self::Bbbv => format!("{}\n", oracle::metrics(board).bbbv).into_bytes(),
            Self::Numbers => {
                board.size().iter().flat_map(|c| [b'0' + board.number(c), after(c.col)]).collect()
            }
        }
    }
}
