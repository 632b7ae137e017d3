//! The flags that describe boards.

use bbbv::{Density, Description, Level, Start};

use super::values;

/// All but the number of mines.
#[derive(clap::Args)]
#[command(next_help_heading = "Boards")]
pub struct ShapeArgs {
    /// A standard level, which other flags can override
    #[arg(ignore_case = true, value_parser = values::level())]
    preset: Option<Level>,

    /// The height
    #[arg(long, value_name = "R", value_parser = values::length, allow_negative_numbers = true)]
    rows: Option<usize>,

    /// The width
    #[arg(long, value_name = "C", value_parser = values::length, allow_negative_numbers = true)]
    cols: Option<usize>,

    /// Make each cell a mine independently, with the density as its probability
    #[arg(long)]
    bernoulli: bool,

    #[command(flatten)]
    first_click: FirstClickArgs,
}

#[derive(clap::Args)]
pub struct FirstClickArgs {
    /// Keep this cell clear of mines: ROW,COL from 0, or centre
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    pub safe: Option<Start>,

    /// Keep this cell and its neighbours clear of mines
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    #[arg(conflicts_with = "safe")]
    pub opening: Option<Start>,
}

impl ShapeArgs {
    pub fn description(&self) -> Description {
        let mut boards = Description::default();
        boards.level = self.preset;
        boards.rows = self.rows;
        boards.cols = self.cols;
        boards.bernoulli = self.bernoulli;
        boards.safe = self.first_click.safe;
        boards.opening = self.first_click.opening;
        boards
    }
}

/// A whole description.
#[derive(clap::Args)]
#[command(next_help_heading = "Boards")]
pub struct BoardArgs {
    #[command(flatten)]
    shape: ShapeArgs,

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

    pub fn description(&self) -> Description {
        let mut boards = self.shape.description();
        boards.mines = self.mines;
        boards.density = self.density;
        boards
    }
}
