//! One work budget for all the firing that a question needs.

use crate::sandpile::WORK_BUDGET;
use crate::{Group, Result};

/// While it lives, a group's topplings draw on one budget, where each would have its own.
pub(crate) struct SharedBudget<'a>(Option<&'a Group>);

impl Drop for SharedBudget<'_> {
    fn drop(&mut self) {
        if let Some(group) = self.0 {
            group.shared_budget.set(None);
        }
    }
}

impl Group {
    /// Opens a shared budget, or joins the one that is open.
    pub(crate) fn share_budget(&self) -> SharedBudget<'_> {
        let open = self.shared_budget.get();
        self.shared_budget.set(open.or(Some(WORK_BUDGET)));
        SharedBudget(open.is_none().then_some(self))
    }

    /// Does some work, which counts down the budget that it is given.
    pub(super) fn spend(&self, work: impl FnOnce(&mut u64) -> Result<()>) -> Result<()> {
        let shared = self.shared_budget.get();
        let mut left = shared.unwrap_or(WORK_BUDGET);
        let done = work(&mut left);
        self.shared_budget.set(shared.and(Some(left)));
        done
    }
}
