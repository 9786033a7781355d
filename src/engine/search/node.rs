//! Principal-variation search, with its pruning, reductions and extensions.
//!
//! Pruning cannot make a false proof, because it only ever returns estimates, and skips a move
//! only after finding another that does not lose.

use super::rough::log;
use super::score::{self, ALL_BUT_PROVED, INFINITE, Score, loss_in, win_in};
use super::table::{Bound, Entry};
use super::{MAX_PLY, Search};
use crate::board::{Cell, CellSet, Danger, Threat};

/// One call of the search.
#[derive(Clone, Copy)]
pub struct Node {
    depth: f32,
    alpha: Score,
    beta: Score,
    ply: i32,
    kind: Kind,
    /// A move to leave out, to learn whether it is the only good one.
    without: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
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

    fn child(self, depth: f32) -> Self {
        let kind = match self.kind {
            Kind::Principal => Kind::Principal,
            Kind::Cut => Kind::All,
            Kind::All => Kind::Cut,
        };
        Self { depth, alpha: -self.beta, beta: -self.alpha, ply: self.ply + 1, kind, without: None }
    }

    /// A child that only asks whether the move beats `alpha`.
    fn scout(self, depth: f32, kind: Kind) -> Self {
        Self { alpha: -self.alpha - 1, kind, ..self.child(depth) }
    }
}

/// How a node's moves have gone so far.
struct Progress {
    node: Node,
    best_score: Score,
    /// The last move to raise alpha.
    best: Option<Cell>,
    tried: usize,
    /// The first few moves, to be marked down if a later one is better.
    first_tried: [Cell; 8],
    evaluation: Score,
    /// Whether the mover stands better than two plies ago.
    improving: bool,
    in_danger: bool,
}

impl Progress {
    fn is_lost(&self) -> bool {
        self.best_score <= -ALL_BUT_PROVED
    }

    fn is_refuted(&self) -> bool {
        self.best_score >= self.node.beta
    }
}

impl Search<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Score {
        let is_root = node.ply == 0;
        if !is_root && let Some(plies) = self.board.plain_win() {
            return win_in(node.ply + plies);
        }
        if self.board.vacancies().is_empty() {
            return 0;
        }
        if node.ply as usize >= MAX_PLY {
            return self.evaluate();
        }
        if let Some(block) = self.board.find(self.board.to_move().other(), Threat::Five) {
            return self.block_four(node, block);
        }
        if node.depth <= 0.0 {
            return self.leaf(node, self.evaluate());
        }
        // Nothing here can beat a quicker win that is already known.
        if win_in(node.ply + 3) <= node.alpha {
            return node.alpha;
        }

        let stored = self.table.get(self.board.hash()).filter(|_| node.without.is_none());
        let stored = stored.map(|e| Entry { score: score::seen_from(e.score, -node.ply), ..e });
        if let Some(proof) = stored.filter(|it| !is_root && it.is_proof() && it.depth >= node.depth)
        {
            return proof.score;
        }
        let danger = self.board.danger();
        let evaluation = self.evaluate();
        self.frames[node.ply as usize].evaluation = evaluation;
        let improving = node.ply < 2 || evaluation > self.frames[node.ply as usize - 2].evaluation;
        let mut progress = Progress {
            node,
            best_score: -INFINITE,
            best: None,
            tried: 0,
            first_tried: [Cell::NONE; 8],
            evaluation,
            improving,
            in_danger: danger.is_some(),
        };
        if node.kind != Kind::Principal
            && node.without.is_none()
            && let Some(score) = self.shortcut(&progress, stored)
        {
            return score;
        }

