//! Tries a node's moves in turn, and records what came of them.

use super::Search;
use super::node::{Kind, Node};
use super::score::{self, ALL_BUT_PROVED, INFINITE, Score, loss_in};
use super::selectivity::{Outlook, Prospect};
use super::table::{Bound, Entry};
use crate::board::{Cell, CellSet, Danger};
use crate::network::Aim;

/// How a node's moves have gone so far.
struct Progress {
    node: Node,
    outlook: Outlook,
    best_score: Score,
    /// The last move to raise alpha.
    best: Option<Cell>,
    tried: usize,
    /// The first few moves, to be marked down if another is better.
    first_tried: [Cell; 8],
}

impl Progress {
    fn is_lost(&self) -> bool {
        self.best_score <= -ALL_BUT_PROVED
    }

    fn is_cut_off(&self) -> bool {
        self.best_score >= self.node.beta
    }
}

impl Search<'_> {
    /// `favourite` is the table's entry, if that names a move.
    pub(super) fn try_moves(
        &mut self,
        node: Node,
        outlook: Outlook,
        favourite: Option<Entry>,
        danger: Option<Danger>,
    ) -> Score {
        let first_tried = [Cell::NONE; 8];
        let mut progress =
            Progress { node, outlook, best_score: -INFINITE, best: None, tried: 0, first_tried };
        let mut moves = danger.as_ref().map_or_else(|| self.board.candidates(), |it| it.defences);
        if let Some(first) = node.without.or(favourite.map(|entry| entry.best)) {
            moves.flip_if(first, moves.contains(first));
        }
        if let Some(entry) = favourite {
            let extension = if self.is_singular(node, entry) {
                self.margins.singular_extension
            } else {
                self.margins.extension(outlook, false, false)
            };
            self.try_move(&mut progress, entry.best, extension, None);
        }
        self.try_in_order(&mut progress, moves);
        match danger {
            Some(danger) => {
                progress.best_score = progress.best_score.max(loss_in(node.ply + danger.plies));
            }
            None if progress.is_lost() && !progress.is_cut_off() => {
                self.try_the_rest(&mut progress)
            }
            None => {}
        }
        if !self.budget.is_spent() && node.without.is_none() {
            self.remember(&progress);
        }
        progress.best_score
    }

    /// Every move near the stones loses. A proof must also answer the far ones and a pass, but
    /// that work waits until the window asks for it.
    fn try_the_rest(&mut self, progress: &mut Progress) {
        if progress.node.alpha >= -ALL_BUT_PROVED && progress.tried > 0 {
            progress.best_score = -ALL_BUT_PROVED;
            return;
        }
        self.try_in_order(progress, self.board.vacancies() & !self.board.candidates());
        if progress.is_lost() && !progress.is_cut_off() {
            self.try_move(progress, Cell::NONE, 0.0, None);
        }
    }

    fn try_in_order(&mut self, progress: &mut Progress, moves: CellSet) {
        if progress.is_cut_off() || self.budget.is_spent() {
            return;
        }
        let (node, outlook, own) = (progress.node, progress.outlook, self.board.to_move());
        let favoured = self.list_moves(node.ply, moves, progress.first_tried[0]);
        let mut top_appeal = None;
        while let Some((cell, appeal)) = self.frames[node.ply as usize].moves.take_best() {
            let top = *top_appeal.get_or_insert(appeal);
            let lead = favoured.map_or(0, |favoured| (favoured - top).max(0)) as f32;
            let shortfall = ((top - appeal) as f32 + self.margins.favourite_lead * lead) / 100.0;
            let prospect =
                Prospect { threat: self.board.threat(own, cell), rank: progress.tried, shortfall };
            if !node.is_root()
                && !progress.is_lost()
                && self.margins.is_too_late(outlook, node.depth, prospect)
            {
                break;
            }
            if self.board.is_forbidden(cell) {
                continue;
            }
            let others_lose = progress.is_lost() && progress.tried > 0;
            let extension =
                self.margins.extension(outlook, self.board.fours(own).contains(cell), others_lose);
            self.try_move(progress, cell, extension, Some(prospect));
            if progress.is_cut_off() || self.budget.is_spent() {
                break;
            }
        }
    }

    /// Readies `cells` to be taken in order, and returns the appeal of `favourite`, which has been tried.
    fn list_moves(&mut self, ply: i32, mut cells: CellSet, favourite: Cell) -> Option<i32> {
        let Self { board, evaluator, history, frames, margins, .. } = self;
        let (moves, mut favoured) = (&mut frames[ply as usize].moves, None);
        if favourite != Cell::NONE {
            cells.insert(favourite);
        }
        moves.clear();
        let (history, weight) =
            (history.of(board.to_move()), (margins.history_appeal * 1024.0) as i32);
        let mut list = |cell: Cell, appeal: i32| {
            let appeal = appeal + ((i32::from(history[cell.index()]) * weight) >> 10);
            if cell == favourite { favoured = Some(appeal) } else { moves.push(cell, appeal) }
        };
        match evaluator {
            Some(evaluator) => evaluator.appeals(board, cells, Aim::Play, list),
            None => cells.into_iter().for_each(|cell| list(cell, board.appeal(cell))),
        }
        favoured
    }

    fn try_move(
        &mut self,
        progress: &mut Progress,
        cell: Cell,
        extension: f32,
        prospect: Option<Prospect>,
    ) {
        let node = progress.node;
        let depth = node.depth - 1.0 + extension;
        self.table.prefetch(self.board.hash_after(cell));
        self.play(cell);
        let score = if progress.tried == 0 {
            -self.search(node.child(depth))
        } else {
            self.scout(
                node,
                depth,
                prospect.map_or(depth, |it| self.margins.reduced_depth(it, depth, node.kind)),
            )
        };
        self.board.undo();
        if self.budget.is_spent() {
            // No longer lost, so nothing more is tried on the way out.
            progress.best_score = 0;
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
            if node.is_root() {
                self.root_best = Some((cell, score));
            }
        }
    }

    /// Scores the move just made as cheaply as will show that it is no better than the best so far.
    fn scout(&mut self, node: Node, depth: f32, reduced: f32) -> Score {
        let mut score = -self.search(node.scout(reduced, Kind::Cut));
        if score > node.alpha && reduced < depth {
            let kind = if node.kind == Kind::Cut { Kind::All } else { Kind::Cut };
            score = -self.search(node.scout(depth, kind));
        }
        if node.alpha < score && score < node.beta {
            score = -self.search(node.child(depth));
        }
        score
    }

    /// Whether a shallow search finds every move but the stored one clearly worse.
    fn is_singular(&mut self, node: Node, entry: Entry) -> bool {
        let is_trusted = entry.bound != Bound::AtMost
            && entry.depth >= node.depth - 3.0
            && entry.score.abs() < ALL_BUT_PROVED;
        let margin = self.margins.singular(node.depth).filter(|_| is_trusted && !node.is_root());
        margin.is_some_and(|margin| {
            let (depth, beta, without) = (node.depth / 2.0, entry.score - margin, Some(entry.best));
            let kind = if node.kind == Kind::Cut { Kind::Cut } else { Kind::All };
            self.search(Node { depth, alpha: beta - 1, beta, kind, without, ..node }) < beta
        })
    }

    fn remember(&mut self, progress: &Progress) {
        let Progress { node, best_score, best, tried, first_tried, .. } = *progress;
        let bound = match best {
            _ if progress.is_cut_off() => Bound::AtLeast,
            Some(_) => Bound::Exact,
            None => Bound::AtMost,
        };
        if let Some(best) = best {
            let tried = &first_tried[..tried.min(first_tried.len())];
            self.history.learn(self.board.to_move(), best, tried, node.depth);
        }
        let (best, score) = (best.unwrap_or(Cell::NONE), score::seen_from(best_score, node.ply));
        self.table.put(self.board.hash(), Entry { best, score, bound, depth: node.depth });
    }
}
