//! What a search has found in a position, and where that is kept.

use serde::{Deserialize, Serialize};

use super::{Action, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub verdict: Verdict,
    /// The best move and the play expected after it. Empty once the game is over.
    pub line: Vec<Action>,
    pub depth: u8,
    pub nodes: u64,
}

/// How a position stands for the colour to move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Proved against every defence. `plies` counts both sides' moves, and a quicker win may exist.
    Win { plies: u16 },
    /// Proved in the same way.
    Loss { plies: u16 },
    /// The game has ended in a draw, or is lost but for a pass that would draw it.
    Draw,
    /// Nothing is proved. The expected result, from 0 for a loss to 1 for a win.
    Estimate { chance: f32 },
}

impl Verdict {
    /// The same for the other colour, a move earlier.
    pub fn before_move(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies.saturating_add(1) },
            Self::Loss { plies } => Self::Win { plies: plies.saturating_add(1) },
            Self::Draw => Self::Draw,
            Self::Estimate { chance } => Self::Estimate { chance: 1.0 - chance },
        }
    }

    /// The same for the other colour.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies },
            Self::Loss { plies } => Self::Win { plies },
            _ => self.before_move(),
        }
    }

    /// The same for the other colour, after the best move.
    pub fn after_move(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies.saturating_sub(1) },
            Self::Loss { plies } => Self::Win { plies: plies.saturating_sub(1) },
            _ => self.before_move(),
        }
    }

    /// From 0 for a loss to 1 for a win.
    pub fn chance(self) -> f32 {
        match self {
            Self::Win { .. } => 1.0,
            Self::Loss { .. } => 0.0,
            Self::Draw => 0.5,
            Self::Estimate { chance } => chance,
        }
    }

    pub fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate { .. })
    }

    /// Higher is better. A shorter win and a longer loss come first.
    pub fn merit(self) -> f32 {
        match self {
            Self::Win { plies } => 1000.0 - f32::from(plies),
            Self::Loss { plies } => f32::from(plies) - 1000.0,
            _ => self.chance(),
        }
    }
}

impl Analysis {
    /// Higher is surer: a proof, the shorter the better, and then the deeper estimate.
    pub fn rank(&self) -> i64 {
        match self.verdict {
            Verdict::Win { plies } | Verdict::Loss { plies } => i64::MAX - i64::from(plies),
            _ => i64::from(self.depth) << 48 | self.nodes.min((1 << 48) - 1) as i64,
        }
    }
}

/// Results by position and rule. `()` keeps nothing.
pub trait Memory {
    fn recall(&mut self, position: &Position) -> Option<Analysis>;
    /// Unless one of a higher [rank](Analysis::rank) is there.
    fn keep(&mut self, position: &Position, analysis: &Analysis);
}

impl Memory for () {
    fn recall(&mut self, _: &Position) -> Option<Analysis> {
        None
    }

    fn keep(&mut self, _: &Position, _: &Analysis) {}
}
