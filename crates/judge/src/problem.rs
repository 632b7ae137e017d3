//! The built-in problems. Each is a folder in `problems`, and its plan says all else about it.

use bbbv_generate::Board;

use crate::Plan;

/// A plan as it is printed: the guide to its keys, and then a file of `problems`.
macro_rules! plan {
    ($file:literal) => {
        concat!(
            include_str!("../problems/guide.toml"),
            include_str!(concat!("../problems/", $file))
        )
    };
}

/// A judge problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// Print the 3BV of a matrix of up to 1000×1000, with 1 for a mine, as in Luogu P4961.
    Bbbv,
    /// Print each cell's neighbour count, with 9 for a mine, for such a matrix of up to 100×100.
    Numbers,
    /// Luogu P2670: the neighbour counts of a board in `*` and `?`.
    P2670,
    /// UVa 10189: the neighbour counts of any number of boards in `*` and `.`.
    Uva10189,
    /// Kick Start 2014, round C: the 3BV of up to 100 square boards.
    Kickstart,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] =
        &[Self::Bbbv, Self::Numbers, Self::P2670, Self::Uva10189, Self::Kickstart];

    /// The name in flags and plans.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bbbv => "3bv",
            Self::Numbers => "numbers",
            Self::P2670 => "p2670",
            Self::Uva10189 => "uva10189",
            Self::Kickstart => "kickstart",
        }
    }

    /// The built-in plan, as commented TOML.
    pub fn plan_text(self) -> &'static str {
        match self {
            Self::Bbbv => plan!("3bv/plan.toml"),
            Self::Numbers => plan!("numbers/plan.toml"),
            Self::P2670 => plan!("p2670/plan.toml"),
            Self::Uva10189 => plan!("uva10189/plan.toml"),
            Self::Kickstart => plan!("kickstart/plan.toml"),
        }
    }

    /// A plan of at most 45 cases that catches the same mistakes, and on which no constant answer
    /// earns more than 10 points. For most problems the usual plan is one.
    pub fn compact_plan_text(self) -> &'static str {
        match self {
            Self::Bbbv => plan!("3bv/compact.toml"),
            Self::Numbers | Self::P2670 | Self::Uva10189 | Self::Kickstart => self.plan_text(),
        }
    }

    /// The input file that holds just `board`.
    pub fn input(self, board: &Board) -> Vec<u8> {
        Plan::shape_of(self).input(std::slice::from_ref(board))
    }

    /// The answer file for that.
    pub fn answer(self, board: &Board) -> Vec<u8> {
        Plan::shape_of(self).answer(std::slice::from_ref(board))
    }
}