        let danger =
            danger.or_else(|| if node.depth >= 2.0 { self.danger_from_fours() } else { None });
        let favourite = stored.filter(|entry| self.board.is_vacant(entry.best));
        if favourite.is_none() && !is_root && node.depth >= 4.0 {
            // A node never seen before is seldom important, and the next depth will be back.
            node.depth -= 1.0;
            progress.node = node;
        }
        self.try_moves(&mut progress, favourite, danger);
        if !self.budget.is_spent() && node.without.is_none() {
            self.remember(&progress);
        }
        progress.best_score
    }

    /// A forced reply costs no depth.
    fn block_four(&mut self, node: Node, block: Cell) -> Score {
        let fives = self.board.tally(self.board.to_move().other()).count(Threat::Five);
        if fives > 1 || self.board.is_forbidden(block) {
            return loss_in(node.ply + 2);
        }
        self.frames[node.ply as usize].evaluation =
            -self.frames[(node.ply as usize).saturating_sub(1)].evaluation;
        self.table.prefetch(self.board.hash_after(block));
        self.play(block);
        let score = -self.search(node.child(node.depth + 0.0));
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
    fn shortcut(&mut self, progress: &Progress, stored: Option<Entry>) -> Option<Score> {
        let Progress { node, mut evaluation, improving, in_danger, .. } = *progress;
        if let Some(entry) = stored {
            if (entry.depth >= node.depth || entry.is_proof()) && entry.settles(node.beta) {
                return Some(entry.score);
            }
            if entry.score.abs() < ALL_BUT_PROVED && entry.settles(evaluation) {
                evaluation = entry.score;
            }
        }
        // Margins mean nothing when the question is whether there is a proof.
        if node.beta.abs() >= ALL_BUT_PROVED {
            return None;
        }
        let razor = 50.0 + node.depth * (60.0 + 4.0 * node.depth);
        if evaluation + (razor as Score) < node.alpha {
            return Some(self.leaf(node, evaluation));
        }
        let futility = 55.0 * (node.depth - 0.5 * f32::from(improving)).max(0.0)
            + 100.0 * f32::from(in_danger);
        (evaluation - futility as Score >= node.beta).then_some(evaluation)
    }

    fn try_moves(
        &mut self,
        progress: &mut Progress,
        favourite: Option<Entry>,
        danger: Option<Danger>,
    ) {
        let node = progress.node;
        let mut moves = danger.as_ref().map_or_else(|| self.board.candidates(), |it| it.defences);
        if let Some(first) = node.without.or(favourite.map(|entry| entry.best)) {
            moves.flip_if(first, moves.contains(first));
        }
        if let Some(entry) = favourite {
            let extension = self.singular_extension(node, entry);
            self.try_move(progress, entry.best, extension, 0.0);
        }
        self.try_in_order(progress, moves);

        if let Some(danger) = danger {
            progress.best_score = progress.best_score.max(loss_in(node.ply + danger.plies));
        } else if progress.is_lost() && !progress.is_refuted() {
            if node.alpha >= -ALL_BUT_PROVED && progress.tried > 0 {
                progress.best_score = -ALL_BUT_PROVED;
            } else {
                // A proof must answer every move, however far away, and a pass as well.
                self.try_in_order(progress, self.board.vacancies() & !self.board.candidates());
                if progress.is_lost() && !progress.is_refuted() {
                    self.try_move(progress, Cell::NONE, 0.0, 0.0);
                }
            }
        }
    }

    fn try_in_order(&mut self, progress: &mut Progress, moves: CellSet) {
        if progress.is_refuted() || self.budget.is_spent() {
            return;
        }
        let Node { depth, ply, kind, .. } = progress.node;
        let own = self.board.to_move();
        let enough =
            (2.0 + depth * (1.0 + 0.1 * depth)) * if progress.improving { 1.4 } else { 1.0 };
        self.frames[ply as usize].moves.fill(moves, &self.board, &self.history);
        let mut top_appeal = None;
        while let Some((cell, appeal)) = self.frames[ply as usize].moves.take_best() {
            let shortfall = (*top_appeal.get_or_insert(appeal) - appeal) as f32 / 100.0;
            let threat = self.board.threat(own, cell);
            if ply > 0 && !progress.is_lost() {
                if progress.tried as f32 >= enough || shortfall > 2.0 + 0.4 * depth {
                    break;
                }
            }
            if self.board.is_forbidden(cell) {
                continue;
            }
            let mut reduction =
                0.45 * log(depth) * log(progress.tried as f32 + 1.0) + 0.35 * shortfall;
            reduction += match kind {
                Kind::Principal => -0.7,
                Kind::Cut => 0.8,
                Kind::All => 0.0,
            };
            if threat == Threat::Four {
                reduction += 0.5;
            }
            let is_four = self.board.fours(own).contains(cell);
            if threat == Threat::OpenThree || threat == Threat::DoubleThree {
                reduction += 0.0;
            }
            if is_four && threat != Threat::Four {
                reduction += 0.0;
            }
            let extension = match (progress.in_danger, is_four) {
                (true, true) if progress.is_lost() && progress.tried > 0 => 0.5,
                (true, true) => {
                    reduction += 0.0;
                    0.2
                }
                (true, false) => 0.3,
                _ => 0.0,
            };
            self.try_move(progress, cell, extension, reduction);
            if progress.is_refuted() || self.budget.is_spent() {
                break;
            }
        }
    }

    fn try_move(&mut self, progress: &mut Progress, cell: Cell, extension: f32, reduction: f32) {
        let node = progress.node;
        let depth = node.depth - 1.0 + extension;
        self.table.prefetch(self.board.hash_after(cell));
        self.play(cell);
        let score = if progress.tried == 0 {
            -self.search(node.child(depth))
        } else {
            let reduced = (depth - reduction.max(0.0)).max(depth.min(1.0));
            let mut score = -self.search(node.scout(reduced, Kind::Cut));
            if score > node.alpha && reduced < depth {
                let kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
                score = -self.search(node.scout(depth, kind));
            }
            if node.alpha < score && score < node.beta {
                score = -self.search(node.child(depth));
            }
            score
        };
        self.board.undo();
        if self.budget.is_spent() {
            progress.best_score = progress.best_score.max(0);
            return;
        }

        // A pass can be answered with a pass, which draws.
        let score = if cell == Cell::NONE { score.min(0) } else { score };
        if let Some(slot) = progress.first_tried.get_mut(progress.tried) {
            *slot = cell;
        }
        progress.tried += 1;
        progress.best_score = progress.best_score.max(score);
        if score > node.alpha {
            progress.best = Some(cell);
            progress.node.alpha = score;
            if node.ply == 0 {
                self.root_best = Some((cell, score));
            }
        }
    }

    /// The stored move is searched deeper if a shallow search finds every other much worse.
    fn singular_extension(&mut self, node: Node, entry: Entry) -> f32 {
        let base =
            if self.board.tally(self.board.to_move().other()).strongest() >= Threat::FourThree {
                0.3
            } else {
                0.0
            };
        let trusted = entry.bound != Bound::AtMost && entry.depth >= node.depth - 3.0;
        if node.ply == 0 || node.depth < 7.0 || !trusted || entry.score.abs() >= ALL_BUT_PROVED {
            return base;
        }
        let beta = entry.score - (8.0 * node.depth) as Score;
        let kind = if node.kind == Kind::Cut { Kind::Cut } else { Kind::All };
        let without = Some(entry.best);
        let others = Node { depth: node.depth / 2.0, alpha: beta - 1, beta, kind, without, ..node };
        if self.search(others) < beta { 1.0 } else { base }
    }

    fn remember(&mut self, progress: &Progress) {
        let Progress { node, best_score, best, .. } = *progress;
        let bound = match best {
            _ if progress.is_refuted() => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        if let Some(best) = best {
            let (own, bonus) = (self.board.to_move(), (60.0 * node.depth).min(1500.0) as i32);
            for &cell in progress.first_tried.iter().take(progress.tried).filter(|&&c| c != best) {
                self.history.reward(own, cell, -bonus);
            }
            self.history.reward(own, best, bonus);
        }
        let (best, score) = (best.unwrap_or(Cell::NONE), score::seen_from(best_score, node.ply));
        self.table.put(self.board.hash(), Entry { best, score, bound, depth: node.depth });
    }
}
