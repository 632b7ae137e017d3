//! Boards as a user describes them: by a level, by figures, or by a level with some figures changed.

use bbbv_generate::{Density, FirstClick, Mines, Size, Spec};

use crate::{Error, Result, Start, start};

/// A standard level of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// 9×9 with 10 mines.
    Beginner,
    /// 8×8 with 10 mines.
    Beginner8,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 16 rows of 30 columns with 99 mines.
    Expert,
}

impl Level {
    /// Every level.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Beginner8, Self::Intermediate, Self::Expert];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Beginner8 => "beginner8",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    /// Its size and mines.
    pub fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec::BEGINNER,
            Self::Beginner8 => Spec::BEGINNER8,
            Self::Intermediate => Spec::INTERMEDIATE,
            Self::Expert => Spec::EXPERT,
        }
    }
}

/// The random boards of a request. A [`Level`] or a [`Spec`] converts into one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// The level that gives whatever the other fields leave out.
    pub level: Option<Level>,
    /// The height.
    pub rows: Option<usize>,
    /// The width.
    pub cols: Option<usize>,
    /// Exactly this many mines.
    pub mines: Option<usize>,
    /// The share of cells that are mines, rounded half up to a count.
    pub density: Option<Density>,
    /// Whether each cell is a mine independently, with the density as its probability.
    pub bernoulli: bool,
    /// Keeps this cell clear of mines.
    pub safe: Option<Start>,
    /// Keeps this cell and its neighbours clear. With neither rule, boards that are sampled or tested
    /// by the solver have an opening at the centre.
    pub opening: Option<Start>,
}

impl From<Level> for Description {
    fn from(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }
}

impl From<Spec> for Description {
    fn from(spec: Spec) -> Self {
        let density =
            if let Mines::Bernoulli(density) = spec.mines() { Some(density) } else { None };
        let (safe, opening) = match spec.first_click() {
            Some(FirstClick::Safe(cell)) => (Some(cell.into()), None),
            rule => (None, rule.map(|rule| rule.cell().into())),
        };
        Self {
            level: None,
            rows: Some(spec.size().rows()),
            cols: Some(spec.size().cols()),
            mines: spec.mine_count(),
            density,
            bernoulli: density.is_some(),
            safe,
            opening,
        }
    }
}

impl Description {
    /// The boards' size.
    ///
    /// # Errors
    /// If it is not given, or is no size.
    pub fn size(&self) -> Result<Size> {
        let of_level = self.level.map(|level| level.spec().size());
        match (self.rows.or(of_level.map(Size::rows)), self.cols.or(of_level.map(Size::cols))) {
            (Some(rows), Some(cols)) => Size::new(rows, cols).map_err(Error::impossible),
            _ => {
                let levels: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
                let levels = levels.join(", ");
                Err(Error::usage(format!(
                    "the boards need a size: name a level ({levels}), or give both <rows> and <cols>"
                )))
            }
        }
    }

    /// The boards, with a first-click rule at least if they need a start.
    pub(crate) fn spec(&self, needs_start: bool) -> Result<Spec> {
        self.size()?;
        let mines = self.mines.or(self.level.and_then(|level| level.spec().mine_count()));
        match (self.density, mines) {
            (Some(_), _) if self.mines.is_some() => {
                Err(Error::usage("give <mines> or <density>, and not both"))
            }
            (Some(density), _) => self.at_density(density, needs_start),
            _ if self.bernoulli => {
                Err(Error::usage("<bernoulli> needs a probability; add one, as in <density=0.2>"))
            }
            (None, Some(mines)) => self.with_mines(Mines::Count(mines), needs_start),
            (None, None) => {
                Err(Error::usage("the boards need mines: give <mines=M> or <density=D>"))
            }
        }
    }

    /// The same at `density`, whatever mines the description has.
    pub(crate) fn at_density(&self, density: Density, needs_start: bool) -> Result<Spec> {
        let mines = match self.bernoulli {
            true => Mines::Bernoulli(density),
            false => Mines::Count(density.of(self.size()?.cells())),
        };
        self.with_mines(mines, needs_start)
    }

    fn with_mines(&self, mines: Mines, needs_start: bool) -> Result<Spec> {
        let size = self.size()?;
        let first_click = start::first_click(self.safe, self.opening, size)?
            .or(needs_start.then(|| FirstClick::Opening(size.centre())));
        Spec::from_parts(size, mines, first_click).map_err(Error::impossible)
    }
}
