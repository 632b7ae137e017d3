//! The built-in problems. Each is a folder in `problems`, and its plan says all else about it.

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
    /// LeetCode 529: the grid after one click, in a game that may be under way.
    Click,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] =
        &[Self::Bbbv, Self::Numbers, Self::P2670, Self::Uva10189, Self::Kickstart, Self::Click];

    /// The name in flags and plans.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bbbv => "3bv",
            Self::Numbers => "numbers",
            Self::P2670 => "p2670",
            Self::Uva10189 => "uva10189",
            Self::Kickstart => "kickstart",
            Self::Click => "click",
        }
    }

    /// The built-in plan, as commented TOML. It has at most 45 cases, and no constant answer earns over 10.
    pub fn plan_text(self) -> &'static str {
        match self {
            Self::Bbbv => plan!("3bv/plan.toml"),
            Self::Numbers => plan!("numbers/plan.toml"),
            Self::P2670 => plan!("p2670/plan.toml"),
            Self::Uva10189 => plan!("uva10189/plan.toml"),
            Self::Kickstart => plan!("kickstart/plan.toml"),
            Self::Click => plan!("click/plan.toml"),
        }
    }

    /// The same with more tiny cases, which show a mistake at a glance but pay a constant answer well. Only
    /// `3bv` has one of its own.
    pub fn long_plan_text(self) -> &'static str {
        if self == Self::Bbbv { plan!("3bv/long.toml") } else { self.plan_text() }
    }
}
