//! The search at the leaves: a win by continuous fours, each of which forces the reply.

use pavilion_core::gomoku::Colour;

use super::Search;
use crate::board::{Cell, CellSet, Danger, Shape, Threat};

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

/// If wanted, gathers the points where one more defending stone might have spoiled the win found.
type Spoilers = Option<CellSet>;

fn note(spoilers: &mut Spoilers, more: impl FnOnce() -> CellSet) {
    if let Some(spoilers) = spoilers {
        *spoilers = *spoilers | more();
    }
}

impl Search<'_> {
    /// The plies to a five by continuous fours, if any are found. The opponent must have no four.
    pub(super) fn win_by_fours(&mut self) -> Option<i32> {
        let own = self.board.to_move();
        if self.board.tally(own).strongest() < self.weakest_useful_four(own) {
            return None;
        }
        self.try_fours(self.board.fours(own), self.style.longest_fours, &mut None)
    }

    /// The win that the opponent would have after a pass, with the moves that could disturb it.
    pub(super) fn danger_from_fours(&mut self) -> Option<Danger> {
        let (own, other) = (self.board.to_move(), self.board.to_move().other());
        if self.board.tally(other).strongest() < self.weakest_useful_four(other) {
            return None;
        }
        let mut spoilers = Some(self.board.fours(own));
        self.board.play(Cell::NONE);
        let plies = self.plain_win(&mut spoilers).or_else(|| {
            self.try_fours(self.board.fours(other), self.style.longest_fours, &mut spoilers)
        });
        self.board.undo();
        Some(Danger { defences: spoilers?, plies: plies? + 1 })
    }

    fn plain_win(&self, spoilers: &mut Spoilers) -> Option<i32> {
        let plies = self.board.plain_win()?;
        note(spoilers, || self.board.spoilers_of_plain_win());
        Some(plies)
    }

    /// A four with nothing behind it can still win by forcing the reply onto a forbidden point.
    fn weakest_useful_four(&self, attacker: Colour) -> Threat {
        if self.board.rule().restricts(attacker.other()) {
            Threat::Four
        } else {
            Threat::BuildingFour
        }
    }

    fn try_fours(
        &mut self,
        fours: CellSet,
        fours_left: u8,
        spoilers: &mut Spoilers,
    ) -> Option<i32> {
        if fours_left == 0 || fours.is_empty() || self.budget.is_spent() {
            return None;
        }
        let own = self.board.to_move();
        // Failing with some of the fours says nothing about the rest.
        let hash = self.board.hash() ^ u64::from(fours == self.board.fours(own));
        let (slot, check) = self.dead_ends.slot(hash);
        if *slot == check {
            return None;
        }
        let forced = self.board.tally(own.other()).has(Threat::Five);
        for cell in fours {
            let threat = self.board.threat(own, cell);
            let useful =
                forced || threat >= self.weakest_useful_four(own) || threat == Threat::Foul;
            if !useful || self.board.is_forbidden(cell) {
                continue;
            }
            self.play(cell);
            let win = self.answer_four(fours_left - 1, spoilers);
            self.board.undo();
            if let Some(plies) = win {
                note(spoilers, || self.board.spoilers_of_move(cell));
                return Some(plies + 1);
            }
        }
        *self.dead_ends.slot(hash).0 = check;
        None
    }

    /// Blocks the four just made, and lets the attacker go on.
    fn answer_four(&mut self, fours_left: u8, spoilers: &mut Spoilers) -> Option<i32> {
        let (attacker, defender) = (self.board.to_move().other(), self.board.to_move());
        let four = self.board.recent()[0];
        let block = self.board.find(attacker, Threat::Five)?;
        if self.board.tally(attacker).count(Threat::Five) > 1 || self.board.is_forbidden(block) {
            note(spoilers, || self.board.spoilers_of_five());
            return Some(2);
        }
        self.play(block);
        let win = self.plain_win(spoilers).or_else(|| {
            let next = match self.board.tally(defender).count(Threat::Five) {
                // A four elsewhere could as well have come first, unless it needs this block.
                0 => self.board.star(four) | self.board.fours_blocked_in_line_with(block),
                1 => self.board.find(defender, Threat::Five).into_iter().collect(),
                _ => return None,
            };
            self.try_fours(next & self.board.fours(attacker), fours_left, spoilers)
        });
        self.board.undo();
        let plies = win?;
        note(spoilers, || self.board.partners(defender, block, Shape::Three));
        Some(plies + 1)
    }
}
