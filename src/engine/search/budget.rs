//! Counts nodes and says when a search must end.

use std::time::{Duration, Instant};

use pavilion_core::stop::Stop;

/// How long to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Gives the same answer on every machine, whatever was searched before.
    Nodes(u64),
    Time(Duration),
    /// Whichever comes first.
    Both {
        nodes: u64,
        time: Duration,
    },
}

impl Limit {
    /// Whether the clock is likely to end the search, so that it cannot be repeated anyway.
    pub(crate) fn is_timed(self) -> bool {
        match self {
            Self::Nodes(_) => false,
            Self::Time(_) => true,
            Self::Both { nodes, time } => nodes > Self::Time(time).nodes(),
        }
    }

    /// The most nodes and the most time, with the largest value for no limit.
    pub(crate) fn bounds(self) -> (u64, Duration) {
        match self {
            Self::Nodes(nodes) => (nodes, Duration::MAX),
            Self::Time(time) => (u64::MAX, time),
            Self::Both { nodes, time } => (nodes, time),
        }
    }

    /// About as much work, in nodes.
    pub(crate) fn nodes(self) -> u64 {
        match self {
            Self::Nodes(nodes) => nodes,
            Self::Time(time) => time.as_micros() as u64 / MICROSECONDS_A_NODE,
            Self::Both { nodes, time } => nodes.min(Self::Time(time).nodes()),
        }
    }

    /// One of `parts` equal shares.
    pub(crate) fn share(self, parts: u32) -> Self {
        match self {
            Self::Nodes(nodes) => Self::Nodes(nodes / u64::from(parts)),
            Self::Time(time) => Self::Time(time / parts),
            Self::Both { nodes, time } => {
                Self::Both { nodes: nodes / u64::from(parts), time: time / parts }
            }
        }
    }
}

/// On a slow machine.
const MICROSECONDS_A_NODE: u64 = 2;

/// Reading the clock costs about as much as a node.
const NODES_BETWEEN_CHECKS: u64 = 256;

pub struct Budget {
    limit: Limit,
    started: Instant,
    stop: Stop,
    nodes: u64,
    spent: bool,
}

impl Budget {
    /// The clock starts now.
    pub fn new(limit: Limit, stop: &Stop) -> Self {
        Self { limit, started: Instant::now(), stop: stop.clone(), nodes: 0, spent: false }
    }

    /// Another budget, which the same flag and the same deadline stop.
    pub fn fresh(&self, nodes: u64) -> Self {
        let limit = Limit::Both { nodes, time: self.limit.bounds().1 };
        Self { started: self.started, ..Self::new(limit, &self.stop) }
    }

    /// Allows a fixed number of nodes more, unless the search has been stopped.
    pub fn extend(&mut self, nodes: u64) {
        self.limit = Limit::Nodes(self.nodes + nodes);
        self.spent = self.stop.is_raised();
    }

    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            self.spent = self.stop.is_raised()
                || match self.limit {
                    Limit::Nodes(nodes) => self.nodes >= nodes,
                    Limit::Time(time) => self.started.elapsed() >= time,
                    Limit::Both { nodes, time } => {
                        self.nodes >= nodes || self.started.elapsed() >= time
                    }
                };
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Once this holds, scores coming back up the tree mean nothing.
    pub fn is_spent(&self) -> bool {
        self.spent
    }
}
