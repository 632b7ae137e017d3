//! The steps beyond single numbers.

use bbbv_core::vector;

use super::diagram::Diagram;
use super::route::Route;
use super::spot::Waiting;
use super::spots::Spots;
use super::{Logic, count, pairs};
use crate::budget::{Budget, OverLimit};

/// Their working memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct Harder {
    route: Route,
    diagram: Diagram,
}

impl Harder {
    /// Proves cells by the easiest of them that proves any, and names that step.
    pub(crate) fn take_step(
        &mut self,
        position: &mut Spots,
        uses_mine_count: bool,
        budget: &mut Budget,
    ) -> Result<Option<Logic>, OverLimit> {
        vector::with_avx2(
            #[inline(always)]
            || {
                Ok(if pairs::prove(position) {
                    Some(Logic::TwoNumbers)
                } else if self.enumerate(position, budget)? {
                    Some(Logic::Enumeration)
                } else if uses_mine_count
                    && count::prove(position, &mut self.route, &mut self.diagram, budget)?
                {
                    Some(Logic::MineCount)
                } else {
                    None
                })
            },
        )
    }

    /// Proves all that one of the changed components does, unless none proves anything.
    #[inline(always)]
    fn enumerate(&mut self, position: &mut Spots, budget: &mut Budget) -> Result<bool, OverLimit> {
        let mut proved = false;
        while !proved && let Some(clue) = position.next_waiting(Waiting::Enumeration) {
            self.route.plan(position, clue);
            self.diagram.clear();
            self.diagram.extend(&self.route, budget)?;
            self.diagram.survey(0, |at, is_mine| {
                position.prove(at, is_mine);
                proved = true;
            });
        }
        Ok(proved)
    }
}
