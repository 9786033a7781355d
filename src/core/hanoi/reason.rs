//! Why a disk goes where it does: what must happen before a larger one can move.

use serde::{Deserialize, Serialize};

use super::{Disk, Hanoi, Part, Peg, Position, Solution, Transfer, Variant};
use crate::coach::Hint;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// Largest disk first. Each serves the one before.
    Aims(Vec<Subgoal>),
    /// So many moves in a row led away from the subgoal, at this cost in extra moves.
    Strays { moves: usize, cost: u64, subgoal: Subgoal, wrong_peg: Option<WrongPeg> },
}

/// The next move of a disk that is out of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subgoal {
    pub disk: Disk,
    pub to: Peg,
    /// Smaller disks are in its way.
    pub is_blocked: bool,
    /// Where all of those must be first. On four pegs they are spread over two.
    pub smaller_to: Option<Peg>,
}

/// The disks up to `disk` were being built into a tower on `peg`, where they do not belong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongPeg {
    pub disk: Disk,
    pub peg: Peg,
}

impl Position {
    /// `solution` is this position's.
    pub fn subgoals(&self, solution: &Solution) -> Vec<Subgoal> {
        if self.variant == Variant::FourPegs {
            let largest = Disk(self.disks_to_move());
            let mut moves = solution.moves().enumerate();
            let first = moves.find(|(_, (disk, _))| *disk == largest);
            return Vec::from_iter(first.map(|(waited, (disk, step))| Subgoal {
                disk,
                to: step.to,
                is_blocked: waited > 0,
                smaller_to: None,
            }));
        }
        let (mut subgoals, mut goal) = (Vec::<Subgoal>::new(), self.goal);
        for disks in (1..=self.tower.disks()).rev() {
            if let Some(from) = self.tower.peg_of(Disk(disks)).filter(|&from| from != goal)
                && let [Part::Call(clear), Part::Move(disk, step), ..] =
                    Transfer::new(self.variant, disks, from, goal).parts()[..]
            {
                goal = clear.to;
                let smaller_to = Some(goal);
                subgoals.push(Subgoal { disk, to: step.to, is_blocked: true, smaller_to });
            }
        }
        if let Some(next) = subgoals.last_mut() {
            (next.is_blocked, next.smaller_to) = (false, None);
        }
        subgoals
    }

    pub fn hint(&self, solution: &Solution) -> Hint<Hanoi> {
        let line = solution.moves().map(|(_, step)| step).collect();
        Hint { line, reason: Reason::Aims(self.subgoals(solution)) }
    }
}
