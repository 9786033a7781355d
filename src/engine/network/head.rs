//! The layers that see the whole board.

use bytemuck::{Pod, Zeroable};

use super::{BOTH, add, dot};
use crate::board::{Board, Threat};
use crate::search::score::PER_LOG_ODDS;

pub const HIDDEN: usize = 32;
pub type Hidden = [f32; HIDDEN];

/// Features, hidden units and queries all put the mover first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub from_features: [Hidden; BOTH],
    /// By each side's strongest threat.
    pub from_threats: [[Hidden; Threat::ALL.len()]; 2],
    pub from_tables: Hidden,
    pub to_worth: Hidden,
    pub to_query: [[f32; BOTH]; HIDDEN],
    pub query: [f32; BOTH],
    /// How much of the tables' worth and appeal is kept.
    pub table_worth: f32,
    pub table_appeal: f32,
}

/// What the head takes from the board besides the features.
#[derive(Clone, Copy)]
pub struct Summary {
    pub threats: [Threat; 2],
    /// The tables' evaluation, in log-odds.
    pub table_worth: f32,
}

impl Summary {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let strongest = |colour| board.tally(colour).strongest();
        Self {
            threats: [strongest(board.to_move()), strongest(board.to_move().other())],
            table_worth: (board.evaluate() as f32 / PER_LOG_ODDS).clamp(-8.0, 8.0),
        }
    }
}

impl Head {
    /// Brings the board's total of a feature near to one.
    pub const PER_POINT: f32 = 1.0 / 8.0;

    #[inline(always)]
    pub fn hidden(&self, totals: &[f32; BOTH], summary: Summary) -> Hidden {
        let mut hidden = self.from_threats[0][summary.threats[0] as usize];
        add(&mut hidden, &self.from_threats[1][summary.threats[1] as usize], 1.0);
        add(&mut hidden, &self.from_tables, summary.table_worth);
        for (weights, &total) in self.from_features.iter().zip(totals) {
            add(&mut hidden, weights, total);
        }
        for unit in &mut hidden {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        hidden
    }

    /// The mover's log-odds of winning.
    #[inline(always)]
    pub fn worth(&self, hidden: &Hidden, summary: Summary) -> f32 {
        dot(hidden, &self.to_worth) + self.table_worth * summary.table_worth
    }

    /// What each feature adds to a point's appeal, as a natural logarithm.
    #[inline(always)]
    pub fn query(&self, hidden: &Hidden) -> [f32; BOTH] {
        let mut query = self.query;
        for (weights, &unit) in self.to_query.iter().zip(hidden) {
            add(&mut query, weights, unit);
        }
        query
    }
}
