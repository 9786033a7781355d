//! The five levels of play. A change of strength here needs a new revision of the level's records.

use std::time::Duration;

use crate::search::{Limit, Style};

/// How long the top level thinks about a move.
pub const TOP_LEVEL_TIME: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy)]
pub struct Level {
    pub limit: Limit,
    pub style: Style,
    /// A novice plays by eye, with this share of the easiest level's alertness. It searches only
    /// to weigh a Swap2 opening.
    pub novice: Option<f64>,
}

impl Level {
    /// A number out of range counts as the nearest level.
    pub fn numbered(level: u8) -> Self {
        let (limit, noise, longest_fours) = match level {
            ..=2 => (Limit::Nodes(250), 500, 0),
            3 => (Limit::Nodes(1000), 150, 2),
            4 => (Limit::Nodes(4500), 80, Style::BEST.longest_fours),
            5.. => (Limit::Time(TOP_LEVEL_TIME), 6, Style::BEST.longest_fours),
        };
        let threat_share = if level >= 5 { Style::BEST.threat_share } else { 0.0 };
        Self {
            limit,
            style: Style { noise, longest_fours, threat_share, uses_network: level >= 4, seed: 0 },
            novice: (level <= 1).then_some(1.0),
        }
    }

    pub fn best_within(limit: Limit) -> Self {
        Self { limit, style: Style::BEST, novice: None }
    }
}
