//! Answers whether there is a win by fours or by threats, with the shortest that can be found.

use super::shortest::{Miss, WinKind};
use super::threats::Attack;
use super::{MAX_PLY, Search, score};
use crate::board::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forced<Move> {
    /// The line has the longest defence found, and ends with the five.
    Win {
        line: Vec<Move>,
        is_shortest: bool,
    },
    None,
    /// The limit was reached first.
    Unknown,
}

impl Search<'_> {
    /// The shortest win by threats within `plies`, for the side to move or, unless it `attacks`,
    /// against it.
    pub fn threats_within(&mut self, attacks: bool, plies: usize, nodes: u64) -> Forced<Cell> {
        self.budget.extend(nodes);
        let search = if attacks { Self::shortest_win } else { Self::defend };
        match search(self, WinKind::Threats, plies) {
            Ok(line) => Forced::Win { line, is_shortest: true },
            Err(_) if self.budget.is_spent() => Forced::Unknown,
            Err(_) => Forced::None,
        }
    }

    /// Spends about `nodes`.
    pub fn forced_win(&mut self, by: WinKind, nodes: u64) -> Forced<Cell> {
        let last_node = self.nodes() + nodes;
        self.budget.extend(if by == WinKind::Fours { nodes } else { nodes / 8 });
        match self.shortest_win(by, MAX_PLY) {
            Ok(line) => return Forced::Win { line, is_shortest: true },
            Err(Miss::Never) => return Forced::None,
            Err(Miss::NotYet) if by == WinKind::Fours => return Forced::Unknown,
            Err(Miss::NotYet) => {}
        }
        // Proof numbers reach much further, but say nothing of the length.
        self.budget.extend(nodes / 2);
        let is_refuted = self.seek_win(Attack::Threats, nodes / 2);
        let long = self
            .stored_win(self.board.hash())
            .map(|(best, plies)| self.proof_line(best, score::win_in(plies as i32), nodes / 4));
        if is_refuted && !self.budget.is_spent() {
            return Forced::None;
        }
        self.budget.extend(last_node.saturating_sub(self.nodes()));
        let most = long.as_ref().map_or(MAX_PLY, |long| long.plies);
        match (self.shortest_win(by, most), long) {
            (Ok(line), _) => Forced::Win { line, is_shortest: true },
            (Err(_), Some(long)) => Forced::Win { line: long.cells, is_shortest: false },
            (Err(Miss::Never), None) => Forced::None,
            (Err(Miss::NotYet), None) => Forced::Unknown,
        }
    }
}
