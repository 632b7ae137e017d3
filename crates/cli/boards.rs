//! The flags that describe boards.

use bbbv_generate::{Cell, Density, FirstClick, Mines, Size, Spec};

use crate::failure::{Failure, Result};
use crate::values;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Preset {
    /// 9×9 with 10 mines
    Beginner,
    /// 8×8 with 10 mines
    Beginner8,
    /// 16×16 with 40 mines
    Intermediate,
    /// 16 rows × 30 columns with 99 mines
    Expert,
}

impl Preset {
    fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec::BEGINNER,
            Self::Beginner8 => Spec::BEGINNER8,
            Self::Intermediate => Spec::INTERMEDIATE,
            Self::Expert => Spec::EXPERT,
        }
    }
}

/// All but the number of mines.
#[derive(clap::Args)]
#[command(next_help_heading = "Boards")]
pub struct ShapeArgs {
    /// A standard level, which other flags can override
    #[arg(ignore_case = true)]
    preset: Option<Preset>,

    /// The height
    #[arg(long, value_name = "R", value_parser = values::length, allow_negative_numbers = true)]
    rows: Option<usize>,

    /// The width
    #[arg(long, value_name = "C", value_parser = values::length, allow_negative_numbers = true)]
    cols: Option<usize>,

    /// Make each cell a mine independently, with the density as its probability
    #[arg(long)]
    bernoulli: bool,

    /// Keep this cell clear of mines, counting from 0
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell, allow_hyphen_values = true)]
    safe: Option<Cell>,

    /// Keep this cell and its neighbours clear of mines
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell, allow_hyphen_values = true)]
    #[arg(conflicts_with = "safe")]
    opening: Option<Cell>,
}

impl ShapeArgs {
    pub fn size(&self) -> Result<Size> {
        let preset = self.preset.map(|preset| preset.spec().size());
        match (self.rows.or(preset.map(Size::rows)), self.cols.or(preset.map(Size::cols))) {
            (Some(rows), Some(cols)) => Size::new(rows, cols).map_err(Failure::usage),
            _ => Err(Failure::usage(
                "the boards need a size: name a level (beginner, beginner8, intermediate, expert), \
                 or give both --rows and --cols",
            )),
        }
    }

    /// Makes the first click an opening at the centre, unless the user has named one.
    pub fn ensure_start(&mut self) -> Result {
        if self.safe.or(self.opening).is_none() {
            self.opening = Some(self.size()?.centre());
        }
        Ok(())
    }

    /// These boards at `density`.
    pub fn at_density(&self, density: Density) -> Result<Spec> {
        self.with_mines(match self.bernoulli {
            true => Mines::Bernoulli(density),
            false => Mines::Count(density.of(self.size()?.cells())),
        })
    }

    fn with_mines(&self, mines: Mines) -> Result<Spec> {
        let first_click = self.safe.map(FirstClick::Safe).or(self.opening.map(FirstClick::Opening));
        Spec::from_parts(self.size()?, mines, first_click).map_err(Failure::usage)
    }
}

/// A whole description.
#[derive(clap::Args)]
#[command(next_help_heading = "Boards")]
pub struct BoardArgs {
    #[command(flatten)]
    pub shape: ShapeArgs,

    /// Exactly this many mines
    #[arg(long, value_name = "M", value_parser = values::length, allow_negative_numbers = true)]
    mines: Option<usize>,

    /// The share of cells that are mines, as 0.2 or 20%, rounded half up to a count
    #[arg(long, value_name = "D", conflicts_with = "mines", allow_hyphen_values = true)]
    density: Option<Density>,
}

impl BoardArgs {
    /// The names of all these arguments.
    pub const IDS: [&str; 8] =
        ["preset", "rows", "cols", "bernoulli", "safe", "opening", "mines", "density"];

    pub fn spec(&self) -> Result<Spec> {
        self.shape.size()?;
        let mines = self.mines.or(self.shape.preset.and_then(|preset| preset.spec().mine_count()));
        match (self.density, mines) {
            (Some(density), _) => self.shape.at_density(density),
            _ if self.shape.bernoulli => {
                Err(Failure::usage("--bernoulli needs a probability; add one, as in --density 0.2"))
            }
            (_, Some(mines)) => self.shape.with_mines(Mines::Count(mines)),
            _ => Err(Failure::usage("the boards need mines: give --mines M or --density D")),
        }
    }
}

/// The user's seed, or a fresh one that is printed so that the run can be repeated.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        // A spreadsheet keeps 15 digits.
        let seed = rand::random_range(0..1_000_000_000_000_000);
        note!("seed: {seed}");
        seed
    })
}
