//! What comes of a study.

use std::io::Write;

use bbbv_study::{Outcome, Sample};

use crate::{Context, Error, Message, Notice, Result, measuring};

/// The result of a distribution, a sweep or a merge.
#[derive(Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The statistics.
    pub outcome: Outcome,
    /// The raw counts, if one shard of a run was asked for.
    pub shard: Option<Sample>,
    /// Why the outcome covers less than was asked for, if it does: an interruption, or bad inputs.
    pub shortfall: Option<Error>,
    /// What a reader of the figures should know, such as which did not converge.
    pub remarks: Vec<Message>,
}

impl Answer {
    pub(super) fn new(outcome: Outcome) -> Self {
        let remarks = measuring::undecided(
            outcome.undecided(),
            "which count as no answer and widen the intervals",
        )
        .into_iter()
        .chain(measuring::fallbacks(outcome.fallbacks()))
        .collect();
        Self { outcome, shard: None, shortfall: None, remarks }
    }

    /// Writes the outcome as CSV, or the shard if it is one.
    ///
    /// # Errors
    /// If the destination fails.
    pub fn write_csv(&self, out: impl Write) -> Result {
        Ok(match &self.shard {
            Some(shard) => bbbv_report::write_shard(out, shard),
            None => bbbv_report::write_outcome(out, &self.outcome),
        }?)
    }

    /// Gives notices of its summary in one line, and of its remarks.
    pub fn summarise(&self, context: &Context) {
        if let Some(summary) = bbbv_report::wording::outcome(&self.outcome) {
            context.tell(Notice::Account(Message::new(summary)));
        }
        self.remarks.iter().for_each(|remark| context.note(remark.clone()));
    }
}
