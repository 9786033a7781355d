//! One node of the principal-variation search, and the ways it can end before trying a move.
//!
//! Pruning cannot make a false proof. It only ever returns estimates, and it skips a move only
//! after finding another that does not lose.

use super::score::{self, ALL_BUT_PROVED, Score, loss_in, win_in};
use super::selectivity::Outlook;
use super::table::Entry;
use super::{MAX_PLY, Search};
use crate::board::{Cell, Threat};

/// Nearer the leaves than this, a look for a win by fours is left to them.
const FOURS_DEPTH: f32 = 1.5;

/// One call of the search.
#[derive(Clone, Copy)]
pub struct Node {
    pub depth: f32,
    pub alpha: Score,
    pub beta: Score,
    pub ply: i32,
    pub kind: Kind,
    /// A move to leave out, to learn whether it is the only good one.
    pub without: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// On the best line so far.
    Principal,
    /// Expected to have a move that refutes the last.
    Cut,
    /// Expected to have none.
    All,
}

impl Node {
    pub fn root(depth: u8, alpha: Score, beta: Score) -> Self {
        Self { depth: depth.into(), alpha, beta, ply: 0, kind: Kind::Principal, without: None }
    }

    pub fn is_root(self) -> bool {
        self.ply == 0
    }

    pub fn child(self, depth: f32) -> Self {
        let kind = match self.kind {
            Kind::Principal => Kind::Principal,
            Kind::Cut => Kind::All,
            Kind::All => Kind::Cut,
        };
        Self { depth, alpha: -self.beta, beta: -self.alpha, ply: self.ply + 1, kind, without: None }
    }

    /// The stored score, if it makes a search needless.
    fn answer_from(self, entry: Entry) -> Option<Score> {
        let (is_deep, is_proof) = (entry.depth >= self.depth, entry.is_proof());
        let settles = self.kind != Kind::Principal && entry.settles(self.beta);
        let is_enough = if settles { is_deep || is_proof } else { is_deep && is_proof };
        (is_enough && !self.is_root()).then_some(entry.score)
    }

    /// A child that only asks whether the move beats `alpha`.
    pub fn scout(self, depth: f32, kind: Kind) -> Self {
        Self { alpha: -self.alpha - 1, kind, ..self.child(depth) }
    }
}

impl Search<'_> {
    pub(super) fn search(&mut self, node: Node) -> Score {
        if let Some(score) = self.settle_at_sight(node) {
            return score;
        }
        let stored = self.table.get(self.board.hash()).filter(|_| node.without.is_none());
        let stored = stored.map(|it| Entry { score: score::seen_from(it.score, -node.ply), ..it });
        if let Some(score) = stored.and_then(|entry| node.answer_from(entry)) {
            return score;
        }
        if node.depth <= 0.0 {
            let evaluation = self.evaluate();
            return self.leaf(node, evaluation);
        }
        // A win by fours costs far less to find here than by trying moves.
        let is_new = stored.is_none() && node.without.is_none() && !node.is_root();
        if let Some(plies) =
            (is_new && node.depth > FOURS_DEPTH).then(|| self.win_by_fours()).flatten()
        {
            return win_in(node.ply + plies);
        }
        let danger = self.board.danger();
        let (ply, evaluation) = (node.ply as usize, self.evaluate());
        self.frames[ply].evaluation = evaluation;
        let improving = ply < 2 || evaluation > self.frames[ply - 2].evaluation;
        let outlook = Outlook { evaluation, improving, in_danger: danger.is_some() };
        if let Some(score) = self.shortcut(node, outlook, stored) {
            return score;
        }
        let danger = danger.or_else(|| {
            (node.depth >= self.margins.danger_depth).then(|| self.danger_from_fours())?
        });
        let favourite = stored.filter(|entry| self.board.is_vacant(entry.best));
        let depth = match favourite {
            None if !node.is_root() => self.margins.depth_if_unseen(node.depth),
            _ => node.depth,
        };
        self.try_moves(Node { depth, ..node }, outlook, favourite, danger)
    }

    /// The score of a node that needs neither the table nor a choice of move.
    fn settle_at_sight(&mut self, node: Node) -> Option<Score> {
        if let Some(plies) = self.board.plain_win().filter(|_| !node.is_root()) {
            Some(win_in(node.ply + plies))
        } else if self.style.threat_share > 0.0 && !node.is_root() && self.board.has_trap() {
            // Such a four looks like a poor move, and would be pruned.
            Some(win_in(node.ply + 3))
        } else if self.board.vacancies().is_empty() {
            Some(0)
        } else if node.ply as usize >= MAX_PLY {
            Some(self.evaluate())
        } else if let Some(block) = self.board.find(self.board.to_move().other(), Threat::Five) {
            Some(self.block_four(node, block))
        } else {
            // Nothing here can beat a quicker win that is already known.
            (win_in(node.ply + 3) <= node.alpha).then_some(node.alpha)
        }
    }

    fn block_four(&mut self, node: Node, block: Cell) -> Score {
        let fives = self.board.tally(self.board.to_move().other()).count(Threat::Five);
        if fives > 1 || self.board.is_forbidden(block) {
            return loss_in(node.ply + 2);
        }
        let ply = node.ply as usize;
        self.frames[ply].evaluation = -self.frames[ply.saturating_sub(1)].evaluation;
        self.table.prefetch(self.board.hash_after(block));
        self.play(block);
        let score = -self.search(node.child(node.depth + self.margins.block_extension));
        self.board.undo();
        score
    }

    fn leaf(&mut self, node: Node, evaluation: Score) -> Score {
        if evaluation >= node.beta {
            return evaluation;
        }
        self.win_by_fours().map_or(evaluation, |plies| win_in(node.ply + plies))
    }

    /// A score good enough to return without trying a move.
    fn shortcut(&mut self, node: Node, outlook: Outlook, stored: Option<Entry>) -> Option<Score> {
        if node.kind == Kind::Principal || node.without.is_some() {
            return None;
        }
        let better =
            stored.filter(|it| it.score.abs() < ALL_BUT_PROVED && it.settles(outlook.evaluation));
        let evaluation = better.map_or(outlook.evaluation, |entry| entry.score);
        // Margins mean nothing when the question is whether there is a proof.
        if node.beta.abs() >= ALL_BUT_PROVED {
            return None;
        }
        if evaluation + self.margins.razor(node.depth) < node.alpha {
            return Some(self.leaf(node, evaluation));
        }
        (evaluation - self.margins.futility(outlook, node.depth) >= node.beta).then_some(evaluation)
    }
}
