//! The flags that ask for certain boards, and that set up the solver and the player.

use bbbv::{Condition, Conditions, Metric, Player, ValueRange};

use super::values;

#[derive(clap::Args)]
#[command(next_help_heading = "Conditions")]
pub struct ConditionArgs {
    /// Only boards with this, as in openings=24.. or logic=..one_number; any metric, and any number of times
    #[arg(long = "where", value_name = "METRIC=RANGE")]
    conditions: Vec<Condition>,

    /// Only boards with this 3BV: 150, 100..120, ..99 or 200..
    #[arg(long = "3bv", alias = "bbbv", value_name = "RANGE", allow_negative_numbers = true)]
    bbbv: Option<ValueRange>,

    /// Only boards with this ZiNi: the clicks that they take with chording
    #[arg(long, value_name = "RANGE", allow_negative_numbers = true)]
    zini: Option<ValueRange>,

    /// Only boards that logic alone clears; random ones start from --opening or --safe [default: an opening at the centre]
    #[arg(long)]
    no_guess: bool,

    /// Leave a board undecided after this much work [default: 1e7, plus 100 for each cell; for min_clicks 5e8, plus 1000]
    #[arg(long, value_name = "N", value_parser = values::count, allow_negative_numbers = true)]
    pub solver_limit: Option<u64>,

    /// Who plays for the metrics win and guesses [default: simple]
    #[arg(long, value_name = "NAME", value_parser = values::player(), ignore_case = true)]
    pub player: Option<Player>,
}

impl ConditionArgs {
    pub fn conditions(&self) -> Conditions {
        let short = [
            self.bbbv.map(|range| Condition::new(Metric::Bbbv, range)),
            self.zini.map(|range| Condition::new(Metric::Zini, range)),
            self.no_guess.then(|| Condition::new(Metric::NoGuess, 1..=1)),
        ];
        short.into_iter().flatten().chain(self.conditions.iter().cloned()).collect()
    }
}
