//! The shortest way from any position to a full tower.

use super::distances::{Distances, MOST_DISKS_SEARCHED};
use super::{Disk, Move, Part, Position, Transfer, Variant};
use crate::stop::Stop;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// In order of play.
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error(
        "too large to solve exactly: on four pegs, the {0} disks that must move have to be \
         one full tower, or at most {MOST_DISKS_SEARCHED}"
    )]
    TooLarge(u8),
    #[error("the search was stopped")]
    Stopped,
}

impl Solution {
    pub fn length(&self) -> u128 {
        self.parts.iter().map(|part| part.cost().moves).sum()
    }

    pub fn moves(&self) -> impl Iterator<Item = (Disk, Move)> {
        self.parts.iter().flat_map(|part| part.moves())
    }
}

impl Position {
    /// A shortest way to the goal. On four pegs the first may need a search, which is then kept.
    pub fn solve(&self, stop: &Stop) -> Result<Solution, Unsolved> {
        match self.known_solution() {
            Some(solution) => Ok(solution),
            None => Ok(Distances::search(self.disks_to_move(), stop)?.descend(self)),
        }
    }

    /// A shortest way to the goal, if it needs no search that has not been made. Always quick.
    pub fn known_solution(&self) -> Option<Solution> {
        if self.variant != Variant::FourPegs {
            return Some(self.gather());
        }
        let disks = self.disks_to_move();
        if disks == 0 {
            return Some(Solution { parts: Vec::new() });
        }
        let from = self.tower.peg_of(Disk(disks))?;
        if (1..disks).all(|size| self.tower.peg_of(Disk(size)) == Some(from)) {
            let whole = Transfer::new(self.variant, disks, from, self.goal);
            return Some(Solution { parts: vec![Part::Call(whole)] });
        }
        Distances::known(disks).map(|distances| distances.descend(self))
    }

    /// All but the largest ones that are on the goal already, which stay there.
    pub(super) fn disks_to_move(&self) -> u8 {
        let astray = |&size: &u8| self.tower.peg_of(Disk(size)) != Some(self.goal);
        (1..=self.tower.disks()).rfind(astray).unwrap_or(0)
    }

    /// On three pegs, a disk goes as it would in a full tower, once the smaller ones are gathered
    /// where that tower's first call would leave them.
    fn gather(&self) -> Solution {
        let mut parts = Vec::new();
        let mut to = self.goal;
        for disks in (1..=self.tower.disks()).rev() {
            if let Some(from) = self.tower.peg_of(Disk(disks)).filter(|&from| from != to)
                && let [Part::Call(clear), rest @ ..] =
                    &Transfer::new(self.variant, disks, from, to).parts()[..]
            {
                parts.extend(rest.iter().rev());
                to = clear.to;
            }
        }
        parts.reverse();
        Solution { parts }
    }
}
