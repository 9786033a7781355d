//! When a search must give up.

use std::time::{Duration, Instant};

use crate::stop::Stop;

/// The default is never spent.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    stop: Stop,
    deadline: Option<Instant>,
}

impl Budget {
    /// The time runs from now, and is shared by all the calls that are given this budget.
    pub fn new(stop: Stop, time: Duration) -> Self {
        Self { stop, deadline: Instant::now().checked_add(time) }
    }

    pub(crate) fn untimed(&self) -> Self {
        Self { stop: self.stop.clone(), deadline: None }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
