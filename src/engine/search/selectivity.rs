//! Which moves are searched deeper, shallower or not at all.

use super::margins::Margins;
use super::node::Kind;
use super::rough::log;
use super::score::Score;
use crate::board::Threat;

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

impl Margins {
    /// A position never seen before is seldom important, and the next depth will come back to it.
    pub(super) fn depth_if_unseen(&self, depth: f32) -> f32 {
        if depth >= 4.0 { depth - self.unseen_reduction } else { depth }
    }

    /// This far below alpha, only a win by fours is worth looking for.
    pub(super) fn razor(&self, depth: f32) -> Score {
        (self.razor_base + depth * (self.razor_slope + self.razor_curve * depth)).max(0.0) as Score
    }

    /// How much worse than the stored move all others must be for it to count as the only one.
    pub(super) fn singular(&self, depth: f32) -> Option<Score> {
        (depth >= self.singular_depth).then_some((self.singular_slope * depth) as Score)
    }

    /// This far above beta, the evaluation is trusted without a search.
    pub(super) fn futility(&self, outlook: Outlook, depth: f32) -> Score {
        let depth =
            if outlook.improving { (depth - self.futility_improving).max(0.0) } else { depth };
        let base = if outlook.in_danger { self.futility_in_danger } else { self.futility_base };
        (base + depth * (self.futility_slope + self.futility_curve * depth)).max(0.0) as Score
    }

    /// Whether this move and all after it can be left out.
    pub(super) fn is_too_late(&self, outlook: Outlook, depth: f32, prospect: Prospect) -> bool {
        let enough = self.count_base + depth * (self.count_slope + self.count_curve * depth);
        prospect.rank as f32
            >= if outlook.improving { self.count_improving * enough } else { enough }
            || prospect.shortfall > self.shortfall_base + self.shortfall_slope * depth
    }

    /// Replies to a threat are few, so they come cheap. Once all the blocks have failed, fours
    /// must not be able to push the loss out of sight.
    pub(super) fn extension(&self, outlook: Outlook, makes_four: bool, others_lose: bool) -> f32 {
        match (outlook.in_danger, makes_four) {
            (false, _) => 0.0,
            (true, false) => self.defence_extension,
            (true, true) if others_lose => self.last_resort_extension,
            (true, true) => self.counter_extension,
        }
    }

    /// The depth of a first look at a move that would get `depth` if it turned out well.
    pub(super) fn reduced_depth(&self, prospect: Prospect, depth: f32, kind: Kind) -> f32 {
        let lateness = self.late_reduction * log(depth + 1.0) * log(prospect.rank as f32 + 1.0);
        let per_shortfall = self.shortfall_reduction + self.shortfall_depth_reduction * depth;
        let by_kind = match kind {
            Kind::Principal => self.principal_reduction,
            Kind::Cut => self.cut_reduction,
            Kind::All => self.all_reduction,
        };
        let by_threat = match prospect.threat {
            Threat::None | Threat::Foul => 0.0,
            Threat::OpenThree | Threat::DoubleThree => self.three_reduction,
            Threat::Four => self.plain_four_reduction,
            _ => self.four_reduction,
        };
        let reduction = lateness + per_shortfall * prospect.shortfall + by_kind + by_threat;
        (depth - reduction).max(self.least_depth).min(depth)
    }
}
