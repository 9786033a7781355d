//! Which moves are searched deeper, shallower or not at all. Depths are in plies, and the numbers
//! were tuned by self-play.

use super::node::Kind;
use super::rough::log;
use super::score::Score;
use crate::board::Threat;

/// A position never seen before is seldom important, and the next depth will come back to it.
pub fn unseen_reduction(depth: f32) -> f32 {
    if depth >= 4.0 { 0.7 } else { 0.0 }
}

/// What blocking a four adds to the depth, beyond costing none.
pub const BLOCK_EXTENSION: f32 = 0.15;

/// From this depth it pays to ask whether the opponent threatens a win by fours.
pub fn looks_for_danger(depth: f32) -> bool {
    depth >= 4.0
}

/// This far below alpha, only a win by fours is worth looking for.
pub fn razor_margin(depth: f32) -> Score {
    (15.0 + depth * (55.0 + 4.0 * depth)) as Score
}

/// How much worse than the stored move all others must be for it to count as the only one.
pub fn singular_margin(depth: f32) -> Option<Score> {
    (depth >= 7.0).then_some((8.0 * depth) as Score)
}

/// What is known about a node before its moves are tried.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub evaluation: Score,
    /// Whether the mover stands better than two plies ago.
    pub improving: bool,
    /// Whether it faces an open three or a four-three.
    pub in_danger: bool,
}

/// What is known about a move before it is tried.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub threat: Threat,
    /// How many moves were tried before it.
    pub rank: usize,
    /// How much less likely it looks than the likeliest, as a natural logarithm.
    pub shortfall: f32,
}

impl Outlook {
    /// This far above beta, the evaluation is trusted without a search.
    pub fn futility_margin(self, depth: f32) -> Score {
        let depth = if self.improving { (depth - 0.5).max(0.0) } else { depth };
        (32.0 * depth + if self.in_danger { 500.0 } else { 0.0 }) as Score
    }

    /// Whether this move and all after it can be left out.
    pub fn is_too_late(self, depth: f32, prospect: Prospect) -> bool {
        let enough = 4.0 + depth * (1.6 + 0.1 * depth);
        prospect.rank as f32 >= if self.improving { 1.4 * enough } else { enough }
            || prospect.shortfall > 1.5 + 1.7 * depth
    }

    /// Replies to a threat are few, so they come cheap. Once all the blocks have failed, fours
    /// must not be able to push the loss out of sight.
    pub fn extension(self, makes_four: bool, others_lose: bool) -> f32 {
        match (self.in_danger, makes_four) {
            (false, _) => 0.0,
            (true, false) => 0.6,
            (true, true) if others_lose => 0.75,
            (true, true) => 0.6,
        }
    }
}

impl Prospect {
    /// The depth of a first look at a move that would get `depth` if it turned out well.
    pub fn reduced_depth(self, depth: f32, kind: Kind) -> f32 {
        let lateness = 0.4 * log(depth + 1.0) * log(self.rank as f32 + 1.0);
        let by_kind = match kind {
            Kind::Principal => -1.2,
            Kind::Cut => 0.8,
            Kind::All => 0.0,
        };
        let by_threat = match self.threat {
            Threat::None | Threat::Foul => 0.0,
            Threat::OpenThree | Threat::DoubleThree => -3.0,
            Threat::Four => 0.75,
            _ => -0.5,
        };
        let reduction = lateness + 0.6 * self.shortfall + by_kind + by_threat;
        (depth - reduction).max(0.6).min(depth)
    }
}
