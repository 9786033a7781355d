//! The search at the leaves: a win by continuous fours, each of which forces the reply.

use super::Search;
use crate::board::{CellSet, Threat};

/// Remembers positions where continuous fours led nowhere, since many orders reach the same one.
pub struct DeadEnds(Vec<u32>);

impl DeadEnds {
    const SLOTS: usize = 1 << 14;

    pub fn new() -> Self {
        Self(vec![0; Self::SLOTS])
    }

    fn slot(&mut self, hash: u64) -> (&mut u32, u32) {
        (&mut self.0[hash as usize % Self::SLOTS], (hash >> 32) as u32)
    }
}

impl Search<'_> {
    /// The plies to a five by continuous fours, if any are found. The opponent must have no four.
    pub(super) fn win_by_fours(&mut self) -> Option<i32> {
        let own = self.board.to_move();
        let weakest = self.weakest_useful_four();
        if self.board.tally(own).strongest() < weakest {
            return None;
        }
        self.try_fours(self.board.fours(own), self.style.longest_fours)
    }

    fn weakest_useful_four(&self) -> Threat {
        if self.board.opponent_is_restricted() { Threat::Four } else { Threat::BuildingFour }
    }

    fn try_fours(&mut self, fours: CellSet, fours_left: u8) -> Option<i32> {
        if fours_left == 0 || fours.is_empty() || self.budget.is_spent() {
            return None;
        }
        let (own, hash) = (self.board.to_move(), self.board.hash());
        let (slot, check) = self.dead_ends.slot(hash);
        if *slot == check {
            return None;
        }
        let forced = self.board.tally(own.other()).has(Threat::Five);
        for cell in fours {
            let threat = self.board.threat(own, cell);
            let useful = forced || threat >= self.weakest_useful_four() || threat == Threat::Foul;
            if !useful || self.board.is_forbidden(cell) {
                continue;
            }
            self.play(cell);
            let win = self.answer_four(fours_left - 1);
            self.board.undo();
            if let Some(plies) = win {
                return Some(plies + 1);
            }
        }
        *self.dead_ends.slot(hash).0 = check;
        None
    }

    /// Blocks the four just made, and lets the attacker go on.
    fn answer_four(&mut self, fours_left: u8) -> Option<i32> {
        let (attacker, defender) = (self.board.to_move().other(), self.board.to_move());
        let four = self.board.recent()[0];
        let block = self.board.find(attacker, Threat::Five)?;
        if self.board.tally(attacker).count(Threat::Five) > 1 || self.board.is_forbidden(block) {
            return Some(2);
        }
        self.play(block);
        let win = self.board.plain_win().or_else(|| {
            let next = match self.board.tally(defender).count(Threat::Five) {
                // A four elsewhere could as well have come first.
                0 => self.board.star(four),
                1 => self.board.find(defender, Threat::Five).into_iter().collect(),
                _ => return None,
            };
            self.try_fours(next & self.board.fours(attacker), fours_left)
        });
        self.board.undo();
        win.map(|plies| plies + 1)
    }
}
